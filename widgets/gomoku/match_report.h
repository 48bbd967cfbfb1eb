#pragma once

#include "core/analysis/gomoku/tournament.h"
#include "core/analysis/result.h"

namespace steelyard::widgets {

/// A match as far as it has been played. It never changes, so that it can pass between threads.
struct MatchReport {
    gomoku::Tournament tournament;
    /// In the order of the result's table `games`.
    gomoku::PlayedGames games;
    Result result;

    /// The place among the tournament's players of the one whose ID is in this cell.
    [[nodiscard]] int playerIn(const Datum& cell) const {
        const auto& players = tournament.players;
        return static_cast<int>(std::ranges::find(players, std::get<std::string>(cell), &gomoku::Entrant::id) -
                                players.begin());
    }
    [[nodiscard]] const std::string& labelIn(const Datum& cell) const {
        return tournament.players[playerIn(cell)].label;
    }
};

using MatchReportPtr = std::shared_ptr<const MatchReport>;

} // namespace steelyard::widgets
