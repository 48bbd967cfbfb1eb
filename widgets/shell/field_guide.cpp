#include "widgets/shell/field_guide.h"

#include "core/support/numbers.h"
#include "widgets/controls.h"
#include "widgets/models/field_heading.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QTreeWidget>

namespace steelyard::widgets {
namespace {

enum GuideColumn { NameColumn, KeyColumn, HelpColumn };

QStringList factsOf(const Field& field) {
    const Type& type = field.type;
    QStringList facts;
    if (field.required) {
        facts << FieldGuide::tr("It must be given.");
    } else if (!field.fallback.empty()) {
        facts << FieldGuide::tr("Default: %1.").arg(qt(field.fallback));
    }
    // Bounds wider than these only keep sums finite.
    if (type.min > -1e9) {
        facts << (type.excludesMin ? FieldGuide::tr("Above %1.") : FieldGuide::tr("At least %1."))
                     .arg(qt(roundedText(type.min)));
    }
    if (type.max < 1e15) {
        facts << FieldGuide::tr("At most %1.").arg(qt(roundedText(type.max)));
    }
    QStringList words;
    for (const std::string& word : type.words) {
        const QString meaning = type.kind == Kind::Choice ? keyword(word) : qt(word);
        words << (meaning == qt(word) ? meaning : QString("%1 (%2)").arg(qt(word), meaning));
    }
    if (type.kind == Kind::Choice) {
        facts << FieldGuide::tr("One of: %1.").arg(words.join(", "));
    } else if (type.kind == Kind::Reference) {
        facts << FieldGuide::tr("An ID from: %1.").arg(words.join(", "));
    } else if (type.kind == Kind::Formula && !words.isEmpty()) {
        facts << FieldGuide::tr("A formula, which may read: %1.").arg(words.join(", "));
    }
    return facts;
}

/// Whether the item or any below it stays in sight.
bool narrow(QTreeWidgetItem& item, const QString& wanted) {
    bool holdsMatch = false;
    for (int index = 0; index < item.childCount(); ++index) {
        holdsMatch = narrow(*item.child(index), wanted) || holdsMatch;
    }
    const QStringList texts{item.text(NameColumn), item.text(KeyColumn), item.text(HelpColumn)};
    item.setHidden(!holdsMatch && !texts.join('\n').contains(wanted, Qt::CaseInsensitive));
    item.setExpanded(holdsMatch && !wanted.isEmpty());
    return !item.isHidden();
}

} // namespace

FieldGuide::FieldGuide(QWidget* parent)
    : QDialog(parent), filter_(new QLineEdit), tree_(new QTreeWidget), help_(plainLabel()) {
    setWindowTitle(tr("Help on Fields"));
    filter_->setPlaceholderText(tr("Find a field"));
    filter_->setAccessibleName(filter_->placeholderText());
    filter_->setClearButtonEnabled(true);
    tree_->setAccessibleName(tr("Fields"));
    tree_->setHeaderLabels({tr("Field"), tr("Key in the file"), tr("Meaning")});
    tree_->setAlternatingRowColors(true);
    tree_->setColumnWidth(NameColumn, fontMetrics().averageCharWidth() * 32);
    tree_->setColumnWidth(KeyColumn, fontMetrics().averageCharWidth() * 24);
    addFields(*tree_->invisibleRootItem(), packSchema());
    help_->setObjectName("fieldHelp");
    help_->setAlignment(Qt::AlignTop);
    help_->setMinimumHeight(5 * fontMetrics().lineSpacing());
    help_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* column = new QVBoxLayout(this);
    column->addWidget(filter_);
    column->addWidget(tree_, 1);
    column->addWidget(help_);
    resize(fontMetrics().averageCharWidth() * 130, fontMetrics().height() * 36);

    connect(tree_, &QTreeWidget::currentItemChanged, this, &FieldGuide::explain);
    connect(filter_, &QLineEdit::textChanged, this, [this](const QString& typed) {
        for (int index = 0; index < tree_->topLevelItemCount(); ++index) {
            narrow(*tree_->topLevelItem(index), typed.trimmed());
        }
    });
}

void FieldGuide::addFields(QTreeWidgetItem& parent, const Type& type) {
    if (type.element) {
        addFields(parent, *type.element);
    }
    for (const Field& field : type.fields) {
        auto* item =
            new QTreeWidgetItem(&parent, {fieldHeading(field), qt(field.key), sentence(shown(field.help)).remove('`')});
        item->setData(HelpColumn, Qt::UserRole, factsOf(field));
        addFields(*item, field.type);
    }
}

void FieldGuide::explain(const QTreeWidgetItem* item) {
    help_->setText(item == nullptr ? QString()
                                   : item->text(HelpColumn) + "\n\n" +
                                         item->data(HelpColumn, Qt::UserRole).toStringList().join(' '));
}

void FieldGuide::turnTo(const Path& value) {
    filter_->clear();
    QTreeWidgetItem* item = tree_->invisibleRootItem();
    const Type* type = &packSchema();
    for (std::size_t step = 0; step < value.size() && type != nullptr; ++step) {
        if (const Field* field = type->field(value[step])) {
            item = item->child(static_cast<int>(field - type->fields.data()));
            type = &field->type;
        } else {
            type = type->element.get();
        }
    }
    item = item == tree_->invisibleRootItem() ? tree_->topLevelItem(0) : item;
    tree_->setCurrentItem(item);
    item->setExpanded(true);
    tree_->scrollToItem(item, QAbstractItemView::PositionAtCenter);
}

} // namespace steelyard::widgets
