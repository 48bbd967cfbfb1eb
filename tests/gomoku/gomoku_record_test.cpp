#include "core/document/encoding.h"
#include "core/gomoku/opening_file.h"
#include "core/gomoku/record.h"
#include "tests/gomoku/games.h"
#include "tests/test_support.h"

using namespace steelyard;
using namespace steelyard::gomoku;
using namespace steelyard::testing;

namespace {

std::string movesIn(std::string_view bytes) {
    return pointsText(readRecord(bytes, {}).moves);
}

std::string faultIn(std::string_view bytes) {
    return errorOf([&] { replay(readRecord(bytes, {}), {}); });
}

} // namespace

class GomokuRecordTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNameNeverBecomesAMove() {
        for (const char* name : {"3,4", "Ann\n9,9,12", ""}) {
            const GameRecord record{.moves = {{7, 7}}, .blackName = name, .whiteName = name};
            QCOMPARE(writeRecord(record, RecordFormat::Psq), "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n-1\r\n");
        }
    }

    void psqCountsFromOneAtTheTopAndEndsWithNames() {
        const GameRecord record =
            readRecord("Piskvorky 20x18, 11:11, 0\r\n1,1,0\r\n\r\n20,18,7\r\nA.zip\r\nB.zip\r\n-1\r\n2,1\r\n", {});
        QCOMPARE(record.size, (BoardSize{20, 18}));
        QCOMPARE(pointsText(record.moves), "a18t1");
        QCOMPARE(record.whiteName, "B.zip");
        QCOMPARE(movesIn("Piskvorky 15x15, 11:11, 0\r8,8,0\r"), "h8");
    }

    void sgfGivesTheMainLineOfTheFirstGame() {
        QCOMPARE(movesIn("(;GM[1]SZ[15]C[a ) \\] ;B[aa\\]];B[hh](;W[ih](;B[aa])(;B[bb]))(;W[ig]))(;B[cc])"), "h8i8a15");
        QCOMPARE(movesIn("(;B[hh];W[];)"), "h8");
        QCOMPARE(readRecord("(;AB[aa:ab][cc]AE[ab]AW[dd];W[hh])", {}).setup, stones("a15c13", "d12", Colour::White));
        QCOMPARE(readRecord("(;AB[aa:oo]AW[ca:ba]AE[oo:ab][da:oa])", {}).setup, stones("a15", "b15c15", Colour::Black));
    }

    void readsTextAsWindowsSavesIt() {
        for (const Encoding encoding : {Encoding::Utf8WithMark, Encoding::Utf16Little}) {
            QCOMPARE(movesIn(encodeText("H8 I9\r\n", encoding)), "h8i9");
        }
    }

    void readsBackWhatItWrites() {
        GameRecord record{.size = {26, 20}, .moves = parsePoints("a1z20t1h8")};
        QCOMPARE(readRecord(writeRecord(record, recordFormatOf("a.txt")), record.size), record);
        record.blackName = "厨师 (a]\\); [b";
        record.whiteName = "Cook";
        QCOMPARE(readRecord(writeRecord(record, recordFormatOf("a.PSQ")), {}), record);
        record.setup = stones("b2c3", "d4", Colour::White);
        QCOMPARE(readRecord(writeRecord(record, recordFormatOf("a.sgf")), {}), record);
        VERIFY_CONTAINS(errorOf([&] { writeRecord(record, RecordFormat::Psq); }), "only SGF");
    }

    void eachGameOfAFileIsReadByItself() {
        const RecordFile file("(;C[(;B[aa\\])];B[hh](;W[ih])(;W[ig]))\n\n(;B[zz])\n(;SZ[9]RE[W+F];B[ee])", {});
        QCOMPARE(file.size(), 3U);
        QCOMPARE(pointsText(file.at(0).moves), "h8i8");
        VERIFY_CONTAINS(errorOf([&] { static_cast<void>(file.at(1)); }), "line 3: B[zz]");
        QCOMPARE(file.at(2), (GameRecord{.size = {9, 9}, .moves = parsePoints("e5"), .result = "W+F"}));
    }

    void openingsCountRightAndDownFromTheCentre() {
        using Lines = std::vector<std::string>;
        QCOMPARE(readOpenings("# league\r\n0,0, 1,-1, -7,7\r\n\r\nh8 h9 # direct\r\n\"2,0, 1,1\",,\r\n", {}),
                 (Lines{"h8i9a1", "h8h9", "j8i7"}));
        // The same point as in a .psq, which counts from 1 at the top.
        QCOMPARE(readOpenings("0,0, -10,-10", {.size = {20, 20}}), Lines{movesIn("Piskvorky 20x20\n11,11,0\n1,1,0")});
        QCOMPARE(pointsText(RecordFile("0,0\n1,1, 2,2\n", {}).at(1).moves), "i7j6");
    }

    void aBadOpeningIsNamedByItsLine() {
        const auto faultOf = [](std::string_view text) { return errorOf([&] { readOpenings(text, {}); }); };
        VERIFY_CONTAINS(faultOf("0,0\n\n0,8"), "line 3: 0,8 from the centre is off the 15x15 board");
        VERIFY_CONTAINS(faultOf("0,0, 1"), "line 1: an opening is pairs");
        VERIFY_CONTAINS(faultOf("0,0, 2147483647,-2147483648"), "is off the 15x15 board");
        VERIFY_CONTAINS(faultOf("0,0, 0,0"), "h8 already holds");
        VERIFY_CONTAINS(faultOf("a1b1a2b2a3b3a4b4a5"), "ends the game");
        VERIFY_CONTAINS(faultOf("##\n#VALUE!,0, 1,1"), "line 2: '#value!' is not a point");
        VERIFY_CONTAINS(faultOf("# none\n"), "no opening");
    }

    void namesWhatIsWrong() {
        VERIFY_CONTAINS(faultIn("Piskvorky 15x15, 11:11, 0\n8,8,0\n16,1,0\n"), "line 3: 16,1 is off");
        VERIFY_CONTAINS(faultIn("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,x,0\n7,7,0\n"), "line 3 is not a move");
        VERIFY_CONTAINS(faultIn("Piskvorky\n"), "board's size");
        VERIFY_CONTAINS(faultIn("Piskvorky 20x20, 11:11, 0\n"), "on a 20x20 board");
        VERIFY_CONTAINS(faultIn("(;SZ[99];B[aa])"), "99x99");
        VERIFY_CONTAINS(faultIn("(;B[hh]\n;B[aa])"), "line 2: B[aa] is a second move in a row");
        VERIFY_CONTAINS(faultIn("(;B[zz])"), "not a point of the 15x15 board");
        VERIFY_CONTAINS(faultIn("(;B[hh];W[h"), "never closed");
        VERIFY_CONTAINS(faultIn("(;B[hh]"), "ends before");
        VERIFY_CONTAINS(faultIn("hello"), "not SGF or .psq");
    }
};

QTEST_APPLESS_MAIN(GomokuRecordTest)
#include "gomoku_record_test.moc"
