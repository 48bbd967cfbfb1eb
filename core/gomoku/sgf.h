#pragma once

// The Smart Game Format, for record.h.

#include "core/gomoku/record.h"

namespace steelyard::gomoku {

/// Where the `(;` of the first game is, or npos. Text before it is ignored.
std::size_t sgfStartIn(std::string_view text);
GameRecord readSgf(std::string_view text, BoardSize usualSize);
std::string writeSgf(const GameRecord& record);

} // namespace steelyard::gomoku
