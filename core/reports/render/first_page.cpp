#include "core/reports/render/story.h"

#include "core/model/duration.h"
#include "core/reports/render/wording.h"

namespace unknot {

namespace {

QString between(const QDateTime& earlier, const QDateTime& later) {
    return roughly(Duration(earlier.msecsTo(later))).english();
}

Document::Callout outcomeOf(const Record& record) {
    const Outcome outcome = record.outcome();
    const QString message = !record.closing             ? "The run has not ended, or its process died."
                            : outcome == Outcome::Saved ? "No fix was applied. Unknot's advice was: " +
                                                              record.verdict.value_or(Record::Verdict()).advice
                                                        : record.closing->message.english();
    Document::Callout callout{outcome == Outcome::Done                                       ? Truth::Holds
                              : outcome == Outcome::Saved || outcome == Outcome::Interrupted ? Truth::Unknown
                                                                                             : Truth::Fails,
                              describeOutcome(outcome).english(), message.trimmed()};
    if (const auto& recovery = record.closing ? record.closing->recovery : std::nullopt) {
        callout.text += ' ' + recovery->text.english() + '.';
        if (callout.isGood == Truth::Holds && recovery->state != Recovery::State::CaughtUp)
            callout.isGood = Truth::Unknown;
    }
    return callout;
}

QString durationOf(const Record& record) {
    QStringList sentences;
    const QDateTime since = record.verdict ? record.verdict->since : QDateTime();
    if (since.isValid() && record.outcome() == Outcome::Done)
        sentences << "Kubernetes had shown the trouble for " + between(since, record.closed) + " when this fix ended.";
    else if (since.isValid() && since < record.opened)
        sentences << "The trouble had lasted " + between(since, record.opened) + " by then.";
    if (record.opening.type == Opening::Type::Apply && record.closing)
        sentences << "The run took " + between(record.opened, record.closed) + '.';
    return sentences.join(' ');
}

Document::Table circumstancesOf(const Record& record) {
    const Opening& opening = record.opening;
    Document::Table table{{},
                          {{opening.cluster.server.isEmpty() ? "File" : "Cluster",
                            opening.clusterName + (opening.isProduction ? " (PRODUCTION)" : "")},
                           {"Who", record.userName()},
                           {"Plan signed by", labelsOf(opening.signers)},
                           {"When", record.opened.toString("yyyy-MM-dd HH:mm 'UTC'")},
                           {"How long", durationOf(record)},
                           {"Reason or ticket", opening.reason}}};
    std::erase_if(table.rows, [](const QStringList& row) { return row.last().isEmpty(); });
    return table;
}

/// "delete 1 Pod, patch 2 PersistentVolume objects".
QString countSteps(const PlanTerms& plan) {
    QMap<std::pair<QString, QString>, int> counts;
    for (const StepTerms& step : plan.steps)
        ++counts[{step.verb, step.object.section('/', 0, 0)}];
    QStringList parts;
    for (const auto& [deed, count] : counts.asKeyValueRange())
        parts
            << QString("%1 %2 %3%4").arg(deed.first, QString::number(count), deed.second, count == 1 ? "" : " objects");
    return parts.join(", ");
}

void addCost(const Record& record, Document& document) {
    if (record.opening.type != Opening::Type::Apply || !record.plan || record.plan->steps.empty())
        return;
    QStringList sentences{"The plan: " + record.verdict.value_or(Record::Verdict()).advice,
                          "Its steps " + countSteps(*record.plan) + '.'};
    if (record.outcome() != Outcome::Done)
        sentences << "It did not end as done. The appendix lists each write that was sent.";
    if (record.closing && !record.closing->retainedVolumes.isEmpty())
        sentences << Text::tr("The data of %n volume(s) is retained.", nullptr,
                              countOf(record.closing->retainedVolumes))
                         .english();
    document.blocks.insert(document.blocks.end(),
                           {Document::Heading{2, "Cost"}, Document::Paragraph{sentences.join(' ')}});
    for (const WarningTerms& warning : record.plan->warnings)
        if (record.opening.acceptedWarnings.contains(warning.code))
            document.blocks.emplace_back(Document::Paragraph{"Accepted: " + warning.text});
}

} // namespace

void addFirstPage(const Record& record, Document& document) {
    document.blocks.insert(document.blocks.end(), {outcomeOf(record), circumstancesOf(record)});
    if (record.verdict && !record.verdict->cause.isEmpty())
        document.blocks.insert(document.blocks.end(),
                               {Document::Heading{2, "Cause"}, Document::Paragraph{record.verdict->cause}});
    addCost(record, document);
    if (!record.proof.before.nodes().empty())
        document.blocks.emplace_back(record.proof.before);
}

} // namespace unknot
