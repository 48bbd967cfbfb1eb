#pragma once

#include "widgets/session/analysis_runner.h"
#include "widgets/views/view.h"

class QSpinBox;

namespace steelyard::widgets {

class ChartWidget;
class ConditionList;
class LootPreview;

/// How likely the item is that a player wants: in a sentence, by item level, and among rolled items.
class ItemOddsView : public View {
    Q_OBJECT

public:
    explicit ItemOddsView(PackSession& session);

protected:
    void refresh() override;

private:
    void ask();
    void showAnswer();
    void showLevels();

    RecordPicker* base_;
    QSpinBox* level_;
    RecordPicker* rarity_;
    ConditionList* conditions_;
    QLabel* answer_;
    QLabel* details_;
    ChartWidget* chart_;
    LootPreview* preview_;
    AnalysisRunner odds_;
    /// Apart from the answer, which must not wait for a hundred levels.
    AnalysisRunner levels_;
};

} // namespace steelyard::widgets
