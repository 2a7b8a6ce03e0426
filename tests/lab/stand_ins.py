"""Runs the kubelets, the volume provisioner and the CSI attacher, the operators and the applications.

Labels steer them: `lab/attacher=paused` on a node, `lab/wiper=paused` on a volume, and
`lab/provisioner=paused` or `lab/operator` on a namespace.
"""

import threading
from contextlib import closing
from functools import partial
from pathlib import Path

from . import cnpg, kubelet, pod_network, redpanda, simplyblock, strimzi
from .api import TROUBLE, Api
from .members import Scene
from .mirror import Mirror, as_seen
from .objects import CSI_DRIVER, HOSTNAME, add_volume, disk_of, pin_to
from .rack import Rack, is_ready

APPLICATIONS = {"redpanda": redpanda, "cnpg": cnpg, "strimzi": strimzi}
ATTACHER_FINALIZER = "external-attacher/" + CSI_DRIVER.replace(".", "-")


def tend_attachment(api: Api, attachment: dict) -> None:
    """As external-attacher does: its finalizer comes before the attach, and goes after the detach."""
    metadata, name = attachment["metadata"], attachment["metadata"]["name"]
    if "deletionTimestamp" in metadata:
        api.patch("VolumeAttachment", None, name, metadata=as_seen(attachment) | {"finalizers": None})
    elif not metadata.get("finalizers"):
        api.patch("VolumeAttachment", None, name, metadata=as_seen(attachment) | {"finalizers": [ATTACHER_FINALIZER]})
    elif not attachment["status"]["attached"]:
        api.patch("VolumeAttachment", None, name + "/status", metadata=as_seen(attachment), status={"attached": True})


def wipe(api: Api, volume: dict) -> None:
    """This is where a real provisioner destroys the data."""
    api.delete("PersistentVolume", None, volume["metadata"]["name"], preconditions=as_seen(volume))
    if disk := disk_of(volume):
        Rack(api.folder).erase_disk(disk)


def chores(seen: dict[str, list[dict]], heartbeats: bool):
    nodes = [node for node in seen["Node"] if "lab/pool" in node["metadata"].get("labels", {})]
    working = {node["metadata"]["name"]: node for node in nodes if kubelet.state_of(node) == "up"}
    working |= {node["metadata"]["name"]: node for node in nodes if kubelet.state_of(node) == "real" and is_ready(node)}
    namespaces = {each["metadata"]["name"]: each["metadata"]["labels"] for each in seen["Namespace"]}
    provisioned = {volume["metadata"]["name"] for volume in seen["PersistentVolume"]}
    unattended = {
        node["metadata"]["name"] for node in nodes if node["metadata"]["labels"].get("lab/attacher") == "paused"
    }
    yield from kubelet.chores(nodes, seen, heartbeats)
    for attachment in seen["VolumeAttachment"]:
        if attachment["spec"]["attacher"] == CSI_DRIVER and attachment["spec"]["nodeName"] not in unattended:
            yield tend_attachment, attachment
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
        is_due = (volume["status"].get("phase"), volume["spec"]["persistentVolumeReclaimPolicy"]) == (
            "Released",
            "Delete",
        )
        if is_due and volume["metadata"].get("labels", {}).get("lab/wiper") != "paused":
            yield wipe, volume
    yield from simplyblock.chores(seen, namespaces)
    yield from cnpg.chores(seen)
    yield from strimzi.chores(seen)


def stand_in_at(folder: Path, mirrors: dict[str, Mirror], address: str, port: int) -> pod_network.StandIn | None:
    for pod in mirrors["Pod"].items():
        if pod["status"].get("podIP") == address:
            application = APPLICATIONS.get(pod["metadata"].get("labels", {}).get("lab/application"))
            if application and port == application.PORT:
                scene = Scene(folder, pod["metadata"]["namespace"], mirrors)
                return application.stand_in(scene, pod) if pod["metadata"]["name"] in scene.alive else None
    return None


def serve(folder: Path, stop: threading.Event, heartbeats: bool) -> None:
    kinds = ("Node", "Namespace", "Pod", "PersistentVolumeClaim", "PersistentVolume", "VolumeAttachment")
    kinds += ("Job", "Cluster", "Kafka", "StrimziPodSet", "StorageNodeSet", "StorageNode")
    mirrors = {kind: Mirror(folder, kind, stop) for kind in kinds}
    if heartbeats:
        threading.Thread(target=kubelet.send_heartbeats, args=(folder, mirrors["Node"], stop), daemon=True).start()
    api = Api(folder)
    network = pod_network.serving(folder, partial(stand_in_at, folder, mirrors))
    with network, closing(api.wire), open(folder / "stand-ins.log", "w", buffering=1) as log:
        while not stop.wait(0.15):
            for chore, *arguments in chores({kind: mirror.items() for kind, mirror in mirrors.items()}, heartbeats):
                try:
                    chore(api, *arguments)
                except TROUBLE as trouble:
                    print(chore.__name__, trouble, file=log)
