"""What a move and an evacuation plan, refuse and offer, on edited examples."""

import json

from .table import GONE, clone, drop, put, table, uid

CLAIM, VOLUME, POD = "PersistentVolumeClaim/data-metrics-1", "volume/data-metrics-1", "Pod/metrics-1"
NEW_NODE = "Node/drain-pdb-n1"
TEMPLATE = "spec volumeClaimTemplates 0 spec"


def refused(words: str, code: str = "invalid") -> dict:
    return {"refused": code, "+reason": words}


def mark(role: str):
    def value(objects):
        return json.dumps(
            {"role": role, "id": "abc", "claim": "drain-pdb/data-metrics-1", "claimUid": uid(CLAIM)(objects)}
            | {"scratch": "unknot-move-abc-0", "scratchUid": "scratch", "policy": "Delete", "madeForIt": True}
        )

    return value


def reserved_copy(name: str = "copy"):
    def edit(objects):
        clone(VOLUME, name)(objects)
        objects[-1]["spec"] |= {"claimRef": {"namespace": "drain-pdb", "name": "data-metrics-1"}}
        objects[-1]["status"] = {"phase": "Available"}

    return edit


CUT_OFF = (
    put(VOLUME, "metadata annotations unknot/move", mark("source")),
    put(VOLUME, "spec persistentVolumeReclaimPolicy", "Retain"),
    reserved_copy(),
    put("PersistentVolume/copy", "metadata annotations unknot/move", mark("copy")),
)
NOT_READY = [{"type": "Ready", "status": "Unknown"}]

Move = table(
    "drain-pdb",
    "plan move metrics-1",
    {
        "a stuck pod": ({"+summary": "to node drain-pdb-n1", "warnings": set()},),
        "a dead source": (put("Node/drain-pdb-n0", "status conditions", NOT_READY), refused("is down")),
        "no other node": (drop(NEW_NODE), refused("no other node")),
        "a cordoned target": (put(NEW_NODE, "spec unschedulable", True), refused("does not fit")),
        "a target that is being evacuated": (
            put(NEW_NODE, "metadata annotations unknot/evacuation", "{}"),
            refused("no other node"),
        ),
        "its own node": ("--to drain-pdb-n0", refused("Nothing needs to be copied")),
        "a block device": (put(CLAIM, "spec volumeMode", "Block"), refused("raw block device")),
        "a second pod": (clone(POD, "backup"), refused("backup also uses claim data-metrics-1")),
        "a foreign finalizer": (put(CLAIM, "metadata finalizers", ["a.test/b"]), refused("has the finalizer a.test/b")),
        "a foreign owner": (
            put(
                CLAIM, "metadata ownerReferences", [{"apiVersion": "a.test/v1", "kind": "Db", "name": "x", "uid": "1"}]
            ),
            refused("belongs to a Db"),
        ),
        "a scheduler of its own": (put(POD, "spec schedulerName", "stork"), refused("uses a custom scheduler")),
        "a larger template": (
            put("StatefulSet", TEMPLATE + " resources requests storage", "9Ti"),
            refused("would not bind to a smaller copy"),
        ),
        "a larger template and that size": (
            put("StatefulSet", TEMPLATE + " resources requests storage", "9Ti"),
            "--size 9Ti",
            {"+summary": "Move metrics-1"},
        ),
        "another volume that is reserved": (reserved_copy(), refused("could bind to that volume instead")),
        "a move that was cut off": (*CUT_OFF, refused("Finish that first", "conflict")),
        "finishing that": (*CUT_OFF, "--finish abc", {"+summary": "stays on its old disk"}),
        "finishing after the claim has gone keeps the copy": (
            *CUT_OFF,
            drop(CLAIM),
            "--finish abc",
            {"+summary": "stays on its old disk", "+steps": "create PersistentVolumeClaim/drain-pdb/data-metrics-1"},
        ),
        "finishing a copy that a successor has": (
            *CUT_OFF,
            put(CLAIM, "metadata uid", "successor"),
            put(CLAIM, "spec volumeName", "copy"),
            put("PersistentVolume/copy", "spec claimRef uid", "successor"),
            "--finish abc",
            {"+summary": "Complete the move", "warnings": {"unconfirmed-copy"}},
        ),
    },
)

Running = table(
    "drain-pdb",
    "plan move metrics-0",
    {
        "a cordon and a sibling that is down": ({"warnings": {"strands-pod", "group-at-risk"}},),
        "a disk that is not tied to its node": (
            put("volume/data-metrics-0", "spec nodeAffinity", GONE),
            refused("could start empty on another"),
        ),
        "cold": ("--cold", {"+warnings": "cold-copy"}),
        "no controller": (put("Pod/metrics-0", "metadata ownerReferences", []), refused("No controller")),
    },
)

Scan = table(
    "drain-pdb",
    "scan",
    {
        "a move that was cut off": (*CUT_OFF, {"+findings": "unfinished-move " + CLAIM.replace("/", "/drain-pdb/")}),
        "two reservations": (
            reserved_copy("one"),
            reserved_copy("other"),
            {"+findings": "rival-volumes " + CLAIM.replace("/", "/drain-pdb/")},
        ),
    },
)

Unbind = table(
    "drain-pdb",
    "plan unbind metrics-1 --rules extended",
    {"during a move": (*CUT_OFF[:2], refused("Finish that first", "conflict"))},
)

Deadlock = table(
    "deadlock",
    "why pod/rp-1",
    {
        "a cache is not worth moving": ({"remedies": ["unbind"]},),
        "any other disk is": (
            put("Pod/rp-1", "metadata labels", {"app.kubernetes.io/instance": "rp"}),
            {"remedies": ["move", "unbind"]},
        ),
    },
)
