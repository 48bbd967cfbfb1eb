target_sources(steelyard_core PRIVATE
    board.cpp candidates.cpp checks.cpp engine.cpp evaluation.cpp game.cpp notation.cpp openings.cpp player.cpp
    position.cpp referee.cpp search.cpp shapes.cpp)
