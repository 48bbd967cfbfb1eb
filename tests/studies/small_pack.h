#pragma once

#include "core/analysis/query.h"
#include "tests/test_support.h"

namespace steelyard::testing {

/// A little of each game. An axe is sharp with chance 1/4, and the track takes 4 attempts and 40 gold on average.
inline constexpr std::string_view smallPack = R"(pack: {name: Small}
slots: {hand: {}}
classes: {miner: {bit: 0}, pilot: {bit: 1}}
bases: {axe: {slot: hand}, pick: {slot: hand, components: long}}
components: {long: {tags: long}}
affix_types: {k: {}}
rarities: {magic: {affix_count: {1: 1}}}
affixes:
  sharp: {type: k, weight: 10, tiers: {t: {}}}
  heavy: {type: k, weight: [long: 10, any: 30], tiers: {t: {}}}
resources: {gold: {}, food: {start: 5}}
upgrades:
  t: {max_level: 2, params: {rate: 50%, price: 10}, success: rate, cost: {gold: price}}
facilities: {farm: {outputs: {food: 1}}}
events: {frost: {every: 40, duration: 8, rules: {facility: farm, speed: 0}}}
colonies:
  camp: {duration: 60, facilities: {farm: 1}, events: frost, population: {start: 1, needs: {food: 1}}}
gomoku_rules: {small: {size: 6, win_length: 4}}
gomoku_players: {novice: {depth: 1, mistakes: 50%}}
)";

inline PackPtr smallPackWith(std::string_view more = {}) {
    return packOf(std::string(smallPack) + std::string(more));
}

inline Query axeOdds() {
    return {"odds", {{"base", "axe"}}};
}

} // namespace steelyard::testing
