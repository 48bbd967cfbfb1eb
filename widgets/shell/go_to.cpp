#include "widgets/shell/go_to.h"

#include "widgets/shell/workspace.h"

namespace steelyard::widgets {

void goToPlace(const QWidget& from, const Diagnostic& place) {
    for (QWidget* above = from.parentWidget(); above != nullptr; above = above->parentWidget()) {
        if (auto* workspace = qobject_cast<Workspace*>(above)) {
            workspace->goTo(place);
            return;
        }
    }
}

} // namespace steelyard::widgets
