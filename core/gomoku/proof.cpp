#include "core/gomoku/proof.h"

#include "core/gomoku/win_search.h"

namespace steelyard::gomoku {
namespace {

using Scope = WinSearch::Scope;

constexpr std::int64_t firstTurnNodes = 2000;
constexpr std::int64_t lineNodes = 5'000'000;

/// One way to settle whether a colour wins. Each takes turns with the others, and finds its work so far in the table.
struct Attempt {
    Colour attacker = Colour::Black;
    Scope scope = Scope::Fours;
    /// Its part of the nodes.
    int share = 1;
    bool exhausted = false;
};

class Prover {
public:
    Prover(const Game& game, const Limits& limits, const std::stop_token& stop)
        : whole_(limits, stop), stop_(stop), search_(game, limits) {
        const Colour mover = game.turn();
        attempts_ = {{mover, Scope::Fours, 1}, {mover, Scope::Threats, 8}, {opponentOf(mover), Scope::Threats, 1}};
        if (search_.isSmall()) {
            attempts_.push_back({mover, Scope::Everything, 24});
            attempts_.push_back({opponentOf(mover), Scope::Everything, 8});
        }
    }

    Proof run(const std::function<void(double)>& progress) {
        for (std::int64_t nodes = firstTurnNodes; !std::ranges::all_of(attempts_, &Attempt::exhausted);
             nodes += nodes / 2) {
            for (Attempt& attempt : attempts_) {
                if (shareUsed() >= 1 || stop_.stop_requested()) {
                    return {.nodes = nodes_};
                }
                if (progress) {
                    progress(shareUsed());
                }
                if (!attempt.exhausted && wins(attempt, nodes * attempt.share)) {
                    Budget budget({.nodes = lineNodes}, stop_);
                    return {attempt.attacker == Colour::Black ? Outcome::Black : Outcome::White,
                            search_.lineOf(attempt.attacker, attempt.scope, budget), nodes_};
                }
            }
        }
        return {.outcome = refuted_[0] && refuted_[1] ? Outcome::Draw : Outcome::Open, .nodes = nodes_};
    }

private:
    [[nodiscard]] double shareUsed() const {
        const Limits& limits = whole_.limits();
        const auto share = [](double used, double all) { return used >= all ? 1 : used / all; };
        const std::chrono::duration<double, std::milli> elapsed = whole_.elapsed();
        return std::max(limits.nodes ? share(nodes_, *limits.nodes) : 0,
                        limits.time ? share(elapsed.count(), limits.time->count()) : 0);
    }

    /// Gives an attempt its turn.
    bool wins(Attempt& attempt, std::int64_t nodes) {
        Limits limits = whole_.limits();
        limits.nodes = limits.nodes ? std::min(nodes, *limits.nodes - nodes_) : nodes;
        if (limits.time) {
            *limits.time -= std::chrono::duration_cast<std::chrono::milliseconds>(whole_.elapsed());
        }
        Budget budget(limits, stop_);
        const WinSearch::Verdict verdict = search_.ask(attempt.attacker, attempt.scope, budget).verdict;
        attempt.exhausted = !budget.isSpent();
        nodes_ += budget.nodes();
        if (verdict == WinSearch::Verdict::Refuted) {
            refuted_[sideOf(attempt.attacker)] = true;
            for (Attempt& other : attempts_) {
                other.exhausted = other.exhausted || other.attacker == attempt.attacker;
            }
        }
        return verdict == WinSearch::Verdict::Won;
    }

    Budget whole_;
    std::stop_token stop_;
    WinSearch search_;
    std::vector<Attempt> attempts_;
    std::array<bool, 2> refuted_{};
    std::int64_t nodes_ = 0;
};

} // namespace

Proof prove(const Game& game, const Limits& limits, const std::stop_token& stop,
            const std::function<void(double)>& progress) {
    return game.isOver() ? Proof{game.outcome()} : Prover(game, limits, stop).run(progress);
}

} // namespace steelyard::gomoku
