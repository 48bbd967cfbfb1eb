#pragma once

#include "widgets/shell/pages.h"

#include <QTreeWidget>

namespace steelyard::widgets {

/// The pages by group, with each table's count of records, and marks on what has errors or unsaved edits.
class Navigator : public QTreeWidget {
    Q_OBJECT

public:
    Navigator(PackSession& session, const std::vector<Page>& pages);

    /// Catches up with the list of pages.
    void listPages();
    void choose(std::size_t page);

Q_SIGNALS:
    void pageChosen(std::size_t page);
    /// Enter was pressed on the chosen page.
    void pageEntered();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();

    PackSession& session_;
    const std::vector<Page>& pages_;
    std::vector<QTreeWidgetItem*> items_;
};

} // namespace steelyard::widgets
