#include "core/document/files.h"
#include "tests/benchmarks/bench.h"
#include "tests/benchmarks/stall_watch.h"
#include "tests/benchmarks/tenfold.h"
#include "widgets/equipment/affix_weights_model.h"
#include "widgets/models/section_model.h"
#include "widgets/shell/finder_entries.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/workspace.h"
#include "widgets/text.h"
#include "widgets/views/code_editor.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

#include <QTabWidget>
#include <QTableView>
#include <QTreeView>

namespace steelyard::bench {
namespace {

using namespace widgets;

/// The parts of a pack that the editor is put to work on.
struct Subject {
    std::string pack;
    /// Its longest table, and a number in it.
    std::string section;
    std::string field;
    /// A section whose first record is named by many others.
    std::string used;
};

/// Keeps the worst of one kind of work, and prints any that misses its target.
class Worst {
public:
    Worst(Bench& bench, std::string title, double stallTarget, double restTarget)
        : bench_(bench), title_(std::move(title)), targets_{stallTarget, restTarget} {}

    void note(const std::string& what, StallWatch::Wait wait) {
        if (wait.stall >= targets_.stall) {
            bench_.reportTime(title_ + ", stall: " + what, targets_.stall, wait.stall);
        }
        if (wait.rest >= targets_.rest) {
            bench_.reportTime(title_ + ", last answer: " + what, targets_.rest, wait.rest);
        }
        stall_ = std::max(stall_, {wait.stall, what});
        rest_ = std::max(rest_, {wait.rest, what});
    }

    void report() const {
        bench_.reportTime(title_ + ", longest stall (" + stall_.second + ")", targets_.stall, stall_.first);
        bench_.reportTime(title_ + ", slowest answer (" + rest_.second + ")", targets_.rest, rest_.first);
    }

private:
    Bench& bench_;
    std::string title_;
    StallWatch::Wait targets_;
    std::pair<double, std::string> stall_;
    std::pair<double, std::string> rest_;
};

/// Long enough for the copy of unsaved edits, the file watcher and typed text to come in.
constexpr int timersMs = 400;

void trigger(const QWidget& view, const QString& text) {
    const QList<QAction*> actions = view.actions();
    (*std::ranges::find(actions, text, &QAction::text))->trigger();
}

class EditorTiming {
public:
    EditorTiming(Bench& bench, std::string title, const Subject& subject, const std::filesystem::path& pack)
        : bench_(bench), title_(std::move(title)), subject_(subject), pack_(pack) {
        open(window_);
        record_ = session().find({subject.section})->children.front()->path();
    }

    void timeOpening(double target) {
        std::vector<double> openings;
        double stall = 0;
        for (int turn = 0; turn < 5; ++turn) {
            MainWindow fresh(MainWindow::Mode::Preview);
            QElapsedTimer clock;
            clock.start();
            stall = std::max(stall, open(fresh).stall);
            openings.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        }
        std::ranges::sort(openings);
        bench_.reportTime(title_ + "opening, to the first paint", target, openings[2]);
        bench_.reportTime(title_ + "opening, longest stall", 50, stall);
    }

    void timeTypedWeight(double target) {
        auto& model = *qobject_cast<PathModel*>(workspace().openPage("weights")->findChild<QTreeView*>()->model());
        if (model.rowCount() == 0) {
            return;
        }
        const QPersistentModelIndex weight = model.index(0, AffixWeightsModel::Weight, model.index(0, 0));
        const auto chance = [&] {
            return model.cellAt(weight.sibling(weight.row(), AffixWeightsModel::Chance)).number;
        };
        watch_.until([] {}, [&] { return chance().has_value(); });
        int typed = 100;
        bench_.time(title_ + "edits, from a typed weight to the redrawn odds", target, [&] {
            const auto before = chance();
            watch_.until([&] { model.setData(weight, QString::number(typed += 7), Qt::EditRole); },
                         [&] { return chance() != before; });
        });
    }

    void timeEdits() {
        Worst worst(bench_, title_ + "edits", 50, 1000);
        const auto chore = [&](const std::string& what, const std::function<void()>& action) {
            worst.note(what, watch_.settle(action, timersMs));
        };
        const Path added{subject_.section, "added"};

        chore("add", [&] { session().edit("Add", [&](Draft& draft) { draft.set(added, draft.get(record_)); }); });
        chore("undo", [&] { session().undoStack().undo(); });
        chore("redo", [&] { session().undoStack().redo(); });
        chore("remove", [&] { session().setValue(added, ""); });
        // Records refer to these by position, so all of them are read again.
        chore("add to " + subject_.used, [&] { session().setValue({subject_.used, "added"}, "{}"); });
        chore("save", [&] { window_.save(); });
        chore("reload", [&] { writeFile(file(), "# Changed outside\n" + readFile(file())); });
        chore("set", [&] { session().setValue(record_ / "notes", "Mine"); });
        chore("quick open", [&] { new Finder(workspace(), {}, placesIn(workspace())); });
        chore("quick open", [&] { workspace().findChild<Finder*>()->findChild<QLineEdit*>()->setText("ir"); });
        workspace().findChild<Finder*>()->close();
        auto* text = workspace().openPage("file/" + qt(source().name))->findChild<CodeEditor*>();
        chore("open the text", [] {});
        chore("type a fault", [&] { text->insertAt("[", text->lines() / 2, 0); });
        chore("undo the fault", [&] { session().undoStack().undo(); });
        chore("type a comment", [&] { text->insertAt("# Typed\n", text->lines() / 2, 0); });
        worst.report();
    }

    void timeBulkWork() {
        Worst worst(bench_, title_ + "whole tables", 500, 1000);
        QTableView* table = nullptr;
        const auto chore = [&](const std::string& what, const std::function<void()>& action) {
            worst.note(what, watch_.settle(action));
        };
        const auto command = [&](const QString& text) {
            const PackPtr before = session().pack();
            chore(text.toStdString(), [&] { trigger(*table, text); });
            if (session().pack() != before) {
                chore("undo " + text.toStdString(), [&] { session().undoStack().undo(); });
            }
        };
        const auto turnTo = [&](const std::string& section) {
            chore("open",
                  [&] { table = workspace().openPage("table/" + qt(section))->findChild<QTableView*>("records"); });
        };
        window_.save();
        turnTo(subject_.section);
        const int column = static_cast<SectionModel*>(table->model())->columnOf(subject_.field);
        chore("sort", [&] { table->sortByColumn(column, Qt::DescendingOrder); });
        chore("select all", [&] { table->selectAll(); });
        command("Copy");
        command("Paste");
        chore("select a column", [&] { table->selectColumn(column); });
        QApplication::clipboard()->setText("7");
        chore("Paste into a column", [&] { trigger(*table, "Paste"); });
        command("Revert to Saved");
        chore("undo", [&] { session().undoStack().undo(); });
        command("Fill Down");
        command("Clear Values");
        chore("Paste into a column", [&] { trigger(*table, "Paste"); });
        worst.note("merge", watch_.settle([&] { writeFile(file(), "# Pulled\n" + readFile(file())); }, timersMs));
        for (const std::string& section : {subject_.section, subject_.used}) {
            turnTo(section);
            table->selectRow(0);
            for (const char* text : {"Duplicate…", "Rename…", "Move to File…", "Delete"}) {
                command(text);
            }
        }
        worst.report();
    }

    void timePages() {
        Worst worst(bench_, title_ + "pages", 50, 1000);
        for (const Page& page : workspace().pages()) {
            // It searches for as long as it is told to.
            if (page.id == "analysis/prove") {
                continue;
            }
            std::string what = page.id.toStdString();
            const auto edit = [&] { session().setValue(record_ / "notes", yamlOfText(what)); };
            worst.note(what, watch_.settle([&] { workspace().openPage(page.id); }));
            worst.note("edit on " + what, watch_.settle(edit));
            const View& view = workspace().viewInSight();
            auto* tabs = view.findChild<QTabWidget*>();
            for (int tab = 1; tabs != nullptr && tabs->isVisible() && tab < tabs->count(); ++tab) {
                what = (page.id + '/' + tabs->tabText(tab)).toStdString();
                worst.note(what, watch_.settle([&] { tabs->setCurrentIndex(tab); }));
                worst.note("edit on " + what, watch_.settle(edit));
            }
            if (auto* filter = view.findChild<QLineEdit*>("filter"); filter != nullptr && filter->isVisible()) {
                worst.note("filter " + what, watch_.settle([&] { filter->setText("ring"); }));
                worst.note("unfilter " + what, watch_.settle([&] { filter->clear(); }));
            }
        }
        worst.report();
        window_.save();
    }

private:
    [[nodiscard]] Workspace& workspace() const { return *window_.workspace(); }
    [[nodiscard]] PackSession& session() const { return workspace().session(); }
    [[nodiscard]] const Source& source() const {
        return session().pack()->sources().files[session().find(record_)->source];
    }
    [[nodiscard]] std::filesystem::path file() const { return session().pack()->sources().pathOf(source()); }

    StallWatch::Wait open(MainWindow& window) {
        watch_.until([&] { window.show(); }, [] { return true; });
        return watch_.until([&] { window.openPackSoon(qt(pack_.string())); },
                            [&] { return window.workspace() != nullptr; });
    }

    Bench& bench_;
    std::string title_;
    const Subject& subject_;
    std::filesystem::path pack_;
    StallWatch watch_;
    MainWindow window_;
    Path record_;
};

void timeEditor(Bench& bench, const Subject& subject, int times) {
    const std::string title = "editor: " + subject.pack + (times > 1 ? " x" + std::to_string(times) : "") + ", ";
    const auto wants = [&](const char* part) { return bench.wants(title + part); };
    if (!bench.pack(subject.pack) ||
        std::ranges::none_of(std::array{"opening", "edits", "whole tables", "pages"}, wants)) {
        return;
    }
    EditorTiming timing(bench, title, subject, *multiplied(bench, subject.pack, times));
    if (wants("opening")) {
        timing.timeOpening(times > 1 ? 2000 : 500);
    }
    if (wants("edits")) {
        timing.timeTypedWeight(times > 1 ? 150 : 50);
        timing.timeEdits();
    }
    if (wants("whole tables")) {
        timing.timeBulkWork();
    }
    if (wants("pages")) {
        timing.timePages();
    }
}

} // namespace

void runEditorCases(Bench& bench) {
    timeEditor(bench, {"sample", "bases", "level", "conflict_groups"}, 1);
    for (const int times : {1, 10}) {
        timeEditor(bench, {"poe-2018", "bases", "level", "conflict_groups"}, times);
        timeEditor(bench, {"factorio", "facilities", "cycle", "resource_categories"}, times);
    }
}

} // namespace steelyard::bench
