#include "core/analysis/registry.h"
#include "core/equipment/loadout.h"
#include "core/support/random.h"
#include "tests/test_support.h"

using namespace steelyard;
using namespace steelyard::testing;
using equipment::Character;
using equipment::Item;

namespace {

const std::string armoury = R"(
stats:
  power: {}
  fine: {decimals: 2}
  capped: {min: 5, max: 75}
  strength: {}
  twice: {formula: 2 * power}
  a_square: {formula: twice * twice}
classes:
  knight: {bit: 0, stats: {power: 10, strength: 5, twice: 999}}
  mage: {bit: 1}
slots: {hand: {}, ring: {count: 3}}
components:
  edge: {tags: blade, modifiers: [{stat: power, value: 4}, {stat: power, op: percent, value: 10}]}
upgrades: {forge: {max_level: 5, success: 1, bonus: 10 * level, levels: {5: {bonus: 100}}}}
conflict_groups: {element: {}}
affix_types: {k: {}}
affixes:
  fire: {type: k, groups: element, tiers: {t: {level: 90, modifiers: [{stat: fine, min: 1, max: 2}]}}}
  ice: {type: k, groups: element, tiers: {t: {}}}
  banded:
    type: k
    tiers:
      t: {modifiers: [{stat: fine, step: 2, bands: [{min: 0, max: 5, weight: 3}, {min: 10, max: 10}, {min: 99, max: 99, weight: 0}]}]}
  sharp: {type: k, weight: [blade: 1], tiers: {t: {modifiers: [{stat: power, value: 6}]}, gone: {weight: 0}}}
  arcane: {type: k, classes: mage, tiers: {t: {modifiers: [{stat: power, value: 1}]}}}
  ringing: {type: k, slots: ring, tiers: {t: {}}}
  own: {type: k, weight: 0, groups: element, tiers: {t: {modifiers: [{stat: power, min: 20, max: 40}]}}}
sets:
  pair: {bonuses: {1: {modifiers: [{stat: power, value: 100}]}, 2: {modifiers: [{stat: power, value: 1000}]}}}
bases:
  sword: {slot: hand, classes: knight, components: edge, upgrade: forge, modifiers: [{stat: power, value: 6}], grants: [Parry, cleave]}
  maul: {slot: hand, requires: {stats: {strength: 10}}, modifiers: [{stat: strength, value: 50}]}
  relic: {slot: hand, level: 9, requires: {quests: vault}, affixes: {own: t}}
  band: {slot: ring}
  might: {slot: ring, modifiers: [{stat: strength, value: 5}], grants: parry}
  curse: {slot: ring, modifiers: [{stat: strength, value: -1}]}
  sun: {slot: ring, set: pair}
  moon: {slot: ring, set: pair}
)";

std::string wearing(const std::string& items, const std::string& who = "class: knight, level: 9, quests: Vault") {
    return armoury + "loadouts: {l: {" + who + ", items: [" + items + "]}}\n";
}

double statWith(const std::string& items, const std::string& stat) {
    return analyse("loadout", contentOf(wearing(items)), {}).number("stat." + stat);
}

/// With a ring that has these modifiers.
double statUnder(const std::string& modifiers, const std::string& stat) {
    const std::string yaml = armoury + "  odd: {slot: ring, modifiers: [" + modifiers +
                             "]}\nloadouts: {l: {class: knight, items: [{base: odd}]}}";
    return analyse("loadout", contentOf(yaml), {}).number("stat." + stat);
}

Item plain(const equipment::Content& content, const char* base) {
    return itemOf(content, {content.bases.find(base)});
}

} // namespace

class CharacterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void addsThenSumsPercentsThenMultipliesEachMore() {
        QCOMPARE(statUnder("{stat: power, op: more, value: 50}, {stat: power, op: percent, value: 30}, "
                           "{stat: power, value: 90}, {stat: power, op: percent, value: 70}, "
                           "{stat: power, op: more, value: 100}",
                           "power"),
                 600.0);
    }

    void roundsOnceAndHalvesAwayFromZero() {
        QCOMPARE(statUnder("{stat: power, value: 0.4}, {stat: power, value: 0.4}", "power"), 11.0);
        QCOMPARE(statUnder("{stat: power, op: percent, value: 15}", "power"), 12.0);
        QCOMPARE(statUnder("{stat: power, value: -12.5}", "power"), -3.0);
        QCOMPARE(statUnder("{stat: fine, value: 1.005}", "fine"), 1.01);
        QVERIFY(!std::signbit(statUnder("{stat: fine, value: -0.001}", "fine")));
    }

    void holdsAStatWithinItsBoundsAtTheEnd() {
        QCOMPARE(statUnder("", "capped"), 5.0);
        QCOMPARE(statUnder("{stat: capped, value: 200}", "capped"), 75.0);
        QCOMPARE(statUnder("{stat: capped, value: 100}, {stat: capped, op: more, value: -50}", "capped"), 50.0);
    }

    void derivesFromFinalStatsInPlaceOfTheClassValue() {
        const std::string modifiers =
            "{stat: power, value: 0.4}, {stat: twice, value: 5}, {stat: twice, op: more, value: 20}";
        QCOMPARE(statUnder(modifiers, "twice"), 30.0);
        QCOMPARE(statUnder(modifiers, "a_square"), 900.0);
    }

    void followsALongChainOfDerivedStats() {
        std::string yaml = "classes: {c: {bit: 0}}\nloadouts: {l: {class: c}}\nstats:\n  s300: {}\n";
        for (int link = 0; link < 300; ++link) {
            yaml += QString("  s%1: {formula: (s%2 + s%2) / 2 + 1}\n").arg(link).arg(link + 1).toStdString();
        }
        QCOMPARE(analyse("loadout", contentOf(yaml), {}).number("stat.s0"), 300.0);
    }

    void namesTheInputsOfAFormulaWithoutAValue() {
        const Content content =
            contentOf("stats: {a: {}, b: {formula: 1 / a}}\nclasses: {c: {bit: 0}}\nloadouts: {l: {class: c}}");
        VERIFY_CONTAINS(errorOf([&] { analyse("loadout", content, {}); }), "a = 0");
    }

    void anUpgradeScalesOnlyTheAddsOfTheBaseAndItsComponents() {
        QCOMPARE(statWith("{base: sword, affixes: {sharp: t}}", "power"), 29.0);
        QCOMPARE(statWith("{base: sword, upgrade: 4, affixes: {sharp: t}}", "power"), 33.0);
        QCOMPARE(statWith("{base: sword, upgrade: 5, affixes: {sharp: t}}", "power"), 40.0);
    }

    void rollsAreTheMeanOrTheEndsOfWhatCanRoll() {
        QCOMPARE(statWith("{base: band, affixes: {fire: t}}", "fine"), 1.5);
        QCOMPARE(statWith("{base: band, affixes: {banded: t}}", "fine"), 4.0);
        QCOMPARE(statWith("{base: band, affixes: {banded: t}, roll: min}", "fine"), 0.0);
        QCOMPARE(statWith("{base: band, affixes: {banded: t}, roll: max}", "fine"), 10.0);
    }

    void aBaseCountsOnceInASetAndEveryThresholdApplies() {
        QCOMPARE(statWith("{base: sun}, {base: sun}", "power"), 110.0);
        QCOMPARE(statWith("{base: sun}, {base: moon}, {base: sun}", "power"), 1110.0);
    }

    void aUniqueHasItsAffixesOnce() {
        QCOMPARE(statWith("{base: relic}", "power"), 40.0);
        QCOMPARE(statWith("{base: relic, affixes: {own: t}, roll: max}", "power"), 50.0);
    }

    void anAffixHelpsAnyClassThatCanWearItsBase() {
        QCOMPARE(statWith("{base: band, affixes: {arcane: t}}", "power"), 11.0);
    }

    void otherItemsMeetARequirementInAnyOrder() {
        QCOMPARE(statWith("{base: maul}, {base: might}", "strength"), 60.0);
        QCOMPARE(statWith("{base: might}, {base: maul}", "strength"), 60.0);
    }

    void saysWhyALoadoutCannotBeWorn_data() {
        QTest::addColumn<std::string>("yaml");
        QTest::addColumn<std::string>("reason");
        const auto add = [](const std::string& yaml, const char* reason) {
            QTest::newRow(reason) << yaml << std::string(reason);
        };
        add(wearing("{base: sword}", "class: mage"), "the class mage cannot wear sword");
        add(wearing("{base: relic}", "class: knight, level: 8"), "relic requires level 9");
        add(wearing("{base: relic}", "class: knight, level: 9"), "the quest vault");
        add(wearing("{base: maul}"), "maul requires 10 strength, and without it the character has 5");
        add(wearing("{base: might}, {base: maul}, {base: curse}"), "the character has 9");
        add(wearing("{base: sword}, {base: relic}"), "no room for relic: the slot hand holds only 1");
        add(wearing("{base: sword, upgrade: 6}"), "max_level of 5");
        add(wearing("{base: band, upgrade: 1}"), "no upgrade track");
        add(wearing("{base: sword, affixes: {ringing: t}}"), "only in these slots: ring");
        add(wearing("{base: sword, affixes: {arcane: t}}"), "these classes: mage");
        add(wearing("{base: band, affixes: {sharp: t}}"), "tagged blade");
        add(wearing("{base: sword, affixes: {sharp: gone}}"), "sword cannot have sharp: its weight is 0");
        add(wearing("{base: band, affixes: {fire: t, ice: t}}"), "has fire, ice, but the conflict group element");
        add(wearing("{base: relic, affixes: {ice: t}}"), "has ice, own");
    }

    void saysWhyALoadoutCannotBeWorn() {
        QFETCH(const std::string, yaml);
        QFETCH(const std::string, reason);
        const Content content = contentOf(yaml);
        VERIFY_CONTAINS(errorOf([&] { analyse("loadout", content, {}); }), reason);
        VERIFY_CONTAINS(problemsOf(yaml), "warning: the loadout l cannot be worn");
    }

    void theTermsOfAStatGiveItsValue() {
        const Content content = contentOf(wearing("{base: sword, upgrade: 4, affixes: {sharp: t}}, {base: sun}"));
        const Result result = analyse("loadout", content, {});
        std::string lines;
        for (const std::vector<Datum>& row : result.table("term_paths")->rows) {
            if (row[0] == Datum("power")) {
                lines += *textOf(row[1]) + ' ' + shownText(row[2], Unit::Number) + ' ' + *textOf(row[5]) + '\n';
            }
        }
        QCOMPARE(lines, "class 10 classes.knight.stats.power\nadd 8.4 bases.sword\nadd 5.6 components.edge\n"
                        "add 6 affixes.sharp.tiers.t\nadd 100 sets.pair.bonuses.1\npercent 10 components.edge\n");
        QCOMPARE(result.number("stat.power"), 143.0);
    }

    void worksAStatOutOnlyAfterAChange() {
        const equipment::Content content = contentOf(armoury).equipment;
        Character knight(content, {content.classes.find("knight")});
        const auto twice = content.stats.find("twice");
        QCOMPARE(knight.stat(twice), 20.0);
        QVERIFY(knight.whyNot(plain(content, "sword")).empty());
        VERIFY_CONTAINS(errorOf([&] { knight.equip(plain(content, "maul")); }), "requires 10 strength");
        QCOMPARE(knight.stat(twice), 20.0);
        QCOMPARE(knight.workCount(), 2);
        knight.equip(plain(content, "sword"));
        knight.equip(plain(content, "might"));
        QCOMPARE(knight.stat(twice), 44.0);
        QCOMPARE(knight.workCount(), 4);
        QCOMPARE(knight.skills(), (std::vector<std::string>{"cleave", "Parry"}));
    }

    void whatNeededAnItemComesOffWithIt() {
        const equipment::Content content = contentOf(armoury).equipment;
        Character knight(content, {content.classes.find("knight")});
        knight.equip(plain(content, "sword"));
        knight.equip(plain(content, "might"));
        knight.equip(plain(content, "maul"), 0);
        VERIFY_CONTAINS(knight.whyNot(plain(content, "curse")).str(), "maul requires");
        QVERIFY(knight.unequip(1) == (std::vector{plain(content, "might"), plain(content, "maul")}));
        QCOMPARE(knight.stat(content.stats.find("strength")), 5.0);
        knight.equip(plain(content, "sword"));
        QCOMPARE(knight.become({content.classes.find("mage")}).size(), 1U);
        QCOMPARE(knight.stat(content.stats.find("power")), 0.0);
        VERIFY_CONTAINS(errorOf([&] { knight.unequip(0); }), "no item at position 0");
    }

    void afterAnyChangesItIsLikeANewCharacter() {
        const equipment::Content content = contentOf(armoury).equipment;
        Character knight(content, {content.classes.find("knight"), 9, {"vault"}});
        Random random(1, 0);
        for (int step = 0; step < 400; ++step) {
            const Item item = itemOf(content, {{static_cast<int>(random.below(content.bases.size()))}});
            if (knight.whyNot(item).empty()) {
                knight.equip(item);
            } else if (!knight.worn().empty()) {
                knight.unequip(random.below(knight.worn().size()));
            }
            const Ref<equipment::Stat> stat{static_cast<int>(random.below(content.stats.size()))};
            QCOMPARE(knight.stat(stat), Character(content, knight.wearer(), knight.worn()).stat(stat));
        }
    }

    void warnsOfABaseThatNobodyCanWear() {
        const auto needing = [](const std::string& stats) {
            return problemsOf(armoury + "  big: {slot: hand, requires: {stats: {" + stats +
                              "}}, modifiers: [{stat: strength, value: 99}]}\n");
        };
        VERIFY_CONTAINS(needing("strength: 21"), "nobody can wear big: it requires 21 strength, and a class that it is "
                                                 "for cannot get more than 20 [bases.big.requires.stats.strength]");
        VERIFY_CONTAINS(needing("capped: 76"), "nobody can wear big");
        QVERIFY(needing("strength: 20, twice: 500").find("nobody") == std::string::npos);
    }

    void warnsOfASetThatNoClassCanComplete() {
        const auto withPieces = [](const std::string& first, const std::string& second) {
            return problemsOf(
                "classes: {a: {bit: 0}, b: {bit: 1}}\nslots: {x: {}, y: {}}\nsets: {s: {bonuses: {2: {}}}}\n"
                "bases: {one: {set: s, " +
                first + "}, two: {" + second + "}}");
        };
        QCOMPARE(withPieces("slot: x, classes: a", "set: s, slot: y"), "");
        VERIFY_CONTAINS(withPieces("slot: x, classes: a", "set: s, slot: y, classes: b"), "a comes closest with 1");
        VERIFY_CONTAINS(withPieces("slot: x", "set: s, slot: x"), "no class can complete the set s");
        VERIFY_CONTAINS(withPieces("slot: x", "slot: y"), "takes 2 pieces, and has only 1");
    }
};

QTEST_APPLESS_MAIN(CharacterTest)
#include "character_test.moc"
