#pragma once

#include <QStringList>

#include <optional>

namespace steelyard::widgets {

/// What a user has typed to find something: words in any order, each of whose letters must come in order.
class FuzzyQuery {
public:
    explicit FuzzyQuery(const QString& typed);

    /// Higher for whole words, starts of words, letters in a row, and short texts. `text` must be case-folded.
    [[nodiscard]] std::optional<int> score(QStringView text) const;

private:
    QStringList words_;
};

} // namespace steelyard::widgets
