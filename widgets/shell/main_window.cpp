#include "widgets/shell/main_window.h"

#include "core/analysis/templates.h"
#include "widgets/shell/disk_sync.h"
#include "widgets/shell/recovery.h"
#include "widgets/shell/start_page.h"
#include "widgets/shell/workspace.h"
#include "widgets/studies/study_actions.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace steelyard::widgets {
namespace {

QStringList recentPacks() {
    QStringList packs = QSettings().value("recentPacks").toStringList();
    packs.removeIf([](const QString& pack) { return !QFileInfo::exists(pack); });
    return packs;
}

void rememberPack(const QString& location) {
    constexpr int mostRemembered = 8;
    QStringList packs = recentPacks();
    packs.prepend(QDir::cleanPath(QFileInfo(location).absoluteFilePath()));
    packs.removeDuplicates();
    QSettings().setValue("recentPacks", packs.mid(0, mostRemembered));
}

} // namespace

MainWindow::MainWindow(Mode mode)
    : preview_(mode == Mode::Preview), toolBar_(addToolBar(tr("Tools"))), unsaved_(new QLabel),
      problems_(new QToolButton) {
    toolBar_->setMovable(false);
    toolBar_->setIconSize({18, 18});
    toolBar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setContextMenuPolicy(Qt::NoContextMenu);
    addFileMenu();
    addEditMenu();
    addStudyMenu();
    viewMenu_ = menuBar()->addMenu(tr("&View"));
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Steelyard"), this, [this] {
        QMessageBox::about(this, tr("About Steelyard"),
                           tr("Steelyard %1 edits and simulates the balance of a game.\n\nIt is free software under "
                              "the GNU GPL, version 3 or later.")
                               .arg(QCoreApplication::applicationVersion()));
    });

    unsaved_->setObjectName("unsaved");
    unsaved_->setContentsMargins(0, 0, 12, 0);
    unsaved_->setTextFormat(Qt::PlainText);
    problems_->setObjectName("problemCount");
    problems_->setAutoRaise(true);
    problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(problems_, &QToolButton::clicked, this,
            [this] { workspace_->problemsDock().toggleViewAction()->trigger(); });
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar_->addWidget(gap);
    toolBar_->addWidget(unsaved_);
    toolBar_->addWidget(problems_);

    auto* start = new StartPage(startActions_, recentPacks());
    connect(start, &StartPage::packChosen, this, &MainWindow::openPack, Qt::QueuedConnection);
    setCentralWidget(start);
    resize(1366, 768);
    restoreGeometry(QSettings().value("geometry").toByteArray());
    showState();
    offer_.setSingleShot(true);
    connect(&offer_, &QTimer::timeout, this, &MainWindow::offerUnsavedEdits);
    offer_.start();
}

MainWindow::~MainWindow() {
    delete std::exchange(workspace_, nullptr);
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const auto addStart = [&](const QString& iconName, const QString& text, const QKeySequence& keys,
                              const QString& tip, const auto& action) {
        startActions_ << menu->addAction(icon(iconName), text, keys, this, action);
        startActions_.back()->setStatusTip(tip);
    };
    addStart("curves", tr("Copy the Sa&mple…"), {},
             tr("A small game with equipment, a colony and gomoku, whose comments teach the format"),
             [this] { createPack("sample", "farhaven"); });
    addStart("new", tr("&New Pack…"), QKeySequence::New, tr("An empty pack, in a new folder"),
             [this] { createPack("empty", "new-pack"); });
    for (QAction* writesPack : startActions_) {
        writesPack->setEnabled(!preview_);
    }
    addStart("open", tr("&Open Folder…"), QKeySequence::Open, tr("A pack that is a folder of YAML files"),
             [this] { openPack(QFileDialog::getExistingDirectory(this, tr("Open Pack"))); });
    addStart("open", tr("Open &File…"), {}, tr("A pack that is one YAML file"),
             [this] { openPack(QFileDialog::getOpenFileName(this, tr("Open Pack"), {}, tr("YAML (*.yaml *.yml)"))); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& pack : recentPacks()) {
            recent->addAction(QString(pack).replace('&', "&&"), this, [this, pack] { openPack(pack); });
        }
    });
    menu->addSeparator();
    save_ = menu->addAction(icon("save"), tr("&Save"), QKeySequence::Save, this, &MainWindow::save);
    reload_ = menu->addAction(tr("Re&load from Disk"), QKeySequence::Refresh, this,
                              [this] { openPack(qt(workspace_->session().location().string())); });
    export_ = menu->addAction(tr("&Export Report…"), Qt::CTRL | Qt::Key_E, this, [this] {
        Q_EMIT workspace_->session().typingWanted();
        exportReport(this, workspace_->session());
    });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    toolBar_->addAction(save_);
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = undo_.createUndoAction(this, tr("&Undo"));
    QAction* redo = undo_.createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setIcon(icon("undo"));
    redo->setIcon(icon("redo"));
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    menu->addActions({undo, redo});
    toolBar_->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(tr("&Find"), QKeySequence::Find, this, [this] {
        for (QWidget* filter : findChildren<QWidget*>("filter")) {
            if (filter->isVisible()) {
                filter->setFocus(Qt::ShortcutFocusReason);
            }
        }
    });
}

void MainWindow::addStudyMenu() {
    studyMenu_ = menuBar()->addMenu(tr("&Studies"));
    questionActions_ = {studyMenu_->addAction(icon("pin"), tr("&Pin to Dashboard…"), Qt::CTRL | Qt::Key_D, this,
                                              [this] { workspace_->pin(); }),
                        studyMenu_->addAction(icon("sweep"), tr("&Sweep"), this, [this] { workspace_->sweep(); })};
    questionActions_[0]->setToolTip(tr("Keep what this page shows as a study"));
    questionActions_[1]->setToolTip(tr("See how this page's answer follows the values of the pack"));
    studyMenu_->addAction(icon("changes"), tr("&What Did My Changes Do?"), this,
                          [this] { workspace_->openPage("changes"); });
    toolBar_->addSeparator();
    toolBar_->addActions(questionActions_);
}

void MainWindow::fillViewMenu() {
    viewMenu_->clear();
    for (int number = 1; const Page& page : workspace_->pages()) {
        if (!page.iconName.isEmpty()) {
            QAction* open = viewMenu_->addAction(icon(page.iconName), page.title, this,
                                                 [this, id = page.id] { workspace_->openPage(id); });
            if (page.id == "dashboard") {
                open->setShortcut(Qt::CTRL | Qt::Key_0);
            } else if (page.group != workspace_->pages().front().group && number <= 9) {
                open->setShortcut(QString("Ctrl+%1").arg(number++));
            }
        }
    }
    viewMenu_->addSeparator();
    for (const QDockWidget* dock : workspace_->findChildren<QDockWidget*>()) {
        viewMenu_->addAction(dock->toggleViewAction());
    }
}

bool MainWindow::openPack(const QString& location) {
    if (location.isEmpty() || !settleUnsavedWork()) {
        return false;
    }
    std::unique_ptr<PackSession> session;
    try {
        session = std::make_unique<PackSession>(QFileInfo(location).filesystemAbsoluteFilePath());
    } catch (const Error& error) {
        complain(tr("The pack was not opened"), shown(error.message()));
        return false;
    }
    if (!preview_) {
        rememberPack(location);
        if (recovery_) {
            recovery_->forget();
        }
        recovery_ = std::make_unique<Recovery>(*session);
        connect(&recovery_->journal(), &EditJournal::failed, this, [this](const QString& folder) {
            complain(tr("Save often"),
                     tr("Your unsaved edits would not survive a crash, because %1 cannot be written").arg(folder));
        });
        offer_.start();
    }
    sync_ = std::make_unique<DiskSync>(*this, *session);
    connect(sync_.get(), &DiskSync::failed, this,
            [this](const QString& why) { complain(tr("The changes on disk were not taken in"), why); });
    showSession(std::move(session));
    return true;
}

void MainWindow::showSession(std::unique_ptr<PackSession> session) {
    connect(session.get(), &PackSession::changed, this, &MainWindow::showState);
    connect(session.get(), &PackSession::problemsChanged, this, &MainWindow::showState);
    connect(
        session.get(), &PackSession::refused, this,
        [this](const QString& why) { complain(tr("Nothing was changed"), why); }, Qt::QueuedConnection);
    undo_.addStack(&session->undoStack());
    undo_.setActiveStack(&session->undoStack());
    workspace_ = nullptr;
    delete takeCentralWidget();
    workspace_ = new Workspace(std::move(session));
    // Laid out at its default size first, it would squeeze its docks for good.
    workspace_->resize(size());
    setCentralWidget(workspace_);
    connect(workspace_, &Workspace::pageShown, this, &MainWindow::showState);
    fillViewMenu();
    showState();
}

void MainWindow::offerUnsavedEdits() {
    if (preview_) {
        return;
    }
    if (workspace_ == nullptr) {
        if (const auto leftOver = EditJournal::findLeftOver({})) {
            openPack(leftOver->read().pack);
        }
        return;
    }
    try {
        recovery_->offerLeftOvers(*this, *sync_);
    } catch (const Error& error) {
        complain(tr("The edits were not restored"), shown(error.message()));
    }
}

void MainWindow::createPack(const char* templateName, const QString& suggestedName) {
    const QString folder =
        QFileDialog::getSaveFileName(this, tr("Name the Pack's New Folder"), QDir::home().filePath(suggestedName), {},
                                     nullptr, QFileDialog::DontConfirmOverwrite);
    if (folder.isEmpty()) {
        return;
    }
    try {
        steelyard::createPack(QFileInfo(folder).filesystemAbsoluteFilePath(), templateName);
        openPack(folder);
    } catch (const Error& error) {
        complain(tr("The pack was not made"), shown(error.message()));
    }
}

bool MainWindow::save() {
    try {
        if (!sync_->prepareToSave()) {
            return false;
        }
        workspace_->session().save();
        return true;
    } catch (const Error& error) {
        complain(tr("The pack was not saved"),
                 sentence(shown(error.message())) + "\n\n" + tr("Your edits are still here."));
        return false;
    }
}

bool MainWindow::settleUnsavedWork() {
    if (workspace_ == nullptr || preview_) {
        return true;
    }
    Q_EMIT workspace_->session().typingWanted();
    if (!workspace_->session().isModified()) {
        return true;
    }
    const auto answer =
        QMessageBox::warning(this, tr("Unsaved edits"), tr("Save your edits to this pack first?"),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(settleUnsavedWork());
    if (recovery_ && event->isAccepted()) {
        recovery_->forget();
    }
    if (!preview_) {
        QSettings().setValue("geometry", saveGeometry());
    }
}

void MainWindow::showState() {
    const bool open = workspace_ != nullptr;
    toolBar_->setVisible(open);
    save_->setEnabled(open && !preview_);
    export_->setEnabled(open);
    studyMenu_->setEnabled(open);
    for (QAction* action : questionActions_) {
        action->setEnabled(open && workspace_->asksQuestions());
    }
    reload_->setEnabled(open);
    viewMenu_->setEnabled(open);
    const QString program = preview_ ? tr("Steelyard (preview: nothing is saved)") : "Steelyard";
    if (!open) {
        setWindowTitle(program);
        return;
    }
    const PackSession& session = workspace_->session();
    const std::string& name = session.content().header.name;
    setWindowTitle(qt(name.empty() ? session.location().filename().string() : name) + "[*] – " + program);
    setWindowModified(session.isModified());

    std::vector<std::string> files;
    for (const std::size_t source : session.pack()->sources().changedFrom(session.savedPack()->sources())) {
        files.push_back(session.pack()->sources().files[source].name);
    }
    if (preview_) {
        unsaved_->setText(files.empty() ? tr("Preview: edits are what-ifs, and nothing is saved")
                                        : tr("● Preview: your what-ifs will not be saved"));
    } else {
        unsaved_->setText(files.empty() ? QString() : tr("● Unsaved: %1").arg(shown(listOf(files, 3))));
    }
    const auto count = session.problems().size();
    const bool errors = !session.errors().empty();
    problems_->setText(count == 0 ? tr("No problems") : (errors ? tr("Errors: %1") : tr("Warnings: %1")).arg(count));
    problems_->setIcon(icon(count == 0 ? "sound" : (errors ? "error" : "warning")));
}

void MainWindow::complain(const QString& title, const QString& why) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, sentence(why), QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace steelyard::widgets
