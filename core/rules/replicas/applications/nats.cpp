#include "core/rules/claims/group.h"
#include "core/rules/replicas/adapter.h"

namespace unknot::replicas::nats {

namespace {

std::optional<Selector> clusterOf(const Pod& pod) {
    return hasLabel(pod, nameLabel, "nats") ? std::optional(sharing(pod, {nameLabel, instanceLabel, componentLabel}))
                                            : std::nullopt;
}

ReplicaReport judge(RollCall& /*call*/) {
    return unknown(Text::tr("a stream whose only replica is on the lost server comes back empty, and NATS does not "
                            "show over HTTP whether there is such a stream"));
}

KubectlLine checkByHand(const RollCall& call) {
    const QString box = "deployment/" + call.pod.name().section('-', 0, -2) + "-box";
    return KubectlLine::kubectl(call.pod.ns(), {"exec", box, "--", "nats", "stream", "report"});
}

} // namespace

const Adapter adapter{"NATS", clusterOf, {}, judge, checkByHand};

} // namespace unknot::replicas::nats
