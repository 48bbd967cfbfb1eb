#pragma once

#include <QToolBar>

class QLabel;
class QToolButton;

namespace steelyard::widgets {

class Workspace;

/// The commonest commands, then what is unsaved and how many problems the pack has.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    ToolBar(const Workspace& workspace, const QList<QList<QAction*>>& groups, bool preview);

private:
    void refresh();

    const Workspace& workspace_;
    bool preview_;
    QLabel* unsaved_;
    QToolButton* problems_;
};

} // namespace steelyard::widgets
