#include "widgets/gomoku/record_bar.h"

#include "core/document/files.h"
#include "core/support/error.h"
#include "widgets/controls.h"
#include "widgets/studies/job_bar.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QFileDialog>

namespace steelyard::widgets {
namespace {

QString titleOfGame(const gomoku::RecordFile& records, std::size_t index) {
    const QString number = QString::number(index + 1);
    try {
        const gomoku::GameRecord record = records.at(index);
        const QString length = QString::number(record.moves.size());
        return record.blackName.empty() && record.whiteName.empty()
                   ? RecordBar::tr("Game %1, of length %2").arg(number, length)
                   : RecordBar::tr("Game %1, of length %2: %3 against %4")
                         .arg(number, length, qt(record.blackName), qt(record.whiteName));
    } catch (const Error&) {
        return RecordBar::tr("Game %1, which cannot be read").arg(number);
    }
}

} // namespace

RecordBar::RecordBar()
    : name_(plainLabel()), games_(new QComboBox), job_(new JobBar([this](const QString& why) {
          forget();
          Q_EMIT failed(why);
      })) {
    name_->setWordWrap(false);
    games_->setObjectName("gamesOfFile");
    ignoreStrayWheel(*games_);
    games_->setAccessibleName(tr("Game of the file"));
    games_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    job_->setFixedWidth(40);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(name_);
    row->addWidget(games_, 1);
    row->addWidget(job_);
    // Picking the same game again brings it back as it is in the file.
    connect(games_, &QComboBox::activated, this, &RecordBar::pick);
    hide();
}

void RecordBar::browse(gomoku::BoardSize usualSize) {
    const QString file = QFileDialog::getOpenFileName(this, tr("Open a Game"), {},
                                                      tr("Games and openings (*.sgf *.psq *.txt);;All files (*)"));
    if (!file.isEmpty()) {
        open(file, usualSize);
    }
}

void RecordBar::open(const QString& file, gomoku::BoardSize usualSize) {
    forget();
    name_->setText(fontMetrics().elidedText(QFileInfo(file).fileName(), Qt::ElideMiddle, 16 * fontMetrics().height()));
    show();
    job_->start([this, file, usualSize](const Run& run) -> JobBar::Delivery {
        const auto records = std::make_shared<const gomoku::RecordFile>(readFile(file.toStdU16String()), usualSize);
        QStringList titles;
        for (std::size_t index = 0; index < records->size(); ++index) {
            run.report(static_cast<double>(index) / static_cast<double>(records->size()));
            titles << titleOfGame(*records, index);
        }
        return [this, records, titles] {
            records_ = records;
            games_->addItems(titles);
            pick(0);
        };
    });
}

void RecordBar::forget() {
    job_->cancel();
    records_.reset();
    games_->clear();
    hide();
}

void RecordBar::pick(int index) {
    try {
        Q_EMIT picked(records_->at(static_cast<std::size_t>(index)));
    } catch (const Error& error) {
        Q_EMIT failed(sentence(shown(error.message())));
    }
}

QString saveGames(QWidget* parent, const std::vector<gomoku::RecordFormat>& formats,
                  const std::function<std::string(gomoku::RecordFormat)>& text) {
    // In the order of RecordFormat.
    const QStringList kinds{RecordBar::tr("Move string (*.txt)"), RecordBar::tr("Piskvork (*.psq)"),
                            RecordBar::tr("SGF (*.sgf)")};
    const QStringList endings{"txt", "psq", "sgf"};
    QStringList offered;
    for (const gomoku::RecordFormat format : formats) {
        offered << kinds[static_cast<int>(format)];
    }
    QFileDialog dialog(parent, RecordBar::tr("Save"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(offered);
    const auto follow = [&](const QString& kind) { dialog.setDefaultSuffix(endings.value(kinds.indexOf(kind))); };
    QObject::connect(&dialog, &QFileDialog::filterSelected, follow);
    follow(offered.front());
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    try {
        const std::filesystem::path file = dialog.selectedFiles().front().toStdU16String();
        writeFile(file, text(gomoku::recordFormatOf(file)));
        return {};
    } catch (const Error& error) {
        return sentence(shown(error.message()));
    }
}

} // namespace steelyard::widgets
