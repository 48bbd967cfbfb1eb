#include "widgets/session/edit_journal.h"

#include <QDataStream>
#include <QDir>
#include <QSaveFile>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace steelyard::widgets {
namespace {

constexpr quint32 journalFormat = 1;

QDir journalFolder() {
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved";
    return {QSettings().value("unsavedFolder", usual).toString()};
}

} // namespace

EditJournal::EditJournal()
    : EditJournal(journalFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".edits")) {}

EditJournal::EditJournal(const QString& file) : file_(file), lock_(file + ".lock") {
    // A lock is stale when its editor is gone, and never by its age.
    lock_.setStaleLockTime(0);
    writer_.setMaxThreadCount(1);
}

std::unique_ptr<EditJournal> EditJournal::findLeftOver(const QString& pack) {
    for (const QFileInfo& file : journalFolder().entryInfoList({"*.edits"}, QDir::Files, QDir::Time)) {
        auto journal = std::make_unique<EditJournal>(file.filePath());
        if (journal->lock_.tryLock()) {
            const Record record = journal->read();
            if (!record.edits.empty() && (pack.isEmpty() ? QFileInfo::exists(record.pack) : record.pack == pack)) {
                return journal;
            }
        }
    }
    return nullptr;
}

void EditJournal::keep(Record record) {
    writer_.clear();
    writer_.start([this, record = std::move(record)] {
        if (std::exchange(written_, write(record)) && !written_) {
            Q_EMIT failed(QFileInfo(file_).path());
        }
    });
}

bool EditJournal::flush() {
    writer_.waitForDone();
    return written_;
}

bool EditJournal::write(const Record& record) {
    if (record.edits.empty()) {
        const bool gone = !QFile::exists(file_) || QFile::remove(file_);
        if (gone) {
            lock_.unlock();
        }
        return gone;
    }
    constexpr QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner;
    const QString folder = QFileInfo(file_).path();
    QDir().mkpath(QFileInfo(folder).path());
    QDir().mkdir(folder, ownerOnly | QFile::ExeOwner);
    QSaveFile file(file_);
    if (!(lock_.isLocked() || lock_.tryLock(1000)) || !file.open(QIODevice::WriteOnly)) {
        return false;
    }
    file.setPermissions(ownerOnly);
    QDataStream out(&file);
    out.setVersion(QDataStream::Qt_6_0);
    out << journalFormat << record.pack;
    for (const EditedFile& edit : record.edits) {
        out << QByteArray::fromStdString(edit.name);
        for (const DocumentPtr& version : {edit.saved, edit.edited}) {
            out << (version ? QByteArray::fromStdString(version->bytes()) : QByteArray());
        }
    }
    return file.commit();
}

EditJournal::Record EditJournal::read() const {
    QFile file(file_);
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    QDataStream in(&file);
    in.setVersion(QDataStream::Qt_6_0);
    quint32 format = 0;
    Record record;
    in >> format >> record.pack;
    while (format == journalFormat && in.status() == QDataStream::Ok && !in.atEnd()) {
        QByteArray name;
        QByteArray saved;
        QByteArray edited;
        in >> name >> saved >> edited;
        const auto version = [&](const QByteArray& bytes) {
            return bytes.isNull() ? nullptr : documentOf(name.toStdString(), bytes.toStdString());
        };
        record.edits.push_back({name.toStdString(), version(saved), version(edited)});
    }
    return in.status() == QDataStream::Ok ? record : Record{};
}

QDateTime EditJournal::lastKept() const {
    return QFileInfo(file_).lastModified();
}

} // namespace steelyard::widgets
