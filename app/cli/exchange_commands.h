#pragma once

#include "app/cli/command.h"

namespace steelyard::cli {

/// `import`, `export` and `schema`.
std::vector<Command> exchangeCommands();

} // namespace steelyard::cli
