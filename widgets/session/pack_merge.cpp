#include "widgets/session/pack_merge.h"

#include "widgets/text.h"

namespace steelyard::widgets {

std::vector<EditedFile> editedFiles(const Sources& saved, const Sources& edited) {
    std::vector<EditedFile> edits;
    for (const std::string& name : edited.differences(saved)) {
        edits.push_back({name, saved.find(name), edited.find(name)});
    }
    return edits;
}

PackMerge mergeEdits(const std::vector<EditedFile>& edits, Sources theirs, Side winner) {
    PackMerge merge{.sources = std::move(theirs)};
    for (const EditedFile& edit : edits) {
        const DocumentPtr their = merge.sources.find(edit.name);
        const DocumentPtr base = edit.saved ? edit.saved : documentOf(edit.name, "");
        DocumentPtr merged = edit.edited;
        if (their && edit.edited) {
            merged = mergeDocuments(qt(edit.name), base, edit.edited, their, winner, merge.clashes);
        } else if (their && their->text() != base->text()) {
            // To drop a file that they have changed would lose their work.
            merged = their;
        } else if (!their && edit.saved && edit.edited) {
            merge.clashes.push_back({qt(edit.name), changedLines(*base, *edit.edited),
                                     QObject::tr("(deleted; keeping yours puts the file back)")});
            merged = winner == Side::Mine ? edit.edited : nullptr;
        }
        merge.sources.put({edit.name, merged});
    }
    return merge;
}

bool sameFiles(const Sources& one, const Sources& other) {
    return std::ranges::equal(one.files, other.files, [](const Source& mine, const Source& theirs) {
        return mine.name == theirs.name &&
               (mine.document == theirs.document || mine.document->bytes() == theirs.document->bytes());
    });
}

} // namespace steelyard::widgets
