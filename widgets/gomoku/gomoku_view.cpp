#include "widgets/gomoku/gomoku_view.h"

#include "core/gomoku/notation.h"
#include "core/gomoku/player.h"
#include "widgets/gomoku/board_widget.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

namespace steelyard::widgets {

using gomoku::Choice;

GomokuView::GomokuView(PackSession& session)
    : View(session, tr("Gomoku"), tr("Try a rule set, or a level of the computer player")),
      rules_(new RecordPicker(session, "gomoku_rules")),
      seats_{new RecordPicker(session, "gomoku_players", tr("Human")),
             new RecordPicker(session, "gomoku_players", tr("Human"))},
      seatCaptions_{new QLabel, new QLabel}, board_(new BoardWidget), status_(plainLabel()),
      moves_(plainLabel({}, true)) {
    rules_->setMinimumContentsLength(20);

    addLabelled(controls(), tr("Rules"), rules_);
    addButton(tr("New Game"), [this] { newGame(); })->setObjectName("newGame");
    takeBack_ = addButton(tr("Undo Move"), [this] { takeBack(); });
    takeBack_->setObjectName("takeBack");
    takeBack_->setShortcut(Qt::Key_Backspace);
    pause_ = addButton(tr("Pause"), [this] {
        paused_ = !paused_;
        proceed();
    });
    controls().addStretch();
    auto* numbers = new QCheckBox(tr("Move numbers"));
    numbers->setChecked(true);
    controls().addWidget(numbers);

    auto* page = new QHBoxLayout;
    page->addWidget(board_, 1);
    page->addLayout(sidePanel());
    body().addLayout(page);

    breath_.setSingleShot(true);
    breath_.setInterval(120);
    connect(&breath_, &QTimer::timeout, this, &GomokuView::think);
    connect(numbers, &QCheckBox::toggled, board_, &BoardWidget::setShowsNumbers);
    connect(board_, &BoardWidget::pointChosen, this, &GomokuView::act);
    connect(rules_, &RecordPicker::chosen, this, [this] {
        newGame();
        Q_EMIT selected({"gomoku_rules", rules_->chosenId()});
    });
}

QLayout* GomokuView::sidePanel() {
    auto* panel = new QVBoxLayout;
    seats_[1]->chooseFirstWritten();
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        seats_[seat]->setObjectName(seat == 0 ? "firstSeat" : "secondSeat");
        seatCaptions_[seat]->setBuddy(seats_[seat]);
        panel->addWidget(seatCaptions_[seat]);
        panel->addWidget(seats_[seat]);
        connect(seats_[seat], &RecordPicker::chosen, this, [this, seat] {
            proceed();
            if (const std::string id = seats_[seat]->chosenId(); !id.empty()) {
                Q_EMIT selected({"gomoku_players", id});
            }
        });
    }
    QFont bold = font();
    bold.setBold(true);
    status_->setFont(bold);
    status_->setObjectName("status");
    status_->setFixedWidth(fontMetrics().averageCharWidth() * 30);
    panel->addSpacing(12);
    panel->addWidget(status_);
    for (const auto& [choice, text] :
         {std::pair(Choice::TakeBlack, tr("Take Black")), std::pair(Choice::TakeWhite, tr("Take White")),
          std::pair(Choice::PlaceTwo, tr("Place Two More"))}) {
        panel->addWidget(choices_[choice] = new QPushButton(text));
        connect(choices_[choice], &QPushButton::clicked, this, [this, chosen = choice] { act(chosen); });
    }
    moves_->setFixedWidth(status_->width());
    moves_->setAlignment(Qt::AlignTop);
    moves_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    moves_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    panel->addWidget(moves_, 1);
    return panel;
}

void GomokuView::reveal(const Path& path) {
    rules_->refresh();
    rules_->choose(path[1]);
}

void GomokuView::refresh() {
    for (RecordPicker* picker : {rules_, seats_[0], seats_[1]}) {
        picker->refresh();
    }
    const bool sound = session().pack()->errors().empty();
    const auto& ruleSets = session().content().gomoku.rules;
    const auto chosen = ruleSets.find(rules_->chosenId());
    if (sound) {
        notice().say(chosen ? QString()
                            : tr("This pack has no rule sets, so this is five in a row on 15 × 15. Add rule sets and "
                                 "players under Gomoku tables, at the left."));
        // The game goes on under edited rules, for as far as they allow its moves.
        gomoku::Game replayed(chosen ? ruleSets[chosen] : gomoku::Rules{});
        for (const gomoku::Action& action : game_.actions()) {
            if (replayed.whyNot(action)) {
                break;
            }
            replayed.play(action);
        }
        game_ = std::move(replayed);
    } else {
        notice().say(tr("Mend the errors in the problems list to play with the pack's rules and players."), true);
    }
    proceed();
}

void GomokuView::showEvent(QShowEvent* event) {
    View::showEvent(event);
    proceed();
    if (rules_->count() > 0) {
        Q_EMIT selected({"gomoku_rules", rules_->chosenId()});
    }
}

void GomokuView::hideEvent(QHideEvent* /*event*/) {
    breath_.stop();
    engine_.cancel();
}

std::string GomokuView::playerToAct() const {
    return seats_[static_cast<std::size_t>(game_.seatToAct())]->chosenId();
}

void GomokuView::newGame() {
    game_ = gomoku::Game(game_.rules());
    ++gamesBegun_;
    paused_ = false;
    refresh();
}

void GomokuView::act(const gomoku::Action& action) {
    if (const auto why = game_.whyNot(action)) {
        status_->setText(sentence(shown(*why)));
        return;
    }
    game_.play(action);
    proceed();
}

void GomokuView::takeBack() {
    paused_ = !seats_[0]->chosenId().empty() && !seats_[1]->chosenId().empty();
    // Against the engine, its reply goes too.
    do {
        game_.undo();
    } while (!paused_ && !playerToAct().empty() && !game_.actions().empty());
    proceed();
}

void GomokuView::proceed() {
    engine_.cancel();
    breath_.stop();
    const bool bothEngines = !seats_[0]->chosenId().empty() && !seats_[1]->chosenId().empty();
    paused_ = paused_ && bothEngines;
    const bool humanActs = !game_.isOver() && playerToAct().empty();
    const auto choices = game_.choices();
    board_->showGame(game_, humanActs && choices.empty());
    for (const auto& [choice, button] : choices_) {
        button->setVisible(humanActs && std::ranges::count(choices, choice) > 0);
    }
    for (const auto colour : {gomoku::Colour::Black, gomoku::Colour::White}) {
        const auto seat = static_cast<std::size_t>(game_.seatOf(colour));
        const QString caption = seat == 0 ? tr("First player, %1") : tr("Second player, %1");
        seatCaptions_[seat]->setText(caption.arg(shown(gomoku::nameOf(colour))));
    }
    status_->setText(shown(gomoku::statusOf(game_)));
    moves_->setText(qt(gomoku::pointsText(game_.moves(), " ")));
    takeBack_->setEnabled(!game_.actions().empty());
    pause_->setVisible(bothEngines && !game_.isOver());
    pause_->setText(paused_ ? tr("Play On") : tr("Pause"));
    if (!humanActs && !game_.isOver() && !paused_ && isVisible() && session().pack()->errors().empty()) {
        breath_.start();
    }
}

void GomokuView::think() {
    const auto& players = session().content().gomoku.players;
    const gomoku::PlayerProfile profile = players[players.find(playerToAct())];
    status_->setText(tr("%1 is thinking…").arg(qt(profile.label())));
    engine_.start(
        [this, profile, game = game_, seed = gamesBegun_](const std::stop_token& stop) -> BackgroundTask::Delivery {
            try {
                return [this, action = gomoku::makePlayer(profile, seed)->act(game, stop)] { act(action); };
            } catch (const Error& error) {
                return [this, why = error.message()] { status_->setText(sentence(shown(why))); };
            }
        });
}

} // namespace steelyard::widgets
