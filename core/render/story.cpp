#include "core/render/story.h"

#include "core/model/duration.h"
#include "core/model/proof_json.h"
#include "core/render/commands.h"
#include "core/render/timeline.h"

#include <QJsonArray>

namespace unknot {

namespace {

using Heading = Document::Heading;
using Paragraph = Document::Paragraph;

QDateTime timeOf(const QString& written) {
    return QDateTime::fromString(written, Qt::ISODate);
}

QString wordsOf(const QJsonValue& list) {
    return list.toVariant().toStringList().join(", ");
}

QString executiveSummary(const Record& record) {
    const QJsonObject summary = record.summary();
    const QJsonObject verdict = record.data(part::verdict);
    const QString user = summary["user"].toString().isEmpty() ? "a user" : summary["user"].toString();
    const QString act = summary["type"] == "apply"     ? "confirmed a fix on"
                        : summary["type"] == "refusal" ? "was refused a fix on"
                                                       : "saved a diagnosis of";
    QStringList sentences{verdict["cause"].toString(),
                          "At " + record.opened().toString("HH:mm 'UTC on' yyyy-MM-dd") + ", " + user + ' ' + act +
                              ' ' + summary["cluster"].toString() + '.',
                          verdict["advice"].toString()};
    if (!record.data(part::plan).isEmpty())
        sentences.last().prepend("The plan: ");
    if (summary["type"] == "apply")
        sentences << "Outcome: " + record.outcome() + '.' << record.data(part::closed).value("message").toString();
    const QDateTime since = timeOf(verdict["since"].toString());
    if (since.isValid() && record.outcome() == ending::done)
        sentences << "The trouble lasted " +
                         roughly(Duration(since.msecsTo(timeOf(record.entries.back().time)))).english() + '.';
    sentences.removeAll(QString());
    return sentences.join(' ');
}

Document::Table factsOf(const Record& record) {
    const QJsonObject opening = record.data(part::opened);
    const QJsonObject options =
        opening["request"]["remedy"] == "unbind" ? opening["request"]["options"].toObject() : QJsonObject();
    QStringList set;
    for (const QString& key : options.keys())
        if (const QString value = options[key].isArray() ? wordsOf(options[key]) : options[key].toVariant().toString();
            !value.isEmpty() && value != "false" && key != "applications")
            set << key + '=' + value;
    Document::Table table{
        {"Fact", "Value"},
        {{"Record", record.id},
         {"Cluster", (opening["cluster"]["name"].toString() + ' ' + opening["cluster"]["server"].toString()).trimmed()},
         {"UID of kube-system", opening["cluster"]["uid"].toString()},
         {"User, as the server reports", opening["identity"]["username"].toString()},
         {"Groups", wordsOf(opening["identity"]["groups"])},
         {"Reason or ticket", opening["reason"].toString()},
         {"Verdict",
          (record.summary().value("verdict").toString() + ' ' + record.summary().value("gate").toString()).trimmed()},
         {"Accepted warnings", wordsOf(opening["acceptedWarnings"])},
         {"Exempt claims", wordsOf(record.data(part::exempted).value("claims"))},
         {"Options", set.join(", ")},
         {"Made by",
          opening["program"].toString() + ", rule set " + QString::number(opening["ruleSetVersion"].toInt())},
         {"Last hash", record.entries.empty() ? QString() : record.entries.back().hash}}};
    std::erase_if(table.rows, [](const QStringList& row) { return row.last().isEmpty(); });
    return table;
}

void addPlan(const QJsonObject& plan, Document& document) {
    if (plan["steps"].toArray().isEmpty())
        return;
    document.blocks.emplace_back(Heading{2, "Steps"});
    int number = 0;
    for (const QJsonValue step : plan["steps"].toArray()) {
        document.blocks.emplace_back(Paragraph{"Step " + QString::number(++number) + ": " + step["verb"].toString() +
                                               ' ' + step["object"].toString() + ". " + step["text"].toString() + '.'});
        Document::Table changes{{"Field", "Before", "After"}, {}};
        for (const QJsonValue change : step["changes"].toArray())
            changes.rows.push_back(
                {change["field"].toString(), change["before"].toString(), change["after"].toString()});
        if (!changes.rows.empty())
            document.blocks.emplace_back(changes);
    }
    for (const QJsonValue warning : plan["warnings"].toArray())
        document.blocks.emplace_back(
            Paragraph{"Warning " + warning["code"].toString() + ": " + warning["text"].toString()});
}

Document::Table writesOf(const Record& record) {
    Document::Table table{{"Time", "Request", "Answer"}, {}};
    for (const Entry& entry : record.entries) {
        const QString path = entry.data["path"].toString();
        const bool isRenewal = entry.data["method"] == "PATCH" && path.contains("/leases/");
        if (entry.part != part::intent || isRenewal)
            continue;
        const auto result = std::ranges::find_if(record.entries, [&](const Entry& each) {
            return each.part == part::result && each.data["intent"] == entry.number;
        });
        const int status = result == record.entries.end() ? 0 : result->data["status"].toInt();
        const QString message = result == record.entries.end() ? QString() : result->data["message"].toString();
        table.rows.push_back({timeOf(entry.time).toString("HH:mm:ss.zzz"), entry.data["method"].toString() + ' ' + path,
                              status == 0         ? "none: it may have been applied"
                              : message.isEmpty() ? QString::number(status)
                                                  : message});
    }
    return table;
}

void addOutcome(const Record& record, Document& document) {
    const QJsonObject closing = record.data(part::closed);
    document.blocks.emplace_back(Heading{2, "Outcome"});
    document.blocks.emplace_back(Paragraph{record.outcome() + ": " +
                                           closing["message"].toString("The run has not ended, or its process died.")});
    for (const QJsonValue note : closing["notes"].toArray())
        document.blocks.emplace_back(Paragraph{note.toString()});
    if (const Document::Table writes = writesOf(record); !writes.rows.empty()) {
        Document::Table timeline{{"Time (UTC)", "What happened"}, {}};
        for (const auto& [time, text] : timelineOf(record))
            timeline.rows.push_back({time.toString("yyyy-MM-dd HH:mm:ss"), text});
        document.blocks.insert(document.blocks.end(),
                               {timeline, Heading{2, "Writes to the cluster"},
                                Paragraph{"Renewals of the Lease are only in the JSON report."}, writes});
    }
    const QJsonValue request = record.data(part::opened).value("request");
    if (!closing["retainedVolumes"].toArray().isEmpty())
        document.blocks.emplace_back(Heading{2, "Retained volumes"});
    for (const QJsonValue volume : closing["retainedVolumes"].toArray()) {
        const QString restore = shellCommand({"unknotctl", "plan", "restore", request["name"].toString(), "-n",
                                              request["namespace"].toString(), "--volume", volume.toString()});
        document.blocks.emplace_back(
            Paragraph{volume.toString() + " is set to Retain, and Unknot never deletes it. " +
                      (request["options"]["allowPvRebinding"].toBool()
                           ? "Once it is freed, any claim may bind it and write to it."
                           : (record.outcome() == ending::done ? "Once" : "If its claim was deleted, then once") +
                                 QString(" its node can take the pod again, get it back with: ") + restore)});
    }
}

void addRecord(const Record& record, Document& document) {
    const QJsonObject proof = record.data(part::proof);
    document.blocks.insert(document.blocks.end(), {Heading{1, subjectOf(record)}, Heading{2, "Summary"},
                                                   Paragraph{executiveSummary(record)}, factsOf(record)});
    if (const Diagram before = diagramFromJson(proof["before"]); !before.nodes().empty())
        document.blocks.insert(
            document.blocks.end(),
            {Heading{2, "Cause"}, Paragraph{record.data(part::verdict).value("cause").toString()}, before});
    if (const std::vector<Link> links = linksFromJson(proof["links"]); !links.empty())
        document.blocks.insert(document.blocks.end(), {Heading{2, "Proof"}, links});
    addPlan(record.data(part::plan), document);
    if (const Diagram after = diagramFromJson(proof["after"]); !after.nodes().empty())
        document.blocks.insert(document.blocks.end(), {Heading{2, "After the plan"}, after});
    addOutcome(record, document);
}

} // namespace

QString subjectOf(const Record& record) {
    const QJsonObject summary = record.summary();
    QStringList place{summary["namespace"].toString(), summary["name"].toString()};
    place.removeAll(QString());
    return summary["remedy"].toString() + ' ' + place.join('/');
}

Document tellReport(const Report& report) {
    Document document{"Unknot audit report", {}};
    if (report.records.size() != 1) {
        Document::Table index{{"Time (UTC)", "Cluster", "What", "User", "Outcome"}, {}};
        int done = 0;
        for (const Record& record : report.records) {
            const QJsonObject summary = record.summary();
            done += record.outcome() == ending::done ? 1 : 0;
            index.rows.push_back({record.opened().toString("yyyy-MM-dd HH:mm"), summary["cluster"].toString(),
                                  subjectOf(record), summary["user"].toString(), record.outcome()});
        }
        document.blocks = {
            Paragraph{
                QString("Records in this period: %1. Fixes carried out: %2.").arg(report.records.size()).arg(done)},
            index};
    }
    for (const Record& record : report.records)
        addRecord(record, document);
    return document;
}

QByteArray renderReport(const Report& report, const QString& format) {
    if (format == "json")
        return report.toJson();
    const Document story = tellReport(report);
    return (format == "md" ? toMarkdown(story) : toHtml(story)).toUtf8();
}

} // namespace unknot
