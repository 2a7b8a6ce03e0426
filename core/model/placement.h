#pragma once

#include "core/model/object.h"

namespace unknot {

// What pods, nodes and volumes say about where a pod may run.

inline const QString hostnameLabel = "kubernetes.io/hostname";

/// What a pod requests, or a node can give.
struct Capacity {
    double cores = 0;
    double bytes = 0;

    bool operator==(const Capacity&) const = default;
};

namespace convert {
Capacity readCapacity(const JsonView& amounts);
QJsonValue writeCapacity(const Capacity& capacity);
Selector readNodeExpressions(const JsonView& expressions);
QJsonValue writeNodeExpressions(const Selector& selector);
bool readHasLabelKeys(const JsonView& term);
QJsonValue writeHasLabelKeys(const bool& has);
} // namespace convert

struct Taint {
    QString key;
    QString value;
    QString effect;

    static void fields(auto& field) {
        field("key", &Taint::key);
        field("value", &Taint::value);
        field("effect", &Taint::effect);
    }
    bool operator==(const Taint&) const = default;
};

struct Toleration {
    QString key;
    QString value;
    QString effect;
    QString op; // Equal if it is empty.
    std::optional<qint64> seconds;

    static void fields(auto& field) {
        field("key", &Toleration::key);
        field("value", &Toleration::value);
        field("effect", &Toleration::effect);
        field("operator", &Toleration::op);
        field("tolerationSeconds", &Toleration::seconds);
    }
    bool operator==(const Toleration&) const = default;
    [[nodiscard]] bool tolerates(const Taint& taint) const;
};

struct NodeSelectorTerm {
    Selector labels;
    Selector nodeFields;

    static void fields(auto& field) {
        const Converted expressions{convert::readNodeExpressions, convert::writeNodeExpressions};
        field("matchExpressions", &NodeSelectorTerm::labels, expressions);
        field("matchFields", &NodeSelectorTerm::nodeFields, expressions);
    }
    bool operator==(const NodeSelectorTerm&) const = default;
};

/// As the scheduler judges node affinity. Without terms, every node matches.
bool matchesAnyTerm(const std::vector<NodeSelectorTerm>& terms, const Object& node);

struct PodAffinityTerm {
    QString topologyKey;
    std::optional<Selector> selector;
    QStringList namespaces;
    std::optional<Selector> namespaceSelector;
    bool hasLabelKeys = false;

    static void fields(auto& field) {
        field("topologyKey", &PodAffinityTerm::topologyKey);
        field("labelSelector", &PodAffinityTerm::selector);
        field("namespaces", &PodAffinityTerm::namespaces);
        field("namespaceSelector", &PodAffinityTerm::namespaceSelector);
        field("[matchLabelKeys]", &PodAffinityTerm::hasLabelKeys,
              Converted{convert::readHasLabelKeys, convert::writeHasLabelKeys});
    }
    bool operator==(const PodAffinityTerm&) const = default;
};

struct HostPort {
    int number = 0;
    QString protocol;
    QString address; // Empty for all of the node's.

    static void fields(auto& field) {
        field("hostPort", &HostPort::number);
        field("protocol", &HostPort::protocol);
        field("hostIP", &HostPort::address);
    }
    bool operator==(const HostPort&) const = default;
    [[nodiscard]] bool collidesWith(const HostPort& other) const;
};

} // namespace unknot
