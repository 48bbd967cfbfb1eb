#include "widgets/equipment/upgrade_curves_view.h"

#include "core/support/numbers.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/equipment/parameter_slider.h"
#include "widgets/loot/upgrade_risk_pane.h"
#include "widgets/models/cell.h"
#include "widgets/text.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

namespace steelyard::widgets {

UpgradeCurvesView::UpgradeCurvesView(PackSession& session)
    : View(session, tr("Upgrade curves"), tr("Drag a slider; the saved curve stays behind as a dashed line")),
      track_(new RecordPicker(session, "upgrades")), logScale_(new QCheckBox(tr("Log scale for costs"))),
      sliderColumn_(new QVBoxLayout), formulas_(plainLabel({}, true)), findings_(plainLabel()), tabs_(new QTabWidget),
      risk_(new UpgradeRiskPane(session)), curves_(session, this) {
    track_->setMinimumContentsLength(20);
    addLabelled(controls(), tr("Track"), track_);
    addNewRecordButton(tr("New Track…"), "upgrades");
    controls().addStretch();
    controls().addWidget(logScale_);

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(0, 0, 8, 0);
    sliderColumn_->setSpacing(10);
    column->addLayout(sliderColumn_);
    column->addSpacing(6);
    column->addWidget(formulas_);
    column->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(panel);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFixedWidth(fontMetrics().averageCharWidth() * 34);

    auto* means = new QWidget;
    auto* grid = new QGridLayout(means);
    grid->setContentsMargins(0, 6, 0, 0);
    for (const char* id : {"success", "attempt_cost", "total_cost"}) {
        charts_.push_back(new ChartWidget);
        charts_.back()->setObjectName(id);
    }
    grid->addWidget(charts_[0], 0, 0);
    grid->addWidget(charts_[1], 0, 1);
    grid->addWidget(charts_[2], 1, 0, 1, 2);
    findings_->setObjectName("findings");
    grid->addWidget(findings_, 2, 0, 1, 2);
    tabs_->setDocumentMode(true);
    tabs_->addTab(means, tr("Curves"));
    tabs_->addTab(risk_, tr("The unlucky player"));
    auto* sides = new QHBoxLayout;
    sides->addWidget(scroll);
    sides->addWidget(tabs_, 1);
    body().addLayout(sides, 1);

    connect(tabs_, &QTabWidget::currentChanged, this, &UpgradeCurvesView::refresh);
    connect(track_, &RecordPicker::chosen, this, &UpgradeCurvesView::refresh);
    connect(logScale_, &QCheckBox::toggled, this, &UpgradeCurvesView::showCurves);
    connect(&curves_, &AnalysisRunner::finished, this, &UpgradeCurvesView::showCurves);
}

void UpgradeCurvesView::reveal(const Path& path) {
    track_->refresh();
    track_->choose(path[1]);
}

std::optional<Question> UpgradeCurvesView::question() const {
    return tabs_->currentWidget() == risk_ ? risk_->question() : curves_.question();
}

void UpgradeCurvesView::refresh() {
    track_->refresh();
    refreshSliders();
    const bool showsRisk = tabs_->currentWidget() == risk_;
    logScale_->setVisible(!showsRisk);
    if (showsRisk) {
        risk_->showTrack(track_->chosenId());
    } else {
        risk_->rest();
    }
    if (track_->count() == 0) {
        curves_.clear();
        notice().say(tr("There are no upgrade tracks yet. Press New Track to make one."));
        return;
    }
    Q_EMIT selected(track());
    if (showsRisk) {
        curves_.clear();
    } else {
        curves_.run("upgrade", {{"track", track_->chosenId()}, {"percentiles", "no"}});
    }
}

void UpgradeCurvesView::refreshSliders() {
    std::vector<Path> parameters;
    if (const Value* params = session().find(track() / "params")) {
        // As the designer listed them, which keeps related ones together.
        std::vector<const Value*> written = params->children;
        std::ranges::sort(written, {}, [](const Value* param) { return param->keyNode->span.begin; });
        std::ranges::transform(written, std::back_inserter(parameters), &Value::path);
    }
    if (std::exchange(parameters_, parameters) != parameters) {
        for (ParameterSlider* slider : std::exchange(sliders_, {})) {
            slider->hide();
            slider->deleteLater();
        }
        for (const Path& parameter : parameters) {
            sliderColumn_->addWidget(sliders_.emplace_back(new ParameterSlider(session(), parameter)));
        }
    }
    std::ranges::for_each(sliders_, &ParameterSlider::refresh);

    QStringList lines;
    if (const Value* success = session().find(track() / "success")) {
        lines << tr("success = %1").arg(qt(success->text));
    }
    const Value* costs = session().find(track() / "cost");
    for (const Value* cost : costs != nullptr ? costs->children : std::vector<const Value*>{}) {
        lines << qt(cost->step) + " = " + qt(cost->text);
    }
    if (const Value* levels = session().find(track() / "levels")) {
        lines << tr("Levels with rules of their own: %1").arg(shown(listOf(levels->childSteps())));
    }
    if (costs == nullptr && track_->count() > 0 && session().find(track() / "levels") == nullptr) {
        lines << tr(
            "Attempts are free so far. Give the track a Cost in the inspector, such as gold: 100 * 1.2 ^ level.");
    }
    if (parameters.empty() && track_->count() > 0) {
        lines << tr("Add params in the inspector and use them in the formulas: each gets a slider here.");
    }
    formulas_->setText(lines.join("\n\n"));
}

void UpgradeCurvesView::showCurves() {
    notice().say(curves_.failure(), true);
    const Result* result = curves_.result();
    for (ChartWidget* widget : charts_) {
        Chart chart = curves_.chart(widget->objectName().toStdString());
        if (widget == charts_.front()) {
            chart.y.max = 1;
        } else {
            chart.y.logarithmic = logScale_->isChecked();
        }
        widget->setChart(std::move(chart));
    }
    if (result == nullptr) {
        findings_->clear();
        return;
    }
    QStringList sentences;
    std::ranges::transform(result->findings, std::back_inserter(sentences), shown);
    for (const Series& total : charts_.back()->chart().series) {
        if (!total.y.empty()) {
            const QString amount = qt(roundedText(total.y.back()));
            sentences << (total.ghost ? tr("%1 as saved: %2.") : tr("%1 in all: %2.")).arg(shown(total.name), amount);
        }
    }
    findings_->setText(sentences.join(' '));
}

} // namespace steelyard::widgets
