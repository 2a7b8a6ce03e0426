#include "core/reports/render/history.h"

#include <QJsonArray>

namespace unknot {

namespace {

QJsonValue jsonOfTime(const QDateTime& time) {
    return time.isValid() ? time.toUTC().toString(Qt::ISODate) : QJsonValue();
}

double secondsOf(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

std::vector<const ClusterChange*> oldestFirst(const History& history, const ScanRequest& request) {
    std::vector<const ClusterChange*> changes = history.latest(request, History::mostChanges);
    std::ranges::reverse(changes);
    return changes;
}

QString labelValue(QString text) {
    return '"' + text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n") + '"';
}

} // namespace

QJsonObject toJson(const ClusterChange& change) {
    QJsonObject json{{"time", jsonOfTime(change.time)},
                     {"change", nameOf(change.type)},
                     {"object", change.object.name.isEmpty() ? QString() : change.object.toString()},
                     {"text", change.text.english()}};
    if (!change.claim.name.isEmpty())
        json["claim"] = change.claim.toString();
    if (!change.incident.isEmpty())
        json["incident"] = change.incident;
    if (change.severity)
        json["severity"] = nameOf(*change.severity);
    if (!change.record.isEmpty())
        json["record"] = change.record;
    return json;
}

QJsonObject toJson(const Incident& incident) {
    QJsonArray downtimes;
    for (const WorkloadDowntime& each : byWorkload(incident.downtimes, incident.lastSeen))
        downtimes << QJsonObject{{"workload", each.workload.toString()},
                                 {"pods", QJsonArray::fromStringList(each.pods)},
                                 {"from", jsonOfTime(each.from)},
                                 {"until", jsonOfTime(each.until)},
                                 {"seconds", secondsOf(each.total)},
                                 {"marginSeconds", each.margin ? secondsOf(*each.margin) : QJsonValue()}};
    return {{"id", incident.id},
            {"object", incident.root.toString()},
            {"severity", nameOf(incident.severity)},
            {"title", incident.title.english()},
            {"cause", incident.cause.english()},
            {"began", jsonOfTime(incident.began)},
            {"ended", jsonOfTime(incident.ended)},
            {"ending", incident.ending.english()},
            {"downtimes", downtimes},
            {"records", QJsonArray::fromStringList(incident.records)}};
}

QString toPlainText(const ClusterChange& change, const QString& context, Ink ink) {
    QStringList lead{timeInWords(change.time), context, nameOf(change.type)};
    lead.removeAll(QString());
    Text text = change.text;
    if (change.type == ClusterChange::Type::IncidentResolved)
        text = Text::tr("%1. %2").with(change.title, text);
    TextPage page(ink);
    page.item(lead.join("  ") + ' ', text, 0,
              change.urgency != ClusterChange::Urgency::None ? TextPage::Style::Bad : TextPage::Style::Plain);
    return page.text();
}

QJsonObject toJson(const History& history, const ScanRequest& request) {
    QJsonArray changes;
    for (const ClusterChange* change : oldestFirst(history, request))
        changes << toJson(*change);
    QJsonArray incidents;
    for (const Incident* incident : history.incidents(request))
        incidents.prepend(toJson(*incident));
    return {{"context", history.context},
            {"lastSeen", jsonOfTime(history.lastSeen)},
            {"changes", changes},
            {"incidents", incidents}};
}

QString toPlainText(const History& history, const ScanRequest& request, Ink ink) {
    QString text;
    for (const ClusterChange* change : oldestFirst(history, request))
        text += toPlainText(*change, {}, ink);
    TextPage page(ink);
    const std::vector<const Incident*> incidents = history.incidents(request);
    if (!incidents.empty())
        page.heading(Text::tr("Incidents, each with the command for its report:"));
    for (const Incident* incident : incidents) {
        const Text state = incident->lasts()
                               ? Text::tr("not over yet")
                               : Text::tr("over after %1").with(roughly(ageAt(incident->began, incident->ended)));
        page.line(Text::join({timeInWords(incident->began), incident->title, state}, " · "), 1);
        page.line("unknotctl report " + incident->id, 2, TextPage::Style::Command);
    }
    page.paragraph(
        Text::tr("Unknot last looked at %1. It keeps a history only while the window or scan --watch is open.")
            .with(timeInWords(history.lastSeen)));
    return text + '\n' + page.text();
}

QString toPrometheusText(const std::vector<ScanMetrics>& scans) {
    QString text;
    const auto family = [&](const QString& name, const QString& help, const auto& addSamples) {
        text += "# HELP " + name + ' ' + help + "\n# TYPE " + name + " gauge\n";
        for (const ScanMetrics& scan : scans)
            addSamples(scan, [&](const QString& labels, qint64 value) {
                text += name + "{context=" + labelValue(scan.context) + labels + "} " + QString::number(value) + '\n';
            });
    };
    if (scans.empty())
        return text;
    family("unknot_findings", "Findings of the last scan.", [](const ScanMetrics& scan, const auto& add) {
        for (const auto& [key, count] : scan.counts.bySeverityAndCause)
            add(",severity=" + labelValue(key.first) + ",cause=" + labelValue(key.second), count);
    });
    family("unknot_unread_kinds", "Kinds that it could not read, which can hide findings.",
           [](const ScanMetrics& scan, const auto& add) {
               if (scan.time.isValid())
                   add({}, scan.counts.unreadKinds);
           });
    family("unknot_scan_whole_cluster", "1 if it covered all namespaces.",
           [](const ScanMetrics& scan, const auto& add) {
               if (scan.time.isValid())
                   add({}, scan.counts.namespaces.isEmpty() ? 1 : 0);
           });
    family("unknot_scan_timestamp_seconds", "When that scan was made, or 0 if it failed.",
           [](const ScanMetrics& scan, const auto& add) {
               add({}, scan.time.isValid() ? scan.time.toSecsSinceEpoch() : 0);
           });
    return text;
}

} // namespace unknot
