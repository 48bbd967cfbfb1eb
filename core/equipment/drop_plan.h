#pragma once

// What the drop tables of an activity give. Playing them and their exact odds both start here.

#include "core/equipment/pool.h"

#include <span>

namespace steelyard::equipment {

struct DropPlan {
    /// With neither a table nor a deal, it gives nothing.
    struct Entry {
        /// That a roll picks it.
        double chance = 0;
        Ref<DropTable> table;
        /// Its place in `deals`, or below 0.
        int deal = -1;
    };
    struct Table {
        int rolls = 0;
        /// In the order of the table's own.
        std::vector<Entry> entries;
        /// By the activity and by other tables.
        double openingsPerHour = 0;
    };

    /// By their place in the content. One that is never opened, or can pick nothing, has no rolls or entries.
    std::vector<Table> tables;
    /// Those that are opened, each after all that it opens.
    std::vector<Ref<DropTable>> innerFirst;
    /// The activity's own openings an hour, where they are above 0.
    std::vector<std::pair<Ref<DropTable>, double>> rates;
    /// What an item entry turns out to be. One is empty if no base or rarity can be drawn for it.
    std::vector<std::vector<DropShare>> deals;
    /// Each drop's chance is its share of all the items. It has no drops if the activity gives none.
    ItemSource items;
    double itemsPerHour = 0;
};

/// That a roll picks each entry; all 0 if none has any weight.
std::vector<double> entryChances(const DropTable& table);

/// All that the activity can come to open, each after those that it opens.
std::vector<Ref<DropTable>> tablesOpenedBy(const Content& content, const Activity& activity);

struct PlacedEntry {
    const DropTable* table = nullptr;
    const DropEntry* entry = nullptr;
};

/// The entries for an item that the activity can come to pick. This is far less work than a plan.
std::vector<PlacedEntry> itemEntriesOf(const Content& content, const Activity& activity);
/// One that opens each table once an hour.
Activity openingEveryTable(const Content& content, int level, double magicFind);

/// Throws Error if a rarity's weight fails, or there are too many rolls to count.
DropPlan planDrops(const Content& content, const Activity& activity);

/// The matches in one pick of an entry, one opening of a table, or one hour.
struct Yield {
    double matches = 0;
    /// The chance of at least one. For an hour, the number of openings that have at least one.
    double some = 0;
};

struct DropYields {
    std::vector<Yield> deals;
    std::vector<Yield> tables;
    Yield hour;

    /// `matches` has, for each of the plan's drops, the chance that such an item is a match.
    DropYields(const DropPlan& plan, std::span<const double> matches);
    [[nodiscard]] Yield of(const DropPlan::Entry& entry) const;
};

/// The hours within which this share of players finds a match, when so many openings an hour have one.
double hoursToFind(double luckyOpeningsPerHour, double share);
/// The reverse.
double chanceToFind(double luckyOpeningsPerHour, double hours);

} // namespace steelyard::equipment
