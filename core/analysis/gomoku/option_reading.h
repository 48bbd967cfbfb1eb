#pragma once

// What the options of the gomoku analyses have in common.

#include "core/analysis/options.h"

#include <filesystem>

namespace steelyard::gomoku {

OptionSpec rulesOption();

/// Runs `read`, and makes any error a wrong call that names `source`.
template <class Read>
auto blaming(const Message& source, Read read) {
    try {
        return read();
    } catch (const Error& error) {
        throw UsageError(Core::tr("%1: %2").arg(source, error.message()));
    }
}

std::filesystem::path pathOption(const Options& options, const std::string& name);
/// The bytes of the file that an option names. Throws UsageError if it cannot be read, or is empty.
std::string fileOption(const Options& options, const std::string& name);

} // namespace steelyard::gomoku
