#include "widgets/views/record_actions.h"

#include "core/pack/mentions.h"
#include "widgets/models/view_actions.h"
#include "widgets/session/record_edits.h"
#include "widgets/shell/go_to.h"
#include "widgets/views/uses_dialogs.h"

#include <QAbstractItemView>
#include <QAction>

namespace steelyard::widgets {

RecordActions::RecordActions(QAbstractItemView& view, PathModel& model, std::function<std::vector<Path>()> selected)
    : QObject(&view) {
    PackSession& session = model.session();
    const auto add = [&](const QString& text, const QKeySequence& keys, auto act) {
        return addViewAction(view, text, {keys}, [&session, selected, act] {
            Q_EMIT session.typingWanted();
            std::vector<Path> records = selected();
            std::erase_if(records, [&](const Path& path) { return path.size() < 2 || session.find(path) == nullptr; });
            if (!records.empty()) {
                act(records);
            }
        });
    };
    const auto announce = [this](const Path& record) {
        if (!record.empty()) {
            Q_EMIT made(record);
        }
    };
    using Records = const std::vector<Path>&;
    duplicate_ = add(tr("Duplicate…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                     [&, announce](Records records) { announce(duplicateRecord(&view, session, records.front())); });
    rename_ = add(tr("Rename…"), Qt::CTRL | Qt::Key_R,
                  [&, announce](Records records) { announce(renameRecord(&view, session, records.front())); });
    delete_ =
        add(tr("Delete"), Qt::CTRL | Qt::Key_Delete, [&](Records records) { deleteRecords(view, session, records); });
    move_ = add(tr("Move to File…"), Qt::CTRL | Qt::Key_M,
                [&](Records records) { moveRecordsToFile(&view, session, records); });
    uses_ = add(tr("Find Uses"), Qt::SHIFT | Qt::Key_F12, [&](Records records) { showUses(view, session, records); });
    addViewAction(view, tr("Go to What It Names"), {Qt::Key_F12}, [&view, &model, &session] {
        const Path row = model.pathAt(view.currentIndex());
        const Path cell = model.cellAt(view.currentIndex()).path;
        const Value* value = row.empty() ? nullptr : session.find(cell.empty() ? row : cell);
        if (value == nullptr) {
            return;
        }
        // An entry of a map names what its key does.
        const Value* named = value->key != nullptr && value->key->type->kind == Kind::Reference ? value->key : value;
        for (const Mention& mention : mentionsIn(session.pack()->root(), *named)) {
            if (session.find(mention.target) != nullptr) {
                goToPlace(view, session.pack()->locate({mention.target}));
                return;
            }
        }
    });
}

void RecordActions::enable(bool enabled, bool movable) const {
    for (QAction* action : ofRecords()) {
        action->setEnabled(enabled && (movable || action != move_));
    }
}

} // namespace steelyard::widgets
