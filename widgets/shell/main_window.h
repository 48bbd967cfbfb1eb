#pragma once

#include "widgets/session/background_task.h"

#include <QMainWindow>
#include <QTimer>
#include <QUndoGroup>

namespace steelyard {
struct Sources;
}

namespace steelyard::widgets {

class DiskSync;
class Menus;
class PackSession;
class Recovery;
class Workspace;
struct Arrangement;

/// The editor's one window: the opening, saving and closing of packs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum class Mode {
        Edit,
        /// Edits are what-ifs, and no pack is ever written.
        Preview
    };

    explicit MainWindow(Mode mode = Mode::Edit);
    ~MainWindow() override;

    /// Asks about unsaved work first, and tells the user if the pack cannot be read.
    bool openPack(const QString& location);
    /// The same, but the files are read off the UI thread first.
    void openPackSoon(const QString& location);
    void createPack(const char* templateName, const QString& suggestedName);
    bool save();
    /// Asks about unsaved work, and goes back to the start page.
    void closePack();
    /// Makes the window's contents anew in a language, or the system's for none. Edits and undo steps stay.
    void speak(const QString& language);
    /// Makes the menus anew, with the tool bar or the start page.
    void showCommands();

    [[nodiscard]] bool isPreview() const { return preview_; }
    /// Null while no pack is open.
    [[nodiscard]] Workspace* workspace() const { return workspace_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    /// Parses only what differs from the files that are known.
    bool open(const QString& location, const Sources& known);
    void tellOfFinishedSave(const std::vector<std::string>& files);
    /// Keeps the pack's arrangement, and drops its copy of unsaved edits.
    void leavePack();
    void showSession(std::unique_ptr<PackSession> session, const Arrangement& arrangement);
    /// Gives back what was there before.
    std::unique_ptr<QWidget> showWorkspace(std::unique_ptr<Workspace> workspace);
    /// With no pack open, it first opens the one that has such edits.
    void offerUnsavedEdits();
    /// Whether the open pack, if any, may go.
    bool settleUnsavedWork();
    void showState();
    void complain(const QString& title, const QString& why);

    bool preview_;
    Workspace* workspace_ = nullptr;
    std::unique_ptr<DiskSync> sync_;
    /// Null in a preview.
    std::unique_ptr<Recovery> recovery_;
    QTimer offer_;
    BackgroundTask opening_;
    QUndoGroup undo_;
    Menus* menus_ = nullptr;
    /// Null while no pack is open.
    QToolBar* toolBar_ = nullptr;
};

} // namespace steelyard::widgets
