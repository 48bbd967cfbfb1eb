#include "app/tuner/lessons.h"

#include "core/gomoku/candidates.h"
#include "core/gomoku/network.h"
#include "core/gomoku/notation.h"
#include "core/gomoku/quick_wins.h"
#include "core/gomoku/search.h"
#include "core/support/error.h"
#include "core/support/numbers.h"

namespace steelyard::gomoku::tuner {
namespace {

/// How much of a position's expectation comes from how the game went on, and not from its own search.
constexpr double hindsight = 0.7;

struct Turn {
    Cell best = 0;
    Cell played = 0;
    /// Nothing for a move of the opening.
    std::optional<Thought> thought;
    double expectation = 0;
};

Cell cellIn(std::string_view text, const Board& board) {
    const std::vector<Point> points = parsePoints(text);
    if (points.size() != 1 || board.at(points[0]) != Stone::None) {
        throw Error(Core::tr("'%1' is not an empty point").arg(text));
    }
    return Board::cellOf(points[0]);
}

std::vector<Turn> turnsOf(std::string_view game) {
    Board board({});
    std::vector<Turn> turns;
    for (const std::string& word : split(trimmed(game), ' ')) {
        std::vector<std::string> parts = split(word, '=');
        parts.resize(std::max<std::size_t>(parts.size(), 1));
        Turn& turn = turns.emplace_back();
        turn.best = cellIn(parts[0], board);
        turn.played = parts.size() > 2 ? cellIn(parts[2], board) : turn.best;
        board[turn.played] = Stone::Black;
        if (parts.size() > 1) {
            const auto score = parseNumber(parts[1]);
            if (!score || std::abs(*score) > Thought::win) {
                throw Error(Core::tr("'%1' is not a score").arg(parts[1]));
            }
            turn.thought = Thought{.score = static_cast<int>(*score)};
        }
    }
    for (auto index = std::ssize(turns) - 1; index >= 0 && turns[index].thought; --index) {
        Turn& turn = turns[index];
        turn.expectation = turn.thought->expectation();
        if (index + 1 < std::ssize(turns) && turn.played == turn.best) {
            turn.expectation += hindsight * (1 - turns[index + 1].expectation - turn.expectation);
        }
    }
    return turns;
}

std::uint8_t nearnessTo(Cell earlier, Cell cell) {
    const Point from = Board::pointOf(earlier);
    const Point to = Board::pointOf(cell);
    return earlier == 0 ? 0 : Weights::nearnessOf(to.column - from.column, to.row - from.row);
}

Lesson lessonOf(SearchPosition& position, const Turn& turn) {
    Lesson lesson{.expectation = static_cast<float>(turn.expectation)};
    const auto add = [&](Cell cell) {
        const Crossing crossing = position.crossing(cell);
        const Crossing swapped = (crossing & 0x0f0f0f0fU) << 4U | (crossing >> 4U & 0x0f0f0f0fU);
        lesson.crossings.push_back(position.turn() == Colour::Black ? crossing : swapped);
    };
    Candidates moves;
    addMoves(position, false, moves);
    std::vector<bool> added(Board::cellCount);
    for (int index = 0; index < moves.size(); ++index) {
        const Cell cell = moves[index];
        add(cell);
        added[cell] = true;
        lesson.nearness.push_back({nearnessTo(position.moveBefore(1), cell), nearnessTo(position.moveBefore(2), cell)});
        // The longest way to lose is no model of good play.
        lesson.best = cell == turn.best && !turn.thought->seesLoss() ? index : lesson.best;
    }
    for (const Cell cell : position.cells()) {
        const auto seesStone = [&](int direction) {
            return Weights::seesStone(pairAlong(position.crossing(cell), direction));
        };
        if (!added[cell] && std::ranges::any_of(std::array{0, 1, 2, 3}, seesStone)) {
            add(cell);
        }
    }
    lesson.crossings.shrink_to_fit();
    lesson.nearness.shrink_to_fit();
    return lesson;
}

} // namespace

std::vector<Lesson> lessonsOf(std::string_view game, ShapeTable& shapes) {
    const Rules rules;
    SearchPosition position(rules, shapes, Board(rules.size), Colour::Black);
    std::vector<Lesson> lessons;
    for (const Turn& turn : turnsOf(game)) {
        // The search never weighs a position that the threats on the board settle.
        if (turn.thought && !winOnTheBoard(position) && !position.has(position.waiter(), Threat::Five)) {
            lessons.push_back(lessonOf(position, turn));
        }
        position.play(turn.played);
    }
    return lessons;
}

} // namespace steelyard::gomoku::tuner
