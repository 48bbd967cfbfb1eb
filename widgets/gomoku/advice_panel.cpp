#include "widgets/gomoku/advice_panel.h"

#include "core/analysis/registry.h"
#include "core/gomoku/engine.h"
#include "core/gomoku/keywords.h"
#include "core/gomoku/notation.h"
#include "core/pack/content.h"
#include "widgets/controls.h"
#include "widgets/studies/job_bar.h"
#include "widgets/text.h"

#include <QGridLayout>
#include <QPushButton>
#include <QShortcut>

namespace steelyard::widgets {
namespace {

constexpr gomoku::Limits hintLimits{.nodes = 300'000, .time = std::chrono::milliseconds(1500)};

/// The rules on the board need not be the pack's, so `prove` gets content that has just those.
Result proofOf(const gomoku::Game& game, const Run& run) {
    Content content;
    content.gomoku.rules.items = {game.rules()};
    const gomoku::Setup& setup = game.setup();
    const Options position{{"black", gomoku::pointsText(setup.black)},
                           {"white", gomoku::pointsText(setup.white)},
                           {"turn", gomoku::keywordOf(setup.turn)},
                           {"moves", gomoku::pointsText(game.moves())}};
    return analyse("prove", content, position, run);
}

QString choiceHint(gomoku::Choice choice) {
    if (choice == gomoku::Choice::PlaceTwo) {
        return AdvicePanel::tr("The engine would place two more stones.");
    }
    return choice == gomoku::Choice::TakeBlack ? AdvicePanel::tr("The engine would take black.")
                                               : AdvicePanel::tr("The engine would take white.");
}

} // namespace

AdvicePanel::AdvicePanel(QWidget& board)
    : hint_(new QPushButton(tr("Hint"))), prove_(new QPushButton(tr("Prove"))),
      playLine_(new QPushButton(tr("Add Line to Game"))), words_(plainLabel()),
      job_(new JobBar([this](const QString& why) { say(why); })) {
    hint_->setToolTip(tr("What the engine would do here (H on the board)"));
    prove_->setToolTip(tr("Look for a forced win from here, for either side (P on the board)"));
    new QShortcut(Qt::Key_H, &board, hint_, &QPushButton::click, Qt::WidgetWithChildrenShortcut);
    new QShortcut(Qt::Key_P, &board, prove_, &QPushButton::click, Qt::WidgetWithChildrenShortcut);
    words_->setObjectName("advice");
    words_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->addWidget(hint_, 0, 0);
    grid->addWidget(prove_, 0, 1);
    grid->addWidget(job_, 1, 0, 1, 2);
    grid->addWidget(words_, 2, 0, 1, 2);
    grid->addWidget(playLine_, 3, 0, 1, 2);
    connect(hint_, &QPushButton::clicked, this, &AdvicePanel::hint);
    connect(prove_, &QPushButton::clicked, this, &AdvicePanel::prove);
    connect(playLine_, &QPushButton::clicked, this, &AdvicePanel::lineWanted);
    say({});
}

void AdvicePanel::setPosition(const gomoku::Game& game) {
    game_ = game;
    job_->cancel();
    hint_->setEnabled(!game.isOver());
    prove_->setEnabled(!game.isOver());
    say({});
}

void AdvicePanel::say(const QString& words, const std::vector<gomoku::Point>& line) {
    words_->setText(words);
    words_->setVisible(!words.isEmpty());
    playLine_->setVisible(line.size() > 1);
    Q_EMIT advised(line);
}

void AdvicePanel::hint() {
    say(tr("Thinking…"));
    job_->start([this, game = game_](const Run& run) -> JobBar::Delivery {
        return [this, action = gomoku::Engine(hintLimits).act(game, run.stop)] {
            if (const auto* point = std::get_if<gomoku::Point>(&action)) {
                say(tr("The engine would play %1.").arg(qt(gomoku::pointText(*point))), {*point});
            } else {
                say(choiceHint(std::get<gomoku::Choice>(action)));
            }
        };
    });
}

void AdvicePanel::prove() {
    say(tr("Looking for a proof…"));
    job_->start([this, game = game_](const Run& run) -> JobBar::Delivery {
        const Result proof = proofOf(game, run);
        const Metric* line = proof.metric("line");
        return [this, findings = proof.findings,
                moves = gomoku::parsePoints(line != nullptr ? textOf(line->value).value_or("") : "")] {
            QStringList sentences;
            std::ranges::transform(findings, std::back_inserter(sentences), shown);
            say(sentences.join(' '), moves);
        };
    });
}

} // namespace steelyard::widgets
