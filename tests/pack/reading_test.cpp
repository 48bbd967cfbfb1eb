#include "core/analysis/validation.h"
#include "core/document/files.h"
#include "tests/test_support.h"

#include <QTemporaryDir>

using namespace steelyard;
using namespace steelyard::testing;

class ReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesAColonWithoutASpace() {
        VERIFY_CONTAINS(problemsOf("resources:\n  ore:\n    start:5\n    max:9\n"), "'start:5' needs a space");
    }

    void theSchemaGivesValuesTheirTypes() {
        const Content content = contentOf(R"(
Resource_Categories: {no: {Importance: "1"}, null: }
resources:
  ore: {category: NO, start: 010, max: 1_000, decay: 8%, name: 12, scarcity: ~, x-owner: [a, {b: c}]}
  peat: {category: null, start: , substitutes: {resource: ore}}
)");
        const colony::Resource& ore = content.colony.resources.items[0];
        QCOMPARE(content.colony.categories[ore.category].id, "no");
        QCOMPARE(content.colony.categories[ore.category].importance, 1);
        QCOMPARE(ore.start, 10.0);
        QCOMPARE(ore.max, 1000.0);
        QCOMPARE(ore.decay, 0.08);
        QCOMPARE(ore.name, "12");
        QVERIFY(!ore.scarcity);
        const colony::Resource& peat = content.colony.resources.items[1];
        QCOMPARE(content.colony.categories[peat.category].id, "null");
        QCOMPARE(peat.substitutes.at(0).ratio, 1.0);
    }

    void recordsSortByIdButTiersAndWeightsKeepTheirOrder() {
        const Content content = contentOf(R"(
x-common: &common {type: k, weight: [two_handed: 0, {any: 5}], tiers: {worst: {}, best: {}}}
affixes: {f2: *common, g: {<<: *common, weight: 3}}
---
affix_types: {k: {}}
affixes: {F10: {type: k, tiers: {t: }}}
)");
        QCOMPARE(listOf(content.equipment.affixes.ids()).str(), "F10, f2, g");
        const equipment::Affix& shared = content.equipment.affixes.items[1];
        QCOMPARE(shared.tiers.at(0).id, "worst");
        QCOMPARE(shared.weight->at(0).tag, "two_handed");
        QCOMPARE(shared.weight->at(1).weight, 5.0);
        QCOMPARE(content.equipment.affixes.items[2].weight->at(0).weight, 3.0);
    }

    void reportsEveryProblemWithItsPlaceAndPath() {
        QCOMPARE(
            problemsOf("resources:\n  ore: {strat: 5}\n  名: {max: -1}\nfacilities:\n  mine: {outputs: {oer: 1}}\n"),
            "p.yaml:2:9: error: unknown key 'strat'; did you mean 'start'? [resources.ore.strat]\n"
            "p.yaml:3:12: error: this cannot be negative, but is -1 [resources.名.max]\n"
            "p.yaml:5:20: error: there is no 'oer' in resources; did you mean 'ore'? [facilities.mine.outputs.oer]\n");
    }

    void namesTheCauseOnce_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("resources: {a: {decay: 80}}") << "did you mean 80%?";
        QTest::newRow("resources: {a: {start: 5%}}") << "percentage";
        QTest::newRow("resources:\n  a:\n    start: 1,5") << "comma";
        QTest::newRow("resources: {a: {start: 1,5}}") << "comma";
        QTest::newRow("rarities: {r: {affix_count: {1: 0,5}}}") << "comma";
        QTest::newRow("resources: {a: {name: Salt, rock}}") << "in quotes";
        QTest::newRow("resources: {a: {start:5}}") << "space after its colon";
        QTest::newRow("resources: {a: {}}\nfacilities: {f: {outputs: {a}}}") << "'a' has no value";
        QTest::newRow("resources: {a: {start: [1]}}") << "not a list";
        QTest::newRow("resources: {a: 5}") << "must be a map";
        QTest::newRow("resources: [a]") << "map from ID to record";
        QTest::newRow("resources: {a b: {}}") << "cannot be an ID";
        QTest::newRow("resources: {a: {}}\n---\nresources: {A: {}}") << "at p.yaml:1 and at p.yaml:3";
        QTest::newRow("resources:\n  a:\n    max: 1\n    Max: 2") << "at p.yaml:3 and at p.yaml:4";
        QTest::newRow("rarities: {r: {affix_count: {1: 1, 01: 2}}}") << "twice";
        QTest::newRow("resources:\n\u00A0\u00A0ore: {}") << "no-break";
        QTest::newRow("resources:\n  ore:\n    max： 5") << "full-width colon";
        QTest::newRow("recources: {}") << "did you mean 'resources'?";
        QTest::newRow("resource_categories:\n  c:\n    color: #2e9e5b") << "in quotes";
        QTest::newRow("facilities: {f: {inputs: {food 2: }}}") << "'food 2' has no value";
        QTest::newRow("resource_categories: {c: {color: green}}") << "not a colour";
        QTest::newRow("slots: {s: {count: 1.5}}") << "whole number";
        QTest::newRow("classes: {c: {}}") << "'bit' is missing";
        QTest::newRow("classes: {c: {bit: 64}}") << "at most 63";
        QTest::newRow("facilities: {f: {when_full: wiat}}") << "did you mean 'wait'?";
        QTest::newRow("gomoku_rules: {r: {exact: maybe}}") << "true or false";
        QTest::newRow("gomoku_rules: {r: {size: [15, 27]}}") << "at most 26";
        QTest::newRow("upgrades: {t: {max_level: 2, success: rte, params: {rate: 1}}}") << "did you mean 'rate'?";
        QTest::newRow("upgrades: {t: {max_level: 2, success: 1, levels: {2-1: {}}}}") << "range";
        QTest::newRow("resources: {ore: {}}\nevents: {e: {when: stock.oer > 1}}") << "did you mean 'stock.ore'?";
        QTest::newRow("effects: {e: {script: ../e.lua}}") << "outside the pack";
        QTest::newRow("effects: {e: {script: nowhere.lua}}") << "no script";
        QTest::newRow("pack: {format: 2}\nfuture: {}") << "format 2";
        QTest::newRow("pack: {}\n---\npack: {}") << "twice";
        QTest::newRow("studies: {s: {run: odds, expect: {match: {min: 2, max: 1}}}}") << "never hold";
        QTest::newRow("studies: {s: {run: odsd}}") << "did you mean 'odds'?";
        QTest::newRow("studies: {s: {run: upgrade, with: {trak: t}}}") << "did you mean 'track'?";
        QTest::newRow("studies: {s: {run: upgrade, with: {to: ten}}}") << "whole number";
        QTest::newRow("studies: {s: {run: odds, expect: {affix.lost: {min: 0}}}}") << "no 'lost' in affixes";
        QTest::newRow("studies: {s: {run: roll, with: {items: out.csv}}}") << "cannot name a file";
        QTest::newRow("resources: {ore: {}}\nvariants: {v: {set: {resources.oer.max: 1}}}") << "did you mean 'ore'?";
        QTest::newRow("resources: {ore: {}}\nvariants: {v: {set: {resources.ore.max: lots}}}") << "not a number";
    }

    void namesTheCauseOnce() {
        QFETCH(const QString, cause);
        const std::string lines = linesOf(errorsOf(*packOf(QTest::currentDataTag())));
        VERIFY_CONTAINS(lines, cause.toStdString());
        QVERIFY2(std::ranges::count(lines, '\n') == 1, lines.c_str());
    }

    void aPackWithErrorsKeepsAllThatCanBeRead() {
        const PackPtr pack =
            packOf("resources: {a: 5, b: {max: lots, start: 2}}\nfacilities: {f: {outputs: {b: 3, c: 1}}}");
        QCOMPARE(pack->errors().size(), 3U);
        const colony::Content& content = pack->content().colony;
        QCOMPARE(content.resources.items.at(1).start, 2.0);
        QCOMPARE(content.facilities.items.at(0).outputs, (colony::Amounts{{content.resources.find("b"), 3}}));
    }

    void aFolderIsReadAtAnyDepthButForWhatIsHidden() {
        const QTemporaryDir temporary;
        const std::filesystem::path folder = temporary.path().toStdString();
        std::filesystem::create_directories(folder / "deep/er");
        std::filesystem::create_directories(folder / ".git");
        writeFile(folder / "pack.yaml", "pack: {}\nfacilities: {mine: {outputs: {ore: 1}}}");
        writeFile(folder / "deep/er/ore.YML", "resources: {ore: {}}");
        writeFile(folder / "empty.yaml", "# nothing yet\n");
        writeFile(folder / ".git/other.yaml", "not: [ours");
        QCOMPARE(linesOf(Pack::open(folder)->errors()), "");

        // Its records are out of sight, which is no reason to blame those that refer to them.
        writeFile(folder / "deep/er/ore.YML", "resources: {ore: {}");
        const PackPtr broken = Pack::open(folder);
        QCOMPARE(broken->errors().size(), 1U);
        VERIFY_CONTAINS(broken->errors()[0].file, "ore.YML");
    }
};

QTEST_APPLESS_MAIN(ReadingTest)
#include "reading_test.moc"
