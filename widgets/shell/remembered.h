#pragma once

// What the editor keeps in its settings from one run to the next.

#include <QStringList>
#include <QVariantMap>

namespace steelyard::widgets {

/// The latest first, without those that are gone.
QStringList recentPacks();
void rememberPack(const QString& location);
void forgetRecentPacks();

/// How the user has arranged the workspace. Whatever is empty takes its default.
struct Arrangement {
    QByteArray docks;
    /// The state of each splitter that has been dragged, by page.
    QVariantMap splitters;
    QString page;

    /// Docks and splitters are the same for all packs, and each has its own last page.
    static Arrangement recall(const QString& pack);
    void remember(const QString& pack) const;
};

} // namespace steelyard::widgets
