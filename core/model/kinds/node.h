#pragma once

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

struct Node : Object {
    bool cordoned = false;
    QString readyStatus; // "True", "False", "Unknown", or empty without the condition.
    std::vector<Taint> taints;
    Capacity allocatable;
    MaybeUnknown<Amounts> allAllocatable; // Pods, GPUs and the rest too.

    static const Resource& resource() { return resources::nodes; }
    static void fields(auto& field) {
        field("spec.unschedulable", &Node::cordoned);
        field("spec.taints", &Node::taints);
        field("status.allocatable", &Node::allocatable, Converted{convert::readCapacity, convert::writeCapacity});
        field("status.conditions[Ready]", &Node::readyStatus, Converted{readReadyStatus, writeReadyStatus});
        field("allAllocatable", &Node::allAllocatable, Derived{readAllAllocatable});
    }

    [[nodiscard]] bool isDown() const { return readyStatus == u"False" || readyStatus == u"Unknown"; }

private:
    static Amounts readAllAllocatable(const JsonView& node);
    static QString readReadyStatus(const JsonView& conditions);
    static QJsonValue writeReadyStatus(const QString& status);
};

} // namespace unknot
