#pragma once

// What a cell's editor suggests while the user types.

#include "core/pack/schema.h"
#include "core/support/path.h"

#include <QStringList>

namespace steelyard::widgets {

class PackSession;

struct Offer {
    /// For what has been typed so far; null where anything goes.
    std::function<QStringList(const QString& typed)> choices;
    /// How a choice is listed; null for as it is typed.
    std::function<QString(const QString& choice)> label;
    /// Nothing else is right, so Enter takes the best match.
    bool closed = false;
    /// The cell holds several, with commas between; each is followed by this.
    std::optional<QString> itemEnding;
    /// The sections in which a missing record can be made; `scripts` for a Lua file.
    std::vector<std::string> sections;
};

/// For the value at `value`; or, where that is empty, for the key or the new item of the row `row`.
Offer offerFor(const PackSession& session, const Type& type, const Path& row, const Path& value);

} // namespace steelyard::widgets
