#include "core/analysis/query.h"

#include <cmath>

namespace steelyard {

std::string Query::text(std::string_view pack) const {
    std::string words = pack.empty() ? analysis : analysis + ' ' + shellWord(pack);
    for (const OptionSpec& spec : findAnalysis(analysis).options) {
        for (const std::string& value : options.all(spec.name)) {
            if (spec.kind != OptionSpec::Kind::Flag) {
                words += " --" + spec.name + ' ' + shellWord(value);
            } else if (options.flag(spec.name)) {
                words += " --" + spec.name;
            }
        }
    }
    return words;
}

void Query::checkRepeatable() const {
    const std::vector<OptionSpec>& specs = findAnalysis(analysis).options;
    static_cast<void>(options.checked(specs));
    for (const OptionSpec& spec : specs) {
        if (spec.kind == OptionSpec::Kind::File && options.has(spec.name)) {
            throw UsageError((namesProgram(spec)
                                  ? Core::tr("--%1 names a program, so it works only in a single, whole run")
                                  : Core::tr("--%1 names a file, so it works only in a single, whole run"))
                                 .arg(spec.name));
        }
    }
}

std::string shellWord(std::string_view text) {
    const auto isPlain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter >= 0x80 ||
               std::string_view("_-+=.,:/%@").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, isPlain)) {
        return std::string(text);
    }
    std::string quoted = "'";
    for (const char letter : text) {
        quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return quoted + '\'';
}

bool matchesWildcard(std::string_view pattern, std::string_view name) {
    const std::size_t first = pattern.find('*');
    if (first == std::string_view::npos) {
        return sameId(pattern, name);
    }
    if (!sameId(pattern.substr(0, first), name.substr(0, first))) {
        return false;
    }
    const std::string rest = lowered(name.substr(first));
    const std::vector<std::string> pieces = split(lowered(pattern.substr(first)), '*');
    std::size_t at = 0;
    for (std::size_t index = 0; index + 1 < pieces.size(); ++index) {
        at = rest.find(pieces[index], at);
        if (at == std::string::npos) {
            return false;
        }
        at += pieces[index].size();
    }
    return std::string_view(rest).substr(at).ends_with(pieces.back());
}

std::vector<const Metric*> metricsMatching(const Result& result, std::string_view pattern) {
    std::vector<const Metric*> found;
    for (const Metric& metric : result.metrics) {
        if (matchesWildcard(pattern, metric.name)) {
            found.push_back(&metric);
        }
    }
    if (found.empty()) {
        std::vector<std::string> known(result.metrics.size());
        std::ranges::transform(result.metrics, known.begin(), &Metric::name);
        throw UsageError(withNearest(Core::tr("no metric matches '%1'").arg(pattern), pattern, known));
    }
    return found;
}

std::string sectionOf(const OptionSpec& option) {
    const std::string& pattern = option.mentions;
    return pattern.starts_with('{') && !pattern.ends_with('=') ? pattern.substr(1, pattern.find('}') - 1) : "";
}

bool namesProgram(const OptionSpec& option) {
    return option.placeholder.ends_with("COMMAND");
}

Area areaOf(const Analysis& analysis) {
    for (const OptionSpec& option : analysis.options) {
        if (const Field* section = packSchema().field(sectionOf(option))) {
            return section->area;
        }
    }
    return Area::General;
}

bool nearlyEqual(double left, double right) {
    return left == right || std::abs(left - right) <= 1e-9 * std::min(std::abs(left), std::abs(right)) + 1e-15;
}

bool isWithinNoise(const Metric& left, const Metric& right) {
    const auto [low, high] =
        numberOf(left.value) < numberOf(right.value) ? std::pair(&left, &right) : std::pair(&right, &left);
    // Newcombe's interval for a difference: each side gives the half of its own that faces the other.
    const double up = low->interval ? low->interval->high - numberOf(low->value) : 0;
    const double down = high->interval ? numberOf(high->value) - high->interval->low : 0;
    return numberOf(high->value) - numberOf(low->value) <= std::hypot(up, down);
}

double numberOf(const Datum& datum) {
    const auto* number = std::get_if<double>(&datum);
    return number != nullptr ? *number : std::nan("");
}

} // namespace steelyard
