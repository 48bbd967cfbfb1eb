#include "widgets/shell/start_page.h"

#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QCommandLinkButton>
#include <QListWidget>

namespace steelyard::widgets {

StartPage::StartPage(const QList<QAction*>& actions, const QStringList& recentPacks) {
    auto* card = new QWidget;
    card->setFixedWidth(fontMetrics().averageCharWidth() * 76);
    auto* column = new QVBoxLayout(card);
    auto* title = new QLabel("Steelyard");
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 2.4);
    title->setFont(large);
    column->addWidget(title);
    column->addWidget(plainLabel(tr("Edit a game's balance, and see the consequences as you type."), true));
    column->addSpacing(16);
    for (QAction* action : actions) {
        auto* button = new QCommandLinkButton(action->iconText(), action->statusTip());
        button->setIcon(action->icon());
        connect(button, &QPushButton::clicked, action, &QAction::trigger, Qt::QueuedConnection);
        button->setEnabled(action->isEnabled());
        column->addWidget(button);
        if (focusProxy() == nullptr && button->isEnabled()) {
            setFocusProxy(button);
        }
    }
    if (!recentPacks.isEmpty()) {
        auto* recent = new QListWidget;
        recent->setAccessibleName(tr("Recent packs"));
        recent->addItems(recentPacks);
        recent->setTextElideMode(Qt::ElideLeft);
        recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        recent->setSpacing(2);
        recent->setFixedHeight(rowHeight(fontMetrics()) * static_cast<int>(recentPacks.size()) + 6);
        const auto choose = [this](const QListWidgetItem* item) { Q_EMIT packChosen(item->text()); };
        connect(recent, &QListWidget::itemClicked, this, choose);
        connect(recent, &QListWidget::itemActivated, this, choose);
        column->addSpacing(12);
        column->addWidget(plainLabel(tr("Recent packs"), true));
        column->addWidget(recent);
    }
    (new QVBoxLayout(this))->addWidget(card, 0, Qt::AlignCenter);
}

} // namespace steelyard::widgets
