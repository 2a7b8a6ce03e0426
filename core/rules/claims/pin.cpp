#include "core/rules/claims/pin.h"

#include "core/rules/knowledge/knowledge.h"

namespace unknot {

namespace {

bool namesNodes(const Requirement& requirement) {
    return QStringList{"hostname", "node", "nodename", "nodeid"}.contains(requirement.key.section('/', -1).toLower());
}

} // namespace

Link judgeNodeLocal(const Volume& volume, const RuleOptions& options) {
    if (volume.nodeLocal)
        return Link::holds("local", Text::tr("The volume is a node's local disk")).on(volume.id);
    if (!options.isExtended() || volume.csiDriver.isEmpty())
        return Link::fails("local", Text::tr("The volume is neither local nor hostPath")).on(volume.id);

    const QStringList drivers = Knowledge::builtIn().localDrivers + options.localDrivers;
    const bool local =
        drivers.contains(volume.csiDriver) || drivers.contains(volume.csiDriver + '=' + volume.dataLocality);
    return (local ? Link::holds("local-csi",
                                Text::tr("Its driver %1 keeps the volume on one node").with(volume.csiDriver))
                  : Link::fails(
                        "local-csi",
                        Text::tr("Its driver %1 is not known to keep the volume on one node").with(volume.csiDriver))
                        .advising(Text::tr("Unknot never unbinds a network disk. %1").with(Advice::NameLocalDriver)))
        .on(volume.id, "spec.csi.driver", volume.csiDriver);
}

bool isNetworkDisk(const Volume& volume) {
    // Rook puts its namespace before the name of each Ceph driver.
    const QString driver = volume.driver();
    return Knowledge::builtIn().networkDrivers.contains(driver.endsWith(".csi.ceph.com") ? driver.section('.', -4)
                                                                                         : driver);
}

bool isLocalAndUnpinned(const Volume& volume, const RuleOptions& options) {
    const auto namesOneNode = [](const Requirement& each) {
        return namesNodes(each) && each.op == Requirement::Operator::In && each.values.size() == 1;
    };
    const std::vector<NodeSelectorTerm>& terms = volume.requiredNodeAffinity;
    if (terms.size() == 1 && std::ranges::any_of(terms.front().labels.requirements, namesOneNode))
        return false;
    return judgeNodeLocal(volume, options.extended()).isTrue();
}

Text adviceOnUnknownDriver() {
    return Text::tr("Unknot does not know this disk's driver, so it cannot tell whether the data survives the loss of "
                    "a node. Add a node that can reach the disk, or make room on one. %1")
        .with(Advice::NameLocalDriver);
}

bool isOfOneNode(const Volume& volume, const RuleOptions& options) {
    for (const NodeSelectorTerm& term : volume.requiredNodeAffinity)
        if (std::ranges::any_of(term.labels.requirements, namesNodes))
            return true;
    return judgeNodeLocal(volume, options).isTrue();
}

std::optional<QStringList> pinOf(const Volume& volume) {
    QStringList hostnames;
    for (const auto& [labels, fields] : volume.requiredNodeAffinity) {
        if (labels.requirements.size() != 1 || !fields.requirements.empty())
            return std::nullopt;
        const Requirement& only = labels.requirements.front();
        if (only.key != hostnameLabel || only.op != Requirement::Operator::In || only.values.isEmpty())
            return std::nullopt;
        hostnames << only.values;
    }
    hostnames.sort();
    hostnames.removeDuplicates();
    return hostnames.isEmpty() ? std::nullopt : std::optional(hostnames);
}

std::optional<QString> selectorPinOf(const Volume& volume) {
    QStringList terms;
    for (const auto& [labels, fields] : volume.requiredNodeAffinity) {
        if (labels.requirements.empty() || !labels.isValid() || !fields.requirements.empty())
            return std::nullopt;
        terms << labels.toString();
    }
    terms.sort();
    return terms.isEmpty() ? std::nullopt : std::optional(terms.join(" | "));
}

QString placeOf(const Volume& volume) {
    QStringList places;
    for (const auto& [labels, fields] : volume.requiredNodeAffinity) {
        const std::vector<Requirement>& all = labels.requirements;
        const bool isPlain = all.size() == 1 && all.front().op == Requirement::Operator::In;
        places << (isPlain ? all.front().values.join(", ") : labels.toString());
    }
    return places.join(", ");
}

Listing<Node> nodesAllowedBy(const Evidence& evidence, const Volume& volume) {
    Listing<Node> allowed;
    for (const NodeSelectorTerm& term : volume.requiredNodeAffinity) {
        const auto [nodes, gap] = evidence.list<Node>({.labels = term.labels});
        allowed.items.insert(allowed.items.end(), nodes.begin(), nodes.end());
        allowed.gap = gap ? gap : allowed.gap;
    }
    std::ranges::sort(allowed.items, std::less{}, &Node::name);
    allowed.items.erase(std::ranges::unique(allowed.items).begin(), allowed.items.end());
    return allowed;
}

Listing<Node> nodesWithHostname(const Evidence& evidence, const QString& hostname) {
    return evidence.list<Node>({.labels = Selector::equals(hostnameLabel, hostname)});
}

Link judgeAttachable(const Evidence& evidence, const QString& claim, const Volume& volume) {
    constexpr Rule rule = "attachable";
    const auto unhindered = [&] {
        return Link::holds(
            rule, Text::tr("The volume of claim %1 has no pending deletion that would keep it from being attached")
                      .with(claim));
    };
    if (!volume.terminating || volume.nodeLocal)
        return unhindered();
    if (volume.csiDriver.isEmpty()) // A CSI driver can serve an in-tree volume too.
        return Link::unknown(
            rule, Text::tr("the volume of claim %1 is being deleted, so attaching it again might fail").with(claim));
    const auto [driver, gap] = evidence.find<Driver>({}, volume.csiDriver);
    if (gap)
        return Link::notRead(rule, resources::drivers, *gap);
    if (driver != nullptr && driver->needsAttaching == false)
        return unhindered();
    return Link::fails(rule,
                       Text::tr("the volume of claim %1 is being deleted, and cannot be attached again").with(claim));
}

} // namespace unknot
