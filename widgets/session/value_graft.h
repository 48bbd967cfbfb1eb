#pragma once

// Makes the changes between two versions of a YAML file in a third. It knows no schema, so it carries `x-` data too.

#include "core/document/edits.h"

namespace steelyard::widgets {

struct Graft {
    /// A value that both changed, as YAML. Nothing means that it was deleted.
    struct Dispute {
        Path path;
        std::optional<std::string> from;
        std::optional<std::string> onto;
    };

    DocumentPtr document;
    std::vector<Dispute> disputes;
};

/// Makes in `onto` what turned `base` into `from`. Throws Error if that cannot be written.
Graft graftValues(const Document& base, const Document& from, const DocumentPtr& onto, bool winsDisputes);

/// Whether the two say the same, whatever their layout, their comments and the order of their keys.
bool sameValues(const Document& one, const Document& other);

} // namespace steelyard::widgets
