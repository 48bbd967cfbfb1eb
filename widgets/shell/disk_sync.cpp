#include "widgets/shell/disk_sync.h"

#include "core/pack/pack_files.h"
#include "core/pack/read_again.h"
#include "widgets/shell/clash_dialog.h"
#include "widgets/text.h"

#include <QApplication>
#include <QFileInfo>

namespace steelyard::widgets {

DiskSync::DiskSync(QWidget& window, PackSession& session)
    : window_(window), session_(session), watcher_(session, [this](const Sources& onDisk) { notice(onDisk); }) {}

void DiskSync::notice(const Sources& onDisk) {
    if (sameFiles(onDisk, session_.savedPack()->sources()) || sameFiles(onDisk, postponed_)) {
        return;
    }
    // A dialog, a menu or a drag holds on to the pack as it was.
    if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr ||
        QApplication::mouseButtons() != Qt::NoButton) {
        watcher_.lookSoon();
        return;
    }
    try {
        catchUp(onDisk);
    } catch (const Error& error) {
        postponed_ = onDisk;
        Q_EMIT failed(shown(error.message()));
    }
}

bool DiskSync::prepareToSave() {
    const Sources saved = session_.savedPack()->sources();
    const auto exists = [&](const Source& file) {
        return file.document->isYaml() && QFileInfo(saved.pathOf(file)).exists();
    };
    if (std::ranges::none_of(saved.files, exists) &&
        (!QFileInfo(session_.location()).isDir() || yamlFilesUnder(saved.folder).empty())) {
        Sources left = saved;
        std::erase_if(left.files, [&](const Source& file) { return !QFileInfo(saved.pathOf(file)).exists(); });
        saved.save(left);
    }
    return catchUp(saved);
}

bool DiskSync::catchUp(const Sources& known) {
    const Sources onDisk = readAgain(session_.location(), known);
    const PackPtr saved = session_.savedPack();
    if (sameFiles(onDisk, saved->sources())) {
        return true;
    }
    Q_EMIT session_.typingWanted();
    const bool merged =
        merge(tr("Changes from Disk"), editedFiles(saved->sources(), session_.pack()->sources()), onDisk, onDisk);
    postponed_ = merged ? Sources{} : onDisk;
    return merged;
}

bool DiskSync::restore(const std::vector<EditedFile>& edits) {
    return merge(tr("Restore Unsaved Edits"), edits, session_.pack()->sources(), session_.savedPack()->sources());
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
        }
    }
    session_.takeIn(title, std::move(onDisk), std::move(merged.sources));
    return true;
}

} // namespace steelyard::widgets
