#pragma once

// As metrics, tables and scripts spell things: `black`, `double_three`, `take_white`, `h8`.

#include "core/gomoku/game.h"

namespace steelyard::gomoku {

std::string keywordOf(Colour colour);
std::string keywordOf(Outcome outcome);
std::string keywordOf(Foul foul);
std::string keywordOf(const Action& action);

/// Each throws Error for text that is not just one such thing.
Point parsePoint(std::string_view text);
Action parseAction(std::string_view text);

} // namespace steelyard::gomoku
