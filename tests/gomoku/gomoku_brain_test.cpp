#include "core/gomoku/brain.h"
#include "tests/test_support.h"

using namespace steelyard;
using namespace steelyard::gomoku;

namespace {

/// The answers to commands, both parted by `|`.
std::string answersTo(const std::string& commands) {
    Brain brain("1.2");
    std::string answers;
    for (const std::string& line : split("INFO max_node 500|" + commands, '|')) {
        if (const auto answer = brain.answer(line)) {
            answers.append(answers.empty() ? "" : "|").append(*answer);
        }
    }
    return answers;
}

} // namespace

class GomokuBrainTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void startsAndOpensAtTheCentre() {
        QCOMPARE(answersTo("ABOUT"), R"(name="Steelyard", version="1.2")");
        QCOMPARE(answersTo("start 15\r||INFO folder C:\\x|BEGIN|RESTART|BEGIN"), "OK|7,7|OK|7,7");
        QCOMPARE(answersTo("RECTSTART 21,9|BEGIN"), "OK|10,4");
    }

    void blocksAndTakesBack() {
        const std::string four = "START 15|BOARD|0,0,2|9,9,1|1,0,2|9,11,1|2,0,2|12,3,1|3,0,2|DONE";
        QCOMPARE(answersTo(four + "|TAKEBACK 4,0|TAKEBACK 3,0|TURN 4,0"), "OK|4,0|OK|OK|3,0");
    }

    void followsTheRuleBits() {
        // 3,0 would make six, and the opponent threatens five at 4,9.
        const std::string board = "|BOARD|0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|0,9,2|1,9,2|2,9,2|3,9,2|14,14,2|DONE";
        QCOMPARE(answersTo("START 15|INFO rule 0" + board), "OK|3,0");
        QCOMPARE(answersTo("START 15|INFO rule 1" + board), "OK|4,9");
        QCOMPARE(answersTo("START 15|INFO rule 4" + board), "OK|4,9");
        // 5,0 would make a five that is shut in.
        const std::string shut = "|BOARD|1,0,1|2,0,1|3,0,1|4,0,1|9,9,1|0,0,2|6,0,2|0,9,2|1,9,2|2,9,2|3,9,2|DONE";
        QCOMPARE(answersTo("START 15" + shut), "OK|5,0");
        QCOMPARE(answersTo("START 15|INFO rule 8" + shut), "OK|4,9");
    }

    void movesWithNoTimeLeftAndAfterAFiveWasPassedOver() {
        VERIFY_CONTAINS(answersTo("START 15|INFO time_left 0|INFO max_memory 1|BEGIN"), "OK|7,7");
        const std::string answers = answersTo("START 15|BOARD|0,0,2|1,0,2|2,0,2|3,0,2|4,0,2|DONE");
        QCOMPARE(answers, "OK|5,0");
    }

    void playsSwap2() {
        QCOMPARE(split(answersTo("START 15|SWAP2BOARD|DONE"), ' ').size(), 3U);
        QCOMPARE(answersTo("START 15|SWAP2BOARD|7,7|0,0|7,8|DONE"), "OK|SWAP");
        QCOMPARE(answersTo("START 15|SWAP2BOARD|7,7|0,0|7,8|14,0|8,8|DONE"), "OK|SWAP");
        QCOMPARE(split(answersTo("START 15|SWAP2BOARD|0,0|7,7|14,14|DONE"), ',').size(), 2U);
    }

    void reportsBadLinesAndGoesOn() {
        QCOMPARE(answersTo("BEGIN"), "ERROR START must come first");
        VERIFY_CONTAINS(answersTo("START 40"), "ERROR");
        VERIFY_CONTAINS(answersTo("DANCE"), "UNKNOWN");
        QCOMPARE(answersTo("START 15|TURN 15,0|BEGIN|TURN 7,7"),
                 "OK|ERROR 15,0 is taken or off the board|7,7|ERROR 7,7 is taken or off the board");
        VERIFY_CONTAINS(answersTo("START 15|BOARD|1,1|DONE|BEGIN"), "3 in all|7,7");
        VERIFY_CONTAINS(answersTo("START 15|TAKEBACK 1,1"), "no stone");
    }

    void endsOnEnd() {
        Brain brain("");
        QVERIFY(!brain.answer("BOARD") && !brain.hasEnded());
        QVERIFY(!brain.answer("END") && brain.hasEnded());
    }

    void aRefusalIsOneLineWhateverItQuotes() {
        QCOMPARE(answersTo("RE\rSTART"), "UNKNOWN there is no command 're start'");
        QCOMPARE(answersTo("START 15\rBEGIN"), "ERROR '15 BEGIN' should hold whole numbers, 1 in all");
    }
};

QTEST_APPLESS_MAIN(GomokuBrainTest)
#include "gomoku_brain_test.moc"
