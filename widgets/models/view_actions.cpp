#include "widgets/models/view_actions.h"

#include <QAbstractItemView>
#include <QAction>
#include <QKeyEvent>

namespace steelyard::widgets {
namespace {

/// Qt calls two actions with one shortcut ambiguous, and triggers neither.
class ViewAction : public QAction {
public:
    ViewAction(const QString& text, QWidget& view) : QAction(text, &view) { view.installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
            return false;
        }
        const auto& key = *static_cast<QKeyEvent*>(event);
        const QKeySequence pressed(QKeyCombination(key.modifiers() & ~Qt::KeypadModifier, Qt::Key(key.key())));
        if (!isEnabled() || !static_cast<QWidget*>(watched)->hasFocus() || !shortcuts().contains(pressed)) {
            return false;
        }
        event->accept();
        if (event->type() == QEvent::KeyPress) {
            trigger();
        }
        return true;
    }
};

} // namespace

QAction* addViewAction(QWidget& view, const QString& text, const QList<QKeySequence>& keys,
                       const std::function<void()>& act) {
    auto* action = new ViewAction(text, view);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    view.addAction(action);
    QObject::connect(action, &QAction::triggered, &view, act);
    return action;
}

void moveCursorTo(QAbstractItemView& view, const QModelIndex& index) {
    view.selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

void addViewSeparator(QWidget& view) {
    auto* line = new QAction(&view);
    line->setSeparator(true);
    view.addAction(line);
}

} // namespace steelyard::widgets
