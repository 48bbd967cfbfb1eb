#pragma once

#include "core/gomoku/referee.h"
#include "core/support/message.h"

#include <span>
#include <variant>

namespace steelyard::gomoku {

enum class Outcome { Open, Black, White, Draw };

/// 1 for black's win, and a half for a draw.
constexpr double blackScoreOf(Outcome outcome) {
    return outcome == Outcome::Draw ? 0.5 : (outcome == Outcome::Black ? 1 : 0);
}

/// The two players, by who acts first. Under swap and swap2 either may end up with black.
enum class Seat { First, Second };

/// A decision of the swap and swap2 openings.
enum class Choice { TakeBlack, TakeWhite, PlaceTwo };

using Action = std::variant<Point, Choice>;

/// One game under one rule set. Until it is over, `seatToAct()` takes one of `choices()`, or if there are none,
/// places a stone of the colour `turn()`.
class Game {
public:
    /// Opening rules hold only from a plain start. Throws Error for stones off the board or on one another, and
    /// if both colours have won.
    explicit Game(Rules rules, Setup setup = {});

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] std::optional<Colour> stoneAt(Point point) const;
    [[nodiscard]] const std::vector<Point>& moves() const { return moves_; }
    /// The moves and the choices between them. Playing these on a new game gives this one.
    [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }

    [[nodiscard]] Colour turn() const;
    [[nodiscard]] Seat seatToAct() const;
    [[nodiscard]] std::vector<Choice> choices() const;
    /// The first seat has black until a choice says otherwise.
    [[nodiscard]] Seat seatOf(Colour colour) const;
    /// How many stones the seat to act has yet to place before the other chooses; 0 in ordinary play.
    [[nodiscard]] int stonesToOffer() const;

    [[nodiscard]] Outcome outcome() const { return ending_.outcome; }
    [[nodiscard]] bool isOver() const { return outcome() != Outcome::Open; }
    /// The foul by which black lost.
    [[nodiscard]] std::optional<Foul> foul() const { return ending_.foul; }
    [[nodiscard]] const std::vector<Point>& winningLine() const { return ending_.line; }

    /// The foul that a black stone here would be.
    [[nodiscard]] std::optional<Foul> foulAt(Point point) const;
    /// Black's, whoever is to move, by column and then row.
    [[nodiscard]] std::vector<Point> forbiddenPoints() const;
    /// Why this cannot be played now, or nothing if it can. A forbidden point can be played, and loses.
    [[nodiscard]] std::optional<Message> whyNot(const Action& action) const;
    /// Where a stone can be played now, forbidden points included.
    [[nodiscard]] std::vector<Point> playablePoints() const;

    /// Throws Error with the words of whyNot().
    void play(const Action& action);
    /// If a choice is due, takes the one that leaves the colours as they are, or leaves them open.
    void passOverChoice();
    /// Plays moves that were written down without the choices. Throws Error, with the number of the move.
    void playMoves(std::span<const Point> moves);
    /// Takes back the last action, if there is one.
    void undo();

private:
    struct Ending {
        Outcome outcome = Outcome::Open;
        std::optional<Foul> foul;
        std::vector<Point> line;
    };

    [[nodiscard]] Opening opening() const;
    /// After how many stones the next choice is due; 0 if none is to come.
    [[nodiscard]] int nextChoiceAt() const;
    [[nodiscard]] std::optional<Message> whyNotEmpty(Point point) const;
    [[nodiscard]] std::optional<Message> whyNotUnderPro(Point point) const;
    void setUp(Colour colour, const std::vector<Point>& points);
    void endIfWonAt(Point point);
    void endIfFull();

    Rules rules_;
    Setup setup_;
    Board board_;
    std::vector<Action> actions_;
    std::vector<Point> moves_;
    std::vector<Choice> chosen_;
    Ending ending_;
};

// In lower case, to stand inside a sentence.
Message nameOf(Colour colour);
Message nameOf(Foul foul);

/// A sentence on how the game ended, or on who is to do what.
Message statusOf(const Game& game);

} // namespace steelyard::gomoku
