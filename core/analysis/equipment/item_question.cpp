#include "core/analysis/equipment/item_question.h"

#include "core/support/numbers.h"

namespace steelyard::equipment {
namespace {

Conditions::AtLeast readAtLeast(const Content& content, std::string_view text) {
    const std::size_t equals = text.find('=');
    const auto value = equals == std::string_view::npos ? std::nullopt : parseNumber(text.substr(equals + 1));
    if (!value) {
        throw UsageError(Core::tr("--at-least takes STAT=NUMBER, not '%1'").arg(text));
    }
    return {Options::find("at-least", trimmed(text.substr(0, equals)), content.stats), *value};
}

} // namespace

Conditions::Has readHas(const Content& content, std::string_view text) {
    const std::size_t colon = text.find(':');
    const Ref<Affix> ref = Options::find("has", text.substr(0, colon), content.affixes);
    const Affix& affix = content.affixes[ref];
    const int best = static_cast<int>(affix.tiers.size()) - 1;
    if (colon == std::string_view::npos) {
        return {ref, 0, best};
    }
    std::string_view id = text.substr(colon + 1);
    // A tier's own ID may end in a plus.
    const bool orBetter = id.ends_with('+') && !findTier(affix, id);
    id.remove_suffix(orBetter ? 1 : 0);
    const std::optional<int> tier = findTier(affix, id);
    if (!tier) {
        throw UsageError(withNearest(Core::tr("--has: %1 has no tier '%2'").arg(affix.id, id), id, tierIds(affix)));
    }
    return {ref, *tier, orBetter ? best : *tier};
}

std::vector<OptionSpec> itemOptions() {
    return {
        {.name = "base",
         .placeholder = "BASE",
         .help = Core::tr("The item's base; left out, it is drawn by weight"),
         .mentions = "{bases}"},
        {.name = "level",
         .kind = OptionSpec::Kind::Whole,
         .placeholder = "N",
         .help = Core::tr("The item level; left out, the activity's, or else 1"),
         .max = 1e9},
        {.name = "rarity",
         .placeholder = "RARITY",
         .help = Core::tr("The item's rarity; left out, it is drawn by weight"),
         .mentions = "{rarities}"},
        {.name = "activity",
         .placeholder = "ACTIVITY",
         .help = Core::tr("Answer in hours of this; --base and --rarity are then conditions too"),
         .mentions = "{activities}"},
        {.name = "within",
         .kind = OptionSpec::Kind::Number,
         .placeholder = "HOURS",
         .help = Core::tr("With --activity, also give the chance of a match within so many hours")},
        {.name = "has",
         .placeholder = "AFFIX[:TIER[+]]",
         .help = Core::tr("A match has this affix; + means this tier or a better one"),
         .mentions = "{affixes}:{tiers}",
         .repeats = true},
        {.name = "has-group",
         .placeholder = "GROUP",
         .help = Core::tr("A match has an affix of this conflict group"),
         .mentions = "{conflict_groups}",
         .repeats = true},
        {.name = "lacks",
         .placeholder = "AFFIX",
         .help = Core::tr("A match does not have this affix"),
         .mentions = "{affixes}",
         .repeats = true},
        {.name = "at-least",
         .placeholder = "STAT=VALUE",
         .help = Core::tr("The affixes of a match add at least this much to the stat"),
         .mentions = "{stats}=",
         .repeats = true},
    };
}

std::vector<std::string> itemMetricMentions() {
    return {"affix.{affixes}", "tier.{affixes}.{tiers}", "group.{conflict_groups}",
            "stat.{stats}",    "base.{bases}",           "rarity.{rarities}"};
}

ItemQuestion readItemQuestion(const Content& content, const Options& options) {
    ItemQuestion question;
    ItemRequest& request = question.request;
    Conditions& conditions = question.conditions;
    if (options.has("activity")) {
        question.activity = content.activities[options.record("activity", content.activities)];
        request = {.level = question.activity->level, .magicFind = question.activity->magicFind};
    } else {
        question.wanted = WantedMetrics(options);
    }
    if (options.has("level")) {
        request.level = static_cast<int>(options.whole("level"));
    }
    if (question.activity) {
        question.activity->level = request.level;
    }
    if (options.has("within")) {
        if (!question.activity) {
            throw UsageError(Core::tr("--%1 needs --activity").arg("within"));
        }
        question.within = options.number("within");
    }
    if (options.has("base") || (content.bases.empty() && !question.activity)) {
        (question.activity ? conditions.base : request.base) = options.record("base", content.bases);
    }
    if (options.has("rarity")) {
        (question.activity ? conditions.rarity : request.rarity) = options.record("rarity", content.rarities);
    }
    for (const std::string& text : options.all("has")) {
        conditions.has.push_back(readHas(content, text));
    }
    for (const std::string& id : options.all("has-group")) {
        conditions.groups.push_back(Options::find("has-group", id, content.conflictGroups));
    }
    for (const std::string& id : options.all("lacks")) {
        conditions.lacks.push_back(Options::find("lacks", id, content.affixes));
    }
    for (const std::string& text : options.all("at-least")) {
        conditions.atLeast.push_back(readAtLeast(content, text));
    }
    if (conditions.has.size() + conditions.groups.size() > Conditions::mostWanted) {
        throw UsageError(Core::tr("--has and --has-group can be given at most %1 times").arg(Conditions::mostWanted));
    }
    return question;
}

std::int64_t itemsToRoll(const Options& options) {
    return options.has("count") ? options.whole("count") : 100'000;
}

Message describeRequest(const Content& content, const ItemRequest& request) {
    const Ref<Rarity> fixed = request.base ? content.bases[request.base].rarity : Ref<Rarity>{};
    const Ref<Rarity> rarity = fixed ? fixed : request.rarity;
    return Core::tr("%1, %2, item level %3")
        .arg(request.base ? content.bases[request.base].label() : Core::tr("Any base"),
             rarity ? content.rarities[rarity].label() : Core::tr("any rarity"), request.level);
}

} // namespace steelyard::equipment
