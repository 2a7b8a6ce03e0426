"""Two nodes and one StatefulSet with a network disk, as a snapshot that covers every namespace."""

from cli import CliCase

from .table import NOW, add, as_list, owners, put, uid

THEN = "2026-12-01T00:00:00Z"
CONTAINERS = [{"name": "c", "image": "x", "resources": {"requests": {"cpu": "1"}}}]
DISK = {"accessModes": ["ReadWriteOnce"], "storageClassName": "sc", "resources": {"requests": {"storage": "10Gi"}}}
MOUNT = [{"name": "data", "persistentVolumeClaim": {"claimName": "data-db-0"}}]


def edits(*several):
    def edit(objects):
        for each in several:
            each(objects)

    return edit


def node(name: str, zone: str, cpu: str = "4"):
    ready = {"type": "Ready", "status": "True", "lastTransitionTime": THEN}
    status = {"allocatable": {"cpu": cpu, "memory": "8Gi", "pods": "110"}, "conditions": [ready]}
    labels = {"kubernetes.io/hostname": name, "topology.kubernetes.io/zone": zone}
    return edits(add("v1", "Node", name, None, spec={}, status=status), put(f"Node/{name}", "metadata labels", labels))


def workload(kind: str, name: str, replicas: int = 1, **pod_spec):
    template = {"metadata": {"labels": {"app": name}}, "spec": {"containers": CONTAINERS, **pod_spec}}
    spec = {"replicas": replicas, "selector": {"matchLabels": {"app": name}}, "template": template}
    return add("apps/v1", kind, name, "a", spec=spec, status={"replicas": replicas, "updateRevision": "r1"})


def pod(name: str, owner: str, **spec):
    status = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True", "lastTransitionTime": THEN}]}
    spec = {"nodeName": "n1", "serviceAccountName": "default", "containers": CONTAINERS, **spec}
    return edits(
        add("v1", "Pod", name, "a", spec=spec, status=status),
        put(f"Pod/{name}", "metadata labels", {"app": owner.split("/")[1], "controller-revision-hash": "r1"}),
        put(f"Pod/{name}", "metadata ownerReferences", owners(owner)),
    )


def disk(claim: str, volume: str, storage_class: str = "sc"):
    spec = {
        "capacity": {"storage": "10Gi"},
        "accessModes": ["ReadWriteOnce"],
        "storageClassName": storage_class,
        "persistentVolumeReclaimPolicy": "Retain",
        "csi": {"driver": "disk.test", "volumeHandle": volume},
        "claimRef": {"namespace": "a", "name": claim},
    }
    wanted = DISK | {"volumeName": volume, "storageClassName": storage_class}
    return edits(
        add("v1", "PersistentVolumeClaim", claim, "a", spec=wanted, status={"phase": "Bound"}),
        add("v1", "PersistentVolume", volume, None, spec=spec, status={"phase": "Bound"}),
        put(f"PersistentVolume/{volume}", "spec claimRef uid", uid(f"PersistentVolumeClaim/{claim}")),
    )


def storage_class(name: str, **fields):
    how = {"provisioner": "disk.test", "volumeBindingMode": "WaitForFirstConsumer"}
    return add("storage.k8s.io/v1", "StorageClass", name, None, **how, **fields)


BASE = edits(
    add("v1", "Namespace", "a", None, status={"phase": "Active"}),
    node("n1", "z1"),
    node("n2", "z2"),
    storage_class("sc"),
    add("storage.k8s.io/v1", "CSIDriver", "disk.test", None, spec={"attachRequired": True}),
    add("v1", "ServiceAccount", "default", "a"),
    add("v1", "ResourceQuota", "q", "a", spec={}, status={"hard": {"pods": "99"}, "used": {"pods": "1"}}),
    add("policy/v1", "PodDisruptionBudget", "other", "a", spec={"selector": {"matchLabels": {"app": "none"}}}),
    workload("StatefulSet", "db"),
    put("StatefulSet", "spec volumeClaimTemplates", [{"metadata": {"name": "data"}, "spec": DISK}]),
    pod("db-0", "StatefulSet/db", volumes=MOUNT),
    disk("data-db-0", "pv"),
)


class SmallClusterCase(CliCase):
    def answer(self, words: str, *changes, status: int = 0) -> dict:
        objects = []
        edits(BASE, *changes)(objects)
        for each in objects:
            each["metadata"].setdefault("creationTimestamp", THEN)
        snapshot = self.ask("snapshot", "--from", self.save("dump.json", as_list(objects)), "--now", NOW)
        snapshot["discovered"] = True  # So a kind that it lacks has no objects.
        for kind in snapshot["kinds"]:
            kind.update(readIn=[""], unreadIn={})
        return self.ask(*words.split(), "--from", self.save("snapshot.json", snapshot), status=status)
