#pragma once

#include "core/analysis/article.h"

namespace steelyard::widgets {

/// A report or a comparison as HTML, PDF or Markdown, by the file's ending. Throws Error.
void saveArticle(const Article& article, const std::filesystem::path& file);

} // namespace steelyard::widgets
