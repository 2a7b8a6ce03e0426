"""Claims that were deleted or made again: reattach and release, and each way in which they can go wrong."""

from lab import objects, waits
from lab.api import until
from lab.kubelet import mounts_in
from lab.objects import await_running

from cli import steps_of, warnings_of

from .case import WaitCase

RETAIN = {"persistentVolumeReclaimPolicy": "Retain"}


class ClaimCase(WaitCase):
    def claim(self, name: str = "data-db-0") -> dict:
        return self.api.get("PersistentVolumeClaim", self.ns, name)

    def add_budget(self, app: str, **limit):
        self.api.add("PodDisruptionBudget", self.ns, app, spec={"selector": {"matchLabels": {"app": app}}, **limit})
        until(
            lambda: self.api.get("PodDisruptionBudget", self.ns, app)["status"]["currentHealthy"], "the budget's status"
        )

    def add_namesake(self, claim: str, uid: str | None) -> str:
        spec = {"metadata": {"namespace": self.ns, "name": claim, "uid": self.ns + "-stale"}}
        reference = {"namespace": self.ns, "name": claim, "uid": uid}
        return objects.add_volume(self.api, spec, objects.pin_to(f"{self.ns}-0"), claimRef=reference, **RETAIN)[
            "metadata"
        ]["name"]

    def assert_reattached(self, before: dict[str, str], pods: int = 1):
        await_running(self.api, self.ns, pods)
        self.assertEqual(self.volumes(), before)
        self.assertEqual(set(mounts_in(self.lab, self.ns)), set(before.values()), "a pod ran on another volume")
        for name in before:
            self.assertEqual(
                (self.claim(name)["status"]["phase"], self.claim(name)["metadata"].get("deletionTimestamp")),
                ("Bound", None),
            )
        self.assertEqual(self.findings("--unbind-after", "0s"), [])


class DeletedUnderAPod(ClaimCase):
    def test_it_is_data_at_risk_and_ends_on_its_own_volume_beside_a_stale_one(self):
        waits.deleted_claim(self.api, self.ns, ("data", "wal"))
        stale = self.add_namesake("data-db-0", "an-earlier-claim")
        before, pod = self.volumes(), self.uids("Pod")
        self.assertEqual({each["severity"] for each in self.findings("--unbind-after", "0s")}, {"data-at-risk"})
        self.await_cause("pvc/data-db-0", "held-by-pod", "Pod/db-0", ["reattach"])
        self.assertIn("The data of claim data-db-0 is at risk", self.why("sts/db")["text"])
        self.assertIn("not " + stale, self.refusal("reattach", "data-db-0", "--volume", stale))
        self.assertIn("StatefulSet db would recreate", self.refusal("release", "data-db-0"))

        result = self.apply(self.plan("reattach", "data-db-0"))
        self.assert_reattached(before)
        self.assertNotEqual(self.uids("Pod"), pod)
        self.assertEqual(
            (len(mounts_in(self.lab, self.ns)), sorted(result["retainedVolumes"])), (4, sorted(before.values()))
        )
        self.assert_verifies(result["id"])

    def test_the_plan_makes_the_claim_of_a_deployment_without_its_dead_owner(self):
        waits.add_cluster(self.api, self.ns)
        waits.add_claim(self.api, self.ns, "files")
        owner = objects.reference(self.api.add("ConfigMap", self.ns, "release"))
        self.api.patch(
            "PersistentVolumeClaim", self.ns, "files", metadata={"ownerReferences": [owner], "labels": {"a": "b"}}
        )
        waits.add_deployment(self.api, self.ns, replicas=2, **waits.mounting("files"))
        await_running(self.api, self.ns, 2)
        self.api.delete("ConfigMap", self.ns, "release")
        until(lambda: "deletionTimestamp" in self.claim("files")["metadata"], "the collector")
        before, plan = self.volumes(), self.plan("reattach", "files")
        self.assertEqual(plan["warnings"], [])
        self.assert_verifies(self.apply(plan)["id"])
        self.assert_reattached(before, 2)
        made = self.claim("files")["metadata"]
        self.assertEqual((made["labels"], made.get("ownerReferences")), ({"a": "b"}, None))

    def test_keep_only_restarts_nothing_and_says_what_is_left(self):
        waits.deleted_claim(self.api, self.ns)
        pods = self.uids("Pod")
        self.assertIn("would start empty", self.apply(self.plan("reattach", "data-db-0", "--keep-only"))["message"])
        self.assertEqual(self.volume(self.volumes()["data-db-0"])["spec"]["persistentVolumeReclaimPolicy"], "Retain")
        self.assertEqual(self.uids("Pod"), pods)

    def test_what_is_wrong_with_the_volume(self):
        waits.deleted_claim(self.api, self.ns)
        volume = self.volumes()["data-db-0"]
        rival = self.add_namesake("data-db-0", None)
        self.assertIn("could bind to that volume instead", self.refusal("reattach", "data-db-0"))
        self.api.patch("PersistentVolume", None, rival, spec={"claimRef": {"name": "another"}})
        for change, words in (
            ({"capacity": {"storage": "1Gi"}}, "has 1Gi"),
            ({"capacity": {"storage": "100Gi"}, "storageClassName": "old"}, 'has "old"'),
            ({"storageClassName": objects.STORAGE_CLASS, "accessModes": ["ReadOnlyMany"]}, "ReadOnlyMany"),
        ):
            self.api.patch("PersistentVolume", None, volume, spec=change)
            self.assertIn(words, self.refusal("reattach", "data-db-0"))
        self.api.delete("PersistentVolume", None, volume)
        self.assertIn("would disappear", self.refusal("reattach", "data-db-0"))
        self.assertEqual(self.log.writes(), [])

    def test_a_holder_that_could_not_be_placed(self):
        waits.deleted_claim(self.api, self.ns)
        self.kubectl("cordon", self.node)
        self.assertIn("it is cordoned", self.refusal("reattach", "data-db-0"))

    def test_a_replacement_that_admission_would_refuse(self):
        waits.deleted_shared_claim(self.api, self.ns)
        self.label_namespace("pod-security.kubernetes.io/enforce", "restricted")
        until(lambda: "refused" in self.plan("reattach", "files", status=None), "the policy")
        self.assertIn("PodSecurity", self.refusal("reattach", "files"))
        self.label_namespace("pod-security.kubernetes.io/enforce", None)
        waits.add_webhook(self.api, self.ns, resource="persistentvolumeclaims")
        until(lambda: "CREATE of persistentvolumeclaims" in self.refusal("reattach", "files"), "the webhook")

    def test_a_holder_that_would_stay_or_come_back_as_another(self):
        waits.deleted_claim(self.api, self.ns, imagePullSecrets=[{"name": "gone"}])
        strategy = {"type": "OnDelete", "rollingUpdate": None}
        template = {"metadata": {"annotations": {"version": "2"}}}
        self.api.patch("StatefulSet", self.ns, "db", spec={"updateStrategy": strategy, "template": template})
        until(lambda: warnings_of(self.plan("reattach", "data-db-0")) == {"new-revision", "input-missing"}, "warnings")
        self.api.patch("Pod", self.ns, "db-0", metadata={"finalizers": [waits.FINALIZER]})
        self.assertIn("could stay Terminating", self.refusal("reattach", "data-db-0"))

    def test_a_bare_holder(self):
        waits.add_cluster(self.api, self.ns, 1)
        waits.add_claim(self.api, self.ns, "files")
        waits.add_pod(self.api, self.ns, "bare", **waits.mounting("files"))
        await_running(self.api, self.ns, 1)
        self.api.delete("PersistentVolumeClaim", self.ns, "files")
        self.assertIn("No controller", self.refusal("reattach", "files"))
        self.assertIn("still uses the claim", self.refusal("release", "files"))

    def test_holders_that_a_budget_would_stop_halfway(self):
        waits.deleted_shared_claim(self.api, self.ns, 2)
        self.add_budget("web", maxUnavailable=1)
        self.assertIn("blocks halfway", self.refusal("reattach", "files"))

    def test_a_refused_dry_run_leaves_the_claim_bound(self):
        waits.deleted_claim(self.api, self.ns)
        waits.add_webhook(self.api, self.ns, resource="pods/eviction")
        until(lambda: self.plan("reattach", "data-db-0")["checks"][-1]["dryRun"] != "holds", "the webhook")
        self.apply(self.plan("reattach", "data-db-0"), outcome="refused")
        self.assertNotIn("claimRef", str(self.log.writes()))

    def test_an_eviction_that_is_refused_after_all_binds_the_claim_again(self):
        waits.deleted_claim(self.api, self.ns)
        pods = self.uids("Pod")

        def forbid(api):
            api.add(
                "PodDisruptionBudget",
                self.ns,
                "db",
                spec={"selector": {"matchLabels": {"app": "db"}}, "minAvailable": 1},
            )
            until(lambda: api.get("PodDisruptionBudget", self.ns, "db")["status"]["currentHealthy"])
            until(lambda: api.get("PersistentVolumeClaim", self.ns, "data-db-0")["status"]["phase"] == "Lost")

        self.before_request("POST", "/eviction", forbid)
        result = self.apply(self.plan("reattach", "data-db-0"), outcome="failed")
        self.assertIn("still Terminating", str(result["notes"]))
        until(lambda: self.claim()["status"]["phase"] == "Bound", "the claim to be bound again")
        self.assertEqual(self.uids("Pod"), pods)


class MadeAgain(ClaimCase):
    def test_a_claim_that_names_its_volume(self):
        volume = waits.released_volume(self.api, self.ns)
        self.await_cause("deploy/web", "volume-released", "PersistentVolume/" + volume, ["reattach"])
        self.apply(self.plan("reattach", "files"))
        self.assert_reattached({"files": volume})

    def test_a_restored_claim_stays_lost_beside_a_reservation_and_needs_its_uid(self):
        volume = waits.released_volume(self.api, self.ns, {"annotations": {"pv.kubernetes.io/bind-completed": "yes"}})
        self.api.patch("PersistentVolume", None, volume, spec={"claimRef": {"uid": None, "resourceVersion": None}})
        until(lambda: self.volume(volume)["status"]["phase"] == "Available", "the reservation")
        with self.assertRaises(AssertionError):
            until(lambda: self.claim("files")["status"]["phase"] != "Lost", seconds=3)
        self.await_cause("pvc/files", "volume-released", remedies=["reattach"])
        self.apply(self.plan("reattach", "files"))
        self.assert_reattached({"files": volume})

    def test_without_a_link_the_user_names_the_volume(self):
        volume = waits.released_volume(self.api, self.ns, names_it=False)
        self.assertIn("--volume " + volume, self.await_cause("deploy/web", "volume-released")["commands"][0])
        self.assertIn(volume, self.refusal("reattach", "files"))
        self.apply(self.plan("reattach", "files", "--volume", volume))
        self.assert_reattached({"files": volume})

    def test_a_spare_that_is_reserved_for_a_claim_that_has_gone_is_not_taken_for_its_own(self):
        volume = waits.released_volume(self.api, self.ns)
        self.api.delete("PersistentVolumeClaim", self.ns, "files")
        until(lambda: not self.claim("files"), "the claim to go")
        spare = self.add_namesake("files", None)
        self.assertRegex(self.refusal("reattach", "files"), "Choose one with --volume")
        self.assertIn("could bind to that volume instead", self.refusal("reattach", "files", "--volume", volume))
        self.api.delete("PersistentVolume", None, spare)
        until(lambda: not self.volume(spare), "the spare to go")
        self.apply(self.plan("reattach", "files", "--volume", volume))
        self.assert_reattached({"files": volume})

    def test_a_volume_that_was_released_under_delete(self):
        volume = waits.released_volume(self.api, self.ns)
        self.api.patch("PersistentVolume", None, volume, metadata={"labels": {"lab/wiper": "paused"}})
        self.api.patch("PersistentVolume", None, volume, spec={"persistentVolumeReclaimPolicy": "Delete"})
        self.assertIn("erasing may have begun", self.refusal("reattach", "files"))
        self.apply(self.plan("reattach", "files", "--keep-only"))
        self.assertIn("erasing may have begun", self.why("pvc/files")["advice"])
        self.assertEqual(warnings_of(self.plan("reattach", "files")), {"erasing-begun"})


class Release(ClaimCase):
    def test_the_claim_goes_and_its_volume_stays(self):
        waits.finished_holder(self.api, self.ns)
        volume = self.volumes()["export"]
        self.await_cause("pvc/export", "held-by-pod", "Pod/backup", ["release"])
        plan = self.plan("release", "export")
        self.assertEqual(steps_of(plan), ["patch PersistentVolume/" + volume, f"delete Pod/{self.ns}/backup"])
        self.assert_verifies(self.apply(plan)["id"])
        self.assertEqual(self.volumes(), {})
        until(lambda: self.volume(volume)["status"]["phase"] == "Released", "the release")
        self.assertEqual(self.volume(volume)["spec"]["persistentVolumeReclaimPolicy"], "Retain")
