#include "core/analysis/output.h"
#include "core/document/files.h"
#include "core/equipment/roller.h"
#include "core/equipment/tooltip.h"
#include "tests/equipment/near.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <set>

using namespace steelyard;
using namespace steelyard::testing;

namespace {

const std::string forge = R"(
stats: {fire: {name: Fire}, speed: {name: Speed}}
classes: {knight: {name: Knight, bit: 0}}
slots: {hand: {name: Weapon}}
affix_types: {k: {}}
rarities: {rare: {name: Rare, affix_count: {2: 1}}}
components: {edge: {modifiers: [{stat: speed, op: percent, min: 1, max: 3}]}}
affixes:
  burning: {name: Burning, type: k, tiers: {t: {modifiers: [{stat: fire, min: 0.1, max: 0.45, step: 0.1}]}}}
  heavy:
    type: k
    tiers: {t: {modifiers: [{stat: speed, op: more, value: -20}, {stat: fire, bands: [{min: 1, max: 1, weight: 3}, {min: 5, max: 5}]}]}}
bases:
  axe: {name: '=Axe, "old"', slot: hand, components: [edge], classes: [knight], level: 3, durability: 40}
)";

equipment::Roller rollerOf(const equipment::Content& content) {
    return {content, equipment::sourceOf(content, {.level = 3})};
}

std::string rolledFile(const std::string& name, const std::string& count, Result& result) {
    const QTemporaryDir folder;
    const std::string file = folder.filePath(name.c_str()).toStdString();
    result = analyse("roll", contentOf(forge), {{"level", "3"}, {"count", count}, {"items", file}});
    return readFile(file);
}

} // namespace

class ItemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rollsOnlyTheValuesOfItsSteps() {
        const equipment::Content content = contentOf(forge).equipment;
        const equipment::Roller roller = rollerOf(content);
        Random random(1, 2);
        std::set<double> seen;
        for (int count = 0; count < 200; ++count) {
            const equipment::Item item = roller.roll(random);
            QCOMPARE(item.durability, 40);
            seen.insert(item.values.begin(), item.values.end());
        }
        QCOMPARE(seen, (std::set<double>{-20, 0.1, 0.2, 0.3, 0.4, 1, 5}));
    }

    void aStatsIntervalIsThatOfItsSumOnAnItem() {
        const Result result = analyse("roll", contentOf(forge), {{"level", "3"}, {"count", "200000"}});
        const double reach = 1.96 * std::sqrt((3 + 0.0125) / 200'000);
        const Interval bounds = result.metric("stat.fire.mean")->interval.value();
        VERIFY_NEAR(result.number("stat.fire.mean"), 2.25, 2 * reach, "");
        VERIFY_NEAR(bounds.high - bounds.low, 2 * reach, reach / 50, "");
        QCOMPARE(result.number("stat.speed.mean"), 0.0);
    }

    void aSeedGivesTheSameOnAnyNumberOfThreads() {
        const auto roll = [](const char* seed, int threads) {
            return tableCsv(
                metricsTable(analyse("roll", contentOf(forge), {{"level", "3"}, {"count", "400000"}, {"seed", seed}},
                                     {.threads = threads})));
        };
        QCOMPARE(roll("7", 1), roll("7", 2));
        QVERIFY(roll("7", 1) != roll("8", 1));
    }

    void writesTheItemsThatItCounted() {
        Result result;
        const std::vector<std::string> lines = split(trimmed(rolledFile("loot.jsonl", "300", result)), '\n');
        QCOMPARE(lines.size(), 300U);
        double fire = 0;
        for (const std::string& line : lines) {
            const QJsonDocument item = QJsonDocument::fromJson(line.c_str());
            QCOMPARE(item["name"].toString(), "=Axe, \"old\"");
            for (const QJsonValue affix : item["affixes"].toArray()) {
                fire += affix["modifiers"].toArray().last()["value"].toDouble();
            }
        }
        QCOMPARE(fire / 300, result.number("stat.fire.mean"));
    }

    void usersTextStaysTextInCsv() {
        Result result;
        const std::vector<std::string> lines = split(trimmed(rolledFile("loot.csv", "200", result)), '\n');
        QCOMPARE(lines.size(), 201U);
        VERIFY_CONTAINS(lines[0], "base,name,rarity,level,affixes,stat.fire.add,stat.speed.more");
        VERIFY_CONTAINS(lines[200], "axe,\"'=Axe, \"\"old\"\"\",rare,3,");
        VERIFY_CONTAINS(errorOf([&] { rolledFile("missing/loot.csv", "1", result); }), "cannot write");
    }

    void aPackedItemIsSmallAndLosesNothing() {
        static_assert(sizeof(equipment::PackedItem) <= 48);
        equipment::Item item{{700}, {2}, 86, 15, 200};
        for (int affix = 0; affix < 6; ++affix) {
            item.affixes.push_back({{500 + affix}, affix});
            item.values.push_back(affix * 1.5 - 3);
        }
        QVERIFY(!equipment::PackedItem(item).usesHeap());
        QVERIFY(equipment::PackedItem(item).unpacked() == item);

        item.values.insert(item.values.end(), {1e15, -1e15, 1.0 / 3, 123456789.25, 0.001});
        const equipment::PackedItem large(item);
        QVERIFY(large.usesHeap());
        std::vector<equipment::PackedItem> copies(3, large);
        copies.emplace_back();
        copies.back() = copies.front();
        copies.erase(copies.begin());
        QVERIFY(copies.back().unpacked() == item);
    }

    void describesAnItemInLines() {
        const equipment::Item item{{0}, {0}, 12, 2, 31, {{{1}, 0}, {{0}, 0}}, {-20, 5, 0.3}};
        std::string text;
        for (const equipment::TooltipLine& line : describeItem(contentOf(forge).equipment, item)) {
            text += line.text.str() + (line.detail.empty() ? "" : " | " + line.detail.str()) + '\n';
        }
        QCOMPARE(text, "=Axe, \"old\" +2\n"
                       "Rare Weapon, item level 12\n"
                       "Durability 31 of 40\n"
                       "+(1 to 3)% Speed\n"
                       "+0.3 Fire | Burning: t (0.1 to 0.4)\n"
                       "20% less Speed | heavy: t\n"
                       "+5 Fire | heavy: t (1 to 5)\n"
                       "Requires level 3\n"
                       "Only for Knight\n");
    }
};

QTEST_APPLESS_MAIN(ItemsTest)
#include "items_test.moc"
