"""Seeded random clusters whose rules change after their pods have started. No line of `impact` that holds may then be
proven wrong by the real API server, scheduler and controllers."""

import collections
import random
import time

from lab import incidents, objects, waits
from lab.api import until
from lab.maintenance import add_workload, pod_template
from lab.objects import CSI_DRIVER, node_name

from .case import LabCase

ROUNDS = 60
FIRST_MINOR_WITH_RETENTION_POLICIES = 27
HINDRANCES = ("attachments", "security", "limits", "quota", "webhook")
HARDENED = {
    "allowPrivilegeEscalation": False,
    "capabilities": {"drop": ["ALL"]},
    "runAsNonRoot": True,
    "seccompProfile": {"type": "RuntimeDefault"},
}
CONTEXTS = (
    {},
    HARDENED,
    HARDENED,
    {"seccompProfile": {"type": "Unconfined"}},
    HARDENED | {"runAsUser": 0},
    {"capabilities": {"add": ["NET_RAW"]}},
)
RESOURCES = (
    {},
    {"requests": {"cpu": "1"}},
    {"limits": {"cpu": "2"}},
    {"requests": {"cpu": "1"}, "limits": {"cpu": "3"}},
)
LIMITS = (
    {"type": "Container", "min": {"cpu": "1500m"}},
    {"type": "Container", "max": {"cpu": "2"}},
    {"type": "Container", "default": {"cpu": "500m"}},
    {"type": "Container", "defaultRequest": {"memory": "40Gi"}},
    {"type": "Container", "maxLimitRequestRatio": {"cpu": "2"}},
    {"type": "Pod", "max": {"cpu": "2"}},
)


class Admission(LabCase):
    def add_cluster(self, dice: random.Random, pool: str) -> int:
        """All pods start on node 0, and node 1 joins later. Returns how many there are."""
        waits.add_cluster(self.api, pool, nodes=1)
        container = {
            "name": "c",
            "image": "c",
            "securityContext": dice.choice(CONTEXTS),
            "resources": dice.choice(RESOURCES),
        }
        claims, replicas = ("data", "log")[: dice.choice([1, 1, 2])], dice.choice([1, 2, 2])
        for claim in claims:
            for ordinal in range(replicas):
                waits.add_claim(self.api, pool, f"{claim}-db-{ordinal}", node=None)
        waits.add_set(self.api, pool, claims=claims, replicas=replicas, containers=[container])
        has_backend = dice.random() < 0.2
        if has_backend:
            add_workload(self.api, "Deployment", pool, "guard", pod_template(pool, "guard"), replicas=1)
        return replicas + has_backend

    def change_rules(self, dice: random.Random, pool: str) -> set[str]:
        drawn = set(dice.sample([*HINDRANCES, "scale-down"], dice.choice([1, 1, 2])))
        objects.add_node(self.api, pool, 1)
        count = dice.choice([1, 2, 3]) if "attachments" in drawn else 9
        driver = {"name": CSI_DRIVER, "nodeID": "n", "allocatable": {"count": count}}
        self.api.add("CSINode", None, node_name(pool, 1), spec={"drivers": [driver]})
        self.addCleanup(self.api.delete, "CSINode", None, node_name(pool, 1))
        if "scale-down" in drawn and self.api.get("Pod", pool, "db-1"):
            self.hold_a_scale_down(pool)
        if "security" in drawn:
            labels = {"pod-security.kubernetes.io/enforce": dice.choice(["baseline", "restricted"])}
            self.api.patch("Namespace", None, pool, metadata={"labels": labels})
        if "limits" in drawn:
            self.api.add("LimitRange", pool, "limits", spec={"limits": [dice.choice(LIMITS)]})
        if "quota" in drawn:
            self.api.add("ResourceQuota", pool, "quota", spec={"hard": {dice.choice(["cpu", "limits.cpu"]): "9"}})
        if self.api.get("Deployment", pool, "guard") or "webhook" in drawn:
            waits.add_webhook(self.api, pool)
            self.addCleanup(self.api.delete, "ValidatingWebhookConfiguration", None, pool)
            drawn.add("webhook")
        return drawn

    def hold_a_scale_down(self, pool: str) -> None:
        """It waits for db-0, which stays Terminating until the test lets it go."""
        self.api.patch("Pod", pool, "db-0", metadata={"finalizers": ["lab.test/hold"]})
        self.api.delete("Pod", pool, "db-0")
        policy = {"whenScaled": "Delete", "whenDeleted": "Retain"}
        self.api.patch("StatefulSet", pool, "db", spec={"replicas": 1, "persistentVolumeClaimRetentionPolicy": policy})

    def volumes_of(self, pools: list[str]) -> collections.Counter:
        found = (each["metadata"].get("labels", {}).get("lab/pool") for each in self.api.list("PersistentVolume"))
        return collections.Counter(each for each in found if each in pools)

    def running(self, pools: list[str], node: int) -> collections.Counter:
        return collections.Counter(
            pod["metadata"]["namespace"]
            for pod in self.api.list("Pod")
            if pod["metadata"]["namespace"] in pools
            and pod["status"]["phase"] == "Running"
            and pod["spec"]["nodeName"] == node_name(pod["metadata"]["namespace"], node)
        )

    def test_no_line_that_held_turns_out_wrong(self):
        dice, pools = random.Random(30), [f"{self.ns}c{number}" for number in range(ROUNDS)]
        self.addCleanup(incidents.empty_all, self.api, pools)
        pods = {pool: self.add_cluster(dice, pool) for pool in pools}
        until(lambda: self.running(pools, 0) == pods, "all pods", 240)
        drawn = {pool: self.change_rules(dice, pool) for pool in pools}
        time.sleep(3)  # For the API server's own caches.
        self.ctl("snapshot", "--file", self.folder / "before.json")
        volumes, said, held = self.volumes_of(pools), {}, set()
        for pool in pools:
            if self.api.get("Pod", pool, "db-0")["metadata"].get("finalizers"):
                held.add(pool)
            words = ["pod/db-0"] if pool in held else [f"node/{node_name(pool, 0)}", "--drain"]
            said[pool] = self.ask("impact", *words, "-n", pool, "--from", self.folder / "before.json")

        for pool in pools:
            if pool in held:
                self.api.patch("Pod", pool, "db-0", metadata={"finalizers": None})
                continue
            self.api.patch("Node", None, node_name(pool, 0), spec={"unschedulable": True})
        time.sleep(1)
        for pool in set(pools) - held:
            self.api.delete("Pod", pool, None)
        drained = [pool for pool in pools if pool not in held]
        expected = {pool: pods[pool] for pool in drained if not said[pool]["stranded"]}
        give_up = time.monotonic() + 90
        while time.monotonic() < give_up and collections.Counter(expected) - self.running(drained, 1):
            time.sleep(2)
        time.sleep(8)  # Nothing more may happen.

        back, left, tally = self.running(drained, 1), self.volumes_of(pools), collections.Counter()
        for pool in pools:
            states = {each["rule"]: each["state"] for each in said[pool]["proof"]}
            with self.subTest(pool, drawn=drawn[pool], said=said[pool]["proof"][:2]):
                if left[pool] < volumes[pool]:
                    self.assertNotEqual(states["data"], "holds")
                    tally["erased by a scale-down"] += 1
                if pool in drained:
                    is_back = back[pool] == pods[pool]
                    self.assertNotEqual(states["stranded"], "fails" if is_back else "holds")
                    tally.update([f"stranded line {states['stranded']}"])
                    tally.update(f"stranded with {each}" for each in drawn[pool] - {"scale-down"} if not is_back)
        print(f"\nOf {ROUNDS} random clusters: {dict(sorted(tally.items()))}")
        self.assertGreater(tally["stranded line holds"], ROUNDS / 8)
        for kind in HINDRANCES:
            self.assertGreater(tally[f"stranded with {kind}"], 2)
        if self.api.minor() >= FIRST_MINOR_WITH_RETENTION_POLICIES:
            self.assertGreater(tally["erased by a scale-down"], 1)

    def test_an_administrator_gets_ticks_for_one_statefulset(self):
        waits.add_cluster(self.api, self.ns)
        waits.add_set(self.api, self.ns)
        objects.await_running(self.api, self.ns, 1)
        policy = {"persistentVolumeClaimRetentionPolicy": {"whenDeleted": "Delete"}}
        self.api.patch("StatefulSet", self.ns, "db", spec=policy)
        has_policy = self.api.minor() >= FIRST_MINOR_WITH_RETENTION_POLICIES
        if has_policy:
            until(
                lambda: self.api.get("PersistentVolumeClaim", self.ns, "data-db-0")["metadata"].get("ownerReferences"),
                "an owner",
            )
        for target in ("sts/db", "pod/db-0"):
            answer = self.ask("impact", target, "-n", self.ns)
            self.assertEqual(len(answer["destroyed"]), has_policy and target == "sts/db")
            self.assertNotIn("may not cover", str(answer))
            self.assertNotIn("unknown", [each["state"] for each in answer["proof"]], answer["proof"])
