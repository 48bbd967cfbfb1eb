#include "core/colony/governor.h"

#include <tuple>

namespace steelyard::colony {
namespace {

/// Where the colony is heading at today's factors, with the copies being built counted in. Rates are per tick.
class Outlook {
public:
    explicit Outlook(const Lane& lane)
        : lane_(lane), model_(lane.model()), made_(model_.depots.size()), used_(model_.depots.size()),
          idle_(lane.heads()) {
        for (const Station& station : model_.stations) {
            double copies = lane[station.row + Station::Ordered];
            if (station.workers > 0) {
                copies = std::min(copies, std::floor(idle_ / station.workers));
                idle_ -= copies * station.workers;
            }
            for (const Flow& input : station.inputs) {
                used_[input.resource.index] += copies * perCopy(station, input);
            }
            for (const Flow& output : station.outputs) {
                made_[output.resource.index] += copies * perCopy(station, output);
            }
        }
        for (const Flow& need : model_.needs) {
            used_[need.resource.index] += lane.heads() * lane[need.row + Flow::Each];
        }
    }

    [[nodiscard]] double deficit(Ref<Resource> resource) const { return used_[resource.index] - made_[resource.index]; }

    /// The most important first, and among equals the first to run out.
    [[nodiscard]] std::vector<Ref<Resource>> shortages() const {
        std::vector<Ref<Resource>> found;
        std::ranges::copy_if(model_.resources, std::back_inserter(found),
                             [&](auto resource) { return isShort(resource); });
        std::ranges::sort(found, {}, [&](Ref<Resource> resource) {
            return std::tuple(importanceOf(model_.content, resource), ticksLeft(resource), resource.index);
        });
        return found;
    }

    /// The stations that would help, the best first: by how much of the gap they close, then by price.
    [[nodiscard]] std::vector<const Station*> remedies(Ref<Resource> shortage) const {
        std::vector<const Station*> found;
        for (const int maker : model_.depots[shortage.index].makers) {
            if (const Station& station = model_.stations[maker];
                gain(station, shortage) > 0 && couldWork(station, shortage) && withinReach(station)) {
                found.push_back(&station);
            }
        }
        std::ranges::sort(found, {}, [&](const Station* station) {
            return std::tuple(-std::min(gain(*station, shortage), deficit(shortage)), price(*station), station->row);
        });
        return found;
    }

private:
    [[nodiscard]] double perCopy(const Station& station, const Flow& flow) const {
        return lane_[station.row + Station::Pace] / station.cycle * lane_[flow.row + Flow::Each];
    }

    [[nodiscard]] double ticksLeft(Ref<Resource> resource) const { return lane_[rowOf(resource)] / deficit(resource); }

    [[nodiscard]] bool isShort(Ref<Resource> resource) const {
        // Less than half a millionth a tick is rounding.
        return deficit(resource) > 0.5 &&
               ticksLeft(resource) < static_cast<double>(model_.ticksIn(governorHorizon)) + 1;
    }

    [[nodiscard]] double gain(const Station& station, Ref<Resource> resource) const {
        const auto rate = [&](const std::vector<Flow>& flows) {
            const auto flow = std::ranges::find(flows, resource, &Flow::resource);
            return flow == flows.end() ? 0 : perCopy(station, *flow);
        };
        return rate(station.outputs) - rate(station.inputs);
    }

    /// Another copy is of no use without workers, or while the last one still lacks an input.
    [[nodiscard]] bool couldWork(const Station& station, Ref<Resource> shortage) const {
        const bool isFirst = lane_[station.row + Station::Ordered] == 0;
        const auto lacks = [&](const Flow& input) {
            const bool empty = lane_[input.stock] < lane_[input.row + Flow::Each];
            return input.resource == shortage ? empty : !isFirst && isShort(input.resource);
        };
        return station.workers <= idle_ && std::ranges::none_of(station.inputs, lacks) &&
               lane_.owns(model_.content.facilities[station.facility].requirements);
    }

    /// Whether the cost is in stock, or is coming in and fits the store.
    [[nodiscard]] bool withinReach(const Station& station) const {
        const double scale = lane_.priceScale(station);
        return std::ranges::all_of(station.cost, [&](const Transfer& item) {
            const Row stock = rowOf(item.resource);
            const double wanted = priceOf(item, scale);
            return wanted <= lane_[stock] || (deficit(item.resource) < 0 && wanted <= lane_[stock + StockRow::Cap] &&
                                              (wanted - lane_[stock]) / -deficit(item.resource) <
                                                  static_cast<double>(model_.ticksIn(governorHorizon)));
        });
    }

    [[nodiscard]] double price(const Station& station) const {
        double sum = 0;
        for (const Transfer& item : station.cost) {
            sum += priceOf(item, lane_.priceScale(station));
        }
        return sum;
    }

    const Lane& lane_;
    const Model& model_;
    std::vector<double> made_;
    std::vector<double> used_;
    double idle_;
};

} // namespace

std::set<Ref<Facility>> governorChoices(const Model& model) {
    const Content& content = model.content;
    Amounts wanted = model.colony.population.needs;
    const auto want = [&](Ref<Facility> facility) {
        wanted.insert(content.facilities[facility].inputs.begin(), content.facilities[facility].inputs.end());
    };
    for (const auto& owned : model.colony.facilities) {
        want(owned.first);
    }
    for (const PlanStep& step : model.colony.plan) {
        if (step.build) {
            want(step.build);
        }
    }
    const auto isWanted = [&](const auto& output) { return wanted.contains(output.first); };
    const auto canOwn = [&](Ref<Tech> tech) { return model.switchOf.contains(tech); };
    std::set<Ref<Facility>> choices;
    for (std::size_t known = 0; known < wanted.size();) {
        known = wanted.size();
        for (const Facility& record : content.facilities) {
            if (std::ranges::any_of(record.outputs, isWanted) && std::ranges::all_of(record.requirements, canOwn)) {
                choices.insert(content.facilities.refOf(record));
                want(content.facilities.refOf(record));
            }
        }
    }
    return choices;
}

std::optional<Decision> govern(const Lane& lane) {
    const Outlook outlook(lane);
    for (const Ref<Resource> shortage : outlook.shortages()) {
        const std::vector<const Station*> remedies = outlook.remedies(shortage);
        const double stock = lane[rowOf(shortage)] / million;
        for (const Station* station : remedies) {
            if (lane.build(*station)) {
                return Decision{.what = {Party::Kind::Build, station->facility.index},
                                .shortage = shortage,
                                .deficit = outlook.deficit(shortage) / lane.model().tickLength,
                                .stock = stock};
            }
        }
        // It saves up for this, and spends nothing on a lesser shortage.
        if (!remedies.empty()) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace steelyard::colony
