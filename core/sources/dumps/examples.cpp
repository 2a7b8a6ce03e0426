#include "core/sources/dumps/examples.h"
#include "core/model/condition.h"

namespace unknot {

Dump Example::read(const std::optional<QDateTime>& now) const {
    return readDump({":/examples/" + name + ".json"}, now.value_or(parseTimestamp("2026-12-25T11:20:00Z")));
}

const std::vector<Example>& examples() {
    static const std::vector<Example> all{
        {"deadlock", Text::tr("A broker's cache volume sits on another broker's node")},
        {"shared-account", Text::tr("Two StorageNodeSets share a ServiceAccount that one of them owns")},
        {"stale-tokens", Text::tr("A ServiceAccount was garbage-collected, and running pods get 401")},
        {"dead-node", Text::tr("A node was deleted and took a pod's disks along")},
        {"two-victims", Text::tr("Two brokers have their disks on the same occupied node")},
        {"silent-node", Text::tr("A node with the disks of three StatefulSets stops answering")},
        {"deleted-claim", Text::tr("A claim was deleted by mistake, and lasts only as long as its pod")},
        {"rollout-deadlock", Text::tr("A rolling update waits for the disk of its own old pod")},
        {"full-disk", Text::tr("A database has filled its disk, and crashes")},
        {"missing-plugin", Text::tr("A pod cannot get its disk, since the driver does not run on its node")}};
    return all;
}

} // namespace unknot
