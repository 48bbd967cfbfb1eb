steelyard_test(draft)
steelyard_test(formula)
steelyard_test(loading)
steelyard_test(long_files)
steelyard_test(reading)
steelyard_test(record_batch)
steelyard_test(rename)

steelyard_test(fields)
set_source_files_properties(fields_test.cpp PROPERTIES
    COMPILE_DEFINITIONS STEELYARD_FIELDS_PAGE="${PROJECT_SOURCE_DIR}/docs/fields.md")
