steelyard_test(frozen)
set_source_files_properties(frozen_test.cpp PROPERTIES COMPILE_DEFINITIONS STEELYARD_FROZEN="${CMAKE_CURRENT_SOURCE_DIR}")
