target_sources(steelyard_core PRIVATE
    board.cpp brain.cpp candidates.cpp checks.cpp engine.cpp evaluation.cpp game.cpp notation.cpp openings.cpp
    player.cpp record.cpp referee.cpp search.cpp search_position.cpp sgf.cpp shapes.cpp)
