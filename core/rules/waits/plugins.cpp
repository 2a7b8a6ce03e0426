#include "core/rules/consequences/longhorn.h"
#include "core/rules/waits/reported_faults.h"

namespace unknot {

namespace {

/// The DaemonSet controller adds the tolerations of a node's own conditions to each of its pods.
PodNeeds needsOfDaemon(const DaemonSet& set) {
    PodNeeds needs = set.podTemplate.valueOr({}).needs;
    for (const QString condition :
         {"not-ready", "unreachable", "disk-pressure", "memory-pressure", "pid-pressure", "unschedulable"})
        needs.tolerations.push_back({.key = "node.kubernetes.io/" + condition, .op = "Exists"});
    return needs;
}

const Pod* daemonOn(const Evidence& evidence, const DaemonSet& set, const QString& node) {
    for (const Pod* pod : evidence.list<Pod>({.ns = set.ns(), .owner = set.uid}).items) {
        // Until it is scheduled, only its affinity names its node.
        const auto namesIt = [&](const NodeSelectorTerm& term) {
            return !term.nodeFields.requirements.empty() && term.nodeFields.requirements.front().values.contains(node);
        };
        if (pod->nodeName == node || std::ranges::any_of(pod->requiredNodeAffinity, namesIt))
            return pod;
    }
    return nullptr;
}

/// The higher its rank, the nearer the DaemonSet is to running there.
struct Absence {
    int rank = 0;
    Text reason;
    Text advice;
    std::vector<ObjectId> via;
};

/// An operator would undo an edit.
Text whereToChange(const DaemonSet& set, const QString& driver) {
    if (driver.startsWith(set.ns() + '.') && driver.endsWith(u".csi.ceph.com"))
        return Text::tr("Rook manages the DaemonSet, so set CSI_PLUGIN_TOLERATIONS or CSI_PLUGIN_NODE_AFFINITY in the "
                        "settings of Rook's operator.");
    if (driver == QLatin1String(longhornDriver))
        return Text::tr("Longhorn manages the DaemonSet, so change Longhorn's setting taint-toleration or "
                        "system-managed-components-node-selector.");
    if (const OwnerReference* owner = set.controller())
        return Text::tr("%1 %2 manages the DaemonSet, so make the change there.").with(owner->kind.name, owner->name);
    return Text::tr("Change its chart too, or the next deploy undoes it. To edit it now: %1")
        .with(byHand("edit", set.id));
}

Absence absenceOf(const Evidence& evidence, const DaemonSet& set, const QString& driver, const QString& nodeName) {
    if (const Pod* pod = daemonOn(evidence, set, nodeName)) {
        const QString logs = logCommandOf(*pod);
        if (pod->ready && pod->isLive())
            return {
                3,
                Text::tr("Its pod %1 runs there, but has not registered with the kubelet").with(pod->name()),
                Text::tr("Delete that pod, so that it registers again. If that does not help, check that the DaemonSet "
                         "mounts the kubelet's real folder. On k0s and MicroK8s, that is not /var/lib/kubelet. See: %1")
                    .with(logs),
                {set.id, pod->id}};
        return {3,
                Text::tr("Its pod %1 there is not Ready (%2)")
                    .with(pod->name(), pod->unscheduled ? pod->unscheduled->message : stateOf(*pod)),
                Text::tr("Get that pod running. See: %1")
                    .with(pod->nodeName.isEmpty() ? byHand("describe", pod->id) : logs),
                {set.id, pod->id}};
    }
    const Node* node = evidence.find<Node>({}, nodeName).object;
    const PodNeeds needs = needsOfDaemon(set);
    const Text edit = whereToChange(set, driver);
    if (const auto reason = node != nullptr ? filters::nodeAffinity(*node, needs) : std::nullopt)
        return {0,
                Text::tr("%1 leaves that node out, since %2").with(set.id.label(), *reason),
                Text::tr("Label the node, or widen the DaemonSet's selector. %1").with(edit),
                {set.id}};
    if (const auto reason = node != nullptr ? filters::taintToleration(*node, needs) : std::nullopt)
        return {1,
                Text::tr("%1 has no pod there, since %2").with(set.id.label(), *reason),
                Text::tr("Add a toleration of that taint to the DaemonSet. %1").with(edit),
                {set.id}};
    return {2,
            Text::tr("No pod of %1 was found there").with(set.id.label()),
            Text::tr("Its Events may say why: %1").with(byHand("describe", set.id)),
            {set.id}};
}

} // namespace

const Pod* pluginOn(WaitContext& context, const QString& driver, const QString& node) {
    for (const DaemonSet* set : context.drivers().nodePluginsOf(driver))
        if (const Pod* pod = daemonOn(context.evidence, *set, node))
            return pod;
    return nullptr;
}

Wait waitForPlugin(WaitContext& context, const QString& driver, const QString& node, std::vector<ObjectId> via) {
    const std::vector<const DaemonSet*> plugins = context.drivers().nodePluginsOf(driver);
    if (auto missing = plugins.empty() && !via.empty() ? waitIfDriverIsMissing(context, driver, via) : std::nullopt;
        missing && missing->cause == Cause::DriverMissing)
        return *missing;
    Absence nearest{-1, Text::tr("No DaemonSet of that driver was found"),
                    Text::tr("Install the driver's node plugin, or get it running on that node.")};
    for (const DaemonSet* set : plugins)
        if (Absence absence = absenceOf(context.evidence, *set, driver, node); absence.rank > nearest.rank)
            nearest = std::move(absence);
    via.push_back(resources::nodes.id({}, node));
    via.insert(via.end(), nearest.via.begin(), nearest.via.end());
    return {.statement = Text::tr("The driver %1 is not registered on node %2. %3").with(driver, node, nearest.reason),
            .cause = Cause::PluginMissing,
            .via = std::move(via),
            .advice = Text::tr("The data is not touched. %1").with(nearest.advice)};
}

} // namespace unknot
