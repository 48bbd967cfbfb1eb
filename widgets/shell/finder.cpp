#include "widgets/shell/finder.h"

#include "widgets/controls.h"
#include "widgets/placeholder.h"
#include "widgets/shell/fuzzy.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>
#include <QTreeWidget>

namespace steelyard::widgets {

Finder::Finder(QWidget& window, const QString& prompt, std::vector<Entry> entries)
    : QFrame(&window, Qt::Popup), entries_(std::move(entries)), typed_(new QLineEdit), list_(new QTreeWidget),
      count_(plainLabel({}, true)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("finder");
    setStyleSheet("#finder { border: 1px solid palette(link); }");
    setAccessibleName(prompt);
    texts_.reserve(static_cast<qsizetype>(entries_.size()));
    for (const Entry& entry : entries_) {
        texts_ << (entry.title + ' ' + entry.place).toCaseFolded();
    }
    typed_->setPlaceholderText(prompt);
    typed_->setAccessibleName(prompt);
    typed_->setTextMargins(4, 4, 4, 4);
    typed_->installEventFilter(this);
    list_->setAccessibleName(tr("Matches"));
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    sayWhenEmpty(*list_, [] { return tr("Nothing matches. Try fewer letters."); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 6);
    column->addWidget(typed_);
    column->addWidget(list_);
    column->addWidget(count_);
    connect(typed_, &QLineEdit::textChanged, this, &Finder::search);
    connect(typed_, &QLineEdit::returnPressed, this, &Finder::chooseCurrent);
    connect(list_, &QTreeWidget::itemClicked, this, &Finder::chooseCurrent);
    search();

    resize(QSize(fontMetrics().averageCharWidth() * 110, rowHeight(fontMetrics()) * 17).boundedTo(window.size()));
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, std::min(40, window.height() - height()))));
    show();
    typed_->setFocus();
}

void Finder::search() {
    constexpr std::size_t mostListed = 100;
    const FuzzyQuery query(typed_->text());
    std::vector<std::pair<int, std::size_t>> ranked;
    for (std::size_t index = 0; const QString& text : std::as_const(texts_)) {
        if (const auto score = query.score(text)) {
            ranked.emplace_back(-*score, index);
        }
        ++index;
    }
    const std::span best(ranked.data(), std::min(ranked.size(), mostListed));
    std::ranges::partial_sort(ranked, ranked.begin() + std::ssize(best));

    listed_.clear();
    QList<QTreeWidgetItem*> items;
    for (const auto& [score, index] : best) {
        const Entry& entry = entries_[listed_.emplace_back(index)];
        auto* item = items.emplace_back(new QTreeWidgetItem({entry.title, entry.place, entry.note}));
        item->setIcon(0, entry.icon);
        item->setSizeHint(0, {0, rowHeight(fontMetrics())});
        item->setForeground(1, mutedColor());
        item->setForeground(2, mutedColor());
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    list_->clear();
    list_->addTopLevelItems(items);
    list_->setCurrentItem(items.value(0));
    count_->setText(ranked.size() > best.size()
                        ? tr("The first %1 of %2. Type more to narrow them.").arg(best.size()).arg(ranked.size())
                        : tr("↑ ↓ to move, Enter to choose, Esc to close"));
}

void Finder::chooseCurrent() {
    if (const int row = list_->currentIndex().row(); row >= 0) {
        // Once the focus is back where it was.
        QTimer::singleShot(0, parent(), entries_[listed_[row]].choose);
        close();
    }
}

bool Finder::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool moves = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (moves) {
        QCoreApplication::sendEvent(list_, event);
    }
    return moves;
}

} // namespace steelyard::widgets
