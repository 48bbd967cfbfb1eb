// The gomoku engine as a program that speaks the Gomocup protocol on its standard streams.

#include "core/gomoku/brain.h"

#include <iostream>

namespace {

constexpr std::string_view help = R"(Steelyard's gomoku engine, for managers that speak the Gomocup (Piskvork) protocol
Usage: pbrain-steelyard [OPTIONS]

Options:
  -h, --help  Print this help
  --version   Print the version

It reads commands from standard input, a line each, and answers on standard output.

Example:
  printf 'START 15\nTURN 7,7\nEND\n' | pbrain-steelyard
)";

} // namespace

int main(int argc, char** argv) {
    const std::string_view option = argc > 1 ? argv[1] : "";
    if (option == "--help" || option == "-h" || option == "--version") {
        std::cout << (option == "--version" ? "pbrain-steelyard " STEELYARD_VERSION "\n" : help);
        return 0;
    }
    steelyard::gomoku::Brain brain(STEELYARD_VERSION);
    for (std::string line; !brain.hasEnded() && std::getline(std::cin, line);) {
        if (const auto answer = brain.answer(line)) {
            std::cout << *answer << '\n' << std::flush;
        }
    }
}
