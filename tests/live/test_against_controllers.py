"""Seeded random clusters, on which Unknot's predictions meet the real garbage collector and the real scheduler."""

import collections
import random
import time

from lab import incidents, objects
from lab.api import API_VERSIONS, until
from lab.objects import HOSTNAME, node_name, pin_to, reference

from .case import LabCase

ROUNDS = 100


class Collector(LabCase):
    def random_graph(self, dice: random.Random, number: int, owners: dict[tuple, list[dict]]) -> dict[str, tuple]:
        """Objects by id. Each gets a living owner in `owners` or none, so nothing goes before the deletion."""
        made = []
        for index in range(dice.randint(4, 9)):
            kind = dice.choice(["ConfigMap", "ConfigMap", "Secret", "Widget", "Widget", "Gadget", "ClusterRole"])
            place = None if kind in ("Gadget", "ClusterRole") else dice.choice([self.ns] * 4 + [self.ns + "-b"])
            made.append((kind, place, f"{self.ns}-{number}-{index}"))
        stored = {each: self.api.add(*each) | {"apiVersion": API_VERSIONS[each[0]], "kind": each[0]} for each in made}
        for dependent in made:
            chosen = [
                each for each in dice.sample(made, dice.choice([0, 1, 1, 1, 2, 2])) if each != dependent
            ]  # Cycles too.
            if not any(each[1] is None or dependent[1] in (None, each[1]) for each in chosen):
                continue
            references = [reference(stored[each], controller=False) for each in chosen]
            if dice.random() < 0.1:
                references.append({"apiVersion": "unserved.test/v1", "kind": "Thing", "name": "x", "uid": "x"})
            owners[dependent] = references
        return {"/".join(filter(None, each)): each for each in made}

    def present(self) -> set[str]:
        return {
            "/".join(filter(None, (kind, each["metadata"].get("namespace"), each["metadata"]["name"])))
            for kind in ("ConfigMap", "Secret", "Widget", "Gadget", "ClusterRole")
            for each in self.api.list(kind)
            if each["metadata"]["name"].startswith(self.ns)
        }

    def test_impact_predicts_what_is_collected(self):
        for namespace in (self.ns, self.ns + "-b"):
            objects.add_namespace(self.api, namespace)
        self.addCleanup(incidents.clear, self.api, self.ns + "-b")
        self.addCleanup(
            lambda: [
                self.api.delete(each.split("/")[0], None, each.split("/")[1])
                for each in self.present()
                if each.count("/") == 1
            ]
        )
        dice, owners = random.Random(4), {}
        graphs = [self.random_graph(dice, number, owners) for number in range(ROUNDS)]
        # The collector takes an owner that it has not seen yet to be in its dependent's namespace, and may delete it.
        time.sleep(3)
        for dependent, references in owners.items():
            self.api.patch(*dependent, metadata={"ownerReferences": references})
        self.ctl("snapshot", "--file", self.folder / "before.json")
        before, doomed = self.present(), set()
        self.assertEqual(before, {name for graph in graphs for name in graph})
        for graph in graphs:
            kind, place, name = target = dice.choice(list(graph.values()))
            doomed.update(
                self.ask("impact", f"{kind}/{name}", "-n", place or "default", "--from", self.folder / "before.json")[
                    "deleted"
                ]
            )
            self.api.delete(*target)
        until(lambda: not self.present() & doomed, "the collector")
        time.sleep(3)  # It must take nothing more.
        self.assertEqual(before - self.present(), doomed)
        self.assertGreater(len(doomed), ROUNDS * 1.4)


class Scheduler(LabCase):
    def random_placement(self, dice: random.Random, pool: str, other_namespace: str) -> dict:
        spec = {"containers": [{"name": "c", "image": "c"}]}
        if dice.random() < 0.45:
            spec["containers"][0]["ports"] = [
                {
                    "containerPort": 1,
                    "hostPort": dice.choice([1, 1, 2]),
                    "protocol": dice.choice(["TCP", "TCP", "UDP"]),
                    "hostIP": dice.choice(["", "0.0.0.0", "10.0.0.1", "10.0.0.2"]),
                }
            ]
        if dice.random() < 0.55:
            term = {
                "topologyKey": dice.choice([HOSTNAME, HOSTNAME, "rack"]),
                "labelSelector": {"matchLabels": {"app": pool + dice.choice("aab")}},
            }
            term |= dice.choice(
                [
                    {},
                    {},
                    {},
                    {"namespaces": [other_namespace]},
                    {"namespaceSelector": {}},
                    {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": other_namespace}}},
                ]
            )
            spec["affinity"] = {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}
        return spec

    def random_cluster(self, dice: random.Random, pool: str) -> dict:
        """Nodes, occupants and a bound claim. Returns the spec of the pod that is to use it."""
        for index in range(3):
            labels = {"rack": pool + dice.choice("xy"), "disk": f"{pool}-{index}", "lab/pool": self.ns, "cluster": pool}
            objects.add_node(
                self.api,
                pool,
                index,
                labels | ({"lab/kubelet": "down"} if dice.random() < 0.08 else {}),
                unschedulable=dice.random() < 0.08,
                taints=[{"key": "dedicated", "effect": "NoSchedule"}] if dice.random() < 0.08 else [],
            )
            if dice.random() < 0.7:
                namespace, other = dice.choice([(self.ns, self.ns + "-b")] * 2 + [(self.ns + "-b", self.ns)])
                self.api.add(
                    "Pod",
                    namespace,
                    f"occupant-{pool}-{index}",
                    {"labels": {"app": pool + dice.choice("aab")}},
                    spec=self.random_placement(dice, pool, other) | {"nodeName": node_name(pool, index)},
                )
        hosts = [f"{pool}-{index}" for index in dice.sample([0, 0, 0, 1, 1, 1, 2, 2, 2, 3], dice.choice([1, 1, 1, 2]))]
        pin = (
            pin_to(*hosts)
            if dice.random() < 0.75
            else [{"matchExpressions": [{"key": "disk", "operator": "In", "values": hosts}]}]
        )
        objects.add_volume(
            self.api, self.api.add("PersistentVolumeClaim", self.ns, f"data-{pool}", spec=objects.CLAIM_SPEC), pin
        )
        tolerations = dice.choice(
            [[]] * 4 + [[{"operator": "Exists"}], [{"key": "node.kubernetes.io/unschedulable", "operator": "Exists"}]]
        )
        return self.random_placement(dice, pool, self.ns + "-b") | {
            "tolerations": tolerations,
            "nodeSelector": {"cluster": pool},
            "volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": f"data-{pool}"}}],
        }

    def test_a_mis_pinned_pod_is_never_scheduled(self):
        for namespace in (self.ns, self.ns + "-b"):
            objects.add_namespace(self.api, namespace)
        self.addCleanup(incidents.clear, self.api, self.ns + "-b")
        dice = random.Random(8)
        specs = {pool: self.random_cluster(dice, pool) for pool in (f"{self.ns}c{number}" for number in range(ROUNDS))}
        until(
            lambda: all(each["status"]["phase"] == "Bound" for each in self.api.list("PersistentVolumeClaim", self.ns)),
            "the claims to bind",
        )

        def is_settled(node):
            taints = {each["key"] for each in node["spec"].get("taints", [])}
            return ("node.kubernetes.io/not-ready" in taints) == ("lab/kubelet" in node["metadata"]["labels"]) and node[
                "status"
            ].get("conditions")

        until(
            lambda: all(map(is_settled, self.api.list("Node", labelSelector=f"lab/pool={self.ns}"))),
            "the nodes' taints",
        )
        for pool, spec in specs.items():
            self.api.add("Pod", self.ns, pool, {"labels": {"app": pool + "a"}}, spec=spec)

        def decisions():
            pods = [each for each in self.api.list("Pod", self.ns) if each["metadata"]["name"] in specs]
            return all(each["spec"].get("nodeName") or objects.scheduler_complaint(each) for each in pods) and pods

        until(decisions, "the scheduler")
        time.sleep(2)  # Time for a second look at a pod that it judged on a stale cache.
        self.ctl("snapshot", "--file", self.folder / "after.json")
        tally = collections.Counter()
        for pod in decisions():
            stuck = not pod["spec"].get("nodeName")
            tally["stuck" if stuck else "scheduled"] += 1
            for rules in ("standard", "extended"):
                proven = bool(
                    self.explain(pod["metadata"]["name"], "--rules", rules, "--from", self.folder / "after.json")[
                        "mispinnedClaims"
                    ]
                )
                self.assertTrue(stuck or not proven, f"the {rules} rules call a scheduled pod mis-pinned: {pod}")
                tally[rules] += proven
        print(f"\nOf {ROUNDS} random clusters: {dict(tally)}")
        self.assertGreater(min(tally["scheduled"], tally["standard"] * 2, tally["extended"]), ROUNDS / 4)
        self.assertGreater(tally["extended"], tally["standard"])
