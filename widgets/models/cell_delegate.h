#pragma once

#include <QStyledItemDelegate>

namespace steelyard::widgets {

/// Paints and edits the cells of a PathModel. Numbers are edited as text, so showing one never rounds it.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

    /// Whether numbers line up at the right, as suits a column of them.
    bool alignsNumbers = true;
    /// Is offered what was typed before the cell is, and says whether it took it.
    std::function<bool(const QModelIndex&, const QString&)> takesTyped;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;
};

} // namespace steelyard::widgets
