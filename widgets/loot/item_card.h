#pragma once

#include "core/equipment/item_codec.h"
#include "core/equipment/tooltip.h"

#include <QLabel>

namespace steelyard::widgets {

/// A rolled item, in words that outlast its pack.
struct ShownItem {
    std::vector<equipment::TooltipLine> lines;
    QColor color;
    QString code;
    /// There are conditions, and it meets them.
    bool matches = false;
};

ShownItem shownItem(const equipment::Content& content, const equipment::ItemCodec& codec, const equipment::Item& item);

/// An item's tooltip, drawn as a game would, with a link that copies its share code.
class ItemCard : public QLabel {
    Q_OBJECT

public:
    ItemCard();

    void setItem(const ShownItem& item);
    [[nodiscard]] bool isMarked() const { return marked_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void copyCode();
    void showText(const QString& link);

    QString lines_;
    QString code_;
    QColor color_;
    bool marked_ = false;
};

} // namespace steelyard::widgets
