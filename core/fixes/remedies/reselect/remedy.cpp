#include "core/fixes/remedies/registry.h"
#include "core/model/annotations.h"
#include "core/model/overlay.h"
#include "core/rules/claims/eligibility.h"
#include "core/rules/claims/pin.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/scheduling/scheduler.h"

namespace unknot::reselect {

namespace {

const QString formerNodeKey = QString(annotation::ownPrefix) + "former-node";

Link judgeUnbound(const Claim& claim) {
    constexpr Rule rule = "unbound";
    if (!claim.isUnbound())
        return Link::fails(rule, Text::tr("Claim %1 has a volume").with(claim.name()))
            .on(claim.id, "spec.volumeName", claim.volumeName)
            .advising(Text::tr(
                "Its volume decides where the pod runs, so removing the selected-node annotation would not help."));
    if (claim.terminating)
        return Link::fails(rule, Text::tr("%1 is being deleted").with(claim.id.label())).on(claim.id);
    return Link::holds(rule, Text::tr("Claim %1 has no volume, and so no data").with(claim.name()))
        .on(claim.id, "spec.volumeName");
}

Link judgeNodeGone(const Evidence& evidence, const Claim& claim) {
    constexpr Rule rule = "selected-node-gone";
    const QString name = claim.selectedNode();
    const QString field = QString("metadata.annotations[") + annotation::selectedNode + ']';
    if (name.isEmpty())
        return Link::fails(rule, Text::tr("No node is selected for claim %1").with(claim.name())).on(claim.id, field);
    const auto [node, gap] = evidence.find<Node>({}, name);
    if (gap)
        return Link::notRead(rule, resources::nodes, *gap);
    if (node != nullptr)
        return Link::fails(rule, Text::tr("The selected node %1 still exists").with(name))
            .on(claim.id, field, name)
            .advising(Text::tr("The claim's volume may still be being created there. If that node is lost for good, "
                               "delete its Node object."));
    return Link::holds(rule, Text::tr("The selected node %1 is gone").with(name)).on(claim.id, field, name);
}

/// A volume that was made just before the node went would win the claim, whichever node is selected next.
Link judgeNoVolumeWaits(const Evidence& evidence, const Claim& claim) {
    constexpr Rule rule = "no-volume-waits";
    const auto [volumes, gap] = evidence.list<Volume>();
    for (const Volume* volume : volumes)
        if (const auto& [ns, name, uid] = volume->claimRef;
            ns == claim.ns() && name == claim.name() && (uid.isEmpty() || uid == claim.uid))
            return Link::fails(rule, Text::tr("Volume %1 is reserved for claim %2").with(volume->name(), name))
                .on(volume->id, "spec.claimRef", ns + '/' + name)
                .advising(
                    Text::tr("Wait until the claim is bound to that volume, or find out why the two do not match."));
    return gap ? Link::notRead(rule, resources::volumes, *gap)
               : Link::holds(rule, Text::tr("No volume is reserved for the claim")).on(claim.id);
}

/// A sentence, unless some node would take the pod once the annotation is off.
std::optional<Text> whyStillPending(const Evidence& evidence, const Claim& claim, const Pod& pod) {
    const auto released = std::make_shared<Claim>(claim);
    released->annotations.remove(annotation::selectedNode);
    Overlay afterwards(evidence);
    afterwards.put(released);
    Doubts doubts;
    const IncomingPod incoming = IncomingPod::waiting(afterwards, pod, doubts);
    doubts.note(resources::nodes, evidence.list<Node>().gap);
    if (!doubts.isEmpty())
        return Text::tr("This alone may not start %1: %2.").with(pod.name(), doubts.entries().front().gap.cause);
    // The run waits for the pod, and so shows what else stays in doubt here.
    const Placement placement = Scheduler(afterwards, PodReading::ByNode, doubts).find(incoming);
    if (placement.node != nullptr)
        return std::nullopt;
    return Text::tr("This alone will not start %1: %2.").with(pod.name(), placement.obstacle);
}

std::optional<Text> pendingStart(const Evidence& evidence, const ObjectId& claim, const QString& podName) {
    const Pod* pod = orThrow(evidence.find<Pod>(claim.ns, podName));
    const Volume* volume = judgeBound(evidence, claim.ns, claim.name).volume;
    if (volume != nullptr && pod != nullptr && !pod->nodeName.isEmpty())
        return std::nullopt;
    if (volume != nullptr && !volume->requiredNodeAffinity.empty() && nodesAllowedBy(evidence, *volume).whole().empty())
        throw RunEnded(
            Outcome::Failed,
            Text::tr(
                "At the last moment, claim %1 was bound to volume %2, whose node is gone. Ask again why %3 is stuck.")
                .with(claim.name, volume->name(), podName));
    if (volume != nullptr)
        return Text::tr("%1 to get a node").with(podName);
    return pod != nullptr && pod->unscheduled ? Text::tr("claim %1 to get a new volume (the scheduler says: %2)")
                                                    .with(claim.name, pod->unscheduled->message)
                                              : Text::tr("claim %1 to get a new volume").with(claim.name);
}

Step secondPatch(const Claim& claim) {
    Step patch = Step::on(Verb::Patch, resources::claims, claim, Text::tr("have the scheduler look again"));
    patch.annotate(claim, formerNodeKey, QJsonValue::Null);
    return patch;
}

/// The scheduler can answer the patch from a stale copy of the claim, and then looks again only after five minutes, or
/// when the claim changes. So the patch leaves an annotation, and taking that off is the second change.
void patchTwice(Run& run, const Step& step) {
    const auto takeOff = [&](const Evidence& evidence) -> std::optional<Step> {
        const Claim* claim = stillIn<Claim>(evidence, step);
        if (claim == nullptr || !claim->annotations.contains(formerNodeKey))
            return std::nullopt;
        return secondPatch(*claim);
    };
    try {
        run.write(step, {});
        run.tryFor(std::chrono::seconds(1), [] { return false; });
    } catch (...) {
        run.cleanUp(takeOff);
        throw;
    }
    run.cleanUp(takeOff);
}

/// `pod` is one that can be placed, if there is any. Only then is there a volume to wait for.
Text runReselect(Run& run, const Step& step, const QString& pod) {
    patchTwice(run, step);
    if (pod.isEmpty())
        return Text::tr("Claim %1 is no longer tied to the node that is gone. Unknot did not wait for a volume, "
                        "because the claim gets one only once a pod that mounts it can be scheduled.")
            .with(step.object.name);
    run.waitUntil([&](const Evidence& evidence) { return pendingStart(evidence, step.object, pod); });
    return Text::tr("Claim %1 is bound to a volume, and %2 has a node. Check that it starts.")
        .with(step.object.name, pod);
}

/// Returns the name of a pod that could then be placed, if there is one.
QString planOutcome(const Evidence& evidence, const Claim& claim, Plan& plan) {
    const auto warn = [&](Text text, const ObjectId& about) {
        plan.warnings.push_back({"still-pending", std::move(text), false, about});
    };
    if (const Link waits = judgeWaitsForPod(evidence, claim); waits.truth == Truth::Fails) {
        warn(Text::tr("The scheduler will not select a node for claim %1. %2.").with(claim.name(), waits.statement),
             claim.id);
        return {};
    }
    const auto [pods, gap] = evidence.list<Pod>({.ns = claim.ns(), .claim = claim.name()});
    if (gap)
        plan.proof.push_back(Link::notRead("helps", resources::pods, *gap));
    QString placeable;
    for (const Pod* pod : pods) {
        if (!isUnschedulable(*pod))
            continue;
        for (Diagram* diagram : {&plan.before, &plan.after})
            diagram->connect({pod->id, claim.id, Text::tr("mounts")});
        plan.since = pod->unscheduled->since;
        if (const auto why = whyStillPending(evidence, claim, *pod))
            warn(*why, pod->id);
        else
            placeable = pod->name();
    }
    return placeable;
}

PlanResult planReselect(const Evidence& evidence, const PlanRequest& request) {
    const auto& claim = evidence.require<Claim>(request.ns, request.name);
    Plan plan{.request = request, .proof = {judgeUnbound(claim), judgeNodeGone(evidence, claim)}};
    if (const auto refusal = Refusal::unlessAllHold(plan.proof))
        return *refusal;
    plan.proof.push_back(judgeNoVolumeWaits(evidence, claim));
    // The patch loses nothing, so volumes that were not read only leave open whether it helps.
    if (plan.proof.back().truth == Truth::Fails)
        return Refusal::at(plan.proof.back(), plan.proof);

    const QString node = claim.selectedNode();
    plan.steps = {Step::on(Verb::Patch, resources::claims, claim, Text::tr("Let the scheduler select a node again"))};
    plan.steps.front().annotate(claim, annotation::selectedNode, QJsonValue::Null);
    plan.steps.front().annotate(claim, formerNodeKey, node);
    plan.addExtraOperation(secondPatch(claim));
    plan.restOn(claim);
    plan.cause = Text::tr("Claim %1 waits for a disk on node %2, which is gone.").with(claim.name(), node);
    plan.summary = Text::tr("Remove the selected-node annotation from claim %1, so that the scheduler selects another "
                            "node. No data is touched.")
                       .with(claim.name());
    plan.before.add({resources::nodes.id({}, node), Text::tr("gone"), Diagram::NodeStyle::Hazard});
    plan.before.connect({claim.id, resources::nodes.id({}, node), Text::tr("waits for"), Diagram::EdgeStyle::Waits});
    plan.after.add({claim.id, Text::tr("free to bind"), Diagram::NodeStyle::New});
    plan.runner = [pod = planOutcome(evidence, claim, plan)](Run& run, const Plan& fresh) {
        return runReselect(run, fresh.steps.front(), pod);
    };
    return plan;
}

std::vector<Offer> offer(const Evidence& evidence, const ObjectId& subject) {
    const Claim* claim =
        subject.kind == resources::claims.kind ? evidence.find<Claim>(subject.ns, subject.name).object : nullptr;
    if (claim == nullptr || !judgeUnbound(*claim).isTrue() || !judgeNodeGone(evidence, *claim).isTrue())
        return {};
    return {{{&remedy(), subject.ns, subject.name}, Text::tr("Select a new node for %1…").with(subject.name), true}};
}

} // namespace

const Remedy& remedy() {
    static const Remedy description{.name = "reselect",
                                    .onData = Text::tr("No data is touched, because this claim has no volume yet."),
                                    .help =
                                        Text::tr("Preview a new node for an unbound claim whose selected node is gone"),
                                    .example = "data-db-2 -n db",
                                    .target = Remedy::Target::Object,
                                    .targetKind = &resources::claims,
                                    .operand = "CLAIM",
                                    .plan = planReselect,
                                    .offer = offer};
    return description;
}

} // namespace unknot::reselect
