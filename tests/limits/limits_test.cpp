#include "core/analysis/exchange/sheet.h"
#include "core/analysis/gomoku/option_reading.h"
#include "core/analysis/search/sweep.h"
#include "core/analysis/studies/studies.h"
#include "core/document/files.h"
#include "core/equipment/conditions.h"
#include "core/equipment/dropper.h"
#include "core/equipment/upgrade_rules.h"
#include "core/gomoku/script_player.h"
#include "core/pack/pack_files.h"
#include "core/pack/path_schema.h"
#include "core/script/script.h"
#include "core/support/limits.h"
#include "tests/studies/small_pack.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <cmath>

using namespace steelyard;
using namespace steelyard::testing;
namespace fs = std::filesystem;

namespace {

/// Such as "4,000 characters", "32 MB" or "9 × 10⁹ s".
double numberIn(QString cell) {
    const QString raised = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    const auto parts = QRegularExpression("^(?:(\\d+) × )?(\\d+)([" + raised + "]*)( MB)?").match(cell.remove(','));
    int exponent = 0;
    for (const QChar digit : parts.captured(3)) {
        exponent = 10 * exponent + static_cast<int>(raised.indexOf(digit));
    }
    return std::max(parts.captured(1).toDouble(), 1.0) * std::pow(parts.captured(2).toDouble(), std::max(exponent, 1)) *
           static_cast<double>(parts.captured(4).isEmpty() ? 1 : limits::megabyte);
}

/// By what is limited; a row that names several options or fields gives one entry for each.
std::map<std::string, double> statedLimits() {
    std::map<std::string, double> stated;
    for (const QString& line : QString::fromStdString(readFile(u8"" STEELYARD_LIMITS_PAGE)).split('\n')) {
        if (const QStringList cells = line.split('|'); line.startsWith("| ") && !line.startsWith("| What |")) {
            for (QString what : cells[1].trimmed().split(", ")) {
                stated[what.remove('`').toStdString()] = numberIn(cells[2].trimmed());
            }
        }
    }
    return stated;
}

std::map<std::string, double> actualLimits() {
    const auto typeAt = [](const char* path) { return typeSteps(Path::parse(path)).back().type; };
    const ScriptCall script;
    const gomoku::ScriptLimits player;
    std::map<std::string, double> actual{
        {"A file", limits::fileBytes},
        {"An SGF file", limits::sgfBytes},
        {"A pack's bytes", limits::packBytes},
        {"A pack's files", limits::packFiles},
        {"A pack's keys and values", limits::packValues},
        {"Nesting", limits::nesting},
        {"Values that aliases add to a file", limits::aliasedValues},
        {"A formula", limits::formulaCharacters},
        {"A number in a pack", typeAt("stats.ID.max")->max},
        {"A sheet's bytes", limits::sheetBytes},
        {"A sheet's cells", limits::sheetCells},
        {"Text that holds a share code", limits::shareCodeBytes},
        {"A shard's file", limits::shardBytes},
        {"Shards of one answer", limits::shards},
        {"A script's time", script.timeLimit},
        {"The longest timeout", limits::scriptSeconds},
        {"A script's memory", script.memoryLimit},
        {"The most memory for a script", limits::scriptMegabytes * limits::megabyte},
        {"What a script adds to a pack", limits::scriptAddedBytes},
        {"An effect's memory", limits::effectBytes},
        {"An effect's steps", limits::effectSteps},
        {"A Lua player's memory", player.memoryBytes},
        {"A Lua player's steps", player.steps},
        {"A Lua player's time", player.seconds},
        {"Threads", limits::threads},
        {"Numbers that one answer's trials keep", limits::numbersKept},
        {"Items that a roll writes", limits::itemsWritten},
        {"Wanted affixes and groups", equipment::Conditions::mostWanted},
        {"rarities.ID.affix_count.N", typeAt("rarities.ID.affix_count")->key->max},
        {"Rolls in one opening of a drop table", equipment::Dropper::mostRollsInOpening},
        {"Rolls of drop tables in one answer", equipment::Dropper::mostRollsInPlay},
        {"Failures in a row that a formula sees", equipment::AttemptRules::mostFails},
        {"Different attempts of an upgrade", limits::upgradeAttempts},
        {"Attacks and ticks of all fights", limits::turnsInFights},
        {"An amount in a colony", colony::amountLimit},
        {"Ticks in a run", limits::ticksInRun},
        {"Ticks in all runs", limits::ticksInAllRuns},
        {"Copies and other steps in a plan", limits::planCopies},
        {"Points of a sweep", limits::sweepPoints},
        {"Figures of a sweep", limits::sweepFigures},
        {"Combinations of for_each", limits::studyCombinations},
        {"Figures that studies keep", limits::studyFigures},
        {"Any other number in an option", OptionSpec().max}};
    for (const char* field :
         {"upgrades.ID.max_level", "enemies.ID.count", "colonies.ID.duration", "gomoku_rules.ID.size",
          "gomoku_players.ID.nodes", "gomoku_players.ID.depth", "gomoku_players.ID.time_ms"}) {
        actual[field] = typeAt(field)->max;
    }
    for (const Analysis& analysis : analyses()) {
        for (const OptionSpec& option : analysis.options) {
            if (option.max != OptionSpec().max) {
                actual[analysis.name + " --" + option.name] = option.max;
            }
        }
    }
    return actual;
}

std::string repeated(std::string_view text, std::size_t times) {
    return QByteArray(text.data(), static_cast<qsizetype>(text.size()))
        .repeated(static_cast<qsizetype>(times))
        .toStdString();
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> top_;
    fs::path folder_;

    [[nodiscard]] std::string opening() const {
        return errorOf([&] { Sources::read(folder_); });
    }

    /// It takes no room on most file systems.
    void addHollowFile(const char* name, std::size_t bytes) const {
        writeFile(folder_ / name, "");
        fs::resize_file(folder_ / name, bytes);
    }

    /// "stopped" for a run that is allowed to begin.
    static std::string starting(std::string_view analysis, const Options& options, std::string_view more = {}) {
        const Run run{.delegate = [](auto&&...) -> Tally { throw Cancelled(); }};
        return errorOf([&] { analyse(analysis, smallPackWith(more)->content(), options, run); });
    }

private Q_SLOTS:
    void init() { folder_ = top_.emplace().path().toStdU16String(); }

    void thePageStatesEveryLimitAsItIs() {
        const auto stated = statedLimits();
        const auto actual = actualLimits();
        for (const auto& [what, limit] : actual) {
            QVERIFY2(stated.contains(what) && stated.at(what) == limit, what.c_str());
        }
        QCOMPARE(stated.size(), actual.size());
    }

    void aLargeFileOrPackIsRefusedByItsSize() {
        addHollowFile("a.yaml", limits::fileBytes + 1);
        VERIFY_CONTAINS(opening(), "a.yaml: the file is larger than the limit of 32 MB");
        VERIFY_CONTAINS(errorOf([&] { readFile(folder_ / "a.yaml"); }), "larger than the limit of 32 MB");
        addHollowFile("a.yaml", limits::fileBytes);
        QCOMPARE(readFile(folder_ / "a.yaml").size(), limits::fileBytes);
        addHollowFile("b.yaml", limits::packBytes - limits::fileBytes);
        addHollowFile("c.lua", 1);
        VERIFY_CONTAINS(opening(), "with c.lua, the pack");
        VERIFY_CONTAINS(opening(), "limit of 64 MB");
    }

    void filesAndValuesAreCountedAcrossThePack() {
        PackMeter files("p");
        for (std::size_t count = 0; count < limits::packFiles; ++count) {
            files.addFile("a.yaml", 1);
        }
        VERIFY_CONTAINS(errorOf([&] { files.addFile("a.yaml", 1); }), "limit of 10,000 YAML and Lua files");
        const Source bomb{"b.yaml", Document::fromBytes("x-a: &a [" + repeated("0,", 989) + "]\nx-b: [" +
                                                        repeated("*a,", 1000) + "]")};
        PackMeter values("p");
        for (int count = 0; count < 10; ++count) {
            values.addValues(bomb);
        }
        VERIFY_CONTAINS(errorOf([&] { values.addValues(bomb); }), "limit of 10,000,000 keys and values");
    }

    void textThatAliasesRepeatCounts() {
        const std::string anchor = "x-a: &a " + std::string(100'000, 'y') + "\nx-b: [";
        writeFile(folder_ / "a.yaml", anchor + repeated("*a,", 600) + "]");
        const Sources before = Sources::read(folder_);
        Sources after = before;
        after.put({"a.yaml", Document::fromBytes(anchor + repeated("*a,", 700) + "]")});
        VERIFY_CONTAINS(errorOf([&] { after.save(before); }), "limit of 64 MB");
        writeFile(folder_ / "a.yaml", after.files.front().document->bytes());
        VERIFY_CONTAINS(opening(), "limit of 64 MB");
    }

    void aFormulaIsMeasuredInCharacters() {
        QCOMPARE(Formula::parse(repeated("(", 1999) + "12" + repeated(")", 1999)).constant(), 12);
        QCOMPARE(Formula::parse(repeated("力+", 1999) + "力").readings().size(), 2000U);
        VERIFY_CONTAINS(errorOf([] { Formula::parse(repeated("1+", 2000) + "1"); }), "at most 4,000 characters");
    }

    void whatMultipliesIsLimitedAsAProduct() {
        QCOMPARE(starting("colony", {{"duration", "1e9"}, {"runs", "1000"}}), "stopped");
        VERIFY_CONTAINS(starting("colony", {{"duration", "1e9"}, {"runs", "1001"}}), "--runs can be at most 1000");
        QCOMPARE(starting("match", {{"games", "1e6"}}), "stopped");
        VERIFY_CONTAINS(starting("match", {{"games", "1e6"}, {"player", "novice"}, {"player", "b"}, {"player", "b"}},
                                 "---\ngomoku_players: {b: {depth: 1}}\n"),
                        "at most 1,000,000 games in all");
        constexpr std::string_view fighter = "stats: {dps: {}}\nloadouts: {l: {class: miner}}\n";
        QCOMPARE(starting("fight", {{"seconds", "1e7"}, {"runs", "1000"}}, fighter), "stopped");
        VERIFY_CONTAINS(starting("fight", {{"seconds", "1e7"}, {"runs", "1001"}}, fighter),
                        "lower --seconds or --runs");
        VERIFY_CONTAINS(starting("roll", {{"count", "1e9"}, {"items", top_->filePath("i.csv").toStdString()}}),
                        "at most 100,000,000 items");
        QVERIFY(fs::is_empty(folder_));
        VERIFY_CONTAINS(problemsOf("facilities: {f: {}}\ncolonies: {c: {plan: [{build: f, count: 1e6}, {build: f}]}}"),
                        "at most 1,000,000 copies");
    }

    void aSweepsGridCannotWrap() {
        SweepRequest request{{"upgrade"}};
        for (const char* path : {"gold.start", "gold.max", "food.start", "food.max"}) {
            request.axes.push_back(SweepAxis::parse(std::string("resources.") + path + "=1:65536:1"));
        }
        VERIFY_CONTAINS(errorOf([&] { sweep(*smallPackWith(), request, {}); }), "at most 1,000,000 points");
        request = {
            {"upgrade"},
            {SweepAxis::parse("resources.gold.start=1:1000:1"), SweepAxis::parse("resources.food.start=1:1000:1")},
            {"*"}};
        VERIFY_CONTAINS(errorOf([&] { sweep(*smallPackWith(), request, {}); }), "at most 10,000,000 figures");
    }

    void combinationsAreCountedBeforeAnyIsRun() {
        const std::string values = "[" + repeated("1,", 400) + "]";
        const auto outcomes = runStudies(
            *smallPackWith("studies: {s: {run: odds, for_each: {level: " + values + ", seed: " + values + "}}}\n"),
            {StudyRequest::Purpose::Show}, {});
        VERIFY_CONTAINS(outcomes.at(0).failure.value().message.str(), "more than 100,000 combinations");
    }

    void aScriptHasTheLimitsOfTheCommandLine() {
        const auto said = [](const char* text) { return runScript(*smallPackWith(), {.text = text}).message.str(); };
        VERIFY_CONTAINS(said("roll{count = 1e12}"), "--count must be at most 100,000,000,000");
        VERIFY_CONTAINS(said("colony{duration = 2e9}"), "at most 1,000,000,000 ticks");
        VERIFY_CONTAINS(said("match{engine = 'a=b'}"), "cannot name a program");
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
