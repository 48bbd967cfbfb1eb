#include "core/gomoku/search.h"

#include "core/gomoku/evaluation.h"
#include "core/gomoku/quick_wins.h"
#include "core/gomoku/selectivity.h"
#include "core/gomoku/transpositions.h"

#include <cmath>

namespace steelyard::gomoku {
namespace {

using Bound = Transpositions::Bound;

/// With so few empty points nothing is pruned, so that enough nodes give perfect play.
constexpr int exhaustivePoints = 36;
constexpr int solvablePoints = 20;
constexpr int roundsBeforeSolving = 5;
constexpr int deepestRound = 100;
/// Keeps the stack small.
constexpr int deepestPly = 100;
constexpr int highestStaticScore = 2500;
/// The score of a position in which every likely move loses.
constexpr int likelyLoss = -3000;
constexpr int noScore = -Thought::win;

/// Sixteen times the binary logarithm, on straight lines between the powers of two.
int roughLog(int number) {
    const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
    return 16 * whole + (16 * number >> whole) - 16;
}

/// Under a limit of depth, forcing moves count in full, and a short sight sees only short runs of fours.
Selectivity within(const Limits& limits, Selectivity selectivity) {
    if (limits.depth) {
        selectivity.defenceCost = selectivity.fourCost = selectivity.threeCost = plyDepth;
        selectivity.leafFours = std::min(selectivity.leafFours, *limits.depth - 1);
    }
    return selectivity;
}

/// What a position is searched for.
struct Node {
    int depth = 0;
    int alpha = 0;
    int beta = 0;
    /// Whether a move that reaches `beta` is likely to be found.
    bool expectsCut = false;

    [[nodiscard]] bool isOnMainLine() const { return beta - alpha > 1; }

    /// A win or a loss holds at any depth.
    [[nodiscard]] bool isAnsweredBy(const Transpositions::Entry& entry) const {
        const bool decided =
            entry.score >= std::max(beta, Thought::leastWin) || entry.score <= std::min(alpha, -Thought::leastWin);
        return entry.settles(beta) && (decided || (entry.depth >= depth && !isOnMainLine()));
    }
};

struct Best {
    int score = noScore;
    Cell move = 0;
    int tried = 0;
};

class Search {
public:
    Search(SearchPosition& position, Budget& budget, Transpositions& table, const Network& network,
           const Selectivity& selectivity)
        : position_(position), evaluation_(network, position), budget_(budget), table_(table),
          tuning_(within(budget.limits(), selectivity)), exhaustive_(position.cells().size() <= exhaustivePoints) {
        table.prepare(budget.limits(), position.cells().size());
    }

    Thought run(std::span<const Point> allowed) {
        findRootMoves(allowed);
        rootMove_ = Candidates(rootMoves_).take().cell;
        rootScore_ = staticScore();
        if (const QuickWin win = winOnTheBoard(position_); win && rootMoves_.contains(win.move)) {
            rootScore_ = winIn(win.plies);
        }
        const int empties = static_cast<int>(position_.cells().size());
        const int lastRound = std::min({budget_.limits().depth.value_or(deepestRound), deepestRound, empties});
        int finished = 0;
        for (int round = 1; round <= lastRound && std::abs(rootScore_) < Thought::leastWin; ++round) {
            // Near the end, one round that meets only wins and draws costs less than several that weigh positions.
            if (round > roundsBeforeSolving && empties <= solvablePoints) {
                round = lastRound;
            }
            searchRound(round);
            if (budget_.isSpent()) {
                break;
            }
            finished = round;
            // An only move needs a score, but no more thought than that.
            if (rootMoves_.size() == 1 && round >= 4 && !exhaustive_) {
                break;
            }
        }
        return {Board::pointOf(rootMove_), rootScore_, finished, budget_.nodes(), expectedLine()};
    }

private:
    /// The score of the side to move if it wins with the stone that is this many moves on.
    [[nodiscard]] int winIn(int plies) const { return Thought::win - position_.stones() - plies; }
    [[nodiscard]] bool faces(Threat threat) const { return position_.has(position_.waiter(), threat); }
    /// Scores that were found by pruning are no use once nothing is pruned.
    [[nodiscard]] std::uint64_t key() const { return position_.hash() ^ (exhaustive_ ? std::uint64_t{1} << 63U : 0); }

    /// The misjudgement comes from the hash, and so from the seed.
    int staticScore() {
        const int taste = static_cast<std::int8_t>(position_.hash() >> 56U) * tuning_.misjudgement / 128;
        return std::clamp(evaluation_.score() + taste, -highestStaticScore, highestStaticScore);
    }

    /// Never finds none.
    void findRootMoves(std::span<const Point> allowed) {
        // The referee is asked about fouls, since the position may be blind to a line.
        const bool mayFoul = position_.rules().renju && position_.turn() == Colour::Black;
        Board board = position_.board();
        CellSet legal;
        for (const Point point : allowed) {
            if (!mayFoul || !foulAt(board, Board::cellOf(point))) {
                legal.add(Board::cellOf(point));
            }
        }
        const auto keepLegal = [&] {
            rootMoves_.keepIf([&](Cell cell) { return legal.contains(cell); });
            return rootMoves_.size() > 0;
        };
        if (const QuickWin win = winOnTheBoard(position_)) {
            rootMoves_.add(win.move);
        } else if (position_.stones() <= 1 && !exhaustive_ && !faces(Threat::Five)) {
            // So early, shapes say little: the first stone goes on the centre, and the second within a step of it.
            addEmptyCells(position_, rootMoves_);
            rootMoves_.keepIf([this](Cell cell) {
                return distanceBetween(Board::pointOf(cell), position_.board().centre()) <= position_.stones();
            });
        } else {
            addMoves(position_, exhaustive_, rootMoves_);
        }
        if (!keepLegal()) {
            addEmptyCells(position_, rootMoves_);
        }
        if (!keepLegal()) {
            rootMoves_.add(Board::cellOf(allowed.front()));
        }
        evaluation_.prioritise(rootMoves_);
    }

    /// Looks first near the last score, and further off as that fails.
    void searchRound(int round) {
        int margin = round < 4 || exhaustive_ ? 2 * Thought::win : tuning_.aspiration;
        Node root{round * plyDepth, rootScore_ - margin, rootScore_ + margin};
        for (;;) {
            root.alpha = std::max(root.alpha, -Thought::win);
            root.beta = std::min(root.beta, Thought::win);
            Candidates moves = rootMoves_;
            Best best;
            tryMove(rootMove_, 0, root, best);
            tryMoves(moves, rootMove_, root, best);
            // A round that is cut short still counts as far as it got.
            rootMove_ = best.move != 0 ? best.move : rootMove_;
            if (budget_.isSpent()) {
                // That one move loses says nothing of the position until the rest have been tried.
                rootScore_ = best.move != 0 && best.score > likelyLoss ? best.score : rootScore_;
                return;
            }
            rootScore_ = best.tried > 0 ? best.score : -winIn(1);
            if ((rootScore_ > root.alpha && rootScore_ < root.beta) || rootScore_ >= Thought::leastWin) {
                return;
            }
            margin = std::abs(rootScore_) > highestStaticScore ? Thought::win : 2 * margin;
            (rootScore_ <= root.alpha ? root.alpha : root.beta) =
                rootScore_ + (rootScore_ <= root.alpha ? -margin : margin);
        }
    }

    int scoreOf(Node node) {
        // 1. Positions that need no search. Once the budget is spent, scores mean nothing.
        if (!budget_.spend()) {
            return 0;
        }
        if (const QuickWin win = winOnTheBoard(position_)) {
            return winIn(win.plies);
        }
        if (faces(Threat::Five)) {
            return scoreOfBlocks(node);
        }
        if (position_.isDead()) {
            return 0;
        }
        if (node.alpha >= winIn(5)) {
            return node.alpha;
        }
        if (node.depth <= 0 || position_.ply() >= deepestPly) {
            return leafScore(node.beta);
        }

        // 2. What an earlier visit found.
        const auto known = table_.find(key());
        if (known && node.isAnsweredBy(*known)) {
            return known->score;
        }

        // 3. Positions so far outside the window that the depth left is unlikely to bring them back.
        const bool prunes = !exhaustive_ && !node.isOnMainLine() && std::abs(node.beta) < highestStaticScore;
        const int estimate = prunes ? estimateWith(known) : 0;
        if (prunes && estimate - futilityMargin(node.depth) >= node.beta) {
            return (estimate + node.beta) / 2;
        }
        if (const QuickWin win = known ? QuickWin{} : winByFours(position_, budget_, 2 * tuning_.leafFours)) {
            return remember(node, {winIn(win.plies), win.move});
        }
        if (prunes && estimate + tuning_.razorMargin + tuning_.razorPerPly * node.depth / plyDepth <= node.alpha) {
            return estimate;
        }

        // 4. The moves.
        const Cell hint = known && position_.isEmpty(known->move) ? known->move : 0;
        if (hint == 0 && !exhaustive_ && node.depth >= 3 * plyDepth) {
            node.depth -= tuning_.ifUnknown;
        }
        return scoreOfMoves(node, hint);
    }

    int leafScore(int beta) {
        const int score = staticScore();
        const QuickWin win = score < beta ? winByFours(position_, budget_, tuning_.leafFours) : QuickWin{};
        return win ? winIn(win.plies) : score;
    }

    /// The static score, unless an earlier search has shown it to be too high or too low.
    int estimateWith(const std::optional<Transpositions::Entry>& known) {
        const int score = staticScore();
        return known && known->settles(score) && std::abs(known->score) < highestStaticScore ? known->score : score;
    }

    [[nodiscard]] int futilityMargin(int depth) const {
        const bool threatened = faces(Threat::Unstoppable) || faces(Threat::FourThree);
        return tuning_.futilityMargin + tuning_.futilityPerPly * depth / plyDepth +
               (threatened ? tuning_.futilityIfThreatened : 0);
    }

    /// Replies to a four cost no depth.
    int scoreOfBlocks(const Node& node) {
        int best = -winIn(2);
        for (const Cell block : blocksOf(position_, position_.find(position_.waiter(), Threat::Five))) {
            if (block != 0 && best < node.beta && !position_.isForbidden(position_.turn(), block)) {
                position_.play(block);
                best = std::max(best, -scoreOf({node.depth, -node.beta, -node.alpha, !node.expectsCut}));
                position_.undo();
            }
        }
        return best;
    }

    int scoreOfMoves(const Node& node, Cell hint) {
        Best best;
        if (hint != 0) {
            tryMove(hint, 0, node, best);
        }
        Cell& killer = killers_[position_.ply()];
        if (best.score < node.beta) {
            Candidates moves;
            addMoves(position_, exhaustive_, moves);
            auto& bonuses = history_[sideOf(position_.turn())];
            bonuses[killer] += tuning_.killerBonus;
            evaluation_.prioritise(moves, bonuses);
            bonuses[killer] -= tuning_.killerBonus;
            tryMoves(moves, hint, node, best);
        }
        killer = best.score >= node.beta ? best.move : killer;
        // With none tried, every move that would help is forbidden.
        return remember(node, {best.tried > 0 ? best.score : -winIn(4), best.move != 0 ? best.move : hint});
    }

    int remember(const Node& node, const Best& best) {
        if (!budget_.isSpent()) {
            const Bound inside = best.score > node.alpha ? Bound::Exact : Bound::AtMost;
            table_.store({key(), static_cast<std::int16_t>(best.score), static_cast<std::int16_t>(best.move),
                          static_cast<std::int16_t>(node.depth), best.score >= node.beta ? Bound::AtLeast : inside});
        }
        return best.score;
    }

    /// Tries the moves but `done` in order of priority, until one is good enough or the rest are too unlikely.
    void tryMoves(Candidates& moves, Cell done, const Node& node, Best& best) {
        const int depth = node.depth + (node.isOnMainLine() ? 2 * plyDepth : 0);
        const int breadth = (tuning_.breadth + tuning_.breadthPerPly * depth / plyDepth) / 10;
        const int mostLag = tuning_.mostLag + tuning_.mostLagPerPly * depth / plyDepth;
        std::optional<int> highest;
        while (best.score < node.beta && !budget_.isSpent()) {
            const auto [cell, priority] = moves.take();
            if (cell == 0) {
                return;
            }
            highest = highest.value_or(priority);
            const int lag = *highest - priority;
            if (!exhaustive_ && (best.tried >= breadth || lag > mostLag)) {
                if (best.score > likelyLoss) {
                    return;
                }
                if (best.tried >= breadth + tuning_.breadthIfLosing && node.alpha >= likelyLoss) {
                    best.score = likelyLoss;
                    return;
                }
            }
            if (cell != done) {
                tryMove(cell, lag, node, best);
            }
        }
    }

    [[nodiscard]] int costOf(Cell cell) const {
        if (faces(Threat::Five)) {
            return 0;
        }
        if (position_.threat(position_.turn(), cell) >= Threat::BareFour) {
            return tuning_.fourCost;
        }
        return faces(Threat::Unstoppable) ? tuning_.defenceCost : plyDepth;
    }

    [[nodiscard]] int reductionOf(int rank, int lag, const Node& node) const {
        if (exhaustive_ || rank == 0) {
            return 0;
        }
        const int lateness = roughLog(rank + 1) * roughLog(node.depth / plyDepth + 1);
        const int reduction = tuning_.byLateness * lateness / 1024 + tuning_.byLag * lag / Network::priorityUnit +
                              (node.isOnMainLine() ? -tuning_.lessOnMainLine : 0) +
                              (node.expectsCut && !node.isOnMainLine() ? tuning_.ifCutExpected : 0);
        return std::max(reduction, 0);
    }

    /// Moves after the first only have to be shown to be no better, and unlikely ones get less depth for that.
    void tryMove(Cell cell, int lag, const Node& node, Best& best) {
        if (position_.isForbidden(position_.turn(), cell)) {
            return;
        }
        const int alpha = std::max(node.alpha, best.score);
        int cost = costOf(cell);
        position_.play(cell);
        table_.prefetch(key());
        cost = cost == plyDepth && faces(Threat::Unstoppable) ? tuning_.threeCost : cost;
        const int depth = node.depth - cost;
        const int reduction = depth > 0 ? reductionOf(best.tried, lag, node) : 0;
        int score = alpha + 1;
        if (reduction > 0) {
            score = -scoreOf({depth - reduction, -alpha - 1, -alpha, true});
        }
        if (score > alpha && (best.tried > 0 || !node.isOnMainLine())) {
            score = -scoreOf({depth, -alpha - 1, -alpha, !node.expectsCut});
        }
        if (score > alpha && node.isOnMainLine() && (best.tried == 0 || score < node.beta)) {
            score = -scoreOf({depth, -node.beta, -alpha, false});
        }
        position_.undo();
        if (!budget_.isSpent()) {
            ++best.tried;
            if (score >= node.beta || node.expectsCut) {
                int& history = history_[sideOf(position_.turn())][cell];
                history += ((score >= node.beta ? tuning_.historyBonus : -tuning_.historyBonus) - history) / 8;
            }
            best.move = score > alpha ? cell : best.move;
            best.score = std::max(best.score, score);
        }
    }

    /// The table's move, or the one that the threats on the board call for; 0 if there is neither.
    Cell expectedMove() {
        if (const QuickWin win = winOnTheBoard(position_)) {
            return win.move;
        }
        if (const Cell five = position_.find(position_.waiter(), Threat::Five)) {
            return five;
        }
        const auto known = table_.find(key());
        return known ? known->move : 0;
    }

    std::vector<Point> expectedLine() {
        std::vector<Point> line;
        for (Cell cell = rootMove_; position_.isEmpty(cell);) {
            const bool ends = position_.threat(position_.turn(), cell) == Threat::Five ||
                              position_.isForbidden(position_.turn(), cell);
            line.push_back(Board::pointOf(cell));
            position_.play(cell);
            cell = ends ? 0 : expectedMove();
        }
        std::ranges::for_each(line, [this](Point) { position_.undo(); });
        return line;
    }

    SearchPosition& position_;
    Evaluation evaluation_;
    Budget& budget_;
    Transpositions& table_;
    Selectivity tuning_;
    bool exhaustive_;
    /// For each colour and cell, a bonus that follows how often the move has lately been good enough.
    std::array<std::array<int, Board::cellCount>, 2> history_{};
    /// For each ply, the move that was last good enough.
    std::array<Cell, deepestPly> killers_{};
    Candidates rootMoves_;
    Cell rootMove_ = 0;
    int rootScore_ = 0;
};

} // namespace

double Thought::expectation() const {
    return 1 / (1 + std::exp(-static_cast<double>(score) / Network::scoreUnit));
}

Thought search(SearchPosition& position, std::span<const Point> allowed, Budget& budget, Transpositions& table,
               const Network& network, const Selectivity& selectivity) {
    return Search(position, budget, table, network, selectivity).run(allowed);
}

} // namespace steelyard::gomoku
