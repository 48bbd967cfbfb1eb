#pragma once

// The stocks of a running colony, for a game or a script to read, change and watch.

#include "core/colony/content.h"

#include <functional>
#include <memory>
#include <set>
#include <span>

namespace steelyard::colony {

class Engine;

/// How a stock moved since changes were last published.
struct Change {
    Ref<Resource> resource;
    double before = 0;
    double after = 0;
};

/// Amounts are rounded to millionths. One that is negative or past the limit throws Error, as does an unset resource.
class Store {
public:
    /// Names a producer, a consumer or a subscription, for `remove`.
    enum class Handle : std::uint64_t {};
    using Listener = std::function<void(const Change&)>;
    using BatchListener = std::function<void(std::span<const Change>)>;
    using Filter = std::function<bool(const Change&)>;

    Store(const Content& content, Engine& engine);

    [[nodiscard]] double amount(Ref<Resource> resource) const;
    /// With storage and factors; none if there is no cap.
    [[nodiscard]] std::optional<double> cap(Ref<Resource> resource) const;
    /// By ID. An unset category gives the resources that have none.
    [[nodiscard]] std::span<const Ref<Resource>> inCategory(Ref<Category> category) const;

    /// What is above the cap can still be spent in the next tick, at whose end it is wasted.
    void produce(Ref<Resource> resource, double amount);
    // These take all or nothing.
    [[nodiscard]] bool consume(Ref<Resource> resource, double amount);
    [[nodiscard]] bool consume(const Amounts& amounts);
    /// Replaces the resource's `max`, to which storage and factors still apply. None lifts the cap.
    void setMax(Ref<Resource> resource, std::optional<double> max);

    /// Produces before step 1 of every tick.
    Handle addProducer(Ref<Resource> resource, double perSecond);
    /// Consumes all or nothing after the producers, and calls `onShort` in a tick when it gets nothing.
    Handle addConsumer(Ref<Resource> resource, double perSecond, std::function<void()> onShort = {});

    // Listeners hear at the end of a tick. They may use the store, and the next tick publishes what they change.
    Handle subscribe(Ref<Resource> resource, Listener listener);
    Handle subscribe(Filter filter, Listener listener);
    /// One batch a tick, if any stock of the category changed. An unset category hears of the resources with none.
    Handle subscribe(Ref<Category> category, BatchListener listener);
    void remove(Handle handle);

private:
    friend class Simulation;

    struct Trader {
        Ref<Resource> resource;
        double perTick = 0;
        std::function<void()> onShort;
    };

    struct Subscription {
        /// Unset for one that may hear of any.
        Ref<Resource> resource;
        Filter filter;
        Listener listener;
        Ref<Category> category;
        BatchListener batchListener;
    };

    template <class Item>
    using Registry = std::map<Handle, std::shared_ptr<const Item>>;

    /// Whether ticks can run without the store hearing of each.
    [[nodiscard]] bool isIdle() const { return producers_.empty() && consumers_.empty() && subscriptions_.empty(); }
    void trade();
    void publish();

    void check(Ref<Resource> resource, double amount = 0) const;
    Handle enrol(Registry<Trader>& traders, Ref<Resource> resource, double perSecond, std::function<void()> onShort);
    Handle enrol(Subscription subscription);
    std::vector<Change> takeChanges();

    const Content& content_;
    Engine& engine_;
    /// The resources with no category come first.
    std::vector<std::vector<Ref<Resource>>> categories_;
    std::uint64_t handles_ = 0;
    Registry<Trader> producers_;
    Registry<Trader> consumers_;
    Registry<Subscription> subscriptions_;
    /// The subscriptions that have a `listener`, by their `resource`.
    std::map<Ref<Resource>, std::set<Handle>> listening_;
    std::vector<double> published_;
};

} // namespace steelyard::colony
