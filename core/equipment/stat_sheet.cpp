#include "core/equipment/stat_sheet.h"

#include "core/support/error.h"

#include <array>

namespace steelyard::equipment {
namespace {

double heldAndRounded(const Stat& stat, double raw) {
    constexpr std::array<double, 10> scales{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
    const double raised = std::max(raw, stat.min.value_or(raw));
    const double held = std::min(raised, stat.max.value_or(raised));
    const double scaled = held * scales[stat.decimals];
    // From 2^52 on there is no fraction left to round. Adding 0 turns -0 into 0.
    return (std::abs(scaled) < 0x1p52 ? roundForgiving(scaled) / scales[stat.decimals] : held) + 0.0;
}

} // namespace

StatSheet::StatSheet(const Content& content, const std::map<Ref<Stat>, double>& starting)
    : content_(&content), starting_(content.stats.size()), sums_(content.stats.size()),
      values_(content.stats.size(), notWorkedOut), derivations_(content.stats.size()) {
    for (const auto& [stat, value] : starting) {
        starting_[stat.index] = value;
    }
}

std::vector<Term>& StatSheet::changeTerms() {
    for (const Ref<Stat> stat : known_) {
        values_[stat.index] = notWorkedOut;
    }
    known_.clear();
    return terms_;
}

Workings StatSheet::workings(Ref<Stat> stat) {
    value(stat);
    return combine(stat);
}

void StatSheet::sumTerms() {
    for (const Ref<Stat> stat : summed_) {
        sums_[stat.index] = {};
    }
    summed_.resize(terms_.size());
    for (auto stat = summed_.begin(); const Term& term : terms_) {
        *stat++ = term.stat;
        if (Sums& sums = sums_[term.stat.index]; term.op == Operation::More) {
            sums.more *= 1 + term.value / 100;
        } else {
            (term.op == Operation::Add ? sums.add : sums.percent) += term.value;
        }
    }
}

// A stack of its own, because a chain of derived stats can be as long as the pack likes.
double StatSheet::workOut(Ref<Stat> stat) {
    const auto isUnknown = [this](Ref<Stat> other) { return std::isnan(values_[other.index]); };
    if (known_.empty()) {
        sumTerms();
    }
    pending_.assign(1, stat);
    while (!pending_.empty()) {
        const Ref<Stat> next = pending_.back();
        const std::size_t waiting = pending_.size();
        if (content_->stats[next].formula) {
            std::ranges::copy_if(derivationOf(next).inputs, std::back_inserter(pending_), isUnknown);
        }
        if (pending_.size() > waiting) {
            continue;
        }
        pending_.pop_back();
        if (isUnknown(next)) {
            values_[next.index] = combine(next).value;
            known_.push_back(next);
            ++workCount_;
        }
    }
    return values_[stat.index];
}

StatSheet::Derivation& StatSheet::derivationOf(Ref<Stat> stat) {
    std::unique_ptr<Derivation>& made = derivations_[stat.index];
    if (made) {
        return *made;
    }
    const Formula& formula = *content_->stats[stat].formula;
    std::vector<std::string> names;
    std::vector<Ref<Stat>> inputs;
    for (const Formula::Reading& reading : formula.readings()) {
        names.push_back(reading.name);
        inputs.push_back(content_->stats.find(reading.name));
    }
    made = std::make_unique<Derivation>(
        Derivation{std::move(inputs), std::vector<double>(names.size()), {formula, names}});
    return *made;
}

double StatSheet::startOf(Ref<Stat> stat) {
    if (!content_->stats[stat].formula) {
        return starting_[stat.index];
    }
    Derivation& derivation = derivationOf(stat);
    std::ranges::transform(derivation.inputs, derivation.values.begin(),
                           [this](Ref<Stat> input) { return values_[input.index]; });
    try {
        return derivation.formula(derivation.values);
    } catch (const Error& error) {
        throw Error(error.message(), {"stats", content_->stats[stat].id, "formula"});
    }
}

Workings StatSheet::combine(Ref<Stat> stat) {
    const Sums& sums = sums_[stat.index];
    Workings steps{startOf(stat), sums.add, sums.percent, sums.more};
    const Stat& record = content_->stats[stat];
    steps.raw = (steps.start + steps.add) * (1 + steps.percent / 100) * steps.more;
    if (!std::isfinite(steps.raw)) {
        throw Error(Core::tr("the modifiers of %1 make it too large for a number").arg(record.id),
                    {"stats", record.id});
    }
    steps.value = heldAndRounded(record, steps.raw);
    return steps;
}

std::vector<bool> statsBehind(const Content& content, std::vector<Ref<Stat>> stats) {
    std::vector<bool> behind(content.stats.size());
    while (!stats.empty()) {
        const Ref<Stat> stat = stats.back();
        stats.pop_back();
        if (const auto& formula = content.stats[stat].formula; formula && !behind[stat.index]) {
            for (const Formula::Reading& reading : formula->readings()) {
                stats.push_back(content.stats.find(reading.name));
            }
        }
        behind[stat.index] = true;
    }
    return behind;
}

} // namespace steelyard::equipment
