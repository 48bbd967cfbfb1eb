#pragma once

// The order in which categories are shown and facilities are served.

#include "core/colony/content.h"

#include <span>

namespace steelyard::colony {

/// Sorts the vital categories first, then by ID. An unset one comes last.
std::pair<int, int> rankOf(const Content& content, Ref<Category> category);

/// By priority, then by ID.
void sortByPriority(const Content& content, std::vector<Ref<Facility>>& facilities);

/// The fewest new priorities that serve the facilities in this order, each as round a number as fits. Among equally
/// few, those that include `moved`.
std::map<Ref<Facility>, double> prioritiesFor(const Content& content, std::span<const Ref<Facility>> order,
                                              Ref<Facility> moved);

} // namespace steelyard::colony
