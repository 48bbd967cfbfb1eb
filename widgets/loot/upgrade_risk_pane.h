#pragma once

#include "widgets/controls.h"
#include "widgets/session/analysis_runner.h"

class QSpinBox;

namespace steelyard::widgets {

class ChartWidget;

/// What the unlucky player pays for a climb along an upgrade track, and how that compares.
class UpgradeRiskPane : public QWidget {
    Q_OBJECT

public:
    explicit UpgradeRiskPane(PackSession& session);

    /// Catches up with the pack. Empty for no track.
    void showTrack(const std::string& track);
    /// Drops the work, which takes too long to do out of sight.
    void rest();
    [[nodiscard]] const std::optional<Question>& question() const {
        return hours_.question() ? hours_.question() : spread_.question();
    }

private:
    void refreshLevels(const equipment::UpgradeTrack& track, bool isNew);
    void refreshCurrencies(const equipment::UpgradeTrack& track);
    [[nodiscard]] Options climb() const;
    void askAll();
    void askBudget();
    void askTracks();
    void askHours();
    void showHours();
    void showSpread();
    void showBudget();
    void showTracks();

    PackSession& session_;
    std::string track_;
    QSpinBox* from_;
    QSpinBox* to_;
    QLineEdit* budget_;
    QComboBox* currency_;
    RecordPicker* rival_;
    RecordPicker* activity_;
    QLabel* wait_;
    ChartWidget* hoursChart_;
    Notice* failure_;
    QLabel* chance_;
    QLabel* findings_;
    ChartWidget* bandChart_;
    ChartWidget* budgetChart_;
    ChartWidget* tracksChart_;
    ChartWidget* powerChart_;
    // Four questions, so that neither a slow one nor a faulty one holds up the others.
    AnalysisRunner spread_;
    AnalysisRunner withinBudget_;
    AnalysisRunner tracks_;
    AnalysisRunner hours_;
};

} // namespace steelyard::widgets
