#include "core/gomoku/win_search.h"

#include "core/gomoku/quick_wins.h"

namespace steelyard::gomoku {
namespace {

/// Keeps the stack small.
constexpr int longestProof = 180;
constexpr int foursOfQuickWin = 24;
// Efforts.
constexpr int leastEffort = 4;
constexpr int effortOfQuietMove = 1000;
/// For each unit by which the attacker's move is less likely than the best.
constexpr int effortOfLag = 16;
/// A position's first effort doubles with each of these that the attacker's score is below the easy one.
constexpr int scoreOfDoubling = 250;
constexpr int easyScore = 600;
/// Defences that lag less than this count towards the effort from the start.
constexpr int lagOfLikelyDefence = 3 * Network::priorityUnit;
constexpr int movesOfProOpening = 3;

using Answer = WinSearch::Answer;
using Verdict = WinSearch::Verdict;

// The table holds a win as a lower bound, with its length; a refutation as exact; and the rest as an upper bound, with
// its effort. Entries rank by the work that they took, and wins a little higher.

Transpositions::Entry entryOf(std::uint64_t key, const Answer& answer, std::uint64_t work) {
    using enum Transpositions::Bound;
    const bool won = answer.verdict == Verdict::Won;
    return {key, static_cast<std::int16_t>(won ? answer.plies : answer.effort), static_cast<std::int16_t>(answer.move),
            static_cast<std::int16_t>(std::bit_width(work) + (won ? 4 : 1)),
            std::array{Exact, AtMost, AtLeast}[static_cast<int>(answer.verdict)]};
}

Answer answerOf(const Transpositions::Entry& entry) {
    if (entry.bound == Transpositions::Bound::AtLeast) {
        return {Verdict::Won, entry.move, entry.score};
    }
    return {entry.bound == Transpositions::Bound::Exact ? Verdict::Refuted : Verdict::Unknown, entry.move, 0,
            entry.score};
}

Answer unknownWith(int effort) {
    return {.effort = std::min(effort, WinSearch::hopeless)};
}

/// One of the eight ways to turn or flip a square, of which a board of another shape has the first four.
Point imageOf(Point point, int symmetry, BoardSize size) {
    const int column = (symmetry & 1) != 0 ? size.width - 1 - point.column : point.column;
    const int row = (symmetry & 2) != 0 ? size.height - 1 - point.row : point.row;
    return (symmetry & 4) != 0 ? Point{row, column} : Point{column, row};
}

bool isSymmetric(const Board& board, int symmetry) {
    for (int row = 0; row < board.size().height; ++row) {
        for (int column = 0; column < board.size().width; ++column) {
            if (board.at({column, row}) != board.at(imageOf({column, row}, symmetry, board.size()))) {
                return false;
            }
        }
    }
    return true;
}

/// Those, but the one that changes nothing, that leave the position as it is. Few do, so only the first plies look.
std::vector<int> symmetriesOf(const SearchPosition& position) {
    constexpr int pliesThatLook = 6;
    const BoardSize size = position.board().size();
    const int symmetries = size.width == size.height ? 8 : 4;
    std::vector<int> found;
    for (int symmetry = 1; symmetry < symmetries && position.ply() < pliesThatLook; ++symmetry) {
        if (isSymmetric(position.board(), symmetry)) {
            found.push_back(symmetry);
        }
    }
    return found;
}

} // namespace

/// The best answer among the moves that one side has tried.
class WinSearch::Trial {
public:
    explicit Trial(WinSearch& search)
        : search_(search), attacks_(search.attacks()), symmetries_(symmetriesOf(search.position_)),
          // With no move that is not a foul, the side to move loses.
          best_{attacks_ ? Verdict::Refuted : Verdict::Won, 0, 2} {}

    /// Whether a move is no foul, and has not been offered before, nor has its mirror image.
    bool admits(Cell cell) {
        SearchPosition& position = search_.position_;
        if (cell == 0 || offered_.contains(cell)) {
            return false;
        }
        offered_.add(cell);
        for (const int symmetry : symmetries_) {
            offered_.add(Board::cellOf(imageOf(Board::pointOf(cell), symmetry, position.board().size())));
        }
        return !position.isForbidden(position.turn(), cell);
    }

    /// Counts the answer after a move, and tells whether to go on to the next.
    bool count(Cell cell, const Answer& reply) {
        const auto worth = [](const Answer& answer) {
            return std::tuple(answer.verdict, -answer.plies, -answer.effort);
        };
        const Answer tried{reply.verdict, cell, reply.verdict == Verdict::Won ? reply.plies + 1 : 0, reply.effort};
        if (best_.move == 0 || (attacks_ ? worth(tried) > worth(best_) : worth(tried) < worth(best_))) {
            best_ = tried;
        }
        return (best_.verdict == Verdict::Won) != attacks_ && !search_.budget_->isSpent();
    }

    bool tryMove(Cell cell, int limit) { return !admits(cell) || count(cell, search_.answerAfter(cell, limit)); }

    /// The answer if every move has been counted, or count() has said to stop.
    [[nodiscard]] Answer result() const { return search_.budget_->isSpent() ? Answer{} : best_; }

private:
    WinSearch& search_;
    bool attacks_;
    std::vector<int> symmetries_;
    CellSet offered_;
    Answer best_;
};

WinSearch::WinSearch(const Game& game, const Limits& limits)
    : game_(game), shapes_(game.rules()), position_(game.rules(), shapes_, game.board(), game.turn()),
      evaluation_(Network::builtIn(), position_) {
    table_.prepare(limits, position_.cells().size());
    if (position_.cells().size() <= OpenLines::mostEmptyPoints) {
        openLines_.emplace(position_);
    }
    if (game.rules().opening == Opening::Pro && game.setup().isPlainStart()) {
        limitedPlies_ = movesOfProOpening - static_cast<int>(game.moves().size());
    }
}

Answer WinSearch::ask(Colour attacker, Scope scope, Budget& budget) {
    attacker_ = attacker;
    scope_ = scope;
    budget_ = &budget;
    return answer(hopeless);
}

std::vector<Point> WinSearch::lineOf(Colour attacker, Scope scope, Budget& budget) {
    std::vector<Point> line;
    for (bool ended = false; !ended;) {
        const Answer found = ask(attacker, scope, budget);
        Cell move = found.move;
        if (move == 0 && found.verdict == Verdict::Won) {
            // The defender's only blocks are fouls, or all its moves are.
            const Cell five = position_.find(attacker, Threat::Five);
            move = five != 0 ? five : Board::cellOf(position_.board().pointsWith(Stone::None).front());
        }
        if (move == 0 || found.verdict == Verdict::Unknown) {
            break;
        }
        ended =
            position_.threat(position_.turn(), move) == Threat::Five || position_.isForbidden(position_.turn(), move);
        line.push_back(Board::pointOf(move));
        position_.play(move);
    }
    std::ranges::for_each(line, [this](Point) { position_.undo(); });
    return line;
}

Answer WinSearch::answerAfter(Cell cell, int limit) {
    position_.play(cell);
    const Answer found = answer(limit);
    position_.undo();
    return found;
}

Answer WinSearch::answer(int limit) {
    if (!budget_->spend() || position_.ply() >= longestProof) {
        return {};
    }
    if (position_.ply() < limitedPlies_) {
        return tryOpeningMoves(limit);
    }
    if (const auto plain = plainAnswer(limit)) {
        return *plain;
    }
    // What one scope cannot settle another may, so each keeps entries of its own.
    const std::uint64_t key = position_.hash() + 2 * static_cast<int>(scope_) + sideOf(attacker_);
    std::optional<Answer> known;
    if (const auto entry = table_.find(key)) {
        known = answerOf(*entry);
    } else if (const QuickWin win = winByFours(position_, *budget_, foursOfQuickWin)) {
        return {attacks() ? Verdict::Won : Verdict::Refuted, win.move, win.plies};
    }
    if (known && known->effort >= limit) {
        return *known;
    }
    const std::int64_t nodesBefore = budget_->nodes();
    Answer found = unknownWith(known || scope_ != Scope::Threats ? 0 : firstEffort());
    if (found.effort < limit) {
        found = answerByMoves(limit);
    }
    if (!budget_->isSpent()) {
        table_.store(entryOf(key, found, budget_->nodes() - nodesBefore));
    }
    return found;
}

std::optional<Answer> WinSearch::plainAnswer(int limit) {
    if (const QuickWin win = winOnTheBoard(position_)) {
        return Answer{attacks() ? Verdict::Won : Verdict::Refuted, win.move, win.plies};
    }
    if (const Cell five = position_.find(position_.waiter(), Threat::Five)) {
        Trial trial(*this);
        std::ranges::find_if(blocksOf(position_, five), [&](Cell block) { return !trial.tryMove(block, limit); });
        return trial.result();
    }
    const bool full = position_.ply() == std::ssize(position_.cells());
    if (full || (scope_ == Scope::Everything && openLines_->areTooFewFor(attacker_))) {
        return Answer{Verdict::Refuted};
    }
    return std::nullopt;
}

bool WinSearch::threatens() {
    position_.pass();
    const bool wins = winOnTheBoard(position_) || winByFours(position_, *budget_, foursOfQuickWin);
    position_.undo();
    return wins;
}

int WinSearch::firstEffort() {
    if (!attacks() && !threatens()) {
        return effortOfQuietMove;
    }
    const int score = attacks() ? evaluation_.score() : -evaluation_.score();
    const int shortfall = std::clamp(easyScore - score, 0, 4 * scoreOfDoubling);
    return (leastEffort << shortfall / scoreOfDoubling) * (scoreOfDoubling + shortfall % scoreOfDoubling) /
           scoreOfDoubling;
}

Answer WinSearch::answerByMoves(int limit) {
    if (scope_ == Scope::Threats) {
        return attacks() ? attack(limit) : defend(limit);
    }
    Candidates moves;
    if (scope_ == Scope::Everything) {
        openLines_->addMoves(attacker_, moves);
    } else if (attacks()) {
        addFours(position_, moves);
    } else if (threatens()) {
        addEmptyCells(position_, moves);
    } else {
        return {};
    }
    Trial trial(*this);
    for (Cell cell = moves.take().cell; cell != 0 && trial.tryMove(cell, limit);) {
        cell = moves.take().cell;
    }
    const bool leftSomeOut = scope_ == Scope::Fours && attacks();
    return leftSomeOut && trial.result().verdict != Verdict::Won ? Answer{} : trial.result();
}

/// Works on the move that looks the least effort, until it looks a good deal more than the next.
Answer WinSearch::attack(int limit) {
    struct Option {
        int effort = 0;
        int ownEffort = 0;
        Cell cell = 0;
    };
    Candidates moves;
    addMoves(position_, false, moves);
    evaluation_.prioritise(moves);
    Trial trial(*this);
    Candidates::Pick next = moves.take();
    const int highest = next.priority;
    const auto effortOfNext = [&] {
        return next.cell == 0 ? hopeless : 1 + effortOfLag * (highest - next.priority) / Network::priorityUnit;
    };
    // A heap, with the least effort first.
    std::vector<Option> options;
    // Fours that only put off the end leave the same defences, and the same answers to them.
    Cell& lastWinner = winningReplies_[position_.moveBefore(1)];
    if (moves.contains(lastWinner) && trial.admits(lastWinner)) {
        options.push_back({0, 0, lastWinner});
    }
    const auto least = [&] { return std::min(options.empty() ? hopeless : options.front().effort, effortOfNext()); };
    while (least() < limit && !budget_->isSpent()) {
        Option option{effortOfNext(), effortOfNext(), next.cell};
        if (option.effort == least()) {
            next = moves.take();
            if (!trial.admits(option.cell)) {
                continue;
            }
        } else {
            std::ranges::pop_heap(options, std::greater(), &Option::effort);
            option = options.back();
            options.pop_back();
        }
        const Answer reply = answerAfter(option.cell, std::min(limit, least() + least() / 2 + 1) - option.ownEffort);
        if (reply.verdict == Verdict::Won) {
            lastWinner = option.cell;
            return {Verdict::Won, option.cell, reply.plies + 1};
        }
        options.push_back({option.ownEffort + reply.effort, option.ownEffort, option.cell});
        std::ranges::push_heap(options, std::greater(), &Option::effort);
    }
    return unknownWith(least());
}

/// The effort is that of all likely defences together. The stiffest is worked on first, and once none is left, the
/// other moves are taken up one by one.
Answer WinSearch::defend(int limit) {
    Candidates likely;
    addMoves(position_, false, likely);
    evaluation_.prioritise(likely);
    std::size_t nextOfRest = 0;
    Candidates::Pick next = likely.take();
    const int highest = next.priority;

    Trial trial(*this);
    std::vector<std::pair<int, Cell>> open;
    int effort = threatens() ? 0 : effortOfQuietMove;
    const auto goesOnAfter = [&](Cell cell, int limitOfReply) {
        const Answer reply = answerAfter(cell, limitOfReply);
        if (reply.verdict != Verdict::Unknown) {
            return trial.count(cell, reply);
        }
        open.emplace_back(reply.effort, cell);
        effort += reply.effort;
        return !budget_->isSpent();
    };
    for (bool goesOn = true; goesOn;) {
        if (effort >= limit && (!open.empty() || nextOfRest < position_.cells().size())) {
            return unknownWith(effort);
        }
        if (next.cell != 0 && (open.empty() || highest - next.priority < lagOfLikelyDefence)) {
            const Cell cell = std::exchange(next, likely.take()).cell;
            goesOn = !trial.admits(cell) || goesOnAfter(cell, 0);
        } else if (!open.empty()) {
            std::iter_swap(std::ranges::max_element(open), open.end() - 1);
            const auto [stiffness, cell] = open.back();
            open.pop_back();
            effort -= stiffness;
            goesOn = goesOnAfter(cell, limit - effort);
        } else if (nextOfRest < position_.cells().size()) {
            const Cell cell = position_.cells()[nextOfRest++];
            goesOn = !position_.isEmpty(cell) || !trial.admits(cell) || goesOnAfter(cell, 0);
        } else {
            break;
        }
    }
    return trial.result();
}

Answer WinSearch::tryOpeningMoves(int limit) {
    Game game = game_;
    for (int plies = position_.ply(); plies > 0; --plies) {
        game.play(Board::pointOf(position_.moveBefore(plies)));
    }
    const std::vector<Point> points = game.playablePoints();
    Trial trial(*this);
    for (const Point point : points) {
        const Cell cell = Board::cellOf(point);
        if (position_.threat(position_.turn(), cell) == Threat::Five) {
            return {attacks() ? Verdict::Won : Verdict::Refuted, cell, 1};
        }
        if (!trial.tryMove(cell, limit)) {
            break;
        }
    }
    return points.empty() ? Answer{} : trial.result();
}

} // namespace steelyard::gomoku
