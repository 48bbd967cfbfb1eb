#include "core/analysis/characters/analyses.h"
#include "core/analysis/characters/fight_report.h"
#include "core/document/encoding.h"
#include "core/equipment/loadout.h"
#include "core/pack/content.h"
#include "core/script/lua_effect.h"
#include "core/support/limits.h"
#include "core/support/numbers.h"

namespace steelyard::equipment {
namespace {

constexpr int timelineParts = 30;
constexpr std::int64_t mostChartedFights = 500;
constexpr std::size_t mostPrintedLines = 200;

/// Without combat rules, a stat called `dps` still says what a pack means by damage.
CombatRules rulesAsked(const Content& content, const Options& options) {
    if (options.has("rules") || !content.combatRules.empty()) {
        return content.combatRules[options.record("rules", content.combatRules)];
    }
    if (!content.stats.find("dps")) {
        throw Error(Core::tr("the pack does not say how stats become attacks; add a section such as "
                             "`combat_rules: {standard: {damage: attack, interval: 1 / attack_speed}}`"));
    }
    CombatRules rules;
    rules.damage = Formula::parse("dps");
    return rules;
}

/// Null if the pack has none.
const Enemy* enemyAsked(const Content& content, const Options& options, const Loadout& loadout) {
    if (options.has("enemy")) {
        return &content.enemies[options.record("enemy", content.enemies)];
    }
    const auto nearest = std::ranges::min_element(
        content.enemies, {}, [&](const Enemy& enemy) { return std::abs(enemy.level - loadout.level); });
    return nearest == content.enemies.end() ? nullptr : &*nearest;
}

/// Calls `visit` with each of the lists that a run adds a number to, in the order in which a tally has them.
template <class Visit>
void forEachList(FightSamples& side, std::int64_t run, const Visit& visit) {
    for (std::vector<double>* list : {&side.damage, &side.attacks, &side.hits, &side.crits, &side.kills,
                                      &side.hitDamage, &side.critDamage, &side.timeToKill}) {
        visit(*list);
    }
    for (auto& [effect, samples] : side.effects) {
        visit(samples.triggers);
        visit(samples.damage);
    }
    if (run < mostChartedFights) {
        std::ranges::for_each(side.timeline, visit);
    }
}

/// In the order of forEachList.
void writeLog(const FightLog& log, const std::vector<Ref<Effect>>& effects, std::int64_t run,
              std::vector<double>& rows) {
    rows.push_back(log.timeline.back());
    for (const std::int64_t count : {log.attacks, log.hits, log.crits, log.kills}) {
        rows.push_back(static_cast<double>(count));
    }
    rows.insert(rows.end(), {log.hitDamage, log.critDamage, log.timeToKill.value_or(-1)});
    for (std::size_t copy = 0; copy < effects.size(); ++copy) {
        if (copy == 0 || effects[copy] != effects[copy - 1]) {
            rows.insert(rows.end(), {0, 0});
        }
        rows[rows.size() - 2] += static_cast<double>(log.effects[copy].triggers);
        rows.back() += log.effects[copy].damage;
    }
    if (run < mostChartedFights) {
        rows.insert(rows.end(), log.timeline.begin(), log.timeline.end());
    }
}

class FightSampler {
public:
    FightSampler(const steelyard::Content& pack, const Options& options, const Run& run)
        : content_(pack.equipment), run_(run), runs_(options.whole("runs")),
          plan_{options.number("seconds"), static_cast<std::uint64_t>(options.whole("seed")), timelineParts, run.stop} {
        const std::vector<const Loadout*> loadouts = loadoutsAsked(content_, options);
        enemy_ = enemyAsked(content_, options, *loadouts.front());
        rules_ = rulesAsked(content_, options);
        dummy_.level = loadouts.front()->level;
        dummy_.health = largestValue;
        for (const Loadout* loadout : loadouts) {
            Character character = characterOf(content_, *loadout);
            FightSamples& side =
                sides_.emplace_back(FightSamples{loadout, Combat(content_, rules_, target()).swing(character)});
            side.timeline.resize(timelineParts);
            for (const Ref<Effect> effect : worn_.emplace_back(character.effects())) {
                side.effects[effect];
                scripts_[effect] = readScript(pack, content_.effects[effect]);
            }
        }
    }

    Result answer() {
        checkSize();
        const auto blockSize = static_cast<std::int64_t>(std::clamp(4000 / plan_.seconds, 1.0, 64.0));
        const Tally tally = run_.trials(runs_, blockSize, [this](TrialBlock block) { return play(block); });
        auto number = tally.rows.begin();
        for (std::int64_t run = 0; run < runs_; ++run) {
            for (FightSamples& side : sides_) {
                forEachList(side, run, [&](std::vector<double>& list) { list.push_back(*number++); });
            }
        }
        Result result = reportFights(content_, sides_, enemy_, plan_.seconds);
        addSetting(result.findings);
        if (!tally.texts.empty()) {
            Table& printed = result.tables.emplace_back(
                Table{"printed", Core::tr("What the effects printed in the first run"), {{"line", Core::tr("Line")}}});
            std::ranges::transform(tally.texts, std::back_inserter(printed.rows),
                                   [](const std::string& line) { return std::vector<Datum>{line}; });
        }
        return result;
    }

private:
    static std::string readScript(const steelyard::Content& pack, const Effect& effect) {
        try {
            return pack.readScript(effect.script);
        } catch (const Error& error) {
            throw Error(error.message(), {"effects", effect.id, "script"});
        }
    }

    void checkSize() const {
        double turns = 0;
        for (const FightSamples& side : sides_) {
            turns += plan_.seconds / side.swing.interval + (side.effects.empty() ? 0 : plan_.seconds / rules_.tick);
        }
        turns *= static_cast<double>(runs_);
        if (turns > limits::turnsInFights) {
            throw UsageError(Core::tr("that would take about %1 attacks and ticks, and at most %2 can be fought; lower "
                                      "--seconds or --runs")
                                 .arg(roundedText(turns), roundedText(limits::turnsInFights)));
        }
    }

    [[nodiscard]] const Enemy& target() const { return enemy_ != nullptr ? *enemy_ : dummy_; }

    [[nodiscard]] Tally play(TrialBlock block) const {
        Tally tally;
        std::int64_t run = block.first;
        const auto makeEffect = [&](Ref<Effect> effect, Arena& arena, std::uint64_t seed) {
            const auto print = [&, effect](std::string_view line) {
                constexpr std::size_t longest = 300;
                if (run == 0 && tally.texts.size() < mostPrintedLines) {
                    tally.texts.push_back(roundedText(arena.time()) + " s, " + content_.effects[effect].id + ": " +
                                          decodeText(trimmed(line).substr(0, longest), Encoding::Utf8).text);
                }
            };
            return std::make_unique<script::LuaEffect>(content_, effect, scripts_.at(effect), arena, seed, run_.stop,
                                                       print);
        };
        std::vector<Fight> fights;
        fights.reserve(sides_.size());
        for (const FightSamples& side : sides_) {
            fights.emplace_back(content_, characterOf(content_, *side.loadout), rules_, target(), makeEffect);
        }
        for (; run < block.first + block.count; ++run) {
            for (std::size_t side = 0; side < fights.size(); ++side) {
                writeLog(fights[side].play(plan_, run), worn_[side], run, tally.rows);
            }
        }
        return tally;
    }

    void addSetting(std::vector<Message>& findings) const {
        const std::string runs = roundedText(static_cast<double>(runs_));
        if (enemy_ == nullptr) {
            findings.push_back(
                Core::tr(
                    "The pack has no `enemies`, so the target has no stats and never dies. Runs: %1, of %2 s each.")
                    .arg(runs, plan_.seconds));
        } else {
            findings.insert(findings.begin(),
                            Core::tr("Against %1 (%2 at once, with %3 health each). Runs: %4, of %5 s each.")
                                .arg(enemy_->label(), enemy_->count, roundedText(enemy_->health), runs, plan_.seconds));
        }
        if (rules_.id.empty()) {
            findings.push_back(
                Core::tr("The pack has no `combat_rules`, so the stat dps is dealt as one hit a second."));
        }
    }

    const Content& content_;
    const Run& run_;
    std::int64_t runs_;
    Fight::Plan plan_;
    CombatRules rules_;
    const Enemy* enemy_ = nullptr;
    Enemy dummy_;
    std::vector<FightSamples> sides_;
    /// By side.
    std::vector<std::vector<Ref<Effect>>> worn_;
    std::map<Ref<Effect>, std::string> scripts_;
};

Result answerFight(const steelyard::Content& pack, const Options& options, const Run& run) {
    try {
        return FightSampler(pack, options, run).answer();
    } catch (const Error& error) {
        // The rules that stand in for the pack's own are written nowhere.
        if (pack.equipment.combatRules.empty() && error.path().startsWith({"combat_rules"})) {
            throw Error(error.message(), {"stats", "dps"});
        }
        throw;
    }
}

} // namespace

Analysis fightAnalysis() {
    Analysis fight{"fight",
                   Core::tr("Fight an enemy, for the time to kill and the damage by source"),
                   "--loadout furnace_warden --enemy vault_guardian --seconds 60 --runs 200",
                   loadoutOptions(),
                   {"effect.{effects}", "versus.effect.{effects}"},
                   answerFight};
    fight.options.insert(fight.options.end(),
                         {{.name = "enemy",
                           .placeholder = "ID",
                           .help = Core::tr("What is fought; left out, the enemy nearest to the loadout's level"),
                           .mentions = "{enemies}"},
                          {.name = "rules",
                           .placeholder = "ID",
                           .help = Core::tr("The combat rules, if the pack has several"),
                           .mentions = "{combat_rules}"},
                          {.name = "seconds",
                           .kind = OptionSpec::Kind::Number,
                           .placeholder = "SECONDS",
                           .help = Core::tr("How long a run lasts; dead enemies are replaced"),
                           .fallback = "60",
                           .min = 0.001,
                           .max = 1e7},
                          {.name = "runs",
                           .kind = OptionSpec::Kind::Whole,
                           .placeholder = "N",
                           .help = Core::tr("How many times it is fought"),
                           .fallback = "200",
                           .min = 1,
                           .max = 1e6}});
    return fight;
}

} // namespace steelyard::equipment
