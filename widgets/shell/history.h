#pragma once

#include "core/support/path.h"

#include <QString>

namespace steelyard::widgets {

/// A page, and the value that the user was at on it, if any.
struct Place {
    QString page;
    Path value;
};

/// The places visited, for going back and forward as a browser does.
class History {
public:
    /// Forgets what lay ahead.
    void arrive(Place place);
    /// The cursor moved within the current place.
    void moveTo(Path value);

    [[nodiscard]] bool canGo(int steps) const;
    Place go(int steps);
    /// How many places back a page was last seen. The current page, and one never seen, count as the oldest.
    [[nodiscard]] int age(const QString& page) const;

private:
    std::vector<Place> places_;
    int current_ = -1;
};

} // namespace steelyard::widgets
