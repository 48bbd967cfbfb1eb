#include "core/equipment/item_codec.h"

#include "core/equipment/codes.h"
#include "core/equipment/values.h"
#include "core/equipment/varint.h"
#include "core/support/error.h"

#include <cmath>

namespace steelyard::equipment {
namespace {

// The first varint holds the version, a flag, and the number of affixes.
constexpr std::uint64_t versionBits = 0b111;
/// Each affix says how many values it has. Without this, each has one.
constexpr std::uint64_t countsValues = 0b1000;
constexpr unsigned affixCountShift = 4;

constexpr int codeSize = 4;
constexpr int raritySize = 2;

std::size_t valueCountOf(const Content& content, ItemAffix held) {
    return content.affixes[held.affix].tiers[held.tier].modifiers.size();
}

/// Not true of NaN.
bool isPossibleValue(double value) {
    return std::abs(value) <= largestValue;
}

/// An item as it is written, before any record is looked up.
struct WrittenItem {
    struct Tier {
        std::uint32_t code = 0;
        std::size_t valueCount = 0;
    };
    std::uint32_t base = 0;
    std::uint32_t rarity = 0;
    std::vector<Tier> tiers;
    /// Without its records.
    Item item;
};

WrittenItem readWritten(ByteReader& reader) {
    const std::uint64_t head = reader.varint();
    if (const std::uint64_t version = head & versionBits; version > ItemCodec::version) {
        throw Error(Core::tr("the code is of format %1, and this version of Steelyard reads only up to %2")
                        .arg(version, ItemCodec::version));
    }
    if ((head & versionBits) == 0) {
        throw BadNumber();
    }
    WrittenItem written{static_cast<std::uint32_t>(reader.fixed(codeSize)),
                        static_cast<std::uint32_t>(reader.fixed(raritySize))};
    Item& item = written.item;
    for (int* number : {&item.level, &item.upgrade, &item.durability}) {
        *number = reader.smallVarint();
    }
    // Nothing is reserved by a count, which may be false; the bytes run out first.
    while (written.tiers.size() < head >> affixCountShift) {
        const auto code = static_cast<std::uint32_t>(reader.fixed(codeSize));
        const std::size_t count = (head & countsValues) != 0 ? reader.smallVarint() : 1;
        written.tiers.push_back({code, count});
        for (std::size_t value = 0; value < count; ++value) {
            item.values.push_back(reader.value());
        }
    }
    if (!std::ranges::all_of(item.values, isPossibleValue)) {
        throw BadNumber();
    }
    return written;
}

WrittenItem takeWritten(std::string_view& bytes) {
    try {
        ByteReader reader(bytes);
        WrittenItem written = readWritten(reader);
        bytes = reader.rest();
        return written;
    } catch (const OutOfBytes&) {
        throw Error(Core::tr("the code is cut short: it ends within the item, after %1 bytes").arg(bytes.size()));
    } catch (const BadNumber&) {
        throw Error(Core::tr("the code is damaged: it holds a number that no item has"));
    }
}

} // namespace

ItemCodec::ItemCodec(const Content& content) : content_(content) {
    for (const Base& base : content.bases) {
        bases_[baseCodes_.emplace_back(codeOf(base))] = content.bases.refOf(base);
    }
    for (const Rarity& rarity : content.rarities) {
        rarities_[rarityCodes_.emplace_back(shortCode(codeOf(rarity)))] = content.rarities.refOf(rarity);
    }
    rarities_[0] = {};
    for (const Affix& affix : content.affixes) {
        std::vector<std::uint32_t>& codes = tierCodes_.emplace_back();
        for (int position = 0; const Tier& tier : affix.tiers) {
            tiers_[codes.emplace_back(codeOf(affix, tier))] = {content.affixes.refOf(affix), position++};
        }
    }
}

std::string ItemCodec::encode(const Item& item) const {
    std::size_t valueCount = 0;
    bool hasOneEach = true;
    for (const ItemAffix held : item.affixes) {
        valueCount += valueCountOf(content_, held);
        hasOneEach = hasOneEach && valueCountOf(content_, held) == 1;
    }
    if (!item.base || std::min({item.level, item.upgrade, item.durability}) < 0) {
        throw Error(Core::tr("an item needs a base, and a level, upgrade and durability of 0 or more"));
    }
    if (valueCount != item.values.size() || !std::ranges::all_of(item.values, isPossibleValue)) {
        throw Error(
            Core::tr("an item needs one value for each modifier of its affixes, each within ±%1").arg(largestValue));
    }
    std::string bytes;
    putVarint(bytes, item.affixes.size() << affixCountShift | (hasOneEach ? 0 : countsValues) | version);
    putFixed(bytes, baseCodes_[item.base.index], codeSize);
    putFixed(bytes, item.rarity ? rarityCodes_[item.rarity.index] : 0, raritySize);
    for (const int number : {item.level, item.upgrade, item.durability}) {
        putVarint(bytes, number);
    }
    for (auto value = item.values.begin(); const ItemAffix held : item.affixes) {
        const std::size_t count = valueCountOf(content_, held);
        putFixed(bytes, tierCodes_[held.affix.index][held.tier], codeSize);
        if (!hasOneEach) {
            putVarint(bytes, count);
        }
        for (std::size_t index = 0; index < count; ++index) {
            putValue(bytes, *value++);
        }
    }
    return bytes;
}

Item ItemCodec::decode(std::string_view bytes) const {
    Item item = decodeFirst(bytes);
    if (!bytes.empty()) {
        throw Error(Core::tr("the code is damaged: it goes on for %1 bytes after the item").arg(bytes.size()));
    }
    return item;
}

Item ItemCodec::decodeFirst(std::string_view& bytes) const {
    WrittenItem written = takeWritten(bytes);
    Item& item = written.item;
    const auto known = [](const auto& records, std::uint32_t code, Message complaint) {
        if (const auto found = records.find(code); found != records.end()) {
            return found->second;
        }
        throw Error(Core::tr("%1; it was removed, or the item is from another pack or a later version")
                        .arg(std::move(complaint).arg(code)));
    };
    item.base = known(bases_, written.base, Core::tr("the pack has no base with the code %1"));
    item.rarity = known(rarities_, written.rarity, Core::tr("the pack has no rarity with the short code %1"));
    for (const WrittenItem::Tier& tier : written.tiers) {
        const ItemAffix held = known(tiers_, tier.code, Core::tr("the pack has no affix tier with the code %1"));
        // Which value belongs to which modifier would be a guess.
        if (const std::size_t count = valueCountOf(content_, held); count != tier.valueCount) {
            const Affix& affix = content_.affixes[held.affix];
            throw Error(Core::tr("the number of modifiers of %1:%2 is now %3, but was %4 when the item was made")
                            .arg(affix.id, affix.tiers[held.tier].id, count, tier.valueCount),
                        {"affixes", affix.id, "tiers", affix.tiers[held.tier].id});
        }
        item.affixes.push_back(held);
    }
    return std::move(item);
}

std::vector<Message> legacyNotes(const Content& content, const Item& item) {
    std::vector<Message> notes;
    const Base& base = content.bases[item.base];
    if (const int top = base.upgrade ? content.upgrades[base.upgrade].maxLevel : 0; item.upgrade > top) {
        notes.push_back(Core::tr("It is at +%1, but %2 now goes up to +%3.").arg(item.upgrade, base.label(), top));
    }
    if (base.durability && item.durability > *base.durability) {
        notes.push_back(Core::tr("Its durability is %1, but %2 now starts with %3.")
                            .arg(item.durability, base.label(), *base.durability));
    }
    forEachValue(content, item, [&](ItemAffix held, const Modifier& modifier, double value) {
        if (value < lowestValue(modifier) || value > highestValue(modifier)) {
            notes.push_back(Core::tr("It has %1 %2 from %3, which now rolls from %4 to %5.")
                                .arg(value, content.stats[modifier.stat].label(), content.affixes[held.affix].label(),
                                     lowestValue(modifier), highestValue(modifier)));
        }
    });
    return notes;
}

} // namespace steelyard::equipment
