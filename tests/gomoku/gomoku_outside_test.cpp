#include "core/analysis/gomoku/outside_player.h"
#include "core/analysis/output.h"
#include "core/analysis/process/command_words.h"
#include "core/analysis/process/process.h"
#include "core/analysis/validation.h"
#include "core/document/files.h"
#include "core/pack/content.h"
#include "core/script/script.h"
#include "tests/gomoku/games.h"
#include "tests/test_support.h"

#include <QProcess>
#include <QTemporaryDir>

#include <sys/file.h>

#include <csignal>
#include <future>

using namespace steelyard;
using namespace steelyard::testing;

namespace {

constexpr std::string_view league = R"(
gomoku_rules:
  free: {}
  miners: {size: [9, 7], exact: true, caro: true}
  swap: {opening: swap}
  swap2: {opening: swap2}
  pro: {opening: pro}
  four: {win_length: 4}
gomoku_players:
  house: {depth: 2}
)";

std::string builtProgram(const char* name) {
    return (QCoreApplication::applicationDirPath() + "/" + name).toStdString();
}

/// The mock engine with one fault, and the file that shows what it heard and whether it lives.
class Mock {
public:
    explicit Mock(std::string fault) : fault_(std::move(fault)) { writeFile(file("the log"), ""); }

    [[nodiscard]] std::string file(const char* name) const { return folder_.filePath(name).toStdString(); }
    [[nodiscard]] std::string heard() const { return readFile(file("the log")); }
    [[nodiscard]] std::string command() const {
        return "'" + builtProgram("mock_engine") + "' " + fault_ + " \"" + file("the log") + "\"";
    }

    [[nodiscard]] bool isAlive() const {
        QFile log(folder_.filePath("the log"));
        return log.open(QFile::ReadOnly) && flock(log.handle(), LOCK_EX | LOCK_NB) != 0;
    }

    [[nodiscard]] Result meet(Options options, const Run& run = {}) const {
        for (const auto& [name, value] : {std::pair("rules", "free"), {"games", "2"}, {"grace-ms", "60000"}}) {
            if (!options.has(name)) {
                options.set(name, value);
            }
        }
        options.add("player", "house");
        options.add("engine", "mock=" + command());
        return analyse("match", contentOf(league), options, run);
    }

    [[nodiscard]] std::unique_ptr<gomoku::Player> seat(const gomoku::Rules& rules) const {
        return gomoku::OutsideEngine(command(), rules, {.grace = std::chrono::minutes(1)}).makePlayer(1);
    }

private:
    QTemporaryDir folder_;
    std::string fault_;
};

} // namespace

class GomokuOutsideTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFaultForfeitsWithItsReasonAndLeavesNoProcess_data() {
        QTest::addColumn<QString>("hurry");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("reason");
        QTest::newRow("no_about") << "start-ms" << "out of time" << "did not answer ABOUT within 1500 ms";
        QTest::newRow("hang") << "grace-ms" << "out of time" << "did not answer BOARD within 200 ms";
        QTest::newRow("flood") << "grace-ms" << "out of time" << "did not answer BOARD within 200 ms";
        QTest::newRow("stillborn") << "" << "died" << "status 3 before it answered START, saying 'no weights'";
        QTest::newRow("die") << "" << "died" << "exited with status 7 before it answered BOARD";
        QTest::newRow("banner") << "" << "chatter" << "printed 'Welcome to Mock ?[1m1.0', which is no answer to START";
        QTest::newRow("gibberish") << "grace-ms" << "out of time" << "within 200 ms, but printed 'resign'";
        QTest::newRow("fussy") << "" << "refusal" << "refused START with 'ERROR unsupported size'";
        QTest::newRow("occupied") << "" << "illegal move" << "already holds a";
        QTest::newRow("off_board") << "" << "illegal move" << "3,99 is off the 15x15 board";
    }

    void aFaultForfeitsWithItsReasonAndLeavesNoProcess() {
        QFETCH(const QString, hurry);
        QFETCH(const QString, cause);
        QFETCH(const QString, reason);
        const Mock mock(QTest::currentDataTag());
        Options options{{"time-ms", "100"}};
        if (!hurry.isEmpty()) {
            options.set(hurry.toStdString(), hurry == "start-ms" ? "1500" : "100");
        }
        const Result result = mock.meet(options);
        QCOMPARE(result.number("player.mock.forfeits"), 2);
        QCOMPARE(result.number("player.house.score"), 1);
        QCOMPARE(result.metric("black.score")->value, Datum());
        QCOMPARE(textOf(result.table("forfeits")->rows.at(0).at(2)).value(), cause.toStdString());
        VERIFY_CONTAINS(resultText(result), reason.toStdString());
        QTRY_VERIFY(!mock.isAlive());
    }

    void theHabitsOfRealEnginesAreNoFaults() {
        for (const char* habit : {"talkative", "stubborn", "dazed"}) {
            const Mock mock(habit);
            QCOMPARE(mock.meet({{"games", "1"}}).number("forfeits"), 0);
            QVERIFY(mock.heard().ends_with("END\n"));
            QTRY_VERIFY(!mock.isAlive());
        }
    }

    void anEngineThatNeverStartsIsTriedOnce() {
        const Mock mock("fussy");
        QCOMPARE(mock.meet({{"games", "50"}}, {.threads = 1}).number("forfeits"), 50);
        QCOMPARE(mock.heard().find("START", 1), std::string::npos);
    }

    void anEngineHearsTheRulesTheTimeAndTheOpening() {
        const Mock mock("sound");
        writeFile(mock.file("openings.txt"), "0,0, 1,-1, -4,3\n");
        const Result result =
            mock.meet({{"rules", "miners"}, {"time-ms", "250"}, {"openings", mock.file("openings.txt")}});
        QCOMPARE(result.number("forfeits"), 0);
        QVERIFY(mock.heard().starts_with("RECTSTART 9,7\n"));
        VERIFY_CONTAINS(mock.heard(), "INFO rule 9\nINFO timeout_turn 250\n");
        VERIFY_CONTAINS(mock.heard(), "BOARD\n4,3,2\n5,2,1\n0,6,2\nDONE\n");
        VERIFY_CONTAINS(mock.heard(), "BOARD\n4,3,1\n5,2,2\n0,6,1\n");
        VERIFY_CONTAINS(mock.heard(), "\nTURN ");
    }

    void aTakeBackOrASetUpSendsTheWholeBoard() {
        const Mock mock("sound");
        const auto player = mock.seat({});
        QCOMPARE(player->act(gameAfter({}, ""), {}), gomoku::Action(pointAt("a15")));
        QCOMPARE(player->act(gameAfter({}, "a15b15"), {}), gomoku::Action(pointAt("c15")));
        QCOMPARE(player->act(gameAfter({}, "a15h8"), {}), gomoku::Action(pointAt("b15")));
        player->act(gameAfter({}, "", stones("a1a2", "b1", gomoku::Colour::White)), {});
        VERIFY_CONTAINS(mock.heard(), "\nBEGIN\n");
        VERIFY_CONTAINS(mock.heard(), "\nTURN 1,0\nEND\n");
        VERIFY_CONTAINS(mock.heard(), "BOARD\n0,14,2\n1,14,1\n0,13,2\nDONE\n");
    }

    void eachAnswerToSwap2BecomesItsActions() {
        using gomoku::Choice;
        using Actions = std::vector<gomoku::Action>;
        const gomoku::Rules rules{.opening = gomoku::Opening::Swap2};
        const auto turnOf = [&](const char* habit, std::string_view moves) {
            const Mock mock(habit);
            const auto player = mock.seat(rules);
            gomoku::Game game = gameAfter(rules, moves);
            Actions actions;
            for (const gomoku::Seat seat = game.seatToAct(); game.seatToAct() == seat;) {
                game.play(actions.emplace_back(askPlayer(*player, game)));
            }
            return actions;
        };
        QCOMPARE(turnOf("sound", ""), (Actions{pointAt("a15"), pointAt("b15"), pointAt("c15")}));
        QCOMPARE(turnOf("sound", "h8i9j10"), (Actions{Choice::TakeWhite, pointAt("a15")}));
        QCOMPARE(turnOf("owners", "h8i9j10"), (Actions{Choice::TakeWhite, pointAt("a15")}));
        QCOMPARE(turnOf("adder", "h8i9j10"), (Actions{Choice::PlaceTwo, pointAt("a15"), pointAt("b15")}));
        QCOMPARE(turnOf("swapper", "h8i9j10a1b1"), Actions{Choice::TakeBlack});
    }

    void ourOwnEnginePlaysEveryOpeningFromOutside() {
        for (const char* rules : {"swap", "swap2", "pro"}) {
            const Options options{{"rules", rules},
                                  {"games", "2"},
                                  {"opening-stones", "0"},
                                  {"player", "house"},
                                  {"time-ms", "12"},
                                  {"grace-ms", "60000"},
                                  {"engine", "own=" + builtProgram("../../bin/pbrain-steelyard")}};
            const Result result = analyse("match", contentOf(league), options);
            QVERIFY2(result.number("forfeits") == 0, resultText(result).c_str());
        }
    }

    void aStopEndsEveryProcess() {
        const Mock mock("hang");
        std::stop_source stop; // NOLINT(misc-const-correctness): request_stop() is const only in libstdc++
        auto fault =
            std::async([&] { return errorOf([&] { static_cast<void>(mock.meet({}, {.stop = stop.get_token()})); }); });
        QTRY_VERIFY(mock.heard().ends_with("DONE\n") && mock.isAlive());
        stop.request_stop();
        QCOMPARE(fault.get(), "stopped");
        QTRY_VERIFY(!mock.isAlive());
    }

    void noEngineOutlivesTheCommandLine() {
        for (const int signal : {SIGINT, SIGKILL}) {
            const Mock mock("hang");
            writeFile(mock.file("p.yaml"), "pack: {name: P}\ngomoku_rules: {r: {}}\n");
            QProcess program;
            program.start(builtProgram("../../bin/steelyard").c_str(),
                          {"match", mock.file("p.yaml").c_str(), "--time-ms", "60000", "--engine",
                           ("mock=" + mock.command()).c_str()});
            QTRY_VERIFY(mock.heard().find("DONE") != std::string::npos && mock.isAlive());
            kill(static_cast<pid_t>(program.processId()), signal);
            QVERIFY(program.waitForFinished());
            QVERIFY(signal != SIGINT || program.exitCode() == 130);
            QTRY_VERIFY(!mock.isAlive());
        }
    }

    void neitherAStudyNorAScriptCanNameAProgram() {
        const Mock mock("sound");
        const std::string engine = "mock=" + builtProgram("mock_engine") + " sound " + mock.file("ran");
        const PackPtr studied =
            packOf(std::string(league) + "studies: {s: {run: match, with: {rules: free, engine: '" + engine + "'}}}\n");
        VERIFY_CONTAINS(linesOf(errorsOf(*studied)), "give --engine on the command line");
        const ScriptOutcome outcome =
            runScript(*packOf(league), {.text = "match{rules='free', engine='" + engine + "'}"});
        VERIFY_CONTAINS(outcome.message.str(), "cannot name a program to run; give --engine on the command line");
        QVERIFY(!std::filesystem::exists(mock.file("ran")));
    }

    void aBadEngineOptionIsAWrongCall() {
        const auto faultOf = [](const char* rules, const std::string& engine) -> std::string {
            try {
                analyse("match", contentOf(league), {{"rules", rules}, {"engine", engine}});
            } catch (const UsageError& error) {
                return error.what();
            }
            return "no error";
        };
        const std::string mock = builtProgram("mock_engine");
        VERIFY_CONTAINS(faultOf("free", mock), "NAME=COMMAND");
        VERIFY_CONTAINS(faultOf("free", "x="), "is empty");
        VERIFY_CONTAINS(faultOf("free", "x=" + mock + "_gone"), "no such file");
        VERIFY_CONTAINS(faultOf("free", "x='" + mock), "never closed");
        VERIFY_CONTAINS(faultOf("free", "HOUSE=" + mock), "another player");
        VERIFY_CONTAINS(faultOf("four", "x=" + mock), "only five in a row");
    }

    void commandsAreSplitWithNoShell() {
        QCOMPARE(commandWords(R"( "C:\My Engines\a.exe"  --net='b c' "" $HOME; )"),
                 (std::vector<std::string>{R"(C:\My Engines\a.exe)", "--net=b c", "", "$HOME;"}));
    }

    void aProgramsOutputComesWholeOrNotAtAll() {
        QCOMPARE(outputOfProgram({"head", "-c", "300000", "/dev/zero"}), std::string(300'000, '\0'));
        QCOMPARE(outputOfProgram({"printf", "%s|", "a \"b\"", ""}), "a \"b\"||");
        QCOMPARE(outputOfProgram({"false"}), std::nullopt);
    }
};

QTEST_GUILESS_MAIN(GomokuOutsideTest)
#include "gomoku_outside_test.moc"
