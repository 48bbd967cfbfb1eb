option(STEELYARD_FUZZERS "Build the fuzzer, which needs Clang" OFF)

add_library(fuzz_targets STATIC
    document_targets.cpp gomoku_targets.cpp lua_targets.cpp pack_promises.cpp pack_targets.cpp sheet_targets.cpp
    targets.cpp value_targets.cpp)
target_link_libraries(fuzz_targets PUBLIC Steelyard::analysis PRIVATE Steelyard::lua)
target_compile_definitions(fuzz_targets PRIVATE STEELYARD_FUZZ_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(fuzz_targets PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
target_precompile_headers(fuzz_targets PRIVATE ${STEELYARD_STANDARD_HEADERS})

steelyard_test(fuzz_seeds LIBRARIES fuzz_targets)
set_source_files_properties(fuzz_seeds_test.cpp PROPERTIES
    COMPILE_DEFINITIONS STEELYARD_FUZZ_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

if(STEELYARD_FUZZERS)
    include(Instrument.cmake)
    add_executable(steelyard-fuzz fuzzer.cpp)
    target_link_options(steelyard-fuzz PRIVATE -fsanitize=fuzzer)
    set_target_properties(steelyard-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
else()
    # Without libFuzzer it cannot be linked, but it is still compiled and linted.
    add_library(steelyard-fuzz OBJECT fuzzer.cpp)
endif()
target_link_libraries(steelyard-fuzz PRIVATE fuzz_targets)
