#include "core/colony/checks.h"

#include "core/support/limits.h"
#include "core/support/numbers.h"

#include <array>
#include <span>

namespace steelyard::colony {
namespace {

class ErrorFinder {
public:
    explicit ErrorFinder(const Content& content) : content_(content) {}

    std::vector<Problem> find() {
        for (const Resource& resource : content_.resources) {
            checkSubstitutes(resource);
        }
        for (const Tech& tech : content_.techs) {
            checkRules(tech.rules, {"techs", tech.id, "rules"});
        }
        for (const Event& event : content_.events) {
            checkTrigger(event);
            checkRules(event.rules, {"events", event.id, "rules"});
        }
        for (const Colony& colony : content_.colonies) {
            checkPlan(colony);
            checkPopulation(colony);
        }
        checkTechCycles();
        return std::move(problems_);
    }

private:
    void add(Path path, Message message) { problems_.push_back({std::move(path), std::move(message)}); }

    void checkSubstitutes(const Resource& resource) {
        for (std::size_t at = 0; at < resource.substitutes.size(); ++at) {
            if (resource.substitutes[at].resource == content_.resources.refOf(resource)) {
                add(Path{"resources", resource.id, "substitutes"} / at / "resource",
                    Core::tr("'%1' cannot be a substitute for itself").arg(resource.id));
            }
        }
    }

    void checkRules(const std::vector<Rule>& rules, const Path& list) {
        for (std::size_t at = 0; at < rules.size(); ++at) {
            const Rule& rule = rules[at];
            if (std::ranges::count(std::array{bool(rule.facility), !rule.tag.empty(), bool(rule.resource)}, true) !=
                1) {
                add(list / at, Core::tr("a rule takes exactly one of 'facility', 'tag' and 'resource'"));
            } else if (rule.resource && (rule.speed || rule.input)) {
                add(list / at / (rule.speed ? "speed" : "input"),
                    Core::tr("a rule for a resource takes only the factors 'output', 'need' and 'max'"));
            } else if (!rule.resource && (rule.need || rule.max)) {
                add(list / at / (rule.need ? "need" : "max"),
                    Core::tr("a rule for a facility or a tag takes only the factors 'speed', 'output' and 'input'"));
            }
        }
    }

    void checkTrigger(const Event& event) {
        const Path path{"events", event.id};
        if (std::ranges::count(std::array{event.at.has_value(), event.every.has_value(), event.when.has_value()},
                               true) != 1) {
            add(path, Core::tr("the event '%1' takes exactly one of 'at', 'every' and 'when'").arg(event.id));
        } else if (event.repeat && !event.at) {
            add(path / "repeat", Core::tr("'repeat' goes only with 'at'"));
        }
    }

    void checkPlan(const Colony& colony) {
        const Path plan{"colonies", colony.id, "plan"};
        double copies = 0;
        for (std::size_t at = 0; at < colony.plan.size(); ++at) {
            const PlanStep& step = colony.plan[at];
            copies += step.count;
            if (std::ranges::count(std::array{bool(step.build), bool(step.research), bool(step.mission)}, true) != 1) {
                add(plan / at, Core::tr("a step of a plan takes exactly one of 'build', 'research' and 'mission'"));
            } else if (!step.build && step.count != 1) {
                add(plan / at / "count", Core::tr("'count' goes only with 'build'"));
            }
        }
        // They are paid for one at a time, perhaps all in one tick.
        if (copies > limits::planCopies) {
            add(plan, Core::tr("a plan may have at most %1 copies and other steps in all")
                          .arg(roundedText(limits::planCopies)));
        }
    }

    void checkPopulation(const Colony& colony) {
        const Population& people = colony.population;
        const Path path{"colonies", colony.id, "population"};
        if (people.max && people.min > *people.max) {
            add(path / "min", Core::tr("the population's min, %1, is above its max, %2").arg(people.min, *people.max));
        } else if (people.start < people.min) {
            add(path / "start",
                Core::tr("the population starts at %1, below its min, %2").arg(people.start, people.min));
        } else if (people.max && people.start > *people.max) {
            add(path / "start",
                Core::tr("the population starts at %1, above its max, %2").arg(people.start, *people.max));
        }
    }

    /// A depth-first walk with a stack of its own, as a chain of techs can be of any length.
    void checkTechCycles() {
        enum class Mark { New, Open, Done };
        std::vector<Mark> marks(content_.techs.size());
        std::vector<Visit> trail;
        const auto enter = [&](Ref<Tech> tech) {
            if (marks[tech.index] == Mark::Open) {
                addCycle(std::span(std::ranges::find(trail, tech, &Visit::tech), trail.end()));
            } else if (marks[tech.index] == Mark::New) {
                marks[tech.index] = Mark::Open;
                trail.push_back({tech});
            }
        };
        for (const Tech& root : content_.techs) {
            for (enter(content_.techs.refOf(root)); !trail.empty();) {
                const auto& requirements = content_.techs[trail.back().tech].requirements;
                if (trail.back().next == requirements.size()) {
                    marks[trail.back().tech.index] = Mark::Done;
                    trail.pop_back();
                } else if (const Ref<Tech> required = requirements[trail.back().next++]) {
                    enter(required);
                }
            }
        }
    }

    struct Visit {
        Ref<Tech> tech;
        std::size_t next = 0;
    };

    void addCycle(std::span<const Visit> cycle) {
        std::vector<std::string> ids;
        for (const Visit& visit : cycle) {
            ids.push_back(content_.techs[visit.tech].id);
        }
        add({"techs", ids.front(), "requires"},
            ids.size() == 1 ? Core::tr("the tech '%1' requires itself, which is a cycle").arg(ids.front())
                            : Core::tr("these techs require each other in a cycle, so none can be researched: %1")
                                  .arg(listOf(ids)));
    }

    const Content& content_;
    std::vector<Problem> problems_;
};

} // namespace

std::vector<Problem> findErrors(const Content& content) {
    return ErrorFinder(content).find();
}

} // namespace steelyard::colony
