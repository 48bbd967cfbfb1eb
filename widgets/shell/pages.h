#pragma once

#include "widgets/views/view.h"

namespace steelyard::widgets {

/// An entry of the navigator. Its view is made when it is first opened.
struct Page {
    /// Such as `weights`, `table/affixes`, `analysis/odds` or `file/colony.yaml`.
    QString id;
    QString group;
    QString title;
    QString iconName;
    /// For a table: the section whose records it counts.
    std::string section;
    /// For a file: its index among the sources.
    std::optional<std::size_t> source;
    std::function<View*()> make;
};

/// The overview, the design views, then a table for each section, a panel for each analysis, and each file's text.
std::vector<Page> pagesOf(PackSession& session);
/// The design view that has most to show of this pack.
QString firstPageFor(const Content& content);

} // namespace steelyard::widgets
