#pragma once

// Between the core's text and Qt's.

#include "core/support/message.h"

#include <QCoreApplication>
#include <QString>

namespace steelyard::widgets {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// The Message::Translator for the user's language.
inline std::string translated(const char* key) {
    return QCoreApplication::translate("steelyard::Core", key).toStdString();
}

/// In the user's language.
inline QString shown(const Message& message) {
    return qt(message.str(translated));
}

/// The core's errors are clauses, made to follow "error:".
inline QString sentence(const QString& clause) {
    // A path or an ID keeps its spelling.
    const QString first = clause.section(' ', 0, 0);
    const bool isName = first.contains('_') || first.chopped(first.isEmpty() ? 0 : 1).contains('.');
    const QString words = isName ? clause : clause.left(1).toUpper() + clause.mid(1);
    const bool ended = words.isEmpty() || QStringView(u".?。？").contains(words.back());
    return ended ? words : QCoreApplication::translate("Editor", "%1.").arg(words);
}

/// A key or an ID as words, untranslated: `max_level` gives "Max level".
inline QString spacedWords(std::string_view key) {
    const QString words = qt(key).replace('_', ' ').replace('-', ' ');
    return words.left(1).toUpper() + words.mid(1);
}

/// The name of a section, field, analysis or option, in the user's language. Not for a pack's own IDs.
inline QString heading(std::string_view key) {
    return QCoreApplication::translate("Headings", spacedWords(key).toUtf8().constData());
}

/// One of the choices of a field or option, such as `prefix`, in the user's language. Files keep the keyword itself.
inline QString keyword(std::string_view word) {
    return QCoreApplication::translate("Keywords", std::string(word).c_str());
}

/// For tooltips, which would take a pack's `<b>` for markup.
inline QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace steelyard::widgets
