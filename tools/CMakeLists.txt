add_executable(steelyard-names names.cpp)
target_link_libraries(steelyard-names PRIVATE Steelyard::analysis Qt6::Core)
target_compile_options(steelyard-names PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
set_target_properties(steelyard-names PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
