#include "widgets/colony/flow_diagram.h"

#include "widgets/text.h"
#include "widgets/theme.h"

#include <QGraphicsItem>
#include <QMouseEvent>

#include <cmath>
#include <map>
#include <set>

namespace steelyard::widgets {
namespace {

/// A long name goes on two lines, broken as near its middle as it can be.
QStringList nameLines(const QString& name) {
    constexpr qsizetype longName = 14;
    for (qsizetype away = 0; name.size() > longName && away < name.size() / 2; ++away) {
        for (const qsizetype at : {name.size() / 2 - away, name.size() / 2 + away}) {
            if (name[at] == ' ' || name[at] == '_') {
                return {name.left(at + 1).trimmed(), name.mid(at + 1)};
            }
        }
    }
    return {name};
}

} // namespace

FlowGraph FlowGraph::around(int node) const {
    std::set<std::size_t> kept;
    for (const bool upstream : {true, false}) {
        std::set<int> reached{node};
        for (int step = 0; step < 2; ++step) {
            const std::set<int> front = std::exchange(reached, {});
            for (std::size_t at = 0; at < edges.size(); ++at) {
                const FlowLink& link = edges[at].link;
                if (front.contains(upstream ? link.to : link.from)) {
                    kept.insert(at);
                    reached.insert(upstream ? link.from : link.to);
                }
            }
        }
    }
    FlowGraph part{{nodes[node]}};
    std::map<int, int> places{{node, 0}};
    for (const std::size_t at : kept) {
        Edge edge = edges[at];
        for (int* end : {&edge.link.from, &edge.link.to}) {
            if (places.emplace(*end, static_cast<int>(part.nodes.size())).second) {
                part.nodes.push_back(nodes[*end]);
            }
            *end = places[*end];
        }
        part.edges.push_back(std::move(edge));
    }
    return part;
}

FlowDiagram::FlowDiagram() {
    setScene(new QGraphicsScene(this));
    setRenderHint(QPainter::Antialiasing);
    setDragMode(ScrollHandDrag);
    followTheme(*this, [this] { setGraph(graph_); });
}

QRectF FlowDiagram::boxAt(QPointF centre) const {
    return {centre - QPointF(box_.width(), box_.height()) / 2, box_};
}

void FlowDiagram::setGraph(FlowGraph graph) {
    const bool sameNodes =
        std::ranges::equal(graph.nodes, graph_.nodes, {}, &FlowGraph::Node::record, &FlowGraph::Node::record);
    graph_ = std::move(graph);
    int widest = 0;
    qsizetype lines = 1;
    for (const FlowGraph::Node& node : graph_.nodes) {
        const QStringList name = nameLines(node.name);
        widest = std::max(widest, fontMetrics().size(0, name.join('\n')).width());
        lines = std::max(lines, name.size());
    }
    const int letter = fontMetrics().averageCharWidth();
    box_ = QSizeF(std::clamp(widest + 14, letter * 14, letter * 22),
                  static_cast<double>((lines + 1) * fontMetrics().height() + 6));
    std::vector<FlowLink> links(graph_.edges.size());
    std::ranges::transform(graph_.edges, links.begin(), &FlowGraph::Edge::link);
    const FlowLayout layout = layOutFlows(static_cast<int>(graph_.nodes.size()), links, box_ + QSizeF(30, 28));
    centres_ = layout.centres;
    edges_.clear();
    scene()->clear();
    for (std::size_t at = 0; at < links.size(); ++at) {
        addEdge(graph_.edges[at], layout.routes[at]);
    }
    for (std::size_t at = 0; at < centres_.size(); ++at) {
        addNode(graph_.nodes[at], centres_[at]);
    }
    setSceneRect(scene()->itemsBoundingRect().adjusted(-8, -8, 8, 8));
    zoomed_ = zoomed_ && sameNodes;
    fit();
    if (!sameNodes && !centres_.empty()) {
        centerOn(centres_.front());
    }
}

void FlowDiagram::addNode(const FlowGraph::Node& node, QPointF centre) {
    const QRectF box = boxAt(centre);
    const bool isResource = node.color.isValid();
    const QColor ink = palette().color(QPalette::Text);
    const QColor tint = isResource ? node.color : mutedColor();
    QPainterPath shape;
    const double radius = isResource ? fontMetrics().height() : 3;
    shape.addRoundedRect(box, radius, radius);
    scene()
        ->addPath(shape, node.mark.isEmpty() ? QPen(tint, 1.2) : QPen(errorColor(), 3),
                  withAlpha(tint, isResource ? 0.2F : 0.07F))
        ->setToolTip(plainTip(node.tip));
    const auto write = [&](const QString& text, double top, const QBrush& brush, bool small, bool bold) {
        QFont face = font();
        face.setPointSizeF(face.pointSizeF() * (small ? 0.88 : 1));
        face.setBold(bold);
        // Figures shrink a little before they lose their end.
        const double fit = (box.width() - 6) / std::max(1.0, QFontMetricsF(face).horizontalAdvance(text));
        face.setPointSizeF(face.pointSizeF() * (small ? std::clamp(fit, 0.8, 1.0) : 1));
        const QString fitted = QFontMetricsF(face).elidedText(text, Qt::ElideRight, box.width() - 4);
        QGraphicsSimpleTextItem* item = scene()->addSimpleText(fitted, face);
        item->setBrush(brush);
        item->setPos(centre.x() - item->boundingRect().width() / 2, top);
    };
    const QStringList name = nameLines(node.name);
    double top = centre.y() - static_cast<double>((name.size() + 1) * fontMetrics().height()) / 2;
    for (const QString& line : name) {
        write(line, std::exchange(top, top + fontMetrics().height()), ink, false, false);
    }
    write(node.detail, top + 1, withAlpha(ink, 0.7F), true, false);
    write(node.mark, box.top() - fontMetrics().height(), errorColor(), true, true);
}

void FlowDiagram::addEdge(const FlowGraph::Edge& edge, const std::vector<QPointF>& route) {
    const double way = route.back().x() > route.front().x() ? 1 : -1;
    const QPointF half(way * box_.width() / 2, 0);
    // A link that runs back keeps below those that run on, so that the two can be told apart.
    const QPointF drop(0, way < 0 ? box_.height() / 4 : 0);
    const double width = 1.2 + 3.3 * edge.weight;
    const QPointF head(way * (5 + width), 0);
    QPainterPath line(route.front() + half + drop);
    for (std::size_t at = 1; at < route.size(); ++at) {
        const bool last = at + 1 == route.size();
        const QPointF from = line.currentPosition();
        const QPointF to = route[at] - half + (last ? drop - head : QPointF());
        const double middle = (from.x() + to.x()) / 2;
        line.cubicTo({middle, from.y()}, {middle, to.y()}, to);
        if (!last) {
            line.lineTo(route[at] + half);
        }
    }
    const QColor& first = graph_.nodes[edge.link.from].color;
    const QColor color = withAlpha(first.isValid() ? first : graph_.nodes[edge.link.to].color, 0.8F);
    // The outline, and not the line itself, so that the tip shows only over the line.
    const QPen pen(color, width, edge.weight > 0 ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap);
    QPainterPath outline = QPainterPathStroker(pen).createStroke(line);
    const QPointF end = line.currentPosition();
    const QPointF wing(0, 2.5 + width * 0.7);
    outline.addPolygon(QPolygonF({end - wing, end + head, end + wing}));
    edges_.push_back(scene()->addPath(outline, Qt::NoPen, color));
    edges_.back()->setToolTip(plainTip(edge.tip));
}

void FlowDiagram::fit() {
    if (!zoomed_ && !sceneRect().isEmpty()) {
        // Smaller than this cannot be read, so it scrolls instead.
        constexpr double smallest = 0.72;
        const QSize room = maximumViewportSize() - QSize(4, 4);
        const double wanted = std::min(room.width() / sceneRect().width(), room.height() / sceneRect().height());
        const double tall = std::min(1.0, 0.95 * room.width() / sceneRect().width());
        const double scale = std::clamp(wanted < smallest ? tall : wanted, smallest, 1.3);
        setTransform(QTransform::fromScale(scale, scale));
    }
}

int FlowDiagram::nodeAt(QPoint pixel) const {
    const auto found =
        std::ranges::find_if(centres_, [&](QPointF centre) { return boxAt(centre).contains(mapToScene(pixel)); });
    return found != centres_.end() ? static_cast<int>(found - centres_.begin()) : -1;
}

void FlowDiagram::mousePressEvent(QMouseEvent* event) {
    QGraphicsView::mousePressEvent(event);
    const int node = nodeAt(event->pos());
    for (std::size_t at = 0; at < edges_.size(); ++at) {
        const FlowLink& link = graph_.edges[at].link;
        edges_[at]->setOpacity(node < 0 || link.from == node || link.to == node ? 1 : 0.15);
    }
    if (node >= 0 && onClick) {
        onClick(graph_.nodes[node].record);
    }
}

void FlowDiagram::mouseDoubleClickEvent(QMouseEvent* event) {
    const int node = nodeAt(event->pos());
    if (onDoubleClick) {
        onDoubleClick(node >= 0 ? graph_.nodes[node].record : Path{});
    }
}

void FlowDiagram::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QGraphicsView::wheelEvent(event);
        return;
    }
    zoomed_ = true;
    const double scale = std::clamp(transform().m11() * std::pow(1.0015, event->angleDelta().y()), 0.05, 3.0);
    setTransformationAnchor(AnchorUnderMouse);
    setTransform(QTransform::fromScale(scale, scale));
    setTransformationAnchor(AnchorViewCenter);
}

void FlowDiagram::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fit();
}

} // namespace steelyard::widgets
