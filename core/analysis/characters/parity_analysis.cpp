#include "core/analysis/characters/analyses.h"
#include "core/analysis/characters/parity_report.h"
#include "core/equipment/dropper.h"
#include "core/equipment/wardrobe.h"
#include "core/pack/content.h"
#include "core/support/limits.h"

#include <set>

namespace steelyard::equipment {
namespace {

std::vector<Stage> stagesAsked(const Content& content, const Options& options) {
    if (options.has("progression") && options.has("activity")) {
        throw UsageError(Core::tr("give either --progression or --activity"));
    }
    if (options.has("activity") || (!options.has("progression") && content.progressions.empty())) {
        constexpr double usualHours = 20;
        return {{options.record("activity", content.activities),
                 options.has("hours") ? options.number("hours") : usualHours,
                 options.has("level") ? std::optional(static_cast<int>(options.whole("level"))) : std::nullopt,
                 options.all("quest")}};
    }
    if (options.has("hours") || options.has("level") || options.has("quest")) {
        throw UsageError(Core::tr("--hours, --level and --quest go with --activity; a progression has its own"));
    }
    const Progression& progression = content.progressions[options.record("progression", content.progressions)];
    if (progression.stages.empty()) {
        throw Error(Core::tr("the progression %1 has no stages").arg(progression.id), {"progressions", progression.id});
    }
    return progression.stages;
}

/// Every class sees the same drops, so that luck does not pass for a difference between them.
class ParitySampler {
public:
    ParitySampler(const Content& content, ParitySamples samples, const Options& options, const Run& run)
        : content_(content), samples_(std::move(samples)), run_(run), seed_(options.whole("seed")),
          upgrade_(static_cast<int>(options.whole("upgrade"))), taste_(content, samples_.goal, samples_.stat) {
        double total = 0;
        for (const Stage& stage : samples_.stages) {
            total += stage.hours;
        }
        constexpr double momentsCharted = 20;
        samples_.hours = {0};
        for (const Stage& stage : samples_.stages) {
            droppers_.try_emplace(stage.activity, content, content.activities[stage.activity])
                .first->second.checkPlayable(stage.hours * static_cast<double>(samples_.players));
            const double start = samples_.hours.back();
            const int steps = steps_.emplace_back(std::max(2.0, std::round(momentsCharted * stage.hours / total)));
            for (int step = 1; step <= steps; ++step) {
                samples_.hours.push_back(start + stage.hours * step / steps);
            }
        }
        // Each is held more than once.
        constexpr std::int64_t mostNumbers = limits::numbersKept / 4;
        if (const auto most = mostNumbers / (content.classes.size() * std::ssize(samples_.hours));
            samples_.players > most) {
            throw UsageError(
                Core::tr("the results of so many players would not fit in memory; --players can be at most %1")
                    .arg(most));
        }
    }

    ParitySamples sample() && {
        const Tally tally = run_.trials(samples_.players, 8, [this](TrialBlock block) { return play(block); });
        const int classes = content_.classes.size();
        const std::size_t moments = samples_.hours.size();
        samples_.values.assign(classes, std::vector<std::vector<double>>(moments));
        for (std::size_t at = 0; at < tally.rows.size(); ++at) {
            samples_.values[at % classes][at / classes % moments].push_back(tally.rows[at]);
        }
        for (int member = 0; member < classes; ++member) {
            std::ranges::for_each(samples_.values[member], std::ranges::sort);
            const auto first = tally.sums.begin() + member * content_.bases.size();
            samples_.wearers.emplace_back(first, first + content_.bases.size());
        }
        return std::move(samples_);
    }

private:
    [[nodiscard]] Tally play(TrialBlock block) const {
        GearMaker maker(content_);
        std::vector<Wardrobe> wardrobes;
        wardrobes.reserve(content_.classes.size());
        for (const CharacterClass& member : content_.classes) {
            wardrobes.emplace_back(content_, content_.classes.refOf(member), taste_);
        }
        Tally tally{.sums = std::vector<std::int64_t>(wardrobes.size() * content_.bases.size())};
        for (std::int64_t player = block.first; player < block.first + block.count; ++player) {
            playThrough(player, maker, wardrobes, tally.rows);
            for (std::size_t member = 0; member < wardrobes.size(); ++member) {
                std::set<Ref<Base>> bases;
                for (const Gear* gear : wardrobes[member].dress()) {
                    tally.sums[member * content_.bases.size() + gear->item.base.index] +=
                        bases.insert(gear->item.base).second ? 1 : 0;
                }
                wardrobes[member].clear();
            }
        }
        return tally;
    }

    void playThrough(std::int64_t player, GearMaker& maker, std::vector<Wardrobe>& wardrobes,
                     std::vector<double>& rows) const {
        const auto takeStock = [&] {
            for (Wardrobe& wardrobe : wardrobes) {
                run_.checkStop();
                rows.push_back(wardrobe.stat(samples_.stat));
            }
        };
        const auto pickUp = [&](double /*hour*/, Item item) {
            const Ref<UpgradeTrack> track = content_.bases[item.base].upgrade;
            item.upgrade = track ? std::min(upgrade_, content_.upgrades[track].maxLevel) : 0;
            if (const auto gear = taste_.appraise(maker.make(std::move(item)))) {
                std::ranges::for_each(wardrobes, [&](Wardrobe& wardrobe) { wardrobe.find(gear); });
            }
        };
        takeStock();
        Random random(seed_, stableHash("parity"), player);
        for (std::size_t index = 0; index < samples_.stages.size(); ++index) {
            const Stage& stage = samples_.stages[index];
            const Dropper& dropper = droppers_.at(stage.activity);
            for (Wardrobe& wardrobe : wardrobes) {
                wardrobe.advance(stage.level.value_or(content_.activities[stage.activity].level), stage.quests);
            }
            for (int step = 0; step < steps_[index]; ++step) {
                dropper.playHauls({.hours = stage.hours / steps_[index]}, random, [&](const Haul& haul) {
                    run_.checkStop();
                    dropper.forEachItem(haul, pickUp);
                });
                takeStock();
            }
        }
    }

    const Content& content_;
    ParitySamples samples_;
    const Run& run_;
    std::uint64_t seed_;
    int upgrade_;
    Taste taste_;
    std::map<Ref<Activity>, Dropper> droppers_;
    /// By stage: how many times the stat is taken.
    std::vector<int> steps_;
};

Result answerParity(const steelyard::Content& pack, const Options& options, const Run& run) {
    const Content& content = pack.equipment;
    if (content.classes.empty() || content.activities.empty()) {
        throw Error(Core::tr("to compare classes, the pack needs `classes`, and `activities` for them to play"));
    }
    const Ref<Stat> usual = options.has("stat") ? Ref<Stat>{} : content.stats.find("dps");
    const Ref<Stat> stat = usual ? usual : options.record("stat", content.stats);
    ParitySamples asked{stat, options.has("by") ? options.record("by", content.stats) : stat,
                        stagesAsked(content, options), options.whole("players")};
    return reportParity(content, ParitySampler(content, std::move(asked), options, run).sample());
}

} // namespace

Analysis parityAnalysis() {
    using Kind = OptionSpec::Kind;
    return {"parity",
            Core::tr("Each class's stat against hours played, wearing the best that drops"),
            "--progression campaign",
            {{.name = "progression",
              .placeholder = "ID",
              .help = Core::tr("The activities that are played, in order"),
              .mentions = "{progressions}"},
             {.name = "stat",
              .placeholder = "ID",
              .help = Core::tr("The stat to compare; left out, dps"),
              .mentions = "{stats}"},
             {.name = "by",
              .placeholder = "ID",
              .help = Core::tr("The stat that players choose items by; left out, the one that is compared"),
              .mentions = "{stats}"},
             {.name = "activity",
              .placeholder = "ID",
              .help = Core::tr("One activity to play, in place of a progression"),
              .mentions = "{activities}"},
             {.name = "hours",
              .kind = Kind::Number,
              .placeholder = "HOURS",
              .help = Core::tr("How long the activity is played; left out, 20"),
              .min = 0.001,
              .max = 1e6},
             {.name = "level",
              .kind = Kind::Whole,
              .placeholder = "N",
              .help = Core::tr("The characters' level in the activity; left out, that of its items"),
              .max = 1e9},
             {.name = "quest",
              .placeholder = "NAME",
              .help = Core::tr("A quest that is done before the activity"),
              .repeats = true},
             {.name = "upgrade",
              .kind = Kind::Whole,
              .placeholder = "N",
              .help = Core::tr("The upgrade level of every item, as far as its track goes"),
              .fallback = "0",
              .max = 1000},
             {.name = "players",
              .kind = Kind::Whole,
              .placeholder = "N",
              .help = Core::tr("How many play each class"),
              .fallback = "100",
              .min = 1,
              .max = 1e6}},
            {"class.{classes}", "strongest={classes}", "weakest={classes}"},
            answerParity};
}

} // namespace steelyard::equipment
