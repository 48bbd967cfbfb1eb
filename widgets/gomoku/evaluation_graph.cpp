#include "widgets/gomoku/evaluation_graph.h"

#include "core/gomoku/engine.h"
#include "widgets/gomoku/board_colors.h"
#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace steelyard::widgets {
namespace {

constexpr std::int64_t nodesForAPosition = 10'000;
/// Room for half a slider's handle, so that the two line up.
constexpr double graphInset = 7;

double blackProspects(const gomoku::Game& game, const std::stop_token& stop) {
    if (game.isOver()) {
        return gomoku::blackScoreOf(game.outcome());
    }
    if (game.choices().empty() && game.playablePoints().empty()) {
        // An opening rule can leave no point on a tiny board.
        return 0.5;
    }
    const double own = gomoku::Engine({.nodes = nodesForAPosition}).think(game, stop).expectation();
    return game.turn() == gomoku::Colour::Black ? own : 1 - own;
}

/// How many positions, from the start, the two games have in common.
std::size_t sharedPositions(const gomoku::Game& one, const gomoku::Game& other) {
    const auto essence = [](const gomoku::Game& game) {
        const gomoku::Rules& rules = game.rules();
        return std::tie(rules.size, rules.winLength, rules.exact, rules.renju, rules.caro, rules.opening, game.setup());
    };
    if (essence(one) != essence(other)) {
        return 0;
    }
    return 1 + (std::ranges::mismatch(one.moves(), other.moves()).in1 - one.moves().begin());
}

} // namespace

EvaluationGraph::EvaluationGraph() {
    setAccessibleName(tr("Evaluation graph"));
    setToolTip(tr("How the engine rates each position: the more black, the better for black. Click to go there."));
    setFixedHeight(3 * fontMetrics().height());
    setCursor(Qt::PointingHandCursor);
}

void EvaluationGraph::showTimeline(const gomoku::Timeline& timeline) {
    const std::size_t shared = sharedPositions(timeline_.whole(), timeline.whole());
    timeline_ = timeline;
    if (shared <= prospects_.size() || !search_.isBusy()) {
        prospects_.resize(std::min(prospects_.size(), shared));
        rateNext();
    }
    update();
}

void EvaluationGraph::rateNext() {
    if (!isVisible() || prospects_.size() > timeline_.whole().moves().size()) {
        search_.cancel();
        return;
    }
    gomoku::Timeline next = timeline_;
    next.goTo(prospects_.size());
    search_.start([this, game = next.shown()](const std::stop_token& stop) -> BackgroundTask::Delivery {
        return [this, rating = blackProspects(game, stop)] {
            prospects_.push_back(rating);
            update();
            rateNext();
        };
    });
}

int EvaluationGraph::span() const {
    return std::max(static_cast<int>(timeline_.whole().moves().size()), 1);
}

double EvaluationGraph::xOf(std::size_t moves) const {
    return graphInset + (width() - 2 * graphInset) * static_cast<double>(moves) / span();
}

void EvaluationGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF frame = QRectF(rect()).adjusted(graphInset, 0.5, -graphInset, -0.5);
    painter.fillRect(frame, palette().base());
    if (prospects_.size() > 1) {
        const double known = xOf(prospects_.size() - 1);
        painter.fillRect(QRectF(frame.topLeft(), QPointF(known, frame.bottom())),
                         stoneColor(gomoku::Colour::White, 0.5F));
        QPolygonF black{{QPointF(known, frame.bottom()), frame.bottomLeft()}};
        for (std::size_t moves = 0; moves < prospects_.size(); ++moves) {
            black << QPointF(xOf(moves), frame.bottom() - frame.height() * prospects_[moves]);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(stoneColor(gomoku::Colour::Black, 0.6F));
        painter.drawPolygon(black);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(mutedColor(), 1, Qt::DotLine));
    painter.drawLine(QLineF(frame.left(), frame.center().y(), frame.right(), frame.center().y()));
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(frame);

    const std::size_t moves = timeline_.shown().moves().size();
    painter.setPen(QPen(accentColor(), 2));
    painter.drawLine(QLineF(xOf(moves), frame.top(), xOf(moves), frame.bottom()));
    if (moves < prospects_.size()) {
        const QString text = tr("Black %1%").arg(std::lround(100 * prospects_[moves]));
        QRectF tag(QPointF(), fontMetrics().size(0, text) + QSize(10, 2));
        tag.moveCenter(frame.center());
        tag.moveLeft(xOf(moves) + tag.width() + 4 < frame.right() ? xOf(moves) + 4 : xOf(moves) - tag.width() - 4);
        painter.setPen(Qt::NoPen);
        painter.setBrush(accentColor());
        painter.drawRoundedRect(tag, 3, 3);
        painter.setPen(onAccentColor());
        painter.drawText(tag, Qt::AlignCenter, text);
    }
}

void EvaluationGraph::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void EvaluationGraph::mouseMoveEvent(QMouseEvent* event) {
    const double share = (event->position().x() - graphInset) / (width() - 2 * graphInset);
    Q_EMIT movePicked(static_cast<int>(std::lround(std::clamp(share, 0.0, 1.0) * span())));
}

void EvaluationGraph::showEvent(QShowEvent* /*event*/) {
    rateNext();
}

void EvaluationGraph::hideEvent(QHideEvent* /*event*/) {
    search_.cancel();
}

} // namespace steelyard::widgets
