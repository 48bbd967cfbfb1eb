#include "widgets/session/pack_watcher.h"

#include "core/support/error.h"

#include <QDirIterator>
#include <QGuiApplication>

namespace steelyard::widgets {
namespace {

/// Folders too, since a file that is saved by a rename is another file.
QStringList pathsToWatch(const std::filesystem::path& location) {
    const QFileInfo pack(location);
    QStringList paths;
    if (!pack.isDir()) {
        paths << pack.absolutePath();
    }
    if (pack.exists()) {
        paths << pack.absoluteFilePath();
    }
    QDirIterator entry(pack.absoluteFilePath(), {"*.yaml", "*.yml"}, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot,
                       QDirIterator::Subdirectories);
    while (entry.hasNext()) {
        paths << entry.next();
    }
    return paths;
}

} // namespace

PackWatcher::PackWatcher(std::filesystem::path location, Receiver receiver)
    : location_(std::move(location)), receiver_(std::move(receiver)) {
    pause_.setSingleShot(true);
    pause_.setInterval(200);
    connect(&pause_, &QTimer::timeout, this, &PackWatcher::look);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &PackWatcher::lookSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &PackWatcher::lookSoon);
    // A network drive may tell of no change.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &PackWatcher::lookSoon);
    lookSoon();
}

void PackWatcher::lookSoon() {
    pause_.start();
}

void PackWatcher::look() {
    QStringList paths = pathsToWatch(location_);
    const QStringList watched = watcher_.files() + watcher_.directories();
    paths.removeIf([&](const QString& path) { return watched.contains(path); });
    if (!paths.isEmpty()) {
        watcher_.addPaths(paths);
    }
    reading_.start([this](const std::stop_token& /*stop*/) -> BackgroundTask::Delivery {
        try {
            return [this, onDisk = Sources::read(location_)] { receiver_(onDisk); };
        } catch (const Error&) {
            return [] {};
        }
    });
}

} // namespace steelyard::widgets
