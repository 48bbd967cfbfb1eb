#include "widgets/equipment/matrix_view.h"

#include "widgets/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QTableView>

namespace steelyard::widgets {

class MatrixView::TurningHeader : public QHeaderView {
public:
    TurningHeader() : QHeaderView(Qt::Horizontal) { setSectionsClickable(true); }

    /// 0 for headings that lie flat.
    void setTurnedHeight(int height) {
        if (std::exchange(turnedHeight_, height) != height) {
            headerDataChanged(Qt::Horizontal, 0, count() - 1);
            Q_EMIT geometriesChanged();
        }
    }

    [[nodiscard]] QSize sizeHint() const override {
        return turnedHeight_ > 0 ? QSize(0, turnedHeight_) : QHeaderView::sizeHint();
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        if (turnedHeight_ == 0) {
            QHeaderView::paintSection(painter, rect, section);
            return;
        }
        const QString text = model()->headerData(section, Qt::Horizontal).toString().simplified();
        painter->fillRect(rect, palette().window());
        painter->setPen(palette().color(QPalette::Mid));
        painter->drawLine(rect.topRight(), rect.bottomRight());
        painter->drawLine(rect.bottomLeft(), rect.bottomRight());
        painter->setPen(palette().color(QPalette::WindowText));
        painter->translate(rect.bottomLeft());
        painter->rotate(-90);
        painter->drawText(QRect(6, 0, rect.height() - 8, rect.width()), Qt::AlignVCenter,
                          fontMetrics().elidedText(text, Qt::ElideMiddle, rect.height() - 8));
    }

private:
    int turnedHeight_ = 0;
};

MatrixView::MatrixView(PackSession& session, const QString& title, const QString& purpose,
                       std::unique_ptr<PathModel> model)
    : View(session, title, purpose), model_(std::move(model)), table_(new QTableView), header_(new TurningHeader) {
    table_->setHorizontalHeader(header_);
    table_->setAccessibleName(title);
    present(*table_, *model_);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    followCursor(*table_, *model_);
    body().addWidget(table_);
    connect(model_.get(), &PathModel::modelReset, this, &MatrixView::fitColumns);
    connect(model_.get(), &PathModel::headerDataChanged, this, [this](Qt::Orientation orientation) {
        if (orientation == Qt::Horizontal) {
            fitColumns();
        }
    });
}

void MatrixView::reveal(const Path& path) {
    if (const QModelIndex index = model_->indexOf(path.first(2)); index.isValid()) {
        table_->setCurrentIndex(index);
    }
}

void MatrixView::refresh() {
    model_->refresh();
}

void MatrixView::resizeEvent(QResizeEvent* /*event*/) {
    fitColumns();
}

void MatrixView::fitColumns() {
    const int columns = model_->columnCount();
    std::vector<int> widths;
    int longest = 0;
    for (int column = 0; column < columns; ++column) {
        const QString text = model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        widths.push_back(std::max(64, fontMetrics().size(0, text).width() + 14));
        longest = std::max(longest, fontMetrics().horizontalAdvance(text.simplified()) + 14);
    }
    const int room = width() - table_->verticalHeader()->sizeHint().width() - 40;
    const bool turned = columns > 0 && std::reduce(widths.begin(), widths.end()) > room;
    header_->setMinimumSectionSize(rowHeight(fontMetrics()));
    header_->setTurnedHeight(turned ? std::min(longest, height() / 4) : 0);
    for (int column = 0; column < columns; ++column) {
        const bool holdsText = !model_->cellAt(model_->index(model_->rowCount() - 1, column)).text.isEmpty();
        const int narrow = std::clamp(room / columns, rowHeight(fontMetrics()), 48);
        table_->setColumnWidth(column, turned && !holdsText ? narrow : widths[column]);
    }
}

} // namespace steelyard::widgets
