#include "core/document/files.h"
#include "tests/benchmarks/bench.h"
#include "tests/benchmarks/tenfold.h"
#include "widgets/equipment/affix_weights_model.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/workspace.h"
#include "widgets/text.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QTreeView>

#include <thread>

namespace steelyard::bench {
namespace {

using namespace widgets;

/// Runs the event loop, and notes the longest time that the UI thread goes without a turn.
class StallWatch {
public:
    void act(const std::function<void()>& action) {
        QElapsedTimer clock;
        clock.start();
        action();
        longest_ = std::max(longest_, static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }

    void waitUntil(const std::function<bool()>& done) {
        while (!done()) {
            std::this_thread::sleep_for(std::chrono::microseconds(100));
            act([] { QApplication::processEvents(); });
        }
        // The repaint.
        act([] { QApplication::processEvents(); });
    }

    /// Long enough for answers, the copy of unsaved edits and the file watcher to come in.
    void actAndSettle(const std::function<void()>& action) {
        act(action);
        waitUntil([deadline = QDeadlineTimer(400)] { return deadline.hasExpired(); });
    }

    double takeLongest() { return std::exchange(longest_, 0); }

private:
    double longest_ = 0;
};

void open(MainWindow& window, const std::filesystem::path& pack, StallWatch& watch) {
    watch.act([&] { window.show(); });
    watch.act([&] { window.openPackSoon(qt(pack.string())); });
    watch.waitUntil([&] { return window.workspace() != nullptr; });
}

void timeStalls(Bench& bench, const std::string& title, MainWindow& window, StallWatch& watch) {
    Workspace& workspace = *window.workspace();
    PackSession& session = workspace.session();
    const Path affix = session.find({"affixes"})->children.front()->path();
    const std::filesystem::path file =
        session.pack()->sources().pathOf(session.pack()->sources().files[session.find(affix)->source]);
    const std::vector<std::function<void()>> chores{
        [&] { session.undoStack().undo(); }, [&] { session.undoStack().redo(); },
        [&] { session.edit("Add", [&](Draft& draft) { draft.set({"affixes", "added"}, draft.get(affix)); }); },
        [&] { session.setValue({"affixes", "added"}, ""); },
        // Every affix is read again, because it refers to a group by its position.
        [&] { session.setValue({"conflict_groups", "added"}, "{}"); }, [&] { window.save(); },
        [&] { writeFile(file, "# Changed outside\n" + readFile(file)); }};
    for (const auto& chore : chores) {
        watch.actAndSettle(chore);
    }
    bench.reportTime(title + "longest stall in editing, saving and reloading", 50, watch.takeLongest());

    std::pair<double, QString> worst;
    for (const Page& page : workspace.pages()) {
        watch.actAndSettle([&] { workspace.openPage(page.id); });
        watch.actAndSettle([&] { session.setValue(affix / "notes", yamlOfText(page.id.toStdString())); });
        if (auto* filter = workspace.viewInSight().findChild<QLineEdit*>("filter");
            filter != nullptr && filter->isVisible()) {
            watch.actAndSettle([&] { filter->setText("ring"); });
            watch.actAndSettle([&] { filter->clear(); });
        }
        const double longest = watch.takeLongest();
        worst = std::max(worst, {longest, page.id});
        if (longest >= 50) {
            bench.reportTime(title + "longest stall on " + page.id.toStdString(), 50, longest);
        }
    }
    bench.reportTime(title + "longest stall on any page (" + worst.second.toStdString() + ")", 50, worst.first);
    window.save();
}

void timeEditor(Bench& bench, const std::string& packName, int times) {
    const std::string title = "editor: " + packName + (times > 1 ? " x" + std::to_string(times) : "") + ", ";
    if (!bench.pack(packName) || !bench.wants(title)) {
        return;
    }
    const std::filesystem::path pack = *multiplied(bench, packName, times);
    StallWatch watch;
    std::vector<double> openings;
    for (int turn = 0; turn < 5; ++turn) {
        MainWindow fresh(MainWindow::Mode::Preview);
        QElapsedTimer clock;
        clock.start();
        open(fresh, pack, watch);
        openings.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(openings);
    bench.reportTime(title + "from opening to the first paint", times > 1 ? 2000 : 500, openings[2]);
    bench.reportTime(title + "longest stall in opening", 50, watch.takeLongest());

    MainWindow window;
    open(window, pack, watch);
    auto& model = *qobject_cast<PathModel*>(window.workspace()->openPage("weights")->findChild<QTreeView*>()->model());
    const QPersistentModelIndex weight = model.index(0, AffixWeightsModel::Weight, model.index(0, 0));
    const auto chance = [&] { return model.cellAt(weight.sibling(weight.row(), AffixWeightsModel::Chance)).number; };
    watch.waitUntil([&] { return chance().has_value(); });
    int typed = 100;
    bench.time(title + "from a typed weight to the redrawn odds", times > 1 ? 150 : 50, [&] {
        const auto before = chance();
        watch.act([&] { model.setData(weight, QString::number(typed += 7), Qt::EditRole); });
        watch.waitUntil([&] { return chance() != before; });
    });
    timeStalls(bench, title, window, watch);
}

} // namespace

void runEditorCases(Bench& bench) {
    timeEditor(bench, "sample", 1);
    timeEditor(bench, "poe-2018", 1);
    timeEditor(bench, "poe-2018", 10);
}

} // namespace steelyard::bench
