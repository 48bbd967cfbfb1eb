#include "widgets/models/cell_delegate.h"

#include "widgets/models/cell_editor.h"
#include "widgets/models/path_model.h"
#include "widgets/session/record_edits.h"
#include "widgets/theme.h"

#include <QApplication>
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
        painter.setPen(QPen(onAccentColor(), 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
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
        painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), mark);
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
    const PackSession& session = modelOf(index).session();
    auto* editor = new CellEditor(parent, offerFor(session, *cell.type, modelOf(index).pathAt(index), cell.path));
    editor->setPlaceholderText(cell.muted ? cell.text : QString());
    editor->setAccessibleName(index.model()->headerData(index.column(), Qt::Horizontal).toString());
    auto* self = const_cast<CellDelegate*>(this);
    connect(editor, &CellEditor::picked, self, [self, editor] {
        Q_EMIT self->commitData(editor);
        Q_EMIT self->closeEditor(editor, SubmitModelCache);
    });
    return editor;
}

void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    auto* line = static_cast<CellEditor*>(editor);
    // A result that arrives meanwhile must not wipe what is being typed.
    if (!line->isModified()) {
        line->setText(index.data(Qt::EditRole).toString());
        line->selectAll();
    }
}

void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    auto* line = static_cast<CellEditor*>(editor);
    // Handing it in twice would add twice.
    if (!line->isModified()) {
        return;
    }
    const QString typed = line->text();
    const Path missing = line->takeTarget();
    line->setModified(false);
    const auto enter = [&, cell = QPersistentModelIndex(index)] {
        if (!takesTyped || !takesTyped(cell, typed)) {
            model->setData(cell, typed);
        }
    };
    if (missing.empty()) {
        enter();
    } else {
        createTarget(modelOf(index).session(), missing, enter);
    }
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
