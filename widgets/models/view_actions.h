#pragma once

#include <QKeySequence>

#include <functional>

class QAbstractItemView;
class QAction;
class QModelIndex;
class QWidget;

namespace steelyard::widgets {

/// An action of a table or a tree. While that has the focus, its keys win over the window's own.
QAction* addViewAction(QWidget& view, const QString& text, const QList<QKeySequence>& keys,
                       const std::function<void()>& act);
void addViewSeparator(QWidget& view);
/// Selects this cell alone. A view's own setCurrentIndex widens the selection while Ctrl or Shift is held.
void moveCursorTo(QAbstractItemView& view, const QModelIndex& index);

} // namespace steelyard::widgets
