#pragma once

#include "core/support/message.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace steelyard {

/// A number or an expression from a pack, checked for syntax.
class Formula {
public:
    /// Where the text reads a name such as `level` or `stock.ore`.
    struct Reading {
        std::string name;
        std::size_t offset = 0;
    };

    Formula(double constant = 0);
    /// Throws Error with the cause.
    static Formula parse(std::string_view text);

    [[nodiscard]] const std::string& text() const { return text_; }
    /// Its value, if it reads no name.
    [[nodiscard]] const std::optional<double>& constant() const { return constant_; }
    [[nodiscard]] const std::vector<Reading>& readings() const { return readings_; }
    [[nodiscard]] bool reads(std::string_view name) const;

private:
    std::string text_;
    std::optional<double> constant_;
    std::vector<Reading> readings_;
};

/// A formula made ready to evaluate many times. Each thread needs its own.
class CompiledFormula {
public:
    /// `names` gives the order of the values. Throws Error if the formula reads any other.
    CompiledFormula(const Formula& formula, std::span<const std::string> names);
    CompiledFormula(CompiledFormula&& other) noexcept;
    CompiledFormula& operator=(CompiledFormula&& other) noexcept;
    ~CompiledFormula();

    /// Throws Error, naming the inputs, if the result is not finite.
    double operator()(std::span<const double> values);
    /// The inputs of the last evaluation, as "level = 3, decay = 0.9"; empty for a constant.
    [[nodiscard]] std::string inputsText() const;

private:
    struct Program;
    std::unique_ptr<Program> program_;
    double constant_ = 0;
};

// These forgive float noise: floorForgiving(100 * 1.15) is 115.
double floorForgiving(double number);
double ceilForgiving(double number);
/// Halves go away from zero.
double roundForgiving(double number);

} // namespace steelyard
