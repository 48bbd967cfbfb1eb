#include "widgets/charts/chart_widget.h"

#include "core/document/files.h"
#include "widgets/charts/chart_colors.h"
#include "widgets/charts/chart_export.h"
#include "widgets/charts/chart_plot.h"
#include "widgets/charts/custom_plot.h"
#include "widgets/text.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QTextDocumentFragment>

#include <map>
#include <set>

namespace steelyard::widgets {
namespace {

QString valueText(double value, const Axis& axis) {
    const auto index = static_cast<std::size_t>(std::max(value, 0.0));
    return shown(index < axis.categories.size() ? axis.categories[index] : shownText(value, axis.unit)).toHtmlEscaped();
}

QString placeText(double value, const Axis& axis) {
    return "<b>" + (shown(axis.label).toHtmlEscaped() + ' ' + valueText(value, axis)).trimmed() + "</b>";
}

std::optional<double> nearestX(const Chart& chart, double wanted) {
    std::optional<double> nearest;
    for (const Series& series : chart.series) {
        for (const double x : series.x) {
            nearest = !nearest || std::abs(x - wanted) < std::abs(*nearest - wanted) ? x : *nearest;
        }
    }
    return nearest;
}

QString seriesText(const Chart& chart, double x, const QPalette& paper) {
    constexpr int mostLines = 14;
    QStringList lines{placeText(x, chart.x)};
    const auto colors = seriesColors(chart, paper);
    for (std::size_t index = 0; index < chart.series.size() && lines.size() < mostLines; ++index) {
        const Series& series = chart.series[index];
        const std::size_t at = std::ranges::lower_bound(series.x, x) - series.x.begin();
        if (at == series.x.size() || x < series.x.front() || std::isnan(series.y[at])) {
            continue;
        }
        const QString name = shown(series.name).toHtmlEscaped();
        QString line =
            QString("<span style='color:%1'>%2</span> %3: %4")
                .arg(colors[index].name(), series.ghost ? "○" : "●",
                     series.ghost ? ChartWidget::tr("%1, before").arg(name) : name, valueText(series.y[at], chart.y));
        if (!series.low.empty() && !series.ghost && series.low[at] != series.high[at]) {
            line += QString(" (%1 – %2)").arg(valueText(series.low[at], chart.y), valueText(series.high[at], chart.y));
        }
        lines << line;
    }
    for (const Marker& marker : chart.markers) {
        if (marker.from <= x && x <= marker.to && lines.size() < mostLines) {
            lines << "<i>" + shown(marker.label).toHtmlEscaped() + "</i>";
        }
    }
    return lines.join("<br>");
}

QString cellText(const Chart& chart, double x, double y) {
    const auto row = static_cast<std::size_t>(std::max(y, 0.0));
    const auto column = static_cast<std::size_t>(std::max(x, 0.0));
    if (row >= chart.cells.size() || column >= chart.cells[row].size() || std::isnan(chart.cells[row][column])) {
        return {};
    }
    return placeText(x, chart.x) + ", " + placeText(y, chart.y) + "<br>" + shown(chart.cellAxis.label).toHtmlEscaped() +
           ": " + valueText(chart.cells[row][column], chart.cellAxis);
}

/// The places that the keys step through: each x, or each cell of a heat map.
std::vector<QPointF> stopsOf(const Chart& chart) {
    std::set<double> places;
    for (const Series& series : chart.series) {
        places.insert(series.x.begin(), series.x.end());
    }
    std::vector<QPointF> stops;
    std::ranges::transform(places, std::back_inserter(stops), [](double x) { return QPointF(x, 1); });
    for (std::size_t row = 0; row < chart.cells.size(); ++row) {
        for (std::size_t column = 0; column < chart.cells[row].size(); ++column) {
            stops.emplace_back(column, row);
        }
    }
    return stops;
}

} // namespace

ChartWidget::ChartWidget(QWidget* parent)
    : QWidget(parent), plot_(new QCustomPlot(this)), crosshair_(new QWidget(this)), playhead_(new QWidget(this)),
      readout_(new QLabel(this)) {
    setMinimumSize(200, 130);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    plot_->installEventFilter(this);
    // Or the wheel would never reach the page.
    plot_->setAttribute(Qt::WA_NoMousePropagation, false);
    plot_->axisRect()->setRangeDrag(Qt::Horizontal);
    plot_->axisRect()->setRangeZoom(Qt::Horizontal);
    crosshair_->setAutoFillBackground(true);
    crosshair_->setBackgroundRole(QPalette::Mid);
    playhead_->setAutoFillBackground(true);
    playhead_->setBackgroundRole(QPalette::Text);
    connect(plot_, &QCustomPlot::afterReplot, this, [this] { placePlayhead(); });
    readout_->setAutoFillBackground(true);
    readout_->setFrameShape(QFrame::StyledPanel);
    readout_->setMargin(5);
    readout_->setTextFormat(Qt::RichText);
    for (QWidget* overlay : {crosshair_, playhead_, static_cast<QWidget*>(readout_)}) {
        overlay->setAttribute(Qt::WA_TransparentForMouseEvents);
        overlay->hide();
    }
    plot_->setFocusPolicy(Qt::StrongFocus);
    plot_->setAccessibleName(tr("Chart"));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Copy Picture"), this, [this] {
        QApplication::clipboard()->setImage(QImage::fromData(chartPicture(chart_, PictureFormat::Png)));
    });
    addAction(tr("Copy Data as CSV"), this,
              [this] { QApplication::clipboard()->setText(qt(tableCsv(chartTable(chart_)))); });
    addAction(tr("Save As…"), this, [this] { saveAs(); });
    redraw();
}

void ChartWidget::setChart(Chart chart) {
    zoomed_ = zoomed_ && chart.id == chart_.id;
    chart_ = std::move(chart);
    setAccessibleName(chart_.title.empty() ? tr("Chart") : shown(chart_.title));
    plot_->setAccessibleName(accessibleName());
    redraw();
}

void ChartWidget::redraw() {
    const QCPRange chosen = plot_->xAxis->range();
    plotChart(*plot_, chart_, palette());
    const bool blank =
        chart_.cells.empty() && std::ranges::all_of(chart_.series, [](const Series& line) { return line.x.empty(); });
    // Axes round nothing would show a scale that means nothing.
    plot_->axisRect()->setVisible(!blank);
    if (blank && !chart_.id.empty()) {
        auto* words = new QCPItemText(plot_);
        // Or it would be hidden with the axes.
        words->setClipAxisRect(nullptr);
        words->position->setType(QCPItemPosition::ptViewportRatio);
        words->position->setCoords(0.5, 0.5);
        words->setFont(font());
        words->setColor(palette().color(QPalette::PlaceholderText));
        words->setText(tr("Nothing to chart"));
    }
    if (zoomed_) {
        plot_->xAxis->setRange(chosen);
    }
    const bool pans = chart_.x.categories.empty() && !chart_.sideways;
    plot_->setInteractions(pans ? QCP::iRangeDrag | QCP::iRangeZoom : QCP::Interactions{});
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void ChartWidget::setPlayhead(double x) {
    playheadAt_ = x;
    placePlayhead();
}

void ChartWidget::placePlayhead() {
    const QRect area = plot_->axisRect()->rect();
    playhead_->setGeometry(pixelOf(playheadAt_.value_or(0), 0).x(), area.top(), 1, area.height());
    playhead_->setVisible(playheadAt_ && plot_->axisRect()->visible() && plot_->xAxis->range().contains(*playheadAt_));
}

QPoint ChartWidget::pixelOf(double x, double y) const {
    return QPointF(plot_->xAxis->coordToPixel(chart_.sideways ? y : x),
                   plot_->yAxis->coordToPixel(chart_.sideways ? x : y))
        .toPoint();
}

QString ChartWidget::readout() const {
    return readout_->isVisible() ? QTextDocumentFragment::fromHtml(readout_->text()).toPlainText() : QString();
}

void ChartWidget::pointAt(QPoint pixel) {
    const double across = plot_->xAxis->pixelToCoord(pixel.x());
    const double up = plot_->yAxis->pixelToCoord(pixel.y());
    const auto x = nearestX(chart_, chart_.sideways ? up : across);
    const QString text = x ? seriesText(chart_, *x, palette()) : cellText(chart_, std::round(across), std::round(up));
    showReadout(pixel, plot_->axisRect()->rect().contains(pixel) ? text : QString(), x);
}

void ChartWidget::readStop(int stop) {
    const std::vector<QPointF> stops = stopsOf(chart_);
    if (stops.empty()) {
        return;
    }
    stop_ = std::clamp(stop, 0, static_cast<int>(stops.size()) - 1);
    const auto [x, y] = stops[stop_];
    if (zoomed_ && !plot_->xAxis->range().contains(x)) {
        plot_->xAxis->moveRange(x - plot_->xAxis->range().center());
        plot_->replot();
    }
    const QRect area = plot_->axisRect()->rect();
    const QPoint pixel = pixelOf(x, y);
    if (chart_.cells.empty()) {
        showReadout(chart_.sideways ? QPoint(area.center().x(), pixel.y()) : QPoint(pixel.x(), area.top()),
                    seriesText(chart_, x, palette()), x);
    } else {
        showReadout(pixel, cellText(chart_, x, y), {});
    }
    plot_->setAccessibleDescription(readout());
}

bool ChartWidget::takeKey(int key) {
    constexpr int toTheEnd = 1 << 28;
    const int line = chart_.cells.empty() ? -1 : static_cast<int>(chart_.cells.front().size());
    const std::map<int, int> moves{{Qt::Key_Left, -1},        {Qt::Key_Right, 1},     {Qt::Key_Up, line},
                                   {Qt::Key_Down, -line},     {Qt::Key_PageUp, -20},  {Qt::Key_PageDown, 20},
                                   {Qt::Key_Home, -toTheEnd}, {Qt::Key_End, toTheEnd}};
    const bool zoomsIn = key == Qt::Key_Plus || key == Qt::Key_Equal;
    if (moves.contains(key)) {
        stop_ += moves.at(key);
    } else if ((zoomsIn || key == Qt::Key_Minus) && plot_->interactions().testFlag(QCP::iRangeZoom)) {
        zoomed_ = true;
        plot_->xAxis->scaleRange(zoomsIn ? 0.5 : 2, plot_->xAxis->pixelToCoord(crosshair_->x()));
        plot_->replot();
    } else if (key == Qt::Key_0) {
        zoomed_ = false;
        redraw();
        plot_->replot();
    } else {
        return false;
    }
    readStop(stop_);
    return true;
}

void ChartWidget::showReadout(QPoint pixel, const QString& text, std::optional<double> x) {
    const QRect area = plot_->axisRect()->rect();
    const bool visible = !text.isEmpty();
    if (visible) {
        readout_->setText(text);
        readout_->adjustSize();
        const bool fitsRight = pixel.x() + 16 + readout_->width() < width();
        readout_->move(std::max(0, fitsRight ? pixel.x() + 16 : pixel.x() - 16 - readout_->width()),
                       std::max(0, std::min(pixel.y() + 12, height() - readout_->height())));
        crosshair_->setGeometry(pixelOf(x.value_or(0), 0).x(), area.top(), 1, area.height());
    }
    readout_->setVisible(visible);
    crosshair_->setVisible(visible && x && !chart_.sideways);
}

bool ChartWidget::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        const auto* move = static_cast<QMouseEvent*>(event);
        zoomed_ = zoomed_ || move->buttons().testFlag(Qt::LeftButton);
        pointAt(move->position().toPoint());
    } else if (event->type() == QEvent::KeyPress) {
        return takeKey(static_cast<QKeyEvent*>(event)->key());
    } else if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() != Qt::MouseFocusReason) {
        readStop(stop_);
    } else if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut) {
        pointAt({-1, -1});
    } else if (event->type() == QEvent::Wheel) {
        // Until the chart is clicked, the wheel scrolls the page that it is on.
        zoomed_ = zoomed_ || plot_->hasFocus();
        event->setAccepted(plot_->hasFocus());
        return !plot_->hasFocus();
    } else if (event->type() == QEvent::MouseButtonDblClick) {
        zoomed_ = false;
        redraw();
        return true;
    }
    return false;
}

void ChartWidget::saveAs() {
    QFileDialog dialog(this, tr("Save Chart"), qt(chart_.id).replace('.', '_'));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({tr("Picture (*.png)"), tr("Drawing (*.svg)"), tr("Document (*.pdf)"), tr("Data (*.csv)")});
    dialog.setDefaultSuffix("png");
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&dialog](const QString& filter) { dialog.setDefaultSuffix(filter.right(4).chopped(1)); });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QFileInfo file(dialog.selectedFiles().front());
    try {
        if (file.suffix().toLower() == "csv") {
            writeFile(file.filesystemFilePath(), tableCsv(chartTable(chart_)));
        } else {
            saveChart(chart_, file.filesystemFilePath());
        }
    } catch (const Error& error) {
        QMessageBox::warning(this, tr("The chart was not saved"), plainTip(shown(error.message())));
    }
}

void ChartWidget::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        redraw();
    }
}

void ChartWidget::resizeEvent(QResizeEvent* /*event*/) {
    plot_->resize(size());
    // The legend wraps to the width.
    redraw();
}

} // namespace steelyard::widgets
