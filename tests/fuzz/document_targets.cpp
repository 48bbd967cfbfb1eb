#include "core/document/edits.h"
#include "core/document/splice.h"
#include "core/support/ids.h"
#include "tests/fuzz/targets.h"

#include <set>

namespace steelyard::fuzz {
namespace {

/// What a node says, with aliases and `<<` filled in. It shares no code with the edits' own check.
struct Meaning {
    Node::Kind kind = Node::Kind::Scalar;
    std::string text;
    /// Lower-cased, because setting a map keeps the spelling of the keys that stay.
    std::string key;
    std::vector<Meaning> children;

    bool operator==(const Meaning&) const = default;

    static Meaning of(const Node& written, std::string_view key = {}) {
        const Node& node = written.resolved();
        Meaning meaning{node.kind, node.text, lowered(key)};
        for (const Entry& entry : node.entries()) {
            meaning.children.push_back(of(*entry.value, entry.key->text));
        }
        for (const Node* item : node.kind == Node::Kind::List ? node.children : std::vector<const Node*>{}) {
            meaning.children.push_back(of(*item));
        }
        return meaning;
    }

    static Meaning ofYaml(const std::string& yaml, std::string_view key = {}) {
        const DocumentPtr alone = Document::fromBytes("\n" + yaml);
        require(!alone->fault(), "a value that was taken or given is YAML", yaml);
        return alone->roots().empty() ? Meaning{.key = lowered(key)} : of(*alone->roots().front(), key);
    }

    [[nodiscard]] bool repeatsAKey() const {
        std::set<std::string_view> keys;
        return std::ranges::any_of(children, [&](const Meaning& child) {
            return (kind == Node::Kind::Map && !keys.insert(child.key).second) || child.repeatsAKey();
        });
    }
};

bool isTooLargeToCompare(const Document& document) {
    return std::ranges::count(document.nodes(), Node::Kind::Alias, &Node::kind) > 12;
}

/// Where each scalar is and what it says, but for the section's key that opens a part.
using Scalars = std::vector<std::pair<std::uint32_t, std::string>>;

void addScalars(const Document& file, const Document& part, std::size_t first, Scalars& scalars) {
    for (const Node& node : part.nodes() | std::views::drop(first)) {
        if (node.kind == Node::Kind::Scalar && !node.isBlank()) {
            scalars.emplace_back(file.spanOf(node).begin, node.text);
        }
    }
}

void checkParts(const Document& document) {
    if (document.parts().empty()) {
        return;
    }
    Scalars ofParts;
    for (const DocumentPtr& part : document.parts()) {
        addScalars(document, *part, part == document.parts().front() ? 0 : 2, ofParts);
    }
    Scalars ofWhole;
    addScalars(document, document, 0, ofWhole);
    require(ofParts == ofWhole, "the parts of a long file say what the whole does, in the same places");
}

void checkNode(const Document& document, const Node& node) {
    require(node.start <= node.span.begin && node.span.begin <= node.span.end &&
                node.span.end <= document.text().size(),
            "a span lies in the text");
    require(node.parent == nullptr || node.span.end <= node.parent->span.end, "a span lies in its parent's");
    const std::string_view written =
        std::string_view(document.text()).substr(node.span.begin, node.span.end - node.span.begin);
    require(isUtf8(written), "a span cuts no letter in two");
    if (node.kind == Node::Kind::Scalar && node.style == Node::Style::Plain) {
        require(written == node.text || std::ranges::count(node.text, ' ') + std::ranges::count(written, '\n') +
                                                std::ranges::count(written, '\r') >
                                            0,
                "a plain word's span is that word", written);
    }
    const std::string yaml = yamlOf(document, node);
    require(Meaning::ofYaml(yaml) == Meaning::of(node), "a node's YAML reads as the node", yaml);
    require(Meaning::ofYaml(yamlOfText(node.text)).text == node.text, "the YAML of a text reads as that text");
}

/// A line of the input: a letter for the kind, a digit for each step down, a space, and YAML with ` for line ends.
/// The last digit is a position among the children.
class Command {
public:
    Command(std::string_view line, const Document& document) {
        const std::string_view word = takeUntil(line, " ");
        kind_ = word.empty() ? 's' : word.front();
        yaml_ = line;
        std::ranges::replace(yaml_, '`', '\n');
        intended_ = Meaning::of(*document.roots().front());
        for (const unsigned char digit : word.substr(std::min<std::size_t>(1, word.size()))) {
            descend(position_);
            position_ = digit % 16;
        }
    }

    /// Makes the edit both to the document and to its meaning.
    DocumentPtr applyTo(const Document& document) {
        std::vector<Meaning>& children = host_->children;
        if (kind_ == 'i' && host_->kind != Node::Kind::Scalar) {
            const std::size_t position = position_.value_or(0) % (children.size() + 1);
            const bool isMap = host_->kind == Node::Kind::Map;
            std::string_view rest = yaml_;
            const std::string key(isMap ? takeUntil(rest, "=") : "");
            DocumentPtr edited = isMap ? insertEntry(document, {0, path_ / key}, position, rest)
                                       : insertItem(document, {0, path_ / position}, rest);
            children.insert(children.begin() + position, Meaning::ofYaml(std::string(rest), key));
            return edited;
        }
        if (children.empty() || std::string_view("dmr").find(kind_) == std::string_view::npos) {
            descend(position_);
            DocumentPtr edited = setValue(document, {0, path_}, yaml_);
            *host_ = Meaning::ofYaml(yaml_, host_->key);
            return edited;
        }
        const std::size_t index = position_.value_or(0) % children.size();
        const Place place{0, pathTo(index)};
        if (kind_ == 'r') {
            children[index].key = lowered(yaml_);
            return renameKey(document, place, yaml_);
        }
        const Meaning child = children[index];
        children.erase(children.begin() + index);
        if (kind_ == 'd') {
            return removeValue(document, place);
        }
        const std::size_t to = yaml_.size() % (children.size() + 1);
        children.insert(children.begin() + to, child);
        return moveValue(document, place, to);
    }

    [[nodiscard]] const Meaning& intended() const { return intended_; }
    /// The steps to the value that was set, or to the list or map that was changed.
    [[nodiscard]] const std::vector<std::size_t>& steps() const { return steps_; }

private:
    [[nodiscard]] Path pathTo(std::size_t index) const {
        return host_->kind == Node::Kind::Map ? path_ / host_->children[index].key : path_ / index;
    }

    void descend(std::optional<std::size_t> position) {
        if (position && !host_->children.empty()) {
            steps_.push_back(*position % host_->children.size());
            path_ = pathTo(steps_.back());
            host_ = &host_->children[steps_.back()];
        }
    }

    char kind_ = 's';
    std::string yaml_;
    std::optional<std::size_t> position_;
    Meaning intended_;
    Meaning* host_ = &intended_;
    Path path_;
    std::vector<std::size_t> steps_;
};

/// Nothing changes before the line of the entry above the one that holds the edit, or after the next entry's key.
void checkReach(const Document& before, const Splice& splice, const std::vector<std::size_t>& steps) {
    const Node* host = before.roots().front();
    for (const std::size_t step : steps) {
        const std::size_t width = host->kind == Node::Kind::Map ? 2 : 1;
        // Equal neighbours let a splice slide, so only its size is known.
        const std::size_t begin = step > 0 ? host->children[step * width - 1]->span.end : 0;
        const std::size_t next = (step + 1) * width;
        const std::size_t end = next < host->children.size() ? host->children[next]->span.end : before.text().size();
        require(splice.removed.size() <= end - begin, "an edit leaves the text of other values alone", splice.removed);
        host = host->children[next - 1];
    }
}

void checkEdited(const Document& before, const Document& after, const Command& command) {
    const DocumentPtr fresh = Document::fromBytes(after.bytes());
    require(!fresh->fault() && fresh->text() == after.text(), "an edited file can be saved and read", after.text());
    require(fresh->roots().size() == before.roots().size(), "an edit keeps the documents of a file", after.text());
    checkParts(after);
    const Splice splice = Splice::between(before.text(), after.text());
    const DocumentPtr undone = after.withText(splice.inverted().applyTo(after.text()));
    require(undone->bytes() == before.bytes() && !undone->fault(), "undo gives back every byte");
    checkParts(*undone);

    const Meaning whole = Meaning::of(*fresh->roots().front());
    const Meaning* actual = &whole;
    const Meaning* intended = &command.intended();
    if (std::ranges::any_of(before.nodes(), [](const Node& node) { return node.target || node.isMergeKey(); })) {
        // Aliases follow their anchors, so only the edited value is known.
        for (const std::size_t step : command.steps()) {
            require(step < actual->children.size(), "an edited value stays in its place", after.text());
            actual = &actual->children[step];
            intended = &intended->children[step];
        }
    } else {
        checkReach(before, splice, command.steps());
    }
    require(*actual == *intended, "an edit changes just what it should", after.text());
}

} // namespace

bool checkDocument(std::string_view input) {
    const std::string bytes = inflated(input);
    const DocumentPtr document = Document::fromBytes(bytes);
    require(document->bytes() == bytes, "a document gives its bytes back");
    require(isUtf8(document->text()), "its text is UTF-8");
    if (const auto& fault = document->fault()) {
        require(fault->offset <= document->text().size(), "a fault lies in the text");
        require(isUtf8(fault->message.str()), "a fault's message is UTF-8", fault->message.str());
        static_cast<void>(document->line(document->positionOf(fault->offset).line));
        return false;
    }
    checkParts(*document);
    if (document->parts().empty() && !isTooLargeToCompare(*document)) {
        for (const Node& node : document->nodes() | std::views::take(30)) {
            checkNode(*document, node);
        }
    }
    return true;
}

bool checkEdits(std::string_view input) {
    std::string_view commands = takeUntil(input, divider);
    DocumentPtr document = Document::fromBytes(inflated(input));
    int made = 0;
    for (int left = 4; left > 0 && !commands.empty(); --left) {
        if (document->roots().empty() || isTooLargeToCompare(*document)) {
            break;
        }
        Command command(takeUntil(commands, "\n"), *document);
        // With a key written twice a path is ambiguous, and a pack has an error.
        const bool isAmbiguous = command.intended().repeatsAKey();
        if (const auto edited = unlessRefused([&] { return command.applyTo(*document); })) {
            if (!isAmbiguous) {
                checkEdited(*document, **edited, command);
            }
            document = *edited;
            ++made;
        }
    }
    return made > 0;
}

} // namespace steelyard::fuzz
