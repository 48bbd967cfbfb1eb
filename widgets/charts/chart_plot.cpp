#include "widgets/charts/chart_plot.h"

#include "core/support/numbers.h"
#include "widgets/charts/chart_colors.h"
#include "widgets/charts/custom_plot.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <array>
#include <cmath>

namespace steelyard::widgets {
namespace {

constexpr int mostInLegend = 12;
/// More are a blur, and slow to draw.
constexpr std::size_t mostSeries = 250;

QString tickText(double value, Unit unit) {
    if (unit == Unit::Chance) {
        return qt(roundedText(value * 100)) + '%';
    }
    if (unit == Unit::Seconds) {
        return value < 0 || value != std::floor(value) ? qt(roundedText(value)) + " s" : qt(clockText(value));
    }
    constexpr std::array<std::pair<double, char>, 4> scales{{{1e12, 'T'}, {1e9, 'B'}, {1e6, 'M'}, {1e3, 'k'}}};
    for (const auto& [scale, letter] : scales) {
        if (std::abs(value) >= scale && std::abs(value) < 1e16) {
            return qt(roundedText(value / scale)) + letter;
        }
    }
    return qt(roundedText(std::abs(value) < 1e-14 ? 0 : value));
}

template <class Base>
class UnitTicker : public Base {
public:
    UnitTicker(Unit unit, bool whole) : unit_(unit), whole_(whole) {}

protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return tickText(tick, unit_);
    }

    double getTickStep(const QCPRange& range) override {
        const double step = Base::getTickStep(range);
        return whole_ && step < 10 ? std::max(1.0, std::floor(step)) : step;
    }

private:
    Unit unit_;
    bool whole_;
};

QVector<double> asList(const std::vector<double>& numbers) {
    return {numbers.begin(), numbers.end()};
}

void styleAxis(QCPAxis& axis, const Axis& spec, bool whole, const QPalette& palette, bool everyName = false) {
    const QColor ink = palette.color(QPalette::Text);
    axis.setLabel(shown(spec.label));
    axis.setLabelColor(withAlpha(ink, 0.75F));
    axis.setTickLabelColor(withAlpha(ink, 0.75F));
    axis.setLabelFont(axis.parentPlot()->font());
    axis.setTickLabelFont(axis.parentPlot()->font());
    axis.setBasePen(QPen(withAlpha(ink, 0.3F), 0));
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.grid()->setPen(spec.categories.empty() ? QPen(withAlpha(ink, 0.09F), 0) : QPen(Qt::NoPen));
    axis.grid()->setZeroLinePen(spec.categories.empty() ? QPen(withAlpha(ink, 0.3F), 0) : QPen(Qt::NoPen));
    axis.setScaleType(spec.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    if (!spec.categories.empty()) {
        auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        const QFontMetrics font = axis.parentPlot()->fontMetrics();
        const std::size_t stride = everyName ? 1 : 1 + spec.categories.size() / 27;
        for (std::size_t index = 0; index < spec.categories.size(); index += stride) {
            ticker->addTick(static_cast<double>(index), font.elidedText(shown(spec.categories[index]), Qt::ElideMiddle,
                                                                        axis.parentPlot()->width() * 2 / 5));
        }
        axis.setTicker(ticker);
    } else if (spec.logarithmic) {
        axis.setTicker(QSharedPointer<UnitTicker<QCPAxisTickerLog>>::create(spec.unit, false));
    } else if (spec.unit == Unit::Seconds) {
        axis.setTicker(QSharedPointer<UnitTicker<QCPAxisTickerTime>>::create(spec.unit, false));
    } else {
        axis.setTicker(QSharedPointer<UnitTicker<QCPAxisTicker>>::create(spec.unit, whole));
    }
}

/// The span of the numbers that an axis can show.
class Extent {
public:
    explicit Extent(const Axis& axis) : axis_(axis) {}

    void add(const std::vector<double>& numbers) {
        for (const double number : numbers) {
            if (std::isfinite(number) && (number > 0 || !axis_.logarithmic)) {
                low_ = std::min(low_, number);
                high_ = std::max(high_, number);
                whole_ = whole_ && number == std::floor(number);
            }
        }
    }

    [[nodiscard]] bool isWhole() const { return whole_ && axis_.unit != Unit::Chance; }

    /// `margin` is in the axis's units, and `headroom` a share of the span.
    [[nodiscard]] QCPRange range(double margin, double headroom) const {
        if (!axis_.categories.empty()) {
            return {-0.5, static_cast<double>(axis_.categories.size()) - 0.5};
        }
        const double low = axis_.min.value_or(low_ <= high_ ? low_ : 1);
        const double high = axis_.max.value_or(low_ <= high_ ? high_ : 1);
        if (axis_.logarithmic) {
            return {low / 1.3, high * 1.3};
        }
        if (high <= low && axis_.unit == Unit::Chance && low >= 0 && low <= 1) {
            return {0, 1};
        }
        const double room = (high > low ? high - low : 1) * (high > low ? headroom : 1);
        return {low - margin - (low < 0 ? room : 0), high + margin + room};
    }

private:
    const Axis& axis_;
    double low_ = INFINITY;
    double high_ = -INFINITY;
    bool whole_ = true;
};

/// Two series of bars that always point opposite ways can share their places.
bool isTornado(const Chart& chart) {
    return chart.sideways && chart.series.size() == 2 && !chart.series[1].ghost &&
           chart.series[0].x == chart.series[1].x &&
           std::ranges::equal(chart.series[0].y, chart.series[1].y, [](double a, double b) { return a * b <= 0; });
}

class Plotter {
public:
    Plotter(QCustomPlot& plot, const Chart& chart, const QPalette& palette)
        : plot_(plot), chart_(chart), palette_(palette), keys_(chart.sideways ? plot.yAxis : plot.xAxis),
          values_(chart.sideways ? plot.xAxis : plot.yAxis) {}

    void plot() {
        clear();
        const auto colors = seriesColors(chart_, palette_);
        const auto places = seriesPlaces(chart_);
        addTitle(places.empty() ? 0 : std::ranges::max(places) + 1);
        // Ghosts go first, to lie behind.
        for (const bool ghosts : {true, false}) {
            for (std::size_t index = 0; index < chart_.series.size(); ++index) {
                if (chart_.series[index].ghost == ghosts && places[index] < mostSeries) {
                    addSeries(chart_.series[index], colors[index], places[index]);
                }
            }
        }
        fitAxes();
        addMarkers();
        if (!chart_.cells.empty()) {
            addHeatMap();
        }
        addLegend();
    }

private:
    void clear() {
        plot_.clearPlottables();
        plot_.clearItems();
        QCPLayoutGrid& layout = *plot_.plotLayout();
        for (int index = layout.elementCount(); index-- > 0;) {
            if (layout.elementAt(index) != nullptr && layout.elementAt(index) != plot_.axisRect()) {
                layout.removeAt(index);
            }
        }
        layout.simplify();
        layout.setRowSpacing(0);
        plot_.setAutoAddPlottableToLegend(false);
        plot_.setBackground(palette_.brush(QPalette::Base));
        plot_.setAntialiasedElement(QCP::aeZeroLine, false);
    }

    /// Named bars down the page each need a line.
    [[nodiscard]] std::size_t barsThatFit() const {
        const int lines = std::max(1, (plot_.height() - 100) / plot_.fontMetrics().height());
        return chart_.sideways ? static_cast<std::size_t>(lines) : chart_.x.categories.size();
    }

    void addTitle(std::size_t seriesCount) {
        const auto [drawn, all] = seriesCount > mostSeries ? std::pair(mostSeries, seriesCount)
                                                           : std::pair(barsThatFit(), chart_.x.categories.size());
        const Message words =
            drawn < all ? Core::tr("%1 (first %2 of %3)").arg(chart_.title, drawn, all) : chart_.title;
        QFont font = plot_.font();
        font.setBold(true);
        auto* title = new QCPTextElement(&plot_, shown(words), font);
        title->setTextColor(palette_.color(QPalette::Text));
        title->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter);
        title->setMargins({10, 8, 8, 0});
        title->setMinimumSize(1, QFontMetrics(font).height());
        plot_.plotLayout()->insertRow(0);
        plot_.plotLayout()->addElement(0, 0, title);
    }

    void addSeries(const Series& series, const QColor& color, std::size_t place) {
        QCPAbstractPlottable* drawn =
            series.style == Series::Style::Bars ? addBars(series, color) : addLine(series, color, place);
        if (!series.ghost) {
            drawn->setName(shown(series.name));
            named_.push_back(drawn);
        }
    }

    QCPAbstractPlottable* addLine(const Series& series, const QColor& color, std::size_t place) {
        const auto addGraph = [&](const std::vector<double>& y, const QPen& pen) {
            QCPGraph* graph = plot_.addGraph(keys_, values_);
            QVector<double> heights = asList(y);
            for (double& height : heights) {
                height = chart_.y.logarithmic && height <= 0 ? NAN : height;
            }
            graph->setData(asList(series.x), heights);
            graph->setLineStyle(series.style == Series::Style::Steps ? QCPGraph::lsStepLeft : QCPGraph::lsLine);
            graph->setPen(pen);
            return graph;
        };
        if (!series.low.empty() && !series.ghost) {
            QCPGraph* low = addGraph(series.low, Qt::NoPen);
            QCPGraph* high = addGraph(series.high, Qt::NoPen);
            high->setBrush(withAlpha(color, 0.2F));
            high->setChannelFillGraph(low);
        }
        // Qt strokes a wide jagged line many times slower than a hairline.
        const double width = series.x.size() > 120 ? 1 : 2;
        // Shapes and dots tell series apart without colour, and once the palette has come round again.
        constexpr std::array shapes{QCPScatterStyle::ssDisc, QCPScatterStyle::ssSquare, QCPScatterStyle::ssTriangle,
                                    QCPScatterStyle::ssDiamond, QCPScatterStyle::ssTriangleInverted};
        const Qt::PenStyle stroke = place < paletteSize || !series.color.empty() ? Qt::SolidLine : Qt::DotLine;
        QCPGraph* line = addGraph(series.y, series.ghost ? QPen(withAlpha(color, 0.7F), width, Qt::DashLine)
                                                         : QPen(color, width, stroke));
        if ((series.style == Series::Style::LineAndPoints || series.x.size() == 1) && !series.ghost) {
            line->setScatterStyle({shapes.at(place % shapes.size()), color, color, 5});
        }
        return line;
    }

    QCPAbstractPlottable* addBars(const Series& series, const QColor& color) {
        const auto sideBySide = static_cast<double>(std::ranges::count_if(
            chart_.series, [&](const Series& s) { return s.style == Series::Style::Bars && s.ghost == series.ghost; }));
        const double gap = series.x.size() > 1 ? std::abs(series.x[1] - series.x[0]) : 1;
        const bool shared = isTornado(chart_);
        const double width = 0.8 * gap / (shared ? 1 : sideBySide);
        const double shift = shared ? 0 : (barsSoFar_[series.ghost ? 1 : 0]++ - (sideBySide - 1) / 2) * width;
        barMargin_ = std::max(barMargin_, 0.6 * gap);
        QVector<double> places = asList(series.x);
        std::ranges::for_each(places, [shift](double& place) { place += shift; });

        auto* bars = new QCPBars(keys_, values_);
        bars->setData(places, asList(series.y));
        bars->setWidth(width);
        // An outline behind a longer bar would be hidden.
        bars->setLayer(series.ghost ? "axes" : "main");
        bars->setBaseValue(chart_.y.logarithmic ? 1e-300 : 0);
        bars->setPen(series.ghost ? QPen(withAlpha(palette_.color(QPalette::Text), 0.6F), 1, Qt::DashLine)
                                  : QPen(Qt::NoPen));
        bars->setBrush(series.ghost ? QBrush() : QBrush(color));
        if (!series.low.empty() && !series.ghost) {
            auto* errors = new QCPErrorBars(keys_, values_);
            errors->setDataPlottable(bars);
            errors->setPen(QPen(withAlpha(palette_.color(QPalette::Text), 0.7F), 1));
            errors->setSymbolGap(0);
            // The bars are sorted by their place, as x is.
            for (std::size_t index = 0; index < series.y.size(); ++index) {
                errors->addData(series.y[index] - series.low[index], series.high[index] - series.y[index]);
            }
        }
        return bars;
    }

    void fitAxes() {
        Extent x(chart_.x);
        Extent y(chart_.y);
        y.add({0});
        for (const Series& series : chart_.series) {
            x.add(series.x);
            y.add(series.y);
            y.add(series.low);
            y.add(series.high);
        }
        styleAxis(*keys_, chart_.x, x.isWhole(), palette_, chart_.sideways);
        styleAxis(*values_, chart_.y, y.isWhole(), palette_);
        const bool hasPoints = std::ranges::count(chart_.series, Series::Style::LineAndPoints, &Series::style) > 0;
        const double pointRoom = hasPoints ? x.range(0, 0).size() * 0.015 : 0;
        keys_->setRange(x.range(std::max(barMargin_, pointRoom), 0));
        values_->setRange(y.range(0, chart_.markers.empty() ? 0.06 : 0.16));
        if (barsThatFit() < chart_.x.categories.size()) {
            keys_->setRangeUpper(static_cast<double>(barsThatFit()) - 0.5);
        }
        plot_.xAxis->ticker()->setTickCount(std::clamp(plot_.width() / (chart_.sideways ? 170 : 90), 2, 6));
        plot_.xAxis->setRangeReversed(false);
        plot_.yAxis->setRangeReversed(chart_.sideways);
        std::size_t letters = 0;
        for (const Message& category : (chart_.sideways ? chart_.y : chart_.x).categories) {
            letters += shown(category).size() + 2;
        }
        plot_.xAxis->setTickLabelRotation(letters > 110 ? 40 : 0);
        plot_.xAxis->setPadding(2);
        plot_.axisRect()->setMinimumMargins({12, 10, 22, 8});
    }

    void addMarkers() {
        const QColor ink = palette_.color(QPalette::Text);
        const auto place = [&](QCPItemPosition* position, double key, double share) {
            position->setTypeX(chart_.sideways ? QCPItemPosition::ptAxisRectRatio : QCPItemPosition::ptPlotCoords);
            position->setTypeY(chart_.sideways ? QCPItemPosition::ptPlotCoords : QCPItemPosition::ptAxisRectRatio);
            position->setCoords(chart_.sideways ? QPointF(share, key) : QPointF(key, share));
        };
        QFont font = plot_.font();
        font.setPointSizeF(font.pointSizeF() * 0.85);
        QSet<QString> labelled;
        double labelledUpTo = 0;
        for (const Marker& marker : chart_.markers) {
            if (marker.to > marker.from) {
                auto* span = new QCPItemRect(&plot_);
                span->setLayer("grid");
                place(span->topLeft, marker.from, 0);
                place(span->bottomRight, marker.to, 1);
                span->setPen(Qt::NoPen);
                span->setBrush(withAlpha(ink, 0.05F));
            } else {
                auto* moment = new QCPItemLine(&plot_);
                moment->setLayer("grid");
                place(moment->start, marker.from, 0);
                place(moment->end, marker.from, 1);
                moment->setPen(QPen(withAlpha(ink, 0.3F), 0, Qt::DotLine));
            }
            // Each is named once, where there is room; the pointer names the rest.
            const QString text = shown(marker.label);
            const double begin = (marker.from - keys_->range().lower) / keys_->range().size();
            const double end =
                begin + (QFontMetrics(font).horizontalAdvance(text) + 8.0) / std::max(1, plot_.width() - 80);
            if (!labelled.contains(text) && (chart_.sideways || (begin >= labelledUpTo && end <= 1))) {
                auto* label = new QCPItemText(&plot_);
                place(label->position, marker.from, 0);
                label->setPositionAlignment(Qt::AlignTop | Qt::AlignLeft);
                label->setFont(font);
                label->setPadding({3, 0, 3, 0});
                label->setColor(withAlpha(ink, 0.6F));
                label->setText(text);
                labelled.insert(text);
                labelledUpTo = end;
            }
        }
    }

    void addHeatMap() {
        const auto rows = static_cast<int>(chart_.cells.size());
        const auto columns = static_cast<int>(chart_.cells.front().size());
        auto* map = new QCPColorMap(keys_, values_);
        map->data()->setSize(columns, rows);
        map->data()->setRange(columns > 1 ? QCPRange(0, columns - 1) : QCPRange(-0.5, 0.5),
                              rows > 1 ? QCPRange(0, rows - 1) : QCPRange(-0.5, 0.5));
        Extent extent(chart_.cellAxis);
        for (int row = 0; row < rows; ++row) {
            extent.add(chart_.cells[row]);
            for (int column = 0; column < columns; ++column) {
                map->data()->setCell(column, row, chart_.cells[row][column]);
            }
        }
        QCPColorGradient gradient;
        gradient.setColorStops(heatColors(palette_));
        gradient.setNanHandling(QCPColorGradient::nhTransparent);
        auto* scale = new QCPColorScale(&plot_);
        plot_.plotLayout()->addElement(1, 1, scale);
        scale->setMinimumMargins({0, 10, 8, 40});
        scale->setRangeDrag(false);
        scale->setRangeZoom(false);
        map->setColorScale(scale);
        map->setGradient(gradient);
        map->setInterpolate(false);
        map->setDataRange(extent.range(0, 0));
        styleAxis(*scale->axis(), chart_.cellAxis, extent.isWhole(), palette_);
    }

    void addLegend() {
        if (named_.size() > mostInLegend || named_.empty() ||
            (named_.size() == 1 &&
             (shown(chart_.title) + shown(chart_.y.label)).contains(named_[0]->name(), Qt::CaseInsensitive))) {
            return;
        }
        auto* legend = new QCPLegend;
        auto* row = new QCPLayoutGrid;
        plot_.plotLayout()->addElement(2, 0, row);
        plot_.plotLayout()->setRowStretchFactor(2, 0.001);
        row->addElement(0, 0, new QCPLayoutElement(&plot_));
        row->addElement(0, 1, legend);
        row->addElement(0, 2, new QCPLayoutElement(&plot_));
        row->setColumnStretchFactor(1, 0.001);
        legend->setLayer("legend");
        legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
        int widest = 0;
        for (const QCPAbstractPlottable* plottable : named_) {
            widest = std::max(widest, plot_.fontMetrics().horizontalAdvance(plottable->name()));
        }
        legend->setWrap(std::max(1, (plot_.width() - 30) / (widest + 36)));
        legend->setBorderPen(Qt::NoPen);
        legend->setBrush(Qt::NoBrush);
        legend->setFont(plot_.font());
        legend->setTextColor(palette_.color(QPalette::Text));
        legend->setIconSize(16, 10);
        legend->setRowSpacing(0);
        legend->setMargins({0, 0, 0, 4});
        for (QCPAbstractPlottable* plottable : named_) {
            plottable->addToLegend(legend);
        }
    }

    QCustomPlot& plot_;
    const Chart& chart_;
    const QPalette& palette_;
    QCPAxis* keys_;
    QCPAxis* values_;
    std::vector<QCPAbstractPlottable*> named_;
    std::array<int, 2> barsSoFar_{};
    double barMargin_ = 0;
};

} // namespace

void plotChart(QCustomPlot& plot, const Chart& chart, const QPalette& palette) {
    Plotter(plot, chart, palette).plot();
}

} // namespace steelyard::widgets
