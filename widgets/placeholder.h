#pragma once

#include <QString>

#include <functional>

class QAbstractItemView;

namespace steelyard::widgets {

/// Writes `words()` across a list, tree or table while it has no rows. The view must have its model.
void sayWhenEmpty(QAbstractItemView& view, std::function<QString()> words);

} // namespace steelyard::widgets
