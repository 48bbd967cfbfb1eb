#include "widgets/studies/study_card.h"

#include "core/analysis/ghosts.h"
#include "core/analysis/studies/report.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/controls.h"
#include "widgets/studies/metric_menu.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QContextMenuEvent>
#include <QToolButton>

namespace steelyard::widgets {
namespace {

constexpr int mostFigures = 3;

/// The metric that a verdict speaks of; null if it sums up several.
const Metric* metricOf(const Verdict& verdict, const Result& result) {
    const std::string text = verdict.text.str();
    return result.metric(text.substr(0, text.find(' ')));
}

} // namespace

StudyAnswer StudyAnswer::of(const Pack& pack, const std::string& id, const Run& run) {
    std::vector<StudyOutcome> outcomes = runStudies(pack, {.only = {id}}, run);
    return {reportArticle(pack, outcomes, {}, {}).chapters.at(0), std::move(outcomes)};
}

const StudyOutcome& StudyAnswer::worst() const {
    return *std::ranges::max_element(outcomes, {}, &StudyOutcome::mark);
}

Subject StudyAnswer::subject() const {
    return {worst().query, worst().whatIf, worst().result.metrics};
}

StudyCard::StudyCard(PackSession& session, Actions actions)
    : session_(session), actions_(std::move(actions)), figures_(new QVBoxLayout), picture_(new QVBoxLayout),
      footnote_(plainLabel(tr("Running…"), true)) {
    auto* foot = new QHBoxLayout;
    foot->addWidget(footnote_, 1);
    const auto addButton = [&](const QString& text, const QString& tip, const std::function<void()>& act) {
        auto* button = new QToolButton;
        button->setDefaultAction(addAction(text, this, act));
        button->setToolTip(tip);
        button->setAutoRaise(true);
        foot->addWidget(button);
    };
    addButton(tr("Open"), tr("Show this question in its analysis panel"), [this] { open(); });
    addButton(tr("Unpin"), tr("Delete this study from the pack. Undo brings it back."), actions_.unpin);
    body().addLayout(figures_);
    body().addLayout(picture_, 1);
    body().addStretch();
    body().addLayout(foot);
}

void StudyCard::showAnswer(std::shared_ptr<const StudyAnswer> answer, const StudyAnswer* saved) {
    answer_ = std::move(answer);
    setHeading(shown(answer_->chapter.title), answer_->chapter.mark);
    setToolTip(plainTip(qt(answer_->chapter.notes)));
    QStringList notes;
    if (saved != nullptr && saved->chapter.mark != mark() && saved->chapter.mark != Mark::None) {
        notes << tr("When saved: %1.").arg(shown(labelOf(saved->chapter.mark)));
    }
    if (!answer_->worst().whatIf.empty()) {
        notes << tr("Under a what-if.");
    }
    showFigures(saved);
    showChart(saved);
    footnote_->setText(notes.join(' '));
}

void StudyCard::showFigures(const StudyAnswer* saved) {
    while (const QLayoutItem* item = figures_->itemAt(0)) {
        delete item->widget();
    }
    const StudyOutcome& outcome = answer_->worst();
    if (answer_->outcomes.size() > 1) {
        const auto failed = std::ranges::count(answer_->outcomes, Mark::Failed, &StudyOutcome::mark);
        addFigure((failed > 0 ? tr("Cases that fail: %1 of %2. For %3:").arg(failed)
                              : tr("%1 cases, and none fails. For %2:"))
                      .arg(answer_->outcomes.size())
                      .arg(qt(outcome.combination)),
                  Mark::None);
    }
    if (outcome.failure) {
        addFigure(shown(answer_->chapter.remarks.front().text), Mark::Failed);
        return;
    }
    const auto before = std::span(saved != nullptr ? saved->outcomes : answer_->outcomes);
    const auto twin = std::ranges::find(before, outcome.combination, &StudyOutcome::combination);
    std::vector<Verdict> verdicts = outcome.verdicts;
    std::erase_if(verdicts, [](const Verdict& verdict) { return verdict.mark == Mark::None; });
    std::ranges::stable_sort(verdicts, std::greater{}, &Verdict::mark);
    for (const Verdict& verdict : verdicts | std::views::take(mostFigures)) {
        const Metric* now = metricOf(verdict, outcome.result);
        const Metric* old = now != nullptr && twin != before.end() ? twin->result.metric(now->name) : nullptr;
        const bool moved = old != nullptr && shownText(old->value, old->unit) != shownText(now->value, now->unit);
        addFigure(shown(verdict.text) + (moved ? ' ' + tr("Saved: %1.").arg(qt(shownText(old->value, old->unit))) : ""),
                  verdict.mark, now != nullptr ? now->name : "");
    }
    if (const auto failed = std::ranges::count(verdicts, Mark::Failed, &Verdict::mark); failed > mostFigures) {
        addFigure(tr("More that fail: %1.").arg(failed - mostFigures), Mark::Failed);
    }
    for (const Message& finding : outcome.result.findings | std::views::take(verdicts.empty() ? mostFigures : 0)) {
        addFigure(shown(finding), Mark::None);
    }
}

void StudyCard::addFigure(const QString& text, Mark mark, const std::string& metric) {
    QLabel* label = remarkLabel(text, mark);
    label->setProperty("metric", qt(metric));
    figures_->addWidget(label);
}

void StudyCard::showChart(const StudyAnswer* saved) {
    if (answer_->chapter.charts.empty()) {
        delete std::exchange(chart_, nullptr);
        return;
    }
    Chart chart = answer_->chapter.charts.front();
    if (saved != nullptr && !saved->chapter.charts.empty() && saved->chapter.charts.front().id == chart.id) {
        addGhosts(chart, saved->chapter.charts.front());
    }
    if (chart_ == nullptr) {
        chart_ = new ChartWidget;
        chart_->setObjectName("chart");
        chart_->setMinimumHeight(fontMetrics().height() * 16);
        picture_->addWidget(chart_);
    }
    chart_->setChart(std::move(chart));
}

void StudyCard::open() {
    if (answer_) {
        actions_.open(answer_->worst());
    }
}

void StudyCard::mousePressEvent(QMouseEvent* /*event*/) {
    actions_.select();
}

void StudyCard::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    open();
}

void StudyCard::contextMenuEvent(QContextMenuEvent* event) {
    const QWidget* figure = childAt(event->pos());
    const QString metric = figure != nullptr ? figure->property("metric").toString() : QString();
    showMetricMenu(*this, event->globalPos(), session_, answer_ ? answer_->subject() : Subject{},
                   {metric.toStdString()});
}

} // namespace steelyard::widgets
