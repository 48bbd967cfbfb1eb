#include "widgets/session/document_merge.h"

#include "core/document/splice.h"
#include "core/support/error.h"
#include "widgets/session/value_graft.h"
#include "widgets/text.h"

#include <set>

namespace steelyard::widgets {
namespace {

using Comments = std::multiset<std::string>;

Comments commentsOf(const Document& document) {
    std::string text = document.text();
    for (const Node& node : document.nodes()) {
        if (node.kind == Node::Kind::Scalar) {
            // The first line of a block scalar may have a comment.
            const std::size_t begin = node.isBlockScalar() ? text.find('\n', node.span.begin) : node.span.begin;
            for (std::size_t at = begin; at < node.span.end; ++at) {
                text[at] = text[at] == '#' ? ' ' : text[at];
            }
        }
    }
    Comments comments;
    for (std::size_t at = text.find('#'); at != std::string::npos; at = text.find('#', at)) {
        const std::size_t end = text.find_first_of("\r\n", at);
        comments.insert(document.text().substr(at, end - at));
        at = end;
    }
    return comments;
}

/// Whether `merged` has the comments that a side wrote, and lacks those that it deleted.
bool keepsComments(const Comments& base, const Comments& side, const Comments& merged) {
    Comments changed;
    std::ranges::set_symmetric_difference(base, side, std::inserter(changed, changed.end()));
    return std::ranges::all_of(changed, [&](const std::string& comment) {
        return side.count(comment) > base.count(comment) ? merged.count(comment) >= side.count(comment)
                                                         : merged.count(comment) <= side.count(comment);
    });
}

/// Null unless the two sides changed separate stretches of the text.
DocumentPtr joinedText(const Document& base, const Document& mine, const Document& theirs) {
    Splice first = Splice::between(base.text(), mine.text());
    Splice last = Splice::between(base.text(), theirs.text());
    if (last.offset < first.offset) {
        std::swap(first, last);
    }
    return first.offset + first.removed.size() < last.offset ? theirs.withText(first.applyTo(last.applyTo(base.text())))
                                                             : nullptr;
}

/// As joinedText, but changes to one line of a script are a clash.
DocumentPtr joinedLines(const Document& base, const Document& mine, const Document& theirs) {
    const auto linesOf = [&](const Document& side) {
        const Splice splice = Splice::between(base.text(), side.text());
        return std::pair(base.positionOf(static_cast<std::uint32_t>(splice.offset)).line,
                         base.positionOf(static_cast<std::uint32_t>(splice.offset + splice.removed.size())).line);
    };
    const auto [first, last] = std::minmax({linesOf(mine), linesOf(theirs)});
    return first.second < last.first && theirs.isDecoded() ? joinedText(base, mine, theirs) : nullptr;
}

QString commentsAdded(const Comments& base, const Comments& side) {
    std::vector<std::string> added;
    std::ranges::set_difference(side, base, std::back_inserter(added));
    QStringList lines;
    std::ranges::transform(added, std::back_inserter(lines), qt);
    return lines.isEmpty() ? QObject::tr("(no new comment)") : lines.join('\n');
}

/// Throws Error if the values cannot be told apart or written.
DocumentPtr mergeValues(const QString& name, const DocumentPtr& base, const DocumentPtr& mine,
                        const DocumentPtr& theirs, Side winner, std::vector<Clash>& clashes) {
    const Graft ontoTheirs = graftValues(*base, *mine, theirs, winner == Side::Mine);
    for (const Graft::Dispute& dispute : ontoTheirs.disputes) {
        const auto told = [](const std::optional<std::string>& yaml) {
            return yaml ? qt(*yaml).trimmed() : QObject::tr("(deleted)");
        };
        clashes.push_back({name + ": " + qt(dispute.path.str()), told(dispute.from), told(dispute.onto)});
    }
    const Comments old = commentsOf(*base);
    const Comments myComments = commentsOf(*mine);
    const Comments theirComments = commentsOf(*theirs);
    const auto losesNothing = [&](const DocumentPtr& merged) {
        if (!merged || !sameValues(*merged, *ontoTheirs.document)) {
            return false;
        }
        const Comments kept = commentsOf(*merged);
        return keepsComments(old, myComments, kept) && keepsComments(old, theirComments, kept);
    };
    if (losesNothing(ontoTheirs.document)) {
        return ontoTheirs.document;
    }
    if (DocumentPtr joined = joinedText(*base, *mine, *theirs); losesNothing(joined)) {
        return joined;
    }
    // Last, since a checkout may change very many values, and each is an edit.
    const Graft ontoMine = graftValues(*base, *theirs, mine, winner == Side::Theirs);
    if (losesNothing(ontoMine.document)) {
        return ontoMine.document;
    }
    clashes.push_back(
        {QObject::tr("%1: comments").arg(name), commentsAdded(old, myComments), commentsAdded(old, theirComments)});
    return winner == Side::Mine ? ontoMine.document : ontoTheirs.document;
}

} // namespace

QString changedLines(const Document& base, const Document& changed) {
    const Splice splice = Splice::between(base.text(), changed.text());
    const auto lineAt = [&](std::size_t offset) { return changed.positionOf(static_cast<std::uint32_t>(offset)).line; };
    QStringList lines;
    for (int line = lineAt(splice.offset); line <= lineAt(splice.offset + splice.inserted.size()); ++line) {
        lines << qt(changed.line(line));
    }
    return lines.join('\n');
}

DocumentPtr mergeDocuments(const QString& name, const DocumentPtr& base, const DocumentPtr& mine,
                           const DocumentPtr& theirs, Side winner, std::vector<Clash>& clashes) {
    if (mine->text() == base->text() || mine->text() == theirs->text()) {
        return theirs;
    }
    if (theirs->text() == base->text()) {
        return theirs->withText(mine->text());
    }
    QString place = QObject::tr("%1: the whole file, which is not valid YAML").arg(name);
    if (!base->isYaml()) {
        if (DocumentPtr joined = joinedLines(*base, *mine, *theirs)) {
            return joined;
        }
        place = QObject::tr("%1: the whole script").arg(name);
    } else if (!base->fault() && !mine->fault() && !theirs->fault()) {
        try {
            return mergeValues(name, base, mine, theirs, winner, clashes);
        } catch (const Error& error) {
            place = QObject::tr("%1: the whole file (%2)").arg(name, shown(error.message()));
        }
    }
    clashes.push_back({place, changedLines(*base, *mine), changedLines(*base, *theirs)});
    return winner == Side::Mine ? mine : theirs;
}

} // namespace steelyard::widgets
