"""What a deletion or a drain does, and whether an unbind helps, on edited examples."""

from cli import CliCase

from .table import GONE, NOW, add, as_list, clone, drop, example, owners, pick, put, table, uid

NS = "dead-node"
NODE = "Node/dead-node-0.internal"
SPARE = "Node/dead-node-3.internal"
CLAIM = "PersistentVolumeClaim/datadir-rp-0"
VOLUME = "PersistentVolume/" + pick(example(NS), "volume/datadir-rp-0")[0]["metadata"]["name"]
POD = f"Pod/{NS}/rp-0"
BUDGET = f"PodDisruptionBudget/{NS}/b"
TEMPLATE = "spec volumeClaimTemplates 0 spec"
GROUP = {"matchLabels": {"app.kubernetes.io/instance": "rp"}}
RETAINED = put("volume/datadir-rp-0", "spec persistentVolumeReclaimPolicy", "Retain")
CLASS = pick(example(NS), "StorageClass")[0]["metadata"]["name"]


MOUNTS_MORE = (
    put("StatefulSet", "status updateRevision", "new"),
    put("StatefulSet", "spec template spec volumes", [{"persistentVolumeClaim": {"claimName": "nope"}}]),
)


def going(address: str):
    return put(address, "metadata deletionTimestamp", "2026-12-25T11:00:00Z")


def budget(allowed: int, name: str = "b"):
    status = {"disruptionsAllowed": allowed, "currentHealthy": 2, "desiredHealthy": 2 - allowed}
    return add("policy/v1", "PodDisruptionBudget", name, NS, spec={"selector": GROUP}, status=status)


def quota(hard: dict, used: dict, **spec):
    return add("v1", "ResourceQuota", "q", NS, spec=spec, status={"hard": hard, "used": used})


def capacity(size: str):
    return (
        put("StorageClass", "provisioner", "lvm.test"),
        add("storage.k8s.io/v1", "CSIDriver", "lvm.test", None, spec={"storageCapacity": True}),
        add("storage.k8s.io/v1", "CSIStorageCapacity", "c", NS, storageClassName=CLASS, nodeTopology={}, capacity=size),
        add("storage.k8s.io/v1", "CSIStorageCapacity", "d", "other", storageClassName="other"),
    )


Claims = table(
    NS,
    "impact pvc/datadir-rp-0",
    {
        "the data comes first": ({"destroyed": [VOLUME], "+text": "datadir-rp-0 erases 1 volume, 100 GiB."},),
        "Retain": (RETAINED, {"destroyed": [], "released": [VOLUME], "+text": "erases no volume."}),
        "Recycle": (put("PersistentVolume", "spec persistentVolumeReclaimPolicy", "Recycle"), {"destroyed": [VOLUME]}),
        "a Terminating volume": (RETAINED, going("volume/datadir-rp-0"), {"destroyed": [], "unnamed": [VOLUME]}),
        "another claim's volume": (put("volume/datadir-rp-0", "spec claimRef uid", "other"), {"destroyed": []}),
        "volumes are unread": (drop("PersistentVolume"), {"+text": "no volume that was read"}),
    },
)

Pods = table(
    NS,
    "impact pod/rp-0",
    {
        "it comes back": ({"destroyed": [], "stranded": []},),
        "the last holder": (going(CLAIM), {"destroyed": [VOLUME]}),
        "a finished pod holds it too": (
            going(CLAIM),
            clone("Pod/rp-0", "job"),
            put("Pod/job", "status phase", "Succeeded"),
            {"destroyed": [], "stranded": [POD]},
        ),
        "it owns the claim": (put(CLAIM, "metadata ownerReferences", owners("Pod/rp-0")), {"destroyed": [VOLUME]}),
        "its node is cordoned": (put(NODE, "spec unschedulable", True), {"stranded": [POD]}),
        "the template now mounts a claim that does not exist": (*MOUNTS_MORE, {"stranded": [POD]}),
        "its account is gone": (put("Pod", "spec serviceAccountName", "gone"), {"stranded": [POD]}),
        "a quota is overdrawn": (quota({"pods": "2"}, {"pods": "3"}), {"stranded": [POD]}),
        "its StatefulSet is unread": (quota({}, {}), drop("StatefulSet"), {"+text": "going by what was read"}),
        "its claim is Lost": (drop("volume/datadir-rp-0"), {"stranded": [POD]}),
        "the template now asks for too much": (
            put("StatefulSet", "status updateRevision", "new"),
            put("StatefulSet", "spec template spec containers 0 resources", {"limits": {"cpu": "900"}}),
            {"stranded": [POD]},
        ),
    },
)

Nodes = table(
    NS,
    "impact node/dead-node-0.internal",
    {
        "its disks are out of reach": ({"destroyed": [], "+outOfReach": VOLUME, "stranded": [POD]},),
        "TopoLVM forgets them in spite of Retain": (
            RETAINED,
            put(NODE, "metadata finalizers", ["topolvm.io/node"]),
            put("volume/datadir-rp-0", "spec csi", {"driver": "topolvm.io"}),
            {"destroyed": [], "unnamed": [VOLUME]},
        ),
        "a drain": ("--drain", {"outOfReach": [], "stranded": [POD], "blockedBy": []}),
        "a budget without room": ("--drain", budget(0), {"blockedBy": [BUDGET]}),
        "a budget with room": ("--drain", budget(1), {"blockedBy": []}),
        "two budgets": ("--drain", budget(1), budget(1, "c"), {"+blockedBy": BUDGET}),
        "a budget that blocks halfway": (
            "--drain",
            budget(1),
            put("Pod/rp-2", "spec nodeName", "dead-node-0.internal"),
            {"blockedBy": [BUDGET]},
        ),
        "a DaemonSet's pod stays": (
            "--drain",
            put("Pod/rp-0", "metadata ownerReferences 0 kind", "DaemonSet"),
            {"deleted": []},
        ),
    },
)

Zones = table(NS, "impact nodes -l kubernetes.io/hostname", {"all at once": ({"stranded": [POD, f"Pod/{NS}/rp-2"]},)})

SPREAD = {"topologyKey": "zone", "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule", "labelSelector": GROUP}
ZONE_A = [{"matchLabelExpressions": [{"key": "zone", "values": ["a"]}]}]
Outlook = table(
    NS,
    "plan unbind rp-1",
    {
        "it helps": ({"warnings": set(), "destination": "dead-node-3.internal"},),
        "an init container needs a GPU": (
            put("Pod/rp-1", "spec initContainers", [{"resources": {"limits": {"gpu.test/gpu": "1"}}}]),
            {"warnings": {"no-destination"}, "destination": None},
        ),
        "the template mounts a claim that does not exist": (*MOUNTS_MORE, {"warnings": {"no-destination"}}),
        "the template names a node": (put("StatefulSet", "spec template spec nodeName", "x"), {"destination": None}),
        "the template names a volume": (put("StatefulSet", f"{TEMPLATE} volumeName", "x"), {"warnings": {"no-volume"}}),
        "the claim to clone is gone": (
            put("StatefulSet", f"{TEMPLATE} dataSource", {"kind": "PersistentVolumeClaim", "name": "gone"}),
            {"warnings": {"no-volume"}},
        ),
        "no pod slot": (put(SPARE, "status allocatable pods", "0"), {"warnings": {"no-destination"}}),
        "topology spread": (
            put("Pod/rp-1", "spec topologySpreadConstraints", [SPREAD]),
            {"warnings": {"no-destination"}},
        ),
        "allowedTopologies": (put("StorageClass", "allowedTopologies", ZONE_A), {"warnings": {"no-destination"}}),
        "the class is gone": (put("StatefulSet", f"{TEMPLATE} storageClassName", "gone"), {"warnings": {"no-volume"}}),
        "no default class": (put("StatefulSet", f"{TEMPLATE} storageClassName", GONE), {"warnings": {"no-volume"}}),
        "room for both claims": (*capacity("1Ti"), {"warnings": set()}),
        "the class binds at once": (put("StorageClass", "volumeBindingMode", "Immediate"), {"warnings": {"same-node"}}),
        "a quota that is just full": (
            quota({"requests.storage": "600Gi"}, {"requests.storage": "600Gi"}),
            {"warnings": set()},
        ),
        "a quota that is overdrawn": (
            quota({"pods": "2"}, {"pods": "3"}),
            {"refused": "invalid", "+reason": "Quota q"},
        ),
        "a dataSource": (
            put("StatefulSet", f"{TEMPLATE} dataSource", {"kind": "VolumeSnapshot", "name": "old"}),
            {"warnings": set(), "-notes": "Each deleted claim is recreated empty."},
        ),
        "another member's node is down": (
            put(NODE, "status conditions 0 status", "Unknown"),
            {"+warnings": "others-down"},
        ),
    },
)

SECRET = (add("v1", "Secret", "s", NS),)
NAMED = {"name": "s", "namespace": NS}
CSI = "csi.storage.k8s.io/provisioner-secret-"
Secrets = table(
    NS,
    "impact secret/s",
    {
        title: (*SECRET, edit, {"+broken": user})
        for title, (edit, user) in {
            "an inline volume": (put("Pod/rp-0", "spec volumes 0 csi nodePublishSecretRef name", "s"), POD),
            "a debug container": (
                put("Pod/rp-0", "spec ephemeralContainers", [{"envFrom": [{"secretRef": NAMED}]}]),
                POD,
            ),
            "a volume": (put("volume/datadir-rp-0", "spec csi nodeStageSecretRef", NAMED), VOLUME),
            "a class": (
                put("StorageClass", "parameters", {CSI + key: NAMED[key] for key in NAMED}),
                f"StorageClass/{CLASS}",
            ),
        }.items()
    },
)

Services = table(
    NS,
    "impact svc/s",
    {
        kind: (add("v1", "Service", "s", NS), add(version, kind, "x", None, **fields), {"broken": [f"{kind}/x"]})
        for version, kind, fields in (
            ("apiregistration.k8s.io/v1", "APIService", {"spec": {"service": NAMED}}),
            (
                "admissionregistration.k8s.io/v1",
                "MutatingWebhookConfiguration",
                {"webhooks": [{"clientConfig": {"service": NAMED}}]},
            ),
            (
                "apiextensions.k8s.io/v1",
                "CustomResourceDefinition",
                {"spec": {"conversion": {"webhook": {"clientConfig": {"service": NAMED}}}}},
            ),
        )
    },
)


class TwoGroups(CliCase):
    def impact(self, target: str, *edits, status: int = 0):
        objects = example(NS)
        for edit in (
            add("a.test/v1", "Network", "cluster", None),
            add("b.test/v1", "Network", "cluster", None),
            *edits,
        ):
            edit(objects)
        return self.ctl(
            "impact", target, "--from", self.save("dump.json", as_list(objects)), "--now", NOW, status=status
        )

    def test_an_ambiguous_kind_lists_the_choices(self):
        def tell_apart(objects):
            objects[-1]["metadata"]["uid"] = "other"

        self.assertIn("network.a.test, network.b.test", self.impact("network/cluster", tell_apart, status=1).stderr)
        self.assertIn("deletes nothing else", self.impact("network.b.test/cluster", tell_apart).stdout)

    def test_one_uid_is_one_object(self):
        owner = [{"apiVersion": "b.test/v1", "kind": "Network", "name": "cluster", "uid": uid("Network")}]

        def own_the_claim(objects):
            put(CLAIM, "metadata ownerReferences", [owner[0] | {"uid": owner[0]["uid"](objects)}])(objects)

        for kind in ("network", "network.a.test", "network.b.test"):
            self.assertIn("erases 1 volume", self.impact(f"{kind}/cluster", own_the_claim).stdout)
