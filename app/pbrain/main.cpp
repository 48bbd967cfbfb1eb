// The gomoku engine as a program that speaks the Gomocup protocol on its standard streams.

#include "core/gomoku/brain.h"

#include <iostream>

int main() {
    steelyard::gomoku::Brain brain(STEELYARD_VERSION);
    for (std::string line; !brain.hasEnded() && std::getline(std::cin, line);) {
        if (const auto answer = brain.answer(line)) {
            std::cout << *answer << '\n' << std::flush;
        }
    }
}
