#pragma once

#include "widgets/shell/history.h"
#include "widgets/shell/pages.h"
#include "widgets/shell/remembered.h"

#include <QMainWindow>

class QStackedWidget;

namespace steelyard::widgets {

class Inspector;
class Navigator;
class ProblemsList;
class SourcePane;

/// All that the window shows of one open pack: the pages, with the navigator, inspector, source and problems docked
/// round.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    Workspace(std::shared_ptr<PackSession> session, const Arrangement& arrangement);
    ~Workspace() override;

    [[nodiscard]] PackSession& session() const { return *session_; }
    [[nodiscard]] const std::shared_ptr<PackSession>& sharedSession() const { return session_; }
    [[nodiscard]] const std::vector<Page>& pages() const { return pages_; }
    [[nodiscard]] QDockWidget& problemsDock() const { return *problemsDock_; }

    /// Null if there is no page of that ID.
    View* openPage(const QString& id);
    [[nodiscard]] QString pageInSight() const;
    [[nodiscard]] View& viewInSight() const;
    void goTo(const Diagnostic& problem);
    /// Opens the page with the focus on it, and with a table's cursor on the value if that is still there.
    void visit(const Place& place);
    [[nodiscard]] const History& history() const { return history_; }
    /// The docks and the view that are in sight, as they are read.
    [[nodiscard]] QWidgetList panes() const;
    /// Under the inspector's cursor if that has the focus, or else under the page's.
    [[nodiscard]] Path valueInFocus() const;

    // These go forward by 1, or back by -1.
    void retrace(int steps);
    void turnPage(int steps);
    void turnPane(int steps) const;
    void turnProblem(int steps);

    [[nodiscard]] Arrangement arrangement() const;
    void resetArrangement();
    /// Carries on where another workspace on the same session was.
    void takeOver(Workspace& old);

    /// Whether the page in sight is one that asks questions.
    [[nodiscard]] bool asksQuestions() const;
    // These take the question of the page in sight.
    void pin();
    void sweep();

Q_SIGNALS:
    void pageShown();

protected:
    bool focusNextPrevChild(bool next) override;

private:
    /// The number of pages if there is none of that ID.
    [[nodiscard]] std::size_t pageOf(const QString& id) const;
    void placeDocks();
    void restoreSplitters(std::size_t page);
    void showPlace(const Place& place);
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* content);
    /// Keeps a page for each of the files, as they come and go.
    void followFiles();
    void addSourceDock();
    /// Turns the inspector and the source pane to a value.
    void inspect(const Path& path);
    void showPage(std::size_t page);
    View* makePage(std::size_t page);
    void openPanel(const Question& question, const QString& caveat);
    /// Tells the user if there is none.
    std::optional<Question> answeredQuestion();

    std::shared_ptr<PackSession> session_;
    std::vector<Page> pages_;
    std::vector<View*> views_;
    QStackedWidget* stack_;
    Navigator* navigator_;
    Inspector* inspector_;
    ProblemsList* problems_;
    SourcePane* source_;
    QDockWidget* problemsDock_ = nullptr;
    /// What was last selected on each page, which the inspector goes back to with the page.
    std::vector<Path> selections_;
    QVariantMap splitters_;
    History history_;
    /// A page that is shown now is already in the history.
    bool retracing_ = false;
};

} // namespace steelyard::widgets
