#pragma once

// What every command says, and how it gets hold of its pack.

#include "app/cli/command.h"
#include "core/pack/pack.h"

namespace steelyard::cli {

/// To standard output. Throws Error if it cannot be written, as on a full disk.
void print(std::string_view text);
void printError(std::string_view text);
void printDiagnostics(const std::vector<Diagnostic>& diagnostics, const Sources& sources);

/// Thrown when the cause has been printed already.
class Reported : public std::exception {};

/// Runs `work`, and prints an Error that names a value with that value's file and line.
void locatingErrors(const Pack& pack, const std::function<void()>& work);

Argument packArgument();
OptionSpec jsonOption();
/// `--set` and `--variant`.
std::vector<OptionSpec> whatIfOptions();
/// The pack that an argument names, with the call's what-ifs.
PackPtr openPack(const Call& call, std::size_t argument = 0);
/// The same, if it has no errors.
PackPtr openSoundPack(const Call& call, std::size_t argument = 0);
/// Prints the pack's errors and throws Reported, if it has any.
PackPtr sound(PackPtr pack);
/// Saves the edited files, unless they have an error that the pack did not have, and says which changed.
std::string commit(const Pack& before, Sources edited);

} // namespace steelyard::cli
