#pragma once

// Finding one's way in YAML text by lines, blanks and comments. Private to this folder.

#include "core/document/document.h"

#include <algorithm>
#include <string_view>

// What is private to this folder has a namespace, so that the linker never takes it for another folder's names.
namespace steelyard::inline editing {

class SourceText {
public:
    explicit SourceText(std::string_view text) : text_(text) {}

    [[nodiscard]] std::size_t size() const { return text_.size(); }
    /// NUL outside the text.
    [[nodiscard]] char at(std::size_t offset) const { return offset < size() ? text_[offset] : '\0'; }
    [[nodiscard]] bool isOneOf(std::size_t offset, std::string_view characters) const {
        return characters.find(at(offset)) != std::string_view::npos;
    }
    [[nodiscard]] std::string_view slice(std::size_t begin, std::size_t end) const {
        return text_.substr(begin, std::max(begin, end) - begin);
    }
    [[nodiscard]] std::string_view slice(Span span) const { return slice(span.begin, span.end); }

    /// The first of these characters from `offset` on, or the end of the text.
    [[nodiscard]] std::size_t find(std::size_t offset, std::string_view characters) const {
        return std::min(text_.find_first_of(characters, offset), size());
    }
    [[nodiscard]] std::size_t skip(std::size_t offset, std::string_view characters = " \t") const {
        return std::min(text_.find_first_not_of(characters, offset), size());
    }
    [[nodiscard]] std::size_t skipBack(std::size_t offset, std::string_view characters = " \t") const {
        return text_.substr(0, offset).find_last_not_of(characters) + 1;
    }
    /// Past blanks, line ends and comments.
    [[nodiscard]] std::size_t nextToken(std::size_t offset) const {
        // libyaml passes over a byte order mark that begins a line.
        constexpr std::string_view mark = "\uFEFF";
        const auto isAtMark = [&] { return text_.substr(offset).starts_with(mark) && lineStart(offset) == offset; };
        offset = skip(offset, whitespace);
        while (at(offset) == '#' || isAtMark()) {
            offset = skip(isAtMark() ? offset + mark.size() : lineEnd(offset), whitespace);
        }
        return offset;
    }

    [[nodiscard]] std::size_t lineStart(std::size_t offset) const {
        return text_.substr(0, offset).find_last_of("\r\n") + 1;
    }
    /// Before the line's CR or LF.
    [[nodiscard]] std::size_t lineEnd(std::size_t offset) const { return find(offset, "\r\n"); }
    [[nodiscard]] std::size_t nextLine(std::size_t offset) const {
        const std::size_t end = lineEnd(offset);
        return std::min(end + (at(end) == '\r' && at(end + 1) == '\n' ? 2 : 1), size());
    }
    /// The end of the line before this one, which is not the first.
    [[nodiscard]] std::size_t previousLineEnd(std::size_t offset) const {
        const std::size_t start = lineStart(offset);
        return start - (at(start - 1) == '\n' && at(start - 2) == '\r' ? 2 : 1);
    }
    [[nodiscard]] std::size_t column(std::size_t offset) const { return offset - lineStart(offset); }
    [[nodiscard]] std::size_t indentAt(std::size_t offset) const { return column(skip(lineStart(offset), " ")); }
    [[nodiscard]] bool startsLine(std::size_t offset) const {
        const std::size_t before = skipBack(offset);
        return before == 0 || isOneOf(before - 1, "\r\n");
    }
    /// Whether at most a comment follows on the line.
    [[nodiscard]] bool endsLine(std::size_t offset) const {
        const std::size_t next = skip(offset);
        return next == size() || isOneOf(next, "#\r\n");
    }
    [[nodiscard]] bool spansLines(std::size_t begin, std::size_t end) const {
        return slice(begin, end).find_first_of("\r\n") != std::string_view::npos;
    }

    static constexpr std::string_view whitespace = " \t\r\n";

private:
    std::string_view text_;
};

} // namespace steelyard::inline editing
