#pragma once

#include "core/equipment/wearing.h"

namespace steelyard::equipment {

/// Somebody who wears items, and who always meets the requirements of all that is worn. A stat is worked out when it is
/// first read after a change. For one thread at a time; the content must outlive it.
class Character {
public:
    /// Wears all the gear at once, or throws Error with the first reason why that cannot be.
    Character(const Content& content, Wearer wearer, std::vector<Gear> gear = {});

    /// Throws Error if the stat's formula has no finite value.
    double stat(Ref<Stat> stat) { return sheet_.value(stat); }
    Workings workings(Ref<Stat> stat) { return sheet_.workings(stat); }
    [[nodiscard]] const std::vector<Term>& terms() const { return sheet_.terms(); }
    /// How many times a stat has been worked out.
    [[nodiscard]] std::int64_t workCount() const { return sheet_.workCount(); }

    [[nodiscard]] const Wearer& wearer() const { return wearer_; }
    [[nodiscard]] const std::vector<Gear>& worn() const { return worn_; }
    [[nodiscard]] std::vector<WornSet> sets() const;
    /// An effect comes once for each item or set bonus that gives it.
    [[nodiscard]] std::vector<Ref<Effect>> effects() const;
    /// What the items grant, each once, by ID.
    [[nodiscard]] std::vector<std::string> skills() const;

    /// Why the item cannot be put on, as well as the rest or in place of the one at a position. Empty if it can.
    Message whyNot(const Item& item, std::optional<std::size_t> replacing = {});
    /// Throws Error with that reason, and then changes nothing.
    void equip(const Item& item, std::optional<std::size_t> replacing = {});
    /// Gives the item, followed by any that came off because they needed its stats.
    std::vector<Item> unequip(std::size_t position);
    /// For a new level, quest or class. Gives the items that came off.
    std::vector<Item> become(Wearer wearer);
    /// Replaces the terms that come from no item. They do not count towards requirements.
    void setBuffs(std::vector<Term> buffs);

private:
    std::vector<Item> shedMisfits(std::vector<Item> shed);
    void checkPosition(std::size_t position) const;
    void restate();

    const Content* content_;
    Wearer wearer_;
    std::vector<Gear> worn_;
    std::vector<Term> buffs_;
    GearMaker maker_;
    StatSheet sheet_;
    /// For trying other outfits, which leaves the values of `sheet_` alone.
    StatSheet trial_;
};

/// Points into the list.
std::vector<const Gear*> outfitOf(const std::vector<Gear>& gear);

} // namespace steelyard::equipment
