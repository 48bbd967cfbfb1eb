#pragma once

// Games from tiny strings.

#include "core/gomoku/game.h"
#include "core/gomoku/notation.h"

#include <stop_token>

namespace steelyard::testing {

inline gomoku::Point pointAt(std::string_view text) {
    return gomoku::parsePoints(text).at(0);
}

inline gomoku::Game gameAfter(const gomoku::Rules& rules, std::string_view moves, const gomoku::Setup& setup = {}) {
    gomoku::Game game(rules, setup);
    game.playMoves(gomoku::parsePoints(moves));
    return game;
}

inline gomoku::Setup stones(std::string_view black, std::string_view white = "",
                            gomoku::Colour turn = gomoku::Colour::Black) {
    return {gomoku::parsePoints(black), gomoku::parsePoints(white), turn};
}

inline std::stop_token stoppedToken() {
    std::stop_source source; // NOLINT(misc-const-correctness): request_stop() is const only in libstdc++
    source.request_stop();
    return source.get_token();
}

} // namespace steelyard::testing
