#include "core/document/edits.h"
#include "core/document/splice.h"
#include "tests/document/awkward_yaml.h"
#include "tests/document/reference_tree.h"
#include "tests/test_support.h"

using namespace steelyard;
using namespace steelyard::testing;

namespace {

/// One edit, made both to the document and to the reference tree.
struct Trial {
    std::string description;
    std::function<DocumentPtr(const Document&)> edit;
    bool keepsComments = true;
    /// Anchored parts of the old value may follow the new one, so only the value itself is known.
    std::optional<Path> knownPart;
};

Path randomPath(Dice& random, const Tree& tree) {
    Path path;
    for (const Tree* at = &tree; !at->children.empty() && below(random, path.empty() ? 12 : 4) > 0;) {
        const std::size_t index = below(random, at->children.size());
        path = at->kind == Tree::Kind::Map ? path / at->children[index].key : path / index;
        at = at->children[index].value.get();
    }
    return path;
}

Trial setTrial(Tree& target, const Path& path, const std::string& yaml) {
    const Trial trial{"set " + path.str() + " = " + yaml,
                      [=](const Document& document) { return setValue(document, {0, path}, yaml); },
                      target.kind == Tree::Kind::Scalar, target.holdsShared() ? std::optional(path) : std::nullopt};
    target = *Tree::read(yaml);
    return trial;
}

Trial insertTrial(Dice& random, Tree& host, const Path& path, const std::string& key) {
    const std::string yaml = randomValue(random);
    const bool isList = host.kind == Tree::Kind::List;
    const std::size_t position = below(random, host.children.size() + 1);
    host.kind = isList ? Tree::Kind::List : Tree::Kind::Map;
    host.children.insert(host.children.begin() + std::ptrdiff_t(position), {isList ? "" : key, Tree::read(yaml)});
    return {"insert in " + path.str() + " at " + std::to_string(position) + ": " + yaml, [=](const Document& document) {
                return isList ? insertItem(document, {0, path / position}, yaml)
                              : insertEntry(document, {0, path / key}, position, yaml);
            }};
}

Trial randomTrial(Dice& random, Tree& tree, const std::string& newKey) {
    const Path path = randomPath(random, *tree.expanded());
    Tree& host = tree.own(path);
    const std::uint64_t kind = below(random, 6);
    if (kind == 0 || host.kind == Tree::Kind::Scalar) {
        return setTrial(host, path, randomValue(random));
    }
    if (kind <= 2 || host.children.empty()) {
        return insertTrial(random, host, path, newKey);
    }
    const std::size_t index = below(random, host.children.size());
    const Tree::Child child = host.children[index];
    const Place place{0, host.kind == Tree::Kind::Map ? path / child.key : path / index};
    if (kind == 3 && host.kind == Tree::Kind::Map) {
        host.children[index].key = newKey;
        return {"rename " + place.path.str(),
                [=](const Document& document) { return renameKey(document, place, newKey); }};
    }
    host.children.erase(host.children.begin() + std::ptrdiff_t(index));
    if (kind == 4) {
        return {"remove " + place.path.str(), [=](const Document& document) { return removeValue(document, place); },
                false};
    }
    const std::size_t position = below(random, host.children.size() + 1);
    host.children.insert(host.children.begin() + std::ptrdiff_t(position), child);
    return {"move " + place.path.str() + " to " + std::to_string(position),
            [=](const Document& document) { return moveValue(document, place, position); }};
}

std::size_t countOf(std::string_view part, std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

/// What is wrong with the result of a trial; nothing if all is well.
std::string faultIn(const Trial& trial, Tree& expected, const std::string& before, const std::string& after) {
    TreePtr actual;
    try {
        actual = Tree::read(after);
    } catch (const std::exception& error) {
        return error.what();
    }
    const Path part = trial.knownPart.value_or(Path{});
    if (actual->own(part).str() != expected.own(part).str()) {
        return "it means\n" + actual->str() + "\nand not\n" + expected.str();
    }
    // A `<<` that is written out takes its comments with it.
    if (trial.keepsComments && countOf("<<", after) >= countOf("<<", before) &&
        countOf("#c", after) < countOf("#c", before)) {
        return "a comment is lost";
    }
    if (countOf("\r\n", before) > 0 && countOf("\r\n", after) != countOf("\n", after)) {
        return "line ends are mixed";
    }
    return "";
}

class EditRun {
public:
    int edits = 0;
    int refusals = 0;

    /// Makes many edits one on top of another, and then undoes them all.
    void editAndUndo(Dice& random, const std::string& original) {
        DocumentPtr document = Document::fromBytes(original);
        QVERIFY2(!document->fault(), original.c_str());
        std::vector<Splice> history;
        for (int step = 0; step < 12; ++step, ++edits) {
            const std::string before = document->text();
            const TreePtr expected = Tree::read(before);
            const Trial trial =
                randomTrial(random, *expected, (step % 3 == 0 ? "new, " : "new") + std::to_string(step));
            std::string fault;
            try {
                document = trial.edit(*document);
                fault = faultIn(trial, *expected, before, document->text());
            } catch (const Error& error) {
                ++refusals;
                fault = error.what();
                if (countOf("before its anchor", fault) + countOf("cannot be empty", fault) +
                        countOf("needs a map", fault) >
                    0) {
                    continue;
                }
            }
            if (!fault.empty()) {
                // Qt cuts long messages short.
                std::printf("%s\n-- before\n%s\n-- after\n%s\n--\n", trial.description.c_str(), before.c_str(),
                            document->text().c_str());
                QFAIL(fault.c_str());
            }
            history.push_back(Splice::between(before, document->text()));
        }
        for (; !history.empty(); history.pop_back()) {
            document = document->withText(history.back().inverted().applyTo(document->text()));
        }
        QCOMPARE(document->bytes(), original);
    }
};

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyTheIntendedValueChangesAndUndoRestoresEveryByte() {
        EditRun run;
        const std::uint64_t files = std::max(400, qEnvironmentVariableIntValue("STEELYARD_RANDOM_FILES"));
        for (std::uint64_t seed = 0; seed < files && !QTest::currentTestFailed(); ++seed) {
            Dice random(seed);
            run.editAndUndo(random, seed % 4 == 0 ? pick(random, awkwardFiles()) : randomFile(random));
        }
        qInfo("%d edits, %d refused", run.edits, run.refusals);
        QVERIFY(run.refusals * 50 < run.edits);
    }

    void aValueSetToItsOwnYamlChangesNoByte() {
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Dice random(seed);
            const DocumentPtr document = Document::fromBytes(randomFile(random));
            for (const Entry& entry : document->roots().at(0)->entries()) {
                QCOMPARE(setValue(*document, {0, {entry.key->text}}, yamlOf(*document, *entry.value))->text(),
                         document->text());
            }
        }
    }

    void rewritingEveryScalarAndBackKeepsTheMeaningAndComments() {
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Dice random(seed);
            const std::string original = randomFile(random);
            DocumentPtr document = Document::fromBytes(original);
            for (const bool back : {false, true}) {
                std::vector<ScalarChange> changes;
                for (const Node& node : document->nodes()) {
                    if (node.kind == Node::Kind::Scalar && !node.isBlank() && !node.isMergeKey()) {
                        changes.push_back({&node, back ? node.text.substr(2) : "x," + node.text});
                    }
                }
                document = rewriteScalars(*document, changes);
                QCOMPARE(countOf("x,", document->text()), back ? 0 : changes.size());
            }
            QCOMPARE(Tree::read(document->text())->str(), Tree::read(original)->str());
            QCOMPARE(countOf("#c", document->text()), countOf("#c", original));
        }
    }
};

QTEST_APPLESS_MAIN(RandomEditsTest)
#include "random_edits_test.moc"
