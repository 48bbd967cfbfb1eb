target_sources(steelyard_core PRIVATE
    colony_schema.cpp diagnostic_text.cpp draft.cpp edit_records.cpp equipment_schema.cpp formula.cpp gomoku_schema.cpp
    loading.cpp mentions.cpp pack.cpp pack_files.cpp path_schema.cpp read_parts.cpp reader.cpp record_batch.cpp
    rename.cpp scalar_reader.cpp schema.cpp schema_builder.cpp sources.cpp uses.cpp value.cpp value_reader.cpp)

# These run once, to describe fields; optimising them for speed only slows the build.
set_source_files_properties(schema.cpp colony_schema.cpp equipment_schema.cpp gomoku_schema.cpp
    TARGET_DIRECTORY steelyard_core PROPERTIES COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
