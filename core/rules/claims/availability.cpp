#include "core/rules/claims/availability.h"

#include "core/rules/claims/occupancy.h"
#include "core/rules/claims/pin.h"

namespace unknot {
namespace {

using Cause = Unavailability::Cause;

Link judgeCordoned(const Pod& pod, const Node& node) {
    constexpr Rule rule = "cordoned";
    if (!node.cordoned)
        return Link::fails(rule, Text::tr("It is not cordoned")).on(node.id, "spec.unschedulable", "false");
    // The scheduler places such a pod on a cordoned node, so the cordon is not what holds it.
    if (pod.tolerates({"node.kubernetes.io/unschedulable", "", "NoSchedule"}))
        return Link::fails(rule, Text::tr("It is cordoned, but the pod tolerates that"))
            .on(pod.id, "spec.tolerations", "node.kubernetes.io/unschedulable");
    return Link::holds(rule, Text::tr("Node %1 is cordoned").with(node.name()))
        .on(node.id, "spec.unschedulable", "true");
}

Link judgeNotReady(const Pod& pod, const Node& node) {
    constexpr Rule rule = "not-ready";
    const QString readyField = "status.conditions[Ready].status";
    Link result = Link::fails(rule, Text::tr("It is not down")).on(node.id, readyField, node.readyStatus);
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
        result = Link::fails(rule, Text::tr("It is not ready, but the pod tolerates that without a time limit"))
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
                        Text::tr("Nothing proves that node %1 is closed to %2").with(node.name(), pod.name()))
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
