#include "core/analysis/search/sensitivity.h"

#include "core/analysis/search/bearing.h"
#include "core/analysis/search/dials.h"
#include "core/analysis/wanted_metrics.h"
#include "core/support/numbers.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <set>
#include <span>

namespace steelyard {
namespace {

constexpr std::size_t mostRanked = 15;

struct Swing {
    Dial dial;
    /// Down, then up.
    std::array<double, 2> numbers{};
    /// Null where the pack has no answer.
    std::array<Metric, 2> metrics;
    double size = 0;
};

void gatherNumbers(const Value& value, std::string_view pattern, bool inside, std::vector<Path>& paths) {
    inside = inside || matchesWildcard(pattern, value.path().str());
    if (inside && value.node != nullptr && plainNumberOf(value)) {
        paths.push_back(value.path());
    }
    for (const Value* child : value.children) {
        gatherNumbers(*child, pattern, inside, paths);
    }
}

void gatherSections(const Type& type, std::set<std::string>& sections) {
    for (const std::string& name : type.kind == Kind::Reference ? type.words : std::vector<std::string>{}) {
        if (sections.insert(name).second) {
            gatherSections(packSchema().field(name)->type, sections);
        }
    }
    for (const Type* part : {type.key.get(), type.element.get()}) {
        if (part != nullptr) {
            gatherSections(*part, sections);
        }
    }
    for (const Field& field : type.fields) {
        gatherSections(field.type, sections);
    }
}

/// The sections of its game that an analysis's options name, or that those refer to.
std::set<std::string> sectionsReadBy(const Analysis& analysis) {
    std::set<std::string> sections;
    for (const OptionSpec& option : analysis.options) {
        if (!option.mentions.empty()) {
            gatherSections(
                {.kind = Kind::Reference, .words = {option.mentions.substr(1, option.mentions.find('}') - 1)}},
                sections);
        }
    }
    std::erase_if(sections,
                  [&](const std::string& name) { return packSchema().field(name)->area != areaOf(analysis); });
    return sections;
}

std::vector<Swing> swingsOf(const Pack& pack, const SensitivityRequest& request) {
    const std::set<std::string> read = sectionsReadBy(findAnalysis(request.query.analysis));
    std::vector<Path> paths;
    for (const std::string& pattern : request.paths.empty() ? std::vector<std::string>{"*"} : request.paths) {
        const std::size_t known = paths.size();
        for (const Value* section : pack.root().children) {
            if (request.paths.empty() ? read.contains(section->step) : section->field->area != Area::General) {
                gatherNumbers(*section, pattern, false, paths);
            }
        }
        if (paths.size() == known && !request.paths.empty()) {
            // A field that is left at its default.
            const Path path = Path::parse(pattern);
            if (pack.root().find(path.parent()) == nullptr || !Dial::at(pack, path).current) {
                throw UsageError(Core::tr("--vary: the pack has no number at or below '%1'").arg(pattern));
            }
            paths.push_back(path);
        }
    }
    std::set<std::string, IdLess> seen;
    std::vector<Swing> swings;
    for (const Path& path : paths) {
        const Dial dial = Dial::at(pack, path);
        const double part = std::abs(*dial.current) * request.share;
        const double step = dial.isWhole() ? std::max(1.0, std::round(part)) : part;
        const auto moved = [&](double by) {
            return std::clamp(parseNumber(fmt::format("{:.12g}", *dial.current + by)).value(), dial.type->min,
                              dial.type->max);
        };
        if (step > 0 && seen.insert(path.str()).second) {
            swings.push_back({dial, {moved(-step), moved(step)}});
        }
    }
    return swings;
}

bool mayMatter(const Swing& swing, const DialBoard& board, const Bearing& bearing) {
    const std::vector<const Value*> readers = board.readersOf(swing.dial);
    return readers.empty() || std::ranges::any_of(readers, [&](const Value* reader) {
               return bearing(*reader, swing.numbers[0]) || bearing(*reader, swing.numbers[1]);
           });
}

void measure(const std::shared_ptr<DialBoard>& board, const Query& query, const Metric& now, Swing& swing,
             const Run& run) {
    const Dials dials(board, {swing.dial});
    double low = numberOf(now.value);
    double high = low;
    for (const std::size_t side : {0, 1}) {
        try {
            const Result result =
                analyseFor({now.name}, query.analysis, *dials.contentAt({&swing.numbers[side], 1}), query.options, run);
            swing.metrics[side] = *metricsMatching(result, now.name).front();
        } catch (const Cancelled&) {
            throw;
        } catch (const Error&) {
            continue;
        }
        low = std::fmin(low, numberOf(swing.metrics[side].value));
        high = std::fmax(high, numberOf(swing.metrics[side].value));
    }
    swing.size = nearlyEqual(low, high) ? 0 : high - low;
}

Chart tornadoOf(std::span<const Swing> swings, const Metric& now, const std::string& share) {
    const Unit unit = now.unit == Unit::Chance ? Unit::Chance : Unit::Number;
    Chart chart{.id = "tornado",
                .title = Core::tr("What moves %1").arg(now.name),
                .y = {Core::tr("Change from %1").arg(shownText(now.value, now.unit)), unit},
                .sideways = true,
                .series = {{Core::tr("Value %1% lower").arg(share), Series::Style::Bars},
                           {Core::tr("Value %1% higher").arg(share), Series::Style::Bars}}};
    for (const Swing& swing : swings) {
        for (const std::size_t side : {0, 1}) {
            const double change = numberOf(swing.metrics[side].value) - numberOf(now.value);
            chart.series[side].x.push_back(static_cast<double>(chart.x.categories.size()));
            chart.series[side].y.push_back(std::isnan(change) ? 0 : change);
        }
        chart.x.categories.emplace_back(swing.dial.path.str());
    }
    return chart;
}

Table rankingOf(std::span<const Swing> swings, const Metric& now) {
    Table table{"ranking",
                Core::tr("Values by their effect on %1").arg(now.name),
                {{"path", Core::tr("Path")},
                 {"value", Core::tr("Now")},
                 {"lower", Core::tr("Lower")},
                 {"at_lower", Core::tr("gives"), now.unit},
                 {"higher", Core::tr("Higher")},
                 {"at_higher", Core::tr("gives"), now.unit},
                 {"swing", Core::tr("Swing"), now.unit},
                 {"note"}}};
    for (const auto& [dial, numbers, metrics, size] : swings) {
        const bool noise =
            std::ranges::all_of(metrics, [&](const Metric& m) { return m.name.empty() || isWithinNoise(now, m); });
        table.rows.push_back({dial.path.str(), *dial.current, numbers[0], metrics[0].value, numbers[1],
                              metrics[1].value, size, Phrase(noise ? Core::tr("within noise") : Message())});
    }
    return table;
}

} // namespace

Result sensitivity(const Pack& pack, const SensitivityRequest& request, const Run& run) {
    request.query.checkRepeatable();
    if (request.share <= 0 || request.share > 1) {
        throw UsageError(Core::tr("--by is a share above 0 and up to 100%, such as 10%"));
    }
    const Result present =
        analyseFor({request.metric}, request.query.analysis, pack.content(), request.query.options, run.partOf(1));
    const std::vector<const Metric*> named = metricsMatching(present, request.metric);
    const Metric& now = *named.front();
    if (named.size() > 1 || std::isnan(numberOf(now.value))) {
        throw UsageError(Core::tr("--metric must name one number, and '%1' does not").arg(request.metric));
    }
    std::vector<Swing> swings = swingsOf(pack, request);
    const std::size_t tried = swings.size();
    const auto board = std::make_shared<DialBoard>(pack);
    const Bearing bearing = bearingOn(pack.content(), request.query, now);
    std::erase_if(swings, [&](const Swing& swing) { return !mayMatter(swing, *board, bearing); });
    run.forEach(swings.size(),
                [&](std::size_t index, const Run& part) { measure(board, request.query, now, swings[index], part); });
    std::erase_if(swings, [](const Swing& swing) { return swing.size == 0; });
    std::ranges::stable_sort(swings, std::greater{}, [](const Swing& swing) { return static_cast<float>(swing.size); });

    const std::string share = roundedText(request.share * 100);
    Result result{.method = present.method,
                  .findings = {Core::tr("%1 is %2. Of %3 values, each moved by %4%, %5 change it.")
                                   .arg(now.name, shownText(now.value, now.unit), tried, share, swings.size())}};
    if (swings.empty()) {
        return result;
    }
    result.findings.push_back(Core::tr("%1 moves it most.").arg(swings.front().dial.path.str()));
    for (const Swing& swing : swings) {
        result.metrics.push_back({swing.dial.path.str(), swing.size, now.unit});
    }
    const auto top = std::span(swings).first(std::min(swings.size(), mostRanked));
    result.charts = {tornadoOf(top, now, share)};
    result.tables = {rankingOf(top, now), rankingOf(swings, now)};
    result.tables.front().id = "top";
    result.tables.back().detail = true;
    return result;
}

} // namespace steelyard
