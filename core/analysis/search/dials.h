#pragma once

#include "core/analysis/studies/what_if.h"

#include <span>

namespace steelyard {

/// One number of a pack that can be turned.
struct Dial {
    Path path;
    /// What the schema allows.
    const Type* type = nullptr;
    /// As written, or its default. Nothing for a formula or a list of weights, which a number would replace.
    std::optional<double> current;

    /// Throws UsageError if the path cannot hold a number.
    static Dial at(const Pack& pack, const Path& path);
    [[nodiscard]] bool isWhole() const { return type->kind == Kind::Whole || type->kind == Kind::BoardSize; }
    /// Throws Error, with the schema's reason, unless the field can hold this.
    void check(double number) const;
};

/// The number that a value holds, if it is one plain number.
std::optional<double> plainNumberOf(const Value& value);

/// Numeric what-ifs, many times cheaper than editing the text and reading it again, and with the same outcome: the
/// new numbers go through the schema, and the content through every check.
class Dials {
public:
    /// The pack must outlive this.
    Dials(const Pack& pack, std::vector<Dial> dials);

    /// Any thread may call it. Throws Error if the pack would have one with these numbers.
    [[nodiscard]] Content contentAt(std::span<const double> numbers) const;

private:
    const Pack& pack_;
    std::vector<Dial> dials_;
    /// The pack after a real edit of each dial, where one of them is not written or shares its text with an alias.
    PackPtr edited_;
    /// For each dial, the values that read its text.
    std::vector<std::vector<const Value*>> readers_;
};

} // namespace steelyard
