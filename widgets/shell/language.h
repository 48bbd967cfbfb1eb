#pragma once

#include <QStringList>

namespace steelyard::widgets {

struct Language {
    /// As in the name of its file in `translations/`.
    QString code;
    /// In itself, so that its speakers can find it from any other.
    QString name;
};

/// English first.
QList<Language> languages();
/// The first of a system's preferred languages that the editor speaks, or else English.
QString languageFor(const QStringList& preferred);

/// Empty for the system's.
QString chosenLanguage();
/// Remembers it and applies it.
void chooseLanguage(const QString& code);
/// Loads the chosen language's words, and Qt's own. Widgets that are already made keep the words that they have.
void applyLanguage();

} // namespace steelyard::widgets
