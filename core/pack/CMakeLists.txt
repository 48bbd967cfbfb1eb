target_sources(steelyard_core PRIVATE
    diagnostic_text.cpp loading.cpp
    draft.cpp formula.cpp mentions.cpp pack.cpp path_schema.cpp read_parts.cpp reader.cpp rename.cpp
    scalar_reader.cpp sources.cpp value.cpp value_reader.cpp
    schema.cpp schema_builder.cpp colony_schema.cpp equipment_schema.cpp gomoku_schema.cpp)

# These run once, to describe fields; optimising them for speed only slows the build.
set_source_files_properties(schema.cpp colony_schema.cpp equipment_schema.cpp gomoku_schema.cpp
    TARGET_DIRECTORY steelyard_core PROPERTIES COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)

target_sources(steelyard_core PRIVATE edit_records.cpp pack_files.cpp record_batch.cpp uses.cpp)
