#include "widgets/views/result_pane.h"

#include "core/analysis/output.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/controls.h"
#include "widgets/models/result_table_model.h"
#include "widgets/studies/metric_menu.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QSplitter>
#include <QTableView>

namespace steelyard::widgets {
namespace {

/// Lists the charts or tables, and stays on the one that was chosen.
template <class Part>
void offer(QComboBox& picker, const std::vector<Part>& parts) {
    const QSignalBlocker quiet(picker);
    const QVariant kept = picker.currentData();
    picker.clear();
    for (const Part& part : parts) {
        picker.addItem(shown(part.title), qt(part.id));
    }
    picker.setCurrentIndex(std::max(0, picker.findData(kept)));
    picker.parentWidget()->setVisible(!parts.empty());
}

QWidget* stacked(QComboBox* picker, QWidget* part) {
    picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    ignoreStrayWheel(*picker);
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(picker);
    column->addWidget(part, 1);
    return both;
}

} // namespace

ResultPane::ResultPane(AnalysisRunner& runner)
    : runner_(runner), failure_(new Notice), findings_(plainLabel()), progress_(new QProgressBar),
      charts_(new QComboBox), tables_(new QComboBox), chart_(new ChartWidget), table_(new QTableView),
      model_(new ResultTableModel(this)) {
    findings_->setObjectName("findings");
    findings_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(5);
    progress_->hide();
    charts_->setAccessibleName(tr("Chart"));
    tables_->setAccessibleName(tr("Table"));
    table_->setAccessibleName(tr("Results"));
    present(*table_, *model_);
    offerTuning(*table_, {&runner});

    auto* parts = new QSplitter;
    parts->addWidget(stacked(charts_, chart_));
    parts->addWidget(stacked(tables_, table_));
    parts->setSizes({550, 450});
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->addWidget(failure_);
    page->addWidget(findings_);
    page->addWidget(progress_);
    page->addWidget(parts, 1);

    connect(charts_, &QComboBox::currentIndexChanged, this, &ResultPane::showChart);
    connect(tables_, &QComboBox::currentIndexChanged, this, &ResultPane::showTable);
    connect(&runner, &AnalysisRunner::finished, this, &ResultPane::showResult);
    connect(&runner, &AnalysisRunner::progressed, this, [this](double share) {
        progress_->setValue(static_cast<int>(share * 100));
        progress_->setVisible(runner_.isBusy());
    });
    showResult();
}

void ResultPane::showResult() {
    const Result none;
    const Result& result = runner_.result() != nullptr ? *runner_.result() : none;
    QStringList findings;
    std::ranges::transform(result.findings, std::back_inserter(findings), shown);
    findings_->setText(findings.join(' '));
    failure_->say(runner_.failure(), true);
    progress_->hide();
    offer(*charts_, result.charts);
    std::vector<Table> tables;
    tables.reserve(result.tables.size() + 1);
    for (const Table& table : result.tables) {
        tables.push_back({table.id, table.title});
    }
    if (!result.metrics.empty()) {
        tables.push_back({"metrics", Core::tr("All metrics (right-click one to tune it)")});
    }
    offer(*tables_, tables);
    showChart();
    showTable();
}

void ResultPane::showChart() {
    chart_->setChart(runner_.chart(charts_->currentData().toString().toStdString()));
}

void ResultPane::showTable() {
    Table table;
    if (const Result* result = runner_.result()) {
        const Table* own = result->table(tables_->currentData().toString().toStdString());
        table = own != nullptr ? *own : metricsTable(*result);
    }
    if (model_->setTable(std::move(table))) {
        table_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
        table_->resizeColumnsToContents();
    }
}

} // namespace steelyard::widgets
