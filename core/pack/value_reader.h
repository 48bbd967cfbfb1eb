#pragma once

#include "core/pack/read_parts.h"
#include "core/pack/reader.h"

namespace steelyard {

/// YAML's spellings of nothing mean the default, except where they can be a word of the designer's.
bool meansDefault(const Node& node, const Type& type);

/// Reads the values of one part by the schema. It changes only that part and `errors`, so parts can be read at once.
class ValueReader {
public:
    /// `complete` is false if records may be missing from `root`.
    ValueReader(const Sources& sources, const Value& root, bool complete, ReadPart& part,
                std::vector<Diagnostic>& errors)
        : sources_(sources), root_(root), complete_(complete), part_(part), errors_(errors) {}

    void readValue(Value& value);
    /// The entries that are fields of the record, each once.
    std::vector<Entry> fieldEntries(const Value& record, const Node& node);
    /// Reads an entry's key, but not yet its value.
    Value& makeEntry(const Value& map, const Entry& entry, const Type& type);
    /// Drops keys that come twice, and sorts the rest by ID where order has no meaning.
    void settleEntries(Value& map);
    void report(const Node& at, Path path, Message message);
    void reportTwice(const Path& path, std::size_t source, const Node& key, std::size_t firstSource, const Node& first);

private:
    Value& add(const Value& parent, const Type& type, std::string step, Entry entry);
    [[nodiscard]] Diagnostic diagnosticOf(std::size_t source, const Node& node, Problem problem) const;
    [[nodiscard]] std::string placeOf(std::size_t source, const Node& node) const;
    [[nodiscard]] std::string_view textAfter(const Node& node) const;
    /// Inside braces, YAML reads `a: 1,5` as `a: 1` and a key `5`, and cuts `min(a, b)` or a sentence in the same way.
    std::vector<Entry> wholeEntries(const Value& map, const Node& node);
    Value& addEntry(Value& map, const Entry& entry, const Type& type);
    static void expectMap(const Value& value);
    void readRecord(Value& record);
    const Value* lookUp(const Type& reference, std::string_view id);
    /// A record may be called `null`.
    bool namesRecord(const Node& node, const Type& type);
    void checkNotCommentedOut(const Value& record, const Field& field, const Entry& entry);
    void readEntries(Value& map, const Node& node);
    void readMap(Value& map);
    /// One value may stand where a list is expected.
    static std::vector<const Node*> itemsOf(const Node& node);
    void readList(Value& list);
    void readWeight(Value& weight);
    void readWhatIf(Value& whatIf);
    void readSingle(Value& value);
    void resolve(Value& value);
    /// A track's `params` may be written after its formulas, so those are checked from the YAML.
    [[nodiscard]] std::vector<std::string> readableNames(const Value& value) const;
    void checkNames(const Value& value) const;

    const Sources& sources_;
    const Value& root_;
    bool complete_;
    ReadPart& part_;
    std::vector<Diagnostic>& errors_;
    /// A what-if may name records that it adds itself, so its names are checked when it is applied.
    bool inWhatIf_ = false;
};

} // namespace steelyard
