#include "core/rules/claims/mis_pin.h"

#include "core/rules/claims/pin.h"
#include "core/rules/scheduling/filters.h"

namespace unknot {
namespace {

using Cause = Unavailability::Cause;

/// Holds, resting on the occupant, if another live pod keeps this one off the node. The standard rules allow only the
/// pod's own plain anti-affinity by hostname, and the extended ones all of NodePorts and of anti-affinity.
Link judgeOccupied(const Evidence& evidence, const Pod& pod, const Node& node, Rules rules) {
    Doubts ignored; // What was not read can only hide an occupant.
    ScheduledPods pods(evidence, PodReading::ByNode, ignored);
    pods.forget(pod.id);
    const auto closesNode = [&](const Pod& rival, const PodAffinityTerm& term, bool mustBeOnIt) {
        const QString& key = term.topologyKey;
        if (rival.terminating || !node.labels.contains(key) || (mustBeOnIt && rival.nodeName != node.name()) ||
            !term.selector.value().isValid() || !term.namespaceSelector.value_or(Selector()).isValid())
            return false;
        return rival.nodeName == node.name() ||
               std::ranges::count(evidence.list<Node>({.labels = Selector::equals(key, node.labels[key])}).items,
                                  rival.nodeName, &Node::name) > 0;
    };
    for (const PodAffinityTerm& term : pod.requiredAntiAffinity) {
        if (term.topologyKey != hostnameLabel || term.namespaceSelector || term.hasLabelKeys ||
            (!term.namespaces.isEmpty() && term.namespaces != QStringList{pod.ns()}))
            continue;
        for (const Pod* rival : pods.selectedBy(term, pod.ns()))
            if (closesNode(*rival, term, true))
                return Link::holds("occupied",
                                   Text::tr("Node %1 runs %2, and anti-affinity keeps %3 away from that pod")
                                       .with(node.name(), rival->name(), pod.name()))
                    .on(rival->id, "spec.nodeName", node.name());
    }

    if (rules == Rules::Extended) { // The cheapest reads come first.
        for (const HostPort& port : pod.demands.hostPorts) {
            const QString number = QString::number(port.number);
            if (const Pod* rival = filters::holderOf(port, pods.on(node.name(), pod.ns()));
                rival != nullptr && !rival->terminating)
                return Link::holds("host-port", Text::tr("Node %1 runs %2, which already uses host port %3")
                                                    .with(node.name(), rival->name(), number))
                    .on(rival->id, "spec.containers[].ports[].hostPort", number);
        }
        const auto repelled = [&](const Pod& bearer, const Pod& other, const Repulsion& by) {
            return Link::holds(
                       "anti-affinity",
                       Text::tr("%1's anti-affinity keeps it apart from %2 (topology key %3), which rules out node %4")
                           .with(bearer.name(), other.name(), by.term->topologyKey, node.name()))
                .on(by.rival->id, "spec.nodeName", by.rival->nodeName);
        };
        for (const PodAffinityTerm& term : pod.requiredAntiAffinity)
            for (const Pod* rival : pods.selectedBy(term, pod.ns()))
                if (closesNode(*rival, term, false))
                    return repelled(pod, *rival, {rival, &term});
        for (const QString& onlyOnNode : {node.name(), QString()})
            for (const Repulsion& each : pods.repelling(pod.labels, pod.ns(), onlyOnNode))
                if (closesNode(*each.rival, *each.term, false))
                    return repelled(*each.rival, pod, each);
    }
    if (const auto& gap = pods.gapNearby())
        return Link::notRead("occupied", resources::pods, *gap).on(node.id);
    return Link::fails("occupied",
                       rules == Rules::Extended
                           ? Text::tr("No host port or anti-affinity term keeps the pod off this node")
                           : Text::tr("No simple anti-affinity term keeps the pod away from a pod on this node"))
        .on(node.id);
}

Link judgeCordoned(const Pod& pod, const Node& node) {
    constexpr Rule rule = "cordoned";
    if (!node.cordoned)
        return Link::fails(rule, Text::tr("The node is not cordoned")).on(node.id, "spec.unschedulable", "false");
    // The scheduler places such a pod on a cordoned node, so the cordon is not what holds it.
    if (!filters::nodeUnschedulable(node, pod.needs()))
        return Link::fails(rule, Text::tr("The node is cordoned, but the pod tolerates that"))
            .on(pod.id, "spec.tolerations", cordonTaint.key);
    return Link::holds(rule, Text::tr("Node %1 is cordoned").with(node.name()))
        .on(node.id, "spec.unschedulable", "true");
}

Link judgeNotReady(const Pod& pod, const Node& node) {
    constexpr Rule rule = "not-ready";
    const QString readyField = "status.conditions[Ready].status";
    Link result = Link::fails(rule, Text::tr("The node is not down")).on(node.id, readyField, node.readyStatus);
    for (const auto& [key, status] : {std::pair<QString, QString>{"node.kubernetes.io/not-ready", "False"},
                                      std::pair<QString, QString>{"node.kubernetes.io/unreachable", "Unknown"}}) {
        const auto taint = std::ranges::find(node.taints, key, &Taint::key);
        const bool tainted = taint != node.taints.end();
        if (!tainted && node.readyStatus != status)
            continue;
        // A pod that tolerates this for ever has declared that only deleting the Node means loss.
        const Taint asEviction{key, tainted ? taint->value : QString(), "NoExecute"};
        if (std::ranges::none_of(pod.tolerations,
                                 [&](const Toleration& each) { return !each.seconds && each.tolerates(asEviction); }))
            return Link::holds(rule, Text::tr("Node %1 is not ready").with(node.name()))
                .on(node.id, tainted ? "spec.taints" : readyField, tainted ? key : status);
        result = Link::fails(rule, Text::tr("The node is not ready, but the pod tolerates that without a time limit"))
                     .on(pod.id, "spec.tolerations", key)
                     .advising(Text::tr("If node %1 is lost for good, delete its Node object.").with(node.name()));
    }
    return result;
}

} // namespace

Unavailability judgeUnavailable(const Evidence& evidence, const Pod& pod, const Node& node, Rules rules) {
    const std::vector<Link> reasons{judgeOccupied(evidence, pod, node, rules), judgeNotReady(pod, node),
                                    judgeCordoned(pod, node)};
    if (reasons[0].isTrue())
        return {reasons[0], Cause::Occupied, node.id, reasons[0].object};
    if (reasons[1].isTrue())
        return {reasons[1], Cause::NotReady, node.id};
    if (reasons[2].isTrue())
        return {reasons[2], Cause::Cordoned, node.id};
    if (reasons[0].truth == Truth::Unknown)
        return {reasons[0], Cause::None, node.id};
    return {Link::fails("unavailable",
                        Text::tr("Nothing proves that %2 cannot run on node %1").with(node.name(), pod.name()))
                .on(node.id)
                .advising(reasons[1].advice)
                .because(reasons),
            Cause::None, node.id};
}

Unavailability judgeUnavailable(const Evidence& evidence, const Pod& pod, const QString& hostname, Rules rules) {
    constexpr Rule rule = "gone";
    const QString field = "metadata.labels[" + hostnameLabel + ']';
    const ObjectId byHostname = resources::nodes.id({}, hostname);
    const auto [nodes, gap] = nodesWithHostname(evidence, hostname);
    if (gap)
        return {Link::notRead(rule, resources::nodes, *gap), Cause::None, byHostname};
    if (nodes.empty())
        return {
            Link::holds(rule, Text::tr("No node has the hostname %1").with(hostname)).on(byHostname, field, hostname),
            Cause::Gone, byHostname};
    if (nodes.size() > 1)
        return {Link::unknown(rule, Text::tr("Nodes %1 and %2 both have the hostname %3")
                                        .with(nodes[0]->name(), nodes[1]->name(), hostname))
                    .on(nodes[0]->id, field, hostname)
                    .advising(Text::tr("Delete the stale Node object, or correct its label.")),
                Cause::None, byHostname};
    return judgeUnavailable(evidence, pod, *nodes.front(), rules);
}

} // namespace unknot
