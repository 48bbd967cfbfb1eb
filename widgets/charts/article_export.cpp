#include "widgets/charts/article_export.h"

#include "core/document/files.h"
#include "widgets/charts/chart_export.h"
#include "widgets/text.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace steelyard::widgets {
namespace {

std::string htmlOf(const Article& article, bool paged) {
    const auto pictureUrl = [paged](const Chart& chart) {
        const QByteArray picture = chartPicture(chart, paged ? PictureFormat::Png : PictureFormat::Svg);
        return (paged ? "data:image/png;base64," : "data:image/svg+xml;base64,") + picture.toBase64().toStdString();
    };
    const auto translate = [](const char* key) { return shown(Core::tr(key)).toStdString(); };
    return articleHtml(article, {pictureUrl, paged, translate});
}

/// Starts a new page for each chapter that would otherwise be cut in two.
void keepChaptersWhole(QTextDocument& document) {
    std::vector<QTextBlock> headings;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 2) {
            headings.push_back(block);
        }
    }
    const auto pageAt = [&](const QTextBlock& block, bool end) {
        const QRectF box = document.documentLayout()->blockBoundingRect(block);
        return static_cast<int>((end ? box.bottom() - 1 : box.top()) / document.pageSize().height());
    };
    for (std::size_t index = 0; index < headings.size(); ++index) {
        const QTextBlock last = index + 1 < headings.size() ? headings[index + 1].previous() : document.lastBlock();
        if (pageAt(headings[index], false) != pageAt(last, true)) {
            QTextBlockFormat format;
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(headings[index]).mergeBlockFormat(format);
        }
    }
}

std::string pdfOf(const Article& article) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(shown(article.title));
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({18, 14, 18, 10}, QPageLayout::Millimeter);
    pdf.setResolution(96);

    QTextDocument document;
    document.documentLayout()->setPaintDevice(&pdf);
    document.setUseDesignMetrics(true);
    QFont font = document.defaultFont();
    font.setPointSizeF(8.5);
    document.setDefaultFont(font);
    document.setHtml(qt(htmlOf(article, true)));
    constexpr int footer = 24;
    const QSizeF page(pdf.width(), pdf.height() - footer);
    document.setPageSize(page);
    keepChaptersWhole(document);

    QPainter painter(&pdf);
    for (int number = 0; number < document.pageCount(); ++number) {
        if (number > 0) {
            pdf.newPage();
        }
        painter.save();
        painter.translate(0, -number * page.height());
        QAbstractTextDocumentLayout::PaintContext context;
        context.clip = {{0, number * page.height()}, page};
        context.palette.setColor(QPalette::Text, Qt::black);
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
        painter.restore();
        painter.setFont(font);
        painter.setPen(Qt::gray);
        painter.drawText(QRectF(0, page.height(), page.width(), footer), Qt::AlignRight | Qt::AlignBottom,
                         QString("%1 / %2").arg(number + 1).arg(document.pageCount()));
    }
    painter.end();
    return buffer.data().toStdString();
}

} // namespace

void saveArticle(const Article& article, const std::filesystem::path& file) {
    switch (articleFormatOf(file)) {
    case ArticleFormat::Html:
        return writeFile(file, htmlOf(article, false));
    case ArticleFormat::Pdf:
        return writeFile(file, pdfOf(article));
    case ArticleFormat::Markdown:
        return writeFile(file, articleMarkdown(article));
    }
}

} // namespace steelyard::widgets
