#pragma once

#include "widgets/session/document_merge.h"

class QWidget;

namespace steelyard::widgets {

/// Shows both sides of each clash, and asks whose to keep. Nothing means that the user will decide later.
std::optional<Side> askAboutClashes(QWidget& parent, const std::vector<Clash>& clashes);

} // namespace steelyard::widgets
