"""Behaves like a simplyblock operator that still shares one account among all sets."""

from .api import Api
from .objects import reference

ACCOUNT = "simplyblock-storage-node-sa"
ROLE = "simplyblock-storage-node-role"
SET_LABEL = "io.simplyblock.storagenodeset"


def daemon_set_of(node_set: str) -> str:
    return "simplyblock-storage-node-ds-" + node_set


def reconcile(api: Api, namespace: str) -> None:
    node_sets = [each for each in api.list("StorageNodeSet", namespace) if "deletionTimestamp" not in each["metadata"]]
    if not node_sets:
        return
    api.add(
        "ClusterRole", None, ROLE, rules=[{"verbs": ["get", "list"], "apiGroups": [""], "resources": ["nodes", "pods"]}]
    )
    api.add(
        "ClusterRoleBinding",
        None,
        f"simplyblock-storage-node-binding-{namespace}",
        roleRef={"kind": "ClusterRole", "name": ROLE, "apiGroup": "rbac.authorization.k8s.io"},
        subjects=[{"kind": "ServiceAccount", "namespace": namespace, "name": ACCOUNT}],
    )
    # The bug: whichever set comes last becomes the only owner.
    last_owns = {"ownerReferences": [reference(node_sets[-1])]}
    api.add("ServiceAccount", namespace, ACCOUNT, last_owns)
    api.patch("ServiceAccount", namespace, ACCOUNT, metadata=last_owns)
    for node_set in node_sets:
        name = node_set["metadata"]["name"]
        pod = {
            "serviceAccountName": ACCOUNT,
            "nodeSelector": {SET_LABEL: name, "lab/pool": namespace},
            "containers": [{"name": "storage-node", "image": "storage-node"}],
        }
        api.add(
            "DaemonSet",
            namespace,
            daemon_set_of(name),
            {"ownerReferences": [reference(node_set)]},
            spec={
                "selector": {"matchLabels": {SET_LABEL: name}},
                "template": {"metadata": {"labels": {SET_LABEL: name}}, "spec": pod},
            },
        )
        api.patch(
            "DaemonSet", namespace, daemon_set_of(name), spec={"template": {"spec": {"serviceAccountName": ACCOUNT}}}
        )
