"""Whether an unbind helps: what the plan warns of, against what the real scheduler, binder and admission then do."""

import collections
import json
import random
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

from cli import UNKNOTCTL
from lab import incidents, maintenance, objects
from lab.api import until
from lab.objects import CLAIM_SPEC, pin_to

from .case import LabCase

ROUNDS = 100
ABOUT_THE_DATA = {"no-replica"}  # Says nothing of whether the pod runs.


class Outlook(LabCase):
    def add_class(self, dice: random.Random, pool: str) -> None:
        shape = dice.choice(["plain"] * 5 + ["topology"] * 2 + ["static"] * 3 + ["at-once"] * 2 + ["gone"])
        zones = [{"matchLabelExpressions": [{"key": "zone", "values": [f"{pool}-{dice.randrange(2)}"]}]}]
        if shape != "gone":
            self.api.add(
                "StorageClass",
                None,
                pool,
                provisioner="kubernetes.io/no-provisioner" if shape in ("static", "at-once") else "lab.test/local",
                volumeBindingMode="Immediate" if shape == "at-once" else "WaitForFirstConsumer",
                allowedTopologies=zones if shape == "topology" else [],
            )
        for number in range(dice.choice([0, 0, 1]) if shape in ("plain", "topology") else dice.choice([0, 1, 1, 2])):
            spec = {
                "storageClassName": pool,
                "accessModes": [dice.choice(["ReadWriteOnce"] * 5 + ["ReadOnlyMany"])],
                "capacity": {"storage": dice.choice(["100Gi", "100Gi", "200Gi", "50Gi"])},
                "local": {"path": "/free"},
                "nodeAffinity": {
                    "required": {"nodeSelectorTerms": pin_to(f"{pool}-{dice.choice([0, 1, 1, 2, 2, 9])}")}
                },
            }
            self.api.add("PersistentVolume", None, f"{pool}-free-{number}", {"labels": {"lab/pool": pool}}, spec=spec)

    def stuck_pod(self, dice: random.Random, pool: str) -> None:
        """db-0 is on node 0. The disk of db-1 is on a node that is gone."""
        objects.add_namespace(self.api, pool)
        for index in range(3):
            size = {"cpu": "8", "pods": "110", "memory": "32Gi", "lab.test/gpu": dice.choice(["0", "1", "1"])}
            size |= {"cpu": dice.choice(["2", "8", "8"])} if index else {"lab.test/gpu": "1"}
            zone = {"zone": f"{pool}-{dice.randrange(2) if index else 0}"}
            objects.add_node(self.api, pool, index, zone, size, unschedulable=index > 0 and dice.random() < 0.15)
        claim = CLAIM_SPEC | {"storageClassName": pool}
        maintenance.add_bound_claim(self.api, pool, "data-db-0", [0], "Delete", claim)
        maintenance.add_bound_claim(self.api, pool, "data-db-1", [9], "Delete", claim)
        spread = {"topologyKey": "zone", "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"}
        spread["labelSelector"] = {"matchLabels": {"app": "db"}}
        placement = dice.choice(
            [{}, maintenance.apart("db"), maintenance.apart("db", "zone"), {"topologySpreadConstraints": [spread]}]
        )
        template = maintenance.pod_template(pool, "db", cpu=dice.choice(["1", "1", "5"]), **placement)
        if dice.random() < 0.25:
            template["spec"]["containers"][0]["resources"]["limits"] = {"lab.test/gpu": "1"}
        maintenance.add_database(self.api, pool, template, claim, replicas=2, podManagementPolicy="Parallel")

    def stage(self, dice: random.Random) -> list[str]:
        pools = [f"{self.ns}u{number}" for number in range(ROUNDS)]
        self.addCleanup(lambda: [self.api.delete("StorageClass", None, pool) for pool in pools])
        self.addCleanup(incidents.empty_all, self.api, pools)
        for pool in pools:
            self.stuck_pod(dice, pool)

        def is_staged():
            pods = [each for each in self.api.list("Pod") if each["metadata"]["namespace"] in pools]
            running = sum(pod["status"]["phase"] == "Running" for pod in pods)
            return running == sum("affinity" in objects.scheduler_complaint(pod) for pod in pods) == ROUNDS

        until(is_staged, "the pods to be stuck", 240)
        for pool in pools:
            self.add_class(dice, pool)
            if dice.random() < 0.25:
                hard = dice.choice([{"requests.storage": "150Gi"}, {"requests.storage": "200Gi"}, {"pods": "2"}])
                self.api.add("ResourceQuota", pool, "q", spec={"hard": hard})
        until(lambda: all(each["status"].get("used") for each in self.api.list("ResourceQuota")), "the quotas")
        return pools

    def unbind(self, pool: str) -> str:
        """Applies the plan unless it is refused, and returns what it said."""
        planning = [UNKNOTCTL, "plan", "unbind", "db-1", "-n", pool, "--unbind-after", "0s", "-o", "json"]
        plan = json.loads(subprocess.run(planning, env=self.env, capture_output=True, check=False).stdout)
        if "refused" in plan:
            self.assertIn("ResourceQuota q would refuse", json.dumps(plan), pool)
            return "refused"
        codes = sorted({each["code"] for each in plan["warnings"]} - ABOUT_THE_DATA)
        applying = [UNKNOTCTL, *self.confirmation(plan, "--wait", "1s" if codes else "4s")]
        result = json.loads(subprocess.run(applying, env=self.env, capture_output=True, check=False).stdout)
        self.assertIn(result["outcome"], ("done", "timed-out"), result)
        self.assertEqual("destination" in plan, not codes, plan)
        return " ".join(codes)

    def test_an_unbind_without_a_warning_leaves_the_pod_running(self):
        pools = self.stage(random.Random(15))
        with ThreadPoolExecutor(6) as lanes:
            said = dict(zip(pools, lanes.map(self.unbind, pools)))

        def running():
            pods = self.api.list("Pod", fieldSelector="metadata.name=db-1,status.phase=Running")
            return {pod["metadata"]["namespace"] for pod in pods} & set(pools)

        unwarned, give_up = {pool for pool in pools if not said[pool]}, time.monotonic() + 60
        while True:
            objects.prod_scheduler(
                self.api, self.api.list("PersistentVolumeClaim", fieldSelector="metadata.name=data-db-1")
            )
            time.sleep(4)
            if unwarned <= running() or time.monotonic() > give_up:
                break
        up = running()
        self.assertEqual(unwarned - up, set())
        tally = collections.Counter(
            f"{said[pool] or 'no warning'}: {'runs' if pool in up else 'down'}" for pool in pools
        )
        print(f"\nOf {ROUNDS} stuck pods: {dict(sorted(tally.items()))}")
        self.assertGreater(len(unwarned), ROUNDS / 4)
        for code in ("no-destination", "no-volume", "same-node", "refused"):
            self.assertIn(code, " ".join(said.values()))


class Admission(LabCase):
    def test_a_policy_that_would_refuse_the_new_pod_refuses_the_plan(self):
        incidents.dead_node(self.api, self.ns)
        self.assertIn("A dry run admits", json.dumps(self.plan("unbind", "rp-1")["proof"]))
        self.label_namespace("pod-security.kubernetes.io/enforce", "restricted")
        refusal = until(lambda: (each := self.plan("unbind", "rp-1", status=None)).get("refused") and each)
        self.assertIn("violates PodSecurity", json.dumps(refusal))
        self.assertTrue(self.ask("verify", self.save("report.json", self.ask("report", refusal["id"])))["intact"])
        self.assertEqual(self.log.writes(), [])

    def test_a_pod_that_goes_missing_is_explained(self):
        incidents.dead_node(self.api, self.ns)
        self.api.add("ResourceQuota", self.ns, "q", spec={"hard": {"pods": "2"}})
        until(lambda: self.api.get("ResourceQuota", self.ns, "q")["status"].get("used"), "the quota")
        self.api.delete("Pod", self.ns, "rp-1")
        until(lambda: self.api.get("ResourceQuota", self.ns, "q")["status"]["used"]["pods"] == "2", "the quota")
        (finding,) = self.ask("scan", "-n", self.ns, "--unbind-after", "0s")["findings"]
        self.assertEqual((finding["type"], finding["object"]), ("stuck", f"Pod/{self.ns}/rp-1"))
        answers = [
            self.ctl(*words, "rp-1", "-n", self.ns, status=1).stderr for words in (["explain"], ["plan", "unbind"])
        ]
        for answer in [finding["text"], *answers]:
            self.assertIn("ResourceQuota q would refuse rp-1", answer)
