#pragma once

#include "core/reports/records/report.h"

namespace unknot {

/// Reads a report as its text arrives, and parses one record at a time. Methods throw Error.
class ReportParser {
public:
    using RecordSink = std::function<void(const Record&, const QJsonObject& statedSummary)>;

    /// With `onRecord`, each record goes to that, and the report keeps only its id and its opening.
    explicit ReportParser(QString name, RecordSink onRecord = {})
        : m_name(std::move(name)), m_onRecord(std::move(onRecord)) {}

    void feed(const QByteArray& bytes);
    /// All but the records, each of which is a 0 here. So for a file of another sort, it is the whole.
    [[nodiscard]] const QByteArray& envelope() const { return m_envelope; }
    Report finish() &&;

private:
    void append(QByteArrayView text);
    void endRecord();
    void noteFurtherFields(const QJsonObject& stated, const QStringList& known);

    QString m_name;
    RecordSink m_onRecord;
    Report m_report;
    ReportDigest m_digest;
    QByteArray m_envelope;
    QByteArray m_record;
    int m_depth = 0;
    bool m_isInRecords = false;
    bool m_isInARecord = false;
    bool m_isInString = false;
    bool m_isEscaped = false;
};

} // namespace unknot
