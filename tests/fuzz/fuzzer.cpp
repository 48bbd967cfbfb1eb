// What libFuzzer calls. The variable STEELYARD_FUZZ names the target.

#include "core/support/random.h"
#include "tests/fuzz/targets.h"

#include <array>
#include <cstdlib>
#include <iostream>

namespace steelyard::fuzz {
namespace {

const Target& chosenTarget() {
    const char* name = std::getenv("STEELYARD_FUZZ");
    const auto found = std::ranges::find(targets(), name != nullptr ? name : "", &Target::name);
    if (found == targets().end()) {
        std::cerr << "STEELYARD_FUZZ must name one of the folders in tests/fuzz/seeds\n";
        std::_Exit(2);
    }
    return *found;
}

constexpr std::array edgeNumbers{"0",          "1",          "2",      "-1",     "3",          "0.5",    "26",
                                 "64",         "1000",       "65536",  "1e6",    "1e9",        "9e9",    "2147483647",
                                 "2147483648", "4294967295", "1e15",   "1e19",   "1e308",      "-1e308", "-9e9",
                                 "1e-6",       "1e-15",      "5e-324", "1e-300", "0.99999999", "100%",   "1e154"};

/// The stretches of letters, or of a number's signs.
std::vector<std::string_view> wordsIn(std::string_view text, std::string_view letters) {
    std::vector<std::string_view> words;
    for (std::size_t at = 0; (at = text.find_first_of(letters, at)) != std::string_view::npos;) {
        at += words.emplace_back(text.substr(at, text.find_first_not_of(letters, at) - at)).size();
    }
    return words;
}

/// Random bytes nearly always spoil the syntax. This keeps it, so as to get further: a number goes to an edge, a word
/// takes the place of another, or a line goes or is doubled.
std::string withOneWordChanged(std::string text, Random& random) {
    const auto below = [&](std::size_t count) { return random.below(std::max<std::size_t>(count, 1)); };
    const std::size_t kind = below(4);
    if (kind == 0) {
        const std::size_t begin = text.rfind('\n', below(text.size())) + 1;
        const std::string line = text.substr(begin, text.find('\n', begin) - begin + 1);
        return text.replace(begin, line.size(), below(3) == 0 ? line + line : "");
    }
    const auto words = wordsIn(text, kind == 1 ? "abcdefghijklmnopqrstuvwxyz_" : "0123456789");
    if (words.empty()) {
        return text;
    }
    const std::string_view word = words[below(words.size())];
    const std::string other(kind == 1 ? words[below(words.size())] : edgeNumbers[below(edgeNumbers.size())]);
    return text.replace(word.data() - text.data(), word.size(), other);
}

} // namespace
} // namespace steelyard::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer fixes these names.
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed) {
    if (seed % 2 == 0) {
        return LLVMFuzzerMutate(data, size, room);
    }
    steelyard::Random random(seed, 0);
    return steelyard::fuzz::withOneWordChanged({data, size}, random).copy(data, room);
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const steelyard::fuzz::Target& target = steelyard::fuzz::chosenTarget();
    return target.check({data, size}) || !target.dropsRefused ? 0 : -1;
}
}
// NOLINTEND(readability-identifier-naming)
