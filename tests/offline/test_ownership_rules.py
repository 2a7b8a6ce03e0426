"""Every rule about owners, both ways."""

from .table import GONE, add, clone, drop, owners, put, table

NS = "shared-account"
LEGACY = "simplyblock-storage-node-sa"
ACCOUNT, BASE, EXPANSION = f"ServiceAccount/{LEGACY}", "StorageNodeSet/base", "StorageNodeSet/expansion"
BINDING = f"ClusterRoleBinding/simplyblock-storage-node-binding-{NS}"
DAEMONS = "DaemonSet/simplyblock-storage-node-ds-base"
ACCOUNT_ID, DAEMONS_ID = (address.replace("/", f"/{NS}/") for address in (ACCOUNT, DAEMONS))
OWNERS = "metadata ownerReferences"
SHARED = f"shared-dependent {ACCOUNT_ID}"
MOVE_BASE = [f"create {ACCOUNT_ID}-base", f"create {BINDING}-base", f"patch {DAEMONS_ID}"]
OWN_ACCOUNT = (clone(ACCOUNT, f"{LEGACY}-base"), put(f"{ACCOUNT}-base", OWNERS, owners(BASE)))
OWN_BINDING = (
    clone(BINDING, BINDING.split("/")[1] + "-base"),
    put(f"{BINDING}-base", "subjects 0 name", f"{LEGACY}-base"),
)
SWITCHED = put(DAEMONS, "spec template spec serviceAccountName", f"{LEGACY}-base")


def thing(kind: str, owner: str = EXPANSION):
    return add("v1", kind, "x", NS), put(f"{kind}/x", OWNERS, owners(owner))


def used(kind: str, path: str, value) -> tuple:
    return (
        *thing(kind),
        put(DAEMONS, f"spec template spec {path}", value),
        {"+findings": f"shared-dependent {kind}/{NS}/x"},
    )


Findings = table(
    NS,
    "scan",
    {
        "the hazard": ({"findings": [f"shared-dependent Service/{NS}/simplyblock-storage-node-api", SHARED]},),
        "both sets own it": (put(ACCOUNT, OWNERS, owners(EXPANSION, BASE)), {"-findings": SHARED}),
        "nobody owns it": (put(ACCOUNT, OWNERS, GONE), {"-findings": SHARED}),
        "an owner's owner": (*thing("ConfigMap"), put(ACCOUNT, OWNERS, owners("ConfigMap/x")), {"+findings": SHARED}),
        "an owner without peers": (
            add("x/v1", "Issuer", "i", NS),
            put(ACCOUNT, OWNERS, owners("Issuer")),
            {"-findings": SHARED},
        ),
        "an unused Secret": (*thing("Secret"), {"-findings": f"shared-dependent Secret/{NS}/x"}),
        "a pull secret": used("Secret", "imagePullSecrets", [{"name": "x"}]),
        "a projected ConfigMap": used(
            "ConfigMap", "volumes", [{"name": "v", "projected": {"sources": [{"configMap": {"name": "x"}}]}}]
        ),
        "a claim": used(
            "PersistentVolumeClaim", "volumes", [{"name": "v", "persistentVolumeClaim": {"claimName": "x"}}]
        ),
        "an init container's envFrom": used(
            "ConfigMap", "initContainers", [{"envFrom": [{"configMapRef": {"name": "x"}}]}]
        ),
        "an env value": used(
            "Secret", "containers 0 env", [{"name": "A", "valueFrom": {"secretKeyRef": {"name": "x"}}}]
        ),
        "a gone owner": (put(ACCOUNT, f"{OWNERS} 0 uid", "old"), {"+findings": f"dangling-owner {ACCOUNT_ID}"}),
        "an unread owner": (
            drop("StorageNodeSet"),
            {"-findings": f"dangling-owner {ACCOUNT_ID}", "+unread": "StorageNodeSet"},
        ),
        "an object newer than the list of owners": (
            put(ACCOUNT, f"{OWNERS} 0 uid", "new"),
            put(ACCOUNT, "metadata creationTimestamp", "2026-12-25T11:19:50Z"),
            {"-findings": f"dangling-owner {ACCOUNT_ID}"},
        ),
        "a namespaced owner of a binding": (
            put(BINDING, OWNERS, owners(BASE)),
            {"+findings": f"invalid-owner {BINDING}"},
        ),
        "an owner elsewhere": (put(EXPANSION, "metadata namespace", "x"), {"+findings": f"invalid-owner {ACCOUNT_ID}"}),
        "a leaked binding": (*OWN_BINDING, {"+findings": f"leaked-binding {BINDING}-base"}),
        "a binding with its account": (*OWN_BINDING, *OWN_ACCOUNT, {"-findings": f"leaked-binding {BINDING}-base"}),
        "accounts were not dumped": (
            drop("ServiceAccount"),
            {"findings": [f"shared-dependent Service/{NS}/simplyblock-storage-node-api"]},
        ),
    },
)

Impact = table(
    NS,
    "impact StorageNodeSet/expansion",
    {
        "the incident": ({"+deleted": ACCOUNT_ID, "+broken": DAEMONS_ID, "-deleted": DAEMONS_ID},),
        "a second owner": (put(ACCOUNT, OWNERS, owners(EXPANSION, BASE)), {"-deleted": ACCOUNT_ID}),
        "a second owner that is gone": (
            put(ACCOUNT, OWNERS, owners(EXPANSION, BASE)),
            put(ACCOUNT, f"{OWNERS} 1 uid", "old"),
            {"+deleted": ACCOUNT_ID},
        ),
        "a second owner that was not read": (
            add("x/v1", "Pool", "p", NS),
            put(ACCOUNT, OWNERS, owners(EXPANSION, "Pool")),
            drop("Pool"),
            {"-deleted": ACCOUNT_ID},
        ),
        "a cluster-scoped dependent": (put(BINDING, OWNERS, owners(EXPANSION)), {"-deleted": BINDING}),
        "orphaning": ("--cascade orphan", {"deleted": [f"StorageNodeSet/{NS}/expansion"], "broken": []}),
    },
)

Containers = table(
    NS,
    "impact",
    {
        "a Namespace": (add("v1", "Namespace", NS, None), f"ns/{NS}", {"+deleted": DAEMONS_ID, "-deleted": BINDING}),
        "a definition": (
            add("apiextensions.k8s.io/v1", "CustomResourceDefinition", "storagenodesets.storage.simplyblock.io", None),
            "crd/storagenodesets.storage.simplyblock.io",
            {"+deleted": DAEMONS_ID},
        ),
        "a short name": (f"sa/{LEGACY}", {"deleted": [ACCOUNT_ID], "+broken": DAEMONS_ID}),
    },
)

PULLED = put("Pod", "spec imagePullSecrets", [{"name": "pull"}])
LEGACY_PULLS = put(ACCOUNT, "imagePullSecrets", [{"name": "pull"}])

Migration = table(
    NS,
    "plan migrate",
    {
        "the incident": (
            {
                "steps": MOVE_BASE,
                "keepsLegacy": "expansion",
                "restarts": 3,
                "suggestedKeeper": "base",
                "warnings": set(),
            },
        ),
        "the better keeper": (
            "--keep base",
            {"+steps": f"patch {ACCOUNT_ID}", "keepsLegacy": "base", "restarts": 1, "suggestedKeeper": None},
        ),
        "an unknown keeper": ("--keep nobody", {"refused": "invalid"}),
        "an owner that does not control": (
            put(ACCOUNT, f"{OWNERS} 0 controller", False),
            {"keepsLegacy": None, "restarts": 4},
        ),
        "a set that is being deleted": (put(BASE, "metadata deletionTimestamp", "2026-12-25T11:00:00Z"), {"steps": []}),
        "no UID and no legacy account": (put(BASE, "metadata uid", GONE), drop(ACCOUNT), {"keepsLegacy": None}),
        "half done": (*OWN_ACCOUNT, {"steps": MOVE_BASE[1:]}),
        "done": (*OWN_ACCOUNT, *OWN_BINDING, SWITCHED, {"steps": [], "restarts": 0}),
        "interrupted": (
            *OWN_ACCOUNT,
            *OWN_BINDING,
            SWITCHED,
            put(DAEMONS, "spec updateStrategy", {"type": "OnDelete"}),
            put(DAEMONS, "metadata annotations unknot/saved-update-strategy", '{"type":"RollingUpdate"}'),
            {"steps": MOVE_BASE[2:]},
        ),
        "the account is another's": (clone(ACCOUNT, f"{LEGACY}-base"), {"refused": "conflict"}),
        "the binding has another role": (
            *OWN_BINDING,
            put(f"{BINDING}-base", "roleRef name", "admin"),
            {"refused": "conflict"},
        ),
        "no role": (put("ClusterRole", "metadata name", "other"), {"refused": "invalid"}),
        "a name too long": (put(BASE, "metadata name", "b" * 226), {"refused": "invalid"}),
        "a name just short enough": (put(BASE, "metadata name", "b" * 225), {"restarts": 3}),
        "another grant": (
            clone(BINDING, "more"),
            put("ClusterRoleBinding/more", "roleRef name", "admin"),
            {"warnings": {"extra-grant"}},
        ),
        "a pull secret that the new account gets": (
            PULLED,
            LEGACY_PULLS,
            {"warnings": set(), "-remarks": "pull-secret"},
        ),
        "one that the set's account lacks": (PULLED, *OWN_ACCOUNT, LEGACY_PULLS, {"warnings": {"pull-secret"}}),
        "one that no account names any more": (PULLED, {"warnings": set(), "+remarks": "pull-secret"}),
        "one that the template names": (
            PULLED,
            put(DAEMONS, "spec template spec imagePullSecrets", [{"name": "pull"}]),
            {"-remarks": "pull-secret"},
        ),
        "an account that mounts no token": (
            *OWN_ACCOUNT,
            put(f"{ACCOUNT}-base", "automountServiceAccountToken", False),
            {"warnings": set(), "+remarks": "no-token"},
        ),
        "a cloud identity": (
            put(ACCOUNT, "metadata annotations eks.amazonaws.com/role-arn", "arn"),
            {"warnings": {"extra-grant"}},
        ),
    },
)

Retire = table(
    NS,
    "plan retire",
    {
        "the keeper hands the account on": (
            EXPANSION,
            {"+steps": f"patch {ACCOUNT_ID}", "-steps": f"delete {ACCOUNT_ID}"},
        ),
        "what nobody needs goes": (*thing("ConfigMap"), EXPANSION, {"+steps": f"delete ConfigMap/{NS}/x"}),
        "a backup stays": (
            add("snapshot.storage.k8s.io/v1", "VolumeSnapshot", "x", NS),
            put("VolumeSnapshot/x", OWNERS, owners(EXPANSION)),
            EXPANSION,
            {"-steps": f"delete VolumeSnapshot/{NS}/x"},
        ),
        "another owner": (
            *thing("ConfigMap"),
            put("ConfigMap/x", OWNERS, owners(EXPANSION, BASE)),
            EXPANSION,
            {"-steps": f"delete ConfigMap/{NS}/x"},
        ),
        "another owner that goes too": (
            *thing("ConfigMap"),
            *thing("Secret"),
            put("Secret/x", OWNERS, owners(EXPANSION, "ConfigMap/x")),
            EXPANSION,
            {"+steps": f"delete Secret/{NS}/x", "+summary": "spare 2 objects"},
        ),
        "such an owner of a Service without a selector": (
            *thing("ConfigMap"),
            *thing("Service"),
            put("Service/x", OWNERS, owners(EXPANSION, "ConfigMap/x")),
            EXPANSION,
            {"-steps": f"delete ConfigMap/{NS}/x"},
        ),
        "a disk further down": (
            *thing("ConfigMap"),
            *thing("PersistentVolumeClaim", "ConfigMap/x"),
            EXPANSION,
            {"-steps": f"delete ConfigMap/{NS}/x"},
        ),
        "what a spared dependent uses": (
            *thing("PersistentVolumeClaim", DAEMONS),
            *thing("Secret", BASE),
            put(DAEMONS, "spec template spec imagePullSecrets", [{"name": "x"}]),
            BASE,
            {
                "steps": [
                    f"delete StorageNodeSet/{NS}/base",
                    f"delete EndpointSlice/{NS}/simplyblock-storage-node-api-base",
                ]
            },
        ),
        "its own binding": (*OWN_ACCOUNT, *OWN_BINDING, BASE, {"+steps": f"delete {BINDING}-base"}),
        "a binding that names others": (
            *OWN_ACCOUNT,
            *OWN_BINDING,
            put(f"{BINDING}-base", "subjects 0 name", "x"),
            BASE,
            {"-steps": f"delete {BINDING}-base"},
        ),
        "finalizers": (put(BASE, "metadata finalizers", ["x/y"]), BASE, {"warnings": {"finalizers"}}),
        "already being deleted": (
            put(BASE, "metadata deletionTimestamp", "2026-12-25T11:00:00Z"),
            BASE,
            {"refused": "invalid", "+reason": "too late"},
        ),
        "a claim": (*thing("PersistentVolumeClaim"), "pvc/x", {"refused": "invalid"}),
        "a Namespace": (add("v1", "Namespace", NS, None), f"namespace/{NS}", {"refused": "invalid"}),
        "a Node": (add("v1", "Node", "n", None), "node/n", {"refused": "invalid", "+reason": "local disks"}),
        "the owner of a Node": (
            add("karpenter.sh/v1", "NodeClaim", "machine", None),
            add("v1", "Node", "n", None),
            put("Node/n", OWNERS, owners("NodeClaim/machine")),
            "nodeclaim/machine",
            {"steps": ["delete NodeClaim/machine"]},
        ),
    },
)

GOING_ACCOUNT = put(ACCOUNT, "metadata deletionTimestamp", "2026-12-25T11:00:00Z")

StaleTokens = table(
    "stale-tokens",
    "scan",
    {
        "the account is older": (put(ACCOUNT, "metadata creationTimestamp", "2026-12-25T10:00:00Z"), {"findings": []}),
        "an older account that is Terminating": (
            put(ACCOUNT, "metadata creationTimestamp", "2026-12-25T10:00:00Z"),
            GOING_ACCOUNT,
            {"+findings": "stale-token Pod/stale-tokens/simplyblock-storage-node-ds-base-jpjgx"},
        ),
        "no token": (put("Pod", "spec volumes", GONE), {"findings": []}),
        "not running": (put("Pod", "status phase", "Succeeded"), {"findings": []}),
        "a whole period later": ("--now 2026-12-25T12:00:00Z", {"findings": []}),
    },
)

MOUNTED = (
    add("v1", "PersistentVolumeClaim", "data", "stale-tokens", spec={"volumeName": "disk"}),
    put("Pod", "spec volumes 0 persistentVolumeClaim", {"claimName": "data"}),
    add("v1", "PersistentVolume", "disk", None, spec={"persistentVolumeReclaimPolicy": "Delete"}),
    put("PersistentVolume", "spec claimRef", {"namespace": "stale-tokens", "name": "data"}),
    put("PersistentVolume", "spec claimRef uid", "uid-of-PersistentVolumeClaim-data"),
)

UNPINNED = put("PersistentVolume", "spec hostPath", {"path": "/data"})


def controlled_by(kind: str, version: str = "apps/v1"):
    return put("Pod", OWNERS, [{"apiVersion": version, "kind": kind, "name": "x", "uid": "x", "controller": True}])


Restart = table(
    "stale-tokens",
    "plan restart",
    {
        "the outage": ({"+summary": "restart 3 pods"},),
        "no controller": (put("Pod", OWNERS, GONE), {"steps": []}),
        "a claim that stays": (*MOUNTED, {"+summary": "restart 3 pods"}),
        "a Terminating claim": (
            *MOUNTED,
            put("PersistentVolumeClaim", "metadata deletionTimestamp", "2026-12-25T11:00:00Z"),
            {"refused": "invalid", "+reason": "would erase volume"},
        ),
        "a claim that its pod owns": (
            *MOUNTED,
            put("PersistentVolumeClaim", OWNERS, owners("Pod")),
            {"refused": "invalid", "+reason": "would erase volume"},
        ),
        "an ephemeral volume is meant to go": (
            *MOUNTED,
            put("Pod", "spec volumes 0 persistentVolumeClaim", GONE),
            put("Pod", "spec volumes 0 ephemeral", {}),
            put("Pod", "spec volumes 0 name", "scratch"),
            put("PersistentVolumeClaim", OWNERS, owners("Pod/simplyblock-storage-node-ds-base-jpjgx")),
            put("PersistentVolumeClaim", "metadata name", "simplyblock-storage-node-ds-base-jpjgx-scratch"),
            put("PersistentVolume", "spec claimRef name", "simplyblock-storage-node-ds-base-jpjgx-scratch"),
            {"+summary": "restart 3 pods"},
        ),
        "the account is missing": (drop(ACCOUNT), {"refused": "invalid"}),
        "the account is Terminating": (GOING_ACCOUNT, {"refused": "invalid", "+reason": "rejected too"}),
        "a DaemonSet's pod stays with its data": (*MOUNTED, UNPINNED, {"-warnings": "starts-empty"}),
        "another pod can leave it": (*MOUNTED, UNPINNED, controlled_by("ReplicaSet"), {"+warnings": "starts-empty"}),
        "a Job's pod": (controlled_by("Job", "batch/v1"), {"+remarks": "job-interrupted"}),
        "its Secret went too": (
            add("v1", "Secret", "other", "stale-tokens"),
            put("Pod", "spec containers 0 envFrom", [{"secretRef": {"name": "gone"}}]),
            {"+remarks": "input-missing"},
        ),
    },
)


def bare_pod(objects):
    clone("Pod", "spdk")(objects)
    put("Pod/spdk", OWNERS, GONE)(objects)
    put("Pod/spdk", "spec serviceAccountName", LEGACY)(objects)


def operator(phase: str) -> tuple:
    labelled = put("Pod/operator", "metadata labels", {"app": "simplyblock-operator"})
    return add("v1", "Pod", "operator", "elsewhere", status={"phase": phase}), labelled


def storage_node(**status) -> tuple:
    made = add("storage.simplyblock.io/v1alpha1", "StorageNode", "n", NS, spec={"workerNode": "w"}, status=status)
    return made, put("StorageNode/n", OWNERS, owners(EXPANSION))


MOVED_PODS = put("Pod/simplyblock-storage-node-ds-base*", "spec serviceAccountName", f"{LEGACY}-base")
MIGRATED = (*OWN_ACCOUNT, *OWN_BINDING, SWITCHED, MOVED_PODS)

Outsiders = table(
    NS,
    "scan",
    {
        "a Service without a selector": (*thing("Service"), {"+findings": f"shared-dependent Service/{NS}/x"}),
        "one with a selector": (
            *thing("Service"),
            put("Service/x", "spec selector", {"a": "b"}),
            {"-findings": f"shared-dependent Service/{NS}/x"},
        ),
        "no outsider": (*MIGRATED, {"-findings": SHARED}),
        "a pod without an owner": (*MIGRATED, bare_pod, {"+findings": SHARED}),
        "one that has finished": (
            *MIGRATED,
            bare_pod,
            put("Pod/spdk", "status phase", "Failed"),
            {"-findings": SHARED},
        ),
        "a Secret that is made for others": (
            add("x/v1", "Certificate", "a", NS),
            add("x/v1", "Certificate", "b", NS),
            *thing("Secret", "Certificate/a"),
            put(DAEMONS, "spec template spec imagePullSecrets", [{"name": "x"}]),
            {"-findings": f"shared-dependent Secret/{NS}/x"},
        ),
    },
)
Outcomes = table(
    NS,
    "plan migrate",
    {
        "migrated": (*MIGRATED, {"migrated": True}),
        "not while pods are left": (*OWN_ACCOUNT, *OWN_BINDING, SWITCHED, {"migrated": False}),
        "nor while a pod of no set needs the account": (*MIGRATED, bare_pod, {"migrated": False}),
        "nor a workload without a pod": (
            *MIGRATED,
            add("apps/v1", "Deployment", "d", NS, spec={"template": {"spec": {"serviceAccountName": LEGACY}}}),
            {"migrated": False},
        ),
        "a keeper for an ownerless account": (put(ACCOUNT, OWNERS, GONE), "--keep base", {"+warnings": "no-hazard"}),
        "an owned account": ({"-warnings": "no-hazard"},),
    },
)
Operators = table(
    NS,
    "plan retire storagenodeset/expansion",
    {
        "it runs in another namespace": (*operator("Running"), {"+warnings": "operator-running"}),
        "it has stopped": (*operator("Failed"), {"-warnings": "operator-running"}),
        "a node in service": (*storage_node(uuid="1"), {"+warnings": "storage-node-in-service"}),
        "one that must stay": (
            *storage_node(),
            *thing("PersistentVolumeClaim", "StorageNode/n"),
            {"refused": "invalid", "+reason": "could never be deleted"},
        ),
        "one that never was": (
            *storage_node(),
            {"-warnings": "storage-node-in-service", "+steps": f"patch StorageNodeSet/{NS}/expansion"},
        ),
        "a Service without a selector": (*thing("Service"), {"-steps": f"delete Service/{NS}/x"}),
        "the same without a peer": (*thing("Service"), drop(BASE), {"+steps": f"delete Service/{NS}/x"}),
    },
)
Protect = table(
    NS,
    "plan protect",
    {
        "a pod": (clone("Pod", "p"), "pod/p", {"refused": "invalid", "+reason": "eviction"}),
        "too late": (
            put(ACCOUNT, "metadata deletionTimestamp", "2026-12-25T11:00:00Z"),
            ACCOUNT,
            {"refused": "invalid", "+reason": "already being deleted"},
        ),
        "a server with only the beta": (
            add("admissionregistration.k8s.io/v1beta1", "ValidatingAdmissionPolicy", "p", None),
            ACCOUNT,
            {"refused": "invalid", "+reason": "plan retire storagenodeset/expansion"},
        ),
    },
)
