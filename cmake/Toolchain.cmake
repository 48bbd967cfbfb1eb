set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
else()
    # A game's settings reach its subdirectories. These would break the build, fill it with warnings, or change
    # what a seed gives.
    set(CMAKE_AUTOMOC OFF)
    set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
    set(CMAKE_UNITY_BUILD OFF)
    if(MSVC)
        add_compile_options(/EHsc /GR /w)
    else()
        add_compile_options(-fexceptions -frtti -fno-fast-math -w)
    endif()
endif()

# Fused multiply-adds would make a seeded result depend on the processor.
if(MSVC)
    add_compile_options(/fp:precise $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
    add_compile_options(/utf-8 /permissive- /Zc:__cplusplus /bigobj)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
else()
    add_compile_options(-ffp-contract=off -fno-semantic-interposition)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
    # The stack that Linux gives, and so the one that the limits on nesting were tried with.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()
if(MINGW)
    add_compile_options(-Wa,-mbig-obj)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports these inside std::string and std::optional for correct code.
    add_compile_options(-Wno-restrict -Wno-stringop-overread -Wno-maybe-uninitialized)
endif()

if(PROJECT_IS_TOP_LEVEL)
    find_program(CCACHE ccache)
    if(CCACHE)
        # These settings let checkouts in different folders share one cache, precompiled headers included.
        set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
            CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    endif()
    find_program(MOLD mold)
    if(MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
endif()

# From the programs' folder, in the build as when installed.
if(WIN32)
    set(STEELYARD_MODULE_FOLDER .)
else()
    set(STEELYARD_MODULE_FOLDER ../lib/steelyard/modules)
endif()
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

set(STEELYARD_STANDARD_HEADERS
    <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <numeric> <optional> <ranges> <set> <span>
    <stop_token> <string> <unordered_map> <variant> <vector>)
set(STEELYARD_WIDGET_HEADERS
    <condition_variable> <thread> <QApplication> <QBoxLayout> <QComboBox> <QHeaderView> <QLabel> <QLineEdit> <QPainter>
    <QPushButton> <QTableView> <QTimer> <QTreeView> <QUndoStack> <QtEvents>)
