#include "tests/benchmarks/bench.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

#include <iostream>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // The offscreen platform warns of each window that it shows.
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Measures Steelyard's speed against its targets; docs/performance.md has the method.");
    parser.addHelpOption();
    parser.addOptions(
        {{"only", "Run only the cases with this text in their name.", "TEXT"},
         {"packs", "A folder of real packs to measure on, besides the sample.", "FOLDER"},
         {"roll-baseline", "A command that rolls items and prints {\"per_second\": N}.", "COMMAND"},
         {"colony-baseline", "A command that ticks the reference colony and prints the same.", "COMMAND"}});
    parser.process(application);
    try {
        steelyard::bench::Bench bench({parser.value("only"), parser.value("packs").toStdString(),
                                       parser.value("roll-baseline"), parser.value("colony-baseline")});
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, bench.scratch("settings").string().c_str());
        QSettings().setValue("unsavedFolder", QString::fromStdString(bench.scratch("unsaved").string()));
        steelyard::widgets::applyTheme();
        runCoreCases(bench);
        runDropCases(bench);
        runEngineCases(bench);
        runCharacterCases(bench);
        runTenfoldCases(bench);
        runEditorCases(bench);
        std::cout << "Targets missed: " << bench.missed() << '\n';
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
