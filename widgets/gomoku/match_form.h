#pragma once

#include "core/analysis/options.h"
#include "widgets/gomoku/player_entries.h"

#include <QWidget>

class QComboBox;
class QListWidget;
class QSpinBox;

namespace steelyard::widgets {

class RecordPicker;

/// The options of `match`: the rules, who plays, how often, and from which openings.
class MatchForm : public QWidget {
    Q_OBJECT

public:
    explicit MatchForm(const PackSession& session);

    /// Catches up with the pack and the settings.
    void refresh();
    void takeOver(const MatchForm& old);
    [[nodiscard]] Options options() const;
    [[nodiscard]] bool hasPlayers() const;
    /// Empty if the pack has none.
    [[nodiscard]] std::string rulesId() const;

Q_SIGNALS:
    void rulesChosen();

private:
    void showPlayers(const QStringList& ticked);
    [[nodiscard]] QList<PlayerEntry> tickedPlayers() const;
    void chooseOpeningFile();
    void useOpeningFile(const QString& file);

    const PackSession& session_;
    EngineSettings outside_;
    /// As in the list.
    QList<PlayerEntry> entries_;
    RecordPicker* rules_;
    QListWidget* players_;
    QSpinBox* games_;
    QComboBox* openings_;
    QSpinBox* seed_;
    QString openingFile_;
};

} // namespace steelyard::widgets
