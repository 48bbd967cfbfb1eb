#pragma once

#include "core/support/path.h"
#include "widgets/colony/flow_layout.h"

#include <QGraphicsView>

#include <functional>

namespace steelyard::widgets {

struct FlowGraph {
    struct Node {
        Path record;
        QString name;
        QString detail;
        QString tip;
        /// Valid for a resource, which is drawn round.
        QColor color;
        /// A warning to stand out above it, or empty.
        QString mark;
    };

    struct Edge {
        FlowLink link;
        /// From 0, for one that carried nothing, to 1.
        double weight = 0;
        QString tip;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;

    /// What lies within two links upstream or downstream of a node, which comes first.
    [[nodiscard]] FlowGraph around(int node) const;
};

/// Draws a graph from left to right. A drag pans, Ctrl and the wheel zoom, and a click picks out a node's links.
class FlowDiagram : public QGraphicsView {
public:
    FlowDiagram();

    void setGraph(FlowGraph graph);
    [[nodiscard]] const FlowGraph& graph() const { return graph_; }
    /// Where a node is drawn, in the viewport.
    [[nodiscard]] QPoint pixelOf(std::size_t node) const { return mapFromScene(centres_.at(node)); }

    std::function<void(const Path&)> onClick;
    std::function<void(const Path&)> onDoubleClick;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addNode(const FlowGraph::Node& node, QPointF centre);
    void addEdge(const FlowGraph::Edge& edge, const std::vector<QPointF>& route);
    void fit();
    /// -1 for none.
    [[nodiscard]] int nodeAt(QPoint pixel) const;
    [[nodiscard]] QRectF boxAt(QPointF centre) const;

    FlowGraph graph_;
    QSizeF box_;
    std::vector<QPointF> centres_;
    std::vector<QGraphicsItem*> edges_;
    /// The user chose the scale, so it is kept while the nodes are.
    bool zoomed_ = false;
};

} // namespace steelyard::widgets
