#include "widgets/shell/workspace.h"

#include "widgets/shell/focus_order.h"
#include "widgets/shell/inspector.h"
#include "widgets/shell/navigator.h"
#include "widgets/shell/problems_list.h"
#include "widgets/studies/dashboard_view.h"
#include "widgets/studies/metric_menu.h"
#include "widgets/studies/study_actions.h"
#include "widgets/studies/sweep_view.h"
#include "widgets/text.h"
#include "widgets/views/analysis_view.h"
#include "widgets/views/section_view.h"
#include "widgets/views/source_pane.h"
#include "widgets/views/source_view.h"

#include <QDockWidget>
#include <QStackedWidget>
#include <QTableView>

namespace steelyard::widgets {

Workspace::Workspace(std::shared_ptr<PackSession> session, const Arrangement& arrangement)
    : session_(std::move(session)), pages_(pagesOf(*session_)), views_(pages_.size()), stack_(new QStackedWidget),
      navigator_(new Navigator(*session_, pages_)), inspector_(new Inspector(*session_)),
      problems_(new ProblemsList(*session_)), source_(new SourcePane(*session_)), selections_(pages_.size()),
      splitters_(arrangement.splitters) {
    setWindowFlags(Qt::Widget);
    setCentralWidget(stack_);
    // Or a dock that opens under the tallest page would push the window off a small screen.
    stack_->setMinimumHeight(fontMetrics().height() * 20);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    addDock("navigator", tr("Pack"), navigator_);
    addDock("inspector", tr("Inspector"), inspector_);
    addSourceDock();
    problemsDock_ = addDock("problems", tr("Problems"), problems_);
    // They share a row, of which either would take nearly all.
    problems_->setMinimumWidth(fontMetrics().averageCharWidth() * 100);
    source_->setMinimumWidth(fontMetrics().averageCharWidth() * 70);
    placeDocks();
    restoreState(arrangement.docks);
    if (!session_->errors().empty()) {
        problemsDock_->show();
    }

    connect(session_.get(), &PackSession::changed, this, [this, hadErrors = !session_->errors().empty()]() mutable {
        // It opens when a sound pack gets an error, and otherwise stays as the user left it.
        if (!std::exchange(hadErrors, !session_->errors().empty()) && hadErrors) {
            problemsDock_->show();
        }
    });
    connect(session_.get(), &PackSession::changed, this, &Workspace::followFiles);
    connect(problems_, &ProblemsList::problemChosen, this, &Workspace::goTo);
    connect(navigator_, &Navigator::pageChosen, this, &Workspace::showPage);
    connect(navigator_, &Navigator::pageEntered, this, [this] { focusPane(viewInSight()); });
    if (openPage(arrangement.page) == nullptr) {
        openPage(session_->errors().empty() ? "dashboard" : firstPageFor(session_->content()));
    }
}

Workspace::~Workspace() {
    // The widgets refer to the session, so they must go before it does. What they hand in as they go is not shown.
    const QSignalBlocker quiet(*session_);
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete stack_;
}

QDockWidget* Workspace::addDock(const QString& name, const QString& title, QWidget* content) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(content);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    return dock;
}

void Workspace::followFiles() {
    std::vector<Page> pages = pagesOf(*session_);
    if (std::ranges::equal(pages, pages_, {}, &Page::id, &Page::id)) {
        return;
    }
    const QString inSight = pageInSight();
    std::vector<View*> views(pages.size());
    std::vector<Path> selections(pages.size());
    for (std::size_t old = 0; old < pages_.size(); ++old) {
        const auto page = static_cast<std::size_t>(std::ranges::find(pages, pages_[old].id, &Page::id) - pages.begin());
        if (page < pages.size()) {
            views[page] = views_[old];
            selections[page] = selections_[old];
        } else if (views_[old] != nullptr) {
            views_[old]->disconnect(this);
            views_[old]->deleteLater();
        }
    }
    pages_ = std::move(pages);
    views_ = std::move(views);
    selections_ = std::move(selections);
    navigator_->listPages();
    if (openPage(inSight) == nullptr) {
        openPage("dashboard");
    }
}

void Workspace::addSourceDock() {
    QDockWidget* dock = addDock("source", tr("Source"), source_);
    dock->toggleViewAction()->setShortcut(tr("Ctrl+U"));
    connect(source_, &SourcePane::valueReached, this, [this](const Path& path) {
        // A view takes the focus as it reveals a value, unless it is disabled.
        viewInSight().setEnabled(false);
        viewInSight().reveal(path);
        viewInSight().setEnabled(true);
        inspector_->inspect(path);
    });
}

void Workspace::inspect(const Path& path) {
    inspector_->inspect(path);
    source_->reveal(path);
}

std::size_t Workspace::pageOf(const QString& id) const {
    return std::ranges::find(pages_, id, &Page::id) - pages_.begin();
}

View* Workspace::openPage(const QString& id) {
    const std::size_t page = pageOf(id);
    if (page == pages_.size()) {
        return nullptr;
    }
    navigator_->choose(page);
    return views_[page];
}

QString Workspace::pageInSight() const {
    return pages_[std::ranges::find(views_, stack_->currentWidget()) - views_.begin()].id;
}

View& Workspace::viewInSight() const {
    return *static_cast<View*>(stack_->currentWidget());
}

View* Workspace::makePage(std::size_t page) {
    View* view = views_[page] = pages_[page].make();
    connect(view, &View::selected, this, [this, view](const Path& path) {
        if (view == stack_->currentWidget()) {
            history_.moveTo(path);
        }
        if (std::exchange(selections_[std::ranges::find(views_, view) - views_.begin()], path) != path) {
            inspect(path);
        }
    });
    connect(view, &View::pageWanted, this, &Workspace::openPage);
    if (const auto* dashboard = qobject_cast<DashboardView*>(view)) {
        connect(dashboard, &DashboardView::studyWanted, this, &Workspace::openPanel);
    }
    for (QTableView* table : view->findChildren<QTableView*>()) {
        offerTuning(*table, view->findChildren<const AnalysisRunner*>());
    }
    restoreSplitters(page);
    view->setParent(stack_);
    return view;
}

void Workspace::showPage(std::size_t page) {
    if (!retracing_ && (views_[page] == nullptr || views_[page] != stack_->currentWidget())) {
        history_.arrive({pages_[page].id, selections_[page]});
    }
    if (views_[page] == nullptr) {
        makePage(page);
    }
    inspect(selections_[page].empty() ? Path{"pack"} : selections_[page]);
    if (QWidget* before = stack_->currentWidget(); before != views_[page]) {
        // A stack lays out the text of all its pages whenever one changes, so it holds only the one in sight.
        stack_->setCurrentIndex(stack_->addWidget(views_[page]));
        if (before != nullptr) {
            stack_->removeWidget(before);
        }
    }
    Q_EMIT pageShown();
}

void Workspace::openPanel(const Question& question, const QString& caveat) {
    if (auto* panel = qobject_cast<AnalysisView*>(openPage("analysis/" + qt(lowered(question.analysis))))) {
        panel->ask(question.options, caveat);
    }
}

bool Workspace::asksQuestions() const {
    const View* view = &viewInSight();
    // A table has a runner even if no analysis is about its records.
    return view->question() ||
           (view->findChild<AnalysisRunner*>() != nullptr && qobject_cast<const SectionView*>(view) == nullptr);
}

std::optional<Question> Workspace::answeredQuestion() {
    Q_EMIT session_->typingWanted();
    const View* view = &viewInSight();
    std::optional<Question> question = view->question();
    QString why = question ? QString() : tr("This page shows no answer yet.");
    for (const AnalysisRunner* runner : view->findChildren<AnalysisRunner*>()) {
        if (question && runner->question() == question && !runner->isBusy()) {
            why = runner->failure();
        }
    }
    if (!why.isEmpty()) {
        Q_EMIT session_->refused(why);
        question.reset();
    }
    return question;
}

void Workspace::pin() {
    if (const auto question = answeredQuestion()) {
        if (const Path study = pinQuestion(this, *session_, *question); !study.empty()) {
            openPage("dashboard")->reveal(study);
        }
    }
}

void Workspace::sweep() {
    if (const auto question = answeredQuestion()) {
        static_cast<SweepView*>(openPage("sweep"))->ask(*question);
    }
}

void Workspace::goTo(const Diagnostic& problem) {
    // What the schema has no place for, such as a misspelt or doubled key, can only be mended in the text.
    const Value* value = problem.path.size() >= 2 ? session_->find(problem.path) : nullptr;
    const Diagnostic place = session_->pack()->locate(problem);
    const bool isThere =
        value != nullptr && place.source == problem.source && place.position.line == problem.position.line;
    if (View* table = isThere ? openPage("table/" + qt(value->path()[0])) : nullptr) {
        table->reveal(problem.path);
        inspect(problem.path);
    } else {
        const QString file = qt(session_->pack()->sources().files[*problem.source].name);
        static_cast<SourceView*>(openPage("file/" + file))->goTo(problem.position);
    }
}

} // namespace steelyard::widgets
