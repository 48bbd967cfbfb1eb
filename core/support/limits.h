#pragma once

// What Steelyard refuses to go past. docs/limits.md states each, and a test holds that page to these numbers.

#include <cstddef>
#include <cstdint>

namespace steelyard::limits {

constexpr std::size_t megabyte = std::size_t{1} << 20U;

// A pack in memory takes about 35 times its bytes, or 250 bytes a value.
constexpr std::size_t fileBytes = 32 * megabyte;
constexpr std::size_t packBytes = 64 * megabyte;
constexpr std::size_t packFiles = 10'000;
constexpr std::size_t packValues = 10'000'000;
constexpr std::size_t nesting = 100;
constexpr std::size_t aliasedValues = 1'000'000;
constexpr std::size_t formulaCharacters = 4000;
/// A small workbook can unpack to far more than the largest file that is read.
constexpr std::size_t sheetBytes = 128 * megabyte;
constexpr std::size_t sheetCells = 20'000'000;
/// Room for the most games that a match can write.
constexpr std::size_t sgfBytes = 1024 * megabyte;
constexpr std::size_t shardBytes = 1024 * megabyte;
constexpr std::size_t shareCodeBytes = 100'000;

constexpr double scriptSeconds = 86'400;
constexpr double scriptMegabytes = 16'384;
constexpr std::size_t scriptAddedBytes = megabyte;
constexpr std::size_t effectBytes = 32 * megabyte;
/// Some tenths of a second.
constexpr std::uint64_t effectSteps = 500'000;

constexpr double threads = 65'536;
constexpr double itemsRolled = 1e11;
constexpr double itemsWritten = 1e8;
constexpr std::size_t upgradeAttempts = 4'000'000;
constexpr double planCopies = 1e6;
constexpr std::int64_t ticksInRun = 1'000'000'000;
constexpr double ticksInAllRuns = 1e12;
constexpr double turnsInFights = 1e10;
constexpr double games = 1e6;
constexpr double sweepPoints = 1e6;
constexpr double sweepFigures = 1e7;
constexpr std::size_t studyCombinations = 100'000;
constexpr std::size_t studyFigures = 20'000'000;
constexpr std::int64_t shards = 1'000'000;
/// Of all the trials of one answer, at eight bytes each.
constexpr std::size_t numbersKept = 100'000'000;

} // namespace steelyard::limits
