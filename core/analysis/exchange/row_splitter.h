#pragma once

// Text with separators and quotation marks as rows of cells, for files and the clipboard alike.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace steelyard::exchange {

struct SplitRow {
    /// The line on which it begins, counted from 1.
    int line = 1;
    std::vector<std::string> cells;
    /// The first cell, counted from 0, that opens a quotation mark and does not close it. It is taken as it is written.
    std::optional<std::size_t> unclosed;
};

/// Takes any line ends, with or without a last one. Quotation marks that do not enclose their whole cell, but for
/// spaces, are only characters.
class RowSplitter {
public:
    RowSplitter(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    /// Nothing after the last row.
    std::optional<SplitRow> next();

private:
    [[nodiscard]] std::size_t cellEnd(std::size_t from) const;
    void takeCell(SplitRow& row);

    std::string_view rest_;
    char separator_;
    int line_ = 1;
};

/// With `\n` for every kind of line end.
std::string withLineFeeds(std::string_view text);

} // namespace steelyard::exchange
