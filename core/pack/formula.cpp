#include "core/pack/formula.h"

#include "core/document/code_points.h"
#include "core/support/error.h"
#include "core/support/ids.h"
#include "core/support/limits.h"
#include "core/support/numbers.h"

#include <fmt/format.h>
#include <muParser.h>

#include <algorithm>
#include <cmath>

namespace steelyard {
namespace {

bool startsNumber(char letter) {
    return (letter >= '0' && letter <= '9') || letter == '.';
}

bool isNameLetter(char letter) {
    return startsNumber(letter) || (letter >= 'a' && letter <= 'z') || letter == '_' ||
           static_cast<unsigned char>(letter) >= 0x80;
}

/// The end of the name or number that starts at `begin`.
std::size_t wordEnd(std::string_view text, std::size_t begin) {
    std::size_t end = begin;
    while (end < text.size() && (isNameLetter(text[end]) || (startsNumber(text[begin]) && text[end - 1] == 'e' &&
                                                             (text[end] == '-' || text[end] == '+')))) {
        ++end;
    }
    return end;
}

template <bool Least>
double extreme(const double* numbers, int count) {
    const std::span all(numbers, count);
    if (std::ranges::any_of(all, [](double number) { return std::isnan(number); })) {
        return NAN;
    }
    return Least ? std::ranges::min(all) : std::ranges::max(all);
}

void defineFunctions(mu::Parser& parser) {
    parser.ClearConst();
    parser.ClearFun();
    // The optimiser regroups arithmetic, which moves the last digit.
    parser.EnableOptimizer(false);
    parser.DefineFun("min", extreme<true>);
    parser.DefineFun("max", extreme<false>);
    parser.DefineFun("floor", floorForgiving);
    parser.DefineFun("ceil", ceilForgiving);
    parser.DefineFun("round", roundForgiving);
    parser.DefineFun("clamp", +[](double x, double low, double high) { return std::min(std::max(x, low), high); });
    parser.DefineFun(
        "mod", +[](double x, double by) {
            const double rest = x - by * floorForgiving(x / by);
            return rest * by < 0 ? 0 : rest;
        });
    parser.DefineFun("abs", +[](double x) { return std::abs(x); });
    parser.DefineFun("sqrt", +[](double x) { return std::sqrt(x); });
    parser.DefineFun("exp", +[](double x) { return std::exp(x); });
    parser.DefineFun("log", +[](double x) { return std::log(x); });
}

Message explain(const mu::ParserError& fault) {
    switch (fault.GetCode()) {
    case mu::ecUNEXPECTED_ARG:
    case mu::ecUNEXPECTED_ARG_SEP:
        return Core::tr("a comma may only part the arguments of a function; write decimals with a point");
    case mu::ecTOO_MANY_PARAMS:
        return Core::tr("'%1' has too many arguments; write decimals with a point, not a comma").arg(fault.GetToken());
    case mu::ecTOO_FEW_PARAMS:
        return Core::tr("'%1' needs more arguments").arg(fault.GetToken());
    case mu::ecMISSING_PARENS:
        return Core::tr("a bracket is not closed");
    case mu::ecMISSING_ELSE_CLAUSE:
    case mu::ecMISPLACED_COLON:
        return Core::tr("a choice is written 'a ? b : c'");
    case mu::ecUNEXPECTED_EOF:
    case mu::ecEMPTY_EXPRESSION:
        return Core::tr("the formula stops short");
    case mu::ecUNEXPECTED_VAL:
    case mu::ecUNEXPECTED_VAR:
    case mu::ecUNEXPECTED_FUN:
        return Core::tr("an operator such as * is missing between two values");
    default:
        return Core::tr("'%1' is out of place in the formula").arg(trimmed(fault.GetToken()));
    }
}

/// Refuses what muParser would take in a way that the designer did not mean.
void checkSign(std::string_view text, std::size_t at) {
    const char sign = text[at];
    const bool compares =
        text.substr(at).starts_with("==") || (at > 0 && std::string_view("<>=!").find(text[at - 1]) != text.npos);
    if (sign == '=' && !compares) {
        throw Error(at == 0 ? Core::tr("a formula needs no '=' before it")
                            : Core::tr("'=' does not compare; write '=='"));
    }
    if (sign == '%') {
        throw Error(Core::tr("'%' cannot stand here; write 0.8 for a share of 80%, or mod(a, b) for a remainder"));
    }
    if (std::string_view("+-*/^<>=!&|?:(), \t\r\n").find(sign) == text.npos) {
        throw Error(Core::tr("'%1' is out of place in the formula").arg(text.substr(at, 1)));
    }
}

} // namespace

/// Names and numbers reach muParser as numbered variables, so that both follow the pack's spelling and not its own.
struct CompiledFormula::Program {
    struct Input {
        std::string name;
        std::size_t source = 0;
        std::size_t slot = 0;
    };

    mu::Parser parser;
    std::vector<double> slots;
    std::vector<Input> inputs;
    std::string text;

    Program(const Formula& formula, std::span<const std::string> names) : text(formula.text()) {
        const std::string source = lowered(text);
        slots.reserve(source.size());
        defineFunctions(parser);
        std::string expression;
        for (std::size_t at = 0; at < source.size();) {
            if (!isNameLetter(source[at])) {
                checkSign(source, at);
                expression += source[at++];
                continue;
            }
            const std::string word = source.substr(at, wordEnd(source, at) - at);
            at = std::min(source.find_first_not_of(' ', at + word.size()), source.size());
            expression += source[at] == '(' && !startsNumber(word[0]) ? function(word) : variable(word, names) + ' ';
        }
        try {
            parser.SetExpr(expression);
            parser.Eval();
            if (parser.GetNumResults() != 1) {
                throw mu::ParserError(mu::ecUNEXPECTED_ARG_SEP);
            }
        } catch (const mu::ParserError& fault) {
            throw Error(explain(fault));
        }
    }

    std::string function(const std::string& word) const {
        if (!parser.GetFunDef().contains(word)) {
            std::vector<std::string> known;
            for (const auto& [name, callback] : parser.GetFunDef()) {
                known.push_back(name);
            }
            throw Error(withNearest(Core::tr("there is no function '%1'").arg(word), word, known));
        }
        return word;
    }

    std::string variable(const std::string& word, std::span<const std::string> names) {
        if (const auto seen = std::ranges::find(inputs, word, &Input::name); seen != inputs.end()) {
            return fmt::format("v{}", seen->slot);
        }
        const auto number = parseNumber(word);
        if (!startsNumber(word[0])) {
            const auto found = std::ranges::find_if(names, [&](const auto& name) { return sameId(name, word); });
            if (found == names.end()) {
                throw Error(withNearest(Core::tr("the formula cannot read '%1'").arg(word), word,
                                        {names.begin(), names.end()}));
            }
            inputs.push_back({word, static_cast<std::size_t>(found - names.begin()), slots.size()});
        } else if (!number) {
            throw Error(Core::tr("'%1' is not a number").arg(word));
        }
        const std::string alias = fmt::format("v{}", slots.size());
        parser.DefineVar(alias, &slots.emplace_back(number.value_or(1)));
        return alias;
    }
};

Formula::Formula(double constant) : text_(exactText(constant)), constant_(constant) {}

Formula Formula::parse(std::string_view text) {
    if (codePointsIn(text) > limits::formulaCharacters) {
        throw Error(Core::tr("a formula may have at most %1 characters").arg(roundedText(limits::formulaCharacters)));
    }
    Formula formula;
    formula.text_ = text;
    formula.constant_ = parseNumber(text);
    if (formula.constant_) {
        return formula;
    }
    const std::string source = lowered(text);
    std::vector<std::string> names;
    for (std::size_t at = 0; at < source.size(); ++at) {
        if (isNameLetter(source[at])) {
            const std::size_t end = wordEnd(source, at);
            if (!startsNumber(source[at]) && !trimmed(text.substr(end)).starts_with('(')) {
                formula.readings_.push_back({names.emplace_back(text.substr(at, end - at)), at});
            }
            at = end;
        }
    }
    CompiledFormula compiled(formula, names);
    if (names.empty()) {
        formula.constant_ = compiled({});
    }
    return formula;
}

bool Formula::reads(std::string_view name) const {
    return std::ranges::any_of(readings_, [&](const Reading& reading) { return sameId(reading.name, name); });
}

CompiledFormula::CompiledFormula(const Formula& formula, std::span<const std::string> names)
    : program_(formula.constant() ? nullptr : std::make_unique<Program>(formula, names)),
      constant_(formula.constant().value_or(0)) {}

CompiledFormula::CompiledFormula(CompiledFormula&& other) noexcept = default;
CompiledFormula& CompiledFormula::operator=(CompiledFormula&& other) noexcept = default;
CompiledFormula::~CompiledFormula() = default;

double CompiledFormula::operator()(std::span<const double> values) {
    if (!program_) {
        return constant_;
    }
    for (const Program::Input& input : program_->inputs) {
        program_->slots[input.slot] = values[input.source];
    }
    const double result = program_->parser.Eval();
    if (!std::isfinite(result)) {
        throw Error(program_->inputs.empty()
                        ? Core::tr("'%1' has no finite value").arg(program_->text)
                        : Core::tr("'%1' has no finite value when %2").arg(program_->text, inputsText()));
    }
    return result;
}

std::string CompiledFormula::inputsText() const {
    std::vector<std::string> parts;
    if (program_) {
        for (const Program::Input& input : program_->inputs) {
            parts.push_back(fmt::format("{} = {}", input.name, exactText(program_->slots[input.slot])));
        }
    }
    return fmt::to_string(fmt::join(parts, ", "));
}

double floorForgiving(double number) {
    const double nearest = std::round(number);
    // Noise grows with the number, but must never swallow a true fraction of a large one.
    const double noise = std::clamp(std::abs(number) * 1e-14, 1e-9, 1e-3);
    return std::abs(number - nearest) <= noise ? nearest : std::floor(number);
}

double ceilForgiving(double number) {
    return 0 - floorForgiving(-number);
}

double roundForgiving(double number) {
    return std::copysign(floorForgiving(std::abs(number) + 0.5), number);
}

} // namespace steelyard
