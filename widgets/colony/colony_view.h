#pragma once

#include "widgets/colony/colony_player.h"
#include "widgets/models/path_model.h"
#include "widgets/session/analysis_runner.h"
#include "widgets/views/view.h"

class QGridLayout;
class QSlider;
class QSpinBox;

namespace steelyard::widgets {

class ChartWidget;

/// A colony's stocks over its whole run, a chart for each category, with a playhead to run, pause and step.
class ColonyView : public View {
    Q_OBJECT

public:
    explicit ColonyView(PackSession& session);

    void reveal(const Path& path) override;
    [[nodiscard]] const ColonyPlayer& player() const { return player_; }

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    void addTransport();
    void showRun();
    void showMoment();

    AnalysisRunner run_;
    ColonyPlayer player_;
    std::unique_ptr<PathModel> stocks_;
    RecordPicker* colony_;
    QSpinBox* seed_;
    QPushButton* play_ = nullptr;
    QPushButton* step_ = nullptr;
    QSlider* scrubber_;
    QLabel* clock_;
    QLabel* state_;
    QLabel* findings_;
    QGridLayout* chartGrid_;
    std::vector<ChartWidget*> charts_;
};

} // namespace steelyard::widgets
