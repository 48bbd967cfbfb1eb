steelyard_test(sandbox LIBRARIES Steelyard::lua)
steelyard_test(script)
target_compile_definitions(script_test PRIVATE STEELYARD_SAMPLE="${PROJECT_SOURCE_DIR}/content/sample")
