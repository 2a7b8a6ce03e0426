#pragma once

#include "core/records/report.h"

#include <QImage>
#include <QTextDocument>

namespace unknot {

/// A report's page for Qt's rich text, which cannot draw inline SVG. Making it runs Graphviz, so it belongs in a job.
struct RichReport {
    QString html;
    QList<QImage> graphs;

    static RichReport of(const Report& report);
    void fill(QTextDocument& document) const;
};

/// As JSON, Markdown, PDF or else HTML, by the name's ending, and atomically. Throws Error.
void saveReport(const Report& report, const QString& path);

} // namespace unknot
