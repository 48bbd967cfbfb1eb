#include "core/document/syntax_faults.h"

#include "core/document/source_text.h"
#include "core/document/text_faults.h"

namespace steelyard::inline editing {

namespace {

/// Where the quoted text that opens at `open` closes, or the end of the text.
std::size_t closingQuote(const SourceText& source, std::size_t open) {
    const char quote = source.at(open);
    for (std::size_t at = open + 1; at < source.size(); ++at) {
        const bool escape = quote == '"' ? source.at(at) == '\\' : source.at(at) == quote && source.at(at + 1) == quote;
        if (escape) {
            ++at;
        } else if (source.at(at) == quote) {
            return at;
        }
    }
    return source.size();
}

/// A quote that never closes, or that runs on to a later line and is closed there by another's opening quote.
std::optional<std::size_t> findRunawayQuote(const SourceText& source, std::size_t from, std::size_t to) {
    for (std::size_t at = from; at <= to && at < source.size(); ++at) {
        if (source.at(at) == '#' && (at == 0 || source.isOneOf(at - 1, SourceText::whitespace))) {
            at = source.lineEnd(at);
        } else if (source.isOneOf(at, "\"'") &&
                   (at == from || source.startsLine(at) || source.isOneOf(source.skipBack(at) - 1, ":-[{,"))) {
            const std::size_t close = closingQuote(source, at);
            const bool endsWell = source.endsLine(close + 1) || source.isOneOf(source.skip(close + 1), ",]}");
            if (close == source.size() || (source.spansLines(at, close) && !endsWell)) {
                return at;
            }
            at = close;
        }
    }
    return std::nullopt;
}

/// A sign that only looks like YAML's, before any quote or comment on its line. Prose has such signs too, so one
/// counts only where YAML's own would mean something.
std::optional<SyntaxFault> blameLookalike(const SourceText& source, std::size_t from, std::size_t to, bool inBrackets) {
    for (std::size_t line = source.lineStart(from); line <= to && line < source.size(); line = source.nextLine(line)) {
        const std::size_t end = source.find(line, "#\"'\r\n");
        const std::size_t colon = source.find(line, ":\r\n");
        std::size_t at = line;
        while (const auto sign = findLookalike(source.slice(at, end))) {
            at += sign->offset;
            const bool startsValue = at == line || source.isOneOf(source.skipBack(at) - 1, ":-[{,\r\n");
            if (sign->plain.empty()) {
                return faultAt(at, Core::tr("this is %1; delete it").arg(sign->name));
            }
            if (sign->plain == " " && (startsValue || at < colon)) {
                return faultAt(at, Core::tr("this is %1; YAML needs a plain one").arg(sign->name));
            }
            if (sign->plain == ":" && (at < colon || inBrackets)) {
                return faultAt(at, Core::tr("this is %1; YAML needs ':' and a space").arg(sign->name));
            }
            if (sign->plain.find_first_of(inBrackets ? ",[]{}" : "") != std::string::npos ||
                (startsValue && sign->plain.find_first_of("\"'[{#-") != std::string::npos)) {
                return faultAt(at, Core::tr("this is %1; YAML needs '%2'").arg(sign->name, sign->plain));
            }
            ++at;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> findFence(const SourceText& source, std::size_t to) {
    for (std::size_t line = 0; line <= to && line < source.size(); line = source.nextLine(line)) {
        if (const std::string_view start = source.slice(line, line + 3); start == "```" || start == "~~~") {
            return line;
        }
    }
    return std::nullopt;
}

} // namespace

SyntaxFault faultAt(std::size_t offset, Message message) {
    return {static_cast<std::uint32_t>(offset), std::move(message)};
}

SyntaxFault explainComplaint(std::string_view text, const ParserComplaint& complaint) {
    const SourceText source(text);
    const std::size_t at = complaint.offset;
    const auto says = [&](std::string_view words) { return complaint.problem.find(words) != std::string_view::npos; };
    if (const auto fence = findFence(source, at)) {
        return faultAt(*fence, Core::tr("this is a Markdown code fence; keep only the YAML between the fences"));
    }
    if (source.at(at) == '\t') {
        return faultAt(at, Core::tr("a tab is used to indent; YAML needs spaces"));
    }
    if (says("escape") || says("hexdecimal")) {
        return faultAt(at, Core::tr("a backslash in double quotes starts an escape; double it, or use single quotes"));
    }
    if (const auto quote = findRunawayQuote(source, complaint.lastNode, at)) {
        const std::string_view rest = source.slice(*quote, source.lineEnd(*quote));
        const bool endsCurly = rest.find(source.at(*quote) == '"' ? "\u201D" : "\u2019") != std::string_view::npos;
        return faultAt(*quote,
                       endsCurly ? Core::tr("the quote that opens here is closed with a smart quote; type a plain one")
                                 : Core::tr("the quote that opens here is not closed"));
    }
    const bool lacksColon = says("expected ':'");
    const std::size_t from = lacksColon ? complaint.contextOffset : complaint.lastNode;
    if (auto lookalike = blameLookalike(source, from, at, complaint.openBracket.has_value())) {
        return std::move(*lookalike);
    }
    if (lacksColon) {
        return faultAt(complaint.contextOffset, Core::tr("a key needs a colon and a space after it"));
    }
    if (says("alphabetic or numeric") && source.isOneOf(complaint.contextOffset, "*&")) {
        return faultAt(complaint.contextOffset,
                       Core::tr("text that starts with '%1' needs quotes, and an anchor's name has only A-Z, a-z, "
                                "digits, - and _")
                           .arg(source.slice(complaint.contextOffset, complaint.contextOffset + 1)));
    }
    if (says("cannot start any token") && !complaint.openBracket) {
        return faultAt(at, Core::tr("text that starts with '%1' needs quotes").arg(source.slice(at, at + 1)));
    }
    if (const auto bracket = complaint.openBracket) {
        return faultAt(*bracket, Core::tr("the bracket '%1' that opens here is not closed, or lacks a comma or quotes "
                                          "inside")
                                     .arg(source.slice(*bracket, *bracket + 1)));
    }
    if (says("mapping values are not allowed")) {
        return faultAt(at,
                       Core::tr("a key cannot start here; check the indent, or put text that holds ': ' in quotes"));
    }
    if (complaint.context.starts_with("while parsing a block") && source.startsLine(at)) {
        return faultAt(at, Core::tr("this line does not fit the list or map above it; check its indent"));
    }
    return faultAt(at, Core::tr("this is not valid YAML: %1").arg(complaint.problem));
}

bool isConflictMarker(std::string_view fromLineStart) {
    constexpr std::size_t length = 7;
    const SourceText line(fromLineStart);
    if (!line.isOneOf(0, "<=>|") || line.skip(0, line.slice(0, 1)) != length) {
        return false;
    }
    return line.size() == length || line.isOneOf(length, SourceText::whitespace);
}

} // namespace steelyard::inline editing
