#include "tests/colony/plain_colony.h"

#include <array>
#include <cmath>
#include <set>

namespace steelyard::testing {
namespace {

using namespace colony;

double micro(double amount) {
    return std::round(amount * 1e6);
}

/// Stocks and the ledger are in millionths.
class PlainColony {
public:
    PlainColony(const colony::Content& content, const Colony& colony)
        : content_(content), colony_(colony), copies_(colony.facilities), ordered_(colony.facilities),
          heads_(colony.population.start) {
        for (const Resource& resource : content.resources) {
            stock_[content.resources.refOf(resource)] = micro(resource.start);
        }
    }

    std::vector<double> play() {
        std::vector<const Facility*> order;
        for (const Facility& facility : content_.facilities) {
            order.push_back(&facility);
        }
        std::ranges::sort(order, {}, [](const Facility* facility) { return std::pair(facility->priority, facility); });
        for (tick_ = 1; tick_ <= ticksIn(*colony_.duration); ++tick_) {
            startEvents();
            followPlan();
            double idle = std::floor(heads_);
            for (const Facility* facility : order) {
                work(*facility, idle);
            }
            feed();
            for (auto& [resource, amount] : stock_) {
                wasted_[resource] += std::max(amount - cap(resource), 0.0);
                amount = std::min(amount, cap(resource));
            }
        }
        std::vector<double> figures;
        for (const auto& [resource, amount] : stock_) {
            figures.insert(figures.end(), {amount / 1e6, produced_[resource] / 1e6, consumed_[resource] / 1e6,
                                           wasted_[resource] / 1e6});
        }
        figures.insert(figures.end(), {starved_, std::floor(heads_)});
        return figures;
    }

private:
    [[nodiscard]] int ticksIn(double seconds) const { return static_cast<int>(std::ceil(seconds / colony_.tick)); }
    [[nodiscard]] bool covers(double time) const { return std::floor(time / colony_.tick) + 1 == tick_; }

    void give(Ref<Resource> resource, double amount) {
        stock_[resource] += amount;
        produced_[resource] += amount;
    }

    /// Gives what stayed short.
    double take(Ref<Resource> resource, double amount) {
        const double taken = std::min(amount, stock_[resource]);
        stock_[resource] -= taken;
        consumed_[resource] += taken;
        return amount - taken;
    }

    double takeOrSubstitute(Ref<Resource> resource, double amount, const std::set<Ref<Resource>>& barred) {
        double lack = take(resource, amount);
        for (const Substitute& substitute : content_.resources[resource].substitutes) {
            if (!barred.contains(substitute.resource)) {
                lack = std::ceil(take(substitute.resource, lack * substitute.ratio) / substitute.ratio);
            }
        }
        return lack;
    }

    [[nodiscard]] double factor(std::optional<double> Rule::* which, Ref<Facility> facility,
                                Ref<Resource> resource) const {
        double product = 1;
        const auto apply = [&](const std::vector<Rule>& rules) {
            for (const Rule& rule : rules) {
                const bool applies = rule.facility ? rule.facility == facility : rule.resource == resource;
                product *= applies ? (rule.*which).value_or(1) : 1;
            }
        };
        for (const Ref<Tech> tech : techs_) {
            apply(content_.techs[tech].rules);
        }
        for (const auto& [event, end] : ends_) {
            if (tick_ < end) {
                apply(content_.events[event].rules);
            }
        }
        return product;
    }

    [[nodiscard]] double cap(Ref<Resource> resource) const {
        double room = *content_.resources[resource].max;
        for (const auto& [facility, count] : copies_) {
            const Amounts& storage = content_.facilities[facility].storage;
            room += storage.contains(resource) ? count * storage.at(resource) : 0;
        }
        return micro(room * factor(&Rule::max, {}, resource));
    }

    void startEvents() {
        for (const Ref<Event> ref : std::set(colony_.events.begin(), colony_.events.end())) {
            const Event& event = content_.events[ref];
            const double repeats = std::max(0.0, std::ceil(((tick_ - 1) * colony_.tick - *event.at) / *event.repeat));
            if (covers(*event.at + repeats * *event.repeat)) {
                ends_[ref] = tick_ + ticksIn(*event.duration);
                for (const auto& [resource, amount] : event.grant) {
                    give(resource, micro(std::max(amount, 0.0)));
                    take(resource, micro(std::max(-amount, 0.0)));
                }
            }
        }
    }

    bool pay(const Amounts& cost, double scale) {
        if (std::ranges::any_of(cost,
                                [&](const auto& item) { return stock_[item.first] < micro(item.second * scale); })) {
            return false;
        }
        for (const auto& [resource, amount] : cost) {
            take(resource, micro(amount * scale));
        }
        return true;
    }

    void followPlan() {
        for (; step_ < colony_.plan.size(); ++step_) {
            const PlanStep& step = colony_.plan[step_];
            if (step.research && pay(content_.techs[step.research].cost, 1)) {
                techs_.insert(step.research);
            } else if (step.build && pay(content_.facilities[step.build].cost,
                                         std::pow(content_.facilities[step.build].costGrowth, ordered_[step.build]))) {
                ++ordered_[step.build];
                sites_.emplace_back(tick_ + ticksIn(content_.facilities[step.build].buildTime), step.build);
            } else {
                break;
            }
        }
        for (const auto& [ready, facility] : sites_) {
            copies_[facility] += ready == tick_ ? 1 : 0;
        }
    }

    /// Tries `count` batches at once, and takes it all back if they do not fit or an input stays short.
    bool tryBatches(const Facility& facility, double count) {
        const Ref<Facility> ref = content_.facilities.refOf(facility);
        const double inputFactor = factor(&Rule::input, ref, {});
        for (const auto& [resource, amount] : facility.outputs) {
            const double taken =
                facility.inputs.contains(resource) ? micro(facility.inputs.at(resource) * inputFactor) : 0;
            const double gain = micro(amount * factor(&Rule::output, ref, resource)) - taken;
            if (facility.whenFull == WhenFull::Wait && gain > 0 && stock_[resource] + count * gain > cap(resource)) {
                return false;
            }
        }
        const std::array before{stock_, consumed_};
        std::set<Ref<Resource>> barred;
        for (const auto& input : facility.inputs) {
            barred.insert(input.first);
        }
        for (const auto& [resource, amount] : facility.inputs) {
            if (takeOrSubstitute(resource, count * micro(amount * inputFactor), barred) > 0) {
                stock_ = before[0];
                consumed_ = before[1];
                return false;
            }
            for (const Substitute& substitute : content_.resources[resource].substitutes) {
                barred.insert(substitute.resource);
            }
        }
        for (const auto& [resource, amount] : facility.outputs) {
            give(resource, count * micro(amount * factor(&Rule::output, ref, resource)));
        }
        return true;
    }

    void work(const Facility& facility, double& idle) {
        const Ref<Facility> ref = content_.facilities.refOf(facility);
        double staffed = copies_[ref];
        if (facility.workers > 0) {
            staffed = std::min(staffed, std::floor(idle / facility.workers));
            idle -= staffed * facility.workers;
        }
        double& microseconds = work_[ref];
        microseconds += staffed * factor(&Rule::speed, ref, {}) * colony_.tick * 1e6;
        const double cycle = facility.cycle * 1e6;
        auto count = static_cast<int>(microseconds / cycle);
        while (count > 0 && !tryBatches(facility, count)) {
            --count;
        }
        microseconds = std::min(microseconds - count * cycle, cycle - 1);
    }

    void feed() {
        const Population& people = colony_.population;
        double lack = 0;
        for (const auto& [resource, rate] : people.needs) {
            lack += takeOrSubstitute(
                resource, micro(std::floor(heads_) * rate * colony_.tick * factor(&Rule::need, {}, resource)), {});
        }
        starved_ += lack > 0 ? 1 : 0;
        heads_ = std::clamp(heads_ + (lack > 0 ? -people.loss : people.growth) * colony_.tick, people.min, *people.max);
    }

    const colony::Content& content_;
    const Colony& colony_;
    std::map<Ref<Facility>, int> copies_;
    std::map<Ref<Facility>, int> ordered_;
    double heads_;
    int tick_ = 0;
    std::size_t step_ = 0;
    double starved_ = 0;
    Amounts stock_;
    Amounts produced_;
    Amounts consumed_;
    Amounts wasted_;
    std::map<Ref<Facility>, double> work_;
    std::map<Ref<Event>, int> ends_;
    std::set<Ref<Tech>> techs_;
    std::vector<std::pair<int, Ref<Facility>>> sites_;
};

} // namespace

std::vector<double> playPlainly(const colony::Content& content, const Colony& colony) {
    return PlainColony(content, colony).play();
}

} // namespace steelyard::testing
