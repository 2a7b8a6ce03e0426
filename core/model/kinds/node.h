#pragma once

#include "core/model/condition.h"
#include "core/model/placement.h"
#include "core/model/quantity.h"

namespace unknot {

struct Node;

namespace resources {
inline const Declared<Node> nodes{{.kind = {"", "Node"},
                                   .version = "v1",
                                   .plural = "nodes",
                                   .scope = Scope::Cluster,
                                   .need = Need::Unbind,
                                   .shortName = "no"}};
} // namespace resources

/// A pod that tolerates it can be placed on a cordoned node.
inline const Taint cordonTaint{"node.kubernetes.io/unschedulable", "", "NoSchedule"};
/// Tells Kubernetes that the machine is off: its pods are deleted without the kubelet, and their volumes detached.
inline const Taint outOfService{"node.kubernetes.io/out-of-service", "nodeshutdown", "NoExecute"};
/// The kubelet finds its own disk nearly full, of bytes or of inodes.
inline const Taint diskPressure{"node.kubernetes.io/disk-pressure", "", "NoSchedule"};

struct Node : Object {
    struct History {
        QString readySince; // Since when `readyStatus` is what it is.
        Labels taintTimes;  // By "key:effect".

        static History of(const JsonView& node);
        static void fields(auto& field) {
            field("readySince", &History::readySince);
            field("taintTimes", &History::taintTimes);
        }
        bool operator==(const History&) const = default;
    };

    bool cordoned = false;
    QString readyStatus; // "True", "False", "Unknown", or empty without the condition.
    std::vector<Taint> taints;
    Capacity allocatable;
    MaybeUnknown<Amounts> allAllocatable; // Pods, GPUs and the rest too.

    MaybeUnknown<History> history;
    MaybeUnknown<QString> providerId; // What its cloud calls the machine.

    static const Resource& resource() { return resources::nodes; }
    static void fields(auto& field) {
        field("spec.unschedulable", &Node::cordoned);
        field("spec.taints", &Node::taints);
        field("status.allocatable", &Node::allocatable, Converted{convert::readCapacity, convert::writeCapacity});
        field("status.conditions[Ready]", &Node::readyStatus, Converted{readReadyStatus, writeReadyStatus});
        field("allAllocatable", &Node::allAllocatable, Derived{readAllAllocatable});
        field("history", &Node::history, Derived{History::of});
        field("spec.providerID", &Node::providerId, Unique{});
    }

    [[nodiscard]] bool isDown() const { return readyStatus == u"False" || readyStatus == u"Unknown"; }

    /// A cordon is all that shows of kubectl's drain. Karpenter and the cluster autoscaler set a taint instead.
    [[nodiscard]] const Taint* drainTaint() const;
    [[nodiscard]] bool isBeingDrained() const { return cordoned || drainTaint() != nullptr; }
    /// By the taint's key, whatever its effect.
    [[nodiscard]] bool isFenced() const { return std::ranges::count(taints, outOfService.key, &Taint::key) > 0; }
    [[nodiscard]] bool hasDiskPressure() const { return std::ranges::count(taints, diskPressure) > 0; }
    [[nodiscard]] QDateTime readySince() const { return parseTimestamp(history.valueOr({}).readySince); }

private:
    static Amounts readAllAllocatable(const JsonView& node);
    static QString readReadyStatus(const JsonView& conditions);
    static QJsonValue writeReadyStatus(const QString& status);
};

} // namespace unknot
