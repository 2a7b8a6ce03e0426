#include "core/model/kinds.h"

namespace unknot {

Kind Kind::of(const QString& apiVersion, const QString& name) {
    return {apiVersion.contains('/') ? apiVersion.section('/', 0, 0) : QString(), name};
}

QString ObjectId::toString() const {
    return ns.isEmpty() ? kind.name + '/' + name : kind.name + '/' + ns + '/' + name;
}

const std::vector<const Resource*>& resources::scanned() {
    static const std::vector<const Resource*> all{&pods,
                                                  &claims,
                                                  &volumes,
                                                  &nodes,
                                                  &storageClasses,
                                                  &statefulSets,
                                                  &redpandas,
                                                  &stretchClusters,
                                                  &vectorizedClusters,
                                                  &storageNodeSets,
                                                  &daemonSets,
                                                  &accounts,
                                                  &clusterRoles,
                                                  &clusterRoleBindings,
                                                  &roles,
                                                  &roleBindings,
                                                  &services,
                                                  &endpointSlices,
                                                  &deployments,
                                                  &replicaSets,
                                                  &jobs,
                                                  &cronJobs,
                                                  &secrets,
                                                  &configMaps};
    return all;
}

const Resource* resources::known(const Kind& kind) {
    for (const Resource* resource : scanned())
        if (resource->kind == kind)
            return resource;
    return kind == namespaces.kind ? &namespaces : kind == definitions.kind ? &definitions : nullptr;
}

} // namespace unknot
