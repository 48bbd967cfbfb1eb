#include "widgets/studies/sweep_view.h"

#include "core/analysis/search/sensitivity.h"
#include "core/analysis/search/sweep.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/models/result_table_model.h"
#include "widgets/studies/job_bar.h"
#include "widgets/studies/study_card.h"
#include "widgets/text.h"

#include <QFormLayout>
#include <QSpinBox>
#include <QSplitter>
#include <QTabWidget>
#include <QTableView>

#include <cmath>

namespace steelyard::widgets {
namespace {

/// The first metric that the study expects something of, or else the first that is neither nil nor certain.
std::string keyMetricOf(const Subject& subject, const Study* study) {
    std::vector<std::string> patterns;
    if (study != nullptr) {
        std::ranges::copy(study->expect | std::views::keys, std::back_inserter(patterns));
    }
    patterns.emplace_back("*");
    for (const std::string& pattern : patterns) {
        for (const Metric& metric : subject.metrics) {
            const double value = numberOf(metric.value);
            if (matchesWildcard(pattern, metric.name) && !std::isnan(value) &&
                (pattern == metric.name || (value != 0 && value != 1))) {
                return metric.name;
            }
        }
    }
    return {};
}

} // namespace

SweepView::SweepView(PackSession& session)
    : View(session, tr("Sweep"), tr("How a metric follows one or two values, and which values move it most")),
      questions_(new QComboBox), metric_(new NamePicker(tr("Pick a metric"))), steps_(new QSpinBox),
      within_(new NamePicker(tr("Everything that the question may read"))), tabs_(new QTabWidget),
      findings_(plainLabel()), failure_(new Notice),
      job_(new JobBar([this](const QString& why) { showResult({}, why); })) {
    questions_->setObjectName("question");
    questions_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    ignoreStrayWheel(*questions_);
    ignoreStrayWheel(*steps_);
    metric_->setObjectName("metric");
    addLabelled(controls(), tr("Question"), questions_);
    addLabelled(controls(), tr("Metric"), metric_);
    controls().setStretchFactor(questions_, 3);
    controls().setStretchFactor(metric_, 2);

    for (RangePicker*& range : ranges_) {
        range = new RangePicker(session, 2, [this] { explore(); });
    }
    ranges_[0]->setObjectName("first");
    ranges_[1]->setObjectName("second");
    steps_->setRange(1, 1000);
    steps_->setValue(20);
    steps_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    panes_[Sweep] = addTab(tr("Step Through Values"),
                           {{tr("Vary"), ranges_[0]}, {tr("And, for a heat map"), ranges_[1]}, {tr("Steps"), steps_}});
    panes_[Ranking] = addTab(tr("What Moves It Most"), {{tr("Among the values of"), within_}});
    panes_[Ranking].table->setToolTip(tr("Double-click a value to step through it"));
    findings_->setObjectName("findings");
    panes_[Sweep].chart->setObjectName("chart");
    tabs_->setDocumentMode(true);
    body().setSpacing(4);
    body().addWidget(tabs_, 1);
    body().addWidget(job_);
    body().addWidget(findings_);
    body().addWidget(failure_);

    connect(questions_, &QComboBox::currentIndexChanged, this, &SweepView::refresh);
    connect(metric_, &QComboBox::currentTextChanged, this, [this] {
        offerPaths();
        explore();
    });
    connect(within_, &QComboBox::currentTextChanged, this, &SweepView::explore);
    connect(steps_, &QSpinBox::valueChanged, this, &SweepView::explore);
    connect(tabs_, &QTabWidget::currentChanged, this, &SweepView::explore);
    connect(panes_[Ranking].table, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        ranges_[0]->paths().setEditText(index.siblingAtColumn(0).data().toString());
        tabs_->setCurrentIndex(Sweep);
    });
}

SweepView::Pane SweepView::addTab(const QString& title, const QList<std::pair<QString, QWidget*>>& form) {
    auto* rows = new QFormLayout;
    for (const auto& [caption, control] : form) {
        rows->addRow(caption, control);
    }
    const Pane pane{new ChartWidget, new QTableView, new ResultTableModel(this)};
    present(*pane.table, *pane.model);
    pane.table->setAccessibleName(title);
    auto* parts = new QSplitter(Qt::Vertical);
    parts->addWidget(pane.chart);
    parts->addWidget(pane.table);
    parts->setSizes({750, 250});
    pane.chart->hide();
    pane.table->hide();
    auto* tab = new QWidget;
    auto* column = new QVBoxLayout(tab);
    column->addLayout(rows);
    column->addWidget(parts, 1);
    column->addStretch();
    tabs_->addTab(tab, title);
    return pane;
}

void SweepView::ask(const Question& question) {
    asked_ = question;
    listQuestions();
    const QSignalBlocker quiet(questions_);
    questions_->setCurrentIndex(0);
    refresh();
}

void SweepView::takeOver(View& old) {
    const auto& before = static_cast<SweepView&>(old);
    asked_ = before.asked_;
    listQuestions();
    questions_->setCurrentIndex(std::max(0, questions_->findData(before.questions_->currentData())));
    refresh();
}

void SweepView::listQuestions() {
    const QSignalBlocker quiet(questions_);
    const QVariant kept = questions_->currentData();
    questions_->clear();
    if (asked_) {
        questions_->addItem(qt(asked_->text()), qt(asked_->text()));
    }
    for (const Study& study : session().content().studies) {
        if (study.script.empty()) {
            questions_->addItem(qt(study.label()), qt(study.id));
        }
    }
    questions_->setCurrentIndex(std::max(0, questions_->findData(kept)));
}

void SweepView::refresh() {
    subject_.reset();
    if (!session().pack()->errors().empty()) {
        showResult({}, tr("Mend the errors in the problems list to see results."));
        return;
    }
    listQuestions();
    if (questions_->count() == 0) {
        showResult({});
        notice().say(
            tr("A sweep needs a question. Open a design view or an analysis, and press Sweep in the tool bar."));
        return;
    }
    job_->start([this, pack = session().pack(), id = questions_->currentData().toString().toStdString(),
                 isNew = pickedFor_ != questions_->currentData(),
                 asked = questions_->currentIndex() == 0 ? asked_ : std::nullopt](const Run& run) {
        Subject subject;
        const Study* study = nullptr;
        if (asked) {
            subject = {*asked, {}, analyse(asked->analysis, pack->content(), asked->options, run).metrics};
        } else if (const StudyAnswer answer = StudyAnswer::of(*pack, id, run);
                   const auto& why = answer.worst().failure) {
            throw Error(why->message);
        } else {
            subject = answer.subject();
            study = &pack->content().studies[pack->content().studies.find(id)];
        }
        const std::string metric = keyMetricOf(subject, study);
        const QString path =
            isNew && !metric.empty() ? strongestPath(*subject.packFrom(pack), subject.query, metric, run) : QString();
        return [this, subject, metric, path] { takeSubject(subject, metric, path); };
    });
}

void SweepView::takeSubject(const Subject& subject, const std::string& keyMetric, const QString& keyPath) {
    const bool isNew = std::exchange(pickedFor_, questions_->currentData().toString()) != questions_->currentData();
    metric_->offer(numericMetrics(subject));
    questions_->setToolTip(plainTip(qt(subject.query.text())));
    if (isNew) {
        metric_->setEditText(qt(keyMetric));
        for (NamePicker* picker : {&ranges_[0]->paths(), &ranges_[1]->paths(), within_}) {
            picker->clearEditText();
        }
    }
    subject_ = subject;
    offerPaths();
    if (isNew) {
        ranges_[0]->paths().setEditText(keyPath.isEmpty() ? ranges_[0]->paths().itemText(0) : keyPath);
    }
    explore();
}

void SweepView::offerPaths() {
    if (!subject_ || subject_->metric(metric_->text()) == nullptr) {
        return;
    }
    const QStringList paths = likelyPaths(*session().pack(), subject_->query, metric_->text());
    QStringList scopes;
    for (const QString& path : paths) {
        scopes << path.section('.', 0, 1) << path.section('.', 0, 0);
    }
    scopes.removeDuplicates();
    within_->offer(scopes);
    for (const RangePicker* range : ranges_) {
        range->paths().offer(paths);
    }
}

std::function<Result(const Pack&, const Run&)> SweepView::exploration() const {
    const Query query = subject_.value_or(Subject{}).query;
    if (metric_->text().empty()) {
        throw UsageError(Core::tr("pick a metric"));
    }
    if (tabs_->currentIndex() == Ranking) {
        const SensitivityRequest request{query, metric_->text(), split(within_->text(), ' ')};
        return [request](const Pack& pack, const Run& run) { return sensitivity(pack, request, run); };
    }
    SweepRequest request{query, {}, {metric_->text()}};
    for (const RangePicker* picker : ranges_) {
        if (picker == ranges_[0] || !picker->paths().text().empty()) {
            const auto [path, low, high] = picker->range();
            if (low >= high) {
                throw UsageError(Core::tr("the range of %1 must go from a lower number to a higher").arg(path.str()));
            }
            const double step = (high - low) / steps_->value();
            request.axes.push_back({path, low, high, picker->dial().isWhole() ? std::ceil(step) : step});
        }
    }
    return [request](const Pack& pack, const Run& run) { return sweep(pack, request, run); };
}

void SweepView::explore() {
    if (!subject_) {
        return;
    }
    try {
        job_->start([this, subject = *subject_, pack = session().pack(), work = exploration()](const Run& run) {
            return [this, result = work(*subject.packFrom(pack), run)] { showResult(result); };
        });
        findings_->setText(tr("Running…"));
    } catch (const Error& error) {
        showResult({}, sentence(shown(error.message())));
    }
}

void SweepView::showResult(const Result& result, const QString& failure) {
    job_->cancel();
    notice().say({});
    failure_->say(failure, true);
    QStringList findings;
    std::ranges::transform(result.findings, std::back_inserter(findings), shown);
    findings_->setText(findings.join(' '));
    const Pane& pane = panes_.at(tabs_->currentIndex());
    pane.chart->setChart(result.charts.empty() ? Chart{} : result.charts.front());
    pane.chart->setVisible(!result.charts.empty());
    pane.table->setVisible(!result.tables.empty());
    pane.model->setTable(result.tables.empty() ? Table{} : result.tables.back());
    pane.table->resizeColumnsToContents();
}

void SweepView::showEvent(QShowEvent* event) {
    View::showEvent(event);
    if (std::exchange(interrupted_, false)) {
        refresh();
    }
}

/// A ranking can take minutes, which the page in sight should have.
void SweepView::hideEvent(QHideEvent* /*event*/) {
    interrupted_ = job_->isBusy();
    job_->cancel();
}

} // namespace steelyard::widgets
