"""Each line of a forecast holds only where nothing that was read, or left out, says otherwise."""

import json

from cli import ROOT, CliCase

from .small_cluster import CONTAINERS, MOUNT, THEN, SmallClusterCase, disk, edits, node, pod, workload
from .table import NOW, add, as_list, drop, example, owners, put

DRAIN = "impact node/n1 --drain"
DB = "Pod/a/db-0"
TEMPLATE = "spec template spec "
ERASABLE = put("PersistentVolume", "spec persistentVolumeReclaimPolicy", "Delete")
ADMISSION = "admissionregistration.k8s.io/v1"
NEW_PODS = [{"operations": ["CREATE"], "apiGroups": [""], "apiVersions": ["v1"], "resources": ["pods"]}]
HARDENED = {
    "allowPrivilegeEscalation": False,
    "capabilities": {"drop": ["ALL"]},
    "runAsNonRoot": True,
    "seccompProfile": {"type": "RuntimeDefault"},
}


def state_of(impact: dict, rule: str) -> str:
    return next(each["state"] for each in impact["proof"] if each["rule"] == rule)


def requesting(**amounts) -> list[dict]:
    return [CONTAINERS[0] | {"resources": {"requests": amounts}}]


def enforce(level: str, version: str = "latest"):
    key = "pod-security.kubernetes.io/enforce"
    return put("Namespace", "metadata labels", {key: level, f"{key}-version": version})


def secured(**context):
    return put("StatefulSet", TEMPLATE + "containers", [CONTAINERS[0] | {"securityContext": context}])


def limit_range(kind: str = "Container", **limit):
    return add("v1", "LimitRange", "limits", "a", spec={"limits": [{"type": kind, **limit}]})


def webhook(backend_on: str | None, **fields):
    hook = {"name": "gate", "rules": NEW_PODS, "clientConfig": {"service": {"namespace": "a", "name": "gate"}}}
    backend = (workload("ReplicaSet", "gate"), pod("gate-x", "ReplicaSet/gate", nodeName=backend_on))
    return edits(
        add(ADMISSION, "ValidatingWebhookConfiguration", "gate", None, webhooks=[hook | fields]),
        add("v1", "Service", "gate", "a", spec={"selector": {"app": "gate"}}),
        *(backend if backend_on else ()),
    )


def attaches(count: int, *attached: str):
    plugin = {"name": "disk.test", "allocatable": {"count": count}}
    spec = {"nodeName": "n2", "attacher": "disk.test"}
    return edits(
        add("storage.k8s.io/v1", "CSINode", "n2", None, spec={"drivers": [plugin]}),
        *(
            add(
                "storage.k8s.io/v1",
                "VolumeAttachment",
                each,
                None,
                spec=spec | {"source": {"persistentVolumeName": each}},
            )
            for each in attached
        ),
    )


def tolerating(operator: str, own: str, given: str):
    toleration = {"key": "sla", "operator": operator, "value": own}
    taint = {"key": "sla", "value": given, "effect": "NoSchedule"}
    return edits(put("Pod", "spec tolerations", [toleration]), put("Node/n2", "spec taints", [taint]))


def longhorn(**nodes: dict):
    return edits(
        put("PersistentVolume", "spec csi", {"driver": "driver.longhorn.io", "volumeHandle": "cut-short"}),
        *(
            add("longhorn.io/v1beta2", "Replica", name, "l", spec={"volumeName": "cut-short", "nodeID": name, **state})
            for name, state in nodes.items()
        ),
    )


class Pods(SmallClusterCase):
    def check(self, rows: dict[str, tuple]):
        for name, (*changes, state) in rows.items():
            with self.subTest(name):
                impact = self.answer(DRAIN, *changes)
                self.assertEqual(state_of(impact, "stranded"), state, json.dumps(impact["proof"][1]))
                self.assertEqual(DB in impact["stranded"], state == "fails")

    def test_pod_security(self):
        self.check(
            {
                "baseline": (enforce("baseline"), "holds"),
                "privileged": (enforce("baseline"), secured(privileged=True), "fails"),
                "a capability": (enforce("baseline"), secured(capabilities={"add": ["SYS_ADMIN"]}), "fails"),
                "restricted": (enforce("restricted"), "fails"),
                "hardened": (enforce("restricted"), secured(**HARDENED), "holds"),
                "as root": (enforce("restricted"), secured(**HARDENED, runAsUser=0), "fails"),
                "a level that does not exist": (enforce("strict"), "fails"),
                "an older version": (enforce("restricted", "v1.7"), "unknown"),
            }
        )

    def test_limit_ranges(self):
        self.check(
            {
                "within": (limit_range(min={"cpu": "500m"}), "holds"),
                "below": (limit_range(min={"cpu": "2"}), "fails"),
                "a default limit below its request": (limit_range(default={"cpu": "500m"}), "fails"),
                "no limit for the whole pod": (limit_range("Pod", max={"memory": "1Gi"}), "fails"),
                "a default request that no node has": (limit_range(defaultRequest={"memory": "9Gi"}), "fails"),
                "of claims that it has already": (
                    limit_range("PersistentVolumeClaim", max={"storage": "1Gi"}),
                    "holds",
                ),
            }
        )

    def test_webhooks_and_policies(self):
        not_itself = {"objectSelector": {"matchLabels": {"app": "db"}}}
        policy = {"matchConstraints": {"resourceRules": NEW_PODS}}
        self.check(
            {
                "dead": (webhook(None), "fails"),
                "dead, but it fails open": (webhook(None, failurePolicy="Ignore"), "unknown"),
                "dead, but for other pods": (webhook(None, objectSelector={"matchLabels": {"app": "x"}}), "holds"),
                "it answers, and may refuse": (webhook("n2"), "unknown"),
                "its only pod is drained": (webhook("n1"), "fails"),
                "its only pod is drained, and exempt": (webhook("n1", **not_itself), "unknown"),
                "a policy": (add(ADMISSION, "ValidatingAdmissionPolicy", "p", None, spec=policy), "unknown"),
            }
        )

    def test_the_filters(self):
        gpu = put("StatefulSet", TEMPLATE + "containers", requesting(**{"example.com/gpu": "1"}))
        served = add("resource.k8s.io/v1", "DeviceClass", "g", None, spec={"extendedResourceName": "example.com/gpu"})
        self.check(
            {
                "room for one more volume": (attaches(2, "left"), "holds"),
                "a leftover attachment takes it": (attaches(1, "left"), "fails"),
                "no plugin": (attaches(1), put("CSINode", "spec drivers", []), "unknown"),
                "no room at all": (attaches(0), "fails"),
                "resized in place": (put("StatefulSet", TEMPLATE + "containers", requesting(cpu="8")), "fails"),
                "no GPU": (gpu, "fails"),
                "a DeviceClass serves the GPU": (gpu, served, "unknown"),
                "Gt": (tolerating("Gt", "900", "950"), "holds"),
                "not Gt": (tolerating("Gt", "950", "950"), "fails"),
                "Lt": (tolerating("Lt", "1000", "950"), "holds"),
                "no plain number": (tolerating("Gt", "900", "0950"), "fails"),
                "another scheduler": (put("Pod", "spec schedulerName", "volcano"), "unknown"),
            }
        )

    def test_what_the_new_template_asks_for(self):
        outdated = put("StatefulSet", "status updateRevision", "r2")
        limited = edits(
            put("ResourceQuota", "status", {"hard": {"limits.cpu": "4"}, "used": {"limits.cpu": "1"}}),
            put("StatefulSet", TEMPLATE + "containers", [{"resources": {"limits": {"cpu": "1"}}}]),
        )
        kept = put("StatefulSet", "spec updateStrategy", {"type": "RollingUpdate", "rollingUpdate": {"partition": 1}})
        larger = put("StatefulSet", TEMPLATE + "containers", requesting(cpu="8"))
        self.check(
            {
                "the same limits": (limited, "holds"),
                "other limits": (limited, outdated, "unknown"),
                "a partition keeps the old one": (outdated, kept, larger, "holds"),
            }
        )

    def test_pods_share_what_a_quota_has_left(self):
        grown = [put(each, TEMPLATE + "containers", requesting(cpu="2")) for each in ("StatefulSet", "ReplicaSet")]
        quota = put("ResourceQuota", "status", {"hard": {"cpu": "3"}, "used": {"cpu": "2"}})
        impact = self.answer(DRAIN, workload("ReplicaSet", "web"), pod("web-x", "ReplicaSet/web"), *grown, quota)
        self.assertEqual(len(impact["stranded"]), 1)

    def test_what_each_container_must_state(self):
        on_cpu = put("ResourceQuota", "status", {"hard": {"requests.cpu": "9"}, "used": {"requests.cpu": "1"}})
        bare = put("StatefulSet", TEMPLATE + "initContainers", [{"name": "init"}])
        small = {"resources": {"limits": {"cpu": "1"}}}
        limited = put("StatefulSet", TEMPLATE + "containers", [small])
        sidecar, init = small | {"restartPolicy": "Always"}, {"resources": {"limits": {"cpu": "1500m"}}}
        of_pod = put("StatefulSet", TEMPLATE + "resources", {"limits": {"cpu": "3"}})
        at_most_2 = edits(limited, limit_range("Pod", max={"cpu": "2"}))
        self.check(
            {
                "an init container states nothing": (on_cpu, bare, "fails"),
                "a LimitRange does for it": (on_cpu, bare, limit_range(defaultRequest={"cpu": "1"}), "holds"),
                "pod-level limits": (at_most_2, of_pod, "fails"),
                "init after a sidecar": (
                    at_most_2,
                    put("StatefulSet", TEMPLATE + "initContainers", [sidecar, init]),
                    "fails",
                ),
                "init before it": (
                    at_most_2,
                    put("StatefulSet", TEMPLATE + "initContainers", [init, sidecar]),
                    "holds",
                ),
            }
        )

    def test_what_else_must_be_admitted(self):
        policy = {"matchConstraints": {"resourceRules": NEW_PODS}}
        ephemeral = edits(
            put("Pod/db-0", "spec volumes", [*MOUNT, {"name": "tmp", "ephemeral": {}}]),
            disk("db-0-tmp", "pv-tmp"),
            put("PersistentVolumeClaim/db-0-tmp", "metadata ownerReferences", owners("Pod/db-0")),
        )
        overdrawn = {"hard": {"requests.storage": "1Gi"}, "used": {"requests.storage": "20Gi"}}
        of_claims = webhook(None, rules=[NEW_PODS[0] | {"resources": ["persistentvolumeclaims"]}])
        runtime = edits(
            add("node.k8s.io/v1", "RuntimeClass", "kata", None),
            put("StatefulSet", TEMPLATE + "runtimeClassName", "kata"),
            put("Pod", "spec runtimeClassName", "kata"),
        )
        self.check(
            {
                "its binding": (webhook(None, rules=[NEW_PODS[0] | {"resources": ["pods/binding"]}]), "fails"),
                "no new claim": (of_claims, put("ResourceQuota", "status", overdrawn), "holds"),
                "a new claim": (ephemeral, "holds"),
                "under a dead webhook": (ephemeral, of_claims, "fails"),
                "under a quota": (ephemeral, put("ResourceQuota", "status", overdrawn), "fails"),
                "a mutating policy": (add(ADMISSION, "MutatingAdmissionPolicy", "p", None, spec=policy), "unknown"),
                "an overhead that it has": (runtime, "holds"),
                "one that it will get": (runtime, put("StatefulSet", "status updateRevision", "r2"), "unknown"),
            }
        )

    def test_a_template_that_differs_from_its_pod(self):
        web = pod("web-x", "ReplicaSet/web")
        self.check(
            {
                "the same": (workload("ReplicaSet", "web"), web, "holds"),
                "a new selector": (workload("ReplicaSet", "web", nodeSelector={"pool": "gone"}), web, "unknown"),
                "a new account": (workload("ReplicaSet", "web", serviceAccountName="gone"), web, "unknown"),
            }
        )
        job = add("batch/v1", "Job", "load", "a", spec={"template": {"spec": {"nodeName": "n1"}}})
        self.assertEqual(self.answer("impact node/n1", job, pod("load-x", "Job/load"))["stranded"], ["Pod/a/load-x"])

    def test_pods_that_wait_or_move_beside_it(self):
        def waiting(**spec):
            return add("v1", "Pod", "wait", "a", spec={"containers": CONTAINERS} | spec, status={"phase": "Pending"})

        term = {"labelSelector": {"matchLabels": {"app": "web"}}, "topologyKey": "topology.kubernetes.io/zone"}
        near = {"podAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}
        web = [workload("ReplicaSet", "web", 2), *(pod(f"web-{x}", "ReplicaSet/web", affinity=near) for x in "xy")]
        self.check(
            {
                "there is room for both": (waiting(), "holds"),
                "for one of them": (waiting(containers=requesting(cpu="4")), "unknown"),
                "it fits nowhere": (waiting(containers=requesting(cpu="5")), "holds"),
                "it wants the same claim": (waiting(volumes=MOUNT), "unknown"),
                "they must be near each other": (*web, "unknown"),
            }
        )
        status = {"expectedPods": 2, "desiredHealthy": 1, "currentHealthy": 2, "disruptionsAllowed": 1}
        budget = (
            put("PodDisruptionBudget", "spec selector", term["labelSelector"]),
            put("PodDisruptionBudget", "status", status),
        )
        self.assertEqual(state_of(self.answer(DRAIN, *web, *budget), "budgets"), "unknown")

    def test_a_lost_zone_counts_for_a_spread_until_its_nodes_are_deleted(self):
        spread = {"labelSelector": {"matchLabels": {"app": "web"}}, "topologyKey": "topology.kubernetes.io/zone"}
        for policy, state in (("Ignore", "unknown"), ("Honor", "holds")):
            spec = {"topologySpreadConstraints": [spread | {"maxSkew": 1, "nodeTaintsPolicy": policy}]}
            pods = [pod(f"web-{name}", "ReplicaSet/web", nodeName=name, **spec) for name in ("n1", "n2")]
            impact = self.answer("impact node/n1", workload("ReplicaSet", "web", 2, **spec), *pods)
            self.assertEqual(state_of(impact, "stranded"), state)

    def test_a_pod_that_another_could_crowd_out(self):
        small = requesting(cpu="1")
        changes = (
            put("Pod/db-0", "spec containers", requesting(cpu="4")),
            workload("ReplicaSet", "web", containers=small),
            pod("web-x", "ReplicaSet/web", containers=small),
        )
        self.check(
            {
                "one node fits it": (*changes, node("n3", "z2", cpu="1"), "unknown"),
                "two do": (*changes, node("n3", "z2"), "holds"),
            }
        )


class Data(SmallClusterCase):
    def test_what_a_controller_may_erase_afterwards(self):
        second = (
            pod("db-1", "StatefulSet/db", nodeName="n2", volumes=json.loads(json.dumps(MOUNT).replace("db-0", "db-1"))),
            disk("data-db-1", "pv-1"),
        )
        scales_away = put("StatefulSet", "spec persistentVolumeClaimRetentionPolicy", {"whenScaled": "Delete"})
        deleted = put("PersistentVolumeClaim/data-db-1", "metadata deletionTimestamp", THEN)
        unready = put("Pod/db-0", "status conditions 0 status", "False")
        waits = (*second, scales_away, ERASABLE)
        homeless = edits(put("Pod/db-0", "spec nodeName", ""), put("Pod/db-0", "status", {"phase": "Pending"}))
        elsewhere = add("v1", "Pod", "hog", "b", spec={"nodeName": "n1"}, status={"phase": "Running"})
        job = (
            add("batch/v1", "Job", "load", "a", spec={"template": {"spec": {"containers": CONTAINERS}}}),
            pod("load-x", "Job/load"),
            disk("work", "pv-work"),
            put("PersistentVolumeClaim/work", "metadata ownerReferences", owners("Job/load")),
        )
        for name, (words, *changes, state) in {
            "a scale-down waits": ("impact pod/db-0 -n a", *second, scales_away, ERASABLE, "unknown"),
            "for a quota": ("impact resourcequota/q -n a", *waits, drop("Pod/db-0"), "unknown"),
            "for another pod's room": ("impact pod/hog -n b", *waits, homeless, elsewhere, "unknown"),
            "for nothing of that": ("impact pod/hog -n b", *waits, unready, elsewhere, "holds"),
            "it keeps its claims": ("impact pod/db-0 -n a", *second, ERASABLE, "holds"),
            "its volumes are retained": ("impact pod/db-0 -n a", *second, scales_away, "holds"),
            "a rollout waits": ("impact pod/db-0 -n a", *second, deleted, unready, ERASABLE, "unknown"),
            "a Job owns a claim": (DRAIN, *job, ERASABLE, "unknown"),
            "that is retained": (DRAIN, *job, "holds"),
            "a finalizer": ("impact sts/db -n a", put("StatefulSet", "metadata finalizers", ["x.io/y"]), "unknown"),
            "a driver that may keep its data there": ("impact node/n1", "unknown"),
            "one that does not": (
                "impact node/n1",
                put("PersistentVolume", "spec csi driver", "a.rbd.csi.ceph.com"),
                "holds",
            ),
        }.items():
            with self.subTest(name):
                self.assertEqual(state_of(self.answer(words, *changes), "data"), state)

    def test_longhorns_replicas(self):
        healthy, failed = {"healthyAt": THEN}, {"healthyAt": THEN, "failedAt": THEN}
        for replicas, lost, state in (
            ({"n1": healthy}, True, "holds"),
            ({"n1": healthy, "n2": failed}, True, "holds"),
            ({"n1": healthy, "n2": healthy}, False, "holds"),
            ({}, False, "unknown"),
        ):
            with self.subTest(replicas):
                impact = self.answer("impact node/n1", longhorn(**replicas))
                self.assertEqual((bool(impact["outOfReach"]), DB in impact["stranded"]), (lost, lost))
                self.assertEqual(state_of(impact, "data"), state)

    def test_a_longhorn_volume_that_a_pod_elsewhere_needs(self):
        healthy = {"healthyAt": THEN}
        impact = self.answer("impact node/n2", longhorn(n2=healthy))
        self.assertEqual((impact["stranded"], state_of(impact, "members")), ([DB], "fails"))
        silent = (node("n3", "z3"), put("Node/n3", "status conditions 0 status", "Unknown"))
        self.assertEqual(self.answer("impact node/n1", *silent, longhorn(n1=healthy, n3=healthy))["stranded"], [DB])
        for other, state in (("n2", "holds"), ("n3", "unknown")):
            impact = self.answer(DRAIN, *silent, longhorn(n1=healthy, **{other: healthy}))
            self.assertEqual(state_of(impact, "stranded"), state)

    def test_a_local_volume_that_several_nodes_may_mount(self):
        both = [{"matchExpressions": [{"key": "kubernetes.io/hostname", "operator": "In", "values": ["n1", "n2"]}]}]
        local = (
            put("PersistentVolume", "spec local", {"path": "/d"}),
            put("PersistentVolume", "spec nodeAffinity", {"required": {"nodeSelectorTerms": both}}),
        )
        self.assertEqual(state_of(self.answer(DRAIN, *local), "data"), "unknown")
        self.assertEqual(self.answer("impact node/n1", *local)["outOfReach"], ["PersistentVolume/pv"])

    def test_a_local_csi_volume_without_node_affinity(self):
        impact = self.answer(DRAIN, put("PersistentVolume", "spec csi driver", "localdisk.csi.acstor.io"))
        self.assertEqual(
            ([each["code"] for each in impact["warnings"]], state_of(impact, "data")), (["starts-empty"], "unknown")
        )


class Outages(SmallClusterCase):
    def test_a_zone_that_is_down_is_one_incident(self):
        silent = [put(f"Node/{name}", "status conditions 0 status", "Unknown") for name in ("n1", "n3")]
        other = (node("n3", "z1"), workload("StatefulSet", "kv"), pod("kv-0", "StatefulSet/kv", nodeName="n3"))
        findings = self.answer("scan", *other, *silent)["findings"]
        self.assertEqual(len(findings), 2)
        self.assertEqual(
            {(each["cause"], each["incident"]) for each in findings}, {("zone-down", findings[0]["incident"])}
        )
        for down, cause, remedies in ((silent, "zone-down", []), (silent[:1], "node-down", ["fence"])):
            root = self.answer("why pod/db-0 -n a", *other, *down)
            self.assertEqual((root["cause"], root["remedies"]), (cause, remedies))

    def test_karpenter_drains_with_a_taint(self):
        budget = {"selector": {"matchLabels": {"app": "db"}}}
        changes = (
            put("Node/n1", "spec taints", [{"key": "karpenter.sh/disrupted", "effect": "NoSchedule"}]),
            put("Node/n1", "metadata finalizers", ["karpenter.sh/termination"]),
            put("Node/n1", "metadata deletionTimestamp", THEN),
            put("PodDisruptionBudget", "spec", budget),
            put("PodDisruptionBudget", "status", {"expectedPods": 1, "desiredHealthy": 1, "currentHealthy": 1}),
        )
        [finding] = self.answer("scan", *changes)["findings"]
        self.assertEqual((finding["cause"], finding["severity"]), ("budget", "hazard"))


class Unbinds(CliCase):
    def source(self, name: str, *changes) -> tuple:
        objects = example(name)
        edits(*changes)(objects)
        return "--from", self.save("dump.json", as_list(objects)), "--now", NOW, "-n", name

    def test_a_proven_unbind_that_would_not_help(self):
        quota = add("v1", "ResourceQuota", "q", "dead-node", status={"hard": {"pods": "1"}, "used": {"pods": "3"}})
        for change, words in ((drop("Node/dead-node-3.internal"), "for nothing"), (quota, "would be refused")):
            source = self.source("dead-node", change)
            with self.subTest(words):
                [finding] = [each for each in self.ask("scan", *source)["findings"] if each.get("verdict")]
                self.assertEqual(finding["verdict"], "proven")
                for answer in (finding, self.ask("why", "pod/rp-1", *source), self.ask("explain", "rp-1", *source)):
                    self.assertIn(words, answer["advice"])

    def test_gate_2_is_closed_while_the_disks_zone_is_down(self):
        zone = "metadata labels topology.kubernetes.io/zone"
        down = [
            put(f"Node/deadlock-{index}.internal", "status conditions", [{"type": "Ready", "status": "Unknown"}])
            for index in (0, 2)
        ]
        for second, gate in (("a", "multi-node"), ("b", None)):
            zones = (put("Node/deadlock-0.internal", zone, "a"), put("Node/deadlock-2.internal", zone, second))
            self.assertEqual(self.ask("explain", "rp-1", *self.source("deadlock", *down, *zones)).get("gate"), gate)


class Limits(CliCase):
    def test_a_file_past_its_limit_is_refused_by_name(self):
        for words, mebibytes in ((("apply",), 64), (("verify",), 4096), (("scan", "--kubeconfig"), 16)):
            with self.subTest(words), open(self.folder / "large", "wb") as file:
                file.truncate((mebibytes << 20) + 1)
                self.assert_error(f"larger than the limit of {mebibytes} MiB", *words, file.name)
        self.assert_error("larger than the limit of 64 MiB", "verify", "/dev/zero")

    def test_a_report_is_read_alike_in_any_layout(self):
        report = json.loads((ROOT / "docs/reference/samples/unbind.json").read_text())
        for text in (json.dumps(report, separators=(",", ":")).encode(), json.dumps(report, indent=9).encode("utf-16")):
            self.assertTrue(self.ask("verify", self.save("report.json", text))["intact"])
        records = report["records"]
        for edited in (report | {"records": [*records, 0]}, report | {"records": [0], "rec ords": records}):
            self.assert_error("not a report", "verify", self.save("edited.json", edited))
        for edited in (
            report | {'a"records': records},
            report | {"records": [records[0] | {"approved": True}]},
            report | {"records": records * 2},
        ):
            self.assertFalse(self.ask("verify", self.save("edited.json", edited), status=1)["intact"])
