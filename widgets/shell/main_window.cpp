#include "widgets/shell/main_window.h"

#include "core/analysis/templates.h"
#include "core/document/file_names.h"
#include "core/document/save_plan.h"
#include "core/pack/read_again.h"
#include "widgets/exchange/sheet_drops.h"
#include "widgets/shell/disk_sync.h"
#include "widgets/shell/language.h"
#include "widgets/shell/menus.h"
#include "widgets/shell/navigator.h"
#include "widgets/shell/recovery.h"
#include "widgets/shell/start_page.h"
#include "widgets/shell/tool_bar.h"
#include "widgets/shell/workspace.h"
#include "widgets/text.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace steelyard::widgets {

MainWindow::MainWindow(Mode mode) : preview_(mode == Mode::Preview) {
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(1366, 768);
    restoreGeometry(QSettings().value("geometry").toByteArray());
    showCommands();
    offer_.setSingleShot(true);
    connect(&offer_, &QTimer::timeout, this, &MainWindow::offerUnsavedEdits);
    offer_.start();
}

MainWindow::~MainWindow() {
    delete toolBar_;
    delete std::exchange(workspace_, nullptr);
}

bool MainWindow::openPack(const QString& location) {
    return open(location, {});
}

void MainWindow::openPackSoon(const QString& location) {
    if (location.isEmpty()) {
        return;
    }
    setCursor(Qt::BusyCursor);
    opening_.start([this, location](const std::stop_token& /*stop*/) -> BackgroundTask::Delivery {
        const std::filesystem::path pack = QFileInfo(location).filesystemAbsoluteFilePath();
        std::vector<std::string> finished;
        Sources known;
        try {
            finished = finishInterruptedSave(pack);
            known = Pack::open(pack)->sources();
        } catch (const Error&) {
            // Opening meets the same fault, and tells of it.
            known = {};
        }
        return [this, location, known, finished] {
            unsetCursor();
            if (open(location, known) && !finished.empty()) {
                tellOfFinishedSave(finished);
            }
        };
    });
}

void MainWindow::tellOfFinishedSave(const std::vector<std::string>& files) {
    complain(tr("A save was cut short"),
             tr("Steelyard stopped in the middle of saving this pack. That save is now complete, with %1.")
                 .arg(shown(listOf(files))));
}

bool MainWindow::open(const QString& location, const Sources& known) {
    if (location.isEmpty() || !settleUnsavedWork()) {
        return false;
    }
    std::unique_ptr<PackSession> session;
    try {
        const std::filesystem::path pack = QFileInfo(location).filesystemAbsoluteFilePath();
        session = std::make_unique<PackSession>(pack, readAgain(pack, known));
    } catch (const Error& error) {
        complain(tr("The pack was not opened"), shown(error.message()));
        return false;
    }
    leavePack();
    if (!preview_) {
        rememberPack(location);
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
    showSession(std::move(session), Arrangement::recall(location));
    return true;
}

void MainWindow::closePack() {
    if (settleUnsavedWork()) {
        leavePack();
        recovery_.reset();
        sync_.reset();
        delete std::exchange(toolBar_, nullptr);
        delete std::exchange(workspace_, nullptr);
        showCommands();
    }
}

void MainWindow::leavePack() {
    if (recovery_) {
        recovery_->forget();
    }
    if (workspace_ != nullptr && !preview_) {
        workspace_->arrangement().remember(qt(utf8Of(workspace_->session().location())));
    }
}

void MainWindow::speak(const QString& language) {
    chooseLanguage(language);
    if (workspace_ == nullptr) {
        showCommands();
        return;
    }
    Q_EMIT workspace_->session().typingWanted();
    Workspace& old = *workspace_;
    const std::unique_ptr<QWidget> gone =
        showWorkspace(std::make_unique<Workspace>(old.sharedSession(), old.arrangement()));
    workspace_->takeOver(old);
}

void MainWindow::showCommands() {
    delete std::exchange(toolBar_, nullptr);
    // The window deletes the old menus only later, as one of their actions may have led here.
    menus_ = new Menus(*this, undo_);
    setMenuBar(menus_);
    if (workspace_ != nullptr) {
        toolBar_ = new ToolBar(*workspace_, menus_->toolActions(), preview_);
        addToolBar(toolBar_);
    } else {
        auto* start = new StartPage(menus_->startActions(), recentPacks());
        connect(start, &StartPage::packChosen, this, &MainWindow::openPackSoon);
        setCentralWidget(start);
        start->setFocus();
    }
    showState();
}

void MainWindow::showSession(std::unique_ptr<PackSession> session, const Arrangement& arrangement) {
    connect(session.get(), &PackSession::changed, this, &MainWindow::showState);
    connect(
        session.get(), &PackSession::refused, this,
        [this](const QString& why) { complain(tr("Nothing was changed"), why); }, Qt::QueuedConnection);
    undo_.addStack(&session->undoStack());
    undo_.setActiveStack(&session->undoStack());
    showWorkspace(std::make_unique<Workspace>(std::move(session), arrangement));
}

std::unique_ptr<QWidget> MainWindow::showWorkspace(std::unique_ptr<Workspace> workspace) {
    if (workspace_ != nullptr) {
        workspace_->disconnect(this);
    }
    std::unique_ptr<QWidget> old(takeCentralWidget());
    workspace_ = workspace.release();
    // Laid out at its default size first, it would squeeze its docks for good.
    workspace_->resize(size());
    setCentralWidget(workspace_);
    acceptSheetDrops(*workspace_);
    connect(workspace_, &Workspace::pageShown, this, &MainWindow::showState);
    showCommands();
    workspace_->show();
    workspace_->findChild<Navigator*>()->setFocus();
    return old;
}

void MainWindow::offerUnsavedEdits() {
    if (preview_ || opening_.isBusy()) {
        return;
    }
    if (workspace_ == nullptr) {
        if (const auto leftOver = EditJournal::findLeftOver({})) {
            openPackSoon(leftOver->read().pack);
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
    if (event->isAccepted()) {
        leavePack();
    }
    if (!preview_) {
        QSettings().setValue("geometry", saveGeometry());
    }
}

void MainWindow::showState() {
    menus_->showState();
    const QString program = preview_ ? tr("Steelyard (preview: nothing is saved)") : "Steelyard";
    if (workspace_ == nullptr) {
        setWindowModified(false);
        setWindowTitle(program);
        return;
    }
    const PackSession& session = workspace_->session();
    const std::string& name = session.content().header.name;
    setWindowTitle(qt(name.empty() ? utf8Of(session.location().filename()) : name) + "[*] – " + program);
    setWindowModified(session.isModified());
}

void MainWindow::complain(const QString& title, const QString& why) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, sentence(why), QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace steelyard::widgets
