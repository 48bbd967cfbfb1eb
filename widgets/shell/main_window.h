#pragma once

#include <QMainWindow>
#include <QTimer>
#include <QUndoGroup>

class QLabel;
class QToolButton;

namespace steelyard::widgets {

class DiskSync;
class PackSession;
class Recovery;
class Workspace;

/// The editor's one window: its menus, and the opening, saving and closing of packs.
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
    /// Null while no pack is open.
    [[nodiscard]] Workspace* workspace() const { return workspace_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addStudyMenu();
    void fillViewMenu();
    void createPack(const char* templateName, const QString& suggestedName);
    void showSession(std::unique_ptr<PackSession> session);
    /// With no pack open, it first opens the one that has such edits.
    void offerUnsavedEdits();
    bool save();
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
    QUndoGroup undo_;
    QToolBar* toolBar_;
    QList<QAction*> startActions_;
    QAction* save_ = nullptr;
    QAction* reload_ = nullptr;
    QAction* export_ = nullptr;
    /// Those that take the question of the page in sight.
    QList<QAction*> questionActions_;
    QMenu* studyMenu_ = nullptr;
    QMenu* viewMenu_ = nullptr;
    QLabel* unsaved_;
    QToolButton* problems_;
};

} // namespace steelyard::widgets
