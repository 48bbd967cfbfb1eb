#include "core/analysis/gomoku/outside_player.h"

#include "core/analysis/gomoku/brain_link.h"
#include "core/analysis/process/command_words.h"
#include "core/gomoku/engine.h"
#include "core/gomoku/notation.h"

#include <fmt/format.h>

#include <mutex>

namespace steelyard::gomoku {
namespace {

constexpr int protocolWinLength = 5;

int ruleBitsOf(const Rules& rules) {
    return (rules.exact ? 1 : 0) + (rules.renju ? 4 : 0) + (rules.caro ? 8 : 0);
}

/// The protocol counts from 0 at the top left.
std::string wireText(Point point, BoardSize size) {
    return fmt::format("{},{}", point.column, size.height - 1 - point.row);
}

/// Some engines go by the order of the stones and not by their owners, so the colours alternate as far as they can.
std::string stonesCommand(const std::string& word, const Game& game, bool withOwners) {
    const Setup& setup = game.setup();
    std::vector<Point> last = setup.turn == Colour::Black ? setup.white : setup.black;
    std::vector<Point> other = setup.turn == Colour::Black ? setup.black : setup.white;
    std::vector<Point> stones = game.moves();
    for (; !last.empty() || !other.empty(); last.swap(other)) {
        if (!last.empty()) {
            stones.insert(stones.begin(), last.back());
            last.pop_back();
        }
    }
    std::string lines = word + "\r\n";
    for (const Point point : stones) {
        const char* owner = game.stoneAt(point) == game.turn() ? ",1" : ",2";
        lines += wireText(point, game.rules().size) + (withOwners ? owner : "") + "\r\n";
    }
    return lines + "DONE";
}

/// Whether the protocol has a command for what is due.
enum class Due { Move, Swap2, NoCommand };

Due dueIn(const Game& game) {
    const std::size_t stones = game.moves().size();
    if (game.stonesToOffer() > 0 || !game.choices().empty()) {
        const bool startsATurn = stones == 0 || !game.choices().empty();
        return game.rules().opening == Opening::Swap2 && startsATurn ? Due::Swap2 : Due::NoCommand;
    }
    const bool restricted = game.rules().opening == Opening::Pro && game.setup().isPlainStart();
    return restricted && (stones == 0 || stones == 2) ? Due::NoCommand : Due::Move;
}

} // namespace

/// An engine that has failed to start, and never succeeded, is not waited for again in every game.
struct OutsideEngine::Starts {
    std::mutex mutex;
    bool succeeded = false;
    std::optional<Forfeit> failure;
};

class OutsideEngine::Seated : public Player {
public:
    Seated(OutsideEngine engine, std::uint64_t seed) : engine_(std::move(engine)), seed_(seed) {}

    Action act(const Game& game, const std::stop_token& stop) override {
        const std::vector<Action>& past = game.actions();
        if (past.size() < plan_.size() && std::equal(past.begin(), past.end(), plan_.begin())) {
            return plan_[past.size()];
        }
        plan_.clear();
        const Due due = dueIn(game);
        if (due == Due::NoCommand) {
            return Engine(limitsOf({}), seed_).act(game, stop);
        }
        try {
            return due == Due::Swap2 ? openSwap2(game, stop) : Action(move(game, stop));
        } catch (const Error&) {
            link_.reset();
            throw;
        }
    }

private:
    Point move(const Game& game, const std::stop_token& stop) {
        const std::vector<Point>& moves = game.moves();
        const bool follows = link_ && known_ && known_->setup() == game.setup() && !moves.empty() &&
                             std::ranges::equal(known_->moves(), std::span(moves).first(moves.size() - 1));
        std::string command;
        if (follows) {
            awaitAttention(stop);
            command = "TURN " + wireText(moves.back(), game.rules().size);
        } else {
            start(game.rules(), stop);
            command = moves.empty() && game.setup().isPlainStart() ? "BEGIN" : stonesCommand("BOARD", game, true);
        }
        const std::string answer = think(command, stop);
        const Point point = pointsIn(answer, game, 1, 1).front();
        known_.reset();
        if (!game.whyNot(point)) {
            known_.emplace(game).play(point);
        }
        return point;
    }

    /// One answer holds all that the seat does before the other acts, and that becomes the plan.
    Action openSwap2(const Game& game, const std::stop_token& stop) {
        const std::string answer = askSwap2(game, stop);
        std::vector<Action> plan = game.actions();
        std::vector<Point> points;
        if (game.choices().empty()) {
            points = pointsIn(answer, game, game.stonesToOffer(), game.stonesToOffer());
        } else if (sameId(answer, "SWAP")) {
            plan.emplace_back(Choice::TakeBlack);
        } else {
            points = pointsIn(answer, game, 1, game.whyNot(Choice::PlaceTwo) ? 1 : 2);
            plan.emplace_back(points.size() == 1 ? Choice::TakeWhite : Choice::PlaceTwo);
        }
        plan.insert(plan.end(), points.begin(), points.end());
        plan_ = std::move(plan);
        return plan_[game.actions().size()];
    }

    /// The protocol lists these stones without their owners, but some engines insist on them.
    std::string askSwap2(const Game& game, const std::stop_token& stop) {
        start(game.rules(), stop);
        try {
            return think(stonesCommand("SWAP2BOARD", game, false), stop);
        } catch (const Forfeit& forfeit) {
            if (forfeit.cause() != Forfeit::Cause::Refusal) {
                throw;
            }
        }
        start(game.rules(), stop);
        return think(stonesCommand("SWAP2BOARD", game, true), stop);
    }

    /// Some engines drop what they read just after they have moved. ABOUT is harmless to repeat until it is heard.
    void awaitAttention(const std::stop_token& stop) {
        for (std::chrono::milliseconds patience(25); knowsAbout_; patience *= 2) {
            try {
                link_->ask("ABOUT", patience, stop);
                return;
            } catch (const Forfeit& forfeit) {
                if (forfeit.cause() != Forfeit::Cause::Time || 2 * patience > engine_.times_.start) {
                    throw;
                }
            }
        }
    }

    std::string think(const std::string& command, const std::stop_token& stop) {
        // The protocol's way to say that only the move has a limit.
        link_->tell("INFO time_left 2147483647");
        // Real engines print stray lines as they think, such as the rest of a MESSAGE with a line end in it.
        const auto isAnswer = [](std::string_view line) { return sameId(line, "SWAP") || parseCoordinates(line); };
        return link_->ask(command, engine_.times_.move + engine_.times_.grace, stop, isAnswer);
    }

    [[nodiscard]] std::vector<Point> pointsIn(const std::string& answer, const Game& game, int fewest, int most) const {
        const std::vector<int> numbers = parseCoordinates(answer).value_or(std::vector<int>{});
        if (numbers.size() % 2 != 0 || std::ssize(numbers) < 2 * fewest || std::ssize(numbers) > 2 * most) {
            throw link_->objection(answer);
        }
        const BoardSize size = game.rules().size;
        std::vector<Point> points;
        for (std::size_t index = 0; index < numbers.size(); index += 2) {
            const int x = numbers[index];
            const int y = numbers[index + 1];
            if (!game.board().contains({x, y})) {
                throw Forfeit(
                    Forfeit::Cause::IllegalMove,
                    Core::tr("it played an illegal move: %1,%2 is off the %3 board").arg(x, y, sizeText(size)));
            }
            points.push_back({x, size.height - 1 - y});
        }
        return points;
    }

    /// Always a new process, because not every engine knows RESTART, or clears its board at BOARD.
    void start(const Rules& rules, const std::stop_token& stop) {
        link_.reset();
        known_.reset();
        Starts& starts = *engine_.starts_;
        if (const std::scoped_lock lock(starts.mutex); starts.failure && !starts.succeeded) {
            throw Forfeit(*starts.failure);
        }
        try {
            greet(rules, stop);
        } catch (const Forfeit& failure) {
            const std::scoped_lock lock(starts.mutex);
            starts.failure = failure;
            throw;
        }
        const std::scoped_lock lock(starts.mutex);
        starts.succeeded = true;
    }

    void greet(const Rules& rules, const std::stop_token& stop) {
        const EngineTimes& times = engine_.times_;
        link_.emplace(engine_.command_);
        const auto [width, height] = rules.size;
        const std::string answer =
            link_->ask(width == height ? fmt::format("START {}", width) : fmt::format("RECTSTART {},{}", width, height),
                       times.start, stop);
        if (!sameId(answer, "OK")) {
            throw link_->objection(answer);
        }
        link_->tell("INFO thread_num 1");
        link_->tell(fmt::format("INFO rule {}", ruleBitsOf(rules)));
        link_->tell(fmt::format("INFO timeout_turn {}", times.move.count()));
        link_->tell("INFO timeout_match 0");
        // INFO gets no answer, so this one shows that it is ready before its clock starts.
        knowsAbout_ = !lowered(link_->ask("ABOUT", times.start, stop)).starts_with("unknown");
    }

    OutsideEngine engine_;
    std::uint64_t seed_;
    std::optional<BrainLink> link_;
    bool knowsAbout_ = false;
    /// The game as the program has it.
    std::optional<Game> known_;
    /// The actions of the game so far, and those that the program has announced.
    std::vector<Action> plan_;
};

OutsideEngine::OutsideEngine(std::string_view command, const Rules& rules, EngineTimes times)
    : command_(commandWords(command)), times_(times), starts_(std::make_shared<Starts>()) {
    if (rules.winLength != protocolWinLength) {
        throw Error(Core::tr("an outside engine plays only five in a row, and the rules '%1' have a win_length of %2")
                        .arg(rules.id, rules.winLength));
    }
    requireProgram(command_.front());
}

std::unique_ptr<Player> OutsideEngine::makePlayer(std::uint64_t seed) const {
    return std::make_unique<Seated>(*this, seed);
}

} // namespace steelyard::gomoku
