#include "core/analysis/characters/analyses.h"
#include "core/equipment/loadout.h"
#include "core/equipment/values.h"
#include "core/pack/content.h"
#include "core/support/numbers.h"

namespace steelyard::equipment {
namespace {

Message termSource(const Content& content, const Character& character, const Term& term) {
    if (term.source == Term::Source::Set) {
        return Core::tr("%1, set bonus for %2").arg(content.sets[{term.record}].label(), term.step);
    }
    const Item& item = character.worn()[term.item].item;
    Message source = content.bases[item.base].label();
    if (term.source == Term::Source::Affix) {
        const Affix& affix = content.affixes[{term.record}];
        return Core::tr("%1: %2 (%3)").arg(source, affix.label(), affix.tiers[term.step].label());
    }
    if (term.source == Term::Source::Component) {
        source = Core::tr("%1: %2").arg(source, content.components[{term.record}].label());
    }
    return term.bonus == 0 ? source
                           : Core::tr("%1, with %2% from +%3").arg(source, roundedText(term.bonus), item.upgrade);
}

/// The record that holds the term's modifier.
Path termPath(const Content& content, const Term& term) {
    if (term.source == Term::Source::Set) {
        return Path{"sets", content.sets[{term.record}].id, "bonuses"} / term.step;
    }
    if (term.source == Term::Source::Affix) {
        const Affix& affix = content.affixes[{term.record}];
        return {"affixes", affix.id, "tiers", affix.tiers[term.step].id};
    }
    return term.source == Term::Source::Base ? Path{"bases", content.bases[{term.record}].id}
                                             : Path{"components", content.components[{term.record}].id};
}

/// "(12 + 25) × 1.15 × 1.2 = 51.06", without the steps that change nothing.
std::string workingsText(const Workings& steps) {
    std::string text = roundedText(steps.start);
    const bool scaled = steps.percent != 0 || steps.more != 1;
    if (steps.add != 0) {
        text += (steps.add < 0 ? " - " : " + ") + roundedText(std::abs(steps.add));
        text = scaled ? '(' + text + ')' : text;
    }
    for (const double factor : {1 + steps.percent / 100, steps.more}) {
        text += factor != 1 ? " × " + roundedText(factor) : "";
    }
    return scaled || steps.add != 0 ? text + " = " + roundedText(steps.raw) : text;
}

class LoadoutReport {
public:
    LoadoutReport(const Content& content, std::vector<const Loadout*> loadouts)
        : content_(content), loadouts_(std::move(loadouts)) {
        for (const Loadout* loadout : loadouts_) {
            characters_.push_back(characterOf(content, *loadout));
        }
        if (compares()) {
            stats_.columns.back() = {"versus", loadouts_[1]->label()};
            stats_.columns.push_back({"difference", Core::tr("Difference")});
            stats_.columns[2].label = loadouts_[0]->label();
        }
    }

    Result make(const Run& run) && {
        for (std::size_t side = 0; side < loadouts_.size(); ++side) {
            describe(side);
        }
        for (const Stat& stat : content_.stats) {
            run.checkStop();
            addStat(stat);
        }
        // The paths would make the printed table too wide.
        Table brief{"terms", Core::tr("Term by term"), terms_.columns, terms_.rows};
        brief.columns.resize(compares() ? 5 : 4);
        for (std::vector<Datum>& row : brief.rows) {
            row.resize(brief.columns.size());
        }
        result_.tables = {std::move(stats_), std::move(brief), std::move(terms_)};
        if (!chart_.x.categories.empty()) {
            result_.charts.push_back(std::move(chart_));
        }
        return std::move(result_);
    }

private:
    [[nodiscard]] bool compares() const { return loadouts_.size() > 1; }

    void describe(std::size_t side) {
        const Loadout& loadout = *loadouts_[side];
        const Character& character = characters_[side];
        std::vector<Message>& findings = result_.findings;
        findings.push_back(Core::tr("%1: %2, level %3; items worn: %4.")
                               .arg(loadout.label(), content_.classes[loadout.characterClass].label(), loadout.level,
                                    loadout.items.size()));
        for (const WornSet& worn : character.sets()) {
            const ItemSet& set = content_.sets[worn.set];
            const auto next = set.bonuses.upper_bound(worn.pieces);
            findings.push_back(next == set.bonuses.end()
                                   ? Core::tr("Pieces of %1: %2, for every bonus.").arg(set.label(), worn.pieces)
                                   : Core::tr("Pieces of %1: %2; the next bonus is at %3.")
                                         .arg(set.label(), worn.pieces, next->first));
        }
        if (const std::vector<std::string> skills = character.skills(); !skills.empty()) {
            findings.push_back(Core::tr("Skills granted: %1.").arg(listOf(skills, skills.size())));
        }
        std::vector<std::string> effects;
        std::ranges::transform(character.effects(), std::back_inserter(effects),
                               [this](Ref<Effect> effect) { return content_.effects[effect].label(); });
        if (!effects.empty()) {
            findings.push_back(
                Core::tr("Effects, which act only in a fight: %1.").arg(listOf(effects, effects.size())));
        }
    }

    void addStat(const Stat& stat) {
        const Ref<Stat> ref = content_.stats.refOf(stat);
        std::vector<Workings> sides;
        bool matters = false;
        for (Character& character : characters_) {
            const Workings& steps = sides.emplace_back(character.workings(ref));
            result_.metrics.push_back({metricPrefix(sides.size() - 1) + "stat." + stat.id, steps.value});
            matters = matters || stat.formula || steps.value != 0 || steps.start != 0 ||
                      std::ranges::count(character.terms(), ref, &Term::stat) > 0;
        }
        // A pack can have hundreds of stats that nothing here touches.
        if (!matters) {
            return;
        }
        const double value = sides.front().value;
        std::vector<Datum>& row = stats_.rows.emplace_back(std::vector<Datum>{stat.id, stat.label(), value});
        if (compares()) {
            const double scale = std::pow(10, stat.decimals);
            row.insert(row.end(), {sides[1].value, std::round((value - sides[1].value) * scale) / scale});
        } else {
            row.emplace_back(workingsText(sides.front()));
        }
        if (const double other = compares() ? sides[1].value : sides[0].start; other > 0 && other != value) {
            chart_.series.front().x.push_back(static_cast<double>(chart_.x.categories.size()));
            chart_.series.front().y.push_back(100 * (value / other - 1));
            chart_.x.categories.emplace_back(stat.label());
        }
        for (std::size_t side = 0; side < sides.size(); ++side) {
            explain(side, stat, sides[side]);
        }
    }

    void explain(std::size_t side, const Stat& stat, const Workings& steps) {
        const Ref<Stat> ref = content_.stats.refOf(stat);
        const Character& character = characters_[side];
        const auto add = [&](std::string_view step, double amount, Message source, const Path& path) {
            terms_.rows.push_back(
                {stat.id, std::string(step), amount, Phrase(std::move(source)), loadouts_[side]->id, path.str()});
        };
        const Path own{"stats", stat.id};
        if (stat.formula) {
            add("formula", steps.start, stat.formula->text(), own / "formula");
        } else if (steps.start != 0) {
            const CharacterClass& member = content_.classes[loadouts_[side]->characterClass];
            add("class", steps.start, member.label(), {"classes", member.id, "stats", stat.id});
        }
        for (const Operation op : {Operation::Add, Operation::Percent, Operation::More}) {
            for (const Term& term : character.terms()) {
                if (term.stat == ref && term.op == op) {
                    add(keywordOf(op), term.value, termSource(content_, character, term), termPath(content_, term));
                }
            }
        }
        if (stat.max && steps.raw > *stat.max) {
            add("max", *stat.max, Core::tr("Held at its highest"), own / "max");
        } else if (stat.min && steps.raw < *stat.min) {
            add("min", *stat.min, Core::tr("Held at its lowest"), own / "min");
        } else if (roundedText(steps.raw) != roundedText(steps.value)) {
            add("round", steps.value, Core::tr("Rounded"), own / "decimals");
        }
    }

    const Content& content_;
    std::vector<const Loadout*> loadouts_;
    std::vector<Character> characters_;
    Result result_;
    Table stats_{"stats",
                 Core::tr("Stats"),
                 {{"stat", Core::tr("Stat")},
                  {"name", Core::tr("Name")},
                  {"value", Core::tr("Value")},
                  {"workings", Core::tr("Workings")}}};
    Table terms_{"term_paths",
                 Core::tr("Where each term is written"),
                 {{"stat", Core::tr("Stat")},
                  {"step", Core::tr("Step")},
                  {"amount", Core::tr("Amount")},
                  {"source", Core::tr("Source")},
                  {"loadout", Core::tr("Loadout")},
                  {"path", Core::tr("Path")}},
                 {},
                 true};
    Chart chart_{.id = "gains",
                 .title = compares() ? Core::tr("%1 against %2").arg(loadouts_[0]->label(), loadouts_[1]->label())
                                     : Core::tr("What the items add to each stat's starting value"),
                 .x = {Core::tr("Stat")},
                 .y = {Core::tr("Difference in percent")},
                 .sideways = true,
                 .series = {{loadouts_[0]->label(), Series::Style::Bars}}};
};

Result answerLoadout(const steelyard::Content& pack, const Options& options, const Run& run) {
    return LoadoutReport(pack.equipment, loadoutsAsked(pack.equipment, options)).make(run);
}

} // namespace

Analysis loadoutAnalysis() {
    return {"loadout",
            Core::tr("A character's stats, explained term by term"),
            "--loadout furnace_warden",
            loadoutOptions(),
            {"stat.{stats}", "versus.stat.{stats}"},
            answerLoadout};
}

} // namespace steelyard::equipment
