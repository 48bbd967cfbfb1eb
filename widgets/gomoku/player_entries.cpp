#include "widgets/gomoku/player_entries.h"

#include "widgets/record_list_model.h"
#include "widgets/session/pack_session.h"
#include "widgets/text.h"

namespace steelyard::widgets {

QList<PlayerEntry> playerEntries(const PackSession& session, const EngineSettings& outside) {
    QList<PlayerEntry> entries;
    for (const Value* record : recordsAsWritten(*session.pack(), "gomoku_players")) {
        const Value* name = record->child("name");
        entries.append({qt(record->step), name != nullptr ? qt(name->text) : qt(record->step)});
    }
    for (const auto& [name, command] : outside.engines) {
        entries.append({name, EngineSettings::tr("%1 (outside)").arg(name), command});
    }
    return entries;
}

} // namespace steelyard::widgets
