#include "core/document/patcher.h"

#include "core/support/error.h"

#include <fmt/format.h>

namespace steelyard::inline editing {

namespace {

std::size_t blankLinesAfter(const SourceText& source, std::size_t lineEnd) {
    std::size_t count = 0;
    for (std::size_t line = source.nextLine(lineEnd); source.isOneOf(source.skip(line), "\r\n");
         line = source.nextLine(line)) {
        ++count;
    }
    return count;
}

std::string joinedBy(const std::vector<std::string>& texts, std::string_view separator) {
    return fmt::to_string(fmt::join(texts, separator));
}

/// What has to come between a slot in brackets and a comma or bracket: `a:,` is not YAML.
std::string_view spaceAfter(const SourceText& source, const Slot& slot) {
    return source.at(slot.tail - 1) == ':' ? " " : "";
}

} // namespace

Patcher::Collection Patcher::collection(const Node& node) const {
    for (std::size_t index = 0; node.kind == Node::Kind::Map && index < node.children.size(); index += 2) {
        refuseExplicitKey(*node.children[index]);
    }
    return {node, slotsOf(source_, node)};
}

/// With blank lines, if most of the siblings have them between.
std::string Patcher::lineBreakBetween(const Collection& host, std::size_t indent) const {
    std::vector<std::size_t> gaps;
    for (std::size_t index = 0; index + 1 < host.slots.size(); ++index) {
        gaps.push_back(blankLinesAfter(source_, host.slots[index].end));
    }
    std::ranges::sort(gaps);
    std::string text;
    for (std::size_t blank = gaps.empty() ? 0 : gaps[(gaps.size() - 1) / 2]; blank > 0; --blank) {
        text += writer_.newLine(0);
    }
    return text + writer_.newLine(indent);
}

Patch Patcher::insert(const Collection& host, std::size_t position, std::span<const Value* const> values) const {
    const bool flow = host.node.style == Node::Style::Flow;
    const Slot& neighbour = host.slots[std::min(position, host.slots.size() - 1)];
    const std::size_t indent = flow ? source_.indentAt(neighbour.head) : source_.column(neighbour.head);
    const Peers peers = Peers::of(host.node);
    std::vector<std::string> texts;
    for (const Value* value : values) {
        texts.push_back(writer_.child(*value, {host.node.kind, peers, indent, flow}, position));
    }
    if (flow) {
        return insertInFlow(host, position, texts);
    }
    const std::string lineBreak = lineBreakBetween(host, indent);
    if (position == 0) {
        return {{neighbour.begin, neighbour.begin, joinedBy(texts, lineBreak) + lineBreak}};
    }
    const std::size_t end = host.slots[position - 1].end;
    return {{end, end, lineBreak + joinedBy(texts, lineBreak)}};
}

Patch Patcher::insertInFlow(const Collection& host, std::size_t position, const std::vector<std::string>& texts) const {
    const std::vector<Slot>& slots = host.slots;
    const Slot& neighbour = slots[std::min(position, slots.size() - 1)];
    const auto startsLine = [&](const Slot& slot) { return source_.startsLine(slot.head); };
    const bool linePerChild = !isBarePair(source_, host.node) && startsLine(neighbour) &&
                              std::all_of(slots.begin() + 1, slots.end(), startsLine);
    std::string gap = slots.size() > 1 && slots[0].comma == slots[1].head - 1 ? "" : " ";
    if (linePerChild || (position < slots.size() && neighbour.begin < neighbour.head)) {
        gap = lineBreakBetween(host, source_.column(neighbour.head));
    }
    const std::string text = joinedBy(texts, "," + gap);
    const std::string comma = std::string(spaceAfter(source_, neighbour)) + ",";
    Patch patch;
    if (position < slots.size()) {
        patch = {{neighbour.begin, neighbour.begin, text + "," + gap}};
    } else if (!linePerChild || !neighbour.hasOwnLines) {
        patch = {{neighbour.tail, neighbour.tail, comma + gap + text}};
    } else if (neighbour.comma) {
        patch = {{neighbour.end, neighbour.end, gap + text + ","}};
    } else {
        patch = {{neighbour.tail, neighbour.tail, comma}, {neighbour.end, neighbour.end, gap + text}};
    }
    if (isBarePair(source_, host.node)) {
        patch.insert(patch.begin(), {neighbour.begin, neighbour.begin, "{"});
        patch.push_back(
            {neighbour.tail, neighbour.tail, std::string(position == 0 ? spaceAfter(source_, neighbour) : "") + "}"});
    }
    return patch;
}

Patch Patcher::remove(const Collection& host, std::size_t first, std::size_t last) const {
    Patch patch =
        host.node.style == Node::Style::Flow ? removeInFlow(host, first, last) : Patch{removeLines(host, first, last)};
    handOnAnchors(host.slots[first].head, host.slots[last].tail, patch);
    return patch;
}

Replacement Patcher::removeLines(const Collection& host, std::size_t first, std::size_t last) const {
    const std::size_t begin = host.slots[first].begin;
    const std::size_t end = host.slots[last].end;
    const std::size_t next = source_.skip(end, SourceText::whitespace);
    if (!source_.startsLine(begin)) {
        // What follows moves up to the dash.
        return {begin, next, ""};
    }
    if (first == 0) {
        return {source_.lineStart(begin), source_.lineStart(next), ""};
    }
    const std::size_t above =
        std::max(source_.lineEnd(source_.skipBack(begin, SourceText::whitespace)), host.slots[first - 1].end);
    // Of the blank lines above and below, one set is left.
    const bool takesBlanks = last + 1 == host.slots.size() || blankLinesAfter(source_, end) > 0;
    return {takesBlanks ? above : source_.previousLineEnd(begin), end, ""};
}

Patch Patcher::removeInFlow(const Collection& host, std::size_t first, std::size_t last) const {
    const Slot& from = host.slots[first];
    const Slot& to = host.slots[last];
    const bool isLast = last + 1 == host.slots.size();
    const bool wholeLines = from.hasOwnLines && to.hasOwnLines;
    const std::size_t afterComma = to.comma ? *to.comma + 1 : to.tail;
    if (!isLast) {
        if (wholeLines) {
            return {removeLines(host, first, last)};
        }
        if (!source_.endsLine(afterComma)) {
            return {{from.begin, source_.skip(afterComma), ""}};
        }
        return {first == 0 || source_.startsLine(from.begin)
                    ? Replacement{from.begin, host.slots[last + 1].begin, ""}
                    : Replacement{source_.skipBack(from.begin), afterComma, ""}};
    }
    const Slot& previous = host.slots[first - 1];
    if (!wholeLines && source_.slice(previous.tail, from.begin).find('#') == std::string_view::npos) {
        return {{previous.tail, to.tail, std::string(spaceAfter(source_, previous))}};
    }
    Patch patch{wholeLines ? removeLines(host, first, last) : Replacement{from.begin, afterComma, ""}};
    if (!to.comma && *previous.comma < from.begin) {
        patch.push_back({*previous.comma, *previous.comma + 1, ""});
    }
    return patch;
}

void Patcher::refuseAliasBeforeAnchor(const Collection& host, const std::vector<std::size_t>& order) const {
    std::vector<std::size_t> positions(order.size());
    for (std::size_t position = 0; position < order.size(); ++position) {
        positions[order[position]] = position;
    }
    const auto newPosition = [&](const Node& node) {
        return positions[static_cast<std::size_t>(std::ranges::upper_bound(host.slots, node.start, {}, &Slot::head) -
                                                  host.slots.begin()) -
                         1];
    };
    for (const Node* alias : aliases_) {
        if (isWithin(*alias, host.node) && isWithin(*alias->target, host.node) &&
            newPosition(*alias) < newPosition(*alias->target)) {
            throw Error(Core::tr("the alias %1 on line %2 would come before its anchor on line %3")
                            .arg(source_.slice(alias->span), document_.positionOf(alias->start).line,
                                 document_.positionOf(alias->target->start).line));
        }
    }
}

/// If one sibling of a block moves and the rest keep their order, they keep their places under any headings too.
std::optional<Patch> Patcher::moveOne(const Collection& host, const std::vector<std::size_t>& order) const {
    std::size_t low = 0;
    std::size_t high = order.size() - 1;
    while (order[low] == low) {
        ++low;
    }
    while (order[high] == high) {
        --high;
    }
    const auto at = [&](std::size_t position) { return order.begin() + static_cast<std::ptrdiff_t>(position); };
    const bool down = order[high] == low && std::is_sorted(at(low), at(high));
    const bool up = order[low] == high && std::is_sorted(at(low + 1), at(high + 1));
    if (!down && !up) {
        return std::nullopt;
    }
    const std::size_t moved = down ? low : high;
    const Slot& slot = host.slots[moved];
    const std::string text(source_.slice(slot.begin, slot.end));
    const std::string lineBreak = lineBreakBetween(host, source_.column(slot.head));
    const std::size_t target = down ? host.slots[high].end : host.slots[low].begin;
    return Patch{removeLines(host, moved, moved), {target, target, down ? lineBreak + text : text + lineBreak}};
}

Patch Patcher::reorder(const Collection& host, const std::vector<std::size_t>& order) const {
    refuseAliasBeforeAnchor(host, order);
    const bool flow = host.node.style == Node::Style::Flow;
    if (auto patch = flow ? std::nullopt : moveOne(host, order)) {
        return std::move(*patch);
    }
    const bool withComments = std::ranges::all_of(host.slots, &Slot::hasOwnLines);
    Patch patch;
    for (std::size_t position = 0; position < order.size(); ++position) {
        const Slot& from = host.slots[order[position]];
        const Slot& to = host.slots[position];
        if (&from == &to) {
            continue;
        }
        if (!flow) {
            patch.push_back({to.begin, to.end, std::string(source_.slice(from.begin, from.end))});
        } else if (withComments) {
            patch.push_back({to.begin, to.end,
                             fmt::format("{}{}{}{}", source_.slice(from.begin, from.tail), spaceAfter(source_, from),
                                         to.comma ? "," : "", commentAfter(source_, from.value->span.end))});
        } else {
            patch.push_back(
                {to.head, to.tail, std::string(source_.slice(from.head, from.tail)).append(spaceAfter(source_, from))});
        }
    }
    return patch;
}

} // namespace steelyard::inline editing
