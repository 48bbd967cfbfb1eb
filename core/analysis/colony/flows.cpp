#include "core/analysis/colony/flows.h"

#include "core/analysis/colony/linear_program.h"
#include "core/colony/engine.h"
#include "core/pack/content.h"
#include "core/support/numbers.h"

namespace steelyard::colony {
namespace {

/// One copy of a facility at full speed, with the colony's starting techs and no event. Rates are per second.
struct Recipe {
    Ref<Facility> facility;
    double owned = 0;
    double workers = 0;
    /// Outputs less inputs.
    Amounts net;
};

struct Economy {
    const Content& content;
    const Colony& colony;
    std::vector<Recipe> recipes;
    /// For one head.
    Amounts needs;

    explicit Economy(const Model& model) : content(model.content), colony(model.colony) {
        const Engine start(model, 0, 0);
        for (const Station& station : model.stations) {
            const bool planned = std::ranges::count(colony.plan, station.facility, &PlanStep::build) > 0;
            if (!planned && !colony.facilities.contains(station.facility)) {
                continue;
            }
            Recipe recipe{station.facility, start.at(station.row + Station::Copies), station.workers};
            for (const Flow& output : station.outputs) {
                recipe.net[output.resource] += start.at(output.row + Flow::Each);
            }
            for (const Flow& input : station.inputs) {
                recipe.net[input.resource] -= start.at(input.row + Flow::Each);
            }
            for (auto& [resource, rate] : recipe.net) {
                rate = rate * (start.at(station.row + Station::Pace) / model.tickLength) / station.cycle;
            }
            recipes.push_back(std::move(recipe));
        }
        for (const Flow& need : model.needs) {
            if (const double each = start.at(need.row + Flow::Each); each > 0) {
                needs[need.resource] = each / model.tickLength;
            }
        }
    }

    /// Each resource's net rate as a sum over the copies of the recipes.
    [[nodiscard]] std::map<Ref<Resource>, LinearProgram::Terms> balances() const {
        std::map<Ref<Resource>, LinearProgram::Terms> terms;
        for (int at = 0; at < std::ssize(recipes); ++at) {
            for (const auto& [resource, rate] : recipes[at].net) {
                terms[resource][at] = rate;
            }
        }
        return terms;
    }
};

struct Turnover {
    double made = 0;
    double used = 0;

    [[nodiscard]] double net() const { return std::abs(made - used) < 1e-9 * made ? 0 : made - used; }
};

using Turnovers = std::map<Ref<Resource>, Turnover>;

Turnovers turnoversOf(const Economy& economy, std::span<const double> copies, double heads) {
    Turnovers turnovers;
    for (std::size_t at = 0; at < economy.recipes.size(); ++at) {
        for (const auto& [resource, rate] : economy.recipes[at].net) {
            (rate > 0 ? turnovers[resource].made : turnovers[resource].used) += std::abs(rate) * copies[at];
        }
    }
    for (const auto& [resource, rate] : economy.needs) {
        turnovers[resource].used += heads * rate;
    }
    return turnovers;
}

void addRates(Result& result, const Economy& economy, std::span<const double> copies, const Turnovers& turnovers) {
    const Content& content = economy.content;
    Table facilities{"facilities",
                     Core::tr("Facilities"),
                     {{"facility", Core::tr("Facility")},
                      {"copies", Core::tr("Copies")},
                      {"owned", Core::tr("Owned at the start")}}};
    Table links{
        .id = "links",
        .title = Core::tr("What each facility adds or takes a second"),
        .columns = {{"facility", Core::tr("Facility")}, {"resource", Core::tr("Resource")}, {"rate", Core::tr("Rate")}},
        .detail = true};
    for (std::size_t at = 0; at < economy.recipes.size(); ++at) {
        const Recipe& recipe = economy.recipes[at];
        const std::string& id = content.facilities[recipe.facility].id;
        result.metrics.push_back({"facility." + id + ".copies", copies[at]});
        if (copies[at] > 0) {
            facilities.rows.push_back({id, copies[at], recipe.owned});
            for (const auto& [resource, rate] : recipe.net) {
                links.rows.push_back({id, content.resources[resource].id, rate * copies[at]});
            }
        }
    }
    Table rates{"rates",
                Core::tr("Rates a second"),
                {{"resource", Core::tr("Resource")},
                 {"made", Core::tr("Made")},
                 {"used", Core::tr("Used")},
                 {"net", Core::tr("Net")}}};
    for (const auto& [resource, turnover] : turnovers) {
        result.metrics.push_back({"resource." + content.resources[resource].id + ".net", turnover.net()});
        if (turnover.made > 0 || turnover.used > 0) {
            rates.rows.push_back({content.resources[resource].id, turnover.made, turnover.used, turnover.net()});
        }
    }
    Chart chart{.id = "copies",
                .title = Core::tr("Copies"),
                .x = {Core::tr("Facility")},
                .y = {Core::tr("Copies")},
                .sideways = true};
    Series bars{.name = Core::tr("Copies"), .style = Series::Style::Bars};
    for (const std::vector<Datum>& row : facilities.rows) {
        bars.x.push_back(static_cast<double>(bars.x.size()));
        bars.y.push_back(std::get<double>(row[1]));
        chart.x.categories.emplace_back(std::get<std::string>(row[0]));
    }
    chart.series.push_back(std::move(bars));
    result.charts.push_back(std::move(chart));
    result.tables = {std::move(facilities), std::move(rates), std::move(links)};
}

Amounts targetsOf(const Content& content, const Options& options) {
    Amounts targets;
    for (const std::string& text : options.all("target")) {
        const std::vector<std::string> parts = split(text, '=');
        const std::optional<double> rate = parts.size() == 2 ? parseNumber(parts[1]) : std::nullopt;
        if (!rate || *rate < 0 || *rate > amountLimit) {
            throw UsageError(Core::tr("--target takes RESOURCE=RATE, with a rate from 0 to %1, not '%2'")
                                 .arg(roundedText(amountLimit), text));
        }
        if (!targets.emplace(Options::find("target", trimmed(parts[0]), content.resources), *rate).second) {
            throw UsageError(Core::tr("--target names '%1' twice").arg(parts[0]));
        }
    }
    return targets;
}

/// Names the resource at the root of a target that cannot be met.
Error unreachable(const Economy& economy, const Amounts& targets) {
    const Content& content = economy.content;
    const Path path{"colonies", economy.colony.id, "facilities"};
    // A resource is lost when each of its makers needs a lost one. Each is kept with the root of its loss.
    std::map<Ref<Resource>, Ref<Resource>> roots;
    const auto rootOf = [&](const Recipe& recipe) {
        const auto lost = std::ranges::find_if(
            recipe.net, [&](const auto& item) { return item.second < 0 && roots.contains(item.first); });
        return lost == recipe.net.end() ? Ref<Resource>{} : roots.at(lost->first);
    };
    auto balances = economy.balances();
    for (const auto& target : targets) {
        balances[target.first];
    }
    for (bool grew = true; grew;) {
        grew = false;
        for (const auto& [resource, terms] : balances) {
            Ref<Resource> root = resource;
            for (const auto& [recipe, rate] : terms) {
                root = root && rate > 0 ? rootOf(economy.recipes[recipe]) : root;
            }
            grew = (root && roots.emplace(resource, root).second) || grew;
        }
    }
    std::vector<std::string> names;
    for (const auto& [target, rate] : targets) {
        const std::string& id = content.resources[target].id;
        if (rate > 0 && roots.contains(target)) {
            const Message cause = Core::tr("no facility of the colony '%1' makes '%2'")
                                      .arg(economy.colony.id, content.resources[roots.at(target)].id);
            return Error(
                roots.at(target) == target ? cause : Core::tr("'%1' cannot be made: %2, which it takes").arg(id, cause),
                path);
        }
        names.push_back(id);
    }
    return Error(
        Core::tr("%1 cannot be made: the only source is a loop of facilities that uses up as much as it makes, or more")
            .arg(listOf(names)),
        path);
}

Result meetTargets(const Economy& economy, const Amounts& targets) {
    LinearProgram program{.upperBounds = std::vector(economy.recipes.size(), unlimited)};
    auto balances = economy.balances();
    for (const auto& target : targets) {
        balances[target.first];
    }
    // Each surplus is a variable of its own, so that rounding cannot make a loop look like a gain without end.
    LinearProgram::Terms surplus;
    for (auto& [resource, terms] : balances) {
        const int spare = static_cast<int>(program.upperBounds.size());
        program.upperBounds.push_back(unlimited);
        surplus[spare] = 1;
        terms[spare] = -1;
        program.constraints.push_back({terms, targets.contains(resource) ? targets.at(resource) : 0, true});
    }
    LinearProgram::Terms copies;
    for (int at = 0; at < std::ssize(economy.recipes); ++at) {
        copies[at] = 1;
    }
    program.objectives = {surplus, copies};
    const auto solution = program.solve();
    if (!solution) {
        throw unreachable(economy, targets);
    }
    Result result;
    const Turnovers turnovers = turnoversOf(economy, solution->values, 0);
    addRates(result, economy, solution->values, turnovers);
    double total = 0;
    double workers = 0;
    for (std::size_t at = 0; at < economy.recipes.size(); ++at) {
        total += solution->values[at];
        workers += ceilForgiving(solution->values[at]) * economy.recipes[at].workers;
    }
    result.metrics.push_back({"workers", workers});
    result.findings.push_back(workers > 0
                                  ? Core::tr("The target takes %1 copies in all, and %2 workers to staff whole ones.")
                                        .arg(roundedText(total), roundedText(workers))
                                  : Core::tr("The target takes %1 copies in all.").arg(roundedText(total)));
    return result;
}

void addBottleneck(Result& result, const Content& content, const Turnovers& turnovers) {
    const auto cover = [](const Turnovers::value_type& item) {
        return item.second.net() < 0 ? item.second.made / item.second.used : 1;
    };
    const auto scarcest = std::ranges::min_element(turnovers, {}, cover);
    if (scarcest == turnovers.end() || cover(*scarcest) == 1) {
        result.metrics.push_back({"bottleneck"});
        result.findings.push_back(Core::tr("With every copy at full speed, no resource runs short."));
        return;
    }
    const Resource& resource = content.resources[scarcest->first];
    result.metrics.push_back({"bottleneck", resource.id});
    result.findings.push_back(
        Core::tr("The bottleneck is %1: with every copy at full speed, the colony makes %2 a second and uses %3.")
            .arg(resource.label(), roundedText(scarcest->second.made), roundedText(scarcest->second.used)));
}

void addSustained(Result& result, const Economy& economy) {
    if (economy.needs.empty()) {
        result.metrics.push_back({"population.sustained"});
        return;
    }
    const int heads = static_cast<int>(economy.recipes.size());
    LinearProgram program{.constraints = {{{{heads, 1}}}}, .objectives = {{{heads, -1}}}};
    for (int at = 0; at < heads; ++at) {
        program.upperBounds.push_back(economy.recipes[at].owned);
        program.constraints.front().terms[at] = -economy.recipes[at].workers;
    }
    program.upperBounds.push_back(unlimited);
    auto balances = economy.balances();
    for (const auto& [resource, rate] : economy.needs) {
        balances[resource][heads] = -rate;
    }
    for (const auto& balance : balances) {
        program.constraints.push_back({balance.second});
    }
    // With nobody and nothing running, every constraint is met.
    const LinearProgram::Solution solution = program.solve().value();
    const double sustained = floorForgiving(solution.values[heads]);
    result.metrics.push_back({"population.sustained", sustained});
    const auto best = std::min_element(solution.reducedCosts.begin(), solution.reducedCosts.begin() + heads);
    if (heads == 0 || *best >= 0) {
        result.findings.push_back(Core::tr("The colony can sustain %1 heads.").arg(roundedText(sustained)));
        return;
    }
    const Facility& facility =
        economy.content.facilities[economy.recipes[best - solution.reducedCosts.begin()].facility];
    result.findings.push_back(Core::tr("The colony can sustain %1 heads; more of %2 would raise that most.")
                                  .arg(roundedText(sustained), facility.label()));
}

Result describeAsBuilt(const Economy& economy) {
    std::vector<double> owned(economy.recipes.size());
    std::ranges::transform(economy.recipes, owned.begin(), &Recipe::owned);
    const Turnovers turnovers = turnoversOf(economy, owned, std::floor(economy.colony.population.start));
    Result result;
    addRates(result, economy, owned, turnovers);
    addBottleneck(result, economy.content, turnovers);
    addSustained(result, economy);
    return result;
}

Result answerFlows(const steelyard::Content& pack, const Options& options, const Run& run) {
    const Model model(pack.colony, options.record("colony", pack.colony.colonies));
    const Amounts targets = targetsOf(pack.colony, options);
    const Economy economy(model);
    run.checkStop();
    return targets.empty() ? describeAsBuilt(economy) : meetTargets(economy, targets);
}

} // namespace

Analysis flowsAnalysis() {
    return {.name = "flows",
            .summary = Core::tr("The copies that a rate of production takes, or a colony's bottleneck"),
            .example = "--colony landing --target food=5",
            .options = {{.name = "colony",
                         .placeholder = "ID",
                         .help = Core::tr("The colony whose facilities and techs to use"),
                         .mentions = "{colonies}"},
                        {.name = "target",
                         .placeholder = "RESOURCE=RATE",
                         .help = Core::tr("A net rate a second to yield"),
                         .mentions = "{resources}=",
                         .repeats = true}},
            .metricMentions = {"facility.{facilities}", "resource.{resources}", "bottleneck={resources}"},
            .answer = answerFlows};
}

} // namespace steelyard::colony
