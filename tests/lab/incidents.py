"""Sets up the causes of incidents. The real scheduler, binder and garbage collector make the symptoms."""

import time
from urllib.parse import urlencode

from . import simplyblock
from .api import Api, until, url
from .csi.driver import Driver
from .objects import (
    CLAIM_SPEC,
    HOSTNAME,
    STORAGE_CLASS,
    add_namespace,
    add_node,
    add_volume,
    await_running,
    await_stuck,
    node_name,
    pin_to,
    scheduler_complaint,
    set_kubelet,
)
from .rack import Rack

GROUP_LABELS = {"app.kubernetes.io/instance": "rp"}
KEEP_APART = {
    "affinity": {
        "podAntiAffinity": {
            "requiredDuringSchedulingIgnoredDuringExecution": [
                {"topologyKey": HOSTNAME, "labelSelector": {"matchLabels": GROUP_LABELS}}
            ]
        }
    }
}


def add_brokers(
    api: Api,
    namespace: str,
    pins: dict[str, int],
    *,
    nodes: int = 3,
    replicas: int = 3,
    redpanda: bool = False,
    pod_spec: dict = KEEP_APART,
    storage_class: str = STORAGE_CLASS,
) -> None:
    """StatefulSet rp, with the claims datadir and cache for each pod. `pins` places volumes on nodes first."""
    add_namespace(api, namespace)
    for index in range(nodes):
        add_node(api, namespace, index)
    for claim, index in pins.items():
        add_volume(
            api,
            api.add("PersistentVolumeClaim", namespace, claim, {"labels": GROUP_LABELS}, spec=CLAIM_SPEC),
            pin_to(f"{namespace}-{index}"),
        )
    until(
        lambda: all(each["status"]["phase"] == "Bound" for each in api.list("PersistentVolumeClaim", namespace)),
        "the claims to bind",
    )
    until(
        lambda: not any(node["spec"].get("taints") for node in api.list("Node", labelSelector=f"lab/pool={namespace}")),
        "the nodes to be ready",
    )
    labels = GROUP_LABELS | ({"cluster.redpanda.com/broker": "true"} if redpanda else {})
    if redpanda:
        api.add("Redpanda", namespace, "rp")
    api.add("StorageClass", None, storage_class, provisioner="lab.test/local", volumeBindingMode="WaitForFirstConsumer")
    template = CLAIM_SPEC | {"storageClassName": storage_class}
    pod = {"nodeSelector": {"lab/pool": namespace}, "containers": [{"name": "broker", "image": "broker"}], **pod_spec}
    api.add(
        "StatefulSet",
        namespace,
        "rp",
        spec={
            "replicas": 1,
            "podManagementPolicy": "Parallel",
            "serviceName": "rp",
            "selector": {"matchLabels": GROUP_LABELS},
            "template": {"metadata": {"labels": labels}, "spec": pod},
            "volumeClaimTemplates": [{"metadata": {"name": name}, "spec": template} for name in ("datadir", "cache")],
        },
    )
    # The first pod must win the node that others are pinned to.
    first = "metadata.name=rp-0,status.phase=Running"
    until(lambda: api.list("Pod", namespace, fieldSelector=first), "the first pod to run")
    api.patch("StatefulSet", namespace, "rp", spec={"replicas": replicas})


def deadlock(api: Api, namespace: str, redpanda: bool = True, **options) -> None:
    """rp-1's cache volume is on rp-0's node, so its datadir claim never binds."""
    add_brokers(api, namespace, {"cache-rp-0": 0, "cache-rp-1": 0, "cache-rp-2": 2}, redpanda=redpanda, **options)
    await_running(api, namespace, 2)
    await_stuck(api, namespace, "rp-1")


def two_victims(api: Api, namespace: str) -> None:
    """The cache volumes of rp-1 and rp-2 are both on rp-0's node."""
    add_brokers(api, namespace, {"cache-rp-0": 0, "cache-rp-1": 0, "cache-rp-2": 0})
    await_stuck(api, namespace, "rp-1")
    await_stuck(api, namespace, "rp-2")


def healthy_brokers(api: Api, namespace: str, **options) -> None:
    """Each broker runs on the node of its ordinal, and node 3 is spare."""
    pins = {f"{claim}-rp-{index}": index for claim in ("datadir", "cache") for index in range(3)}
    add_brokers(api, namespace, pins, nodes=4, **options)
    await_running(api, namespace, 3)


def evict_broker(api: Api, namespace: str, pod: str = "rp-1") -> None:
    api.delete("Pod", namespace, pod, gracePeriodSeconds=0)
    await_stuck(api, namespace, pod)


def dead_node(api: Api, namespace: str) -> None:
    """rp-1's node was deleted, with both of its disks."""
    healthy_brokers(api, namespace)
    api.delete("Node", None, node_name(namespace, 1))
    evict_broker(api, namespace)


def sick_node(api: Api, namespace: str) -> None:
    """rp-1's node is not ready, and may come back."""
    healthy_brokers(api, namespace)
    set_kubelet(api, node_name(namespace, 1), up=False)
    evict_broker(api, namespace)


def selected_node(api: Api, namespace: str) -> None:
    """The scheduler selected a node for rp-1's claims, which was deleted before it had made their volumes."""
    add_brokers(api, namespace, {"cache-rp-0": 0, "datadir-rp-0": 0}, nodes=2, replicas=1)
    api.patch("Namespace", None, namespace, metadata={"labels": {"lab/provisioner": "paused"}})
    api.patch("StatefulSet", namespace, "rp", spec={"replicas": 2})
    until(lambda: len(claims_on_selected_nodes(api, namespace)) == 2, "the scheduler to select a node")
    api.delete("Node", None, node_name(namespace, 1))
    add_node(api, namespace, 2)
    until(lambda: scheduler_complaint(api.get("Pod", namespace, "rp-1")), "rp-1 to be unschedulable")
    api.patch("Namespace", None, namespace, metadata={"labels": {"lab/provisioner": None}})


def claims_on_selected_nodes(api: Api, namespace: str) -> list[str]:
    return [
        each["metadata"]["name"]
        for each in api.list("PersistentVolumeClaim", namespace)
        if "volume.kubernetes.io/selected-node" in each["metadata"].get("annotations", {})
    ]


def shared_account(api: Api, namespace: str, base_pods: int = 3) -> None:
    """The sets base and expansion (1 pod) share an account that expansion alone owns."""
    add_namespace(api, namespace)
    for node_set, size in {"base": base_pods, "expansion": 1}.items():
        api.add("StorageNodeSet", namespace, node_set)
        for index in range(size):
            add_node(api, namespace, f"{node_set}-{index}", {simplyblock.SET_LABEL: node_set})
    simplyblock.reconcile(api, namespace)
    await_running(api, namespace, base_pods + 1)


def add_workers(api: Api, namespace: str, node_set: str) -> None:
    """A running operator then makes a StorageNode, which gets an SPDK pod."""
    worker = node_name(namespace, f"{node_set}-0")
    api.patch("StorageNodeSet", namespace, node_set, spec={"workerNodes": [worker]})
    spdk = {"labelSelector": "role=simplyblock-storage-node", "fieldSelector": f"spec.nodeName={worker}"}
    until(lambda: api.list("Pod", namespace, **spdk), "the SPDK pod")


def delete_account_owner(api: Api, namespace: str) -> None:
    """Deletes expansion, lets the collector take the account, and lets the operator make it anew."""
    time.sleep(1)  # Timestamps count whole seconds, and the new account must be younger than the pods.
    api.delete("StorageNodeSet", namespace, "expansion")
    until(lambda: not api.get("ServiceAccount", namespace, simplyblock.ACCOUNT), "the account to be collected")
    until(
        lambda: not api.list("Pod", namespace, labelSelector=f"{simplyblock.SET_LABEL}=expansion"),
        "the pod of expansion to go",
    )
    simplyblock.reconcile(api, namespace)


def stale_tokens(api: Api, namespace: str, base_pods: int = 3) -> None:
    """The pods of base hold tokens of an account that is gone."""
    shared_account(api, namespace, base_pods)
    delete_account_owner(api, namespace)


def protections_in(api: Api, namespace: str) -> list[tuple[str, str]]:
    """The kinds and names of Unknot's policies and bindings. A server before 1.30 has none."""
    return [
        (kind, each["metadata"]["name"])
        for kind in ("ValidatingAdmissionPolicyBinding", "ValidatingAdmissionPolicy")
        for each in (api.send_unless(404, "GET", url(kind)) or {"items": []})["items"]
        if f"/{namespace}/" in each["metadata"].get("annotations", {}).get("unknot/protects", "")
    ]


def lift_protections(api: Api, namespace: str) -> None:
    """The API server goes on refusing for a moment after a policy is gone."""
    for kind, name in protections_in(api, namespace):
        api.delete(kind, None, name)
    claims = url("PersistentVolumeClaim", namespace, "?dryRun=All")
    until(lambda: api.send_unless(403, "DELETE", claims), "the protections to end")


def empty(api: Api, namespace: str) -> None:
    """Stuck Redpanda brokers would otherwise hold those of the next incident at Gate 2."""
    simplyblock.stop(api, namespace)
    for kind in ("StorageNode", "StorageNodeSet"):
        for each in api.list(kind, namespace):
            api.send_unless(404, "PATCH", url(kind, *simplyblock.place_of(each)), {"metadata": {"finalizers": None}})
    lift_protections(api, namespace)
    for kind in (
        "StorageNodeSet",
        "Cluster",
        "Kafka",
        "StrimziPodSet",
        "StatefulSet",
        "DaemonSet",
        "Deployment",
        "ReplicaSet",
        "Pod",
        "PersistentVolumeClaim",
    ):
        api.delete(kind, namespace, "?gracePeriodSeconds=0")
    api.delete("Job", namespace, "?propagationPolicy=Background")
    Driver(api, namespace).uninstall()
    for node in (rack := Rack(api.folder)).nodes_with("lab/pool", namespace):
        rack.power_off(node)
    for kind in ("Node", "PersistentVolume"):
        api.delete(kind, None, f"?labelSelector=lab/pool={namespace}")


def clear(api: Api, namespace: str) -> None:
    empty(api, namespace)
    for binding in api.list("ClusterRoleBinding"):
        if any(subject.get("namespace") == namespace for subject in binding.get("subjects", [])):
            api.delete("ClusterRoleBinding", None, binding["metadata"]["name"])
    api.delete("Namespace", None, namespace)


def empty_all(api: Api, pools: list[str]) -> None:
    """For many plain pools. Their namespaces stay, since deleting one costs its controller a request for every kind."""
    workloads = ("StatefulSet", "DaemonSet", "Deployment", "ReplicaSet", "Job")
    for kind in (*workloads, "PodDisruptionBudget", "ResourceQuota", "LimitRange", "Pod", "PersistentVolumeClaim"):
        for namespace in {each["metadata"]["namespace"] for each in api.list(kind)} & set(pools):
            api.delete(kind, namespace, "?gracePeriodSeconds=0&propagationPolicy=Background")
    for kind in ("Node", "PersistentVolume"):
        api.delete(kind, None, "?" + urlencode({"labelSelector": f"lab/pool in ({','.join(pools)})"}))


INCIDENTS = {
    stage.__name__.replace("_", "-"): stage
    for stage in (deadlock, two_victims, dead_node, sick_node, selected_node, shared_account, stale_tokens)
}
