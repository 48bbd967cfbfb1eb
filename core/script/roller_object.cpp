// `new_roller`, and the items that it rolls.

#include "core/analysis/equipment/item_question.h"
#include "core/equipment/roller.h"
#include "core/equipment/tooltip.h"
#include "core/script/session.h"

namespace steelyard::script {
namespace {

using equipment::Item;
using equipment::ItemAffix;
using equipment::Modifier;

struct RolledItem {
    /// It belongs to the roller, which the object's user value keeps alive.
    const equipment::Content& content;
    Item item;
};

struct ItemDealer {
    PackPtr pack;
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
    pushObject(lua, RolledItem{dealer.pack->content().equipment, std::move(dealer.waiting.back())});
    dealer.waiting.pop_back();
    lua_pushvalue(lua, 1);
    lua_setiuservalue(lua, -2, 1);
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

int newRoller(lua_State* lua, Session& session) {
    std::vector<OptionSpec> specs = optionsOf("roll", {"base", "level", "rarity", "seed"});
    specs.push_back({.name = "magic-find", .kind = OptionSpec::Kind::Number, .fallback = "0"});
    const Options options = optionsAt(lua, specs);
    const PackPtr pack = session.soundPack();
    const equipment::Content& content = pack->content().equipment;
    equipment::ItemRequest request = equipment::readItemQuestion(content, options).request;
    request.magicFind = options.number("magic-find");
    equipment::ItemSource source = sourceOf(content, request);
    const std::size_t weight = session.weight() + 256 * (64 + source.pools.size() * content.affixes.size());
    return pushObject(lua,
                      ItemDealer{pack, equipment::Roller(content, std::move(source)),
                                 std::make_unique<Random>(options.whole("seed"), stableHash("roller"))},
                      weight);
}

} // namespace

void defineRoller(lua_State* lua, Session& session) {
    const auto base = [](lua_State* state, RolledItem& rolled) {
        return push(state, rolled.content.bases[rolled.item.base].id);
    };
    const auto rarity = [](lua_State* state, RolledItem& rolled) {
        return rolled.item.rarity ? push(state, rolled.content.rarities[rolled.item.rarity].id) : pushNil(state);
    };
    const auto level = [](lua_State* state, RolledItem& rolled) {
        return push(state, std::int64_t{rolled.item.level});
    };
    declare<RolledItem>(lua,
                        {.name = "item",
                         .properties = {{"base", base}, {"rarity", rarity}, {"level", level}, {"affixes", pushAffixes}},
                         .methods = {{"has", itemHas}, {"stat", itemStat}},
                         .text = itemText});
    declare<ItemDealer>(lua, {.name = "roller", .methods = {{"roll", rollItem}}});
    define(lua, "new_roller", [&session](lua_State* state) { return newRoller(state, session); });
}

} // namespace steelyard::script
