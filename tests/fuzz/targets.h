#pragma once

// A target gives any bytes to one reader, and throws if the reader breaks a promise. To refuse them is no fault.

#include "core/pack/pack.h"

#include <span>

namespace steelyard::fuzz {

struct Target {
    /// Also that of its folder of seeds.
    std::string_view name;
    /// Whether the reader took the input.
    bool (*check)(std::string_view input);
    /// For work that only starts once the input is taken, where refused inputs would crowd out the rest.
    bool dropsRefused = false;
};

std::span<const Target> targets();

bool checkDocument(std::string_view input);
bool checkEdits(std::string_view input);
bool checkPack(std::string_view input);
bool checkStudies(std::string_view input);
bool checkFormula(std::string_view input);
bool checkSheet(std::string_view input);
bool checkWorkbook(std::string_view input);
bool checkShard(std::string_view input);
bool checkItemCode(std::string_view input);
bool checkGameRecord(std::string_view input);
bool checkBrain(std::string_view input);
bool checkOutsideEngine(std::string_view input);
bool checkPattern(std::string_view input);
bool checkScript(std::string_view input);

/// Throws what nothing in the core takes for an Error. `evidence` helps a person to see the cause.
void require(bool holds, std::string_view promise, std::string_view evidence = {});

/// What `read` gives, or nothing if it throws Error.
template <class Read>
auto unlessRefused(const Read& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error& error) {
        require(!error.message().empty(), "a refusal gives its cause");
        return std::nullopt;
    }
}

/// Seconds until work that the input has asked for is told to stop.
constexpr double patience = 0.3;

bool isUtf8(std::string_view text);

/// Takes the text up to the first `mark`, or all of it, off the input; the mark goes too.
std::string_view takeUntil(std::string_view& input, std::string_view mark);
/// Parts the files or fields of one input.
constexpr std::string_view divider = "\n====\n";

/// Each of the first few `@@` becomes a long word, so that a short input can stand for a file that is held as parts.
std::string inflated(std::string_view text);

/// A pack of `pack.yaml` and `script.lua`, in memory.
PackPtr packFrom(std::string_view yaml, std::string_view script = {});
/// A little of each game, with no errors.
const PackPtr& smallPack();

} // namespace steelyard::fuzz
