#include "widgets/loot/upgrade_risk_pane.h"

#include "core/analysis/equipment/spoken.h"
#include "core/equipment/upgrade_rules.h"
#include "core/support/numbers.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace steelyard::widgets {
namespace {

/// Takes "50,000", since that is how amounts are shown, but not "1,5".
std::optional<double> typedAmount(const QString& text) {
    bool grouped = false;
    const double number = QLocale(QLocale::English).toDouble(text, &grouped);
    const std::optional<double> amount = grouped ? number : parseNumber(text.trimmed().toStdString());
    return amount && *amount >= 0 && *amount <= 1e150 ? amount : std::nullopt;
}

} // namespace

UpgradeRiskPane::UpgradeRiskPane(PackSession& session)
    : session_(session), from_(new QSpinBox), to_(new QSpinBox), budget_(new QLineEdit), currency_(new QComboBox),
      rival_(new RecordPicker(session, "upgrades", tr("All tracks"))),
      activity_(new RecordPicker(session, "activities", tr("None"))), wait_(plainLabel()), hoursChart_(new ChartWidget),
      failure_(new Notice), chance_(plainLabel()), findings_(plainLabel()), bandChart_(new ChartWidget),
      budgetChart_(new ChartWidget), tracksChart_(new ChartWidget), powerChart_(new ChartWidget), spread_(session),
      withinBudget_(session), tracks_(session), hours_(session) {
    for (const auto& [widget, name] :
         std::initializer_list<std::pair<QWidget*, const char*>>{{from_, "from"},
                                                                 {to_, "to"},
                                                                 {budget_, "budget"},
                                                                 {currency_, "currency"},
                                                                 {rival_, "rival"},
                                                                 {wait_, "wait"},
                                                                 {hoursChart_, "by_hours"},
                                                                 {failure_, "failure"},
                                                                 {chance_, "chance"},
                                                                 {findings_, "spread"},
                                                                 {bandChart_, "band"},
                                                                 {budgetChart_, "within_budget"},
                                                                 {tracksChart_, "tracks"},
                                                                 {powerChart_, "power"}}) {
        widget->setObjectName(name);
    }
    budget_->setPlaceholderText(tr("Amount"));
    budget_->setFixedWidth(fontMetrics().averageCharWidth() * 14);
    currency_->setAccessibleName(tr("Currency"));
    currency_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    chance_->setForegroundRole(QPalette::Link);
    wait_->setForegroundRole(QPalette::Link);
    hoursChart_->setAccessibleName(tr("Chance of having earned enough, by hours played"));

    auto* levels = new QHBoxLayout;
    addLabelled(*levels, tr("From level"), from_);
    addLabelled(*levels, tr("to"), to_);
    levels->addStretch();
    addLabelled(*levels, tr("Compare with"), rival_);
    auto* purse = new QHBoxLayout;
    addLabelled(*purse, tr("Budget"), budget_);
    purse->addWidget(currency_);
    purse->addWidget(chance_, 1);
    auto* play = new QHBoxLayout;
    addLabelled(*play, tr("Activity"), activity_);
    play->addWidget(wait_, 1);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(0, 6, 0, 0);
    page->addLayout(levels);
    page->addLayout(purse);
    page->addLayout(play);
    page->addWidget(failure_);
    // The hours take the place of the budget while there is an activity and no budget.
    for (const auto& charts : {std::vector{bandChart_, budgetChart_, hoursChart_}, {tracksChart_, powerChart_}}) {
        auto* row = new QHBoxLayout;
        for (ChartWidget* chart : charts) {
            row->addWidget(chart, 1);
        }
        page->addLayout(row, 1);
    }
    hoursChart_->hide();
    page->addWidget(findings_);

    // Or typing 12 would pass through 1, and drag the other end down with it.
    ignoreStrayWheel(*from_);
    ignoreStrayWheel(*to_);
    ignoreStrayWheel(*currency_);
    from_->setKeyboardTracking(false);
    to_->setKeyboardTracking(false);
    connect(from_, &QSpinBox::valueChanged, this, [this](int level) {
        to_->setValue(std::max(to_->value(), level + 1));
        askAll();
    });
    connect(to_, &QSpinBox::valueChanged, this, [this](int level) {
        from_->setValue(std::min(from_->value(), level - 1));
        askAll();
    });
    connect(budget_, &QLineEdit::textChanged, this, &UpgradeRiskPane::askBudget);
    connect(currency_, &QComboBox::currentIndexChanged, this, &UpgradeRiskPane::askBudget);
    connect(rival_, &RecordPicker::chosen, this, &UpgradeRiskPane::askTracks);
    connect(activity_, &RecordPicker::chosen, this, &UpgradeRiskPane::askHours);
    connect(&hours_, &AnalysisRunner::finished, this, &UpgradeRiskPane::showHours);
    connect(&spread_, &AnalysisRunner::finished, this, &UpgradeRiskPane::showSpread);
    connect(&withinBudget_, &AnalysisRunner::finished, this, &UpgradeRiskPane::showBudget);
    connect(&tracks_, &AnalysisRunner::finished, this, &UpgradeRiskPane::showTracks);
}

void UpgradeRiskPane::showTrack(const std::string& track) {
    const bool isNew = std::exchange(track_, track) != track;
    rival_->refresh();
    activity_->refresh();
    const auto& tracks = session_.content().equipment.upgrades;
    if (const auto found = tracks.find(track)) {
        refreshLevels(tracks[found], isNew);
        if (session_.pack()->errors().empty()) {
            refreshCurrencies(tracks[found]);
        }
    }
    askAll();
}

void UpgradeRiskPane::rest() {
    for (AnalysisRunner* runner : {&spread_, &withinBudget_, &tracks_, &hours_}) {
        if (runner->result() != nullptr || runner->isBusy() || !runner->failure().isEmpty()) {
            runner->clear();
        }
    }
}

void UpgradeRiskPane::refreshLevels(const equipment::UpgradeTrack& track, bool isNew) {
    const QSignalBlocker quietFrom(from_);
    const QSignalBlocker quietTo(to_);
    const bool toTheTop = isNew || to_->value() == to_->maximum();
    const int top = std::max(track.maxLevel, 0);
    from_->setRange(0, std::max(top - 1, 0));
    to_->setRange(std::min(top, 1), top);
    if (isNew) {
        from_->setValue(0);
    }
    if (toTheTop) {
        to_->setValue(top);
    }
}

void UpgradeRiskPane::refreshCurrencies(const equipment::UpgradeTrack& track) {
    const QSignalBlocker quiet(currency_);
    const QVariant kept = currency_->currentData();
    currency_->clear();
    const auto& resources = session_.content().colony.resources;
    const equipment::AttemptRules rules(track);
    for (const std::string& id : rules.currencies()) {
        const Named& resource = resources[resources.find(id)];
        currency_->addItem(qt(resource.label()), qt(resource.id));
    }
    if (currency_->count() == 0) {
        currency_->addItem(tr("Attempts"), "attempts");
    }
    currency_->setCurrentIndex(std::max(0, currency_->findData(kept)));
}

Options UpgradeRiskPane::climb() const {
    return {{"track", track_}, {"from", std::to_string(from_->value())}, {"to", std::to_string(to_->value())}};
}

void UpgradeRiskPane::askAll() {
    if (track_.empty()) {
        rest();
        return;
    }
    spread_.run("upgrade", climb());
    askTracks();
    askBudget();
    askHours();
}

void UpgradeRiskPane::askBudget() {
    const std::optional<double> amount = typedAmount(budget_->text());
    if (!amount || track_.empty()) {
        withinBudget_.clear();
        return;
    }
    Options options = climb();
    options.add("percentiles", "no");
    options.add("budget", currency_->currentData().toString().toStdString() + '=' + exactText(*amount));
    withinBudget_.run("upgrade", options);
}

void UpgradeRiskPane::askTracks() {
    Options options = climb();
    options.add("percentiles", "no");
    for (const equipment::UpgradeTrack& other : session_.content().equipment.upgrades) {
        if (!sameId(other.id, track_) && (rival_->chosenId().empty() || sameId(other.id, rival_->chosenId()))) {
            options.add("compare", other.id);
        }
    }
    tracks_.run("upgrade", options);
}

void UpgradeRiskPane::askHours() {
    if (track_.empty() || activity_->chosenId().empty()) {
        hours_.clear();
        return;
    }
    Options options = climb();
    options.add("activity", activity_->chosenId());
    hours_.run("upgrade", options);
}

void UpgradeRiskPane::showHours() {
    const auto spoken = [](const Result& result, const char* name) {
        return shown(equipment::spokenHours(result.number(name)));
    };
    if (const Result* result = hours_.result()) {
        QString text = tr("%1 on average; one player in ten needs more than %2.")
                           .arg(spoken(*result, "hours.mean"), spoken(*result, "hours.p90"));
        if (const Result* saved = hours_.savedResult();
            saved != nullptr && spoken(*saved, "hours.mean") != spoken(*result, "hours.mean")) {
            text += ' ' + tr("As saved: %1.").arg(spoken(*saved, "hours.mean"));
        }
        wait_->setText(text);
    } else if (activity_->chosenId().empty()) {
        wait_->setText(activity_->count() > 1 ? tr("Choose an activity to see the cost in hours.")
                                              : tr("Add an activity with an income to see the cost in hours."));
    } else {
        // A fault of the track itself is told once, below.
        wait_->setText(hours_.failure() == spread_.failure() ? QString() : hours_.failure());
    }
    hoursChart_->setChart(hours_.chart("by_hours"));
    showBudget();
}

void UpgradeRiskPane::showSpread() {
    const Result* result = spread_.result();
    bandChart_->setChart(spread_.chart("band"));
    powerChart_->setChart(spread_.chart("power"));
    powerChart_->setVisible(result == nullptr || result->chart("power") != nullptr);
    QStringList sentences;
    if (result != nullptr) {
        std::ranges::transform(result->findings, std::back_inserter(sentences), shown);
    }
    findings_->setText(sentences.join(' '));
    showBudget();
    showTracks();
}

void UpgradeRiskPane::showBudget() {
    const std::optional<double> amount = typedAmount(budget_->text());
    Chart chart = spread_.chart("budget." + currency_->currentData().toString().toStdString());
    if (spread_.result() != nullptr && !spread_.isBusy() && chart.series.empty()) {
        chart.title = tr("Nearly every player pays the same").toStdString();
    }
    budgetChart_->setPlayhead(chart.series.empty() ? -1 : amount.value_or(-1));
    budgetChart_->setChart(std::move(chart));
    const bool hasHours = !hoursChart_->chart().series.empty();
    hoursChart_->setVisible(hasHours);
    budgetChart_->setVisible(!hasHours || amount);

    if (const Result* result = withinBudget_.result()) {
        QString text = shown(result->findings.back());
        if (const Result* saved = withinBudget_.savedResult();
            saved != nullptr && saved->metrics.back().value != result->metrics.back().value) {
            text += ' ' + tr("As saved: %1.").arg(qt(shownText(saved->metrics.back().value, Unit::Chance)));
        }
        chance_->setText(text);
    } else if (budget_->text().isEmpty()) {
        chance_->setText(tr("Type a budget to see who finishes within it."));
    } else {
        chance_->setText(amount ? QString() : tr("A budget is a number, 0 or more."));
    }
}

void UpgradeRiskPane::showTracks() {
    const Result* result = tracks_.result();
    tracksChart_->setChart(tracks_.chart(result != nullptr && result->chart("tracks") ? "tracks" : "total_cost"));
    failure_->say(spread_.failure().isEmpty() ? tracks_.failure() : spread_.failure(), true);
}

} // namespace steelyard::widgets
