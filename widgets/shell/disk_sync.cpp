#include "widgets/shell/disk_sync.h"

#include "core/document/files.h"
#include "widgets/shell/clash_dialog.h"
#include "widgets/text.h"

#include <QApplication>
#include <QFileInfo>

namespace steelyard::widgets {
namespace {

void putBack(const Sources& pack, const Source& file) {
    std::error_code ignored;
    std::filesystem::create_directories(pack.pathOf(file).parent_path(), ignored);
    saveFiles(std::array{FileChange{pack.pathOf(file), std::nullopt, file.document->bytes()}});
}

void addFile(Sources& pack, const Source& file) {
    pack.files.insert(std::ranges::lower_bound(pack.files, file.name, {}, &Source::name), file);
}

} // namespace

DiskSync::DiskSync(QWidget& window, PackSession& session, bool mayWrite, Replace replace)
    : window_(window), session_(&session), mayWrite_(mayWrite), replace_(std::move(replace)),
      watcher_(session.location(), [this](const Sources& onDisk) { notice(onDisk); }) {}

void DiskSync::notice(const Sources& onDisk) {
    if (sameFiles(onDisk, session_->savedPack()->sources()) || sameFiles(onDisk, postponed_)) {
        return;
    }
    // A dialog, a menu or a drag holds on to the pack as it was.
    if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr ||
        QApplication::mouseButtons() != Qt::NoButton) {
        watcher_.lookSoon();
        return;
    }
    try {
        catchUp();
    } catch (const Error& error) {
        postponed_ = onDisk;
        Q_EMIT failed(shown(error.message()));
    }
}

bool DiskSync::prepareToSave() {
    const Sources saved = session_->savedPack()->sources();
    if (std::ranges::none_of(saved.files, [&](const Source& file) { return QFileInfo(saved.pathOf(file)).exists(); }) &&
        (!QFileInfo(session_->location()).isDir() || filesUnder(saved.folder, {".yaml", ".yml"}).empty())) {
        for (const Source& file : saved.files) {
            putBack(saved, file);
        }
    }
    return catchUp();
}

bool DiskSync::catchUp() {
    const Sources onDisk = Sources::read(session_->location());
    const PackPtr saved = session_->savedPack();
    if (sameFiles(onDisk, saved->sources())) {
        return true;
    }
    Q_EMIT session_->typingWanted();
    const bool merged =
        merge(tr("Changes from Disk"), editedFiles(saved->sources(), session_->pack()->sources()), onDisk, onDisk);
    postponed_ = merged ? Sources{} : onDisk;
    return merged;
}

bool DiskSync::restore(const std::vector<EditedFile>& edits) {
    return merge(tr("Restore Unsaved Edits"), edits, session_->pack()->sources(), session_->savedPack()->sources());
}

bool DiskSync::merge(const QString& title, const std::vector<EditedFile>& edits, Sources theirs, Sources onDisk) {
    PackMerge merged = mergeEdits(edits, theirs, Side::Mine);
    if (!merged.clashes.empty()) {
        const std::optional<Side> winner = askAboutClashes(window_, merged.clashes);
        if (!winner) {
            return false;
        }
        if (winner == Side::Theirs) {
            merged = mergeEdits(edits, std::move(theirs), Side::Theirs);
            merged.deleted.clear();
        }
    }
    for (const EditedFile& file : merged.deleted) {
        if (!mayWrite_) {
            throw Error(Core::tr("a preview writes nothing, so it cannot put %1 back").arg(file.name));
        }
        putBack(onDisk, {file.name, file.saved});
        addFile(onDisk, {file.name, file.saved});
        addFile(merged.sources, {file.name, file.edited});
    }
    if (sameFileNames(onDisk, session_->pack()->sources())) {
        session_->takeIn(title, std::move(onDisk), std::move(merged.sources));
    } else {
        auto next = std::make_unique<PackSession>(session_->location(), std::move(onDisk));
        next->edit(tr("Unsaved Edits"), [&](Draft& draft) { draft = Draft(merged.sources); });
        session_ = next.get();
        replace_(std::move(next));
    }
    return true;
}

} // namespace steelyard::widgets
