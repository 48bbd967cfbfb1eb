#include "core/document/document.h"

#include "core/document/parser.h"
#include "core/document/source_text.h"
#include "core/document/syntax_faults.h"
#include "core/support/ids.h"

#include <limits>
#include <span>

namespace steelyard {

namespace {

std::vector<std::uint32_t> lineStartsOf(std::string_view text) {
    std::vector<std::uint32_t> starts{0};
    for (std::uint32_t next = 1; next <= text.size(); ++next) {
        const char byte = text[next - 1];
        if (byte == '\n' || (byte == '\r' && (next == text.size() || text[next] != '\n'))) {
            starts.push_back(next);
        }
    }
    return starts;
}

} // namespace

std::vector<Entry> Node::mergedEntries() const {
    std::vector<Entry> merged;
    std::map<std::string_view, const Node*, IdLess> origins;
    for (std::size_t index = 0; index < children.size(); index += 2) {
        if (!children[index]->resolved().isMergeKey()) {
            continue;
        }
        const Node* value = &children[index + 1]->resolved();
        for (const Node* origin :
             value->kind == Node::Kind::List ? std::span(value->children) : std::span<const Node* const>(&value, 1)) {
            for (const Entry& entry : origin->resolved().entries()) {
                if (origins.try_emplace(entry.key->text, origin).first->second == origin) {
                    merged.push_back(entry);
                }
            }
        }
    }
    return merged;
}

std::vector<Entry> Node::entries() const {
    if (kind != Kind::Map) {
        return target != nullptr ? target->entries() : std::vector<Entry>{};
    }
    std::vector<Entry> all = mergedEntries();
    std::map<std::string_view, std::size_t, IdLess> overridable;
    for (std::size_t index = 0; index < all.size(); ++index) {
        overridable.try_emplace(all[index].key->text, index);
    }
    all.reserve(all.size() + children.size() / 2);
    for (std::size_t index = 0; index < children.size(); index += 2) {
        const Entry entry{&children[index]->resolved(), children[index + 1]};
        if (entry.key->isMergeKey()) {
            continue;
        }
        if (const auto found = overridable.find(entry.key->text); found != overridable.end()) {
            all[found->second] = entry;
            overridable.erase(found);
        } else {
            all.push_back(entry);
        }
    }
    return all;
}

DocumentPtr Document::fromBytes(std::string bytes) {
    const auto document = std::make_shared<Document>();
    document->encoding_ = encodingOf(bytes);
    document->read(std::move(bytes));
    return document;
}

DocumentPtr Document::withText(std::string text) const {
    if (encoding_ != Encoding::Utf8) {
        text = encodeText(text, encoding_);
    }
    const auto document = std::make_shared<Document>();
    document->encoding_ = encoding_;
    document->read(std::move(text));
    return document;
}

void Document::read(std::string bytes) {
    // Spans are 32 bits wide, and decoding can treble the size.
    if (bytes.size() > std::numeric_limits<std::uint32_t>::max() / 4) {
        undecoded_ = std::move(bytes);
        fault_ = faultAt(0, Core::tr("the file is larger than 1 GB"));
        return;
    }
    DecodedText decoded = decodeText(bytes, encoding_);
    text_ = std::move(decoded.text);
    lineStarts_ = lineStartsOf(text_);
    const auto marker = std::ranges::find_if(
        lineStarts_, [&](std::uint32_t start) { return isConflictMarker(std::string_view(text_).substr(start)); });
    if (decoded.firstFault) {
        undecoded_ = std::move(bytes);
        fault_ = faultAt(*decoded.firstFault,
                         Core::tr("the text is not in UTF-8, or UTF-16 with a byte order mark; save it as UTF-8"));
    } else if (marker != lineStarts_.end()) {
        fault_ = faultAt(*marker, Core::tr("this is a git conflict marker; finish the merge first"));
    } else {
        fault_ = parseYaml(text_, nodes_, roots_);
    }
    if (fault_) {
        roots_.clear();
        nodes_.clear();
    }
}

std::string Document::bytes() const {
    return undecoded_ ? *undecoded_ : encodeText(text_, encoding_);
}

bool Document::isDecoded() const {
    return !undecoded_;
}

Position Document::positionOf(std::uint32_t offset) const {
    const auto next = std::ranges::upper_bound(lineStarts_, offset);
    const std::string_view before = SourceText(text_).slice(*std::prev(next), offset);
    return {static_cast<int>(next - lineStarts_.begin()),
            static_cast<int>(std::ssize(before) - std::ranges::count_if(before, continuesCodePoint)) + 1};
}

std::string_view Document::line(int number) const {
    if (number < 1 || number > std::ssize(lineStarts_)) {
        return {};
    }
    const SourceText source(text_);
    const std::uint32_t start = lineStarts_[static_cast<std::size_t>(number) - 1];
    return source.slice(start, source.lineEnd(start));
}

} // namespace steelyard
