#include "widgets/gomoku/seat_panel.h"

#include "core/analysis/gomoku/outside_player.h"
#include "core/analysis/options.h"
#include "widgets/controls.h"
#include "widgets/session/pack_session.h"

#include <QBoxLayout>
#include <QPushButton>

namespace steelyard::widgets {

using gomoku::Seat;

SeatPanel::SeatPanel(const PackSession& session)
    : session_(session), pickers_{new QComboBox, new QComboBox}, captions_{new QLabel, new QLabel} {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    refresh();
    // Designers write the easiest level first.
    pickers_[1]->setCurrentIndex(session.content().gomoku.players.empty() ? 0 : 1);
    for (const Seat seat : {Seat::First, Seat::Second}) {
        QComboBox* picker = pickers_[static_cast<std::size_t>(seat)];
        QLabel* caption = captions_[static_cast<std::size_t>(seat)];
        picker->setObjectName(seat == Seat::First ? "firstSeat" : "secondSeat");
        picker->setAccessibleName(seat == Seat::First ? tr("First player") : tr("Second player"));
        picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        ignoreStrayWheel(*picker);
        caption->setBuddy(picker);
        column->addWidget(caption);
        column->addWidget(picker);
        connect(picker, &QComboBox::currentIndexChanged, this, [this, seat] { Q_EMIT changed(seat); });
    }
    auto* engines = new QPushButton(tr("Outside Engines…"));
    column->addWidget(engines);
    connect(engines, &QPushButton::clicked, this, [this] {
        if (EngineSettings::edit(this)) {
            refresh();
            Q_EMIT changed(Seat::First);
        }
    });
}

void SeatPanel::refresh() {
    outside_ = EngineSettings::load();
    entries_ = playerEntries(session_, outside_);
    entries_.prepend({.label = tr("Human")});
    for (QComboBox* picker : pickers_) {
        const QSignalBlocker quiet(picker);
        const QVariant kept = picker->currentData();
        picker->clear();
        for (const PlayerEntry& entry : entries_) {
            picker->addItem(entry.label, entry.key());
        }
        picker->setCurrentIndex(std::max(picker->findData(kept), 0));
    }
}

void SeatPanel::showColoursOf(const gomoku::Game& game) {
    const bool swapped = game.seatOf(gomoku::Colour::Black) == Seat::Second;
    captions_[0]->setText(swapped ? tr("First player, white") : tr("First player, black"));
    captions_[1]->setText(swapped ? tr("Second player, black") : tr("Second player, white"));
}

void SeatPanel::takeOver(const SeatPanel& old) {
    for (std::size_t seat = 0; seat < pickers_.size(); ++seat) {
        const QSignalBlocker quiet(pickers_[seat]);
        pickers_[seat]->setCurrentIndex(std::max(pickers_[seat]->findData(old.pickers_[seat]->currentData()), 0));
    }
}

const PlayerEntry& SeatPanel::entryIn(Seat seat) const {
    return entries_[pickers_[static_cast<std::size_t>(seat)]->currentIndex()];
}

Seating::Maker SeatPanel::makerFor(const gomoku::Game& game, std::uint64_t seed) const {
    const PlayerEntry& entry = entryIn(game.seatToAct());
    if (isHuman(game.seatToAct())) {
        return [human = human_] { return human; };
    }
    if (entry.command) {
        const gomoku::EngineTimes times{.move = std::chrono::milliseconds(outside_.moveMs)};
        return [command = entry.command->toStdString(), rules = game.rules(), times, seed] {
            return gomoku::OutsideEngine(command, rules, times).makePlayer(seed);
        };
    }
    return [pack = session_.pack(), id = entry.id.toStdString(), seed] {
        const auto& players = pack->content().gomoku.players;
        return gomoku::makePlayer(players[Options::find("player", id, players)], seed, pack->content().readScript);
    };
}

} // namespace steelyard::widgets
