#include "core/reports/records/report.h"

#include "core/model/error.h"
#include "core/model/json.h"
#include "core/reports/records/unambiguous_json.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace unknot {

namespace {

const QString reportFormat = "unknot-report";

/// Of every record's summary and entries, in their order. It outlasts another layout or encoding of the file.
class ReportDigest {
public:
    void add(const QJsonObject& summary, const Record& record) {
        m_hash.addData(compactJson(summary).toUtf8());
        for (const Entry& entry : record.entries)
            m_hash.addData(entry.computedHash().toLatin1());
    }
    [[nodiscard]] QString value() const { return QString::fromLatin1(m_hash.result().toHex()); }

private:
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
};

} // namespace

Report Report::parse(const QByteArray& json, const QString& name) {
    return fromJson(parseUnambiguousJson(json, name, Text::tr("Only a report in JSON can be verified.")), name);
}

Report Report::fromJson(const QJsonObject& document, const QString& name) {
    if (document["format"] != reportFormat || !document["records"].isArray())
        throw Error(Text::tr("%1 is not a report of Unknot's.").with(name));
    if (document["formatVersion"] != formatVersion)
        throw Error(Text::tr("%1 is in a report format that this version of Unknot does not know.").with(name));
    Report report;
    const auto noteFurther = [&](const QJsonObject& stated, const QStringList& known) {
        for (const QString& key : stated.keys())
            if (!known.contains(key) && !report.furtherFields.contains(key))
                report.furtherFields << key;
    };
    noteFurther(document, {"format", "formatVersion", "records", "signatures"});
    ReportDigest digest;
    for (const QJsonValue each : document["records"].toArray()) {
        noteFurther(each.toObject(), {"summary", "entries"});
        report.summaries.push_back(each["summary"].toObject());
        std::vector<Entry> entries;
        for (const QJsonValue entry : each["entries"].toArray()) {
            const QJsonObject hashed = entries.emplace_back(Entry::fromJson(entry)).toJson();
            QStringList kept = hashed.keys(); // A value of another type is read as an empty one.
            kept.removeIf([&](const QString& key) { return hashed[key] != entry[key]; });
            noteFurther(entry.toObject(), kept);
        }
        report.records.push_back(Record::parse(each["summary"]["id"].toString(), std::move(entries)));
        digest.add(report.summaries.back(), report.records.back());
    }
    report.signatures = Signatures::fromJson(Signatures::Of::Report, digest.value(), document["signatures"]);
    return report;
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
    const QJsonObject header{{"format", reportFormat}, {"formatVersion", Report::formatVersion}};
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
