#include "core/equipment/draw.h"

#include "core/equipment/race.h"
#include "core/equipment/tangle.h"

#include <numeric>

namespace steelyard::equipment {
namespace {

/// Turns limits over the whole part into its `most`, and drops those that then can never be reached.
PoolPart simplified(PoolPart part) {
    part.most = std::min(part.most, static_cast<int>(part.choices.size()));
    for (const Limit& limit : part.limits) {
        if (limit.choices.size() == part.choices.size()) {
            part.most = std::min(part.most, limit.most);
        }
    }
    std::erase_if(part.limits, [&](const Limit& limit) { return limit.most >= part.most; });
    return part;
}

/// The pieces that share no limit, nor a type if the draw is layered.
std::vector<PoolPart> independentPieces(const Pool& pool, const PoolPart& part) {
    std::vector<int> leaders(pool.choices.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](int choice) {
        while (leaders[choice] != choice) {
            choice = leaders[choice] = leaders[leaders[choice]];
        }
        return choice;
    };
    const auto join = [&](int choice, int other) {
        const int leader = leaderOf(other);
        leaders[leaderOf(choice)] = leader;
    };
    for (const Limit& limit : part.limits) {
        for (const int choice : limit.choices) {
            join(choice, limit.choices.front());
        }
    }
    if (part.layered) {
        std::map<int, int> firstOfType;
        for (const int choice : part.choices) {
            join(choice, firstOfType.try_emplace(pool.choices[choice].type, choice).first->second);
        }
    }
    std::map<int, PoolPart> byLeader;
    for (const int choice : part.choices) {
        byLeader.try_emplace(leaderOf(choice), PoolPart{.most = part.most, .layered = part.layered})
            .first->second.choices.push_back(choice);
    }
    for (const Limit& limit : part.limits) {
        byLeader[leaderOf(limit.choices.front())].limits.push_back(limit);
    }
    std::vector<PoolPart> pieces;
    pieces.reserve(byLeader.size());
    for (auto& [leader, piece] : byLeader) {
        pieces.push_back(simplified(std::move(piece)));
    }
    return pieces;
}

bool hasOneType(const Pool& pool, const PoolPart& part) {
    const int type = pool.choices[part.choices.front()].type;
    return std::ranges::all_of(part.choices, [&](int choice) { return pool.choices[choice].type == type; });
}

std::unique_ptr<Draw> drawOf(const Pool& pool, PoolPart part, Budget& budget);

std::unique_ptr<Runner> runnerOf(const Track& track, const PoolPart& part) {
    if (part.layered && hasOneType(track.pool, part)) {
        const double rate = track.pool.typeWeights[track.pool.choices[part.choices.front()].type];
        return typeRunner(track, drawOf(track.pool, part, track.budget), rate, part.most);
    }
    if (!part.layered && part.most == 1) {
        return clockRunner(track, part.choices);
    }
    const std::vector<PoolPart> pieces = independentPieces(track.pool, part);
    if (pieces.size() == 1) {
        return tangleRunner(track, part);
    }
    std::vector<Entrant> entrants;
    entrants.reserve(pieces.size());
    for (const PoolPart& piece : pieces) {
        entrants.push_back({piece.choices, runnerOf(track, piece)});
    }
    return fieldRunner(track, std::move(entrants), part.most);
}

TimeGrid gridFor(const Pool& pool, const PoolPart& part, Budget& budget) {
    std::vector<double> rates = pool.typeWeights;
    if (!part.layered) {
        rates.resize(part.choices.size());
        std::ranges::transform(part.choices, rates.begin(), [&](int choice) { return pool.choices[choice].weight; });
    }
    return {std::ranges::min(rates), std::accumulate(rates.begin(), rates.end(), 0.0), part.most, budget};
}

class RacedDraw : public Draw {
public:
    RacedDraw(const Pool& pool, const PoolPart& part, Budget& budget)
        : track_{pool, gridFor(pool, part, budget), budget}, runner_(runnerOf(track_, part)) {}

    [[nodiscard]] std::map<DrawStage, StageChance> stages(std::span<const Watch> watches) const override {
        std::map<DrawStage, StageChance> found;
        for (const auto& [stage, curves] : runner_->course(watches)) {
            found[stage] = {stage.count == 0 ? 1 : track_.grid.integral(curves.into), TimeGrid::atEnd(curves.at)};
        }
        return found;
    }

    void addChances(std::span<const double> goesOn, std::vector<double>& chances) const override {
        std::vector<Curve> room(goesOn.size());
        std::ranges::transform(goesOn, room.begin(), [&](double chance) { return track_.grid.constant(chance); });
        runner_->addChances(room, chances);
    }

private:
    Track track_;
    std::unique_ptr<Runner> runner_;
};

/// Listing states is far cheaper without time in it, which pays unless several choices lie outside the tangle.
bool isBetterListed(const Pool& pool, const PoolPart& part) {
    constexpr std::size_t few = 3;
    return part.most <= 1 || std::ranges::any_of(independentPieces(pool, part), [&](const PoolPart& piece) {
               const bool raced = piece.layered && hasOneType(pool, piece);
               return !raced && piece.choices.size() + few >= part.choices.size() &&
                      independentPieces(pool, piece).size() == 1;
           });
}

std::unique_ptr<Draw> drawOf(const Pool& pool, PoolPart part, Budget& budget) {
    part.layered = part.layered && !hasOneType(pool, part);
    if (isBetterListed(pool, part)) {
        return std::make_unique<Tangle>(pool, part, budget);
    }
    return std::make_unique<RacedDraw>(pool, part, budget);
}

} // namespace

std::unique_ptr<Draw> exactDraw(const Pool& pool, Budget& budget) {
    // Times go as one over the weights, and must stay far from overflow.
    const auto isTiny = [](double weight) { return weight < 1e-60; };
    if (std::ranges::any_of(pool.choices, isTiny, &Choice::weight) || std::ranges::any_of(pool.typeWeights, isTiny)) {
        throw OverBudget();
    }
    PoolPart whole{std::vector<int>(pool.choices.size()), pool.limits, pool.most(), !pool.typeWeights.empty()};
    std::iota(whole.choices.begin(), whole.choices.end(), 0);
    return drawOf(pool, simplified(std::move(whole)), budget);
}

} // namespace steelyard::equipment
