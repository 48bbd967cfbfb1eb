#include "widgets/shell/history.h"

#include <limits>

namespace steelyard::widgets {

void History::arrive(Place place) {
    places_.resize(++current_);
    places_.push_back(std::move(place));
}

void History::moveTo(Path value) {
    if (current_ >= 0) {
        places_[current_].value = std::move(value);
    }
}

bool History::canGo(int steps) const {
    return current_ + steps >= 0 && current_ + steps < std::ssize(places_);
}

Place History::go(int steps) {
    return places_.at(current_ += steps);
}

int History::age(const QString& page) const {
    for (int index = current_ - 1; index >= 0 && places_[current_].page != page; --index) {
        if (places_[index].page == page) {
            return current_ - index;
        }
    }
    return std::numeric_limits<int>::max();
}

} // namespace steelyard::widgets
