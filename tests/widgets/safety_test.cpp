#include "core/document/files.h"
#include "tests/widgets/editor_fixture.h"
#include "widgets/session/document_merge.h"
#include "widgets/shell/navigator.h"
#include "widgets/views/code_editor.h"

#include <QApplication>
#include <QDir>

#include <QSettings>
#include <QTableWidget>
#include <QWheelEvent>

using namespace steelyard;
using namespace steelyard::testing;
using namespace steelyard::widgets;

namespace {

constexpr std::string_view mineral = "resources:\n  coal: {start: 1, max: 50}\n  ore: {start: 2}\n";

void typeCoalStart(Editor& editor, const QString& text) {
    constexpr int column = 2;
    editor.open("table/resources");
    Editor::enter(editor.find<QTableView>("records"), "resources.coal", column, text);
}

/// By a rename, as most text editors save.
void changeOnDisk(const Editor& editor, const QString& from, const QString& to) {
    writeFile(editor.file(), QString::fromStdString(readFile(editor.file())).replace(from, to).toStdString());
}

bool holds(const MainWindow& window, std::string_view text) {
    return window.workspace() != nullptr &&
           std::ranges::any_of(window.workspace()->session().pack()->sources().files,
                               [&](const Source& file) { return file.document->text().find(text) != text.npos; });
}

bool listsFile(const Editor& editor, const QString& name) {
    return !editor.window().findChild<Navigator*>()->findItems(name, Qt::MatchRecursive).isEmpty();
}

QFileInfoList journals() {
    return QDir(QSettings().value("unsavedFolder").toString()).entryInfoList({"*.edits"}, QDir::Files);
}

QString packOfEditor(const Editor& editor) {
    return QFileInfo(editor.file()).path();
}

/// Another window, which goes without being closed once its edit has been kept.
void editAndDie(const Editor& editor) {
    MainWindow doomed;
    doomed.openPack(packOfEditor(editor));
    doomed.workspace()->session().setValue({"resources", "coal", "start"}, "7");
    QTRY_COMPARE(journals().size(), 1);
}

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void changesMerge_data() {
        for (const char* column : {"base", "mine", "theirs", "merged", "clashes"}) {
            QTest::addColumn<QString>(column);
        }
        const auto row = [](const char* name, const QStringList& texts) {
            QTest::newRow(name) << texts[0] << texts[1] << texts[2] << texts[3] << texts.value(4);
        };
        row("one line", {"a: {b: 1, c: 2}\n", "a: {b: 5, c: 2}\n", "a: {b: 1, c: 6}\n", "a: {b: 5, c: 6}\n"});
        row("added and removed", {"a: 1\nb: 2\n", "a: 1\nx-n: [1]\nb: 2\n", "b: 2\nc: 3\n", "x-n: [1]\nb: 2\nc: 3\n"});
        row("my comment", {"a: 1\nb: 2\n", "a: 1 # why\nb: 2\n", "a: 3\nb: 4\n", "a: 3 # why\nb: 4\n"});
        row("both comments", {"a: 1\nb: 2\n", "# m\na: 1\nb: 2\n", "a: 1\nb: 2 # t\n", "# m\na: 1\nb: 2 # t\n"});
        row("comments round theirs",
            {"a: 1\nb: 2\nc: 3\n", "a: 1 # m\nb: 2\nc: 3 # n\n", "a: 1\nb: 5\nc: 3\n", "a: 1 # m\nb: 5\nc: 3 # n\n"});
        row("one comment", {"a: 1 # o\n", "a: 1 # m\n", "a: 2 # t\n", "a: 2 # m\n", "f: comments|# m|# t"});
        row("an anchor",
            {"a: &x 1\nb: *x\nc: 1\n", "a: &x 2\nb: *x\nc: 1\n", "a: &x 1\nb: *x\nc: 3\n", "a: &x 2\nb: *x\nc: 3\n"});
        row("many records",
            {"s:\n  a: {v: 1}\n  b: {v: 1}\n  c: {v: 1}\n  d: {v: 1}\n",
             "s:\n  a: {v: 2}\n  m: {v: 3}\n  n: {v: 4}\n  o: {v: 5}\n  b: {v: 2, w: 1}\n  d: {v: 2}\n  p: {v: 6}\n",
             "s:\n  a: {v: 1, t: 1}\n  b: {v: 1}\n  c: {v: 1}\n  d: {t: 2, v: 1} # t\n",
             "s:\n  a: {v: 2, t: 1}\n  m: {v: 3}\n  n: {v: 4}\n  o: {v: 5}\n  b: {v: 2, w: 1}\n  d: {t: 2, v: 2} # t\n "
             " p: {v: 6}\n"});
        row("many that follow an anchor", {"s:\n  a: &a {v: 1}\n  b: *a\n  c: {<<: *a}\n  d: *a\nt: 1\n",
                                           "s:\n  a: &a {v: 2}\n  b: *a\n  c: {<<: *a}\n  d: *a\nt: 1\n",
                                           "s:\n  a: &a {v: 1}\n  b: *a\n  c: {<<: *a}\n  d: *a\nt: 2\n",
                                           "s:\n  a: &a {v: 2}\n  b: *a\n  c: {<<: *a}\n  d: *a\nt: 2\n"});
        row("one value", {"a: 1\nb: 1\n", "a: 2\nb: 1\n", "a: 3\nb: 4\n", "a: 2\nb: 4\n", "f: a|2|3"});
        row("deleted",
            {"a: {b: 1}\nc: 1\n", "a: {b: 2}\nc: 1\n", "c: 1\n", "a: {b: 2}\nc: 1\n", "f: a|{b: 2}|(deleted)"});
        row("a sorted list", {"a: [1, 2]\n", "a: [1, 5]\n", "a: [2, 1]\n", "a: [1, 5]\n", "f: a|[1, 5]|[2, 1]"});
        row("not YAML",
            {"a: 1\n", "a: 2\n", "a: [\n", "a: 2\n", "f: the whole file, which is not valid YAML|a: 2|a: ["});
    }

    void changesMerge() {
        const auto document = [](const QString& text) { return Document::fromBytes(text.toStdString()); };
        QFETCH(const QString, base);
        QFETCH(const QString, mine);
        QFETCH(const QString, theirs);
        std::vector<Clash> clashes;
        const DocumentPtr merged =
            mergeDocuments("f", document(base), document(mine), document(theirs), Side::Mine, clashes);
        QTEST(QString::fromStdString(merged->text()), "merged");
        QStringList told;
        for (const Clash& clash : clashes) {
            told << clash.place << clash.mine << clash.theirs;
        }
        QTEST(told.join('|'), "clashes");
    }

    void aCleanPackReloadsAsAStepThatCanBeUndone() {
        Editor editor(mineral);
        editor.open("file/p.yaml");
        for (const auto& [from, to] : {std::pair("50", "60"), std::pair("60", "7000")}) {
            changeOnDisk(editor, from, to);
            QTRY_VERIFY(editor.find<CodeEditor>().text().contains(to));
            QVERIFY(!editor.window().isWindowModified());
        }
        Editor::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.saveAndDiff(), "-  coal: {start: 1, max: 50}\n+  coal: {start: 1, max: 60}\n");
    }

    void changesToDifferentValuesMergeAndEarlierStepsStillUndo() {
        Editor editor(mineral);
        typeCoalStart(editor, "7");
        changeOnDisk(editor, "resources:", "# theirs\nresources:");
        QTRY_VERIFY(holds(editor.window(), "# theirs"));
        // This one is found by the save, before the watcher tells of it.
        changeOnDisk(editor, "50", "60");
        QCOMPARE(editor.saveAndDiff(), "-  coal: {start: 1, max: 50}\n+# theirs\n+  coal: {start: 7, max: 60}\n");
        editor.session().undoStack().setIndex(0);
        QCOMPARE(editor.saveAndDiff(), "");
    }

    void aClashLetsTheUserChoose_data() {
        QTest::addColumn<QDialogButtonBox::StandardButton>("button");
        QTest::addColumn<QString>("saved");
        QTest::newRow("mine") << QDialogButtonBox::Yes << "{start: 7, max: 60}";
        QTest::newRow("theirs") << QDialogButtonBox::No << "{start: 9, max: 60}";
    }

    void aClashLetsTheUserChoose() {
        QFETCH(const QDialogButtonBox::StandardButton, button);
        QFETCH(const QString, saved);
        Editor editor(mineral);
        typeCoalStart(editor, "7");
        changeOnDisk(editor, "start: 1, max: 50", "start: 9, max: 60");
        QString sides;
        const auto look = connect(qApp, &QApplication::focusChanged, &editor.window(), [&] {
            if (const auto* table = qobject_cast<QTableWidget*>(QApplication::focusWidget())) {
                sides = table->item(0, 1)->text() + " or " + table->item(0, 2)->text();
            }
        });
        editor.answerDialog({}, QDialogButtonBox::Cancel);
        QTRY_VERIFY(!editor.dialogText().isEmpty());
        disconnect(look);
        QCOMPARE(sides, "7 or 9");
        QVERIFY(holds(editor.window(), "{start: 7, max: 50}"));
        editor.answerDialog({}, button);
        VERIFY_CONTAINS(editor.saveAndDiff(), saved.toStdString());
        QVERIFY(!editor.window().isWindowModified());
    }

    void theNavigatorFollowsAddedAndDeletedFiles() {
        Editor editor(mineral);
        typeCoalStart(editor, "7");
        const auto added = editor.file().parent_path() / "more" / "a.yaml";
        std::filesystem::create_directory(added.parent_path());
        writeFile(added, "resources: {tin: {}}\n");
        QTRY_VERIFY(listsFile(editor, "more/a.yaml"));
        QCOMPARE(editor.page().windowTitle(), "Resources");
        QCOMPARE(editor.session().content().colony.resources.size(), 3);
        editor.open("file/more/a.yaml");
        std::filesystem::remove(added);
        QTRY_VERIFY(!listsFile(editor, "more/a.yaml"));
        VERIFY_CONTAINS(editor.saveAndDiff(), "+  coal: {start: 7");
    }

    void anEditedFileThatWasDeletedCanBeKept() {
        Editor editor(mineral);
        typeCoalStart(editor, "7");
        std::filesystem::remove(editor.file());
        VERIFY_CONTAINS(editor.saveAndDiff(), "+  coal: {start: 7");
        typeCoalStart(editor, "8");
        writeFile(editor.file().parent_path() / "a.yaml", "resources: {tin: {}}\n");
        std::filesystem::remove(editor.file());
        editor.answerDialog({}, QDialogButtonBox::Yes);
        QTRY_VERIFY(listsFile(editor, "a.yaml"));
        VERIFY_CONTAINS(editor.saveAndDiff(), "+  coal: {start: 8");
    }

    void theNextStartOffersUnsavedEditsBackAndMergesThem() {
        Editor editor(mineral);
        editAndDie(editor);
        QVERIFY(!journals().front().permission(QFile::ReadOther));
        changeOnDisk(editor, "50", "60");
        MainWindow next;
        next.show();
        editor.answerDialog({}, QDialogButtonBox::Yes);
        QTRY_VERIFY(holds(next, "{start: 7, max: 60}"));
        QVERIFY(editor.dialogText().contains("p.yaml"));
        QVERIFY(next.isWindowModified());
        QCOMPARE(journals().size(), 1);
        next.workspace()->session().save();
        QTRY_VERIFY(journals().isEmpty());
    }

    void leftOverEditsStayUntilTheyAreDiscarded() {
        Editor editor(mineral);
        editAndDie(editor);
        for (const auto& [button, left] :
             {std::pair(QDialogButtonBox::Cancel, 1), std::pair(QDialogButtonBox::Discard, 0)}) {
            editor.answerDialog({}, button);
            editor.window().openPack(packOfEditor(editor));
            QTest::qWait(50);
            QCOMPARE(journals().size(), left);
            QVERIFY(!editor.session().isModified());
        }
    }

    void twoEditorsLeaveEachOthersEditsAlone() {
        Editor editor(mineral);
        typeCoalStart(editor, "7");
        QTRY_COMPARE(journals().size(), 1);
        const QFileInfoList first = journals();
        editor.answerDialog({}, QDialogButtonBox::Discard);
        MainWindow second;
        second.openPack(packOfEditor(editor));
        second.show();
        second.workspace()->session().setValue({"resources", "ore", "start"}, "8");
        QTRY_COMPARE(journals().size(), 2);
        QVERIFY(editor.dialogText().isEmpty());
        QVERIFY(second.close());
        QCOMPARE(journals(), first);
    }

    void theUserIsToldIfEditsCannotBeKept() {
        Editor editor(mineral);
        writeFile(editor.file().parent_path() / ".unsaved", "a file in the folder's place");
        editor.answerDialog({});
        editor.session().setValue({"resources", "ore", "start"}, "8");
        QTRY_VERIFY(editor.dialogText().contains("would not survive"));
    }

    void aPreviewKeepsNothing() {
        Editor editor(mineral, MainWindow::Mode::Preview);
        typeCoalStart(editor, "7");
        QTest::qWait(500);
        QVERIFY(editor.session().isModified());
        QVERIFY(journals().isEmpty());
    }

    void aSaveThatMeetsAReadOnlyFileKeepsTheEditsAndSaysSo() {
        Editor editor(mineral);
        typeCoalStart(editor, "7");
        QFile(editor.file()).setPermissions(QFile::ReadOwner);
        editor.answerDialog({});
        QCOMPARE(editor.saveAndDiff(), "");
        QTRY_VERIFY(editor.dialogText().contains("p.yaml is read-only"));
        QVERIFY(editor.window().isWindowModified());
        QFile(editor.file()).setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        VERIFY_CONTAINS(editor.saveAndDiff(), "+  coal: {start: 7");
    }

    void theWheelChangesNoUnfocusedField() {
        Editor editor(std::string(mineral) +
                      "upgrades: {t: {max_level: 5, params: {p: 0.5}, success: p}}\ncolonies: {c: {}}\n"
                      "slots: {s: }\nbases: {b: {slot: s}}\nrarities: {r: {affix_count: {0: 1}}}\n");
        for (const Page& page : editor.window().workspace()->pages()) {
            editor.open(page.id);
        }
        int fields = 0;
        for (QWidget* field : editor.window().findChildren<QWidget*>()) {
            if (field->inherits("QComboBox") || field->inherits("QAbstractSpinBox") || field->inherits("QSlider")) {
                const char* property = field->inherits("QComboBox") ? "currentIndex" : "value";
                const QVariant before = field->property(property);
                const QByteArray where =
                    QDebug::toString(field).toUtf8() + " in " + QDebug::toString(field->parent()).toUtf8();
                field->clearFocus();
                for (const int turn : {120, -120}) {
                    QWheelEvent wheel({}, {}, {}, {0, turn}, {}, {}, Qt::NoScrollPhase, false);
                    QApplication::sendEvent(field, &wheel);
                    QVERIFY2(field->property(property) == before, where.constData());
                }
                QVERIFY2(field->focusPolicy() != Qt::WheelFocus, where.constData());
                ++fields;
            }
        }
        QVERIFY(fields > 10);
        QVERIFY(!editor.session().isModified());
    }

    void aDecimalCommaIsSavedAsAPoint() {
        QLocale::setDefault(QLocale(QLocale::German));
        Editor editor(mineral);
        typeCoalStart(editor, "0,25");
        VERIFY_CONTAINS(editor.saveAndDiff(), "+  coal: {start: 0.25, max: 50}");
    }
};

QTEST_MAIN(SafetyTest)
#include "safety_test.moc"
