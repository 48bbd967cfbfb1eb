# Compiles each installed header as the only line of a file, with Steelyard::core and nothing else.
cmake_minimum_required(VERSION 3.25)
project(Headers LANGUAGES CXX)
find_package(Steelyard REQUIRED)

get_target_property(folder Steelyard::core INTERFACE_INCLUDE_DIRECTORIES)
file(GLOB_RECURSE headers RELATIVE ${folder} ${folder}/*.h)
add_library(headers OBJECT)
target_link_libraries(headers PRIVATE Steelyard::core)
foreach(header IN LISTS headers)
    file(WRITE ${PROJECT_BINARY_DIR}/${header}.cpp "#include <${header}>\n")
    target_sources(headers PRIVATE ${PROJECT_BINARY_DIR}/${header}.cpp)

    # Where Steelyard is built every library is at hand, so compiling would not show that a game lacks one.
    file(STRINGS ${folder}/${header} foreign REGEX "^#include <.*[./].*>")
    list(REMOVE_ITEM foreign "#include <pcg_random.hpp>")
    if(foreign)
        message(SEND_ERROR "${header} has ${foreign}, which the package does not supply")
    endif()
endforeach()

# MSVC has no 128-bit integer, so there PCG's is a class.
file(WRITE ${PROJECT_BINARY_DIR}/narrow.cpp "#include <iostream>
#include <locale>
#undef __SIZEOF_INT128__
#include <core/support/random.h>
auto draw() { return steelyard::Random(1, 2).below(6); }
")
file(WRITE ${PROJECT_BINARY_DIR}/after_windows.cpp "#include <cstddef>
#define min(a, b) a
#define max(a, b) b
#define small char
#define near
#define far
#include <core/steelyard.h>
static_assert(max(1, 2) == 2);
")
target_sources(headers PRIVATE ${PROJECT_BINARY_DIR}/narrow.cpp ${PROJECT_BINARY_DIR}/after_windows.cpp)
