#include "widgets/shell/problems_list.h"

#include "widgets/placeholder.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QHeaderView>

namespace steelyard::widgets {

ProblemsList::ProblemsList(PackSession& session) : session_(session) {
    setAccessibleName(tr("Problems"));
    setHeaderLabels({tr("Problem"), tr("Value"), tr("File")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    setColumnWidth(1, fontMetrics().averageCharWidth() * 46);
    setColumnWidth(2, fontMetrics().averageCharWidth() * 24);
    const auto choose = [this](QTreeWidgetItem* item) {
        Q_EMIT problemChosen(Diagnostic(shown_[indexOfTopLevelItem(item)]));
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
    connect(&session, &PackSession::problemsChanged, this, &ProblemsList::refresh);
    sayWhenEmpty(*this, [] { return tr("No problems. Errors and warnings appear here as you edit."); });
    refresh();
}

void ProblemsList::turn(int steps) {
    if (const int count = topLevelItemCount(); count > 0) {
        const int from = selectedItems().isEmpty() ? (steps > 0 ? -1 : 0) : currentIndex().row();
        setCurrentItem(topLevelItem((from + steps + count) % count));
        Q_EMIT itemActivated(currentItem(), 0);
    }
}

void ProblemsList::refresh() {
    constexpr std::size_t mostShown = 1000;
    const auto& problems = session_.problems();
    shown_.assign(problems.begin(), problems.begin() + std::min(problems.size(), mostShown));
    const auto count = static_cast<int>(shown_.size());
    // Rows are reused, so that the list keeps its place while its problems are mended.
    while (topLevelItemCount() > count) {
        delete takeTopLevelItem(topLevelItemCount() - 1);
    }
    const std::array icons{icon("error"), icon("warning")};
    for (int row = 0; row < count; ++row) {
        const Diagnostic& problem = shown_[row];
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        const QString file = qt(session_.pack()->sources().files[*problem.source].name);
        const QStringList texts{sentence(shown(problem.message)), qt(problem.path.str()),
                                file + ':' + QString::number(problem.position.line)};
        item->setIcon(0, icons[static_cast<std::size_t>(problem.severity)]);
        for (int column = 0; column < texts.size(); ++column) {
            item->setText(column, texts[column]);
            item->setToolTip(column, plainTip(texts[column]));
        }
    }
}

} // namespace steelyard::widgets
