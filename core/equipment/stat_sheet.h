#pragma once

// From starting values and modifiers to final stats.

#include "core/equipment/content.h"

#include <bit>
#include <cmath>

namespace steelyard::equipment {

/// One modifier as it applies: rolled, and scaled by its item's upgrade.
struct Term {
    enum class Source { Base, Component, Affix, Set, Effect };

    Ref<Stat> stat;
    Operation op = Operation::Add;
    double value = 0;
    Source source = Source::Effect;
    /// The place of the base, component, affix, set or effect in its section.
    int record = -1;
    /// An affix's tier, or the pieces that a set bonus asks for.
    int step = 0;
    /// The position of its item among those worn, if it has one.
    int item = -1;
    /// The percent that an upgrade has added to `value`.
    double bonus = 0;

    bool operator==(const Term&) const = default;
};

/// The steps to a stat's value.
struct Workings {
    /// The class's value, or the result of the stat's formula.
    double start = 0;
    double add = 0;
    double percent = 0;
    /// The product of the `more` terms, as a factor.
    double more = 1;
    /// Before the stat's `min`, `max` and `decimals`.
    double raw = 0;
    double value = 0;
};

/// Works a stat out when it is first read, and keeps it until the terms change. For one thread at a time; the content
/// must outlive it. Reading throws Error, naming the stat, if it has no finite value.
class StatSheet {
public:
    StatSheet(const Content& content, const std::map<Ref<Stat>, double>& starting);

    [[nodiscard]] const std::vector<Term>& terms() const { return terms_; }
    /// Forgets every value. Change the terms before the next read.
    std::vector<Term>& changeTerms();

    double value(Ref<Stat> stat) {
        const double known = values_[stat.index];
        // This is compiled with a game's flags, and under fast maths std::isnan is always false.
        return std::bit_cast<std::uint64_t>(known) == notWorkedOutBits ? workOut(stat) : known;
    }
    Workings workings(Ref<Stat> stat);
    /// How many times a stat has been worked out.
    [[nodiscard]] std::int64_t workCount() const { return workCount_; }

private:
    /// Of a NaN.
    static constexpr std::uint64_t notWorkedOutBits = 0x7FF8'0000'0000'0000;
    static constexpr auto notWorkedOut = std::bit_cast<double>(notWorkedOutBits);

    struct Derivation {
        std::vector<Ref<Stat>> inputs;
        std::vector<double> values;
        CompiledFormula formula;
    };

    /// Of one stat's terms.
    struct Sums {
        double add = 0;
        double percent = 0;
        double more = 1;
    };

    void sumTerms();
    double workOut(Ref<Stat> stat);
    Derivation& derivationOf(Ref<Stat> stat);
    double startOf(Ref<Stat> stat);
    Workings combine(Ref<Stat> stat);

    const Content* content_;
    std::vector<double> starting_;
    std::vector<Term> terms_;
    /// By stat. They hold while any stat is known.
    std::vector<Sums> sums_;
    /// The stats whose sums have had a term.
    std::vector<Ref<Stat>> summed_;
    /// NaN where it is not known.
    std::vector<double> values_;
    std::vector<Ref<Stat>> known_;
    std::vector<Ref<Stat>> pending_;
    /// By stat; null until it is needed.
    std::vector<std::unique_ptr<Derivation>> derivations_;
    std::int64_t workCount_ = 0;
};

/// By stat: whether it is one of `stats`, or is read by the formula of one, however indirectly.
std::vector<bool> statsBehind(const Content& content, std::vector<Ref<Stat>> stats);

} // namespace steelyard::equipment
