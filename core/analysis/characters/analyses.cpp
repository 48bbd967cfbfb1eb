#include "core/analysis/characters/analyses.h"

namespace steelyard::equipment {

std::vector<Analysis> characterAnalyses() {
    return {loadoutAnalysis(), fightAnalysis(), parityAnalysis()};
}

std::vector<OptionSpec> loadoutOptions() {
    return {{.name = "loadout",
             .placeholder = "ID",
             .help = Core::tr("The character with its items"),
             .mentions = "{loadouts}"},
            {.name = "versus",
             .placeholder = "ID",
             .help = Core::tr("Another loadout to compare it with"),
             .mentions = "{loadouts}"}};
}

std::vector<const Loadout*> loadoutsAsked(const Content& content, const Options& options) {
    std::vector asked{&content.loadouts[options.record("loadout", content.loadouts)]};
    if (options.has("versus")) {
        asked.push_back(&content.loadouts[options.record("versus", content.loadouts)]);
    }
    return asked;
}

std::string metricPrefix(std::size_t position) {
    return position == 0 ? "" : "versus.";
}

} // namespace steelyard::equipment
