#include "core/analysis/registry.h"
#include "tests/equipment/near.h"

#include <random>

using namespace steelyard;
using namespace steelyard::testing;

namespace {

Result upgradeOf(const std::string& fields, const Options& options = {}) {
    return analyse("upgrade", contentOf("resources: {gold: {}, ore: {}}\nupgrades: {t: {" + fields + "}}\n"), options);
}

/// A short track with every kind of rule, and its cost followed coin by coin.
class ShortTrack {
public:
    explicit ShortTrack(std::uint64_t seed) : random_(seed) {}

    [[nodiscard]] std::string fields() const {
        std::string yaml = "max_level: 4, cost: {gold: 1 + level}, success: 'min(1, " + exactText(success_) + " + " +
                           exactText(rise_) + " * fails)', on_fail: [{chance: " + exactText(drop_) + ", to: level - " +
                           std::to_string(depth_) +
                           "}, {chance: 0.1, destroy: true, to: 2, cost: {gold: 7}}, {chance: 0.2, cost: {gold: 2}}]";
        yaml += pity_ > 0 ? ", pity: " + std::to_string(pity_) : "";
        return yaml + (pityDrops_ > 0 ? ", pity_drops: " + std::to_string(pityDrops_) : "");
    }

    [[nodiscard]] int from() const { return from_; }

    /// The chance of each total.
    [[nodiscard]] std::vector<double> totals() const {
        std::vector<double> finished;
        std::map<int, States> pending{{0, {{{from_, 0, 0}, 1}}}};
        for (; !pending.empty(); pending.erase(pending.begin())) {
            const auto& [spent, states] = *pending.begin();
            finished.resize(spent + 1);
            for (const auto& [state, chance] : states) {
                if (state[0] == 4) {
                    finished[spent] += chance;
                } else if (chance > 1e-16) {
                    attempt(state, spent + 1 + state[0], chance, pending);
                }
            }
        }
        return finished;
    }

private:
    /// Level, fails and drops.
    using State = std::array<int, 3>;
    using States = std::map<State, double>;

    void attempt(const State& state, int spent, double chance, std::map<int, States>& pending) const {
        const auto [level, fails, drops] = state;
        const bool certain = fails + 1 == pity_ || (pityDrops_ > 0 && drops >= pityDrops_);
        const double success = certain ? 1 : std::min(1.0, success_ + rise_ * fails);
        const double failed = chance * (1 - success);
        const State kept{level, pity_ > 0 || rise_ > 0 ? fails + 1 : 0, 0};
        pending[spent][{level + 1, 0, 0}] += chance * success;
        pending[spent][level > 0 ? State{std::max(level - depth_, 0), 0, drops + 1} : kept] += failed * drop_;
        pending[spent + 7][{std::min(level, 2), 0, 0}] += failed * 0.1;
        pending[spent + 2][kept] += failed * 0.2;
        pending[spent][kept] += failed * (0.7 - drop_);
    }

    int below(int bound) { return static_cast<int>(random_() % bound); }

    std::mt19937_64 random_;
    double success_ = 0.5 + 0.1 * below(5);
    double rise_ = 0.125 * below(2);
    double drop_ = 0.35 * below(3);
    int depth_ = 1 + below(2);
    int pity_ = below(2) * (2 + below(5));
    int pityDrops_ = below(3);
    int from_ = below(4);
};

} // namespace

class UpgradeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithFollowingEveryPathOnRandomTracks() {
        for (int seed = 1; seed <= 40; ++seed) {
            const ShortTrack track(seed);
            const Result result =
                upgradeOf(track.fields(), {{"from", std::to_string(track.from())}, {"budget", "gold=20"}});
            const std::string context = track.fields();
            double mean = 0;
            double squares = 0;
            std::vector<double> within{0};
            for (double total = 0; const double chance : track.totals()) {
                mean += chance * total;
                squares += chance * total * total;
                within.push_back(within.back() + chance);
                ++total;
            }
            VERIFY_NEAR(result.number("cost.gold.mean"), mean, 1e-8, context);
            VERIFY_NEAR(result.number("cost.gold.sd"), std::sqrt(squares - mean * mean), 1e-6, context);
            VERIFY_NEAR(result.number("cost.gold.within_budget"), within.at(21), 1e-8, context);
            for (const int percent : {50, 90, 99}) {
                const auto exact =
                    static_cast<double>(std::ranges::lower_bound(within, percent / 100.0 - 1e-12) - within.begin() - 1);
                VERIFY_NEAR(result.number("cost.gold.p" + std::to_string(percent)), exact, 0.005 * exact, context);
            }
        }
    }

    void aPercentileThatFallsOnAStepTakesTheSmallerValue() {
        QCOMPARE(upgradeOf("max_level: 1, success: 0.5").number("attempts.p50"), 1.0);
        const Result result = upgradeOf("max_level: 1, success: 0.9, cost: {gold: 250, ore: 0.37}");
        QCOMPARE(result.number("cost.gold.p90"), 250.0);
        QCOMPARE(result.number("cost.gold.p99"), 500.0);
        QVERIFY(!result.metric("cost.gold.p99")->interval);
        const Interval bounds = result.metric("cost.ore.p99")->interval.value();
        QVERIFY(bounds.low <= 0.74 && 0.74 <= bounds.high);
        VERIFY_NEAR(result.number("cost.ore.p99"), 0.74, 0.74 * 0.005, "");
    }

    void speaksInRoundNumbers() {
        const Result result = upgradeOf("max_level: 1, success: 0.3, cost: {gold: 499_900_000, ore: 1234}");
        VERIFY_CONTAINS(result.findings.at(0).str(), "takes 3.33 attempts");
        VERIFY_CONTAINS(result.findings.at(1).str(), "about 1 billion, but one in ten needs more than 3.5 billion,");
        VERIFY_CONTAINS(result.findings.at(2).str(), "about 2,470, but one in ten needs more than 8,640,");
    }

    void staysAccurateOverAstronomicalOdds() {
        // Fifty heads in a row.
        const Result result = upgradeOf("max_level: 50, success: 0.5, on_fail: [{destroy: true}]");
        const double mean = 0x1p51 - 2;
        QCOMPARE(result.number("attempts.mean"), mean);
        QCOMPARE(result.number("attempts.sd"), std::sqrt(0x1p102 - 101 * 0x1p51 - 2));
        VERIFY_NEAR(result.number("destroyed.never"), 0x1p-50, 0x1p-90, "");
        VERIFY_NEAR(result.number("attempts.p50"), mean * std::log(2), mean * 1e-4, "");
        VERIFY_NEAR(result.number("attempts.p99"), mean * std::log(100), mean * 1e-4, "");
    }

    void findsAMedianFarBelowTheMean() {
        const Result result =
            upgradeOf("max_level: 1, success: 0.95, cost: {gold: 3.5}, on_fail: [{cost: {gold: 1e12, ore: 4}}]");
        VERIFY_NEAR(result.number("cost.gold.p90"), 3.5, 3.5 * 0.005, "");
        VERIFY_NEAR(result.number("cost.gold.p99"), 1e12, 1e12 * 0.005, "");
        QCOMPARE(result.number("cost.ore.p90"), 0.0);
    }

    void pityCountsPastWhereFailsStops() {
        QCOMPARE(upgradeOf("max_level: 1, success: 0, pity: 1500, cost: {gold: fails}").number("cost.gold.mean"),
                 500.0 * 1001 + 499 * 1000);
        const Result distant = upgradeOf("max_level: 1, success: 1e-9, pity: 1000000000");
        VERIFY_NEAR(distant.number("attempts.mean"), 1e9 * (1 - std::exp(-1)), 1e3, "");
        VERIFY_NEAR(distant.number("attempts.p90"), 1e9, 5e6, "");
    }

    void aRangeReplacesTheWholeField() {
        const Result result = upgradeOf(
            "max_level: 3, success: 0.5, cost: {gold: 10}, levels: {1: {cost: {ore: 2}}, 2-3: {success: 0.25}}");
        QCOMPARE(result.number("level.1.cost.gold"), 0.0);
        QCOMPARE(result.number("cost.gold.mean"), 60.0);
        QCOMPARE(result.number("cost.ore.mean"), 4.0);
        QCOMPARE(result.chart("success")->series.at(0).y, (std::vector{0.5, 0.5, 0.25}));
        QCOMPARE(result.chart("attempt_cost")->series.at(1).y, (std::vector{0.0, 2.0, 0.0}));
        QCOMPARE(result.chart("total_cost")->series.at(0).y, (std::vector{20.0, 20.0, 60.0}));
    }

    void namesALevelThatCannotBePassedOnlyIfTheItemCanBeThere() {
        const std::string track = "max_level: 6, success: 0.5, levels: {3: {success: 0.9 - 0.3 * level}";
        VERIFY_CONTAINS(errorOf([&] { upgradeOf(track + "}"); }), "level 3 of t cannot be passed");
        QCOMPARE(upgradeOf(track + "}", {{"from", "4"}}).number("attempts.mean"), 4.0);
        VERIFY_CONTAINS(errorOf([&] { upgradeOf(track + ", 5: {on_fail: {to: 2}}}", {{"from", "4"}}); }), "level 3 ");
        VERIFY_CONTAINS(errorOf([] { upgradeOf("max_level: 3, success: 'fails < 2 ? 0.5 : 0'"); }), "level 0 ");
        VERIFY_CONTAINS(errorOf([] { upgradeOf("max_level: 900, success: 0.1, on_fail: {to: 0}"); }), "too large");
    }

    void canFallAThousandLevels() {
        const Result result = upgradeOf("max_level: 1000, success: 0.75, on_fail: {to: level - 1}",
                                        {{"from", "999"}, {"percentiles", "no"}});
        QCOMPARE(result.number("attempts.mean"), 2.0);
        QVERIFY(result.metric("attempts.p50") == nullptr);
    }

    void chartsTheUnluckyThePowerAndOtherTracks() {
        const Content content =
            contentOf("upgrades: {a: {max_level: 2, success: 0.5, bonus: 5 * level}, b: {max_level: 3, success: 1}}\n");
        const Result result = analyse("upgrade", content, {{"track", "a"}, {"compare", "b"}});
        QCOMPARE(result.chart("band")->series.at(0).high, (std::vector{7.0, 11.0}));
        QCOMPARE(result.chart("power")->series.at(0).x, (std::vector{5.0, 10.0}));
        QCOMPARE(result.chart("tracks")->series.at(1).y, (std::vector{1.0, 2.0, 3.0}));
        const Series& budget = result.chart("budget.attempts")->series.at(0);
        VERIFY_NEAR(budget.y.at(std::ranges::lower_bound(budget.x, 3.0) - budget.x.begin()), 0.5, 1e-6, "");
    }

    void goingNowhereCostsNothingAndGoingTooFarIsAWrongCall() {
        QCOMPARE(upgradeOf("max_level: 3, success: 0.5", {{"from", "3"}}).number("attempts.p99"), 0.0);
        QVERIFY_THROWS_EXCEPTION(UsageError, upgradeOf("max_level: 3, success: 0.5", {{"to", "4"}}));
        QVERIFY_THROWS_EXCEPTION(UsageError, upgradeOf("max_level: 3, success: 0.5", {{"from", "2"}, {"to", "1"}}));
    }
};

QTEST_APPLESS_MAIN(UpgradeTest)
#include "upgrade_test.moc"
