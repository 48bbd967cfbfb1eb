#pragma once

// QCustomPlot's header takes seconds to compile, so only this folder includes it. It needs Qt's keywords.

#include <QtCore/qglobal.h>

#define signals Q_SIGNALS                   // NOLINT(readability-identifier-naming)
#define foreach(item, all) for (item : all) // NOLINT(bugprone-macro-parentheses)
#include <qcustomplot.h>
#undef foreach
#undef signals
