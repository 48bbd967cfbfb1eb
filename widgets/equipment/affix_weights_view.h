#pragma once

#include "widgets/equipment/affix_weights_model.h"
#include "widgets/views/view.h"

class QCheckBox;
class QSpinBox;

namespace steelyard::widgets {

/// Editable weights beside the exact chances that they give, for one base, level and rarity.
class AffixWeightsView : public View {
    Q_OBJECT

public:
    explicit AffixWeightsView(PackSession& session);

    void reveal(const Path& path) override;

protected:
    void refresh() override;

private:
    void chooseRichestItem();
    void showAnswer();
    void toggleLocks();

    AnalysisRunner odds_;
    AffixWeightsModel model_;
    RecordPicker* base_;
    QSpinBox* level_;
    RecordPicker* rarity_;
    QCheckBox* showsBlocked_;
    QTreeView* tree_;
    QLabel* summary_;
    /// The pack whose bases the picker has.
    PackPtr listed_;
};

} // namespace steelyard::widgets
