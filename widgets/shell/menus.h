#pragma once

#include <QMenuBar>

class QUndoGroup;

namespace steelyard::widgets {

class MainWindow;
class Workspace;

/// Chinese puts a mnemonic after the words, as in "保存(&S)", where Qt leaves its letter behind.
QString withoutMnemonic(QString text);

/// Every command of the window, with its keys. It is made anew for each workspace and each language.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    Menus(MainWindow& window, const QUndoGroup& undo);

    /// The ways to begin, each with a status tip.
    [[nodiscard]] const QList<QAction*>& startActions() const { return startActions_; }
    /// In groups.
    [[nodiscard]] QList<QList<QAction*>> toolActions() const;
    /// Enables what can be done now.
    void showState();

private:
    void addFileMenu();
    void addRecentMenu(QMenu& file);
    void addEditMenu(const QUndoGroup& undo);
    void addViewMenu();
    void addGoMenu();
    void addStudyMenu();
    void addHelpMenu();
    /// An action that needs an open pack.
    QAction* addPackAction(QMenu& menu, const QString& text, const QKeySequence& keys,
                           std::function<void(Workspace&)> act, const QString& iconName = {});

    MainWindow& window_;
    QList<QAction*> startActions_;
    QList<QAction*> editActions_;
    /// Back, forward and quick open.
    QList<QAction*> goActions_;
    /// Those that take the question of the page in sight.
    QList<QAction*> questionActions_;
};

} // namespace steelyard::widgets
