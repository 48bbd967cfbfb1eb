#pragma once

#include "core/document/node_text.h"
#include "core/pack/sources.h"

#include <algorithm>

namespace steelyard {

/// Finds where values are written in the files as they stood when it was made.
class PackIndex {
public:
    struct Found {
        std::size_t source = 0;
        EntryText entry;
    };

    explicit PackIndex(const Sources& sources) {
        for (const Source& file : sources.files) {
            files.emplace_back(file.document);
        }
    }

    /// Only where it is written in place.
    std::optional<Found> find(const Path& path) {
        for (std::size_t source = 0; source < files.size(); ++source) {
            if (const std::vector<EntryText> trail = files[source].along(path); trail.size() == path.size()) {
                return Found{source, trail.back()};
            }
        }
        return std::nullopt;
    }

    /// Whether some file has the section through an alias or `<<`, or shares it out.
    bool isShared(const std::string& section) {
        return std::ranges::any_of(files, [&](EntryIndex& file) {
            const std::vector<EntryText> trail = file.along({section, "<<"});
            const Node* node = trail.empty() ? nullptr : trail.front().value;
            return file.along({"<<"}).size() + trail.size() / 2 > 0 ||
                   (node != nullptr && (node->target != nullptr || node->anchor.end > node->anchor.begin));
        });
    }

    std::vector<EntryIndex> files;
};

} // namespace steelyard
