#include "widgets/charts/chart_colors.h"

#include "widgets/text.h"

#include <array>
#include <map>

namespace steelyard::widgets {
namespace {

bool isDarkPaper(const QPalette& paper) {
    return paper.color(QPalette::Base).lightness() < 128;
}

QColor visibleOn(const QColor& color, const QPalette& paper) {
    const float lightness =
        isDarkPaper(paper) ? std::max(color.lightnessF(), 0.45F) : std::min(color.lightnessF(), 0.75F);
    return lightness == color.lightnessF()
               ? color
               : QColor::fromHslF(color.hslHueF(), color.hslSaturationF(), lightness).toRgb();
}

} // namespace

QColor paletteColor(std::size_t index, const QPalette& paper) {
    // The hues begin as Okabe and Ito's, and are moved until each pair stays apart under every dichromacy.
    constexpr std::array<QRgb, paletteSize> onLight{0x0368a8, 0xac4600, 0x02a77e, 0x872863,
                                                    0xd08200, 0x9085f5, 0x212327, 0x654121};
    constexpr std::array<QRgb, paletteSize> onDark{0x3da3e7, 0xec752e, 0x5ce6ab, 0xdb8ab6,
                                                   0xf0e146, 0x7370f2, 0xe7eaf3, 0x997750};
    return (isDarkPaper(paper) ? onDark : onLight)[index % paletteSize];
}

std::vector<std::size_t> seriesPlaces(const Chart& chart) {
    std::map<std::string, std::size_t> known;
    std::vector<std::size_t> places;
    places.reserve(chart.series.size());
    for (const Series& series : chart.series) {
        places.push_back(known.try_emplace(series.name.str(), known.size()).first->second);
    }
    return places;
}

std::vector<QColor> seriesColors(const Chart& chart, const QPalette& paper) {
    std::vector<QColor> colors;
    for (const std::size_t place : seriesPlaces(chart)) {
        const std::string& own = chart.series[colors.size()].color;
        colors.push_back(own.empty() ? paletteColor(place, paper) : visibleOn(QColor(qt(own)), paper));
    }
    return colors;
}

QMap<double, QColor> heatColors(const QPalette& paper) {
    if (isDarkPaper(paper)) {
        return {{0, QColor(0x22336e)}, {0.3, QColor(0x2274ad)}, {0.65, QColor(0x6cc3b4)}, {1, QColor(0xf2f6d0)}};
    }
    return {{0, QColor(0xf2f6d0)}, {0.35, QColor(0x6cc3b4)}, {0.7, QColor(0x2274ad)}, {1, QColor(0x14235c)}};
}

} // namespace steelyard::widgets
