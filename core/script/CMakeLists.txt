# The sandbox, which a game links too. Only these files of the run-time see Lua's headers.
set(sandbox base_library.cpp binding.cpp deadline.cpp lua_effect.cpp pattern.cpp sandbox.cpp string_library.cpp syntax.cpp
    table_library.cpp)
target_sources(steelyard_core PRIVATE ${sandbox})
set_source_files_properties(${sandbox} TARGET_DIRECTORY steelyard_core
                            PROPERTIES INCLUDE_DIRECTORIES "${STEELYARD_LUA_INCLUDE_DIR}")
target_link_libraries(steelyard_core INTERFACE $<LINK_ONLY:Steelyard::lua>)

# What a test script can call.
if(STEELYARD_ANALYSIS)
    target_sources(steelyard_analysis PRIVATE
        analysis_functions.cpp assertions.cpp colony_object.cpp game_object.cpp pack_functions.cpp roller_object.cpp
        script.cpp session.cpp)
    target_link_libraries(steelyard_analysis PRIVATE Steelyard::lua)
endif()
