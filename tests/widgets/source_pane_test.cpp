#include "core/document/files.h"
#include "tests/widgets/editor_fixture.h"
#include "widgets/views/code_editor.h"

#include <QTableView>

using namespace steelyard;
using namespace steelyard::testing;
using namespace steelyard::widgets;

namespace {

constexpr std::string_view twoOres = "resources:\n  coal: {start: 1}\n  ore: {name: Ōre, start: 2}\n";

std::filesystem::path addScript(Editor& editor, std::string_view text) {
    const auto script = editor.file().parent_path() / "test.lua";
    writeFile(script, text);
    if (QTest::qWaitFor([&] { return editor.session().pack()->sources().find("test.lua") != nullptr; })) {
        editor.open("file/test.lua");
        editor.find<CodeEditor>().setFocus();
    }
    return script;
}

} // namespace

class SourcePaneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void typingReachesThePackAndEditsReachTheText() {
        Editor editor(twoOres);
        editor.open("file/p.yaml");
        auto& text = editor.find<CodeEditor>();
        editor.page().reveal({"resources", "ore", "start"});
        QCOMPARE(text.selectedText(), "2");
        text.setFocus();
        Editor::type("35");
        QTRY_COMPARE(editor.session().find({"resources", "ore", "start"})->number, 35);
        editor.session().setValue({"resources", "coal", "start"}, "9");
        QVERIFY(text.text().contains("coal: {start: 9}"));
        Editor::press(Qt::Key_Z, Qt::ControlModifier);
        Editor::press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(text.text().startsWith(QString::fromUtf8(twoOres)));
        QVERIFY(!editor.session().isModified());
    }

    void theDockAndTheTableFollowEachOther() {
        Editor editor(twoOres);
        editor.open("table/resources");
        auto& table = editor.find<QTableView>("records");
        Editor::click(table, "resources.ore", 2);
        Editor::press(Qt::Key_U, Qt::ControlModifier);
        auto& text = *editor.window().findChild<CodeEditor*>();
        QTRY_COMPARE(text.selectedText(), "2");
        Editor::enter(table, "resources.ore", 2, "40");
        QVERIFY(text.text().contains("start: 40}"));
        text.setFocus();
        text.setCursorPosition(1, 16);
        QTRY_COMPARE(table.currentIndex().row(), 0);
        QVERIFY(text.hasFocus());
        Editor::type("7");
        QTRY_COMPARE(Editor::cell(table, "resources.coal", 2).text, "71");
    }

    void theDockShowsAFileThatDoesNotParse() {
        const Editor editor("!resources: {}\n]\n");
        Editor::press(Qt::Key_U, Qt::ControlModifier);
        auto& text = *editor.window().findChild<CodeEditor*>();
        text.setFocus();
        Editor::type("#");
        QTRY_VERIFY(editor.session().pack()->sources().files.front().document->text().starts_with("#!resources"));
    }

    void aSaveThatWasCutShortIsFinishedAndToldOf() {
        Editor editor(twoOres);
        const auto folder = editor.file().parent_path();
        writeFile(folder / ".steelyard-1.tmp", "resources: {tin: {}}\n");
        writeFile(folder / ".steelyard-saving", "put\t.steelyard-1.tmp\tnone\ttin.yaml\n");
        editor.answerDialog({});
        editor.window().openPackSoon(QString::fromStdString(folder.string()));
        QTRY_VERIFY(editor.dialogText().contains("now complete, with tin.yaml"));
        QCOMPARE(editor.session().content().colony.resources.size(), 3);
    }

    void theInspectorFollowsTheCursor() {
        Editor editor(twoOres);
        editor.open("file/p.yaml");
        Path reached;
        connect(&editor.page(), &View::selected, this, [&](const Path& path) { reached = path; });
        editor.find<CodeEditor>().setFocus();
        editor.find<CodeEditor>().setCursorPosition(2, 10);
        QTRY_COMPARE(reached.str(), "resources.ore.name");
    }

    void aProblemIsMarkedAndExplainedOnItsLine() {
        Editor editor("resources:\n  coal: {start: much}\n");
        editor.open("file/p.yaml");
        auto& text = editor.find<CodeEditor>();
        QCOMPARE(text.markersAtLine(0), 0);
        QVERIFY(text.markersAtLine(1) != 0);
        QVERIFY(text.annotation(1).contains("'much' is not a number"));
        editor.session().setValue({"resources", "coal", "start"}, "9");
        QCOMPARE(text.markersAtLine(1), 0);
    }

    void findingSelectsEachMatchInTurn() {
        Editor editor(twoOres);
        editor.open("file/p.yaml");
        auto& text = editor.find<CodeEditor>();
        text.setFocus();
        Editor::press(Qt::Key_F, Qt::ControlModifier);
        Editor::type("START");
        QCOMPARE(text.cursorOffset(), twoOres.find("start") + 5);
        Editor::press(Qt::Key_Return);
        QCOMPARE(text.cursorOffset(), twoOres.rfind("start") + 5);
    }

    void aScriptIsColouredCheckedUndoneAndSaved() {
        Editor editor(twoOres);
        const auto script = addScript(editor, "local a = 1\r\n");
        auto& text = editor.find<CodeEditor>();
        QTRY_VERIFY(text.SendScintilla(CodeEditor::SCI_GETSTYLEAT, 0) !=
                    text.SendScintilla(CodeEditor::SCI_GETSTYLEAT, 6));
        Editor::press(Qt::Key_End, Qt::ControlModifier);
        Editor::type("if a");
        QTRY_VERIFY(text.annotation(1).contains("'then' expected"));
        Editor::type(" then end");
        Editor::press(Qt::Key_Return);
        QCOMPARE(editor.saveAndDiff(), "");
        QCOMPARE(readFile(script), "local a = 1\r\nif a then end\r\n");
        Editor::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.session().content().readScript("test.lua"), "local a = 1\r\nif a");
    }

    void aScriptChangedOutsideMergesWithTyping() {
        Editor editor(twoOres);
        const auto script = addScript(editor, "a = 1\nb = 2\nc = 3\n");
        Editor::type("local ");
        writeFile(script, "a = 1\nb = 2\nc = 4\n");
        QTRY_COMPARE(editor.find<CodeEditor>().text(), "local a = 1\nb = 2\nc = 4\n");
    }

    void aNewFileIsUndoneAndSavedWithItsEdit() {
        Editor editor(twoOres);
        const auto added = editor.file().parent_path() / "more" / "tin.yaml";
        editor.session().edit("Add", [](Draft& draft) {
            const std::size_t file = draft.addFile("more/tin.yaml");
            draft.replace(file, Document::fromBytes("resources: {tin: {}}\n"));
        });
        editor.open("file/more/tin.yaml");
        QCOMPARE(editor.saveAndDiff(), "");
        QCOMPARE(readFile(added), "resources: {tin: {}}\n");
        Editor::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.session().content().colony.resources.size(), 2);
        QCOMPARE(editor.saveAndDiff(), "");
        QVERIFY(!exists(added));
    }
};

QTEST_MAIN(SourcePaneTest)
#include "source_pane_test.moc"
