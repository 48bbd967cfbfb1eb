// A studio's tool, which asks a question of a pack.

#include "core/steelyard_analysis.h"

#include <iostream>

using namespace steelyard;

int main(int /*argc*/, char** argv) {
    try {
        const PackPtr pack = loadPack(argv[1]);
        Options options;
        options.add("level", "10");
        std::cout << tableCsv(metricsTable(analyse("odds", pack->content(), options)));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
