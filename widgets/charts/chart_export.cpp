#include "widgets/charts/chart_export.h"

#include "core/document/files.h"
#include "widgets/charts/chart_plot.h"
#include "widgets/charts/custom_plot.h"
#include "widgets/text.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace steelyard::widgets {
namespace {

QSize pictureSize(const Chart& chart) {
    const int bars = chart.sideways ? static_cast<int>(chart.x.categories.size()) : 0;
    const auto abreast = static_cast<int>(std::ranges::count(chart.series, false, &Series::ghost));
    return {800, std::clamp(110 + std::max(18, 11 * abreast) * bars, chart.sideways ? 220 : 440, 1200)};
}

void paintVectors(QCustomPlot& plot, QPaintDevice& device) {
    QCPPainter painter;
    painter.begin(&device);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
    plot.toPainter(&painter, plot.width(), plot.height());
}

/// Browsers know no "Sans Serif", which is Qt's own name, and XML can hold no control characters.
QByteArray soundSvg(QByteArray svg, const QFont& font) {
    const auto attribute = [](const QString& families) { return ("font-family=\"" + families + '"').toUtf8(); };
    svg.replace(attribute(font.family()),
                attribute("'" + QFontInfo(font).family().toHtmlEscaped() + "', Verdana, sans-serif"));
    std::ranges::replace_if(svg, [](unsigned char letter) { return letter < ' ' && letter != '\n'; }, ' ');
    return svg;
}

} // namespace

QByteArray chartPicture(const Chart& chart, PictureFormat format) {
    QCustomPlot plot;
    plot.resize(pictureSize(chart));
    QPalette paper;
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    plotChart(plot, chart, paper);

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == PictureFormat::Png) {
        plot.toPixmap(plot.width(), plot.height(), 2).save(&buffer, "PNG");
    } else if (format == PictureFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(plot.logicalDpiY());
        svg.setViewBox(plot.rect());
        // Qt 6.4 writes these two as they are, unescaped.
        svg.setTitle(shown(chart.title).toHtmlEscaped());
        svg.setDescription({});
        paintVectors(plot, svg);
        return soundSvg(buffer.data(), plot.font());
    } else {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(plot.logicalDpiY());
        pdf.setTitle(shown(chart.title));
        pdf.setPageSize(
            QPageSize(QSizeF(plot.size()) / plot.logicalDpiY(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintVectors(plot, pdf);
    }
    return buffer.data();
}

void saveChart(const Chart& chart, const std::filesystem::path& file) {
    writeFile(file, chartPicture(chart, pictureFormatOf(file)).toStdString());
}

} // namespace steelyard::widgets
