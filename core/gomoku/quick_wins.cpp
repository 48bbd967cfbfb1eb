#include "core/gomoku/quick_wins.h"

#include "core/gomoku/candidates.h"

namespace steelyard::gomoku {
namespace {

/// Whether two cells share a line, within `reach` steps.
bool isInLine(Cell one, Cell other, int reach) {
    const Point from = Board::pointOf(one);
    const Point to = Board::pointOf(other);
    const int columns = std::abs(from.column - to.column);
    const int rows = std::abs(from.row - to.row);
    return std::max(columns, rows) <= reach && (columns == 0 || rows == 0 || columns == rows);
}

class FourChase {
public:
    FourChase(SearchPosition& position, Budget& budget, int mostFours)
        : position_(position), budget_(budget), attacker_(position.turn()), foursLeft_(mostFours) {}

    /// `last` is the four before this one, or 0.
    QuickWin attack(Cell last) {
        if (const Cell five = position_.find(position_.waiter(), Threat::Five)) {
            // The block made a four of its own, so the attack goes on only if stopping that makes another.
            return position_.threat(attacker_, five) >= Threat::BareFour ? tryFour(five) : QuickWin{};
        }
        QuickWin win;
        const auto winsWith = [&](Threat threat, bool anywhere) {
            return position_.cellsWith(attacker_, threat).findIf([&](Cell cell) {
                win = anywhere || isInLine(cell, last, position_.shapes().reach()) ? tryFour(cell) : QuickWin{};
                return static_cast<bool>(win);
            }) != 0;
        };
        // Under renju even a bare four wins, if black may not block it.
        const bool setsTraps = position_.rules().renju && attacker_ == Colour::White;
        const bool found = winsWith(Threat::FourThree, true) || winsWith(Threat::FourAndMore, last == 0) ||
                           (setsTraps && winsWith(Threat::BareFour, last == 0));
        return found ? win : QuickWin{};
    }

private:
    QuickWin tryFour(Cell cell) {
        if (foursLeft_ <= 0 || position_.isForbidden(attacker_, cell) || !budget_.spend()) {
            return {};
        }
        --foursLeft_;
        position_.play(cell);
        const int plies = pliesDespiteBlocks(cell);
        position_.undo();
        return {plies, cell};
    }

    /// The length of the slowest win, from the four on, or 0 if some block holds.
    int pliesDespiteBlocks(Cell four) {
        if (position_.has(position_.turn(), Threat::Five)) {
            return 0;
        }
        int slowest = 3;
        for (const Cell block : blocksOf(position_, position_.find(attacker_, Threat::Five))) {
            if (block == 0 || position_.isForbidden(position_.turn(), block)) {
                continue;
            }
            position_.play(block);
            QuickWin win = winOnTheBoard(position_);
            win = win ? win : attack(four);
            position_.undo();
            if (!win) {
                return 0;
            }
            slowest = std::max(slowest, win.plies + 2);
        }
        return slowest;
    }

    SearchPosition& position_;
    Budget& budget_;
    Colour attacker_;
    int foursLeft_;
};

} // namespace

QuickWin winByFours(SearchPosition& position, Budget& budget, int mostFours) {
    return FourChase(position, budget, mostFours).attack(0);
}

} // namespace steelyard::gomoku
