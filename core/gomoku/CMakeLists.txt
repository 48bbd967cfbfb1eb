target_sources(steelyard_core PRIVATE
    board.cpp brain.cpp candidates.cpp checks.cpp engine.cpp evaluation.cpp game.cpp notation.cpp openings.cpp
    player.cpp record.cpp referee.cpp search.cpp search_position.cpp sgf.cpp shapes.cpp)

# Players other than the engine, and files of openings. The scripted ones see Lua's headers.
pkg_check_modules(gomoku_lua REQUIRED lua5.4-c++)
set(scripted script_game.cpp script_player.cpp)
target_sources(steelyard_core PRIVATE human_player.cpp keywords.cpp opening_file.cpp timeline.cpp ${scripted})
set_source_files_properties(${scripted} TARGET_DIRECTORY steelyard_core
                            PROPERTIES INCLUDE_DIRECTORIES "${gomoku_lua_INCLUDE_DIRS}")
