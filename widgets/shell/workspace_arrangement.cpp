// What a workspace keeps of how the user has set it up: docks, splitters, and the choices on its pages.

#include "widgets/shell/inspector.h"
#include "widgets/shell/navigator.h"
#include "widgets/shell/workspace.h"

#include "widgets/views/source_pane.h"

#include <QCheckBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QSpinBox>
#include <QSplitter>
#include <QTabWidget>

namespace steelyard::widgets {
namespace {

/// Calls `copy` on each control of the old view and its twin, if both views have as many.
template <class Control>
void copyControls(const View& old, const View& view, const auto& copy, const QString& name = {}) {
    const auto from = old.findChildren<Control*>(name);
    const auto to = view.findChildren<Control*>(name);
    for (qsizetype index = 0; from.size() == to.size() && index < to.size(); ++index) {
        // One choice may replace the controls that follow it.
        if (view.findChildren<Control*>(name) == to) {
            copy(*from[index], *to[index]);
        }
    }
}

void copyChoices(const View& old, const View& view) {
    copyControls<RecordPicker>(old, view, [](auto& from, auto& to) { to.choose(from.chosenId()); });
    copyControls<QSpinBox>(old, view, [](auto& from, auto& to) { to.setValue(from.value()); });
    copyControls<QCheckBox>(old, view, [](auto& from, auto& to) { to.setChecked(from.isChecked()); });
    copyControls<QTabWidget>(old, view, [](auto& from, auto& to) { to.setCurrentIndex(from.currentIndex()); });
    copyControls<QLineEdit>(old, view, [](auto& from, auto& to) { to.setText(from.text()); }, "filter");
}

} // namespace

void Workspace::placeDocks() {
    auto* left = static_cast<QDockWidget*>(navigator_->parentWidget());
    auto* right = static_cast<QDockWidget*>(inspector_->parentWidget());
    addDockWidget(Qt::LeftDockWidgetArea, left);
    addDockWidget(Qt::RightDockWidgetArea, right);
    auto* source = static_cast<QDockWidget*>(source_->parentWidget());
    addDockWidget(Qt::BottomDockWidgetArea, source);
    addDockWidget(Qt::BottomDockWidgetArea, problemsDock_);
    source->hide();
    left->show();
    right->show();
    const int letter = fontMetrics().averageCharWidth();
    resizeDocks({left, right}, {letter * 30, letter * 46}, Qt::Horizontal);
    resizeDocks({problemsDock_}, {fontMetrics().height() * 8}, Qt::Vertical);
    problemsDock_->setVisible(!session_->errors().empty());
}

void Workspace::restoreSplitters(std::size_t page) {
    for (int number = 0; QSplitter * splitter : views_[page]->findChildren<QSplitter*>()) {
        // The shape is in the key, so that a state is never given to a splitter that has been designed anew.
        const QString key = QString("%1 %2 %3 %4")
                                .arg(number++)
                                .arg(splitter->orientation())
                                .arg(splitter->count())
                                .arg(pages_[page].id);
        splitter->setProperty("firstState", splitter->saveState());
        if (splitters_.contains(key)) {
            splitter->restoreState(splitters_[key].toByteArray());
        }
        connect(splitter, &QSplitter::splitterMoved, this,
                [this, key, splitter] { splitters_[key] = splitter->saveState(); });
    }
}

Arrangement Workspace::arrangement() const {
    return {saveState(), splitters_, pageInSight()};
}

void Workspace::resetArrangement() {
    placeDocks();
    for (QSplitter* splitter : findChildren<QSplitter*>()) {
        splitter->restoreState(splitter->property("firstState").toByteArray());
    }
    splitters_.clear();
}

void Workspace::takeOver(Workspace& old) {
    const Path selected = old.selections_[old.pageOf(old.pageInSight())];
    // A view that was out of sight may be behind the pack, so only its work is taken, and not its controls.
    copyChoices(old.viewInSight(), viewInSight());
    for (std::size_t was = 0; was < old.pages_.size(); ++was) {
        const std::size_t page = pageOf(old.pages_[was].id);
        if (old.views_[was] != nullptr && page < pages_.size()) {
            (views_[page] != nullptr ? views_[page] : makePage(page))->takeOver(*old.views_[was]);
        }
    }
    history_ = old.history_;
    showPlace({pageInSight(), selected});
    inspect(selected);
}

} // namespace steelyard::widgets
