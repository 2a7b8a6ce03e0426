#include "core/records/report.h"

#include "core/model/error.h"
#include "core/model/json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace unknot {

namespace {
const QString reportFormat = "unknot-report";
} // namespace

Report Report::parse(const QByteArray& json, const QString& name) {
    const QJsonDocument document = parseJson(json, name, Text::tr("Only a report in JSON can be verified."));
    if (document["format"] != reportFormat || !document["records"].isArray())
        throw Error(Text::tr("%1 is not a report of Unknot's.").with(name));
    if (document["formatVersion"] != formatVersion)
        throw Error(Text::tr("%1 is in a report format that this version of Unknot does not know.").with(name));
    Report report;
    for (const QJsonValue each : document["records"].toArray()) {
        report.summaries.push_back(each["summary"].toObject());
        std::vector<Entry> entries;
        for (const QJsonValue entry : each["entries"].toArray())
            entries.push_back(Entry::fromJson(entry));
        report.records.push_back(Record::parse(each["summary"]["id"].toString(), std::move(entries)));
    }
    return report;
}

QByteArray Report::toJson() const {
    QJsonArray all;
    for (const Record& record : records) {
        QJsonArray entries;
        for (const Entry& entry : record.entries)
            entries << entry.toJson();
        all << QJsonObject{{"summary", summaryOf(record)}, {"entries", entries}};
    }
    return QJsonDocument(QJsonObject{{"format", reportFormat}, {"formatVersion", formatVersion}, {"records", all}})
        .toJson();
}

} // namespace unknot
