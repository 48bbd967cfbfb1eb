#include "widgets/studies/metric_menu.h"

#include "widgets/models/result_table_model.h"
#include "widgets/studies/tune_dialog.h"
#include "widgets/text.h"
#include "widgets/views/view.h"

#include <QMenu>
#include <QTableView>

namespace steelyard::widgets {
namespace {

/// Tables do not name their metrics, so this goes by the cell's number, and by the words of its row and column.
std::vector<std::string> metricsInCell(const Result& result, const Table& table, int row, int column) {
    const std::vector<Datum>& cells = table.rows[row];
    std::vector<std::string> words = split(table.columns[column].key, '.');
    for (const Datum& cell : cells) {
        if (textOf(cell) || &cell == &cells.front()) {
            words.push_back(shownText(cell, Unit::Number));
        }
    }
    std::vector<std::string> best;
    std::ptrdiff_t bestScore = 1;
    for (const Metric& metric : result.metrics) {
        if (cells.front() == Datum(metric.name) && !std::holds_alternative<std::string>(metric.value)) {
            return {metric.name};
        }
        if (std::holds_alternative<double>(metric.value) && metric.value == cells[column]) {
            const auto score = std::ranges::count_if(
                split(metric.name, '.'), [&](const std::string& part) { return std::ranges::count(words, part) > 0; });
            if (score > bestScore) {
                bestScore = score;
                best.clear();
            }
            if (score == bestScore) {
                best.push_back(metric.name);
            }
        }
    }
    return best;
}

/// A cell that is no metric stands for those of its row.
std::vector<std::string> metricsNear(const Result& result, const Table& table, const QModelIndex& index) {
    constexpr std::size_t mostOffered = 6;
    std::vector<std::string> names = metricsInCell(result, table, index.row(), index.column());
    const auto columns = names.empty() ? std::ssize(table.columns) : 0;
    for (int column = 0; column < columns; ++column) {
        std::ranges::move(metricsInCell(result, table, index.row(), column), std::back_inserter(names));
    }
    names.resize(std::min(names.size(), mostOffered));
    return names;
}

} // namespace

void showMetricMenu(QWidget& widget, QPoint onScreen, PackSession& session, const Subject& subject,
                    const std::vector<std::string>& metrics, const Path& path) {
    auto* menu = new QMenu(&widget);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const std::string& metric : metrics.empty() ? std::vector<std::string>{""} : metrics) {
        const QString text =
            metric.empty() ? TuneDialog::tr("Tune…") : TuneDialog::tr("Tune %1…").arg(qt(metric).replace('&', "&&"));
        menu->addAction(text, &widget,
                        [&widget, &session, subject, metric, path] {
                            (new TuneDialog(&widget, session, subject, metric, path))->open();
                        })
            ->setEnabled(!subject.metrics.empty() && session.pack()->errors().empty());
    }
    menu->addSeparator();
    menu->addActions(widget.actions());
    menu->popup(onScreen);
}

void showMetricMenu(QWidget& widget, QPoint onScreen, const AnalysisRunner& runner,
                    const std::vector<std::string>& metrics, const Path& path) {
    const bool answered = runner.result() != nullptr;
    const Subject subject{.query = runner.question().value_or(Question{}),
                          .metrics = answered ? runner.result()->metrics : std::vector<Metric>{}};
    showMetricMenu(widget, onScreen, runner.session(), subject, metrics, path);
}

void tuneAnswerOf(View& view, PackSession& session) {
    Q_EMIT session.typingWanted();
    const std::optional<Question> question = view.question();
    if (!question) {
        Q_EMIT session.refused(View::tr("This page shows no answer yet."));
        return;
    }
    // The dialog lists the answer's metrics, which the view may not have yet, and need not keep.
    delete session.findChild<AnalysisRunner*>("toTune");
    auto* runner = new AnalysisRunner(session, &session);
    runner->setObjectName("toTune");
    QObject::connect(runner, &AnalysisRunner::finished, &view, [&view, &session, runner] {
        if (runner->result() == nullptr) {
            Q_EMIT session.refused(runner->failure());
        } else if (view.isVisible()) {
            const Subject subject{.query = *runner->question(), .metrics = runner->result()->metrics};
            (new TuneDialog(&view, session, subject, {}, {}))->open();
        }
    });
    runner->run(question->analysis, question->options);
}

void offerTuning(QTableView& table, const QList<const AnalysisRunner*>& runners) {
    const auto* model = dynamic_cast<ResultTableModel*>(table.model());
    if (model == nullptr || runners.empty() || table.contextMenuPolicy() != Qt::ActionsContextMenu) {
        return;
    }
    table.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&table, &QWidget::customContextMenuRequested, &table, [&table, model, runners](QPoint point) {
        const auto source = std::ranges::find_if(runners, [&](const AnalysisRunner* runner) {
            return runner->result() != nullptr && runner->result()->table(model->table().id) != nullptr;
        });
        const AnalysisRunner& runner = source != runners.end() ? **source : *runners.front();
        const QModelIndex index = table.indexAt(point);
        showMetricMenu(table, table.viewport()->mapToGlobal(point), runner,
                       index.isValid() && runner.result() != nullptr
                           ? metricsNear(*runner.result(), model->table(), index)
                           : std::vector<std::string>{});
    });
}

} // namespace steelyard::widgets
