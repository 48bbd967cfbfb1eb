#include "widgets/shell/tool_bar.h"

#include "widgets/shell/workspace.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QDockWidget>
#include <QLabel>
#include <QToolButton>

namespace steelyard::widgets {

ToolBar::ToolBar(const Workspace& workspace, const QList<QList<QAction*>>& groups, bool preview)
    : QToolBar(tr("Tools")), workspace_(workspace), preview_(preview), unsaved_(new QLabel),
      problems_(new QToolButton) {
    setMovable(false);
    setIconSize({18, 18});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (const QList<QAction*>& group : groups) {
        if (!actions().isEmpty()) {
            addSeparator();
        }
        addActions(group);
    }
    unsaved_->setObjectName("unsaved");
    unsaved_->setContentsMargins(0, 0, 12, 0);
    unsaved_->setTextFormat(Qt::PlainText);
    unsaved_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // It takes the room that is left, and never pushes the count of problems out of sight.
    unsaved_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    unsaved_->setMinimumWidth(1);
    problems_->setObjectName("problemCount");
    problems_->setAutoRaise(true);
    problems_->setFocusPolicy(Qt::NoFocus);
    problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addWidget(unsaved_);
    addWidget(problems_);
    connect(problems_, &QToolButton::clicked, workspace.problemsDock().toggleViewAction(), &QAction::trigger);
    connect(&workspace.session(), &PackSession::changed, this, &ToolBar::refresh);
    connect(&workspace.session(), &PackSession::problemsChanged, this, &ToolBar::refresh);
    refresh();
}

void ToolBar::refresh() {
    const PackSession& session = workspace_.session();
    std::vector<std::string> files;
    for (const std::size_t source : session.pack()->sources().changedFrom(session.savedPack()->sources())) {
        files.push_back(session.pack()->sources().files[source].name);
    }
    if (preview_) {
        unsaved_->setText(files.empty() ? tr("Preview: edits are what-ifs, and nothing is saved")
                                        : tr("● Preview: your what-ifs will not be saved"));
    } else {
        unsaved_->setText(files.empty() ? QString() : tr("● Unsaved: %1").arg(shown(listOf(files, 3))));
    }
    const auto count = session.problems().size();
    const bool errors = !session.errors().empty();
    problems_->setText(count == 0 ? tr("No problems") : (errors ? tr("Errors: %1") : tr("Warnings: %1")).arg(count));
    problems_->setIcon(icon(count == 0 ? "sound" : (errors ? "error" : "warning")));
}

} // namespace steelyard::widgets
