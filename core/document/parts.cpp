#include "core/document/parts.h"

#include "core/document/source_text.h"
#include "core/support/error.h"
#include "core/support/ids.h"

#include <set>
#include <utility>

namespace steelyard::inline editing {
namespace {

constexpr std::size_t shortestPart = 4096;

/// As in `affixes:`. The pack's header is one record, and not a map of them.
bool opensSection(const SourceText& source, std::size_t line) {
    const std::size_t end = source.skip(line, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    return end > line && source.at(end) == ':' && source.endsLine(end + 1) && !sameId(source.slice(line, end), "pack");
}

bool isPlainBlockMap(const Node& node) {
    if (node.kind != Node::Kind::Map || node.style != Node::Style::Block) {
        return false;
    }
    for (std::size_t key = 0; key < node.children.size(); key += 2) {
        if (node.children[key]->isMergeKey()) {
            return false;
        }
    }
    return true;
}

std::size_t columnOfKeys(const Document& part, const Node& map) {
    return SourceText(part.text()).column(map.children.front()->start);
}

bool goesOn(const Document& before, const Document& part) {
    const std::vector<const Node*>& ending = before.roots().front()->children;
    const std::vector<const Node*>& opening = part.roots().front()->children;
    return ending[ending.size() - 2]->text == opening[0]->text && isPlainBlockMap(*ending.back()) &&
           isPlainBlockMap(*opening[1]) && columnOfKeys(before, *ending.back()) == columnOfKeys(part, *opening[1]);
}

/// The part with the place's record, or else the one where that record would be added.
std::size_t partFor(const Document& document, const Path& path) {
    const std::vector<DocumentPtr>& parts = document.parts();
    std::size_t found = document.partWith(path[0], path[1]);
    for (std::size_t index = parts.size(); found == parts.size() && index-- > 0;) {
        const std::vector<Entry> sections = parts[index]->roots().front()->entries();
        if (std::ranges::any_of(sections, [&](const Entry& section) { return sameId(section.key->text, path[0]); })) {
            found = index;
        }
    }
    return std::min(found, parts.size() - 1);
}

} // namespace

std::vector<PartText> cutIntoParts(std::string_view text, std::size_t lead) {
    const SourceText source(text);
    std::vector<PartText> parts{{std::string(text.substr(0, lead)), lead}};
    std::size_t taken = lead;
    std::string_view section;
    std::size_t recordIndent = 0;
    for (std::size_t line = 0; line < text.size(); line = source.nextLine(line)) {
        if (source.endsLine(line)) {
            continue;
        }
        const std::size_t indent = source.skip(line, " ") - line;
        if (indent == 0) {
            section = opensSection(source, line) ? source.slice(line, source.nextLine(line)) : "";
            recordIndent = 0;
        } else if (recordIndent == 0) {
            recordIndent = indent;
        } else if (indent == recordIndent && !section.empty() && line - taken >= shortestPart &&
                   !source.isOneOf(line + indent, "-?:]}")) {
            parts.back().text += source.slice(std::exchange(taken, line), line);
            parts.push_back({std::string(section), section.size()});
        }
    }
    parts.back().text += text.substr(taken);
    return parts;
}

bool standsAlone(const Document& part) {
    // An alias counts towards a limit for the whole file.
    return part.roots().size() == 1 && isPlainBlockMap(*part.roots().front()) &&
           columnOfKeys(part, *part.roots().front()) == 0 &&
           std::ranges::none_of(part.nodes(), [](const Node& node) { return node.target != nullptr; });
}

bool fitTogether(std::span<const DocumentPtr> parts) {
    std::set<std::string_view, IdLess> sections;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (index > 0 && !goesOn(*parts[index - 1], *parts[index])) {
            return false;
        }
        const std::vector<const Node*>& written = parts[index]->roots().front()->children;
        for (std::size_t key = index > 0 ? 2 : 0; key < written.size(); key += 2) {
            if (!sections.insert(written[key]->text).second) {
                return false;
            }
        }
    }
    return true;
}

DocumentPtr editNearby(const Document& document, const Place& place,
                       const std::function<DocumentPtr(const Document&)>& edit) {
    const Path& path = place.path;
    if (!document.parts().empty() && place.root == 0 && path.size() >= 2) {
        const std::size_t part = partFor(document, path);
        // A whole record takes its comments and blank lines with it, and follows the style of its neighbours.
        const bool isInside = path.size() > 2 && document.partWith(path[0], path[1]) == part;
        const std::size_t first = isInside || part == 0 ? part : part - 1;
        const std::size_t end = std::min(part + (isInside ? 1 : 2), document.parts().size());
        try {
            if (DocumentPtr edited = document.withExcerpt(first, end, edit(*document.excerpt(first, end))->text())) {
                return edited;
            }
        } catch (const Error&) {
            // Refused again, with the line numbers of the whole file.
            return edit(document);
        }
    }
    return edit(document);
}

} // namespace steelyard::inline editing
