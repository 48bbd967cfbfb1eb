steelyard_test(limits)
set_source_files_properties(limits_test.cpp PROPERTIES
    COMPILE_DEFINITIONS STEELYARD_LIMITS_PAGE="${PROJECT_SOURCE_DIR}/docs/limits.md")
steelyard_test(saved_files)
if(UNIX)
    steelyard_test(pack_folder)
endif()
