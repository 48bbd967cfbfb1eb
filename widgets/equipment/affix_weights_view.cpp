#include "widgets/equipment/affix_weights_view.h"

#include "widgets/studies/metric_menu.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QSpinBox>
#include <QTreeView>

namespace steelyard::widgets {

AffixWeightsView::AffixWeightsView(PackSession& session)
    : View(session, tr("Affix weights"), tr("Type a weight, and see what it does to every chance")),
      odds_(session, this), model_(session, odds_), base_(new RecordPicker(session, "bases")), level_(new QSpinBox),
      rarity_(new RecordPicker(session, "rarities")), showsBlocked_(new QCheckBox(tr("Show what cannot roll"))),
      tree_(new QTreeView), summary_(plainLabel({}, true)) {
    base_->setMinimumContentsLength(20);
    rarity_->setMinimumContentsLength(7);
    level_->setObjectName("level");
    level_->setRange(0, 9999);
    ignoreStrayWheel(*level_);
    chooseRichestItem();
    addLabelled(controls(), tr("Base"), base_);
    addLabelled(controls(), tr("Item level"), level_);
    addLabelled(controls(), tr("Rarity"), rarity_);
    controls().addStretch();
    QLineEdit* filter = filterBox(model_, tr("Find an affix"));
    controls().addWidget(filter);

    auto* showsTiers = new QCheckBox(tr("Show tiers"));
    auto* below = new QHBoxLayout;
    below->addWidget(summary_, 1);
    below->addWidget(showsTiers);
    below->addWidget(showsBlocked_);
    body().addWidget(tree_);
    body().addLayout(below);

    present(*tree_, model_);
    tree_->setAccessibleName(windowTitle());
    model_.refresh();
    const int letter = fontMetrics().averageCharWidth();
    for (int column = 0; const int letters : {36, 11, 26, 10, 12, 11}) {
        tree_->setColumnWidth(column++, letters * letter);
    }
    followCursor(*tree_, model_);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree_, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        const QModelIndex weight = tree_->indexAt(point).siblingAtColumn(AffixWeightsModel::Weight);
        if (const Path row = model_.pathAt(weight); row.startsWith({"affixes"})) {
            const std::string metric = row.size() > 2 ? "tier." + row[1] + '.' + row.back() : "affix." + row[1];
            showMetricMenu(*tree_, tree_->viewport()->mapToGlobal(point), odds_, {metric}, model_.cellAt(weight).path);
        }
    });

    const auto unfold = [this, showsTiers] { tree_->expandToDepth(showsTiers->isChecked() ? 1 : 0); };
    // Where affixes weigh what their tiers do, the tiers are what there is to edit.
    const auto& affixes = session.content().equipment.affixes;
    showsTiers->setChecked(2 * std::ranges::count_if(affixes, [](const auto& affix) { return !affix.weight; }) >=
                           affixes.size());
    unfold();
    connect(showsTiers, &QCheckBox::toggled, this, unfold);
    connect(&model_, &PathModel::rowsInserted, this,
            [this, showsTiers](const QModelIndex& parent, int first, int last) {
                for (int row = first; row <= last; ++row) {
                    const int depth = (showsTiers->isChecked() ? 1 : 0) - (parent.isValid() ? 1 : 0);
                    if (depth >= 0) {
                        tree_->expandRecursively(model_.index(row, 0, parent), depth);
                    }
                }
            });
    connect(base_, &RecordPicker::chosen, this, &AffixWeightsView::refresh);
    connect(rarity_, &RecordPicker::chosen, this, &AffixWeightsView::refresh);
    connect(level_, &QSpinBox::valueChanged, this, &AffixWeightsView::refresh);
    connect(showsBlocked_, &QCheckBox::toggled, this, &AffixWeightsView::refresh);
    connect(&odds_, &AnalysisRunner::finished, this, &AffixWeightsView::showAnswer);
    model_.setItem(base_->chosenId(), rarity_->chosenId(), level_->value(), false);
}

/// The first sight of the view should have plenty that can roll.
void AffixWeightsView::chooseRichestItem() {
    const equipment::Content& content = session().content().equipment;
    int level = 1;
    for (const equipment::Affix& affix : content.affixes) {
        for (const equipment::Tier& tier : affix.tiers) {
            level = std::max(level, tier.level);
        }
    }
    level_->setValue(level);
    if (!content.rarities.empty()) {
        rarity_->choose(std::ranges::max(content.rarities, {}, equipment::mostAffixes).id);
    }
    if (!content.bases.empty()) {
        const auto worth = [](const equipment::Base& base) { return std::pair(!base.rarity, base.level); };
        base_->choose(std::ranges::max_element(content.bases, {}, worth)->id);
    }
}

void AffixWeightsView::reveal(const Path& path) {
    const QModelIndex index =
        model_.indexOf(path.first(path.size() >= 4 && path[2] == "tiers" ? 4 : 2), AffixWeightsModel::Weight);
    tree_->setCurrentIndex(index);
    tree_->scrollTo(index);
}

void AffixWeightsView::refresh() {
    base_->refresh();
    rarity_->refresh();
    model_.setItem(base_->chosenId(), rarity_->chosenId(), level_->value(), showsBlocked_->isChecked());
    if (base_->count() == 0 || rarity_->count() == 0) {
        odds_.clear();
        return;
    }
    odds_.run(
        "odds",
        {{"base", base_->chosenId()}, {"rarity", rarity_->chosenId()}, {"level", std::to_string(level_->value())}});
    model_.refresh();
}

void AffixWeightsView::showAnswer() {
    model_.takeChances();
    const Result* result = odds_.result();
    if (result != nullptr) {
        summary_->setText(result->method == Method::Exact
                              ? tr("Chances are exact.")
                              : tr("This pool is too tangled for exact odds, so chances are sampled."));
    } else {
        summary_->clear();
    }
    if (!odds_.failure().isEmpty()) {
        notice().say(odds_.failure(), true);
    } else if (result == nullptr || session().content().equipment.affixes.empty()) {
        notice().say(tr("Odds need a slot, a base, a rarity, an affix type and some affixes. Add them under Equipment "
                        "tables, at the left."));
    } else {
        notice().say({});
    }
}

} // namespace steelyard::widgets
