#include "core/equipment/roller.h"

#include <utility>

namespace steelyard::equipment {
namespace {

/// This many entries are written for every list, however short, and the next list overwrites the surplus. That is
/// cheaper than a loop whose length the processor cannot guess.
constexpr std::uint32_t blindModifiers = 4;

template <class Element>
void growTo(std::vector<Element>& list, std::size_t size) {
    list.resize(std::max(list.size(), size));
}

} // namespace

Roller::Roller(const Content& content, ItemSource source)
    : content_(content), source_(std::move(source)), drops_(AliasTable::by(source_.drops, &ItemSource::Drop::chance)) {
    requireDrops(content, source_);
    std::vector<std::uint32_t> firstTiers;
    for (const Affix& affix : content.affixes) {
        firstTiers.push_back(static_cast<std::uint32_t>(tiers_.size()));
        for (int tier = 0; tier < std::ssize(affix.tiers); ++tier) {
            addTier({content.affixes.refOf(affix), tier});
        }
    }
    for (Pool& pool : std::exchange(source_.pools, {})) {
        mostAffixes_ = std::max<std::size_t>(mostAffixes_, pool.most());
        mostChoices_ = std::max(mostChoices_, pool.choices.size());
        pickers_.emplace_back(std::move(pool), firstTiers);
    }
}

void Roller::addTier(ItemAffix tier) {
    const std::vector<Modifier>& modifiers = content_.affixes[tier.affix].tiers[tier.tier].modifiers;
    tiers_.push_back(tier);
    spans_.push_back({static_cast<std::uint32_t>(modifiers_.size()), static_cast<std::uint32_t>(modifiers.size())});
    mostModifiers_ = std::max(mostModifiers_, modifiers.size());
    for (const Modifier& modifier : modifiers) {
        const std::vector<ValueRange> ranges = rangesOf(modifier);
        if (ranges.size() > 1) {
            bands_[static_cast<std::uint32_t>(modifiers_.size())] = {ranges,
                                                                     AliasTable::by(ranges, &ValueRange::chance)};
        }
        ranges_.push_back(ranges.size() > 1 ? ValueRange{.count = 0} : ranges.front());
        modifiers_.push_back(&modifier);
    }
}

Item Roller::roll(Random& random) const {
    ItemBatch batch;
    roll(random, 1, batch);
    Item rolled;
    forEachItem(batch, [&](const Item& item) { rolled = item; });
    return rolled;
}

void Roller::roll(Random& random, int count, ItemBatch& batch) const {
    batch.drops_.assign(count, 0);
    for (int item = 0; source_.drops.size() > 1 && item < count; ++item) {
        batch.drops_[item] = drops_.pick(random.next());
    }
    finishItems(random, batch);
}

void Roller::roll(Random& random, std::span<const std::uint32_t> drops, ItemBatch& batch) const {
    batch.drops_.assign(drops.begin(), drops.end());
    finishItems(random, batch);
}

void Roller::finishItems(Random& random, ItemBatch& batch) const {
    batch.affixCounts_.resize(batch.drops_.size());
    drawAffixes(random, batch);
    listModifiers(batch);
    rollValues(random, batch);
}

void Roller::drawAffixes(Random& random, ItemBatch& batch) const {
    const std::span counts(batch.affixCounts_);
    growTo(batch.picks_, counts.size() * mostAffixes_);
    growTo(batch.scratch_.shutFor, mostChoices_);
    const std::size_t run = pickers_.size() == 1 ? counts.size() : 1;
    AffixPicker::Pick* next = batch.picks_.data();
    for (std::uint32_t item = 0; item < counts.size(); item += run) {
        const AffixPicker& picker = pickers_[source_.drops[batch.drops_[item]].pool];
        next = picker.draw(random, batch.scratch_, item, counts.subspan(item, run), next);
    }
    batch.pickCount_ = next - batch.picks_.data();
}

void Roller::listModifiers(ItemBatch& batch) const {
    growTo(batch.origins_, batch.pickCount_ * mostModifiers_ + blindModifiers);
    ItemBatch::Origin* next = batch.origins_.data();
    for (const AffixPicker::Pick& pick : batch.affixes()) {
        const ModifierSpan span = spans_[pick.tier];
        const std::uint32_t item = pick.item;
        for (std::uint32_t index = 0; index < blindModifiers; ++index) {
            next[index] = {span.first + index, item};
        }
        for (std::uint32_t index = blindModifiers; index < span.count; ++index) {
            next[index] = {span.first + index, item};
        }
        next += span.count;
    }
    batch.valueCount_ = next - batch.origins_.data();
}

void Roller::rollValues(Random& shared, ItemBatch& batch) const {
    growTo(batch.values_, batch.valueCount_);
    // A local copy of the generator stays in registers.
    Random random = shared;
    double* value = batch.values_.data();
    for (const ItemBatch::Origin& origin : batch.origins()) {
        const ValueRange* range = &ranges_[origin.modifier];
        if (range->count == 0) {
            const Bands& bands = bands_.find(origin.modifier)->second;
            range = &bands.ranges[bands.table.pick(random.next())];
        }
        *value++ = range->at(static_cast<std::int64_t>(random.uniform() * static_cast<double>(range->count)));
    }
    shared = random;
}

void Roller::forEachItem(const ItemBatch& batch, const std::function<void(const Item&)>& visit) const {
    Item item{.level = source_.level};
    auto pick = batch.picks_.begin();
    auto value = batch.values_.begin();
    for (std::size_t index = 0; index < batch.drops_.size(); ++index) {
        item.base = source_.drops[batch.drops_[index]].base;
        item.rarity = source_.drops[batch.drops_[index]].rarity;
        item.durability = content_.bases[item.base].durability.value_or(0);
        item.affixes.clear();
        const auto firstValue = value;
        for (const auto end = pick + batch.affixCounts_[index]; pick != end; ++pick) {
            item.affixes.push_back(tiers_[pick->tier]);
            value += spans_[pick->tier].count;
        }
        item.values.assign(firstValue, value);
        visit(item);
    }
}

} // namespace steelyard::equipment
