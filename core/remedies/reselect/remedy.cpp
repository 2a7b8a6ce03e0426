#include "core/claims/eligibility.h"
#include "core/claims/node_fit.h"
#include "core/claims/storage.h"
#include "core/model/annotations.h"
#include "core/model/overlay.h"
#include "core/remedies/registry.h"

namespace unknot::reselect {

namespace {

constexpr RuleSet since = RuleSet::V3;
const QString formerNodeKey = QString(annotation::ownPrefix) + "former-node";

QString selectedNodeOf(const Claim& claim) {
    return claim.annotations.value(annotation::selectedNode);
}

Link judgeUnbound(const Claim& claim) {
    constexpr Rule rule{"unbound", since};
    if (!claim.isUnbound())
        return Link::fails(rule, Text::tr("Claim %1 has a volume").with(claim.name()))
            .on(claim.id, "spec.volumeName", claim.volumeName)
            .advising(Text::tr("The volume decides where its pod runs, not the annotation."));
    if (claim.terminating)
        return Link::fails(rule, Text::tr("%1 is being deleted").with(claim.id.label())).on(claim.id);
    return Link::holds(rule, Text::tr("Claim %1 has no volume, and so no data").with(claim.name()))
        .on(claim.id, "spec.volumeName");
}

Link judgeNodeGone(const Evidence& evidence, const Claim& claim) {
    constexpr Rule rule{"selected-node-gone", since};
    const QString name = selectedNodeOf(claim);
    const QString field = QString("metadata.annotations[") + annotation::selectedNode + ']';
    if (name.isEmpty())
        return Link::fails(rule, Text::tr("No node is selected for claim %1").with(claim.name())).on(claim.id, field);
    const auto [node, gap] = evidence.find<Node>({}, name);
    if (gap)
        return Link::notRead(rule, resources::nodes, *gap);
    if (node != nullptr)
        return Link::fails(rule, Text::tr("The selected node %1 still exists").with(name))
            .on(claim.id, field, name)
            .advising(
                Text::tr("Its volume may be in the making. If that node is lost for good, delete its Node object."));
    return Link::holds(rule, Text::tr("The selected node %1 is gone").with(name)).on(claim.id, field, name);
}

/// A volume that was made just before the node went would win the claim, whichever node is selected next.
Link judgeNoVolumeWaits(const Evidence& evidence, const Claim& claim) {
    constexpr Rule rule{"no-volume-waits", since};
    const auto [volumes, gap] = evidence.list<Volume>();
    for (const Volume* volume : volumes)
        if (const auto& [ns, name, uid] = volume->claimRef;
            ns == claim.ns() && name == claim.name() && (uid.isEmpty() || uid == claim.uid))
            return Link::fails(rule, Text::tr("Volume %1 is reserved for claim %2").with(volume->name(), name))
                .on(volume->id, "spec.claimRef", ns + '/' + name)
                .advising(Text::tr("Wait until they are bound, or find out why they do not fit."));
    return gap ? Link::notRead(rule, resources::volumes, *gap)
               : Link::holds(rule, Text::tr("No volume is reserved for it")).on(claim.id);
}

/// Why no node would take the pod even without the annotation, going by the nearest miss.
std::optional<Text> obstacleAfterwards(const Evidence& evidence, const Claim& claim, const Pod& pod) {
    const auto released = std::make_shared<Claim>(claim);
    released->annotations.remove(annotation::selectedNode);
    Overlay afterwards(evidence);
    afterwards.put(released);
    std::vector<Text> fewest{Text::tr("no node is known")};
    bool isFirst = true;
    for (const Node* node : afterwards.list<Node>().items) {
        std::vector<Text> obstacles = obstaclesOn(afterwards, pod, *node, {}, Rules::Standard);
        if (obstacles.empty())
            return std::nullopt;
        if (std::exchange(isFirst, false) || obstacles.size() < fewest.size())
            fewest = std::move(obstacles);
    }
    return Text::join(fewest, "; ");
}

Run::Probe untilBound(const ObjectId& claim, const ObjectId& pod) {
    return [=](const Evidence& evidence) -> std::optional<Text> {
        if (judgeBound(evidence, claim.ns, claim.name).link.isTrue())
            return std::nullopt;
        const Pod* waiter = evidence.find<Pod>(pod.ns, pod.name).object;
        return waiter != nullptr && waiter->unscheduled
                   ? Text::tr("claim %1 to get a new volume (the scheduler says: %2)")
                         .with(claim.name, waiter->unscheduled->message)
                   : Text::tr("claim %1 to get a new volume").with(claim.name);
    };
}

/// The scheduler can answer the patch from a stale copy of the claim, and then looks again only after five minutes, or
/// when the claim changes. So the patch leaves an annotation, and taking that off is the second change.
Plan::Runner patchTwice(Text success, Run::Probe pending = {}) {
    return [success = std::move(success), pending = std::move(pending)](Run& run, const Plan& plan) {
        const Step& step = plan.steps.front();
        const auto claimIn = [&](const Evidence& evidence) {
            return known(evidence.find<Claim>(step.object.ns, step.object.name));
        };
        const auto takeOff = [&](const Evidence& evidence) -> std::optional<Step> {
            const Claim* claim = claimIn(evidence);
            if (claim == nullptr || claim->uid != step.uid || !claim->annotations.contains(formerNodeKey))
                return std::nullopt;
            Step patch = Step::on(Verb::Patch, resources::claims, *claim, Text::tr("have the scheduler look again"));
            patch.annotate(*claim, formerNodeKey, QJsonValue::Null);
            return patch;
        };
        try {
            run.write(step, {});
            run.tryFor(std::chrono::seconds(1), [] { return false; });
        } catch (...) {
            run.cleanUp(takeOff);
            throw;
        }
        run.cleanUp(takeOff);
        if (pending)
            run.waitUntil(pending);
        return success;
    };
}

/// Only a pod that can be placed makes the scheduler choose again, so only then is there a volume to wait for.
void planOutcome(const Evidence& evidence, const Claim& claim, Plan& plan) {
    plan.runner = patchTwice(
        Text::tr(
            "No node is selected for claim %1 any more. It gets a volume only once a pod that mounts it can be placed.")
            .with(claim.name()));
    for (const Pod* pod : evidence.list<Pod>({.ns = claim.ns(), .claim = claim.name()}).items) {
        if (!isUnschedulable(*pod))
            continue;
        for (Diagram* diagram : {&plan.before, &plan.after})
            diagram->connect({pod->id, claim.id, Text::tr("mounts")});
        plan.since = pod->unscheduled->since;
        if (const auto obstacle = obstacleAfterwards(evidence, claim, *pod))
            plan.warnings.push_back(
                {"still-pending",
                 Text::tr("This alone will not start %1. On the nearest node: %2.").with(pod->name(), *obstacle), false,
                 pod->id});
        else
            plan.runner = patchTwice(
                Text::tr("Claim %1 is bound to a volume. Check that %2 starts.").with(claim.name(), pod->name()),
                untilBound(claim.id, pod->id));
    }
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

    const QString node = selectedNodeOf(claim);
    plan.steps = {Step::on(Verb::Patch, resources::claims, claim, Text::tr("Let the scheduler select a node again"))};
    plan.steps.front().annotate(claim, annotation::selectedNode, QJsonValue::Null);
    plan.steps.front().annotate(claim, formerNodeKey, node);
    plan.restOn(claim);
    plan.cause = Text::tr("Claim %1 waits for a disk on node %2, which is gone.").with(claim.name(), node);
    plan.summary =
        Text::tr("Take the selected node off claim %1, so that the scheduler selects another. No data is touched.")
            .with(claim.name());
    plan.before.add({resources::nodes.id({}, node), Text::tr("gone"), Diagram::NodeStyle::Hazard});
    plan.before.connect({claim.id, resources::nodes.id({}, node), Text::tr("waits for"), Diagram::EdgeStyle::Waits});
    plan.after.add({claim.id, Text::tr("free to bind"), Diagram::NodeStyle::New});
    planOutcome(evidence, claim, plan);
    return plan;
}

std::vector<Offer> offer(const Evidence& evidence, const ObjectId& subject) {
    const Claim* claim =
        subject.kind == resources::claims.kind ? evidence.find<Claim>(subject.ns, subject.name).object : nullptr;
    if (claim == nullptr || !judgeUnbound(*claim).isTrue() || !judgeNodeGone(evidence, *claim).isTrue())
        return {};
    return {{{&remedy(), subject.ns, subject.name}, Text::tr("Preview a new node for %1…").with(subject.name), true}};
}

} // namespace

const Remedy& remedy() {
    static const Remedy description{.name = "reselect",
                                    .since = since,
                                    .help =
                                        Text::tr("Preview a new node for an unbound claim whose selected node is gone"),
                                    .target = Remedy::Target::Object,
                                    .targetKind = &resources::claims,
                                    .operand = "CLAIM",
                                    .plan = planReselect,
                                    .offer = offer};
    return description;
}

} // namespace unknot::reselect
