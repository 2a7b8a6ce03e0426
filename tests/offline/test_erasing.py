"""Steps that would erase or empty a volume by a detour."""

from .table import GONE, add, put, table

THEN = "2026-12-25T11:16:30Z"
FENCE = {"key": "node.kubernetes.io/out-of-service", "operator": "Exists", "effect": "NoExecute"}
UNREACHABLE = {"key": "node.kubernetes.io/unreachable", "operator": "Exists", "effect": "NoExecute"}
ERASES = {"refused": "invalid", "+reason": "would erase volume"}
RUNNING = put("Pod/orders-0", "metadata deletionTimestamp", None)
CLAIM_DELETED = put("PersistentVolumeClaim/data-orders-0", "metadata deletionTimestamp", THEN)


def tolerating(*tolerations: dict):
    return put("Pod/orders-0", "spec tolerations", list(tolerations))


Fence = table(
    "silent-node",
    "plan fence silent-node-0.lab",
    {
        "the namespace waits only for its pods": (
            put("Namespace", "metadata deletionTimestamp", THEN),
            put("Pod", "metadata deletionTimestamp", THEN),
            ERASES,
        ),
        "the namespace stays": (
            put("Pod", "metadata deletionTimestamp", THEN),
            {"+steps": "patch Node/silent-node-0.lab"},
        ),
        "a pod that stays for good": (
            RUNNING,
            CLAIM_DELETED,
            tolerating(FENCE, UNREACHABLE),
            {"+steps": "patch Node/silent-node-0.lab"},
        ),
        "another toleration runs out": (
            RUNNING,
            CLAIM_DELETED,
            tolerating(FENCE, UNREACHABLE | {"tolerationSeconds": 300}),
            ERASES,
        ),
        "a pod that leaves later leaves its data": (
            RUNNING,
            tolerating({"operator": "Exists", "tolerationSeconds": 600}),
            put("volume/data-orders-0", "spec nodeAffinity", GONE),
            {"+warnings": "starts-empty"},
        ),
    },
)

GOLD = put("PersistentVolume", "spec volumeAttributesClassName", "gold")
Reattach = table(
    "deleted-claim",
    "plan reattach data-db-0",
    {
        "the template lacks the attributes class": (
            GOLD,
            {"refused": "invalid", "+reason": "volumeAttributesClassName"},
        ),
        "the template has it": (
            GOLD,
            put("StatefulSet", "spec volumeClaimTemplates 0 spec volumeAttributesClassName", "gold"),
            {"+steps": "evict Pod/deleted-claim/db-0"},
        ),
    },
)

CRD_NOTE = (
    "Deleting the CustomResourceDefinition databases.db.test still deletes the object, "
    "because that bypasses all admission policies."
)
Protect = table(
    "deleted-claim",
    "plan protect database/main",
    {"a custom resource": (add("db.test/v1", "Database", "main", "deleted-claim"), {"+notes": CRD_NOTE})},
)
