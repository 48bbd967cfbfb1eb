#pragma once

#include "widgets/gomoku/match_report.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTableView;

namespace steelyard::widgets {

class ReplayPane;
class ResultTableModel;

/// The games of a match, beside the replay of the one that is clicked.
class GameList : public QWidget {
    Q_OBJECT

public:
    GameList();

    /// More games of the same match, or with null, none.
    void showReport(MatchReportPtr report);
    /// Lists only the games of these two, by their places among the players.
    void showPair(int one, int other);

private:
    void offerFilters();
    void listGames();
    [[nodiscard]] const gomoku::PlayedGame& gameInRow(int row) const;
    void markReplayed();
    void replay(const gomoku::PlayedGame& game);

    MatchReportPtr report_;
    /// The round and leg of the game on the board.
    std::optional<std::pair<std::int64_t, int>> replayed_;
    QComboBox* filter_;
    QTableView* table_;
    ResultTableModel* model_;
    QLabel* caption_;
    ReplayPane* replay_;
};

} // namespace steelyard::widgets
