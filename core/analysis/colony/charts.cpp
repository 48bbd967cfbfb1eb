#include "core/analysis/colony/charts.h"

#include "core/analysis/colony/orders.h"

namespace steelyard::colony {
namespace {

std::vector<Marker> markersOf(const Model& model, const Journal& journal, double end) {
    std::vector<Marker> markers;
    markers.reserve(journal.events.size() + journal.decisions.size());
    for (const EventSpan& span : journal.events) {
        markers.push_back({model.content.events[span.event].label(), span.from, std::min(span.to, end)});
    }
    for (const Decision& decision : journal.decisions) {
        markers.push_back({describe(model.content, decision.what), decision.time, decision.time});
    }
    return markers;
}

} // namespace

std::vector<Chart> timeCharts(const Model& model, const Timeline& timeline, const Journal& journal) {
    const Content& content = model.content;
    std::vector<double> times(timeline.ticks.size());
    std::ranges::transform(timeline.ticks, times.begin(), [&](Tick tick) { return model.secondsAt(tick); });
    const std::vector<Marker> markers = markersOf(model, journal, times.back());
    const auto chartOf = [&](std::string id, Message title, Message label) {
        return Chart{.id = std::move(id),
                     .title = std::move(title),
                     .x = {Core::tr("Time"), Unit::Seconds},
                     .y = {std::move(label)},
                     .markers = markers};
    };
    const auto seriesOf = [&](Message name, const Track& track) {
        return Series{.name = std::move(name), .x = times, .y = track.value, .low = track.low, .high = track.high};
    };

    std::vector<Chart> charts;
    charts.push_back(chartOf("stocks", Core::tr("Stocks of %1").arg(model.colony.label()), Core::tr("Stock")));
    // The resources with no category go last, or join a category that is itself called `other`.
    std::map<std::pair<int, int>, std::vector<Series>> groups;
    const Ref<Category> other = content.categories.find("other");
    for (std::size_t at = 0; at < model.resources.size(); ++at) {
        const Resource& resource = content.resources[model.resources[at]];
        const Ref<Category> category = resource.category ? resource.category : other;
        charts.front().series.push_back(seriesOf(resource.label(), timeline.tracks[at]));
        groups[rankOf(content, category)].push_back(charts.front().series.back());
    }
    for (auto& [rank, series] : groups) {
        const Category* category = rank.second >= 0 ? &content.categories[{rank.second}] : nullptr;
        const Message rest = groups.size() > 1 ? Core::tr("Other") : Core::tr("Resources");
        charts.push_back(category != nullptr ? chartOf("stocks." + category->id, category->label(), Core::tr("Stock"))
                                             : chartOf("stocks.other", rest, Core::tr("Stock")));
        charts.back().series = std::move(series);
    }
    charts.push_back(chartOf("population", Core::tr("Population"), Core::tr("Heads")));
    charts.back().series.push_back(seriesOf(Core::tr("Population"), timeline.tracks.back()));
    return charts;
}

Chart useChart(const Model& model, const Ledger& ledger) {
    Chart chart{.id = "use",
                .title = Core::tr("Batches run and missed"),
                .x = {Core::tr("Facility")},
                .y = {Core::tr("Share of batches"), Unit::Chance},
                .sideways = true};
    // After the first, in the order of Miss::Reason.
    for (const Message& name : {Core::tr("Ran"), Core::tr("Short of an input"), Core::tr("Store full"),
                                Core::tr("Short of workers"), Core::tr("Slowed by an event")}) {
        chart.series.push_back({.name = name, .style = Series::Style::Bars});
    }
    for (const FacilityUse& use : ledger.facilities) {
        const double capacity = use.capacity();
        if (capacity == 0) {
            continue;
        }
        for (Series& series : chart.series) {
            series.x.push_back(static_cast<double>(chart.x.categories.size()));
            series.y.push_back(0);
        }
        chart.x.categories.emplace_back(model.content.facilities[use.facility].label());
        chart.series.front().y.back() = use.batches / capacity;
        for (const Miss& miss : use.misses) {
            chart.series[1 + static_cast<std::size_t>(miss.reason)].y.back() += miss.batches / capacity;
        }
    }
    return chart;
}

} // namespace steelyard::colony
