#pragma once

#include "widgets/session/pack_merge.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>

namespace steelyard::widgets {

/// A copy of one editor's unsaved edits, in the user's own data folder, which outlives a kill. It is locked while
/// this object lives, so that no other editor takes or deletes it.
class EditJournal : public QObject {
    Q_OBJECT

public:
    struct Record {
        /// The pack, with symlinks resolved.
        QString pack;
        std::vector<EditedFile> edits;
    };

    /// A new one, which has no file until it has edits.
    EditJournal();
    explicit EditJournal(const QString& file);
    /// The newest that no running editor holds, of that pack, or of any that still exists if `pack` is empty.
    static std::unique_ptr<EditJournal> findLeftOver(const QString& pack);

    /// These two work off the calling thread, in order. The record replaces the one before.
    void keep(Record record);
    void discard() { keep({}); }
    /// Waits for them, and says whether the last succeeded.
    bool flush();

    /// It has no edits if the file is missing or damaged.
    [[nodiscard]] Record read() const;
    [[nodiscard]] QDateTime lastKept() const;

Q_SIGNALS:
    /// Once for each run of failures to write there.
    void failed(const QString& folder);

private:
    bool write(const Record& record);

    QString file_;
    QLockFile lock_;
    bool written_ = true;
    /// Last, so that it finishes its work while the rest is still there.
    QThreadPool writer_;
};

} // namespace steelyard::widgets
