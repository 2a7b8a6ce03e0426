"""Dumps of large outages, and of shapes that grow in one direction."""

from lab.objects import CLAIM_SPEC, HOSTNAME, pin_to, reference

from .fleet import EARLIER, RUNNING, STUCK

ZONE = "topology.kubernetes.io/zone"
CONTAINERS = [{"name": "c", "image": "c", "resources": {"requests": {"cpu": "1", "memory": "1Gi"}}}]


def add_node(add, number: int, cpu: str = "64", is_down: bool = False) -> None:
    ready = {"type": "Ready", "status": "Unknown" if is_down else "True", "lastTransitionTime": EARLIER}
    status = {"conditions": [ready], "allocatable": {"cpu": cpu, "memory": "256Gi", "pods": "110"}}
    add("Node", None, f"n{number}", {"labels": {HOSTNAME: f"n{number}", ZONE: f"z{number % 3}"}}, status=status)


def add_disk(add, namespace: str, name: str, terms: list[dict], metadata: dict | None = None, **source) -> None:
    volume = f"{namespace}-{name}"
    claim = add("PersistentVolumeClaim", namespace, name, metadata, spec=CLAIM_SPEC | {"volumeName": volume})
    spec = {
        "claimRef": {key: claim["metadata"][key] for key in ("namespace", "name", "uid")},
        "persistentVolumeReclaimPolicy": "Delete",
        "nodeAffinity": {"required": {"nodeSelectorTerms": terms}},
    }
    add("PersistentVolume", None, volume, spec=spec | (source or {"local": {"path": "/d"}}), status={"phase": "Bound"})


def mounting(claim: str) -> dict:
    return {"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": claim}}]}


def add_zones(add, nodes: int, is_tight: bool = False, is_down: bool = False) -> None:
    """Twelve pods to a node, in workloads of three. A quarter have a disk, which is local or in their zone."""
    for number in range(nodes):
        add_node(add, number, "14" if is_tight else "64", is_down and number % 3 == 0)
    for number in range(nodes // 3 * 12):
        namespace, name, is_stateful = f"team-{number // 16}", f"app{number}", number % 4 == 0
        selector = {"matchLabels": {"app": name}}
        spec = {"containers": CONTAINERS}
        if not is_tight:
            apart = [{"labelSelector": selector, "topologyKey": HOSTNAME}]
            spec["affinity"] = {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": apart}}
            spec["topologySpreadConstraints"] = [{"labelSelector": selector, "topologyKey": ZONE, "maxSkew": 1}]
        template = {"metadata": {"labels": {"app": name}}, "spec": spec}
        kind = "StatefulSet" if is_stateful else "ReplicaSet"
        owner = add(
            kind,
            namespace,
            name,
            spec={"replicas": 3, "selector": selector, "template": template},
            status={"replicas": 3},
        )
        for ordinal in range(3):
            node, claim = f"n{number // 12 * 3 + ordinal}", f"data-{name}-{ordinal}"
            if is_stateful and number % 8 == 0:
                add_disk(add, namespace, claim, pin_to(node))
            elif is_stateful:
                zone = [{"matchExpressions": [{"key": ZONE, "operator": "In", "values": [f"z{ordinal}"]}]}]
                add_disk(add, namespace, claim, zone, csi={"driver": "ebs.csi.aws.com"})
            metadata = {"labels": {"app": name}, "ownerReferences": [reference(owner)]}
            placed = spec | {"nodeName": node} | (mounting(claim) if is_stateful else {})
            add("Pod", namespace, f"{name}-{ordinal}", metadata, spec=placed, status=RUNNING)


def add_holders(add, pods: int, status: dict) -> None:
    """All hold one claim, which was deleted."""
    add_node(add, 0)
    add_disk(
        add, "a", "data", pin_to("n0"), {"deletionTimestamp": EARLIER, "finalizers": ["kubernetes.io/pvc-protection"]}
    )
    for number in range(pods):
        add(
            "Pod",
            "a",
            f"p{number}",
            spec={"containers": CONTAINERS, "nodeName": "n0"} | mounting("data"),
            status=status,
        )


def add_misfits(add, pods: int) -> None:
    """Each waits for a claim, and every free volume is too small."""
    name = CLAIM_SPEC["storageClassName"]
    add(
        "StorageClass", None, name, provisioner="kubernetes.io/no-provisioner", volumeBindingMode="WaitForFirstConsumer"
    )
    for number in range(pods // 4):
        add_node(add, number)
    for number in range(pods):
        where = {"required": {"nodeSelectorTerms": pin_to(f"n{number // 4}")}}
        spec = {"storageClassName": name, "capacity": {"storage": "1Ki"}, "nodeAffinity": where}
        add("PersistentVolume", None, f"v{number}", spec=spec, status={"phase": "Available"})
        add("PersistentVolumeClaim", "a", f"c{number}", spec=CLAIM_SPEC, status={"phase": "Pending"})
        add("Pod", "a", f"p{number}", spec={"containers": CONTAINERS} | mounting(f"c{number}"), status=STUCK)


SHAPES = {
    "finished pods on one deleted claim": lambda add, pods: add_holders(add, pods, {"phase": "Succeeded"}),
    "running pods on one deleted claim": lambda add, pods: add_holders(add, pods, RUNNING),
    "claims that no free volume fits": add_misfits,
}
