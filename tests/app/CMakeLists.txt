steelyard_test(command_line)
target_compile_definitions(command_line_test PRIVATE STEELYARD_PROGRAM="$<TARGET_FILE:steelyard>")
add_dependencies(command_line_test steelyard)
