#include "tests/benchmarks/bench.h"
#include "widgets/equipment/affix_weights_model.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/workspace.h"

#include <QApplication>
#include <QTreeView>

namespace steelyard::bench {
namespace {

using namespace widgets;

void waitUntil(const std::function<bool()>& done) {
    while (!done()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    // The repaint.
    QApplication::processEvents();
}

void timeEditor(Bench& bench, const std::string& packName) {
    const auto location = bench.pack(packName);
    if (!location) {
        return;
    }
    bench.time("editor: " + packName + ", from opening to the first paint", 500, [&] {
        MainWindow window;
        window.openPack(QString::fromStdString(location->string()));
        window.show();
        QApplication::processEvents();
    });

    MainWindow window;
    window.openPack(QString::fromStdString(location->string()));
    window.show();
    auto& model = *qobject_cast<PathModel*>(window.workspace()->openPage("weights")->findChild<QTreeView*>()->model());
    const QPersistentModelIndex weight = model.index(0, AffixWeightsModel::Weight, model.index(0, 0));
    const auto chance = [&] { return model.cellAt(weight.sibling(weight.row(), AffixWeightsModel::Chance)).number; };
    waitUntil([&] { return chance().has_value(); });
    int typed = 100;
    bench.time("editor: " + packName + ", from a typed weight to the redrawn odds", 50, [&] {
        const auto before = chance();
        model.setData(weight, QString::number(typed += 7), Qt::EditRole);
        waitUntil([&] { return chance() != before; });
    });
}

} // namespace

void runEditorCases(Bench& bench) {
    timeEditor(bench, "sample");
    timeEditor(bench, "poe-2018");
}

} // namespace steelyard::bench
