#pragma once

// The Smart Game Format, for record.h.

#include "core/gomoku/record.h"

namespace steelyard::gomoku {

GameRecord readSgf(std::string_view text, BoardSize usualSize);
std::string writeSgf(const GameRecord& record);

} // namespace steelyard::gomoku
