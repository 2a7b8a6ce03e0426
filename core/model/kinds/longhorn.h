#pragma once

#include "core/model/object.h"

namespace unknot {

struct LonghornReplica;

namespace resources {
inline const Declared<LonghornReplica> longhornReplicas{{.kind = {"longhorn.io", "Replica"}, .plural = "replicas"}};
}

constexpr const char* longhornDriver = "driver.longhorn.io";

/// One copy of a Longhorn volume, on one node.
struct LonghornReplica : Object {
    QString volume;
    QString node;
    QString healthyAt;
    QString failedAt;

    static const Resource& resource() { return resources::longhornReplicas; }
    static void fields(auto& field) {
        field("spec.volumeName", &LonghornReplica::volume);
        field("spec.nodeID", &LonghornReplica::node);
        field("spec.healthyAt", &LonghornReplica::healthyAt);
        field("spec.failedAt", &LonghornReplica::failedAt);
    }

    /// It need not run for that, and does not while the volume is detached.
    [[nodiscard]] bool holdsTheData() const { return !healthyAt.isEmpty() && failedAt.isEmpty() && !terminating; }
};

} // namespace unknot
