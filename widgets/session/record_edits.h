#pragma once

// Edits of whole records. Those that take a parent widget ask the user first, and give the path that results, or
// an empty one if nothing was done.

#include "widgets/session/pack_session.h"

class QWidget;

namespace steelyard::widgets {

/// YAML for something new at `path` that has, where it can, no error to begin with.
std::string startingValue(const PackSession& session, const Path& path, const Type& type);

Path addRecord(QWidget* parent, PackSession& session, const std::string& section);
Path duplicateRecord(QWidget* parent, PackSession& session, const Path& record);
Path renameRecord(QWidget* parent, PackSession& session, const Path& record);
/// Asks only if other records use it.
void removeRecord(QWidget* parent, PackSession& session, const Path& record);

/// Whether the list of references at a path has the ID.
bool lists(const Value& root, const Path& list, std::string_view id);
/// Puts an ID into a list of references, or takes it out. A list that is left empty goes.
bool setMembership(PackSession& session, const Path& list, const std::string& id, bool member);

} // namespace steelyard::widgets
