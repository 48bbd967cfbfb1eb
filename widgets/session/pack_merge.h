#pragma once

// Joins two sets of changes to a pack, file by file.

#include "core/pack/sources.h"
#include "widgets/session/document_merge.h"

namespace steelyard::widgets {

/// A file that has unsaved edits.
struct EditedFile {
    std::string name;
    // Either is null where the file does not exist.
    DocumentPtr saved;
    DocumentPtr edited;
};

struct PackMerge {
    /// Their files, with the edits made in them.
    Sources sources;

    std::vector<Clash> clashes;
};

std::vector<EditedFile> editedFiles(const Sources& saved, const Sources& edited);
PackMerge mergeEdits(const std::vector<EditedFile>& edits, Sources theirs, Side winner);

/// By their names and bytes.
bool sameFiles(const Sources& one, const Sources& other);

} // namespace steelyard::widgets
