#pragma once

// The search behind prove(): whether one colour wins by force. The attacker may be kept to likely moves, but the
// defender is always given every move, so a win is a proof. So is a refutation, which leaves nothing out at all.

#include "core/gomoku/budget.h"
#include "core/gomoku/evaluation.h"
#include "core/gomoku/game.h"
#include "core/gomoku/open_lines.h"
#include "core/gomoku/transpositions.h"

namespace steelyard::gomoku {

class WinSearch {
public:
    static constexpr int hopeless = 30'000;

    enum class Scope {
        /// The attacker plays only fours.
        Fours,
        /// It plays threats, and now and then a quiet move, always where a proof looks the least work.
        Threats,
        /// It tries every move. This is for small boards.
        Everything
    };

    enum class Verdict { Refuted, Unknown, Won };

    struct Answer {
        Verdict verdict = Verdict::Unknown;
        /// The move that wins or refutes, or the one that holds out longest; 0 if none stands out.
        Cell move = 0;
        /// Of a win: the moves of either side that it takes at most.
        int plies = 0;
        /// Of what is unknown: how much work a proof looks to be.
        int effort = hopeless;
    };

    /// The game must not be over, and must outlive it.
    WinSearch(const Game& game, const Limits& limits);

    /// Whether Everything can be searched.
    [[nodiscard]] bool isSmall() const { return openLines_.has_value(); }
    /// The answer is Unknown if the budget is spent first.
    Answer ask(Colour attacker, Scope scope, Budget& budget);
    /// Best play, after ask() has found a win with these arguments. It is cut short if the budget is.
    std::vector<Point> lineOf(Colour attacker, Scope scope, Budget& budget);

private:
    class Trial;

    // Each of these goes on until it has a verdict, or the effort is seen to be `limit` or more.
    Answer answer(int limit);
    Answer answerAfter(Cell cell, int limit);
    /// What needs no list of moves.
    std::optional<Answer> plainAnswer(int limit);
    Answer answerByMoves(int limit);
    Answer attack(int limit);
    Answer defend(int limit);
    Answer tryOpeningMoves(int limit);

    /// The effort of a position that has not been searched, by how the network sees it.
    int firstEffort();
    /// Whether the attacker would win by fours if the defender passed.
    bool threatens();
    [[nodiscard]] bool attacks() const { return position_.turn() == attacker_; }

    const Game& game_;
    ShapeTable shapes_;
    SearchPosition position_;
    Evaluation evaluation_;
    Transpositions table_;
    std::optional<OpenLines> openLines_;
    /// For how many more moves the opening rule limits where stones may go.
    int limitedPlies_ = 0;
    /// The move that last won against each of the defender's.
    std::array<Cell, Board::cellCount> winningReplies_{};
    Scope scope_ = Scope::Fours;
    Colour attacker_ = Colour::Black;
    Budget* budget_ = nullptr;
};

} // namespace steelyard::gomoku
