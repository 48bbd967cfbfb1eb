#include "core/pack/scalar_reader.h"

#include "core/support/error.h"
#include "core/support/ids.h"
#include "core/support/numbers.h"

#include <algorithm>
#include <cmath>

namespace steelyard {
namespace {

Message whyNotNumber(std::string_view text) {
    std::string digits(text);
    std::erase(digits, ',');
    if (digits != text && parseShare(digits)) {
        return Core::tr("'%1' has a comma; write decimals with a point, and thousands as 1000 or 1_000").arg(text);
    }
    if (parseShare(text)) {
        return Core::tr("'%1' is a percentage, but this is not a chance; write the plain number").arg(text);
    }
    return Core::tr("'%1' is not a number").arg(text);
}

void checkRange(double number, std::string_view text, const Type& type) {
    if (type.share && type.max == 1 && number > 1 && number <= 100 && parseNumber(text)) {
        throw Error(Core::tr("%1 is more than a certainty; did you mean %1%?").arg(trimmed(text)));
    }
    if (type.excludesMin && number <= type.min) {
        throw Error(Core::tr("this must be above %1, not %2").arg(type.min, text));
    }
    if (number < type.min) {
        throw Error(type.min == 0 ? Core::tr("this cannot be negative, but is %1").arg(text)
                                  : Core::tr("this must be at least %1, not %2").arg(type.min, text));
    }
    if (number > type.max) {
        throw Error(Core::tr("this must be at most %1, not %2").arg(roundedText(type.max), text));
    }
}

double readKeyword(std::string_view text, const std::vector<std::string>& keywords) {
    const auto found = std::ranges::find(keywords, lowered(trimmed(text)));
    if (found == keywords.end()) {
        throw Error(withNearest(Core::tr("'%1' is not allowed here").arg(text), text, keywords));
    }
    return static_cast<double>(found - keywords.begin());
}

bool readFlag(std::string_view text) {
    const auto flag = parseFlag(text);
    if (!flag) {
        throw Error(Core::tr("this must be true or false, not '%1'").arg(text));
    }
    return *flag;
}

void checkColor(std::string_view text) {
    if ((text.size() != 7 && text.size() != 4) || text[0] != '#' ||
        text.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string_view::npos) {
        throw Error(Core::tr("'%1' is not a colour; write it like \"#2e9e5b\"").arg(text));
    }
}

Formula readFormula(std::string_view text, const Type& type) {
    if (parseShare(text)) {
        return readNumber(text, type);
    }
    Formula formula = Formula::parse(text);
    if (const auto& constant = formula.constant()) {
        // As in `0.3 / (1 - 0.7)`.
        constexpr double noise = 1e-9;
        const double held = std::clamp(*constant, type.min, type.max);
        checkRange(std::abs(held - *constant) <= noise ? held : *constant, text, type);
    }
    return formula;
}

void readLevelRange(Value& value) {
    const std::vector<std::string> ends = split(value.text, '-');
    const auto first = ends.empty() ? std::nullopt : positionOf(trimmed(ends.front()));
    const auto last = ends.empty() ? std::nullopt : positionOf(trimmed(ends.back()));
    if (ends.size() > 2 || !first || !last || *last < *first || *last > 1'000'000) {
        throw Error(Core::tr("'%1' is not a level, or a range such as 10-14").arg(value.text));
    }
    value.number = static_cast<double>(*first);
    value.second = static_cast<double>(*last);
}

} // namespace

double readNumber(std::string_view text, const Type& type) {
    const auto number = type.share ? parseShare(text) : parseNumber(text);
    if (!number) {
        throw Error(whyNotNumber(text));
    }
    if ((type.kind == Kind::Whole || type.kind == Kind::BoardSize) && *number != std::floor(*number)) {
        throw Error(Core::tr("this must be a whole number, not %1").arg(text));
    }
    checkRange(*number, text, type);
    return *number;
}

void checkId(std::string_view text) {
    if (!isValidId(text)) {
        throw Error(Core::tr("'%1' cannot be an ID: an ID has no spaces, and none of . : , = /").arg(text));
    }
}

void readScalar(Value& value) {
    const Type& type = *value.type;
    switch (type.kind) {
    case Kind::Word:
        checkId(value.text);
        break;
    case Kind::Number:
    case Kind::Whole:
        value.number = readNumber(value.text, type);
        break;
    case Kind::Flag:
        value.number = readFlag(value.text) ? 1 : 0;
        break;
    case Kind::Choice:
        value.number = readKeyword(value.text, type.words);
        break;
    case Kind::Color:
        checkColor(value.text);
        break;
    case Kind::Formula:
        value.formula = std::make_unique<const Formula>(readFormula(value.text, type));
        break;
    case Kind::LevelRange:
        readLevelRange(value);
        break;
    default:
        break;
    }
}

void readBoardSize(Value& value) {
    const Node& node = *value.node;
    const bool pair = node.kind == Node::Kind::List && node.children.size() == 2;
    const Node& width = pair ? node.children[0]->resolved() : node;
    const Node& height = pair ? node.children[1]->resolved() : node;
    if (width.kind != Node::Kind::Scalar || height.kind != Node::Kind::Scalar) {
        throw Error(Core::tr("a size is one number, or [width, height]"));
    }
    value.number = readNumber(width.text, *value.type);
    value.second = readNumber(height.text, *value.type);
}

} // namespace steelyard
