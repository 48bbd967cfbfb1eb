#pragma once

#include <QWidget>

class QAction;

namespace steelyard::widgets {

/// What the window shows while no pack is open: ways to begin, and the recent packs.
class StartPage : public QWidget {
    Q_OBJECT

public:
    /// Each action gets a button, with its status tip as the description.
    StartPage(const QList<QAction*>& actions, const QStringList& recentPacks);

Q_SIGNALS:
    void packChosen(const QString& location);
};

} // namespace steelyard::widgets
