#include "core/document/document.h"

#include "core/document/code_points.h"
#include "core/document/file_size.h"
#include "core/document/parser.h"
#include "core/document/parts.h"
#include "core/document/source_text.h"
#include "core/document/syntax_faults.h"
#include "core/document/text_faults.h"
#include "core/support/ids.h"
#include "core/support/parallel.h"

#include <atomic>
#include <limits>
#include <numeric>
#include <span>

namespace steelyard {

namespace {

constexpr std::size_t shortestFileToCut = 32768;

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
    document->read(std::move(bytes), true);
    return document;
}

DocumentPtr Document::fromPlainBytes(std::string bytes) {
    const auto document = std::make_shared<Document>();
    document->isYaml_ = false;
    document->encoding_ = encodingOf(bytes);
    document->read(std::move(bytes), false);
    return document;
}

std::shared_ptr<Document> Document::blankCopy() const {
    auto document = std::make_shared<Document>();
    document->isYaml_ = isYaml_;
    document->encoding_ = encoding_;
    return document;
}

DocumentPtr Document::withText(std::string text) const {
    if (DocumentPtr changed = parts_.empty() ? nullptr : withChangedParts(text)) {
        return changed;
    }
    const auto document = blankCopy();
    document->read(encoding_ == Encoding::Utf8 ? std::move(text) : encodeText(text, encoding_), true);
    return document;
}

void Document::read(std::string bytes, bool mayCut) {
    static_assert(limits::fileBytes < std::numeric_limits<std::uint32_t>::max() / 3,
                  "spans are 32 bits wide, and decoding can treble the size");
    if (bytes.size() > limits::fileBytes) {
        undecoded_ = std::move(bytes);
        fault_ = faultAt(0, largerThan(limits::fileBytes));
        return;
    }
    DecodedText decoded = decodeText(bytes, encoding_);
    text_ = std::move(decoded.text);
    if (decoded.firstFault) {
        undecoded_ = std::move(bytes);
        if (isYaml_) {
            fault_ = faultAt(*decoded.firstFault, encodingFaultOf(*undecoded_));
        }
        return;
    }
    if (!isYaml_ || (mayCut && text_.size() >= shortestFileToCut && cut(text_, 0) && fitTogether(parts_))) {
        return;
    }
    parts_.clear();
    const auto marker = std::ranges::find_if(
        lineStarts(), [&](std::uint32_t start) { return isConflictMarker(std::string_view(text_).substr(start)); });
    fault_ = marker != lineStarts().end()
                 ? faultAt(*marker, Core::tr("this is a git conflict marker; finish the merge first"))
                 : parseYaml(text_, nodes_, roots_);
    if (fault_) {
        roots_.clear();
        nodes_.clear();
    }
}

bool Document::cut(std::string_view text, std::size_t lead) {
    std::vector<PartText> pieces = cutIntoParts(text, lead);
    const std::size_t first = parts_.size();
    parts_.resize(first + pieces.size());
    std::atomic<bool> allStandAlone = true;
    constexpr std::size_t worthAThread = 16;
    forEachIndex(pieces.size(), worthAThread, [&](std::size_t index) {
        if (allStandAlone) {
            const auto part = std::make_shared<Document>();
            part->lead_ = pieces[index].lead;
            part->read(std::move(pieces[index].text), false);
            if (!standsAlone(*part)) {
                allStandAlone = false;
            }
            parts_[first + index] = part;
        }
    });
    return allStandAlone;
}

DocumentPtr Document::withChangedParts(std::string_view text) const {
    // The last line of a part may go on, and the first may be joined to the one before, so a neighbour is read too.
    std::size_t first = 0;
    std::size_t end = parts_.size();
    std::size_t before = 0;
    std::size_t after = 0;
    for (; first < end && text.substr(before).starts_with(parts_[first]->ownText()); ++first) {
        before += parts_[first]->ownText().size();
    }
    before -= first > 0 ? parts_[--first]->ownText().size() : 0;
    for (; end > first + 1 && text.substr(before, text.size() - before - after).ends_with(parts_[end - 1]->ownText());
         --end) {
        after += parts_[end - 1]->ownText().size();
    }
    after -= end < parts_.size() ? parts_[end++]->ownText().size() : 0;
    const Document& opening = *parts_[first];
    return withExcerpt(
        first, end, opening.text_.substr(0, opening.lead_).append(text.substr(before, text.size() - before - after)));
}

DocumentPtr Document::excerpt(std::size_t first, std::size_t end) const {
    if (end == first + 1) {
        return parts_[first];
    }
    std::string text = parts_[first]->text_;
    for (std::size_t index = first + 1; index < end; ++index) {
        text += parts_[index]->ownText();
    }
    const auto joined = std::make_shared<Document>();
    joined->read(std::move(text), false);
    return joined;
}

DocumentPtr Document::withExcerpt(std::size_t first, std::size_t end, std::string_view text) const {
    const Document& opening = *parts_[first];
    const bool endsItsLine = end == parts_.size() || text.ends_with('\n') || text.ends_with('\r');
    const auto document = blankCopy();
    document->parts_.assign(parts_.begin(), parts_.begin() + static_cast<std::ptrdiff_t>(first));
    if (!endsItsLine || !text.starts_with(std::string_view(opening.text_).substr(0, opening.lead_)) ||
        !document->cut(text, opening.lead_)) {
        return nullptr;
    }
    document->parts_.insert(document->parts_.end(), parts_.begin() + static_cast<std::ptrdiff_t>(end), parts_.end());
    return fitTogether(document->parts_) ? document : nullptr;
}

std::size_t Document::partWith(std::string_view section, std::string_view id) const {
    const auto has = [&](const DocumentPtr& part) {
        const std::vector<const Node*>& sections = part->roots_.front()->children;
        for (std::size_t key = 0; key < sections.size(); key += 2) {
            const Node& records = *sections[key + 1];
            if (records.kind != Node::Kind::Map || !sameId(sections[key]->text, section)) {
                continue;
            }
            for (std::size_t record = 0; record < records.children.size(); record += 2) {
                if (sameId(records.children[record]->text, id)) {
                    return true;
                }
            }
        }
        return false;
    };
    return static_cast<std::size_t>(std::ranges::find_if(parts_, has) - parts_.begin());
}

const std::string& Document::text() const {
    if (!parts_.empty()) {
        std::call_once(joined_, [this] {
            if (text_.empty()) {
                text_.reserve(std::transform_reduce(parts_.begin(), parts_.end(), std::size_t{0}, std::plus{},
                                                    [](const DocumentPtr& part) { return part->ownText().size(); }));
                std::ranges::for_each(parts_, [this](const DocumentPtr& part) { text_ += part->ownText(); });
            }
        });
    }
    return text_;
}

const std::vector<const Node*>& Document::roots() const {
    if (!parts_.empty()) {
        std::call_once(parsed_, [this] { parseYaml(text(), nodes_, roots_); });
    }
    return roots_;
}

const std::deque<Node>& Document::nodes() const {
    static_cast<void>(roots());
    return nodes_;
}

const Document::PartPlace* Document::placeOf(const Node& node) const {
    if (parts_.empty()) {
        return nullptr;
    }
    std::call_once(placed_, [this] {
        std::size_t start = 0;
        for (const DocumentPtr& part : parts_) {
            places_[part->roots_.front()] = {part.get(), static_cast<std::uint32_t>(start - part->lead_)};
            start += part->ownText().size();
        }
    });
    const Node* root = &node;
    while (root->parent != nullptr) {
        root = root->parent;
    }
    const auto place = places_.find(root);
    return place != places_.end() ? &place->second : nullptr;
}

const Document& Document::holderOf(const Node& node) const {
    const PartPlace* place = placeOf(node);
    return place != nullptr ? *place->part : *this;
}

Span Document::spanOf(const Node& node) const {
    const PartPlace* place = placeOf(node);
    return place != nullptr ? Span{node.span.begin + place->shift, node.span.end + place->shift} : node.span;
}

std::string Document::bytes() const {
    return undecoded_ ? *undecoded_ : encodeText(text(), encoding_);
}

const std::vector<std::uint32_t>& Document::lineStarts() const {
    std::call_once(counted_, [this] { lineStarts_ = lineStartsOf(text()); });
    return lineStarts_;
}

Position Document::positionOf(std::uint32_t offset) const {
    const auto next = std::ranges::upper_bound(lineStarts(), offset);
    const std::string_view before = SourceText(text()).slice(*std::prev(next), offset);
    return {static_cast<int>(next - lineStarts().begin()), static_cast<int>(codePointsIn(before)) + 1};
}

std::string_view Document::line(int number) const {
    if (number < 1 || number > std::ssize(lineStarts())) {
        return {};
    }
    const SourceText source(text());
    const auto next = lineStarts().begin() + number;
    return source.slice(*std::prev(next), next == lineStarts().end() ? source.size() : source.skipBack(*next, "\r\n"));
}

std::vector<DocumentPtr> partsOrWhole(const DocumentPtr& document) {
    return document->parts().empty() ? std::vector{document} : document->parts();
}

} // namespace steelyard
