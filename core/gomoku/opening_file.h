#pragma once

// Lists of openings, one on each line: Gomocup's `0,0, 1,-1`, which count right and down from the centre, or move
// strings. Empty lines, and what follows a `#`, are passed over.

#include "core/gomoku/game.h"

namespace steelyard::gomoku {

/// Whether the first line that counts is in Gomocup's form.
bool holdsOffsets(std::string_view text);
/// The line without its comment.
std::string_view openingOnLine(std::string_view line);
/// Either form. Throws Error.
std::vector<Point> parseOpening(std::string_view opening, BoardSize size);

/// Throws Error if the rules do not allow the moves, or they end the game.
Game openedGame(const Rules& rules, std::span<const Point> moves);

/// As move strings, for Rules::openings. Throws Error, naming the line, for one that openedGame refuses.
std::vector<std::string> readOpenings(std::string_view bytes, const Rules& rules);

} // namespace steelyard::gomoku
