#include "core/analysis/output.h"
#include "core/analysis/search/sweep.h"
#include "core/analysis/shards.h"
#include "core/analysis/studies/what_if.h"
#include "tests/studies/small_pack.h"

using namespace steelyard;
using namespace steelyard::testing;

class ShardsTest : public QObject {
    Q_OBJECT

    using Answer = std::function<Result(const Pack&, const Run&)>;

    static Answer asking(const Query& query) {
        return [query](const Pack& pack, const Run& run) {
            return analyse(query.analysis, pack.content(), query.options, run);
        };
    }

    static std::pair<std::string, std::string> shardOf(const Pack& pack, const Answer& answer, ShardPlace place,
                                                       const std::string& call = "a") {
        return {"part" + std::to_string(place.index),
                playShard(pack, {call}, place, [&](const Run& run) { answer(pack, run); }, {})};
    }

private Q_SLOTS:
    void mergingGivesExactlyTheWholeResult() {
        const PackPtr pack = smallPackWith("x-note: \"héllo 世界\"\n");
        const Answer swept = [](const Pack& of, const Run& run) {
            return sweep(of, {{"colony", {{"runs", "70"}}}, {SweepAxis::parse("resources.food.start=0:60:10")}}, run);
        };
        for (const Answer& answer : {asking({"roll", {{"count", "300001"}}}), asking({"colony", {{"runs", "333"}}}),
                                     asking({"colony"}), asking({"match", {{"games", "7"}}}), swept}) {
            const std::string whole = resultJson({}, {}, answer(*pack, {}));
            for (const int count : {1, 3, 9}) {
                std::vector<std::pair<std::string, std::string>> files;
                for (int index = count; index >= 1; --index) {
                    files.push_back(shardOf(*pack, answer, {index, count}));
                }
                const ShardSet shards(files);
                QCOMPARE(shards.pack()->sources().files[0].document->text(), pack->sources().files[0].document->text());
                QCOMPARE(resultJson({}, {}, answer(*shards.pack(), shards.merging({}))), whole);
            }
        }
    }

    void refusesShardsThatDoNotMakeAWhole() {
        const PackPtr pack = smallPackWith();
        const Answer answer = asking({"colony", {{"runs", "200"}}});
        const auto first = shardOf(*pack, answer, {1, 2});
        const auto errorWith = [&](const std::pair<std::string, std::string>& other) {
            return errorOf([&] { const ShardSet shards({first, other}); });
        };
        QCOMPARE(errorWith(shardOf(*smallPackWith("# only a comment\n"), answer, {2, 2})), "no error");
        VERIFY_CONTAINS(errorOf([&] { const ShardSet shards({first}); }), "missing: 2");
        VERIFY_CONTAINS(errorWith(first), "given twice");
        VERIFY_CONTAINS(errorWith(shardOf(*pack, answer, {2, 3})), "one of 3");
        VERIFY_CONTAINS(errorWith(shardOf(*pack, answer, {2, 2}, "b")), "different options");
        VERIFY_CONTAINS(errorWith(shardOf(*withAssignments(*pack, {{"resources.food.start", "6"}}), answer, {2, 2})),
                        "different content, at resources.food.start");
        auto damaged = shardOf(*pack, answer, {2, 2});
        VERIFY_CONTAINS(errorWith({"cut", damaged.second.substr(0, 500)}), "cut is not a whole shard");
        damaged.second.insert(damaged.second.find("\"rows\":[") + 8, "1,");
        VERIFY_CONTAINS(errorWith(damaged), "was changed");
        damaged.second.insert(damaged.second.find("\"plan\":[") + 8, "-1e19,");
        VERIFY_CONTAINS(errorWith(damaged), "was changed");
    }

    void readsAShardAsAShellSavesIt() {
        const PackPtr pack = smallPackWith("x-note: 世界\n");
        const auto [name, text] = shardOf(*pack, asking({"colony"}), {1, 1});
        QVERIFY(std::ranges::none_of(text, continuesCodePoint));
        for (const Encoding encoding : {Encoding::Utf8WithMark, Encoding::Utf16Little}) {
            const ShardSet shards({std::pair(name, encodeText(text + "\r\n", encoding))});
            QCOMPARE(shards.pack()->sources().files[0].document->text(), pack->sources().files[0].document->text());
        }
    }

    void refusesAShardOfAnotherVersionByName() {
        const std::pair<std::string, std::string> later{"a.json", R"({"version": "99.0", "unheard_of": []})"};
        VERIFY_CONTAINS(errorOf([&] { const ShardSet shards({later}); }), "a.json comes from Steelyard 99.0");
    }

    void refusesAPlaceThatIsNone() {
        for (const char* text : {"0/2", "3/2", "1", "a/b", "1/2/3", "-1/2"}) {
            QVERIFY_THROWS_EXCEPTION(UsageError, ShardPlace::parse(text));
        }
    }
};

QTEST_GUILESS_MAIN(ShardsTest)
#include "shards_test.moc"
