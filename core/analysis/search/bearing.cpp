// What the analyses leave unread. A large pack has tens of thousands of numbers, and one question reads few of them.

#include "core/analysis/search/bearing.h"

#include "core/analysis/equipment/item_question.h"
#include "core/colony/model.h"
#include "core/equipment/drop_plan.h"
#include "core/equipment/weights.h"
#include "core/pack/content.h"

#include <set>

namespace steelyard {
namespace {

/// For some sections, the only records that are read.
using RecordsRead = IdMap<std::set<std::string, IdLess>>;

Bearing onlyIn(RecordsRead read) {
    return [read = std::move(read)](const Value& number, double /*movedTo*/) {
        const Path path = number.path();
        return !read.contains(path[0]) || read.at(path[0]).contains(path[1]);
    };
}

RecordsRead readByUpgrade(const equipment::Content& content, const Options& options) {
    RecordsRead read;
    for (const Field& section : packSchema().fields) {
        read[section.key];
    }
    const std::vector<std::string> compared = options.all("compare");
    read["upgrades"] = {compared.begin(), compared.end()};
    read["upgrades"].insert(content.upgrades[options.record("track", content.upgrades)].id);
    if (options.has("activity")) {
        read["activities"] = {options.text("activity")};
    }
    return read;
}

RecordsRead readByLoadouts(const equipment::Content& content, const Options& options) {
    RecordsRead read{{"affixes", {}}, {"bases", {}}, {"upgrades", {}}};
    for (const char* option : {"loadout", options.has("versus") ? "versus" : "loadout"}) {
        const equipment::Loadout& loadout = content.loadouts[options.record(option, content.loadouts)];
        read["loadouts"].insert(loadout.id);
        for (const equipment::LoadoutItem& item : loadout.items) {
            const equipment::Base& base = content.bases[item.base];
            read["bases"].insert(base.id);
            if (base.upgrade) {
                read["upgrades"].insert(content.upgrades[base.upgrade].id);
            }
            for (const equipment::FixedAffixes* affixes : {&item.affixes, &base.affixes}) {
                for (const auto& [affix, tier] : *affixes) {
                    read["affixes"].insert(content.affixes[affix].id);
                }
            }
        }
    }
    return read;
}

RecordsRead readByColony(const colony::Content& content, const Options& options) {
    const colony::Model model(content, options.record("colony", content.colonies));
    RecordsRead read{{"colonies", {model.colony.id}}};
    const auto add = [&](const char* section, const auto& records, const auto& refs) {
        auto& ids = read[section];
        std::ranges::transform(refs, std::inserter(ids, ids.end()), [&](auto ref) { return records[ref].id; });
    };
    add("facilities", content.facilities, model.stationOf | std::views::keys);
    add("techs", content.techs, model.switchOf | std::views::keys);
    add("missions", content.missions, model.expeditions | std::views::keys);
    add("events", content.events, model.colony.events);
    return read;
}

/// For `odds` and `roll`.
class ItemBearing {
public:
    ItemBearing(const equipment::Content& content, const Options& options, const Metric& metric)
        : content_(&content), question_(equipment::readItemQuestion(content, options)),
          // Rolling values takes random numbers, so a sampled chance moves with them.
          readsValues_(metric.interval || !question_.conditions.atLeast.empty() || metric.name.starts_with("stat.")) {
        const equipment::ItemSource source =
            question_.activity ? planDrops(content, *question_.activity).items : sourceOf(content, question_.request);
        for (const equipment::ItemSource::Drop& drop : source.drops) {
            kinds_.emplace(content, content.bases[drop.base]);
        }
        for (const equipment::Pool& pool : source.pools) {
            for (const equipment::Choice& choice : pool.choices) {
                for (const equipment::TierChance& tier : choice.tiers) {
                    rolling_.insert(&content.affixes[tier.affix].tiers[tier.tier]);
                }
            }
        }
    }

    bool operator()(const Value& number, double movedTo) const {
        const Path path = number.path();
        if (path[0] == "bases") {
            return !question_.request.base && (path[2] == "weight" || crossesLevel(number, movedTo));
        }
        if (path[0] == "affixes" && path[2] == "tiers") {
            return bearsOnTier(path, number, movedTo);
        }
        if (path[0] == "activities" || path[0] == "drop_tables") {
            return question_.activity.has_value();
        }
        return !std::set<std::string_view>{"components", "effects", "sets", "upgrades"}.contains(path[0]);
    }

private:
    /// Whether the number is a bound on levels, and the item's level changes sides.
    [[nodiscard]] bool crossesLevel(const Value& number, double movedTo) const {
        const double level = question_.request.level;
        if (number.field == nullptr || !number.step.ends_with("level")) {
            return false;
        }
        return number.step.starts_with("max_") ? (level <= number.number) != (level <= movedTo)
                                               : (level >= number.number) != (level >= movedTo);
    }

    [[nodiscard]] bool bearsOnTier(const Path& path, const Value& number, double movedTo) const {
        const equipment::Affix& affix = content_->affixes[content_->affixes.find(path[1])];
        const equipment::Tier& tier = affix.tiers[findTier(affix, path[3]).value()];
        if (path[4] == "modifiers") {
            return readsValues_ && rolling_.contains(&tier);
        }
        if (path[4] == "weight") {
            return rolling_.contains(&tier) && std::ranges::any_of(kinds_, [&](const equipment::BaseKind& kind) {
                       const equipment::TagWeight* entry = entryFor(tier.weight.value(), kind.tags);
                       return entry != nullptr && (entry->tag.empty() || sameId(entry->tag, number.step));
                   });
        }
        return crossesLevel(number, movedTo) && std::ranges::any_of(kinds_, [&](const equipment::BaseKind& kind) {
                   return tierWeight(*content_, affix, tier, kind) > 0;
               });
    }

    const equipment::Content* content_;
    equipment::ItemQuestion question_;
    bool readsValues_;
    std::set<equipment::BaseKind> kinds_;
    std::set<const equipment::Tier*> rolling_;
};

} // namespace

Bearing bearingOn(const Content& content, const Query& query, const Metric& metric) {
    const Analysis& analysis = findAnalysis(query.analysis);
    const Options options = query.options.checked(analysis.options);
    if (analysis.name == "odds" || analysis.name == "roll") {
        return ItemBearing(content.equipment, options, metric);
    }
    if (analysis.name == "upgrade") {
        return onlyIn(readByUpgrade(content.equipment, options));
    }
    if (analysis.name == "loadout" || analysis.name == "fight") {
        return onlyIn(readByLoadouts(content.equipment, options));
    }
    return onlyIn(analysis.name == "colony" ? readByColony(content.colony, options) : RecordsRead{});
}

} // namespace steelyard
