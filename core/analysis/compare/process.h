#pragma once

#include <optional>
#include <string>
#include <vector>

namespace steelyard {

/// Runs a program from the search path, with no shell, and gives its standard output; nothing if it fails.
/// Throws Error if it cannot be started.
std::optional<std::string> outputOfProgram(std::vector<std::string> words);

} // namespace steelyard
