#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace steelyard {

/// A program and its arguments. Spaces part them, except inside single or double quotes. A backslash is plain, as in a
/// Windows path, and a command that is as a whole the path of a file needs no quotes. Throws Error for an empty command
/// or an open quote.
std::vector<std::string> commandWords(std::string_view command);

} // namespace steelyard
