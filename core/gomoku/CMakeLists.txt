target_sources(steelyard_core PRIVATE
    board.cpp brain.cpp candidates.cpp checks.cpp engine.cpp evaluation.cpp game.cpp human_player.cpp keywords.cpp
    network.cpp notation.cpp open_lines.cpp opening_file.cpp openings.cpp player.cpp proof.cpp quick_wins.cpp record.cpp
    referee.cpp search.cpp search_position.cpp sgf.cpp shapes.cpp thinker.cpp timeline.cpp transpositions.cpp
    win_search.cpp)

# Only these see Lua's headers.
set(scripted script_game.cpp script_player.cpp)
target_sources(steelyard_core PRIVATE ${scripted})
set_source_files_properties(${scripted} TARGET_DIRECTORY steelyard_core
                            PROPERTIES INCLUDE_DIRECTORIES "${STEELYARD_LUA_INCLUDE_DIR}")

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # At -O2, g++ neither keeps a short array in vector registers nor vectorises a loop of unknown length.
    set_source_files_properties(candidates.cpp network.cpp TARGET_DIRECTORY steelyard_core PROPERTIES
                                COMPILE_OPTIONS "-fpeel-loops;-fvect-cost-model=dynamic")
endif()
