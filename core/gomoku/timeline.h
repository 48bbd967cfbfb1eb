#pragma once

#include "core/gomoku/game.h"

namespace steelyard::gomoku {

/// A game, and the moment of it that somebody is looking at.
class Timeline {
public:
    /// At the game's end.
    explicit Timeline(const Game& game) : whole_(game), shown_(game) {}

    [[nodiscard]] const Game& whole() const { return whole_; }
    [[nodiscard]] const Game& shown() const { return shown_; }
    [[nodiscard]] bool isAtEnd() const { return shown_.actions().size() == whole_.actions().size(); }

    /// To just after that many moves, or to the end if there are no more.
    void goTo(std::size_t moves);
    /// From the moment in sight. What came after it is dropped, unless it began with this very action.
    void play(const Action& action);

private:
    Game whole_;
    Game shown_;
};

/// The game's actions under other rules, for as far as those allow them; nothing if its set-up does not fit them.
Game underRules(const Game& game, const Rules& rules);

/// The stones that are on the board, as a position to start from.
Setup setupOf(const Game& game);
/// Puts a stone on the point in place of any that is there. Without a colour, or with the same, it takes that one off.
void toggleStone(Setup& setup, Point point, std::optional<Colour> colour);

} // namespace steelyard::gomoku
