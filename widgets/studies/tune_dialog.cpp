#include "widgets/studies/tune_dialog.h"

#include "widgets/controls.h"
#include "widgets/studies/job_bar.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

#include <cmath>

namespace steelyard::widgets {
namespace {

QString goalTextOf(const Metric* metric) {
    const double value = metric != nullptr ? numberOf(metric->value) : NAN;
    if (std::isnan(value)) {
        return {};
    }
    return metric->unit == Unit::Chance ? QString::number(value * 100, 'g', 4) + '%' : QString::number(value, 'g', 7);
}

} // namespace

TuneDialog::TuneDialog(QWidget* parent, PackSession& session, Subject subject, const std::string& metric,
                       const Path& path)
    : QDialog(parent), session_(session), subject_(std::move(subject)),
      paths_(likelyPaths(*session.pack(), subject_.query, metric)), goalRows_(new QVBoxLayout),
      rangeRows_(new QVBoxLayout), answer_(new Notice), job_(new JobBar([this](const QString& why) { forget(why); })),
      hint_(new JobBar([](const QString& /*why*/) {})) {
    setObjectName("tune");
    setWindowTitle(tr("Tune"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Apply | QDialogButtonBox::Cancel);
    apply_ = buttons->button(QDialogButtonBox::Apply);
    search_ = buttons->addButton(tr("Search"), QDialogButtonBox::ActionRole);
    connect(search_, &QPushButton::clicked, this, [this] { job_->isBusy() ? forget() : search(); });
    connect(apply_, &QPushButton::clicked, this, &TuneDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* page = new QVBoxLayout(this);
    page->addWidget(plainLabel(qt(subject_.query.text()), true));
    const auto addPart = [&](const QString& title, QVBoxLayout* rows, const QString& more, const auto& add) {
        auto* button = new QPushButton(more);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, add);
        auto* top = new QHBoxLayout;
        top->addWidget(new QLabel("<b>" + title + "</b>"), 1);
        top->addWidget(button);
        page->addLayout(top);
        page->addLayout(rows);
        page->addSpacing(6);
    };
    addPart(tr("Reach"), goalRows_, tr("Another Goal"), [this] { addGoal({}); });
    addPart(tr("By changing"), rangeRows_, tr("Another Value"), [this] { addRange({}); });
    page->addWidget(hint_);
    page->addWidget(job_);
    page->addWidget(answer_);
    page->addStretch();
    page->addWidget(buttons);

    addGoal(metric);
    addRange(path.empty() ? paths_.value(0) : qt(path.str()));
    if (path.empty() && !metric.empty()) {
        suggestValue(metric);
    }
    forget();
    if (metric.empty()) {
        goals_.front().metric->setFocus();
    } else {
        goals_.front().value->setFocus();
        goals_.front().value->selectAll();
    }
    resize(fontMetrics().averageCharWidth() * 96, fontMetrics().height() * 22);
}

void TuneDialog::addGoal(const std::string& metric) {
    const GoalRow goal = goals_.emplace_back(
        GoalRow{new NamePicker(tr("Pick a metric, or type part of its name")), new QComboBox, new QLineEdit});
    goal.metric->setObjectName("metric");
    goal.metric->offer(numericMetrics(subject_));
    goal.relation->setObjectName("relation");
    goal.relation->setAccessibleName(tr("Relation"));
    goal.relation->addItems({tr("is"), tr("is at most"), tr("is at least")});
    ignoreStrayWheel(*goal.relation);
    goal.value->setObjectName("goal");
    goal.value->setAccessibleName(tr("The goal"));
    goal.value->setFixedWidth(fontMetrics().averageCharWidth() * 14);
    auto* now = new QLabel;
    now->setTextFormat(Qt::PlainText);
    now->setForegroundRole(QPalette::PlaceholderText);
    now->setMinimumWidth(goal.value->width());
    auto* row = new QHBoxLayout;
    row->addWidget(goal.metric, 1);
    row->addWidget(goal.relation);
    row->addWidget(goal.value);
    row->addWidget(now);
    goalRows_->addLayout(row);
    connect(goal.metric, &QComboBox::currentTextChanged, this, [this, goal, now] {
        const Metric* picked = subject_.metric(goal.metric->text());
        goal.value->setText(goalTextOf(picked));
        now->setText(picked != nullptr ? tr("now %1").arg(qt(shownText(picked->value, picked->unit))) : QString());
        forget();
    });
    connect(goal.relation, &QComboBox::currentIndexChanged, this, [this] { forget(); });
    connect(goal.value, &QLineEdit::textEdited, this, [this] { forget(); });
    goal.metric->setEditText(qt(metric));
    goal.metric->setFocus();
}

void TuneDialog::addRange(const QString& path) {
    RangePicker* range = ranges_.emplace_back(new RangePicker(session_, 10, [this] {
        hint_->cancel();
        forget();
    }));
    rangeRows_->addWidget(range);
    range->paths().offer(paths_);
    range->paths().setEditText(path);
    range->paths().setFocus();
}

void TuneDialog::suggestValue(const std::string& metric) {
    hint_->start([this, metric, subject = subject_, pack = session_.pack()](const Run& run) {
        return [this, path = strongestPath(*subject.packFrom(pack), subject.query, metric, run)] {
            if (!path.isEmpty()) {
                ranges_.front()->paths().setEditText(path);
            }
        };
    });
}

/// Rows that are left empty do not count.
TuneRequest TuneDialog::request() const {
    TuneRequest request{subject_.query};
    for (const auto& [metric, relation, value] : goals_) {
        if (!metric->text().empty()) {
            request.goals.push_back(
                {metric->text(), static_cast<Goal::Relation>(relation->currentIndex()), typedNumber(*value)});
        }
    }
    for (const RangePicker* picker : ranges_) {
        if (!picker->paths().text().empty()) {
            const Path& path = request.ranges.emplace_back(picker->range()).path;
            if (std::ranges::any_of(subject_.whatIf,
                                    [&](const auto& set) { return path.startsWith(Path::parse(set.first)); })) {
                throw UsageError(Core::tr("the study's what-if sets %1, so change it there").arg(path.str()));
            }
        }
    }
    if (request.goals.empty() || request.ranges.empty()) {
        throw UsageError(Core::tr("pick a metric to reach, and a value to change"));
    }
    return request;
}

void TuneDialog::search() {
    hint_->cancel();
    forget();
    try {
        job_->start([this, subject = subject_, pack = session_.pack(), asked = request()](const Run& run) {
            return [this, tuning = tune(*subject.packFrom(pack), asked, run)] { showTuning(tuning); };
        });
        search_->setText(tr("Stop"));
        answer_->say(tr("Searching…"));
    } catch (const Error& error) {
        forget(sentence(shown(error.message())));
    }
}

void TuneDialog::showTuning(const Tuning& tuning) {
    forget();
    QStringList lines;
    std::ranges::transform(tuning.result.findings, std::back_inserter(lines), shown);
    lines << "";
    for (const auto& [path, yaml] : tuning.edits) {
        const Value* old = session_.find(Path::parse(path));
        lines << QString("%1: %2 → %3").arg(qt(path), old != nullptr ? qt(old->text) : "–", qt(yaml));
    }
    if (tuning.edits.empty()) {
        lines << (tuning.reached ? tr("Nothing needs to change.")
                                 : tr("No change to these values comes nearer. Try others."));
    }
    answer_->say(lines.join('\n'), !tuning.reached);
    edits_ = tuning.edits;
    apply_->setText(tuning.reached ? tr("Apply") : tr("Apply the Nearest"));
    apply_->setEnabled(!edits_.empty());
    apply_->setDefault(tuning.reached && !edits_.empty());
    search_->setDefault(!apply_->isDefault());
}

void TuneDialog::forget(const QString& why) {
    job_->cancel();
    edits_.clear();
    answer_->say(why, true);
    apply_->setText(tr("Apply"));
    apply_->setEnabled(false);
    search_->setText(tr("Search"));
    search_->setDefault(true);
}

void TuneDialog::apply() {
    const bool applied = session_.edit(tr("Tune %1").arg(goals_.front().metric->currentText()), [this](Draft& draft) {
        for (const auto& [path, yaml] : edits_) {
            draft.set(Path::parse(path), yaml);
        }
    });
    if (applied) {
        accept();
    }
}

} // namespace steelyard::widgets
