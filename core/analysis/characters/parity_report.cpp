#include "core/analysis/characters/parity_report.h"

#include "core/analysis/equipment/series.h"
#include "core/analysis/statistics.h"
#include "core/support/numbers.h"

namespace steelyard::equipment {
namespace {

/// How far the weakest class's median is behind the strongest's.
struct ClassGap {
    std::size_t strongest = 0;
    std::size_t weakest = 0;
    /// As a share of the strongest. It has no value unless that is above 0.
    Metric share;
};

ClassGap gapAt(const ParitySamples& samples, std::size_t moment) {
    std::vector<double> medians;
    std::vector<double> lows;
    std::vector<double> highs;
    for (const auto& moments : samples.values) {
        const Metric median = observedPercentile({}, moments[moment], 50);
        medians.push_back(std::get<double>(median.value));
        lows.push_back(median.interval->low);
        highs.push_back(median.interval->high);
    }
    ClassGap gap{static_cast<std::size_t>(std::ranges::max_element(medians) - medians.begin()),
                 static_cast<std::size_t>(std::ranges::min_element(medians) - medians.begin()),
                 {.unit = Unit::Chance}};
    if (std::ranges::max(lows) > 0) {
        const auto behind = [](const auto& weak, const auto& strong) {
            return std::max(1 - std::ranges::min(weak) / std::ranges::max(strong), 0.0);
        };
        gap.share.value = behind(medians, medians);
        gap.share.interval = {behind(highs, lows), medians.size() > 1 ? behind(lows, highs) : 0};
    }
    return gap;
}

void addGaps(const Content& content, const ParitySamples& samples, Result& result) {
    const auto addGap = [&](const char* name, std::size_t moment, Message words) {
        ClassGap gap = gapAt(samples, moment);
        if (const auto* share = std::get_if<double>(&gap.share.value);
            share != nullptr && *share > 0 && !words.empty()) {
            result.findings.push_back(
                std::move(words).arg(roundedText(samples.hours[moment]), content.classes.items[gap.weakest].label(),
                                     percentText(*share), content.classes.items[gap.strongest].label()));
        }
        gap.share.name = name;
        result.metrics.push_back(gap.share);
    };
    const std::size_t last = samples.hours.size() - 1;
    // At hour 0 nobody has played yet.
    const std::size_t widest =
        std::ranges::max(std::views::iota(std::size_t{1}, last + 1), {}, [&](std::size_t moment) {
            const Datum share = gapAt(samples, moment).share.value;
            const auto* number = std::get_if<double>(&share);
            return number != nullptr ? *number : -1;
        });
    addGap("gap.end", last, Core::tr("After %1 hours, the median %2 is %3 behind the median %4."));
    addGap("gap.widest", widest,
           widest != last ? Core::tr("The gap is widest after %1 hours, when %2 is %3 behind %4.") : Message{});
    const ClassGap end = gapAt(samples, last);
    result.metrics.push_back({"strongest", content.classes.items[end.strongest].id});
    result.metrics.push_back({"weakest", content.classes.items[end.weakest].id});
}

/// For each class and slot, the bases that most players end in.
Table favouritesOf(const Content& content, const ParitySamples& samples) {
    Table table{"worn",
                Core::tr("What most players wear at the end"),
                {{"class", Core::tr("Class")},
                 {"slot", Core::tr("Slot")},
                 {"base", Core::tr("Base")},
                 {"share", Core::tr("Players"), Unit::Chance}}};
    for (int member = 0; member < content.classes.size(); ++member) {
        const std::vector<std::int64_t>& wearers = samples.wearers[member];
        std::vector<int> bases;
        std::ranges::copy_if(std::views::iota(0, content.bases.size()), std::back_inserter(bases),
                             [&](int base) { return wearers[base] > 0; });
        std::ranges::stable_sort(bases, {},
                                 [&](int base) { return std::pair(content.bases.items[base].slot, -wearers[base]); });
        std::map<Ref<Slot>, int> listed;
        for (const int index : bases) {
            const Base& base = content.bases.items[index];
            if (const Slot& slot = content.wearSlots[base.slot]; ++listed[base.slot] <= slot.count) {
                table.rows.push_back({content.classes.items[member].label(), slot.label(), base.label(),
                                      static_cast<double>(wearers[index]) / static_cast<double>(samples.players)});
            }
        }
    }
    return table;
}

Chart emptyParityChart(const Content& content, const ParitySamples& samples) {
    const std::string& stat = content.stats[samples.stat].label();
    Chart chart{.id = "parity",
                .title = Core::tr("%1: median, and 9 players in 10").arg(stat),
                .x = {Core::tr("Hours played")},
                .y = {stat}};
    double hour = 0;
    for (const Stage& stage : samples.stages) {
        if (samples.stages.size() > 1) {
            chart.markers.push_back({content.activities[stage.activity].label(), hour, hour});
        }
        hour += stage.hours;
    }
    return chart;
}

} // namespace

Result reportParity(const Content& content, const ParitySamples& samples) {
    Result result{Method::Sampled};
    result.findings.push_back(
        Core::tr("Players of each class: %1. Each wears what gives the most %2 of all that has dropped.")
            .arg(roundedText(static_cast<double>(samples.players)), content.stats[samples.goal].label()));
    Chart chart = emptyParityChart(content, samples);
    Table atEnd{"classes",
                Core::tr("%1 at the end").arg(content.stats[samples.stat].label()),
                {{"class", Core::tr("Class")},
                 {"p5", Core::tr("Worst 5%")},
                 {"p50", Core::tr("Median")},
                 {"p95", Core::tr("Best 5%")}}};
    Table byHour{"by_hour", Core::tr("Hour by hour"), atEnd.columns, {}, true};
    byHour.columns.push_back({"hours", Core::tr("Hours played")});
    for (std::size_t index = 0; index < samples.values.size(); ++index) {
        const CharacterClass& member = content.classes.items[index];
        Series& line = chart.series.emplace_back(Series{member.label()});
        for (std::size_t moment = 0; moment < samples.hours.size(); ++moment) {
            const std::vector<double>& values = samples.values[index][moment];
            addPoint(line, samples.hours[moment], percentileOf(values, 50),
                     Interval{percentileOf(values, 5), percentileOf(values, 95)});
            byHour.rows.push_back({member.id, line.low.back(), line.y.back(), line.high.back(), line.x.back()});
        }
        atEnd.rows.push_back({member.label(), line.low.back(), line.y.back(), line.high.back()});
        const std::string name = "class." + member.id;
        result.metrics.push_back(observedMean(name + ".mean", samples.values[index].back()));
        for (const int percent : {5, 50, 95}) {
            result.metrics.push_back(
                observedPercentile(name + ".p" + std::to_string(percent), samples.values[index].back(), percent));
        }
    }
    addGaps(content, samples, result);
    result.tables = {std::move(atEnd), favouritesOf(content, samples), std::move(byHour)};
    result.charts.push_back(std::move(chart));
    return result;
}

} // namespace steelyard::equipment
