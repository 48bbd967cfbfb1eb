#include "widgets/views/view.h"

#include "widgets/models/path_model.h"
#include "widgets/session/record_edits.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QPushButton>

namespace steelyard::widgets {

View::View(PackSession& session, const QString& title, const QString& purpose)
    : session_(session), controls_(new QHBoxLayout), notice_(new Notice), body_(new QVBoxLayout) {
    setWindowTitle(title);
    setAccessibleName(title);
    setAccessibleDescription(purpose);
    auto* name = new QLabel(title);
    QFont large = name->font();
    large.setPointSizeF(large.pointSizeF() * 1.35);
    large.setBold(true);
    name->setFont(large);
    auto* top = new QHBoxLayout;
    top->setSpacing(14);
    top->addWidget(name);
    top->addWidget(plainLabel(purpose, true), 1);

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(10, 8, 8, 6);
    page->setSpacing(8);
    page->addLayout(top);
    page->addLayout(controls_);
    page->addWidget(notice_);
    page->addLayout(body_, 1);
    controls_->setSpacing(5);

    connect(&session, &PackSession::changed, this, [this] {
        stale_ = !isVisible();
        if (!stale_) {
            refresh();
        }
    });
}

std::optional<Question> View::question() const {
    const auto* runner = findChild<AnalysisRunner*>({}, Qt::FindDirectChildrenOnly);
    return runner != nullptr ? runner->question() : std::nullopt;
}

void View::showEvent(QShowEvent* /*event*/) {
    if (std::exchange(stale_, false)) {
        refresh();
    }
}

QPushButton* View::addButton(const QString& text, const std::function<void()>& action) {
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, action);
    controls_->addWidget(button);
    return button;
}

QPushButton* View::addNewRecordButton(const QString& text, const std::string& section) {
    return addButton(text, [this, section] {
        if (const Path added = addRecord(this, session_, section); !added.empty()) {
            reveal(added);
            Q_EMIT selected(added);
        }
    });
}

void View::followCursor(QAbstractItemView& view, PathModel& model) {
    connect(view.selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this, &model](const QModelIndex& index) {
                if (index.isValid()) {
                    const Path& value = model.cellAt(index).path;
                    Q_EMIT selected(value.empty() ? model.pathAt(index) : value);
                }
            });
}

} // namespace steelyard::widgets
