#include "core/equipment/checks.h"

#include "core/equipment/codes.h"
#include "core/equipment/eligibility.h"
#include "core/equipment/upgrade_rules.h"
#include "core/equipment/values.h"

namespace steelyard::equipment {
namespace {

/// What is wrong with a modifier, and the steps from it to the field at fault.
std::optional<Problem> modifierFault(const Modifier& modifier) {
    const bool ranged = modifier.min || modifier.max;
    if (int{modifier.value.has_value()} + int{ranged} + int{!modifier.bands.empty()} != 1) {
        return Problem{{}, Core::tr("a modifier needs exactly one of: `value`; `min` and `max`; `bands`")};
    }
    if (ranged && !(modifier.min && modifier.max)) {
        return Problem{{}, Core::tr("a modifier needs both `min` and `max`, or else a `value`")};
    }
    const auto rangeFault = [&](double min, double max) -> Message {
        if (min > max) {
            return Core::tr("`min` is %1, which is above the `max` of %2").arg(min, max);
        }
        return (max - min) / modifier.step < ValueRange::longest
                   ? Message{}
                   : Core::tr("steps of %1 are too fine for a range from %2 to %3").arg(modifier.step, min, max);
    };
    if (Message fault = ranged ? rangeFault(*modifier.min, *modifier.max) : Message{}; !fault.empty()) {
        return Problem{{}, std::move(fault)};
    }
    for (std::size_t index = 0; index < modifier.bands.size(); ++index) {
        if (Message fault = rangeFault(modifier.bands[index].min, modifier.bands[index].max); !fault.empty()) {
            return Problem{Path{"bands"} / index, std::move(fault)};
        }
    }
    if (!modifier.bands.empty() && std::ranges::max(modifier.bands, {}, &Band::weight).weight <= 0) {
        return Problem{{"bands"}, Core::tr("some band needs a weight above 0")};
    }
    return std::nullopt;
}

/// Loops among things that lead to others, by their positions. Each loop ends with what it starts with.
std::vector<std::vector<int>> loopsAmong(const std::vector<std::vector<int>>& leadsTo) {
    enum class Seen { No, OnTrail, Done };
    std::vector<Seen> seen(leadsTo.size());
    std::vector<std::size_t> followed(leadsTo.size());
    std::vector<std::vector<int>> loops;
    std::vector<bool> blamed(leadsTo.size());
    for (int start = 0; start < std::ssize(leadsTo); ++start) {
        for (std::vector<int> trail{start}; !trail.empty();) {
            const int at = trail.back();
            seen[at] = followed[at] < leadsTo[at].size() ? Seen::OnTrail : Seen::Done;
            if (seen[at] == Seen::Done) {
                trail.pop_back();
            } else if (const int next = leadsTo[at][followed[at]++]; seen[next] == Seen::No) {
                trail.push_back(next);
            } else if (seen[next] == Seen::OnTrail && !blamed[next]) {
                blamed[next] = true;
                loops.emplace_back(std::ranges::find(trail, next), trail.end()).push_back(next);
            }
        }
    }
    return loops;
}

template <class Record>
Message trailText(const std::vector<int>& loop, const Records<Record>& records) {
    std::vector<std::string> ids(loop.size());
    std::ranges::transform(loop, ids.begin(), [&](int index) { return records.items[index].id; });
    return listOf(ids);
}

class ErrorFinder {
public:
    ErrorFinder(const Content& content, const Path& changed) : content_(content), changed_(changed) {}

    std::vector<Problem> find() && {
        checkStats();
        checkClasses();
        checkAffixes();
        checkRarities();
        checkBases();
        if (changed_.empty() || sameId(changed_.back(), "code")) {
            checkCodes();
        }
        checkDropTables();
        checkLoadouts();
        for (const UpgradeTrack& track : suspects("upgrades", content_.upgrades)) {
            checkTrack(track);
        }
        return std::move(problems_);
    }

private:
    void add(Path path, Message message) { problems_.push_back({std::move(path), std::move(message)}); }

    /// For a check that no number outside the record can upset.
    template <class Record>
    [[nodiscard]] std::span<const Record> suspects(std::string_view section, const Records<Record>& records) const {
        if (changed_.empty()) {
            return records.items;
        }
        return sameId(changed_[0], section) ? std::span(&records[records.find(changed_[1])], 1)
                                            : std::span<const Record>();
    }

    /// Paths are dear, and so are made only for a fault.
    template <class PathOf>
    void checkModifiers(const Benefits& benefits, const PathOf& pathOf) {
        for (std::size_t index = 0; index < benefits.modifiers.size(); ++index) {
            if (std::optional<Problem> fault = modifierFault(benefits.modifiers[index])) {
                Path path = pathOf() / "modifiers" / index;
                path.steps.insert(path.steps.end(), fault->path.steps.begin(), fault->path.steps.end());
                add(std::move(path), std::move(fault->message));
            }
        }
    }

    void checkStats() {
        std::vector<std::vector<int>> reads;
        for (const Stat& stat : content_.stats) {
            if (stat.min && stat.max && *stat.min > *stat.max) {
                add({"stats", stat.id, "min"},
                    Core::tr("`min` is %1, which is above the `max` of %2").arg(*stat.min, *stat.max));
            }
            std::vector<int>& own = reads.emplace_back();
            for (std::size_t index = 0; stat.formula && index < stat.formula->readings().size(); ++index) {
                if (const Ref<Stat> other = content_.stats.find(stat.formula->readings()[index].name)) {
                    own.push_back(other.index);
                }
            }
        }
        for (const std::vector<int>& loop : loopsAmong(reads)) {
            add({"stats", content_.stats.items[loop.front()].id, "formula"},
                Core::tr("these derived stats read each other in a loop: %1").arg(trailText(loop, content_.stats)));
        }
    }

    void checkClasses() {
        std::map<int, const CharacterClass*> owners;
        for (const CharacterClass& member : content_.classes) {
            owners.try_emplace(member.bit, &member);
        }
        int free = 0;
        for (const CharacterClass& member : content_.classes) {
            if (const CharacterClass* owner = owners[member.bit]; owner != &member && member.bit >= 0) {
                while (owners.contains(free)) {
                    ++free;
                }
                add({"classes", member.id, "bit"},
                    free < 64
                        ? Core::tr("bit %1 already belongs to %2; %3 is free").arg(member.bit, owner->id, free++)
                        : Core::tr("bit %1 already belongs to %2, and all 64 are taken").arg(member.bit, owner->id));
            }
        }
    }

    void checkAffixes() {
        const auto weighted = std::ranges::find_if(content_.affixTypes, [](const auto& type) { return !!type.weight; });
        for (const AffixType& type : content_.affixTypes) {
            if (!type.weight && weighted != content_.affixTypes.end()) {
                add({"affix_types", type.id}, Core::tr("%1 has no `weight`, but %2 has; give every type one, or none")
                                                  .arg(type.id, weighted->id));
            }
        }
        for (const Affix& affix : suspects("affixes", content_.affixes)) {
            for (const Tier& tier : affix.tiers) {
                const auto path = [&] { return Path{"affixes", affix.id, "tiers", tier.id}; };
                if (tier.maxLevel && *tier.maxLevel < tier.level) {
                    add(path() / "max_level", Core::tr("`max_level` is %1, which is below the `level` of %2")
                                                  .arg(*tier.maxLevel, tier.level));
                }
                checkModifiers(tier, path);
            }
        }
    }

    void checkRarities() {
        for (const Rarity& rarity : content_.rarities) {
            const auto hasWeight = [](const auto& count) { return count.second > 0; };
            if (!rarity.affixCount.empty() && std::ranges::none_of(rarity.affixCount, hasWeight)) {
                add({"rarities", rarity.id, "affix_count"}, Core::tr("some count needs a weight above 0"));
            }
        }
    }

    void checkTierIds(const FixedAffixes& affixes, const Path& owner) {
        for (const auto& [ref, tier] : affixes) {
            if (ref && !findTier(content_.affixes[ref], tier)) {
                const Affix& affix = content_.affixes[ref];
                add(owner / "affixes" / affix.id,
                    withNearest(Core::tr("%1 has no tier '%2'").arg(affix.id, tier), tier, tierIds(affix)));
            }
        }
    }

    void checkBases() {
        for (const Component& component : content_.components) {
            checkModifiers(component, [&] { return Path{"components", component.id}; });
        }
        for (const Base& base : suspects("bases", content_.bases)) {
            const auto path = [&] { return Path{"bases", base.id}; };
            checkModifiers(base, path);
            if (const int first = base.dropLevel.value_or(base.level); base.maxDropLevel.value_or(first) < first) {
                add(path() / "max_drop_level", Core::tr("`max_drop_level` is %1, but it starts to drop at level %2")
                                                   .arg(*base.maxDropLevel, first));
            }
            if (!base.affixes.empty()) {
                checkTierIds(base.affixes, path());
            }
        }
        for (const ItemSet& set : content_.sets) {
            for (const auto& bonus : set.bonuses) {
                checkModifiers(bonus.second, [&] { return Path{"sets", set.id, "bonuses"} / bonus.first; });
            }
        }
    }

    void checkCodes() {
        for (const CodeClash& clash : findCodeClashes(content_)) {
            Message fault = clash.path[0] == "rarities"
                                ? Core::tr("in a saved item its code, %1, looks like that of %2; `code: %3` is free")
                                : Core::tr("its code, %1, is also that of %2; `code: %3` is free");
            add(clash.path / "code", std::move(fault).arg(clash.code, clash.other.str(), clash.free));
        }
    }

    void checkDropTables() {
        std::vector<std::vector<int>> opens;
        for (const DropTable& table : content_.dropTables) {
            std::vector<int>& own = opens.emplace_back();
            for (const DropEntry& entry : table.entries) {
                if (int{!!entry.table} + int{entry.nothing} + int{entry.base || entry.rarity} > 1) {
                    add({"drop_tables", table.id, "entries", entry.id},
                        Core::tr("an entry is only one of: a `table`; `nothing`; an item with `base` or `rarity`"));
                }
                if (entry.table) {
                    own.push_back(entry.table.index);
                }
            }
        }
        for (const std::vector<int>& loop : loopsAmong(opens)) {
            const DropTable& table = content_.dropTables.items[loop.front()];
            const auto entry = std::ranges::find(table.entries, Ref<DropTable>{loop[1]}, &DropEntry::table);
            add({"drop_tables", table.id, "entries", entry->id, "table"},
                Core::tr("these drop tables open each other in a loop: %1").arg(trailText(loop, content_.dropTables)));
        }
    }

    void checkLoadouts() {
        for (const Loadout& loadout : suspects("loadouts", content_.loadouts)) {
            for (std::size_t index = 0; index < loadout.items.size(); ++index) {
                checkTierIds(loadout.items[index].affixes, Path{"loadouts", loadout.id, "items"} / index);
            }
        }
    }

    void checkTrack(const UpgradeTrack& track) {
        const Path path{"upgrades", track.id};
        const std::size_t before = problems_.size();
        for (const auto& [name, value] : track.params) {
            if (sameId(name, "level") || sameId(name, "fails")) {
                add(path / "params" / name,
                    Core::tr("a parameter cannot be called '%1', which formulas already read").arg(name));
            }
        }
        const LevelRange* furthest = nullptr;
        for (const auto& [range, rules] : track.levels) {
            if (range.last > track.maxLevel && track.maxLevel > 0) {
                add(path / "levels" / range.key,
                    Core::tr("%1 goes beyond the track's `max_level` of %2").arg(range.key, track.maxLevel));
            } else if (furthest != nullptr && range.first <= furthest->last) {
                add(path / "levels" / range.key, Core::tr("the levels %1 overlap %2").arg(range.key, furthest->key));
            }
            furthest = furthest == nullptr || range.last > furthest->last ? &range : furthest;
        }
        if (problems_.size() == before) {
            checkFormulas(track);
        }
    }

    /// Each formula is blamed once, at the first level where it goes wrong.
    void checkFormulas(const UpgradeTrack& track) {
        AttemptRules rules(track);
        const auto attempt = [&](const auto& evaluate) {
            try {
                evaluate();
            } catch (const Error& error) {
                if (std::ranges::find(problems_, error.path(), &Problem::path) == problems_.end()) {
                    add(error.path(), error.message());
                }
            }
        };
        for (int level = 0; level <= track.maxLevel; ++level) {
            if (level < track.maxLevel) {
                attempt([&] { rules.attemptsInARow(level); });
            }
            attempt([&] { rules.bonus(level); });
        }
    }

    const Content& content_;
    /// Empty if anything may be at fault.
    const Path& changed_;
    std::vector<Problem> problems_;
};

} // namespace

std::vector<Problem> findErrors(const Content& content) {
    return ErrorFinder(content, {}).find();
}

std::vector<Problem> findErrorsAfterChange(const Content& content, const Path& changed) {
    return ErrorFinder(content, changed).find();
}

} // namespace steelyard::equipment
