#pragma once

#include "core/equipment/drop_plan.h"
#include "core/equipment/roller.h"

#include <limits>

namespace steelyard::equipment {

/// The items of some openings in a row. Playing into the same haul again reuses its memory.
struct Haul {
    struct Opening {
        double hour = 0;
        std::uint32_t items = 0;
    };
    /// Only those that gave an item.
    std::vector<Opening> openings;
    /// By item, its place in ItemSource::drops.
    std::vector<std::uint32_t> drops;
    ItemBatch items;
};

/// When play ends: at that hour, or with the opening that brings the items to that many.
struct PlayLimit {
    double hours = std::numeric_limits<double>::infinity();
    std::int64_t items = std::numeric_limits<std::int64_t>::max();
};

/// Opens drop tables, and plays activities. It never changes, so threads may share one, each with a Random of its
/// own. The content must outlive it. Its functions throw Error for more rolls than can be played.
class Dropper {
public:
    /// The most rolls that one opening can come to, and that one call may play on average.
    static constexpr double mostRollsInOpening = 2e6;
    static constexpr double mostRollsInPlay = 1e11;

    /// For a game, which opens any table when it sees fit.
    Dropper(const Content& content, int level, double magicFind = 0);
    /// For the tables that the activity opens. It need not be one of the content's.
    Dropper(const Content& content, const Activity& activity);
    Dropper(const Content& content, DropPlan plan);

    [[nodiscard]] std::vector<Item> open(Ref<DropTable> table, Random& random) const;

    /// Gives `visit` each item, in order of the hour at which it drops. The item is overwritten by the next.
    void play(double hours, Random& random, const std::function<void(double hour, const Item&)>& visit) const;
    /// The same, a haul at a time, which comes at least every few milliseconds and may be empty. Returns the hours
    /// that were played.
    double playHauls(PlayLimit limit, Random& random, const std::function<void(const Haul&)>& visit) const;
    /// The item that `visit` gets is overwritten by the next.
    void forEachItem(const Haul& haul, const std::function<void(double hour, const Item&)>& visit) const;

    /// Throws Error if playing for so long would take too many rolls.
    void checkPlayable(double hours) const;
    /// Each opening counts as one more.
    [[nodiscard]] double rollsPerHour() const { return rollsPerHour_; }
    [[nodiscard]] const DropPlan& plan() const { return plan_; }
    /// Null if nothing drops.
    [[nodiscard]] const Roller* roller() const { return roller_ ? &*roller_ : nullptr; }

private:
    /// Tables that are open, each with the rolls that it has left.
    using Trail = std::vector<std::pair<int, int>>;

    void checkOpenable(Ref<DropTable> table) const;
    /// Returns the number of rolls.
    std::int64_t pickDrops(Ref<DropTable> table, Random& random, Trail& trail, std::vector<std::uint32_t>& drops) const;

    const Content& content_;
    DropPlan plan_;
    std::optional<Roller> roller_;
    AliasTable opened_;
    std::vector<AliasTable> entries_;
    std::vector<AliasTable> deals_;
    /// By table; below 0 for one that the activity does not open.
    std::vector<double> mostRolls_;
    double openingsPerHour_ = 0;
    double rollsPerHour_ = 0;
};

} // namespace steelyard::equipment
