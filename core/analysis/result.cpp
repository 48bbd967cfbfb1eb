#include "core/analysis/result.h"

#include "core/support/error.h"
#include "core/support/ids.h"
#include "core/support/numbers.h"

#include <algorithm>

namespace steelyard {
namespace {

template <class Item>
const Item* named(const std::vector<Item>& items, std::string Item::* member, std::string_view name) {
    const auto found = std::ranges::find_if(items, [&](const Item& item) { return sameId(item.*member, name); });
    return found == items.end() ? nullptr : &*found;
}

} // namespace

const Metric* Result::metric(std::string_view name) const {
    return named(metrics, &Metric::name, name);
}

const Table* Result::table(std::string_view id) const {
    return named(tables, &Table::id, id);
}

const Chart* Result::chart(std::string_view id) const {
    return named(charts, &Chart::id, id);
}

double Result::number(std::string_view name) const {
    const Metric* found = metric(name);
    if (found == nullptr || !std::holds_alternative<double>(found->value)) {
        throw Error(Core::tr("the result has no number called '%1'").arg(name));
    }
    return std::get<double>(found->value);
}

std::optional<std::string> textOf(const Datum& datum, const Message::Translator& translate) {
    if (const auto* phrase = std::get_if<Phrase>(&datum)) {
        return phrase->words.str(translate);
    }
    const auto* text = std::get_if<std::string>(&datum);
    return text != nullptr ? std::optional(*text) : std::nullopt;
}

std::string shownText(const Datum& datum, Unit unit, const Message::Translator& translate) {
    if (const auto text = textOf(datum, translate)) {
        return *text;
    }
    const auto* number = std::get_if<double>(&datum);
    if (number == nullptr) {
        return "-";
    }
    if (unit == Unit::Chance) {
        return percentText(*number);
    }
    return unit == Unit::Seconds ? clockText(*number) : roundedText(*number);
}

} // namespace steelyard
