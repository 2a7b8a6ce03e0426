#include "core/views/history/down_nodes.h"

namespace unknot {

namespace {

using namespace std::chrono_literals;

/// Each costs a request. The others follow with the next looks, since a dead node's Lease does not change.
constexpr int mostDatedAtOnce = 8;

/// A node registers itself as not Ready.
bool isJoining(const Node& node, const QDateTime& now) {
    return node.readyStatus == u"False" && ageAt(node.created(), now) < 5min;
}

/// Kubernetes calls a node silent only some 50 s after its last heartbeat. It died before the next one was due.
void dateByHeartbeat(const Node& node, const Evidence& live, DownNode& down) {
    down.wasDated = true;
    const Heartbeat* lease = live.find<Heartbeat>(Heartbeat::ofNodes, node.name()).object;
    const QDateTime last = lease != nullptr ? parseTimestamp(lease->renewed) : QDateTime();
    // The kubelet's own clock wrote it.
    if (!last.isValid() || last > down.since || ageAt(last, down.since) > 10min)
        return;
    const Duration interval = Duration(std::chrono::seconds(lease->seconds.valueOr(0))) / 4;
    down.margin = (interval > 0ms ? interval : Duration(10s)) / 2;
    down.since = std::min(down.since, last.addDuration(*down.margin));
}

ClusterChange changeOf(ClusterChange::Type type, const Node& node, const QDateTime& time, Text title, Text text) {
    return {.type = type,
            .time = time,
            .object = node.id,
            .title = std::move(title).with(node.name()),
            .text = std::move(text),
            .id = nameOf(type) + ' ' + node.uid + ' ' + node.readySince().toString(Qt::ISODate)};
}

ClusterChange returnOf(const Node& node, const QDateTime& time, const DownNode& down) {
    if (down.uid == node.uid)
        return changeOf(
            ClusterChange::Type::NodeUp, node, time, Text::tr("Node %1 is back"),
            Text::tr("Node %1 is Ready again, after %2.").with(node.name(), roughly(ageAt(down.since, time))));
    ClusterChange change = changeOf(
        ClusterChange::Type::NodeUp, node, time, Text::tr("Node %1 was replaced"),
        Text::tr("A new node has taken the name %1. If it is another machine, the local disks of the old one are "
                 "empty there.")
            .with(node.name()));
    change.urgency = ClusterChange::Urgency::Notify;
    return change;
}

} // namespace

std::vector<ClusterChange> compareNodes(DownNodes& nodes, const Observation& seen) {
    if (!seen.hasRead(resources::nodes.kind, {}))
        return {};
    const QDateTime now = seen.snapshot.now();
    std::vector<ClusterChange> changes;
    int dated = 0;
    for (const Node* node : seen.snapshot.list<Node>().items) {
        const auto known = nodes.find(node->name());
        if (!node->isDown() && known == nodes.end())
            continue;
        const QDateTime since = node->readySince().isValid() ? node->readySince() : now;
        if (!node->isDown()) {
            changes.push_back(returnOf(*node, since, known->second));
            nodes.erase(known);
            continue;
        }
        const bool isNew = known == nodes.end();
        if (isNew && isJoining(*node, now))
            continue;
        const bool isSilent = node->readyStatus == u"Unknown";
        DownNode& down = nodes[node->name()];
        if (isNew)
            down = {since, isSilent ? std::nullopt : std::optional(Duration()), !isSilent, node->uid};
        if (!down.wasDated && dated++ < mostDatedAtOnce)
            dateByHeartbeat(*node, seen.live, down);
        if (isNew)
            changes.push_back(changeOf(
                ClusterChange::Type::NodeDown, *node, down.since, Text::tr("Node %1 is down"),
                (isSilent ? Text::tr("Node %1 stopped answering.") : Text::tr("Node %1 reports that it is not ready."))
                    .with(node->name())));
    }
    for (auto& [name, down] : nodes)
        if (!down.goneAt.isValid() && seen.get<Node>({}, name) == nullptr)
            down.goneAt = now;
    // The pods of a deleted node become an incident only later.
    std::erase_if(nodes, [&](const auto& each) { return ageAt(each.second.goneAt, now) > 1h; });
    return changes;
}

} // namespace unknot
