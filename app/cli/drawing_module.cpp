#include "app/cli/drawing.h"
#include "widgets/charts/article_export.h"
#include "widgets/charts/chart_export.h"

#include <QApplication>

#include <array>

namespace steelyard::cli {
namespace {

class OffscreenDrawing : public Drawing {
public:
    void saveChart(const Chart& chart, const std::filesystem::path& file) override { widgets::saveChart(chart, file); }
    void saveArticle(const Article& article, const std::filesystem::path& file) override {
        widgets::saveArticle(article, file);
    }

private:
    std::array<std::string, 3> words_{"steelyard", "-platform", "offscreen"};
    std::array<char*, 4> arguments_{words_[0].data(), words_[1].data(), words_[2].data(), nullptr};
    int count_ = 3;
    QApplication application_{count_, arguments_.data()};
};

} // namespace
} // namespace steelyard::cli

/// The module's one entry. The caller owns the result.
extern "C" Q_DECL_EXPORT steelyard::cli::Drawing* steelyardNewDrawing() {
    // Otherwise Qt talks of desktop settings that drawing to a file does not use.
    qputenv("QT_LOGGING_RULES", "*.warning=false");
    return new steelyard::cli::OffscreenDrawing;
}
