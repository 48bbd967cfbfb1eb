#include "widgets/shell/language.h"
#include "widgets/shell/main_window.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QCommandLineParser>

#include <clocale>
#include <iostream>

namespace {

/// As over SSH or in CI, where Qt would abort before it read --help, and advise installing again.
bool lacksDisplay() {
#ifdef Q_OS_LINUX
    return qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
           qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return false;
#endif
}

} // namespace

int main(int argc, char** argv) {
    const bool hasNoDisplay = lacksDisplay();
    if (hasNoDisplay) {
        qputenv("QT_QPA_PLATFORM", "minimal");
    }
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
    // Qt's own -platform outweighs the variable.
    if (hasNoDisplay && QApplication::platformName() == "minimal") {
        const QString complaint =
            QApplication::translate("main", "There is no display. The command line, steelyard, needs none.");
        std::cerr << complaint.toStdString() << '\n';
        return 1;
    }

    steelyard::widgets::applyTheme();
    using steelyard::widgets::MainWindow;
    MainWindow window(parser.isSet(preview) ? MainWindow::Mode::Preview : MainWindow::Mode::Edit);
    window.openPackSoon(parser.positionalArguments().value(0));
    window.show();
    return QApplication::exec();
}
