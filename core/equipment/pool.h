#pragma once

// The draw of an item's affixes, boiled down to weights and limits. The roller and the exact odds both start here.

#include "core/equipment/kind_weights.h"
#include "core/support/error.h"

namespace steelyard::equipment {

struct TierChance {
    Ref<Affix> affix;
    int tier = 0;
    double chance = 0;
};

/// What can be drawn once: an affix, or several that shut each other out and are alike in all else that they shut out.
struct Choice {
    /// Its place in `Pool::typeWeights`; 0 in a joint draw.
    int type = 0;
    double weight = 0;
    /// What it turns out to be. The chances add up to 1.
    std::vector<TierChance> tiers;
};

/// A conflict group or a type limit: an item has at most `most` of these choices.
struct Limit {
    int most = 1;
    /// Sorted.
    std::vector<int> choices;
};

struct Pool {
    std::vector<Choice> choices;
    /// Only those that can be reached while a member is still open.
    std::vector<Limit> limits;
    /// For a layered draw, which picks a type first. Empty for a joint one.
    std::vector<double> typeWeights;
    /// The chance that 0, 1, 2... affixes are asked for, up to the number of choices.
    std::vector<double> counts{1};

    [[nodiscard]] int most() const { return static_cast<int>(counts.size()) - 1; }
};

/// What is given of an item. A base or rarity that is unset is drawn.
struct ItemRequest {
    Ref<Base> base;
    Ref<Rarity> rarity;
    int level = 1;
    double magicFind = 0;
};

/// All the items that a request can give.
struct ItemSource {
    struct Drop {
        Ref<Base> base;
        Ref<Rarity> rarity;
        double chance = 0;
        /// Its place in `pools`, which bases with the same weights share.
        int pool = 0;
    };

    int level = 1;
    std::vector<Drop> drops;
    std::vector<Pool> pools;
};

/// One of ItemSource::drops, by its place, with the chance that a request gives it.
struct DropShare {
    int drop = 0;
    double chance = 0;
};

/// Gathers what several requests at one level can give, so that they share their drops and pools.
class SourceBuilder {
public:
    SourceBuilder(const Content& content, KindWeights& weights, int level, double magicFind)
        : content_(content), weights_(weights), magicFind_(magicFind), source_{.level = level} {}

    /// A base or rarity that is unset is drawn. Gives no shares if it must be, and none has any weight.
    std::vector<DropShare> add(Ref<Base> base, Ref<Rarity> rarity);
    /// The chances of its drops are left to the caller.
    ItemSource source() && { return std::move(source_); }

private:
    using RarityChances = std::vector<std::pair<Ref<Rarity>, double>>;

    const RarityChances& drawnRarities();
    int placeOf(Ref<Base> base, Ref<Rarity> rarity);

    const Content& content_;
    KindWeights& weights_;
    double magicFind_;
    ItemSource source_;
    std::optional<RarityChances> drawnRarities_;
    /// By rarity, then by base; -1 where there is no such drop.
    std::map<Ref<Rarity>, std::vector<int>> dropPlaces_;
    std::map<std::pair<const KindWeights::Entries*, Ref<Rarity>>, int> poolPlaces_;
};

bool dropsAt(const Base& base, int level);
/// Throws Error, naming the inputs, if the formula gives no possible weight.
double rarityWeight(const Rarity& rarity, int level, double magicFind);

/// Has no drops if a base or a rarity must be drawn and none has any weight at that level.
ItemSource sourceOf(const Content& content, const ItemRequest& request);
/// The same, for one of many requests to the same content.
ItemSource sourceOf(const Content& content, const ItemRequest& request, KindWeights& weights);
/// Why a request at this level, for which something must be drawn, has no drops.
Problem whyNoDrops(const Content& content, Ref<Base> base, int level);
/// Throws Error, saying why, if the source has no drops.
void requireDrops(const Content& content, const ItemSource& source);

} // namespace steelyard::equipment
