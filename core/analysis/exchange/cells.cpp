#include "core/analysis/exchange/cells.h"

#include "core/analysis/exchange/cell_text.h"
#include "core/document/edits.h"
#include "core/document/node_text.h"
#include "core/pack/mentions.h"
#include "core/pack/scalar_reader.h"
#include "core/support/numbers.h"

#include <fmt/format.h>

#include <algorithm>

namespace steelyard::exchange {
namespace {

std::string withPoint(std::string_view text) {
    std::string number(text);
    std::ranges::replace(number, ',', '.');
    return number;
}

/// Unknown for a whole number, and for what is no number.
DecimalMark markIn(std::string_view text) {
    const std::size_t mark = text.find_first_of(".,");
    if (mark == std::string_view::npos || !parseShare(withPoint(text))) {
        return DecimalMark::Unknown;
    }
    return text[mark] == ',' ? DecimalMark::Comma : DecimalMark::Point;
}

/// For a number with a mark: whether that may part thousands.
bool mayPartThousands(std::string_view number) {
    number.remove_prefix(number.find_first_not_of("+-"));
    const std::size_t mark = number.find_first_of(".,");
    return mark >= 1 && mark <= 3 && number[0] != '0' && number.size() == mark + 4 &&
           positionOf(number.substr(mark + 1));
}

/// With ASCII for the full-width digits and signs of an input method, and for the spaces and minus of typesetting.
std::string inAscii(std::string_view text) {
    static const std::vector<std::pair<std::string_view, char>> signs{
        {"\u00A0", ' '}, {"\u202F", ' '}, {"\u2212", '-'}, {"\u2019", '\''}};
    std::string plain;
    while (!text.empty()) {
        const auto sign = std::ranges::find_if(signs, [&](const auto& one) { return text.starts_with(one.first); });
        if (sign != signs.end()) {
            plain += sign->second;
            text.remove_prefix(sign->first.size());
        } else if (text.size() >= 3 && text.starts_with("\xEF\xBC")) {
            // U+FF01 and those after it are in the order of ASCII.
            plain += static_cast<char>(static_cast<unsigned char>(text[2]) - 0x60);
            text.remove_prefix(3);
        } else {
            plain += text.front();
            text.remove_prefix(1);
        }
    }
    return plain;
}

/// `1,234.5`, `1.234.567` or `1 234,5` without the marks between thousands, and with a decimal point.
std::optional<std::string> ungrouped(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    const std::size_t first = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    std::size_t at = text.find_first_not_of(digits, first);
    if (at == first || at > first + 3 || text[first] == '0' || text.find_first_of(".,' ", at) != at) {
        return std::nullopt;
    }
    std::string number(text.substr(0, at));
    const char mark = text[at];
    for (; at < text.size() && text[at] == mark; at += 4) {
        if (std::min(text.find_first_not_of(digits, at + 1), text.size()) != at + 4) {
            return std::nullopt;
        }
        number += text.substr(at + 1, 3);
    }
    number += withPoint(text.substr(at));
    return text.find(mark, at) == std::string_view::npos && parseShare(number) ? std::optional(number) : std::nullopt;
}

/// A number with a decimal point, and any other text as it is. The studio's own data may only look like a number.
std::string plainNumber(std::string_view cell, NumberStyle style, bool isStudioData = false) {
    const std::string text = isStudioData ? std::string(cell) : inAscii(cell);
    const DecimalMark mark = markIn(text);
    if (mark == DecimalMark::Unknown) {
        return parseShare(text) || isStudioData ? text : ungrouped(text).value_or(std::string(cell));
    }
    const bool isForeign = mark == DecimalMark::Comma && !style.allowsComma;
    if (mark != style.mark && mayPartThousands(text) && !(isForeign && isStudioData)) {
        std::string whole = withPoint(text);
        std::erase(whole, '.');
        if (style.isStated) {
            return whole;
        }
        throw DoubtfulNumber(
            Core::tr("'%1' is ambiguous: its point or comma may mark decimals, or it may be %2").arg(text, whole));
    }
    return isForeign ? text : withPoint(text);
}

const Node* onlyRoot(const DocumentPtr& document) {
    return document->roots().size() == 1 ? document->roots().front() : nullptr;
}

/// In the studio's own data, whether a cell is a list, a map or quoted text.
bool isStudioYaml(std::string_view cell) {
    const std::string ends = cell.size() < 2 ? "" : std::string{cell.front(), cell.back()};
    return (ends == "[]" || ends == "{}" || ends == "\"\"") && onlyRoot(Document::fromBytes(std::string(cell)));
}

bool isListOfWords(const Type* type) {
    return type != nullptr && type->kind == Kind::List && !type->element->isCompound();
}

std::vector<const Node*> listedIn(const Node& node) {
    return node.kind == Node::Kind::List ? node.children : std::vector{&node};
}

bool standsInPlainList(const Node* item) {
    const std::string& text = item->resolved().text;
    return !text.empty() && text.find_first_of(",[") == std::string::npos && withoutPadding(text) == text;
}

std::string flagYaml(std::string_view cell) {
    const std::optional<bool> flag = flagOfCell(cell);
    return flag ? fmt::to_string(*flag) : yamlOfText(cell);
}

void readCellNumber(const std::string& number, const Type& type) {
    try {
        readNumber(number, type);
    } catch (const Error& error) {
        // Google Sheets parts cells with commas in every language.
        if (markIn(number) == DecimalMark::Comma) {
            throw DoubtfulNumber(error.message());
        }
        throw;
    }
}

std::string singleYaml(const Pack& pack, std::string_view cell, const Type& type, NumberStyle style) {
    if (takesNumber(&type)) {
        // `2.000` has no use for decimals where only whole numbers go.
        if (type.kind == Kind::Whole && !style.isStated && style.allowsComma) {
            style.mark = DecimalMark::Unknown;
        }
        std::string number = plainNumber(cell, style);
        if (parseShare(number)) {
            std::erase(number, ' ');
        }
        // `1,5` is meant as a number, and is best explained as one.
        if (type.kind != Kind::Formula || markIn(cell) != DecimalMark::Unknown) {
            readCellNumber(number, type);
        }
        return yamlOfText(number);
    }
    if (type.kind == Kind::Flag) {
        return flagYaml(cell);
    }
    if (const Value* record = type.kind == Kind::Reference ? referredRecord(pack.root(), type, cell) : nullptr) {
        return yamlOfText(record->step);
    }
    return yamlOfText(type.kind == Kind::Choice ? lowered(cell) : std::string(cell));
}

bool sameScalar(const Node& one, const Node& other, const Type* type) {
    if (one.kind != Node::Kind::Scalar || other.kind != Node::Kind::Scalar) {
        return sameNodes(one, other);
    }
    if (const auto number = parseShare(one.text); number && takesNumber(type)) {
        return number == parseShare(other.text);
    }
    if (type == nullptr) {
        return one.text == other.text || (parseFlag(one.text).has_value() && sameId(one.text, other.text));
    }
    if (type->kind == Kind::Flag) {
        return parseFlag(one.text).has_value() && parseFlag(one.text) == parseFlag(other.text);
    }
    const bool anyCase = type->kind == Kind::Word || type->kind == Kind::Reference || type->kind == Kind::Choice;
    return anyCase ? sameId(one.text, other.text) : one.text == other.text;
}

void addReferences(std::vector<Referral>& found, const Node& node, const Type& type) {
    if (type.kind == Kind::Reference) {
        found.emplace_back(&type, node.text);
    } else if (type.kind == Kind::List) {
        for (const Node* item : listedIn(node)) {
            addReferences(found, item->resolved(), *type.element);
        }
    } else if (node.kind == Node::Kind::Map) {
        for (const auto& [key, value] : node.entries()) {
            if (type.kind == Kind::Map) {
                addReferences(found, *key, *type.key);
                addReferences(found, value->resolved(), *type.element);
            } else if (const Field* field = type.field(key->text)) {
                addReferences(found, value->resolved(), field->type);
            }
        }
    }
}

} // namespace

NumberStyle NumberStyle::of(char separator, const std::vector<std::string_view>& numbers) {
    if (separator == ',') {
        return {};
    }
    const auto shows = [&](DecimalMark mark) {
        return std::ranges::any_of(numbers, [&](auto text) { return markIn(text) == mark && !mayPartThousands(text); });
    };
    const bool point = shows(DecimalMark::Point);
    const bool comma = shows(DecimalMark::Comma);
    if (point && comma) {
        return {true, DecimalMark::Unknown};
    }
    return {true, comma || (!point && separator == ';') ? DecimalMark::Comma : DecimalMark::Point};
}

bool takesNumber(const Type* type) {
    return type == nullptr || type->kind == Kind::Number || type->kind == Kind::Whole || type->kind == Kind::Formula ||
           type->kind == Kind::Weight || type->kind == Kind::BoardSize;
}

SheetCell cellOf(const Node& node, const Type* type) {
    if (isListOfWords(type)) {
        const std::vector<const Node*> items = listedIn(node);
        if (items.empty() || !std::ranges::all_of(items, standsInPlainList)) {
            return {node.kind == Node::Kind::List ? flowText(node) : '[' + flowText(node) + ']'};
        }
        std::vector<std::string> words(items.size());
        std::ranges::transform(items, words.begin(), [](const Node* item) { return item->resolved().text; });
        return {fmt::to_string(fmt::join(words, ", "))};
    }
    if (node.kind != Node::Kind::Scalar) {
        return {flowText(node)};
    }
    if (type == nullptr) {
        // `007` and `1.10` may be more than their numbers.
        const auto number = parseNumber(node.text);
        return {isStudioYaml(node.text) ? yamlOfText(node.text) : node.text, number && exactText(*number) == node.text};
    }
    if (type->kind == Kind::Record) {
        return {"{}"};
    }
    if (!takesNumber(type) || !parseShare(node.text)) {
        return {node.text};
    }
    std::string number(trimmed(node.text));
    std::erase(number, '_');
    return {number, true};
}

std::string yamlOfCell(const Pack& pack, std::string_view cell, const Type* type, NumberStyle style) {
    if (type == nullptr && (cell == "TRUE" || cell == "FALSE")) {
        return lowered(cell);
    }
    if (type == nullptr) {
        return isStudioYaml(cell) ? std::string(cell) : yamlOfText(plainNumber(cell, style, true));
    }
    const bool hasParts = type->isCompound() || type->kind == Kind::BoardSize;
    if (hasParts && (cell.starts_with('[') || (cell.starts_with('{') && !isListOfWords(type)))) {
        return std::string(cell);
    }
    if (isListOfWords(type)) {
        std::vector<std::string> items;
        for (const std::string& item : split(cell, ',')) {
            if (const std::string_view word = withoutPadding(item); !word.empty()) {
                items.push_back(singleYaml(pack, word, *type->element, style));
            }
        }
        return fmt::format("[{}]", fmt::join(items, ", "));
    }
    const bool hasEntries = cell.find(':') != std::string_view::npos;
    if (type->kind == Kind::Weight) {
        return hasEntries ? fmt::format("[{}]", cell) : singleYaml(pack, cell, *type->element, style);
    }
    if (type->isCompound() && !hasEntries) {
        throw Error(Core::tr("'%1' is one value, but this column takes {key: value} pairs").arg(cell));
    }
    return type->isCompound() ? fmt::format("{{{}}}", cell) : singleYaml(pack, cell, *type, style);
}

bool saysTheSame(const Node& node, const std::string& yaml, const Type* type) {
    const DocumentPtr document = Document::fromBytes(yaml);
    const Node* given = onlyRoot(document);
    if (given == nullptr || !isListOfWords(type)) {
        return given != nullptr && sameScalar(node, *given, type);
    }
    return std::ranges::equal(listedIn(node), listedIn(*given), [&](const Node* one, const Node* other) {
        return sameScalar(one->resolved(), other->resolved(), type->element.get());
    });
}

std::vector<Referral> referencesIn(const std::string& yaml, const Type& type) {
    std::vector<Referral> found;
    const DocumentPtr document = Document::fromBytes(yaml);
    if (const Node* root = onlyRoot(document)) {
        addReferences(found, *root, type);
    }
    return found;
}

std::vector<Entry> studioEntries(const Node& record) {
    std::vector<Entry> entries = record.kind == Node::Kind::Map ? record.entries() : std::vector<Entry>{};
    std::erase_if(entries, [](const Entry& entry) { return !isStudioKey(entry.key->text); });
    return entries;
}

} // namespace steelyard::exchange
