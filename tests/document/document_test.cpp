#include "core/document/document.h"
#include "core/document/edits.h"
#include "core/document/splice.h"
#include "tests/test_support.h"

using namespace steelyard;
using namespace steelyard::testing;
using namespace std::string_literals;

namespace {

/// The text of every node's span, in the order written.
std::string spansOf(const std::string& text) {
    const DocumentPtr document = Document::fromBytes(text);
    std::string all;
    for (const Node& node : document->nodes()) {
        all += document->text().substr(node.span.begin, node.span.end - node.span.begin) + "¦";
    }
    return all;
}

std::string faultOf(const std::string& bytes) {
    const DocumentPtr document = Document::fromBytes(bytes);
    if (!document->fault() || !document->roots().empty() || document->bytes() != bytes) {
        return "no fault";
    }
    const Position at = document->positionOf(document->fault()->offset);
    return std::to_string(at.line) + ":" + std::to_string(at.column) + " " + document->fault()->message.str();
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void spansAreBytesAndHoldTheValueAlone() {
        QCOMPARE(spansOf("锋利: &a !t '😀'  # 好\r\nb: *a\r\n# next\r\n"),
                 "锋利: &a !t '😀'  # 好\r\nb: *a¦锋利¦'😀'¦b¦*a¦"s);
        QCOMPARE(spansOf("- &m # note\n  a: |\n    x\n\n# next\n"),
                 "- &m # note\n  a: |\n    x¦a: |\n    x¦a¦|\n    x¦"s);
        QCOMPARE(spansOf("[a: 1 , b: , {c }]"), "[a: 1 , b: , {c }]¦a: 1¦a¦1¦b:¦b¦¦{c }¦c¦¦"s);
        QCOMPARE(spansOf("- &a\n\uFEFF b\n"), "- &a\n\uFEFF b¦b¦"s);
    }

    void readsEachDocumentOfAFile() {
        QCOMPARE(Document::fromBytes("%YAML 1.1\n---\na: 1\n...\n---\nb: 2\n")->roots().size(), 2U);
        QVERIFY(Document::fromBytes("# nothing\n")->roots().empty());
        QVERIFY(!Document::fromBytes("")->fault());
    }

    void keepsTheEncoding() {
        for (const std::string& bytes :
             {"\xEF\xBB\xBFk: 😀"s, "\xFF\xFEk\0:\0 \0\x3D\xD8\x00\xDE"s, "\xFE\xFF\0k\0:\0 \xD8\x3D\xDE\x00"s}) {
            const DocumentPtr document = Document::fromBytes(bytes);
            QCOMPARE(document->text(), "k: 😀"s);
            QCOMPARE(document->bytes(), bytes);
            QCOMPARE(document->withText("j: 1")->withText("k: 😀")->bytes(), bytes);
        }
    }

    void showsUnknownEncodingsSafely() {
        const DocumentPtr document = Document::fromBytes("a: \xB7x");
        QVERIFY(!document->isDecoded());
        QCOMPARE(document->text(), "a: \uFFFDx"s);
    }

    void countsLinesAndCodePoints() {
        const DocumentPtr document = Document::fromBytes("a: 1\r\n锋利: 2\r\n");
        QCOMPARE(document->positionOf(14).line, 2);
        QCOMPARE(document->positionOf(14).column, 5);
        QCOMPARE(document->line(2), "锋利: 2");
        QCOMPARE(document->line(9), "");
    }

    void mergedKeysComeFirstAndOverridesTakeTheirPlace() {
        const DocumentPtr document =
            Document::fromBytes("- &p {a: 1, b: 2}\n- &q {B: 3, c: 4}\n- {z: 5, <<: [*p, *q], A: 6, z: 7}");
        std::string all;
        for (const Entry& entry : document->roots()[0]->children[2]->entries()) {
            all += entry.key->text + entry.value->text;
        }
        QCOMPARE(all, "A6b2c4z5z7"s);
    }

    void faultsNameThePlaceAndTheCause() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"a: 1\nb: 2 # \xB7\xE6\n", "2:8 the text is not in UTF-8"},
            {"a\0:\0"s, "1:2 the text is not in UTF-8 but in UTF-16"},
            {"a: \xC0\x80", "1:4 the text is not in UTF-8"},
            {"\xFF\xFEk\0\x3D\xD8"s, "1:2 the text is in UTF-16, but is cut short"},
            {"a:\n  b: 1\n\tc: 2\n", "3:1 a tab"},
            {"a:\n\tb: 1\n", "2:1 a tab"},
            {"a: [1,\n<<<<<<< HEAD\n2,\n=======\n3,\n>>>>>>> main\n]", "2:1 this is a git conflict"},
            {"a:\n  b:\u00A02\n  c: 3\n", "2:5 this is a no-break"},
            {"a: 1\nb： 2\nc: 3\n", "2:2 this is a full-width colon"},
            {"a:\n  b： 2\n  c: 3\n", "2:4 this is a full-width colon"},
            {"a: 1\nb: \"x\nc: 3\n", "2:4 the quote"},
            {"a: \"x\nb: \"y\"\n", "1:4 the quote"},
            {"a: {b: 'x}\nc: {d: 'y'}\n", "1:8 the quote"},
            {"a: [1, 2\nb: 3\nc: 4\n", "1:4 the bracket '['"},
            {"a: {b: 1,\n", "1:4 the bracket '{'"},
            {"a: 1\nb\nc: 1\n", "2:1 a key needs a colon"},
            {"a: b: c\n", "1:5 a key cannot start here"},
            {"a:\n    b: {}\n  c: 1\n", "3:3 this line does not fit"},
            {"a: \"c:\\dir\"\n", "1:7 a backslash"},
            {"a:\n  *.mean: 1\n", "2:3 text that starts with '*'"},
            {"a:\n  b: 1\n\t\n\tc: 2\n", "4:1 a tab"},
            {"a: @b\n", "1:4 text that starts with '@'"},
            {"é: \x01\n", "1:4 there is a control character"},
            {"a: *b\n", "1:4 the alias *b has no anchor"},
            {"a: &b 1\n---\nc: *b\n", "3:4 the alias *b has no anchor"},
            {"a: &b [*b]\n", "1:8 the alias *b is inside"},
            {"<<: [1]\n", "1:5 '<<' needs a map"},
            {"[a]: 1\n", "1:1 a key must be text"},
            {std::string(100'000, '['), "1:101 values are nested"},
            {"- &a " + std::string(99, '[') + std::string(99, ']') + "\n- [*a]", "2:4 values are nested"}};
        for (const auto& [bytes, expected] : cases) {
            QCOMPARE(faultOf(bytes).substr(0, expected.size()), expected);
        }
    }

    void tabsMayStandOnBlankLinesAndBeforeComments() {
        QCOMPARE(faultOf("a:\n  b: 1\n\t\n  c: {}\n\t# note\n \t\r\nd: 2\n\t"), "no fault"s);
    }

    void markersInABlockScalarAreText() { QCOMPARE(faultOf("a: |\n  <<<<<<< HEAD\n  =======\n"), "no fault"s); }

    void refusesAliasesThatMultiply() {
        std::string text = "- &a [1, 1]\n";
        for (char name = 'b'; name <= 'z'; ++name) {
            const std::string previous{'*', static_cast<char>(name - 1)};
            text.append("- &").append(1, name).append(" [").append(previous).append(", ").append(previous) += "]\n";
        }
        VERIFY_CONTAINS(faultOf(text), "aliases add more than the limit of 1,000,000");
    }

    void anyTextReadsBackInBlockAndFlow() {
        QCOMPARE(yamlOfText("80%"), "80%"s);
        for (const std::string text :
             {"",     " a",   "a, b", "a: b",       "a #b",   "-",  "-1",  "<<", "null", "it's \"so\"",
              "a\nb", "锋利", "\x7F", "a \u2028 b", "\u0085", "*a", "a?b", "a:", "---",  "\\"}) {
            const std::string yaml = yamlOfText(text);
            QCOMPARE(Document::fromBytes(yaml)->roots().at(0)->text, text);
            QCOMPARE(Document::fromBytes("[" + yaml + "]")->roots().at(0)->children.at(0)->text, text);
        }
    }

    void splicesAreShortAndReversible() {
        const Splice splice = Splice::between("a: é 1", "a: è 1");
        QVERIFY((splice == Splice{3, "é", "è"}));
        QCOMPARE(splice.applyTo("a: é 1"), "a: è 1"s);
        QCOMPARE(splice.inverted().applyTo("a: è 1"), "a: é 1"s);
        QVERIFY(Splice::between("aa", "aa").empty());
        VERIFY_CONTAINS(errorOf([&] { std::ignore = splice.applyTo("a"); }), "no longer");
    }
};

QTEST_APPLESS_MAIN(DocumentTest)
#include "document_test.moc"
