"""The objects of the deadlock example, and edits of them."""

from .table import GONE, clone, put

CACHE, DATA = "shadow-index-cache-rp-1", "datadir-rp-1"
POD, OCCUPANT, DISK, NODE = "Pod/rp-1", "Pod/rp-0", f"volume/{CACHE}", "Node/deadlock-0.internal"
HOSTNAME = "kubernetes.io/hostname"
TERM = "spec affinity podAntiAffinity requiredDuringSchedulingIgnoredDuringExecution 0"
PROVEN = {"verdict": "proven"}
MISPINNED, NOT_MISPINNED = {"mispinnedClaims": [CACHE]}, {"mispinnedClaims": []}
VACATED = put(OCCUPANT, "spec nodeName", "elsewhere")
CORDONED = put(NODE, "spec unschedulable", True)
NO_TERMS = put("Pod", "spec affinity", GONE)
NO_PORT = put(POD, "spec containers 0 ports", GONE)
ORPHAN = clone(f"PersistentVolumeClaim/{DATA}", "datadir-rp-7")


def held(gate: str, **more) -> dict:
    return {"verdict": "deferred", "gate": gate, **more}


def term(key: str, *values: str, operator: str = "In") -> dict:
    return {"matchExpressions": [{"key": key, "operator": operator, "values": list(values)}]}


def pin(*terms: dict, disk: str = DISK):
    return put(disk, "spec nodeAffinity required nodeSelectorTerms", list(terms))


def ready(status: str):
    return put(NODE, "status conditions", [{"type": "Ready", "status": status}])


def taint(key: str, node: str = NODE):
    return put(node, "spec taints", [{"key": key, "effect": "NoSchedule"}])


def tolerate(**toleration):
    return put(POD, "spec tolerations", [{"operator": "Exists", **toleration}])


def mark(claim: str, claim_uid, key: str = "/deadlock/rp", prefix: str = "operator.redpanda.com/"):
    return put(
        "volume/shadow-index-cache-rp-2",
        "metadata annotations",
        lambda objects: {
            prefix + "pvc-unbinder-in-flight": key,
            prefix
            + "pvc-unbinder-claim": f"deadlock/{claim}/{claim_uid(objects) if callable(claim_uid) else claim_uid}",
        },
    )


def freed(phase: str, hostname: str):
    return (
        clone(DISK, "spare"),
        put("PersistentVolume/spare", "spec claimRef", GONE),
        put("PersistentVolume/spare", "status phase", phase),
        pin(term(HOSTNAME, hostname), disk="PersistentVolume/spare"),
        put("PersistentVolume/spare", "metadata annotations unknot/pvc-unbinder-freed", "/deadlock/rp"),
    )


def csi(driver: str, **attributes):
    return put(DISK, "spec local", GONE), put(DISK, "spec csi", {"driver": driver, "volumeAttributes": attributes})
