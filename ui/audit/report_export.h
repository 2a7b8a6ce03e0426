#pragma once

#include "core/reports/records/report.h"
#include "core/reports/render/document.h"

#include <QImage>
#include <QTextDocument>

#include <stop_token>

namespace unknot {

/// A report's page for Qt's rich text, which cannot draw inline SVG. Making it runs Graphviz, so it belongs in a job.
struct RichReport {
    QString html;
    QList<QImage> graphs;

    static RichReport of(const Document& story, const std::stop_token& stop);
    void fill(QTextDocument& document, const QString& furtherStyles = {}) const;
};

/// As JSON, Markdown, PDF or else HTML, by the name's ending, and atomically. Throws Error.
void saveReport(const std::vector<Record>& outlines, const RecordReader& read, const QString& path,
                const std::stop_token& stop);

} // namespace unknot
