#pragma once

#include "widgets/session/pack_merge.h"
#include "widgets/session/pack_session.h"
#include "widgets/session/pack_watcher.h"

namespace steelyard::widgets {

/// Brings what other programs do to a pack's files into its session, and asks the user where that clashes.
class DiskSync : public QObject {
    Q_OBJECT

public:
    DiskSync(QWidget& window, PackSession& session);

    // These return false if the user left a clash open, and throw Error if the files cannot be read or written.
    /// Reads the files now. If all are gone, it writes them again.
    bool prepareToSave();
    /// Makes edits from an earlier run in the pack as it is now.
    bool restore(const std::vector<EditedFile>& edits);

Q_SIGNALS:
    void failed(const QString& why);

private:
    void notice(const Sources& onDisk);
    bool catchUp(const Sources& known);
    bool merge(const QString& title, const std::vector<EditedFile>& edits, Sources theirs, Sources onDisk);

    QWidget& window_;
    PackSession& session_;
    /// The files that the user would not yet decide about. Only a save, or another change, asks again.
    Sources postponed_;
    PackWatcher watcher_;
};

} // namespace steelyard::widgets
