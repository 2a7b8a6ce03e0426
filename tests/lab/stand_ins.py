"""The kubelets and the volume provisioner, and the old operator where it is asked for.

Labels steer them: `lab/kubelet=down` on a node, `lab/provisioner=paused` or `lab/operator=old` on a namespace.
"""

import threading
from contextlib import closing
from pathlib import Path

from . import old_operator
from .api import TROUBLE, Api
from .mirror import Mirror
from .objects import HOSTNAME, add_volume, condition, pin_to, timestamp


def as_seen(found: dict) -> dict:
    """A lock, since a mirror can lag."""
    return {"resourceVersion": found["metadata"]["resourceVersion"]}


def is_up(node: dict) -> bool:
    return node["metadata"]["labels"].get("lab/kubelet") != "down"


def report_node(api: Api, node: dict) -> None:
    wanted = str(is_up(node))
    if not any(each["type"] == "Ready" and each["status"] == wanted for each in node["status"].get("conditions", [])):
        api.patch(
            "Node", None, node["metadata"]["name"] + "/status", status={"conditions": [condition("Ready", wanted)]}
        )


def tend_pod(api: Api, pod: dict) -> None:
    namespace, name, uid = (pod["metadata"][key] for key in ("namespace", "name", "uid"))
    if pod["metadata"].get("deletionTimestamp"):
        api.delete("Pod", namespace, name, preconditions={"uid": uid}, gracePeriodSeconds=0)
    elif pod["status"]["phase"] == "Pending":
        api.patch(
            "Pod",
            namespace,
            name + "/status",
            metadata=as_seen(pod),
            status={
                "phase": "Running",
                "startTime": timestamp(),
                "conditions": [condition(kind, "True") for kind in ("PodScheduled", "Ready")],
            },
        )


def wipe(api: Api, volume: dict) -> None:
    """This is where a real provisioner destroys the data."""
    api.delete("PersistentVolume", None, volume["metadata"]["name"], preconditions=as_seen(volume))


def chores(seen: dict[str, list[dict]]):
    nodes = [node for node in seen["Node"] if "lab/pool" in node["metadata"].get("labels", {})]
    working = {node["metadata"]["name"]: node for node in nodes if is_up(node)}
    namespaces = {each["metadata"]["name"]: each["metadata"]["labels"] for each in seen["Namespace"]}
    provisioned = {volume["metadata"]["name"] for volume in seen["PersistentVolume"]}
    for node in nodes:
        yield report_node, node
    for pod in seen["Pod"]:
        if pod["spec"].get("nodeName") in working:
            yield tend_pod, pod
    for claim in seen["PersistentVolumeClaim"]:
        metadata = claim["metadata"]
        annotations = metadata.get("annotations", {})
        node = working.get(annotations.get("volume.kubernetes.io/selected-node"))
        # The binder hands a claim on only when it has found no volume for it, such as a reserved one.
        handed_on = "volume.kubernetes.io/storage-provisioner" in annotations
        paused = namespaces.get(metadata["namespace"], {}).get("lab/provisioner") == "paused"
        served = claim["spec"].get("volumeName") or "pvc-" + metadata["uid"] in provisioned
        if node and handed_on and not paused and not served and not metadata.get("deletionTimestamp"):
            yield add_volume, claim, pin_to(node["metadata"]["labels"][HOSTNAME])
    for volume in seen["PersistentVolume"]:
        if (volume["status"].get("phase"), volume["spec"]["persistentVolumeReclaimPolicy"]) == ("Released", "Delete"):
            yield wipe, volume
    for name, labels in namespaces.items():
        if labels.get("lab/operator") == "old":
            yield old_operator.reconcile, name


def serve(folder: Path, stop: threading.Event) -> None:
    kinds = ("Node", "Namespace", "Pod", "PersistentVolumeClaim", "PersistentVolume")
    mirrors = {kind: Mirror(folder, kind, stop) for kind in kinds}
    api = Api(folder)
    with closing(api.wire), open(folder / "stand-ins.log", "w", buffering=1) as log:
        while not stop.wait(0.15):
            for chore, *arguments in chores({kind: mirror.items() for kind, mirror in mirrors.items()}):
                try:
                    chore(api, *arguments)
                except TROUBLE as trouble:
                    print(chore.__name__, trouble, file=log)
