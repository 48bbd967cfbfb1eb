#include "core/document/files.h"
#include "tests/test_support.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

class InstallTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = 0;
        /// Both streams.
        std::string text;
    };

    const QString source_ = STEELYARD_SOURCE;
    /// The same on every run, so that the compiler's cache serves.
    const QString scratch_ = STEELYARD_BUILD "/tests/install/scratch";
    const QString prefix_ = scratch_ + "/moved here";
    const QString example_ = prefix_ + "/share/steelyard/examples/game";

    static QString textOf(const QString& file) {
        return QString::fromStdString(steelyard::readFile(file.toStdString()));
    }

    [[nodiscard]] Outcome run(const QString& program, const QStringList& arguments) const {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setWorkingDirectory(scratch_);
        QProcessEnvironment noDisplay = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            noDisplay.remove(name);
        }
        process.setProcessEnvironment(noDisplay);
        process.start(program, arguments);
        const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAll().toStdString()};
    }

    [[nodiscard]] Outcome configure(const QString& project, const QString& folder, const QStringList& more = {}) const {
        return run(STEELYARD_CMAKE, QStringList{"-S", project, "-B", folder, "-G", STEELYARD_GENERATOR, "-C",
                                                "../settings.cmake", "-DCMAKE_PREFIX_PATH=" + prefix_} +
                                        more);
    }

    /// What went wrong, if anything did.
    [[nodiscard]] std::string build(const QString& project, const QString& folder, const QStringList& more = {}) const {
        Outcome outcome = configure(project, folder, more);
        if (outcome.status == 0) {
            outcome = run(STEELYARD_CMAKE, {"--build", folder, "--parallel", "2"});
        }
        return outcome.status == 0 ? "" : "failed: " + outcome.text;
    }

    /// An empty value is not searched for again.
    static QStringList withoutAnalysisLibraries() {
        return {"-DCMAKE_DISABLE_FIND_PACKAGE_TBB=ON",
                "-DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON",
                "-DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON",
                "-DCMAKE_DISABLE_FIND_PACKAGE_Eigen3=ON",
                "-DSTEELYARD_GLPK_LIBRARY:FILEPATH=",
                "-DSTEELYARD_XLSXWRITER_LIBRARY:FILEPATH=",
                "-DSTEELYARD_ZIP_LIBRARY:FILEPATH=",
                "-DCMAKE_DISABLE_FIND_PACKAGE_pugixml=ON"};
    }

    /// The words of the command that compiles the file whose name has this ending.
    [[nodiscard]] QStringList flagsFor(const QString& folder, const QString& ending) const {
        const QByteArray json = textOf(scratch_ + '/' + folder + "/compile_commands.json").toUtf8();
        for (const auto& entry : QJsonDocument::fromJson(json).array()) {
            if (entry.toObject()["file"].toString().endsWith(ending)) {
                return QProcess::splitCommand(entry.toObject()["command"].toString());
            }
        }
        return {};
    }

    /// 5 + 14 + 4 attack; a loaf every three seconds; 10 + 5 - 6 grain; and l8 alone stops five in a row.
    static constexpr std::string_view story = R"(Axe
Magic Weapon, item level 10
+14 Attack
+4 Attack
Damage a second, unarmed: 5
Damage a second, armed: 23
Second 3: bread 0 -> 1
Second 6: bread 1 -> 2
Second 9: bread 2 -> 3
Grain left: 9
The innkeeper plays l8
Black is to move.
)";

private Q_SLOTS:
    void initTestCase() {
        QVERIFY(QDir(scratch_).removeRecursively() && QDir().mkpath(scratch_));
        const Outcome installed = run(STEELYARD_CMAKE, {"--install", STEELYARD_BUILD, "--prefix", scratch_ + "/first"});
        QVERIFY2(installed.status == 0, installed.text.c_str());
        QVERIFY(QDir().rename(scratch_ + "/first", prefix_));
    }

    void cleanupTestCase() { QDir(prefix_).removeRecursively(); }

    void thePackageNamesNoFolderOfThisMachine() {
        int files = 0;
        for (QDirIterator file(prefix_, {"*.cmake"}, QDir::Files, QDirIterator::Subdirectories); file.hasNext();
             ++files) {
            const QString text = textOf(file.next());
            QVERIFY2(!text.contains(source_) && !text.contains("/usr/"), qPrintable(file.filePath()));
        }
        QVERIFY(files >= 4);
    }

    void theExampleBuildsAndPlaysWithOnlyTheCoresLibraries() {
        // Games are often built with fast maths, which reaches whatever is inline in our headers.
        const QStringList fast{"-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_CXX_FLAGS_RELEASE=-O1 -ffast-math"};
        QCOMPARE(build(example_, "game", withoutAnalysisLibraries() + fast), "");
        const QString game = scratch_ + "/game/example-game";
        const Outcome played = run(game, {example_ + "/pack"});
        QCOMPARE(played.text, std::string(story));
        QCOMPARE(played.status, 0);

        const std::string program = steelyard::readFile(game.toStdString());
        QVERIFY(program.find("libyaml") != std::string::npos);
        for (const char* library : {"libQt", "libtbb", "libglpk", "libboost", "libxlsxwriter"}) {
            QVERIFY2(program.find(library) == std::string::npos, library);
        }

        steelyard::writeFile((scratch_ + "/bad.yaml").toStdString(), "pack: {}\nbases:\n  axe: {slot: hand}\n");
        const Outcome refused = run(game, {"bad.yaml"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.text, "bad.yaml:3:15: error: ");
        VERIFY_CONTAINS(refused.text, "axe: {slot: hand}");
    }

    void eachHeaderCompilesAlone() {
        QCOMPARE(build(source_ + "/tests/install/headers", "headers"), "");
        QVERIFY(QFile::exists(prefix_ + "/include/steelyard/core/pack/pack.h"));
        QVERIFY(!QFile::exists(prefix_ + "/include/steelyard/core/document/patcher.h"));
    }

    void aToolLinksTheAnalyses() {
        QCOMPARE(build(source_ + "/tests/install/tool", "tool"), "");
        // One item in four is rare, and so has two affixes.
        VERIFY_CONTAINS(run(scratch_ + "/tool/tool", {example_ + "/pack"}).text, "count.2,0.25");
    }

    void thePackageIsFoundThroughALinkToItsLibraryFolder() {
        QVERIFY(QDir(scratch_).mkdir("root") && QFile::link(prefix_ + "/lib", scratch_ + "/root/lib"));
        const Outcome outcome = configure(example_, "linked", {"-DCMAKE_PREFIX_PATH=" + scratch_ + "/root"});
        QVERIFY2(outcome.status == 0, outcome.text.c_str());
    }

    void aLibraryThatAComponentLacksIsNamed() {
        const Outcome outcome = configure(source_ + "/tests/install/tool", "lacking", withoutAnalysisLibraries());
        QVERIFY(outcome.status != 0);
        VERIFY_CONTAINS(QString::fromStdString(outcome.text).simplified().toStdString(),
                        "Steelyard::analysis needs libraries that were not found: TBB, Boost, glpk");
    }

    void asASubdirectoryItLeavesTheGameAlone_data() {
        QTest::addColumn<QString>("fetch");
        QTest::newRow("add_subdirectory") << "OFF";
        QTest::newRow("FetchContent") << "ON";
    }

    void asASubdirectoryItLeavesTheGameAlone() {
        QFETCH(const QString, fetch);
        const QString folder = "parent-" + fetch;
        const Outcome configured = configure(source_ + "/tests/install/parent", folder,
                                             withoutAnalysisLibraries() << "-DSTEELYARD=" + source_
                                                                        << "-DFETCH=" + fetch << "-DCMAKE_CXX_FLAGS=");
        QVERIFY2(configured.status == 0, configured.text.c_str());

        const QStringList game = flagsFor(folder, "game/main.cpp").filter(QRegularExpression("^-(?!isystem|[co]$)"));
        QCOMPARE(game.join(' '), "-Wall -Wextra -Wconversion -ffast-math -std=gnu++20 -Werror");
        const QStringList ours = flagsFor(folder, "core/pack/pack.cpp");
        QVERIFY(ours.indexOf("-fno-fast-math") > ours.indexOf("-ffast-math"));
        QVERIFY(ours.contains("-ffp-contract=off") && !ours.contains("-Werror"));
        QVERIFY(flagsFor(folder, "core/analysis/registry.cpp").isEmpty());

        QCOMPARE(run(STEELYARD_CMAKE, {"--install", folder, "--prefix", "unwanted"}).status, 0);
        QVERIFY(!QFile::exists(scratch_ + "/unwanted"));
    }

    void theMovedCommandLineDrawsAChartOfTheSample() {
        const Outcome drawn = run(prefix_ + "/bin/steelyard", {"upgrade", prefix_ + "/share/steelyard/samples/sample",
                                                               "--track", "classic", "--plot", "cost.svg"});
        QVERIFY2(drawn.status == 0, drawn.text.c_str());
        QVERIFY(textOf(scratch_ + "/cost.svg").contains("<svg"));
    }

    void withoutADisplayTheEditorGivesItsVersionOrSaysWhyItCannotOpen() {
        const Outcome asked = run(prefix_ + "/bin/steelyard-editor", {"--version"});
        QCOMPARE(asked.status, 0);
        VERIFY_CONTAINS(asked.text, "steelyard-editor 0.");
        QCOMPARE(run(prefix_ + "/bin/steelyard-editor", {}).status, 1);
    }

    void eachOptionOfEachCommandIsInItsManPage() {
        const auto help = [&](const QStringList& words) {
            return QString::fromStdString(run(prefix_ + "/bin/steelyard", words + QStringList{"--help"}).text);
        };
        int options = 0;
        for (const auto& command : QRegularExpression("\n  ([a-z]+)  ").globalMatch(help({}))) {
            const QString page =
                textOf(prefix_ + "/share/man/man1/steelyard-" + command.captured(1) + ".1").remove('\\');
            for (const auto& option : QRegularExpression("\n  (--[a-z-]+)").globalMatch(help({command.captured(1)}))) {
                QVERIFY2(page.contains(".TP\nfB" + option.captured(1)),
                         qPrintable(command.captured() + option.captured()));
                ++options;
            }
        }
        QVERIFY(options > 100);
    }
};

QTEST_GUILESS_MAIN(InstallTest)
#include "install_test.moc"
