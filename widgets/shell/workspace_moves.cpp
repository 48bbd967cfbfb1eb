// How the user moves about a workspace: among places, pages, panes and controls.

#include "widgets/shell/focus_order.h"
#include "widgets/shell/inspector.h"
#include "widgets/shell/problems_list.h"
#include "widgets/shell/workspace.h"

#include <QApplication>
#include <QDockWidget>
#include <QScopedValueRollback>
#include <QTreeView>

namespace steelyard::widgets {
namespace {

/// The widget that lies some steps from the innermost one with the focus, going round at the ends.
QWidget* stepFromFocus(const QWidgetList& widgets, int steps) {
    qsizetype from = -1;
    for (QWidget* holder = QApplication::focusWidget(); holder != nullptr && from < 0;
         holder = holder->parentWidget()) {
        from = widgets.indexOf(holder);
    }
    return widgets.isEmpty() ? nullptr : widgets[from < 0 ? 0 : (from + steps + widgets.size()) % widgets.size()];
}

} // namespace

void Workspace::visit(const Place& place) {
    if (place.page != pageInSight() || !place.value.empty()) {
        history_.arrive(place);
    }
    showPlace(place);
}

void Workspace::retrace(int steps) {
    if (history_.canGo(steps)) {
        showPlace(history_.go(steps));
    }
}

void Workspace::showPlace(const Place& place) {
    Q_EMIT session_->typingWanted();
    const QScopedValueRollback known(retracing_, true);
    if (View* view = openPage(place.page)) {
        focusPane(*view);
        if (!pages_[pageOf(place.page)].section.empty() && place.value.size() >= 2 &&
            session_->find(place.value.first(2)) != nullptr) {
            view->reveal(place.value);
        }
    }
    Q_EMIT pageShown();
}

void Workspace::turnPage(int steps) {
    visit({pages_[(pageOf(pageInSight()) + pages_.size() + steps) % pages_.size()].id});
}

void Workspace::turnPane(int steps) const {
    QWidgetList stops = panes();
    stops.removeIf([](QWidget* pane) { return tabStops(*pane).isEmpty(); });
    if (QWidget* pane = stepFromFocus(stops, steps)) {
        focusPane(*pane);
    }
}

void Workspace::turnProblem(int steps) {
    problemsDock_->show();
    problems_->turn(steps);
}

QWidgetList Workspace::panes() const {
    QWidgetList panes;
    for (const auto area :
         {Qt::LeftDockWidgetArea, Qt::TopDockWidgetArea, Qt::RightDockWidgetArea, Qt::BottomDockWidgetArea}) {
        if (area == Qt::RightDockWidgetArea) {
            panes << &viewInSight();
        }
        for (QDockWidget* dock : findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
            if (dockWidgetArea(dock) == area && !dock->visibleRegion().isEmpty()) {
                panes << dock;
            }
        }
    }
    return panes;
}

Path Workspace::valueInFocus() const {
    if (inspector_->isAncestorOf(window()->focusWidget())) {
        const QTreeView& fields = inspector_->tree();
        return static_cast<const PathModel*>(fields.model())->pathAt(fields.currentIndex());
    }
    const std::size_t page = pageOf(pageInSight());
    return selections_[page].empty() ? Path{pages_[page].section} : selections_[page];
}

bool Workspace::focusNextPrevChild(bool next) {
    QWidgetList stops;
    for (QWidget* pane : panes()) {
        stops << tabStops(*pane);
    }
    QWidget* stop = stepFromFocus(stops, next ? 1 : -1);
    if (stop != nullptr) {
        stop->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    }
    return stop != nullptr;
}

} // namespace steelyard::widgets
