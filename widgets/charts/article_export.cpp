#include "widgets/charts/article_export.h"

#include "core/document/files.h"
#include "widgets/charts/chart_export.h"
#include "widgets/text.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>

namespace steelyard::widgets {
namespace {

HtmlStyle styleWith(PictureFormat format) {
    const auto pictureUrl = [format](const Chart& chart) {
        return (format == PictureFormat::Png ? "data:image/png;base64," : "data:image/svg+xml;base64,") +
               chartPicture(chart, format).toBase64().toStdString();
    };
    return {pictureUrl, translated};
}

/// Prints sheets one below the other, and starts a new page for one that would otherwise be cut in two.
class SheetPrinter {
public:
    explicit SheetPrinter(QPdfWriter& pdf) : pdf_(pdf), painter_(&pdf), page_(pdf.width(), pdf.height() - footer) {
        font_.setPointSizeF(8.5);
        numberPage();
    }

    void print(const std::string& html) {
        QTextDocument document;
        document.documentLayout()->setPaintDevice(&pdf_);
        document.setDefaultFont(font_);
        document.setHtml(qt(html));
        document.setTextWidth(page_.width());
        const double height = document.size().height();
        if (height > page_.height()) {
            document.setPageSize(page_);
        }
        for (int part = 0; part < document.pageCount(); ++part) {
            if (used_ > 0 && used_ + height > page_.height()) {
                pdf_.newPage();
                numberPage();
                used_ = 0;
            }
            QAbstractTextDocumentLayout::PaintContext context;
            context.clip = {{0, part * page_.height()}, page_};
            context.palette.setColor(QPalette::Text, Qt::black);
            painter_.save();
            painter_.translate(0, used_ - context.clip.top());
            painter_.setClipRect(context.clip);
            document.documentLayout()->draw(&painter_, context);
            painter_.restore();
            used_ += height + gap;
        }
    }

private:
    static constexpr int footer = 24;
    static constexpr int gap = 14;

    void numberPage() {
        painter_.setFont(font_);
        painter_.setPen(Qt::gray);
        painter_.drawText(QRectF(0, page_.height(), page_.width(), footer), Qt::AlignRight | Qt::AlignBottom,
                          QString::number(++pages_));
    }

    QPdfWriter& pdf_;
    QPainter painter_;
    QSizeF page_;
    QFont font_;
    double used_ = 0;
    int pages_ = 0;
};

std::string pdfOf(const Article& article) {
    const std::vector<std::string> sheets = articleSheets(article, styleWith(PictureFormat::Png));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(shown(article.title));
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({18, 14, 18, 10}, QPageLayout::Millimeter);
    pdf.setResolution(96);
    {
        SheetPrinter printer(pdf);
        for (const std::string& sheet : sheets) {
            printer.print(sheet);
        }
    }
    return buffer.data().toStdString();
}

} // namespace

void saveArticle(const Article& article, const std::filesystem::path& file) {
    switch (articleFormatOf(file)) {
    case ArticleFormat::Html:
        return writeFile(file, articleHtml(article, styleWith(PictureFormat::Svg)));
    case ArticleFormat::Pdf:
        return writeFile(file, pdfOf(article));
    case ArticleFormat::Markdown:
        return writeFile(file, articleMarkdown(article, translated));
    }
}

} // namespace steelyard::widgets
