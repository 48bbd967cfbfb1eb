#pragma once

// Pages for people who never open the editor. A report and a comparison are each written once, in this form.

#include "core/analysis/result.h"

#include <filesystem>
#include <functional>

namespace steelyard {

/// From best to worst.
enum class Mark { None, Passed, Warning, Failed };

/// "Passed", or nothing for Mark::None.
Message labelOf(Mark mark);

struct Remark {
    Message text;
    Mark mark = Mark::None;
};

struct Chapter {
    Message title;
    Mark mark = Mark::None;
    /// The author's own words.
    std::string notes;
    std::vector<Remark> remarks;
    std::vector<Chart> charts;
    std::vector<Table> tables;
    /// Small print: how to get the same figures.
    std::string command;
};

struct Article {
    Message title;
    Message subtitle;
    /// The first thing to read; it needs no title.
    Chapter summary;
    /// Lists the chapters after the summary, each with its mark and its weightiest remark.
    bool listsChapters = false;
    std::vector<Chapter> chapters;
};

struct HtmlStyle {
    /// A `data:` URL that holds the chart's picture.
    std::function<std::string(const Chart&)> pictureUrl;

    Message::Translator translate;
};

/// One file that needs no other, and runs no script.
std::string articleHtml(const Article& article, const HtmlStyle& style);
/// For printing with Qt's rich text, which knows little CSS: the opening and each chapter, as documents of their own.
std::vector<std::string> articleSheets(const Article& article, const HtmlStyle& style);
/// Without the charts.
std::string articleMarkdown(const Article& article, const Message::Translator& translate = {});

enum class ArticleFormat { Html, Pdf, Markdown };
/// By the file's ending. Throws UsageError for any other.
ArticleFormat articleFormatOf(const std::filesystem::path& file);

/// Safe as text and in quoted attributes, in HTML and XML.
std::string escapedXml(std::string_view text);

} // namespace steelyard
