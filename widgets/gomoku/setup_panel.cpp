#include "widgets/gomoku/setup_panel.h"

#include "widgets/controls.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QRadioButton>

namespace steelyard::widgets {

SetupPanel::SetupPanel() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    stone_ = addColourChoice(tr("A click puts down"), tr("A black stone"), tr("A white stone"));
    column->addWidget(plainLabel(tr("A second click, the right button or Delete takes a stone off."), true));
    column->addSpacing(8);
    turn_ = addColourChoice(tr("Then"), tr("Black moves first"), tr("White moves first"));
    column->addSpacing(8);
    auto* clear = new QPushButton(tr("Clear Board"));
    auto* finish = new QPushButton(tr("Done"));
    column->addWidget(clear);
    column->addWidget(finish);
    column->addStretch();

    connect(stone_, &QButtonGroup::idClicked, this, &SetupPanel::stoneChosen);
    connect(turn_, &QButtonGroup::idClicked, this,
            [this](int id) { Q_EMIT turnChosen(static_cast<gomoku::Colour>(id)); });
    connect(clear, &QPushButton::clicked, this, &SetupPanel::cleared);
    connect(finish, &QPushButton::clicked, this, &SetupPanel::done);
}

QButtonGroup* SetupPanel::addColourChoice(const QString& caption, const QString& black, const QString& white) {
    auto* group = new QButtonGroup(this);
    layout()->addWidget(plainLabel(caption));
    for (const auto colour : {gomoku::Colour::Black, gomoku::Colour::White}) {
        auto* choice = new QRadioButton(colour == gomoku::Colour::Black ? black : white);
        group->addButton(choice, static_cast<int>(colour));
        choice->setChecked(colour == gomoku::Colour::Black);
        layout()->addWidget(choice);
    }
    return group;
}

gomoku::Colour SetupPanel::stone() const {
    return static_cast<gomoku::Colour>(stone_->checkedId());
}

void SetupPanel::showTurn(gomoku::Colour turn) {
    turn_->button(static_cast<int>(turn))->setChecked(true);
}

} // namespace steelyard::widgets
