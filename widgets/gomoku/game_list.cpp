#include "widgets/gomoku/game_list.h"

#include "widgets/controls.h"
#include "widgets/gomoku/replay_pane.h"
#include "widgets/models/result_table_model.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QSplitter>
#include <QTableView>

namespace steelyard::widgets {
namespace {

/// The first entries of the filter. One for each pairing follows.
enum GameFilter { AllGames, ForfeitedGames, FirstPairing };

/// The number, the two players, the winner and the length.
constexpr std::size_t listedColumns = 5;

QWidget* columnOf(QWidget* top, QWidget* rest) {
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->addWidget(top);
    column->addWidget(rest, 1);
    return both;
}

} // namespace

GameList::GameList()
    : filter_(new QComboBox), table_(new QTableView), model_(new ResultTableModel(this)), caption_(plainLabel()),
      replay_(new ReplayPane) {
    ignoreStrayWheel(*filter_);
    filter_->setAccessibleName(tr("Which games"));
    filter_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    caption_->setObjectName("caption");
    caption_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    present(*table_, *model_);
    table_->setObjectName("gameTable");
    table_->setAccessibleName(tr("Games"));
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);

    auto* parts = new QSplitter;
    parts->setChildrenCollapsible(false);
    parts->addWidget(columnOf(filter_, table_));
    parts->addWidget(columnOf(caption_, replay_));
    parts->setSizes({5300, 4700});
    (new QVBoxLayout(this))->addWidget(parts);

    connect(filter_, &QComboBox::currentIndexChanged, this, &GameList::listGames);
    connect(table_->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &GameList::markReplayed,
            Qt::QueuedConnection);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid()) {
            replay(gameInRow(index.row()));
        }
    });
    showReport(nullptr);
}

void GameList::showReport(MatchReportPtr report) {
    const bool isNewMatch = !report || !report_;
    report_ = std::move(report);
    if (isNewMatch) {
        replayed_.reset();
        caption_->setText(tr("Click a game to replay it."));
        replay_->setTimeline(gomoku::Timeline(gomoku::Game(report_ ? report_->tournament.rules : gomoku::Rules{})));
        offerFilters();
    }
    listGames();
}

void GameList::offerFilters() {
    const QSignalBlocker quiet(filter_);
    filter_->clear();
    filter_->addItems({tr("All games"), tr("Forfeited games")});
    if (report_) {
        const auto& players = report_->tournament.players;
        for (const auto& [one, other] : report_->tournament.pairings) {
            filter_->addItem(tr("%1 and %2").arg(qt(players[one].label), qt(players[other].label)));
        }
    }
}

void GameList::showPair(int one, int other) {
    const auto& pairings = report_->tournament.pairings;
    const auto found = std::ranges::find(pairings, std::pair(std::min(one, other), std::max(one, other)));
    filter_->setCurrentIndex(found != pairings.end() ? FirstPairing + static_cast<int>(found - pairings.begin())
                                                     : AllGames);
}

void GameList::listGames() {
    Table listed;
    if (report_) {
        const Table& all = *report_->result.table("games");
        listed = {all.id, all.title, {all.columns.begin(), all.columns.begin() + listedColumns}};
        const int filter = filter_->currentIndex();
        for (std::size_t index = 0; index < all.rows.size(); ++index) {
            const gomoku::PlayedGame& game = report_->games[index];
            const auto [one, other] = report_->tournament.pairings[std::max(filter - FirstPairing, 0)];
            if (filter == AllGames ||
                (filter == ForfeitedGames ? game.forfeit.has_value() : game.isBetween(one, other))) {
                auto& row = listed.rows.emplace_back(all.rows[index].begin(), all.rows[index].begin() + listedColumns);
                row[1] = report_->labelIn(row[1]);
                row[2] = report_->labelIn(row[2]);
            }
        }
    }
    model_->setTable(std::move(listed));
    markReplayed();
}

const gomoku::PlayedGame& GameList::gameInRow(int row) const {
    return report_->games[static_cast<std::size_t>(std::get<double>(model_->table().rows[row][0])) - 1];
}

/// Rows come and move while a match is played, and the mark follows the game.
void GameList::markReplayed() {
    const QSignalBlocker quiet(table_->selectionModel());
    table_->selectionModel()->clear();
    for (int row = 0; replayed_ && row < model_->rowCount(); ++row) {
        if (const gomoku::PlayedGame& game = gameInRow(row); std::pair(game.round, game.leg) == replayed_) {
            table_->selectionModel()->setCurrentIndex(model_->index(row, 0),
                                                      QItemSelectionModel::Select | QItemSelectionModel::Rows);
        }
    }
    table_->viewport()->update();
}

void GameList::replay(const gomoku::PlayedGame& game) {
    replayed_ = {game.round, game.leg};
    const gomoku::Tournament& tournament = report_->tournament;
    const gomoku::GameRecord record = recordOf(tournament, game);
    const gomoku::Game played = gomoku::replay(record, tournament.rules);
    caption_->setText(tr("%1 has black, and %2 has white. %3")
                          .arg(qt(record.blackName), qt(record.whiteName),
                               shown(game.forfeit ? forfeitText(tournament, game) : statusOf(played))));
    replay_->setTimeline(gomoku::Timeline(played));
}

} // namespace steelyard::widgets
