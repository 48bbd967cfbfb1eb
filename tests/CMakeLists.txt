# Qt defines these for each folder, which would rule out a shared precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# Holds the precompiled header that every test without widgets shares.
add_library(test_support STATIC test_support.cpp)
target_link_libraries(test_support PUBLIC Steelyard::analysis Qt6::Test)
target_compile_options(test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0 -fPIC>)
target_precompile_headers(test_support PRIVATE ${STEELYARD_STANDARD_HEADERS} <QTest>)

# steelyard_test(NAME [SOURCES more...] [LIBRARIES more...] [SUPPORT library]) builds NAME_test.cpp as one test.
function(steelyard_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "SUPPORT" "SOURCES;LIBRARIES")
    if(NOT test_SUPPORT)
        set(test_SUPPORT test_support)
    endif()
    add_executable(${name}_test ${name}_test.cpp ${test_SOURCES})
    qt_generate_moc(${name}_test.cpp ${name}_test.moc TARGET ${name}_test)
    target_sources(${name}_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}_test.moc)
    target_include_directories(${name}_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name}_test PRIVATE ${test_SUPPORT} ${test_LIBRARIES})
    target_precompile_headers(${name}_test REUSE_FROM ${test_SUPPORT})
    set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin
                                                  POSITION_INDEPENDENT_CODE OFF)
    add_test(NAME ${name} COMMAND ${name}_test)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 300)
    if(STEELYARD_FUZZERS)
        set_tests_properties(${name} PROPERTIES TIMEOUT 3000)
    endif()
endfunction()

foreach(part support document pack equipment characters colony gomoku analysis studies exchange script limits
             frozen fuzz app docs widgets benchmarks install)
    add_subdirectory(${part})
endforeach()
