#include "core/analysis/gomoku/prove.h"

#include "core/analysis/gomoku/judge.h"
#include "core/gomoku/notation.h"
#include "core/gomoku/proof.h"
#include "core/pack/content.h"

namespace steelyard::gomoku {
namespace {

constexpr std::chrono::milliseconds usualProofTime{10'000};
constexpr std::size_t proofTableBytes = std::size_t{64} << 20U;

Limits proofLimits(const Options& options) {
    Limits limits{.tableBytes = proofTableBytes};
    if (options.has("nodes")) {
        limits.nodes = options.whole("nodes");
    }
    if (options.has("time-ms")) {
        limits.time = std::chrono::milliseconds(options.whole("time-ms"));
    } else if (!limits.nodes) {
        limits.time = usualProofTime;
    }
    return limits;
}

std::vector<Message> findingsOf(const Proof& proof, const Game& game) {
    if (game.isOver()) {
        return {statusOf(game)};
    }
    if (proof.outcome == Outcome::Draw) {
        return {Core::tr("With best play the game is a draw: neither colour can force a win.")};
    }
    if (proof.outcome == Outcome::Open) {
        return {Core::tr("Nothing was proved within the limit, so either colour may yet have a win.")};
    }
    const bool black = proof.outcome == Outcome::Black;
    std::vector findings{black ? Core::tr("Black wins by force.") : Core::tr("White wins by force.")};
    if (black != (game.turn() == Colour::Black)) {
        findings.push_back(Core::tr("No move saves %1.").arg(nameOf(game.turn())));
    } else if (!proof.line.empty()) {
        findings.push_back(Core::tr("The win starts at %1.").arg(pointText(proof.line.front())));
    }
    if (!proof.line.empty()) {
        findings.push_back(Core::tr("Against a stubborn defence, play goes %1.").arg(pointsText(proof.line, " ")));
    }
    return findings;
}

} // namespace

std::vector<OptionSpec> proveOptions(std::vector<OptionSpec> positionOptions) {
    positionOptions.push_back({.name = "time-ms",
                               .kind = OptionSpec::Kind::Whole,
                               .placeholder = "N",
                               .help = Core::tr("Milliseconds to search for. With no limit given, it is 10,000"),
                               .min = 1,
                               .max = 1e9});
    positionOptions.push_back({.name = "nodes",
                               .kind = OptionSpec::Kind::Whole,
                               .placeholder = "N",
                               .help = Core::tr("Positions to search, for an answer that is the same on every machine"),
                               .min = 1});
    return positionOptions;
}

Result answerProve(const steelyard::Content& content, const Options& options, const Run& run) {
    const Game game = gameFromOptions(content.gomoku, options);
    const Proof proof = prove(game, proofLimits(options), run.stop, [&](double share) { run.report(share); });
    run.checkStop();
    return {.findings = findingsOf(proof, game),
            .metrics = {{"winner", proof.outcome == Outcome::Open ? "unknown" : keywordOf(proof.outcome)},
                        {"line", pointsText(proof.line)}},
            .tables = {boardTable(game)}};
}

} // namespace steelyard::gomoku
