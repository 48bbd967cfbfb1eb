#pragma once

// Where records, tiers and parameters are used, and what becomes of those places when they are deleted.

#include "widgets/session/pack_session.h"

class QWidget;

namespace steelyard::widgets {

/// Lists the uses in a window that stays open and follows the edits. A click goes to one.
void showUses(QWidget& parent, PackSession& session, const std::vector<Path>& records);

/// Deletes siblings as one undo step. If any is in use it shows where, and asks whether to replace the uses, to
/// remove them, or to leave them.
void deleteRecords(QWidget& parent, PackSession& session, const std::vector<Path>& records);

} // namespace steelyard::widgets
