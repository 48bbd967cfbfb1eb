#pragma once

// Builds the tree of nodes from libyaml's events. Private to this folder.

#include "core/document/document.h"

namespace steelyard::inline editing {

/// Reads valid UTF-8 into `nodes` and `roots`, which are of no use if it gives a fault.
std::optional<SyntaxFault> parseYaml(std::string_view text, std::deque<Node>& nodes, std::vector<const Node*>& roots);

} // namespace steelyard::inline editing
