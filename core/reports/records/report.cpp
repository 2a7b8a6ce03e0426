#include "core/reports/records/report.h"

#include "core/model/error.h"
#include "core/model/json.h"
#include "core/reports/records/report_parser.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace unknot {

Report Report::parse(const QByteArray& json, const QString& name) {
    ReportParser parser(name);
    parser.feed(json);
    return std::move(parser).finish();
}

void ReportDigest::add(const QJsonObject& summary, const Record& record) {
    m_hash.addData(compactJson(summary).toUtf8());
    for (const Entry& entry : record.entries)
        m_hash.addData(entry.computedHash().toLatin1());
}

QString digestOfReport(const std::vector<Record>& outlines, const RecordReader& read) {
    ReportDigest digest;
    for (const Record& outline : outlines) {
        const Record record = read(outline);
        digest.add(summaryOf(record), record);
    }
    return digest.value();
}

void writeReportJson(const std::vector<Record>& outlines, const RecordReader& read, const ByteSink& write,
                     const QStringList& signatures) {
    const QJsonObject header{{"format", Report::format}, {"formatVersion", Report::formatVersion}};
    write(QJsonDocument(header).toJson().trimmed().chopped(2) + ",\n    \"records\": [\n");
    for (const Record& outline : outlines) {
        const Record record = read(outline);
        QJsonArray entries;
        for (const Entry& entry : record.entries)
            entries << entry.toJson();
        const QByteArray json =
            QJsonDocument(QJsonObject{{"summary", summaryOf(record)}, {"entries", entries}}).toJson();
        write("        " + json.trimmed().replace('\n', "\n        ") + (&outline == &outlines.back() ? "\n" : ",\n"));
    }
    write("    ]");
    if (!signatures.isEmpty())
        write(",\n    \"signatures\": " + compactJson(QJsonArray::fromStringList(signatures)).toUtf8());
    write("\n}\n");
}

} // namespace unknot
