"""Each cause both ways: a state that has it, and the nearest that does not."""

from .table import GONE, NOW, add, clone, drop, owners, put, table, uid

FINE = {"stuck": False}
READY = [{"type": "Ready", "status": "True"}]
FENCE = [{"key": "node.kubernetes.io/out-of-service", "effect": "NoExecute"}]
LATER = "2026-12-25T12:00:00Z"
DELETED = "2026-12-25T11:00:00Z"


def because(cause: str, *remedies: str, **more) -> dict:
    return {"stuck": True, "cause": cause, "remedies": list(remedies), **more}


def node_status(node: str, status: str, since: str = DELETED):
    return put("Node/" + node, "status conditions", [{"type": "Ready", "status": status, "lastTransitionTime": since}])


def old_pod(objects: list[dict]) -> dict:
    return next(each for each in objects if each["kind"] == "Pod" and each["status"]["phase"] == "Running")


def edit_old_pod(**metadata):
    return lambda objects: old_pod(objects)["metadata"].update(metadata)


def second_user(objects: list[dict]) -> None:
    pod = old_pod(objects)
    objects.append(pod | {"metadata": {"name": "worker", "namespace": pod["metadata"]["namespace"], "uid": "worker"}})


def edit_new_pod(**spec):
    return lambda objects: next(each for each in objects if each["kind"] == "Pod" and each is not old_pod(objects))[
        "spec"
    ].update(spec)


SILENT = "silent-node-0.lab"
SilentNode = table(
    "silent-node",
    "why sts/orders",
    {
        "a node that does not answer": (because("node-down", "fence", root="Node/" + SILENT, severity="outage"),),
        "though its pod still says Ready": (put("Pod", "status conditions", READY), because("node-down", "fence")),
        "whatever its grace period": (put("Pod", "metadata deletionTimestamp", LATER), because("node-down", "fence")),
        "a kubelet that reports": (
            node_status(SILENT, "False"),
            because("node-down", **{"+advice": "two pods write to the same disk"}),
        ),
        "a node that is fenced": (put("Node/" + SILENT, "spec taints", FENCE), because("node-down")),
        "a moment ago": (node_status(SILENT, "Unknown", NOW), FINE | {"+text": "has been waiting for less than"}),
        "a node that answers": (node_status(SILENT, "True"), put("Pod", "status conditions", READY), FINE),
        "a node that is gone": (drop("Node/" + SILENT), because("node-gone")),
        "nodes that were not read": (drop("Node"), because("unknown", **{"+advice": "Add nodes"})),
    },
)

SilentScan = table(
    "silent-node",
    "scan",
    {
        "each pod": ({"findings": [f"stuck Pod/silent-node/{name}-0" for name in ("orders", "search", "tickets")]},),
        "a disk without a pod": (drop("Pod"), drop("StatefulSet"), {"findings": ["stuck Node/" + SILENT]}),
        "pods without disks are only counted": (
            put("Pod", "spec volumes", []),
            put("Pod", "metadata ownerReferences", []),
            *map(drop, ("StatefulSet", "PersistentVolumeClaim", "PersistentVolume")),
            {"findings": [], "otherPodsDown": 3},
        ),
        "young waits are only counted": (node_status(SILENT, "Unknown", NOW), {"findings": [], "youngWaits": 4}),
        "a node that is back": (
            node_status(SILENT, "True"),
            put("Pod", "status conditions", READY),
            put("Node/" + SILENT, "spec taints", FENCE),
            {"findings": ["stuck Node/" + SILENT]},
        ),
    },
)

Fence = table(
    "shutdown-node",
    "plan fence shutdown-node-n0",
    {
        "a silent node": (
            {
                "steps": [
                    "patch PersistentVolume/pvc-278f415b-e0f9-418f-8bb3-e7cf4ca300b2",
                    "patch Node/shutdown-node-n0",
                ],
                "warnings": {"machine-off"},
            },
        ),
        "a local driver without affinity": (
            put("PersistentVolume", "spec csi driver", "localdisk.csi.acstor.io"),
            {"warnings": {"machine-off", "starts-empty"}},
        ),
        "a bare host path": (put("PersistentVolume", "spec hostPath path", "/d"), {"+warnings": "starts-empty"}),
        "a fresh Lease": (put("Lease/shutdown-node-n0", "spec renewTime", NOW), {"refused": "invalid"}),
        "a Lease that is newer than the silence": (
            put("Lease/shutdown-node-n0", "spec renewTime", DELETED),
            {"refused": "invalid"},
        ),
        "Leases that were not read": (drop("Lease"), {"refused": "invalid", "+reason": "leases"}),
        "most nodes": (node_status("shutdown-node-n1", "Unknown"), {"refused": "invalid", "+reason": "network"}),
    },
)

YoungDeadlock = table(
    "deadlock",
    "scan --unbind-after 100000h",
    {"its claim is not counted beside it": ({"findings": ["stuck-claim Pod/deadlock/rp-1"], "youngWaits": 0},)},
)

Occupied = table(
    "deadlock",
    "why pod/rp-1",
    {
        "an occupant": (because("node-occupied", "unbind", root="Pod/deadlock/rp-0"),),
        "without one": (drop("Pod/rp-0"), because("other", **{"+text": "The scheduler says"})),
        "the rules decide only the fix": ("--selector a=b", because("node-occupied")),
    },
)

NotOfAStatefulSet = table(
    "cnpg-join",
    "why job/orders-3-join",
    {"an operator's pod": (because("node-occupied", **{"+advice": "CloudNativePG"}),)},
)

Gone = table(
    "dead-node",
    "why sts/rp",
    {
        "a node that is gone": (because("node-gone", "unbind", root="Node/dead-node-1"),),
        "a node with that hostname": (
            put("Node/dead-node-3.internal", "metadata labels kubernetes.io/hostname", "dead-node-1"),
            {"-cause": "node-gone"},
        ),
    },
)

Drain = table(
    "drain-pdb",
    "why node/drain-pdb-n0",
    {
        "a pod that waits for the node being drained": (
            because("node-cordoned", "move", "unbind", **{"+cycle": "PodDisruptionBudget/drain-pdb/metrics"}),
        ),
        "a budget that wants every pod": (put("PodDisruptionBudget", "status desiredHealthy", 2), because("budget")),
        "a budget that counts a finished pod": (put("Pod/metrics-1", "status phase", "Succeeded"), because("budget")),
        "two budgets": (clone("PodDisruptionBudget", "second"), because("budget", **{"+text": "always refused"})),
        "a budget with room": (put("PodDisruptionBudget", "status disruptionsAllowed", 1), FINE),
        "a budget of other pods": (put("PodDisruptionBudget", "spec selector", {"matchLabels": {"a": "b"}}), FINE),
        "no cordon": (put("Node", "spec", {}), FINE),
        "budgets that were not read": (drop("PodDisruptionBudget"), because("unknown")),
    },
)

Cordon = table(
    "drain-pdb",
    "why pod/metrics-1",
    {
        "a cordon": (because("node-cordoned", "move", "unbind", **{"+advice": "kubectl uncordon drain-pdb-n0"}),),
        "one that the pod tolerates": (
            put("Pod", "spec tolerations", [{"operator": "Exists"}]),
            {"-cause": "cordoned"},
        ),
    },
)

Full = table(
    "raised-request",
    "why pod/logs-es-2",
    {
        "too little memory": (because("node-full", root="Node/raised-request-n0"),),
        "enough": (put("Node", "status allocatable memory", "1Ti"), because("other")),
    },
)

ZONE = "topology.kubernetes.io/zone"
IN_ZONE_A = [{"matchExpressions": [{"key": ZONE, "operator": "In", "values": ["zone-a"]}]}]
ONE_ZONE = put("PersistentVolume", "spec nodeAffinity required nodeSelectorTerms", IN_ZONE_A)
Zones = table(
    "two-zones",
    "why pod/graph-0",
    {
        "two zones": (because("disks-apart"),),
        "one zone": (ONE_ZONE, because("other")),
        "a zone without a node": (ONE_ZONE, put("Node", "metadata labels " + ZONE, "zone-b"), because("zone-empty")),
        "a zone whose node is cordoned": (ONE_ZONE, put("Node", "spec unschedulable", True), because("zone-empty")),
    },
)

CLASS = put("PersistentVolumeClaim", "spec storageClassName", "archive")
BY_HAND = put("StorageClass", "provisioner", "kubernetes.io/no-provisioner"), put(
    "StorageClass", "volumeBindingMode", "Immediate"
)
FREE = put("PersistentVolume", "spec claimRef", {}), put("PersistentVolume", "status phase", "Available")
Classes = table(
    "no-class",
    "why pod/db-0",
    {
        "none": (because("no-class", **{"+advice": "archive"}),),
        "one that does not exist": (
            put("PersistentVolumeClaim", "spec storageClassName", "x"),
            because("no-class", root="StorageClass/x"),
        ),
        "classes that were not read": (CLASS, drop("StorageClass"), because("unknown")),
        "a provisioner that does nothing": (
            CLASS,
            BY_HAND[1],
            put("StorageClass", "provisioner", "p"),
            put("PersistentVolume", "spec capacity storage", "1"),
            because("other"),
        ),
        "a volume that is too small": (
            CLASS,
            *BY_HAND,
            *FREE,
            put("PersistentVolume", "spec capacity storage", "1"),
            because("no-capacity"),
        ),
        "a volume that fits": (
            CLASS,
            *BY_HAND,
            *FREE,
            put("PersistentVolume", "spec capacity storage", "9Ti"),
            put("PersistentVolume", "spec accessModes", ["ReadWriteOnce"]),
            because("other"),
        ),
    },
)

Selected = table(
    "selected-node",
    "why pvc/data-ledger-0",
    {
        "a node that is gone": (because("selected-node-gone", "reselect"),),
        "a node that is there": (clone("Node", "selected-node-n0"), because("other", **{"+text": "provisioner"})),
    },
)

Released = table(
    "released-volume",
    "why deploy/library",
    {
        "an earlier claim's UID": (because("volume-released", "reattach"),),
        "under Delete": (
            put("PersistentVolume", "spec persistentVolumeReclaimPolicy", "Delete"),
            {"+advice": "erasing may have begun"},
        ),
        "its own UID": (put("PersistentVolume", "spec claimRef uid", uid("PersistentVolumeClaim")), because("other")),
        "another claim's": (
            clone("PersistentVolumeClaim", "second"),
            put(
                "PersistentVolume",
                "spec claimRef",
                {"namespace": "released-volume", "name": "second", "uid": "uid-of-second"},
            ),
            because("other", **{"+text": "belongs to claim"}),
        ),
    },
)

Lost = table(
    "lost-claim",
    "why pvc/data-log-0",
    {
        "no such volume": (because("volume-lost", severity="data-at-risk"),),
        "volumes that were not read": (drop("PersistentVolume"), because("unknown")),
    },
)

FINISHED = put("Pod", "status phase", "Succeeded")
Held = table(
    "deleted-claim",
    "why pvc/data-db-0",
    {
        "a running pod": (because("held-by-pod", "reattach", root="Pod/deleted-claim/db-0", severity="data-at-risk"),),
        "a finished one": (FINISHED, put("StatefulSet", "spec replicas", 0), because("held-by-pod", "release")),
        "whose claim would be made again": (FINISHED, because("held-by-pod", "reattach")),
        "one on a dead node": (
            put("Pod", "metadata deletionTimestamp", DELETED),
            node_status("deleted-claim-0.lab", "Unknown"),
            because("node-down", "reattach", "fence"),
        ),
        "one within its grace period": (
            put("Pod", "metadata deletionTimestamp", LATER),
            because("held-by-pod", "reattach", severity="data-at-risk"),
        ),
        "one without a node": (put("Pod", "spec nodeName", GONE), because("finalizer", "reattach")),
        "a claim that stays": (put("PersistentVolumeClaim", "metadata deletionTimestamp", GONE), FINE),
    },
)

Rollout = table(
    "rollout-deadlock",
    "why deploy/web",
    {
        "the old pod has the disk": (because("rollout-deadlock", "unblock-rollout", severity="hazard"),),
        "another's pod has it too": (second_user, because("rollout-deadlock")),
        "the old pod is going": (edit_old_pod(deletionTimestamp=NOW), because("attached-elsewhere")),
        "another's pod has it": (edit_old_pod(ownerReferences=[]), because("attached-elsewhere", cycle=[])),
        "its node is down": (
            node_status("rollout-deadlock-0.lab", "Unknown"),
            {"cause": "node-down", "remedies": ["fence"]},
        ),
        "a volume for many nodes": (
            put("PersistentVolume", "spec accessModes", ["ReadWriteMany"]),
            "--unbind-after 0s",
            because("other"),
        ),
        "the same node": (edit_new_pod(nodeName="rollout-deadlock-0.lab"), "--unbind-after 0s", because("other")),
        "an exclusive claim": (
            put("PersistentVolumeClaim", "spec accessModes", ["ReadWriteOncePod"]),
            edit_new_pod(nodeName=""),
            because("rollout-deadlock", "unblock-rollout"),
        ),
        "the old pod was deleted by force": (
            lambda objects: objects.remove(old_pod(objects)),
            because("attached-elsewhere", **{"+advice": "jsonpath={.status.volumesInUse}"}),
        ),
        "attachments that were not read": (drop("VolumeAttachment"), because("unknown")),
    },
)

DELETED_VOLUME = put("PersistentVolume", "metadata deletionTimestamp", DELETED)
DRIVER = add("storage.k8s.io/v1", "CSIDriver", "disk.csi.lab.test", None)
Unblocking = table(
    "rollout-deadlock",
    "plan unblock-rollout web",
    {
        "the volume can move": (DRIVER, {"+steps": "patch Deployment/rollout-deadlock/web"}),
        "it is being deleted": (DRIVER, DELETED_VOLUME, {"refused": "invalid", "+reason": "cannot be attached"}),
        "and its driver was not read": (DELETED_VOLUME, {"refused": "invalid", "+reason": "csidrivers"}),
    },
)

Finalizer = table(
    "operator-gone",
    "why ns/operator-gone",
    {
        "an operator's": (because("finalizer", "drop-finalizer", root="Broker/operator-gone/events"),),
        "a storage driver's": (put("Broker", "metadata finalizers", ["longhorn.io"]), because("finalizer")),
        "a controller that is down": (
            put("Broker", "metadata finalizers", ["rabbitmq.com/x"]),
            add("v1", "Pod", "rabbitmq-operator-1", "tools", status={"phase": "Pending"}),
            {"+advice": "tools/rabbitmq-operator-1 could be the controller that removes this finalizer"},
        ),
        "what was not read is quoted": (drop("Broker"), because("other", **{"+text": "brokers.mq.field.example"})),
        "a moment ago": (put("Broker", "metadata deletionTimestamp", NOW), FINE),
        "owners in a circle": (
            clone("Broker", "twin"),
            put("Broker", "metadata finalizers", ["foregroundDeletion"]),
            put("Broker/twin", "metadata ownerReferences", owners("Broker/events")),
            put("Broker/events", "metadata ownerReferences", owners("Broker/twin")),
            put("Broker", "metadata ownerReferences 0 blockOwnerDeletion", True),
            {"stuck": True, "+cycle": "Broker/operator-gone/twin"},
        ),
    },
)

Api = table(
    "dead-apiservice",
    "why ns/dead-apiservice",
    {
        "an API that does not answer": (because("api-unavailable", root="APIService/v1beta1.gauges.field.example"),),
        "one that does": (put("APIService", "status conditions 0 status", "True"), because("other")),
        "APIs that were not read": (drop("APIService"), because("unknown")),
    },
)

WEBHOOK = "MutatingWebhookConfiguration"
Webhook = table(
    "self-webhook",
    "why deploy/guard",
    {
        "its own pod": (because("webhook-deadlock", root=WEBHOOK + "/guard"),),
        "another's webhook": (
            put(WEBHOOK, "webhooks 0 clientConfig service name", "x"),
            because("creation-refused", root=WEBHOOK + "/guard"),
        ),
        "one that fails open": (
            put(WEBHOOK, "webhooks 0 failurePolicy", "Ignore"),
            because("creation-refused", cycle=[]),
        ),
        "one of other namespaces": (put("Namespace", "metadata labels", {}), because("creation-refused", cycle=[])),
        "one of other kinds": (
            put(WEBHOOK, "webhooks 0 rules 0 resources", ["secrets"]),
            because("creation-refused", cycle=[]),
        ),
        "one of cluster-scoped kinds": (
            put(WEBHOOK, "webhooks 0 rules 0 scope", "Cluster"),
            because("creation-refused", cycle=[]),
        ),
        "no ReplicaSet": (
            drop("ReplicaSet"),
            put(
                "Deployment",
                "status conditions",
                [{"type": "Progressing", "reason": "ReplicaSetCreateError", "message": "no room"}],
            ),
            because("creation-refused", **{"+text": "no room"}),
        ),
        "no pod is wanted": (put("ReplicaSet", "spec replicas", 0), FINE),
        "a credential in the server's words": (
            drop(WEBHOOK),
            put("ReplicaSet", "status conditions 0 message", "Post https://me:hunter2@hook/?token=hunter2"),
            {"-text": "hunter2", "+text": "https://me:"},
        ),
    },
)

KEPT = put("PersistentVolumeClaim", "metadata deletionTimestamp", GONE)


def complaint(kind: str):
    condition = {"type": kind, "status": "True", "message": "no room", "lastTransitionTime": DELETED}
    return put("PersistentVolumeClaim", "status conditions", [condition])


Growth = table(
    "deleted-claim",
    "why pvc/data-db-0",
    {
        "a resize that fails": (KEPT, complaint("NodeResizeError"), because("resize-stuck", **{"+text": "no room"})),
        "one that needs a pod": (
            KEPT,
            complaint("FileSystemResizePending"),
            FINISHED,
            {"+advice": "only once a pod mounts"},
        ),
        "a condition of another sort": (KEPT, complaint("Unused"), FINE),
    },
)

ATTACHMENT = put("VolumeAttachment", "metadata name", "a")
FAILED = put("VolumeAttachment", "status", {"attached": False, "attachError": {"message": "too many disks"}})
Attachment = table(
    "rollout-deadlock",
    "why volumeattachment/a",
    {
        "an attach that fails": (ATTACHMENT, FAILED, because("attach-failed", **{"+text": "too many disks"})),
        "one that worked": (ATTACHMENT, FINE),
        "a detach from a node that is gone": (
            ATTACHMENT,
            put("VolumeAttachment", "metadata deletionTimestamp", DELETED),
            drop("Node/rollout-deadlock-0.lab"),
            because("attached-elsewhere", **{"+advice": "no longer exists"}),
        ),
    },
)

VOLUME = put("PersistentVolume", "metadata name", "v")
DOOMED = put("PersistentVolume", "spec persistentVolumeReclaimPolicy", "Delete")
Reclaim = table(
    "released-volume",
    "why pv/v",
    {
        "one that is not erased": (VOLUME, DOOMED, because("other", **{"+text": "has not erased it"})),
        "a provisioner's finalizer": (
            VOLUME,
            put("PersistentVolume", "spec csi", {"driver": "disks.example"}),
            put("PersistentVolume", "metadata deletionTimestamp", DELETED),
            put("PersistentVolume", "metadata finalizers", ["external-provisioner.volume.kubernetes.io/finalizer"]),
            because("finalizer", **{"+advice": "The controller of disks.example"}),
        ),
        "a free one": (VOLUME, put("PersistentVolume", "status phase", "Available"), FINE),
    },
)

LateRetain = table(
    "released-volume",
    "plan reattach files",
    {
        "Retain from the start": ({"warnings": set()},),
        "Retain after the release": (
            put("PersistentVolume", "metadata annotations unknot/retained-late", "Delete"),
            {"warnings": {"erasing-begun"}},
        ),
    },
)

FROM_SNAPSHOT = clone("Node", "selected-node-n0"), put(
    "PersistentVolumeClaim", "spec dataSource", {"kind": "VolumeSnapshot", "name": "s"}
)
SNAPSHOT = ("snapshot.storage.k8s.io/v1", "VolumeSnapshot")
Source = table(
    "selected-node",
    "why pvc/data-ledger-0",
    {
        "a snapshot that does not exist": (
            *FROM_SNAPSHOT,
            add(*SNAPSHOT, "t", "selected-node"),
            {"root": "VolumeSnapshot/selected-node/s"},
        ),
        "one that does": (
            *FROM_SNAPSHOT,
            add(*SNAPSHOT, "s", "selected-node"),
            {"+advice": "Install the snapshot-controller"},
        ),
    },
)


def limited_to(cores: str) -> tuple:
    return (
        put("Pod", "metadata name", "another"),
        put("StatefulSet", "spec template spec containers 0 resources limits", {"cpu": "3"}),
        add(
            "v1",
            "ResourceQuota",
            "q",
            "deleted-claim",
            status={"hard": {"limits.cpu": cores}, "used": {"limits.cpu": "2"}},
        ),
        KEPT,
    )


Missing = table(
    "deleted-claim",
    "why pod/db-0",
    {
        "a quota on limits": (*limited_to("4"), because("creation-refused", root="ResourceQuota/deleted-claim/q")),
        "one with room": (*limited_to("5"), because("other")),
        "only an Event knows": (
            *limited_to("5"),
            lambda objects: add(
                "v1",
                "Event",
                "e",
                "deleted-claim",
                type="Warning",
                reason="FailedCreate",
                message="violates PodSecurity",
                involvedObject={"uid": uid("StatefulSet")(objects)},
            )(objects),
            because("creation-refused", **{"+text": "PodSecurity"}),
        ),
    },
)

ScaleDown = table(
    "deleted-claim",
    "why sts/db",
    {
        "a pod that stays Terminating": (
            KEPT,
            put("StatefulSet", "spec replicas", 0),
            put("Pod", "metadata deletionTimestamp", DELETED),
            put("Pod", "metadata finalizers", ["example.com/x"]),
            because("finalizer", "drop-finalizer"),
        )
    },
)
