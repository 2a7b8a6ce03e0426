#include "core/reports/render/story.h"

#include "core/fixes/plans/remedy.h"
#include "core/reports/records/follow_up.h"
#include "core/reports/records/plan_terms.h"
#include "core/reports/render/commands.h"
#include "core/reports/render/timeline.h"
#include "core/reports/render/wording.h"

#include <QJsonArray>

namespace unknot {

namespace {

using Heading = Document::Heading;
using Paragraph = Document::Paragraph;

/// By their names in the JSON report.
QString optionsOf(const PlanRequest& request) {
    if (request.remedy == nullptr || !request.remedy->takesRuleOptions)
        return {};
    const QJsonObject options = toJson(request).value("options").toObject();
    QStringList set;
    for (const QString& key : options.keys())
        if (const QString value = options[key].toVariant().toStringList().join(", ");
            !value.isEmpty() && options[key] != false && key != "applications")
            set << key + '=' + (options[key].isBool() ? "true" : value);
    return set.join(", ");
}

Document::Table factsOf(const Record& record) {
    const Opening& opening = record.opening;
    Document::Table table{
        {},
        {{"Record", record.id},
         {"Cluster", (opening.clusterName + ' ' + opening.cluster.server).trimmed()},
         {"UID of kube-system", opening.cluster.systemNamespaceUid},
         {"User, as the server reports", record.userName()},
         {"Groups", opening.user.value_or(User()).groups.join(", ")},
         {"Verdict", ((record.verdict ? record.verdict->name : QString()) + ' ' + record.gate()).trimmed()},
         {"Accepted warnings", opening.acceptedWarnings.join(", ")},
         {"Exempt claims", record.exemptClaims.value_or(QStringList()).join(", ")},
         {"Options", optionsOf(opening.request)},
         {"Made by", opening.program + ", rule set " + QString::number(opening.ruleSet)}}};
    std::erase_if(table.rows, [](const QStringList& row) { return row.last().isEmpty(); });
    return table;
}

void addReplicas(const ReplicaReport& report, Document& document) {
    const auto inEnglish = [](const std::vector<Text>& cells) {
        QStringList row;
        for (const Text& cell : cells)
            row << cell.english();
        return row;
    };
    Document::Table members{inEnglish(memberColumns()), {}};
    for (const ReplicaReport::Member& member : report.members)
        members.rows.push_back(inEnglish(cellsOf(member)));
    document.blocks.insert(document.blocks.end(),
                           {Heading{2, "The other replicas"}, Paragraph{report.describe().english() + '.'}, members});
}

void addRecovery(const Recovery& recovery, Document& document) {
    document.blocks.emplace_back(
        Paragraph{"Recovery (" + nameOf(recovery.state) + "): " + recovery.text.english() + '.'});
    for (const auto& [text, command] : recovery.stepsLeft)
        document.blocks.insert(document.blocks.end(),
                               {Paragraph{"Left to do: " + text.english()}, Document::List{{command.in({})}}});
}

void addPlan(const PlanTerms& plan, Document& document) {
    if (plan.steps.empty())
        return;
    document.blocks.emplace_back(Heading{2, "Steps"});
    int number = 0;
    for (const StepTerms& step : plan.steps) {
        document.blocks.emplace_back(
            Paragraph{"Step " + QString::number(++number) + ": " + step.name() + ". " + step.text + '.'});
        Document::List changes;
        // The JSON report has what is too long to read, and marks whose time is filled in only when they are sent.
        constexpr qsizetype longestShown = 160;
        for (const Change& change : step.changes)
            changes.items << (change.after.size() > longestShown || change.after.contains("<when applied>")
                                  ? change.field + " is set"
                                  : describeChange(change).english());
        if (!changes.items.isEmpty())
            document.blocks.emplace_back(changes);
    }
    for (const WarningTerms& warning : plan.warnings)
        document.blocks.emplace_back(Paragraph{"Warning " + warning.code + ": " + warning.text});
}

QString answerTo(const Record::Write& write) {
    if (write.wasCalledOff)
        return "not sent: a check called it off";
    if (write.status == status::noAnswer)
        return "none: it may have been applied";
    return write.message.isEmpty() ? QString::number(write.status) : write.message;
}

Document::List writesOf(const Record& record) {
    Document::List list;
    for (const Record::Write& write : record.writes)
        if (const bool isRenewal = write.isOfALease() && write.method == "PATCH"; !isRenewal)
            list.items << QStringList{write.time.toString("HH:mm:ss.zzz"), write.method, write.path, "→",
                                      answerTo(write)}
                              .join(' ');
    return list;
}

void addRetainedVolumes(const Record& record, const QStringList& volumes, Document& document) {
    if (volumes.isEmpty())
        return;
    document.blocks.emplace_back(Heading{2, "Retained volumes"});
    for (const QString& volume : volumes)
        document.blocks.emplace_back(Paragraph{volume + " is set to Retain, and Unknot never deletes it."});
    if (const auto undo = undoing(record))
        document.blocks.emplace_back(Paragraph{
            (record.outcome() == Outcome::Done ? "Once" : "If the claims were deleted, then once") +
            QString(" their node can take the pod again, get them back with: ") + planCommandLine(undo->request)});
    else if (record.opening.request.options.allowRebinding)
        document.blocks.emplace_back(Paragraph{"Once a volume is freed, any claim may bind it and write to it."});
}

void addOutcome(const Record& record, Document& document) {
    const ApplyResult closing =
        record.closing.value_or(ApplyResult{.message = QString("The run has not ended, or its process died.")});
    document.blocks.emplace_back(Heading{2, "Outcome"});
    document.blocks.emplace_back(Paragraph{nameOf(record.outcome()) + ": " + closing.message.english()});
    for (const Text& note : closing.notes)
        document.blocks.emplace_back(Paragraph{note.english()});

    if (closing.recovery)
        addRecovery(*closing.recovery, document);
    if (!record.writes.empty()) {
        Document::Table timeline{{"Time (UTC)", "What happened"}, {}};
        for (const auto& [time, text] : timelineOf(record))
            timeline.rows.push_back({time.toString("yyyy-MM-dd HH:mm:ss"), text});
        document.blocks.emplace_back(timeline);
    }
    addRetainedVolumes(record, closing.retainedVolumes, document);
    if (!closing.keptVolumes.isEmpty()) {
        document.blocks.emplace_back(Heading{2, "Further volumes that stay set to Retain"});
        document.blocks.emplace_back(Document::List{closing.keptVolumes});
    }
}

/// Without fields, and without the lines beneath one that holds.
std::vector<Link> foldedProof(std::vector<Link> links) {
    for (Link& link : links) {
        link.field.clear();
        link.children = link.isTrue() ? std::vector<Link>() : foldedProof(std::move(link.children));
    }
    return links;
}

void addAppendix(const Record& record, Document& document) {
    document.blocks.insert(document.blocks.end(), {Heading{2, "Appendix: the record", true}, factsOf(record)});
    if (!record.entries.empty())
        document.blocks.emplace_back(Document::List{{"Last hash: " + record.entries.back().hash}});
    if (!record.proof.links.empty())
        document.blocks.insert(document.blocks.end(), {Heading{2, "Appendix: the evidence"}, record.proof.links});
    if (const Document::List writes = writesOf(record); !writes.items.isEmpty())
        document.blocks.insert(document.blocks.end(),
                               {Heading{2, "Appendix: writes to the cluster"},
                                Paragraph{"Renewals of the Lease are only in the JSON report."}, writes});
}

void addRecord(const Record& record, bool isOneOfSeveral, bool isAppendix, Document& document) {
    const auto& [links, before, after] = record.proof;
    document.blocks.emplace_back(
        Heading{1, (isAppendix ? "Appendix: " : "") + subjectOf(record), isOneOfSeveral || isAppendix});
    addFirstPage(record, document);
    const size_t secondPage = document.blocks.size();
    if (record.plan)
        addPlan(*record.plan, document);
    if (!links.empty())
        document.blocks.insert(document.blocks.end(), {Heading{2, "Proof"}, foldedProof(outlineOf(links))});
    if (record.plan && record.plan->replicas)
        addReplicas(*record.plan->replicas, document);
    addOutcome(record, document);
    if (!after.nodes().empty())
        document.blocks.insert(document.blocks.end(), {Heading{2, "After the plan"}, after});
    std::get<Heading>(document.blocks.at(secondPage)).startsPage = true;
    addAppendix(record, document);
}

} // namespace

Document openingOf(const std::vector<Record>& outlines) {
    Document document{"Unknot audit report", {}};
    if (outlines.size() != 1) {
        Document::Table index{{"Time (UTC)", "Cluster", "What", "User", "Outcome"}, {}};
        int done = 0;
        for (const Record& record : outlines) {
            done += record.outcome() == Outcome::Done ? 1 : 0;
            index.rows.push_back({record.opened.toString("yyyy-MM-dd HH:mm"), record.opening.clusterName,
                                  subjectOf(record), record.userName(), nameOf(record.outcome())});
        }
        document.blocks = {
            Paragraph{QString("Records in this period: %1. Fixes carried out: %2.").arg(outlines.size()).arg(done)},
            index};
    }
    return document;
}

QString subjectOf(const Record& record) {
    QStringList place{record.opening.request.ns, record.opening.request.name};
    place.removeAll(QString());
    return record.remedy + ' ' + place.join('/');
}

Document tellReport(const std::vector<Record>& outlines, const RecordReader& read, const LeadingPages& lead) {
    Document document = lead.value_or(openingOf(outlines));
    for (const Record& outline : outlines)
        addRecord(read(outline), outlines.size() > 1, lead.has_value(), document);
    return document;
}

void tellInParts(const std::vector<Record>& outlines, const RecordReader& read,
                 const std::function<void(const Document&)>& take, const LeadingPages& lead) {
    take(lead.value_or(openingOf(outlines)));
    for (const Record& outline : outlines) {
        Document chapter;
        addRecord(read(outline), outlines.size() > 1, lead.has_value(), chapter);
        take(chapter);
    }
}

void writeReport(const std::vector<Record>& outlines, const RecordReader& read, const QString& format,
                 const ByteSink& write, const LeadingPages& lead) {
    if (format == "json")
        return writeReportJson(outlines, read, write);
    const bool isHtml = format != "md";
    const auto writeBlocks = [&](const Document& part) {
        write((isHtml ? htmlOfBlocks(part) : markdownOfBlocks(part)).toUtf8());
    };
    const QString title = lead ? lead->title : openingOf({}).title;
    write((isHtml ? htmlOpening(title) : markdownOpening(title)).toUtf8());
    tellInParts(outlines, read, writeBlocks, lead);
    write(isHtml ? htmlEnding.toUtf8() : QByteArray());
}

} // namespace unknot
