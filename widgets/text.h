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

/// For tooltips, which would take a pack's `<b>` for markup.
inline QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace steelyard::widgets
