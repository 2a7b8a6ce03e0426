#include "core/reports/render/plain_text.h"

#include "core/reports/records/plan_document.h"
#include "core/reports/render/commands.h"
#include "core/reports/render/wording.h"
#include "core/rules/consequences/impact.h"
#include "core/rules/waits/diagnosis.h"
#include "core/rules/waits/unbind_deadlock.h"
#include "core/views/findings/impact_topic.h"
#include "core/views/findings/tally.h"

#include <span>

namespace unknot {
namespace {

using Style = TextPage::Style;

Style styleOf(Severity severity) {
    return severity <= Severity::DataAtRisk ? Style::Bad
           : severity == Severity::Hazard   ? Style::Warning
                                            : Style::Strong;
}

void writeReplicas(TextPage& page, const ReplicaReport& report, const QString& context) {
    page.paragraph(Text::tr("%1.").with(report.describe()));
    std::vector<std::vector<Text>> rows{memberColumns()};
    std::ranges::transform(report.members, std::back_inserter(rows), cellsOf);
    page.table(rows);
    page.commands(commandsOf(report), context);
}

void writeSteps(TextPage& page, const Plan& plan, const std::vector<StepCheck>& checks) {
    if (!plan.steps.empty())
        page.heading(Text::tr("Steps:"));
    for (size_t index = 0; index < plan.steps.size(); ++index) {
        const Step& step = plan.steps[index];
        page.item(QString::number(index + 1) + '.', nameOf(step.verb) + ' ' + step.object.toString(), 1);
        page.line(step.purpose, 3);
        if (!step.remark.isEmpty())
            page.line(step.remark, 3);
        for (const Change& change : step.changes)
            page.line(describeChange(change), 4);
        if (index < checks.size())
            page.item(checks[index].verdict(), checks[index].answer, 3);
    }
}

} // namespace

QString toPlainText(const Scan& scan, Ink ink, const QStringList& source) {
    TextPage page(ink, source);
    const bool lacksPods = std::ranges::count(scan.unread, resources::pods.kind, &UnreadKind::kind) > 0 ||
                           !scan.coverage.shortfalls.empty();
    page.paragraph(!scan.findings.empty() ? Text::tr("%1.").with(Tally::of(scan).inWords())
                   : lacksPods ? Text::join({Text::tr("No findings in what could be read."), scan.checked}, " ")
                               : Text::tr("No findings. %1").with(scan.checked));
    if (!scan.besides.isEmpty())
        page.line(scan.besides);
    std::map<const Topic*, std::vector<const Finding*>> members;
    for (const Finding& finding : scan.findings)
        members[finding.topic.get()].push_back(&finding);
    for (const TopicPtr& topic : scan.causes()) {
        page.paragraph(Text::join({QString("["), severityInWords(topic->severity()), QString("]")}, {}),
                       styleOf(topic->severity()));
        for (const Finding* each : members[topic.get()])
            page.line(each->type().name + ": " + each->object.toString());
        page.line(topic->headline, 1);
        page.line(topic->advice, 1);
        if (const auto& id = topic->stuckObject)
            page.line(Text::tr("Why: %1").with(page.unknotctl(QStringList{"why"} + argumentsFor(*id))), 1);
        else if (topic->unscheduledPod)
            page.line(
                Text::tr("Why: %1").with(page.unknotctl({"explain", topic->unscheduledPod->name, "-n", topic->ns})), 1);
        for (const Offer& offer : topic->offers) {
            page.fix(offer.request, 1);
            if (offer.terms) {
                page.line(offer.terms->cost, 2);
                page.item(offer.terms->lasts, offer.terms->outlook, 2);
            }
        }
    }
    page.unread(scan.unread);
    return page.text();
}

QString toPlainText(const ThresholdResult& result, Ink ink) {
    TextPage page(ink);
    const Text threshold = nameOf(result.threshold);
    if (result.passes())
        page.line(Text::tr("Passed: what was read has no finding at or above %1, not counting %n accepted finding(s).",
                           nullptr, countOf(result.accepted))
                      .with(threshold),
                  0, result.otherPodsDown == 0 ? Style::Good : Style::Warning);
    if (result.passes() && result.otherPodsDown > 0)
        page.line(Text::tr("However, %n pod(s) {is|are} down for reasons that Unknot does not report as findings.",
                           nullptr, result.otherPodsDown),
                  0, Style::Warning);
    if (!result.failing.empty())
        page.paragraph(Text::tr("Failed: %n finding(s) at or above %1. To accept {it|one}, add its line to the file "
                                "that you pass to --accepted-findings:",
                                nullptr, countOf(result.failing))
                           .with(threshold),
                       Style::Bad);
    for (const Finding* each : result.failing)
        page.line(AcceptedFindings::lineFor(*each), 1);
    if (!result.blindSpots.empty())
        page.paragraph(
            Text::tr("Not passed: some kinds of object were not read, and they could hide a finding at or above %1. To "
                     "pass without reading a kind, add its line to the file that you pass to --accepted-findings:")
                .with(threshold),
            Style::Warning);
    for (const Kind& kind : result.blindSpots)
        page.line(AcceptedFindings::lineFor(kind), 1);
    for (const Text& shortfall : result.shortfalls)
        page.paragraph(Text::tr("Not passed: %1").with(shortfall), Style::Warning);
    if (result.wouldNamespacesHelp)
        page.line(Text::tr("Name the namespaces with -n."));
    return page.text();
}

QString headingOf(const QString& context, Ink ink) {
    TextPage page(ink);
    page.heading(QString("== " + context));
    return page.text();
}

QString toPlainText(const Why& answer, Ink ink, const QStringList& source) {
    constexpr size_t mostShown = 5;
    TextPage page(ink, source);
    if (answer.roots.empty()) {
        page.line(answer.otherwise);
        page.proof(answer.proof);
    }
    for (const RootCause& root : std::span(answer.roots).first(std::min(answer.roots.size(), mostShown))) {
        page.paragraph(&root == &answer.roots.front() ? root.text : Text::tr("Another cause: %1").with(root.text));
        page.line(Text::tr("Cause: %1 (%2), at %3")
                      .with(nameOf(root.cause), severityInWords(root.severity), root.root.toString()),
                  0, styleOf(root.severity));
        page.line(root.advice);
        for (const Offer& offer : root.offers)
            page.fix(offer.request, 0);
        for (const auto& [title, ids] :
             {std::pair(Text::tr("Chain: %1"), &root.chain), std::pair(Text::tr("Cycle: %1"), &root.cycle)}) {
            QStringList labels;
            for (const ObjectId& id : *ids)
                labels << id.label();
            if (labels.size() > 1)
                page.line(Text(title).with(labels.join(" → ")));
        }
        page.proof(root.proof);
    }
    if (answer.roots.size() > mostShown)
        page.paragraph(Text::tr("-o json lists {the|all} %n root cause(s).", nullptr, countOf(answer.roots)));
    return page.text();
}

QString toPlainText(const Topic& topic, Ink ink) {
    TextPage page(ink);
    page.line(topic.headline);
    page.line(topic.advice);
    page.proof(topic.proof);
    page.warnings(topic.warnings);
    return page.text();
}

QString toPlainText(const Impact& impact, const std::optional<Offer>& retaining, Ink ink, const QStringList& source) {
    TextPage page(ink, source);
    page.line(describe(impact));
    if (const Text advice = adviceOnLostNodes(impact); !advice.isEmpty())
        page.line(advice, 0, Style::Warning);
    if (retaining)
        page.line(Text::tr("To keep Kubernetes from erasing the volumes, first run: %1")
                      .with(page.unknotctl(planArguments(retaining->request))),
                  0, Style::Command);
    page.proof(proofOf(impact));
    page.warnings(impact.warnings);
    page.paragraph(caveatsOn(impact));
    page.unread(impact.unread);
    return page.text();
}

QString toPlainText(const Diagnosis& diagnosis, const std::vector<Offer>& offers, Ink ink, const QStringList& source) {
    const UnbindProof& proof = diagnosis.proof;
    TextPage page(ink, source);
    page.line(diagnosis.problem(), 0, Style::Strong);
    page.line(diagnosis.advice());
    for (const Offer& offer : offers)
        page.fix(offer.request, 0);

    const bool isDeadlock = !deadlockOf(proof).empty();
    if (isDeadlock)
        page.heading(Text::tr("Deadlock:"));
    const Diagram diagram = diagramOf(proof);
    for (const Diagram::Edge& edge : diagram.edges()) {
        if (edge.style == Diagram::EdgeStyle::Cycle)
            page.line(Text::tr("%1 waits for %2").with(edge.from.label(), edge.to.label()), 1);
        else if (edge.style == Diagram::EdgeStyle::Cut && isDeadlock)
            page.line(
                Text::tr("%1 waits for %2 (the deadlock is broken here: this unbound claim does not block the unbind)")
                    .with(edge.from.label(), edge.to.label()),
                1);
    }
    std::vector<Link> links = diagnosis.otherCauses;
    links.insert(links.end(), proof.links.begin(), proof.links.end());
    page.proof(links);
    constexpr size_t mostNodesShown = 12;
    if (!diagnosis.nodes.empty())
        page.heading(Text::tr("Node by node:"));
    for (const NodeFit& fit : std::span(diagnosis.nodes).first(std::min(diagnosis.nodes.size(), mostNodesShown)))
        page.item(fit.node.name + ':', describeFit(fit), 1);
    if (diagnosis.nodes.size() > mostNodesShown)
        page.line(Text::tr("-o json lists {the|all} %n node(s).", nullptr, countOf(diagnosis.nodes)), 1);
    page.warnings(proof.warnings);
    return page.text();
}

QString toPlainText(const Preview& preview, Ink ink, const QStringList& source) {
    TextPage page(ink, source);
    if (const auto* refusal = std::get_if<Refusal>(&preview.result)) {
        page.line(Text::tr("Refused (%1). %2").with(refusal->code, refusal->reason), 0, Style::Warning);
        page.proof(refusal->proof);
        return page.text();
    }
    const auto& plan = std::get<Plan>(preview.result);
    page.line(plan.summary, 0, Style::Strong);
    for (const Text& note : plan.notes)
        page.line(note);
    if (plan.choice && plan.choice->better)
        page.fix(plan.choice->options.at(*plan.choice->better).request, 1);
    if (!plan.members.empty())
        page.heading(Text::tr("What happens to each:"));
    for (const PlanMember& member : plan.members)
        page.item(member.key + ':', describe(member), 1);
    page.proof(plan.proof);
    if (plan.replicas)
        writeReplicas(page, *plan.replicas, preview.context);
    writeSteps(page, plan, preview.checks);
    page.warnings(plan.warnings);
    if (!preview.missingRights.empty())
        page.paragraph(Text::tr("You cannot apply this. You lack the right to:"));
    for (const Text& right : preview.missingRights)
        page.item(Truth::Fails, right, 1);
    if (preview.failedDryRun && preview.missingRights.empty())
        page.paragraph(*preview.failedDryRun);
    page.paragraph(plan.cluster ? Text::tr("Cluster: %1").with(plan.cluster->server)
                                : Text::tr("This plan was made from a file, so it cannot be applied."));
    page.line(Text::tr("Digest: %1").with(PlanDocument::of(plan).digest));
    return page.text();
}

QString toPlainText(const ApplyResult& result, Ink ink) {
    TextPage page(ink);
    const bool hasRecovered = !result.recovery || result.recovery->state == Recovery::State::CaughtUp;
    page.line(Text::tr("%1: %2").with(describeOutcome(result.outcome), result.message), 0,
              result.outcome != Outcome::Done ? Style::Bad
              : hasRecovered                  ? Style::Good
                                              : Style::Strong);
    std::vector<std::vector<Text>> parts{partColumns()};
    for (const ApplyResult::Part& part : result.parts)
        parts.push_back(cellsOfPart(part));
    if (!result.parts.empty())
        page.table(parts);
    for (const Text& remark : remarksOn(result))
        page.item("-", remark, 1);
    if (result.recovery && !result.recovery->stepsLeft.empty()) {
        page.line(Text::tr("Left to do:"));
        page.commands(result.recovery->stepsLeft, {});
    }
    QStringList records = result.queuedRecords + QStringList{result.recordId};
    records.removeDuplicates();
    for (const QString& id : records)
        if (!id.isEmpty())
            page.line(Text::tr("Report: %1").with("unknotctl report " + id));
    return page.text();
}

} // namespace unknot
