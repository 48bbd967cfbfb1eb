#pragma once

// Between a value of a pack and the text of one cell. A null type stands for the studio's own data.

#include "core/analysis/exchange/sheet.h"
#include "core/pack/pack.h"
#include "core/support/error.h"

namespace steelyard::exchange {

/// A number that reads one way with a decimal comma, and another way with a decimal point.
class DoubtfulNumber : public Error {
public:
    using Error::Error;
};

enum class DecimalMark { Unknown, Point, Comma };

/// How one sheet writes its numbers.
struct NumberStyle {
    bool allowsComma = false;
    /// What the mark in `1,250` or `1.250` has to be for it to count as a decimal mark.
    DecimalMark mark = DecimalMark::Point;
    /// The user has named the mark, so the other one parts thousands.
    bool isStated = false;

    /// Goes by those of the sheet's numbers that can be read in only one way, and else by its separator.
    static NumberStyle of(char separator, const std::vector<std::string_view>& numbers);
};

/// Whether a cell of this type may be one number.
bool takesNumber(const Type* type);

SheetCell cellOf(const Node& node, const Type* type);
/// The YAML for a cell that is not empty. Throws Error if it cannot be a value of this type.
std::string yamlOfCell(const Pack& pack, std::string_view cell, const Type* type, NumberStyle style);
/// Whether the YAML says what the node says, as `80%` does for `0.8`, and `TRUE` for `yes`.
bool saysTheSame(const Node& node, const std::string& yaml, const Type* type);
/// An ID, with the type that refers to a record by it.
using Referral = std::pair<const Type*, std::string>;
/// Those at any depth of a value's YAML, keys included.
std::vector<Referral> referencesIn(const std::string& yaml, const Type& type);

/// The entries of a record that are the studio's own.
std::vector<Entry> studioEntries(const Node& record);

} // namespace steelyard::exchange
