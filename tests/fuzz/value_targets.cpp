#include "core/equipment/item_codec.h"
#include "core/equipment/share_code.h"
#include "core/equipment/tooltip.h"
#include "core/support/numbers.h"
#include "tests/fuzz/targets.h"

#include <cmath>

namespace steelyard::fuzz {
namespace {

std::optional<double> valueAtThree(const Formula& formula) {
    std::vector<std::string> names;
    for (const Formula::Reading& reading : formula.readings()) {
        names.push_back(reading.name);
    }
    // Whatever parse() has let through must compile.
    CompiledFormula compiled(formula, names);
    return unlessRefused([&] { return compiled(std::vector<double>(names.size(), 3)); });
}

bool checkItemBytes(std::string_view bytes) {
    const equipment::Content& content = smallPack()->content().equipment;
    static const equipment::ItemCodec codec(content);
    const auto item = unlessRefused([&] { return codec.decode(bytes); });
    if (item) {
        require(codec.decode(codec.encode(*item)) == *item, "an item that was read can be written and read again");
        require(equipment::PackedItem(*item).unpacked() == *item, "packing keeps an item");
        require(!describeItem(content, *item).empty(), "an item has a tooltip");
        static_cast<void>(legacyNotes(content, *item));
    }
    return item.has_value();
}

} // namespace

bool checkFormula(std::string_view input) {
    if (const auto number = parseShare(input)) {
        require(std::isfinite(*number) && parseNumber(exactText(*number)) == number, "a number's text reads back");
    }
    const auto formula = unlessRefused([&] { return Formula::parse(input); });
    if (!formula) {
        return false;
    }
    const std::optional<double> value = valueAtThree(*formula);
    require(!value || std::isfinite(*value), "a formula's value is finite");
    std::string filledIn(input);
    for (const Formula::Reading& reading : formula->readings() | std::views::reverse) {
        require(input.substr(reading.offset).starts_with(reading.name), "a name is where it is said to be");
        filledIn.replace(reading.offset, reading.name.size(), " 3 ");
    }
    if (input.size() < 1000) {
        const auto constant = unlessRefused([&] { return Formula::parse("(" + filledIn + ")").constant().value(); });
        require(constant == value, "a formula has the value that it has with numbers for its names", filledIn);
    }
    return true;
}

bool checkItemCode(std::string_view input) {
    if (!input.empty()) {
        require(equipment::bytesOfShareCode(equipment::shareCodeOf(input)) == input, "a share code holds its bytes");
    }
    const auto shared = unlessRefused([&] { return equipment::bytesOfShareCode(input); });
    return checkItemBytes(shared ? *shared : input);
}

} // namespace steelyard::fuzz
