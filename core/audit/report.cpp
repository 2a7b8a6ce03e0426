#include "core/audit/report.h"

#include "core/audit/trail.h"
#include "core/claims/gates.h"
#include "core/model/error.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace unknot {

namespace {
const QString reportFormat = "unknot-report";
} // namespace

Report Report::ofPeriod(const QDateTime& since, const QDateTime& until) {
    Report report;
    for (const Record& outline : trail::outlines())
        if ((!since.isValid() || outline.opened() >= since) && (!until.isValid() || outline.opened() < until))
            report.records.push_back(trail::read(outline.id));
    return report;
}

Report Report::parse(const QByteArray& json, const QString& name) {
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError)
        throw Error(Text::tr("%1 is not JSON (%2 at byte %3). Only a report in JSON can be verified.")
                        .with(name, error.errorString(), QString::number(error.offset)));
    if (document["format"] != reportFormat || !document["records"].isArray())
        throw Error(Text::tr("%1 is not a report of Unknot's.").with(name));
    if (document["formatVersion"] != formatVersion)
        throw Error(Text::tr("%1 is in a report format that this version of Unknot does not know.").with(name));
    Report report;
    for (const QJsonValue each : document["records"].toArray()) {
        report.summaries.push_back(each["summary"].toObject());
        report.records.push_back({each["summary"]["id"].toString(), {}});
        for (const QJsonValue entry : each["entries"].toArray())
            report.records.back().entries.push_back(Entry::fromJson(entry));
    }
    return report;
}

QByteArray Report::toJson() const {
    QJsonArray all;
    for (const Record& record : records) {
        QJsonArray entries;
        for (const Entry& entry : record.entries)
            entries << entry.toJson();
        all << QJsonObject{{"summary", record.summary()}, {"entries", entries}};
    }
    return QJsonDocument(QJsonObject{{"format", reportFormat}, {"formatVersion", formatVersion}, {"records", all}})
        .toJson();
}

GateCounts GateCounts::of(const std::vector<Record>& outlines) {
    GateCounts counts;
    for (const Gate gate : {Gate::InFlight, Gate::Pause, Gate::MultiNode, Gate::Rebinding, Gate::FreedVolume})
        counts.deferred.insert(gateName(gate), 0);
    for (const Record& record : outlines) {
        const QJsonObject summary = record.summary();
        if (const auto count = counts.deferred.find(summary["gate"].toString()); count != counts.deferred.end())
            ++*count;
        counts.exempted += summary["exempted"].toBool() ? 1 : 0;
    }
    return counts;
}

QString GateCounts::toPrometheusText() const {
    QString text = "# HELP pvc_unbinder_gate_deferred_total Unbinds that a gate refused.\n# TYPE "
                   "pvc_unbinder_gate_deferred_total counter\n";
    for (const auto& [gate, count] : deferred.asKeyValueRange())
        text += "pvc_unbinder_gate_deferred_total{gate=\"" + gate + "\"} " + QString::number(count) + '\n';
    return text +
           "# HELP pvc_unbinder_gate_exempted_total Unbinds that went ahead by an exemption from Gate 3.\n"
           "# TYPE pvc_unbinder_gate_exempted_total counter\npvc_unbinder_gate_exempted_total " +
           QString::number(exempted) + '\n';
}

} // namespace unknot
