#pragma once

// What was read of each file, or part of a long file, kept so that the pack after an edit reads only what changed.

#include "core/pack/value.h"
#include "core/support/ids.h"

#include <deque>
#include <set>

namespace steelyard {

struct ReadPart {
    DocumentPtr document;
    std::size_t source = 0;
    std::deque<Value> values;
    /// Text of values that is not in the document.
    std::deque<std::string> texts;
    /// Each section that it writes, with the key that opens it.
    std::vector<std::pair<std::string, const Node*>> sections;
    std::vector<Value*> records;
    /// The sections whose IDs its references and formulas were checked against.
    std::set<std::string, std::less<>> consulted;
    /// False if it has an error, or depends on more than those IDs.
    bool lasts = true;
};

struct ReadParts {
    struct Section {
        std::vector<const Value*> asWritten;
        std::vector<const Value*> byId;
    };

    std::map<std::pair<std::size_t, const Document*>, std::shared_ptr<const ReadPart>> parts;
    IdMap<Section> sections;

    /// Null unless that part can be used again.
    [[nodiscard]] std::shared_ptr<const ReadPart> find(std::size_t source, const Document& document) const;
    /// Gives up the parts that `now` uses although IDs that they consulted have changed. Says whether there were any.
    bool dropOutdated(const ReadParts& now);
};

/// The parent of a section's records, which outlives any pack.
const Value& standInFor(const Field& section);

} // namespace steelyard
