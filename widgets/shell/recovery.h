#pragma once

#include "widgets/session/edit_journal.h"

#include <QTimer>

class QWidget;

namespace steelyard::widgets {

class DiskSync;
class PackSession;

/// Keeps the unsaved edits to the open pack a moment after each, and offers back those of an editor that was killed.
class Recovery : public QObject {
public:
    explicit Recovery(const PackSession& session);

    [[nodiscard]] const EditJournal& journal() const { return journal_; }

    /// The user has saved the edits, or given them up.
    void forget();
    /// Throws Error as DiskSync::restore does.
    void offerLeftOvers(QWidget& window, DiskSync& sync);

private:
    void keepNow();

    const PackSession& session_;
    QString pack_;
    QTimer pause_;
    EditJournal journal_;
};

} // namespace steelyard::widgets
