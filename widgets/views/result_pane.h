#pragma once

#include "widgets/session/analysis_runner.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QTableView;

namespace steelyard::widgets {

class ChartWidget;
class Notice;
class ResultTableModel;

/// Any analysis's answer: its findings, and a chart and a table of the user's choice.
class ResultPane : public QWidget {
    Q_OBJECT

public:
    explicit ResultPane(AnalysisRunner& runner);

private:
    void showResult();
    void showChart();
    void showTable();

    AnalysisRunner& runner_;
    Notice* failure_;
    QLabel* findings_;
    QProgressBar* progress_;
    QComboBox* charts_;
    QComboBox* tables_;
    ChartWidget* chart_;
    QTableView* table_;
    ResultTableModel* model_;
};

} // namespace steelyard::widgets
