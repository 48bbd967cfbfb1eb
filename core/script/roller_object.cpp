// `new_roller`, `new_dropper` and `decode_item`, and the items that they give.

#include "core/analysis/equipment/item_question.h"
#include "core/equipment/dropper.h"
#include "core/equipment/item_codec.h"
#include "core/equipment/share_code.h"
#include "core/equipment/tooltip.h"
#include "core/script/session.h"

namespace steelyard::script {
namespace {

using equipment::Item;
using equipment::ItemAffix;
using equipment::Modifier;

/// A pack that items come from.
struct ItemOrigin {
    explicit ItemOrigin(PackPtr from) : pack(std::move(from)) {}

    /// Made when it is first needed, as that takes longer than making a roller.
    const equipment::ItemCodec& codec() const { return codec_ ? *codec_ : codec_.emplace(pack->content().equipment); }

    PackPtr pack;

private:
    mutable std::optional<equipment::ItemCodec> codec_;
};
using OriginPtr = std::shared_ptr<const ItemOrigin>;

struct RolledItem {
    RolledItem(OriginPtr from, Item rolled, std::optional<double> at = {})
        : origin(std::move(from)), content(origin->pack->content().equipment), item(std::move(rolled)), hour(at) {}

    OriginPtr origin;
    const equipment::Content& content;
    Item item;
    std::optional<double> hour;
};

struct TableOpener {
    OriginPtr origin;
    equipment::Dropper dropper;
    bool hasActivity = false;
    /// On the heap, for its alignment.
    std::unique_ptr<Random> random;
};

/// About how many bytes an item owns.
constexpr std::size_t itemWeight = 128;

struct ItemDealer {
    OriginPtr origin;
    equipment::Roller roller;
    /// On the heap, for its alignment.
    std::unique_ptr<Random> random;
    equipment::ItemBatch batch;
    std::vector<Item> waiting;
};

int rollItem(lua_State* lua, ItemDealer& dealer) {
    constexpr int batchSize = 64;
    if (dealer.waiting.empty()) {
        dealer.roller.roll(*dealer.random, batchSize, dealer.batch);
        dealer.roller.forEachItem(dealer.batch, [&](const Item& item) { dealer.waiting.push_back(item); });
    }
    pushObject(lua, RolledItem(dealer.origin, std::move(dealer.waiting.back())), itemWeight);
    dealer.waiting.pop_back();
    return 1;
}

int openTable(lua_State* lua, TableOpener& opener) {
    const auto table = recordAt(lua, 2, opener.origin->pack->content().equipment.dropTables, "drop_tables");
    return pushList(lua, opener.dropper.open(table, *opener.random),
                    [&](const Item& item) { pushObject(lua, RolledItem(opener.origin, item), itemWeight); });
}

int playHours(lua_State* lua, TableOpener& opener) {
    const double hours = luaL_checknumber(lua, 2);
    if (!opener.hasActivity) {
        throw Error(Core::tr("this dropper has no activity to play; give new_dropper one"));
    }
    if (!(hours >= 0)) {
        throw Error(Core::tr("the hours to play must be 0 or more"));
    }
    lua_newtable(lua);
    lua_Integer position = 0;
    opener.dropper.playHauls({.hours = hours}, *opener.random, [&](const equipment::Haul& haul) {
        Sandbox::of(lua).poll(lua);
        opener.dropper.forEachItem(haul, [&](double hour, const Item& item) {
            pushObject(lua, RolledItem(opener.origin, item, hour), itemWeight);
            lua_rawseti(lua, -2, ++position);
        });
    });
    return 1;
}

int pushAffixes(lua_State* lua, RolledItem& rolled) {
    auto value = rolled.item.values.begin();
    return pushList(lua, rolled.item.affixes, [&](ItemAffix held) {
        const equipment::Affix& affix = rolled.content.affixes[held.affix];
        lua_createtable(lua, 0, 3);
        setField(lua, "affix", affix.id);
        setField(lua, "tier", affix.tiers[held.tier].id);
        pushList(lua, affix.tiers[held.tier].modifiers, [&](const Modifier& modifier) {
            lua_createtable(lua, 0, 3);
            setField(lua, "stat", rolled.content.stats[modifier.stat].id);
            setField(lua, "op", equipment::keywordOf(modifier.op));
            setField(lua, "value", *value++);
        });
        lua_setfield(lua, -2, "modifiers");
    });
}

int itemHas(lua_State* lua, RolledItem& rolled) {
    const auto wanted = equipment::readHas(rolled.content, textAt(lua, 2));
    return push(lua, std::ranges::any_of(rolled.item.affixes, [&](ItemAffix held) {
                    return held.affix == wanted.affix && held.tier >= wanted.worstTier && held.tier <= wanted.bestTier;
                }));
}

int itemStat(lua_State* lua, RolledItem& rolled) {
    const auto stat = recordAt(lua, 2, rolled.content.stats, "stats");
    double sum = 0;
    forEachValue(rolled.content, rolled.item, [&](ItemAffix /*affix*/, const Modifier& modifier, double value) {
        sum += modifier.stat == stat && modifier.op == equipment::Operation::Add ? value : 0;
    });
    return push(lua, sum);
}

std::string itemText(const RolledItem& rolled) {
    std::string text;
    for (const equipment::TooltipLine& line : describeItem(rolled.content, rolled.item)) {
        text.append(text.empty() ? "" : "\n  ").append(line.text.str());
    }
    return text;
}

OptionSpec magicFindOption() {
    return {.name = "magic-find", .kind = OptionSpec::Kind::Number, .min = -1e15};
}

std::size_t weightOf(const Session& session, const equipment::Content& content, const equipment::ItemSource& source) {
    return session.weight() + 256 * (64 + source.pools.size() * content.affixes.size());
}

int newRoller(lua_State* lua, Session& session) {
    std::vector<OptionSpec> specs = optionsOf("roll", {"base", "level", "rarity", "seed"});
    specs.push_back(magicFindOption());
    const Options options = optionsAt(lua, specs);
    const auto origin = std::make_shared<const ItemOrigin>(session.soundPack());
    const equipment::Content& content = origin->pack->content().equipment;
    equipment::ItemRequest request = equipment::readItemQuestion(content, options).request;
    request.magicFind = options.has("magic-find") ? options.number("magic-find") : 0;
    equipment::ItemSource source = sourceOf(content, request);
    const std::size_t weight = weightOf(session, content, source);
    return pushObject(lua,
                      ItemDealer{origin, equipment::Roller(content, std::move(source)),
                                 std::make_unique<Random>(options.whole("seed"), stableHash("roller"))},
                      weight);
}

int newDropper(lua_State* lua, Session& session) {
    std::vector<OptionSpec> specs = optionsOf("roll", {"activity", "level", "seed"});
    specs.push_back(magicFindOption());
    const Options options = optionsAt(lua, specs);
    const auto origin = std::make_shared<const ItemOrigin>(session.soundPack());
    const equipment::Content& content = origin->pack->content().equipment;
    const bool hasActivity = options.has("activity");
    equipment::Activity activity = hasActivity ? content.activities[options.record("activity", content.activities)]
                                               : openingEveryTable(content, 1, 0);
    activity.level = options.has("level") ? static_cast<int>(options.whole("level")) : activity.level;
    activity.magicFind = options.has("magic-find") ? options.number("magic-find") : activity.magicFind;
    equipment::Dropper dropper(content, activity);
    const std::size_t weight = weightOf(session, content, dropper.plan().items);
    return pushObject(lua,
                      TableOpener{origin, std::move(dropper), hasActivity,
                                  std::make_unique<Random>(options.whole("seed"), stableHash("dropper"))},
                      weight);
}

/// Items that are decoded while the pack stays the same share one origin, and the first bears its weight.
int decodeItem(lua_State* lua, Session& session, std::weak_ptr<const ItemOrigin>& latest) {
    OriginPtr origin = latest.lock();
    const bool isNew = !origin || origin->pack != session.soundPack();
    if (isNew) {
        latest = origin = std::make_shared<const ItemOrigin>(session.soundPack());
    }
    Item item = origin->codec().decode(equipment::bytesOfShareCode(textAt(lua, 1)));
    return pushObject(lua, RolledItem(origin, std::move(item)), isNew ? session.weight() : itemWeight);
}

template <int Item::* Member>
int pushWhole(lua_State* lua, RolledItem& rolled) {
    return push(lua, std::int64_t{rolled.item.*Member});
}

} // namespace

void defineRoller(lua_State* lua, Session& session) {
    const auto base = [](lua_State* state, RolledItem& rolled) {
        return push(state, rolled.content.bases[rolled.item.base].id);
    };
    const auto rarity = [](lua_State* state, RolledItem& rolled) {
        return rolled.item.rarity ? push(state, rolled.content.rarities[rolled.item.rarity].id) : pushNil(state);
    };
    const auto hour = [](lua_State* state, RolledItem& rolled) {
        return rolled.hour ? push(state, *rolled.hour) : pushNil(state);
    };
    const auto code = [](lua_State* state, RolledItem& rolled) {
        return push(state, equipment::shareCodeOf(rolled.origin->codec().encode(rolled.item)));
    };
    declare<RolledItem>(lua, {.name = "item",
                              .properties = {{"base", base},
                                             {"rarity", rarity},
                                             {"level", pushWhole<&Item::level>},
                                             {"upgrade", pushWhole<&Item::upgrade>},
                                             {"durability", pushWhole<&Item::durability>},
                                             {"affixes", pushAffixes},
                                             {"hour", hour},
                                             {"code", code}},
                              .methods = {{"has", itemHas}, {"stat", itemStat}},
                              .text = itemText});
    declare<TableOpener>(lua, {.name = "dropper", .methods = {{"open", openTable}, {"play", playHours}}});
    define(lua, "new_dropper", [&session](lua_State* state) { return newDropper(state, session); });
    define(lua, "decode_item", [&session, latest = std::weak_ptr<const ItemOrigin>()](lua_State* state) mutable {
        return decodeItem(state, session, latest);
    });
    declare<ItemDealer>(lua, {.name = "roller", .methods = {{"roll", rollItem}}});
    define(lua, "new_roller", [&session](lua_State* state) { return newRoller(state, session); });
}

} // namespace steelyard::script
