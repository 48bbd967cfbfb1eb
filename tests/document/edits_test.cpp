#include "core/document/edits.h"
#include "tests/test_support.h"

using namespace steelyard;
using namespace steelyard::testing;
using namespace std::string_literals;

namespace {

/// The text after an edit, or the words of its refusal.
template <class Function, class... Arguments>
std::string edited(Function function, const std::string& text, std::string_view path, Arguments... arguments) {
    try {
        return function(*Document::fromBytes(text), Place{0, Path::parse(path)}, arguments...)->bytes();
    } catch (const Error& error) {
        return error.what();
    }
}

std::string set(const std::string& text, std::string_view path, std::string_view yaml) {
    return edited(setValue, text, path, yaml);
}

std::string yamlOfLast(const std::string& text) {
    const DocumentPtr document = Document::fromBytes(text);
    return yamlOf(*document, *document->roots().at(0)->children.back());
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChangedScalarChangesNothingElse() {
        QCOMPARE(set("A:\r\n  Weight:   40   # 好\r\nb: 1", "a.weight", "010"),
                 "A:\r\n  Weight:   010   # 好\r\nb: 1"s);
        QCOMPARE(set("\xEF\xBB\xBFm: { n: 法师, p: 0.8 }", "m.p", "80%"), "\xEF\xBB\xBFm: { n: 法师, p: 80% }"s);
        QCOMPARE(set("w: [two_handed: 0, any: 5]", "w.1.any", "6"), "w: [two_handed: 0, any: 6]"s);
        QCOMPARE(set("a: !!int &n 1\n", "a", "2"), "a: !!int &n 2\n"s);
    }

    void editsTheDocumentThatIsNamed() {
        QCOMPARE(setValue(*Document::fromBytes("a: 1\n---\na: 1\n"), {1, {"a"}}, "2")->text(), "a: 1\n---\na: 2\n"s);
    }

    void quotesStayAndAreAddedWhereNeeded() {
        QCOMPARE(set("a: \"Freezing\"", "a", "Icy"), "a: \"Icy\""s);
        QCOMPARE(set("a: 'x'", "a", "it's"), "a: 'it''s'"s);
        QCOMPARE(set("a: x", "a", "'y'"), "a: 'y'"s);
        QCOMPARE(set("a: {f: x}", "a.f", "min(a, b)"), "a: {f: \"min(a, b)\"}"s);
        QCOMPARE(set("f: min(a, b)", "f", yamlOfText("min(a, c)")), "f: min(a, c)"s);
    }

    void aValueThatIsAlreadySoChangesNoByte() {
        const std::string text = "x: &x [1]\na:   # note\n  - '1'\n  - { K: *x }\n";
        QCOMPARE(set(text, "a", "[1, {k: [1]}]"), text);
        QCOMPARE(set(text, "a.1.k.0", "1"), text);
    }

    void scalarsOverSeveralLinesKeepTheirForm() {
        QCOMPARE(set("a: |  # c\n    x\n    y\n\nb: 1\n", "a", "\"x\\nz\\n\""), "a: |  # c\n    x\n    z\n\nb: 1\n"s);
        QCOMPARE(set("a: >-\n  one two\n  three\n", "a", "one 2 three"), "a: >-\n  one 2\n  three\n"s);
        QCOMPARE(set("a: x +\n  y\n", "a", "x + z"), "a: x +\n  z\n"s);
        QCOMPARE(set("a: 1 # c\nb: 2\n", "a", "|\n x\n y\n"), "a: | # c\n  x\n  y\nb: 2\n"s);
        QCOMPARE(set("a: 1\n    # c\n", "a", "|\n x\n"), "a: \"x\\n\"\n    # c\n"s);
        QCOMPARE(set("a: |\n  x", "b", "1"), "a: |-\n  x\nb: 1"s);
    }

    void emptyPlacesGrow() {
        QCOMPARE(set("", "a.b", "1"), "a:\n  b: 1\n"s);
        QCOMPARE(set("# only this", "a", "1"), "# only this\na: 1"s);
        QCOMPARE(set("---\n...\n", "a", "1"), "---\na: 1\n...\n"s);
        QCOMPARE(set("a:  # c\nz: 1\n", "a.b", "1"), "a:  # c\n  b: 1\nz: 1\n"s);
        QCOMPARE(set("s:\n  a: {}\n", "s.a.n", "2"), "s:\n  a: {n: 2}\n"s);
        QCOMPARE(set("s: {}\n", "s.a", "{n: 2}"), "s:\n  a: {n: 2}\n"s);
        QCOMPARE(set("m: {a: , b}", "m", "{a: 1, b: 2}"), "m: {a: 1, b: 2}"s);
        QCOMPARE(set("a: 1 # c\n", "a", ""), "a: # c\n"s);
        QCOMPARE(edited(insertItem, "a: x\n", "a.1", "y"), "a: [x, y]\n"s);
        QCOMPARE(edited(insertItem, "a: x\n", "b.0", "y"), "a: x\nb: [y]\n"s);
    }

    void newTextFollowsItsNeighbours() {
        QCOMPARE(set("a:\r\n    b: 1", "c.d", "1"), "a:\r\n    b: 1\r\nc:\r\n    d: 1"s);
        QCOMPARE(set("a:\n- 1\nb: 2\n", "c", "- x\n- y"), "a:\n- 1\nb: 2\nc:\n- x\n- y\n"s);
        QCOMPARE(set("a: { x: 1 }\n", "a.y", "{z: 2}"), "a: { x: 1, y: { z: 2 } }\n"s);
        QCOMPARE(set("a: [1,2]", "a.2", "3"), "a: [1,2,3]"s);
        QCOMPARE(set("a: [\n  1,  # c\n]", "a.1", "2"), "a: [\n  1,  # c\n  2,\n]"s);
        QCOMPARE(set("a: [\n  1  # c\n]", "a.1", "2"), "a: [\n  1,  # c\n  2\n]"s);
        QCOMPARE(set("w: [a: 1]", "w.1", "{b: 2}"), "w: [a: 1, b: 2]"s);
        QCOMPARE(set("w: [a: 1]", "w.0.b", "2"), "w: [{a: 1, b: 2}]"s);
        QCOMPARE(set("-   a: 1\n", "1", "{a: 2, b: 3}"), "-   a: 1\n-   a: 2\n    b: 3\n"s);
        QCOMPARE(set("mage:    {b: 1}\nwarrior: {b: 2}\n", "elf", "{b: 3}"),
                 "mage:    {b: 1}\nwarrior: {b: 2}\nelf:     {b: 3}\n"s);
        QCOMPARE(set("{\n  \"a\": {\n    \"n\": 1\n  }\n}\n", "b", "{n: 2}"),
                 "{\n  \"a\": {\n    \"n\": 1\n  },\n  \"b\": {\n    \"n\": 2\n  }\n}\n"s);
    }

    void aNewRecordLooksLikeThoseBesideIt() {
        const std::string text = "s:\n  a:\n    tags: [x]\n    tiers:\n      t: {w: 1}\n\n  b:\n    n: 1\n";
        QCOMPARE(set(text + "\n# next\nz: 1\n", "s.c", "{tiers: {u: {w: 2}}, tags: [y]}"),
                 text + "\n  c:\n    tiers:\n      u: {w: 2}\n    tags: [y]\n\n# next\nz: 1\n");
        QCOMPARE(set(text, "s.c", "# why\nn: 2  # how\n"), text + "\n  c:\n    # why\n    n: 2  # how\n");
    }

    void aLongBlockIsNotSqueezedOntoOneLine() {
        const std::string notes = "notes: " + std::string(120, 'x');
        QCOMPARE(set("a: {n: 1}\n", "b", "n: 2"), "a: {n: 1}\nb: {n: 2}\n"s);
        QCOMPARE(set("a: {n: 1}\n", "b", notes), "a: {n: 1}\nb:\n  " + notes + "\n");
    }

    void commentsThatStandApartStay() {
        QCOMPARE(set("a: [ # none yet\n]\n", "a.0", "x"), "a: [ # none yet\n  x\n]\n"s);
        QCOMPARE(edited(removeValue, "a:\n  # old: 1\n\n  b: 2\n", "a.b"), "a: {}\n  # old: 1\n"s);
    }

    void aCollectionOverACollectionKeepsWhatStays() {
        QCOMPARE(set("a:\n  - x  # ex\n  - y  # why\n", "a", "[y, z]"), "a:\n  - y  # why\n  - z\n"s);
        QCOMPARE(set("a:\n  - x  # ex\n  - y  # why\n", "a", "[y, x]"), "a:\n  - y  # why\n  - x  # ex\n"s);
        QCOMPARE(set("a: [x]  # c\n", "a", "- x\n- y"), "a: [x, y]  # c\n"s);
        QCOMPARE(set("a:\n  p: 1 # one\n  q: 2\n  r: '3' # three\n", "a", "{o: 0, p: 1, r: 4}"),
                 "a:\n  o: 0\n  p: 1 # one\n  r: '4' # three\n"s);
        QCOMPARE(set("a: # c\n  - 1\nb: 2\n", "a", "x"), "a: x # c\nb: 2\n"s);
    }

    void insertsGoAboveTheNextOnesComments() {
        QCOMPARE(edited(insertEntry, "s:\n  # on a\n  a: 1\n", "s.n", 0U, "0"), "s:\n  n: 0\n  # on a\n  a: 1\n"s);
        QCOMPARE(edited(insertEntry, "- a: 1\n", "0.n", 0U, "0"), "- n: 0\n  a: 1\n"s);
        QCOMPARE(edited(insertItem, "- 1\n# on 3\n- 3\n", "1", "2"), "- 1\n- 2\n# on 3\n- 3\n"s);
        QCOMPARE(edited(insertItem, "[1, 3]", "1", "2"), "[1, 2, 3]"s);
    }

    void aRemovalTakesItsOwnCommentsOnly() {
        const std::string text = "# file\na: 1\n\n# on b\nb:\n  x: 1 # beside\n  # inside\n\n# on c\nc: 3";
        QCOMPARE(edited(removeValue, text, "b"), "# file\na: 1\n\n# on c\nc: 3"s);
        QCOMPARE(edited(removeValue, text, "c"), "# file\na: 1\n\n# on b\nb:\n  x: 1 # beside\n  # inside"s);
        QCOMPARE(edited(removeValue, "# file\na: 1\nb: 2\n", "a"), "# file\nb: 2\n"s);
        QCOMPARE(edited(removeValue, "- a: 1\n  b: 2\n", "0.a"), "- b: 2\n"s);
        QCOMPARE(edited(removeValue, "- x # 1\n- x # 2\n", "0"), "- x # 2\n"s);
        QCOMPARE(edited(removeValue, "{ a: 1, b: 2 }", "a"), "{ b: 2 }"s);
        QCOMPARE(edited(removeValue, "{ a: 1, b: 2 }", "b"), "{ a: 1 }"s);
        QCOMPARE(edited(removeValue, "[\n  1, # one\n  2 # two\n]", "1"), "[\n  1 # one\n]"s);
    }

    void removingTheLastLeavesBrackets() {
        QCOMPARE(edited(removeValue, "a:  # c\n  b: 1\nz: 1\n", "a.b"), "a: {}  # c\nz: 1\n"s);
        QCOMPARE(edited(removeValue, "a:\n- 1\n", "a.0"), "a: []\n"s);
        QCOMPARE(edited(removeValue, "[a: 1]", "0.a"), "[{}]"s);
        QCOMPARE(edited(removeValue, "a: 1\n", "a"), "{}\n"s);
    }

    void aMoveTakesItsCommentsAlong() {
        QCOMPARE(edited(moveValue, "s:\n  # on a\n  a: 1\n\n  b: 2 # two\n\n  c: 3", "s.a", 2U),
                 "s:\n  b: 2 # two\n\n  c: 3\n\n  # on a\n  a: 1"s);
        QCOMPARE(edited(moveValue, "- a: 1\n  b: 2\n", "0.b", 0U), "- b: 2\n  a: 1\n"s);
        QCOMPARE(edited(moveValue, "[a, b, c]", "2", 0U), "[c, a, b]"s);
        QCOMPARE(edited(moveValue, "[\n  a, # 1\n  b # 2\n]", "0", 1U), "[\n  b, # 2\n  a # 1\n]"s);
    }

    void aRenameChangesTheKeyAlone() {
        QCOMPARE(edited(renameKey, "'a':  1 # c\n", "A", "b"), "'b':  1 # c\n"s);
        QCOMPARE(edited(renameKey, "a: 1\n", "a", "A"), "A: 1\n"s);
        QCOMPARE(edited(renameKey, "{a: 1}", "a", "x,y"), "{\"x,y\": 1}"s);
    }

    void anEditThroughAnAliasChangesThatUseOnly() {
        const std::string shared = "x: &x {a: 1, b: [2], c: 3}\n";
        QCOMPARE(set(shared + "y: *x # c\n", "y.a", "5"), shared + "y: {<<: *x, a: 5} # c\n");
        QCOMPARE(set(shared + "y:\n  <<: *x\n  d: 4\n", "y.b.0", "5"), shared + "y:\n  <<: *x\n  d: 4\n  b: [5]\n");
        QCOMPARE(set("x: &x [1, 2]\ny: *x\n", "y.0", "5"), "x: &x [1, 2]\ny: [5, 2]\n"s);
        QCOMPARE(edited(removeValue, shared + "y: {d: 4, <<: *x, c: 9}\n", "y.a"),
                 shared + "y: {b: [2], c: 9, d: 4}\n");
        QCOMPARE(edited(renameKey, shared + "y: *x\n", "y.a", "n"), shared + "y: {n: 1, b: [2], c: 3}\n");
    }

    void anchorsOutliveTheirText() {
        QCOMPARE(set("x: &x 1\ny: *x\n", "x", "[2]"), "x: &x [2]\ny: *x\n"s);
        QCOMPARE(set("- &x 1\n- *x\n", "0", "a: 1"), "- &x\n  a: 1\n- *x\n"s);
        QCOMPARE(edited(removeValue, "x: &x {a: 1}\ny: *x\nz: *x\n", "x"), "y: &x {a: 1}\nz: *x\n"s);
        QCOMPARE(set("x: [&k 1]\ny: *k\n", "x", "0"), "x: 0\ny: &k 1\n"s);
        QCOMPARE(edited(moveValue, "x: &x 1\ny: *x\n", "y", 0U),
                 "the alias *x on line 2 would come before its anchor on line 1"s);
    }

    void scalarsAreRewrittenWhereTheyStand() {
        const DocumentPtr document = Document::fromBytes("old: &r 'old'\nuses: [*r, old]\nf: >\n  old +\n  1\n");
        std::vector<ScalarChange> changes;
        for (const Node& node : document->nodes()) {
            if (node.resolved().text.starts_with("old")) {
                changes.push_back({&node, "a,b" + node.resolved().text.substr(3)});
            }
        }
        QCOMPARE(rewriteScalars(*document, changes)->text(),
                 "a,b: &r 'a,b'\nuses: [*r, \"a,b\"]\nf: >\n  a,b +\n  1\n"s);
    }

    void yamlOfANodeStandsAlone() {
        QCOMPARE(yamlOfLast("a:\r\n  # c\r\n  b: [ 1 ]\r\n  c:\r\n    - 2 # d\r\n"), "# c\nb: [ 1 ]\nc:\n  - 2 # d"s);
        QCOMPARE(yamlOfLast("x: &x {a: '1'}\ny: {<<: *x, b: *x}"), "{a: '1', b: {a: '1'}}"s);
        QCOMPARE(yamlOfLast("a: |\n  x\n"), "|\n  x\n"s);
        QCOMPARE(yamlOfLast("a:\n"), ""s);
    }

    void refusalsSayWhy() {
        VERIFY_CONTAINS(set("a: 1", "a", "[1"), "bracket");
        VERIFY_CONTAINS(set("a: 1", "a", "#ff0000"), "only a comment");
        VERIFY_CONTAINS(set("a: 1", "a", "{k: 1, K: 2}"), "twice");
        VERIFY_CONTAINS(set("a: 1", "a", "1\n---\n2"), "several documents");
        VERIFY_CONTAINS(set("a: 1", "a.b", "2"), "not a map");
        VERIFY_CONTAINS(set("a: [1]", "a.2", "2"), "the next item of that list is number 1");
        VERIFY_CONTAINS(set("a: [1]", "a.0", ""), "cannot be empty");
        VERIFY_CONTAINS(set("a: 1\nb: [", "a", "2"), "line 2 has to be put right");
        VERIFY_CONTAINS(set("? a\n: 1\n", "b", "2"), "line 1 is written with '? '");
        VERIFY_CONTAINS(set("a: 1", "a", std::string(100, '[') + std::string(100, ']')), "nested more than 100");
        VERIFY_CONTAINS(edited(removeValue, "a: 1", "b"), "there is no b");
        VERIFY_CONTAINS(edited(moveValue, "[1]", "0", 1U), "the last is 0");
        VERIFY_CONTAINS(edited(renameKey, "{a: 1, b: 2}", "a", "B"), "B already exists");
        VERIFY_CONTAINS(edited(insertEntry, "{a: 1}", "A", 0U, "2"), "A already exists");
    }

    void aVeryLongKeyIsWrittenSoThatItReadsBack() {
        const std::string key(1100, 'k');
        const DocumentPtr file = Document::fromBytes("a: &m {" + key + "}\nb:\n  <<: *m\nc: [*m]\n");
        const std::vector<Entry> entries = file->roots().at(0)->entries();
        QCOMPARE(yamlOf(*file, *entries.at(1).value), "? " + key + "\n:");
        QCOMPARE(yamlOf(*file, *entries.at(2).value), "[{? " + key + " : }]");
        for (const Entry& entry : entries) {
            QVERIFY(!Document::fromBytes(yamlOf(*file, *entry.value))->fault());
        }
    }
};

QTEST_APPLESS_MAIN(EditsTest)
#include "edits_test.moc"
