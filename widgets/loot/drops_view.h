#pragma once

#include "widgets/loot/drop_tree_model.h"
#include "widgets/views/view.h"

namespace steelyard::widgets {

class ChartWidget;
class ConditionList;

/// What an activity's tables drop in an hour, and how many hours it takes to find what a player wants.
class DropsView : public View {
    Q_OBJECT

public:
    explicit DropsView(PackSession& session);

    void reveal(const Path& path) override;

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    void setUpTree();
    void ask();
    void showAnswer();
    /// "Ember Blade, Rare, with Fire".
    [[nodiscard]] QString wording() const;

    AnalysisRunner odds_;
    DropTreeModel model_;
    RecordPicker* activity_;
    RecordPicker* base_;
    RecordPicker* rarity_;
    QTreeView* tree_;
    ConditionList* conditions_;
    QLabel* answer_;
    QLabel* details_;
    ChartWidget* chart_;
};

} // namespace steelyard::widgets
