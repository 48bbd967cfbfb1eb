#include "widgets/colony/drag_tree.h"

#include "widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace steelyard::widgets {

QModelIndexList DragTree::selectedChildren() const {
    QModelIndexList children;
    for (const QModelIndex& cell : selectedIndexes()) {
        if (cell.parent().isValid() && !children.contains(cell.siblingAtColumn(0))) {
            children << cell.siblingAtColumn(0);
        }
    }
    return children;
}

QModelIndex DragTree::topRowAt(QPoint pixel) const {
    const QModelIndex index = viewport()->rect().contains(pixel) ? indexAt({0, pixel.y()}) : QModelIndex();
    return index.parent().isValid() ? index.parent() : index.siblingAtColumn(0);
}

void DragTree::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    const bool grabs = event->button() == Qt::LeftButton && index.parent().isValid();
    const QItemSelection before = selectionModel()->selection();
    QTreeView::mousePressEvent(event);
    // Taking hold of one of several selected rows takes them all.
    if (grabs && event->modifiers() == Qt::NoModifier && before.contains(index)) {
        selectionModel()->select(before, QItemSelectionModel::ClearAndSelect);
    }
    pressedAt_ = grabs ? std::optional(event->pos()) : std::nullopt;
}

void DragTree::mouseMoveEvent(QMouseEvent* event) {
    if (!pressedAt_) {
        if (event->buttons() == Qt::NoButton) {
            QTreeView::mouseMoveEvent(event);
        }
        return;
    }
    if (draggedTo_ || (event->pos() - *pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        draggedTo_ = event->pos();
        const int y = event->pos().y();
        const int scroll =
            y < autoScrollMargin() ? -1 : static_cast<int>(y > viewport()->height() - autoScrollMargin());
        verticalScrollBar()->setValue(verticalScrollBar()->value() + scroll);
        viewport()->setCursor(Qt::ClosedHandCursor);
        viewport()->update();
    }
}

void DragTree::mouseReleaseEvent(QMouseEvent* event) {
    const bool wasDrag = draggedTo_.has_value();
    endDrag();
    if (!wasDrag) {
        QTreeView::mouseReleaseEvent(event);
    } else if (const QModelIndex target = topRowAt(event->pos()); target.isValid()) {
        Q_EMIT dropped(selectedChildren(), target);
    }
}

void DragTree::keyPressEvent(QKeyEvent* event) {
    if (draggedTo_ && event->key() == Qt::Key_Escape) {
        endDrag();
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void DragTree::endDrag() {
    pressedAt_.reset();
    draggedTo_.reset();
    viewport()->unsetCursor();
    viewport()->update();
}

void DragTree::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    const QModelIndex target = draggedTo_ ? topRowAt(*draggedTo_) : QModelIndex();
    const QModelIndexList carried = selectedChildren();
    if (!target.isValid() || carried.isEmpty()) {
        return;
    }
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect top = visualRect(target);
    const int rows = 1 + (isExpanded(target) ? model()->rowCount(target) : 0);
    painter.setPen(QPen(accentColor(), 2));
    painter.setBrush(withAlpha(accentColor(), 0.07F));
    painter.drawRoundedRect(QRect(1, top.top(), viewport()->width() - 2, top.height() * rows), 4, 4);

    const QString what =
        carried.size() == 1 ? carried.front().data().toString() : tr("%1 resources").arg(carried.size());
    const QString text = what + " → " + target.data().toString();
    const QRect tag(*draggedTo_ + QPoint(14, 6), fontMetrics().size(0, text) + QSize(14, 8));
    painter.setBrush(accentColor());
    painter.drawRoundedRect(tag, 4, 4);
    painter.setPen(onAccentColor());
    painter.drawText(tag, Qt::AlignCenter, text);
}

} // namespace steelyard::widgets
