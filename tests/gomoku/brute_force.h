#pragma once

// Random games, and their results by trying everything with the referee alone.

#include "core/gomoku/game.h"
#include "core/support/random.h"

#include <map>

namespace steelyard::testing {

inline gomoku::Point anyPoint(const gomoku::Game& game, Random& random) {
    const std::vector<gomoku::Point> points = game.playablePoints();
    return points[random.below(points.size())];
}

/// Plays random moves that do not end the game, until so few points are empty or every move would end it.
inline void fillAtRandom(gomoku::Game& game, std::size_t emptyPoints, Random& random) {
    const std::size_t points = game.rules().size.width * game.rules().size.height;
    for (int failures = 0; points - game.moves().size() > emptyPoints && failures < 50;) {
        game.play(anyPoint(game, random));
        if (game.isOver()) {
            game.undo();
            ++failures;
        }
    }
}

/// For games that all start from one position.
class BruteForce {
public:
    gomoku::Outcome outcomeOf(gomoku::Game& game) {
        using gomoku::Outcome;
        if (game.isOver()) {
            return game.outcome();
        }
        std::string key(game.rules().size.width * game.rules().size.height, '.');
        for (std::size_t move = 0; move < game.moves().size(); ++move) {
            key[game.moves()[move].row * game.rules().size.width + game.moves()[move].column] =
                move % 2 == 0 ? 'x' : 'o';
        }
        if (const auto found = known_.find(key); found != known_.end()) {
            return found->second;
        }
        const Outcome win = game.turn() == gomoku::Colour::Black ? Outcome::Black : Outcome::White;
        Outcome best = win == Outcome::Black ? Outcome::White : Outcome::Black;
        for (const gomoku::Point point : game.playablePoints()) {
            game.play(point);
            const Outcome outcome = best == win ? win : outcomeOf(game);
            game.undo();
            best = outcome == win || outcome == Outcome::Draw ? outcome : best;
        }
        return known_[key] = best;
    }

private:
    std::map<std::string, gomoku::Outcome> known_;
};

} // namespace steelyard::testing
