#pragma once

#include "core/reports/records/record.h"

#include <QCryptographicHash>

namespace unknot {

/// Records as they stand in the trail, for a reviewer without the cluster.
struct Report {
    static constexpr const char* format = "unknot-report";
    static constexpr int formatVersion = 1;

    std::vector<Record> records;
    std::vector<QJsonObject> summaries; // As a file states them; empty for records fresh from the trail.
    QStringList furtherFields;          // Of a file. No hash or signature covers them.
    Signatures signatures{Signatures::Of::Report};

    /// Throws Error.
    static Report parse(const QByteArray& json, const QString& name);
};

/// Of every record's summary and entries, in their order. It outlasts another layout or encoding of the file.
class ReportDigest {
public:
    void add(const QJsonObject& summary, const Record& record);
    [[nodiscard]] QString value() const { return QString::fromLatin1(m_hash.result().toHex()); }

private:
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
};

using ByteSink = std::function<void(const QByteArray&)>;
/// Gives the whole of a record of which an outline is known, so that only one is in memory at a time.
using RecordReader = std::function<Record(const Record& outline)>;

/// What the signatures of their report are of.
QString digestOfReport(const std::vector<Record>& outlines, const RecordReader& read);

void writeReportJson(const std::vector<Record>& outlines, const RecordReader& read, const ByteSink& write,
                     const QStringList& signatures = {});

} // namespace unknot
