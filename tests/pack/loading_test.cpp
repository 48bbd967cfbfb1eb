#include "core/pack/loading.h"
#include "tests/test_support.h"

using namespace steelyard;
using namespace steelyard::testing;

class LoadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void filesInMemoryAreReadAsAFolderWouldBe() {
        const PackPtr pack = loadPackFromMemory({{"./pack.yaml", "pack: {name: Small}\n"},
                                                 {"more\\Stats.YML", "stats: {attack: {}}\n"},
                                                 {"/players/first.lua", "return 1"},
                                                 {".git/old.yaml", "]"},
                                                 {"art.png", "]"}});
        QCOMPARE(pack->content().header.name, "Small");
        QCOMPARE(pack->content().equipment.stats.size(), 1);
        QCOMPARE(pack->content().readScript("players/first.lua"), "return 1");
        QCOMPARE(pack->sources().files.size(), 3U);
    }

    void noYamlIsNoPack() {
        VERIFY_CONTAINS(errorOf([] { loadPackFromMemory({{"only.lua", ""}}); }), "is not a pack");
        VERIFY_CONTAINS(errorOf([] { loadPack("no/such/folder"); }), "no/such/folder");
    }

    void everyErrorIsThrownWithItsPlace() {
        try {
            loadPackFromMemory({{"p.yaml", "pack: {}\nresources:\n  gold: {start: x}\n  iron: {max: y}\n"}});
            QFAIL("it was loaded");
        } catch (const PackError& error) {
            QCOMPARE(error.errors().size(), 2U);
            VERIFY_CONTAINS(error.what(), "p.yaml:3:17: error: ");
            VERIFY_CONTAINS(error.what(), "    4 |   iron: {max: y}\n      |               ^");
        }
    }

    void anUnknownIdNamesTheNearest() {
        const Content content = contentOf("resources: {gold: {start: 3}, iron: {}}");
        QCOMPARE(refTo(content.colony.resources, "IRON").index, 1);
        QCOMPARE(recordOf(content.colony.resources, "gold").id, "gold");
        const std::string error = errorOf([&] { refTo(content.colony.resources, "glod"); });
        VERIFY_CONTAINS(error, "the pack has no 'glod'");
        VERIFY_CONTAINS(error, "'gold'");
    }
};

QTEST_GUILESS_MAIN(LoadingTest)
#include "loading_test.moc"
