#include "core/support/ids.h"
#include "core/support/numbers.h"
#include "core/support/random.h"
#include "tests/test_support.h"

#include <set>

using namespace steelyard;

class SupportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsNumbersAsDesignersWriteThem() {
        QCOMPARE(parseNumber("010"), 10.0);
        QCOMPARE(parseNumber(" 1e3 "), 1000.0);
        QCOMPARE(parseNumber("1_000_000"), 1e6);
        QCOMPARE(parseNumber("+.5"), 0.5);
        for (const char* text : {"", "1,5", "_1", "1_", "0x10", "inf", "nan", "1e999", "+-1", "5%", "1 000"}) {
            QVERIFY2(!parseNumber(text), text);
        }
    }

    void aPercentageIsTheVerySameNumberAsItsShare() {
        QVERIFY(*parseShare("8.2%") == 0.082);
        QVERIFY(*parseShare("57 %") == 0.57);
        QCOMPARE(*parseShare("1e-7%"), 1e-9);
    }

    void showsNumbersToPeople() {
        QCOMPARE(exactText(0.1), "0.1");
        QCOMPARE(exactText(-0.0), "0");
        QCOMPARE(roundedText(-1234567.8), "-1,234,568");
        QCOMPARE(roundedText(17.7063901), "17.7064");
        QCOMPARE(clockText(415), "6:55");
        QCOMPARE(clockText(4015), "1:06:55");
    }

    void onlyACertaintyShowsAsOne() {
        QCOMPARE(percentText(0.312574), "31.26%");
        QCOMPARE(percentText(0.00000123), "0.00012%");
        QCOMPARE(percentText(0.9999989), "99.9999%");
        QCOMPARE(percentText(1), "100%");
    }

    void sortsIdsByLowerCasedCodePoints() {
        std::vector<std::string> ids{"锋利", "f2", "F10", "_a", "Z"};
        std::ranges::sort(ids, IdLess{});
        QCOMPARE(listOf(ids).str(), "_a, F10, f2, Z, 锋利");
    }

    void namesTheNearestKnownName() {
        const std::vector<std::string> known{"ice", "fire_damage", "weight"};
        QCOMPARE(withNearest("no", "wieght", known).str(), "no; did you mean 'weight'?");
        QCOMPARE(withNearest("no", "fire", known).str(), "no; did you mean 'fire_damage'?");
        QCOMPARE(withNearest("no", "zzzzzz", known).str(), "no; choose from: ice, fire_damage, weight");
    }

    void translatesKeysButNeverUsersText() {
        const Message message = Core::tr("%2 of %1").arg(Core::tr("all"), "%1 all");
        QCOMPARE(message.str([](const char* key) { return std::string("<") + key + ">"; }), "<%1 all of <all>>");
    }

    void hashesNeverChange() {
        // Item codes in players' saves depend on this: the published FNV-1a of "foobar".
        QCOMPARE(stableHash("FooBar"), 0x85944171f73967e8U);
    }

    void eachSeedAndStreamHasItsOwnNumbers() {
        std::set<std::uint64_t> firsts;
        for (std::uint64_t index = 0; index < 1000; ++index) {
            firsts.insert(Random(index % 10, index / 10 % 10, index / 100).next());
        }
        QCOMPARE(firsts.size(), 1000U);
        QCOMPARE(Random(7, 3).next(), Random(7, 3).next());
    }
};

QTEST_APPLESS_MAIN(SupportTest)
#include "support_test.moc"
