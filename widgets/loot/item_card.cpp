#include "widgets/loot/item_card.h"

#include "core/equipment/eligibility.h"
#include "core/equipment/share_code.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QPainter>
#include <QTimer>

#include <set>

namespace steelyard::widgets {
namespace {

using Role = equipment::TooltipLine::Role;

/// Room above the frame for the badge of a match.
constexpr int badgeRise = 8;

/// A long ID may break after an underscore.
QString htmlOf(const Message& text) {
    return shown(text).toHtmlEscaped().replace("_", "_&#8203;");
}

QString lineStyle(Role role, const QColor& rarity) {
    switch (role) {
    case Role::Title:
        return "font-size:large; font-weight:600; color:" + rarity.name();
    case Role::Kind:
        return "color:#a3a9b5";
    case Role::BaseModifier:
        return "color:#e8e6df";
    case Role::Affix:
        return "color:#9db4ff";
    case Role::Grant:
        return "color:#7fd6c2";
    case Role::Requirement:
        return "font-size:small; color:#c2a98a";
    }
    return {};
}

/// The colour that players expect: white, blue, gold and on as rarities take more affixes, and orange for a unique.
QColor rarityColor(const equipment::Content& content, const equipment::Item& item) {
    if (!content.bases[item.base].affixes.empty()) {
        return {0xf0903c};
    }
    const int own = item.rarity ? mostAffixes(content.rarities[item.rarity]) : 0;
    std::set<int> plainer;
    for (const equipment::Rarity& rarity : content.rarities) {
        plainer.insert(std::min(mostAffixes(rarity), own));
    }
    plainer.insert({0, own});
    constexpr std::array<QRgb, 5> ladder{0xe4e4e4, 0x7c9cff, 0xf5d95c, 0xc58cff, 0xff7a7a};
    return {ladder[std::min(plainer.size(), ladder.size()) - 1]};
}

} // namespace

ShownItem shownItem(const equipment::Content& content, const equipment::ItemCodec& codec, const equipment::Item& item) {
    return {describeItem(content, item), rarityColor(content, item), qt(equipment::shareCodeOf(codec.encode(item)))};
}

ItemCard::ItemCard() {
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setAlignment(Qt::AlignTop | Qt::AlignHCenter);
    setContentsMargins(10, badgeRise + 10, 10, 10);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Copy Share Code"), QKeySequence::Copy, this, &ItemCard::copyCode)
        ->setShortcutContext(Qt::WidgetShortcut);
    // The label is still using its text when it tells of the click.
    connect(this, &QLabel::linkActivated, this, &ItemCard::copyCode, Qt::QueuedConnection);
}

void ItemCard::copyCode() {
    QApplication::clipboard()->setText(code_);
    showText(tr("Copied"));
    QTimer::singleShot(1500, this, [this] { showText(tr("Copy code")); });
}

void ItemCard::showText(const QString& link) {
    setText(lines_ + QString("<div align='center' style='margin-top:5px; font-size:small'>"
                             "<a href='copy' style='%1'>%2</a></div>")
                         .arg(lineStyle(Role::Kind, color_), link.toHtmlEscaped()));
}

void ItemCard::setItem(const ShownItem& item) {
    color_ = item.color;
    marked_ = item.matches;
    QString html;
    Role before = Role::Kind;
    for (const equipment::TooltipLine& line : item.lines) {
        const bool newPart = std::exchange(before, line.role) != line.role && line.role > Role::Kind;
        html += QString("<div align='center' style='margin-top:%1px; %2'>%3</div>")
                    .arg(newPart ? "7" : "0", lineStyle(line.role, color_), htmlOf(line.text));
        if (!line.detail.empty()) {
            html += "<div align='center' style='font-size:small; color:#858c9b'>" + htmlOf(line.detail) + "</div>";
        }
    }
    lines_ = html;
    code_ = item.code;
    showText(tr("Copy code"));
    setAccessibleName(shown(item.lines.front().text));
    setAccessibleDescription(marked_ ? tr("Meets the conditions") : QString());
    update();
}

void ItemCard::paintEvent(QPaintEvent* event) {
    const QColor matchColor(0x2fbf71);
    const QRectF frame = QRectF(rect()).adjusted(1.5, badgeRise + 0.5, -1.5, -1.5);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x14161c));
    painter.drawRoundedRect(frame, 6, 6);
    QLinearGradient glow(frame.topLeft(), frame.topLeft() + QPointF(0, 3.5 * fontMetrics().height()));
    glow.setColorAt(0, withAlpha(color_, 0.28F));
    glow.setColorAt(1, withAlpha(color_, 0));
    painter.setBrush(glow);
    painter.setPen(marked_ ? QPen(matchColor, 3) : QPen(hasFocus() ? color_ : color_.darker(170), hasFocus() ? 2 : 1));
    painter.drawRoundedRect(frame, 6, 6);
    if (marked_) {
        QFont bold = font();
        bold.setBold(true);
        bold.setPixelSize(badgeRise + 3);
        painter.setFont(bold);
        const QString word = tr("Match");
        const int width = painter.fontMetrics().horizontalAdvance(word) + 2 * badgeRise;
        const QRectF badge(frame.right() - width - badgeRise, 0, width, 2 * badgeRise + 1);
        painter.setBrush(matchColor);
        painter.setPen(Qt::NoPen);
        painter.drawRoundedRect(badge, badgeRise, badgeRise);
        painter.setPen(QColor(0x06210f));
        painter.drawText(badge, Qt::AlignCenter, word);
    }
    painter.end();
    QLabel::paintEvent(event);
}

} // namespace steelyard::widgets
