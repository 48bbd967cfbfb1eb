#pragma once

#include "widgets/session/analysis_runner.h"
#include "widgets/views/view.h"

class QCheckBox;
class QTabWidget;

namespace steelyard::widgets {

class ChartWidget;
class ParameterSlider;
class UpgradeRiskPane;

/// One upgrade track's curves by level, with a slider for each parameter and the saved curves as ghosts.
/// A second tab has what the unlucky player pays.
class UpgradeCurvesView : public View {
    Q_OBJECT

public:
    explicit UpgradeCurvesView(PackSession& session);

    void reveal(const Path& path) override;
    [[nodiscard]] std::optional<Question> question() const override;

protected:
    void refresh() override;

private:
    [[nodiscard]] Path track() const { return {"upgrades", track_->chosenId()}; }
    void refreshSliders();
    void showCurves();

    RecordPicker* track_;
    QCheckBox* logScale_;
    QVBoxLayout* sliderColumn_;
    QLabel* formulas_;
    QLabel* findings_;
    QTabWidget* tabs_;
    UpgradeRiskPane* risk_;
    std::vector<ChartWidget*> charts_;
    std::vector<ParameterSlider*> sliders_;
    std::vector<Path> parameters_;
    AnalysisRunner curves_;
};

} // namespace steelyard::widgets
