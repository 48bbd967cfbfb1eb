#include "widgets/gomoku/gomoku_view.h"

#include "core/gomoku/notation.h"
#include "widgets/gomoku/advice_panel.h"
#include "widgets/gomoku/board_widget.h"
#include "widgets/gomoku/evaluation_graph.h"
#include "widgets/gomoku/record_bar.h"
#include "widgets/gomoku/replay_pane.h"
#include "widgets/gomoku/seat_panel.h"
#include "widgets/gomoku/setup_panel.h"
#include "widgets/text.h"
#include "widgets/views/new_menu.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>
#include <QStackedWidget>

namespace steelyard::widgets {

using gomoku::Choice;
using gomoku::Colour;
using gomoku::Game;
using gomoku::Point;
using gomoku::Seat;
using gomoku::Setup;
using gomoku::Timeline;

GomokuView::GomokuView(PackSession& session)
    : View(session, tr("Gomoku"), tr("Try a rule set or a computer player, replay a game, or prove a puzzle")),
      rules_(new RecordPicker(session, "gomoku_rules")), records_(new RecordBar), replay_(new ReplayPane),
      seats_(new SeatPanel(session)), advice_(new AdvicePanel(*replay_)), setup_(new SetupPanel),
      side_(new QStackedWidget), status_(plainLabel()), moves_(plainLabel({}, true)) {
    addControls();
    side_->addWidget(playPanel());
    side_->addWidget(setup_);
    side_->setFixedWidth(fontMetrics().height() * 14);
    auto* page = new QHBoxLayout;
    page->setSpacing(10);
    page->addWidget(replay_, 1);
    page->addWidget(side_);
    body().addWidget(records_);
    body().addLayout(page, 1);

    breath_.setSingleShot(true);
    breath_.setInterval(120);
    connectPlay();
    connectSetup();
    connect(records_, &RecordBar::picked, this, &GomokuView::openRecord);
    connect(records_, &RecordBar::failed, this, [this](const QString& why) { notice().say(why, true); });
    connect(rules_, &RecordPicker::chosen, this, [this] {
        // A position is worth seeing under other rules, but not on another board.
        if (opened_) {
            openRecord(gomoku::GameRecord(*opened_));
        } else if (chosenRules().size == game().rules().size) {
            foreignSize_.reset();
            refresh();
        } else {
            newGame();
        }
        Q_EMIT selected({"gomoku_rules", rules_->chosenId()});
    });
}

void GomokuView::addControls() {
    rules_->setMinimumContentsLength(18);
    addLabelled(controls(), tr("Rules"), rules_);
    addButton(tr("New Game"), [this] { newGame(); })->setObjectName("newGame");
    addButton(tr("Open Game…"), [this] { records_->browse(chosenRules().size); });
    addButton(tr("Save Game…"), [this] { save(); });
    settingUp_ = addButton(tr("Set Up"), [this] { proceed(); });
    settingUp_->setCheckable(true);
    settingUp_->setToolTip(tr("Put stones anywhere, to make a puzzle"));
    controls().addStretch();
    controls().addWidget(
        newRecordMenu(*this, session(), {{tr("Rule Set…"), "gomoku_rules"}, {tr("Player…"), "gomoku_players"}}));
}

QWidget* GomokuView::playPanel() {
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->addWidget(seats_);
    QFont bold = font();
    bold.setBold(true);
    status_->setFont(bold);
    status_->setObjectName("status");
    status_->setAlignment(Qt::AlignTop);
    // So that the buttons below do not jump at each move.
    status_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    column->addSpacing(6);
    column->addWidget(status_);
    for (const auto& [choice, text] :
         {std::pair(Choice::TakeBlack, tr("Take Black")), std::pair(Choice::TakeWhite, tr("Take White")),
          std::pair(Choice::PlaceTwo, tr("Place Two More"))}) {
        column->addWidget(choices_[choice] = new QPushButton(text));
        connect(choices_[choice], &QPushButton::clicked, this, [this, chosen = choice] { handIn(chosen); });
    }
    auto* row = new QHBoxLayout;
    row->addWidget(takeBack_ = new QPushButton(tr("Undo Move")), 1);
    row->addWidget(pause_ = new QPushButton, 1);
    takeBack_->setObjectName("takeBack");
    takeBack_->setShortcut(Qt::Key_Backspace);
    takeBack_->setToolTip(tr("Take back the last move, and the computer's reply to it (Backspace)"));
    column->addLayout(row);
    column->addWidget(advice_);
    moves_->setAlignment(Qt::AlignTop);
    moves_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    moves_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    column->addWidget(moves_, 1);

    auto* numbers = new QCheckBox(tr("Move numbers"));
    auto* graph = new QCheckBox(tr("Evaluation graph"));
    for (QCheckBox* box : {numbers, graph}) {
        box->setChecked(true);
        column->addWidget(box);
    }
    connect(numbers, &QCheckBox::toggled, &replay_->board(), &BoardWidget::setShowsNumbers);
    connect(graph, &QCheckBox::toggled, &replay_->graph(), &QWidget::setVisible);
    return panel;
}

void GomokuView::connectPlay() {
    connect(&breath_, &QTimer::timeout, this, &GomokuView::askSeat);
    connect(replay_, &ReplayPane::moved, this, &GomokuView::proceed);
    connect(takeBack_, &QPushButton::clicked, this, &GomokuView::takeBack);
    connect(advice_, &AdvicePanel::advised, &replay_->board(), &BoardWidget::showAdvice);
    connect(advice_, &AdvicePanel::lineWanted, this, &GomokuView::addAdvisedLine);
    connect(pause_, &QPushButton::clicked, this, [this] {
        paused_ = !paused_ && replay_->timeline().isAtEnd();
        adopt(Timeline(game()));
    });
    connect(seats_, &SeatPanel::changed, this, [this](Seat seat) {
        seating_.dismiss();
        proceed();
        if (const PlayerEntry& entry = seats_->entryIn(seat); !seats_->isHuman(seat) && !entry.command) {
            Q_EMIT selected({"gomoku_players", entry.id.toStdString()});
        }
    });
    connect(&seating_, &Seating::acted, this, [this](const gomoku::Action& action) {
        Timeline timeline = replay_->timeline();
        timeline.play(action);
        paused_ = false;
        adopt(std::move(timeline));
    });
    connect(&seating_, &Seating::failed, this, [this](const QString& why, bool forfeited) {
        paused_ = true;
        proceed();
        status_->setText(forfeited ? tr("%1 forfeits the game: %2.").arg(seats_->entryIn(game().seatToAct()).label, why)
                                   : sentence(why));
    });
}

void GomokuView::connectSetup() {
    connect(&replay_->board(), &BoardWidget::pointChosen, this, [this](Point point) {
        isSettingUp() ? setUp([&](Setup& setup) { toggleStone(setup, point, setup_->stone()); }) : handIn(point);
    });
    connect(&replay_->board(), &BoardWidget::pointCleared, this, [this](Point point) {
        if (isSettingUp()) {
            setUp([&](Setup& setup) { toggleStone(setup, point, std::nullopt); });
        }
    });
    connect(setup_, &SetupPanel::stoneChosen, this, &GomokuView::proceed);
    connect(setup_, &SetupPanel::turnChosen, this,
            [this](Colour turn) { setUp([&](Setup& setup) { setup.turn = turn; }); });
    connect(setup_, &SetupPanel::cleared, this, [this] { setUp([](Setup& setup) { setup = {.turn = setup.turn}; }); });
    connect(setup_, &SetupPanel::done, settingUp_, &QPushButton::click);
}

const Game& GomokuView::game() const {
    return replay_->timeline().shown();
}

void GomokuView::reveal(const Path& path) {
    if (path.size() >= 2 && path.startsWith({"gomoku_rules"})) {
        rules_->refresh();
        rules_->choose(path[1]);
    }
}

void GomokuView::takeOver(View& old) {
    const auto& before = static_cast<GomokuView&>(old);
    rules_->choose(before.rules_->chosenId());
    seats_->takeOver(*before.seats_);
    foreignSize_ = before.foreignSize_;
    paused_ = before.paused_;
    adopt(before.replay_->timeline());
}

gomoku::Rules GomokuView::chosenRules() const {
    if (!session().pack()->errors().empty()) {
        return game().rules();
    }
    const auto& ruleSets = session().content().gomoku.rules;
    const auto chosen = ruleSets.find(rules_->chosenId());
    return chosen ? ruleSets[chosen] : gomoku::Rules{};
}

bool GomokuView::isSettingUp() const {
    return settingUp_->isChecked();
}

bool GomokuView::hasHuman() const {
    return seats_->isHuman(Seat::First) || seats_->isHuman(Seat::Second);
}

void GomokuView::refresh() {
    rules_->refresh();
    seats_->refresh();
    seating_.dismiss();
    if (!session().pack()->errors().empty()) {
        notice().say(tr("Mend the errors in the problems list to play with the pack's rules and players."), true);
    } else if (rules_->count() == 0) {
        notice().say(
            tr("This pack has no rule sets, so this is five in a row. Add rule sets and players with New, above."));
    } else if (foreignSize_) {
        notice().say(tr("The game that was opened is on a %1 board, so these rules are played at that size.")
                         .arg(qt(gomoku::sizeText(*foreignSize_))));
    } else {
        notice().say({});
    }
    // The game goes on under edited rules, for as far as they allow its moves.
    gomoku::Rules rules = chosenRules();
    rules.size = foreignSize_.value_or(rules.size);
    Timeline timeline(underRules(replay_->timeline().whole(), rules));
    timeline.goTo(game().moves().size());
    replay_->setTimeline(std::move(timeline));
    proceed();
}

void GomokuView::showEvent(QShowEvent* event) {
    View::showEvent(event);
    // Another page may have changed the outside engines.
    seats_->refresh();
    proceed();
    if (rules_->count() > 0) {
        Q_EMIT selected({"gomoku_rules", rules_->chosenId()});
    }
}

void GomokuView::hideEvent(QHideEvent* /*event*/) {
    breath_.stop();
    seating_.dismiss();
}

void GomokuView::newGame() {
    foreignSize_.reset();
    opened_.reset();
    records_->forget();
    ++gamesBegun_;
    paused_ = false;
    replay_->setTimeline(Timeline(Game(chosenRules())));
    refresh();
}

void GomokuView::openRecord(const gomoku::GameRecord& record) {
    gomoku::Rules rules = chosenRules();
    foreignSize_ = record.size != rules.size ? std::optional(record.size) : std::nullopt;
    rules.size = record.size;
    Game opened(rules);
    QString fault;
    try {
        opened = Game(rules, record.setup);
        opened.playMoves(record.moves);
    } catch (const Error& error) {
        fault = tr("These rules do not allow all of the game, so try others: %1.").arg(shown(error.message()));
    }
    paused_ = true;
    opened_ = record;
    settingUp_->setChecked(false);
    replay_->setTimeline(Timeline(opened));
    refresh();
    if (!fault.isEmpty() || !record.comment.empty()) {
        notice().say(fault.isEmpty() ? qt(record.comment).simplified().left(400) : fault, !fault.isEmpty());
    }
}

void GomokuView::save() {
    using enum gomoku::RecordFormat;
    const Game& whole = replay_->timeline().whole();
    gomoku::GameRecord record = opened_ && opened_->moves == whole.moves() ? *opened_ : recordOf(whole);
    if (!opened_) {
        record.blackName = seats_->entryIn(whole.seatOf(Colour::Black)).label.toStdString();
        record.whiteName = seats_->entryIn(whole.seatOf(Colour::White)).label.toStdString();
    }
    const QString fault = saveGames(this, record.setup.isPlainStart() ? std::vector{Sgf, Psq, Moves} : std::vector{Sgf},
                                    [&](gomoku::RecordFormat format) { return writeRecord(record, format); });
    if (!fault.isEmpty()) {
        notice().say(fault, true);
    }
}

void GomokuView::setUp(const std::function<void(Setup&)>& change) {
    Setup setup = setupOf(game());
    change(setup);
    try {
        const Game position(game().rules(), setup);
        paused_ = true;
        notice().say({});
        adopt(Timeline(position));
    } catch (const Error& error) {
        notice().say(sentence(shown(error.message())), true);
    }
}

void GomokuView::handIn(const gomoku::Action& action) {
    if (const auto why = game().whyNot(action)) {
        status_->setText(sentence(shown(*why)));
    } else {
        seats_->human().handIn(action);
    }
}

void GomokuView::takeBack() {
    Game earlier = game();
    do {
        earlier.undo();
    } while (hasHuman() && !seats_->isHuman(earlier.seatToAct()) && !earlier.actions().empty());
    paused_ = !seats_->isHuman(earlier.seatToAct());
    adopt(Timeline(earlier));
}

void GomokuView::addAdvisedLine() {
    Game longer = game();
    try {
        longer.playMoves(replay_->board().advice());
    } catch (const Error& error) {
        notice().say(sentence(shown(error.message())), true);
    }
    Timeline timeline(longer);
    timeline.goTo(game().moves().size());
    paused_ = true;
    adopt(std::move(timeline));
}

void GomokuView::adopt(Timeline timeline) {
    if (opened_ && (opened_->moves != timeline.whole().moves() || opened_->setup != timeline.whole().setup())) {
        opened_.reset();
    }
    replay_->setTimeline(std::move(timeline));
    proceed();
}

void GomokuView::proceed() {
    seating_.cancel();
    breath_.stop();
    seats_->human().withdraw();
    const Game& now = game();
    const bool humanActs = !now.isOver() && seats_->isHuman(now.seatToAct());
    const bool computerActs = !now.isOver() && !humanActs;
    const bool waits = paused_ || !replay_->timeline().isAtEnd();
    const auto choices = now.choices();
    const auto ownStone = humanActs && choices.empty() ? std::optional(now.turn()) : std::nullopt;
    replay_->board().offerStone(isSettingUp() ? setup_->stone() : ownStone);
    side_->setCurrentIndex(isSettingUp() ? 1 : 0);
    setup_->showTurn(now.turn());
    seats_->showColoursOf(now);
    advice_->setPosition(now);
    for (const auto& [choice, button] : choices_) {
        button->setVisible(humanActs && std::ranges::count(choices, choice) > 0);
    }
    status_->setText(shown(gomoku::statusOf(now)));
    moves_->setText(qt(gomoku::pointsText(now.moves(), " ")));
    takeBack_->setEnabled(!now.actions().empty());
    pause_->setEnabled(computerActs);
    pause_->setText(computerActs && waits ? tr("Play On") : tr("Pause"));
    if (now.isOver()) {
        seating_.dismiss();
    } else if (isSettingUp() || !isVisible()) {
        return;
    } else if (humanActs) {
        askSeat();
    } else if (!waits && session().pack()->errors().empty()) {
        breath_.start();
    }
}

void GomokuView::askSeat() {
    const Seat seat = game().seatToAct();
    if (!seats_->isHuman(seat)) {
        status_->setText(tr("%1 is thinking…").arg(seats_->entryIn(seat).label));
    }
    seating_.ask(game(), seats_->makerFor(game(), 2 * gamesBegun_ + static_cast<std::uint64_t>(seat)));
}

} // namespace steelyard::widgets
