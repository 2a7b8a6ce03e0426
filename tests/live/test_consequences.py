"""What `impact` predicts, against what the real controllers and the real scheduler then do."""

import collections
import random
import time

from lab import incidents, maintenance, objects
from lab.api import Refusal, until, url
from lab.objects import node_name

from .case import LabCase

ROUNDS = 100


def id_of(kind: str, found: dict) -> str:
    return "/".join(filter(None, (kind, found["metadata"].get("namespace"), found["metadata"]["name"])))


def workload_of(pod_id: str) -> str:
    """A ReplicaSet's replacement has another name."""
    return pod_id.rsplit("-", 1)[0] if "/web-" in pod_id else pod_id


class Consequences(LabCase):
    def ours(self, kind: str) -> list[dict]:
        def pool_of(metadata):
            return metadata.get("namespace") or metadata.get("labels", {}).get("lab/pool", "")

        return [each for each in self.api.list(kind) if pool_of(each["metadata"]).startswith(self.ns)]

    def stage(self, dice: random.Random) -> list[str]:
        pools = [f"{self.ns}c{number}" for number in range(ROUNDS)]
        self.addCleanup(incidents.empty_all, self.api, pools)
        pods = sum(maintenance.random_cluster(self.api, dice, pool) for pool in pools)
        until(lambda: sum(pod["status"]["phase"] == "Running" for pod in self.ours("Pod")) == pods, "all pods", 240)
        for pool in pools:
            if dice.random() < 0.35:
                self.api.delete("PersistentVolumeClaim", pool, dice.choice(["data-db-0", "data-db-0", "cache"]))

        def is_current(budget):
            return budget.get("status", {}).get("currentHealthy") == budget.get("status", {}).get("expectedPods", 0)

        until(lambda: all(map(is_current, self.ours("PodDisruptionBudget"))), "the budgets")
        time.sleep(2)
        return pools

    def choose(self, dice: random.Random, pool: str) -> tuple[list[str], list[tuple], list[str]]:
        """The words for impact, the objects to delete, and the nodes to drain."""
        node = node_name(pool, dice.choice([0, 0, 1]))
        zone = [node_name(pool, 0), node_name(pool, 1)]
        return dice.choice(
            [([f"node/{node}", "--drain"], [], [node])] * 4
            + [([f"node/{node}"], [("Node", None, node)], [])] * 2
            + [(["pod/db-0"], [("Pod", pool, "db-0")], [])] * 2
            + [
                (["nodes", "-l", f"zone={pool}-0"], [("Node", None, each) for each in zone], []),
                (["pvc/data-db-0"], [("PersistentVolumeClaim", pool, "data-db-0")], []),
                (["sts/db"], [("StatefulSet", pool, "db")], []),
                ([f"ns/{pool}"], [("Namespace", None, pool)], []),
            ]
        )

    def evict(self, pods: list[dict]) -> dict[str, dict]:
        """As kubectl drain does: again and again. Returns those that stay refused, by the budget that refuses."""
        quiet_since, refused = time.monotonic(), {}
        while pods and time.monotonic() - quiet_since < 8:
            left, refused = [], {}
            for pod in pods:
                namespace, name = pod["metadata"]["namespace"], pod["metadata"]["name"]
                body = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}}
                try:
                    self.api.send("POST", url("Pod", namespace, name) + "/eviction", body)
                    quiet_since = time.monotonic()
                except Refusal as refusal:
                    self.assertEqual(refusal.status, 429)
                    left.append(pod)
                    refused[f"PodDisruptionBudget/{namespace}/{pod['metadata']['labels']['app']}"] = pod
            pods = left
            time.sleep(0.5)
        for pod in pods:  # What is stranded is predicted for a drain that gets through.
            self.api.delete("Pod", pod["metadata"]["namespace"], pod["metadata"]["name"])
        return refused

    def state_of(self, pool: str) -> str:
        return "\n" + self.kubectl("get", "pods,replicasets,statefulsets,pvc,events", "-n", pool, "-o", "wide").stdout

    def test_impact_predicts_the_volumes_the_pods_and_the_budgets(self):
        dice = random.Random(15)
        pools = self.stage(dice)
        self.ctl("snapshot", "--file", self.folder / "before.json")
        volumes = {id_of("PersistentVolume", each) for each in self.ours("PersistentVolume")}
        predicted, deleted, drained, said = collections.defaultdict(list), [], [], {}
        for pool in pools:
            words, targets, nodes = self.choose(dice, pool)
            answer = self.ask("impact", *words, "-n", pool, "--from", self.folder / "before.json")
            said[pool] = answer["text"]
            for field in ("destroyed", "stranded", "blockedBy"):
                predicted[field] += answer[field]
            deleted += targets
            drained += nodes

        for target in deleted:
            self.api.delete(*target)
        for node in drained:
            self.api.patch("Node", None, node, spec={"unschedulable": True})
        time.sleep(1)
        refused = self.evict([pod for pod in self.ours("Pod") if pod["spec"].get("nodeName") in drained])
        self.assertEqual(sorted(refused), sorted(predicted["blockedBy"]))

        # A claim that a pod still holds is a loss that is only put off. Scaling down brings it about.
        held = [target for target in deleted if target[0] == "PersistentVolumeClaim"]
        for _, pool, _ in held:
            self.api.patch("StatefulSet", pool, "db", spec={"replicas": 0})
        lost_nodes = {name for kind, _, name in deleted if kind == "Node"}
        until(lambda: not any(pod["spec"].get("nodeName") in lost_nodes for pod in self.ours("Pod")), "PodGC", 120)

        def outcome():
            pending = [id_of("Pod", pod) for pod in self.ours("Pod") if not pod["spec"].get("nodeName")]
            left = {id_of("PersistentVolume", each) for each in self.ours("PersistentVolume")}
            return sorted(volumes - left), sorted(map(workload_of, pending))

        expected = sorted(predicted["destroyed"]), sorted(map(workload_of, predicted["stranded"]))
        give_up = time.monotonic() + 330  # A controller that has missed an event waits five minutes for it.
        while outcome() != expected and time.monotonic() < give_up:
            objects.prod_scheduler(self.api, self.ours("PersistentVolumeClaim"))
            prod = {"metadata": {"annotations": {"lab/at": str(time.time())}}}
            for kind in ("StatefulSet", "ReplicaSet"):  # After a few errors, their controllers back off for minutes.
                for each in self.ours(kind):
                    path = url(kind, each["metadata"]["namespace"], each["metadata"]["name"])
                    self.api.send_unless(404, "PATCH", path, prod)
            time.sleep(2)
        time.sleep(3)  # Nothing more may happen.
        vanished, pending = outcome()
        self.assertEqual(vanished, expected[0])
        differing = {each.split("/")[1] for each in set(pending) ^ set(expected[1])}
        self.assertEqual(pending, expected[1], "".join(said[pool] + self.state_of(pool) for pool in differing))
        tally = {field: len(ids) for field, ids in predicted.items()}
        print(f"\nOf {ROUNDS} random clusters, as predicted: {tally}")
        self.assertGreater(min(tally.values()), ROUNDS / 20)
