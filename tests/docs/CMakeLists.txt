steelyard_test(manual SOURCES example_folder.cpp manual_page.cpp)
set_source_files_properties(example_folder.cpp PROPERTIES
    COMPILE_DEFINITIONS STEELYARD_PROGRAMS="$<TARGET_FILE_DIR:steelyard>")
set_source_files_properties(manual_page.cpp PROPERTIES COMPILE_DEFINITIONS STEELYARD_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(manual_test steelyard)
# Under the sanitizers, its hundreds of commands take minutes.
set_tests_properties(manual PROPERTIES TIMEOUT 1200)
