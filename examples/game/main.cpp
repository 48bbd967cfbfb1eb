// A game in miniature, which takes its items, its colony and its gomoku opponent from a pack.

#include "core/steelyard.h"

#include <iostream>

using namespace steelyard;

namespace {

constexpr std::uint64_t seed = 7;

void findLoot(const equipment::Content& content) {
    // The base and the rarity are left to chance. Keep a roller: making one costs more than using it.
    equipment::ItemRequest request;
    request.level = 10;
    const equipment::Roller roller(content, sourceOf(content, request));

    Random random(seed, /*stream=*/0);
    const equipment::Item item = roller.roll(random);
    for (const equipment::TooltipLine& line : describeItem(content, item)) {
        std::cout << line.text.str() << '\n';
    }

    equipment::Character hero(content, {.characterClass = refTo(content.classes, "guard"), .level = 10, .quests = {}});
    const auto dps = refTo(content.stats, "dps");
    std::cout << "Damage a second, unarmed: " << hero.stat(dps) << '\n';
    if (const Message reason = hero.whyNot(item); !reason.empty()) {
        std::cout << "Cannot equip it: " << reason.str() << '\n';
        return;
    }
    hero.equip(item);
    std::cout << "Damage a second, armed: " << hero.stat(dps) << '\n';
}

void runColony(const colony::Content& content) {
    colony::Simulation outpost(content, refTo(content.colonies, "outpost"), seed);
    outpost.store().subscribe(refTo(content.resources, "bread"), [&](const colony::Change& change) {
        std::cout << "Second " << outpost.time() << ": bread " << change.before << " -> " << change.after << '\n';
    });
    while (outpost.time() < 10) {
        outpost.step();
    }
    std::cout << "Grain left: " << outpost.amount(refTo(content.resources, "grain")) << '\n';
}

void playGomoku(const Content& content) {
    gomoku::Game game(recordOf(content.gomoku.rules, "tavern"));
    game.playMoves(gomoku::parsePoints("h8 g8 i8 a1 j8 a2"));
    game.play(gomoku::Point{.column = 10, .row = 7}); // k8, which makes four in a row

    const auto opponent = makePlayer(recordOf(content.gomoku.players, "innkeeper"), seed, content.readScript);
    game.play(askPlayer(*opponent, game));
    std::cout << "The innkeeper plays " << pointText(game.moves().back()) << '\n' << statusOf(game).str() << '\n';
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: example-game PACK\n";
        return 2;
    }
    try {
        // Rollers and characters point into the pack, so it must outlive them.
        const PackPtr pack = loadPack(argv[1]);
        for (const Diagnostic& warning : pack->warnings()) {
            std::cerr << diagnosticText(warning, pack->sources());
        }
        findLoot(pack->content().equipment);
        runColony(pack->content().colony);
        playGomoku(pack->content());
    } catch (const std::exception& error) {
        // For a pack with errors, this is each of them with its file, line and column.
        std::cerr << error.what() << '\n';
        return 1;
    }
}
