#pragma once

#include "core/analysis/article.h"

#include <filesystem>

namespace steelyard::cli {

/// All that the command line needs Qt for. It needs no display.
class Drawing {
public:
    virtual ~Drawing() = default;
    /// PNG, SVG or PDF, by the file's ending. Throws Error.
    virtual void saveChart(const Chart& chart, const std::filesystem::path& file) = 0;
    /// HTML, PDF or Markdown, by the file's ending. Throws Error.
    virtual void saveArticle(const Article& article, const std::filesystem::path& file) = 0;
};

/// Loads the drawing module, or throws Error.
std::unique_ptr<Drawing> loadDrawing();

} // namespace steelyard::cli
