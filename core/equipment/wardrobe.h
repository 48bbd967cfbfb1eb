#pragma once

#include "core/equipment/wearing.h"

#include <memory>

namespace steelyard::equipment {

/// What a player dresses for: the most of one stat, and among equals the most of another.
class Taste {
public:
    Taste(const Content& content, Ref<Stat> first, Ref<Stat> second);

    [[nodiscard]] Ref<Stat> first() const { return first_; }
    [[nodiscard]] Ref<Stat> second() const { return second_; }
    /// Whether some base's `requires` depends on the stat.
    [[nodiscard]] bool opensDoors(Ref<Stat> stat) const { return required_[stat.index]; }
    /// The gear with only the terms that can matter, or null if it is of no use at all.
    [[nodiscard]] std::shared_ptr<const Gear> appraise(Gear gear) const;

private:
    const Content& content_;
    Ref<Stat> first_;
    Ref<Stat> second_;
    std::vector<bool> wanted_;
    std::vector<bool> required_;
};

/// A player who keeps the best finds and wears the best of those. The player swaps one item, or one with others that
/// meet its requirement, or puts a set on or off, for as long as that is a gain. This can miss the very best outfit.
/// For one thread at a time; the content and the taste must outlive it.
class Wardrobe {
public:
    Wardrobe(const Content& content, Ref<CharacterClass> characterClass, const Taste& taste);

    /// Starts again with nothing.
    void clear();
    /// The level and the quests only ever grow.
    void advance(int level, const std::vector<std::string>& quests);
    void find(const std::shared_ptr<const Gear>& gear);
    /// The best outfit of all that has been found. It lasts until the next change.
    Outfit dress();
    double stat(Ref<Stat> stat);

private:
    using Score = std::pair<double, double>;
    using Choice = std::vector<const Gear*>;

    struct Find {
        std::shared_ptr<const Gear> gear;
        bool wearable = false;
        /// The score of the outfit with it in its best place.
        Score merit;
        /// The outfit that `merit` is for, as `outfitNumber_` counts.
        std::int64_t triedWith = 0;
    };

    [[nodiscard]] const Base& baseOf(const Gear& gear) const { return content_.bases[gear.item.base]; }
    template <class Visit>
    void forEachPlacing(Choice& outfit, const Gear& gear, const Visit& visit) const;
    void wear(Choice outfit);
    Score scoreOf(Outfit outfit);
    bool adopt(const Choice& outfit, Score score);
    void climb(Ref<ItemSet> shunned = {});
    void tryWithout(Ref<ItemSet> set);
    bool tryItem(Find& find);
    double lackIn(Outfit outfit);
    /// For an outfit that would be a gain, but misses a requirement.
    bool tryToMend(Choice outfit);
    bool trySet(Ref<ItemSet> set);
    void discardTheWorst();

    const Content& content_;
    const Taste& taste_;
    Wearer wearer_;
    StatSheet sheet_;
    std::vector<Find> finds_;
    Choice worn_;
    Score score_;
    /// Tells `worn_` from every other outfit that has been worn.
    std::int64_t outfitNumber_ = 1;
    std::int64_t outfitsWorn_ = 1;
    /// Finds and advances since the last dress().
    int news_ = 0;
};

} // namespace steelyard::equipment
