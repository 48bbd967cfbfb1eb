#include "core/equipment/wardrobe.h"

#include <set>
#include <utility>

namespace steelyard::equipment {
namespace {

std::vector<Ref<Stat>> requiredStats(const Content& content) {
    std::vector<Ref<Stat>> stats;
    for (const Base& base : content.bases) {
        std::ranges::copy(base.requirements.stats | std::views::keys, std::back_inserter(stats));
    }
    return stats;
}

bool holdsGear(Outfit outfit, const Gear& gear) {
    return std::ranges::find(outfit, &gear) != outfit.end();
}

/// What an outfit lacks, and so the only swaps that can lessen it.
class Lack {
public:
    Lack(const Content& content, Outfit outfit, StatSheet& sheet) : content_(content) {
        std::vector<Ref<Stat>> stats;
        for (const Shortfall& shortfall : shortfallsIn(content, outfit, sheet)) {
            stats.push_back(shortfall.stat);
            wanting_.push_back(outfit[shortfall.item]);
        }
        behind_ = statsBehind(content, std::move(stats));
    }

    [[nodiscard]] bool mayFallBy(const Gear& added, const Gear* displaced) const {
        return bearsOnIt(added) || (displaced != nullptr && (holdsGear(wanting_, *displaced) || bearsOnIt(*displaced)));
    }

private:
    [[nodiscard]] bool bearsOnIt(const Gear& gear) const {
        const auto isBehind = [this](const auto& change) { return behind_[change.stat.index]; };
        const auto gives = [&](const auto& bonus) { return std::ranges::any_of(bonus.second.modifiers, isBehind); };
        const Ref<ItemSet> set = content_.bases[gear.item.base].set;
        return std::ranges::any_of(gear.terms, isBehind) ||
               (set && std::ranges::any_of(content_.sets[set].bonuses, gives));
    }

    const Content& content_;
    std::vector<const Gear*> wanting_;
    /// By stat.
    std::vector<bool> behind_;
};

} // namespace

Taste::Taste(const Content& content, Ref<Stat> first, Ref<Stat> second)
    : content_(content), first_(first), second_(second), wanted_(statsBehind(content, {first, second})),
      required_(statsBehind(content, requiredStats(content))) {}

std::shared_ptr<const Gear> Taste::appraise(Gear gear) const {
    std::erase_if(gear.terms, [this](const Term& term) { return !wanted_[term.stat.index] && !opensDoors(term.stat); });
    const bool useless = gear.terms.empty() && !content_.bases[gear.item.base].set;
    return useless ? nullptr : std::make_shared<const Gear>(std::move(gear));
}

Wardrobe::Wardrobe(const Content& content, Ref<CharacterClass> characterClass, const Taste& taste)
    : content_(content), taste_(taste), wearer_{characterClass, 0},
      sheet_(content, content.classes[characterClass].stats) {}

void Wardrobe::clear() {
    wearer_ = {wearer_.characterClass, 0};
    worn_.clear();
    finds_.clear();
    news_ = 0;
}

void Wardrobe::advance(int level, const std::vector<std::string>& quests) {
    wearer_.level = std::max(wearer_.level, level);
    wearer_.quests.insert(wearer_.quests.end(), quests.begin(), quests.end());
    for (Find& find : finds_) {
        find.wearable = whyBarred(content_, wearer_, baseOf(*find.gear)).empty();
    }
    ++news_;
}

void Wardrobe::find(const std::shared_ptr<const Gear>& gear) {
    if (!isForClass(baseOf(*gear), wearer_.characterClass)) {
        return;
    }
    finds_.push_back({gear, whyBarred(content_, wearer_, baseOf(*gear)).empty()});
    constexpr int fullBag = 4096;
    if (++news_ >= fullBag) {
        dress();
    }
}

Outfit Wardrobe::dress() {
    if (std::exchange(news_, 0) == 0) {
        return worn_;
    }
    climb();
    // One swap at a time seldom leaves a set, because the first swap loses the bonus.
    for (const WornSet& worn : setsIn(content_, worn_)) {
        const auto& bonuses = content_.sets[worn.set].bonuses;
        if (!bonuses.empty() && worn.pieces > 1 && worn.pieces >= bonuses.begin()->first) {
            tryWithout(worn.set);
        }
    }
    discardTheWorst();
    return worn_;
}

void Wardrobe::climb(Ref<ItemSet> shunned) {
    score_ = scoreOf(worn_);
    for (bool gained = true; gained;) {
        gained = false;
        std::set<Ref<ItemSet>> sets;
        for (Find& find : finds_) {
            const Ref<ItemSet> set = baseOf(*find.gear).set;
            if (set && set == shunned) {
                continue;
            }
            gained = tryItem(find) || gained;
            if (set) {
                sets.insert(set);
            }
        }
        gained = gained || std::ranges::any_of(sets, [this](Ref<ItemSet> set) { return trySet(set); });
    }
}

void Wardrobe::tryWithout(Ref<ItemSet> set) {
    Choice before = worn_;
    const std::int64_t numberBefore = outfitNumber_;
    std::vector<Find> judged = finds_;
    const Score toBeat = score_;
    Choice stripped = worn_;
    std::erase_if(stripped, [&](const Gear* gear) {
        return baseOf(*gear).set == set || !baseOf(*gear).requirements.stats.empty();
    });
    wear(std::move(stripped));
    climb(set);
    if (score_ > toBeat) {
        climb();
        return;
    }
    worn_ = std::move(before);
    outfitNumber_ = numberBefore;
    finds_ = std::move(judged);
    score_ = toBeat;
}

double Wardrobe::stat(Ref<Stat> stat) {
    const Outfit outfit = dress();
    gatherTerms(content_, outfit, sheet_.changeTerms());
    return sheet_.value(stat);
}

/// Puts the gear in each place of its slot in turn. `visit` gets what it displaced, or null.
template <class Visit>
void Wardrobe::forEachPlacing(Choice& outfit, const Gear& gear, const Visit& visit) const {
    const Ref<Slot> slot = baseOf(gear).slot;
    int taken = 0;
    for (const Gear*& place : outfit) {
        if (baseOf(*place).slot == slot) {
            ++taken;
            const Gear* displaced = std::exchange(place, &gear);
            visit(displaced);
            place = displaced;
        }
    }
    if (taken < content_.wearSlots[slot].count) {
        outfit.push_back(&gear);
        visit(nullptr);
        outfit.pop_back();
    }
}

void Wardrobe::wear(Choice outfit) {
    worn_ = std::move(outfit);
    outfitNumber_ = ++outfitsWorn_;
}

Wardrobe::Score Wardrobe::scoreOf(Outfit outfit) {
    gatherTerms(content_, outfit, sheet_.changeTerms());
    return {sheet_.value(taste_.first()), sheet_.value(taste_.second())};
}

bool Wardrobe::adopt(const Choice& outfit, Score score) {
    if (score <= score_ || !shortfallsIn(content_, outfit, sheet_).empty()) {
        return false;
    }
    wear(outfit);
    score_ = score;
    return true;
}

bool Wardrobe::tryItem(Find& find) {
    // One that would be a gain but for a requirement is tried again, as a new find may meet that.
    if (std::exchange(find.triedWith, outfitNumber_) == outfitNumber_ && (find.merit <= score_ || !find.wearable)) {
        return false;
    }
    find.merit = score_;
    if (holdsGear(worn_, *find.gear)) {
        return false;
    }
    find.merit.first = std::numeric_limits<double>::lowest();
    bool gained = false;
    Choice outfit = worn_;
    forEachPlacing(outfit, *find.gear, [&](const Gear* /*displaced*/) {
        const Score score = scoreOf(outfit);
        find.merit = std::max(find.merit, score);
        if (find.wearable && score > score_) {
            gained = adopt(outfit, score) || tryToMend(outfit) || gained;
        }
    });
    return gained;
}

double Wardrobe::lackIn(Outfit outfit) {
    double lack = 0;
    for (const Shortfall& shortfall : shortfallsIn(content_, outfit, sheet_)) {
        lack += shortfall.needed - shortfall.had;
    }
    return lack;
}

// Each round takes, of the swaps that lessen the lack and are still a gain, the one with the best score.
bool Wardrobe::tryToMend(Choice outfit) {
    bool gained = false;
    for (double lack = lackIn(outfit); !gained && !outfit.empty();) {
        std::tuple<Score, double, Choice> closer{score_, lack, {}};
        const Lack lacking(content_, outfit, sheet_);
        for (const Find& find : finds_) {
            if (!find.wearable || holdsGear(outfit, *find.gear)) {
                continue;
            }
            forEachPlacing(outfit, *find.gear, [&](const Gear* displaced) {
                if (!lacking.mayFallBy(*find.gear, displaced)) {
                    return;
                }
                const Score score = scoreOf(outfit);
                const double left = score > score_ ? lackIn(outfit) : lack;
                if (left == 0) {
                    gained = adopt(outfit, score) || gained;
                } else if (left < lack && score > std::get<Score>(closer)) {
                    closer = {score, left, outfit};
                }
            });
        }
        std::tie(std::ignore, lack, outfit) = std::move(closer);
    }
    return gained;
}

// Piece by piece, the least loss first, until a bonus makes up for it.
bool Wardrobe::trySet(Ref<ItemSet> set) {
    std::vector<const Find*> pieces;
    for (const Find& find : finds_) {
        if (find.wearable && baseOf(*find.gear).set == set) {
            pieces.push_back(&find);
        }
    }
    std::ranges::stable_sort(pieces, std::greater{}, &Find::merit);
    Choice outfit = worn_;
    for (const Find* piece : pieces) {
        if (std::ranges::any_of(outfit, [&](const Gear* gear) { return gear->item.base == piece->gear->item.base; })) {
            continue;
        }
        std::optional<std::pair<Score, Choice>> best;
        forEachPlacing(outfit, *piece->gear, [&](const Gear* displaced) {
            if (displaced == nullptr || baseOf(*displaced).set != set) {
                const Score score = scoreOf(outfit);
                if (!best || score > best->first) {
                    best.emplace(score, outfit);
                }
            }
        });
        if (best && best->first > score_ && (adopt(best->second, best->first) || tryToMend(best->second))) {
            return true;
        }
        if (best) {
            outfit = std::move(best->second);
        }
    }
    return false;
}

// What stays is worn, or among the best of its base, or gives its slot's most of a stat that some base requires.
void Wardrobe::discardTheWorst() {
    std::ranges::stable_sort(finds_, std::greater{}, &Find::merit);
    std::map<std::tuple<Ref<Slot>, Ref<Stat>, Operation, bool>, std::pair<double, const Gear*>> supports;
    for (const Find& find : finds_) {
        for (const Term& term : find.gear->terms) {
            if (taste_.opensDoors(term.stat)) {
                auto& most = supports[{baseOf(*find.gear).slot, term.stat, term.op, find.wearable}];
                most = term.value > most.first ? std::pair(term.value, find.gear.get()) : most;
            }
        }
    }
    Choice needed = worn_;
    std::ranges::copy(supports | std::views::values | std::views::values, std::back_inserter(needed));
    std::map<Ref<Base>, int> kept;
    std::vector<Find> staying;
    for (Find& find : finds_) {
        const int room = content_.wearSlots[baseOf(*find.gear).slot].count;
        if (kept[find.gear->item.base]++ <= room || holdsGear(needed, *find.gear)) {
            staying.push_back(std::move(find));
        }
    }
    finds_ = std::move(staying);
}

} // namespace steelyard::equipment
