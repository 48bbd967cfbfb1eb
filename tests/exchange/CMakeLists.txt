steelyard_test(exchange)
target_compile_definitions(exchange_test PRIVATE STEELYARD_COMPILER="${CMAKE_CXX_COMPILER}"
                                                 STEELYARD_SAMPLE="${PROJECT_SOURCE_DIR}/content/sample")

steelyard_test(workbook LIBRARIES Steelyard::zip)
target_compile_definitions(workbook_test PRIVATE STEELYARD_SAMPLE="${PROJECT_SOURCE_DIR}/content/sample")
