#pragma once

#include <QString>

#include <compare>
#include <vector>

namespace unknot {

struct Kind {
    QString group; // Empty for the core group.
    QString name;

    static Kind of(const QString& apiVersion, const QString& name);
    /// Stands for all kinds of an API group whose discovery failed.
    static Kind anyOf(const QString& group) { return {group, "*"}; }
    /// "Pod" or "DaemonSet.apps", as kubectl takes it.
    [[nodiscard]] QString qualified() const { return group.isEmpty() ? name : name + '.' + group; }
    std::strong_ordering operator<=>(const Kind&) const = default;
};

struct ObjectId {
    Kind kind;
    QString ns; // Empty if cluster-scoped.
    QString name;

    /// "Kind/namespace/name" or "Kind/name".
    [[nodiscard]] QString toString() const;
    /// "Kind name", for sentences.
    [[nodiscard]] QString label() const { return kind.name + ' ' + name; }
    std::strong_ordering operator<=>(const ObjectId&) const = default;
};

enum class Scope { Namespaced, Cluster };
enum class Detail { Whole, Metadata };

/// Where an API server serves a kind, and how much of each object the rules need.
struct Resource {
    Kind kind;
    QString version; // Empty for a custom resource, whose version only discovery can tell.
    QString plural;
    Scope scope = Scope::Namespaced;
    Detail detail = Detail::Whole;

    [[nodiscard]] ObjectId id(const QString& ns, const QString& name) const {
        return {kind, scope == Scope::Namespaced ? ns : QString(), name};
    }
    [[nodiscard]] QString apiVersion() const { return kind.group.isEmpty() ? version : kind.group + '/' + version; }
    /// "pods" or "daemonsets.apps", as kubectl and RBAC errors spell it.
    [[nodiscard]] QString qualifiedPlural() const { return kind.group.isEmpty() ? plural : plural + '.' + kind.group; }
};

namespace resources {

inline const QString rbacGroup = "rbac.authorization.k8s.io";

inline const Resource pods{{"", "Pod"}, "v1", "pods"};
inline const Resource claims{{"", "PersistentVolumeClaim"}, "v1", "persistentvolumeclaims"};
inline const Resource volumes{{"", "PersistentVolume"}, "v1", "persistentvolumes", Scope::Cluster};
inline const Resource nodes{{"", "Node"}, "v1", "nodes", Scope::Cluster};
inline const Resource storageClasses{{"storage.k8s.io", "StorageClass"}, "v1", "storageclasses", Scope::Cluster};
inline const Resource statefulSets{{"apps", "StatefulSet"}, "v1", "statefulsets"};
inline const Resource daemonSets{{"apps", "DaemonSet"}, "v1", "daemonsets"};
inline const Resource deployments{{"apps", "Deployment"}, "v1", "deployments"};
inline const Resource replicaSets{{"apps", "ReplicaSet"}, "v1", "replicasets"};
inline const Resource jobs{{"batch", "Job"}, "v1", "jobs"};
inline const Resource cronJobs{{"batch", "CronJob"}, "v1", "cronjobs"};
inline const Resource accounts{{"", "ServiceAccount"}, "v1", "serviceaccounts"};
inline const Resource services{{"", "Service"}, "v1", "services"};
inline const Resource endpointSlices{
    {"discovery.k8s.io", "EndpointSlice"}, "v1", "endpointslices", Scope::Namespaced, Detail::Metadata};
inline const Resource secrets{{"", "Secret"}, "v1", "secrets", Scope::Namespaced, Detail::Metadata};
inline const Resource configMaps{{"", "ConfigMap"}, "v1", "configmaps", Scope::Namespaced, Detail::Metadata};
inline const Resource roles{{rbacGroup, "Role"}, "v1", "roles", Scope::Namespaced, Detail::Metadata};
inline const Resource roleBindings{{rbacGroup, "RoleBinding"}, "v1", "rolebindings"};
inline const Resource clusterRoles{{rbacGroup, "ClusterRole"}, "v1", "clusterroles", Scope::Cluster};
inline const Resource clusterRoleBindings{
    {rbacGroup, "ClusterRoleBinding"}, "v1", "clusterrolebindings", Scope::Cluster};
inline const Resource storageNodeSets{{"storage.simplyblock.io", "StorageNodeSet"}, "", "storagenodesets"};
inline const Resource redpandas{
    {"cluster.redpanda.com", "Redpanda"}, "", "redpandas", Scope::Namespaced, Detail::Metadata};
inline const Resource stretchClusters{
    {"cluster.redpanda.com", "StretchCluster"}, "", "stretchclusters", Scope::Namespaced, Detail::Metadata};
inline const Resource vectorizedClusters{
    {"redpanda.vectorized.io", "Cluster"}, "", "clusters", Scope::Namespaced, Detail::Metadata};

inline const Resource namespaces{{"", "Namespace"}, "v1", "namespaces", Scope::Cluster, Detail::Metadata};
inline const Resource definitions{{"apiextensions.k8s.io", "CustomResourceDefinition"},
                                  "v1",
                                  "customresourcedefinitions",
                                  Scope::Cluster,
                                  Detail::Metadata};
inline const Resource leases{{"coordination.k8s.io", "Lease"}, "v1", "leases"};
inline const Resource events{{"events.k8s.io", "Event"}, "v1", "events"};

/// The kinds that the rules rest on, those that find a stuck claim first.
const std::vector<const Resource*>& scanned();
/// One of the constants above, or null.
const Resource* known(const Kind& kind);

} // namespace resources
} // namespace unknot
