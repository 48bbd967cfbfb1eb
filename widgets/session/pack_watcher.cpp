#include "widgets/session/pack_watcher.h"

#include "core/pack/read_again.h"
#include "widgets/session/pack_merge.h"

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
    QDirIterator entry(pack.absoluteFilePath(), {"*.yaml", "*.yml", "*.lua"},
                       QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    while (entry.hasNext()) {
        paths << entry.next();
    }
    return paths;
}

} // namespace

PackWatcher::PackWatcher(const PackSession& session, Receiver receiver)
    : session_(session), receiver_(std::move(receiver)) {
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
    const Sources& known = session_.savedPack()->sources();
    QStringList paths = pathsToWatch(session_.location());
    for (const Source& file : known.isOneFile ? known.files : std::vector<Source>{}) {
        paths << QFileInfo(known.pathOf(file)).absoluteFilePath();
    }
    paths.removeDuplicates();
    const QStringList watched = watcher_.files() + watcher_.directories();
    paths.removeIf([&](const QString& path) { return watched.contains(path) || !QFileInfo::exists(path); });
    if (!paths.isEmpty()) {
        watcher_.addPaths(paths);
    }
    reading_.start([this, known,
                    location = session_.location()](const std::stop_token& /*stop*/) -> BackgroundTask::Delivery {
        try {
            const Sources onDisk = readAgain(location, known);
            // Reading the pack here leaves the UI thread only what it adds.
            return
                [this, read = sameFiles(onDisk, known) ? onDisk : Pack::read(onDisk)->sources()] { receiver_(read); };
        } catch (const Error&) {
            return [] {};
        }
    });
}

} // namespace steelyard::widgets
