#include "widgets/characters/loadout_view.h"

#include "core/support/numbers.h"
#include "widgets/session/record_edits.h"
#include "widgets/text.h"
#include "widgets/views/result_pane.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>
#include <QTabWidget>
#include <QTreeView>

namespace steelyard::widgets {
namespace {

/// A row of controls over what fills the rest.
QWidget* headedPanel(QHBoxLayout* row, QWidget* rest, int margin) {
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(margin, margin, margin, margin);
    column->addLayout(row);
    column->addWidget(rest, 1);
    return panel;
}

} // namespace

LoadoutView::LoadoutView(PackSession& session)
    : View(session, tr("Loadout sheet"), tr("Dress a character, and see where every number comes from")),
      items_(session), stats_(session), sheet_(session, this), fight_(session, this), parity_(session, this),
      tabs_(new QTabWidget), itemTree_(new QTreeView), statTree_(new QTreeView),
      remove_(new QPushButton(tr("Take Off"))), allTerms_(new QCheckBox(tr("Show every term"))),
      summary_(plainLabel({}, true)), fightSummary_(plainLabel()), seconds_(new QSpinBox) {
    RecordPicker* loadout = addPicker(controls(), tr("Loadout"), "loadout", "loadouts");
    addPicker(controls(), tr("Compare with"), "versus", "loadouts", tr("Nothing"));
    controls().addStretch();
    addNewRecordButton(tr("New Loadout…"), "loadouts");
    duplicate_ = addButton(tr("Duplicate…"), [this, loadout] {
        const std::string original = loadout->chosenId();
        if (const Path copy = duplicateRecord(this, this->session(), {"loadouts", original}); !copy.empty()) {
            reveal(copy);
            pickers_["versus"]->choose(original);
        }
    });

    auto* halves = new QSplitter;
    halves->addWidget(makeItems());
    halves->addWidget(makeStats());
    halves->setChildrenCollapsible(false);
    halves->setSizes({5000, 5000});
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(halves, 1);
    column->addWidget(summary_);
    summary_->setObjectName("summary");
    tabs_->setDocumentMode(true);
    tabs_->setAccessibleName(tr("Loadout sheet"));
    tabs_->addTab(sheet, tr("Items and stats"));
    tabs_->addTab(makeFight(), tr("Fight"));
    tabs_->addTab(makeParity(), tr("Class parity"));
    body().addWidget(tabs_, 1);

    connect(tabs_, &QTabWidget::currentChanged, this, &LoadoutView::ask);
    connect(loadout, &RecordPicker::chosen, this, [this, loadout] {
        showItems();
        Q_EMIT selected({"loadouts", loadout->chosenId()});
    });
    connect(&session, &PackSession::problemsChanged, this, [this] {
        if (isVisible()) {
            items_.refresh();
        }
    });
    connect(&sheet_, &AnalysisRunner::finished, this, &LoadoutView::showStats);
    connect(&fight_, &AnalysisRunner::finished, this, &LoadoutView::showFightSummary);
}

QWidget* LoadoutView::makeItems() {
    itemTree_->setObjectName("items");
    itemTree_->setAccessibleName(tr("Items"));
    items_.refresh();
    present(*itemTree_, items_);
    itemTree_->setEditTriggers(itemTree_->editTriggers() | QAbstractItemView::SelectedClicked);
    itemTree_->header()->setStretchLastSection(false);
    itemTree_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    itemTree_->header()->setSectionResizeMode(LoadoutModel::ChoiceColumn, QHeaderView::Stretch);
    connect(&items_, &PathModel::rowsInserted, this, [this](const QModelIndex& parent, int first, int last) {
        for (int row = first; row <= last; ++row) {
            itemTree_->expand(items_.index(row, 0, parent));
        }
    });
    connect(itemTree_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        const Path row = items_.pathAt(index);
        remove_->setEnabled(items_.isRemovable(row));
        if (index.isValid()) {
            Q_EMIT selected(session().find(row) != nullptr ? row : row.first(2));
        }
    });
    connect(remove_, &QPushButton::clicked, this, [this] { items_.remove(items_.pathAt(itemTree_->currentIndex())); });

    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Double-click a cell to change it."), true), 1);
    row->addWidget(remove_);
    return headedPanel(row, itemTree_, 0);
}

QWidget* LoadoutView::makeStats() {
    statTree_->setObjectName("stats");
    statTree_->setAccessibleName(tr("Stats"));
    present(*statTree_, stats_);
    statTree_->header()->setStretchLastSection(false);
    followCursor(*statTree_, stats_);
    connect(allTerms_, &QCheckBox::toggled, this,
            [this](bool all) { all ? statTree_->expandAll() : statTree_->collapseAll(); });
    fightSummary_->setObjectName("fight_summary");
    fightSummary_->setForegroundRole(QPalette::Link);

    auto* row = new QHBoxLayout;
    row->addWidget(fightSummary_, 1);
    row->addWidget(allTerms_);
    row->addStrut(remove_->sizeHint().height());
    return headedPanel(row, statTree_, 0);
}

QWidget* LoadoutView::makeFight() {
    auto* row = new QHBoxLayout;
    addPicker(*row, tr("Enemy"), "enemy", "enemies", tr("Nearest in level"));
    addPicker(*row, tr("Rules"), "rules", "combat_rules");
    seconds_->setObjectName("seconds");
    seconds_->setRange(1, 100'000);
    seconds_->setValue(60);
    ignoreStrayWheel(*seconds_);
    addLabelled(*row, tr("Seconds"), seconds_);
    row->addStretch();
    connect(seconds_, &QSpinBox::valueChanged, this, &LoadoutView::ask);
    QWidget* panel = headedPanel(row, new ResultPane(fight_), 6);
    panel->setObjectName("fight");
    return panel;
}

QWidget* LoadoutView::makeParity() {
    auto* row = new QHBoxLayout;
    addPicker(*row, tr("Progression"), "progression", "progressions");
    addPicker(*row, tr("Or only"), "activity", "activities", tr("(no activity)"));
    RecordPicker* stat = addPicker(*row, tr("Stat"), "stat", "stats");
    const QSignalBlocker quiet(stat);
    stat->setMinimumContentsLength(14);
    stat->choose("dps");
    addPicker(*row, tr("Dress for"), "by", "stats", tr("The same stat"));
    row->addStretch();
    QWidget* panel = headedPanel(row, new ResultPane(parity_), 6);
    panel->setObjectName("parity");
    return panel;
}

RecordPicker* LoadoutView::addPicker(QHBoxLayout& row, const QString& caption, const char* option,
                                     const std::string& section, const QString& noneText) {
    auto* picker = new RecordPicker(session(), section, noneText);
    picker->setObjectName(option);
    picker->setMinimumContentsLength(section == "loadouts" || section == "enemies" ? 16 : 10);
    addLabelled(row, caption, picker);
    connect(picker, &RecordPicker::chosen, this, &LoadoutView::ask);
    return pickers_[option] = picker;
}

Options LoadoutView::chosen(std::initializer_list<const char*> options) const {
    Options given;
    for (const char* option : options) {
        if (std::string id = pickers_.at(option)->chosenId(); !id.empty()) {
            given.add(option, std::move(id));
        }
    }
    return given;
}

void LoadoutView::reveal(const Path& path) {
    if (path.size() >= 2 && sameId(path[0], "loadouts")) {
        pickers_["loadout"]->refresh();
        pickers_["loadout"]->choose(path[1]);
        tabs_->setCurrentIndex(SheetTab);
    }
}

std::optional<Question> LoadoutView::question() const {
    return std::array{&sheet_, &fight_, &parity_}[tabs_->currentIndex()]->question();
}

void LoadoutView::refresh() {
    for (const auto& [option, picker] : pickers_) {
        picker->refresh();
    }
    showItems();
    ask();
}

void LoadoutView::showItems() {
    const std::string id = pickers_["loadout"]->chosenId();
    items_.setLoadout(id);
    duplicate_->setEnabled(!id.empty());
    remove_->setEnabled(items_.isRemovable(items_.pathAt(itemTree_->currentIndex())));
}

void LoadoutView::ask() {
    for (const char* option : {"loadout", "versus"}) {
        pickers_[option]->setEnabled(tabs_->currentIndex() != ParityTab);
    }
    if (tabs_->currentIndex() == ParityTab) {
        askParity();
        return;
    }
    parity_.clear();
    const std::string id = pickers_["loadout"]->chosenId();
    const equipment::Content& content = session().content().equipment;
    if (id.empty()) {
        sheet_.clear();
        fight_.clear();
        notice().say(content.classes.empty()
                         ? tr("A loadout needs a class. Add one under Equipment tables, then press New Loadout.")
                         : tr("There are no loadouts yet. Press New Loadout to dress a character."));
        return;
    }
    const bool compares = id != pickers_["versus"]->chosenId();
    sheet_.run("loadout", compares ? chosen({"loadout", "versus"}) : chosen({"loadout"}));
    if (tabs_->currentIndex() == SheetTab && content.combatRules.empty()) {
        fight_.clear();
        return;
    }
    Options options =
        compares ? chosen({"loadout", "versus", "enemy", "rules"}) : chosen({"loadout", "enemy", "rules"});
    options.add("seconds", std::to_string(seconds_->value()));
    fight_.run("fight", options);
}

void LoadoutView::askParity() {
    sheet_.clear();
    fight_.clear();
    RecordPicker& activity = *pickers_["activity"];
    if (pickers_["progression"]->count() == 0 && activity.currentIndex() == 0 && activity.count() > 1) {
        const QSignalBlocker quiet(activity);
        activity.chooseFirstWritten();
    }
    const bool single = !activity.chosenId().empty();
    pickers_["progression"]->setEnabled(!single);
    parity_.run("parity", chosen({single ? "activity" : "progression", "stat", "by"}));
}

void LoadoutView::showStats() {
    const Result* result = sheet_.result();
    notice().say(tabs_->currentIndex() == SheetTab ? sheet_.failure() : QString(), true);
    stats_.setResult(result, sheet_.savedResult(), pickers_["loadout"]->chosenId());
    QHeaderView& header = *statTree_->header();
    header.setSectionResizeMode(QHeaderView::ResizeToContents);
    header.setSectionResizeMode(StatTermsModel::NameColumn, QHeaderView::Stretch);
    for (int row = 0; row < stats_.rowCount(); ++row) {
        const QModelIndex stat = stats_.index(row, 0);
        for (int term = 0; term < stats_.rowCount(stat); ++term) {
            statTree_->setFirstColumnSpanned(term, stat, !stats_.compares());
        }
    }
    if (allTerms_->isChecked()) {
        statTree_->expandAll();
    }
    QStringList findings;
    if (result != nullptr) {
        std::ranges::transform(result->findings, std::back_inserter(findings), shown);
    }
    summary_->setText(findings.join(' '));
}

void LoadoutView::showFightSummary() {
    const Result* result = fight_.result();
    if (result == nullptr) {
        const bool onlyTheFight = !fight_.failure().isEmpty() && sheet_.result() != nullptr;
        fightSummary_->setText(onlyTheFight ? tr("The Fight tab says why there is no fight.") : QString());
        return;
    }
    const auto dps = [&](const char* name) { return qt(roundedText(std::round(result->number(name) * 10) / 10)); };
    fightSummary_->setText(result->metric("versus.dps") != nullptr
                               ? tr("In a fight: %1 against %2 damage a second").arg(dps("dps"), dps("versus.dps"))
                               : tr("In a fight: %1 damage a second").arg(dps("dps")));
    fightSummary_->setToolTip(plainTip(shown(result->findings.front())));
}

} // namespace steelyard::widgets
