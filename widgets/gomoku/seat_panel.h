#pragma once

#include "core/gomoku/human_player.h"
#include "widgets/gomoku/player_entries.h"
#include "widgets/gomoku/seating.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace steelyard::widgets {

/// Who sits in each seat: a person, one of the pack's players, or one of the user's outside engines.
class SeatPanel : public QWidget {
    Q_OBJECT

public:
    explicit SeatPanel(const PackSession& session);

    /// Catches up with the pack and the settings.
    void refresh();
    void showColoursOf(const gomoku::Game& game);
    void takeOver(const SeatPanel& old);

    [[nodiscard]] const PlayerEntry& entryIn(gomoku::Seat seat) const;
    [[nodiscard]] bool isHuman(gomoku::Seat seat) const { return entryIn(seat).id.isEmpty(); }
    /// For the seat to act.
    [[nodiscard]] Seating::Maker makerFor(const gomoku::Game& game, std::uint64_t seed) const;
    /// The player of every seat that a person has.
    [[nodiscard]] gomoku::HumanPlayer& human() const { return *human_; }

Q_SIGNALS:
    void changed(steelyard::gomoku::Seat seat);

private:
    const PackSession& session_;
    EngineSettings outside_;
    /// As in each picker.
    QList<PlayerEntry> entries_;
    std::shared_ptr<gomoku::HumanPlayer> human_ = std::make_shared<gomoku::HumanPlayer>();
    std::array<QComboBox*, 2> pickers_;
    std::array<QLabel*, 2> captions_;
};

} // namespace steelyard::widgets
