#pragma once

#include <QTreeView>

#include <functional>

namespace steelyard::widgets {

class PathModel;

/// A flat list whose rows are put in order by dragging, or with Ctrl+Up and Ctrl+Down. Like DragTree, it follows the
/// mouse itself.
class DragList : public QTreeView {
public:
    /// Makes the edit that leaves row `from` as row `to`, and says whether it did.
    using Mover = std::function<bool(int from, int to)>;

    DragList(PathModel& model, Mover mover);

    /// Moves the current row down, or up if `rows` is negative.
    void shift(int rows);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void aimAt(std::optional<int> row);

    Mover mover_;
    std::optional<int> grabbedAt_;
    /// The row whose place the current one would take, during a drag.
    std::optional<int> target_;
};

} // namespace steelyard::widgets
