#include "core/fixes/plans/retain_pin.h"
#include "core/fixes/remedies/common/steps.h"
#include "core/fixes/remedies/common/warnings.h"
#include "core/fixes/remedies/registry.h"
#include "core/model/json.h"
#include "core/rules/claims/eligibility.h"
#include "core/rules/claims/pin.h"
#include "core/rules/scheduling/binding.h"

namespace unknot::fence {

namespace {

bool hasFence(const Node& node) {
    return std::ranges::any_of(node.taints, [](const Taint& each) {
        return each.key == outOfService.key && each.effect == outOfService.effect;
    });
}

Link judgeSilent(const Evidence& evidence, const Node& node, Duration timeout) {
    constexpr Rule rule = "node-silent";
    const auto onReady = [&](Link link) {
        return std::move(link).on(node.id, "status.conditions[Ready].status", node.readyStatus);
    };
    if (node.readyStatus == u"False")
        return onReady(
            Link::fails(
                rule,
                Text::tr("The kubelet of node %1 still reports its status, so its pods can still write to their disks")
                    .with(node.name()))
                .advising(Text::tr("Repair the node, or turn the machine off. Once its status is Unknown, you can "
                                   "fence it, which tells Kubernetes that the machine is off.")));
    if (node.readyStatus != u"Unknown")
        return onReady(Link::fails(rule, Text::tr("Node %1 has not stopped answering").with(node.name())));
    if (hasFence(node))
        return Link::fails(rule, Text::tr("Node %1 is fenced already").with(node.name()))
            .on(node.id, "spec.taints", outOfService.key);
    if (!node.readySince().isValid())
        return onReady(
            Link::unknown(rule, Text::tr("Unknot cannot tell when node %1 stopped answering").with(node.name())));
    const Duration age = ageAt(node.readySince(), evidence.now());
    if (age < timeout)
        return onReady(
            Link::fails(rule, Text::tr("Node %1 has been silent for only %2").with(node.name(), roughly(age)))
                .advising(adviceToWait(timeout - age)));
    return onReady(Link::holds(rule, Text::tr("Node %1 has not answered for %2").with(node.name(), roughly(age))));
}

/// The Lease shows a kubelet that is back before the node's status does.
Link judgeLeaseStale(const Evidence& evidence, const Node& node, Duration timeout) {
    constexpr Rule rule = "lease-stale";
    const auto [lease, gap] = evidence.find<Heartbeat>(Heartbeat::ofNodes, node.name());
    if (gap)
        return Link::notRead(rule, resources::leases, *gap);
    if (lease == nullptr)
        return Link::holds(rule, Text::tr("Its kubelet has no Lease (heartbeat)")).on(node.id);
    // A kubelet's clock can be wrong, so a renewal after the node fell silent counts however old it looks.
    const QDateTime renewed = parseTimestamp(lease->renewed);
    const bool isStale =
        !renewed.isValid() || (ageAt(renewed, evidence.now()) >= timeout && renewed <= node.readySince());
    return (isStale ? Link::holds(rule, Text::tr("Its kubelet has not renewed its Lease (heartbeat) since then"))
                    : Link::fails(rule, Text::tr("The kubelet of node %1 renewed its Lease (heartbeat) at %2")
                                            .with(node.name(), lease->renewed))
                          .advising(Text::tr("The machine may still be running. Wait, and plan again.")))
        .on(lease->id, "spec.renewTime", lease->renewed);
}

Link judgeFewAreSilent(const Evidence& evidence) {
    constexpr Rule rule = "few-nodes-silent";
    const auto [nodes, gap] = evidence.list<Node>();
    if (gap)
        return Link::notRead(rule, resources::nodes, *gap);
    const auto silent = static_cast<int>(std::ranges::count(nodes, "Unknown", &Node::readyStatus));
    const Text share =
        Text::tr("Nodes that do not answer: %1 of %2").with(QString::number(silent), QString::number(nodes.size()));
    return 2 * silent <= countOf(nodes)
               ? Link::holds(rule, share)
               : Link::fails(rule, share)
                     .advising(Text::tr("More than half of the nodes do not answer. That points to a network fault, "
                                        "with the machines still running."));
}

/// Before 1.26 it took a feature gate, which no API shows.
Link judgeServerObeys(const Evidence& evidence) {
    constexpr Rule rule = "server-fences";
    constexpr int firstMinor = 26;
    const auto [version, minor, gap] = ServerVersion::of(evidence);
    if (!minor) {
        Link link = Link::unknown(
            rule, Text::tr("Unknot cannot tell whether this cluster supports the out-of-service taint: %1")
                      .with(gap ? gap->cause : Text(version)));
        link.unread = gap && gap->reason == Gap::Reason::NotCollected;
        return link;
    }
    if (*minor >= firstMinor)
        return Link::holds(rule, Text::tr("Kubernetes %1 supports the out-of-service taint").with(version));
    return Link::fails(rule, Text::tr("Kubernetes %1 ignores the taint %2").with(version, outOfService.key))
        .advising(Text::tr("If the machine is off for good, delete its Node object. %1").with(Advice::SeeImpactOfLoss));
}

std::vector<Taint> taintsOnceFenced(const Node& node) {
    std::vector<Taint> taints = node.taints;
    taints.push_back(outOfService);
    return taints;
}

Step fenceStep(const Node& node) {
    return taintStep(node, taintsOnceFenced(node), Text::tr("Tell Kubernetes that the machine is off"));
}

/// At least for a time. A pod that is Terminating goes whatever it tolerates.
bool lingers(const Pod& pod) {
    return !pod.terminating && pod.tolerates(outOfService);
}

QString namesOf(const std::vector<const Pod*>& pods) {
    constexpr size_t mostNamed = 10;
    QStringList names;
    for (const Pod* pod : std::span(pods).first(std::min(pods.size(), mostNamed)))
        names << pod->ns() + '/' + pod->name();
    return names.join(", ") + (pods.size() > mostNamed ? ", …" : "");
}

/// A replacement is found only if it has the same name, as a StatefulSet's does.
Text whatBecameOf(const Evidence& evidence, const Plan& plan) {
    int removed = 0;
    QStringList down;
    for (const Diagram::Node& box : plan.before.nodes()) {
        if (box.id.kind != resources::pods.kind)
            continue;
        const Pod* pod = evidence.find<Pod>(box.id.ns, box.id.name).object;
        if (pod != nullptr && pod->nodeName == plan.request.name)
            continue;
        ++removed;
        if (pod != nullptr && !pod->ready)
            down << pod->name();
    }
    const Text count = Text::tr("%n pod(s) {was|were} removed from it.", nullptr, removed);
    if (down.isEmpty())
        return removed > 0 ? Text::join({count, Text::tr("Check that their replacements start.")}, " ") : Text();
    return Text::join(
        {count, Text::tr("%n {replacement is|replacements are} not Ready yet: %1.", nullptr, countOf(down))
                    .with(someOf(down))},
        " ");
}

Text runFence(Run& run, const Plan& plan) {
    const QString& name = plan.request.name;
    writeTaints(run, plan, fenceStep);
    std::vector<const Pod*> left;
    QString staying;
    Text fate;
    run.waitUntil([&](const Evidence& evidence) -> std::optional<Text> {
        if (const Node* node = orThrow(evidence.find<Node>({}, name));
            node != nullptr && node->readyStatus != u"Unknown")
            throw RunEnded(Outcome::Failed,
                           Text::tr("Data may be corrupted: node %1 answers again. If it was never off, its "
                                    "disks may have had two writers at once. Check their data, then unfence the node.")
                               .with(name));
        left = evidence.requireAll<Pod>({.node = name});
        const auto going = std::ranges::stable_partition(left, [](const Pod* pod) { return lingers(*pod); });
        staying = namesOf({left.begin(), going.begin()});
        if (going.empty())
            fate = whatBecameOf(evidence, plan);
        return going.empty()
                   ? std::nullopt
                   : std::optional(Text::tr("Kubernetes to remove %1").with(namesOf({going.begin(), going.end()})));
    });
    if (!staying.isEmpty())
        run.note(Text::tr("These pods tolerate the out-of-service taint, and have not moved: %1.").with(staying));
    return Text::tr("Node %1 is fenced. %2 A pod whose disk exists only on that node cannot start until the node is "
                    "back, or until you replace its disk with an empty one.")
        .with(name, fate);
}

void describePods(const std::vector<const Pod*>& pods, const Node& node, Plan& plan) {
    plan.before.add({node.id, Text::tr("down"), Diagram::NodeStyle::Hazard});
    plan.after.add({node.id, Text::tr("fenced"), Diagram::NodeStyle::New});
    std::vector<const Pod*> staying;
    std::vector<const Pod*> late;
    std::vector<const Pod*> bare;
    for (const Pod* pod : pods) {
        plan.before.connect({pod->id, node.id, Text::tr("waits for"), Diagram::EdgeStyle::Waits});
        if (pod->outlasts(taintsOnceFenced(node))) {
            staying.push_back(pod);
            plan.after.connect({pod->id, node.id, Text::tr("stays on")});
            continue;
        }
        plan.after.add({pod->id, Text::tr("removed")});
        if (lingers(*pod))
            late.push_back(pod);
        else
            plan.addExtraOperation(Await{Await::For::Gone, pod->id, pod->uid});
        if (pod->controller() == nullptr && pod->isLive())
            bare.push_back(pod);
    }
    if (!staying.empty())
        plan.warnings.push_back(
            {"pods-stay",
             Text::tr("These pods tolerate the out-of-service taint, and will not move: %1.").with(namesOf(staying)),
             false, node.id});
    if (!late.empty())
        plan.warnings.push_back(
            {"pods-leave-later",
             Text::tr(
                 "These pods are removed only when their toleration expires, and the fix does not wait for that: %1.")
                 .with(namesOf(late)),
             false, node.id});
    if (!bare.empty())
        plan.warnings.push_back(
            {"not-replaced",
             Text::tr("These pods have no controller, so nothing replaces them: %1.").with(namesOf(bare)), false,
             node.id});
    plan.summary = Text::tr("Fence node %1, which tells Kubernetes that the machine is off. Kubernetes then removes %n "
                            "pod(s) from it without waiting for the kubelet, and detaches {its|their} volumes.",
                            nullptr, countOf(pods) - countOf(staying))
                       .with(node.name());
    if (pods.size() == staying.size())
        plan.summary = Text::tr("Fence node %1, which tells Kubernetes that the machine is off. It has no pod to "
                                "remove, but Kubernetes then detaches the volumes that are still attached to it.")
                           .with(node.name());
}

PlanResult planFence(const Evidence& evidence, const PlanRequest& request) {
    const auto& node = evidence.require<Node>({}, request.name);
    const Duration timeout = request.options.unbindAfter;
    Plan plan{.request = request, .proof = {judgeSilent(evidence, node, timeout)}, .runner = runFence};
    if (plan.proof.front().isTrue())
        plan.proof.insert(plan.proof.end(), {judgeLeaseStale(evidence, node, timeout), judgeFewAreSilent(evidence)});
    if (const auto refusal = Refusal::unlessAllHold(plan.proof))
        return *refusal;
    plan.proof.push_back(judgeServerObeys(evidence));
    if (plan.proof.back().unread)
        plan.notes.push_back(Text::tr("A dump does not show the Kubernetes version. Whether it supports the "
                                      "out-of-service taint is checked on the live cluster."));
    else if (!plan.proof.back().isTrue())
        return Refusal::at(plan.proof.back(), plan.proof);

    plan.steps = {fenceStep(node)};
    plan.restOn(node);
    plan.basis.insert("the time when the node fell silent", node.readySince().toString(Qt::ISODate));
    plan.since = node.readySince();
    plan.cause = Text::tr("%1.").with(plan.proof.front().statement);
    const QString machine = node.providerId.valueOr({});
    plan.warnings.push_back(
        {"machine-off",
         Text::tr(
             "If %1 is still running, its disks get two writers at once, which corrupts their data. Kubernetes cannot "
             "tell whether the machine is off, so check with your cloud provider or at the machine's console.")
             .with(machine.isEmpty() ? node.name() : node.name() + " (" + machine + ')'),
         true, node.id});
    const std::vector<const Pod*> pods = evidence.list<Pod>({.node = node.name()}).items;
    describePods(pods, node, plan);
    for (const Pod* pod : pods)
        if (!pod->outlasts(taintsOnceFenced(node)))
            std::ranges::move(warnOfDataLeftBehind(evidence, *pod, plan.request.options),
                              std::back_inserter(plan.warnings));
    return plan;
}

std::vector<Offer> offer(const Evidence& evidence, const ObjectId& subject) {
    const Node* node = subject.kind == resources::nodes.kind ? evidence.find<Node>({}, subject.name).object : nullptr;
    if (node == nullptr || node->readyStatus != u"Unknown" || hasFence(*node))
        return {};
    return {{{&remedy(), {}, subject.name}, Text::tr("Fence the node…"), true}};
}

} // namespace

const Remedy& remedy() {
    static const Remedy description{
        .name = "fence",
        .onData = Text::tr(
            "No disk is erased. But if the machine still runs, a disk can get two writers, which corrupts its data."),
        .help = Text::tr("Preview freeing the pods and volumes of a node that is off"),
        .example = "worker-3 -o json",
        .target = Remedy::Target::Object,
        .targetKind = &resources::nodes,
        .operand = "NODE",
        .takesRuleOptions = true,
        .plan = planFence,
        .offer = offer};
    return description;
}

} // namespace unknot::fence
