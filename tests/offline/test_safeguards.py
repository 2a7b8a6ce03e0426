"""What a plan does first so that it cannot cost a disk, and what counts as a copy."""

import json

from cli import CliCase, steps_of

from .table import GONE, NOW, add, as_list, clone, drop, example, owners, pick, put, table

SET, GOING = "StatefulSet/rp", "2026-12-25T11:19:59Z"
TEMPLATES = ("datadir", "shadow-index-cache")


def claim(name: str) -> str:
    return f"PersistentVolumeClaim/{name}"


def retention(**policy):
    return put(SET, "spec persistentVolumeClaimRetentionPolicy", policy)


def deleted(address: str):
    return put(address, "metadata deletionTimestamp", GOING)


def owned(address: str, owner: str):
    return put(address, "metadata ownerReferences", owners(owner))


WIDGET = add("lab.test/v1", "Widget", "operator", "dead-node")
JOB = add("batch/v1", "Job", "backup", "dead-node", spec={"ttlSecondsAfterFinished": 0})
SIBLINGS = {f"{template}-rp-{ordinal}" for template in TEMPLATES for ordinal in (0, 2)}


class RetainFirst(CliCase):
    def plan(self, *edits, dump: str = "dead-node", words: str = "unbind rp-1") -> dict:
        self.objects = example(dump)
        for edit in edits:
            edit(self.objects)
        file = self.save("dump.json", as_list(self.objects))
        return self.ask("plan", *words.split(), "-n", dump, "--from", file, "--now", NOW)

    def kept(self, plan: dict) -> set[str]:
        """They have to come first."""
        steps = [step for step in plan["steps"] if any(each["field"].endswith("/retained") for each in step["changes"])]
        self.assertEqual(steps, plan["steps"][: len(steps)])
        return {pick(self.objects, step["object"])[0]["spec"]["claimRef"]["name"] for step in steps}

    def test_a_workload_at_rest_gets_no_further_step(self):
        for title, edits in {
            "as it is": [],
            "it owns its claims": [retention(whenDeleted="Delete"), owned(claim("datadir-rp-0"), SET)],
            "a scale-down that keeps claims": [put(SET, "spec replicas", 2), retention(whenScaled="Retain")],
        }.items():
            with self.subTest(title):
                self.assertEqual(self.kept(self.plan(*edits)), set())

    def test_any_other_has_all_its_volumes_kept(self):
        for words, edits in {
            "deletes claims when it scales down": [retention(whenScaled="Delete")],
            "belongs to Widget operator": [WIDGET, owned(SET, "Widget/operator")],
            "Namespace dead-node is being deleted": [deleted("Namespace/dead-node")],
            "claim datadir-rp-2 is being deleted": [deleted(claim("datadir-rp-2"))],
            "with its owner, Pod rp-2": [owned(claim("datadir-rp-2"), "Pod/rp-2")],
            "with its owner, Job backup": [JOB, owned(claim("datadir-rp-0"), "Job/backup")],
        }.items():
            with self.subTest(words):
                plan = self.plan(*edits)
                self.assertEqual(self.kept(plan), SIBLINGS)
                self.assertIn(words, next(each["text"] for each in plan["proof"] if each["rule"] == "retain-first"))

    def test_an_operators_other_workloads_are_kept_too(self):
        def add_another_set(objects):
            clone(SET, "cold")(objects)
            clone(claim("datadir-rp-0"), "datadir-cold-0")(objects)
            clone("volume/datadir-rp-0", "pv-cold")(objects)
            put(claim("datadir-cold-0"), "metadata labels", GONE)(objects)
            put(claim("datadir-cold-0"), "spec volumeName", "pv-cold")(objects)
            reference = {"namespace": "dead-node", "name": "datadir-cold-0", "uid": "uid-of-datadir-cold-0"}
            put("PersistentVolume/pv-cold", "spec claimRef", reference)(objects)

        self.assertEqual(self.kept(self.plan(add_another_set, retention(whenScaled="Delete"))), SIBLINGS)
        plan = self.plan(add_another_set, WIDGET, owned("StatefulSet", "Widget/operator"))
        self.assertEqual(self.kept(plan), SIBLINGS | {"datadir-cold-0"})

    def test_a_siblings_deleted_claim_is_reserved_unless_a_scale_down_takes_it(self):
        def reserved(plan: dict) -> list[str]:
            return [step["text"].split()[-1] for step in plan["steps"] if step["text"].startswith("Reserve")]

        going = deleted(claim("datadir-rp-2"))
        self.assertEqual(reserved(self.plan(going)), ["datadir-rp-2"])
        self.assertEqual(reserved(self.plan(going, put(SET, "spec replicas", 2))), [])
        plan = self.plan(going, put("volume/datadir-rp-2", "spec capacity storage", "1Gi"))
        self.assertEqual(reserved(plan), [])
        self.assertIn("starts-empty", [each["code"] for each in plan["warnings"] if each["needsAccepting"]])

    def test_a_fence_keeps_a_jobs_claim_for_good(self):
        def lasting(plan: dict) -> dict[str, bool]:
            retains = plan["steps"][:-1]
            marks = {step["text"].split("claim ")[1].split()[0]: step["changes"][1]["after"] for step in retains}
            return {name: "temporary" not in json.loads(mark) for name, mark in marks.items()}

        fence = {"dump": "silent-node", "words": "fence silent-node-0.lab"}
        job = add("batch/v1", "Job", "export", "silent-node", spec={"backoffLimit": 0, "ttlSecondsAfterFinished": 0})
        plan = self.plan(job, owned("Pod/orders-0", "Job/export"), owned(claim("data-orders-0"), "Job/export"), **fence)
        self.assertEqual(lasting(plan), {"data-orders-0": True, "data-search-0": False, "data-tickets-0": False})
        self.assertEqual(steps_of(plan)[-1], "patch Node/silent-node-0.lab")

    def test_an_unfence_keeps_the_volumes_of_the_pods_that_it_lets_start(self):
        node = "Node/dead-node-3.internal"
        fenced = put(node, "spec taints", [{"key": "node.kubernetes.io/out-of-service", "effect": "NoExecute"}])
        unfence = {"words": "unfence dead-node-3.internal"}
        self.assertEqual(self.kept(self.plan(fenced, retention(whenScaled="Delete"), **unfence)), set())
        has_the_disks = put(node, "metadata labels kubernetes.io/hostname", "dead-node-1")
        self.assertEqual(len(self.kept(self.plan(fenced, has_the_disks, retention(whenScaled="Delete"), **unfence))), 6)

    def test_a_fence_keeps_the_volumes_of_those_that_wait_for_a_disk_of_its_node(self):
        deletes = put("StatefulSet", "spec persistentVolumeClaimRetentionPolicy whenScaled", "Delete")
        fence = {"dump": "shutdown-node", "words": "fence shutdown-node-n0"}
        moved = put("Pod/queue-0", "spec nodeName", "shutdown-node-n1")
        self.assertEqual(self.kept(self.plan(moved, deletes, **fence)), {"data-queue-0"})
        self.assertEqual(self.kept(self.plan(moved, deletes, drop("VolumeAttachment"), **fence)), set())

    def test_a_removal_keeps_the_volumes_of_those_that_wait_for_its_quota_or_its_place(self):
        def backup(node: str):
            pod = add("v1", "Pod", "backup", "dead-node", spec={"nodeName": node})
            return pod, going_with("Pod/backup", "example.com/x"), retention(whenScaled="Delete")

        words = {"words": "drop-finalizer pod/backup --finalizer example.com/x"}
        quota = add("v1", "ResourceQuota", "pods", "dead-node", spec={"hard": {"pods": "3"}})
        self.assertEqual(self.kept(self.plan(*backup(""), drop("Pod/rp-1"), **words)), set())
        self.assertEqual(len(self.kept(self.plan(*backup(""), drop("Pod/rp-1"), quota, **words))), 6)
        self.assertEqual(len(self.kept(self.plan(*backup("dead-node-3.internal"), **words))), 6)

    def test_a_sibling_that_will_start_without_its_data_is_announced(self):
        gone = [drop("Pod/rp-2"), drop(claim("datadir-rp-2")), put("volume/datadir-rp-2", "status phase", "Released")]
        retained = put("volume/datadir-rp-2", "spec persistentVolumeReclaimPolicy", "Retain")
        for words, edits in {
            "because that claim no longer exists": [*gone, retained],
            "save the volume's YAML first": [deleted(claim("datadir-rp-2")), deleted("volume/datadir-rp-2")],
        }.items():
            with self.subTest(words):
                (warning,) = [each for each in self.plan(*edits)["warnings"] if each["code"] == "starts-empty"]
                self.assertIn(words, warning["text"])
                self.assertTrue(warning["needsAccepting"])

    def test_a_kept_volume_that_is_being_deleted_is_named(self):
        deletes, volume = retention(whenScaled="Delete"), "volume/datadir-rp-2"
        self.assertNotIn("YAML", str(self.plan(deletes)["notes"]))
        (note,) = [each for each in self.plan(deletes, deleted(volume))["notes"] if "YAML" in each]
        self.assertIn(pick(self.objects, volume)[0]["metadata"]["name"], note)

    def test_what_a_file_lacks_gets_no_tick(self):
        def doubted(*edits) -> str:
            proof = self.plan(*edits, dump="shutdown-node", words="fence shutdown-node-n0")["proof"]
            return str([each for each in proof if (each["rule"], each["state"]) == ("retain-first", "unknown")])

        self.assertNotIn("volumeattachments", doubted())
        self.assertIn("volumeattachments", doubted(drop("VolumeAttachment")))

        going, words = of_node(3)
        proof = self.plan(going, words=f"drop-finalizer {words}")["proof"]
        self.assertEqual([each["state"] for each in proof if each["rule"] == "node-drained"], ["unknown"])


class EveryDeletionIsJudged(CliCase):
    def test_a_record_agrees_with_the_plan_about_a_second_job(self):
        objects = example("cnpg-join")
        for edit in (
            put("Cluster/orders", "status", {"currentPrimary": "orders-1", "targetPrimary": "orders-1"}),
            put("Pod/orders-3-join*", "metadata labels cnpg.io/instanceName", "orders-3"),
            put("Pod/orders-3-join*", "metadata labels cnpg.io/jobRole", "join"),
            put("Job/orders-3-join", "metadata labels cnpg.io/instanceName", "orders-3"),
            put(claim("orders-3"), "metadata labels cnpg.io/instanceName", "orders-3"),
            clone("Job/orders-3-join", "orders-3-zz"),
            add("v1", "PersistentVolumeClaim", "scratch", "cnpg-join", spec={"volumeName": "extra"}),
            owned(claim("scratch"), "Job/orders-3-zz"),
            clone("volume/orders-1", "extra"),
            put("PersistentVolume/extra", "spec claimRef name", "scratch"),
            put("PersistentVolume/extra", "spec claimRef uid", "uid-of-PersistentVolumeClaim-scratch"),
        ):
            edit(objects)
        pod = pick(objects, "Pod/orders-3-join*")[0]["metadata"]["name"]
        words = (pod, "-n", "cnpg-join", "--from", self.save("dump.json", as_list(objects)), "--rules", "extended")
        words += ("--now", "2027-01-02T10:30:00Z")
        self.assertIn("would erase volume extra", self.ask("plan", "unbind", *words, status=3)["reason"])
        self.ctl("explain", *words, "--save")
        report = self.ask("report", "--since", "2020-01-01T00:00:00Z")
        verdict = next(each["data"] for each in report["records"][0]["entries"] if each["part"] == "verdict")
        self.assertIn("would erase volume extra", verdict["advice"])
        self.assertTrue(self.ask("verify", self.save("report.json", report))["intact"])


def ready_since(pod: str, time: str):
    return put(f"Pod/{pod}", "status conditions", [{"type": "Ready", "status": "True", "lastTransitionTime": time}])


def marked_as_new(name: str):
    return put(claim(name), "metadata annotations unknot/replaces-volume", "pvc-gone")


ONE_SIBLING = put("Pod/rp-0", "status conditions", [])
OLD_VOLUME = (
    clone("volume/datadir-rp-2", "old"),
    put("PersistentVolume/old", "spec claimRef uid", "earlier"),
    put("PersistentVolume/old", "status phase", "Released"),
)

LastCopy = table(
    "dead-node",
    "plan unbind rp-1",
    {
        "a member on its own disk is a copy": (ONE_SIBLING, {"-warnings": "no-replica"}),
        "one whose claim is marked as new is none": (
            ONE_SIBLING,
            marked_as_new("datadir-rp-2"),
            {"+warnings": "no-replica"},
        ),
        "nor is one whose old volume tells": (ONE_SIBLING, *OLD_VOLUME, {"+warnings": "no-replica"}),
        "nor one whose claim is being deleted": (
            ONE_SIBLING,
            deleted(claim("datadir-rp-2")),
            {"+warnings": "no-replica"},
        ),
        "a new one is, if it was Ready for an hour before": (
            ONE_SIBLING,
            marked_as_new("datadir-rp-2"),
            ready_since("rp-2", "2026-12-25T09:00:00Z"),
            {"-warnings": "no-replica"},
        ),
        "one that a scale-down will remove is none": (
            put(SET, "spec replicas", 2),
            ONE_SIBLING,
            {"+warnings": "no-replica"},
        ),
    },
)

DataAtRisk = table(
    "dead-node",
    "scan",
    {
        "a deleted claim counts at once": (
            deleted(claim("datadir-rp-0")),
            put(claim("datadir-rp-0"), "metadata finalizers", ["kubernetes.io/pvc-protection"]),
            {"+findings": "stuck PersistentVolumeClaim/dead-node/datadir-rp-0"},
        ),
        "also if only a finalizer holds it": (
            drop("Pod/rp-0"),
            deleted(claim("datadir-rp-0")),
            put(claim("datadir-rp-0"), "metadata finalizers", ["example.com/backup"]),
            {"+findings": "stuck PersistentVolumeClaim/dead-node/datadir-rp-0"},
        ),
        "a kept volume that is reserved for a claim that nothing makes": (
            clone("volume/datadir-rp-2", "kept"),
            put("PersistentVolume/kept", "spec claimRef", {"namespace": "dead-node", "name": "datadir-rp-7"}),
            put("PersistentVolume/kept", "spec persistentVolumeReclaimPolicy", "Retain"),
            put("PersistentVolume/kept", "status phase", "Available"),
            put("PersistentVolume/kept", "metadata annotations unknot/retained", "{}"),
            {"+findings": "kept-volume PersistentVolume/kept"},
        ),
    },
)


class WhatADeletionTakesAlong(CliCase):
    def findings(self, *edits) -> dict[str, dict]:
        objects = example("dead-node")
        for edit in edits:
            edit(objects)
        found = self.ask("scan", "--from", self.save("dump.json", as_list(objects)), "--now", NOW)["findings"]
        return {each["object"]: each for each in found}

    def test_an_owner_or_a_namespace_that_would_erase_volumes_is_data_at_risk_at_once(self):
        chain = [WIDGET, owned(SET, "Widget/operator"), owned(claim("datadir-rp-0"), SET)]
        going = [deleted("Widget/operator"), put("Widget/operator", "metadata finalizers", ["lab.test/clean-up"])]
        retained = put("PersistentVolume", "spec persistentVolumeReclaimPolicy", "Retain")
        for subject, edits in {
            "Widget/dead-node/operator": chain + going,
            "Namespace/dead-node": [deleted("Namespace/dead-node")],
        }.items():
            with self.subTest(subject):
                finding = self.findings(*edits)[subject]
                self.assertEqual(finding["severity"], "data-at-risk")
                self.assertRegex(finding["text"], "^When this deletion ends, the data of .* is erased: datadir-rp-0")
                self.assertNotIn(subject, self.findings(*edits, retained))


def going_with(address: str, finalizer: str):
    def edit(objects):
        put(address, "metadata finalizers", [finalizer])(objects)
        put(address, "metadata deletionTimestamp", "2026-12-25T10:00:00Z")(objects)

    return edit


def of_node(index: int) -> tuple:
    name = f"dead-node-{index}.internal"
    return going_with(f"Node/{name}", "karpenter.sh/termination"), f"node/{name} --finalizer karpenter.sh/termination"


def record_of_a_disk(objects):
    name = pick(objects, "volume/datadir-rp-0")[0]["metadata"]["name"]
    add("disks.example.com/v1", "Disk", "disk", None)(objects)
    objects[-1]["metadata"].update(name=name)
    going_with("Disk", "disks.example.com/in-use")(objects)


A_VOLUME = pick(example("dead-node"), "volume/datadir-rp-0")[0]["metadata"]["name"]
ATTACHED = add(
    "storage.k8s.io/v1",
    "VolumeAttachment",
    "csi-1",
    None,
    spec={"nodeName": "dead-node-3.internal", "attacher": "ebs.csi.aws.com", "source": {"persistentVolumeName": "x"}},
)
NO_LOCAL_DISKS = put("PersistentVolume", "spec nodeAffinity", GONE), put("PersistentVolume", "spec local", GONE)

Finalizers = table(
    "dead-node",
    "plan drop-finalizer",
    {
        "a drained node's can go": (*of_node(3), {"steps": ["patch Node/dead-node-3.internal"]}),
        "not that of a node with pods": (*NO_LOCAL_DISKS, *of_node(0), {"refused": "invalid"}),
        "nor that of a node with an attachment": (ATTACHED, *of_node(3), {"refused": "invalid"}),
        "nor one in the domain of a driver that is spelled with dashes": (
            add("directpv.min.io/v1beta1", "DirectPVDrive", "drive", None),
            going_with("DirectPVDrive", "directpv.min.io/data-protection"),
            "directpvdrive/drive --finalizer directpv.min.io/data-protection",
            {"refused": "invalid"},
        ),
        "nor one on any driver's record of a volume": (
            record_of_a_disk,
            f"disk/{A_VOLUME} --finalizer disks.example.com/in-use",
            {"refused": "invalid"},
        ),
    },
)


class Records(CliCase):
    def test_what_other_namespaces_have_left_behind_stays_out(self):
        objects = example("deadlock")
        spec = {"claimRef": {"namespace": "other", "name": "data", "uid": "gone"}}
        add("v1", "PersistentVolume", "unrelated", None, spec=spec, status={"phase": "Released"})(objects)
        source = ("--from", self.save("dump.json", as_list(objects)), "--now", NOW)
        saved = self.ask("explain", "rp-1", "-n", "deadlock", *source, "--save")
        report = self.ctl("report", saved["id"], "--format", "json").stdout
        self.assertIn("datadir-rp-1", report)
        self.assertNotIn("unrelated", report)
