#include "widgets/colony/flow_layout.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace steelyard::widgets {
namespace {

/// The nodes in an order that only the links that close a loop go against.
std::vector<int> flowOrder(const std::vector<std::vector<int>>& next, const std::vector<std::vector<int>>& previous) {
    std::vector<int> starts(next.size());
    std::iota(starts.begin(), starts.end(), 0);
    std::ranges::stable_partition(starts, [&](int node) { return previous[node].empty(); });
    std::vector<int> order;
    std::vector<bool> seen(next.size());
    std::vector<std::size_t> followed(next.size());
    for (const int start : starts) {
        std::vector<int> trail(seen[start] ? 0 : 1, start);
        while (!trail.empty()) {
            const int node = trail.back();
            seen[node] = true;
            if (followed[node] == next[node].size()) {
                order.push_back(node);
                trail.pop_back();
            } else if (const int child = next[node][followed[node]++]; !seen[child]) {
                trail.push_back(child);
            }
        }
    }
    std::ranges::reverse(order);
    return order;
}

std::vector<int> flowColumns(int nodes, std::span<const FlowLink> links) {
    std::vector<std::vector<int>> next(nodes);
    std::vector<std::vector<int>> previous(nodes);
    for (const FlowLink& link : links) {
        next[link.from].push_back(link.to);
        previous[link.to].push_back(link.from);
    }
    std::vector<int> columns(nodes, -1);
    for (const int node : flowOrder(next, previous)) {
        int furthest = -1;
        for (const auto* side : {&previous[node], &next[node]}) {
            for (const int other : *side) {
                furthest = std::max(furthest, columns[other]);
            }
        }
        columns[node] = furthest + 1;
    }
    // A source stands next to its first taker.
    for (int node = 0; node < nodes; ++node) {
        if (previous[node].empty() && !next[node].empty()) {
            columns[node] = columns[std::ranges::min(next[node], {}, [&](int other) { return columns[other]; })] - 1;
        }
    }
    return columns;
}

/// A node, or the place where a link crosses a column.
struct Slot {
    int column = 0;
    double height = 0;
    double y = 0;
    std::vector<int> neighbours;
};

/// Moves each slot of a column as near to its neighbours as the others leave room for. `side` is -1 to heed only
/// those at the left, 1 those at the right, and 0 both.
void settle(std::vector<Slot>& all, std::vector<int>& column, int side) {
    for (const int index : column) {
        Slot& slot = all[index];
        double sum = 0;
        int count = 0;
        for (const int other : slot.neighbours) {
            if (side == 0 || all[other].column - slot.column == side) {
                sum += all[other].y;
                ++count;
            }
        }
        slot.y = count > 0 ? sum / count : slot.y;
    }
    std::ranges::stable_sort(column, {}, [&](int index) { return all[index].y; });
    // Slots that would overlap join into a stack, which lies where they want to be on average.
    struct Stack {
        int count = 0;
        double top = 0;
        double height = 0;
    };
    std::vector<Stack> stacks;
    for (const int index : column) {
        Stack stack{1, all[index].y - all[index].height / 2, all[index].height};
        for (; !stacks.empty() && stacks.back().top + stacks.back().height > stack.top; stacks.pop_back()) {
            const Stack& above = stacks.back();
            const int count = above.count + stack.count;
            stack = {count, (above.top * above.count + (stack.top - above.height) * stack.count) / count,
                     above.height + stack.height};
        }
        stacks.push_back(stack);
    }
    auto index = column.begin();
    for (Stack stack : stacks) {
        for (; stack.count > 0; --stack.count, ++index) {
            all[*index].y = stack.top + all[*index].height / 2;
            stack.top += all[*index].height;
        }
    }
}

} // namespace

FlowLayout layOutFlows(int nodes, std::span<const FlowLink> links, QSizeF cell) {
    std::vector<Slot> all;
    for (const int column : flowColumns(nodes, links)) {
        all.push_back({column, cell.height()});
    }
    std::vector<std::vector<int>> chains;
    for (const FlowLink& link : links) {
        std::vector<int> chain{link.from};
        const int end = all[link.to].column;
        const int step = end > all[link.from].column ? 1 : -1;
        for (int column = all[link.from].column + step; column != end; column += step) {
            chain.push_back(static_cast<int>(all.size()));
            all.push_back({column, cell.height() / 5});
        }
        chain.push_back(link.to);
        for (std::size_t at = 1; at < chain.size(); ++at) {
            all[chain[at]].neighbours.push_back(chain[at - 1]);
            all[chain[at - 1]].neighbours.push_back(chain[at]);
        }
        chains.push_back(std::move(chain));
    }
    std::vector<std::vector<int>> columns;
    for (int index = 0; index < std::ssize(all); ++index) {
        columns.resize(std::max<std::size_t>(columns.size(), all[index].column + 1));
        columns[all[index].column].push_back(index);
    }
    for (const int side : {-1, 1, -1, 1, -1, 0, 0, 0}) {
        for (std::size_t at = 0; at < columns.size(); ++at) {
            settle(all, columns[side > 0 ? columns.size() - 1 - at : at], side);
        }
    }
    const auto centreOf = [&](int index) { return QPointF(all[index].column * cell.width(), all[index].y); };
    FlowLayout layout;
    for (int node = 0; node < nodes; ++node) {
        layout.centres.push_back(centreOf(node));
    }
    for (const std::vector<int>& chain : chains) {
        std::ranges::transform(chain, std::back_inserter(layout.routes.emplace_back()), centreOf);
    }
    return layout;
}

} // namespace steelyard::widgets
