// Lays out the rows of a Model, and finds once which rules reach which numbers.

#include "core/colony/governor.h"
#include "core/colony/model.h"

#include <set>
#include <utility>

namespace steelyard::colony {
namespace {

class ModelCompiler {
public:
    ModelCompiler(Model& model, Scope scope)
        : model_(model), content_(model.content), colony_(model.colony), scope_(scope),
          facilityRulers_(content_.facilities.size()), resourceRulers_(content_.resources.size()) {}

    void compile() {
        model_.rows = rowOf({content_.resources.size()});
        addSwitches();
        findRulers();
        addDepots();
        addStations();
        addNeeds();
        addExpeditions();
        model_.resources.assign(used_.begin(), used_.end());
        std::ranges::sort(model_.accounts, {},
                          [](const Account& account) { return std::pair(account.entry.resource, account.row); });
    }

private:
    Row newRows(Row count) { return std::exchange(model_.rows, model_.rows + count); }

    void book(Ref<Resource> resource, Direction direction, Party party, Row row) {
        model_.accounts.push_back({{resource, direction, party}, row});
        used_.insert(resource);
    }

    /// A negative amount goes the other way.
    std::vector<Transfer> transfersOf(const Amounts& amounts, Direction direction, Party party) {
        std::vector<Transfer> transfers;
        for (const auto& [resource, amount] : amounts) {
            transfers.push_back({resource, toMillionths(amount), newRows(1)});
            book(resource, amount < 0 ? Direction::Consumed : direction, party, transfers.back().total);
        }
        return transfers;
    }

    [[nodiscard]] const std::vector<Rule>& rulesOf(SwitchIndex index) const {
        const Switch& source = model_.switches[index];
        return source.tech ? content_.techs[source.tech].rules : content_.events[source.event].rules;
    }

    void findRulers() {
        IdMap<std::set<SwitchIndex>> byTag;
        for (SwitchIndex index = 0; index < std::ssize(model_.switches); ++index) {
            for (const Rule& rule : rulesOf(index)) {
                (rule.facility   ? facilityRulers_[rule.facility.index]
                 : rule.resource ? resourceRulers_[rule.resource.index]
                                 : byTag[rule.tag])
                    .insert(index);
            }
        }
        for (auto rulers = facilityRulers_.begin(); const Facility& facility : content_.facilities) {
            for (const std::string& tag : facility.tags) {
                rulers->insert(byTag[tag].begin(), byTag[tag].end());
            }
            ++rulers;
        }
    }

    /// The factors that `pick` finds in the rules of these switches, as one for each.
    template <class Pick>
    [[nodiscard]] std::vector<Factor> factorsOf(const std::set<SwitchIndex>& rulers, Pick pick) const {
        std::vector<Factor> factors;
        for (const SwitchIndex index : rulers) {
            double value = 1;
            for (const Rule& rule : rulesOf(index)) {
                value *= pick(rule).value_or(1);
            }
            if (value != 1) {
                factors.push_back({index, value});
            }
        }
        return factors;
    }

    /// `own`, or every record if the scope is the whole pack.
    template <class Record>
    [[nodiscard]] std::set<Ref<Record>> inScope(const Records<Record>& records, std::set<Ref<Record>> own = {}) const {
        for (int index = 0; scope_ == Scope::WholePack && index < records.size(); ++index) {
            own.insert({index});
        }
        return own;
    }

    void addSwitches() {
        for (const Ref<Event> event :
             inScope(content_.events, std::set(colony_.events.begin(), colony_.events.end()))) {
            model_.switches.push_back({.event = event,
                                       .transfers = transfersOf(content_.events[event].grant, Direction::Produced,
                                                                {Party::Kind::Event, event.index})});
        }
        model_.eventCount = static_cast<int>(model_.switches.size());
        std::set<Ref<Tech>> researched = inScope(content_.techs);
        for (const PlanStep& step : colony_.plan) {
            if (step.research) {
                researched.insert(step.research);
            }
        }
        std::set<Ref<Tech>> techs = researched;
        techs.insert(colony_.techs.begin(), colony_.techs.end());
        for (const Ref<Tech> tech : techs) {
            model_.switchOf[tech] = static_cast<SwitchIndex>(model_.switches.size());
            model_.switches.push_back({.tech = tech});
            if (researched.contains(tech)) {
                model_.switches.back().transfers =
                    transfersOf(content_.techs[tech].cost, Direction::Consumed, {Party::Kind::Research, tech.index});
            }
        }
    }

    void addDepots() {
        for (const Resource& record : content_.resources) {
            const Ref<Resource> resource = content_.resources.refOf(record);
            const auto start = colony_.start.find(resource);
            Depot& depot = model_.depots.emplace_back();
            depot.start = toMillionths(start == colony_.start.end() ? record.start : start->second);
            depot.keep = std::pow(1 - record.decay, colony_.tick);
            depot.factors = factorsOf(resourceRulers_[resource.index], [&](const Rule& rule) {
                return rule.resource == resource ? rule.max : std::nullopt;
            });
            for (const Factor& factor : depot.factors) {
                model_.switches[factor.source].caps.push_back(resource);
            }
            if (depot.start > 0) {
                used_.insert(resource);
            }
            const auto account = [&](Direction direction, Party::Kind kind, Row row) {
                model_.accounts.push_back({{resource, direction, {kind}}, rowOf(resource) + row});
            };
            account(Direction::Wasted, Party::Kind::Decay, StockRow::Decayed);
            account(Direction::Wasted, Party::Kind::Cap, StockRow::Spilled);
            account(Direction::Produced, Party::Kind::Game, StockRow::Given);
            account(Direction::Consumed, Party::Kind::Game, StockRow::Taken);
        }
    }

    Flow flowOf(Ref<Resource> resource, double base, Direction direction, Party party, std::vector<Factor> factors) {
        Flow flow{rowOf(resource), newRows(Flow::Count), {}, resource, base, std::move(factors)};
        book(resource, direction, party, flow.row + Flow::Total);
        return flow;
    }

    void addSwaps(Flow& flow, Party party, const std::set<Ref<Resource>>& barred) {
        for (const Substitute& substitute : content_.resources[flow.resource].substitutes) {
            if (barred.contains(substitute.resource)) {
                continue;
            }
            const auto add = [&](std::optional<SwitchIndex> requirement) {
                flow.swaps.push_back({rowOf(substitute.resource), newRows(Swap::Count), substitute.ratio,
                                      substitute.resource, requirement});
                book(substitute.resource, Direction::Consumed, party, flow.swaps.back().row + Swap::Total);
            };
            if (substitute.requirement.empty()) {
                add(std::nullopt);
            }
            for (SwitchIndex index = 0; index < std::ssize(model_.switches); ++index) {
                const Switch& source = model_.switches[index];
                if (sameId(substitute.requirement,
                           source.tech ? content_.techs[source.tech].id : content_.events[source.event].id)) {
                    add(index);
                }
            }
        }
    }

    static void collectSources(const std::vector<Flow>& flows, std::set<SwitchIndex>& sources) {
        for (const Flow& flow : flows) {
            for (const Factor& factor : flow.factors) {
                sources.insert(factor.source);
            }
            for (const Swap& swap : flow.swaps) {
                if (swap.requirement) {
                    sources.insert(*swap.requirement);
                }
            }
        }
    }

    void addStations() {
        std::set<Ref<Facility>> buildable =
            inScope(content_.facilities, colony_.governor ? governorChoices(model_) : std::set<Ref<Facility>>{});
        for (const PlanStep& step : colony_.plan) {
            if (step.build) {
                buildable.insert(step.build);
            }
        }
        std::set<std::pair<double, Ref<Facility>>> order;
        for (const Facility& record : content_.facilities) {
            const Ref<Facility> facility = content_.facilities.refOf(record);
            if (buildable.contains(facility) || colony_.facilities.contains(facility)) {
                order.emplace(record.priority, facility);
            }
        }
        for (const auto& [priority, facility] : order) {
            addStation(facility, buildable.contains(facility));
        }
    }

    void addStation(Ref<Facility> facility, bool buildable) {
        const Facility& record = content_.facilities[facility];
        const int place = static_cast<int>(model_.stations.size());
        model_.stationOf[facility] = place;
        Station& station = model_.stations.emplace_back();
        station.facility = facility;
        station.row = newRows(Station::Count);
        station.cycle = toMillionths(record.cycle);
        station.workers = record.workers;
        station.waits = record.whenFull == WhenFull::Wait;
        station.speed = factorsOf(facilityRulers_[facility.index], [&](const Rule& rule) {
            return appliesTo(rule, content_, facility) ? rule.speed : std::nullopt;
        });
        addRecipe(station, record);
        if (buildable) {
            station.cost = transfersOf(record.cost, Direction::Consumed, {Party::Kind::Build, facility.index});
        }
        for (const auto& [resource, room] : record.storage) {
            model_.depots[resource.index].storage.push_back({station.row + Station::Copies, toMillionths(room)});
        }
        for (const Flow& output : station.outputs) {
            model_.depots[output.resource.index].makers.push_back(place);
        }
        std::set<SwitchIndex> sources;
        for (const Factor& factor : station.speed) {
            sources.insert(factor.source);
            if (factor.source < model_.eventCount && factor.value < 1 && station.hasRecipe()) {
                station.hindrances.push_back({factor, newRows(1)});
            }
        }
        collectSources(station.inputs, sources);
        collectSources(station.outputs, sources);
        for (const SwitchIndex source : sources) {
            model_.switches[source].stations.push_back(place);
        }
    }

    void addRecipe(Station& station, const Facility& record) {
        const Party party{Party::Kind::Facility, station.facility.index};
        const auto applies = [&](const Rule& rule) { return appliesTo(rule, content_, station.facility); };
        const std::set<SwitchIndex>& rulers = facilityRulers_[station.facility.index];
        // No stock may stand behind two inputs, or it would be counted twice.
        std::set<Ref<Resource>> barred;
        for (const auto& input : record.inputs) {
            barred.insert(input.first);
        }
        for (const auto& [resource, amount] : record.inputs) {
            Flow& input = station.inputs.emplace_back(
                flowOf(resource, toMillionths(amount), Direction::Consumed, party,
                       factorsOf(rulers, [&](const Rule& rule) { return applies(rule) ? rule.input : std::nullopt; })));
            addSwaps(input, party, barred);
            station.plainInputs = station.plainInputs < 0 || !input.swaps.empty() ? -1 : station.plainInputs + 1;
            for (const Substitute& substitute : content_.resources[resource].substitutes) {
                barred.insert(substitute.resource);
            }
        }
        station.pollutes = record.pollution != 0;
        for (const auto& output : record.outputs) {
            const auto pick = [&](const Rule& rule) {
                return applies(rule) || rule.resource == output.first ? rule.output : std::nullopt;
            };
            std::set<SwitchIndex> either = resourceRulers_[output.first.index];
            either.insert(rulers.begin(), rulers.end());
            station.outputs.push_back(
                flowOf(output.first, toMillionths(output.second), Direction::Produced, party, factorsOf(either, pick)));
            station.pollutes = station.pollutes || content_.resources[output.first].pollution != 0;
        }
    }

    void addNeeds() {
        const Party party{Party::Kind::Population};
        for (const auto& need : colony_.population.needs) {
            const auto pick = [&](const Rule& rule) { return rule.resource == need.first ? rule.need : std::nullopt; };
            model_.needs.push_back(flowOf(need.first, need.second * model_.tickLength, Direction::Consumed, party,
                                          factorsOf(resourceRulers_[need.first.index], pick)));
            addSwaps(model_.needs.back(), party, {need.first});
        }
        std::set<SwitchIndex> sources;
        collectSources(model_.needs, sources);
        for (const SwitchIndex source : sources) {
            model_.switches[source].touchesNeeds = true;
        }
    }

    void addExpeditions() {
        for (const PlanStep& step : colony_.plan) {
            if (step.mission && !model_.expeditions.contains(step.mission)) {
                const Mission& mission = content_.missions[step.mission];
                const Party party{Party::Kind::Mission, step.mission.index};
                model_.expeditions[step.mission] = {transfersOf(mission.cost, Direction::Consumed, party),
                                                    transfersOf(mission.reward, Direction::Produced, party)};
            }
        }
    }

    Model& model_;
    const Content& content_;
    const Colony& colony_;
    Scope scope_;
    // The switches that have a rule for each facility, and for each resource.
    std::vector<std::set<SwitchIndex>> facilityRulers_;
    std::vector<std::set<SwitchIndex>> resourceRulers_;
    std::set<Ref<Resource>> used_;
};

} // namespace

Model::Model(const Content& pack, Ref<Colony> which, Scope scope)
    : content(pack), colony(pack.colonies[which]), tickLength(toMillionths(colony.tick)),
      growth(nearest(colony.population.growth * tickLength)), loss(nearest(colony.population.loss * tickLength)) {
    ModelCompiler(*this, scope).compile();
}

} // namespace steelyard::colony
