#include "widgets/loot/item_odds_view.h"

#include "core/analysis/equipment/odds_report.h"
#include "core/support/numbers.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/loot/answer_panel.h"
#include "widgets/loot/condition_list.h"
#include "widgets/loot/loot_preview.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QSpinBox>
#include <QSplitter>

namespace steelyard::widgets {
namespace {

/// As far as `odds` charts.
constexpr int highestItemLevel = 10'000;

/// The level from which every tier can roll and every base can drop.
int lastOpeningLevel(const equipment::Content& content) {
    int last = 1;
    for (const equipment::Affix& affix : content.affixes) {
        for (const equipment::Tier& tier : affix.tiers) {
            last = std::max(last, tier.level);
        }
    }
    for (const equipment::Base& base : content.bases) {
        last = std::max(last, base.dropLevel.value_or(base.level));
    }
    return std::min(last, highestItemLevel);
}

QString oneInText(double chance) {
    return ItemOddsView::tr("1 in %1").arg(qt(roundedText(equipment::oneIn(chance))));
}

/// "1 in 22", and what is not known of a sampled chance.
QString matchText(const Result& odds) {
    const double chance = odds.number("match");
    if (const std::optional<Interval> bounds = odds.metric("match")->interval) {
        return chance == 0
                   ? ItemOddsView::tr("none found (sampled; 95% interval: never to %1)").arg(oneInText(bounds->high))
                   : ItemOddsView::tr("about %1 (sampled; 95% interval: %2 to %3)")
                         .arg(oneInText(chance), oneInText(bounds->low), oneInText(bounds->high));
    }
    if (chance == 0) {
        return ItemOddsView::tr("never");
    }
    return chance == 1 ? ItemOddsView::tr("always") : oneInText(chance);
}

} // namespace

ItemOddsView::ItemOddsView(PackSession& session)
    : View(session, tr("Item odds"), tr("Say what a player wants, and see how often it drops")),
      base_(new RecordPicker(session, "bases", tr("Any, by weight"))), level_(new QSpinBox),
      rarity_(new RecordPicker(session, "rarities", tr("Any, by weight"))), conditions_(new ConditionList(session)),
      answer_(plainLabel()), details_(plainLabel()), chart_(new ChartWidget), preview_(new LootPreview(session)),
      odds_(session, this), levels_(session) {
    base_->setMinimumContentsLength(20);
    level_->setObjectName("level");
    ignoreStrayWheel(*level_);
    level_->setRange(1, highestItemLevel);
    level_->setValue(lastOpeningLevel(session.content().equipment));
    addLabelled(controls(), tr("Base"), base_);
    addLabelled(controls(), tr("Item level"), level_);
    addLabelled(controls(), tr("Rarity"), rarity_);
    controls().addStretch();

    chart_->setObjectName("by_level");
    auto* upper = new QSplitter;
    upper->addWidget(answerPanel(conditions_, answer_, details_));
    upper->addWidget(chart_);
    upper->setSizes({5000, 5000});
    auto* whole = new QSplitter(Qt::Vertical);
    whole->addWidget(upper);
    whole->addWidget(preview_);
    whole->setSizes({4500, 5500});
    for (QSplitter* splitter : {upper, whole}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(8);
    }
    body().addWidget(whole, 1);

    connect(base_, &RecordPicker::chosen, this, [this] {
        Q_EMIT selected(base_->chosenId().empty() ? Path{"pack"} : Path{"bases", base_->chosenId()});
        ask();
    });
    connect(rarity_, &RecordPicker::chosen, this, [this] {
        Q_EMIT selected(rarity_->chosenId().empty() ? Path{"pack"} : Path{"rarities", rarity_->chosenId()});
        ask();
    });
    connect(level_, &QSpinBox::valueChanged, this, &ItemOddsView::ask);
    connect(conditions_, &ConditionList::changed, this, &ItemOddsView::ask);
    connect(&odds_, &AnalysisRunner::finished, this, &ItemOddsView::showAnswer);
    connect(&levels_, &AnalysisRunner::finished, this, &ItemOddsView::showLevels);
}

void ItemOddsView::refresh() {
    base_->refresh();
    rarity_->refresh();
    conditions_->refresh();
    ask();
}

void ItemOddsView::ask() {
    Options options{{"level", std::to_string(level_->value())}};
    for (const auto& [name, picker] : {std::pair("base", base_), std::pair("rarity", rarity_)}) {
        if (!picker->chosenId().empty()) {
            options.add(name, picker->chosenId());
        }
    }
    conditions_->addTo(options);
    preview_->roll(options);

    const equipment::Content& content = session().content().equipment;
    if (content.bases.empty() && session().errors().empty()) {
        odds_.clear();
        levels_.clear();
        notice().say(tr("There are no items to roll yet. Add a base under Equipment tables."));
        return;
    }
    odds_.run("odds", options);
    // A little past the last step, so that it can be seen.
    const int top = std::max(lastOpeningLevel(content), level_->value());
    options.add("by-level", std::to_string(std::min(top + top / 20 + 1, highestItemLevel)));
    levels_.run("odds", options);
    // Lines about other things than are now asked for would mislead.
    const bool hasConditions = !conditions_->wording().isEmpty();
    const bool otherLines = chart_->property("hasConditions").toBool() != hasConditions;
    chart_->setProperty("hasConditions", hasConditions);
    if (levels_.isBusy() && (otherLines || chart_->chart().series.empty())) {
        chart_->setChart({.title = tr("Working out the odds by item level…").toStdString()});
    }
}

void ItemOddsView::showAnswer() {
    notice().say(odds_.failure(), true);
    const Result* odds = odds_.result();
    if (odds == nullptr) {
        answer_->clear();
        details_->clear();
        return;
    }
    conditions_->followOdds(*odds);
    const QString wanted = conditions_->wording();
    answer_->setText(wanted.isEmpty() ? tr("Add a condition to see its odds")
                                      : tr("%1: %2").arg(wanted, matchText(*odds)));

    QStringList lines;
    if (const Result* saved = odds_.savedResult(); saved != nullptr && matchText(*saved) != matchText(*odds)) {
        lines << tr("As saved: %1.").arg(matchText(*saved));
    }
    // The first finding is about the item, and those after it are about the match.
    std::ranges::transform(odds->findings | std::views::drop(wanted.isEmpty() ? 0 : 1), std::back_inserter(lines),
                           shown);
    details_->setText(lines.join('\n'));
}

void ItemOddsView::showLevels() {
    Chart chart = levels_.chart("by_level");
    chart.y.min = 0;
    if (const Result* saved = levels_.savedResult(); saved != nullptr && saved->method == Method::Sampled) {
        // The title says that it is sampled, even if only the ghost is.
        chart.title = saved->chart("by_level")->title;
    }
    chart_->setChart(std::move(chart));
    chart_->setPlayhead(level_->value());
}

} // namespace steelyard::widgets
