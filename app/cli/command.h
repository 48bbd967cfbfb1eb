#pragma once

#include "core/analysis/options.h"

#include <functional>

namespace steelyard::cli {

enum class ExitStatus { Done = 0, Failed = 1, WrongCall = 2, Interrupted = 130 };

/// A value that is given by its position.
struct Argument {
    std::string name;
    Message help;
    /// The last argument may take all that are left.
    bool repeats = false;
    bool optional = false;
};

struct Call {
    std::vector<std::string> arguments;
    Options options;
    /// The analysis that is named after `--`. Its options are among the others.
    std::string analysis;
};

struct Command {
    std::string name;
    Message summary;
    /// What follows the command's name in a call that works on the sample pack in `farhaven`.
    std::string example;
    std::vector<Argument> arguments;
    std::vector<OptionSpec> options;
    std::function<ExitStatus(const Call&)> run;
    /// Its words end in `-- ANALYSIS OPTIONS`.
    bool wrapsAnalysis = false;
};

std::vector<Command> packCommands();
std::vector<Command> analysisCommands();
std::vector<Command> studyCommands();
std::vector<Command> searchCommands();
Command mergeCommand();
Command runCommand();

/// Parses the command line, prints help if asked, and runs the command. Throws UsageError for a wrong call.
ExitStatus dispatch(const std::vector<Command>& commands, std::vector<std::string> words);

} // namespace steelyard::cli
