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
    void goTo(const Diagnostic& problem);

private:
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    void showPage(std::size_t page);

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
