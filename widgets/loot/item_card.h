#pragma once

#include "core/equipment/tooltip.h"

#include <QLabel>

namespace steelyard::widgets {

/// A rolled item, in words that outlast its pack.
struct ShownItem {
    std::vector<equipment::TooltipLine> lines;
    QColor color;
    /// There are conditions, and it meets them.
    bool matches = false;
};

/// The colour that players expect: white, blue, gold and on as rarities take more affixes, and orange for a unique.
QColor rarityColor(const equipment::Content& content, const equipment::Item& item);

/// An item's tooltip, drawn as a game would.
class ItemCard : public QLabel {
    Q_OBJECT

public:
    ItemCard();

    void setItem(const ShownItem& item);
    [[nodiscard]] bool isMarked() const { return marked_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor color_;
    bool marked_ = false;
};

} // namespace steelyard::widgets
