#include "core/pack/schema_builder.h"
#include "core/support/limits.h"

namespace steelyard::schema {
namespace {

using namespace colony;

/// Times are exact to a microsecond.
constexpr double shortestTime = 1e-6;

Type amount() {
    return number(0, amountLimit);
}

Type amounts() {
    return mapOf(reference("resources"), amount());
}

Type seconds(double least = 0) {
    return number(least, amountLimit);
}

Type factor() {
    Type type = amount();
    type.share = true;
    return type;
}

Type techList() {
    return listOf(reference("techs"));
}

Type category() {
    return RecordOf<Category>()
        .field("color", &Category::color, ofKind(Kind::Color), Core::tr("Its colour, such as \"#2e9e5b\""))
        .field("importance", &Category::importance, whole(1, 3), Core::tr("From 1, which is vital, to 3"));
}

Type resource() {
    Type techOrEvent = reference("techs");
    techOrEvent.words.emplace_back("events");
    Type substitute =
        RecordOf<Substitute>()
            .field("resource", &Substitute::resource, reference("resources"), Core::tr("What stands in"))
            .required()
            .field("ratio", &Substitute::ratio, positive(amountLimit), Core::tr("Units of it for one that is short"))
            .field("requires", &Substitute::requirement, std::move(techOrEvent),
                   Core::tr("A tech to own, or an event to be active"));
    return RecordOf<Resource>()
        .field("category", &Resource::category, reference("resource_categories"), Core::tr("Its category"))
        .field("start", &Resource::start, amount(), Core::tr("The stock at the start"))
        .field("max", &Resource::max, amount(), Core::tr("The cap on the stock; left out, none"))
        .field("importance", &Resource::importance, whole(1, 3),
               Core::tr("From 1, which is vital, to 3; left out, its category's, or 2"))
        .field("scarcity", &Resource::scarcity, number(0, 5), Core::tr("How scarce it is meant to be, from 0 to 5"))
        .field("pollution", &Resource::pollution, number(-amountLimit, amountLimit),
               Core::tr("Pollution for each unit that facilities produce"))
        .field("decay", &Resource::decay, chance(), Core::tr("The share of the stock that is lost each second"))
        .field("substitutes", &Resource::substitutes, listOf(std::move(substitute)),
               Core::tr("What makes up for it when it is short, in order"));
}

Type facility() {
    return RecordOf<Facility>()
        .field("inputs", &Facility::inputs, amounts(), Core::tr("What a batch takes"))
        .field("outputs", &Facility::outputs, amounts(), Core::tr("What a batch gives"))
        .field("cycle", &Facility::cycle, seconds(shortestTime), Core::tr("Seconds for one batch"))
        .field("priority", &Facility::priority, number(), Core::tr("Lower numbers are staffed and served first"))
        .field("workers", &Facility::workers, whole(0), Core::tr("Heads that one copy needs"))
        .field("when_full", &Facility::whenFull, choice({"waste", "wait"}),
               Core::tr("Whether it works on or waits when an output is at its cap"))
        .field("storage", &Facility::storage, amounts(), Core::tr("Cap added by each copy"))
        .field("cost", &Facility::cost, amounts(), Core::tr("What the first copy costs"))
        .field("cost_growth", &Facility::costGrowth, positive(amountLimit),
               Core::tr("The factor on the cost for each copy owned"))
        .field("build_time", &Facility::buildTime, seconds(), Core::tr("Seconds from paying to working"))
        .field("requires", &Facility::requirements, techList(), Core::tr("Techs needed to build it"))
        .field("pollution", &Facility::pollution, number(-amountLimit, amountLimit), Core::tr("Pollution for a batch"))
        .field("tags", &Facility::tags, listOf(word()), Core::tr("Tags that rules go by"));
}

Type factorRules() {
    return listOf(RecordOf<Rule>()
                      .field("facility", &Rule::facility, reference("facilities"), Core::tr("The facility affected"))
                      .field("tag", &Rule::tag, word(), Core::tr("All facilities with this tag are affected"))
                      .field("resource", &Rule::resource, reference("resources"), Core::tr("The resource affected"))
                      .field("speed", &Rule::speed, factor(), Core::tr("The factor on a facility's speed"))
                      .field("output", &Rule::output, factor(), Core::tr("The factor on what is produced"))
                      .field("input", &Rule::input, factor(), Core::tr("The factor on a facility's inputs"))
                      .field("need", &Rule::need, factor(), Core::tr("The factor on the need for a resource"))
                      .field("max", &Rule::max, factor(), Core::tr("The factor on a resource's cap")));
}

Type tech() {
    return RecordOf<Tech>()
        .field("cost", &Tech::cost, amounts(), Core::tr("What researching it costs"))
        .field("requires", &Tech::requirements, techList(), Core::tr("Techs needed first"))
        .field("rules", &Tech::rules, factorRules(), Core::tr("Factors that apply once it is owned"));
}

Type mission() {
    return RecordOf<Mission>()
        .field("cost", &Mission::cost, amounts(), Core::tr("What setting out costs"))
        .field("workers", &Mission::workers, whole(0), Core::tr("Heads who are away while it lasts"))
        .field("duration", &Mission::duration, seconds(), Core::tr("Seconds until they are back"))
        .field("reward", &Mission::reward, amounts(), Core::tr("What they bring back"))
        .field("requires", &Mission::requirements, techList(), Core::tr("Techs needed to set out"));
}

Type event() {
    return RecordOf<Event>()
        .field("at", &Event::at, seconds(), Core::tr("The time when it starts"))
        .field("repeat", &Event::repeat, seconds(shortestTime), Core::tr("With `at`: seconds between its starts"))
        .field("every", &Event::every, seconds(shortestTime), Core::tr("For a random event: the mean wait in seconds"))
        .field("when", &Event::when, formula(number(), {"population", "pollution", "time"}, FormulaScope::Stocks),
               Core::tr("It starts when this formula of `stock.ID`, `population`, `pollution` and `time` turns true"))
        .field("once", &Event::once, flag(), Core::tr("Whether it starts only once"))
        .field("duration", &Event::duration, seconds(), Core::tr("Seconds that it is active; left out, one tick"))
        .field("rules", &Event::rules, factorRules(), Core::tr("Factors that apply while it is active"))
        .field("grant", &Event::grant, mapOf(reference("resources"), number(-amountLimit, amountLimit)),
               Core::tr("Given at its start, or taken if negative"));
}

Type planStep() {
    return RecordOf<PlanStep>()
        .field("build", &PlanStep::build, reference("facilities"), Core::tr("A facility to build"))
        .field("count", &PlanStep::count, whole(1, limits::planCopies), Core::tr("How many copies to build"))
        .field("research", &PlanStep::research, reference("techs"), Core::tr("A tech to research"))
        .field("mission", &PlanStep::mission, reference("missions"), Core::tr("A mission to send"))
        .field("at", &PlanStep::at, seconds(), Core::tr("It is not paid before this time"));
}

Type population() {
    return RecordOf<Population>()
        .field("start", &Population::start, amount(), Core::tr("Heads at the start"))
        .field("min", &Population::min, amount(), Core::tr("The fewest heads"))
        .field("max", &Population::max, amount(), Core::tr("The most heads; left out, no limit"))
        .field("needs", &Population::needs, amounts(), Core::tr("What a head takes each second"))
        .field("growth", &Population::growth, amount(), Core::tr("Heads gained each second when needs are met"))
        .field("loss", &Population::loss, amount(), Core::tr("Heads lost each second when starved"));
}

Type settlement() {
    return RecordOf<Colony>()
        .field("tick", &Colony::tick, seconds(shortestTime), Core::tr("Seconds in one tick"))
        .field("duration", &Colony::duration, seconds(), Core::tr("Seconds in one run"))
        .field("start", &Colony::start, amounts(), Core::tr("Starting stocks, in place of the resources' own"))
        .field("facilities", &Colony::facilities, mapOf(reference("facilities"), whole(0)),
               Core::tr("Copies owned at the start"))
        .field("techs", &Colony::techs, techList(), Core::tr("Techs owned at the start"))
        .field("events", &Colony::events, listOf(reference("events")), Core::tr("Events that can happen"))
        .field("plan", &Colony::plan, listOf(planStep()), Core::tr("What to build, research and send, in order"))
        .field("governor", &Colony::governor, flag(), Core::tr("Whether an automatic player builds after the plan"))
        .field("population", &Colony::population, population(), Core::tr("The people and their needs"));
}

} // namespace

std::vector<Field> colonySections() {
    using Game = colony::Content;
    constexpr auto game = &steelyard::Content::colony;
    return {
        section("resources", game, &Game::resources, resource(), Core::tr("What is stocked, spent and paid")),
        section("resource_categories", game, &Game::categories, category(), Core::tr("Groups of resources")),
        section("facilities", game, &Game::facilities, facility(), Core::tr("What turns inputs into outputs")),
        section("techs", game, &Game::techs, tech(), Core::tr("Lasting improvements")),
        section("missions", game, &Game::missions, mission(), Core::tr("Trips that take workers away for a reward")),
        section("events", game, &Game::events, event(), Core::tr("What happens by schedule, chance or condition")),
        section("colonies", game, &Game::colonies, settlement(), Core::tr("Starting positions to simulate")),
    };
}

} // namespace steelyard::schema
