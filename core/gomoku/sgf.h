#pragma once

// The Smart Game Format, for record.h.

#include "core/gomoku/record.h"

namespace steelyard::gomoku {

/// Where the `(;` of the first game is, or npos. Text before it is ignored.
std::size_t sgfStartIn(std::string_view text);
/// Each from its `(;` to its `)`, or to the end of the text if that is missing.
std::vector<std::string_view> sgfGamesIn(std::string_view text);
/// One of those, which starts on that line of its file.
GameRecord readSgf(std::string_view game, int line, BoardSize usualSize);
std::string writeSgf(const GameRecord& record);

} // namespace steelyard::gomoku
