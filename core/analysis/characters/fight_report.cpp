#include "core/analysis/characters/fight_report.h"

#include "core/analysis/characters/analyses.h"
#include "core/analysis/equipment/series.h"
#include "core/analysis/statistics.h"
#include "core/support/numbers.h"

#include <set>

namespace steelyard::equipment {
namespace {

constexpr double noKill = std::numeric_limits<double>::infinity();

/// Of amounts that are never below 0.
Metric meanOver(std::string name, std::span<const double> samples, double divisor = 1) {
    Metric metric = observedMean(std::move(name), samples);
    metric.value = std::get<double>(metric.value) / divisor;
    metric.interval = {std::max(metric.interval->low, 0.0) / divisor, metric.interval->high / divisor};
    return metric;
}

double valueOf(const Metric& metric) {
    return std::get<double>(metric.value);
}

/// Sampled figures do not deserve six digits.
std::string briefText(double number) {
    const double scale = number == 0 ? 1 : std::pow(10, std::max(0.0, 3 - std::floor(std::log10(number))));
    return roundedText(std::round(number * scale) / scale);
}

class FightReport {
public:
    FightReport(const Content& content, const std::vector<FightSamples>& sides, const Enemy* enemy, double seconds)
        : content_(content), sides_(sides), enemy_(enemy), seconds_(seconds) {}

    Result make() && {
        for (const FightSamples& side : sides_) {
            for (const auto& [effect, samples] : side.effects) {
                effects_.insert(effect);
            }
        }
        bySource_.x.categories = {Core::tr("Hits"), Core::tr("Critical extra")};
        for (const Ref<Effect> effect : effects_) {
            bySource_.x.categories.emplace_back(content_.effects[effect].label());
        }
        for (std::size_t side = 0; side < sides_.size(); ++side) {
            prefix_ = metricPrefix(side);
            addDamage(sides_[side]);
            addKills(sides_[side]);
            addTimeline(sides_[side]);
        }
        result_.tables = {std::move(sources_), std::move(swings_)};
        result_.charts.push_back(std::move(bySource_));
        if (!killed_.series.empty()) {
            result_.charts.push_back(std::move(killed_));
        }
        result_.charts.push_back(std::move(timeline_));
        return std::move(result_);
    }

private:
    /// In a comparison, a row begins with whose it is.
    void nameSide(Table& table, const FightSamples& side) const {
        if (sides_.size() == 1) {
            return;
        }
        if (table.rows.size() == 1) {
            table.columns.insert(table.columns.begin(), {"loadout", Core::tr("Loadout")});
        }
        table.rows.back().insert(table.rows.back().begin(), side.loadout->label());
    }

    Metric addMean(const std::string& name, std::span<const double> samples, double divisor = 1) {
        return result_.metrics.emplace_back(meanOver(prefix_ + name, samples, divisor));
    }

    void addDamage(const FightSamples& side) {
        const std::string& name = side.loadout->label();
        const Metric dps = addMean("dps", side.damage, seconds_);
        result_.findings.push_back(
            Core::tr("%1 deals %2 damage a second (95% interval: %3 to %4).")
                .arg(name, briefText(valueOf(dps)), briefText(dps.interval->low), briefText(dps.interval->high)));
        Series& bars = bySource_.series.emplace_back(Series{name, Series::Style::Bars});
        const auto addSource = [&](const Metric& part, const Metric& times) {
            const std::size_t position = bars.x.size();
            addPoint(bars, static_cast<double>(position), valueOf(part), part.interval);
            if (position == 0 || valueOf(times) > 0) {
                sources_.rows.push_back({Phrase(bySource_.x.categories[position]), valueOf(part),
                                         valueOf(dps) > 0 ? Datum(valueOf(part) / valueOf(dps)) : Datum(),
                                         times.value});
                nameSide(sources_, side);
            }
        };
        addMean("attacks", side.attacks);
        const Metric hits = addMean("hits", side.hits);
        const Metric crits = addMean("crits", side.crits);
        addSource(addMean("dps.hits", side.hitDamage, seconds_), hits);
        // A multiplier below 1 makes this less than nothing.
        std::vector<double> critDps = side.critDamage;
        std::ranges::transform(critDps, critDps.begin(), [this](double damage) { return damage / seconds_; });
        addSource(result_.metrics.emplace_back(observedMean(prefix_ + "dps.crits", critDps)), crits);

        const FightSamples::OfEffect notWorn{{0}, {0}};
        for (const Effect& effect : content_.effects) {
            const Ref<Effect> ref = content_.effects.refOf(effect);
            const FightSamples::OfEffect& samples = side.effects.contains(ref) ? side.effects.at(ref) : notWorn;
            const Metric triggers = addMean("effect." + effect.id + ".triggers", samples.triggers);
            addMean("effect." + effect.id + ".damage", samples.damage);
            const Metric part = addMean("effect." + effect.id + ".dps", samples.damage, seconds_);
            if (effects_.contains(ref)) {
                addSource(part, triggers);
            }
        }
        const Swing& swing = side.swing;
        swings_.rows.push_back(
            {swing.damage, swing.interval, swing.hitChance, swing.critChance, swing.critMultiplier, swing.meanDps()});
        nameSide(swings_, side);
    }

    /// A run that ended first counts as longer than any other, so a figure that depends on one is null.
    void addKills(const FightSamples& side) {
        std::vector<double> times = side.timeToKill;
        std::ranges::replace_if(times, [](double time) { return time < 0; }, noKill);
        std::ranges::sort(times);
        const std::int64_t killed = std::ranges::lower_bound(times, noKill) - times.begin();
        addMean("kills", side.kills);
        const Metric chance =
            result_.metrics.emplace_back(observedChance(prefix_ + "killed.chance", killed, std::ssize(times)));
        const bool always = killed == std::ssize(times);
        const std::string name = prefix_ + "time_to_kill.";
        const Metric mean =
            result_.metrics.emplace_back(always ? meanOver(name + "mean", times) : Metric{name + "mean"});
        for (const int percent : {5, 50, 95}) {
            const Metric metric = observedPercentile(name + 'p' + std::to_string(percent), times, percent);
            result_.metrics.push_back(metric.interval->high < noKill ? metric : Metric{metric.name});
        }
        if (enemy_ == nullptr) {
            return;
        }
        result_.findings.push_back(
            always ? Core::tr("Time to kill: %1 s on average, and from %2 to %3 s in nine runs of ten.")
                         .arg(briefText(valueOf(mean)), briefText(percentileOf(times, 5)),
                              briefText(percentileOf(times, 95)))
                   : Core::tr("The enemy is dead within %1 s in %2 of the runs; a longer fight gives the time to kill.")
                         .arg(seconds_, percentText(valueOf(chance))));
        if (killed > 0) {
            Series& curve = killed_.series.emplace_back(Series{side.loadout->label(), Series::Style::Steps});
            addPoint(curve, 0, 0);
            for (int percent = 1; percent <= 100 && percentileOf(times, percent) < noKill; ++percent) {
                addPoint(curve, percentileOf(times, percent), percent / 100.0);
            }
            addPoint(curve, always ? times.back() * 1.1 : seconds_, valueOf(chance));
        }
    }

    void addTimeline(const FightSamples& side) {
        Series& line = timeline_.series.emplace_back(Series{side.loadout->label()});
        addPoint(line, 0, 0, Interval{});
        for (std::vector<double> dealt : side.timeline) {
            std::ranges::sort(dealt);
            addPoint(line, seconds_ * static_cast<double>(line.x.size()) / static_cast<double>(side.timeline.size()),
                     percentileOf(dealt, 50), Interval{percentileOf(dealt, 5), percentileOf(dealt, 95)});
        }
    }

    const Content& content_;
    const std::vector<FightSamples>& sides_;
    const Enemy* enemy_;
    double seconds_;
    /// Those that either side wears.
    std::set<Ref<Effect>> effects_;
    std::string prefix_;
    Result result_{Method::Sampled};
    Table sources_{"sources",
                   Core::tr("Damage by source"),
                   {{"source", Core::tr("Source")},
                    {"dps", Core::tr("DPS")},
                    {"share", Core::tr("Share"), Unit::Chance},
                    {"times", Core::tr("Times a run")}}};
    Table swings_{"attack",
                  Core::tr("An attack, before effects"),
                  {{"damage", Core::tr("Damage")},
                   {"interval", Core::tr("Interval")},
                   {"hit_chance", Core::tr("Hit chance"), Unit::Chance},
                   {"crit_chance", Core::tr("Critical chance"), Unit::Chance},
                   {"crit_multiplier", Core::tr("Multiplier")},
                   {"dps", Core::tr("DPS")}}};
    Chart bySource_{
        .id = "sources", .title = Core::tr("Damage by source"), .y = {Core::tr("Damage a second")}, .sideways = true};
    Chart killed_{.id = "time_to_kill",
                  .title = Core::tr("Time to kill"),
                  .x = {Core::tr("Seconds")},
                  .y = {.label = Core::tr("Chance that the enemy is dead"), .unit = Unit::Chance, .min = 0}};
    Chart timeline_{.id = "damage",
                    .title = Core::tr("Damage dealt: the median, and nine runs of ten"),
                    .x = {Core::tr("Seconds")},
                    .y = {Core::tr("Damage")}};
};

} // namespace

Result reportFights(const Content& content, const std::vector<FightSamples>& sides, const Enemy* enemy,
                    double seconds) {
    return FightReport(content, sides, enemy, seconds).make();
}

} // namespace steelyard::equipment
