#include "widgets/shell/menus.h"

#include "core/document/file_names.h"
#include "widgets/exchange/export_dialog.h"
#include "widgets/exchange/import_dialog.h"
#include "widgets/shell/field_guide.h"
#include "widgets/shell/finder_entries.h"
#include "widgets/shell/language.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/workspace.h"
#include "widgets/studies/metric_menu.h"
#include "widgets/studies/study_actions.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMessageBox>
#include <QRegularExpression>

namespace steelyard::widgets {
namespace {

/// Does what the keys would do in the widget that has the focus.
void pressInFocus(const QKeySequence& keys) {
    QWidget* focus = QApplication::focusWidget();
    if (focus == nullptr) {
        return;
    }
    for (QAction* own : focus->actions()) {
        if (own->shortcuts().contains(keys)) {
            own->trigger();
            return;
        }
    }
    QKeyEvent press(QEvent::KeyPress, keys[0].key(), keys[0].keyboardModifiers());
    QApplication::sendEvent(focus, &press);
}

template <class Choice>
void addChoices(QMenu& menu, const QList<std::pair<Choice, QString>>& choices, const Choice& chosen,
                const std::function<void(const Choice&)>& choose) {
    auto* group = new QActionGroup(&menu);
    for (const auto& [choice, text] : choices) {
        QAction* action = group->addAction(menu.addAction(text, &menu, [choose, value = choice] { choose(value); }));
        action->setCheckable(true);
        action->setChecked(choice == chosen);
    }
}

void focusFilter(const Workspace& workspace) {
    for (QWidget* filter : workspace.viewInSight().findChildren<QWidget*>("filter")) {
        if (filter->isVisible()) {
            filter->setFocus(Qt::ShortcutFocusReason);
        }
    }
}

} // namespace

QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic(R"(\(&\w\)|&(.))");
    return text.replace(mnemonic, "\\1");
}

Menus::Menus(MainWindow& window, const QUndoGroup& undo) : window_(window) {
    addFileMenu();
    addEditMenu(undo);
    addViewMenu();
    addGoMenu();
    addStudyMenu();
    addHelpMenu();
}

QList<QList<QAction*>> Menus::toolActions() const {
    return {editActions_, goActions_, questionActions_};
}

void Menus::showState() {
    if (const Workspace* workspace = window_.workspace()) {
        goActions_[0]->setEnabled(workspace->history().canGo(-1));
        goActions_[1]->setEnabled(workspace->history().canGo(1));
        for (QAction* action : std::as_const(questionActions_)) {
            action->setEnabled(workspace->asksQuestions());
        }
    }
}

QAction* Menus::addPackAction(QMenu& menu, const QString& text, const QKeySequence& keys,
                              std::function<void(Workspace&)> act, const QString& iconName) {
    QAction* action = menu.addAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, keys, this,
                                     [this, act = std::move(act)] { act(*window_.workspace()); });
    action->setEnabled(window_.workspace() != nullptr);
    action->setIconText(withoutMnemonic(text));
    return action;
}

void Menus::addFileMenu() {
    QMenu& menu = *addMenu(tr("&File"));
    const auto addStart = [&](const QString& iconName, const QString& text, const QKeySequence& keys,
                              const QString& tip, const auto& action) {
        startActions_ << menu.addAction(icon(iconName), text, keys, this, action);
        startActions_.back()->setStatusTip(tip);
        startActions_.back()->setIconText(withoutMnemonic(text));
    };
    addStart("curves", tr("Copy the Sa&mple…"), {},
             tr("A small game with equipment, a colony and gomoku, whose comments teach the format"),
             [&window = window_] { window.createPack("sample", "farhaven"); });
    addStart("new", tr("&New Pack…"), QKeySequence::New, tr("An empty pack, in a new folder"),
             [&window = window_] { window.createPack("empty", "new-pack"); });
    for (QAction* writesPack : std::as_const(startActions_)) {
        writesPack->setEnabled(!window_.isPreview());
    }
    addStart("open", tr("&Open Folder…"), QKeySequence::Open, tr("A pack that is a folder of YAML files"),
             [&window = window_] { window.openPackSoon(QFileDialog::getExistingDirectory(&window, tr("Open Pack"))); });
    addStart("file", tr("Open &File…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, tr("A pack that is one YAML file"),
             [&window = window_] {
                 window.openPackSoon(
                     QFileDialog::getOpenFileName(&window, tr("Open Pack"), {}, tr("YAML (*.yaml *.yml)")));
             });
    addRecentMenu(menu);
    menu.addSeparator();
    QAction* save = addPackAction(
        menu, tr("&Save"), QKeySequence::Save, [&window = window_](Workspace&) { window.save(); }, "save");
    save->setEnabled(save->isEnabled() && !window_.isPreview());
    editActions_ << save;
    addPackAction(menu, tr("Re&load from Disk"), Qt::Key_F5, [&window = window_](const Workspace& workspace) {
        window.openPackSoon(qt(utf8Of(workspace.session().location())));
    });
    menu.addSeparator();
    addPackAction(menu, tr("&Import…"), Qt::CTRL | Qt::Key_I,
                  [](Workspace& workspace) { (new ImportDialog(workspace, workspace.session()))->open(); });
    addPackAction(menu, tr("E&xport…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                  [](Workspace& workspace) { (new ExportDialog(workspace, workspace.session()))->open(); });
    addPackAction(menu, tr("Export &JSON Schema…"), {}, [](Workspace& workspace) {
        auto* dialog = new ExportDialog(workspace, workspace.session());
        dialog->chooseForm(ExportDialog::Form::Schema);
        dialog->open();
    });
    addPackAction(menu, tr("&Export Report…"), Qt::CTRL | Qt::Key_E, [&window = window_](const Workspace& workspace) {
        Q_EMIT workspace.session().typingWanted();
        exportReport(&window, workspace.session());
    });
    menu.addSeparator();
    addPackAction(menu, tr("&Close Pack"), Qt::CTRL | Qt::Key_W,
                  [&window = window_](Workspace&) { window.closePack(); });
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window_, &QWidget::close);
}

void Menus::addRecentMenu(QMenu& file) {
    QMenu* recent = file.addMenu(tr("Open &Recent"));
    for (const QString& pack : recentPacks()) {
        recent->addAction(QString(pack).replace('&', "&&"), this,
                          [&window = window_, pack] { window.openPackSoon(pack); });
    }
    recent->setEnabled(!recent->isEmpty());
    recent->addSeparator();
    recent->addAction(tr("&Clear This List"), this, [&window = window_] {
        forgetRecentPacks();
        window.showCommands();
    });
}

void Menus::addEditMenu(const QUndoGroup& undo) {
    QMenu& menu = *addMenu(tr("&Edit"));
    QAction* back = undo.createUndoAction(this, tr("&Undo"));
    QAction* again = undo.createRedoAction(this, tr("&Redo"));
    back->setShortcuts(QKeySequence::Undo);
    again->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    back->setIcon(icon("undo"));
    again->setIcon(icon("redo"));
    back->setIconText(tr("Undo"));
    again->setIconText(tr("Redo"));
    menu.addActions({back, again});
    editActions_ << back << again;
    menu.addSeparator();
    for (const auto& [text, keys] :
         {std::pair(tr("Cu&t"), QKeySequence::Cut), std::pair(tr("&Copy"), QKeySequence::Copy),
          std::pair(tr("&Paste"), QKeySequence::Paste), std::pair(tr("Select &All"), QKeySequence::SelectAll)}) {
        // The keys themselves go straight to the widget that has the focus.
        addPackAction(menu, text, keys, [standard = keys](Workspace&) {
            pressInFocus(standard);
        })->setShortcutContext(Qt::WidgetShortcut);
    }
    menu.addSeparator();
    addPackAction(menu, tr("&Find"), QKeySequence::Find, focusFilter);
}

void Menus::addViewMenu() {
    QMenu& menu = *addMenu(tr("&View"));
    menu.addAction(tr("&Command Palette…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this,
                   [this] { new Finder(window_, tr("Type a command"), commandsOf(*this, window_.workspace())); });
    menu.addSeparator();
    if (const Workspace* workspace = window_.workspace()) {
        for (const QDockWidget* dock : workspace->findChildren<QDockWidget*>()) {
            menu.addAction(dock->toggleViewAction());
        }
    }
    addPackAction(menu, tr("&Reset Layout"), {}, &Workspace::resetArrangement);
    menu.addSeparator();
    addChoices<Theme>(*menu.addMenu(tr("&Theme")),
                      {{Theme::System, tr("As the &System")}, {Theme::Light, tr("&Light")}, {Theme::Dark, tr("&Dark")}},
                      chosenTheme(), chooseTheme);
    QList<std::pair<QString, QString>> spoken{{{}, tr("As the &System")}};
    for (const Language& language : languages()) {
        spoken.emplace_back(language.code, language.name);
    }
    addChoices<QString>(*menu.addMenu(tr("&Language")), spoken, chosenLanguage(),
                        [&window = window_](const QString& code) { window.speak(code); });
}

void Menus::addGoMenu() {
    QMenu& menu = *addMenu(tr("&Go"));
    const auto add = [&](const QString& text, const QKeySequence& keys, auto go, int steps,
                         const QString& iconName = {}) {
        return addPackAction(menu, text, keys, [go, steps](Workspace& open) { (open.*go)(steps); }, iconName);
    };
    goActions_ = {add(tr("&Back"), Qt::ALT | Qt::Key_Left, &Workspace::retrace, -1, "back"),
                  add(tr("&Forward"), Qt::ALT | Qt::Key_Right, &Workspace::retrace, 1, "forward"),
                  addPackAction(
                      menu, tr("&Quick Open…"), Qt::CTRL | Qt::Key_P,
                      [](Workspace& workspace) {
                          new Finder(workspace, tr("Type the name of a record, a page or a file"), placesIn(workspace));
                      },
                      "search")};
    goActions_[0]->setPriority(QAction::LowPriority);
    goActions_[1]->setPriority(QAction::LowPriority);
    menu.addSeparator();
    add(tr("&Next Page"), Qt::CTRL | Qt::Key_PageDown, &Workspace::turnPage, 1);
    add(tr("&Previous Page"), Qt::CTRL | Qt::Key_PageUp, &Workspace::turnPage, -1);
    add(tr("Next P&ane"), Qt::Key_F6, &Workspace::turnPane, 1);
    add(tr("Previous Pan&e"), Qt::SHIFT | Qt::Key_F6, &Workspace::turnPane, -1);
    add(tr("Next Pr&oblem"), Qt::Key_F8, &Workspace::turnProblem, 1);
    add(tr("Previous Prob&lem"), Qt::SHIFT | Qt::Key_F8, &Workspace::turnProblem, -1);
    const Workspace* workspace = window_.workspace();
    if (workspace == nullptr) {
        return;
    }
    menu.addSeparator();
    for (int number = 1; const Page& page : workspace->pages()) {
        if (!page.iconName.isEmpty()) {
            QAction* open = addPackAction(
                menu, page.title, {}, [id = page.id](Workspace& opened) { opened.visit({id}); }, page.iconName);
            if (page.id == "dashboard") {
                open->setShortcut(Qt::CTRL | Qt::Key_0);
            } else if (page.group != workspace->pages().front().group && number <= 9) {
                open->setShortcut(QString("Ctrl+%1").arg(number++));
            }
        }
    }
}

void Menus::addStudyMenu() {
    QMenu& menu = *addMenu(tr("&Studies"));
    questionActions_ = {
        addPackAction(menu, tr("&Pin to Dashboard…"), Qt::CTRL | Qt::Key_B, &Workspace::pin, "pin"),
        addPackAction(menu, tr("&Sweep"), {}, &Workspace::sweep, "sweep"),
        addPackAction(
            menu, tr("&Tune…"), Qt::CTRL | Qt::Key_T,
            [](const Workspace& workspace) { tuneAnswerOf(workspace.viewInSight(), workspace.session()); }, "tune")};
    questionActions_[0]->setToolTip(tr("Keep what this page shows as a study"));
    questionActions_[1]->setToolTip(tr("See how this page's answer follows the values of the pack"));
    questionActions_[2]->setToolTip(tr("Find the values that bring this page's answer to a goal"));
    addPackAction(
        menu, tr("&What Did My Changes Do?"), {}, [](Workspace& workspace) { workspace.openPage("changes"); },
        "changes");
}

void Menus::addHelpMenu() {
    QMenu& menu = *addMenu(tr("&Help"));
    menu.addAction(tr("Help on &Fields"), Qt::Key_F1, this, [this] {
        auto* guide = findChild<FieldGuide*>();
        guide = guide != nullptr ? guide : new FieldGuide(this);
        guide->show();
        guide->activateWindow();
        guide->turnTo(window_.workspace() != nullptr ? window_.workspace()->valueInFocus() : Path());
    });
    menu.addAction(tr("&About Steelyard"), this, [&window = window_] {
        QMessageBox::about(&window, tr("About Steelyard"),
                           tr("Steelyard %1 edits and simulates the balance of a game.\n\nIt is free software under "
                              "the GNU GPL, version 3 or later.")
                               .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace steelyard::widgets
