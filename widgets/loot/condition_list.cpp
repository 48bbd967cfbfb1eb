#include "widgets/loot/condition_list.h"

#include "widgets/controls.h"
#include "widgets/session/pack_session.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCompleter>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace steelyard::widgets {
namespace {

/// An entry's name and ID together, as designers know a record by either.
constexpr int searchRole = Qt::UserRole + 1;

RecordPicker* searchablePicker(const PackSession& session, const std::string& section, const QString& name) {
    auto* picker = new RecordPicker(session, section);
    picker->setAccessibleName(name);
    picker->setMinimumContentsLength(8);
    const auto showChoice = [picker] { picker->setEditText(picker->itemText(picker->currentIndex())); };
    if (!picker->isEditable()) {
        makeSearchable(*picker);
        QObject::connect(picker->lineEdit(), &QLineEdit::editingFinished, picker, showChoice);
    }
    picker->completer()->setCompletionRole(searchRole);
    QObject::connect(picker->completer(), qOverload<const QString&>(&QCompleter::activated), picker, showChoice,
                     Qt::QueuedConnection);
    // Names are often wider than the row has room for.
    const int listWidth = picker->fontMetrics().averageCharWidth() * 50;
    picker->view()->setMinimumWidth(listWidth);
    picker->completer()->popup()->setMinimumWidth(listWidth);
    return picker;
}

void refreshSearchable(RecordPicker& picker) {
    picker.refresh();
    for (int index = 0; index < picker.count() && !picker.itemData(index, searchRole).isValid(); ++index) {
        const QString label = picker.itemText(index);
        const QString id = picker.itemData(index).toString();
        picker.setItemData(index, label.contains(id, Qt::CaseInsensitive) ? label : label + " · " + id, searchRole);
    }
}

QString chosenLabel(const QComboBox& picker) {
    return picker.itemText(picker.currentIndex());
}

} // namespace

/// One condition: its kind, what it is about, and a tier or an amount.
class ConditionRow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(steelyard::widgets::ConditionRow)

public:
    ConditionRow(const PackSession& session, const std::string& affix, const std::function<void()>& changed)
        : session_(session), affix_(searchablePicker(session, "affixes", tr("Affix"))),
          group_(searchablePicker(session, "conflict_groups", tr("Group"))),
          stat_(searchablePicker(session, "stats", tr("Stat"))) {
        kind_->setObjectName("kind");
        kind_->setAccessibleName(tr("Kind of condition"));
        kind_->addItems({tr("Has"), tr("Has group"), tr("Lacks"), tr("At least")});
        tier_->setObjectName("tier");
        tier_->setAccessibleName(tr("Tier"));
        tier_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        tier_->setMinimumContentsLength(8);
        tier_->view()->setMinimumWidth(fontMetrics().averageCharWidth() * 36);
        amount_->setObjectName("amount");
        amount_->setAccessibleName(tr("Amount"));
        amount_->setPlaceholderText(tr("Amount"));
        amount_->setToolTip(tr("What the item's affixes add to the stat, in all"));
        amount_->setFixedWidth(fontMetrics().averageCharWidth() * 11);
        ignoreStrayWheel(*kind_);
        ignoreStrayWheel(*tier_);

        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(4);
        row->addWidget(kind_);
        row->addWidget(amount_);
        for (RecordPicker* picker : {affix_, group_, stat_}) {
            row->addWidget(picker, 5);
        }
        row->addWidget(tier_, 4);
        setFocusProxy(kind_);
        affix_->choose(affix);
        refresh();

        const auto follow = [this, changed] {
            refresh();
            changed();
        };
        for (QComboBox* box : std::initializer_list<QComboBox*>{kind_, affix_, group_, stat_, tier_}) {
            connect(box, &QComboBox::currentIndexChanged, this, follow);
        }
        connect(amount_, &QLineEdit::textChanged, this, changed);
    }

    void refresh() {
        for (RecordPicker* picker : {affix_, group_, stat_}) {
            refreshSearchable(*picker);
            picker->setVisible(picker == &subject());
        }
        tier_->setVisible(kind() == Kind::Has);
        amount_->setVisible(kind() == Kind::AtLeast);
        refreshTiers();
    }

    /// Typing then searches.
    void focusSubject() {
        subject().setFocus();
        subject().lineEdit()->selectAll();
    }

    [[nodiscard]] std::string affix() const { return affix_->chosenId(); }

    void greyOutAllBut(const std::vector<std::string>& affixes) {
        for (int index = 0; index < affix_->count(); ++index) {
            const bool rolls = std::ranges::count(affixes, affix_->itemData(index).toString().toStdString()) > 0;
            // A change to the chosen entry would overwrite what is being typed.
            if (index != affix_->currentIndex() && affix_->itemData(index, Qt::ForegroundRole).isValid() == rolls) {
                affix_->setItemData(index, rolls ? QVariant() : withAlpha(mutedColor(), 0.7F), Qt::ForegroundRole);
            }
        }
    }

    [[nodiscard]] bool isFilledIn() const {
        return subject().count() > 0 && (kind() != Kind::AtLeast || !amount().isEmpty());
    }

    void addTo(Options& options) const {
        const std::string id = subject().chosenId();
        switch (kind()) {
        case Kind::Has:
            return options.add("has", hasTier() ? id + ':' + tier_->currentData().toString().toStdString() + '+' : id);
        case Kind::HasGroup:
            return options.add("has-group", id);
        case Kind::Lacks:
            return options.add("lacks", id);
        case Kind::AtLeast:
            return options.add("at-least", id + '=' + amount().toStdString());
        }
    }

    [[nodiscard]] QString wording(bool first) const {
        QString words = chosenLabel(subject());
        if (kind() == Kind::Lacks) {
            return (first ? tr("Without %1") : tr("without %1")).arg(words);
        }
        if (kind() == Kind::HasGroup) {
            return (first ? tr("Any of the group %1") : tr("with any of the group %1")).arg(words);
        }
        if (kind() == Kind::AtLeast) {
            return (first ? tr("At least %1 %2") : tr("with at least %1 %2")).arg(amount(), words);
        }
        if (hasTier()) {
            words = tr("%1, %2").arg(words, tier_->currentText());
        }
        return first ? words : tr("with %1").arg(words);
    }

private:
    enum class Kind { Has, HasGroup, Lacks, AtLeast };

    [[nodiscard]] Kind kind() const { return static_cast<Kind>(kind_->currentIndex()); }
    [[nodiscard]] bool hasTier() const { return tier_->currentIndex() > 0; }
    [[nodiscard]] QString amount() const { return amount_->text().trimmed(); }
    [[nodiscard]] RecordPicker& subject() const {
        if (kind() == Kind::HasGroup) {
            return *group_;
        }
        return kind() == Kind::AtLeast ? *stat_ : *affix_;
    }

    void refreshTiers() {
        const QSignalBlocker quiet(tier_);
        const QVariant kept = tier_->currentData();
        tier_->clear();
        tier_->addItem(tr("Any tier"));
        const auto& affixes = session_.content().equipment.affixes;
        if (const auto chosen = affixes.find(affix())) {
            for (const equipment::Tier& tier : affixes[chosen].tiers) {
                tier_->addItem(tr("%1 or better").arg(qt(tier.label())), qt(tier.id));
            }
        }
        tier_->setCurrentIndex(std::max(0, tier_->findData(kept)));
    }

    const PackSession& session_;
    QComboBox* kind_ = new QComboBox;
    QLineEdit* amount_ = new QLineEdit;
    RecordPicker* affix_;
    RecordPicker* group_;
    RecordPicker* stat_;
    QComboBox* tier_ = new QComboBox;
};

ConditionList::ConditionList(const PackSession& session) : session_(session), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins({});
    column_->setSpacing(4);
    auto* add = new QPushButton(tr("Add Condition"));
    column_->addWidget(add, 0, Qt::AlignLeft);
    connect(add, &QPushButton::clicked, this, &ConditionList::addRow);
}

void ConditionList::addRow() {
    const auto unused = std::ranges::find_if(rollingAffixes_, [this](const std::string& id) {
        return std::ranges::find(rows_, id, &ConditionRow::affix) == rows_.end();
    });
    auto* row =
        new ConditionRow(session_, unused != rollingAffixes_.end() ? *unused : "", [this] { Q_EMIT changed(); });
    auto* remove = new QToolButton;
    remove->setText("×");
    remove->setAutoRaise(true);
    remove->setToolTip(tr("Remove this condition"));
    remove->setAccessibleName(remove->toolTip());
    row->layout()->addWidget(remove);
    connect(remove, &QToolButton::clicked, this, [this, row] {
        std::erase(rows_, row);
        column_->removeWidget(row);
        row->hide();
        row->deleteLater();
        Q_EMIT changed();
    });
    column_->insertWidget(static_cast<int>(rows_.size()), row);
    rows_.push_back(row);
    row->show();
    row->focusSubject();
    Q_EMIT changed();
}

void ConditionList::refresh() {
    std::ranges::for_each(rows_, &ConditionRow::refresh);
}

void ConditionList::followOdds(const Result& odds) {
    rollingAffixes_.clear();
    for (const std::vector<Datum>& row : odds.table("affixes")->rows) {
        rollingAffixes_.push_back(shownText(row.front(), Unit::Number));
    }
    // In an activity, an affix can drop and yet not on the wanted base.
    for (const std::vector<Datum>& row : odds.table("blocked")->rows) {
        std::erase(rollingAffixes_, shownText(row.front(), Unit::Number));
    }
    for (ConditionRow* row : rows_) {
        row->greyOutAllBut(rollingAffixes_);
    }
}

void ConditionList::addTo(Options& options) const {
    for (const ConditionRow* row : rows_) {
        if (row->isFilledIn()) {
            row->addTo(options);
        }
    }
}

QString ConditionList::wording(bool leads) const {
    QStringList parts;
    for (const ConditionRow* row : rows_) {
        if (row->isFilledIn()) {
            parts << row->wording(leads && parts.isEmpty());
        }
    }
    return parts.join(", ");
}

} // namespace steelyard::widgets
