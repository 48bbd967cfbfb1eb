#include "core/document/layout.h"

namespace steelyard::inline editing {

namespace {

/// Where the item or entry that starts with this child begins.
std::size_t headOf(const SourceText& source, const Node& collection, std::size_t child) {
    if (collection.style == Node::Style::Flow) {
        return collection.children[child]->start;
    }
    return child == 0 ? collection.span.begin : source.nextToken(collection.children[child - 1]->span.end);
}

/// The comments straight above `head` and in line with it, but not before `floor`.
std::size_t firstCommentAbove(const SourceText& source, std::size_t head, std::size_t floor) {
    if (!source.startsLine(head)) {
        return head;
    }
    std::size_t begin = head;
    while (source.lineStart(begin) > floor) {
        const std::size_t above = source.skip(source.lineStart(source.previousLineEnd(begin)));
        if (above < floor || source.at(above) != '#' || source.column(above) != source.column(head)) {
            break;
        }
        begin = above;
    }
    // The comment that opens a file is about the file.
    return source.lineStart(begin) == 0 ? head : begin;
}

/// The blank lines after a `|+` scalar are part of its value.
std::size_t endOfKeptLines(const SourceText& source, const Node& value) {
    const Node* last = &value;
    while (last->style == Node::Style::Block) {
        last = last->children.back();
    }
    std::size_t end = source.lineEnd(value.span.end);
    if (last->isBlockScalar()) {
        const std::size_t lineEnds = last->text.size() - SourceText(last->text).skipBack(last->text.size(), "\n");
        for (std::size_t kept = 1; kept < lineEnds; ++kept) {
            end = source.lineEnd(source.nextLine(end));
        }
    }
    return end;
}

/// The comments below that are indented further than `column`.
std::size_t lastCommentBelow(const SourceText& source, std::size_t end, std::size_t column) {
    for (;;) {
        const std::size_t next = source.skip(end, SourceText::whitespace);
        if (source.at(next) != '#' || source.column(next) <= column) {
            return end;
        }
        end = source.lineEnd(next);
    }
}

void measureInFlow(const SourceText& source, Slot& slot) {
    // `a:,` is not YAML, so the space after a blank value's colon is the value's.
    if (source.at(slot.tail - 1) == ':' && source.at(slot.tail) == ' ') {
        ++slot.tail;
    }
    if (const std::size_t next = source.nextToken(slot.tail); source.at(next) == ',') {
        slot.comma = next;
    }
    const std::size_t after = slot.comma ? *slot.comma + 1 : slot.tail;
    slot.hasOwnLines = source.startsLine(slot.head) && source.endsLine(after) && !source.spansLines(slot.tail, after);
    slot.end = slot.hasOwnLines ? source.lineEnd(after) : slot.tail;
}

} // namespace

std::vector<Slot> slotsOf(const SourceText& source, const Node& collection) {
    const std::size_t stride = collection.kind == Node::Kind::Map ? 2 : 1;
    std::vector<Slot> slots;
    for (std::size_t child = 0; child < collection.children.size(); child += stride) {
        Slot slot{.key = stride == 2 ? collection.children[child] : nullptr,
                  .value = collection.children[child + stride - 1],
                  .head = headOf(source, collection, child)};
        slot.begin = firstCommentAbove(source, slot.head, slots.empty() ? 0 : slots.back().end);
        slot.tail = slot.value->span.end;
        if (collection.style == Node::Style::Flow) {
            measureInFlow(source, slot);
            if (isBarePair(source, collection)) {
                // The comma and the comments around it are its list's.
                slot = {.key = slot.key,
                        .value = slot.value,
                        .begin = slot.head,
                        .head = slot.head,
                        .tail = slot.tail,
                        .end = slot.tail};
            }
        } else {
            slot.hasOwnLines = source.startsLine(slot.head);
            slot.end = lastCommentBelow(source, endOfKeptLines(source, *slot.value), source.column(slot.head));
        }
        slots.push_back(slot);
    }
    return slots;
}

std::size_t indexInParent(const Node& node) {
    const auto& siblings = node.parent->children;
    const auto first = std::ranges::lower_bound(siblings, node.start, {}, &Node::start);
    return static_cast<std::size_t>(std::find(first, siblings.end(), &node) - siblings.begin());
}

bool isKey(const Node& node) {
    return node.parent != nullptr && node.parent->kind == Node::Kind::Map && indexInParent(node) % 2 == 0;
}

bool isInFlow(const Node& node) {
    return node.parent != nullptr && node.parent->style == Node::Style::Flow;
}

bool isBarePair(const SourceText& source, const Node& node) {
    return node.kind == Node::Kind::Map && node.style == Node::Style::Flow && source.at(node.span.begin) != '{';
}

bool isWithin(const Node& node, const Node& outer) {
    return &node == &outer || (node.parent != nullptr && isWithin(*node.parent, outer));
}

std::size_t indicatorOf(const SourceText& source, const Node& value) {
    const std::size_t index = indexInParent(value);
    return value.parent->kind == Node::Kind::Map ? source.nextToken(value.parent->children[index - 1]->span.end)
                                                 : headOf(source, *value.parent, index);
}

std::string_view commentAfter(const SourceText& source, std::size_t offset) {
    const std::size_t mark = source.find(offset, "#\r\n");
    return source.at(mark) == '#' ? source.slice(std::max(offset, source.skipBack(mark)), source.lineEnd(mark)) : "";
}

std::string_view commentBeside(const SourceText& source, const Node& value) {
    if (value.style != Node::Style::Block) {
        return commentAfter(source, value.isBlockScalar() ? value.span.begin : value.span.end);
    }
    return source.startsLine(value.span.begin) ? commentAfter(source, indicatorOf(source, value)) : "";
}

std::string_view lineEndOf(const SourceText& source) {
    return source.lineEnd(0) == source.size() ? "\n" : source.slice(source.lineEnd(0), source.nextLine(0));
}

} // namespace steelyard::inline editing
