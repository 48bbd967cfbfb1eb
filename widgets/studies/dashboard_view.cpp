#include "widgets/studies/dashboard_view.h"

#include "widgets/exchange/import_dialog.h"
#include "widgets/studies/job_bar.h"
#include "widgets/studies/study_actions.h"
#include "widgets/studies/study_card.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTimer>

namespace steelyard::widgets {

DashboardView::DashboardView(PackSession& session)
    : View(session, tr("Dashboard"), tr("Every study, kept up to date. Right-click a figure to tune it.")),
      summary_(plainLabel()), firstSteps_(new QWidget),
      job_(new JobBar([this](const QString& why) { notice().say(why, true); })), grid_(new CardGrid(62)) {
    summary_->setObjectName("summary");
    controls().addWidget(summary_, 1);
    addButton(tr("What Did My Changes Do?"), [this] { Q_EMIT pageWanted("changes"); });
    addButton(tr("Export Report…"), [this] { exportReport(this, this->session()); });

    auto* steps = new QHBoxLayout(firstSteps_);
    steps->setContentsMargins({});
    for (const auto& [id, title] :
         {std::pair("weights", tr("Affix Weights")), std::pair("curves", tr("Upgrade Curves")),
          std::pair("colony", tr("Colony")), std::pair("gomoku", tr("Gomoku"))}) {
        auto* button = new QPushButton(icon(id), title);
        button->setMinimumHeight(2 * rowHeight(fontMetrics()));
        connect(button, &QPushButton::clicked, this, [this, page = QString(id)] { Q_EMIT pageWanted(page); });
        steps->addWidget(button);
    }
    auto* importSheet = new QPushButton(icon("table"), tr("Import a Sheet…"));
    importSheet->setMinimumHeight(2 * rowHeight(fontMetrics()));
    connect(importSheet, &QPushButton::clicked, this, [this] { (new ImportDialog(*this, this->session()))->open(); });
    steps->addWidget(importSheet);
    body().setSpacing(2);
    body().addWidget(firstSteps_);
    body().addWidget(job_);
    body().addWidget(grid_, 1);
}

void DashboardView::reveal(const Path& path) {
    revealed_ = path.size() >= 2 ? path[1] : "";
    Q_EMIT selected(path);
}

void DashboardView::refresh() {
    const bool sound = session().pack()->errors().empty();
    const bool none = sound && session().content().studies.empty();
    firstSteps_->setVisible(none);
    grid_->setEnabled(sound);
    if (!sound) {
        job_->cancel();
        summary_->clear();
        notice().say(tr("Mend the errors in the problems list to bring the studies up to date."), true);
        return;
    }
    notice().say(none ? tr("This pack has no studies yet. A study is a saved question, shown here with its chart, and "
                           "checked against the bounds that you give it.\n\nTo get one, open a design view or an "
                           "analysis, set up what you want to watch, and press Pin to Dashboard in the tool bar.")
                      : QString());
    listCards();
    summary_->setText(none ? QString() : tr("Running the studies…"));
    runAll();
}

void DashboardView::listCards() {
    IdMap<StudyCard*> kept;
    for (const Study& study : session().content().studies) {
        const auto known = cards_.find(study.id);
        StudyCard* card = kept[study.id] = known != cards_.end() ? known->second : makeCard(study.id);
        card->setHeading(qt(study.label()), card->mark());
    }
    cards_ = std::move(kept);
    arrange();
}

StudyCard* DashboardView::makeCard(const std::string& id) {
    const Path path{"studies", id};
    const auto select = [this, path] { Q_EMIT selected(path); };
    const auto open = [this, select](const StudyOutcome& outcome) {
        QStringList changes;
        for (const auto& [changed, yaml] : outcome.whatIf) {
            changes << qt(changed) + " = " + qt(yaml);
        }
        if (outcome.query.analysis.empty()) {
            select();
        } else {
            Q_EMIT studyWanted(outcome.query, changes.empty() ? QString()
                                                              : tr("This panel shows the pack without the study's "
                                                                   "what-if (%1), so its figures may differ.")
                                                                    .arg(changes.join(", ")));
        }
    };
    const auto unpin = [this, path] {
        session().edit(tr("Unpin %1").arg(qt(path.back())), [&](Draft& draft) { draft.remove(path); });
    };
    auto* card = new StudyCard(session(), {select, open, unpin});
    card->setObjectName(qt(id));
    return card;
}

void DashboardView::runAll() {
    if (std::exchange(savedPack_, session().savedPack()) != session().savedPack()) {
        saved_.clear();
    }
    // The work may outlast this view, though not the bar.
    job_->start([this, job = job_, pack = session().pack(), savedPack = savedPack_, known = saved_](const Run& run) {
        const std::vector<std::string> ids = pack->content().studies.ids();
        run.forEach(ids.size(), [&](std::size_t index, const Run& part) {
            const std::string& id = ids[index];
            const auto ask = [&](const Pack& asked) {
                return std::make_shared<const StudyAnswer>(StudyAnswer::of(asked, id, part));
            };
            auto saved = known.contains(id) ? known.at(id) : nullptr;
            if (!saved && savedPack->errors().empty() && savedPack->content().studies.find(id)) {
                saved = ask(*savedPack);
            }
            job->post(run, [this, id, saved, now = pack == savedPack ? saved : ask(*pack)] {
                saved_[id] = saved;
                cards_.at(id)->showAnswer(now, now != saved ? saved.get() : nullptr);
            });
        });
        return [this] { summarise(); };
    });
}

void DashboardView::arrange() {
    std::vector<Card*> order;
    std::ranges::copy(cards_ | std::views::values, std::back_inserter(order));
    std::ranges::stable_partition(order, [](const Card* card) { return card->mark() == Mark::Failed; });
    grid_->setCards(std::move(order));
}

void DashboardView::summarise() {
    QStringList parts;
    for (const auto& [mark, words] :
         {std::pair(Mark::Failed, tr("%1 failed")), std::pair(Mark::Warning, tr("%1 with a warning")),
          std::pair(Mark::Passed, tr("%1 passed")), std::pair(Mark::None, tr("%1 not judged"))}) {
        if (const auto count = std::ranges::count(cards_ | std::views::values, mark, &Card::mark); count > 0) {
            parts << words.arg(count);
        }
    }
    summary_->setText(parts.join(" · "));
    arrange();
    if (const auto card = cards_.find(std::exchange(revealed_, {})); card != cards_.end()) {
        // Once the layouts have settled.
        QTimer::singleShot(50, card->second, [this, card = card->second] { grid_->ensureWidgetVisible(card); });
    }
}

} // namespace steelyard::widgets
