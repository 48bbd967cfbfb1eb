#pragma once

#include "widgets/gomoku/match_report.h"
#include "widgets/views/view.h"

class QProgressBar;
class QTabWidget;

namespace steelyard::widgets {

class ChartWidget;
class GameList;
class JobBar;
class MatchForm;

/// A round robin, whose standings, charts and games grow as it is played. It goes on while other pages are in sight.
class MatchView : public View {
    Q_OBJECT

public:
    explicit MatchView(PackSession& session);

    [[nodiscard]] std::optional<Question> question() const override;
    void takeOver(View& old) override;
    /// Null before the first game.
    [[nodiscard]] const MatchReport* report() const { return report_.get(); }
    [[nodiscard]] bool isPlaying() const;

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* ladderTab();
    QWidget* fairnessTab();
    void selectRules();
    void start();
    void save();
    void showReport(MatchReportPtr report);
    void showCrossTable();
    void showState();

    MatchReportPtr report_;
    /// The pack that the report is about.
    PackPtr playedOn_;
    QString failure_;
    MatchForm* form_;
    QPushButton* start_ = nullptr;
    QPushButton* save_ = nullptr;
    QProgressBar* progress_;
    QLabel* findings_;
    QTabWidget* tabs_;
    QTableView* cross_;
    ResultTableModel* crossModel_;
    ResultTableModel* pairsModel_;
    std::map<std::string, ChartWidget*> charts_;
    GameList* games_;
    JobBar* job_;
};

} // namespace steelyard::widgets
