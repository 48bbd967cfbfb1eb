#include "core/colony/condition.h"

#include "core/support/numbers.h"

namespace steelyard::colony {
namespace {

constexpr Row timeRow = -1;

IdMap<Row> inputsOf(const Content& content, const Formula& formula) {
    IdMap<Row> inputs{{"time", timeRow}, {"population", ColonyRow::Population}, {"pollution", ColonyRow::Pollution}};
    for (const Formula::Reading& reading : formula.readings()) {
        if (const auto resource = content.resources.find(reading.name.substr(reading.name.find('.') + 1))) {
            inputs.emplace("stock." + content.resources[resource].id, rowOf(resource));
        }
    }
    std::erase_if(inputs, [&](const auto& input) { return !formula.reads(input.first); });
    return inputs;
}

std::vector<std::string> namesOf(const IdMap<Row>& inputs) {
    std::vector<std::string> names(inputs.size());
    std::ranges::transform(inputs, names.begin(), &IdMap<Row>::value_type::first);
    return names;
}

/// The number in a formula such as `stock.food < 60`.
std::optional<double> thresholdOf(const Formula& formula) {
    const std::string_view text = formula.text();
    const std::size_t sign = text.find_first_of("<>");
    if (formula.readings().size() != 1 || sign == std::string_view::npos ||
        !sameId(trimmed(text.substr(0, sign)), formula.readings().front().name)) {
        return std::nullopt;
    }
    const std::optional<double> number =
        parseNumber(text.substr(sign + (text.substr(sign + 1).starts_with('=') ? 2 : 1)));
    return number ? std::optional(*number * million) : std::nullopt;
}

} // namespace

Condition::Condition(const Model& model, const Event& event)
    : event_(&event), inputs_(inputsOf(model.content, *event.when)), formula_(*event.when, namesOf(inputs_)),
      values_(inputs_.size()), threshold_(thresholdOf(*event.when)) {}

bool Condition::holds(const Lane& lane) {
    std::ranges::transform(inputs_, values_.begin(), [&](const auto& input) {
        if (input.second == timeRow) {
            return lane.model().secondsAt(lane.now() - 1);
        }
        return input.second == ColonyRow::Population ? lane.heads() : lane[input.second] / million;
    });
    try {
        return formula_(values_) != 0;
    } catch (const Error& error) {
        throw Error(error.message(), {"events", event_->id, "when"});
    }
}

Tick Condition::watch(const Lane& lane) const {
    Tick next = never;
    for (const auto& [name, row] : inputs_) {
        if (row == timeRow) {
            next = lane.now() + 1;
        } else if (row == ColonyRow::Population) {
            lane.watchHeads();
        } else {
            // The threshold only says when to look again. Close to it, the formula decides at every change.
            constexpr double margin = 4;
            const double value = lane[row];
            const double threshold = threshold_.value_or(value);
            Watch watch{row, value, value};
            if (value < threshold - margin) {
                watch = {row, -unlimited, threshold - margin};
            } else if (value > threshold + margin) {
                watch = {row, threshold + margin, unlimited};
            }
            lane.agenda().watches.push_back(watch);
        }
    }
    return next;
}

} // namespace steelyard::colony
