#pragma once

// The colony sections of a pack as plain structs. A member's initial value is the field's default.

#include "core/pack/formula.h"
#include "core/support/records.h"

#include <map>
#include <optional>

namespace steelyard::colony {

/// The largest amount. Up to here a double holds whole millionths exactly.
constexpr double amountLimit = 9e9;

struct Category : Named {
    /// `#rrggbb`, or empty.
    std::string color;
    int importance = 2;
};

struct Resource;

struct Substitute {
    Ref<Resource> resource;
    double ratio = 1;
    /// The ID of a tech or an event, or empty.
    std::string requirement;
};

struct Resource : Named {
    Ref<Category> category;
    double start = 0;
    std::optional<double> max;
    std::optional<int> importance;
    std::optional<double> scarcity;
    double pollution = 0;
    double decay = 0;
    std::vector<Substitute> substitutes;
};

using Amounts = std::map<Ref<Resource>, double>;

enum class WhenFull { Waste, Wait };

struct Tech;

struct Facility : Named {
    Amounts inputs;
    Amounts outputs;
    double cycle = 1;
    double priority = 100;
    int workers = 0;
    WhenFull whenFull = WhenFull::Waste;
    Amounts storage;
    Amounts cost;
    double costGrowth = 1;
    double buildTime = 0;
    std::vector<Ref<Tech>> requirements;
    double pollution = 0;
    std::vector<std::string> tags;
};

/// Factors on one facility, on all with a tag, or on one resource.
struct Rule {
    Ref<Facility> facility;
    std::string tag;
    Ref<Resource> resource;
    std::optional<double> speed;
    std::optional<double> output;
    std::optional<double> input;
    std::optional<double> need;
    std::optional<double> max;
};

struct Tech : Named {
    Amounts cost;
    std::vector<Ref<Tech>> requirements;
    std::vector<Rule> rules;
};

struct Mission : Named {
    Amounts cost;
    int workers = 0;
    double duration = 0;
    Amounts reward;
    std::vector<Ref<Tech>> requirements;
};

struct Event : Named {
    std::optional<double> at;
    std::optional<double> repeat;
    std::optional<double> every;
    std::optional<Formula> when;
    bool once = false;
    /// One tick if left out.
    std::optional<double> duration;
    std::vector<Rule> rules;
    Amounts grant;
};

struct PlanStep {
    Ref<Facility> build;
    int count = 1;
    Ref<Tech> research;
    Ref<Mission> mission;
    double at = 0;
};

struct Population {
    double start = 0;
    double min = 0;
    std::optional<double> max;
    Amounts needs;
    double growth = 0;
    double loss = 0;
};

struct Colony : Named {
    double tick = 1;
    std::optional<double> duration;
    Amounts start;
    std::map<Ref<Facility>, int> facilities;
    std::vector<Ref<Tech>> techs;
    std::vector<Ref<Event>> events;
    std::vector<PlanStep> plan;
    bool governor = false;
    Population population;
};

struct Content {
    Records<Category> categories;
    Records<Resource> resources;
    Records<Facility> facilities;
    Records<Tech> techs;
    Records<Mission> missions;
    Records<Event> events;
    Records<Colony> colonies;
};

} // namespace steelyard::colony
