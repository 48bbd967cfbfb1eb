// Makes the gomoku engine's weights and selectivity from its own games, and tests changes to them by matches.

#include "app/tuner/fitting.h"
#include "app/tuner/self_play.h"
#include "core/document/file_size.h"
#include "core/document/files.h"
#include "core/support/error.h"
#include "core/support/numbers.h"

#include <fmt/format.h>

#include <cmath>
#include <iostream>
#include <list>
#include <numeric>

namespace steelyard::gomoku::tuner {
namespace {

constexpr std::size_t mostBytesOfGames = 1024 * limits::megabyte;

constexpr std::string_view usage = R"(steelyard-tuner play GAMES SEED PLAYER           > games
steelyard-tuner select PAIRS SEED PLAYER         > games, and a better selectivity on standard error
steelyard-tuner fit PASSES RATE WEIGHTS GAMES... > weights
steelyard-tuner duel PAIRS SEED PLAYER PLAYER    > games, and the first's score on standard error

WEIGHTS is a file, `built-in` or `random`.
PLAYER is NAME=VALUE,... with the names `weights`, `nodes` (5000), `ms` and those of core/gomoku/selectivity.h.
)";

double positiveNumber(std::string_view text) {
    const auto number = parseNumber(text);
    if (!number || *number < 0 || *number > 1e9) {
        throw UsageError(Core::tr("'%1' is not a number from 0 to a billion").arg(text));
    }
    return *number;
}

int countIn(std::string_view text) {
    return static_cast<int>(positiveNumber(text));
}

StoredWeights weightsNamed(const std::string& name) {
    if (name == "built-in" || name == "random") {
        return name == "random" ? randomWeights() : builtInWeights();
    }
    std::vector<std::int16_t> numbers;
    for (const std::string& line : split(readFile(name), '\n')) {
        for (const std::string& field : split(line.starts_with("//") ? "" : line, ',')) {
            if (const auto number = parseNumber(trimmed(field)); number && std::abs(*number) <= 16 * weightUnit) {
                numbers.push_back(static_cast<std::int16_t>(*number));
            }
        }
    }
    StoredWeights stored{};
    if (numbers.size() != stored.size()) {
        throw Error(Core::tr("%1 holds %2 weights, not %3").arg(name, numbers.size(), stored.size()));
    }
    std::ranges::copy(numbers, stored.begin());
    return stored;
}

void writeWeights(const StoredWeights& weights) {
    std::cout
        << "// Written by `steelyard-tuner fit`: the members of Weights in order, as multiples of 1 / weightUnit.\n";
    for (std::size_t index = 0; index < weights.size(); ++index) {
        const bool endsLine = (index + 1) % Weights::cellUnits == 0 || index + 1 == weights.size();
        std::cout << weights[index] << (endsLine ? ",\n" : ",");
    }
}

/// Any network that it needs is added to `networks`.
Contender contenderOf(const std::string& text, std::list<Network>& networks) {
    Contender contender{.limits = {.nodes = 5000}};
    for (const std::string& setting : split(text, ',')) {
        const std::string name = setting.substr(0, setting.find('='));
        const std::string value = setting.substr(std::min(name.size() + 1, setting.size()));
        const auto field = std::ranges::find_if(selectivityFields(), [&](auto each) { return each.first == name; });
        if (name == "weights") {
            contender.network = &networks.emplace_back(weightsOf(weightsNamed(value)));
        } else if (name == "nodes") {
            contender.limits = {.nodes = countIn(value)};
        } else if (name == "ms") {
            contender.limits = {.time = std::chrono::milliseconds(countIn(value))};
        } else if (field != selectivityFields().end()) {
            contender.selectivity.*field->second = countIn(value);
        } else {
            throw UsageError(Core::tr("a player has no setting '%1'").arg(name));
        }
    }
    return contender;
}

std::vector<Lesson> lessonsIn(std::span<const std::string> files) {
    ShapeTable shapes({});
    std::vector<Lesson> lessons;
    for (const std::string& file : files) {
        for (const std::string& game : split(readFileUpTo(file, mostBytesOfGames), '\n')) {
            std::ranges::move(lessonsOf(game, shapes), std::back_inserter(lessons));
        }
    }
    std::cerr << lessons.size() << " positions\n";
    return lessons;
}

void writeScore(const std::vector<double>& scores) {
    const auto count = static_cast<double>(scores.size());
    const double mean = std::reduce(scores.begin(), scores.end()) / count;
    const double variance = std::inner_product(scores.begin(), scores.end(), scores.begin(), 0.0) / count - mean * mean;
    const double margin = 1.96 * std::sqrt(variance / count);
    const auto elo = [](double score) { return 400 * std::log10(1 / (1 - std::clamp(score, 0.001, 0.999)) - 1); };
    std::cerr << fmt::format("score {:.3f}, Elo {:+.0f} ({:+.0f} to {:+.0f})\n", mean, elo(mean), elo(mean - margin),
                             elo(mean + margin));
}

/// Whether the words are a command.
bool obey(const std::vector<std::string>& words) {
    std::list<Network> networks;
    const auto is = [&](std::string_view command, std::size_t count) {
        return words.size() == count && words[0] == command;
    };
    const auto player = [&](std::size_t index) { return contenderOf(words[index], networks); };
    if (is("play", 4)) {
        writeSelfPlay(player(3), countIn(words[1]), countIn(words[2]), std::cout);
    } else if (is("select", 4)) {
        const Selectivity found = improveSelectivity(player(3), countIn(words[1]), countIn(words[2]), std::cout);
        for (const auto& [name, member] : selectivityFields()) {
            std::cerr << name << '=' << found.*member << (name == selectivityFields().back().first ? '\n' : ',');
        }
    } else if (is("duel", 5)) {
        writeScore(duel(player(3), player(4), std::max(countIn(words[1]), 1), countIn(words[2]), std::cout));
    } else if (words.size() >= 5 && words[0] == "fit") {
        writeWeights(fitted(weightsNamed(words[3]), lessonsIn(std::span(words).subspan(4)), countIn(words[1]),
                            positiveNumber(words[2]), std::cerr));
    } else {
        return false;
    }
    return true;
}

} // namespace
} // namespace steelyard::gomoku::tuner

int main(int count, char** words) {
    namespace tuner = steelyard::gomoku::tuner;
    try {
        if (tuner::obey({words + 1, words + count})) {
            return 0;
        }
        std::cerr << tuner::usage;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
    return 2;
}
