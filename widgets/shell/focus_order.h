#pragma once

#include <QWidgetList>

namespace steelyard::widgets {

/// The widgets in sight that take the focus, as they are read. Qt's own order is that in which they were made.
QWidgetList tabStops(QWidget& pane);
/// Gives the focus to what last had it in the pane, or else to the pane's largest control.
void focusPane(QWidget& pane);

} // namespace steelyard::widgets
