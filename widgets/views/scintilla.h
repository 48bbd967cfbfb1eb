#pragma once

// QScintilla's headers use the keywords of Qt that this project turns off.

#include <QAbstractScrollArea>

#define signals Q_SIGNALS // NOLINT(readability-identifier-naming)
#define slots Q_SLOTS     // NOLINT(readability-identifier-naming)
#include <Qsci/qscicommandset.h>
#include <Qsci/qscilexerlua.h>
#include <Qsci/qscilexeryaml.h>
#include <Qsci/qsciscintilla.h>
#include <Qsci/qscistyle.h>
#undef signals
#undef slots
