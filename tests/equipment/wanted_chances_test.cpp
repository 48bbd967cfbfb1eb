#include "core/equipment/odds.h"
#include "core/equipment/wanted_chances.h"
#include "tests/equipment/random_items.h"
#include "tests/test_support.h"

#include <random>

using namespace steelyard;
using namespace steelyard::equipment;
using namespace steelyard::testing;

namespace {

constexpr Blank firstItem{{0}, {0}, 50};

equipment::Content threeAffixes() {
    return contentOf("slots: {s: {}}\nbases: {b: {slot: s}}\nrarities: {r: {affix_count: {1: 1}}}\n"
                     "affix_types: {k: {}}\naffixes:\n"
                     "  a: {type: k, weight: 10, tiers: {x: {}, y: {level: 90}}}\n"
                     "  b: {type: k, tiers: {x: {weight: 20}, y: {weight: 10}}}\n"
                     "  c: {type: k, weight: 60, tiers: {x: {}, y: {}}}\n")
        .equipment;
}

std::vector<double> weightsOf(const std::vector<WantedChance>& wanted) {
    std::vector<double> weights;
    for (const NewWeight& one : weightsFor(threeAffixes(), firstItem, wanted)) {
        weights.push_back(one.weight);
    }
    return weights;
}

equipment::Content weighed(equipment::Content content, const std::vector<NewWeight>& weights) {
    for (const auto& [rolled, weight] : weights) {
        Affix& affix = content.affixes.items[rolled.affix.index];
        (rolled.tier ? affix.tiers[*rolled.tier].weight : affix.weight) = Weight{{"", weight}};
    }
    return content;
}

std::vector<double> affixChances(const equipment::Content& content) {
    return exactOdds(content, sourceOf(content, {firstItem.base, firstItem.rarity, firstItem.level}), {})->affixes;
}

} // namespace

class WantedChancesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsWholeWeightsWhereThereAreSome() {
        QCOMPARE(weightsOf({{{{0}}, 0.25}}), std::vector<double>{30});
        QCOMPARE(weightsOf({{{{1}}, 0.5625}}), (std::vector<double>{60, 30}));
        QCOMPARE(weightsOf({{{{0}}, 0.25}, {{{2}}, 0.5}}), std::vector<double>{30});
        QCOMPARE(weightsOf({{{{0}}, 0}}), std::vector<double>{0});
        QCOMPARE(weightsOf({{{{0}}, 0.1}}), std::vector<double>{});
    }

    void saysWhyAChanceCannotBeHad() {
        VERIFY_CONTAINS(errorOf([] { weightsOf({{{{0}, 1}, 0.1}}); }), "it needs item level 90");
        VERIFY_CONTAINS(errorOf([] { weightsOf({{{{0}}, 1}}); }), "certain");
        VERIFY_CONTAINS(errorOf([] { weightsOf({{{{2}, 0}, 0.7}}); }), "the nearest is 60.00%");
        VERIFY_CONTAINS(errorOf([] { weightsOf({{{{0}}, 0.6}, {{{2}}, 0.6}}); }), "keep the other chances");
    }

    /// The chances that some other weights give can always be had.
    void meetsAnyChancesThatCanBeHadInTangledPools() {
        int moved = 0;
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            const equipment::Content content = contentOf(randomItemCase(seed).yaml).equipment;
            const BaseKind kind(content, content.bases.items[0]);
            std::mt19937_64 random(seed);
            std::vector<NewWeight> others;
            std::vector<WantedChance> wanted;
            for (const Affix& affix : content.affixes) {
                const double factor = 0.2 + static_cast<double>(random() % 40) / 10;
                if (random() % 2 == 0) {
                    const Ref<Affix> ref = wanted.emplace_back(Rolled{content.affixes.refOf(affix)}).of.affix;
                    for (int tier = 0; !affix.weight && tier < std::ssize(affix.tiers); ++tier) {
                        others.push_back({{ref, tier}, factor * tierWeight(content, affix, affix.tiers[tier], kind)});
                    }
                    if (affix.weight) {
                        others.push_back({{ref}, factor * *affixWeight(affix, kind)});
                    }
                }
            }
            const std::vector<double> reachable = affixChances(weighed(content, others));
            for (WantedChance& one : wanted) {
                one.chance = reachable[one.of.affix.index];
            }
            std::vector<NewWeight> weights;
            QCOMPARE(errorOf([&] { weights = weightsFor(content, firstItem, wanted); }), "no error");
            const std::vector<double> found = affixChances(weighed(content, weights));
            for (const WantedChance& one : wanted) {
                QVERIFY(std::abs(found[one.of.affix.index] - one.chance) <= chanceTolerance(one.chance));
            }
            moved += weights.empty() ? 0 : 1;
        }
        QVERIFY(moved > 50);
    }
};

QTEST_APPLESS_MAIN(WantedChancesTest)
#include "wanted_chances_test.moc"
