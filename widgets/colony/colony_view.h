#pragma once

#include "widgets/colony/colony_player.h"
#include "widgets/colony/colony_tab.h"
#include "widgets/views/view.h"

class QCheckBox;
class QSlider;
class QSpinBox;

namespace steelyard::widgets {

/// A colony under one transport bar: why it starves, and tabs that show its runs and edit it.
class ColonyView : public View {
    Q_OBJECT

public:
    explicit ColonyView(PackSession& session);
    ~ColonyView() override;

    void reveal(const Path& path) override;
    [[nodiscard]] std::optional<Question> question() const override { return study_.charted().question(); }
    [[nodiscard]] const ColonyPlayer& player() const { return player_; }

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    void addTransport();
    void addRuns();
    void addTabs();
    void replay();
    void askMany();
    void showRun();
    void showOdds();
    void showMoment();
    void updateTabs();

    ColonyStudy study_;
    ColonyPlayer player_;
    RecordPicker* colony_;
    QSpinBox* seed_ = nullptr;
    QSpinBox* runs_ = nullptr;
    QSpinBox* run_ = nullptr;
    QCheckBox* bands_ = nullptr;
    QPushButton* worst_ = nullptr;
    QPushButton* play_ = nullptr;
    QPushButton* step_ = nullptr;
    QSlider* scrubber_;
    QLabel* clock_;
    QLabel* odds_;
    QLabel* findings_;
    std::vector<ColonyTab*> tabs_;
    /// The pack, the colony or the seed has changed since the many runs were asked for.
    bool manyAreStale_ = true;
};

} // namespace steelyard::widgets
