#include "widgets/shell/navigator.h"

#include "widgets/theme.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace steelyard::widgets {

Navigator::Navigator(PackSession& session, const std::vector<Page>& pages) : session_(session), pages_(pages) {
    setAccessibleName(tr("Pack"));
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(12);
    setFrameShape(QFrame::NoFrame);
    setAllColumnsShowFocus(true);
    setExpandsOnDoubleClick(false);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(1);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemClicked, this,
            [](QTreeWidgetItem* item) { item->setExpanded(!item->isExpanded()); });
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (const auto found = std::ranges::find(items_, item); found != items_.end()) {
            Q_EMIT pageChosen(found - items_.begin());
        }
    });
    connect(&session, &PackSession::changed, this, &Navigator::refresh);
    listPages();
    followTheme(*this, [this] { refresh(); });
}

void Navigator::listPages() {
    QSet<QString> opened;
    for (const QTreeWidgetItem* item : std::exchange(items_, {})) {
        opened << (item->parent()->isExpanded() ? item->parent()->text(0) : QString());
    }
    clear();
    QFont bold = font();
    bold.setBold(true);
    QTreeWidgetItem* group = nullptr;
    for (const Page& page : pages_) {
        if (group == nullptr || group->text(0) != page.group) {
            group = new QTreeWidgetItem(this, {page.group});
            group->setFont(0, bold);
            group->setFlags(Qt::ItemIsEnabled);
            group->setFirstColumnSpanned(true);
            group->setSizeHint(0, {0, widgets::rowHeight(fontMetrics()) + 4});
        }
        QTreeWidgetItem* item = items_.emplace_back(new QTreeWidgetItem(group, {page.title}));
        item->setSizeHint(0, {0, widgets::rowHeight(fontMetrics())});
        item->setFirstColumnSpanned(!page.iconName.isEmpty());
        group->setExpanded(!page.iconName.isEmpty() || opened.contains(page.group));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    refresh();
}

void Navigator::choose(std::size_t page) {
    setCurrentItem(items_[page]);
}

void Navigator::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QTreeWidget::keyPressEvent(event);
    } else if (currentItem()->parent() != nullptr) {
        Q_EMIT pageEntered();
    } else {
        currentItem()->setExpanded(!currentItem()->isExpanded());
    }
}

void Navigator::refresh() {
    const auto unsaved = session_.pack()->sources().changedFrom(session_.savedPack()->sources());
    for (std::size_t index = 0; const Page& page : pages_) {
        QTreeWidgetItem& item = *items_[index++];
        const bool faulty = std::ranges::any_of(session_.errors(), [&](const Diagnostic& error) {
            return page.source ? error.source == page.source
                               : !page.section.empty() && error.path.startsWith({page.section});
        });
        const QString iconName = faulty ? "error" : page.iconName;
        if (item.data(0, Qt::UserRole).toString() != iconName) {
            item.setData(0, Qt::UserRole, iconName);
            item.setIcon(0, iconName.isEmpty() ? QIcon() : icon(iconName));
        }
        const Value* records = page.section.empty() ? nullptr : session_.find({page.section});
        const std::size_t count = records != nullptr ? records->children.size() : 0;
        const bool edited = page.source && std::ranges::count(unsaved, *page.source) > 0;
        item.setText(1, count > 0 ? QString::number(count) : QString(edited ? "●" : ""));
        item.setForeground(1, edited ? unsavedColor() : mutedColor());
    }
}

} // namespace steelyard::widgets
