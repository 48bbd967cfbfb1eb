#pragma once

// Edits of many values or records at once, which parse each file a few times and not once for each.

#include "core/pack/draft.h"
#include "core/pack/pack.h"

namespace steelyard {

/// A change at `path` that reads and writes nothing outside the record that holds it.
struct RecordEdit {
    Path path;
    std::function<void(Draft&)> change;

    /// Sets the value; empty text removes it, if it is there.
    static RecordEdit setting(const Path& path, std::string yaml);
};

/// Makes the edits of each record in their order, on that record's text alone. Only a change to an anchored
/// value is made in its whole file. An Error has the path of the edit that failed.
void editRecords(Draft& draft, const std::vector<RecordEdit>& edits);

/// The node at a path, the studio's own data included; null if nothing is written there.
const Node* nodeAt(const Pack& pack, const Path& path);

/// Gives values back what `saved` has. A record or entry that then says what it said gets its old bytes too.
void revertValues(Draft& draft, const Pack& saved, const std::vector<Path>& paths);

/// Spells out each alias that reaches into these values from outside, or out of them, so that they can leave.
void detachAnchors(Draft& draft, const std::vector<Path>& paths);
/// Moves records, with their comments, to the file of that name, which is added if the pack lacks it.
void moveRecords(Draft& draft, const std::vector<Path>& records, const std::string& file);

} // namespace steelyard
