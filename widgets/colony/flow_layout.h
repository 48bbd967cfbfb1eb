#pragma once

#include <QPointF>
#include <QSizeF>

#include <span>
#include <vector>

namespace steelyard::widgets {

struct FlowLink {
    int from = 0;
    int to = 0;
};

/// A graph in columns, so that all links run from left to right but those that close a loop.
struct FlowLayout {
    std::vector<QPointF> centres;
    /// For each link, the centres that it passes from start to end: one in each column, clear of other nodes.
    std::vector<std::vector<QPointF>> routes;
};

/// `cell` is the room for a node with its gaps. No link leads from a node to itself.
FlowLayout layOutFlows(int nodes, std::span<const FlowLink> links, QSizeF cell);

} // namespace steelyard::widgets
