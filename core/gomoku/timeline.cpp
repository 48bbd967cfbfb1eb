#include "core/gomoku/timeline.h"

#include "core/support/error.h"

namespace steelyard::gomoku {

void Timeline::goTo(std::size_t moves) {
    shown_ = whole_;
    if (moves >= whole_.moves().size()) {
        return;
    }
    while (shown_.moves().size() > moves ||
           (!shown_.actions().empty() && std::holds_alternative<Choice>(shown_.actions().back()))) {
        shown_.undo();
    }
}

void Timeline::play(const Action& action) {
    const bool follows = !isAtEnd() && whole_.actions()[shown_.actions().size()] == action;
    shown_.play(action);
    if (!follows) {
        whole_ = shown_;
    }
}

Game underRules(const Game& game, const Rules& rules) {
    try {
        Game replayed(rules, game.setup());
        for (const Action& action : game.actions()) {
            const bool isMove = std::holds_alternative<Point>(action);
            if (isMove) {
                replayed.passOverChoice();
            }
            if (!replayed.whyNot(action)) {
                replayed.play(action);
            } else if (isMove) {
                break;
            }
        }
        return replayed;
    } catch (const Error&) {
        return Game(rules);
    }
}

Setup setupOf(const Game& game) {
    return {game.board().pointsWith(Stone::Black), game.board().pointsWith(Stone::White), game.turn()};
}

void toggleStone(Setup& setup, Point point, std::optional<Colour> colour) {
    for (const Colour owner : {Colour::Black, Colour::White}) {
        std::vector<Point>& stones = owner == Colour::Black ? setup.black : setup.white;
        if (std::erase(stones, point) == 0 && colour == owner) {
            stones.push_back(point);
        }
    }
}

} // namespace steelyard::gomoku
