#include "core/reports/render/incident_report.h"

#include "core/reports/render/story.h"
#include "core/reports/render/wording.h"

namespace unknot {

namespace {

using Heading = Document::Heading;
using Paragraph = Document::Paragraph;

QString clockOf(const QDateTime& time) {
    return timeInWords(time).remove(" UTC");
}

/// To the second: "4 min 17 s".
QString exactly(Duration duration) {
    const qint64 seconds = std::chrono::round<std::chrono::seconds>(duration).count();
    QStringList parts;
    if (seconds >= 3600)
        parts << QString::number(seconds / 3600) + " h";
    if (seconds >= 60)
        parts << QString::number(seconds / 60 % 60) + " min";
    return (parts << QString::number(seconds % 60) + " s").join(' ');
}

/// Each disk that was erased, left behind or given up.
QStringList costsOf(const Incident& incident, const std::vector<Record>& records) {
    QStringList costs;
    for (const auto* sentences : {&incident.losses, &incident.doubts})
        for (const auto& [key, sentence] : *sentences)
            costs << sentence.english();
    for (const Record& record : records)
        for (const QString& volume : record.closing.value_or(ApplyResult()).retainedVolumes)
            if (costs.filter(volume).isEmpty())
                costs << "The fix \"" + subjectOf(record) + "\" left volume " + volume + " behind, set to Retain.";
    return costs;
}

Document::Callout outcomeOf(const Incident& incident, const QStringList& costs) {
    QString data = "Unknot saw no volume of this incident erased, and no pod start without its data.";
    if (!incident.losses.empty())
        data =
            "Not all data came through. These claims no longer have theirs: " + someOf(incident.lostClaims).english() +
            '.';
    else if (!incident.doubts.empty())
        data = incident.doubts.begin()->second.english();
    else if (!costs.isEmpty())
        data = "A fix left a disk behind: see \"What was given up\".";
    if (incident.lasts())
        return {Truth::Fails, "Not over yet",
                (data + " As of " + timeInWords(incident.lastSeen) + ", it had lasted " +
                 exactly(ageAt(incident.began, incident.lastSeen)) + ". " + incident.whatIsStillDown().english())
                    .trimmed()};
    const Truth allIsWell = !incident.losses.empty() ? Truth::Fails : costs.isEmpty() ? Truth::Holds : Truth::Unknown;
    return {allIsWell, "Over after " + exactly(ageAt(incident.began, incident.ended)), data};
}

Document::Table circumstancesOf(const History& history, const Incident& incident) {
    Document::Table table{{},
                          {{"Cluster", history.context},
                           {"Namespace", incident.ns},
                           {"Severity", severityInWords(incident.severity).english()},
                           {"Began", timeInWords(incident.began)},
                           {"Noticed by Unknot", timeInWords(incident.noticed)},
                           {"Ended", timeInWords(incident.ended)},
                           {"Id", incident.id}}};
    std::erase_if(table.rows, [](const QStringList& row) { return row.last().isEmpty(); });
    return table;
}

void addDowntimes(const Incident& incident, Document& document) {
    if (incident.downtimes.empty())
        return;
    Document::Table table{{"Workload", "Pods", "Down from (UTC)", "Ready again", "Downtime"}, {}};
    for (const WorkloadDowntime& each : byWorkload(incident.downtimes, incident.lastSeen)) {
        QString end = each.until.isValid() ? clockOf(each.until) : "still down";
        if (each.wasRemoved && each.until.isValid())
            end = "no longer wanted at " + end;
        QString time = "at least " + exactly(each.total);
        if (each.wasUnwatched)
            time = "up to about " + exactly(each.total) + ", since nobody was watching";
        else if (each.margin && each.until.isValid())
            time = exactly(each.total) + " ± " + exactly(*each.margin);
        table.rows.push_back({each.workload.toString(), someOf(each.pods).english(), clockOf(each.from), end, time});
    }
    document.blocks.insert(
        document.blocks.end(),
        {Heading{2, "Downtime"}, table,
         Document::List{{"A workload counts as down while one of these pods is not Ready, even if other replicas "
                         "serve. A node is taken to have died halfway between its last heartbeat and the next."}}});
}

Document::Table timelineOf(const History& history, const Incident& incident, const std::vector<Record>& records) {
    std::multimap<QDateTime, QString> moments;
    for (const ClusterChange& change : history.changes) {
        if (!incident.includes(change) || change.type == ClusterChange::Type::Fix)
            continue;
        QString text = change.text.english();
        if (change.type == ClusterChange::Type::IncidentOpened)
            text = "Unknot reported it: " + change.title.english() + '.';
        else if (change.type == ClusterChange::Type::IncidentResolved)
            text = "The incident ended.";
        else if (change.isALoss())
            text = change.title.english() + '.';
        moments.emplace(change.time, text);
    }
    if (moments.empty() || moments.begin()->first > incident.began)
        moments.emplace(incident.began, "The first sign of the trouble.");
    for (const Record& record : records) {
        moments.emplace(record.opened, "The fix \"" + subjectOf(record) + "\" began.");
        if (record.closing)
            moments.emplace(record.closed, "The fix \"" + subjectOf(record) +
                                               "\" ended: " + describeOutcome(record.outcome()).english() + '.');
    }
    for (const WorkloadDowntime& each : byWorkload(incident.downtimes, incident.lastSeen))
        if (each.until.isValid() && !each.wasRemoved)
            moments.emplace_hint(moments.lower_bound(each.until), each.until,
                                 each.workload.label() + " was Ready again.");
    Document::Table table{{"Time (UTC)", "What happened"}, {}};
    for (const auto& [time, text] : moments)
        table.rows.push_back({clockOf(time), text});
    return table;
}

void addFixes(const Incident& incident, const std::vector<Record>& records, Document& document) {
    document.blocks.emplace_back(Heading{2, "Fixes"});
    if (incident.records.isEmpty())
        document.blocks.emplace_back(Paragraph{"The audit trail on this computer has no fix for this incident."});
    Document::Table table{{"Fix", "By", "Reason or ticket", "Outcome"}, {}};
    for (const Record& record : records)
        table.rows.push_back({subjectOf(record), record.userName(),
                              record.opening.reason.section("(confirmed in the queue", 0, 0),
                              describeOutcome(record.outcome()).english()});
    if (!records.empty())
        document.blocks.emplace_back(table);
    for (const QString& id : incident.records)
        if (std::ranges::count(records, id, &Record::id) == 0)
            document.blocks.emplace_back(Paragraph{"The record " + id + " could not be read from the audit trail."});
}

QStringList whatIsLeft(const Incident& incident, const std::vector<Record>& records) {
    QStringList left;
    for (const Text& each : incident.leftToDo)
        left << each.english();
    for (const Record& record : records) {
        const ApplyResult closing = record.closing.value_or(ApplyResult());
        for (const auto& [text, command] : closing.recovery.value_or(Recovery()).stepsLeft)
            left << text.english() + ' ' + command.in({});
        for (const QString& volume : closing.retainedVolumes)
            left << "Decide whether you still need the data on volume " + volume +
                        ". Unknot never erases it, but a local disk can be read only while its node exists.";
    }
    left.removeDuplicates();
    return left;
}

void addSection(const QString& title, const QStringList& sentences, const QString& otherwise, Document& document) {
    document.blocks.emplace_back(Heading{2, title});
    for (const QString& sentence : sentences.isEmpty() ? QStringList{otherwise} : sentences)
        document.blocks.emplace_back(Paragraph{sentence});
}

} // namespace

Document tellIncident(const History& history, const Incident& incident, const std::vector<Record>& records) {
    const QStringList costs = costsOf(incident, records);
    Document document{"Unknot incident report",
                      {Heading{1, incident.title.english()}, outcomeOf(incident, costs),
                       circumstancesOf(history, incident), Heading{2, "Cause"}, Paragraph{incident.cause.english()}}};
    addDowntimes(incident, document);
    document.blocks.insert(document.blocks.end(), {Heading{2, "Timeline"}, timelineOf(history, incident, records)});
    addFixes(incident, records, document);
    addSection("What was given up", costs, "Nothing that Unknot saw.", document);
    addSection("What is left to do", whatIsLeft(incident, records), "Nothing that Unknot knows of.", document);
    QStringList basis{"These pages are from Unknot's history, as of " + timeInWords(incident.lastSeen) + '.'};
    if (!records.empty())
        basis << "The appendix has the record of each fix. Only those can be verified and signed.";
    document.blocks.emplace_back(Document::List{{basis.join(' ')}});
    return document;
}

} // namespace unknot
