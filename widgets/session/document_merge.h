#pragma once

// Joins two sets of changes to one YAML file, value by value.

#include "core/document/document.h"

#include <QString>

namespace steelyard::widgets {

/// The editor's user, or whoever changed the files on disk.
enum class Side { Mine, Theirs };

/// What the two sides changed in different ways, in words for people.
struct Clash {
    QString place;
    QString mine;
    QString theirs;
};

/// Both sides' changes to `base`, comments too. What cannot be joined is added to `clashes`, and goes to the winner.
DocumentPtr mergeDocuments(const QString& name, const DocumentPtr& base, const DocumentPtr& mine,
                           const DocumentPtr& theirs, Side winner, std::vector<Clash>& clashes);

/// The lines of `changed` from its first difference from `base` to its last.
QString changedLines(const Document& base, const Document& changed);

} // namespace steelyard::widgets
