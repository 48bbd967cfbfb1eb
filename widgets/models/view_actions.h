#pragma once

#include <QKeySequence>

#include <functional>

class QAction;
class QWidget;

namespace steelyard::widgets {

/// An action of a table or a tree. While that has the focus, its keys win over the window's own.
QAction* addViewAction(QWidget& view, const QString& text, const QList<QKeySequence>& keys,
                       const std::function<void()>& act);
void addViewSeparator(QWidget& view);

} // namespace steelyard::widgets
