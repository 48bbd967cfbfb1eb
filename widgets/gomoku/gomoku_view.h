#pragma once

#include "core/gomoku/record.h"
#include "core/gomoku/timeline.h"
#include "widgets/gomoku/seating.h"
#include "widgets/views/view.h"

#include <QTimer>

class QStackedWidget;

namespace steelyard::widgets {

class AdvicePanel;
class RecordBar;
class ReplayPane;
class SeatPanel;
class SetupPanel;

/// A game under one of the pack's rule sets: to play, to replay from a file, or to set up and prove.
class GomokuView : public View {
    Q_OBJECT

public:
    explicit GomokuView(PackSession& session);

    void reveal(const Path& path) override;
    void takeOver(View& old) override;
    /// As far as the slider has it.
    [[nodiscard]] const gomoku::Game& game() const;

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void addControls();
    QWidget* playPanel();
    void connectPlay();
    void connectSetup();

    /// Those that the picker names; while the pack has errors, those of the game.
    [[nodiscard]] gomoku::Rules chosenRules() const;
    [[nodiscard]] bool isSettingUp() const;
    [[nodiscard]] bool hasHuman() const;
    void newGame();
    void openRecord(const gomoku::GameRecord& record);
    void save();
    void setUp(const std::function<void(gomoku::Setup&)>& change);
    void handIn(const gomoku::Action& action);
    void takeBack();
    void addAdvisedLine();
    /// Makes this the game, and goes on from it.
    void adopt(gomoku::Timeline timeline);
    /// Shows who is to act, and asks them.
    void proceed();
    void askSeat();

    std::uint64_t gamesBegun_ = 1;
    /// The computer waits after a take-back or in an opened game, where its move would be a surprise.
    bool paused_ = false;
    /// The file's game that is on the board, until a move changes it.
    std::optional<gomoku::GameRecord> opened_;
    /// Of the last game that was opened, if the rules have another.
    std::optional<gomoku::BoardSize> foreignSize_;
    RecordPicker* rules_;
    RecordBar* records_;
    ReplayPane* replay_;
    SeatPanel* seats_;
    AdvicePanel* advice_;
    SetupPanel* setup_;
    QStackedWidget* side_;
    QLabel* status_;
    QLabel* moves_;
    std::map<gomoku::Choice, QPushButton*> choices_;
    QPushButton* settingUp_ = nullptr;
    QPushButton* takeBack_ = nullptr;
    QPushButton* pause_ = nullptr;
    /// Gives the eye time to follow a fast engine.
    QTimer breath_;
    Seating seating_;
};

} // namespace steelyard::widgets
