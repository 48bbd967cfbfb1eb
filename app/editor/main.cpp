#include "widgets/shell/language.h"
#include "widgets/shell/main_window.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QCommandLineParser>

#include <clocale>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    // Qt has taken the user's locale, in which C libraries would write decimal commas into files.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("Steelyard");
    QApplication::setApplicationName("steelyard-editor");
    QApplication::setApplicationVersion(STEELYARD_VERSION);
    steelyard::widgets::applyLanguage();

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "Edits and simulates the balance of a game."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PACK", QApplication::translate("main", "A YAML file, or a folder of them."),
                                 "[PACK]");
    const QCommandLineOption preview("preview", QApplication::translate("main", "Allow what-ifs, and save nothing."));
    parser.addOption(preview);
    parser.process(application);

    steelyard::widgets::applyTheme();
    using steelyard::widgets::MainWindow;
    MainWindow window(parser.isSet(preview) ? MainWindow::Mode::Preview : MainWindow::Mode::Edit);
    window.openPackSoon(parser.positionalArguments().value(0));
    window.show();
    return QApplication::exec();
}
