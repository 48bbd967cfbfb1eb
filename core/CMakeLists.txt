# The run-time that a game links: load, roll, tick, play.
add_library(steelyard_core STATIC)
add_library(Steelyard::core ALIAS steelyard_core)
target_compile_features(steelyard_core PUBLIC cxx_std_20)
target_include_directories(steelyard_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(steelyard_core PUBLIC Steelyard::pcg Threads::Threads
                                     PRIVATE fmt::fmt muparser::muparser Steelyard::yaml Steelyard::yaml-cpp)
target_precompile_headers(steelyard_core PRIVATE ${STEELYARD_STANDARD_HEADERS} <fmt/format.h>)
if(NOT PROJECT_IS_TOP_LEVEL)
    # A game's choice of warnings is for its own code.
    set_target_properties(steelyard_core PROPERTIES SYSTEM ON)
endif()

# The questions asked of it.
if(STEELYARD_ANALYSIS)
    find_package(nlohmann_json REQUIRED)

    add_library(steelyard_analysis STATIC)
    add_library(Steelyard::analysis ALIAS steelyard_analysis)
    target_link_libraries(steelyard_analysis PUBLIC steelyard_core
                                             PRIVATE fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> TBB::tbb)
    target_precompile_headers(steelyard_analysis PRIVATE ${STEELYARD_STANDARD_HEADERS} <fmt/format.h>)
    add_subdirectory(analysis)

    file(GLOB_RECURSE template_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/content/*)
    add_custom_command(OUTPUT template_files.cpp DEPENDS ${template_files} ${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/content -DOUTPUT=template_files.cpp
                -P ${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake)
    target_sources(steelyard_analysis PRIVATE template_files.cpp)
endif()

foreach(part support document pack equipment colony gomoku script)
    add_subdirectory(${part})
endforeach()
