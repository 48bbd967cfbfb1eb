#include "core/analysis/article.h"

#include "core/document/file_names.h"
#include "core/support/error.h"
#include "core/support/ids.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace steelyard {
namespace {

constexpr std::string_view sharedStyle = R"(
h1, h2 { color: #14233c; }
.quiet { color: #5b6573; }
.notes { color: #3d4756; font-style: italic; }
.command { color: #5b6573; font-family: monospace; }
.passed { color: #17703f; font-weight: bold; }
.warning { color: #8a5a00; font-weight: bold; }
.failed { color: #b3261e; font-weight: bold; }
a { color: #0b5cad; text-decoration: none; }
table { border-collapse: collapse; }
th { color: #5b6573; }
th, td { border-bottom: 1px solid #dfe3e8; padding: 4px 8px; vertical-align: top; }
)";

constexpr std::string_view screenStyle = R"(
body { font: 16px/1.5 system-ui, sans-serif; color: #1c2430; background: #f3f5f8; margin: 0 auto; max-width: 880px;
       padding: 24px 16px; overflow-wrap: break-word; }
h1 { margin: 8px 0 0; } h1 + p { margin-top: 0; } h2 { margin: 0 0 8px; font-size: 21px; } p { margin: 6px 0; }
section { background: #fff; border: 1px solid #dfe3e8; border-radius: 10px; margin: 18px 0; padding: 20px 26px;
          overflow-x: auto; }
h2 span { float: right; font-size: 14px; border: 1px solid; border-radius: 14px; padding: 2px 12px; }
table { width: 100%; font-size: 14px; margin: 8px 0; } th, td { padding: 6px 8px; }
.command { font-size: 12px; }
img { display: block; width: 100%; max-width: 800px; margin: 14px auto; }
@media print { body { background: none; } section { break-inside: avoid; } }
)";

constexpr std::string_view paperStyle = R"(
p { margin: 4px 0; } table { margin-top: 8px; } h2 span { font-size: 9pt; } .command { font-size: 6.5pt; }
)";

bool isNumeric(const Table& table, std::size_t column) {
    return std::ranges::any_of(table.rows,
                               [&](const auto& row) { return std::holds_alternative<double>(row[column]); });
}

class HtmlWriter {
public:
    HtmlWriter(const HtmlStyle& style, bool paged) : style_(style), paged_(paged) {}

    [[nodiscard]] std::string document(const Article& article, std::string_view inside) const {
        return fmt::format("<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">\n"
                           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                           "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
                           "style-src 'unsafe-inline'\">\n<title>{}</title>\n<style>{}{}</style></head>\n"
                           "<body>\n{}</body></html>\n",
                           words(article.title), sharedStyle, paged_ ? paperStyle : screenStyle, inside);
    }

    /// The opening, then each chapter.
    [[nodiscard]] std::vector<std::string> sections(const Article& article) const {
        std::vector all{fmt::format("<h1>{}</h1>\n<p class=\"quiet\">{}</p>\n<section>\n{}{}</section>\n",
                                    words(article.title), words(article.subtitle), body(article.summary),
                                    article.listsChapters ? contents(article) : "")};
        for (const Chapter& chapter : article.chapters) {
            all.push_back(fmt::format("<section id=\"c{}\">\n<h2>{} &nbsp;{}</h2>\n{}</section>\n", all.size() - 1,
                                      words(chapter.title), marked(chapter.mark, words(labelOf(chapter.mark))),
                                      body(chapter)));
        }
        return all;
    }

private:
    [[nodiscard]] std::string words(const Message& message) const { return escapedXml(message.str(style_.translate)); }

    static std::string marked(Mark mark, std::string_view html) {
        constexpr std::array classes{"", "passed", "warning", "failed"};
        return mark == Mark::None
                   ? ""
                   : fmt::format("<span class=\"{}\">{}</span>", classes.at(static_cast<int>(mark)), html);
    }

    [[nodiscard]] std::string contents(const Article& article) const {
        std::string html = "<table width=\"100%\">\n";
        for (std::size_t index = 0; index < article.chapters.size(); ++index) {
            const Chapter& chapter = article.chapters[index];
            const auto lead = std::ranges::max_element(chapter.remarks, {}, &Remark::mark);
            html += fmt::format("<tr><td width=\"12%\">{}</td><td width=\"32%\"><a{}>{}</a></td><td>{}</td></tr>\n",
                                marked(chapter.mark, words(labelOf(chapter.mark))),
                                paged_ ? "" : fmt::format(" href=\"#c{}\"", index), words(chapter.title),
                                lead == chapter.remarks.end() ? "" : words(lead->text));
        }
        return html + "</table>\n";
    }

    [[nodiscard]] std::string grid(const Table& table) const {
        std::vector<const char*> sides;
        std::string html = fmt::format("<p><b>{}</b></p>\n<table width=\"100%\"><thead><tr>", words(table.title));
        for (const Column& column : table.columns) {
            sides.push_back(isNumeric(table, sides.size()) ? "right" : "left");
            html += fmt::format("<th align=\"{}\">{}</th>", sides.back(), words(column.label));
        }
        html += "</tr></thead>\n";
        for (const auto& row : table.rows) {
            html += "<tr>";
            for (std::size_t index = 0; index < row.size(); ++index) {
                html += fmt::format("<td align=\"{}\">{}</td>", sides[index],
                                    escapedXml(shownText(row[index], table.columns[index].unit, style_.translate)));
            }
            html += "</tr>\n";
        }
        return html + "</table>\n";
    }

    [[nodiscard]] std::string body(const Chapter& chapter) const {
        constexpr std::array signs{"", "&#10003; ", "! ", "&#10007; "};
        std::string html =
            chapter.notes.empty() ? "" : fmt::format("<p class=\"notes\">{}</p>\n", escapedXml(chapter.notes));
        for (const auto& [text, mark] : chapter.remarks) {
            html += fmt::format("<p>{}{}</p>\n", marked(mark, signs.at(static_cast<int>(mark))), words(text));
        }
        for (const Chart& chart : chapter.charts) {
            html += fmt::format("<p><img alt=\"{}\" src=\"{}\"{}></p>\n", words(chart.title), style_.pictureUrl(chart),
                                paged_ ? " width=\"540\"" : "");
        }
        for (const Table& table : chapter.tables) {
            html += table.rows.empty() ? "" : grid(table);
        }
        return chapter.command.empty()
                   ? html
                   : html + fmt::format("<p class=\"command\">{}</p>\n", escapedXml(chapter.command));
    }

    const HtmlStyle& style_;
    bool paged_;
};

std::string escapedMarkdown(std::string_view text) {
    std::string safe;
    const auto isWordAt = [&](std::size_t at) {
        return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at])) != 0;
    };
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        // An underscore inside a word means nothing, and IDs are full of them.
        const bool inWord = letter == '_' && at > 0 && isWordAt(at - 1) && isWordAt(at + 1);
        if (!inWord && std::string_view("\\`*_[]<>|#&~$@").find(letter) != std::string_view::npos) {
            safe += '\\';
        }
        safe += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    return safe;
}

std::string markdownTable(const Table& table, const Message::Translator& translate) {
    std::string text = fmt::format("\n**{}**\n\n|", escapedMarkdown(table.title.str(translate)));
    std::string rule = "\n|";
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        text += fmt::format(" {} |", escapedMarkdown(table.columns[index].label.str(translate)));
        rule += isNumeric(table, index) ? "--:|" : "---|";
    }
    text += rule;
    for (const auto& row : table.rows) {
        text += "\n|";
        for (std::size_t index = 0; index < row.size(); ++index) {
            text += fmt::format(" {} |", escapedMarkdown(shownText(row[index], table.columns[index].unit, translate)));
        }
    }
    return text + '\n';
}

std::string markdownBody(const Chapter& chapter, const Message::Translator& translate) {
    std::string text = chapter.notes.empty() ? "" : fmt::format("\n> {}\n", escapedMarkdown(chapter.notes));
    text += chapter.remarks.empty() ? "" : "\n";
    for (const auto& [words, mark] : chapter.remarks) {
        text += fmt::format("- {0}{1}{0}\n", mark == Mark::Failed ? "**" : "", escapedMarkdown(words.str(translate)));
    }
    for (const Table& table : chapter.tables) {
        text += table.rows.empty() ? "" : markdownTable(table, translate);
    }
    return chapter.command.empty() ? text : text + fmt::format("\n<sub>{}</sub>\n", escapedMarkdown(chapter.command));
}

} // namespace

Message labelOf(Mark mark) {
    const std::array labels{Message(), Core::tr("Passed"), Core::tr("Warning"), Core::tr("Failed")};
    return labels.at(static_cast<int>(mark));
}

std::string articleHtml(const Article& article, const HtmlStyle& style) {
    const HtmlWriter writer(style, false);
    return writer.document(article, fmt::to_string(fmt::join(writer.sections(article), "")));
}

std::vector<std::string> articleSheets(const Article& article, const HtmlStyle& style) {
    const HtmlWriter writer(style, true);
    std::vector<std::string> sheets = writer.sections(article);
    for (std::string& sheet : sheets) {
        sheet = writer.document(article, sheet);
    }
    return sheets;
}

std::string articleMarkdown(const Article& article, const Message::Translator& translate) {
    std::string text =
        fmt::format("## {}\n\n{}\n{}", escapedMarkdown(article.title.str(translate)),
                    escapedMarkdown(article.subtitle.str(translate)), markdownBody(article.summary, translate));
    for (const Chapter& chapter : article.chapters) {
        text += fmt::format("\n### {}\n{}", escapedMarkdown(chapter.title.str(translate)),
                            markdownBody(chapter, translate));
    }
    return text;
}

ArticleFormat articleFormatOf(const std::filesystem::path& file) {
    const std::string ending = endingOf(file);
    if (ending == ".html" || ending == ".htm") {
        return ArticleFormat::Html;
    }
    if (ending != ".pdf" && ending != ".md") {
        throw UsageError(Core::tr("this is written as .html, .pdf or .md, and '%1' is none of them").arg(utf8Of(file)));
    }
    return ending == ".pdf" ? ArticleFormat::Pdf : ArticleFormat::Markdown;
}

std::string escapedXml(std::string_view text) {
    constexpr std::string_view special = "&<>\"'";
    constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    std::string safe;
    for (const char letter : text) {
        if (const std::size_t index = special.find(letter); index != std::string_view::npos) {
            safe += entities.at(index);
        } else {
            // XML cannot hold the other control characters in any form.
            safe += static_cast<unsigned char>(letter) < ' ' && letter != '\n' && letter != '\t' ? ' ' : letter;
        }
    }
    return safe;
}

} // namespace steelyard
