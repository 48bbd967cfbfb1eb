#include "widgets/loot/drops_view.h"

#include "core/analysis/equipment/spoken.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/loot/answer_panel.h"
#include "widgets/loot/condition_list.h"
#include "widgets/studies/metric_menu.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QShowEvent>
#include <QSplitter>
#include <QTreeView>

namespace steelyard::widgets {
namespace {

QString waitText(const Result& odds) {
    const Metric& mean = *odds.metric("hours.mean");
    if (!std::holds_alternative<double>(mean.value)) {
        return odds.method == Method::Exact ? DropsView::tr("never") : DropsView::tr("none found (sampled)");
    }
    return (mean.interval ? DropsView::tr("about %1 on average (sampled)") : DropsView::tr("%1 on average"))
        .arg(shown(equipment::spokenHours(numberOf(mean.value))));
}

} // namespace

DropsView::DropsView(PackSession& session)
    : View(session, tr("Drops"), tr("See what an hour gives, and how many it takes to find an item")),
      odds_(session, this), model_(session, odds_), activity_(new RecordPicker(session, "activities")),
      base_(new RecordPicker(session, "bases", tr("Any"))), rarity_(new RecordPicker(session, "rarities", tr("Any"))),
      tree_(new QTreeView), conditions_(new ConditionList(session)), answer_(plainLabel()), details_(plainLabel()),
      chart_(new ChartWidget) {
    activity_->setMinimumContentsLength(16);
    base_->setMinimumContentsLength(18);
    rarity_->setMinimumContentsLength(7);
    addLabelled(controls(), tr("Activity"), activity_);
    addLabelled(controls(), tr("Wanted base"), base_);
    addLabelled(controls(), tr("Rarity"), rarity_);
    controls().addStretch();
    addNewRecordButton(tr("New Activity…"), "activities");

    setUpTree();
    chart_->setObjectName("by_hours");
    chart_->setAccessibleName(tr("Chance to have the item, by hours played"));
    auto* lower = new QSplitter;
    lower->addWidget(answerPanel(conditions_, answer_, details_));
    lower->addWidget(chart_);
    lower->setSizes({5000, 5000});
    auto* whole = new QSplitter(Qt::Vertical);
    whole->addWidget(tree_);
    whole->addWidget(lower);
    whole->setSizes({5500, 4500});
    for (QSplitter* splitter : {lower, whole}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(8);
    }
    body().addWidget(whole, 1);

    connect(activity_, &RecordPicker::chosen, this, [this] {
        Q_EMIT selected({"activities", activity_->chosenId()});
        refresh();
    });
    connect(base_, &RecordPicker::chosen, this, &DropsView::ask);
    connect(rarity_, &RecordPicker::chosen, this, &DropsView::ask);
    connect(conditions_, &ConditionList::changed, this, &DropsView::ask);
    connect(&odds_, &AnalysisRunner::finished, this, &DropsView::showAnswer);
}

void DropsView::setUpTree() {
    present(*tree_, model_);
    tree_->setAccessibleName(tr("Drop tables"));
    model_.refresh();
    const int letter = fontMetrics().averageCharWidth();
    for (int column = 0; const int letters : {28, 20, 10, 8, 12, 11, 11, 11, 11}) {
        tree_->setColumnWidth(column, std::max(letters * letter, tree_->header()->sectionSizeHint(column)));
        ++column;
    }
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(DropTreeModel::Name, QHeaderView::Stretch);
    tree_->header()->setSectionResizeMode(DropTreeModel::Gives, QHeaderView::Stretch);
    followCursor(*tree_, model_);
    connect(&model_, &PathModel::rowsInserted, this, [this](const QModelIndex& parent, int first, int last) {
        for (int row = first; row <= last && !parent.isValid(); ++row) {
            tree_->expand(model_.index(row, 0));
        }
    });
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree_, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        const QModelIndex index = tree_->indexAt(point);
        const int column = index.parent().isValid() ? DropTreeModel::Weight : DropTreeModel::PerHour;
        if (index.isValid()) {
            showMetricMenu(*tree_, tree_->viewport()->mapToGlobal(point), odds_,
                           {"hours.mean", "hours.p90", "items_per_hour"},
                           model_.cellAt(index.siblingAtColumn(column)).path);
        }
    });
}

void DropsView::reveal(const Path& path) {
    if (path.size() >= 2 && path.startsWith({"activities"})) {
        activity_->refresh();
        activity_->choose(path[1]);
    } else if (const Path row = model_.rowOf(path); !row.empty()) {
        tree_->setCurrentIndex(model_.indexOf(row, DropTreeModel::Weight));
        tree_->scrollTo(tree_->currentIndex());
    }
}

void DropsView::showEvent(QShowEvent* event) {
    View::showEvent(event);
    if (!event->spontaneous() && !activity_->chosenId().empty() && !tree_->currentIndex().isValid()) {
        Q_EMIT selected({"activities", activity_->chosenId()});
    }
}

void DropsView::refresh() {
    for (RecordPicker* picker : {activity_, base_, rarity_}) {
        picker->refresh();
    }
    conditions_->refresh();
    model_.setActivity(activity_->chosenId());
    ask();
}

void DropsView::ask() {
    if (activity_->chosenId().empty() && session().errors().empty()) {
        odds_.clear();
        notice().say(tr("There is no activity yet. Add a drop table under Equipment tables, then press New Activity "
                        "and give its Drops the openings an hour."));
        return;
    }
    Options options;
    for (const auto& [name, picker] :
         {std::pair("activity", activity_), std::pair("base", base_), std::pair("rarity", rarity_)}) {
        if (!picker->chosenId().empty()) {
            options.add(name, picker->chosenId());
        }
    }
    conditions_->addTo(options);
    odds_.run("odds", options);
}

QString DropsView::wording() const {
    QStringList parts;
    for (const RecordPicker* picker : {base_, rarity_}) {
        if (!picker->chosenId().empty()) {
            parts << picker->itemText(picker->currentIndex());
        }
    }
    if (const QString affixes = conditions_->wording(parts.isEmpty()); !affixes.isEmpty()) {
        parts << affixes;
    }
    return parts.isEmpty() ? tr("Any item") : parts.join(", ");
}

void DropsView::showAnswer() {
    notice().say(odds_.failure(), true);
    model_.takeYields();
    Chart chart = odds_.chart("by_hours");
    const Result* odds = odds_.result();
    if (odds != nullptr && chart.series.empty()) {
        chart.title = tr("No number of hours brings one").toStdString();
        chart.x = {.label = Core::tr("Hours played"), .min = 0, .max = 100};
        chart.y = {.label = Core::tr("Share of players"), .unit = Unit::Chance, .min = 0, .max = 1};
    }
    chart_->setChart(std::move(chart));
    if (odds == nullptr) {
        answer_->clear();
        details_->clear();
        return;
    }
    conditions_->followOdds(*odds);
    answer_->setText(tr("%1: %2").arg(wording(), waitText(*odds)));
    QStringList lines;
    if (const Result* saved = odds_.savedResult(); saved != nullptr && waitText(*saved) != waitText(*odds)) {
        lines << tr("As saved: %1.").arg(waitText(*saved));
    }
    std::ranges::transform(odds->findings, std::back_inserter(lines), shown);
    details_->setText(lines.join('\n'));
}

} // namespace steelyard::widgets
