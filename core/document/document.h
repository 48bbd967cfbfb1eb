#pragma once

#include "core/document/encoding.h"
#include "core/support/message.h"

#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace steelyard {

/// Byte offsets into a document's text.
struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

/// Counted from 1; a column counts code points.
struct Position {
    int line = 1;
    int column = 1;
};

struct Node;

struct Entry {
    const Node* key = nullptr;
    const Node* value = nullptr;
};

/// One YAML value and where it is written.
struct Node {
    enum class Kind : std::uint8_t { Scalar, List, Map, Alias };
    enum class Style : std::uint8_t { Plain, SingleQuoted, DoubleQuoted, Literal, Folded, Block, Flow };

    Kind kind = Kind::Scalar;
    Style style = Style::Plain;
    /// The value alone: no anchor or tag before it, and no comment after it.
    Span span;
    /// A scalar's value, with quotes and escapes undone.
    std::string text;
    /// A list's items, or a map's keys and values in turn, as written.
    std::vector<const Node*> children;
    /// What an alias stands for.
    const Node* target = nullptr;
    /// The list or map that it is written in.
    const Node* parent = nullptr;
    /// Where its anchor or tag begins; without either, where its span does.
    std::uint32_t start = 0;
    /// The name of its anchor; empty without one.
    Span anchor;

    [[nodiscard]] const Node& resolved() const { return target != nullptr ? *target : *this; }
    /// Whether nothing at all is written, as after `key:`.
    [[nodiscard]] bool isBlank() const { return kind == Kind::Scalar && style == Style::Plain && text.empty(); }
    [[nodiscard]] bool isBlockScalar() const { return style == Style::Literal || style == Style::Folded; }
    /// Whether this is the key `<<`.
    [[nodiscard]] bool isMergeKey() const { return kind == Kind::Scalar && style == Style::Plain && text == "<<"; }
    /// A map's entries with `<<` applied. Merged keys come first, and a key that overrides one takes its place.
    /// A key written twice appears twice. Keys are resolved; values may be aliases.
    [[nodiscard]] std::vector<Entry> entries() const;
    /// The entries that a map's `<<` brings in, overridden or not. Of several maps with one key, the first wins.
    [[nodiscard]] std::vector<Entry> mergedEntries() const;
};

/// Why a file's bytes are not YAML that Steelyard reads.
struct SyntaxFault {
    std::uint32_t offset = 0;
    Message message;
};

class Document;
using DocumentPtr = std::shared_ptr<const Document>;

/// The bytes of a YAML file and a tree of spans into them. It never changes: an edit gives a new one.
///
/// A long file is held as parts, each a document of some whole records. An edited file shares the parts that did not
/// change, and its own text and tree are put together only if they are asked for.
class Document {
public:
    Document() = default;
    // Nodes point at each other.
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    /// Never throws for bad input: the document then has a fault and no roots, and still gives back its bytes.
    static DocumentPtr fromBytes(std::string bytes);
    /// For a file that is not YAML, such as a script. It has no roots.
    static DocumentPtr fromPlainBytes(std::string bytes);
    /// The same file, in the same encoding, with other text.
    [[nodiscard]] DocumentPtr withText(std::string text) const;

    [[nodiscard]] bool isYaml() const { return isYaml_; }
    /// As on disk: with its byte order mark and in its encoding.
    [[nodiscard]] std::string bytes() const;
    /// UTF-8, with no byte order mark, and line ends as they came.
    [[nodiscard]] const std::string& text() const;
    /// Whether text() is the file's text. It is not when the file's encoding is unknown.
    [[nodiscard]] bool isDecoded() const { return !undecoded_; }
    [[nodiscard]] const std::optional<SyntaxFault>& fault() const { return fault_; }

    /// One for each `---` document. This and nodes() parse the whole of a long file.
    [[nodiscard]] const std::vector<const Node*>& roots() const;
    /// Every node, in the order written.
    [[nodiscard]] const std::deque<Node>& nodes() const;

    /// None unless the file is long.
    [[nodiscard]] const std::vector<DocumentPtr>& parts() const { return parts_; }
    /// Which of them has a record; parts().size() if none has.
    [[nodiscard]] std::size_t partWith(std::string_view section, std::string_view id) const;
    /// The parts from `first` up to `end` as one document.
    [[nodiscard]] DocumentPtr excerpt(std::size_t first, std::size_t end) const;
    /// The file with other text for that excerpt; null if it cannot stand there.
    [[nodiscard]] DocumentPtr withExcerpt(std::size_t first, std::size_t end, std::string_view text) const;
    /// The part that a node belongs to, whose text its spans count in; or else this document.
    [[nodiscard]] const Document& holderOf(const Node& node) const;
    /// Where a node of this document, or of one of its parts, is in text().
    [[nodiscard]] Span spanOf(const Node& node) const;

    [[nodiscard]] Position positionOf(std::uint32_t offset) const;
    /// A line without its line end.
    [[nodiscard]] std::string_view line(int number) const;

private:
    struct PartPlace {
        const Document* part = nullptr;
        /// What to add to its spans.
        std::uint32_t shift = 0;
    };

    [[nodiscard]] std::shared_ptr<Document> blankCopy() const;
    [[nodiscard]] std::string_view ownText() const { return std::string_view(text_).substr(lead_); }
    void read(std::string bytes, bool mayCut);
    [[nodiscard]] bool cut(std::string_view text, std::size_t lead);
    [[nodiscard]] DocumentPtr withChangedParts(std::string_view text) const;
    [[nodiscard]] const PartPlace* placeOf(const Node& node) const;
    [[nodiscard]] const std::vector<std::uint32_t>& lineStarts() const;

    bool isYaml_ = true;
    Encoding encoding_ = Encoding::Utf8;
    /// The file's bytes, when text_ cannot give them back.
    std::optional<std::string> undecoded_;
    std::optional<SyntaxFault> fault_;
    std::vector<DocumentPtr> parts_;
    /// In a part, how many of the first bytes only repeat the line that opened its section.
    std::size_t lead_ = 0;

    mutable std::once_flag joined_, parsed_, placed_, counted_;
    mutable std::string text_;
    mutable std::deque<Node> nodes_;
    mutable std::vector<const Node*> roots_;
    /// By each part's root.
    mutable std::unordered_map<const Node*, PartPlace> places_;
    mutable std::vector<std::uint32_t> lineStarts_;
};

/// The parts of a long file, or else the file itself.
std::vector<DocumentPtr> partsOrWhole(const DocumentPtr& document);

} // namespace steelyard
