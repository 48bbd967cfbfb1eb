#include "widgets/shell/focus_order.h"

#include <QAbstractItemView>
#include <QLayout>
#include <QScrollArea>
#include <QScrollBar>

namespace steelyard::widgets {
namespace {

void addLaidOut(const QLayout& layout, QWidgetList& widgets) {
    for (int index = 0; QLayoutItem* item = layout.itemAt(index); ++index) {
        if (item->widget() != nullptr) {
            widgets << item->widget();
        } else if (item->layout() != nullptr) {
            addLaidOut(*item->layout(), widgets);
        }
    }
}

QWidgetList childrenAsRead(const QWidget& parent) {
    QWidgetList children;
    if (parent.layout() != nullptr) {
        addLaidOut(*parent.layout(), children);
    }
    QWidgetList loose = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    loose.removeIf([&](QWidget* child) { return child->isWindow() || children.contains(child); });
    std::ranges::stable_sort(loose, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    return children + loose;
}

} // namespace

QWidgetList tabStops(QWidget& pane) {
    QWidgetList stops;
    if (!pane.isVisible() || !pane.isEnabled()) {
        return stops;
    }
    const auto* frame = qobject_cast<QScrollArea*>(&pane);
    const bool isIdleFrame = frame != nullptr && frame->verticalScrollBar()->maximum() == 0;
    if ((pane.focusPolicy() & Qt::TabFocus) != 0 && pane.focusProxy() == nullptr && !isIdleFrame) {
        stops << &pane;
    }
    if (qobject_cast<QAbstractItemView*>(&pane) == nullptr) {
        for (QWidget* child : childrenAsRead(pane)) {
            stops << tabStops(*child);
        }
    }
    return stops;
}

void focusPane(QWidget& pane) {
    const QWidgetList stops = tabStops(pane);
    if (stops.contains(pane.focusWidget())) {
        pane.focusWidget()->setFocus(Qt::ShortcutFocusReason);
    } else if (!stops.isEmpty()) {
        const auto area = [](const QWidget* stop) { return stop->width() * stop->height(); };
        std::ranges::max(stops, {}, area)->setFocus(Qt::ShortcutFocusReason);
    }
}

} // namespace steelyard::widgets
