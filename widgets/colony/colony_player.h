#pragma once

#include "widgets/session/pack_session.h"

#include <QElapsedTimer>
#include <QTimer>

namespace steelyard::widgets {

/// Plays one run of a colony against the clock, or goes to any of its ticks, off the UI thread.
class ColonyPlayer : public QObject {
    Q_OBJECT

public:
    /// What one source added, or one sink took (below 0).
    struct Booking {
        Message party;
        double lastTick = 0;
        double total = 0;
    };

    struct Stock {
        std::string id;
        double amount = 0;
        std::optional<double> cap;
        /// The sources, then the sinks.
        std::vector<Booking> ledger;
    };

    /// The colony at the end of one tick.
    struct Moment {
        std::int64_t tick = 0;
        double time = 0;
        std::int64_t population = 0;
        bool starved = false;
        std::vector<Stock> stocks;
        std::vector<std::string> events;

        /// Null for a resource that the colony does not use.
        [[nodiscard]] const Stock* stock(std::string_view id) const;
    };

    ColonyPlayer();

    /// Stays at the same tick. A null pack, or a colony without a duration, leaves nothing to play.
    void load(const PackPtr& pack, const std::string& colony, std::uint64_t seed, std::int64_t run);
    void seek(std::int64_t tick);
    void step() { seek(wanted_ + 1); }
    /// From the start, if it is at the end.
    void play();
    void pause();
    /// Seconds of the colony for each second of the clock.
    void setSpeed(double speed) { speed_ = speed; }

    [[nodiscard]] bool isPlaying() const { return frames_.isActive(); }
    [[nodiscard]] std::int64_t length() const { return length_; }
    [[nodiscard]] const Moment& moment() const { return moment_; }

Q_SIGNALS:
    void changed();

private:
    struct Replay;
    void advance();

    /// Only the task's thread looks inside.
    std::shared_ptr<Replay> replay_;
    Moment moment_;
    std::int64_t length_ = 0;
    std::int64_t wanted_ = 0;
    double tickSeconds_ = 1;
    double speed_ = 60;
    /// The part of a tick that is due but not yet whole.
    double owed_ = 0;
    QTimer frames_;
    QElapsedTimer clock_;
    BackgroundTask task_;
};

} // namespace steelyard::widgets
