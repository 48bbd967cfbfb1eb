#include "tests/widgets/editor_fixture.h"
#include "widgets/equipment/affix_weights_model.h"
#include "widgets/models/section_model.h"

#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTableView>
#include <QTreeView>

using namespace steelyard;
using namespace steelyard::testing;
using namespace steelyard::widgets;

namespace {

constexpr std::string_view stores = R"(resources:
  coal:
    start: 0.1  # tuned
    max: 1_000
    decay: 8%
  iron: {name: "=Iron", start: 100.1, importance: 1}
  ore: {start: 20, x-icon: ore.png}
events:
  flood: {at: 1, once: true, grant: {coal: 10, ore: -3}}
  storm: {when: stock.ore > 2}
)";

constexpr std::string_view pool = R"(slots: {hand: {}}
bases: {axe: {slot: hand, tags: [blade]}}
affix_types: {k: {}}
rarities: {magic: {affix_count: {1: 1}}}
affixes:
  a:
    type: k
    weight: [blade: 10, any: 0]
    tiers: {t: {}}
  b:
    type: k
    tiers:
      low: {weight: 20}
      top: {weight: 10}
  c: {type: k, weight: 60, tiers: {t: {}}}
)";

/// The editor, open on one section's table. Cells are named `ID.field`.
class Sheet : public Editor {
public:
    explicit Sheet(const char* section = "resources", std::string_view yaml = stores)
        : Editor(yaml), section_(section) {
        open(QString("table/") + section);
    }

    [[nodiscard]] QTableView& table() const { return find<QTableView>("records"); }
    [[nodiscard]] SectionModel& model() const { return *static_cast<SectionModel*>(table().model()); }
    [[nodiscard]] Cell at(const char* name) const { return model().cellAt(indexOf(name)); }
    [[nodiscard]] int steps() const { return session().undoStack().count(); }

    void select(const char* first, const char* last = nullptr) const {
        table().setFocus();
        for (const char* name : {first, last}) {
            if (name != nullptr) {
                table().scrollTo(indexOf(name));
                QTest::mouseClick(table().viewport(), Qt::LeftButton, name == last ? Qt::ShiftModifier : Qt::NoModifier,
                                  table().visualRect(indexOf(name)).center());
            }
        }
    }

    static void typeIn(const QString& text) {
        type(text);
        press(Qt::Key_Return);
    }

    static void paste(const QString& text) {
        QApplication::clipboard()->setText(text);
        press(Qt::Key_V, Qt::ControlModifier);
    }

    static QString copy(Qt::KeyboardModifiers more = {}) {
        press(Qt::Key_C, Qt::ControlModifier | more);
        return QApplication::clipboard()->text();
    }

    /// What the editor said when it refused.
    std::string refusalOf(const std::function<void()>& action) {
        const QSignalSpy refusals(&session(), &PackSession::refused);
        answerDialog({});
        action();
        std::ignore = QTest::qWaitFor([&] {
            return !refusals.isEmpty() && dialogText().contains(refusals[0][0].toString().right(12)) &&
                   QApplication::activeModalWidget() == nullptr;
        });
        window().activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&window());
        return refusals.isEmpty() || session().isModified() ? "not refused" : refusals[0][0].toString().toStdString();
    }

    [[nodiscard]] QString ids() const {
        QStringList all;
        for (int row = 0; row < model().rowCount(); ++row) {
            all << model().headerData(row, Qt::Vertical, Qt::DisplayRole).toString();
        }
        return all.join(' ');
    }

private:
    [[nodiscard]] QModelIndex indexOf(const char* name) const {
        const Path path = Path::parse(name);
        return model().indexOf({section_, path[0]}, model().columnOf(path[1]));
    }

    std::string section_;
};

} // namespace

class TableEditingTest : public QObject {
    Q_OBJECT

    using Column = AffixWeightsModel::Column;

private Q_SLOTS:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void enterGoesDownAndTheIdsStayInSight() {
        const Sheet sheet;
        sheet.select("coal.start");
        Sheet::typeIn("1");
        Sheet::typeIn("2");
        QCOMPARE(sheet.at("iron.start").text, "2");
        sheet.select("ore.x-icon");
        QVERIFY(sheet.table().verticalHeader()->isVisible());
        QCOMPARE(sheet.ids(), "coal iron ore");
    }

    void arithmeticLeavesNoNoise_data() {
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QString>("result");
        QTest::newRow("+0.2") << QByteArray("coal.start") << "0.3";
        QTest::newRow("-=100") << QByteArray("iron.start") << "0.1";
        QTest::newRow("*1.1") << QByteArray("coal.max") << "1100";
        QTest::newRow("/3") << QByteArray("ore.start") << "6.666666667";
        QTest::newRow("+10%") << QByteArray("ore.start") << "22";
        QTest::newRow("*1.6") << QByteArray("iron.importance") << "2";
        QTest::newRow("*1.15") << QByteArray("coal.decay") << "9.2%";
        QTest::newRow("+5%") << QByteArray("coal.decay") << "13%";
        QTest::newRow("+4") << QByteArray("ore.pollution") << "4";
        QTest::newRow("-5") << QByteArray("ore.pollution") << "-5";
        QTest::newRow("*2") << QByteArray("ore.name") << "*2";
    }

    void arithmeticLeavesNoNoise() {
        QFETCH(const QByteArray, cell);
        QFETCH(const QString, result);
        const Sheet sheet;
        sheet.select(cell);
        Sheet::typeIn(QTest::currentDataTag());
        QCOMPARE(sheet.at(cell).text, result);
    }

    void arithmeticReachesIntoMapsAndFormulas() {
        const Sheet sheet("events");
        sheet.select("flood.grant");
        Sheet::typeIn("*1.5");
        QCOMPARE(sheet.at("flood.grant").text, "coal: 15, ore: -4.5");
        sheet.select("storm.when");
        Sheet::typeIn("*2");
        QCOMPARE(sheet.at("storm.when").text, "(stock.ore > 2) * 2");
    }

    void typingIntoARangeIsOneStep() {
        Sheet sheet;
        sheet.select("coal.start", "ore.max");
        Sheet::typeIn("*2");
        QCOMPARE(sheet.steps(), 1);
        QCOMPARE(sheet.saveAndDiff(), "-    start: 0.1  # tuned\n-    max: 1_000\n"
                                      "-  iron: {name: \"=Iron\", start: 100.1, importance: 1}\n"
                                      "-  ore: {start: 20, x-icon: ore.png}\n"
                                      "+    start: 0.2  # tuned\n+    max: 2000\n"
                                      "+  iron: {name: \"=Iron\", start: 200.2, importance: 1}\n"
                                      "+  ore: {start: 40, x-icon: ore.png}\n");
    }

    void oneBadCellRefusesTheWholeRange() {
        Sheet sheet;
        sheet.select("coal.start", "ore.start");
        QCOMPARE(sheet.refusalOf([] { Sheet::typeIn("-=1"); }),
                 "resources.coal.start: this cannot be negative, but is -0.9");
        sheet.select("coal.start");
        QCOMPARE(sheet.refusalOf([] { Sheet::paste("1\nlots\n3\n"); }), "resources.iron.start: 'lots' is not a number");
        sheet.select("iron.start");
        VERIFY_CONTAINS(sheet.refusalOf([] { Sheet::paste("1\n2\n3\n"); }), "room for 2 × 1");
        sheet.select("iron.start");
        VERIFY_CONTAINS(sheet.refusalOf([] { Sheet::typeIn("/0"); }), "divided by 0");
    }

    void oneBadValueIsTakenAndSaysWhy() {
        const Sheet sheet;
        sheet.select("coal.decay");
        Sheet::typeIn("80");
        QVERIFY(sheet.at("coal.decay").faulty);
        QVERIFY(sheet.at("coal.decay").tip.contains("did you mean 80%"));
    }

    void fillClearAndRevertLeaveNoTrace() {
        const Sheet sheet;
        sheet.select("coal.start", "ore.decay");
        Editor::press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(sheet.at("ore.decay").text, "8%");
        QVERIFY(sheet.at("ore.decay").unsaved);
        QVERIFY(!sheet.at("coal.decay").unsaved);
        QCOMPARE(sheet.at("ore.start").tip, "Saved as: 20");
        Editor::press(Qt::Key_Delete);
        QVERIFY(sheet.at("coal.max").muted);
        QCOMPARE(sheet.steps(), 2);
        Editor::press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(sheet.session().pack()->sources().files[0].document->text(),
                 sheet.session().savedPack()->sources().files[0].document->text());
    }

    void copyingGivesWhatASpreadsheetReads() {
        const Sheet sheet;
        sheet.session().setValue({"resources", "ore", "name"}, yamlOfText("two\n\"lines\""));
        sheet.select("coal.name", "ore.max");
        QCOMPARE(Sheet::copy(), "\t\t0.1\t1000\n'=Iron\t\t100.1\t\n\"two\n\"\"lines\"\"\"\t\t20\t\n");
        QLocale::setDefault(QLocale::German);
        sheet.select("coal.start", "iron.start");
        QCOMPARE(Sheet::copy(Qt::ShiftModifier), "id\tstart\ncoal\t0,1\niron\t100,1\n");
    }

    void aRoundTripChangesNothing() {
        for (const char* section : {"resources", "events"}) {
            const Sheet sheet(section);
            sheet.table().setFocus();
            Editor::press(Qt::Key_A, Qt::ControlModifier);
            Sheet::paste(Sheet::copy().replace("\n", "\r\n").replace("8%", "8.00%").replace("TRUE", "WAHR"));
            QCOMPARE(sheet.steps(), 0);
        }
    }

    void pastingReadsSpreadsheets_data() {
        QTest::addColumn<bool>("german");
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QString>("pasted");
        QTest::addColumn<QString>("result");
        QTest::newRow("thousands") << false << QByteArray("ore.start") << "1,234.5\r\n" << "1234.5";
        QTest::newRow("plus is no sum") << false << QByteArray("ore.start") << "+5" << "5";
        QTest::newRow("German") << true << QByteArray("ore.start") << "1.234,5\r\n" << "1234.5";
        QTest::newRow("German percent") << true << QByteArray("ore.decay") << "12,5\u00A0%\n" << "12.5%";
        QTest::newRow("quoted") << false << QByteArray("ore.name") << "\"a\t\"\"b\"\"\r\nc\"\r\n" << "a\t\"b\"\nc";
        QTest::newRow("bare quotes") << false << QByteArray("ore.name") << "\"Red\" ore" << "\"Red\" ore";
        QTest::newRow("guarded") << false << QByteArray("ore.name") << "'@home" << "@home";
        QTest::newRow("apostrophe") << false << QByteArray("ore.name") << "'tis" << "'tis";
    }

    void pastingReadsSpreadsheets() {
        QFETCH(const bool, german);
        QFETCH(const QByteArray, cell);
        QFETCH(const QString, pasted);
        QFETCH(const QString, result);
        QLocale::setDefault(german ? QLocale::German : QLocale::English);
        const Sheet sheet;
        sheet.select(cell);
        Sheet::paste(pasted);
        QCOMPARE(sheet.at(cell).editText, result);
    }

    void anAmbiguousPointIsNotGuessed() {
        QLocale::setDefault(QLocale::German);
        Sheet sheet;
        sheet.select("ore.start");
        VERIFY_CONTAINS(sheet.refusalOf([] { Sheet::paste("1.234"); }), "write 1234 or 1,234");
    }

    void cutAndPasteMoveARangeAndOneValueFillsMany() {
        const Sheet sheet;
        sheet.select("coal.start", "iron.start");
        Editor::press(Qt::Key_X, Qt::ControlModifier);
        sheet.select("iron.max");
        Editor::press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(sheet.at("iron.start").muted);
        QCOMPARE(sheet.at("ore.max").text, "100.1");
        sheet.select("coal.scarcity", "ore.pollution");
        Sheet::paste("3\r\n");
        QCOMPARE(sheet.at("ore.scarcity").text + sheet.at("coal.pollution").text, "33");
        QCOMPARE(sheet.steps(), 3);
    }

    void pastedRowsWithNewIdsAddRecords() {
        Sheet sheet("events");
        sheet.select("flood.name");
        Sheet::paste("ID\tOnce\tevery\r\nquake\tTRUE\t60\r\n\t\t\r\nflood\tFALSE\t\r\nrain\tFALSE\t90\r\n");
        QCOMPARE(sheet.steps(), 1);
        QCOMPARE(sheet.saveAndDiff(), "-  flood: {at: 1, once: true, grant: {coal: 10, ore: -3}}\n"
                                      "+  flood: {at: 1, once: false, grant: {coal: 10, ore: -3}}\n"
                                      "+  quake: {every: 60, once: true}\n+  rain: {every: 90}\n");
        VERIFY_CONTAINS(sheet.refusalOf([] { Sheet::paste("id\tevry\nfog\t1\n"); }), "did you mean 'every'");
        VERIFY_CONTAINS(sheet.refusalOf([] { Sheet::paste("id\tevery\nfog\t1\nFog\t2\n"); }), "two rows");
    }

    void rowsSortAndFilterAndStayPutWhenEdited() {
        const Sheet sheet;
        sheet.select("iron.start");
        const QHeaderView& headings = *sheet.table().horizontalHeader();
        const QPoint start(headings.sectionViewportPosition(sheet.model().columnOf("start")) + 20, 5);
        QTest::mouseClick(headings.viewport(), Qt::LeftButton, {}, start);
        QCOMPARE(sheet.ids(), "coal ore iron");
        sheet.select("coal.start");
        Sheet::typeIn("500");
        QCOMPARE(sheet.ids(), "coal ore iron");
        auto& filter = sheet.find<QLineEdit>("filter");
        QTest::keyClicks(&filter, "start>=100");
        QCOMPARE(sheet.ids(), "iron coal");
        QTest::keyClicks(&filter, " 8%");
        QCOMPARE(sheet.ids(), "coal");
        sheet.select("coal.start");
        Sheet::typeIn("1");
        QCOMPARE(sheet.ids(), "coal");
    }

    void aTypedChanceSetsTheWeight() {
        Editor editor(pool);
        auto& tree = editor.find<QTreeView>();
        QTRY_COMPARE(Editor::cell(tree, "affixes.a", Column::Chance).text, "10.00%");
        Editor::enter(tree, "affixes.a", Column::Chance, "25%");
        QTRY_COMPARE(Editor::cell(tree, "affixes.a", Column::Chance).text, "25.00%");
        Editor::enter(tree, "affixes.b", Column::Chance, "*2");
        QTRY_COMPARE(Editor::cell(tree, "affixes.b", Column::Chance).text, "50.00%");
        QCOMPARE(editor.saveAndDiff(), "-    weight: [blade: 10, any: 0]\n-      low: {weight: 20}\n"
                                       "-      top: {weight: 10}\n+    weight: [blade: 30, any: 0]\n"
                                       "+      low: {weight: 60}\n+      top: {weight: 30}\n");
    }

    void aLockedChanceStaysWhileItsNeighboursChange() {
        Editor editor(pool);
        auto& tree = editor.find<QTreeView>();
        QTRY_COMPARE(Editor::cell(tree, "affixes.a", Column::Chance).text, "10.00%");
        Editor::click(tree, "affixes.a", Column::Lock);
        Editor::enter(tree, "affixes.c", Column::Weight, "150");
        QTRY_COMPARE(Editor::cell(tree, "affixes.c", Column::Chance).text, "75.00%");
        QCOMPARE(Editor::cell(tree, "affixes.a", Column::Weight).text, "20");
        QCOMPARE(editor.session().undoStack().count(), 1);

        editor.answerDialog({});
        Editor::enter(tree, "affixes.c", Column::Chance, "95%");
        QTRY_VERIFY(editor.dialogText().contains("keep the other chances"));
        QCOMPARE(editor.session().undoStack().count(), 1);
    }

    void aRangeOfTiersLeavesTheirAffixASum() {
        Editor editor(pool);
        auto& tree = editor.find<QTreeView>();
        tree.expandAll();
        Editor::click(tree, "affixes.b", Column::Weight);
        for (int row = 0; row < 3; ++row) {
            Editor::press(Qt::Key_Down, Qt::ShiftModifier);
        }
        Sheet::typeIn("*1.1");
        QCOMPARE(editor.saveAndDiff(), "-      low: {weight: 20}\n-      top: {weight: 10}\n"
                                       "-  c: {type: k, weight: 60, tiers: {t: {}}}\n"
                                       "+      low: {weight: 22}\n+      top: {weight: 11}\n"
                                       "+  c: {type: k, weight: 66, tiers: {t: {}}}\n");
        tree.sortByColumn(Column::Weight, Qt::DescendingOrder);
        QCOMPARE(tree.model()->index(0, 0, tree.model()->index(0, 0)).data().toString(), "c");
    }
};

QTEST_MAIN(TableEditingTest)
#include "table_editing_test.moc"
