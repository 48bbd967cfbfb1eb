find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(muparser REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
find_package(yaml-cpp REQUIRED)
pkg_check_modules(libyaml REQUIRED IMPORTED_TARGET yaml-0.1)

# The run-time that a game links: load, roll, tick, play.
add_library(steelyard_core STATIC)
add_library(Steelyard::core ALIAS steelyard_core)
target_compile_features(steelyard_core PUBLIC cxx_std_20)
target_include_directories(steelyard_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(steelyard_core PRIVATE fmt::fmt muparser::muparser PkgConfig::libyaml yaml-cpp)
target_precompile_headers(steelyard_core PRIVATE ${STEELYARD_STANDARD_HEADERS} <fmt/format.h>)

# The questions asked of it.
add_library(steelyard_analysis STATIC)
add_library(Steelyard::analysis ALIAS steelyard_analysis)
target_link_libraries(steelyard_analysis PUBLIC steelyard_core PRIVATE fmt::fmt nlohmann_json::nlohmann_json TBB::tbb)
target_precompile_headers(steelyard_analysis PRIVATE ${STEELYARD_STANDARD_HEADERS} <fmt/format.h>)

foreach(part support document pack equipment colony gomoku analysis script)
    add_subdirectory(${part})
endforeach()

file(GLOB_RECURSE template_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/content/*)
add_custom_command(OUTPUT template_files.cpp DEPENDS ${template_files} ${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/content -DOUTPUT=template_files.cpp
            -P ${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake)
target_sources(steelyard_analysis PRIVATE template_files.cpp)
