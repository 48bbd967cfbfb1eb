#pragma once

#include "core/analysis/chart.h"

#include <QCoreApplication>
#include <QWidget>

class QCustomPlot;
class QLabel;

namespace steelyard::widgets {

/// Shows a chart, with its values under the pointer. The wheel zooms, a drag pans, and a double click shows all.
/// With the focus, the arrows read the values one by one, + and - zoom, and 0 shows all.
class ChartWidget : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ChartWidget)

public:
    explicit ChartWidget(QWidget* parent = nullptr);

    void setChart(Chart chart);
    [[nodiscard]] const Chart& chart() const { return chart_; }
    /// Draws a line at one x, such as the moment that a simulation has reached.
    void setPlayhead(double x);
    /// Where a point of the chart is drawn.
    [[nodiscard]] QPoint pixelOf(double x, double y) const;
    /// What the pointer shows now, as plain text; empty when it is not over the chart.
    [[nodiscard]] QString readout() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void redraw();
    void pointAt(QPoint pixel);
    void showReadout(QPoint pixel, const QString& text, std::optional<double> x);
    /// Whether the key meant something.
    bool takeKey(int key);
    void readStop(int stop);
    void placePlayhead();
    void saveAs();

    Chart chart_;
    QCustomPlot* plot_;
    QWidget* crosshair_;
    QWidget* playhead_;
    QLabel* readout_;
    std::optional<double> playheadAt_;
    /// Which of the chart's points the keys have reached.
    int stop_ = 0;
    /// The user chose the x range, so new data keeps it.
    bool zoomed_ = false;
};

} // namespace steelyard::widgets
