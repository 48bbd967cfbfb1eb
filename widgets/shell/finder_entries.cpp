#include "widgets/shell/finder_entries.h"

#include "widgets/shell/menus.h"
#include "widgets/shell/workspace.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QAbstractButton>
#include <QMenuBar>
#include <QPointer>
#include <QTabWidget>

namespace steelyard::widgets {
namespace {

class CommandList {
public:
    std::vector<Finder::Entry> entries;

    void addActions(const QList<QAction*>& actions, const QString& place) {
        for (QAction* action : actions) {
            if (!action->isEnabled() || !action->isVisible() || action->text().isEmpty() || seen_.contains(action)) {
                continue;
            }
            seen_ << action;
            const QString title = withoutMnemonic(action->text());
            if (QMenu* menu = QMenu::menuInAction(action)) {
                addActions(menu->actions(), place.isEmpty() ? title : place + " › " + title);
            } else {
                add(*action, {title, place, action->shortcut().toString(QKeySequence::NativeText),
                              action->isChecked() ? icon("sound") : action->icon(), [action] { action->trigger(); }});
            }
        }
    }

    void addPane(QWidget& pane) {
        for (QWidget* widget : QList{&pane} + pane.findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->isEnabled()) {
                const QString place = placeOf(*widget, pane);
                addActions(widget->actions(), place);
                addButton(qobject_cast<QAbstractButton*>(widget), place);
                addTabs(qobject_cast<QTabWidget*>(widget), place);
            }
        }
    }

private:
    /// The nearest name tells the actions of one chart or card from those of the next.
    static QString placeOf(const QWidget& widget, const QWidget& pane) {
        const QWidget* named =
            qobject_cast<const QAbstractButton*>(&widget) != nullptr ? widget.parentWidget() : &widget;
        while (named != &pane && named->accessibleName().isEmpty()) {
            named = named->parentWidget();
        }
        const QString name = named->accessibleName();
        return name.isEmpty() || name == pane.windowTitle() ? pane.windowTitle() : pane.windowTitle() + " › " + name;
    }

    void add(QObject& target, Finder::Entry entry) {
        // An answer that comes in while the palette is open may replace the target.
        entry.choose = [alive = QPointer(&target), choose = std::move(entry.choose)] {
            if (alive) {
                choose();
            }
        };
        const auto same = [&](const Finder::Entry& e) { return e.title == entry.title && e.place == entry.place; };
        if (std::ranges::none_of(entries, same)) {
            entries.push_back(std::move(entry));
        }
    }

    void addButton(QAbstractButton* button, const QString& place) {
        if (button != nullptr && !button->text().isEmpty() && button->focusPolicy() != Qt::NoFocus) {
            add(*button, {withoutMnemonic(button->text()), place, button->shortcut().toString(QKeySequence::NativeText),
                          button->isChecked() ? icon("sound") : button->icon(), [button] { button->click(); }});
        }
    }

    void addTabs(QTabWidget* tabs, const QString& place) {
        for (int tab = 0; tabs != nullptr && tab < tabs->count(); ++tab) {
            add(*tabs, {Finder::tr("Tab: %1").arg(withoutMnemonic(tabs->tabText(tab))), place, {}, {}, [tabs, tab] {
                            tabs->setCurrentIndex(tab);
                        }});
        }
    }

    QSet<const QAction*> seen_;
};

QIcon iconOf(const Page& page) {
    return icon(page.iconName.isEmpty() ? (page.source            ? "file"
                                           : page.section.empty() ? "analysis"
                                                                  : "table")
                                        : page.iconName);
}

} // namespace

std::vector<Finder::Entry> placesIn(Workspace& workspace) {
    std::vector<const Page*> pages;
    pages.reserve(workspace.pages().size());
    for (const Page& page : workspace.pages()) {
        pages.push_back(&page);
    }
    std::ranges::stable_sort(pages, {}, [&](const Page* page) { return workspace.history().age(page->id); });
    std::vector<Finder::Entry> entries;
    entries.reserve(pages.size());
    for (const Page* page : pages) {
        // The ID lets a page be found from any keyboard, whatever the language.
        entries.push_back({page->title, page->source ? QString() : page->id.section('/', -1), page->group,
                           iconOf(*page), [&workspace, id = page->id] { workspace.visit({id}); }});
    }
    const QIcon recordIcon = icon("record");
    for (const Page& page : workspace.pages()) {
        const Value* section = page.section.empty() ? nullptr : workspace.session().find({page.section});
        if (section == nullptr) {
            continue;
        }
        const QString prefix = qt(page.section) + '.';
        for (const Value* record : section->children) {
            const Value* name = record->child("name");
            const QString id = qt(record->step);
            const auto open = [&workspace, table = page.id, key = page.section, id] {
                workspace.visit({table, {key, id.toStdString()}});
            };
            entries.push_back({name != nullptr && !name->text.empty() ? qt(name->text) : id, prefix + id, page.title,
                               recordIcon, open});
        }
    }
    return entries;
}

std::vector<Finder::Entry> commandsOf(const QMenuBar& menus, const Workspace* workspace) {
    CommandList commands;
    commands.addActions(menus.actions(), {});
    if (workspace != nullptr) {
        commands.addPane(workspace->viewInSight());
        for (QWidget* pane : workspace->panes()) {
            commands.addPane(*pane);
        }
    }
    return std::move(commands.entries);
}

} // namespace steelyard::widgets
