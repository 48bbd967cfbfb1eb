#pragma once

// Between the core's text and Qt's.

#include "core/support/message.h"

#include <QCoreApplication>
#include <QString>

namespace steelyard::widgets {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// In the user's language.
inline QString shown(const Message& message) {
    return qt(
        message.str([](const char* key) { return QCoreApplication::translate("steelyard::Core", key).toStdString(); }));
}

/// The core's errors are clauses, made to follow "error:".
inline QString sentence(const QString& clause) {
    return clause.left(1).toUpper() + clause.mid(1) +
           (clause.isEmpty() || clause.endsWith('?') || clause.endsWith('.') ? "" : ".");
}

/// A key as a heading: `max_level` gives "Max level".
inline QString heading(std::string_view key) {
    const QString words = qt(key).replace('_', ' ').replace('-', ' ');
    return words.left(1).toUpper() + words.mid(1);
}

/// For tooltips, which would take a pack's `<b>` for markup.
inline QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace steelyard::widgets
