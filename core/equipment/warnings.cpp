#include "core/equipment/checks.h"

#include "core/equipment/drop_warnings.h"
#include "core/equipment/eligibility.h"
#include "core/equipment/wear_warnings.h"
#include "core/equipment/weights.h"

#include <set>

namespace steelyard::equipment {
namespace {

/// Never less than the most affixes that one item can take from those added, and seldom more.
class Capacity {
public:
    Capacity(const Content& content, const Rarity& rarity) : content_(content), rarity_(rarity) {}

    void add(const Affix& affix) {
        const auto limitOf = [&](Ref<ConflictGroup> group) { return content_.conflictGroups[group].limit; };
        if (affix.groups.empty()) {
            ++byType_[affix.type];
            ++overall_;
            return;
        }
        // Counting an affix under one of its groups alone can only overstate the room.
        const Ref<ConflictGroup> group = std::ranges::min(affix.groups, {}, limitOf);
        byType_[affix.type] += ++members_[{affix.type, group}] <= limitOf(group) ? 1 : 0;
        overall_ += ++members_[{{}, group}] <= limitOf(group) ? 1 : 0;
    }

    [[nodiscard]] int most() const {
        int sum = 0;
        for (const auto& [type, count] : byType_) {
            const auto limit = rarity_.typeLimits.find(type);
            sum += limit == rarity_.typeLimits.end() ? count : std::min(count, limit->second);
        }
        return std::min(sum, overall_);
    }

private:
    const Content& content_;
    const Rarity& rarity_;
    std::map<std::pair<Ref<AffixType>, Ref<ConflictGroup>>, int> members_;
    std::map<Ref<AffixType>, int> byType_;
    int overall_ = 0;
};

class WarningFinder {
public:
    explicit WarningFinder(const Content& content) : content_(content) {
        for (const Base& base : content.bases) {
            BaseKind kind(content, base);
            tags_.insert(kind.tags.begin(), kind.tags.end());
            for (const auto& [affix, tier] : base.affixes) {
                fixed_.emplace(affix, *findTier(content.affixes[affix], tier));
            }
            if (base.affixes.empty()) {
                kinds_[{std::move(kind), base.rarity}].push_back(base.id);
            }
        }
    }

    std::vector<Problem> find() && {
        for (const Affix& affix : content_.affixes) {
            checkTags(affix.weight, [&] { return Path{"affixes", affix.id}; });
            for (const Tier& tier : affix.tiers) {
                checkTags(tier.weight, [&] { return Path{"affixes", affix.id, "tiers", tier.id}; });
            }
            checkRolls(affix);
        }
        for (const Rarity& rarity : content_.rarities) {
            checkFilling(rarity);
        }
        return std::move(problems_);
    }

private:
    /// A kind of base with its fixed rarity, if any.
    using Kind = std::pair<BaseKind, Ref<Rarity>>;

    void warn(Path path, Message message) {
        problems_.push_back({std::move(path), std::move(message), Severity::Warning});
    }

    /// Each unknown tag is named once, where it first comes.
    template <class PathOf>
    void checkTags(const std::optional<Weight>& weight, const PathOf& pathOf) {
        for (std::size_t index = 0; weight && index < weight->size(); ++index) {
            const TagWeight& entry = (*weight)[index];
            if (!matchesAll(entry) && !tags_.contains(entry.tag) && unknownTags_.insert(entry.tag).second) {
                warn(pathOf() / "weight" / entry.tag, withNearest(Core::tr("no base has the tag '%1'").arg(entry.tag),
                                                                  entry.tag, {tags_.begin(), tags_.end()}));
            }
        }
    }

    [[nodiscard]] bool allowsSomeRarity(const Affix& affix, Ref<Rarity> fixed) const {
        return std::ranges::any_of(content_.rarities, [&](const Rarity& rarity) {
            const Ref<Rarity> ref = content_.rarities.refOf(rarity);
            return (!fixed || ref == fixed) && obstacleOn(content_, affix, ref) == Obstacle::None;
        });
    }

    /// The positions of the tiers that no item can have.
    [[nodiscard]] std::vector<int> deadTiers(const Affix& affix) const {
        std::vector<int> dead;
        for (int tier = 0; tier < std::ssize(affix.tiers); ++tier) {
            if (!fixed_.contains({content_.affixes.refOf(affix), tier})) {
                dead.push_back(tier);
            }
        }
        for (auto kind = kinds_.begin(); kind != kinds_.end() && !dead.empty(); ++kind) {
            const BaseKind& base = kind->first.first;
            if (obstacleOn(content_, affix, base) == Obstacle::None && allowsSomeRarity(affix, kind->first.second)) {
                std::erase_if(dead, [&](int tier) { return tierWeight(content_, affix, affix.tiers[tier], base) > 0; });
            }
        }
        return dead;
    }

    void checkRolls(const Affix& affix) {
        const Path path{"affixes", affix.id};
        const std::vector<int> dead = deadTiers(affix);
        if (affix.tiers.empty()) {
            warn(path, Core::tr("%1 can never roll: it has no tiers").arg(affix.id));
        } else if (dead.size() == affix.tiers.size() && content_.rarities.empty()) {
            warn(path, Core::tr("%1 can never roll: the pack has no rarities yet").arg(affix.id));
        } else if (dead.size() == affix.tiers.size()) {
            warn(path,
                 allowsSomeRarity(affix, {})
                     ? Core::tr("%1 can never roll: no base suits its slots and classes and gives it a weight above 0")
                           .arg(affix.id)
                     : Core::tr("%1 can never roll: no rarity that it allows has room for it").arg(affix.id));
        } else {
            for (const int position : dead) {
                const Tier& tier = affix.tiers[position];
                warn(path / "tiers" / tier.id,
                     tier.weight ? Core::tr("the tier %1 can never roll: its weight is 0 on every base that %2 suits")
                                       .arg(tier.id, affix.id)
                                 : Core::tr("the tier %1 can never roll: the tier_weights of %2 give it no weight")
                                       .arg(tier.id, content_.affixTypes[affix.type].id));
            }
        }
    }

    /// At any item level, and counted no further than the rarity needs.
    [[nodiscard]] int roomOn(const BaseKind& kind, const Rarity& rarity) const {
        Capacity capacity(content_, rarity);
        for (const Affix& affix : content_.affixes) {
            const auto weighs = [&](const Tier& tier) { return tierWeight(content_, affix, tier, kind) > 0; };
            if (obstacleOn(content_, affix, kind) == Obstacle::None &&
                obstacleOn(content_, affix, content_.rarities.refOf(rarity)) == Obstacle::None &&
                std::ranges::any_of(affix.tiers, weighs)) {
                capacity.add(affix);
                if (capacity.most() >= mostAffixes(rarity)) {
                    break;
                }
            }
        }
        return capacity.most();
    }

    void checkFilling(const Rarity& rarity) {
        const int wanted = mostAffixes(rarity);
        std::map<int, std::vector<std::string>> basesByRoom;
        for (const auto& [kind, bases] : kinds_) {
            const bool applies = wanted > 0 && (!kind.second || kind.second == content_.rarities.refOf(rarity));
            if (const int room = applies ? roomOn(kind.first, rarity) : wanted; room < wanted) {
                basesByRoom[room].insert(basesByRoom[room].end(), bases.begin(), bases.end());
            }
        }
        for (auto& [room, bases] : basesByRoom) {
            std::ranges::sort(bases, IdLess{});
            warn(
                {"rarities", rarity.id, "affix_count"},
                Core::tr("these bases cannot fill %1, which asks for up to %2 affixes, as they can take at most %3: %4")
                    .arg(rarity.id, wanted, room, listOf(bases)));
        }
    }

    const Content& content_;
    /// The IDs of the bases whose affixes are drawn.
    std::map<Kind, std::vector<std::string>> kinds_;
    std::set<std::pair<Ref<Affix>, int>> fixed_;
    std::set<std::string, IdLess> tags_;
    std::set<std::string, IdLess> unknownTags_;
    std::vector<Problem> problems_;
};

} // namespace

std::vector<Problem> findWarnings(const Content& content) {
    std::vector<Problem> problems = WarningFinder(content).find();
    std::ranges::move(findWearWarnings(content), std::back_inserter(problems));
    std::ranges::move(findDropWarnings(content), std::back_inserter(problems));
    return problems;
}

} // namespace steelyard::equipment
