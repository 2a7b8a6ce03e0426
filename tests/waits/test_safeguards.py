"""The pin, the last copy and the write path, on the real API server."""

import json

from cli import steps_of, warnings_of
from lab import incidents, objects, pin, waits
from lab.api import until, url
from lab.objects import await_running, node_name
from live.case import needs_admission_policies

from .case import WaitCase

NAME = "unknot-pin-retain"


class Pin(WaitCase):
    def setUp(self):
        super().setUp()
        incidents.dead_node(self.api, self.ns)
        self.old = self.volumes()["datadir-rp-1"]
        self.addCleanup(pin.install, self.api)

    def without_the_pin(self):
        pin.remove(self.api)
        probe = url("PersistentVolume", None, self.old) + "?dryRun=All"
        annotation = {"metadata": {"annotations": {"unknot/pin-probe": "true"}}}
        until(lambda: self.api.send_unless(403, "PATCH", probe, annotation), "the pin to end")

    def manage_the_volume(self):
        self.api.patch("PersistentVolume", None, self.old, metadata={"labels": {"argocd.argoproj.io/instance": "db"}})

    def become_a_remediator(self):
        self.kubectl("apply", "-f", pin.MANIFEST.with_name("remediator.yaml"))
        self.kubectl("create", "clusterrolebinding", self.ns, "--clusterrole=unknot-remediator", "--user=guest")
        self.addCleanup(self.api.delete, "ClusterRoleBinding", None, self.ns)
        self.env["KUBECONFIG"] = str(self.lab / "kubeconfig-guest")
        until(lambda: self.kubectl("auth", "can-i", "patch", "pv", check=False).returncode == 0, "the role")

    def pinning_in(self, plan: dict) -> dict:
        return next(each for each in plan["proof"] if each["rule"] == "retain-pinned")

    @needs_admission_policies
    def test_a_run_installs_it_and_only_removing_the_mark_lets_a_volume_be_erased(self):
        self.without_the_pin()
        self.manage_the_volume()
        plan = self.plan("unbind", "rp-1")
        self.assertIn(f"first installs the admission policy {NAME}", str(plan["notes"]))
        self.assertNotIn("Policy", str(steps_of(plan)))
        self.assertNotIn("volume-managed", warnings_of(plan))
        resets = []
        self.before_request(
            "DELETE", "/persistentvolumeclaims/", lambda api: resets.append(pin.set_delete(api, self.old))
        )
        self.assert_verifies(self.apply(self.plan("unbind", "rp-1"))["id"])

        self.assertEqual(resets + [pin.set_delete(self.api, self.old)], [False, False])
        replaced = self.volume(self.old)
        replaced["metadata"]["annotations"], replaced["spec"]["persistentVolumeReclaimPolicy"] = {}, "Delete"
        self.assertIsNone(self.api.send_unless(403, "PUT", url("PersistentVolume", None, self.old), replaced))
        self.api.patch("PersistentVolume", None, self.old, metadata={"annotations": dict.fromkeys(pin.MARKS)})
        self.assertTrue(pin.set_delete(self.api, self.old))
        until(lambda: not self.volume(self.old), "the volume to be erased")

    def test_without_it_a_managed_volume_is_not_given_up(self):
        self.without_the_pin()
        self.become_a_remediator()
        plan = self.plan("unbind", "rp-1")
        self.assertIn("cannot enforce Retain", str(plan["notes"]))
        link = self.pinning_in(plan)
        self.assertEqual((link["state"], link["text"][:22]), ("unknown", "Retain is not enforced"))
        self.manage_the_volume()
        self.assertRegex(self.refusal("unbind", "rp-1"), f"{self.old} could be erased. Argo CD seems to manage it")

    @needs_admission_policies
    def test_one_that_was_edited_does_not_count(self):
        self.assertEqual(self.pinning_in(self.plan("unbind", "rp-1"))["state"], "holds")
        self.addCleanup(pin.remove, self.api)
        self.api.patch("ValidatingAdmissionPolicyBinding", None, NAME, spec={"validationActions": ["Warn"]})
        self.assertIn("somebody has changed", self.pinning_in(self.plan("unbind", "rp-1"))["text"])

    @needs_admission_policies
    def test_an_unbind_of_a_protected_claim_does_not_start(self):
        self.apply(self.plan("protect", "pvc/datadir-rp-1"))
        before = self.volumes()
        self.assertIn("would stop halfway", self.apply(self.plan("unbind", "rp-1"), outcome="refused")["message"])
        self.assertEqual(self.volumes(), before)
        self.assertEqual(self.volume(self.old)["spec"]["persistentVolumeReclaimPolicy"], "Delete")


class LastCopy(WaitCase):
    def lose(self, index: int) -> dict:
        self.api.delete("Node", None, self.api.get("Pod", self.ns, f"rp-{index}")["spec"]["nodeName"])
        incidents.evict_broker(self.api, self.ns, f"rp-{index}")
        objects.add_node(self.api, self.ns, 10 + index)
        return self.plan("unbind", f"rp-{index}")

    def test_the_third_unbind_in_a_row_warns_even_if_the_old_volumes_are_gone(self):
        incidents.healthy_brokers(self.api, self.ns)
        for index in (0, 1):
            plan = self.lose(index)
            self.assertNotIn("no-replica", warnings_of(plan))
            for volume in self.apply(plan)["retainedVolumes"]:
                self.api.delete("PersistentVolume", None, volume)
            await_running(self.api, self.ns, 3)
        (warning,) = [each for each in self.lose(2)["warnings"] if each["code"] == "no-replica"]
        self.assertRegex(warning["text"], "only copy .* rp-0 started empty .* rp-1 started empty")

    def test_a_single_replica_is_told_that_there_is_no_other(self):
        waits.two_lost_disks(self.api, self.ns)
        (warning,) = [each for each in self.plan("unbind", "orders-0")["warnings"] if each["code"] == "no-replica"]
        self.assertRegex(warning["text"], "orders-0 has no other replica, .* The pod starts empty")


class Queue(WaitCase):
    def test_two_members_of_a_set_that_deletes_claims(self):
        pins = {f"{claim}-rp-{index}": node for claim in ("datadir", "cache") for index, node in enumerate((0, 1, 1))}
        incidents.add_brokers(self.api, self.ns, pins, pod_spec={})
        await_running(self.api, self.ns, 3)
        policy = {"persistentVolumeClaimRetentionPolicy": {"whenScaled": "Delete"}}
        is_kept = (
            "persistentVolumeClaimRetentionPolicy" in self.api.patch("StatefulSet", self.ns, "rp", spec=policy)["spec"]
        )
        old = self.volumes()
        self.api.delete("Node", None, node_name(self.ns, 1))
        for pod in ("rp-1", "rp-2"):
            incidents.evict_broker(self.api, self.ns, pod)

        result = self.apply(self.plan("queue", f"{self.ns}-1"))
        self.assertEqual(set(result["retainedVolumes"]), {old[name] for name in old if not name.endswith("-0")})
        kept = {volume for name, volume in self.volumes().items() if is_kept and not name.endswith("-2")}
        self.assertEqual(set(result.get("keptVolumes", [])), kept)
        for record in result["ids"]:
            self.assert_verifies(record)


class Annotations(WaitCase):
    KEPT = {
        "helm.sh/resource-policy": "keep",
        "argocd.argoproj.io/sync-options": "Prune=false",
        "backup.example.com/token": "s3cr3t-of-the-claim",
    }

    def assert_handed_on(self, claim: str):
        self.api.patch("PersistentVolumeClaim", self.ns, claim, metadata={"annotations": self.KEPT})
        old = self.api.uid("PersistentVolumeClaim", self.ns, claim)
        plan = self.plan("reattach", claim)
        self.assertIn("Prune=false", plan["kubectl"])
        record = self.apply(plan)["id"]
        new = self.api.get("PersistentVolumeClaim", self.ns, claim)["metadata"]
        self.assertNotEqual(new["uid"], old)
        self.assertLessEqual(self.KEPT.items(), new["annotations"].items())
        self.assertNotIn("s3cr3t", json.dumps([plan, self.ask("report", record)]))
        self.assert_verifies(record)

    def test_of_a_claim_that_the_plan_makes(self):
        waits.deleted_shared_claim(self.api, self.ns)
        self.assert_handed_on("files")

    def test_of_a_claim_that_its_stateful_set_makes(self):
        waits.deleted_claim(self.api, self.ns)
        self.assert_handed_on("data-db-0")
