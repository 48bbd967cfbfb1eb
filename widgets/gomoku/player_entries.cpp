#include "widgets/gomoku/player_entries.h"

#include "widgets/session/pack_session.h"
#include "widgets/text.h"

namespace steelyard::widgets {

QList<PlayerEntry> playerEntries(const PackSession& session, const EngineSettings& outside) {
    const Value* section = session.find({"gomoku_players"});
    std::vector<const Value*> records = section != nullptr ? section->children : std::vector<const Value*>{};
    std::ranges::sort(records, {},
                      [](const Value* record) { return std::pair(record->source, record->keyNode->span.begin); });
    QList<PlayerEntry> entries;
    for (const Value* record : records) {
        const Value* name = record->child("name");
        entries.append({qt(record->step), name != nullptr ? qt(name->text) : qt(record->step)});
    }
    for (const auto& [name, command] : outside.engines) {
        entries.append({name, EngineSettings::tr("%1 (outside)").arg(name), command});
    }
    return entries;
}

} // namespace steelyard::widgets
