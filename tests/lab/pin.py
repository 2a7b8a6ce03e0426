"""The admission policy that pins Retain, as an administrator would install it from the manifest that Unknot ships."""

import json
from pathlib import Path

from .api import Api, url

MANIFEST = Path(__file__).resolve().parents[2] / "resources/rbac/pin-retain.json"
FIRST_MINOR = 30
MARKS = ("unknot/retained", "unknot/retained-from", "unknot/retained-late")


def halves() -> list[dict]:
    return json.loads(MANIFEST.read_text())["items"]


def install(api: Api) -> None:
    if api.minor() >= FIRST_MINOR:
        for half in halves():
            api.send_unless(409, "POST", url(half["kind"]), half)


def remove(api: Api) -> None:
    for half in halves():
        api.delete(half["kind"], None, half["metadata"]["name"])


def set_delete(api: Api, volume: str) -> bool:
    """As a reconciler does. False if the pin refuses."""
    patch = {"spec": {"persistentVolumeReclaimPolicy": "Delete"}}
    return api.send_unless(403, "PATCH", url("PersistentVolume", None, volume), patch) is not None
