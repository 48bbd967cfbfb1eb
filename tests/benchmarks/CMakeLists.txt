add_executable(steelyard-bench bench.cpp character_cases.cpp core_cases.cpp drop_cases.cpp editor_cases.cpp
    engine_cases.cpp main.cpp stall_watch.cpp tenfold.cpp tenfold_cases.cpp)
target_link_libraries(steelyard-bench PRIVATE steelyard_widgets fmt::fmt)
target_compile_definitions(steelyard-bench PRIVATE STEELYARD_PROGRAM="$<TARGET_FILE:steelyard>")
set_target_properties(steelyard-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(steelyard-peak-memory peak_memory/main.cpp)
    add_dependencies(steelyard-bench steelyard-peak-memory)
    set_target_properties(steelyard-peak-memory PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
endif()
