#include "widgets/gomoku/seating.h"

#include "widgets/text.h"

namespace steelyard::widgets {

void Seating::ask(const gomoku::Game& game, Maker make) {
    task_.start([this, game, make = std::move(make),
                 sitting = sitting_](const std::stop_token& stop) -> BackgroundTask::Delivery {
        emptySeatsBefore(sitting);
        auto& player = players_[static_cast<std::size_t>(game.seatToAct())];
        const auto failure = [&](const Message& why, bool forfeited) {
            player.reset();
            return [this, why, forfeited] { Q_EMIT failed(shown(why), forfeited); };
        };
        try {
            player = player ? player : make();
            return [this, action = askPlayer(*player, game, stop)] { Q_EMIT acted(action); };
        } catch (const Cancelled&) {
            return [] {};
        } catch (const gomoku::Forfeit& forfeit) {
            return failure(forfeit.message(), true);
        } catch (const Error& error) {
            return failure(error.message(), false);
        } catch (const std::exception& error) {
            return failure(error.what(), false);
        }
    });
}

void Seating::cancel() {
    // This may take the place of a dismissal that has not begun.
    task_.start([this, sitting = sitting_](const std::stop_token& /*stop*/) -> BackgroundTask::Delivery {
        emptySeatsBefore(sitting);
        return [] {};
    });
}

void Seating::dismiss() {
    ++sitting_;
    cancel();
}

void Seating::emptySeatsBefore(int sitting) {
    if (std::exchange(seatedAt_, sitting) != sitting) {
        players_ = {};
    }
}

} // namespace steelyard::widgets
