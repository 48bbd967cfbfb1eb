#include "core/analysis/colony/measures.h"

namespace steelyard::colony {
namespace {

void measureResource(const Model& model, Ref<Resource> resource, std::vector<Measure>& measures) {
    const std::string prefix = "resource." + model.content.resources[resource].id;
    const bool used = std::ranges::binary_search(model.resources, resource);
    const auto add = [&](const char* suffix, std::vector<Row> rows) {
        measures.push_back({prefix + suffix, Measure::Kind::Millionths, used ? std::move(rows) : std::vector<Row>{}});
    };
    const auto booked = [&](Direction direction) {
        std::vector<Row> rows;
        for (const Account& account : model.accountsOf(resource)) {
            if (account.entry.direction == direction) {
                rows.push_back(account.row);
            }
        }
        return rows;
    };
    add(".end", {rowOf(resource)});
    add(".min", {rowOf(resource) + StockRow::Low});
    add(".max", {rowOf(resource) + StockRow::High});
    add(".produced", booked(Direction::Produced));
    add(".consumed", booked(Direction::Consumed));
    add(".wasted", booked(Direction::Wasted));
}

} // namespace

double Measure::of(std::span<const double> column) const {
    double sum = 0;
    for (const Row row : rows) {
        sum += column[row];
    }
    if (kind == Kind::Millionths || kind == Kind::Heads) {
        return kind == Kind::Heads ? std::floor(sum / million) : sum / million;
    }
    return kind == Kind::Moment && sum == 0 ? std::numeric_limits<double>::quiet_NaN() : sum;
}

std::vector<Measure> measuresOf(const Model& model) {
    using enum Measure::Kind;
    std::vector<Measure> measures{{"starved.ticks", Count, {ColonyRow::StarvedTicks}},
                                  {"starved.first", Moment, {ColonyRow::FirstStarved}},
                                  {"population.end", Heads, {ColonyRow::Population}},
                                  {"pollution.total", Millionths, {ColonyRow::Pollution}},
                                  {"plan.done", Moment, {ColonyRow::PlanDone}}};
    for (const Resource& resource : model.content.resources) {
        measureResource(model, model.content.resources.refOf(resource), measures);
    }
    for (const Facility& facility : model.content.facilities) {
        const auto station = model.stationOf.find(model.content.facilities.refOf(facility));
        const auto add = [&](const char* suffix, Row row) {
            measures.push_back({"facility." + facility.id + suffix, Count});
            if (station != model.stationOf.end()) {
                measures.back().rows.push_back(model.stations[station->second].row + row);
            }
        };
        add(".batches", Station::Batches);
        add(".copies", Station::Copies);
    }
    return measures;
}

Datum datumOf(double number) {
    return std::isnan(number) ? Datum{} : Datum{number};
}

} // namespace steelyard::colony
