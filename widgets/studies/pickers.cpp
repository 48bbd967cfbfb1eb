#include "widgets/studies/pickers.h"

#include "core/analysis/search/sensitivity.h"
#include "core/support/numbers.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QRegularExpression>
#include <QStringListModel>

#include <cmath>

namespace steelyard::widgets {
namespace {

using Clues = IdMap<int>;

void gatherScored(const Value& value, const Clues& clues, int score, std::vector<std::pair<int, QString>>& found) {
    const auto clue = clues.find(value.step);
    score += clue != clues.end() ? clue->second : 0;
    if (const auto number = value.node != nullptr ? plainNumberOf(value) : std::nullopt) {
        const bool isSmooth = *number != 0 && value.type->kind != Kind::Whole;
        found.emplace_back(score + (isSmooth ? 2 : 0), qt(value.path().str()));
    }
    for (const Value* child : value.children) {
        gatherScored(*child, clues, score, found);
    }
}

} // namespace

const Metric* Subject::metric(std::string_view name) const {
    const auto found = std::ranges::find_if(metrics, [&](const Metric& known) { return sameId(known.name, name); });
    return found != metrics.end() ? &*found : nullptr;
}

PackPtr Subject::packFrom(const PackPtr& edited) const {
    return whatIf.empty() ? edited : withAssignments(*edited, whatIf);
}

NamePicker::NamePicker(const QString& purpose) : names_(new QStringListModel(this)) {
    setAccessibleName(purpose);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(16);
    auto* list = new QListView;
    list->setUniformItemSizes(true);
    setView(list);
    setModel(names_);
    makeSearchable(*this);
    lineEdit()->setPlaceholderText(purpose);
}

void NamePicker::offer(const QStringList& names) {
    if (names != names_->stringList()) {
        const QSignalBlocker quiet(this);
        const QString kept = currentText();
        names_->setStringList(names);
        setCurrentIndex(static_cast<int>(names.indexOf(kept)));
        setEditText(kept);
    }
}

QStringList numericMetrics(const Subject& subject) {
    QStringList names;
    for (const Metric& metric : subject.metrics) {
        if (!std::holds_alternative<std::string>(metric.value)) {
            names << qt(metric.name);
        }
    }
    return names;
}

QStringList likelyPaths(const Pack& pack, const Query& query, const std::string& metric) {
    Clues clues{{"params", 2}, {"weight", 2}};
    for (const auto& [name, values] : query.options.values()) {
        for (const std::string& value : values) {
            for (const std::string& id : split(value, ':')) {
                clues[id] = parseNumber(id) ? 0 : 5;
            }
        }
    }
    const Area area = areaOf(findAnalysis(query.analysis));
    std::vector<std::pair<int, QString>> found;
    for (const Value* section : pack.root().children) {
        Clues here = clues;
        for (const std::string& word : split(metric, '.')) {
            here[word] += section->child(word) != nullptr ? 6 : 1;
        }
        if (section->field->area == area) {
            gatherScored(*section, here, 0, found);
        }
    }
    std::ranges::stable_sort(found, std::greater{}, &std::pair<int, QString>::first);
    QStringList paths;
    std::ranges::copy(found | std::views::values, std::back_inserter(paths));
    return paths;
}

QString strongestPath(const Pack& pack, const Query& query, const std::string& metric, const Run& run) {
    constexpr int mostTried = 12;
    SensitivityRequest request{query, metric};
    for (const QString& path : likelyPaths(pack, query, metric).mid(0, mostTried)) {
        request.paths.push_back(path.toStdString());
    }
    const Result ranking = sensitivity(pack, request, run);
    return ranking.metrics.empty() ? QString() : qt(ranking.metrics.front().name);
}

double typedNumber(const QLineEdit& line) {
    QString text = line.text().trimmed();
    if (QRegularExpression(R"(^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$)").match(text).hasMatch()) {
        text.remove(',');
    }
    if (const auto number = parseShare(text.toStdString())) {
        return *number;
    }
    throw UsageError(
        Core::tr("%1 must be a number, not '%2'").arg(line.accessibleName().toStdString(), text.toStdString()));
}

RangePicker::RangePicker(const PackSession& session, double spread, std::function<void()> changed)
    : session_(session), spread_(spread),
      path_(new NamePicker(PackSession::tr("Pick a value, or type part of its name"))), low_(new QLineEdit),
      high_(new QLineEdit) {
    path_->setObjectName("path");
    low_->setObjectName("low");
    high_->setObjectName("high");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(path_, 1);
    addLabelled(*row, PackSession::tr("From"), low_);
    addLabelled(*row, PackSession::tr("To"), high_);
    for (QLineEdit* end : {low_, high_}) {
        end->setFixedWidth(fontMetrics().averageCharWidth() * 11);
        connect(end, &QLineEdit::textEdited, this, changed);
    }
    connect(path_, &QComboBox::currentTextChanged, this, [this, changed = std::move(changed)] {
        suggestRange();
        changed();
    });
}

Dial RangePicker::dial() const {
    const Path path = Path::parse(path_->text());
    if (path.empty()) {
        throw UsageError(Core::tr("pick a value to vary"));
    }
    return Dial::at(*session_.pack(), path);
}

void RangePicker::suggestRange() {
    try {
        const Dial picked = dial();
        const double now = picked.current.value_or(0);
        double low = std::min(now / spread_, now * spread_);
        double high = now == 0 ? 1 : std::max(now / spread_, now * spread_);
        if (picked.isWhole()) {
            low = std::floor(low);
            high = std::max(std::ceil(high), now + 4);
        } else if (now > 0 && now < 1) {
            // Most such numbers are chances or shares.
            high = std::min(high, 1.0);
        }
        low_->setText(QString::number(std::max(low, picked.type->min), 'g', 10));
        high_->setText(QString::number(std::min(high, picked.type->max), 'g', 10));
    } catch (const Error&) {
        low_->clear();
        high_->clear();
    }
}

TuneRange RangePicker::range() const {
    return {dial().path, typedNumber(*low_), typedNumber(*high_)};
}

} // namespace steelyard::widgets
