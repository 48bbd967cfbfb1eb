#include "widgets/shell/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace steelyard::widgets {
namespace {

/// The context that `tr` gives at run time is often not the one that lupdate saw: it has namespaces, or is a base
/// class's. So tools/translate.py files every class's words under `Editor`, and this looks them up there.
class FoldingTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* note, int count) const override {
        const std::string_view name = context;
        const char* folded = name == "Headings" || name == "Keywords" ? context : "Editor";
        return QTranslator::translate(name == "steelyard::Core" ? "Core" : folded, source, note, count);
    }
};

} // namespace

QList<Language> languages() {
    return {{"en", "English"}, {"zh_CN", "简体中文"}};
}

QString languageFor(const QStringList& preferred) {
    for (const QString& name : preferred) {
        const QLocale wanted(name);
        for (const Language& language : languages()) {
            const QLocale spoken(language.code);
            if (wanted.language() == spoken.language() && wanted.script() == spoken.script()) {
                return language.code;
            }
        }
    }
    return languages().front().code;
}

QString chosenLanguage() {
    return QSettings().value("language").toString();
}

void chooseLanguage(const QString& code) {
    QSettings().setValue("language", code);
    applyLanguage();
}

void applyLanguage() {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>("language", Qt::FindDirectChildrenOnly));
    const auto install = [](QTranslator* translator, const QString& file) {
        translator->setObjectName("language");
        if (translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    };
    const QString chosen = chosenLanguage();
    const QString code = languageFor(chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen});
    install(new FoldingTranslator(application), ":/translations/steelyard_" + code);
    // The last is asked first, so Qt's dialogs keep Qt's words.
    install(new QTranslator(application), QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code);
}

} // namespace steelyard::widgets
