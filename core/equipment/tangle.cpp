#include "core/equipment/tangle.h"

#include <bit>
#include <unordered_map>
#include <utility>

namespace steelyard::equipment {
namespace {

/// A bit for each choice of the part that is open, followed by the room left under each limit above 1.
using StateKey = std::vector<std::uint64_t>;

struct StateKeyHash {
    std::size_t operator()(const StateKey& key) const noexcept {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : key) {
            hash = std::rotl((hash ^ word) * 0x9e3779b97f4a7c15U, 29);
        }
        return hash;
    }
};

/// What drawing a choice does to a key. Choices go by their position in the part.
class KeyRules {
public:
    explicit KeyRules(const PoolPart& part)
        : words_((part.choices.size() + 63) / 64), start_(words_), shuts_(part.choices.size(), start_),
          countedIn_(part.choices.size()) {
        for (std::size_t position = 0; position < part.choices.size(); ++position) {
            setBit(start_, position);
            setBit(shuts_[position], position);
        }
        for (const Limit& limit : part.limits) {
            addLimit(part, limit);
        }
    }

    [[nodiscard]] const StateKey& start() const { return start_; }
    [[nodiscard]] static bool isOpen(const StateKey& key, std::size_t position) {
        return (key[position / 64] >> (position % 64) & 1U) != 0;
    }

    [[nodiscard]] int openIn(const StateKey& key) const {
        int open = 0;
        for (const std::uint64_t word : std::span(key).first(words_)) {
            open += std::popcount(word);
        }
        return open;
    }

    /// `drawsLeft` may follow this one.
    void take(StateKey& key, std::size_t position, std::uint64_t drawsLeft) const {
        shut(key, shuts_[position]);
        for (const std::size_t limit : countedIn_[position]) {
            if (--key[words_ + limit] == 0) {
                shut(key, counted_[limit]);
            }
        }
        // Room that can never be used up is all alike, which lets more histories share a state.
        for (std::size_t limit = 0; limit < counted_.size(); ++limit) {
            std::uint64_t open = 0;
            for (std::size_t word = 0; word < words_; ++word) {
                open += std::popcount(key[word] & counted_[limit][word]);
            }
            key[words_ + limit] = std::min({key[words_ + limit], open, drawsLeft});
        }
    }

private:
    static void setBit(StateKey& key, std::size_t position) {
        key[position / 64] |= std::uint64_t{1} << (position % 64);
    }

    void shut(StateKey& key, const StateKey& choices) const {
        for (std::size_t word = 0; word < words_; ++word) {
            key[word] &= ~choices[word];
        }
    }

    void addLimit(const PoolPart& part, const Limit& limit) {
        std::vector<std::size_t> positions;
        StateKey members(words_);
        for (const int choice : limit.choices) {
            setBit(members,
                   positions.emplace_back(std::ranges::lower_bound(part.choices, choice) - part.choices.begin()));
        }
        for (const std::size_t position : positions) {
            if (limit.most == 1) {
                std::ranges::transform(shuts_[position], members, shuts_[position].begin(), std::bit_or{});
            } else {
                countedIn_[position].push_back(counted_.size());
            }
        }
        if (limit.most > 1) {
            counted_.push_back(std::move(members));
            start_.push_back(limit.most);
        }
    }

    std::size_t words_;
    StateKey start_;
    std::vector<StateKey> shuts_;
    std::vector<StateKey> counted_;
    std::vector<std::vector<std::size_t>> countedIn_;
};

/// The moves from a state, with the choice's position in the part standing in for where each leads.
Tangle::State movesFrom(const Pool& pool, const PoolPart& part, const StateKey& key, int count) {
    Tangle::State state{.count = count};
    state.moves.reserve(part.choices.size());
    std::vector<double> openWeights(part.layered ? pool.typeWeights.size() : 0);
    for (int position = 0; position < std::ssize(part.choices); ++position) {
        if (KeyRules::isOpen(key, position)) {
            const Choice& choice = pool.choices[part.choices[position]];
            state.moves.push_back({part.choices[position], position, choice.weight});
            if (part.layered) {
                openWeights[choice.type] += choice.weight;
            }
        }
    }
    for (Tangle::Move& move : state.moves) {
        if (const int type = pool.choices[move.choice].type; part.layered) {
            move.rate = move.rate / openWeights[type] * pool.typeWeights[type];
        }
        state.rate += move.rate;
    }
    return state;
}

} // namespace

Tangle::Tangle(const Pool& pool, const PoolPart& part, Budget& budget) : budget_(budget) {
    const KeyRules rules(part);
    std::vector<StateKey> layer{rules.start()};
    StateKey key;
    const auto stepsOf = [&](const StateKey& from, int drawsLeft) {
        const std::int64_t perMove = drawsLeft == 0 ? 30 : Budget::lookup + 10 * std::ssize(from);
        return 10 * Budget::lookup + 30 * std::ssize(part.choices) + perMove * rules.openIn(from);
    };
    for (int count = 0; count < part.most; ++count) {
        const int firstOfNext = static_cast<int>(states_.size() + layer.size());
        const int drawsLeft = part.most - count - 1;
        std::vector<StateKey> nextLayer;
        std::unordered_map<StateKey, int, StateKeyHash> places;
        // Each layer is many times the last, so one that is too large shows long before its turn.
        std::int64_t stepsOfNext = 0;
        for (const StateKey& from : layer) {
            State& state = states_.emplace_back(movesFrom(pool, part, from, count));
            budget.spend(stepsOf(from, drawsLeft));
            for (Move& move : state.moves) {
                const int position = std::exchange(move.to, firstOfNext);
                if (drawsLeft > 0) {
                    key = from;
                    rules.take(key, position, drawsLeft);
                    const auto [place, isNew] = places.try_emplace(key, static_cast<int>(nextLayer.size()));
                    if (isNew) {
                        budget.spend(5 * Budget::lookup);
                        budget.expect(stepsOfNext += stepsOf(key, drawsLeft - 1));
                        nextLayer.push_back(key);
                    }
                    move.to += place->second;
                }
            }
        }
        layer = std::move(nextLayer);
    }
    // All full items are one state.
    states_.push_back({.count = part.most});
}

std::map<DrawStage, StageChance> Tangle::stages(std::span<const Watch> watches) const {
    std::map<DrawStage, StageChance> found;
    spread(watches, 1.0, 5, [&](const State& state, std::uint64_t marks, double chance) {
        StageChance& stage = found[{state.count, marks}];
        stage.reached += chance;
        stage.ended += state.moves.empty() ? chance : 0;
        return state.moves.empty() ? 0 : chance / state.rate;
    });
    return found;
}

void Tangle::addChances(std::span<const double> goesOn, std::vector<double>& chances) const {
    spread({}, 1.0, 5, [&](const State& state, std::uint64_t /*marks*/, double chance) {
        const double dwelling = state.moves.empty() ? 0 : chance / state.rate;
        for (const Move& move : state.moves) {
            chances[move.choice] += dwelling * move.rate * goesOn[state.count];
        }
        return dwelling;
    });
}

} // namespace steelyard::equipment
