#include "core/gomoku/evaluation.h"

namespace steelyard::gomoku {

Evaluation::Evaluation(const Network& network, const SearchPosition& position)
    : network_(network), position_(position), renju_(position.rules().renju), levels_(1),
      crossings_(position.cells().size()), priorities_(position.cells().size()) {
    Level& root = levels_.front();
    root.hash = position.hash();
    for (const Cell cell : position.cells()) {
        const SearchPosition::Change change{cell, 0, shown(position.crossing(cell))};
        network.add(root.totals, {&change, 1}, root.totals);
    }
}

inline Crossing Evaluation::shown(Crossing crossing) const {
    return renju_ && position_.shapes().prospectsOf(crossing, Colour::Black).isSuspect() ? crossing & 0xf0f0f0f0U
                                                                                         : crossing;
}

const Evaluation::Level& Evaluation::weighed() {
    const int ply = position_.ply();
    if (ply >= std::ssize(levels_)) {
        levels_.resize(ply + 1);
    }
    int known = ply;
    while (known > 0 && levels_[known].hash != position_.hashAt(known)) {
        --known;
    }
    for (int next = known + 1; next <= ply; ++next) {
        std::span<const SearchPosition::Change> changes = position_.changesAt(next);
        if (renju_) {
            shownChanges_.clear();
            for (const SearchPosition::Change& change : changes) {
                shownChanges_.push_back({change.cell, shown(change.before), shown(change.after)});
            }
            changes = shownChanges_;
        }
        network_.add(levels_[next - 1].totals, changes, levels_[next].totals);
        levels_[next].hash = position_.hashAt(next);
        levels_[next].score.reset();
    }
    Level& level = levels_[ply];
    if (!level.score) {
        level.score = network_.weigh(level.totals, position_.turn(), level.hidden);
    }
    return level;
}

int Evaluation::score() {
    return *weighed().score;
}

void Evaluation::prioritise(Candidates& moves, std::span<const int> bonuses) {
    const int count = moves.size();
    for (int index = 0; index < count; ++index) {
        crossings_[index] = shown(position_.crossing(moves[index]));
    }
    network_.prioritise(weighed().hidden, position_.turn(), std::span(crossings_).first(count), priorities_.data());
    for (const int plies : {1, 2}) {
        if (const Cell earlier = position_.moveBefore(plies)) {
            for (int index = 0; index < count; ++index) {
                priorities_[index] += network_.nearness(plies, moves[index], earlier);
            }
        }
    }
    for (int index = 0; index < count && !bonuses.empty(); ++index) {
        priorities_[index] += bonuses[moves[index]];
    }
    moves.setPriorities(priorities_.data());
}

} // namespace steelyard::gomoku
