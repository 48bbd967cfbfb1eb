#pragma once

#include <QTreeView>

namespace steelyard::widgets {

/// A two-level tree whose children are dragged from one top row to another. It follows the mouse itself, because a
/// drag here is an edit of the pack and carries no data out of the window.
class DragTree : public QTreeView {
    Q_OBJECT

Q_SIGNALS:
    void dropped(const QModelIndexList& children, const QModelIndex& topRow);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QModelIndexList selectedChildren() const;
    [[nodiscard]] QModelIndex topRowAt(QPoint pixel) const;
    void endDrag();

    std::optional<QPoint> pressedAt_;
    /// Where the pointer is, during a drag.
    std::optional<QPoint> draggedTo_;
};

} // namespace steelyard::widgets
