#include "widgets/controls.h"

#include "core/analysis/output.h"
#include "widgets/models/cell_delegate.h"
#include "widgets/models/path_model.h"
#include "widgets/models/result_table_model.h"
#include "widgets/placeholder.h"
#include "widgets/record_list_model.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QCompleter>
#include <QEvent>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QListView>
#include <QTableView>
#include <QTreeView>

namespace steelyard::widgets {
namespace {

constexpr const char* flatHeadings =
    "QHeaderView::section, QTableCornerButton::section { background: palette(window); padding: 2px 4px;"
    " border: 0 solid rgba(128, 128, 128, 60); border-width: 0 1px 1px 0; }";

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool stray = event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus();
        if (stray) {
            event->ignore();
        }
        return stray;
    }
};

void presentItems(QAbstractItemView& view, PathModel& model) {
    view.setModel(&model);
    view.setItemDelegate(new CellDelegate(&view));
    view.setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed |
                         QAbstractItemView::AnyKeyPressed);
    view.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.setAlternatingRowColors(true);
    sayWhenEmpty(view, [&model] {
        return model.property("filtered").toBool() ? PathModel::tr("Nothing matches the filter. Try fewer words.")
                                                   : QString();
    });
    auto* clear = new QAction(PathModel::tr("Clear Value"), &view);
    clear->setShortcut(QKeySequence::Delete);
    clear->setShortcutContext(Qt::WidgetShortcut);
    view.addAction(clear);
    QObject::connect(clear, &QAction::triggered, &view,
                     [&view, &model] { model.setData(view.currentIndex(), QString(), Qt::EditRole); });
    QObject::connect(&model.session(), &PackSession::typingWanted, &view, [&view] {
        if (QWidget* editor = view.indexWidget(view.currentIndex())) {
            Q_EMIT view.itemDelegate()->commitData(editor);
            Q_EMIT view.itemDelegate()->closeEditor(editor);
        }
    });
}

void tint(Notice& notice) {
    QPalette tinted = notice.palette();
    const bool isError = notice.property("isError").toBool();
    tinted.setColor(QPalette::Window, withAlpha(isError ? errorColor() : accentColor(), 0.12F));
    notice.setPalette(tinted);
}

} // namespace

void styleTable(QTableView& table) {
    table.setWordWrap(false);
    table.setCornerButtonEnabled(false);
    table.setTabKeyNavigation(false);
    table.setStyleSheet(QString("QTableView { gridline-color: rgba(128, 128, 128, 45); }") + flatHeadings);
    table.horizontalHeader()->setHighlightSections(false);
    table.horizontalHeader()->setResizeContentsPrecision(60);
    table.verticalHeader()->setHighlightSections(false);
    table.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table.verticalHeader()->setDefaultSectionSize(rowHeight(table.fontMetrics()));
    table.verticalHeader()->setMaximumWidth(table.fontMetrics().averageCharWidth() * 48);
    table.verticalHeader()->setTextElideMode(Qt::ElideRight);
}

void makeSearchable(QComboBox& picker) {
    picker.setEditable(true);
    picker.setInsertPolicy(QComboBox::NoInsert);
    picker.setMaxVisibleItems(20);
    picker.completer()->setCompletionMode(QCompleter::PopupCompletion);
    picker.completer()->setFilterMode(Qt::MatchContains);
    ignoreStrayWheel(picker);
}

void ignoreStrayWheel(QWidget& control) {
    control.setFocusPolicy(Qt::StrongFocus);
    control.installEventFilter(new WheelGuard(&control));
}

RecordPicker::RecordPicker(const PackSession& session, std::string section, QString noneText)
    : session_(session), section_(std::move(section)), noneText_(std::move(noneText)) {
    setObjectName(qt(section_));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
    setModel(new RecordListModel(section_, noneText_, this));
    qobject_cast<QListView*>(view())->setUniformItemSizes(true);
    ignoreStrayWheel(*this);
    refresh();
    if (noneText_.isEmpty()) {
        chooseFirstWritten();
    }
    connect(this, &QComboBox::currentIndexChanged, this, &RecordPicker::chosen);
}

void RecordPicker::refresh() {
    const QSignalBlocker quiet(this);
    const QVariant kept = currentData();
    if (!static_cast<RecordListModel*>(model())->follow(session_.pack())) {
        return;
    }
    constexpr int mostToScan = 20;
    if (count() > mostToScan && !isEditable()) {
        makeSearchable(*this);
        // Half-typed text must not stand for a choice that was never made.
        connect(lineEdit(), &QLineEdit::editingFinished, this, [this] { setEditText(itemText(currentIndex())); });
    }
    setCurrentIndex(std::max(0, findData(kept)));
}

void RecordPicker::choose(std::string_view id) {
    if (const int index = findData(qt(id), Qt::UserRole, Qt::MatchFixedString); index >= 0) {
        setCurrentIndex(index);
    }
}

void RecordPicker::chooseFirstWritten() {
    if (const auto records = recordsAsWritten(*session_.pack(), section_); !records.empty()) {
        choose(records.front()->step);
    }
}

Notice::Notice() {
    setObjectName("notice");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMargin(8);
    setAutoFillBackground(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
    followTheme(*this, [this] { tint(*this); });
}

void Notice::say(const QString& text, bool isError) {
    setProperty("isError", isError);
    tint(*this);
    setText(text);
    setVisible(!text.isEmpty());
}

QLabel* plainLabel(const QString& text, bool muted) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setForegroundRole(muted ? QPalette::PlaceholderText : QPalette::WindowText);
    return label;
}

void addLabelled(QHBoxLayout& row, const QString& caption, QWidget* control) {
    auto* label = new QLabel(caption);
    label->setBuddy(control);
    control->setAccessibleName(caption);
    row.addWidget(label);
    row.addWidget(control);
    row.addSpacing(6);
}

QLineEdit* filterBox(PathModel& model, const QString& placeholder) {
    auto* box = new QLineEdit;
    box->setObjectName("filter");
    box->setPlaceholderText(placeholder);
    box->setAccessibleName(placeholder);
    box->setClearButtonEnabled(true);
    box->setMaximumWidth(240);
    QObject::connect(box, &QLineEdit::textChanged, &model, [&model](const QString& words) {
        model.setProperty("filtered", !words.trimmed().isEmpty());
        model.setFilter(words);
    });
    return box;
}

void present(QTableView& table, PathModel& model) {
    presentItems(table, model);
    styleTable(table);
}

void present(QTableView& table, ResultTableModel& model) {
    table.setModel(&model);
    styleTable(table);
    table.setAlternatingRowColors(true);
    table.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table.verticalHeader()->hide();
    table.horizontalHeader()->setMaximumSectionSize(table.fontMetrics().averageCharWidth() * 44);
    table.horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table.setSortingEnabled(true);
    table.setContextMenuPolicy(Qt::ActionsContextMenu);
    table.addAction(PathModel::tr("Copy Table as CSV"), &table,
                    [&model] { QApplication::clipboard()->setText(qt(tableCsv(model.table()))); });
}

void present(QTreeView& tree, PathModel& model) {
    presentItems(tree, model);
    tree.setUniformRowHeights(true);
    tree.setIndentation(16);
    tree.setSelectionBehavior(QAbstractItemView::SelectItems);
    tree.header()->setSectionsMovable(false);
    tree.header()->setStyleSheet(flatHeadings);
}

} // namespace steelyard::widgets
