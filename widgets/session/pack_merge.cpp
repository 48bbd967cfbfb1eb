#include "widgets/session/pack_merge.h"

#include "widgets/text.h"

namespace steelyard::widgets {

std::vector<EditedFile> editedFiles(const Sources& saved, const Sources& edited) {
    std::vector<EditedFile> edits;
    for (const std::size_t source : edited.changedFrom(saved)) {
        edits.push_back({saved.files[source].name, saved.files[source].document, edited.files[source].document});
    }
    return edits;
}

PackMerge mergeEdits(const std::vector<EditedFile>& edits, Sources theirs, Side winner) {
    PackMerge merge{.sources = std::move(theirs)};
    for (const EditedFile& edit : edits) {
        const auto file = std::ranges::find(merge.sources.files, edit.name, &Source::name);
        if (file != merge.sources.files.end()) {
            file->document =
                mergeDocuments(qt(edit.name), edit.saved, edit.edited, file->document, winner, merge.clashes);
        } else {
            merge.deleted.push_back(edit);
            merge.clashes.push_back({qt(edit.name), changedLines(*edit.saved, *edit.edited),
                                     QObject::tr("(deleted; keeping yours puts the file back)")});
        }
    }
    return merge;
}

bool sameFileNames(const Sources& one, const Sources& other) {
    return std::ranges::equal(one.files, other.files, {}, &Source::name, &Source::name);
}

bool sameFiles(const Sources& one, const Sources& other) {
    const auto bytes = [](const Source& file) { return file.document->bytes(); };
    return sameFileNames(one, other) && std::ranges::equal(one.files, other.files, {}, bytes, bytes);
}

} // namespace steelyard::widgets
