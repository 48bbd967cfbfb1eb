#include "core/equipment/drop_warnings.h"

#include "core/equipment/drop_plan.h"

#include <utility>

namespace steelyard::equipment {
namespace {

/// Goes through the tables without building any pool, as it runs after each edit.
class DropWarningFinder {
public:
    explicit DropWarningFinder(const Content& content) : content_(content), named_(content.bases.size()) {}

    std::vector<Problem> find() && {
        for (const DropTable& table : content_.dropTables) {
            if (std::ranges::none_of(table.entries, [](const DropEntry& entry) { return entry.weight > 0; })) {
                warn({"drop_tables", table.id},
                     Core::tr("%1 drops nothing: none of its entries has a weight above 0").arg(table.id));
            }
        }
        for (const Activity& activity : content_.activities) {
            hasActivities_ = hasActivities_ || !activity.drops.empty();
            follow(activity);
        }
        if (!hasActivities_) {
            // The game then opens the tables itself, at levels that the pack does not tell.
            follow(openingEveryTable(content_, 1, 0));
        }
        for (const Base& base : content_.bases) {
            checkDropped(base);
        }
        return std::move(problems_);
    }

private:
    void warn(Path path, Message message) {
        problems_.push_back({std::move(path), std::move(message), Severity::Warning});
    }

    void follow(const Activity& activity) {
        bool isBlamed = false;
        bool drawsRarity = false;
        for (const auto [table, entry] : itemEntriesOf(content_, activity)) {
            drawsRarity = drawsRarity || (!entry->rarity && !(entry->base && content_.bases[entry->base].rarity));
            if (entry->base) {
                named_[entry->base.index] = true;
            } else if (!hasBaseAt(activity.level) && hasActivities_ && !std::exchange(isBlamed, true)) {
                warn({"activities", activity.id, "level"},
                     Core::tr("in %1, the entry %2 of %3 gives nothing: no base drops at item level %4")
                         .arg(activity.id, entry->id, table->id, activity.level));
            }
        }
        if (drawsRarity && hasActivities_ && !content_.rarities.empty()) {
            checkRarities(activity);
        }
    }

    void checkRarities(const Activity& activity) {
        try {
            double total = 0;
            for (const Rarity& rarity : content_.rarities) {
                total += rarityWeight(rarity, activity.level, activity.magicFind);
            }
            if (total == 0) {
                warn({"activities", activity.id},
                     Core::tr("%1 cannot draw a rarity: none has a weight above 0 there").arg(activity.id));
            }
        } catch (const Error& error) {
            warn(error.path(), Core::tr("%1 cannot draw a rarity: %2").arg(activity.id, error.message()));
        }
    }

    bool hasBaseAt(int level) {
        const auto [known, isNew] = drawnLevels_.try_emplace(level);
        if (isNew) {
            known->second = std::ranges::any_of(
                content_.bases, [&](const Base& base) { return base.weight > 0 && dropsAt(base, level); });
        }
        return known->second;
    }

    void checkDropped(const Base& base) {
        const bool drawsAnyBase = !drawnLevels_.empty();
        const bool inRange = !hasActivities_ || std::ranges::any_of(drawnLevels_, [&](const auto& level) {
            return dropsAt(base, level.first);
        });
        if (named_[content_.bases.refOf(base).index] || (drawsAnyBase && base.weight > 0 && inRange)) {
            return;
        }
        Message why = Core::tr("nothing drops %1: no entry that can be picked names it or draws a base");
        if (drawsAnyBase && base.weight <= 0) {
            why = Core::tr("nothing drops %1: its weight is 0, and no entry that can be picked names it");
        } else if (drawsAnyBase) {
            why = Core::tr("nothing drops %1: no activity draws a base within its drop levels, and no entry that can "
                           "be picked names it");
        }
        warn({"bases", base.id}, std::move(why).arg(base.id));
    }

    const Content& content_;
    std::vector<bool> named_;
    bool hasActivities_ = false;
    /// The item levels at which a base is drawn, and whether there is one.
    std::map<int, bool> drawnLevels_;
    std::vector<Problem> problems_;
};

} // namespace

std::vector<Problem> findDropWarnings(const Content& content) {
    return content.dropTables.empty() ? std::vector<Problem>{} : DropWarningFinder(content).find();
}

} // namespace steelyard::equipment
