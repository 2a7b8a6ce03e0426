#include "core/rules/claims/group.h"
#include "core/rules/replicas/adapter.h"

namespace unknot::replicas::prometheus {

namespace {

std::optional<Selector> clusterOf(const Pod& pod) {
    // Old charts give Alertmanager and the Pushgateway the same name.
    const QString component = pod.labels.value(componentLabel, "server");
    if (!hasLabel(pod, nameLabel, "prometheus") || (component != "server" && component != "prometheus"))
        return std::nullopt;
    return sharing(pod, {nameLabel, instanceLabel, componentLabel, "operator.prometheus.io/shard"});
}

ReplicaReport judge(RollCall& /*call*/) {
    return unsafe(Text::tr("this replica's history is lost, except for what it sent to long-term storage, because "
                           "Prometheus replicas do not copy data from each other"));
}

KubectlLine checkByHand(const RollCall& call) {
    return call.exec(
        {"promtool", "query", "instant", "http://localhost:9090", "prometheus_tsdb_lowest_timestamp_seconds"});
}

} // namespace

const Adapter adapter{"Prometheus", clusterOf, {}, judge, checkByHand};

} // namespace unknot::replicas::prometheus
