#include "core/gomoku/search.h"

#include "core/gomoku/candidates.h"
#include "core/gomoku/transpositions.h"

#include <bit>
#include <cmath>

namespace steelyard::gomoku {
namespace {

using Clock = std::chrono::steady_clock;
using Bound = Transpositions::Bound;

/// With so few empty points nothing is pruned, so that enough nodes give perfect play.
constexpr int exhaustivePoints = 36;
constexpr int solvablePoints = 20;
constexpr int roundsBeforeSolving = 5;
/// The root tries as many moves as a position with this much more depth would.
constexpr int rootBreadth = 4;
constexpr int deepestRound = 100;
constexpr int nodesBetweenChecks = 64;
constexpr int foursPerLeafAndRound = 6;
constexpr int futilityMargin = 70;
constexpr int razorMargin = 150;
constexpr int firstPriority = 1 << 20;

std::size_t tableEntriesFor(const Limits& limits, std::size_t emptyPoints) {
    auto entries = static_cast<double>(limits.tableBytes) / sizeof(Transpositions::Entry);
    entries = std::min(entries, std::pow(3.0, static_cast<double>(emptyPoints)));
    if (limits.nodes) {
        entries = std::min(entries, static_cast<double>(*limits.nodes));
    }
    if (limits.time) {
        entries = std::min(entries, 1000.0 * static_cast<double>(limits.time->count()));
    }
    if (limits.depth) {
        entries = std::min(entries, 16 * std::pow(4.0, *limits.depth));
    }
    return static_cast<std::size_t>(std::max(entries, 1.0));
}

/// Drops the candidates that a ply added, when it ends.
class PlyMoves {
public:
    explicit PlyMoves(Candidates& moves) : moves_(moves), first_(moves.size()) {}
    PlyMoves(const PlyMoves&) = delete;
    PlyMoves& operator=(const PlyMoves&) = delete;
    ~PlyMoves() { moves_.resize(first_); }

    [[nodiscard]] int size() const { return static_cast<int>(moves_.size() - first_); }
    /// To be called with 0, 1, 2... in turn.
    Cell pick(int rank) { return pickBest(moves_, first_ + rank); }

    void prefer(Cell cell) {
        for (Candidate& move : std::span(moves_).subspan(first_)) {
            move.priority = move.cell == cell ? firstPriority : move.priority;
        }
    }

private:
    Candidates& moves_;
    std::size_t first_;
};

class Search {
public:
    Search(SearchPosition& position, const Limits& limits, std::stop_token stop)
        : position_(position), limits_(limits), stop_(std::move(stop)),
          table_(tableEntriesFor(limits, position.cells().size())),
          stones_(position.board().size().width * position.board().size().height -
                  static_cast<int>(position.cells().size())),
          exhaustive_(position.cells().size() <= exhaustivePoints) {}

    Thought run(std::span<const Point> allowed) {
        std::vector<Cell> moves = rootMoves(allowed);
        Thought thought{.score = staticScore(), .line = {Board::pointOf(moves.front())}};
        const int lastRound =
            std::min({limits_.depth.value_or(deepestRound), deepestRound, static_cast<int>(position_.cells().size())});
        if (position_.appraisal(position_.turn(), moves.front()).threat == Threat::Five) {
            thought.score = winIn(1);
        }
        for (round_ = 1; round_ <= lastRound && !thought.seesWin() && !thought.seesLoss(); ++round_) {
            // Near the end, one round that meets only wins and draws costs less than several that weigh positions.
            if (round_ > roundsBeforeSolving && position_.cells().size() <= solvablePoints) {
                round_ = lastRound;
            }
            searchRoot(moves, thought);
            if (halted_) {
                break;
            }
            thought.depth = round_;
            // An only move needs a score, but no more thought than that.
            if (moves.size() == 1 && round_ >= 4 && !exhaustive_) {
                break;
            }
        }
        thought.move = thought.line.front();
        thought.nodes = nodes_;
        return thought;
    }

private:
    /// The score of the side to move if it wins with the stone that is this many moves on.
    [[nodiscard]] int winIn(int moves) const { return Thought::win - stones_ - moves; }
    [[nodiscard]] Colour mover() const { return position_.turn(); }
    [[nodiscard]] Colour waiter() const { return opponentOf(position_.turn()); }
    [[nodiscard]] int staticScore() const {
        return std::clamp(position_.score(), -Thought::leastWin / 2, Thought::leastWin / 2);
    }

    void play(Cell cell) {
        position_.play(cell);
        ++stones_;
    }

    void undo() {
        position_.undo();
        --stones_;
    }

    /// Counts a node, unless a limit is reached. Once it is, scores mean nothing.
    bool visit() {
        halted_ = halted_ || (limits_.nodes && nodes_ >= *limits_.nodes) ||
                  (nodes_ % nodesBetweenChecks == 0 &&
                   (stop_.stop_requested() || (limits_.time && Clock::now() - start_ >= *limits_.time)));
        nodes_ += halted_ ? 0 : 1;
        return !halted_;
    }

    /// Adds the moves that the threats on the board leave, and tells whether there was a threat to answer.
    bool addMoves() {
        if (const Cell five = position_.find(waiter(), Threat::Five)) {
            addBlocks(position_, five, moves_);
            return true;
        }
        if (const Cell threat = position_.find(waiter(), Threat::Unstoppable)) {
            addDefences(position_, threat, moves_);
            return true;
        }
        const std::size_t before = moves_.size();
        addQuietMoves(position_, exhaustive_, moves_);
        if (moves_.size() == before) {
            addQuietMoves(position_, true, moves_);
        }
        return false;
    }

    /// The most promising first, and never none.
    std::vector<Cell> rootMoves(std::span<const Point> allowed) {
        const Point centre = position_.board().centre();
        std::vector<bool> isAllowed(Board::cellCount);
        for (const Point point : allowed) {
            isAllowed[Board::cellOf(point)] = true;
        }
        const auto keepLegal = [&] {
            std::erase_if(moves_, [&](Candidate move) {
                return !isAllowed[move.cell] || position_.isForbidden(mover(), move.cell);
            });
            return !moves_.empty();
        };
        if (const Cell five = position_.find(mover(), Threat::Five)) {
            moves_.push_back({five});
        } else if (const Cell win = unstoppableMove()) {
            moves_.push_back({win});
        } else if (stones_ <= 1 && !exhaustive_ && position_.count(waiter(), Threat::Five) == 0) {
            // So early, shapes say little: the first stone goes on the centre, and the second within a step of it.
            addQuietMoves(position_, true, moves_);
            std::erase_if(moves_,
                          [&](Candidate move) { return distanceBetween(Board::pointOf(move.cell), centre) > stones_; });
        } else {
            addMoves();
        }
        if (!keepLegal()) {
            addQuietMoves(position_, true, moves_);
        }
        if (!keepLegal()) {
            moves_.push_back({Board::cellOf(allowed.front())});
        }
        std::ranges::sort(moves_, {}, [&](Candidate move) {
            return std::pair(4 * distanceBetween(Board::pointOf(move.cell), centre) - move.priority, move.cell);
        });
        std::vector<Cell> cells(moves_.size());
        std::ranges::transform(moves_, cells.begin(), &Candidate::cell);
        moves_.clear();
        return cells;
    }

    /// Brings the best move to the front. A round that is cut short still counts as far as it got.
    void searchRoot(std::vector<Cell>& moves, Thought& thought) {
        int alpha = -Thought::win;
        for (int rank = 0; rank < std::ssize(moves) && !isTooLate(rank, round_ + rootBreadth, alpha); ++rank) {
            const int score = scoreOfMove(moves[rank], rank, round_, alpha, Thought::win);
            if (halted_) {
                return;
            }
            if (score > alpha) {
                alpha = score;
                std::rotate(moves.begin(), moves.begin() + rank, moves.begin() + rank + 1);
                // That one move loses says nothing of the position until the rest have been tried.
                thought.score = score > -Thought::leastWin ? score : thought.score;
                thought.line = expectedLine(moves.front());
            }
        }
        thought.score = alpha;
    }

    /// Whether to skip the moves from this rank on. None is skipped while all so far lose.
    [[nodiscard]] bool isTooLate(int rank, int depth, int best) const {
        return !exhaustive_ && rank >= 4 + 2 * depth && best > -Thought::leastWin;
    }

    /// Moves after the first only have to be shown to be no better, and late ones get less depth for that.
    int scoreOfMove(Cell cell, int rank, int depth, int alpha, int beta) {
        const bool forced = position_.count(waiter(), Threat::Five) > 0;
        const int below = forced ? depth : depth - 1;
        int reduction = 0;
        if (!exhaustive_ && !forced && depth >= 3 && rank >= 2) {
            const auto lateness =
                std::bit_width(static_cast<unsigned>(rank)) * std::bit_width(static_cast<unsigned>(depth));
            reduction = std::min(static_cast<int>(lateness) / 4, below - 1);
        }
        play(cell);
        int score = alpha + 1;
        if (rank > 0) {
            score = -scoreOf(below - reduction, -alpha - 1, -alpha);
        }
        if (score > alpha && (rank == 0 || reduction > 0 || score < beta)) {
            score = -scoreOf(below, -beta, -alpha);
        }
        undo();
        return score;
    }

    /// A move after which the side to move cannot be kept from winning with its next, or 0.
    Cell unstoppableMove() {
        return position_.count(waiter(), Threat::Five) > 0 ? 0 : position_.find(mover(), Threat::Unstoppable);
    }

    /// The score, if the threats on the board settle it.
    std::optional<int> plainResult() {
        if (position_.count(mover(), Threat::Five) > 0) {
            return winIn(1);
        }
        if (position_.count(waiter(), Threat::Five) >= 2 && !position_.rules().caro) {
            return -winIn(2);
        }
        if (unstoppableMove() != 0) {
            return winIn(3);
        }
        return position_.isDead() ? std::optional(0) : std::nullopt;
    }

    int scoreOf(int depth, int alpha, int beta) {
        // 1. Positions that need no search.
        if (!visit()) {
            return 0;
        }
        if (const auto result = plainResult()) {
            return *result;
        }
        if (alpha >= winIn(3)) {
            return alpha;
        }
        const bool facesFour = position_.count(waiter(), Threat::Five) > 0;
        if (depth <= 0 && !facesFour) {
            return leafScore(beta);
        }

        // 2. What an earlier visit found.
        const Transpositions::Entry* known = table_.find(position_.hash());
        if (known != nullptr && known->depth >= depth && known->settles(alpha, beta)) {
            return known->score;
        }

        // 3. Positions so far outside the window that the depth left is unlikely to bring them back.
        if (!exhaustive_ && !facesFour && beta - alpha == 1 && std::abs(beta) < Thought::leastWin) {
            const bool threatened = position_.count(waiter(), Threat::Unstoppable) > 0;
            if (!threatened && staticScore() - futilityMargin * depth >= beta) {
                return staticScore();
            }
            if (staticScore() + razorMargin * depth <= alpha) {
                return leafScore(beta);
            }
        }

        // 4. The moves.
        return scoreOfBestMove(known != nullptr ? known->move : 0, depth, alpha, beta);
    }

    int scoreOfBestMove(Cell hint, int depth, int alpha, int beta) {
        PlyMoves moves(moves_);
        const bool threatened = addMoves();
        moves.prefer(hint);
        int best = -Thought::win;
        Cell bestMove = hint;
        for (int rank = 0; rank < moves.size() && best < beta && !halted_; ++rank) {
            if (!threatened && isTooLate(rank, depth, best)) {
                break;
            }
            const Cell cell = moves.pick(rank);
            if (position_.isForbidden(mover(), cell)) {
                continue;
            }
            const int score = scoreOfMove(cell, rank, depth, std::max(alpha, best), beta);
            bestMove = score > std::max(alpha, best) ? cell : bestMove;
            best = std::max(best, score);
        }
        if (best == -Thought::win) {
            // Every move that would help is forbidden.
            best = -winIn(position_.count(waiter(), Threat::Five) > 0 ? 2 : 4);
        }
        if (!halted_) {
            const Bound inside = best > alpha ? Bound::Exact : Bound::AtMost;
            table_.store({position_.hash(), static_cast<std::int16_t>(best), static_cast<std::int16_t>(bestMove),
                          static_cast<std::int16_t>(depth), best >= beta ? Bound::AtLeast : inside});
        }
        return best;
    }

    int leafScore(int beta) {
        const int score = staticScore();
        if (score >= beta) {
            return score;
        }
        foursLeft_ = foursPerLeafAndRound * round_;
        return winByFours(0).value_or(score);
    }

    /// The score of a win by continuous fours, each in line with the one before, if the side to move has one.
    std::optional<int> winByFours(Cell after) {
        if (const auto result = plainResult()) {
            return *result > 0 ? result : std::nullopt;
        }
        if (position_.count(mover(), Threat::Four) == 0) {
            return std::nullopt;
        }
        PlyMoves fours(moves_);
        if (const Cell five = position_.find(waiter(), Threat::Five)) {
            // The block made a four of its own, so the attack goes on only if stopping that makes another.
            if (position_.appraisal(mover(), five).threat != Threat::None) {
                moves_.push_back({five});
            }
        } else {
            addFours(position_, after, moves_);
        }
        std::optional<int> win;
        for (int rank = 0; rank < fours.size() && !win && foursLeft_ > 0; ++rank) {
            const Cell cell = fours.pick(rank);
            if (!position_.isForbidden(mover(), cell) && visit()) {
                --foursLeft_;
                play(cell);
                win = winDespiteBlocks(cell);
                undo();
            }
        }
        return win;
    }

    /// The attacker's score, if it wins by fours however the four that it made at `four` is blocked.
    std::optional<int> winDespiteBlocks(Cell four) {
        const Cell five = position_.find(waiter(), Threat::Five);
        if (five == 0 || position_.count(mover(), Threat::Five) > 0) {
            return std::nullopt;
        }
        PlyMoves blocks(moves_);
        addBlocks(position_, five, moves_);
        std::optional<int> slowest = winIn(2);
        for (int rank = 0; rank < blocks.size() && slowest; ++rank) {
            const Cell cell = blocks.pick(rank);
            if (!position_.isForbidden(mover(), cell)) {
                play(cell);
                // An empty optional is less than any score.
                slowest = std::min(slowest, winByFours(four));
                undo();
            }
        }
        return slowest;
    }

    std::vector<Point> expectedLine(Cell first) {
        std::vector<Point> line;
        for (Cell cell = first; position_.isEmpty(cell);) {
            line.push_back(Board::pointOf(cell));
            play(cell);
            const Transpositions::Entry* known = table_.find(position_.hash());
            cell = known != nullptr ? known->move : 0;
        }
        std::ranges::for_each(line, [this](Point) { undo(); });
        return line;
    }

    Clock::time_point start_ = Clock::now();
    SearchPosition& position_;
    Limits limits_;
    std::stop_token stop_;
    Transpositions table_;
    Candidates moves_;
    int stones_;
    bool exhaustive_;
    int round_ = 0;
    int foursLeft_ = 0;
    std::int64_t nodes_ = 0;
    bool halted_ = false;
};

} // namespace

Thought search(SearchPosition& position, std::span<const Point> allowed, const Limits& limits,
               const std::stop_token& stop) {
    return Search(position, limits, stop).run(allowed);
}

} // namespace steelyard::gomoku
