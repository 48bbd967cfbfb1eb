#pragma once

// The ways to tune a metric.

#include "widgets/session/analysis_runner.h"
#include "widgets/studies/pickers.h"

class QTableView;

namespace steelyard::widgets {

class View;

/// Offers to tune each of these metrics, above the widget's own actions. `path` is the value to vary, where known.
void showMetricMenu(QWidget& widget, QPoint onScreen, PackSession& session, const Subject& subject,
                    const std::vector<std::string>& metrics, const Path& path = {});
/// For the metrics of a runner's answer; without one there is nothing to tune.
void showMetricMenu(QWidget& widget, QPoint onScreen, const AnalysisRunner& runner,
                    const std::vector<std::string>& metrics, const Path& path = {});

/// Opens the dialog on the answer that the view shows, or says why there is none.
void tuneAnswerOf(View& view, PackSession& session);

/// Gives the menu to a table that has a ResultTableModel, and shows a table of one of these runners.
void offerTuning(QTableView& table, const QList<const AnalysisRunner*>& runners);

} // namespace steelyard::widgets
