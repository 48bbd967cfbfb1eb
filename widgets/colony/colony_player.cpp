#include "widgets/colony/colony_player.h"

#include "core/colony/simulation.h"

namespace steelyard::widgets {

struct ColonyPlayer::Replay {
    PackPtr pack;
    Ref<colony::Colony> colony;
    std::uint64_t seed = 1;
    std::optional<colony::Scrubber> scrubber;

    Moment reach(std::int64_t tick, const std::stop_token& stop) {
        if (!scrubber) {
            scrubber.emplace(colony::Simulation(pack->content().colony, colony, seed));
        }
        const colony::Simulation& now = scrubber->simulation();
        constexpr std::int64_t ticksBetweenStops = 4096;
        while (now.tick() != tick && !stop.stop_requested()) {
            scrubber->seek(std::min(tick, now.tick() + ticksBetweenStops));
        }
        Moment moment{now.tick(), now.time(), now.population(), now.starved()};
        for (const auto resource : now.resources()) {
            moment.stocks.push_back({now.content().resources[resource].id, now.amount(resource), now.cap(resource)});
        }
        for (const auto event : now.activeEvents()) {
            moment.events.push_back(now.content().events[event].label());
        }
        return moment;
    }
};

ColonyPlayer::ColonyPlayer() {
    frames_.setInterval(33);
    connect(&frames_, &QTimer::timeout, this, &ColonyPlayer::advance);
}

void ColonyPlayer::load(const PackPtr& pack, const std::string& colony, std::uint64_t seed) {
    const auto chosen = pack ? pack->content().colony.colonies.find(colony) : Ref<colony::Colony>{};
    if (!chosen || !pack->content().colony.colonies[chosen].duration) {
        task_.cancel();
        replay_.reset();
        moment_ = {};
        length_ = 0;
        pause();
        return;
    }
    const colony::Colony& settings = pack->content().colony.colonies[chosen];
    replay_ = std::make_shared<Replay>(Replay{pack, chosen, seed});
    tickSeconds_ = settings.tick;
    length_ = static_cast<std::int64_t>(ceilForgiving(*settings.duration / settings.tick));
    seek(wanted_);
}

void ColonyPlayer::seek(std::int64_t tick) {
    if (!replay_) {
        return;
    }
    wanted_ = std::clamp<std::int64_t>(tick, 0, length_);
    task_.start([this, replay = replay_, goal = wanted_](const std::stop_token& stop) -> BackgroundTask::Delivery {
        try {
            return [this, moment = replay->reach(goal, stop)] {
                moment_ = moment;
                if (moment.tick == length_) {
                    frames_.stop();
                }
                Q_EMIT changed();
            };
        } catch (const Error&) {
            // The analysis of the same run meets the same error, and the view shows that one.
            return [this] { pause(); };
        }
    });
}

void ColonyPlayer::play() {
    if (wanted_ >= length_) {
        seek(0);
    }
    clock_.start();
    frames_.start();
    Q_EMIT changed();
}

void ColonyPlayer::pause() {
    frames_.stop();
    Q_EMIT changed();
}

void ColonyPlayer::advance() {
    // A colony that cannot keep up plays more slowly, and drops no frame.
    const double seconds = static_cast<double>(clock_.restart()) / 1000;
    if (!task_.isBusy()) {
        owed_ += seconds * speed_ / tickSeconds_;
        const auto due = static_cast<std::int64_t>(owed_);
        owed_ -= static_cast<double>(due);
        seek(wanted_ + due);
    }
}

} // namespace steelyard::widgets
