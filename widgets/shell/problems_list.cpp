#include "widgets/shell/problems_list.h"

#include "core/support/ids.h"
#include "widgets/models/view_actions.h"
#include "widgets/placeholder.h"
#include "widgets/session/record_edits.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QAction>
#include <QHeaderView>

namespace steelyard::widgets {
namespace {

constexpr int mendColumn = 3;

/// The record that the faulty value or its key names, if the pack has none such; or else an empty path.
Path missingRecord(const PackSession& session, const Diagnostic& problem) {
    const Value* value = session.find(problem.path);
    const Value* holder = problem.path.empty() ? nullptr : session.find(problem.path.parent());
    const auto lacking = [&](const Type* type, std::string_view id) {
        if (type == nullptr || type->kind != Kind::Reference || type->words.size() != 1 || !isValidId(id)) {
            return Path{};
        }
        const Path record = Path{type->words.front()} / id;
        return session.find(record) == nullptr ? record : Path{};
    };
    const Path byKey = holder != nullptr ? lacking(holder->type->key.get(), problem.path.back()) : Path{};
    return byKey.empty() && value != nullptr ? lacking(value->type, value->text) : byKey;
}

} // namespace

ProblemsList::ProblemsList(PackSession& session) : session_(session) {
    setAccessibleName(tr("Problems"));
    setHeaderLabels({tr("Problem"), tr("Value"), tr("File"), QString()});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column <= mendColumn; ++column) {
        header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    }
    header()->moveSection(mendColumn, 1);
    header()->setResizeContentsPrecision(20);
    const auto choose = [this](QTreeWidgetItem* item) {
        Q_EMIT problemChosen(Diagnostic(shown_[indexOfTopLevelItem(item)]));
    };
    QAction* create = addViewAction(*this, tr("Create What Is Missing"), {Qt::Key_Insert}, [this] {
        const int row = currentIndex().row();
        if (const Path record = row >= 0 ? missingRecord(session_, shown_[row]) : Path{}; !record.empty()) {
            createTarget(session_, record, [] {});
        }
    });
    connect(this, &QTreeWidget::itemClicked, this, [choose, create](QTreeWidgetItem* item, int column) {
        if (column == mendColumn && !item->text(column).isEmpty()) {
            // Later, because the row that is being clicked will go.
            QMetaObject::invokeMethod(create, &QAction::trigger, Qt::QueuedConnection);
        } else {
            choose(item);
        }
    });
    connect(this, &QTreeWidget::itemActivated, this, choose);
    connect(&session, &PackSession::problemsChanged, this, &ProblemsList::refresh);
    sayWhenEmpty(*this, [] { return tr("No problems. Errors and warnings appear here as you edit."); });
    followTheme(*this, [this] { refresh(); });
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
    QList<QTreeWidgetItem*> added(count - topLevelItemCount());
    std::ranges::generate(added, [] { return new QTreeWidgetItem; });
    addTopLevelItems(added);
    // Or the columns would be measured again for each text.
    QSignalBlocker quiet(model());
    const std::array icons{icon("error"), icon("warning")};
    for (int row = 0; row < count; ++row) {
        const Diagnostic& problem = shown_[row];
        QTreeWidgetItem* item = topLevelItem(row);
        const QString file = qt(session_.pack()->sources().files[*problem.source].name);
        const QStringList texts{sentence(shown(problem.message)), qt(problem.path.str()),
                                file + ':' + QString::number(problem.position.line)};
        const Path missing = missingRecord(session_, problem);
        item->setText(mendColumn, missing.empty() ? QString() : tr("Create “%1”").arg(qt(missing.back())));
        item->setForeground(mendColumn, accentColor());
        item->setIcon(0, icons[static_cast<std::size_t>(problem.severity)]);
        for (int column = 0; column < texts.size(); ++column) {
            item->setText(column, texts[column]);
            item->setToolTip(column, plainTip(texts[column]));
        }
    }
    quiet.unblock();
    doItemsLayout();
}

} // namespace steelyard::widgets
