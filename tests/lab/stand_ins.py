"""The kubelets and the volume provisioner, and the old operator where it is asked for.

Labels steer them: `lab/kubelet=down` on a node, `lab/provisioner=paused` or `lab/operator=old` on a namespace.
"""

import threading
import time
from pathlib import Path

from . import old_operator
from .api import TROUBLE, Api
from .objects import HOSTNAME, add_volume, pin_to


def timestamp() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())


def is_up(node: dict) -> bool:
    return node["metadata"]["labels"].get("lab/kubelet") != "down"


def report_node(api: Api, node: dict) -> None:
    wanted = str(is_up(node))
    if not any(each["type"] == "Ready" and each["status"] == wanted for each in node["status"].get("conditions", [])):
        condition = {
            "type": "Ready",
            "status": wanted,
            "lastHeartbeatTime": timestamp(),
            "lastTransitionTime": timestamp(),
        }
        api.patch("Node", None, node["metadata"]["name"] + "/status", status={"conditions": [condition]})


def tend_pod(api: Api, pod: dict) -> None:
    namespace, name, uid = (pod["metadata"][key] for key in ("namespace", "name", "uid"))
    if pod["metadata"].get("deletionTimestamp"):
        api.delete("Pod", namespace, name, preconditions={"uid": uid}, gracePeriodSeconds=0)
    elif pod["status"]["phase"] == "Pending":
        api.patch(
            "Pod",
            namespace,
            name + "/status",
            metadata={"uid": uid},
            status={
                "phase": "Running",
                "startTime": timestamp(),
                "conditions": [
                    {"type": kind, "status": "True", "lastTransitionTime": timestamp()}
                    for kind in ("PodScheduled", "Ready")
                ],
            },
        )


def chores(api: Api):
    nodes = {node["metadata"]["name"]: node for node in api.list("Node", labelSelector="lab/pool")}
    working = {name: node for name, node in nodes.items() if is_up(node)}
    namespaces = {each["metadata"]["name"]: each["metadata"]["labels"] for each in api.list("Namespace")}
    for node in nodes.values():
        yield report_node, node
    for pod in api.list("Pod"):
        if pod["spec"].get("nodeName") in working:
            yield tend_pod, pod
    for claim in api.list("PersistentVolumeClaim"):
        metadata = claim["metadata"]
        node = working.get(metadata.get("annotations", {}).get("volume.kubernetes.io/selected-node"))
        paused = namespaces.get(metadata["namespace"], {}).get("lab/provisioner") == "paused"
        if node and not paused and not claim["spec"].get("volumeName") and not metadata.get("deletionTimestamp"):
            yield add_volume, claim, pin_to(node["metadata"]["labels"][HOSTNAME])
    for volume in api.list("PersistentVolume"):
        # This is where a real provisioner wipes the disk.
        if (volume["status"].get("phase"), volume["spec"]["persistentVolumeReclaimPolicy"]) == ("Released", "Delete"):
            yield Api.delete, "PersistentVolume", None, volume["metadata"]["name"]
    for name, labels in namespaces.items():
        if labels.get("lab/operator") == "old":
            yield old_operator.reconcile, name


def serve(folder: Path, stop: threading.Event) -> None:
    api = Api(folder)
    with open(folder / "stand-ins.log", "w", buffering=1) as log:
        while not stop.wait(0.15):
            try:
                for chore, *arguments in chores(api):
                    try:
                        chore(api, *arguments)
                    except TROUBLE as trouble:
                        print(chore.__name__, trouble, file=log)
            except TROUBLE as trouble:
                print(trouble, file=log)
