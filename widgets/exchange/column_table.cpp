#include "widgets/exchange/column_table.h"

#include "widgets/controls.h"
#include "widgets/placeholder.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QCompleter>
#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace steelyard::widgets {

class ColumnModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(const std::function<void()>& change) {
        beginResetModel();
        change();
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(setup.fill.size() + std::ssize(setup.columns));
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 3; }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const QStringList titles{ColumnTable::tr("Column"), ColumnTable::tr("Values"), ColumnTable::tr("Goes to")};
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles.value(section) : QVariant();
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        const bool isEditable =
            index.column() == ColumnTable::Target || (index.column() == ColumnTable::Values && sheetColumn(index) < 0);
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isEditable);
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        const auto [text, color] = lookOf(index);
        switch (role) {
        case Qt::DisplayRole:
            return text;
        case Qt::EditRole:
            return typedText(index);
        case Qt::ToolTipRole:
            return plainTip(text);
        case Qt::ForegroundRole:
            return color.isValid() ? color : QVariant();
        case Qt::DecorationRole:
            return flags(index).testFlag(Qt::ItemIsEditable) ? arrow_ : QVariant();
        default:
            return {};
        }
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
            return false;
        }
        if (sheetColumn(index) >= 0) {
            setup.columns[sheetColumn(index)] = {value.toString()};
        } else {
            auto& [field, cell] = setup.fill[index.row()];
            (index.column() == ColumnTable::Target ? field : cell) = value.toString();
        }
        Q_EMIT dataChanged(index, index);
        return true;
    }

    /// What the picker of a cell lists.
    [[nodiscard]] QStringList offers(const QModelIndex& index) const {
        if (sheetColumn(index) >= 0) {
            const std::string& heading = source->sheet.header.cells[sheetColumn(index)];
            return QStringList{"id"} + source->paths +
                   QStringList(heading.empty() ? 0 : 1, qt(exchange::keptField(heading)));
        }
        if (index.column() == ColumnTable::Target) {
            return source->paths;
        }
        const QString field = setup.fill[index.row()].first;
        const Type* type = field != "id" && isField(field)
                               ? exchange::targetNamed(*source->section, field.toStdString()).type
                               : nullptr;
        std::vector<std::string> words;
        if (type != nullptr && type->kind == Kind::Choice) {
            words = type->words;
        } else if (const Value* records = type != nullptr && type->kind == Kind::Reference
                                              ? pack->root().child(type->words.front())
                                              : nullptr) {
            words = records->childSteps();
        }
        QStringList listed;
        std::ranges::transform(words, std::back_inserter(listed), qt);
        return listed;
    }

    [[nodiscard]] bool isField(const QString& path) const {
        return exchange::ownField(*source->section, path.toStdString()).has_value();
    }

    /// Below 0 for a value that new records are given.
    [[nodiscard]] qsizetype sheetColumn(const QModelIndex& index) const { return index.row() - setup.fill.size(); }

    PackPtr pack;
    std::shared_ptr<const ImportSource> source;
    ImportSetup setup;

private:
    [[nodiscard]] QString typedText(const QModelIndex& index) const {
        if (sheetColumn(index) >= 0) {
            return setup.columns[sheetColumn(index)].fields.value_or("");
        }
        const auto& [field, cell] = setup.fill[index.row()];
        return index.column() == ColumnTable::Target ? field : cell;
    }

    [[nodiscard]] std::pair<QString, QColor> lookOf(const QModelIndex& index) const {
        const qsizetype column = sheetColumn(index);
        if (index.column() == ColumnTable::Heading) {
            const QString heading = column < 0 ? QString() : qt(source->sheet.header.cells[column]);
            if (heading.isEmpty()) {
                return {column < 0 ? ColumnTable::tr("New records") : ColumnTable::tr("Column %1").arg(column + 1),
                        mutedColor()};
            }
            return {heading, {}};
        }
        const QString typed = typedText(index);
        if (index.column() == ColumnTable::Values) {
            if (column >= 0) {
                return {source->samples[column].join(" · "), mutedColor()};
            }
            return typed.isEmpty() ? std::pair(ColumnTable::tr("Type a value…"), errorColor())
                                   : std::pair(typed, QColor());
        }
        if (column >= 0 && !setup.columns[column].fields) {
            return {ColumnTable::tr("Choose…"), errorColor()};
        }
        if (column >= 0 && setup.columns[column].isGuess) {
            return {ColumnTable::tr("%1 (a guess)").arg(typed), accentColor()};
        }
        return typed.isEmpty() ? std::pair(ColumnTable::tr("Leave out"), mutedColor()) : std::pair(typed, QColor());
    }

    QIcon arrow_ = icon("down");
};

namespace {

class FieldPickers : public QStyledItemDelegate {
public:
    explicit FieldPickers(ColumnModel& model) : QStyledItemDelegate(&model), model_(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* picker = new QComboBox(parent);
        picker->setAccessibleName(model_.headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString());
        if (index.column() == ColumnTable::Target) {
            picker->addItem(ColumnTable::tr("Leave out"), QString(""));
        }
        picker->addItems(model_.offers(index));
        makeSearchable(*picker);
        picker->completer()->setMaxVisibleItems(picker->maxVisibleItems());
        const auto finish = [self = const_cast<FieldPickers*>(this), picker] {
            // One key may both choose an entry and end the line.
            if (!picker->isHidden()) {
                Q_EMIT self->commitData(picker);
                Q_EMIT self->closeEditor(picker);
            }
        };
        connect(picker, &QComboBox::activated, picker, finish, Qt::QueuedConnection);
        connect(picker->lineEdit(), &QLineEdit::returnPressed, picker, finish, Qt::QueuedConnection);
        return picker;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        auto* picker = static_cast<QComboBox*>(editor);
        const QString typed = index.data(Qt::EditRole).toString();
        picker->setCurrentIndex(picker->findText(typed));
        picker->setEditText(typed);
        picker->lineEdit()->selectAll();
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        const auto* picker = static_cast<QComboBox*>(editor);
        const QString typed = picker->currentText().trimmed();
        // A look at the list is no choice.
        if (typed == index.data(Qt::EditRole)) {
            return;
        }
        const bool isPart = index.column() == ColumnTable::Target && !typed.isEmpty() && !model_.isField(typed);
        const int entry = isPart ? picker->findText(typed, Qt::MatchContains) : -1;
        const QVariant meant = picker->itemData(entry);
        model->setData(index, meant.isValid() ? meant : (entry >= 0 ? picker->itemText(entry) : typed));
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(option.rect);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->decorationPosition = QStyleOptionViewItem::Right;
    }

private:
    ColumnModel& model_;
};

} // namespace

ColumnTable::ColumnTable() : model_(new ColumnModel(this)) {
    setObjectName("columns");
    setAccessibleName(tr("Columns of the sheet"));
    setModel(model_);
    setItemDelegate(new FieldPickers(*model_));
    styleTable(*this);
    setAlternatingRowColors(true);
    setSelectionMode(SingleSelection);
    setEditTriggers(EditKeyPressed | AnyKeyPressed);
    setIconSize(QSize(1, 1) * (fontMetrics().height() * 0.75));
    verticalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(Values, QHeaderView::Stretch);
    setColumnWidth(Heading, fontMetrics().averageCharWidth() * 18);
    setColumnWidth(Target, fontMetrics().averageCharWidth() * 44);
    sayWhenEmpty(*this, [this] {
        return model_->source && !model_->source->book.empty()
                   ? tr("Each column goes by its heading. To send one elsewhere, choose its sheet above.")
                   : tr("The columns of the sheet are listed here.");
    });
    connect(this, &QAbstractItemView::clicked, this, [this](const QModelIndex& index) {
        if (edit(index, AllEditTriggers, nullptr)) {
            QCompleter* list = static_cast<QComboBox*>(indexWidget(index))->completer();
            list->setCompletionPrefix({});
            list->complete();
        }
    });
    connect(model_, &QAbstractItemModel::dataChanged, this, &ColumnTable::setupChanged);
    connect(model_, &QAbstractItemModel::modelReset, this, &ColumnTable::hideBlankColumns);
}

void ColumnTable::showSheet(PackPtr pack, std::shared_ptr<const ImportSource> source, ImportSetup setup) {
    changeSetup([&](ImportSetup& shownSetup) {
        model_->pack = std::move(pack);
        model_->source = std::move(source);
        shownSetup = std::move(setup);
    });
    resizeColumnToContents(Heading);
    const int letter = fontMetrics().averageCharWidth();
    setColumnWidth(Heading, std::clamp(columnWidth(Heading), letter * 18, letter * 36));
}

const ImportSetup& ColumnTable::setup() const {
    return model_->setup;
}

void ColumnTable::changeSetup(const std::function<void(ImportSetup&)>& change) {
    model_->reset([&] { change(model_->setup); });
    Q_EMIT setupChanged();
}

void ColumnTable::addFill(const QString& field, const QString& cell) {
    changeSetup([&](ImportSetup& setup) {
        setup.fill.removeIf([&](const auto& fill) { return fill.first == field; });
        setup.fill.prepend({field, cell});
    });
    scrollToTop();
    if (cell.isEmpty()) {
        setFocus();
        setCurrentIndex(model_->index(0, field.isEmpty() ? Target : Values));
        Q_EMIT clicked(currentIndex());
    }
}

void ColumnTable::hideBlankColumns() {
    for (int row = 0; row < model_->rowCount({}); ++row) {
        const qsizetype column = model_->sheetColumn(model_->index(row, 0));
        setRowHidden(row, column >= 0 && model_->source->sheet.header.cells[column].empty() &&
                              model_->source->samples[column].isEmpty());
    }
}

} // namespace steelyard::widgets
