#include "core/pack/formula.h"
#include "tests/test_support.h"

using namespace steelyard;
using namespace steelyard::testing;

namespace {

double evaluate(const std::string& text) {
    const std::vector<std::string> names{"level", "stock.iron_ore", "金币", "min"};
    return CompiledFormula(Formula::parse(text), names)(std::array{3.0, 40.0, 7.0, 2.0});
}

} // namespace

class FormulaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void evaluates_data() {
        QTest::addColumn<double>("expected");
        QTest::newRow("floor(100 * 1.15)") << 115.0;
        QTest::newRow("ceil(0.1 * 3 * 10)") << 3.0;
        QTest::newRow("floor(1000000000000.5)") << 1e12;
        QTest::newRow("round(1.005 * 100)") << 101.0;
        QTest::newRow("round(-2.5)") << -3.0;
        QTest::newRow("2 ^ 3 ^ 2") << 512.0;
        QTest::newRow("-level ^ 2") << -9.0;
        QTest::newRow("2 ^ -1") << 0.5;
        QTest::newRow("mod(-1, level)") << 2.0;
        QTest::newRow("mod(0.3, 0.1)") << 0.0;
        QTest::newRow("clamp(level, 0, 2) + Max (1, 5, 2)") << 7.0;
        QTest::newRow("log(exp(2)) + sqrt(abs(-9))") << 5.0;
        QTest::newRow("LEVEL >= 3 && Stock.Iron_Ore != 1 ? 1_000 : 2") << 1000.0;
        QTest::newRow("level == 2 || level <= 1") << 0.0;
        QTest::newRow("010 + 1e-1 * 金币") << 10.7;
        QTest::newRow("min(min, level)") << 2.0;
    }

    void evaluates() {
        QFETCH(const double, expected);
        QCOMPARE(evaluate(QTest::currentDataTag()), expected);
    }

    void refusesWithTheCause_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("level=9") << "'=='";
        QTest::newRow("=level * 2") << "needs no '='";
        QTest::newRow("1,5") << "comma";
        QTest::newRow("level * (1,5)") << "comma";
        QTest::newRow("floor(level * 1,5)") << "comma";
        QTest::newRow("levle + 1") << "did you mean 'level'";
        QTest::newRow("flor(level)") << "did you mean 'floor'";
        QTest::newRow("(level + 1") << "not closed";
        QTest::newRow("level +") << "stops short";
        QTest::newRow("2 level") << "operator";
        QTest::newRow("level % 2") << "mod(a, b)";
        QTest::newRow("1 / (level - 3)") << "level = 3";
        QTest::newRow("max(0, sqrt(-level))") << "no finite value";
    }

    void refusesWithTheCause() {
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(errorOf([] { evaluate(QTest::currentDataTag()); }), cause.toStdString());
    }

    void knowsWhereItReadsNames() {
        const Formula formula = Formula::parse("floor(Rate * 1e3) + rate");
        QCOMPARE(formula.readings().size(), 2U);
        QCOMPARE(formula.readings()[0].offset, 6U);
        QCOMPARE(formula.readings()[1].offset, 20U);
        QCOMPARE(Formula::parse("0.5 / 2").constant(), 0.25);
    }
};

QTEST_APPLESS_MAIN(FormulaTest)
#include "formula_test.moc"
