#include "core/analysis/validation.h"
#include "core/document/splice.h"
#include "core/pack/draft.h"
#include "core/pack/rename.h"
#include "tests/test_support.h"

#include <random>

using namespace steelyard;
using namespace steelyard::testing;

namespace {

/// A file with an alias is never cut, which gives the same file read whole.
constexpr std::string_view alias = "x-whole: [&a 1, *a]\n";
constexpr int recordCount = 260;

std::string longText() {
    QString resources = "resources: # what there is\n";
    QString facilities = "facilities:\n";
    for (int index = 0; index < recordCount; ++index) {
        resources +=
            QString("  # About %1\n  r%1:\n    start: %1\n    notes: |\n      # kept\n      a: b\n\n").arg(index);
        facilities += QString("    f%1: {outputs: {r%1: 1}, inputs: {R7: 2}, name: Número %1}\n").arg(index);
    }
    return ("pack: {name: Long, format: 1}\ntechs:\n  t: {name: T}\n" + resources + facilities).toStdString();
}

PackPtr packWith(const std::string& text) {
    return Pack::read({.files = {{"p.yaml", Document::fromBytes(text)}}});
}

const Document& fileOf(const Pack& pack) {
    return *pack.sources().files.front().document;
}

void describe(const Pack& pack, const Value& value, std::string& out) {
    const Position place = pack.locate({value.path()}).position;
    out += value.step + '=' + std::string(value.text) + '#' + std::to_string(value.number) + '@' +
           std::to_string(place.line) + ':' + std::to_string(place.column) + '\n';
    for (const Value* child : value.children) {
        describe(pack, *child, out);
    }
}

std::string everythingIn(const Pack& pack) {
    std::string out = linesOf(pack.errors());
    describe(pack, pack.root(), out);
    return out;
}

void editAtRandom(Draft& draft, std::mt19937 random) {
    const std::string number = std::to_string(random() % (recordCount + 20));
    const Path record = random() % 2 == 0 ? Path{"resources", "r" + number} : Path{"facilities", "f" + number};
    switch (random() % 6) {
    case 0:
        return draft.remove(record);
    case 1:
        return draft.set(record, "{name: Other}");
    case 2:
        return draft.changeKey(record, record[1].substr(0, 1) + std::to_string(random() % (recordCount * 2)));
    case 3:
        return draft.set({"techs", "t" + number, "name"}, "New");
    default:
        return draft.set(record / (random() % 2 == 0 ? "notes" : "name"), "Text " + number);
    }
}

} // namespace

class LongFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEditSharesWhatItLeavesAlone() {
        const PackPtr before = packWith(longText());
        QVERIFY(fileOf(*before).parts().size() > 5);
        Draft draft(before->sources());
        draft.set({"resources", "r100", "start"}, "5");
        const PackPtr after = Pack::read(draft.sources());
        QCOMPARE(after->root().find({"resources", "r100", "start"})->number, 5);
        QCOMPARE(after->root().find({"facilities", "f100"}), before->root().find({"facilities", "f100"}));
    }

    void editsInPartsGiveWhatEditsOfTheWholeGive_data() {
        QTest::addColumn<QString>("lineEnd");
        QTest::newRow("LF") << "\n";
        QTest::newRow("CRLF") << "\r\n";
    }

    void editsInPartsGiveWhatEditsOfTheWholeGive() {
        QFETCH(const QString, lineEnd);
        const auto spelt = [&](std::string_view text) {
            return QString::fromUtf8(text).replace('\n', lineEnd).toStdString();
        };
        const std::string top = spelt("x-whole: [&a 1, 22]\n");
        PackPtr cut = packWith(top + spelt(longText()));
        Sources whole = packWith(spelt(alias) + spelt(longText()))->sources();
        QVERIFY(whole.files.front().document->parts().empty());
        for (unsigned turn = 0; turn < 150; ++turn) {
            const std::mt19937 random(turn * 2 + static_cast<unsigned>(lineEnd.size()));
            Draft inParts(cut->sources());
            Draft inOne(whole);
            QCOMPARE(errorOf([&] { editAtRandom(inParts, random); }), errorOf([&] { editAtRandom(inOne, random); }));
            cut = Pack::read(inParts.sources());
            whole = inOne.sources();
            QVERIFY(!fileOf(*cut).parts().empty());
            const Splice difference = Splice::between(whole.files.front().document->text().substr(top.size()),
                                                      fileOf(*cut).text().substr(top.size()));
            QVERIFY2(difference.empty(), fileOf(*cut).text().substr(top.size() + difference.offset - 60, 120).c_str());
            if (turn % 15 == 0) {
                QCOMPARE(everythingIn(*cut), everythingIn(*packWith(whole.files.front().document->text())));
            }
        }
    }

    void anyTypingReadsAsTheWholeFileDoes() {
        const std::string top = "x-whole: [&a 1, 22]\n";
        const PackPtr start = packWith(top + longText());
        const std::vector<std::string> typed{"\n",
                                             "\"",
                                             "[",
                                             "  ",
                                             "\n---\n",
                                             "\nresources:\n",
                                             "\n  <<: {r3: {}}\n",
                                             "\n<<<<<<< x\n",
                                             "x",
                                             ": |\n",
                                             "\n  r5: {}\n",
                                             "\n...\n",
                                             ""};
        std::mt19937 random(7);
        for (int turn = 0; turn < 130; ++turn) {
            // Most of the risk is where two parts meet.
            const auto& parts = fileOf(*start).parts();
            const Node& first = *parts[1 + random() % (parts.size() - 1)]->roots().front()->children[1];
            std::string text = fileOf(*start).text();
            text.replace(fileOf(*start).spanOf(first).begin + random() % 8 - 6, random() % 3,
                         typed[turn % typed.size()]);
            Sources edited = start->sources();
            edited.files.front().document = fileOf(*start).withText(text);
            const PackPtr cut = Pack::read(edited);
            const PackPtr whole = packWith(std::string(alias) + text.substr(top.size()));
            QCOMPARE(fileOf(*cut).text(), text);
            QCOMPARE(linesOf(cut->errors()), linesOf(whole->errors()));
            QCOMPARE(cut->content().colony.resources.ids(), whole->content().colony.resources.ids());
        }
    }

    void aRenameReachesEveryPart() {
        const PackPtr pack = packWith(longText());
        const PackPtr renamed = Pack::read(renameId(*pack, allMentions(*pack), {"resources", "r7"}, "a"));
        QCOMPARE(linesOf(renamed->errors()), "");
        QCOMPARE(fileOf(*renamed).text(),
                 QString::fromStdString(longText()).replace("r7:", "a:", Qt::CaseInsensitive).toStdString());
        QCOMPARE(everythingIn(*renamed), everythingIn(*packWith(fileOf(*renamed).text())));
    }

    void aMisspeltSectionIsOneErrorHoweverLongItIs() {
        std::string text = longText();
        const PackPtr pack = packWith(text.replace(text.find("facilities:"), 10, "facilitys"));
        QVERIFY(fileOf(*pack).parts().size() > 2);
        QCOMPARE(linesOf(pack->errors()),
                 "p.yaml:1825:1: error: a pack has no section 'facilitys'; did you mean 'facilities'? [facilitys]\n");
    }
};

QTEST_APPLESS_MAIN(LongFilesTest)
#include "long_files_test.moc"
