#include "core/colony/store.h"

#include "core/colony/engine.h"

namespace steelyard::colony {
namespace {

/// Visits those of the items that stay, whatever the visits add or remove.
template <class Registry, class Visit>
void visitEach(const Registry& registry, std::span<const Store::Handle> handles, Visit visit) {
    for (const Store::Handle handle : handles) {
        if (const auto found = registry.find(handle); found != registry.end()) {
            // The visit may remove the item itself.
            const auto item = found->second;
            visit(*item);
        }
    }
}

template <class Registry, class Visit>
void visitEach(const Registry& registry, Visit visit) {
    const auto handles = registry | std::views::keys;
    visitEach(registry, std::vector(handles.begin(), handles.end()), visit);
}

} // namespace

Store::Store(const Content& content, Engine& engine)
    : content_(content), engine_(engine), categories_(content.categories.size() + 1),
      published_(content.resources.size()) {
    for (const Resource& resource : content.resources) {
        categories_[resource.category.index + 1].push_back(content.resources.refOf(resource));
    }
}

void Store::check(Ref<Resource> resource, double amount) const {
    if (!resource || resource.index >= content_.resources.size()) {
        throw Error(Core::tr("the pack has no such resource"));
    }
    if (std::isnan(amount) || amount < 0 || amount > amountLimit) {
        throw Error(Core::tr("an amount of '%1' must be from 0 to %2, not %3")
                        .arg(content_.resources[resource].id, amountLimit, amount));
    }
}

double Store::amount(Ref<Resource> resource) const {
    check(resource);
    return engine_.at(rowOf(resource)) / million;
}

std::optional<double> Store::cap(Ref<Resource> resource) const {
    check(resource);
    const double most = engine_.at(rowOf(resource) + StockRow::Cap);
    return most == unlimited ? std::nullopt : std::optional(most / million);
}

std::span<const Ref<Resource>> Store::inCategory(Ref<Category> category) const {
    return categories_.at(category.index + 1);
}

void Store::produce(Ref<Resource> resource, double amount) {
    check(resource, amount);
    engine_.shelve(resource);
    engine_.lane().grant({resource, toMillionths(amount), rowOf(resource) + StockRow::Given});
}

bool Store::consume(Ref<Resource> resource, double amount) {
    return consume(Amounts{{resource, amount}});
}

bool Store::consume(const Amounts& amounts) {
    std::vector<Transfer> cost;
    for (const auto& [resource, wanted] : amounts) {
        check(resource, wanted);
        cost.push_back({resource, toMillionths(wanted), rowOf(resource) + StockRow::Taken});
    }
    return engine_.lane().pay(cost);
}

void Store::setMax(Ref<Resource> resource, std::optional<double> max) {
    check(resource, max.value_or(0));
    engine_.lane()[rowOf(resource) + StockRow::Max] = toMillionths(max.value_or(unlimited));
    engine_.lane().updateCap(resource);
}

Store::Handle Store::enrol(Registry<Trader>& traders, Ref<Resource> resource, double perSecond,
                           std::function<void()> onShort) {
    check(resource, perSecond);
    const double perTick = nearest(perSecond * engine_.lane().model().tickLength) / million;
    traders[Handle{++handles_}] = std::make_shared<Trader>(Trader{resource, perTick, std::move(onShort)});
    return Handle{handles_};
}

Store::Handle Store::addProducer(Ref<Resource> resource, double perSecond) {
    return enrol(producers_, resource, perSecond, {});
}

Store::Handle Store::addConsumer(Ref<Resource> resource, double perSecond, std::function<void()> onShort) {
    return enrol(consumers_, resource, perSecond, std::move(onShort));
}

Store::Handle Store::enrol(Subscription subscription) {
    // Nobody kept track while nobody listened.
    if (subscriptions_.empty()) {
        takeChanges();
    }
    const Handle handle{++handles_};
    if (subscription.listener) {
        listening_[subscription.resource].insert(handle);
    }
    subscriptions_[handle] = std::make_shared<Subscription>(std::move(subscription));
    return handle;
}

Store::Handle Store::subscribe(Ref<Resource> resource, Listener listener) {
    check(resource);
    return enrol({.resource = resource, .listener = std::move(listener)});
}

Store::Handle Store::subscribe(Filter filter, Listener listener) {
    return enrol({.filter = std::move(filter), .listener = std::move(listener)});
}

Store::Handle Store::subscribe(Ref<Category> category, BatchListener listener) {
    return enrol({.category = category, .batchListener = std::move(listener)});
}

void Store::remove(Handle handle) {
    producers_.erase(handle);
    consumers_.erase(handle);
    if (const auto removed = subscriptions_.extract(handle)) {
        listening_[removed.mapped()->resource].erase(handle);
    }
}

void Store::trade() {
    for (const auto& producer : producers_) {
        produce(producer.second->resource, producer.second->perTick);
    }
    visitEach(consumers_, [&](const Trader& consumer) {
        if (!consume(consumer.resource, consumer.perTick) && consumer.onShort) {
            consumer.onShort();
        }
    });
}

std::vector<Change> Store::takeChanges() {
    std::vector<Change> changes;
    for (Ref<Resource> resource{0}; resource.index < content_.resources.size(); ++resource.index) {
        double& before = published_[resource.index];
        if (const double after = engine_.at(rowOf(resource)); after != before) {
            changes.push_back({resource, before / million, after / million});
            before = after;
        }
    }
    return changes;
}

void Store::publish() {
    if (subscriptions_.empty()) {
        return;
    }
    const std::vector<Change> changes = takeChanges();
    std::map<Ref<Category>, std::vector<Change>> batches;
    std::vector<Handle> handles;
    for (const Change& change : changes) {
        batches[content_.resources[change.resource].category].push_back(change);
        handles.clear();
        std::ranges::merge(listening_[{}], listening_[change.resource], std::back_inserter(handles));
        visitEach(subscriptions_, handles, [&](const Subscription& subscription) {
            if (!subscription.filter || subscription.filter(change)) {
                subscription.listener(change);
            }
        });
    }
    visitEach(subscriptions_, [&](const Subscription& subscription) {
        if (const auto batch = batches.find(subscription.category);
            subscription.batchListener && batch != batches.end()) {
            subscription.batchListener(batch->second);
        }
    });
}

} // namespace steelyard::colony
