#include "widgets/models/cell_delegate.h"

#include "widgets/controls.h"
#include "widgets/models/path_model.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>

namespace steelyard::widgets {
namespace {

const PathModel& modelOf(const QModelIndex& index) {
    return *static_cast<const PathModel*>(index.model());
}

void paintBar(QPainter& painter, const QStyleOptionViewItem& option, const Cell& cell) {
    const QRectF track = QRectF(option.rect).adjusted(6, 6, -8, -6);
    const auto along = [&](double share) { return track.width() * std::clamp(share, 0.0, 1.0); };
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(option.palette.color(QPalette::Text), 0.06F));
    painter.drawRoundedRect(track, 2, 2);
    if (*cell.bar > 0) {
        const QColor color = cell.swatch.isValid() ? cell.swatch : accentColor();
        painter.setBrush(withAlpha(color, cell.muted ? 0.45F : 0.9F));
        painter.drawRoundedRect(QRectF(track.topLeft(), QSizeF(std::max(along(*cell.bar), 1.5), track.height())), 2, 2);
    }
    if (cell.savedBar) {
        const double x = track.left() + along(*cell.savedBar);
        painter.setPen(QPen(option.palette.color(QPalette::Text), 1.5));
        painter.drawLine(QPointF(x, track.top() - 2), QPointF(x, track.bottom() + 2));
    }
}

void paintCheck(QPainter& painter, const QStyleOptionViewItem& option, const Cell& cell, bool centred) {
    QRectF box(0, 0, 14, 14);
    box.moveCenter(QRectF(option.rect).center());
    box.moveLeft(centred ? box.left() : option.rect.left() + 5);
    const QColor fill = withAlpha(accentColor(), cell.muted ? 0.45F : 1.0F);
    painter.setPen(*cell.checked ? QPen(Qt::NoPen) : QPen(withAlpha(option.palette.color(QPalette::Text), 0.25F), 1));
    painter.setBrush(*cell.checked ? QBrush(fill) : option.palette.base());
    painter.drawRoundedRect(box, 3, 3);
    if (*cell.checked) {
        painter.setPen(QPen(Qt::white, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{3.5, 7.5}, {6, 10}, {10.5, 4.5}}).translated(box.topLeft()));
    }
}

} // namespace

void CellDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    const Cell& cell = modelOf(index).cellAt(index);
    option->features &= ~QStyleOptionViewItem::HasCheckIndicator;
    option->displayAlignment = Qt::AlignVCenter | (cell.number && alignsNumbers ? Qt::AlignRight : Qt::AlignLeft);
    option->displayAlignment = cell.centred ? Qt::AlignCenter : option->displayAlignment;
    option->font.setBold(cell.bold);
    option->fontMetrics = QFontMetrics(option->font);
    if (cell.number && alignsNumbers && !cell.centred) {
        // Keeps a number off the text in the next column.
        option->text += QChar(QChar::Nbsp);
    }
    if (cell.muted) {
        option->palette.setColor(QPalette::Text, mutedColor());
        option->palette.setColor(QPalette::HighlightedText, mutedColor());
    }
    if (cell.swatch.isValid() && !cell.bar) {
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon = swatchIcon(cell.swatch);
        option->decorationSize = {14, 14};
    }
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    const Cell& cell = modelOf(index).cellAt(index);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (cell.faulty || cell.unsaved) {
        const QColor mark = cell.faulty ? errorColor() : unsavedColor();
        painter->fillRect(option.rect, withAlpha(mark, option.state.testFlag(QStyle::State_Selected) ? 0 : 0.16F));
        painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), mark);
    }
    if (cell.bar) {
        paintBar(*painter, option, cell);
    }
    if (cell.checked) {
        paintCheck(*painter, option, cell, alignsNumbers);
    }
    painter->restore();
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return {QStyledItemDelegate::sizeHint(option, index).width() + 10, rowHeight(option.fontMetrics)};
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const {
    const Cell& cell = modelOf(index).cellAt(index);
    const QStringList choices = choicesFor(modelOf(index).session(), *cell.type);
    if (choices.isEmpty()) {
        auto* line = new QLineEdit(parent);
        line->setMaxLength(std::numeric_limits<int>::max());
        line->setPlaceholderText(cell.muted ? cell.text : QString());
        return line;
    }
    auto* picker = new QComboBox(parent);
    picker->addItems(choices);
    makeSearchable(*picker);
    // A choice made with the mouse needs no Enter.
    auto* self = const_cast<CellDelegate*>(this);
    connect(picker, &QComboBox::activated, self, [self, picker] {
        Q_EMIT self->commitData(picker);
        Q_EMIT self->closeEditor(picker);
    });
    return picker;
}

void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    auto* picker = qobject_cast<QComboBox*>(editor);
    QLineEdit* line = picker != nullptr ? picker->lineEdit() : static_cast<QLineEdit*>(editor);
    // A result that arrives meanwhile must not wipe what is being typed.
    if (!line->isModified()) {
        const QString text = index.data(Qt::EditRole).toString();
        if (picker != nullptr) {
            picker->setCurrentIndex(picker->findText(text, Qt::MatchFixedString));
        }
        line->setText(text);
        line->selectAll();
    }
}

void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    const auto* picker = qobject_cast<QComboBox*>(editor);
    model->setData(index, picker != nullptr ? picker->currentText() : static_cast<QLineEdit*>(editor)->text());
}

bool CellDelegate::editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                               const QModelIndex& index) {
    const std::optional<bool> checked = modelOf(index).cellAt(index).checked;
    const auto* click = event->type() == QEvent::MouseButtonRelease ? static_cast<QMouseEvent*>(event) : nullptr;
    const bool toggles =
        click != nullptr ? click->button() == Qt::LeftButton && click->modifiers() == Qt::NoModifier &&
                               option.rect.contains(click->position().toPoint())
                         : event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
    if (checked && toggles) {
        model->setData(index, *checked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    }
    return checked && toggles;
}

} // namespace steelyard::widgets
