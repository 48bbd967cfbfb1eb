#include "core/analysis/exchange/export.h"
#include "core/document/files.h"
#include "tests/widgets/shell_support.h"
#include "widgets/exchange/column_table.h"
#include "widgets/exchange/export_dialog.h"
#include "widgets/exchange/import_dialog.h"
#include "widgets/session/pack_session.h"
#include "widgets/views/view.h"

#include <QAbstractItemModelTester>
#include <QMimeData>
#include <QPointer>
#include <QPushButton>

using namespace steelyard;
using namespace steelyard::testing;
using namespace steelyard::widgets;

class ExchangeDialogsTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view smallPack = "affix_types: {prefix: {}}\n"
                                                  "slots: {hand: {}}\n"
                                                  "affixes:\n"
                                                  "  sharp:\n"
                                                  "    type: prefix\n"
                                                  "    weight: 10  # tuned\n"
                                                  "    tiers: {low: {}}\n";
    static constexpr std::string_view foreignTable = "name\tpower\tlow\thigh\tminLevel\titemTypes\tprice\n"
                                                     "Fine\tARMOR\t20\t30\t1\tShield,Helm\t7\n"
                                                     "King's\tDAMAGE\t1\t5\t9\tBow\t8\n"
                                                     "Fine\tDAMAGE\t2\t6\t3\tBow\t9\n";

    QTemporaryDir folder_;

    [[nodiscard]] QString sheet(const char* name, std::string_view bytes) const {
        writeFile(folder_.filePath(name).toStdString(), bytes);
        return folder_.filePath(name);
    }

    template <class Dialog>
    static Dialog& opened(const Editor& editor) {
        Dialog* dialog = editor.window().findChildren<Dialog*>().last();
        dialog->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(dialog);
        return *dialog;
    }

    static void await(const ImportDialog& dialog) {
        QCoreApplication::processEvents();
        std::ignore = QTest::qWaitFor([&] { return !dialog.isBusy(); }, 20000);
        QCoreApplication::processEvents();
    }

    static void typeFile(const QDialog& dialog, const QString& file) {
        auto* line = dialog.findChild<QLineEdit*>("file");
        line->selectAll();
        QTest::keyClicks(line, file);
        QTest::keyClick(line, Qt::Key_Return);
    }

    static ImportDialog& import(const Editor& editor, const QString& file) {
        Editor::press(Qt::Key_I, Qt::ControlModifier);
        auto& dialog = opened<ImportDialog>(editor);
        for (const QTableView* table : dialog.findChildren<QTableView*>()) {
            new QAbstractItemModelTester(table->model(), &dialog);
        }
        typeFile(dialog, file);
        await(dialog);
        return dialog;
    }

    static QPushButton& button(const QDialog& dialog, const QString& words) {
        for (QPushButton* one : dialog.findChildren<QPushButton*>()) {
            if (one->isVisible() && one->text().contains(words)) {
                return *one;
            }
        }
        qFatal("no button '%s' beside '%s'", qPrintable(words), noticeOf(dialog).c_str());
    }

    static void click(const ImportDialog& dialog, const QString& words) {
        QTest::mouseClick(&button(dialog, words), Qt::LeftButton);
        await(dialog);
    }

    static void finish(const Editor& editor, const ImportDialog& dialog) {
        QTest::mouseClick(&button(dialog, "&Import"), Qt::LeftButton);
        settle(editor);
    }

    static std::string noticeOf(const QDialog& dialog) {
        return dialog.findChild<QLabel*>("notice")->text().toStdString();
    }

    static std::string tableOf(const QDialog& dialog, const char* name) {
        const QAbstractItemModel& model = *dialog.findChild<QTableView*>(name)->model();
        QString text;
        for (int row = 0; row < model.rowCount(); ++row) {
            for (int column = 0; column < model.columnCount(); ++column) {
                text += model.index(row, column).data().toString() + (column + 1 < model.columnCount() ? '|' : '\n');
            }
        }
        return text.toStdString();
    }

    /// Into the picker that is open, past its list.
    static void typeIntoPicker(const ImportDialog& dialog, const QString& text) {
        const auto target = [&]() -> QWidget* {
            QWidget* list = QApplication::activePopupWidget();
            return list != nullptr ? list : dialog.focusWidget();
        };
        for (const QChar letter : text) {
            QTest::keyClicks(target(), letter);
        }
        QTest::keyClick(target(), Qt::Key_Return);
        await(dialog);
    }

    static void pick(const ImportDialog& dialog, int row, const QString& typed) {
        auto* table = dialog.findChild<ColumnTable*>();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(row, ColumnTable::Target)).center());
        typeIntoPicker(dialog, typed);
    }

    static void settleForeignTable(const ImportDialog& dialog) {
        click(dialog, "Keep Them");
        QCOMPARE(dialog.focusWidget(), &button(dialog, "type: prefix"));
        click(dialog, "type: prefix");
        click(dialog, "Add the Missing");
    }

    static std::string valueOf(const Editor& editor, std::string_view path) {
        return Draft(editor.session().pack()->sources()).get(Path::parse(path));
    }

    static void exportAs(const Editor& editor, int form, const QString& file) {
        const QPointer dialog = &opened<ExportDialog>(editor);
        auto* forms = dialog->findChild<QComboBox*>("form");
        QTest::keyClick(forms, Qt::Key_Home);
        for (int step = 0; step < form; ++step) {
            QTest::keyClick(forms, Qt::Key_Down);
        }
        typeFile(*dialog, file);
        std::ignore = QTest::qWaitFor([&] { return dialog.isNull() || !dialog->isBusy(); }, 20000);
        if (dialog.isNull() || !dialog->isVisible()) {
            settle(editor);
        }
    }

private Q_SLOTS:
    void showsTheChangesAndMakesThemInOneUndoStep() {
        Editor editor(smallPack);
        const ImportDialog& dialog = import(editor, sheet("a.csv", "Weights\nID;Weight;notes\n\nSHARP;12,5;'=x\n"));
        QCOMPARE(tableOf(dialog, "changes"), "4|sharp|weight|10|12,5\n4|sharp|notes||=x\n");
        QVERIFY(!editor.session().isModified());
        finish(editor, dialog);
        QCOMPARE(editor.window().workspace()->pageInSight(), "table/affixes");
        QCOMPARE(editor.session().undoStack().count(), 1);
        QCOMPARE(editor.saveAndDiff(), "-    weight: 10  # tuned\n+    weight: 12.5  # tuned\n+    notes: =x\n");
        Editor::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.saveAndDiff(), "");
    }

    void aRefusalNamesTheRowAndChangesNothing() {
        const Editor editor(smallPack);
        ImportDialog& dialog = import(editor, sheet("a.csv", "id,weight\nsharp,11\nheavy,lots\n"));
        VERIFY_CONTAINS(tableOf(dialog, "problems"), "3|weight|'lots' is not a number");
        QVERIFY(!button(dialog, "&Import").isEnabled());
        QTest::keyClick(&dialog, Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(dialog.isVisible() && !editor.session().isModified());
        typeFile(dialog, folder_.filePath("none.csv"));
        await(dialog);
        VERIFY_CONTAINS(noticeOf(dialog), "No such file");
    }

    void takesAForeignTableIntoAnEmptyPackInThreeClicks() {
        const Editor editor("");
        const ImportDialog& dialog = import(editor, sheet("prefixes.tsv", foreignTable));
        VERIFY_CONTAINS(tableOf(dialog, "columns"), "power|ARMOR · DAMAGE|tiers.base.modifiers.0.stat (a guess)\n");
        settleForeignTable(dialog);
        VERIFY_CONTAINS(noticeOf(dialog), "get a number: fine_2.");
        VERIFY_CONTAINS(tableOf(dialog, "added"), "slots|Helm\n");
        finish(editor, dialog);
        QVERIFY(editor.session().errors().empty());
        QCOMPARE(valueOf(editor, "affixes.fine_2.tiers.base.modifiers.0.max"), "6");
        QCOMPARE(valueOf(editor, "affixes.kings.x-price"), "8");
    }

    void remembersTheChoicesForTheSameHeadings() {
        const Editor editor("");
        const ImportDialog& first = import(editor, sheet("prefixes.tsv", foreignTable));
        settleForeignTable(first);
        finish(editor, first);
        const std::string suffixes =
            std::string(foreignTable.substr(0, foreignTable.find('\n'))) + "\nOf Oak\tLIFE\t1\t2";
        const ImportDialog& second = import(editor, sheet("suffixes.tsv", suffixes));
        VERIFY_CONTAINS(noticeOf(second), "the last sheet with these headings");
        finish(editor, second);
        QCOMPARE(valueOf(editor, "affixes.of_oak.type"), "suffix");
    }

    void aPickerCompletesAPathOrLeavesTheColumnOut() {
        const Editor editor(smallPack);
        const ImportDialog& dialog = import(editor, sheet("a.csv", "id,top,junk\nsharp,40,1\n"));
        pick(dialog, 1, "max_l");
        pick(dialog, 2, "no.such");
        VERIFY_CONTAINS(tableOf(dialog, "problems"), "1|junk|column 'junk'");
        pick(dialog, 2, "leave");
        QCOMPARE(tableOf(dialog, "changes"), "2|sharp|tiers.low.max_level||40\n");
        QVERIFY(!editor.session().isModified());
    }

    void asksForTheDecimalMarkAndForAValueThatItCannotGuess() {
        const Editor editor(smallPack);
        const ImportDialog& dialog =
            import(editor, sheet("a.csv", "id;weight;tiers.low\nsharp;;\nheavy;1.250;{}\n;0;\n"));
        click(dialog, "Skip the Rows");
        click(dialog, "The Point Marks");
        click(dialog, "a Value for “type”");
        typeIntoPicker(dialog, "prefix");
        finish(editor, dialog);
        QCOMPARE(valueOf(editor, "affixes.heavy.weight") + valueOf(editor, "affixes.heavy.type"), "1.250prefix");
    }

    void aTableImportsIntoItsOwnSection() {
        Editor editor(smallPack);
        editor.open("table/techs");
        editor.click("Import…");
        auto& dialog = opened<ImportDialog>(editor);
        typeFile(dialog, sheet("affixes.csv", "id\nsharp\n"));
        await(dialog);
        QCOMPARE(tableOf(dialog, "added"), "techs|sharp\n");
    }

    void followsAPackThatChangesMeanwhile() {
        const Editor editor(smallPack);
        const ImportDialog& dialog = import(editor, sheet("a.csv", "id,weight\nsharp,11\n"));
        editor.session().setValue({"slots", "hand", "count"}, "2");
        await(dialog);
        finish(editor, dialog);
        QCOMPARE(valueOf(editor, "slots.hand.count") + valueOf(editor, "affixes.sharp.weight"), "211");
    }

    void takesADroppedWorkbookWholeOrOneSheetOfIt() {
        const Editor editor(smallPack);
        exchange::exportPack(*packOf("slots: {hand: {count: 2}}\ntechs: {fire: {}}\n"),
                             folder_.filePath("b.xlsx").toStdString(), {});
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(folder_.filePath("b.xlsx"))});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(editor.window().windowHandle(), &enter);
        QApplication::sendEvent(editor.window().windowHandle(), &drop);
        auto& dialog = opened<ImportDialog>(editor);
        await(dialog);
        QCOMPARE(tableOf(dialog, "changes") + tableOf(dialog, "added"), "slots|2|hand|count||2\ntechs|fire\n");
        QTest::keyClick(dialog.findChild<QComboBox*>("tabs"), Qt::Key_Down);
        await(dialog);
        QCOMPARE(tableOf(dialog, "changes") + tableOf(dialog, "added"), "2|hand|count||2\n");
        QTest::keyClick(dialog.findChild<QComboBox*>("tabs"), Qt::Key_Up);
        await(dialog);
        finish(editor, dialog);
        QVERIFY(editor.session().find({"techs", "fire"}) != nullptr && editor.session().undoStack().count() == 1);
    }

    void aWholeWorkbookHasRemediesToo() {
        const Editor editor(smallPack);
        std::filesystem::path book = folder_.filePath("c.xlsx").toStdString();
        const exchange::Grid scratch{"Scratch", {{{"a"}}}};
        const exchange::Grid slots{"slots", {{{"id"}, {"helper"}}, {{"hand"}, {"1"}}}};
        exchange::writeWorkbook(book, {slots, scratch, {"affix_types", {{{"id"}}, {{"prefix"}}}}});
        const ImportDialog& dialog = import(editor, folder_.filePath("c.xlsx"));
        click(dialog, "Leave the Other");
        VERIFY_CONTAINS(noticeOf(dialog),
                        "nothing to import.\nThese sheets are named for no section, and are not read: Scratch.");
        exchange::writeWorkbook(book.replace_filename("d.xlsx"), {slots, {"techs", {{{"code"}}, {{"fire"}}}}});
        typeFile(dialog, folder_.filePath("d.xlsx"));
        await(dialog);
        click(dialog, "“techs” on Its Own");
        click(dialog, "from the First Column");
        QCOMPARE(tableOf(dialog, "added"), "techs|fire\n");
    }

    void readsASheetAgainWhenTheUserComesBackFromMendingIt() {
        const Editor editor(smallPack);
        const QString file = sheet("a.csv", "id,odds\nsharp,lots\n");
        const ImportDialog& dialog = import(editor, file);
        pick(dialog, 1, "weight");
        QWidget spreadsheet;
        spreadsheet.show();
        spreadsheet.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&spreadsheet));
        std::filesystem::last_write_time(sheet("a.csv", "id,odds\nsharp,3\n").toStdString(),
                                         std::filesystem::file_time_type::clock::now() + std::chrono::seconds(5));
        await(opened<ImportDialog>(editor));
        QCOMPARE(tableOf(dialog, "changes"), "2|sharp|weight|10|3\n");
    }

    void exportsWhatIsEditedInEachForm() {
        const Editor editor(smallPack);
        editor.session().setValue({"affixes", "sharp", "weight"}, "77");
        for (const auto& [form, written, words] :
             std::vector<std::tuple<int, QString, std::string>>{{0, "out.xlsx", "xl/worksheets/sheet3.xml"},
                                                                {1, "out-affixes.csv", "sharp,prefix,77"},
                                                                {2, "out-slots.tsv", "id\nhand\n"},
                                                                {3, "out.json", "\"weight\": 77"},
                                                                {4, "out.h", "kSharp"}}) {
            Editor::press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
            exportAs(editor, form, folder_.filePath("out"));
            VERIFY_CONTAINS(readFile(folder_.filePath(written).toStdString()), words);
        }
        Editor::press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        exportAs(editor, 0, folder_.filePath("typed.json"));
        VERIFY_CONTAINS(readFile(folder_.filePath("typed.json").toStdString()), "\"weight\": 77");
        QVERIFY(editor.session().isModified());
    }

    void aPackWithErrorsGivesOnlyTheSchema() {
        const Editor editor("slots: {hand: {count: many}}\n");
        runCommand(editor, "Export JSON Schema");
        exportAs(editor, 3, folder_.filePath("s.json"));
        VERIFY_CONTAINS(noticeOf(opened<ExportDialog>(editor)), "Mend the errors");
        exportAs(editor, 5, folder_.filePath("none/s.json"));
        VERIFY_CONTAINS(noticeOf(opened<ExportDialog>(editor)), "No such file or directory");
        exportAs(editor, 5, folder_.filePath("s.json"));
        QCOMPARE(readFile(folder_.filePath("s.json").toStdString()), exchange::jsonSchema());
    }
};

QTEST_MAIN(ExchangeDialogsTest)
#include "exchange_dialogs_test.moc"
