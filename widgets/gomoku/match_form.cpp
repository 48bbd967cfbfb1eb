#include "widgets/gomoku/match_form.h"

#include "widgets/controls.h"

#include <QBoxLayout>
#include <QFileDialog>

#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace steelyard::widgets {
namespace {

/// As in the picker.
enum OpeningChoice { UsualOpenings, EmptyBoard, OpeningFile };

QStringList keysOfEntries(const QList<PlayerEntry>& entries) {
    QStringList keys;
    std::ranges::transform(entries, std::back_inserter(keys), &PlayerEntry::key);
    return keys;
}

} // namespace

MatchForm::MatchForm(const PackSession& session)
    : session_(session), rules_(new RecordPicker(session, "gomoku_rules")), players_(new QListWidget),
      games_(new QSpinBox), openings_(new QComboBox), seed_(new QSpinBox) {
    players_->setObjectName("players");
    players_->setMinimumHeight(2 * fontMetrics().height());
    players_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    players_->setToolTip(tr("Each plays every other. Tick just one to see how fair the rules are to it."));
    games_->setObjectName("games");
    games_->setRange(1, 100'000);
    games_->setSingleStep(10);
    games_->setValue(20);
    seed_->setRange(0, 999'999'999);
    seed_->setValue(1);
    openings_->addItems({tr("As the rules say"), tr("An empty board"), tr("From a file…")});
    openings_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* engines = new QPushButton(tr("Outside Engines…"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    const auto add = [&](const QString& caption, QWidget* control) {
        auto* label = new QLabel(caption);
        label->setBuddy(control);
        control->setAccessibleName(caption);
        if (control != players_) {
            ignoreStrayWheel(*control);
        }
        column->addWidget(label);
        column->addWidget(control);
    };
    add(tr("Rules"), rules_);
    add(tr("Players"), players_);
    column->addWidget(engines);
    add(tr("Games for each pair"), games_);
    add(tr("Openings"), openings_);
    add(tr("Seed"), seed_);
    setFixedWidth(fontMetrics().height() * 13);

    connect(rules_, &RecordPicker::chosen, this, &MatchForm::rulesChosen);
    connect(engines, &QPushButton::clicked, this, [this] {
        if (EngineSettings::edit(this)) {
            refresh();
        }
    });
    connect(openings_, &QComboBox::activated, this, [this](int choice) {
        if (choice == OpeningFile) {
            chooseOpeningFile();
        }
    });
    showPlayers(keysOfEntries(playerEntries(session, {})));
}

void MatchForm::refresh() {
    rules_->refresh();
    // A player that is new to the pack joins in.
    QStringList ticked = keysOfEntries(playerEntries(session_, {}));
    ticked.removeIf([known = keysOfEntries(entries_)](const QString& key) { return known.contains(key); });
    showPlayers(ticked + keysOfEntries(tickedPlayers()));
}

void MatchForm::takeOver(const MatchForm& old) {
    rules_->choose(old.rules_->chosenId());
    showPlayers(keysOfEntries(old.tickedPlayers()));
    games_->setValue(old.games_->value());
    seed_->setValue(old.seed_->value());
    useOpeningFile(old.openingFile_);
    openings_->setCurrentIndex(old.openings_->currentIndex());
}

void MatchForm::showPlayers(const QStringList& ticked) {
    outside_ = EngineSettings::load();
    entries_ = playerEntries(session_, outside_);
    players_->clear();
    for (const PlayerEntry& entry : entries_) {
        auto* item = new QListWidgetItem(entry.label, players_);
        item->setCheckState(ticked.contains(entry.key()) ? Qt::Checked : Qt::Unchecked);
    }
}

QList<PlayerEntry> MatchForm::tickedPlayers() const {
    QList<PlayerEntry> ticked;
    for (int row = 0; row < players_->count(); ++row) {
        if (players_->item(row)->checkState() == Qt::Checked) {
            ticked << entries_[row];
        }
    }
    return ticked;
}

std::string MatchForm::rulesId() const {
    return rules_->chosenId();
}

bool MatchForm::hasPlayers() const {
    return !tickedPlayers().isEmpty();
}

void MatchForm::chooseOpeningFile() {
    const QString file = QFileDialog::getOpenFileName(this, tr("Choose a File of Openings"), openingFile_,
                                                      tr("Openings (*.txt);;All files (*)"));
    useOpeningFile(file.isEmpty() ? openingFile_ : file);
}

void MatchForm::useOpeningFile(const QString& file) {
    openingFile_ = file;
    if (file.isEmpty()) {
        openings_->setCurrentIndex(UsualOpenings);
    } else {
        openings_->setItemText(OpeningFile, QFileInfo(file).fileName());
    }
}

Options MatchForm::options() const {
    Options options{{"games", std::to_string(games_->value())}, {"seed", std::to_string(seed_->value())}};
    if (!rulesId().empty()) {
        options.set("rules", rulesId());
    }
    for (const PlayerEntry& entry : tickedPlayers()) {
        if (entry.command) {
            options.add("engine", (entry.id + "=" + *entry.command).toStdString());
            options.set("time-ms", std::to_string(outside_.moveMs));
        } else {
            options.add("player", entry.id.toStdString());
        }
    }
    if (openings_->currentIndex() == EmptyBoard) {
        options.set("opening-stones", "0");
    } else if (openings_->currentIndex() == OpeningFile) {
        options.set("openings", openingFile_.toStdString());
    }
    return options;
}

} // namespace steelyard::widgets
