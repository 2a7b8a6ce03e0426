#pragma once

#include "core/model/object.h"

namespace unknot {

struct Heartbeat;

namespace resources {
inline const Declared<Heartbeat> leases{
    {.kind = {"coordination.k8s.io", "Lease"}, .version = "v1", .plural = "leases"}};
} // namespace resources

/// A Lease. Each kubelet renews one with its node's name.
struct Heartbeat : Object {
    static inline const QString ofNodes = "kube-node-lease";

    QString renewed;
    MaybeUnknown<int> seconds; // That it lasts. A kubelet renews it four times as often.

    static const Resource& resource() { return resources::leases; }
    static void fields(auto& field) {
        field("spec.renewTime", &Heartbeat::renewed, Unique{});
        field("spec.leaseDurationSeconds", &Heartbeat::seconds);
    }
};

} // namespace unknot
