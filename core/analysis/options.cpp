#include "core/analysis/options.h"

#include "core/support/numbers.h"

#include <cmath>

namespace steelyard {
namespace {

void checkValue(const OptionSpec& spec, const std::string& value) {
    if (spec.kind == OptionSpec::Kind::Flag && !parseFlag(value)) {
        throw UsageError(Core::tr("--%1 is true or false, not '%2'").arg(spec.name, value));
    }
    const bool whole = spec.kind == OptionSpec::Kind::Whole;
    if (!whole && spec.kind != OptionSpec::Kind::Number) {
        return;
    }
    const auto number = parseNumber(value);
    if (!number || (whole && *number != std::floor(*number))) {
        throw UsageError(whole ? Core::tr("--%1 takes a whole number, not '%2'").arg(spec.name, value)
                               : Core::tr("--%1 takes a number, not '%2'").arg(spec.name, value));
    }
    if (*number < spec.min) {
        throw UsageError(Core::tr("--%1 must be at least %2, not %3").arg(spec.name, roundedText(spec.min), value));
    }
    if (*number > spec.max) {
        throw UsageError(Core::tr("--%1 must be at most %2, not %3").arg(spec.name, roundedText(spec.max), value));
    }
}

} // namespace

std::string optionName(std::string_view name) {
    std::string spelt = lowered(name);
    std::ranges::replace(spelt, '_', '-');
    return spelt;
}

const OptionSpec& findOption(const std::vector<OptionSpec>& specs, std::string_view name) {
    if (const auto found = std::ranges::find(specs, optionName(name), &OptionSpec::name); found != specs.end()) {
        return *found;
    }
    std::vector<std::string> known(specs.size());
    std::ranges::transform(specs, known.begin(), &OptionSpec::name);
    throw UsageError(withNearest(Core::tr("there is no option '%1'").arg(name), name, known));
}

Options::Options(std::initializer_list<std::pair<std::string, std::string>> values) {
    for (const auto& [name, value] : values) {
        add(name, value);
    }
}

void Options::add(std::string_view name, std::string value) {
    values_[optionName(name)].push_back(std::move(value));
}

void Options::set(std::string_view name, std::string value) {
    values_[optionName(name)] = {std::move(value)};
}

Options Options::checked(const std::vector<OptionSpec>& specs) const {
    for (const auto& [name, given] : values_) {
        const OptionSpec& spec = findOption(specs, name);
        if (given.size() > 1 && !spec.repeats) {
            throw UsageError(Core::tr("--%1 takes one value, but has %2").arg(name, listOf(given)));
        }
        for (const std::string& value : given) {
            checkValue(spec, value);
        }
    }
    Options filled = *this;
    for (const OptionSpec& spec : specs) {
        if (!spec.fallback.empty() && !has(spec.name)) {
            filled.set(spec.name, spec.fallback);
        }
    }
    return filled;
}

std::vector<std::string> Options::all(std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::vector<std::string>{} : found->second;
}

const std::string& Options::text(std::string_view name) const {
    const auto found = values_.find(name);
    if (found == values_.end()) {
        throw UsageError(Core::tr("--%1 is needed").arg(name));
    }
    return found->second.front();
}

bool Options::flag(std::string_view name) const {
    return has(name) && parseFlag(text(name)).value();
}

double Options::number(std::string_view name) const {
    return parseNumber(text(name)).value();
}

UsageError Options::unknown(std::string_view option, std::string_view id, const std::vector<std::string>& known) {
    return UsageError(withNearest(Core::tr("--%1: the pack has no '%2'").arg(option, id), id, known));
}

UsageError Options::missing(std::string_view name, const std::vector<std::string>& known) {
    return UsageError(known.empty() ? Core::tr("--%1 is needed, but the pack has none to choose from").arg(name)
                                    : Core::tr("--%1 is needed; choose from: %2").arg(name, listOf(known)));
}

} // namespace steelyard
