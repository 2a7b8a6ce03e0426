#pragma once

#include "core/reports/render/story.h"

#include <QImage>
#include <QTextDocument>

#include <stop_token>

namespace unknot {

/// A report's page for Qt's rich text, which cannot draw inline SVG. Making it runs Graphviz, so it belongs in a job.
struct RichReport {
    QString html;
    QList<QImage> graphs;

    /// For each colour of `paper`, the one to use in its place.
    using Colours = QMap<QString, QColor>;

    static RichReport of(const Document& story, const std::stop_token& stop, const Colours& colours = {});
    void fill(QTextDocument& document, const QString& furtherStyles = {}) const;
};

/// As JSON, Markdown, PDF or else HTML, by the name's ending, and atomically. Throws Error.
void saveReport(const std::vector<Record>& outlines, const RecordReader& read, const QString& path,
                const std::stop_token& stop, const LeadingPages& lead = {});

} // namespace unknot
