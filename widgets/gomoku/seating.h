#pragma once

#include "core/gomoku/player.h"
#include "widgets/session/background_task.h"

namespace steelyard::widgets {

/// The two players of a game in the editor. They are made, asked and ended off the UI thread, since each of those can
/// take a while.
class Seating : public QObject {
    Q_OBJECT

public:
    /// It holds its own inputs, and may throw Error.
    using Maker = std::function<std::shared_ptr<gomoku::Player>()>;

    /// Asks the seat to act, which `make` fills if it is empty. One of the signals follows, unless this is cancelled.
    void ask(const gomoku::Game& game, Maker make);
    void cancel();
    /// Cancels, and empties both seats, which ends any outside program.
    void dismiss();

Q_SIGNALS:
    void acted(const steelyard::gomoku::Action& action);
    /// `why` is a clause. A player that did not forfeit could not be seated at all.
    void failed(const QString& why, bool forfeited);

private:
    void emptySeatsBefore(int sitting);

    int sitting_ = 0;
    // Only the task's thread touches these two.
    int seatedAt_ = 0;
    std::array<std::shared_ptr<gomoku::Player>, 2> players_;
    BackgroundTask task_;
};

} // namespace steelyard::widgets
