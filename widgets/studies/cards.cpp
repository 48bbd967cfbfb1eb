#include "widgets/studies/cards.h"

#include "widgets/controls.h"
#include "widgets/models/result_table_model.h"
#include "widgets/text.h"
#include "widgets/theme.h"
#include "widgets/views/view.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QTableView>

namespace steelyard::widgets {
namespace {

QColor markColor(Mark mark) {
    const std::array colors{mutedColor(), successColor(), warningColor(), errorColor()};
    return colors.at(static_cast<std::size_t>(mark));
}

QString markSign(Mark mark) {
    const std::array signs{"", "✓ ", "! ", "✗ "};
    return signs.at(static_cast<std::size_t>(mark));
}

void tintBadge(QLabel& badge, Mark mark) {
    badge.setStyleSheet(QString("color: %1; background: %2; border-radius: 4px; padding: 1px 6px;")
                            .arg(markColor(mark).name(), withAlpha(markColor(mark), 0.12F).name(QColor::HexArgb)));
}

} // namespace

Card::Card() : title_(plainLabel()), badge_(new QLabel), body_(new QVBoxLayout(this)) {
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    // A long word in one card must not widen its column.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QFont bold = font();
    bold.setBold(true);
    title_->setFont(bold);
    badge_->setFont(bold);
    badge_->setObjectName("mark");
    auto* top = new QHBoxLayout;
    top->addWidget(title_, 1);
    top->addWidget(badge_, 0, Qt::AlignTop);
    body_->setContentsMargins(10, 8, 10, 6);
    body_->setSpacing(4);
    body_->addLayout(top);
    followTheme(*this, [this] { tintBadge(*badge_, mark_); });
}

void Card::setHeading(const QString& title, Mark mark) {
    mark_ = mark;
    title_->setText(title);
    setAccessibleName(title);
    badge_->setText(markSign(mark) + shown(labelOf(mark)));
    tintBadge(*badge_, mark);
    badge_->setVisible(mark != Mark::None);
}

CardGrid::CardGrid(int leastLetters) : leastLetters_(leastLetters) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    setAccessibleName(View::tr("Cards"));
}

void CardGrid::setCards(std::vector<Card*> cards) {
    if (cards == cards_) {
        return;
    }
    for (Card* old : std::exchange(cards_, std::move(cards))) {
        if (std::ranges::count(cards_, old) == 0) {
            // Its own button may have led here.
            old->hide();
            old->deleteLater();
        }
    }
    arrange();
}

void CardGrid::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    const int fitting = leastLetters_ > 0 ? width() / (leastLetters_ * fontMetrics().averageCharWidth()) : 1;
    if (std::exchange(columns_, std::max(1, fitting)) != std::max(1, fitting)) {
        arrange();
    }
}

void CardGrid::arrange() {
    delete widget()->layout();
    auto* grid = new QGridLayout(widget());
    grid->setContentsMargins(0, 0, 4, 0);
    grid->setSpacing(8);
    for (int place = 0; Card * card : cards_) {
        grid->addWidget(card, place / columns_, place % columns_);
        ++place;
    }
    for (int column = 0; column < columns_; ++column) {
        grid->setColumnStretch(column, 1);
    }
    grid->setRowStretch(grid->rowCount(), 1);
}

QLabel* remarkLabel(const QString& text, Mark mark) {
    QLabel* label = plainLabel(markSign(mark) + text);
    label->setObjectName("remark");
    if (mark > Mark::Passed) {
        followTheme(*label, [label, mark] {
            label->setStyleSheet("QLabel#remark { color: " + markColor(mark).name() + "; }");
        });
    }
    return label;
}

QWidget* smallTable(const Table& table, int mostRows) {
    auto* view = new QTableView;
    auto* model = new ResultTableModel(view);
    model->setTable(table);
    present(*view, *model);
    view->setObjectName(qt(table.id));
    view->setAccessibleName(shown(table.title));
    view->resizeColumnsToContents();
    view->horizontalHeader()->setStretchLastSection(true);
    view->setFixedHeight((std::min(model->rowCount(), mostRows) + 2) * rowHeight(view->fontMetrics()) - 6);
    return view;
}

} // namespace steelyard::widgets
