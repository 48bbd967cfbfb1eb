#include "core/analysis/exchange/export.h"
#include "core/analysis/exchange/import.h"
#include "core/document/files.h"
#include "tests/test_support.h"

#include <QTemporaryDir>

#include <zip.h>

using namespace steelyard;
using namespace steelyard::exchange;
using namespace steelyard::testing;

class WorkbookTest : public QObject {
    Q_OBJECT

    using Parts = std::map<std::string, std::string>;

    QTemporaryDir folder_;

    [[nodiscard]] std::filesystem::path file() const { return folder_.filePath("book.xlsx").toStdString(); }

    [[nodiscard]] std::string zipped(const Parts& parts) const {
        zip_t* archive = zip_open(file().string().c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& [name, text] : parts) {
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, text.data(), text.size(), 0), 0);
        }
        zip_close(archive);
        return readFile(file());
    }

    /// Style 1 is a percentage, 2 a date, 3 a date of its own format, and 4 a number with a unit.
    static Parts bookOf(const std::string& rows, const std::string& more = {}) {
        return {{"_rels/.rels", "<Relationships><R Type='a/officeDocument' Target='/xl/b.xml'/></Relationships>"},
                {"xl/_rels/b.xml.rels",
                 "<Relationships><R Id='r1' Target='s.xml'/>"
                 "<R Type='a/sharedStrings' Target='t.xml'/><R Type='a/styles' Target='y.xml'/></Relationships>"},
                {"xl/b.xml", "<x:workbook><x:sheets><x:sheet name='Old' state='hidden' r:id='r0'/>"
                             "<x:sheet name='Data' r:id='r1'/></x:sheets>" +
                                 more + "</x:workbook>"},
                {"xl/t.xml", "<sst><si><t> ID </t></si><si><r><t>Mis</t></r><r><t>takes</t></r><rPh><t>x</t></rPh></si>"
                             "<si><t>" +
                                 std::string(30000, 'a') + "</t></si></sst>"},
                {"xl/y.xml",
                 "<s><numFmts><f numFmtId='164' formatCode='[$-407]d/\\ mmm'/>"
                 "<f numFmtId='165' formatCode='[Red]0.0&quot; days %&quot;\\s'/></numFmts><cellXfs><xf/>"
                 "<xf numFmtId='9'/><xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='165'/></cellXfs></s>"},
                {"xl/s.xml", "<w><sheetData><row r='3'><c t='s'><v>0</v></c><c r='C3' t='s'><v>1</v></c></row>" + rows +
                                 "</sheetData></w>"}};
    }

    /// What a player's `mistakes` becomes, or why it does not.
    [[nodiscard]] std::string imported(const std::string& cell, const std::string& more = {},
                                       const ImportChoices& choices = {}) const {
        const std::string row = "<row r='7'><c t='inlineStr'><is><t>p</t></is></c><c s='2'/>" + cell + "</row>";
        const ImportPlan plan = planImport(packOf("gomoku_players: {p: {nodes: 1}}\n"), "gomoku_players",
                                           readSheet("b", zipped(bookOf(row, more))), choices);
        if (plan.pack) {
            return plan.changes.empty() ? "" : std::string(plan.pack->root().find(plan.changes.front().path)->text);
        }
        const SheetProblem& first = plan.problems.front();
        return std::to_string(first.line) + ':' + std::to_string(first.column) + ": " + first.message.str();
    }

    [[nodiscard]] static std::string faultOf(const Sheet& sheet) {
        return sheet.fault ? sheet.fault->message.str() : "";
    }

private Q_SLOTS:
    void keepsTheStudiosTextAsText() {
        exportPack(*packOf("slots: {hand: {x-rows: '1,5'}}\n"), file(), {});
        const ImportPlan plan =
            planImport(packOf("slots: {hand: {}}\n"), "slots", readSheet("b", readFile(file())), {});
        VERIFY_CONTAINS(plan.pack->sources().files.front().document->text(), "1,5");
    }

    void readsACellAsItsAuthorMeantIt() {
        QCOMPARE(imported("<c><v>0.30000000000000004</v></c>"), "0.3");
        QCOMPARE(imported("<c s='1'><v>7.0000000000000007E-2</v></c>"), "7%");
        QCOMPARE(imported("<c s='4'><v>0.125</v></c>"), "0.125");
        QCOMPARE(imported("<c><f>1/4</f><v>0.25</v></c>"), "0.25");
        QCOMPARE(imported("<c t='str'><f>A1</f><v></v></c>"), "");
        QCOMPARE(imported("<c t='inlineStr'><is><t>0,5</t></is></c>"), "0.5");
        VERIFY_CONTAINS(imported("<c><v>1.125</v></c>", {}, {.decimalMark = DecimalMark::Comma}), "1.125");
        QVERIFY(imported("<c><v>1.125</v></c>", {}, {.decimalMark = DecimalMark::Comma}).find("ambiguous") ==
                std::string::npos);
        const Sheet sheet = readSheet(
            "b", zipped(bookOf("<row><c t='b'><v>1</v></c><c t='str'><v>'=a_x000D_b_x005F_x0041_</v></c></row>")));
        QCOMPARE(sheet.tab, "Data");
        QCOMPARE(sheet.rows.at(0).cells, (std::vector<std::string>{"TRUE", "'=a\nb_x0041_"}));
    }

    void refusesACellThatGivesNoValueUnlessItIsLeftOut() {
        VERIFY_CONTAINS(imported("<c s='2'><v>0.5</v></c>"), "7:3: this cell holds a date");
        VERIFY_CONTAINS(imported("<c s='3'><v>0.5</v></c>"), "7:3: this cell holds a date");
        VERIFY_CONTAINS(imported("<c t='e'><f>1/0</f><v>#DIV/0!</v></c>"), "7:3: this cell's formula gives #DIV/0!");
        VERIFY_CONTAINS(imported("<c><f>1/4</f></c>"), "7:3: this cell's formula has not been calculated");
        VERIFY_CONTAINS(imported("<c><f>1/4</f><v>0</v></c>", "<calcPr fullCalcOnLoad='1'/>"), "not been calculated");
        VERIFY_CONTAINS(imported("<c r='F7'><v>1</v></c>"), "7:6: '1' is in a column that has no heading");
        QCOMPARE(imported("<c s='2'><v>0.5</v></c>", {}, {.columns = {{"mistakes", ""}}}), "");
    }

    void refusesWhatIsDamagedOrNoWorkbook() {
        for (const char* rows : {"<row><c>", "<row><c t='s'><v>9</v></c></row>", "<row r='2'/>",
                                 "<row><c r='B4'/><c r='A4'/></row>", "<row><c><v>inf</v></c></row>"}) {
            VERIFY_CONTAINS(faultOf(readSheet("b", zipped(bookOf(rows)))), "damaged");
        }
        VERIFY_CONTAINS(faultOf(readSheet("b", zipped(bookOf("")).substr(0, 300))), "damaged");
        VERIFY_CONTAINS(faultOf(readSheet("b", zipped({{"content.xml", "<a/>"}}))), "not an XLSX workbook");
    }

    void refusesWhatWouldUnpackToTooMuch() {
        std::string rows;
        for (int row = 0; row < 5000; ++row) {
            rows += "<row><c t='s'><v>2</v></c></row>";
        }
        VERIFY_CONTAINS(faultOf(readSheet("b", zipped(bookOf(rows)))), "too large");
        // In the archive's directory, a part's size stands 22 bytes before its name.
        std::string bytes = zipped(bookOf(""));
        bytes.replace(bytes.rfind("xl/s.xml") - 22, 4, "\xFF\xFF\xFF\x7F");
        VERIFY_CONTAINS(faultOf(readSheet("b", bytes)), "too large");
    }

    void neverTakesTheSheetOfAnotherSectionUnasked() {
        exportPack(*packOf("slots: {hand: {}}\nstats: {life: {}}\n"), file(), {});
        QCOMPARE(openSheet(file(), "id", {"slots"}).rows.at(0).cell(0), "hand");
        VERIFY_CONTAINS(faultOf(openSheet(file(), "id", {"techs"})), "no sheet 'techs'; it has: slots, stats");
        QCOMPARE(openSheet(file(), "id", {"techs", "Slots"}).tab, "slots");
    }

    void exportThenImportChangesNothing() {
        const PackPtr pack = Pack::open(STEELYARD_SAMPLE);
        exportPack(*pack, file(), {});
        const std::vector<std::string> tabs = openSheet(file(), "id", {}).tabs;
        QVERIFY(tabs.size() > 15);
        for (const std::string& section : tabs) {
            const Sheet sheet = openSheet(file(), "id", {section});
            QCOMPARE(sheet.rows.size(), pack->root().child(section)->children.size());
            QVERIFY2(planImport(pack, section, sheet, {}).pack == pack, section.c_str());
        }
    }

    void oneSheetMayReferToWhatAnotherAdds() {
        const PackPtr pack = packOf("bases: {axe: {slot: hand}}\nslots: {hand: {count: 2}}\n");
        exportPack(*pack, file(), {});
        std::vector<Sheet> sheets = openSectionSheets(file());
        QCOMPARE(packJson(*planImport(packOf(""), sheets, {}).pack), packJson(*pack));
        sheets.at(1).rows.at(0).cells.at(1) = "0";
        const ImportPlan refused = planImport(packOf(""), sheets, {});
        QVERIFY(!refused.pack);
        QCOMPARE(refused.problems.at(0).sheet, 1U);
        writeFile(file(), "id\na\n");
        VERIFY_CONTAINS(faultOf(openSectionSheets(file()).at(0)),
                        "no workbook with sheets that are named for sections");
    }

    void aWorkbookCarriesAllThatItsRecordsSay() {
        const PackPtr pack = packOf("resources:\n"
                                    "  \"007\": {name: \"=1+1\", notes: \"@x <&> _x0041_\\ny\", decay: "
                                    "33.333333333333336%, x-seed: 12345678901234568}\n"
                                    "  \"-a\": {name: \"+1\", notes: 1-2, decay: 0.30000000000000004, x-code: 1.10}\n"
                                    "  火: {name: \"@a\", decay: 0.007%, start: 1e3}\n");
        QCOMPARE(linesOf(pack->errors()), "");
        exportPack(*pack, file(), {});
        const Sheet sheet = openSheet(file(), "id", {});
        QCOMPARE(planImport(pack, "resources", sheet, {}).pack, pack);
        const ImportPlan plan = planImport(packOf(""), "resources", sheet, {});
        QVERIFY(plan.pack);
        QCOMPARE(packJson(*plan.pack), packJson(*pack));
    }

    void aFailedExportNamesItsCauseAndLeavesTheOldFile() {
        const PackPtr pack = packOf("slots: {hand: {}}\n");
        VERIFY_CONTAINS(errorOf([&] { exportPack(*pack, file().parent_path() / "none" / "a.xlsx", {}); }),
                        "No such file or directory");
        writeFile(file(), "old");
        const PackPtr wordy = packOf("slots: {hand: {notes: " + std::string(40000, 'a') + "}}\n");
        VERIFY_CONTAINS(errorOf([&] { exportPack(*wordy, file(), {}); }), "holds 32,767 characters");
        QCOMPARE(readFile(file()), "old");
    }
};

QTEST_GUILESS_MAIN(WorkbookTest)
#include "workbook_test.moc"
