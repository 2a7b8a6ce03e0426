#pragma once

#include "core/model/kinds.h"
#include "core/model/selector.h"

#include <QDateTime>

#include <algorithm>
#include <memory>
#include <optional>

namespace unknot {

inline const QString hostnameLabel = "kubernetes.io/hostname";

struct OwnerReference {
    Kind kind;
    QString apiVersion;
    QString name;
    QString uid;
    bool controller = false;
    bool blocksOwnerDeletion = false;
};

/// Another object that this one names in its spec: in the same namespace, unless that kind is cluster-scoped.
struct Use {
    const Resource* resource = nullptr;
    QString name;
    bool operator==(const Use&) const = default;
};

/// What every kind has. The structs below add the few fields that rules read; nothing else is kept.
struct Object {
    ObjectId id;
    QString apiVersion;
    QString uid;
    QString resourceVersion;
    QString creationTimestamp; // Parsed only for the few objects whose age matters.
    Labels labels;
    Labels annotations; // Only those that a rule reads: others can hold a Secret's contents.
    std::vector<OwnerReference> owners;
    std::vector<Use> uses;
    QStringList finalizers;
    bool terminating = false;

    [[nodiscard]] const QString& name() const { return id.name; }
    [[nodiscard]] const QString& ns() const { return id.ns; }
    [[nodiscard]] QDateTime created() const { return QDateTime::fromString(creationTimestamp, Qt::ISODate); }
    [[nodiscard]] const OwnerReference* controller() const;
    [[nodiscard]] bool isControlledBy(const Object& owner) const;
    /// The names of the objects of one kind that this one uses.
    [[nodiscard]] QStringList used(const Resource& resource) const;
};

using ObjectPtr = std::shared_ptr<const Object>;

struct Taint {
    QString key;
    QString value;
    QString effect;
};

struct Toleration {
    QString key;
    QString value;
    QString effect;
    bool anyValue = false;
    std::optional<qint64> seconds;

    [[nodiscard]] bool tolerates(const Taint& taint) const;
};

struct NodeSelectorTerm {
    Selector labels;
    Selector fields;
};

/// As the scheduler judges node affinity. Without terms, every node matches.
bool matchesAnyTerm(const std::vector<NodeSelectorTerm>& terms, const Object& node);

struct AntiAffinityTerm {
    QString topologyKey;
    std::optional<Selector> selector;
    QStringList namespaces;
    std::optional<Selector> namespaceSelector;
    bool hasLabelKeys = false;
};

struct HostPort {
    int number = 0;
    QString protocol;
    QString address; // Empty for all of the node's.

    [[nodiscard]] bool collidesWith(const HostPort& other) const;
};

/// What a pod requests, or a node can give.
struct Capacity {
    double cores = 0;
    double bytes = 0;
};

struct Pod : Object {
    struct ClaimMount {
        QString volume;
        QString claim;
    };
    struct Unscheduled {
        QString reason;
        QString message;
        QDateTime since;
    };

    QString phase;
    QString nodeName;
    QString account;
    QString startTime;
    qint64 tokenSeconds = 0; // The longest lifetime of its projected ServiceAccount tokens, if it has any.
    bool ready = false;
    std::optional<Unscheduled> unscheduled; // Set while PodScheduled is False.
    std::vector<ClaimMount> mounts;
    std::vector<Toleration> tolerations;
    std::vector<AntiAffinityTerm> requiredAntiAffinity;
    std::vector<HostPort> hostPorts;
    Capacity requests;
    Labels nodeSelector;
    std::vector<NodeSelectorTerm> requiredNodeAffinity;

    static const Resource& resource() { return resources::pods; }
    /// Neither Terminating nor finished.
    [[nodiscard]] bool isLive() const { return !terminating && phase != "Succeeded" && phase != "Failed"; }
    [[nodiscard]] bool tolerates(const Taint& taint) const;
    [[nodiscard]] bool mountsClaim(const QString& claim) const {
        return std::ranges::count(mounts, claim, &ClaimMount::claim) > 0;
    }
};

struct Node : Object {
    bool cordoned = false;
    QString readyStatus; // "True", "False", "Unknown", or empty without the condition.
    std::vector<Taint> taints;
    Capacity allocatable;

    static const Resource& resource() { return resources::nodes; }
};

struct Claim : Object {
    QString volumeName;
    QString storageClassName;

    static const Resource& resource() { return resources::claims; }
    [[nodiscard]] bool isUnbound() const { return volumeName.isEmpty(); }
};

struct Volume : Object {
    struct ClaimReference {
        QString ns;
        QString name;
        QString uid;
    };

    bool nodeLocal = false; // hostPath or local.
    QString phase;
    QString csiDriver;
    QString dataLocality; // The one CSI attribute that a rule reads: others can hold credentials.
    QString reclaimPolicy;
    QString capacity;
    ClaimReference claimRef;
    std::vector<NodeSelectorTerm> requiredNodeAffinity;

    static const Resource& resource() { return resources::volumes; }
    [[nodiscard]] bool isRetained() const { return reclaimPolicy == "Retain"; }
};

struct StorageClass : Object {
    bool waitsForConsumer = false;

    static const Resource& resource() { return resources::storageClasses; }
};

struct StatefulSet : Object {
    int replicas = 1;
    int firstOrdinal = 0;
    bool orderedReady = true;
    Selector selector;
    QStringList claimTemplates;

    [[nodiscard]] bool wantsOrdinal(int ordinal) const {
        return ordinal >= firstOrdinal && ordinal - firstOrdinal < replicas;
    }

    static const Resource& resource() { return resources::statefulSets; }
};

struct DaemonSet : Object {
    QString account;
    QString accountManager; // The field manager that last wrote the account's name, if recorded.
    QString updateStrategy; // As compact JSON.
    Selector selector;
    bool rolledOut = false; // The controller has seen this spec, and every pod is updated and available.

    static const Resource& resource() { return resources::daemonSets; }
};

struct Service : Object {
    Selector selector; // Without requirements, a Service selects no pod.

    static const Resource& resource() { return resources::services; }
};

struct ServiceAccount : Object {
    QStringList imagePullSecrets;

    static const Resource& resource() { return resources::accounts; }
};

/// A RoleBinding or a ClusterRoleBinding. Its role is its one entry in `uses`.
struct Binding : Object {
    struct Subject {
        QString kind;
        QString ns;
        QString name;
        bool operator==(const Subject&) const = default;
    };

    std::vector<Subject> subjects;

    /// The ServiceAccounts that it names, as such or by their user names.
    [[nodiscard]] std::vector<ObjectId> accounts() const;
};

struct ClusterRole : Object {
    struct Rule {
        QStringList verbs;
        QStringList groups;
        QStringList resources;
        QStringList names;
        QStringList urls;
    };

    std::vector<Rule> rules;

    static const Resource& resource() { return resources::clusterRoles; }
};

/// A CustomResourceDefinition.
struct Definition : Object {
    Kind defines;
};

} // namespace unknot
