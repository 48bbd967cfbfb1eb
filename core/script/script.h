#pragma once

// Runs a Lua test against a pack. docs/scripts.md lists what a script can call.

#include "core/analysis/run.h"
#include "core/support/message.h"

#include <filesystem>
#include <optional>

namespace steelyard {

class Pack;

struct ScriptCall {
    /// For a study, the pack's folder / its `script`.
    std::filesystem::path file;
    /// Starts math.random, and stands for every `seed` that the script leaves out.
    std::uint64_t seed = 1;
    /// In seconds, analyses included.
    double timeLimit = 60;
    /// Hears what the script prints, at once. Left empty, that is kept in ScriptOutcome::output.
    std::function<void(std::string_view)> print;
    /// Runs in place of the file's bytes, as for a script that is not saved yet.
    std::optional<std::string> text;
    /// In bytes.
    std::size_t memoryLimit = std::size_t{256} << 20U;
};

struct ScriptOutcome {
    bool passed = false;
    /// Where and why it failed. The line counts from 1, and is 0 when the whole file is at fault.
    std::string file;
    int line = 0;
    Message message;
    /// How many were made, a failed one included.
    std::int64_t assertions = 0;
    std::string output;
};

/// The pack has no errors. Whatever goes wrong in the script, a missing file or a passed limit too, is in the
/// outcome; a stop throws Cancelled. Several scripts may run at once.
ScriptOutcome runScript(const Pack& pack, const ScriptCall& call, const Run& run = {});

} // namespace steelyard
