#pragma once

// Edits of whole records. Those that take a parent widget ask the user first, and give the path that results, or
// an empty one if nothing was done.

#include "widgets/session/pack_session.h"

class QWidget;

namespace steelyard::widgets {

/// YAML for something new at `path` that has, where it can, no error to begin with. `others` is how many more of its
/// kind are being added in the same step, before it.
std::string startingValue(const PackSession& session, const Path& path, const Type& type, int others = 0);

Path addRecord(QWidget* parent, PackSession& session, const std::string& section);
Path duplicateRecord(QWidget* parent, PackSession& session, const Path& record);
/// Asks for the ID unless one is given.
Path renameRecord(QWidget* parent, PackSession& session, const Path& record, const QString& id = {});
/// Asks which file, which may be a new one.
void moveRecordsToFile(QWidget* parent, PackSession& session, const std::vector<Path>& records);
/// Adds a record, or the Lua file `scripts`.NAME, and makes the edit that refers to it, as one undo step.
void createTarget(PackSession& session, const Path& target, const std::function<void()>& refer);

/// Whether the list of references at a path has the ID.
bool lists(const Value& root, const Path& list, std::string_view id);
/// Puts an ID into a list of references, or takes it out. A list that is left empty goes.
bool setMembership(PackSession& session, const Path& list, const std::string& id, bool member);

} // namespace steelyard::widgets
