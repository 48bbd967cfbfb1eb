// What users have stored must open in every later version. The files in format1/, and the codes and answers here, are
// never changed or made again: if this fails, mend the program. A new format gets a new folder.

#include "core/analysis/studies/studies.h"
#include "core/analysis/validation.h"
#include "core/document/files.h"
#include "core/equipment/item_codec.h"
#include "core/equipment/share_code.h"
#include "core/gomoku/notation.h"
#include "core/gomoku/record.h"
#include "tests/test_support.h"

using namespace steelyard;
using namespace steelyard::testing;
using namespace std::string_literals;

class FrozenTest : public QObject {
    Q_OBJECT

    const std::filesystem::path folder_ = std::filesystem::path(u8"" STEELYARD_FROZEN) / "format1";
    const PackPtr pack_ = Pack::open(folder_ / "pack");

    [[nodiscard]] Result ask(std::string_view analysis, const Options& options = {}) const {
        return analyse(analysis, pack_->content(), options);
    }

    [[nodiscard]] std::string decoded(const std::string& code) const {
        std::string text;
        for (const Metric& metric : ask("decode", {{"code", code}}).metrics) {
            if (metric.name != "code" && metric.name != "bytes") {
                text += metric.name + '=' + shownText(metric.value, Unit::Number) + ' ';
            }
        }
        return text;
    }

private Q_SLOTS:
    void aFormat1PackOpens() {
        QCOMPARE(linesOf(errorsOf(*pack_)), "");
        QCOMPARE(std::ranges::count_if(pack_->root().children, [](auto* part) { return !part->children.empty(); }), 30);
    }

    void aFormat1PackMeansWhatItMeant() {
        const auto pinned = [](const Result& result, const std::map<std::string, double>& answers) {
            for (const auto& [metric, answer] : answers) {
                QVERIFY2(std::abs(result.number(metric) - answer) < 1e-9, metric.c_str());
            }
        };
        pinned(ask("odds", {{"base", "knife"}, {"level", "10"}, {"rarity", "magic"}}),
               {{"affix.keen", 0.5}, {"tier.keen.high", 0.125}, {"tier.轻快.low", 0.2}, {"group.edge", 0.75}});
        pinned(ask("odds", {{"activity", "delve"}, {"has", "keen"}}),
               {{"items_per_hour", 4}, {"matches_per_hour", 0.5}, {"hours.mean", 64.0 / 31}});
        pinned(ask("upgrade"), {{"attempts.mean", 5.5}, {"cost.coin.mean", 105}, {"cost.coin.sd", 35}});
        pinned(ask("loadout"), {{"stat.power", 45}, {"stat.speed", 1.2}, {"stat.dps", 54}});
        pinned(ask("fight", {{"seconds", "10"}, {"runs", "1"}}), {{"dps", 23.5}, {"effect.spark.damage", 35}});
        pinned(ask("colony"), {{"resource.grain.end", 45},
                               {"resource.coin.end", 16},
                               {"resource.ice.wasted", 63},
                               {"pollution.total", 1.5},
                               {"plan.done", 5}});
        pinned(ask("flows", {{"target", "bread=2"}}),
               {{"facility.oven.copies", 4}, {"facility.field.copies", 4.0 / 3}});
        pinned(ask("match", {{"rules", "noughts"}, {"player", "first_free"}, {"games", "2"}, {"opening-stones", "0"}}),
               {{"black.wins", 2}, {"moves.mean", 7}});
        pinned(studiesResult(runStudies(*pack_, {StudyRequest::Purpose::Check}, {})), {{"passed", 4}, {"failed", 0}});
    }

    void format1ShareCodesHoldTheSameItems() {
        const std::string knife = "base=knife rarity=magic level=10 upgrade=0 durability=40 ";
        QCOMPARE(decoded("SY1W8QGPCA994G82G053MZ96SX1B90MCB4"), knife + "affix.keen.tier=high affix.keen.value.0=5 ");
        QCOMPARE(decoded("SY1W8QGPCA994G82G0516G0000CJ2E2DPS"), knife + "affix.blunt.tier=low affix.blunt.value.0=50 ");
        QCOMPARE(decoded("SY1W8QGPCA994G82G051HWX8112F44BMXA"), knife + "affix.轻快.tier=low affix.轻快.value.0=0.1 ");
        QCOMPARE(decoded("SY24CQGPCA994G82G050V145RY08M1KR5RQTQG"),
                 knife + "affix.轻快.tier=high affix.轻快.value.0=20 affix.轻快.value.1=-1 ");
    }

    void format1BytesHoldTheSameItem() {
        const std::string bytes = "\x11\x78\x59\x8A\x4A\x49\x04\x0A\x02\x21\x4D\x00\x00\x00\x64"s;
        QCOMPARE(
            decoded(equipment::shareCodeOf(bytes)),
            "base=knife rarity=magic level=10 upgrade=2 durability=33 affix.blunt.tier=low affix.blunt.value.0=50 ");
    }

    void gameRecordsHoldTheSameGames() {
        const gomoku::GameRecord sgf = gomoku::readRecord(readFile(folder_ / "game.sgf"), {});
        QCOMPARE(gomoku::pointsText(sgf.moves) + ' ' + sgf.blackName + ' ' + sgf.result, "a1b1c1a2b2c2a3 黑方 B+");
        const gomoku::GameRecord psq = gomoku::readRecord(readFile(folder_ / "game.psq"), {});
        QCOMPARE(gomoku::pointsText(psq.moves) + ' ' + psq.whiteName, "a1b1c3 White");
        QCOMPARE(psq.size.width, 5);
    }

    void aLaterPackIsRefusedInOneLine() {
        Sources later = pack_->sources();
        const std::string next = std::to_string(PackHeader::newestFormat + 1);
        later.put(
            {"equipment.yaml", Document::fromBytes("pack: {format: " + next + ", new: 1}\nunheard_of: {a: {}}\n")});
        const std::vector<Diagnostic> errors = errorsOf(*Pack::read(later));
        QCOMPARE(errors.size(), 1U);
        VERIFY_CONTAINS(linesOf(errors), "this pack has format " + next);
        VERIFY_CONTAINS(linesOf(errors), "use a newer Steelyard");
    }

    void aLaterCodeIsRefusedByItsFormat() {
        constexpr unsigned next = equipment::ItemCodec::version + 1;
        const std::string code = equipment::shareCodeOf(static_cast<char>(next) + "of a new layout"s);
        VERIFY_CONTAINS(errorOf([&] { static_cast<void>(decoded(code)); }),
                        "the code is of format " + std::to_string(next));
    }
};

QTEST_GUILESS_MAIN(FrozenTest)
#include "frozen_test.moc"
