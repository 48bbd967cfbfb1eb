#include "core/document/files.h"
#include "core/pack/record_batch.h"
#include "core/support/numbers.h"
#include "tests/widgets/editor_fixture.h"
#include "widgets/models/section_model.h"
#include "widgets/shell/inspector.h"

#include <QLineEdit>
#include <QTableView>
#include <QTimer>
#include <QTreeView>
#include <QTreeWidget>

using namespace steelyard;
using namespace steelyard::testing;
using namespace steelyard::widgets;

namespace {

constexpr std::string_view smithy = R"(slots:
  hand: {}
  head: {}
bases:
  # The first weapon.
  axe:
    slot: hand  # or both
  cap: {slot: head}
affix_types: {k: {}}
affixes:
  keen:
    type: k
    slots: [hand, head]
    tiers:
      low: {}
      top: {level: 9}
)";

/// Makes, changes and removes every value that the schema allows, by keys alone, in an inspector.
class SchemaWalk {
public:
    SchemaWalk(PackSession& session, QTreeView& tree)
        : session_(session), tree_(tree), model_(*static_cast<PathModel*>(tree.model())) {}

    void walk(const Path& path, const Type& type) {
        if (type.kind == Kind::Record) {
            for (const Field& field : type.fields) {
                walk(path / field.key, field.type);
                remove(path / field.key);
            }
            if (type.field("notes") != nullptr) {
                enter(path / "", 0, "icon");
                enter(path / "x-icon", 1, "a.png");
                expect(path / "x-icon", "a.png");
                remove(path / "x-icon");
            }
        } else if (type.kind == Kind::Flag) {
            for (int turn = 0; turn < 3; ++turn) {
                moveTo(path, 1);
                Editor::press(Qt::Key_Space);
            }
            expect(path, "true");
        } else if (!type.isCompound() || type.kind == Kind::Weight) {
            for (const int which : {0, 1}) {
                enter(path, 1, sampleOf(type, which));
                expect(path, sampleOf(type, which));
            }
        }
        if (type.element) {
            walkCollection(path, type);
        }
    }

    QStringList failures;
    int values = 0;

private:
    static QString sampleOf(const Type& type, int which) {
        if (type.kind == Kind::Choice) {
            return QString::fromStdString(type.words.at(which));
        }
        if (takesNumber(type) || type.kind == Kind::LevelRange) {
            const double number = type.max <= 1 ? 0.25 * (which + 1) : std::max(type.min, 1.0) + which;
            return QString::fromStdString(exactText(number)) + (type.kind == Kind::LevelRange ? "-4" : "");
        }
        if (type.kind == Kind::Color) {
            return which == 0 ? "#112233" : "#abc";
        }
        return which == 0 ? "one" : "two";
    }

    void walkCollection(const Path& path, const Type& type) {
        Path child = path / "0";
        if (type.key) {
            const auto keyOf = [&](int which) {
                const QString sample = sampleOf(*type.key, which);
                return type.hasDottedKeys() ? "resources." + sample + ".name" : sample;
            };
            enter(path / "", 0, keyOf(0));
            enter(path / keyOf(0).toStdString(), 0, keyOf(1));
            child = path / keyOf(1).toStdString();
        } else if (type.element->kind == Kind::Record) {
            moveTo(path / "", 0);
            Editor::press(Qt::Key_Insert);
        } else {
            enter(path / "", 0, sampleOf(*type.element, 1));
        }
        if (session_.find(child) == nullptr) {
            failures << "cannot add " + QString::fromStdString(child.str());
            return;
        }
        walk(child, *type.element);
        remove(child);
    }

    void moveTo(const Path& row, int column) {
        const QModelIndex index = model_.indexOf(row, column);
        if (!index.isValid()) {
            failures << "no row " + QString::fromStdString(row.str());
        }
        tree_.scrollTo(index);
        tree_.setCurrentIndex(index);
        tree_.setFocus();
    }

    void enter(const Path& row, int column, const QString& text) {
        moveTo(row, column);
        Editor::press(Qt::Key_F2);
        if (auto* line = qobject_cast<QLineEdit*>(QApplication::focusWidget())) {
            line->insert(text);
            Editor::press(Qt::Key_Return);
            QApplication::processEvents();
        }
    }

    void expect(const Path& path, const QString& text) {
        const Node* node = nodeAt(*session_.pack(), path);
        const Value* value = session_.find(path);
        const bool sound = value == nullptr || value->valid || value->type->kind == Kind::Script;
        ++values;
        if (node == nullptr || node->text != text.toStdString() || !sound) {
            failures << "cannot set " + QString::fromStdString(path.str()) + " to " + text;
        }
    }

    void remove(const Path& path) {
        moveTo(path, 1);
        Editor::press(Qt::Key_Delete);
        if (nodeAt(*session_.pack(), path) != nullptr) {
            failures << "cannot remove " + QString::fromStdString(path.str());
        }
    }

    PackSession& session_;
    QTreeView& tree_;
    PathModel& model_;
};

QTableView& openAt(Editor& editor, const char* record, const char* field = "name") {
    editor.open(QString("table/") + Path::parse(record)[0].c_str());
    auto& table = editor.find<QTableView>("records");
    Editor::click(table, record, static_cast<SectionModel*>(table.model())->columnOf(field));
    return table;
}

} // namespace

class RecordEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFieldCanBeMadeChangedAndRemoved_data() {
        QTest::addColumn<QString>("key");
        for (const Field& section : packSchema().fields) {
            QTest::newRow(section.key.c_str()) << QString::fromStdString(section.key);
        }
    }

    void everyFieldCanBeMadeChangedAndRemoved() {
        QFETCH(const QString, key);
        const Field& section = *packSchema().field(key.toStdString());
        std::string yaml = "pack: {}\n";
        for (const Field& other : packSchema().fields) {
            yaml += other.type.element ? other.key + ": {one: {}, two: {}, walked: {}}\n" : "";
        }
        PackSession session("p.yaml", packOf(yaml)->sources());
        Inspector inspector(session);
        inspector.show();
        QVERIFY(QTest::qWaitForWindowActive(&inspector));
        const Path record = section.type.element ? Path{section.key, "walked"} : Path{section.key};
        inspector.inspect(record);
        SchemaWalk walk(session, inspector.tree());
        connect(&session, &PackSession::refused, [&](const QString& why) { walk.failures << why; });
        Type type = section.type.element ? *section.type.element : section.type;
        // Only one format can be read.
        std::erase_if(type.fields, [](const Field& field) { return field.key == "format"; });
        walk.walk(record, type);
        QCOMPARE(walk.failures.join('\n'), "");
        QVERIFY(walk.values >= 4);
    }

    void aPickerFindsAnyPartOfAnId() {
        Editor editor(smithy);
        openAt(editor, "bases.axe", "slot");
        Editor::type("ea");
        Editor::press(Qt::Key_Return);
        QCOMPARE(editor.saveAndDiff(), "-    slot: hand  # or both\n+    slot: head  # or both\n");
    }

    void aPickerCreatesItsTargetInTheSameStep() {
        Editor editor(smithy);
        openAt(editor, "affixes.keen", "slots");
        Editor::type("hand, ring");
        Editor::press(Qt::Key_Down);
        Editor::press(Qt::Key_Return);
        QCOMPARE(editor.session().undoStack().count(), 1);
        QCOMPARE(editor.saveAndDiff(), "-    slots: [hand, head]\n+  ring: {}\n+    slots: [hand, ring]\n");
        Editor::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.saveAndDiff(), "");
    }

    void aPickerCreatesAScript() {
        Editor editor("effects: {burn: {}}\n");
        openAt(editor, "effects.burn", "script");
        Editor::type("burn");
        Editor::press(Qt::Key_Down);
        Editor::press(Qt::Key_Return);
        QVERIFY(editor.session().pack()->sources().find("burn.lua"));
        QCOMPARE(editor.session().find({"effects", "burn", "script"})->text, "burn.lua");
    }

    void aRecordIsDuplicatedAndMovedWithItsComments() {
        Editor editor(smithy);
        openAt(editor, "bases.cap");
        editor.answerDialog("hat");
        editor.click("Duplicate…");
        openAt(editor, "bases.axe");
        editor.answerDialog("weapons");
        editor.click("Move to File…");
        QTest::qWait(20);
        QCOMPARE(editor.saveAndDiff(),
                 "-  # The first weapon.\n-  axe:\n-    slot: hand  # or both\n+  hat: {slot: head}\n");
        QCOMPARE(readFile(editor.file().parent_path() / "weapons.yaml"),
                 "bases:\n  # The first weapon.\n  axe:\n    slot: hand  # or both\n");
    }

    void aUseIsFoundAndAClickGoesThere() {
        Editor editor(smithy);
        openAt(editor, "slots.hand");
        Editor::press(Qt::Key_F12, Qt::ShiftModifier);
        auto& uses = editor.find<QTreeWidget>("uses");
        QTRY_COMPARE(uses.topLevelItemCount(), 2);
        QCOMPARE(uses.topLevelItem(0)->text(0) + ' ' + uses.topLevelItem(0)->text(1), "bases.axe.slot p.yaml:7");
        QTest::mouseClick(uses.viewport(), Qt::LeftButton, {}, uses.visualItemRect(uses.topLevelItem(1)).center());
        QCOMPARE(editor.page().windowTitle(), "Affixes");
        QCOMPARE(editor.inspector().currentIndex().data().toString(), "hand");
    }

    void aReferenceLeadsToItsRecord() {
        Editor editor(smithy);
        openAt(editor, "bases.cap", "slot");
        Editor::press(Qt::Key_F12);
        QCOMPARE(editor.window().findChild<Inspector*>()->record().str(), "slots.head");
    }

    void deletingReplacesTheUses() {
        Editor editor(smithy);
        openAt(editor, "slots.hand");
        editor.answerDialog("head");
        editor.click("Delete");
        QCOMPARE(editor.session().undoStack().count(), 1);
        QCOMPARE(editor.saveAndDiff(), "-  hand: {}\n-    slot: hand  # or both\n-    slots: [hand, head]\n"
                                       "+    slot: head  # or both\n+    slots: [head]\n");
    }

    void deletingRemovesTheUsesAndAsksBeforeMoreGoes() {
        Editor editor(smithy);
        openAt(editor, "slots.head");
        editor.answerDialog({});
        QTimer::singleShot(200, &editor.window(), [&] { editor.answerDialog({}); });
        editor.click("Delete");
        VERIFY_CONTAINS(editor.dialogText().toStdString(), "bases.cap");
        QCOMPARE(editor.session().undoStack().count(), 1);
        QCOMPARE(editor.saveAndDiff(),
                 "-  head: {}\n-  cap: {slot: head}\n-    slots: [hand, head]\n+    slots: [hand]\n");
    }

    void theInspectorReordersAndCopiesItems() {
        Editor editor(smithy);
        openAt(editor, "affixes.keen");
        Editor::click(editor.inspector(), "affixes.keen.tiers.top", 0);
        Editor::press(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(editor.session().content().equipment.affixes.items[0].tiers[0].id, "top");
        Editor::click(editor.inspector(), "affixes.keen.slots.0", 1);
        Editor::press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        Editor::press(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(editor.saveAndDiff(), "-    slots: [hand, head]\n+    slots: [hand, head, hand]\n");
    }

    void aWhatIfStartsFromTheValueThatItReplaces() {
        Editor editor(std::string(smithy) + "variants:\n  v: {}\n");
        openAt(editor, "variants.v");
        Editor::enter(editor.inspector(), "variants.v.set.", 0, "affixes.keen.tiers.top.level");
        QCOMPARE(editor.saveAndDiff(), "-  v: {}\n+  v:\n+    set:\n+      affixes.keen.tiers.top.level: 9\n");
    }
};

QTEST_MAIN(RecordEditingTest)
#include "record_editing_test.moc"
