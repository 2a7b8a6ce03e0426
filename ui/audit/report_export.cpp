#include "ui/audit/report_export.h"

#include "core/model/files.h"
#include "core/model/waiting.h"
#include "core/reports/render/story.h"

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

} // namespace

RichReport RichReport::of(const Document& story, const std::stop_token& stop) {
    RichReport rich;
    rich.html = toHtml(story, [&](const QString& svg) {
        throwIfStopped(stop);
        constexpr int widest = 600;
        constexpr int tallest = 400;
        constexpr int sharpness = 3;
        QSvgRenderer renderer(svg.toUtf8());
        const QSize size =
            renderer.defaultSize().scaled(renderer.defaultSize().boundedTo({widest, tallest}), Qt::KeepAspectRatio);
        QImage image(size * sharpness, QImage::Format_RGB32);
        image.fill(Qt::white);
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
                const std::stop_token& stop) {
    const QString ending = QFileInfo(path).suffix().toLower();
    writeFileAtomically(path, [&](QIODevice& file) {
        if (ending != "pdf") {
            writeReport(outlines, read, ending, [&](const QByteArray& piece) {
                throwIfStopped(stop);
                file.write(piece);
            });
            return;
        }
        QTextDocument document;
        document.setDefaultFont(QFont(document.defaultFont().family(), 9));
        RichReport::of(tellReport(outlines, read), stop).fill(document);
        keepNamesWhole(document);
        QPdfWriter pdf(&file);
        pdf.setTitle("Unknot audit report");
        pdf.setPageMargins({});
        document.print(&pdf);
    });
}

} // namespace unknot
