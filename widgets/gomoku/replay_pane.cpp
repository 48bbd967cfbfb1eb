#include "widgets/gomoku/replay_pane.h"

#include "widgets/controls.h"
#include "widgets/gomoku/board_widget.h"
#include "widgets/gomoku/evaluation_graph.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace steelyard::widgets {

ReplayPane::ReplayPane()
    : board_(new BoardWidget), graph_(new EvaluationGraph), slider_(new QSlider(Qt::Horizontal)), place_(new QLabel) {
    slider_->setAccessibleName(tr("Move"));
    slider_->setPageStep(1);
    ignoreStrayWheel(*slider_);
    place_->setAlignment(Qt::AlignCenter);
    place_->setMinimumWidth(fontMetrics().horizontalAdvance("888 / 888"));

    auto* steps = new QHBoxLayout;
    steps->setSpacing(0);
    for (const bool forward : {false, true}) {
        auto* step = new QToolButton;
        step->setArrowType(forward ? Qt::RightArrow : Qt::LeftArrow);
        step->setAutoRepeat(true);
        step->setAccessibleName(forward ? tr("Next move") : tr("Previous move"));
        step->setToolTip(forward ? tr("Next move (Page Down)") : tr("Previous move (Page Up)"));
        connect(step, &QToolButton::clicked, this,
                [this, forward] { slider_->setValue(slider_->value() + (forward ? 1 : -1)); });
        steps->addWidget(step);
    }
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->addWidget(board_, 0, 0, 1, 2);
    grid->addWidget(graph_, 1, 0);
    grid->addWidget(slider_, 2, 0);
    auto* corner = new QVBoxLayout;
    corner->setSpacing(2);
    corner->addWidget(place_);
    corner->addLayout(steps);
    grid->addLayout(corner, 1, 1, 2, 1);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(0, 1);

    connect(graph_, &EvaluationGraph::movePicked, slider_, &QSlider::setValue);
    connect(slider_, &QSlider::valueChanged, this, [this](int moves) {
        timeline_.goTo(static_cast<std::size_t>(moves));
        showTimeline();
        Q_EMIT moved();
    });
    showTimeline();
}

void ReplayPane::setTimeline(gomoku::Timeline timeline) {
    timeline_ = std::move(timeline);
    showTimeline();
}

void ReplayPane::showTimeline() {
    const QSignalBlocker quiet(slider_);
    slider_->setMaximum(static_cast<int>(timeline_.whole().moves().size()));
    slider_->setValue(static_cast<int>(timeline_.shown().moves().size()));
    place_->setText(tr("%1 / %2").arg(slider_->value()).arg(slider_->maximum()));
    board_->showGame(timeline_.shown());
    graph_->showTimeline(timeline_);
}

void ReplayPane::keyPressEvent(QKeyEvent* event) {
    const std::map<int, int> targets{{Qt::Key_Home, 0},
                                     {Qt::Key_PageUp, slider_->value() - 1},
                                     {Qt::Key_PageDown, slider_->value() + 1},
                                     {Qt::Key_End, slider_->maximum()}};
    if (const auto target = targets.find(event->key()); target != targets.end()) {
        slider_->setValue(target->second);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace steelyard::widgets
