#pragma once

#include "widgets/gomoku/engine_settings.h"

#include <optional>

namespace steelyard::widgets {

class PackSession;

/// A computer player that the user can choose.
struct PlayerEntry {
    QString id;
    QString label;
    /// For an outside engine.
    std::optional<QString> command;

    /// An engine may have the name of one of the pack's players, and this tells them apart.
    [[nodiscard]] QString key() const { return command ? "=" + id : id; }
};

/// The pack's players in the order in which they are written, and then the user's engines.
QList<PlayerEntry> playerEntries(const PackSession& session, const EngineSettings& outside);

} // namespace steelyard::widgets
