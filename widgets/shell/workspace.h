#pragma once

#include "widgets/shell/pages.h"

#include <QMainWindow>

class QStackedWidget;

namespace steelyard::widgets {

class Inspector;
class Navigator;
class ProblemsList;

/// All that the window shows of one open pack: the pages, with the navigator, inspector and problems docked round.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    explicit Workspace(std::unique_ptr<PackSession> session);
    ~Workspace() override;

    [[nodiscard]] PackSession& session() const { return *session_; }
    [[nodiscard]] const std::vector<Page>& pages() const { return pages_; }
    [[nodiscard]] QDockWidget& problemsDock() const { return *problemsDock_; }

    /// Null if there is no page of that ID.
    View* openPage(const QString& id);
    [[nodiscard]] QString pageInSight() const;
    void goTo(const Diagnostic& problem);

    /// Whether the page in sight is one that asks questions.
    [[nodiscard]] bool asksQuestions() const;
    // These take the question of the page in sight.
    void pin();
    void sweep();

Q_SIGNALS:
    void pageShown();

private:
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    /// Keeps a page for each of the files, as they come and go.
    void followFiles();
    void showPage(std::size_t page);
    View* makePage(std::size_t page);
    void openPanel(const Question& question, const QString& caveat);
    /// Tells the user if there is none.
    std::optional<Question> answeredQuestion();

    std::unique_ptr<PackSession> session_;
    std::vector<Page> pages_;
    std::vector<View*> views_;
    QStackedWidget* stack_;
    Navigator* navigator_;
    Inspector* inspector_;
    QDockWidget* problemsDock_ = nullptr;
    /// What was last selected on each page, which the inspector goes back to with the page.
    std::vector<Path> selections_;
};

} // namespace steelyard::widgets
