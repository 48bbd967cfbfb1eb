#include "core/analysis/registry.h"

#include "core/analysis/characters/analyses.h"
#include "core/analysis/colony/analyses.h"
#include "core/analysis/equipment/analyses.h"
#include "core/analysis/gomoku/analyses.h"

#include <cmath>

namespace steelyard {
namespace {

std::vector<Analysis> gatherAnalyses() {
    std::vector<Analysis> all;
    for (const auto& ofGame :
         {equipment::analyses(), equipment::characterAnalyses(), colony::analyses(), gomoku::analyses()}) {
        all.insert(all.end(), ofGame.begin(), ofGame.end());
    }
    for (Analysis& analysis : all) {
        analysis.options.push_back({.name = "seed",
                                    .kind = OptionSpec::Kind::Whole,
                                    .placeholder = "N",
                                    .help = Core::tr("Where random numbers start; a seed always gives the same result"),
                                    .fallback = "1"});
    }
    return all;
}

} // namespace

const std::vector<Analysis>& analyses() {
    static const std::vector<Analysis> all = gatherAnalyses();
    return all;
}

const Analysis& findAnalysis(std::string_view name) {
    std::vector<std::string> known;
    for (const Analysis& analysis : analyses()) {
        if (sameId(analysis.name, name)) {
            return analysis;
        }
        known.push_back(analysis.name);
    }
    throw UsageError(withNearest(Core::tr("there is no analysis '%1'").arg(name), name, known));
}

Result analyse(std::string_view name, const Content& content, const Options& options, const Run& run) {
    const Analysis& analysis = findAnalysis(name);
    Result result = analysis.answer(content, options.checked(analysis.options), run);
    // JSON has no word for infinity, and studies and scripts must see what it does.
    for (Metric& metric : result.metrics) {
        if (const auto* number = std::get_if<double>(&metric.value); number != nullptr && !std::isfinite(*number)) {
            metric.value = {};
            metric.interval.reset();
        }
    }
    return result;
}

} // namespace steelyard
