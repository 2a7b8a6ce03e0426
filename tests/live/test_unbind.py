"""Unbinds and restores on the real scheduler, binder and StatefulSet controller."""

import json
import time

from cli import warnings_of
from lab import incidents, objects
from lab.api import until
from lab.objects import CLAIM_SPEC, await_running, await_stuck, node_name

from .case import LabCase

EXTENDED = ("--rules", "extended")


class Unbind(LabCase):
    def assert_replaced(self, before: dict[str, str], claims: set[str]):
        """All brokers run, exactly these claims have new volumes, and the old ones are retained and unmarked."""
        await_running(self.api, self.ns, 3)
        after = self.volumes()
        self.assertEqual({name for name, volume in before.items() if volume and after[name] != volume}, claims)
        for name in claims:
            old = self.api.get("PersistentVolume", None, before[name])
            self.assertEqual(old["spec"]["persistentVolumeReclaimPolicy"], "Retain")
            self.assertNotIn("pvc-unbinder", json.dumps(old["metadata"]["annotations"]))
        self.assertEqual(self.api.list("Lease", self.ns), [])

    def test_two_victims_are_fixed_one_after_the_other(self):
        incidents.two_victims(self.api, self.ns)
        before = self.volumes()
        first, second = self.plan("unbind", "rp-1"), self.plan("unbind", "rp-2")
        self.label_namespace("lab/provisioner", "paused")
        self.apply(first, "--wait", "2s", outcome="timed-out")

        self.assertEqual(self.plan("unbind", "rp-2", status=3)["gate"], "in-flight")
        self.assertEqual(self.apply(second, outcome="refused")["gate"], "in-flight")
        self.assertIn(
            "in-flight", self.api.list("Event", self.ns, fieldSelector="reason=PVCUnbinderDeferred")[0]["note"]
        )
        self.assertIn('deferred_total{gate="in-flight"} 2', self.ctl("metrics").stdout)

        self.assertEqual(self.explain()["verdict"], "resumable")
        self.label_namespace("lab/provisioner", None)
        await_running(self.api, self.ns, 2)
        self.apply(self.plan("clear-marks"))
        self.apply(self.plan("unbind", "rp-2"))
        self.assert_replaced(before, {"cache-rp-1", "cache-rp-2"})
        self.assertIn("exempted_total 2", self.ctl("metrics").stdout)

    def test_a_second_unknot_is_held_by_the_lease(self):
        incidents.two_victims(self.api, self.ns)
        first, second = self.plan("unbind", "rp-1"), self.plan("unbind", "rp-2")
        self.label_namespace("lab/provisioner", "paused")
        with self.start(*self.confirmation(first)) as running:
            until(lambda: self.api.list("Lease", self.ns))
            self.assertIn("Another Unknot", self.apply(second, outcome="refused")["message"])
            self.label_namespace("lab/provisioner", None)
            self.assertEqual(json.loads(running.communicate()[0])["outcome"], "done")

    def test_a_dead_node(self):
        incidents.dead_node(self.api, self.ns)
        before = self.volumes()
        self.apply(self.plan("unbind", "rp-1"))
        self.assert_replaced(before, {"cache-rp-1", "datadir-rp-1"})

    def test_a_node_that_recovers_before_the_confirmation(self):
        incidents.sick_node(self.api, self.ns)
        before, plan = self.volumes(), self.plan("unbind", "rp-1")
        self.assertEqual(warnings_of(plan), {"may-return"})
        objects.set_kubelet(self.api, node_name(self.ns, 1), up=True)
        self.apply(plan, outcome="refused")
        self.assert_replaced(before, set())

    def test_a_plan_is_only_applied_as_it_was_confirmed(self):
        incidents.sick_node(self.api, self.ns)
        plan = self.plan("unbind", "rp-1")
        file, confirm = self.save("plan.json", plan), ("--confirm", plan["digest"])
        edited = self.save("edited.json", json.dumps(plan).replace("cache-rp-1", "cache-rp-0"))
        for cause, words in {
            "accept each": (file, *confirm),
            "does not match this plan": (file, "--confirm", "0", "--accept", "may-return"),
            "was edited": (edited, *confirm),
            "read-only": (file, *confirm, "--read-only"),
        }.items():
            self.assertIn(cause, self.ask("apply", *words, status=3)["message"])
        self.assert_error("Without a terminal", "apply", file, status=2)
        self.assertEqual(self.log.writes(), [])

    def test_the_scheduler_ignores_a_cordon_that_the_pod_tolerates(self):
        tolerant = incidents.KEEP_APART | {
            "tolerations": [{"key": "node.kubernetes.io/unschedulable", "operator": "Exists"}]
        }
        incidents.healthy_brokers(self.api, self.ns, pod_spec=tolerant)
        self.api.patch("Node", None, node_name(self.ns, 1), spec={"unschedulable": True})
        self.api.delete("Pod", self.ns, "rp-1", gracePeriodSeconds=0)
        await_running(self.api, self.ns, 3)
        self.assertEqual(self.explain()["mispinnedClaims"], [])

    def test_an_unbind_and_a_restore_end_on_the_original_volumes(self):
        incidents.sick_node(self.api, self.ns)
        original = self.volumes()
        self.apply(self.plan("unbind", "rp-1"))
        interim = self.volumes()
        self.assertEqual(
            {each["claim"] for each in self.ask("retained", "-n", self.ns)["retained"]}, {"cache-rp-1", "datadir-rp-1"}
        )
        self.assertEqual(self.plan("restore", "rp-1", status=3)["refused"], "invalid")
        objects.set_kubelet(self.api, node_name(self.ns, 1), up=True)
        for level, status in (("restricted", 3), ("privileged", 0)):
            labels = {"pod-security.kubernetes.io/enforce": level}
            self.api.patch("Namespace", None, self.ns, metadata={"labels": labels})
            time.sleep(1)  # For the API server's own cache.
            self.assertEqual("violates PodSecurity" in str(self.plan("restore", "rp-1", status=status)), status == 3)
        self.apply(self.plan("restore", "rp-1"))
        self.assert_replaced(interim, {"cache-rp-1", "datadir-rp-1"})
        self.assertEqual(self.volumes(), original)

    def fix_what_only_the_extended_rules_prove(self, pod: str, gate: str, replaced: set[str]):
        standard = self.explain(pod)
        self.assertEqual((standard.get("gate"), standard["provenWith"]), (gate, [{"rules": "extended", "giveUp": []}]))
        before = self.volumes()
        self.apply(self.plan("unbind", pod, *EXTENDED))
        self.assert_replaced(before, replaced)

    def test_an_orphaned_claim(self):
        incidents.deadlock(self.api, self.ns, redpanda=False)
        self.api.add(
            "PersistentVolumeClaim", self.ns, "datadir-rp-7", {"labels": incidents.GROUP_LABELS}, spec=CLAIM_SPEC
        )
        self.fix_what_only_the_extended_rules_prove("rp-1", "pvc-rebinding", {"cache-rp-1"})

    def test_an_occupant_that_holds_a_host_port(self):
        ports = {
            "containers": [{"name": "broker", "image": "broker", "ports": [{"containerPort": 9092, "hostPort": 9092}]}]
        }
        incidents.deadlock(self.api, self.ns, redpanda=False, pod_spec=ports)
        self.fix_what_only_the_extended_rules_prove("rp-1", "pvc-rebinding", {"cache-rp-1"})

    def test_victims_on_two_occupied_nodes(self):
        objects.add_namespace(self.api, self.ns)
        objects.add_node(self.api, self.ns, 3)
        self.api.add(
            "Pod",
            self.ns,
            "squatter",
            {"labels": incidents.GROUP_LABELS},
            spec={"nodeName": node_name(self.ns, 3), "containers": [{"name": "c", "image": "c"}]},
        )
        await_running(self.api, self.ns, 1)
        incidents.add_brokers(self.api, self.ns, {"cache-rp-0": 0, "cache-rp-1": 0, "cache-rp-2": 3})
        for pod in ("rp-1", "rp-2"):
            await_stuck(self.api, self.ns, pod)
        self.assertEqual(self.explain()["gate"], "multi-node")
        for pod in ("rp-1", "rp-2"):
            self.apply(self.plan("unbind", pod, *EXTENDED))
        await_running(self.api, self.ns, 4)

    def test_a_lost_disk_goes_and_the_healthy_one_stays(self):
        incidents.add_brokers(self.api, self.ns, {"cache-rp-0": 0, "datadir-rp-1": 1, "cache-rp-1": 9, "cache-rp-2": 2})
        await_stuck(self.api, self.ns, "rp-1")
        await_running(self.api, self.ns, 2)
        self.fix_what_only_the_extended_rules_prove("rp-1", "multi-node", {"cache-rp-1"})

    def test_split_pins(self):
        incidents.add_brokers(
            self.api, self.ns, {"cache-rp-0": 0, "datadir-rp-1": 1, "cache-rp-1": 3, "cache-rp-2": 2}, nodes=4
        )
        await_stuck(self.api, self.ns, "rp-1")
        await_running(self.api, self.ns, 2)
        before = self.volumes()
        self.assertEqual(self.plan("unbind", "rp-1", *EXTENDED, status=3)["refused"], "unproven")
        self.apply(self.plan("unbind", "rp-1", *EXTENDED, "--give-up", "cache-rp-1"))
        self.assert_replaced(before, {"cache-rp-1"})

    def test_an_override_is_recorded(self):
        incidents.add_brokers(self.api, self.ns, {"cache-rp-0": 0, "datadir-rp-1": 8, "cache-rp-1": 9, "cache-rp-2": 2})
        await_stuck(self.api, self.ns, "rp-1")
        await_running(self.api, self.ns, 2)
        self.assertEqual(self.explain()["gate"], "multi-node")
        result = self.apply(self.plan("unbind", "rp-1", "--override", "multi-node", "--reason", "rack scrapped"))
        self.assertIn("overridden by the user (rack scrapped)", self.ctl("report", result["id"]).stdout)

    def test_explaining_lists_no_pods_unfiltered(self):
        incidents.deadlock(self.api, self.ns)
        self.api.add("PersistentVolumeClaim", self.ns, "stray", {"labels": incidents.GROUP_LABELS}, spec=CLAIM_SPEC)
        self.explain()
        requests = [each["requestURI"] for each in self.log.requests()]
        self.assertIn(len(requests), range(5, 50))
        self.assertEqual([each for each in requests if each.startswith("/api/v1/pods") and "Selector" not in each], [])
        self.assertEqual([each for each in requests if "resourceVersion" in each], [])

    def test_a_freed_volume_is_not_promised_back(self):
        incidents.dead_node(self.api, self.ns)
        freed, kept = (self.volumes()[claim] for claim in ("cache-rp-1", "datadir-rp-1"))
        self.api.patch("PersistentVolume", None, freed, spec={"persistentVolumeReclaimPolicy": "Retain"})
        plan = self.plan("unbind", "rp-1", "--allow-pv-rebinding")
        self.assertNotIn("can be restored", str(plan))
        self.assertEqual([(each["code"], each["object"]) for each in plan["warnings"]], [
            ("volume-freed", f"PersistentVolume/{freed}")
        ])
        result = self.apply(plan)
        self.assertIn(f"Once volume {freed} is freed", str(result["notes"]))
        until(lambda: self.api.get("PersistentVolume", None, freed)["status"]["phase"] == "Available", "the binder")
        retained = self.ask("retained", "-n", self.ns)["retained"]
        self.assertEqual({each["volume"]: each["freed"] for each in retained}, {freed: True, kept: False})
        self.assertNotIn("plan restore", self.ctl("report", result["id"]).stdout)
        self.assertTrue(self.ask("verify", self.save("report.json", self.ask("report", result["id"])))["intact"])

        stranger = objects.CLAIM_SPEC | {"volumeName": freed}
        self.api.add("PersistentVolumeClaim", self.ns, "stranger", spec=stranger)
        until(lambda: self.api.get("PersistentVolume", None, freed)["status"]["phase"] == "Bound", "another claim")
