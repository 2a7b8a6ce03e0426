#pragma once

#include "core/reports/render/text_page.h"
#include "core/views/history/history.h"

#include <QJsonObject>

namespace unknot {

QJsonObject toJson(const ClusterChange& change);
QJsonObject toJson(const Incident& incident);
/// One line.
QString toPlainText(const ClusterChange& change, const QString& context, Ink ink);

/// Only what is in the request's namespaces.
QJsonObject toJson(const History& history, const ScanRequest& request);
QString toPlainText(const History& history, const ScanRequest& request, Ink ink);

/// A scan's counts, for Prometheus.
struct ScanMetrics {
    QString context;
    QDateTime time; // Invalid if the scan failed.
    FindingCounts counts;
};
QString toPrometheusText(const std::vector<ScanMetrics>& scans);

} // namespace unknot
