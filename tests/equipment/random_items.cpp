#include "tests/equipment/random_items.h"

#include <random>
#include <set>
#include <utility>

namespace steelyard::testing {
namespace {

using namespace equipment;

class CaseMaker {
public:
    explicit CaseMaker(std::uint64_t seed) : random_(seed) {}

    ItemCase make() {
        ItemCase made{"slots: {hand: {}}\nbases: {axe: {slot: hand}}\nstats: {might: {}}\naffix_types:\n",
                      {{"level", "5"}}};
        std::string& yaml = made.yaml;
        const bool layered = below(2) == 0;
        std::string limits;
        for (int type = 0; type < types_; ++type) {
            const std::string id = "k" + std::to_string(type);
            yaml.append("  ").append(id).append(layered ? ": {weight: " + weight() + "}\n" : ": {}\n");
            limits += below(3) == 0 ? "" : id + ": " + number(1, 3) + ", ";
        }
        yaml += "rarities: {rare: {type_limits: {" + limits + "}, affix_count: {";
        yaml += number(below(4) == 0 ? 0 : 1, 2) + ": 1, 3: 2, 4: ";
        yaml += number(0, 3) + "}}}\nconflict_groups:\n";
        for (int group = 0; group < groups_; ++group) {
            yaml += "  g" + std::to_string(group) + ": {limit: " + (below(3) == 0 ? "2" : "1") + "}\n";
        }
        yaml += "affixes:\n";
        for (int affix = 0; affix < affixes_; ++affix) {
            yaml += "  a" + std::to_string(affix) + ": " + affixYaml();
        }
        for (int left = 1 + below(2); left > 0; --left) {
            addCondition(made.options);
        }
        return made;
    }

private:
    int below(int bound) { return static_cast<int>(random_() % bound); }
    std::string number(int low, int high) { return std::to_string(low + below(high - low + 1)); }
    std::string weight() { return below(8) == 0 ? "1e" + number(-4, 6) : number(1, 100); }

    std::string tierYaml() {
        std::string yaml = "{weight: " + weight();
        yaml += below(6) == 0 ? ", level: 9" : "";
        yaml += below(3) == 0 ? ", modifiers: [{stat: might, max: 2, min: " + number(-1, 2) + "}]" : "";
        return yaml + "}";
    }

    std::string affixYaml() {
        const int type = below(types_);
        std::string yaml = "{type: k" + std::to_string(type) + ", groups: [";
        for (int left = below(3); left > 0; --left) {
            const int group = below(groups_);
            yaml += "g" + std::to_string(crossesTypes_ ? group : group / types_ * types_ + type) + ", ";
        }
        yaml += below(2) == 0 ? "], weight: " + weight() : "]";
        yaml += ", tiers: {t0: " + tierYaml();
        return yaml + (below(4) == 0 ? ", t1: " + tierYaml() : "") + "}}\n";
    }

    void addCondition(Options& options) {
        const std::string affix = "a" + number(0, affixes_ - 1);
        const std::array<std::pair<std::string, std::string>, 5> choices{{{"has", affix},
                                                                          {"has", affix + ":t0"},
                                                                          {"lacks", affix},
                                                                          {"has-group", "g" + number(0, groups_ - 1)},
                                                                          {"at-least", "might=" + number(0, 3)}}};
        const auto& [name, value] = choices[below(5)];
        options.add(name, value);
    }

    std::mt19937_64 random_;
    int types_ = 1 + below(3);
    int groups_ = types_ * (1 + below(3));
    int affixes_ = 3 + below(9);
    bool crossesTypes_ = below(2) == 0;
};

class Enumerator {
public:
    Enumerator(const equipment::Content& content, const Options& options) : content_(content), options_(options) {}

    std::map<std::string, double> run() && {
        double total = 0;
        for (const auto& [count, weight] : rarity_.affixCount) {
            total += weight;
        }
        std::map<Held, double> finished;
        items_[{}] = 1;
        for (int drawn = 0; const auto& [count, weight] : rarity_.affixCount) {
            for (; drawn < count; ++drawn) {
                for (const auto& [item, chance] : std::exchange(items_, {})) {
                    held_ = item;
                    drawOne(chance);
                }
            }
            for (const auto& [item, chance] : items_) {
                finished[item] += chance * weight / total;
            }
        }
        for (const auto& [item, chance] : finished) {
            tally(item, chance);
        }
        return std::move(metrics_);
    }

private:
    using Held = std::map<const Affix*, const Tier*>;

    static double weightOf(const Tier& tier) { return tier.level <= 5 ? tier.weight->front().weight : 0; }

    static double tierTotal(const Affix& affix) {
        double total = 0;
        for (const Tier& tier : affix.tiers) {
            total += weightOf(tier);
        }
        return total;
    }

    [[nodiscard]] bool isOpen(const Affix& affix) const {
        const auto heldWith = [&](const auto& test) {
            return std::ranges::count_if(held_, [&](const auto& entry) { return test(*entry.first); });
        };
        const auto limit = rarity_.typeLimits.find(affix.type);
        return tierTotal(affix) > 0 && !held_.contains(&affix) &&
               (limit == rarity_.typeLimits.end() ||
                heldWith([&](const Affix& other) { return other.type == affix.type; }) < limit->second) &&
               std::ranges::all_of(affix.groups, [&](auto group) {
                   return heldWith([&](const Affix& other) { return std::ranges::count(other.groups, group) > 0; }) <
                          content_.conflictGroups[group].limit;
               });
    }

    void drawOne(double chance) {
        std::map<const Affix*, double> open;
        std::map<Ref<AffixType>, double> beneath;
        for (const Affix& affix : content_.affixes) {
            if (isOpen(affix)) {
                beneath[affix.type] += open[&affix] = affix.weight ? affix.weight->front().weight : tierTotal(affix);
            }
        }
        if (open.empty()) {
            items_[held_] += chance;
        }
        double total = 0;
        for (const auto& [type, sum] : beneath) {
            total += content_.affixTypes[type].weight.value_or(sum);
        }
        for (const auto& [affix, weight] : open) {
            const double sum = beneath[affix->type];
            const double share = content_.affixTypes[affix->type].weight.value_or(sum) / total * weight / sum;
            for (const Tier& tier : affix->tiers) {
                if (weightOf(tier) > 0) {
                    held_[affix] = &tier;
                    items_[held_] += chance * share * weightOf(tier) / tierTotal(*affix);
                    held_.erase(affix);
                }
            }
        }
    }

    static std::map<double, double> mightOf(const Held& item) {
        std::map<double, double> sums{{0, 1}};
        for (const auto& [affix, tier] : item) {
            for (const Modifier& modifier : tier->modifiers) {
                const int values = static_cast<int>(*modifier.max - *modifier.min) + 1;
                for (const auto& [sum, chance] : std::exchange(sums, {})) {
                    for (int step = 0; step < values; ++step) {
                        sums[sum + *modifier.min + step] += chance / values;
                    }
                }
            }
        }
        return sums;
    }

    void tally(const Held& item, double chance) {
        std::set<std::string> facts{"count." + std::to_string(item.size())};
        for (const auto& [affix, tier] : item) {
            facts.insert({"affix." + affix->id, "tier." + affix->id + '.' + tier->id});
            for (const auto group : affix->groups) {
                facts.insert("group." + content_.conflictGroups[group].id);
            }
        }
        for (const std::string& fact : facts) {
            metrics_[fact] += chance;
        }
        const auto has = [&](std::string wanted) {
            std::ranges::replace(wanted, ':', '.');
            return facts.contains("affix." + wanted) || facts.contains("tier." + wanted) ||
                   facts.contains("group." + wanted);
        };
        const bool fits = std::ranges::all_of(options_.all("has"), has) &&
                          std::ranges::all_of(options_.all("has-group"), has) &&
                          std::ranges::none_of(options_.all("lacks"), has);
        for (const auto& sum : mightOf(item)) {
            const auto reached = [&](const std::string& floor) { return sum.first >= floor.back() - '0'; };
            metrics_["match"] +=
                fits && std::ranges::all_of(options_.all("at-least"), reached) ? chance * sum.second : 0;
            metrics_["stat.might.mean"] += chance * sum.second * sum.first;
        }
    }

    const equipment::Content& content_;
    const Options& options_;
    const Rarity& rarity_ = content_.rarities.items.front();
    Held held_;
    std::map<Held, double> items_;
    std::map<std::string, double> metrics_;
};

} // namespace

ItemCase randomItemCase(std::uint64_t seed) {
    return CaseMaker(seed).make();
}

std::map<std::string, double> enumeratedOdds(const steelyard::Content& pack, const Options& options) {
    return Enumerator(pack.equipment, options).run();
}

} // namespace steelyard::testing
