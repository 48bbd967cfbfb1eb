#pragma once

#include "widgets/shell/finder.h"

class QMenuBar;

namespace steelyard::widgets {

class Workspace;

/// For quick open: the places last visited, then every page, file and record.
std::vector<Finder::Entry> placesIn(Workspace& workspace);
/// For the command palette: all that can be done now through the menus, and through the actions, buttons and tabs of
/// the panes in sight. There may be no workspace.
std::vector<Finder::Entry> commandsOf(const QMenuBar& menus, const Workspace* workspace);

} // namespace steelyard::widgets
