#pragma once

#include "core/pack/sources.h"
#include "widgets/session/background_task.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace steelyard::widgets {

/// Reads a pack again, off the UI thread, a moment after its files or folders were last touched.
class PackWatcher : public QObject {
public:
    using Receiver = std::function<void(const Sources&)>;

    /// The receiver hears nothing while the pack cannot be read, as in the middle of a checkout.
    PackWatcher(std::filesystem::path location, Receiver receiver);

    void lookSoon();

private:
    void look();

    std::filesystem::path location_;
    Receiver receiver_;
    QFileSystemWatcher watcher_;
    QTimer pause_;
    BackgroundTask reading_;
};

} // namespace steelyard::widgets
