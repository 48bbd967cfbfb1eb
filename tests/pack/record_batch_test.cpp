#include "core/analysis/record_removal.h"
#include "core/document/node_text.h"
#include "core/pack/record_batch.h"
#include "tests/test_support.h"

#include <random>

using namespace steelyard;
using namespace steelyard::testing;

namespace {

Sources filesOf(const std::map<std::string, std::string>& texts) {
    Sources sources;
    for (const auto& [name, text] : texts) {
        sources.files.push_back({name, Document::fromBytes(text)});
    }
    return sources;
}

std::string textOf(const Sources& sources, std::size_t file = 0) {
    return sources.files.at(file).document->text();
}

/// Records in every style, with comments, an anchor, and aliases.
std::string mixedResources(int count, const std::string& lineEnd) {
    QString text = "pack: {}\nresources:\n  first: &first {start: 1}\n";
    const QStringList styles{"  r%1: {start: 1, max: 9}  # beside\n",
                             "  # above\n  r%1:\n    max: 9  # cap\n    # why\n    start: 1\n\n", "  r%1:\n",
                             "  r%1:\n    start: \"1\"\n    notes: |\n      two\n      lines\n",
                             count < 100 ? "  r%1: {<<: *first, max: 9}\n" : "  r%1: {}\n"};
    for (int record = 0; record < count; ++record) {
        text += styles[record % styles.size()].arg(record);
    }
    text = count < 100 ? text : text.remove("&first ");
    return text.append("techs: {t: {}}").replace('\n', lineEnd.c_str()).toStdString();
}

std::vector<RecordEdit> randomEdits(std::mt19937& random, int records, int spare) {
    std::vector<RecordEdit> edits;
    for (int count = 0; count < 25; ++count) {
        const Path record{"resources", "r" + std::to_string(random() % (records + spare))};
        const char* field = std::array{"start", "max", "scarcity"}[random() % 3];
        edits.push_back(RecordEdit::setting(record / field, random() % 3 == 0 ? "" : std::to_string(random() % 5)));
    }
    return edits;
}

std::string valuesOf(const Sources& sources) {
    const Pack pack(sources);
    std::string values = linesOf(pack.errors());
    for (const Value* record : pack.root().child("resources")->children) {
        values += record->step + ':';
        for (const Value* field : record->children) {
            values += field->step + '=' + std::string(field->text) + ' ';
        }
    }
    return values;
}

} // namespace

class RecordBatchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBatchMeansWhatItsEditsMeanInTurn() {
        std::mt19937 random(7);
        for (const int records : {10, 11, 12, 13, 14, 15, 900}) {
            const Sources before = filesOf({{"p.yaml", mixedResources(records, records % 2 == 0 ? "\r\n" : "\n")}});
            std::vector<RecordEdit> edits = randomEdits(random, records, 4);
            edits.push_back(RecordEdit::setting({"resources", "r1"}, ""));
            Draft together(before);
            Draft inTurn(before);
            editRecords(together, edits);
            std::ranges::for_each(edits, [&](const RecordEdit& edit) { edit.change(inTurn); });
            QCOMPARE(valuesOf(together.sources()), valuesOf(inTurn.sources()));
            const QString text = QString::fromStdString(textOf(together.sources()));
            QCOMPARE(text.count("\r\n"), records % 2 == 0 ? text.count('\n') : 0);
            QCOMPARE(text.count("# beside"), (records + 4) / 5);
        }
    }

    void aBatchWritesWhatItsEditsWriteInTurn_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("merged")
            << "resources:\n  a: &a {start: 1, max: 9}\n  b: {<<: *a}\n  c: *a\n  d:\n    <<: *a\n    max: 3\n";
        QTest::newRow("chained")
            << "resources:\n  a: &a {start: 1}\n  b: &b {<<: *a, max: 2}\n  c: {<<: *b}\n  d: {<<: [*b, *a]}\n";
        QTest::newRow("scalars") << "x-n: &n 4\nresources:\n  a: {start: &s 1, max: *n}\n  b: {start: *s, max: &m 7}\n "
                                    " c: {start: 0, max: *m}\n  d: {start: *s, max: *n}\n";
        QTest::newRow("one line")
            << "resources: {a: {start: 1}, b: {start: 1}, c: {max: 2, start: 1}, d: {max: 3}} # end\n";
        QTest::newRow("no last line end") << "resources:\n  a: {start: 1}\n  b: {start: 1}\n  c: {start: 1}\n  d:\n    "
                                             "notes: |\n      two\n      lines";
        QTest::newRow("JSON")
            << "{\n \"resources\": {\n  \"a\": {\n   \"start\": 1\n  },\n  \"b\": {\n   \"start\": 1\n  },\n"
               "  \"c\": {\n   \"start\": 1\n  },\n  \"d\": {\n   \"max\": 3\n  }\n }\n}\n";
    }

    void aBatchWritesWhatItsEditsWriteInTurn() {
        QFETCH(const QString, text);
        const Sources before = filesOf({{"p.yaml", text.toStdString()}});
        const std::vector edits{RecordEdit::setting({"resources", "a", "start"}, "2"),
                                RecordEdit::setting({"resources", "b", "start"}, "2"),
                                RecordEdit::setting({"resources", "c", "start"}, "5"),
                                RecordEdit::setting({"resources", "d", "max"}, "6")};
        Draft together(before);
        Draft inTurn(before);
        editRecords(together, edits);
        std::ranges::for_each(edits, [&](const RecordEdit& edit) { edit.change(inTurn); });
        QCOMPARE(QString::fromStdString(textOf(together.sources())), QString::fromStdString(textOf(inTurn.sources())));
    }

    void recordsWithAliasesOrInBracketsAreEditedApartFromTheirFile() {
        for (const char* text :
             {"x-a: &a {max: 9}\nresources:\n  a: *a\n  b: {<<: *a}\n  c: {x-t: &t [1]}\n  d: {x-t: *t}\n",
              "resources: {a: {}, b: {}, c: {}, d: {}}\n"}) {
            Draft draft(filesOf({{"p.yaml", text}}));
            std::vector<RecordEdit> edits;
            for (const char* id : {"a", "b", "c", "d"}) {
                const Path start{"resources", id, "start"};
                edits.push_back(
                    {start, [start](Draft& part) { part.set(start, part.sources().find("p.yaml") ? "1" : "2"); }});
            }
            editRecords(draft, edits);
            QCOMPARE(QString::fromStdString(textOf(draft.sources())).count("start: 2"), 4);
        }
    }

    void revertingGivesTheSavedBytesBack() {
        std::mt19937 random(11);
        for (const int records : {5, 6, 7, 8, 9, 10, 11, 12, 900}) {
            const Pack saved(filesOf({{"p.yaml", mixedResources(records, records % 2 == 0 ? "\r\n" : "\n")}}));
            const std::vector<RecordEdit> edits = randomEdits(random, records, 0);
            Draft draft(saved.sources());
            editRecords(draft, edits);
            std::vector<Path> paths(edits.size());
            std::ranges::transform(edits, paths.begin(), &RecordEdit::path);
            QVERIFY(textOf(draft.sources()) != textOf(saved.sources()));
            revertValues(draft, saved, paths);
            QCOMPARE(textOf(draft.sources()), textOf(saved.sources()));
        }
    }

    void revertingOneValueLeavesTheOtherEdits() {
        const Pack saved(filesOf({{"p.yaml", mixedResources(2, "\n")}}));
        Draft draft(saved.sources());
        draft.remove({"resources", "r1", "max"});
        draft.set({"resources", "r1", "start"}, "5");
        revertValues(draft, saved, {{"resources", "r1", "max"}});
        VERIFY_CONTAINS(textOf(draft.sources()), "  r1:\n    max: 9  # cap\n    # why\n    start: 5\n");
    }

    void aMovedRecordTakesItsCommentsAndTheIndentOfItsNewFile() {
        Draft draft(filesOf({{"a.yaml", mixedResources(3, "\n")}, {"b.yaml", "resources:\r\n    b: {}\r\n"}}));
        const std::string values = valuesOf(draft.sources());
        moveRecords(draft, {{"resources", "r1"}, {"resources", "r0"}}, "b.yaml");
        QCOMPARE(textOf(draft.sources(), 1),
                 "resources:\r\n    b: {}\r\n    # above\r\n    r1:\r\n      max: 9  # cap\r\n      # why\r\n"
                 "      start: 1\r\n    r0: {start: 1, max: 9}  # beside\r\n");
        QVERIFY(textOf(draft.sources()).find('#') == std::string::npos);
        QCOMPARE(valuesOf(draft.sources()), values);
    }

    void anchorsAreSpeltOutWhereAMoveWouldCutThem() {
        for (const char* id : {"first", "r4"}) {
            Draft draft(filesOf({{"a.yaml", mixedResources(5, "\n")}}));
            const std::string values = valuesOf(draft.sources());
            moveRecords(draft, {{"resources", id}}, "more/b.yaml");
            QCOMPARE(valuesOf(draft.sources()), values);
            QCOMPARE(Pack(draft.sources()).root().find({"resources", id})->source, 1U);
            VERIFY_CONTAINS(textOf(draft.sources()) + textOf(draft.sources(), 1), "r4: {<<: {start: 1}, max: 9}");
        }
    }

    void usesAreReplacedWithoutDoublingAnything() {
        const PackPtr pack = packOf("resources: {a: {}, b: {}}\ntechs: {t: {}}\n"
                                    "events: {e: {when: stock.a > 1}}\n"
                                    "facilities: {f: {inputs: {a: 1, b: 2}, cost: {a: 3}}}\n");
        QCOMPARE(textOf(withRecordsReplaced(*pack, {{"resources", "a"}}, "b")).substr(0, 120),
                 textOf(packOf("resources: {b: {}}\ntechs: {t: {}}\nevents: {e: {when: stock.b > 1}}\n"
                               "facilities: {f: {inputs: {b: 2}, cost: {b: 3}}}\n")
                            ->sources())
                     .substr(0, 120));
        VERIFY_CONTAINS(errorOf([&] { withRecordsReplaced(*pack, {{"resources", "a"}}, "a"); }), "not another");
    }

    void aReplacementThatWouldBreakSomethingIsRefused() {
        const PackPtr pack = packOf("slots: {s: {}}\nrarities: {r: {}}\naffix_types: {k: {}}\n"
                                    "affixes: {a: {type: k, tiers: {x: {}}}, b: {type: k, tiers: {y: {}}}}\n"
                                    "bases: {u: {slot: s, rarity: r, affixes: {a: x}}}\n");
        VERIFY_CONTAINS(errorOf([&] { withRecordsReplaced(*pack, {{"affixes", "a"}}, "b"); }), "bases.u.affixes.b");
    }

    void removingUsesTakesWhatCannotStandWithoutThem() {
        const PackPtr pack = packOf("stats: {a: {}, b: {}}\nslots: {s: {}, t: {}}\n"
                                    "components:\n"
                                    "  c: {modifiers: &m [{stat: a, value: 1}, {stat: b, value: 2}]}\n"
                                    "  d: {modifiers: *m}\n"
                                    "bases: {x: {slot: s}, y: {slot: t}}\n"
                                    "drop_tables: {d: {entries: {e: {base: x}}}}\n");
        const Removal stat = withUsesRemoved(*pack, {{"stats", "a"}});
        const Pack after(stat.sources);
        QCOMPARE(linesOf(after.errors()), "");
        QVERIFY(stat.alsoDeleted.empty());
        for (const char* id : {"c", "d"}) {
            QCOMPARE(flowText(*nodeAt(after, {"components", id, "modifiers"})), "[{stat: b, value: 2}]");
        }
        const Removal slot = withUsesRemoved(*pack, {{"slots", "s"}});
        QCOMPARE(linesOf(Pack(slot.sources).errors()), "");
        QVERIFY((slot.alsoDeleted == std::vector<Path>{{"bases", "x"}}));
    }
};

QTEST_APPLESS_MAIN(RecordBatchTest)
#include "record_batch_test.moc"
