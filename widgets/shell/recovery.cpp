#include "widgets/shell/recovery.h"

#include "widgets/shell/disk_sync.h"
#include "widgets/text.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace steelyard::widgets {
namespace {

int askAboutLeftOver(QWidget& window, const std::vector<EditedFile>& edits, const QDateTime& time) {
    std::vector<std::string> names;
    std::ranges::transform(edits, std::back_inserter(names), &EditedFile::name);
    QMessageBox box(QMessageBox::Question, QObject::tr("Unsaved edits"),
                    QObject::tr("Steelyard stopped before your edits to %1 were saved. The last was made on %2.")
                        .arg(shown(listOf(names, 5)), QLocale().toString(time, QLocale::ShortFormat)),
                    QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(QObject::tr("&Restore"));
    box.button(QMessageBox::Discard)->setText(QObject::tr("Discard"));
    box.button(QMessageBox::Cancel)->setText(QObject::tr("Decide Later"));
    box.setDefaultButton(QMessageBox::Yes);
    return box.exec();
}

} // namespace

Recovery::Recovery(const PackSession& session)
    : session_(session), pack_(QFileInfo(session.location()).canonicalFilePath()) {
    pause_.setSingleShot(true);
    pause_.setInterval(300);
    connect(&pause_, &QTimer::timeout, this, &Recovery::keepNow);

    const auto keepSoon = [this] {
        // Not restarted, so that a long run of edits is kept as it goes.
        if (!pause_.isActive()) {
            pause_.start();
        }
    };
    connect(&session, &PackSession::changed, this, keepSoon);
    keepSoon();
}

void Recovery::keepNow() {
    journal_.keep({pack_, editedFiles(session_.savedPack()->sources(), session_.pack()->sources())});
}

void Recovery::forget() {
    pause_.stop();
    journal_.discard();
    journal_.flush();
}

void Recovery::offerLeftOvers(QWidget& window, DiskSync& sync) {
    // Each stays locked to the end, so that none is found twice.
    std::vector<std::unique_ptr<EditJournal>> offered;
    while (auto found = EditJournal::findLeftOver(pack_)) {
        EditJournal& leftOver = *offered.emplace_back(std::move(found));
        const std::vector<EditedFile> edits = leftOver.read().edits;
        const int answer = askAboutLeftOver(window, edits, leftOver.lastKept());
        if (answer == QMessageBox::Discard) {
            leftOver.discard();
        } else if (answer == QMessageBox::Yes && sync.restore(edits)) {
            keepNow();
            if (journal_.flush()) {
                leftOver.discard();
            }
        }
    }
}

} // namespace steelyard::widgets
