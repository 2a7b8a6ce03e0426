#include "ui/audit/report_export.h"

#include "core/model/files.h"
#include "core/model/waiting.h"

#include <QAbstractTextDocumentLayout>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>
#include <QTextCursor>

namespace unknot {

namespace {

/// A word joiner after each hyphen. It has no glyph, so a command that is copied from the PDF does not get it.
void keepNamesWhole(QTextDocument& document) {
    QTextCursor whole(&document);
    whole.beginEditBlock();
    for (QTextCursor hyphen = document.find("-"); !hyphen.isNull(); hyphen = document.find("-", hyphen)) {
        hyphen.clearSelection();
        hyphen.insertText(QChar(0x2060));
    }
    whole.endEditBlock();
}

/// From a new page on. `pages` counts those of the whole file.
void printPages(const RichReport& rich, QPdfWriter& pdf, QPainter& painter, int& pages) {
    const QFont font(QFont().family(), 9);
    const QRectF body(0, 0, pdf.width(), pdf.height() - pdf.resolution() / 3.0); // The page's number stands below it.
    QTextDocument document;
    document.setDefaultFont(font);
    rich.fill(document);
    keepNamesWhole(document);
    document.documentLayout()->setPaintDevice(&pdf);
    document.setPageSize(body.size());
    for (int page = 0; page < document.pageCount(); ++page) {
        if (pages++ > 0)
            pdf.newPage();
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, Qt::black); // Whatever the window's theme is.
        context.clip = body.translated(0, page * body.height());
        painter.save();
        painter.translate(-context.clip.topLeft());
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
        painter.restore();
        painter.setFont(font);
        painter.drawText(QRect(0, 0, pdf.width(), pdf.height()), Qt::AlignRight | Qt::AlignBottom,
                         QString::number(pages));
    }
}

} // namespace

RichReport RichReport::of(const Document& story, const std::stop_token& stop, const Colours& colours) {
    RichReport rich;
    rich.html = toHtml(story, [&](QString svg) {
        throwIfStopped(stop);
        // The space keeps a new colour from being replaced in turn.
        for (const auto& [ofPaper, colour] : colours.asKeyValueRange())
            svg.replace("=\"" + ofPaper + '"', "= \"" + colour.name() + '"');
        constexpr int widest = 600;
        constexpr int tallest = 400;
        const int sharpness = rich.graphs.size() < 20 ? 3 : 1; // A sharp one takes up to 9 MB.
        QSvgRenderer renderer(svg.toUtf8());
        const QSize size =
            renderer.defaultSize().scaled(renderer.defaultSize().boundedTo({widest, tallest}), Qt::KeepAspectRatio);
        QImage image(size * sharpness, colours.isEmpty() ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
        image.fill(colours.isEmpty() ? Qt::white : Qt::transparent);
        QPainter painter(&image);
        renderer.render(&painter);
        painter.end();
        rich.graphs << image;
        return QString(R"(<img src="graph:%1" width="%2" height="%3">)")
            .arg(rich.graphs.size() - 1)
            .arg(size.width())
            .arg(size.height());
    });
    return rich;
}

void RichReport::fill(QTextDocument& document, const QString& furtherStyles) const {
    document.clear();
    for (qsizetype index = 0; index < graphs.size(); ++index)
        document.addResource(QTextDocument::ImageResource, QUrl("graph:" + QString::number(index)), graphs[index]);
    document.setIndentWidth(18);
    document.setHtml(QString(html).replace("</style>", furtherStyles + "</style>"));
}

void saveReport(const std::vector<Record>& outlines, const RecordReader& read, const QString& path,
                const std::stop_token& stop, const LeadingPages& lead) {
    const QString ending = QFileInfo(path).suffix().toLower();
    writeFileAtomically(path, [&](QIODevice& file) {
        if (ending != "pdf") {
            writeReport(
                outlines, read, ending,
                [&](const QByteArray& piece) {
                    throwIfStopped(stop);
                    file.write(piece);
                },
                lead);
            return;
        }
        QPdfWriter pdf(&file);
        pdf.setTitle(lead ? lead->title : openingOf({}).title);
        pdf.setPageMargins({20, 20, 20, 12}, QPageLayout::Millimeter);
        QPainter painter(&pdf);
        int pages = 0;
        const auto print = [&](Document part) {
            if (auto* first = part.blocks.empty() ? nullptr : std::get_if<Document::Heading>(&part.blocks.front()))
                first->startsPage = false; // Each part is on a new page already.
            printPages(RichReport::of(part, stop), pdf, painter, pages);
        };
        // Part by part, since the graphs of one record take over 10 MB.
        if (outlines.size() == 1)
            print(tellReport(outlines, read, lead));
        else
            tellInParts(outlines, read, print, lead);
    });
}

} // namespace unknot
