#include "widgets/shell/remembered.h"

#include <QDir>
#include <QSettings>

namespace steelyard::widgets {
namespace {

QString fullLocation(const QString& pack) {
    return QDir::cleanPath(QFileInfo(pack).absoluteFilePath());
}

} // namespace

QStringList recentPacks() {
    QStringList packs = QSettings().value("recentPacks").toStringList();
    packs.removeIf([](const QString& pack) { return !QFileInfo::exists(pack); });
    return packs;
}

void rememberPack(const QString& location) {
    constexpr int mostRemembered = 8;
    QStringList packs = recentPacks();
    packs.prepend(fullLocation(location));
    packs.removeDuplicates();
    QSettings().setValue("recentPacks", packs.mid(0, mostRemembered));
}

void forgetRecentPacks() {
    QSettings().remove("recentPacks");
    QSettings().remove("lastPages");
}

Arrangement Arrangement::recall(const QString& pack) {
    const QSettings settings;
    return {settings.value("docks").toByteArray(), settings.value("splitters").toMap(),
            settings.value("lastPages").toMap().value(fullLocation(pack)).toString()};
}

void Arrangement::remember(const QString& pack) const {
    QSettings settings;
    QVariantMap pages = settings.value("lastPages").toMap();
    pages[fullLocation(pack)] = page;
    pages.removeIf([recent = recentPacks()](QVariantMap::iterator entry) { return !recent.contains(entry.key()); });
    settings.setValue("docks", docks);
    settings.setValue("splitters", splitters);
    settings.setValue("lastPages", pages);
}

} // namespace steelyard::widgets
