#include "widgets/colony/drag_list.h"

#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace steelyard::widgets {

DragList::DragList(PathModel& model, Mover mover) : mover_(std::move(mover)) {
    present(*this, model);
    setRootIsDecorated(false);
}

void DragList::shift(int rows) {
    const int from = currentIndex().row();
    const int column = currentIndex().column();
    const int to = from + rows;
    if (from >= 0 && rows != 0 && model()->hasIndex(to, 0) && mover_(from, to)) {
        setCurrentIndex(model()->index(to, column));
    }
}

void DragList::aimAt(std::optional<int> row) {
    target_ = row;
    grabbedAt_ = row ? grabbedAt_ : std::nullopt;
    viewport()->setCursor(row ? Qt::ClosedHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

void DragList::mousePressEvent(QMouseEvent* event) {
    QTreeView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton && indexAt(event->pos()).isValid()) {
        grabbedAt_ = event->pos().y();
    }
}

void DragList::mouseMoveEvent(QMouseEvent* event) {
    const int y = event->pos().y();
    if (grabbedAt_ && (target_ || std::abs(y - *grabbedAt_) >= QApplication::startDragDistance())) {
        const QModelIndex under = indexAt({0, std::clamp(y, 0, viewport()->height() - 1)});
        const int last = model()->rowCount() - 1;
        // Past an edge it reaches for the next row, which scrolls.
        const int beyond = y < 0 ? -1 : static_cast<int>(y >= viewport()->height());
        aimAt(under.isValid() ? std::clamp(under.row() + beyond, 0, last) : last);
        scrollTo(model()->index(*target_, currentIndex().column()));
    } else if (!grabbedAt_ && event->buttons() == Qt::NoButton) {
        QTreeView::mouseMoveEvent(event);
    }
}

void DragList::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<int> target = target_;
    aimAt({});
    if (target) {
        shift(*target - currentIndex().row());
    } else {
        QTreeView::mouseReleaseEvent(event);
    }
}

void DragList::keyPressEvent(QKeyEvent* event) {
    const bool vertical = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down;
    if (target_ && event->key() == Qt::Key_Escape) {
        aimAt({});
    } else if (vertical && event->modifiers().testFlag(Qt::ControlModifier)) {
        shift(event->key() == Qt::Key_Up ? -1 : 1);
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void DragList::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (target_ && *target_ != currentIndex().row()) {
        const QRect row = visualRect(model()->index(*target_, 0));
        const int y = *target_ < currentIndex().row() ? row.top() : row.bottom();
        QPainter(viewport()).fillRect(0, std::max(y - 1, 0), viewport()->width(), 3, accentColor());
    }
}

} // namespace steelyard::widgets
