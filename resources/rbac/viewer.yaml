# Enough to find, explain and preview. Bind it with a ClusterRoleBinding.
# RBAC cannot grant metadata alone, so Secrets and ConfigMaps are left out: Unknot reports them as not read.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: unknot-viewer
rules:
  - apiGroups: [""]
    resources: [pods, nodes, persistentvolumes, persistentvolumeclaims, serviceaccounts, services, namespaces]
    verbs: [get, list, watch]
  - apiGroups: [apps]
    resources: [statefulsets, daemonsets, deployments, replicasets]
    verbs: [get, list, watch]
  - apiGroups: [batch]
    resources: [jobs, cronjobs]
    verbs: [get, list, watch]
  - apiGroups: [storage.k8s.io]
    resources: [storageclasses]
    verbs: [get, list, watch]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [get, list, watch]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [roles, rolebindings, clusterroles, clusterrolebindings]
    verbs: [get, list, watch]
  - apiGroups: [storage.simplyblock.io]
    resources: [storagenodesets]
    verbs: [get, list, watch]
  - apiGroups: [cluster.redpanda.com]
    resources: [redpandas, stretchclusters]
    verbs: [get, list, watch]
  - apiGroups: [redpanda.vectorized.io]
    resources: [clusters]
    verbs: [get, list, watch]
  - apiGroups: [events.k8s.io]
    resources: [events]
    verbs: [list]
