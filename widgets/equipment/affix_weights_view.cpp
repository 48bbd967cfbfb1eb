#include "widgets/equipment/affix_weights_view.h"

#include "widgets/models/range_editor.h"
#include "widgets/models/view_actions.h"
#include "widgets/studies/metric_menu.h"
#include "widgets/text.h"
#include "widgets/views/new_menu.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeView>

namespace steelyard::widgets {

AffixWeightsView::AffixWeightsView(PackSession& session)
    : View(session, tr("Affix weights"),
           tr("Type a weight, or the chance that you want, and see what it does to every other")),
      odds_(session, this), model_(session, odds_), base_(new RecordPicker(session, "bases")), level_(new QSpinBox),
      rarity_(new RecordPicker(session, "rarities")), showsBlocked_(new QCheckBox(tr("Show what cannot roll"))),
      tree_(new QTreeView), summary_(plainLabel({}, true)), listed_(session.pack()) {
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
    controls().addWidget(newRecordMenu(*this, session,
                                       {{tr("Affix…"), "affixes"},
                                        {tr("Base…"), "bases"},
                                        {tr("Rarity…"), "rarities"},
                                        {tr("Affix Type…"), "affix_types"}}));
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
    new RangeEditor(*tree_, model_);
    addViewAction(*tree_, tr("Lock or Unlock the Chance"), {Qt::CTRL | Qt::Key_L}, [this] { toggleLocks(); });
    tree_->header()->setSortIndicator(-1, Qt::AscendingOrder);
    tree_->header()->setSortIndicatorClearable(true);
    tree_->setSortingEnabled(true);
    model_.setItem(base_->chosenId(), rarity_->chosenId(), level_->value(), false);
    model_.refresh();
    const int letter = fontMetrics().averageCharWidth();
    for (int column = 0; const int letters : {32, 11, 23, 10, 12, 7, 11}) {
        tree_->setColumnWidth(column++, letters * letter);
    }
    followCursor(*tree_, model_);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree_, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        const QModelIndex weight = tree_->indexAt(point).siblingAtColumn(AffixWeightsModel::Weight);
        if (const Path row = model_.pathAt(weight); row.startsWith({"affixes"})) {
            const std::string metric = row.size() > 2 ? "tier." + row[1] + '.' + row.back() : "affix." + row[1];
            showMetricMenu(*tree_, tree_->viewport()->mapToGlobal(point), odds_, {metric}, model_.cellAt(weight).path);
        } else {
            QMenu::exec(tree_->actions(), tree_->viewport()->mapToGlobal(point), nullptr, tree_);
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
                const int depth = (showsTiers->isChecked() ? 1 : 0) - (parent.isValid() ? 1 : 0);
                if (depth < 0 || parent.parent().isValid()) {
                    return;
                }
                // Setting the root puts off the layout, which each row that opens would otherwise redo.
                tree_->setRootIndex({});
                for (int row = first; row <= last; ++row) {
                    const QModelIndex added = model_.index(row, 0, parent);
                    tree_->expand(added);
                    for (int child = 0; depth > 0 && child < model_.rowCount(added); ++child) {
                        tree_->expand(model_.index(child, 0, added));
                    }
                }
            });
    connect(base_, &RecordPicker::chosen, this, &AffixWeightsView::refresh);
    connect(rarity_, &RecordPicker::chosen, this, &AffixWeightsView::refresh);
    connect(level_, &QSpinBox::valueChanged, this, &AffixWeightsView::refresh);
    connect(showsBlocked_, &QCheckBox::toggled, this, &AffixWeightsView::refresh);
    connect(&odds_, &AnalysisRunner::finished, this, &AffixWeightsView::showAnswer);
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

void AffixWeightsView::toggleLocks() {
    const auto lockOf = [this](const Path& row) { return model_.indexOf(row, AffixWeightsModel::Lock); };
    const std::vector<Path> rows = tree_->findChild<RangeEditor*>()->selectedRows();
    const bool locks =
        std::ranges::any_of(rows, [&](auto& row) { return !model_.cellAt(lockOf(row)).checked.value_or(true); });
    for (const Path& row : rows) {
        model_.setData(lockOf(row), locks ? Qt::Checked : Qt::Unchecked, Qt::CheckStateRole);
    }
}

void AffixWeightsView::reveal(const Path& path) {
    if (path.size() == 2 && (path.startsWith({"bases"}) || path.startsWith({"rarities"}))) {
        (path.startsWith({"bases"}) ? base_ : rarity_)->choose(path[1]);
        return;
    }
    const QModelIndex index =
        model_.indexOf(path.first(path.size() >= 4 && path[2] == "tiers" ? 4 : 2), AffixWeightsModel::Weight);
    moveCursorTo(*tree_, index);
    tree_->scrollTo(index);
}

void AffixWeightsView::refresh() {
    // Thousands of bases are listed again only when one is added or named.
    const auto sameLabel = [](const Named& a, const Named& b) { return a.id == b.id && a.name == b.name; };
    if (!std::ranges::equal(listed_->content().equipment.bases, session().content().equipment.bases, sameLabel)) {
        base_->refresh();
    }
    listed_ = session().pack();
    rarity_->refresh();
    model_.setItem(base_->chosenId(), rarity_->chosenId(), level_->value(), showsBlocked_->isChecked());
    if (base_->count() == 0 || rarity_->count() == 0) {
        model_.refresh();
        odds_.clear();
        return;
    }
    model_.refresh();
    odds_.run(
        "odds",
        {{"base", base_->chosenId()}, {"rarity", rarity_->chosenId()}, {"level", std::to_string(level_->value())}});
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
        notice().say(tr("Odds need a base, a rarity and some affixes. Add them with New, above."));
    } else {
        notice().say({});
    }
}

} // namespace steelyard::widgets
