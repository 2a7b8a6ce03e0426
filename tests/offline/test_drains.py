"""What keeps a drain or the loss of a node from being harmless, and waits that leave no condition."""

from cli import findings_of

from .small_cluster import DISK, MOUNT, THEN, SmallClusterCase, disk, edits, node, pod, storage_class, workload
from .table import GONE, add, drop, owners, put

DRAIN = "impact node/n1 --drain"
LOSS = "impact node/n1"
DB = "Pod/a/db-0"
ON_N1 = {"matchExpressions": [{"key": "kubernetes.io/hostname", "operator": "In", "values": ["n1"]}]}
HOST_PATH = edits(put("PersistentVolume", "spec csi", GONE), put("PersistentVolume", "spec hostPath", {"path": "/d"}))
SILENT = put("Node/n1", "status conditions 0 status", "Unknown")
SCRATCH = [{"name": "tmp", "ephemeral": {"volumeClaimTemplate": {"spec": DISK | {"storageClassName": "z1"}}}}]
IN_Z1 = [{"matchLabelExpressions": [{"key": "topology.kubernetes.io/zone", "values": ["z1"]}]}]
WITH_SCRATCH = edits(
    storage_class("z1", allowedTopologies=IN_Z1),
    workload("ReplicaSet", "web", volumes=SCRATCH),
    pod("web-x", "ReplicaSet/web", volumes=SCRATCH),
    disk("web-x-tmp", "scratch", "z1"),
    put("PersistentVolumeClaim/web-x-tmp", "metadata ownerReferences", owners("Pod/web-x")),
)


def codes_of(impact: dict) -> set[str]:
    return {each["code"] for each in impact["warnings"]}


def states_of(impact: dict) -> set[str]:
    """Of the lines about the data and the pods."""
    return {each["state"] for each in impact["proof"][:2]}


def quota(hard: dict, used: dict, **spec):
    return edits(put("ResourceQuota", "status", {"hard": hard, "used": used}), put("ResourceQuota", "spec", spec))


class Drains(SmallClusterCase):
    def test_an_ordinary_drain_is_harmless(self):
        impact = self.answer(DRAIN)
        self.assertEqual((states_of(impact), codes_of(impact)), ({"holds"}, set()))

    def test_a_pod_on_a_silent_node_is_not_replaced(self):
        impact = self.answer(DRAIN, SILENT, workload("ReplicaSet", "web"), pod("web-x", "ReplicaSet/web"))
        self.assertEqual((impact["stranded"], codes_of(impact)), ([DB], {"stays-terminating"}))
        self.assertEqual(self.answer("impact pod/db-0 -n a", SILENT)["stranded"], [DB])
        self.assertEqual(self.answer(LOSS, SILENT)["stranded"], [])
        fence = [{"key": "node.kubernetes.io/out-of-service", "effect": "NoExecute"}]
        self.assertEqual(self.answer(DRAIN, SILENT, put("Node/n1", "spec taints", fence))["stranded"], [])

    def test_a_deleted_volume_is_not_attached_again(self):
        deleted = put("PersistentVolume", "metadata deletionTimestamp", THEN)
        self.assertEqual(self.answer(DRAIN, deleted)["stranded"], [DB])
        needs_no_attacher = put("CSIDriver", "spec attachRequired", False)
        self.assertEqual(states_of(self.answer(DRAIN, deleted, needs_no_attacher)), {"holds"})
        in_tree = edits(put("PersistentVolume", "spec csi", GONE), put("PersistentVolume", "spec cinder", {}))
        self.assertIn("unknown", states_of(self.answer(DRAIN, deleted, in_tree)))
        on_its_node = self.answer("impact pod/db-0 -n a", deleted, put("Node/n2", "spec unschedulable", True))
        self.assertEqual((on_its_node["stranded"], "unknown" in states_of(on_its_node)), ([], True))

    def test_a_local_disk_without_affinity_stays_behind(self):
        self.assertEqual(codes_of(self.answer(DRAIN, HOST_PATH)), {"starts-empty"})
        self.assertEqual(self.answer(LOSS, HOST_PATH)["outOfReach"], ["PersistentVolume/pv"])
        self.assertEqual(self.answer("impact node/n2", HOST_PATH)["outOfReach"], [])

    def test_a_retained_disk_goes_with_its_only_node(self):
        impact = self.answer(
            LOSS,
            put("PersistentVolume", "spec nodeAffinity", {"required": {"nodeSelectorTerms": [ON_N1]}}),
            put("PersistentVolumeClaim", "metadata deletionTimestamp", THEN),
        )
        self.assertEqual((impact["outOfReach"], impact["released"]), (["PersistentVolume/pv"], []))

    def test_a_snapshot_can_take_its_backup_along(self):
        backup = add("snapshot.storage.k8s.io/v1", "VolumeSnapshot", "backup", "a")
        for words in ("impact volumesnapshot/backup -n a", "impact ns/a"):
            impact = self.answer(words, backup)
            self.assertIn("erases-snapshot", codes_of(impact))
            self.assertIn("unknown", states_of(impact))

    def test_a_quota_that_cannot_be_judged_is_a_doubt(self):
        newer = put("ResourceQuota", "metadata creationTimestamp", "2026-12-20T00:00:00Z")
        limited = put("StatefulSet", "spec template spec containers", [{"resources": {"limits": {"cpu": "1"}}}])
        for title, (edit, states) in {
            "scopes": (quota({"requests.cpu": "500m"}, {"requests.cpu": "1"}, scopes=["NotTerminating"]), {"unknown"}),
            "a request that the pod lacks": (quota({"requests.memory": "9Gi"}, {"requests.memory": "0"}), {"fails"}),
            "a limit that it lacks": (quota({"limits.cpu": "9"}, {"limits.cpu": "1"}), {"fails"}),
            "a limit that came later": (
                edits(quota({"limits.cpu": "9"}, {"limits.cpu": "1"}), limited, newer),
                {"unknown"},
            ),
            "a limit that admitted it": (edits(quota({"limits.cpu": "9"}, {"limits.cpu": "1"}), limited), set()),
            "a request that it has": (edits(quota({"requests.cpu": "9"}, {"requests.cpu": "1"}), newer), set()),
        }.items():
            with self.subTest(title):
                self.assertEqual(states_of(self.answer(DRAIN, edit)) - {"holds"}, states)

    def test_admission_needs_what_the_new_pod_names(self):
        account = put("StatefulSet", "spec template spec serviceAccountName", "missing")
        self.assertEqual(self.answer(DRAIN, account)["stranded"], [])
        self.assertEqual(
            self.answer(DRAIN, account, put("StatefulSet", "status updateRevision", "r2"))["stranded"], [DB]
        )
        high = add("scheduling.k8s.io/v1", "PriorityClass", "high", None)
        for name, stranded in (("gone", [DB]), ("high", []), ("system-node-critical", [])):
            self.assertEqual(self.answer(DRAIN, high, put("Pod", "spec priorityClassName", name))["stranded"], stranded)

    def test_pods_that_share_a_disk_need_one_node(self):
        sharing = edits(
            drop("Pod"),
            drop("StatefulSet"),
            drop("Node/n2"),
            workload("ReplicaSet", "web", 2, volumes=MOUNT),
            pod("web-x", "ReplicaSet/web", volumes=MOUNT),
            pod("web-y", "ReplicaSet/web", volumes=MOUNT),
        )
        small = edits(node("n2", "z1", "1"), node("n3", "z1", "1"))
        self.assertEqual(self.answer(DRAIN, sharing, small)["stranded"], ["Pod/a/web-y"])
        many = put("PersistentVolume", "spec accessModes", ["ReadWriteMany"])
        self.assertEqual(states_of(self.answer(DRAIN, sharing, small, many)), {"holds"})
        roomy = self.answer(DRAIN, sharing, node("n2", "z1"), node("n3", "z1"))
        self.assertEqual((roomy["stranded"], states_of(roomy)), ([], {"holds", "unknown"}))

    def test_an_ephemeral_claim_is_made_anew(self):
        self.assertEqual(self.answer(DRAIN, WITH_SCRATCH)["stranded"], ["Pod/a/web-x"])
        self.assertEqual(self.answer(DRAIN, WITH_SCRATCH, node("n3", "z1"))["stranded"], [])

    def test_a_zone_label_pins_a_volume(self):
        for zones, stranded in (("z1", [DB]), ("z1__z2", [])):
            labelled = put("PersistentVolume", "metadata labels", {"failure-domain.beta.kubernetes.io/zone": zones})
            impact = self.answer(LOSS, labelled)
            self.assertEqual((impact["stranded"], len(impact["outOfReach"])), (stranded, len(stranded)))

    def test_a_template_can_name_its_node(self):
        named = edits(workload("ReplicaSet", "web", nodeName="n1"), pod("web-x", "ReplicaSet/web"))
        self.assertEqual(self.answer(LOSS, named)["stranded"], ["Pod/a/web-x"])


class QuietWaits(SmallClusterCase):
    def test_a_resize_that_nobody_takes_up(self):
        self.assertEqual(findings_of(self.answer("scan")), [])
        raised = put("PersistentVolumeClaim", "spec resources requests storage", "100Gi")
        self.assertEqual(findings_of(self.answer("scan", raised)), ["stuck PersistentVolumeClaim/a/data-db-0"])

    def test_an_ephemeral_claim_waits_for_its_pod(self):
        unscheduled = {"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "lastTransitionTime": THEN}
        answer = self.answer(
            "why pvc/web-x-tmp -n a",
            WITH_SCRATCH,
            drop("PersistentVolume/scratch"),
            put("PersistentVolumeClaim/web-x-tmp", "spec volumeName", GONE),
            put("PersistentVolumeClaim/web-x-tmp", "status phase", "Pending"),
            put("Pod/web-x", "spec nodeName", GONE),
            put("Pod/web-x", "spec nodeSelector", {"topology.kubernetes.io/zone": "z2"}),
            put("Pod/web-x", "status", {"phase": "Pending", "conditions": [unscheduled]}),
        )
        self.assertEqual(answer["cause"], "no-capacity")

    def test_a_dead_webhook_holds_a_drain(self):
        def hook(resource: str):
            rule = {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": [resource]}
            service = {"service": {"namespace": "a", "name": "hook"}}
            webhook = {"name": "evict.test", "failurePolicy": "Fail", "clientConfig": service, "rules": [rule]}
            return edits(
                put("Node/n1", "spec unschedulable", True),
                add("v1", "Service", "hook", "a", spec={"selector": {"app": "hook"}}),
                add("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "h", None, webhooks=[webhook]),
            )

        for resource, holds in {"pods/eviction": True, "pods/*": True, "*/*": True, "*": False, "pods": False}.items():
            with self.subTest(resource):
                self.assertEqual(self.answer("why node/n1", hook(resource))["stuck"], holds)
