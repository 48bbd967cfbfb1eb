#include "core/analysis/output.h"
#include "core/analysis/validation.h"
#include "core/equipment/codes.h"
#include "core/equipment/item_codec.h"
#include "core/equipment/roller.h"
#include "core/equipment/share_code.h"
#include "core/pack/draft.h"
#include "core/pack/rename.h"
#include "tests/test_support.h"

using namespace steelyard;
using namespace steelyard::testing;
using equipment::bytesOfShareCode;
using equipment::Item;
using equipment::ItemCodec;
using equipment::shareCodeOf;

namespace {

constexpr std::string_view smithy = R"(
stats: {heat: {}, speed: {}}
slots: {hand: {}}
affix_types: {k: {}}
affixes:
  fire:
    type: k
    tiers:
      low: {modifiers: {stat: heat, min: 1, max: 9}}
      high: {modifiers: {stat: heat, min: 10, max: 20}}
  mark: {type: k, tiers: {t: {}}}
  pair: {type: k, tiers: {t: {modifiers: [{stat: heat, min: 0, max: 1, step: 0.125}, {stat: speed, min: -9e14, max: 9e14, step: 7}]}}}
  swift: {type: k, tiers: {t: {modifiers: {stat: speed, min: -2, max: 2, step: 0.05}}}}
rarities: {rare: {affix_count: {0: 1, 2: 1, 4: 1}}}
bases:
  stick: {slot: hand, code: 7}
  sword: {slot: hand, durability: 300, upgrade: forge}
upgrades: {forge: {max_level: 12, success: 1}}
)";

// Players keep these. They must read, and mean the same, for ever.
constexpr std::string_view bareStick = "SY180GE0000000008002M8AJ83";
constexpr std::string_view swiftSword = "SY2RGM1VT706W9MNGCNG1CTFFH0GH29ZQGSVEGZ5FFTTAG";
constexpr std::string_view oddSword = "SY3WMM1VT706W9M08002W8KRV208VQT1TNANANANANTMZWC59WV805B5ENY8";

Item swiftSwordItem() {
    return {{1}, {0}, 86, 12, 300, {{{0}, 1}, {{3}, 0}}, {17, -1.25}};
}

Result decoded(const Pack& pack, std::string_view text) {
    if (!pack.errors().empty()) {
        throw Error(linesOf(pack.errors()));
    }
    return analyse("decode", pack.content(), {{"code", std::string(text)}});
}

std::string refusalOf(std::string_view text) {
    return errorOf([&] { bytesOfShareCode(text); });
}

PackPtr patched(const std::function<void(Draft&)>& change) {
    Draft draft(packOf(smithy)->sources());
    change(draft);
    return Pack::read(draft.sources());
}

} // namespace

class ItemCodesTest : public QObject {
    Q_OBJECT

    equipment::Content content_ = contentOf(smithy).equipment;
    ItemCodec codec_{content_};

private Q_SLOTS:
    void theFormatNeverChanges() {
        for (const auto& [code, item] :
             {std::pair(bareStick, Item{.base = {0}}), std::pair(swiftSword, swiftSwordItem()),
              std::pair(oddSword, Item{{1}, {0}, 1, 0, 0, {{{2}, 0}, {{1}, 0}}, {0.125, 1.0 / 3}})}) {
            QCOMPARE(shareCodeOf(codec_.encode(item)), std::string(code));
            QVERIFY(codec_.decode(bytesOfShareCode(code)) == item);
        }
        QCOMPARE(QByteArray::fromStdString(codec_.encode(swiftSwordItem())).toHex(),
                 "2140ef4701b89a560cac02cd3df1042224fef0cedd0f");
    }

    void sixOneValueAffixesTakeAtMost48Bytes() {
        const Item item{{1},
                        {0},
                        16'383,
                        127,
                        16'383,
                        std::vector<equipment::ItemAffix>(6, {{0}, 1}),
                        {8191, -1023, 102.3, -102.3, 10.23, -10.23}};
        QCOMPARE(codec_.encode(item).size(), 48U);
        QVERIFY(codec_.decode(codec_.encode(item)) == item);
    }

    void rolledItemsComeBackExactlyAndInARow() {
        const equipment::Roller roller(content_, sourceOf(content_, {.level = 30}));
        Random random(1, 0);
        std::vector<Item> items;
        std::string save;
        for (int count = 0; count < 1000; ++count) {
            const std::string bytes = codec_.encode(items.emplace_back(roller.roll(random)));
            QCOMPARE(bytesOfShareCode(shareCodeOf(bytes)), bytes);
            save += bytes;
        }
        std::string_view rest = save;
        for (const Item& item : items) {
            QVERIFY(codec_.decodeFirst(rest) == item);
        }
        QVERIFY(rest.empty());
    }

    void anyValueIsKeptToTheLastBit() {
        for (const double value : {0.0, 1e15, -1e15, 0.1 + 0.2, 1e-300, -1e-12, 123456789.125, 999999999999999.9}) {
            const Item item{.base = {0}, .affixes = {{{0}, 0}}, .values = {value}};
            QVERIFY2(codec_.decode(codec_.encode(item)) == item, std::to_string(value).c_str());
        }
    }

    void anItemOutlastsAPatch() {
        PackPtr pack = patched([](Draft& draft) {
            for (const auto& [path, yaml] : std::map<std::string, std::string>{
                     {"affixes.fire.tiers",
                      "{least: {}, high: {weight: 9, modifiers: {stat: heat, min: 30, max: 90, step: 15}}}"},
                     {"affixes.swift.tiers.t.modifiers", "{stat: speed, min: -2, max: 2}"},
                     {"affixes.added", "{type: k, tiers: {t: {}}}"},
                     {"bases.axe", "{slot: hand}"},
                     {"bases.sword.name", "Long sword"},
                     {"rarities.common", "{}"},
                     {"upgrades.forge.max_level", "10"}}) {
                draft.set(Path::parse(path), yaml);
            }
        });
        for (const auto& [path, id] : {std::pair("bases.sword", "blade"), std::pair("rarities.rare", "epic"),
                                       std::pair("affixes.fire.tiers.high", "top"), std::pair("affixes.fire", "hot")}) {
            pack = Pack::read(renameId(*pack, allMentions(*pack), Path::parse(path), id));
        }
        const Result item = decoded(*pack, swiftSword);
        VERIFY_CONTAINS(
            tableCsv(metricsTable(item)),
            "base,blade,,\nrarity,epic,,\nlevel,86,,\nupgrade,12,,\ndurability,300,,\naffix.hot.tier,top,,\n"
            "affix.hot.value.0,17,,\naffix.swift.tier,t,,\naffix.swift.value.0,-1.25,,\n");
        VERIFY_CONTAINS(resultText(item), "It has 17 heat from hot, which now rolls from 30 to 90.");
        VERIFY_CONTAINS(resultText(item), "now goes up to +10");
        VERIFY_CONTAINS(resultText(item), "Long sword +12");
    }

    void aRecordThatIsGoneOrReshapedIsNamed() {
        const auto without = [](const char* path) {
            return errorOf(
                [&] { decoded(*patched([&](Draft& draft) { draft.remove(Path::parse(path)); }), swiftSword); });
        };
        VERIFY_CONTAINS(without("bases.sword"), "no base with the code 21491520");
        VERIFY_CONTAINS(without("rarities.rare"), "no rarity");
        VERIFY_CONTAINS(without("affixes.swift"), "no affix tier with the code");
        VERIFY_CONTAINS(without("affixes.fire.tiers.high.modifiers"), "modifiers of fire:high is now 0, but was 1");
    }

    void twoRaritiesCannotShareAShortCode() {
        VERIFY_CONTAINS(problemsOf("rarities: {a: {code: 5}, b: {code: 65540}}"), "looks like that of rarities.a");
        QCOMPARE(problemsOf("rarities: {a: {code: 5}}\nslots: {s: {}}\nbases: {b: {slot: s, code: 5}}"), "");
    }

    void aCodeThatIsCutAnywhereSaysSo() {
        for (std::size_t length = 2; length < oddSword.size(); ++length) {
            VERIFY_CONTAINS(refusalOf(oddSword.substr(0, length)), "cut short");
        }
        VERIFY_CONTAINS(refusalOf("see " + std::string(swiftSword.substr(0, 30)) + "…"), "30 of its 46 characters");
        const std::string bytes = bytesOfShareCode(oddSword);
        for (std::size_t length = 0; length < bytes.size(); ++length) {
            VERIFY_CONTAINS(errorOf([&] { static_cast<void>(codec_.decode(bytes.substr(0, length))); }), "cut short");
        }
        VERIFY_CONTAINS(errorOf([&] { static_cast<void>(codec_.decode(bytes + 'x')); }), "after the item");
    }

    void aSlipNeverGivesAnotherItem() {
        const std::string code(swiftSword);
        // The last character has bits to spare.
        for (std::size_t at = 0; at + 2 < code.size(); ++at) {
            for (const char wrong : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ")) {
                const std::string typed = std::string(code).replace(at, 1, 1, wrong);
                QVERIFY2((refusalOf(typed) == "no error") == (typed == code), typed.c_str());
            }
            QVERIFY(refusalOf(std::string(code).erase(at, 1)) != "no error");
        }
        VERIFY_CONTAINS(refusalOf(std::string(code).replace(20, 1, "9")), "checksum");
    }

    void forgivesWhatChatAndPeopleDo() {
        const QString code = QString::fromLatin1(swiftSword.data(), swiftSword.size());
        const auto parted = [&](const QString& by) {
            return code.left(11) + by + code.mid(11, 20) + by + code.mid(31);
        };
        QString wide;
        for (const QChar letter : code.left(9) + code.mid(9).toLower()) {
            wide += QChar(letter.unicode() + 0xFEE0);
        }
        for (const QString& text : QStringList{code.toLower(),
                                               QString(code).replace('0', 'O').replace('1', 'l'),
                                               QString(code).replace('1', 'I'),
                                               "  " + code + "\r\n",
                                               "`" + code + "`",
                                               "“" + code + "”.",
                                               "**" + code + "**",
                                               parted("-"),
                                               parted(" "),
                                               parted("–"),
                                               parted("\n> "),
                                               parted("=\r\n"),
                                               parted(QChar(0x200B)),
                                               parted(QChar(0xAD)),
                                               parted(QChar(0xA0)),
                                               parted("%20"),
                                               parted("<wbr>"),
                                               wide,
                                               QChar(0xFEFF) + code,
                                               code + ' ' + code,
                                               "[21:04] Sylvia: easy, see " + code + " lol",
                                               "看看这个" + code + "。",
                                               "https://example.com/item?c=" + code + "&x=1"}) {
            QVERIFY2(refusalOf(text.toStdString()) == "no error", qPrintable(text));
            QCOMPARE(bytesOfShareCode(text.toStdString()), bytesOfShareCode(swiftSword));
        }
    }

    void refusesWhatIsNotOneCode() {
        VERIFY_CONTAINS(refusalOf(""), "no item code");
        VERIFY_CONTAINS(refusalOf("an easy fight \xEF\xBC"), "no item code");
        VERIFY_CONTAINS(refusalOf(std::string(bareStick) + " or " + std::string(swiftSword)), "2 item codes");
        VERIFY_CONTAINS(refusalOf("SYZZZZZZZZZZZZZZZ"), "checksum");
        VERIFY_CONTAINS(refusalOf(std::string(200'000, 'S')), "too long");
    }

    void aNewerFormatIsRefusedByName() {
        std::string bytes = bytesOfShareCode(bareStick);
        bytes[0] = 2;
        VERIFY_CONTAINS(errorOf([&] { decoded(*packOf(smithy), shareCodeOf(bytes)); }), "of format 2");
    }

    void damagedBytesGiveAnErrorOrASoundItem() {
        Random random(1, 0);
        int refused = 0;
        for (int trial = 0; trial < 5000; ++trial) {
            std::string bytes = bytesOfShareCode(trial % 2 == 0 ? oddSword : swiftSword);
            for (std::uint64_t damage = 1 + random.below(12), at = random.below(bytes.size());
                 damage-- > 0 && at < bytes.size(); ++at) {
                bytes[at] = static_cast<char>(random.next() | (trial % 3 == 0 ? 0x80U : 0));
            }
            std::optional<Item> item;
            refused += errorOf([&] { item = codec_.decode(bytes); }) == "no error" ? 0 : 1;
            QVERIFY(!item || codec_.decode(codec_.encode(*item)) == *item);
        }
        QVERIFY(refused > 2500 && refused < 5000);
    }

    void refusesToWriteWhatCouldNotBeRead() {
        for (const Item& item : {Item{}, Item{.base = {0}, .durability = -1}, Item{.base = {0}, .values = {1}},
                                 Item{.base = {0}, .affixes = {{{0}, 0}}, .values = {std::nan("")}}}) {
            VERIFY_CONTAINS(errorOf([&] { static_cast<void>(codec_.encode(item)); }), "an item needs");
        }
    }
};

QTEST_APPLESS_MAIN(ItemCodesTest)
#include "item_codes_test.moc"
