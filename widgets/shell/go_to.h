#pragma once

#include "core/pack/diagnostic.h"

class QWidget;

namespace steelyard::widgets {

/// Brings a value into sight, or else its line of a file, in the workspace that `from` is in.
void goToPlace(const QWidget& from, const Diagnostic& place);

} // namespace steelyard::widgets
