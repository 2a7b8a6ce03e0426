"""`grow` on real nodes, judged by the file systems and the bytes on them."""

import json

from lab import databases, objects
from lab.api import until
from lab.side_by_side import load_tests  # noqa: F401

from .driver_case import FIRST_MINOR_THAT_LOWERS_REQUESTS, DriverCase

SET = ("grow", "sts/db", "--size")
CLAIM = ("grow", "pvc/data-db-0", "--size")


class Grow(DriverCase):
    def run_members(self, replicas: int = 2, **spec) -> list[bytes]:
        self.driver.install(self.pool)
        self.add_db(replicas=replicas, **spec)
        return [self.await_data(f"db-{index}") for index in range(replicas)]

    def size_of_template(self) -> str:
        spec = self.api.get("StatefulSet", self.ns, "db")["spec"]
        return spec["volumeClaimTemplates"][0]["spec"]["resources"]["requests"]["storage"]

    def starts(self) -> dict[str, tuple]:
        pods = self.api.list("Pod", self.ns)
        return {
            each["metadata"]["name"]: (each["metadata"]["uid"], each["status"]["containerStatuses"][0]["restartCount"])
            for each in pods
        }

    def assert_all_grown(self, size: str, data: list[bytes]):
        for index, held in enumerate(data):
            self.assert_grown(size, held, f"db-{index}")
        self.assertEqual(self.size_of_template(), size)
        self.assertEqual(self.api.list("Secret", self.ns), [])

    def assert_keeps_no_env_value(self, *answers: dict):
        stored = b"".join(each.read_bytes() for each in (self.folder / "data").rglob("*") if each.is_file())
        self.assertNotIn(databases.PASSWORD["value"].encode(), stored + json.dumps(answers).encode())

    def test_a_full_member_runs_again_and_no_other_restarts(self):
        data = self.run_members(persistentVolumeClaimRetentionPolicy={"whenDeleted": "Delete", "whenScaled": "Delete"})
        databases.fill(self.api, self.ns, "db-0")
        databases.fail_to_write(self.api, self.ns, "db-0")
        self.await_cause("pod/db-0", "disk-full", remedies=["grow"])
        healthy, volumes = self.starts()["db-1"], self.volumes()
        plan = self.plan(*SET, "32Mi")
        result = self.apply(plan)
        self.assert_all_grown("32Mi", data)
        self.assertEqual((self.starts()["db-1"], self.volumes()), (healthy, volumes))
        self.assert_verifies(result["id"])
        self.assert_keeps_no_env_value(plan, result, self.ask("report", result["id"]))
        self.scale(3)
        self.assert_grown("32Mi", self.await_data("db-2"), "db-2")

    def test_one_claim_takes_only_the_remediator(self):
        data = self.run_db()
        self.act_as("remediator")
        self.assertTrue(self.plan(*SET, "32Mi")["missingRights"])
        self.apply(self.plan(*CLAIM, "32Mi"))
        self.assert_grown("32Mi", data)
        self.assertEqual(self.size_of_template(), "16Mi")

    def test_a_set_takes_the_grower_too(self):
        data = self.run_members(1)
        self.act_as("remediator", "grower")
        self.assertEqual(self.apply(self.plan(*SET, "32Mi"))["notes"], [])
        self.assert_all_grown("32Mi", data)

    def test_the_next_server_side_apply_has_no_conflict(self):
        data = self.run_members(1)
        manifest = self.api.get("StatefulSet", self.ns, "db")
        manifest = {key: manifest[key] for key in ("apiVersion", "kind", "spec")} | {"metadata": {"name": "db"}}

        def deploy(*flags):
            self.kubectl("apply", "--server-side", "-n", self.ns, "-f", self.save("db.json", manifest), *flags)

        manifest["spec"]["minReadySeconds"] = 1
        deploy()
        self.apply(self.plan(*SET, "32Mi"))
        manifest["spec"]["volumeClaimTemplates"][0]["spec"]["resources"]["requests"]["storage"] = "32Mi"
        manifest["spec"]["minReadySeconds"] = 2
        deploy()
        self.assert_all_grown("32Mi", data)

    def test_a_partitioned_rollout_is_refused(self):
        self.run_members(updateStrategy={"rollingUpdate": {"partition": 1}})
        old = self.api.uid("Pod", self.ns, "db-1")
        self.kubectl("rollout", "restart", "statefulset/db", "-n", self.ns)
        until(lambda: self.api.uid("Pod", self.ns, "db-1") not in (old, None), "db-1 to be replaced")
        self.assertIn("is in a rollout, and db-0 still has an older version", self.refusal(*SET, "32Mi"))
        self.assertEqual(len(self.plan(*CLAIM, "32Mi")["steps"]), 1)

    def test_what_the_api_server_would_refuse_is_refused_first(self):
        self.run_members()
        self.assertIn("cannot shrink", self.refusal(*SET, "8Mi"))
        self.api.add("ResourceQuota", self.ns, "room", spec={"hard": {"requests.storage": "56Mi"}})
        until(lambda: self.api.get("ResourceQuota", self.ns, "room")["status"].get("used"), "the quota's count")
        self.assertIn("room", self.refusal(*SET, "32Mi"))
        self.assertTrue(self.plan(*CLAIM, "32Mi")["steps"])
        self.api.patch("StorageClass", None, self.driver.storage_class, allowVolumeExpansion=False)
        self.assertIn("allows no expansion", self.refusal(*CLAIM, "32Mi"))

    def test_an_operators_claim_is_refused_with_its_field(self):
        self.run_db()
        cluster = self.api.add("Redpanda", self.ns, "rp")
        self.api.patch(
            "StatefulSet",
            self.ns,
            "db",
            metadata={"ownerReferences": [objects.reference(cluster) | {"controller": True}]},
        )
        for words in (SET, CLAIM):
            self.assertRegex(self.refusal(*words, "32Mi"), "An operator decides.*Redpanda")

    def test_a_size_that_the_driver_refuses_stays_out_of_the_template(self):
        data = self.run_members(1)
        self.driver.set_faults(largest_size="64Mi")
        if self.api.minor() >= FIRST_MINOR_THAT_LOWERS_REQUESTS:
            failed = self.apply(self.plan(*SET, "128Mi"), outcome="failed")
            self.assertIn("the driver refuses the size 128Mi", failed["message"])
            self.assertEqual(self.size_of_template(), "16Mi")
        else:
            self.apply(self.plan(*SET, "128Mi"), "--wait", "8s", outcome="timed-out")
            return self.assertEqual(self.size_of_template(), "16Mi")
        self.apply(self.plan(*SET, "32Mi"))
        self.assert_all_grown("32Mi", data)

    def test_pods_restart_one_at_a_time_and_only_if_the_driver_needs_it(self):
        data = self.run_members()
        self.driver.set_faults(grows_at_mount=True)
        before = self.starts()
        first = self.apply(self.plan(*SET, "32Mi"), outcome="timed-out")
        self.assertEqual(self.starts(), before)
        plan = self.plan("finish", first["id"])
        self.assertEqual([each["verb"] for each in plan["steps"]].count("evict"), 2)
        self.apply(plan)
        self.assert_all_grown("32Mi", data)
        one, other = sorted(self.api.list("Pod", self.ns), key=lambda pod: pod["metadata"]["creationTimestamp"])
        ready = next(each for each in one["status"]["conditions"] if each["type"] == "Ready")
        self.assertLessEqual(ready["lastTransitionTime"], other["metadata"]["creationTimestamp"])

    def test_a_kill_while_no_set_exists_is_finished_from_the_record(self):
        data = self.run_members()
        before = self.starts()
        plan = self.apply_until_killed("POST", "/statefulsets", *SET, "32Mi")
        self.assertIsNone(self.api.get("StatefulSet", self.ns, "db"))
        self.assertIn("unfinished-grow", [each["type"] for each in self.findings()])
        result = self.apply(self.plan("finish", self.ask("audit")["records"][0]["id"]))
        self.assert_all_grown("32Mi", data)
        self.assertEqual(self.starts(), before)
        self.assert_verifies(result["id"])
        self.assert_keeps_no_env_value(plan, result)

    def test_its_kubectl_commands_do_the_same(self):
        data = self.run_members()
        before, script = self.starts(), self.plan(*SET, "32Mi")["kubectl"]
        self.run_script(script, timeout=150)
        self.assert_all_grown("32Mi", data)
        self.assertEqual(self.starts(), before)
