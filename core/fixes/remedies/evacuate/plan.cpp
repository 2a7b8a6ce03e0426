#include "core/fixes/remedies/evacuate/parts.h"

#include "core/fixes/remedies/common/steps.h"
#include "core/fixes/remedies/common/turn.h"
#include "core/fixes/remedies/move/remedy.h"
#include "core/model/annotations.h"
#include "core/rules/consequences/impact.h"

#include <QJsonDocument>

namespace unknot::evacuate {

namespace {

/// Other taints come and go, so only this one is confirmed.
Step settingTaint(const Node& node, bool isSet, Text purpose) {
    std::vector<Taint> taints = node.taints;
    const bool wasSet = std::erase(taints, evacuatingTaint) > 0;
    if (isSet)
        taints.push_back(evacuatingTaint);
    if (wasSet == isSet)
        return Step::on(Verb::Patch, resources::nodes, node, std::move(purpose));
    const QString shown = evacuatingTaint.key + ':' + evacuatingTaint.effect;
    Step step = taintStep(node, taints, std::move(purpose));
    step.changes = {{"spec.taints[]", isSet ? QString() : shown, isSet ? shown : QString()}};
    return step;
}

QString markOf(const PlanRequest& request) {
    QJsonObject json{{"nodes", request.name}};
    for (const Parameter& parameter : remedy().parameters)
        if (const QString value = request.argument(parameter.key); !value.isEmpty())
            json[parameter.key] = value;
    return compactJson(json);
}

Step stepToMark(const Node& node, const PlanRequest& request) {
    Step step =
        settingTaint(node, !node.cordoned,
                     Text::tr("Keep new pods off the node where possible, and record the evacuation in an annotation"));
    step.annotate(node, annotation::evacuation, markOf(request));
    return step;
}

/// Throws Error.
size_t parallelOf(const PlanRequest& request) {
    const QString typed = request.argument(parallelKey).trimmed();
    const uint count = typed.isEmpty() ? 1 : typed.toUInt();
    if (count < 1 || count > 16)
        throw Error(Text::tr("The number of groups must be from 1 to 16, not \"%1\".").with(typed));
    return count;
}

Plan planAbandoning(const std::vector<const Node*>& nodes, Plan plan) {
    for (const Node* node : nodes) {
        Step step = settingTaint(*node, false, Text::tr("Remove the evacuation's taint and annotation from the node"));
        if (node->annotations.contains(annotation::evacuation))
            step.annotate(*node, annotation::evacuation, QJsonValue::Null);
        if (!step.changes.empty())
            plan.steps.push_back(step);
    }
    plan.summary = Text::tr("Abandon the evacuation. No data is touched: what has been moved stays where it is, and "
                            "cordoned nodes stay cordoned.");
    plan.runner = writeEachStep(Text::tr("The evacuation was abandoned."));
    return plan;
}

/// Plans it as it would be now. One that has to wait for its group is planned only when its turn has come.
void foresee(const Evidence& evidence, const Task& task, Consent& consent, Plan& plan) {
    const PlanMember& member = task.member;
    QStringList& accepted = consent[member.key];
    if (member.action == u"rebuild") {
        accepted << "strands-pod" << "starts-empty" << "may-return";
        plan.basis["the rebuild of " + member.key] = "yes";
        plan.warnings.push_back(
            {"starts-empty",
             Text::tr("%1 starts empty, and rebuilds from the other members. Its old disk is kept.").with(member.key),
             true, member.id});
    }
    const bool isGoing = task.pod != nullptr && task.pod->terminating;
    if (const auto awaited =
            task.pod != nullptr ? awaitedBeforeStopping(evidence, *task.pod, plan.request.options) : std::nullopt)
        plan.notes.push_back(Text::tr("%1 has to wait for %2.").with(member.key, *awaited));
    PlanResult result = isGoing ? Plan() : makePlan(evidence, task.request);
    if (const auto* refusal = std::get_if<Refusal>(&result)) {
        const bool waitsForASibling = std::ranges::any_of(refusal->proof, [](const Link& link) {
            return !link.isTrue() && link.field == u"spec.podManagementPolicy";
        });
        if (!waitsForASibling)
            plan.proof.push_back(Link::fails("evacuable", Text::tr("%1 blocks the evacuation").with(member.key))
                                     .on(member.id)
                                     .advising(refusal->reason));
        return;
    }
    const Plan& part = std::get<Plan>(result);
    for (const Warning& warning : part.warnings) {
        if (warning.code == groupAtRisk || !warning.needsAccepting || accepted.contains(warning.code))
            continue;
        accepted << warning.code;
        plan.warnings.push_back(warning);
    }
    std::ranges::transform(part.steps, std::back_inserter(plan.furtherRights), Right::toRun);
    std::ranges::copy(part.furtherRights, std::back_inserter(plan.furtherRights));
}

void describe(const Survey& survey, const std::vector<const Node*>& nodes, Plan& plan) {
    int moves = 0;
    QJsonArray rows;
    for (const Task& task : survey.tasks) {
        const PlanMember& member = task.member;
        moves += task.phase == Task::Phase::BeforeTheCordon ? 1 : 0;
        if (!task.hasData)
            continue;
        plan.members.push_back(member);
        rows << QJsonObject{{"object", member.id.toString()},
                            {"action", member.action},
                            {"from", member.from},
                            {"to", member.to},
                            {"bytes", member.bytes ? QJsonValue(*member.bytes) : QJsonValue()},
                            {"downtime", member.downtime.english()}};
        if (!member.from.isEmpty())
            plan.before.connect({member.id, resources::nodes.id({}, member.from), Text::tr("is on")});
        if (!member.to.isEmpty())
            plan.after.connect({member.id, resources::nodes.id({}, member.to), Text::tr("is on")});
    }
    plan.details["members"] = rows;
    const Text names = someOf(plan.request.name.split(','));
    plan.cause = Text::tr("%n node(s) {is|are} to be emptied: %1.", nullptr, countOf(nodes)).with(names);
    plan.summary =
        Text::tr("Empty %1. The data of %n member(s) is moved, and no disk is erased.", nullptr, moves).with(names);
    plan.proof.push_back(Link::holds(
        "has-room",
        Text::tr(
            "Going by what was read, other nodes have room for what has to move (%n {pod or claim|pods and claims})",
            nullptr, countOf(survey.tasks))));
    plan.notes.push_back(Text::tr("Only one pod of each workload is stopped at a time, and only while the others are "
                                  "Ready, its disruption budget allows it and its application does not object. Each "
                                  "pod is checked again when its turn comes, and gets its own audit record."));
    if (moves > 0)
        plan.notes.push_back(
            Text::tr("The movers (the pods that copy the data) run the image %1.").with(move::imageOf(plan.request)));
    if (const int stateless = countOf(survey.tasks) - countOf(plan.members); stateless > 0)
        plan.notes.push_back(
            Text::join({Text::tr("%n pod(s) without a claim {is|are} evicted at the end.", nullptr, stateless),
                        caveatOnScratchData()},
                       " "));
    plan.notes.push_back(Text::tr(
        "You can stop the evacuation at any time. To continue where it stopped, plan it again, on any computer."));
}

} // namespace

std::optional<Step> stepToCordon(const Node& node) {
    Step step = settingTaint(node, false, Text::tr("Cordon the node, once its disks have been moved"));
    if (!node.cordoned)
        step.set({"spec", "unschedulable"}, {}, true);
    return step.changes.empty() ? std::nullopt : std::optional(step);
}

std::optional<PlanRequest> storedOn(const Node& node) {
    const QJsonDocument mark = QJsonDocument::fromJson(node.annotations.value(annotation::evacuation).toUtf8());
    if (!mark["nodes"].toString().split(',').contains(node.name()))
        return std::nullopt;
    PlanRequest request{.remedy = &remedy(), .name = mark["nodes"].toString()};
    for (const Parameter& parameter : remedy().parameters)
        if (mark[parameter.key].isString())
            request.arguments[parameter.key] = {mark[parameter.key].toString()};
    return request;
}

PlanResult planEvacuation(const Evidence& evidence, const PlanRequest& request) {
    const std::vector<const Node*> nodes = nodesOf(evidence, request);
    const size_t parallel = parallelOf(request);
    // The nodes are part of what is confirmed, whichever get the label later.
    Plan plan{.request = request, .canBeDoneByHand = false};
    QStringList names;
    for (const Node* node : nodes) {
        names << node->name();
        plan.restOn(*node);
    }
    plan.request.name = names.join(',');
    plan.request.options.selector = {};
    if (!request.argument(abandonKey).isEmpty())
        return planAbandoning(nodes, std::move(plan));

    const Survey survey =
        Survey::of(evidence, plan.request, [&](const QString&) { return !request.argument(rebuildKey).isEmpty(); });
    plan.proof = survey.obstacles;
    Consent consent;
    for (const Task& task : survey.tasks)
        foresee(evidence, task, consent, plan);
    if (const auto refusal = Refusal::unlessAllHold(plan.proof))
        return *refusal;
    for (const Node* node : nodes)
        plan.steps.push_back(stepToMark(*node, plan.request));
    for (const Node* node : nodes)
        if (const auto step = stepToCordon(*node))
            plan.steps.push_back(*step);
    describe(survey, nodes, plan);
    plan.runner = [consent, parallel](Run& run, const Plan& fresh) {
        for (const QString& name : fresh.request.name.split(','))
            run.writeFresh([&](const Evidence& now) { return stepToMark(now.require<Node>({}, name), fresh.request); },
                           {});
        return runEvacuation(run, fresh, consent, parallel);
    };
    return plan;
}

} // namespace unknot::evacuate
