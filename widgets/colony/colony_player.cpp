#include "widgets/colony/colony_player.h"

#include "core/colony/simulation.h"

namespace steelyard::widgets {

/// Its stocks are kept by a subscription to the store, as a game's display would be.
struct ColonyPlayer::Replay {
    static constexpr std::int64_t ticksBetweenStops = 4096;

    PackPtr pack;
    Ref<colony::Colony> colony;
    std::uint64_t seed = 1;
    std::int64_t run = 1;
    std::optional<colony::Scrubber> scrubber;
    colony::Store* store = nullptr;
    std::optional<colony::Store::Handle> subscription;
    colony::Amounts stocks;

    Moment reach(std::int64_t tick, const std::stop_token& stop) {
        if (!scrubber) {
            colony::Simulation simulation(pack->content().colony, colony, seed, run);
            store = &simulation.store();
            scrubber.emplace(std::move(simulation));
        }
        const colony::Simulation& now = scrubber->simulation();
        const std::int64_t before = std::max<std::int64_t>(tick - 1, 0);
        // Nobody watches the ticks of a jump, and they are much quicker unheard.
        if (subscription && (before < now.tick() || before > now.tick() + ticksBetweenStops)) {
            store->remove(*std::exchange(subscription, std::nullopt));
        }
        while (now.tick() != before) {
            if (stop.stop_requested()) {
                return {};
            }
            scrubber->seek(std::min(before, now.tick() + ticksBetweenStops));
        }
        if (!subscription) {
            subscribe();
        }
        const colony::Ledger earlier = now.ledger();
        return momentOf(scrubber->seek(tick), earlier);
    }

    void subscribe() {
        for (const auto resource : scrubber->simulation().resources()) {
            stocks[resource] = store->amount(resource);
        }
        subscription = store->subscribe(
            colony::Store::Filter{}, [this](const colony::Change& change) { stocks[change.resource] = change.after; });
    }

    [[nodiscard]] Moment momentOf(const colony::Simulation& now, const colony::Ledger& earlier) const {
        const colony::Content& content = now.content();
        const colony::Ledger ledger = now.ledger();
        const colony::Ledger last = ledger.since(earlier);
        std::map<Ref<colony::Resource>, std::vector<Booking>> bookings;
        for (std::size_t at = 0; at < ledger.entries.size(); ++at) {
            if (const colony::Entry& entry = ledger.entries[at]; entry.amount > 0) {
                const double sign = entry.direction == colony::Direction::Produced ? 1 : -1;
                bookings[entry.resource].push_back(
                    {describe(content, entry.party), sign * last.entries[at].amount, sign * entry.amount});
            }
        }
        Moment moment{now.tick(), now.time(), now.population(), now.starved()};
        for (const auto resource : now.resources()) {
            std::ranges::stable_partition(bookings[resource], [](const Booking& booking) { return booking.total > 0; });
            moment.stocks.push_back({content.resources[resource].id, stocks.at(resource), now.cap(resource),
                                     std::move(bookings[resource])});
        }
        for (const auto event : now.activeEvents()) {
            moment.events.push_back(content.events[event].label());
        }
        return moment;
    }
};

const ColonyPlayer::Stock* ColonyPlayer::Moment::stock(std::string_view id) const {
    const auto found = std::ranges::find(stocks, id, &Stock::id);
    return found != stocks.end() ? &*found : nullptr;
}

ColonyPlayer::ColonyPlayer() {
    frames_.setInterval(33);
    connect(&frames_, &QTimer::timeout, this, &ColonyPlayer::advance);
}

void ColonyPlayer::load(const PackPtr& pack, const std::string& colony, std::uint64_t seed, std::int64_t run) {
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
    replay_ = std::make_shared<Replay>(Replay{pack, chosen, seed, run});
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
        if (due > 0) {
            seek(wanted_ + due);
        }
    }
}

} // namespace steelyard::widgets
