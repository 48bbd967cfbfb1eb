// Every bound here is generous, so that a warning means "cannot happen" and never "is unlikely to".

#include "core/colony/checks.h"
#include "core/colony/governor.h"
#include "core/support/numbers.h"

#include <utility>

namespace steelyard::colony {
namespace {

void warn(std::vector<Problem>& problems, Path path, Message message) {
    problems.push_back({std::move(path), std::move(message), Severity::Warning});
}

/// Whether the resource or any of its substitutes passes the test.
template <class Test>
bool itOrSubstitute(const Content& content, Ref<Resource> resource, Test test) {
    return test(resource) || std::ranges::any_of(content.resources[resource].substitutes, test, &Substitute::resource);
}

std::set<Ref<Resource>> producedAnywhere(const Content& content) {
    std::set<Ref<Resource>> produced;
    const auto add = [&](const Amounts& amounts) {
        for (const auto& [resource, amount] : amounts) {
            if (amount > 0) {
                produced.insert(resource);
            }
        }
    };
    std::ranges::for_each(content.facilities, add, &Facility::outputs);
    std::ranges::for_each(content.events, add, &Event::grant);
    std::ranges::for_each(content.missions, add, &Mission::reward);
    return produced;
}

/// Gives the resources that it warned of.
std::set<Ref<Resource>> warnOfUnproduced(const Content& content, std::vector<Problem>& problems) {
    const std::set<Ref<Resource>> produced = producedAnywhere(content);
    std::set<Ref<Resource>> named;
    const auto check = [&](const Amounts& amounts, const std::string& user, const auto& pathOf) {
        for (const auto& [resource, amount] : amounts) {
            const bool made =
                itOrSubstitute(content, resource, [&](Ref<Resource> any) { return produced.contains(any); });
            if (amount > 0 && !made && named.insert(resource).second) {
                const std::string& id = content.resources[resource].id;
                warn(problems, pathOf() / id, Core::tr("'%1' is consumed by '%2' but never produced").arg(id, user));
            }
        }
    };
    for (const Facility& facility : content.facilities) {
        check(facility.inputs, facility.id, [&] { return Path{"facilities", facility.id, "inputs"}; });
    }
    for (const Colony& colony : content.colonies) {
        check(colony.population.needs, colony.id, [&] { return Path{"colonies", colony.id, "population", "needs"}; });
    }
    return named;
}

void warnOfIdleRules(const Content& content, const std::vector<Rule>& rules, const Path& list,
                     std::vector<Problem>& problems) {
    for (std::size_t at = 0; at < rules.size(); ++at) {
        const Rule& rule = rules[at];
        const auto matches = [&](const Facility& facility) {
            return appliesTo(rule, content, content.facilities.refOf(facility));
        };
        if (!rule.speed && !rule.output && !rule.input && !rule.need && !rule.max) {
            warn(problems, list / at, Core::tr("this rule has no factor, so it changes nothing"));
        } else if (!rule.tag.empty() && std::ranges::none_of(content.facilities, matches)) {
            warn(problems, list / at / "tag", Core::tr("no facility has the tag '%1'").arg(rule.tag));
        }
    }
}

/// The most of a resource that any colony could have at once, whatever it builds other than `unbuilt`.
double mostEverHeld(const Content& content, Ref<Resource> resource, const Facility* unbuilt) {
    const auto hasSome = [&](const Amounts& amounts) { return amounts.contains(resource) && amounts.at(resource) > 0; };
    const auto stores = [&](const Facility& facility) { return &facility != unbuilt && hasSome(facility.storage); };
    const auto widens = [&](const std::vector<Rule>& rules) {
        return std::ranges::any_of(rules, [&](const Rule& rule) { return rule.resource == resource && rule.max > 1; });
    };
    if (std::ranges::any_of(content.facilities, stores) || std::ranges::any_of(content.techs, widens, &Tech::rules) ||
        std::ranges::any_of(content.events, widens, &Event::rules) ||
        std::ranges::any_of(content.events, hasSome, &Event::grant) ||
        std::ranges::any_of(content.missions, hasSome, &Mission::reward)) {
        return unlimited;
    }
    double most = std::max(content.resources[resource].max.value_or(unlimited), content.resources[resource].start);
    for (const Colony& colony : content.colonies) {
        most = std::max(most, hasSome(colony.start) ? colony.start.at(resource) : 0);
    }
    return most;
}

/// Prospects judges what the colonies own or plan. This is for the rest, which a player or a governor may want.
void warnOfUnplannedCosts(const Content& content, std::vector<Problem>& problems) {
    std::set<const Named*> judged;
    for (const Colony& colony : content.colonies) {
        for (const PlanStep& step : colony.plan) {
            judged.insert(recordOf(content, partyOf(step)));
        }
        for (const auto& owned : colony.facilities) {
            judged.insert(&content.facilities[owned.first]);
        }
        for (const Ref<Tech> tech : colony.techs) {
            judged.insert(&content.techs[tech]);
        }
    }
    const auto check = [&](const char* section, const auto& record, const Facility* unbuilt) {
        for (const auto& [resource, amount] : record.cost) {
            if (judged.contains(&record) || amount <= content.resources[resource].max.value_or(unlimited)) {
                continue;
            }
            if (const double most = mostEverHeld(content, resource, unbuilt); amount > most) {
                const std::string& id = content.resources[resource].id;
                warn(problems, {section, record.id, "cost", id},
                     Core::tr("'%1' costs %2 '%3', but no colony can store more than %4")
                         .arg(record.id, roundedText(amount), id, roundedText(most)));
            }
        }
    };
    for (const Facility& facility : content.facilities) {
        check("facilities", facility, &facility);
    }
    for (const Tech& tech : content.techs) {
        check("techs", tech, nullptr);
    }
    for (const Mission& mission : content.missions) {
        check("missions", mission, nullptr);
    }
}

/// Walks a colony's plan, keeping the most that it could ever have, hold and be handed of each resource.
class Prospects {
public:
    Prospects(const Model& model, const std::set<Ref<Resource>>& unproduced, std::vector<Problem>& problems)
        : model_(model), content_(model.content), colony_(model.colony), unproduced_(unproduced), problems_(problems),
          bounds_(content_.resources.size()), techs_(colony_.techs.begin(), colony_.techs.end()) {}

    void check() {
        begin();
        for (std::size_t at = 0; at < colony_.plan.size(); ++at) {
            spread(bounds_, stalled_);
            takeStep(colony_.plan[at], Path{"colonies", colony_.id, "plan"} / at);
        }
        if (colony_.governor) {
            for (const Ref<Facility> facility : governorChoices(model_)) {
                if (!copies_.contains(facility)) {
                    optional_.insert(facility);
                }
                addCopies(facility, unlimited);
            }
        }
        spread(bounds_, stalled_);
        checkFit();
        checkSources();
        checkLoops();
    }

private:
    struct Bound {
        /// All that can come in.
        double supply = 0;
        /// What can arrive above the cap, in time for the plan to spend it.
        double windfall = 0;
        double capFactor = 1;
    };

    [[nodiscard]] const std::string& idOf(Ref<Resource> resource) const { return content_.resources[resource].id; }

    void applyRules(const std::vector<Rule>& rules) {
        for (const Rule& rule : rules) {
            leastInputFactor_ *= std::min(rule.input.value_or(1), 1.0);
            if (rule.resource) {
                bounds_[rule.resource.index].capFactor *= std::max(rule.max.value_or(1), 1.0);
            }
        }
    }

    void receive(const Amounts& amounts, bool again) {
        for (const auto& [resource, amount] : amounts) {
            if (amount > 0) {
                bounds_[resource.index].supply += again ? unlimited : amount;
                bounds_[resource.index].windfall += amount;
            }
        }
    }

    void addCopies(Ref<Facility> facility, double count) {
        if (!copies_.contains(facility)) {
            stalled_.push_back(facility);
        }
        if (!content_.facilities[facility].storage.empty()) {
            storing_.insert(facility);
        }
        copies_[facility] += count;
    }

    void begin() {
        for (const Ref<Resource> resource : model_.resources) {
            bounds_[resource.index].supply = model_.depots[resource.index].start / million;
        }
        for (const auto& [facility, count] : colony_.facilities) {
            if (count > 0) {
                addCopies(facility, count);
            }
        }
        for (const Ref<Tech> tech : techs_) {
            applyRules(content_.techs[tech].rules);
        }
        for (const Ref<Event> ref : colony_.events) {
            const Event& event = content_.events[ref];
            applyRules(event.rules);
            receive(event.grant, !event.once && (!event.at || event.repeat));
        }
    }

    /// An input that there can never be enough of for one batch.
    [[nodiscard]] Ref<Resource> lackOf(Ref<Facility> facility, const std::vector<Bound>& bounds) const {
        for (const auto& input : content_.facilities[facility].inputs) {
            const auto suffices = [&](Ref<Resource> any) {
                const double supply = bounds[any.index].supply;
                return any == input.first ? supply >= input.second * leastInputFactor_ : supply > 0;
            };
            if (input.second > 0 && !itOrSubstitute(content_, input.first, suffices)) {
                return input.first;
            }
        }
        return {};
    }

    /// Takes whatever can run once to run for ever.
    void spread(std::vector<Bound>& bounds, std::vector<Ref<Facility>>& stalled) const {
        const auto starts = [&](Ref<Facility> facility) {
            if (lackOf(facility, bounds)) {
                return false;
            }
            for (const auto& [resource, amount] : content_.facilities[facility].outputs) {
                if (amount > 0) {
                    bounds[resource.index].supply = unlimited;
                }
            }
            return true;
        };
        while (std::erase_if(stalled, starts) > 0) {
        }
    }

    [[nodiscard]] double capOf(Ref<Resource> resource) const {
        double cap = content_.resources[resource].max.value_or(unlimited);
        for (const Ref<Facility> facility : storing_) {
            const double count = copies_.at(facility);
            const Amounts& storage = content_.facilities[facility].storage;
            cap += storage.contains(resource) && storage.at(resource) > 0 ? count * storage.at(resource) : 0;
        }
        return cap * bounds_[resource.index].capFactor;
    }

    [[nodiscard]] bool bringsIn(const PlanStep& step, Ref<Resource> resource) const {
        if (!step.build) {
            return step.mission && content_.missions[step.mission].reward.contains(resource);
        }
        std::vector<Bound> bounds = bounds_;
        std::vector<Ref<Facility>> stalled = stalled_;
        stalled.push_back(step.build);
        spread(bounds, stalled);
        return bounds[resource.index].supply == unlimited;
    }

    bool checkCost(const PlanStep& step, const std::string& id, const Path& path) {
        const double owned = copies_.contains(step.build) ? copies_.at(step.build) : 0;
        const double scale = step.build ? std::pow(content_.facilities[step.build].costGrowth, owned) : 1;
        for (const auto& [resource, amount] : costOf(content_, step)) {
            const Bound& bound = bounds_[resource.index];
            const double price = priceOf({resource, toMillionths(amount)}, scale) / million;
            const double cap = capOf(resource);
            const double slack = 0.5 / million;
            Message complaint;
            if (price > bound.supply + slack) {
                complaint = bringsIn(step, resource)
                                ? Core::tr("'%1' costs %2 '%3', which the colony cannot get without '%1' itself")
                                : Core::tr("'%1' costs %2 '%3', but the colony cannot get that much by this step");
                complaint = std::move(complaint).arg(id, roundedText(price), idOf(resource));
            } else if (price > std::max(cap, model_.depots[resource.index].start / million) + bound.windfall + slack) {
                complaint = Core::tr("'%1' costs %2 '%3', but the colony can store only %4 by this step")
                                .arg(id, roundedText(price), idOf(resource), roundedText(cap));
            }
            if (!complaint.empty()) {
                warn(problems_, path, std::move(complaint));
                return false;
            }
        }
        return true;
    }

    void takeStep(const PlanStep& step, const Path& path) {
        const std::string& id = recordOf(content_, partyOf(step))->id;
        for (const Ref<Tech> tech : requirementsOf(content_, step)) {
            if (!techs_.contains(tech)) {
                warn(problems_, path,
                     Core::tr("'%1' requires '%2', which the colony does not have by this step")
                         .arg(id, content_.techs[tech].id));
            }
        }
        if (step.research && !techs_.insert(step.research).second) {
            warn(problems_, path, Core::tr("the colony already has '%1' by this step").arg(id));
            return;
        }
        const bool affordable = checkCost(step, id, path);
        if (step.build) {
            // A price grows by a factor and a store by a sum, so the first and the last copy are the hardest.
            if (step.count > 1) {
                addCopies(step.build, step.count - 1);
                spread(bounds_, stalled_);
            }
            if (step.count > 1 && affordable) {
                checkCost(step, id, path);
            }
            addCopies(step.build, 1);
        } else if (step.research) {
            applyRules(content_.techs[step.research].rules);
        } else {
            receive(content_.missions[step.mission].reward, false);
        }
    }

    void checkFit() {
        for (const auto& owned : copies_) {
            const Facility& facility = content_.facilities[owned.first];
            if (facility.whenFull != WhenFull::Wait) {
                continue;
            }
            for (const auto& [resource, amount] : facility.outputs) {
                const double gain = amount - (facility.inputs.contains(resource) ? facility.inputs.at(resource) : 0);
                if (const double cap = capOf(resource); toMillionths(gain) > toMillionths(cap)) {
                    warn(problems_, {"facilities", facility.id, "outputs", idOf(resource)},
                         Core::tr(
                             "'%1' waits for room for %2 '%3', but the colony '%4' can store only %5, so it never runs")
                             .arg(facility.id, roundedText(gain), idOf(resource), colony_.id, roundedText(cap)));
                }
            }
        }
    }

    [[nodiscard]] Ref<Facility> makerOf(Ref<Resource> resource) const {
        const auto found = std::ranges::find_if(copies_, [&](const auto& owned) {
            const Amounts& outputs = content_.facilities[owned.first].outputs;
            return outputs.contains(resource) && outputs.at(resource) > 0;
        });
        return found == copies_.end() ? Ref<Facility>{} : found->first;
    }

    /// What the pack can make, but this colony neither has nor makes.
    void checkSources() {
        std::set<Ref<Resource>> named = unproduced_;
        const auto check = [&](const Amounts& amounts, const Message& user) {
            const auto hasSource = [&](Ref<Resource> any) { return bounds_[any.index].supply > 0 || makerOf(any); };
            for (const auto& [resource, amount] : amounts) {
                if (amount > 0 && !itOrSubstitute(content_, resource, hasSource) && named.insert(resource).second) {
                    warn(problems_, {"colonies", colony_.id},
                         Core::tr("in the colony '%1', '%2' is consumed by %3 but never produced")
                             .arg(colony_.id, idOf(resource), user));
                }
            }
        };
        check(colony_.population.needs, Core::tr("the population"));
        for (const auto& owned : copies_) {
            if (!optional_.contains(owned.first)) {
                check(content_.facilities[owned.first].inputs, "'" + content_.facilities[owned.first].id + "'");
            }
        }
    }

    /// Follows each stalled facility to the maker of what it lacks. Coming back to one shows a loop.
    void checkLoops() {
        std::set<Ref<Facility>> seen;
        for (const auto& owned : copies_) {
            std::vector<Ref<Facility>> trail;
            Ref<Facility> facility = optional_.contains(owned.first) ? Ref<Facility>{} : owned.first;
            while (facility && lackOf(facility, bounds_) && seen.insert(facility).second) {
                trail.push_back(facility);
                facility = makerOf(lackOf(facility, bounds_));
            }
            std::vector<std::string> loop;
            for (auto member = std::ranges::find(trail, facility); member != trail.end(); ++member) {
                loop.push_back(content_.facilities[*member].id);
            }
            if (!loop.empty()) {
                warn(problems_, {"colonies", colony_.id},
                     Core::tr("in the colony '%1', the loop of %2 needs its own product '%3' to start, and there is "
                              "not enough")
                         .arg(colony_.id, listOf(loop), idOf(lackOf(facility, bounds_))));
            }
        }
    }

    const Model& model_;
    const Content& content_;
    const Colony& colony_;
    const std::set<Ref<Resource>>& unproduced_;
    std::vector<Problem>& problems_;
    std::vector<Bound> bounds_;
    std::set<Ref<Tech>> techs_;
    std::map<Ref<Facility>, double> copies_;
    // Of those, the ones that have not yet been seen to run, and the ones with storage.
    std::vector<Ref<Facility>> stalled_;
    std::set<Ref<Facility>> storing_;
    double leastInputFactor_ = 1;
    /// What the governor may build or leave.
    std::set<Ref<Facility>> optional_;
};

} // namespace

std::vector<Problem> findWarnings(const Content& content) {
    std::vector<Problem> problems;
    const std::set<Ref<Resource>> unproduced = warnOfUnproduced(content, problems);
    for (const Tech& tech : content.techs) {
        warnOfIdleRules(content, tech.rules, {"techs", tech.id, "rules"}, problems);
    }
    for (const Event& event : content.events) {
        warnOfIdleRules(content, event.rules, {"events", event.id, "rules"}, problems);
    }
    warnOfUnplannedCosts(content, problems);
    for (const Colony& colony : content.colonies) {
        const Model model(content, content.colonies.refOf(colony));
        Prospects(model, unproduced, problems).check();
    }
    return problems;
}

} // namespace steelyard::colony
