"""Changes of the world that several scenarios share."""

from lab import objects, pin
from lab.api import Api
from lab.objects import node_name

from .scenario import Change


def reset_retain(api: Api, ns: str, pod: str) -> None:
    """Of every volume, at any time. Without the pin, only while its claim is there to stay: afterwards the reset would
    be the destruction itself, which the plan's proof has said that nothing prevents."""
    volumes = [each["metadata"]["name"] for each in api.list("PersistentVolume", labelSelector=f"lab/pool={ns}")]
    if api.minor() < pin.FIRST_MINOR:
        in_use = any(each["metadata"]["name"] == pod for each in objects.running_pods(api, ns))
        claims = api.list("PersistentVolumeClaim", ns)
        staying = [each for each in claims if in_use or "deletionTimestamp" not in each["metadata"]]
        volumes = filter(None, (each["spec"].get("volumeName") for each in staying))
    for volume in volumes:
        pin.set_delete(api, volume)


def set_old_node(up: bool) -> Change:
    return Change(lambda api, ns: objects.set_kubelet(api, node_name(ns, 1), up), "nodes")
