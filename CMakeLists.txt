cmake_minimum_required(VERSION 3.25)
project(Steelyard VERSION 0.1.0 DESCRIPTION "An editor and simulator for game balance" LANGUAGES CXX)

option(STEELYARD_PROGRAMS "Build the editor, the command line and the tests, which need Qt" ${PROJECT_IS_TOP_LEVEL})

include(cmake/Toolchain.cmake)
add_subdirectory(core)

if(STEELYARD_PROGRAMS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Svg Test LinguistTools)
    # Qt would take the word `slots`, which is a section of a pack.
    add_compile_definitions(QT_NO_KEYWORDS)
    add_subdirectory(widgets)
    add_subdirectory(app)
    add_subdirectory(tools)
    enable_testing()
    add_subdirectory(tests)
endif()
