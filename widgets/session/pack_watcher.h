#pragma once

#include "widgets/session/pack_session.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace steelyard::widgets {

/// Reads a pack again, off the UI thread, a moment after its files or folders were last touched.
class PackWatcher : public QObject {
public:
    using Receiver = std::function<void(const Sources&)>;

    /// The receiver hears nothing while the pack cannot be read, as in the middle of a checkout.
    PackWatcher(const PackSession& session, Receiver receiver);

    void lookSoon();

private:
    void look();

    const PackSession& session_;
    Receiver receiver_;
    QFileSystemWatcher watcher_;
    QTimer pause_;
    BackgroundTask reading_;
};

} // namespace steelyard::widgets
