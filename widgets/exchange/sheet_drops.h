#pragma once

namespace steelyard::widgets {

class Workspace;

/// A sheet that is dropped on the workspace opens for import.
void acceptSheetDrops(Workspace& workspace);

} // namespace steelyard::widgets
