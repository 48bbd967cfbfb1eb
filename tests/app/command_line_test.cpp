#include "core/document/files.h"
#include "tests/test_support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

using namespace steelyard;

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = 0;
        std::string out;
        std::string err;

        [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(out.c_str()).object(); }
    };

    std::optional<QTemporaryDir> folder_;

    Outcome steelyard(const QString& words) {
        QProcess process;
        QProcessEnvironment noDisplay = QProcessEnvironment::systemEnvironment();
        noDisplay.remove("DISPLAY");
        noDisplay.remove("QT_QPA_PLATFORM");
        process.setProcessEnvironment(noDisplay);
        process.setWorkingDirectory(folder_->path());
        process.start(STEELYARD_PROGRAM, QProcess::splitCommand(words));
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
    }

    std::string pathOf(const char* name) { return folder_->filePath(name).toStdString(); }

    static constexpr std::string_view small = "pack: {name: Small}\n"
                                              "resources:\n"
                                              "  gold: {}  # the currency\n"
                                              "upgrades:\n"
                                              "  t: {max_level: 2, success: 50%, cost: {gold: 10}}\n";

private Q_SLOTS:
    void init() {
        folder_.emplace();
        writeFile(pathOf("p.yaml"), small);
    }

    void theTemplatesHaveNoProblems() {
        for (const QString name : {"sample", "empty"}) {
            QCOMPARE(steelyard("new " + name + " --template " + name).status, 0);
            const Outcome validated = steelyard("validate " + name);
            QCOMPARE(validated.err, "");
            VERIFY_CONTAINS(validated.out, "no problems");
        }
        VERIFY_CONTAINS(steelyard("new .").err, "holds YAML files already");
    }

    void checkFailsWithNothingToJudge() {
        VERIFY_CONTAINS(steelyard("check p.yaml").err, "nothing to check");
        QCOMPARE(steelyard("set p.yaml \"studies.s={run: upgrade, expect: {attempts.mean: {change: 1%}}}\"").status, 0);
        QCOMPARE(steelyard("check p.yaml").status, 1);
        QCOMPARE(steelyard("set p.yaml studies.s.expect.attempts.mean.max=4").status, 0);
        QCOMPARE(steelyard("check p.yaml").status, 0);
        QCOMPARE(steelyard("check p.yaml --set upgrades.t.success=0.4").status, 1);
    }

    void tuneWritesOneValueOnlyIfItReachesTheGoal() {
        const QString tune =
            "tune p.yaml --vary upgrades.t.success=0.1:1 --write --goal attempts.mean=%1 -- upgrade --json";
        QCOMPARE(steelyard(tune.arg(1)).status, 1);
        QCOMPARE(readFile(pathOf("p.yaml")), std::string(small));
        QCOMPARE(steelyard(tune.arg(2.5)).json()["metrics"].toObject()["upgrades.t.success"].toDouble(), 0.8);
        QCOMPARE(readFile(pathOf("p.yaml")), std::string(small).replace(small.find("50%"), 3, "80%"));
    }

    void aReportHoldsItsCharts() {
        steelyard("set p.yaml studies.s.run=upgrade");
        QCOMPARE(steelyard("report p.yaml --out r.html").status + steelyard("report p.yaml --out r.pdf").status, 0);
        VERIFY_CONTAINS(readFile(pathOf("r.html")), "src=\"data:image/svg+xml;base64,");
        QVERIFY(readFile(pathOf("r.pdf")).find("/Subtype /Image") != std::string::npos);
    }

    void everyCommandsExampleWorks() {
        const QString overview =
            QString::fromStdString(steelyard("--help").out).section("Commands:", 1).section("\n\n", 0, 0);
        const QStringList lines = overview.split('\n', Qt::SkipEmptyParts);
        QVERIFY(lines.size() >= 12);
        for (const QString& line : lines) {
            folder_.emplace();
            steelyard("new farhaven");
            for (int part = 1; part <= 2 && line.trimmed().startsWith("merge"); ++part) {
                const Outcome shard = steelyard(QString("roll farhaven --shard %1/2").arg(part));
                writeFile(pathOf(qPrintable(QString("part%1.json").arg(part))), shard.out);
            }
            if (line.trimmed().startsWith("import")) {
                steelyard("export farhaven --section affixes --out affixes.csv");
            }
            const QString help = QString::fromStdString(steelyard(line.trimmed().section(' ', 0, 0) + " --help").out);
            for (const QString& example : help.section("Example:\n", 1).split('\n', Qt::SkipEmptyParts)) {
                const Outcome outcome = steelyard(example.trimmed().section(' ', 1));
                QVERIFY2(outcome.status == 0, (example.toStdString() + '\n' + outcome.err).c_str());
            }
            QVERIFY2(help.contains("Example:\n  steelyard "), qPrintable(help));
        }
    }

    void runsAScriptAndShowsTheLineThatFailed() {
        writeFile(pathOf("s.lua"), "print(seed)\n  expect.equal(upgrade().metrics['attempts.mean'], 2)\n");
        QCOMPARE(steelyard("run p.yaml s.lua --set upgrades.t.success=1").status, 0);
        const Outcome failed = steelyard("run p.yaml s.lua --seed 7");
        QCOMPARE(failed.status, 1);
        QCOMPARE(failed.out, "7\n");
        VERIFY_CONTAINS(failed.err, "s.lua:2:3: error: expected 2, but got 4\n    2 |   expect.equal(");
        QCOMPARE(steelyard("run p.yaml missing.lua").status, 2);
    }

    void aScriptInPlaceOfThePackIsRefused() {
        writeFile(pathOf("test.lua"), "print(1)\n");
        const Outcome swapped = steelyard("run test.lua p.yaml");
        QCOMPARE(swapped.status, 1);
        VERIFY_CONTAINS(swapped.err, "test.lua is not a pack");
    }

    void pointsToTheTablesThatItDoesNotPrint() {
        writeFile(pathOf("loot.yaml"), R"(
pack: {name: Loot, format: 1}
slots: {hand: {}}
bases: {axe: {slot: hand}}
rarities: {magic: {affix_count: {1: 1}}}
affix_types: {prefix: {}}
affixes: {sharp: {type: prefix, tiers: {fine: {level: 9}}}}
)");
        VERIFY_CONTAINS(steelyard("odds loot.yaml").out, "Affixes that cannot roll, and why: --csv blocked\n");
        QVERIFY(steelyard("odds loot.yaml --level 9").out.find("blocked") == std::string::npos);
    }

    void answersAsTablesJsonAndCsv() {
        VERIFY_CONTAINS(steelyard("upgrade p.yaml").out, "takes 4 attempts on average");
        const QJsonObject json = steelyard("upgrade p.yaml --json --to 1 --set upgrades.t.success=0.25").json();
        QCOMPARE(json["method"], "exact");
        QCOMPARE(json["options"]["to"], 1);
        QCOMPARE(json["metrics"]["cost.gold.mean"], 40);
        VERIFY_CONTAINS(steelyard("upgrade p.yaml --csv metrics").out, "\nattempts.mean,4,,\n");
        QCOMPARE(readFile(pathOf("p.yaml")), std::string(small));
    }

    void plotsWithoutADisplay() {
        for (const auto& [file, mark] :
             {std::pair("c.png", "PNG"), std::pair("c.svg", "<svg"), std::pair("c.pdf", "%PDF")}) {
            const Outcome outcome = steelyard(QString("upgrade p.yaml --chart success --plot ") + file);
            QCOMPARE(outcome.err, "");
            VERIFY_CONTAINS(readFile(pathOf(file)), mark);
        }
        VERIFY_CONTAINS(readFile(pathOf("c.svg")), "Chance of success");
    }

    void aWrongCallExitsWithTwo_data() {
        QTest::addColumn<QString>("says");
        QTest::newRow("upgarde p.yaml") << "'upgrade'?";
        QTest::newRow("upgrade") << "PACK";
        QTest::newRow("upgrade nowhere") << "nowhere";
        QTest::newRow("upgrade p.yaml --trak t") << "'track'?";
        QTest::newRow("upgrade p.yaml --track u") << "'t'?";
        QTest::newRow("upgrade p.yaml --to two") << "whole number";
        QTest::newRow("upgrade p.yaml --to 1 --to 2") << "one value";
        QTest::newRow("upgrade p.yaml extra") << "'extra'";
        QTest::newRow("upgrade p.yaml --csv levles") << "'levels'?";
        QTest::newRow("upgrade p.yaml --plot c.gif") << ".png";
        QTest::newRow("upgrade p.yaml --set upgrades.u.pity=3") << "'t'?";
        QTest::newRow("set p.yaml upgrades.t.pity") << "PATH=VALUE";
        QTest::newRow("get p.yaml resources.glod") << "'gold'?";
    }

    void aWrongCallExitsWithTwo() {
        QFETCH(const QString, says);
        const Outcome outcome = steelyard(QTest::currentDataTag());
        VERIFY_CONTAINS(outcome.err, says.toStdString());
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
    }

    void problemsGoToStandardErrorOrIntoJson() {
        writeFile(pathOf("p.yaml"), std::string(small) + "slots: {a: {cuont: 2}}\n");
        const Outcome text = steelyard("upgrade p.yaml");
        QCOMPARE(text.status, 1);
        VERIFY_CONTAINS(text.err, "p.yaml:6:13: error: unknown key 'cuont'; did you mean 'count'?");
        const QJsonValue first = steelyard("validate p.yaml --json").json()["diagnostics"].toArray().at(0);
        QCOMPARE(first["line"], 6);
        QCOMPARE(first["column"], 13);
        QCOMPARE(first["path"], "slots.a.cuont");
    }

    void anEditIsAllOrNothing() {
        QCOMPARE(steelyard("set p.yaml upgrades.t.max_level=3 upgrades.t.success=50").status, 1);
        const Outcome removal = steelyard("remove p.yaml resources.gold");
        QCOMPARE(removal.status, 1);
        VERIFY_CONTAINS(removal.err, "would break upgrades.t");
        QCOMPARE(readFile(pathOf("p.yaml")), std::string(small));

        QCOMPARE(steelyard("set p.yaml upgrades.t.max_level=3 \"resources.gold.name=Gold, pure\"").status, 0);
        QCOMPARE(steelyard("get p.yaml upgrades.t.max_level").out, "3\n");
        VERIFY_CONTAINS(steelyard("get p.yaml resources.gold.name").out, "Gold, pure");
        VERIFY_CONTAINS(readFile(pathOf("p.yaml")), "}  # the currency\n");
    }

    void aDecimalCommaInBracesIsRefusedAndNotCutOff() {
        for (const QString words : {"set p.yaml", "upgrade p.yaml --set"}) {
            const Outcome outcome = steelyard(words + " \"upgrades.t.cost={gold: 1,5}\"");
            QVERIFY(outcome.status > 0);
            VERIFY_CONTAINS(outcome.err, "a comma ends the value '1', and leaves '5' over");
        }
        QCOMPARE(readFile(pathOf("p.yaml")), std::string(small));
    }

    void noResultIsWrittenOverAPack() {
        writeFile(pathOf("p.json"), small);
        for (const char* words : {"check . --junit p.yaml", "roll . --items p.yaml", "schema --out p.yaml",
                                  "export p.json --out ./p.json"}) {
            const Outcome outcome = steelyard(words);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.err, "would write over");
        }
        QCOMPARE(readFile(pathOf("p.yaml")), std::string(small));
        QCOMPARE(readFile(pathOf("p.json")), std::string(small));
        QCOMPARE(steelyard("export p.yaml --out p.json").status, 0);
    }

    void aPackThatIsRefusedWholeStillGivesJson() {
        std::filesystem::resize_file(pathOf("p.yaml"), std::size_t{33} << 20U);
        const Outcome outcome = steelyard("validate p.yaml --json");
        QCOMPARE(outcome.status, 1);
        const QJsonValue problem = QJsonValue(outcome.json())["diagnostics"][0];
        QCOMPARE(problem["severity"].toString(), "error");
        QCOMPARE(problem["file"].toString(), "p.yaml");
        VERIFY_CONTAINS(problem["message"].toString().toStdString(), "limit of 32 MB");
    }

    void readsTheRecordsOfALongMatch() {
        writeFile(pathOf("p.yaml"), "pack: {name: Board}\ngomoku_rules: {free: {}}\n");
        writeFile(pathOf("g.sgf"), "(;C[" + std::string(std::size_t{33} << 20U, '.') + "])(;B[hh];W[ig])");
        QCOMPARE(
            QJsonValue(steelyard("judge p.yaml --record g.sgf --game 2 --json").json())["metrics"]["moves"].toString(),
            "h8i9");
    }

    void validateTakesAWhatIf() {
        const Outcome outcome = steelyard("validate . --set resources.gold.start=much");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "'much' is not a number");
    }

    void aRenameListsUsesInScripts() {
        writeFile(pathOf("test.lua"), "local golden = 1\nprint('gold')\n");
        const Outcome outcome = steelyard("rename . resources.gold coin");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.err, "test.lua:2:8: warning: this script still says 'gold'\n");
        QVERIFY(outcome.err.find("golden") == std::string::npos);
        VERIFY_CONTAINS(readFile(pathOf("p.yaml")), "cost: {coin: 10}");
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
