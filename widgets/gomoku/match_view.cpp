#include "widgets/gomoku/match_view.h"

#include "core/analysis/gomoku/match.h"
#include "core/analysis/gomoku/match_options.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/gomoku/game_list.h"
#include "widgets/gomoku/match_form.h"
#include "widgets/gomoku/record_bar.h"
#include "widgets/models/result_table_model.h"
#include "widgets/studies/job_bar.h"
#include "widgets/text.h"
#include "widgets/views/new_menu.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QTableView>

namespace steelyard::widgets {
namespace {

MatchReportPtr reportOn(const gomoku::Tournament& tournament, gomoku::PlayedGames games) {
    std::ranges::sort(games, {}, [](const gomoku::PlayedGame& game) { return std::pair(game.round, game.leg); });
    Result result = matchResult(tournament, games);
    return std::make_shared<const MatchReport>(MatchReport{tournament, std::move(games), std::move(result)});
}

/// `tell` hears how it stands a few times a second, and less often once working that out would slow the games.
MatchReportPtr playLive(const gomoku::Tournament& tournament, const Run& run,
                        const std::function<void(MatchReportPtr)>& tell) {
    using Clock = std::chrono::steady_clock;
    gomoku::PlayedGames soFar;
    Clock::time_point due = Clock::now();
    const auto onGame = [&](const gomoku::PlayedGame& game) {
        soFar.push_back(game);
        if (const Clock::time_point now = Clock::now(); now >= due) {
            tell(reportOn(tournament, soFar));
            due = now + std::chrono::milliseconds(250) + 20 * (Clock::now() - now);
        }
    };
    return reportOn(tournament, playTournament(tournament, run, onGame));
}

} // namespace

MatchView::MatchView(PackSession& session)
    : View(session, tr("Gomoku matches"), tr("Are the rules fair to both colours, and do the levels climb?")),
      form_(new MatchForm(session)), progress_(new QProgressBar), findings_(plainLabel()), tabs_(new QTabWidget),
      cross_(new QTableView), crossModel_(new ResultTableModel(this)), pairsModel_(new ResultTableModel(this)),
      games_(new GameList), job_(new JobBar([this](const QString& why) {
          failure_ = why;
          showState();
      })) {
    start_ = addButton(tr("Start"), [this] {
        isPlaying() ? job_->cancel() : start();
        showState();
    });
    save_ = addButton(tr("Save Games…"), [this] { save(); });
    progress_->setObjectName("played");
    progress_->setAccessibleName(tr("Games played"));
    progress_->setFormat(tr("%v of %m games"));
    controls().addWidget(progress_, 1);
    controls().addStretch();
    controls().addWidget(newRecordMenu(*this, session,
                                       {{tr("Rule Set…"), "gomoku_rules"}, {tr("Player…"), "gomoku_players"}},
                                       [this](const Path& record) {
                                           if (record.startsWith({"gomoku_rules"}) && !isPlaying()) {
                                               form_->findChild<RecordPicker*>()->choose(record.back());
                                           }
                                       }));
    // The bar above counts games, so this one only runs the work.
    job_->setParent(this);
    job_->setFixedSize(0, 0);

    findings_->setObjectName("findings");
    findings_->setAlignment(Qt::AlignTop);
    findings_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* summary = new QScrollArea;
    summary->setAccessibleName(tr("Findings"));
    summary->setWidget(findings_);
    summary->setWidgetResizable(true);
    summary->setFrameShape(QFrame::NoFrame);
    // The words change with every game, and the tabs should not move.
    summary->setFixedHeight(5 * fontMetrics().lineSpacing() + 2);

    auto* pairs = new QTableView;
    pairs->setAccessibleName(tr("Each pair of players"));
    present(*pairs, *pairsModel_);
    pairs->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tabs_->setDocumentMode(true);
    tabs_->setAccessibleName(tr("Results"));
    tabs_->addTab(ladderTab(), tr("Ladder"));
    tabs_->addTab(fairnessTab(), tr("Fairness"));
    tabs_->addTab(pairs, tr("Pairs"));
    tabs_->addTab(games_, tr("Games"));
    body().addWidget(summary);
    body().addWidget(tabs_, 1);
    connect(form_, &MatchForm::rulesChosen, this, &MatchView::selectRules);
    showReport(nullptr);
}

QWidget* MatchView::ladderTab() {
    present(*cross_, *crossModel_);
    cross_->setObjectName("crossTable");
    cross_->setAccessibleName(tr("Score against each opponent"));
    cross_->setSortingEnabled(false);
    cross_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    const auto openPair = [this](const QModelIndex& cell) {
        const auto& rows = report_->result.table("cross")->rows;
        if (cell.column() >= 1 && cell.column() <= std::ssize(rows)) {
            games_->showPair(report_->playerIn(rows[cell.row()][0]), report_->playerIn(rows[cell.column() - 1][0]));
            tabs_->setCurrentWidget(games_);
        }
    };
    connect(cross_, &QTableView::clicked, this, openPair);
    connect(cross_, &QTableView::activated, this, openPair);

    auto* results = new QVBoxLayout;
    results->addWidget(plainLabel(tr("Each row's score against each column. Click a score for its games."), true));
    results->addWidget(cross_);
    results->addWidget(charts_["ladder"] = new ChartWidget, 1);
    results->addStretch();
    auto* tab = new QWidget;
    auto* row = new QHBoxLayout(tab);
    row->setSpacing(10);
    row->addWidget(form_);
    row->addLayout(results, 1);
    return tab;
}

QWidget* MatchView::fairnessTab() {
    auto* tab = new QWidget;
    auto* row = new QHBoxLayout(tab);
    row->addWidget(charts_["first_move"] = new ChartWidget, 6);
    row->addWidget(charts_["lengths"] = new ChartWidget, 5);
    return tab;
}

std::optional<Question> MatchView::question() const {
    return Question{"match", form_->options()};
}

void MatchView::takeOver(View& old) {
    const auto& before = static_cast<MatchView&>(old);
    form_->takeOver(*before.form_);
    playedOn_ = before.playedOn_;
    showReport(before.report_);
}

bool MatchView::isPlaying() const {
    return job_->isBusy();
}

void MatchView::refresh() {
    form_->refresh();
    failure_.clear();
    showState();
}

void MatchView::showEvent(QShowEvent* event) {
    View::showEvent(event);
    // Another page may have changed the outside engines.
    form_->refresh();
    showState();
    selectRules();
}

void MatchView::selectRules() {
    if (!form_->rulesId().empty()) {
        Q_EMIT selected({"gomoku_rules", form_->rulesId()});
    }
}

void MatchView::start() {
    if (!form_->hasPlayers()) {
        failure_ = tr("Tick at least one player.");
        tabs_->setCurrentIndex(0);
        return;
    }
    failure_.clear();
    playedOn_ = session().pack();
    showReport(nullptr);
    job_->start([this, job = job_, pack = playedOn_, given = form_->options()](const Run& run) -> JobBar::Delivery {
        const auto tournament = gomoku::tournamentFrom(pack->content(), given.checked(findAnalysis("match").options));
        const auto tell = [&](const MatchReportPtr& report) { job->post(run, [this, report] { showReport(report); }); };
        tell(reportOn(tournament, {}));
        return [this, report = playLive(tournament, run, tell)] {
            showReport(report);
            // One player makes no ladder, and is there to show how fair the rules are.
            if (report->tournament.players.size() == 1 && tabs_->currentIndex() == 0) {
                tabs_->setCurrentIndex(1);
            }
        };
    });
}

void MatchView::save() {
    const auto text = [report = report_](gomoku::RecordFormat format) {
        if (format != gomoku::RecordFormat::Sgf) {
            throw Error(Core::tr("only SGF holds several games, so the name must end in .sgf"));
        }
        return writeRecords(report->tournament, report->games);
    };
    failure_ = saveGames(this, {gomoku::RecordFormat::Sgf}, text);
    showState();
}

void MatchView::showReport(MatchReportPtr report) {
    report_ = std::move(report);
    const bool hasGames = report_ && !report_->games.empty();
    QStringList findings;
    Table pairs;
    if (hasGames) {
        std::ranges::transform(report_->result.findings, std::back_inserter(findings), shown);
        pairs = *report_->result.table("pairs");
        for (auto& row : pairs.rows) {
            row[0] = report_->labelIn(row[0]);
            row[1] = report_->labelIn(row[1]);
        }
    }
    findings_->setText(report_ ? findings.join('\n')
                               : tr("Tick the players and press Start. Each plays every other, from varied openings "
                                    "with the colours swapped. A player that is alone meets itself."));
    pairsModel_->setTable(std::move(pairs));
    for (const auto& [id, widget] : charts_) {
        widget->setChart(hasGames ? *report_->result.chart(id) : Chart{});
        widget->setVisible(hasGames);
    }
    progress_->setVisible(report_ != nullptr);
    if (report_) {
        progress_->setMaximum(static_cast<int>(std::min<std::int64_t>(report_->tournament.gameCount(), INT_MAX)));
        progress_->setValue(static_cast<int>(report_->games.size()));
    }
    showCrossTable();
    games_->showReport(report_);
    showState();
}

void MatchView::showCrossTable() {
    Table table;
    if (report_) {
        table = *report_->result.table("cross");
        const Table& standings = *report_->result.table("standings");
        for (std::size_t place = 0; place < table.rows.size(); ++place) {
            const std::string& label = report_->labelIn(table.rows[place][0]);
            table.rows[place][0] = label;
            table.columns[place + 1].label = label;
        }
        const auto elo = std::ranges::find(standings.columns, "elo", &Column::key);
        table.columns.push_back(*elo);
        for (std::size_t place = 0; place < table.rows.size(); ++place) {
            table.rows[place].push_back(standings.rows[place][elo - standings.columns.begin()]);
        }
    }
    constexpr int mostRows = 8;
    const int rows = std::min(static_cast<int>(table.rows.size()), mostRows);
    crossModel_->setTable(std::move(table));
    cross_->setVisible(rows > 0);
    cross_->setFixedHeight((rows + 2) * cross_->verticalHeader()->defaultSectionSize());
}

void MatchView::showState() {
    const bool sound = session().pack()->errors().empty();
    const bool hasRules = !session().content().gomoku.rules.empty();
    start_->setText(isPlaying() ? tr("Stop") : tr("Start"));
    start_->setEnabled(isPlaying() || (sound && hasRules));
    save_->setEnabled(report_ && !report_->games.empty());
    form_->setEnabled(!isPlaying());
    if (!sound) {
        notice().say(tr("Mend the errors in the problems list to play a match."), true);
    } else if (!hasRules) {
        notice().say(tr("This pack has no rule sets. Add a rule set and players with New, above."));
    } else if (!failure_.isEmpty()) {
        notice().say(failure_, true);
    } else if (session().content().gomoku.players.empty() && !form_->hasPlayers()) {
        notice().say(tr("This pack has no players. Add one with New, above: alone, it shows how fair the rules are."));
    } else {
        notice().say(report_ && playedOn_ != session().pack() ? tr("The pack has been edited since this match began.")
                                                              : QString());
    }
}

} // namespace steelyard::widgets
