"""Against the stand-in for CloudNativePG."""

import re
import subprocess

from cli import steps_of, warnings_of
from lab import cnpg, objects, waits
from lab.api import until
from lab.objects import node_name

from .case import ReplicaCase

JOBS_OF_THE_CLUSTER = re.compile(r"/jobs\?(?!.*instanceName).*labelSelector=")


class CloudNativePg(ReplicaCase):
    pod = "pg-2"
    flags = ("--rules", "extended")

    def set_status(self, **status) -> None:
        self.api.patch("Cluster", self.ns, "pg", status=status)

    def assert_replaced(self, result: dict, old_volumes: list[str]) -> None:
        self.assertEqual(result["recovery"]["state"], "caught-up", result)
        self.assertCountEqual(result["retainedVolumes"], old_volumes)
        for name in old_volumes:
            volume = self.api.get("PersistentVolume", None, name)
            self.assertEqual(volume["spec"]["persistentVolumeReclaimPolicy"], "Retain")
            self.assertEqual([key for key in volume["metadata"]["annotations"] if "unbinder" in key], [])

    def test_the_whole_instance_is_replaced_and_cannot_be_restored(self):
        cnpg.lost_instance(self.api, self.ns)
        old = [self.volumes()[each] for each in ("pg-2", "pg-2-wal")]
        self.assertEqual(self.plan("unbind", self.pod, status=3)["refused"], "not-eligible")
        self.assertIn("plan unbind pg-2", self.ctl("scan", "-n", self.ns, "--unbind-after", "0s").stdout)
        plan = self.assert_answer("safe", "pg-1 is the running primary")
        claims = ["PersistentVolumeClaim/NS/pg-2", "PersistentVolumeClaim/NS/pg-2-wal"]
        deleted = [*claims, "Pod/NS/pg-2", "Job/NS/pg-2-join"]
        kept = [self.volumes()[each] for each in ("pg-1", "pg-1-wal")]  # Under an operator, nothing is at rest.
        patched = [f"patch PersistentVolume/{each}" for each in kept + old]
        self.assertEqual(steps_of(plan), patched + ["delete " + each.replace("NS", self.ns) for each in deleted])
        self.assertEqual(warnings_of(plan), {"may-return"})
        result = self.apply(plan)
        self.assert_replaced(result, old)
        self.assertEqual(sorted(self.volumes()), ["pg-1", "pg-1-wal", "pg-3", "pg-3-wal"])
        self.assert_verifies(result)
        self.assertNotIn("plan restore", self.ctl("report", result["id"], "--format", "md").stdout)
        for pod in ("pg-2", "pg-3"):
            self.assertIn("cannot put an old volume back", self.plan("restore", pod, status=3)["reason"])

    def test_it_has_caught_up_only_when_the_new_instance_has_replayed(self):
        cnpg.lost_instance(self.api, self.ns)
        self.steer(senders=["pg-2"], behind=["pg-3"])
        run = self.start_applying(self.assert_answer("safe", "with 0 replicas streaming"))
        self.await_progress(run, "pg-3 does not stream")
        self.steer(senders=[])
        self.await_progress(run, "pg-3 streams from the primary, but has not caught up yet")
        self.steer(behind=[])
        self.assertEqual(self.result_of(run)["recovery"]["state"], "caught-up")

    def test_a_replacement_under_the_same_name(self):
        cnpg.lost_instance(self.api, self.ns, {"lab/release": "1.30"})
        old = [self.volumes()[each] for each in ("pg-2", "pg-2-wal")]
        self.assert_replaced(self.apply(self.unbind()), old)
        self.assertNotIn(self.volumes()["pg-2"], old)

    def test_its_kubectl_commands_do_the_same(self):
        cnpg.lost_instance(self.api, self.ns)
        path = {"PATH": f"{self.lab}:{self.env['PATH']}"}
        commands = self.unbind()["kubectl"]
        subprocess.run(commands, shell=True, env=self.env | path, check=True, capture_output=True, timeout=60)
        until(lambda: "pg-3" in [each["metadata"]["name"] for each in objects.running_pods(self.api, self.ns)], "pg-3")

    def test_what_is_refused_and_what_the_primary_says(self):
        cnpg.lost_instance(self.api, self.ns)
        usual = {"currentPrimary": "pg-1", "targetPrimary": "pg-1"}
        for field in usual:
            self.set_status(**usual | {field: "pg-2"})
            self.assertIn("pg-2 is the primary", self.unbind(status=3)["reason"])
            self.assertNotIn("plan unbind", self.ctl("scan", "-n", self.ns, "--unbind-after", "0s").stdout)
        self.set_status(currentPrimary=None, targetPrimary=None)
        self.assertIn("does not say which instance", self.unbind(status=3)["reason"])
        self.set_status(**usual)
        for state, words in [
            ({"fenced": ["pg-1"]}, "fenced"),
            ({"replica_cluster": True}, "replica cluster"),
            ({"dead": ["pg-1"]}, "pg-1 gave no usable answer"),
        ]:
            self.steer(**{"fenced": [], "replica_cluster": False} | state)
            self.assert_answer("unknown", words)
        self.api.patch("Cluster", self.ns, "pg", metadata={"annotations": {cnpg.HALT: "disabled"}})
        self.assertIn(cnpg.HALT, self.unbind(status=3)["reason"])
        self.api.delete("Pod", self.ns, "pg-1", gracePeriodSeconds=0)
        cnpg.resume(self.api, self.ns)
        self.assert_answer("unsafe", "the primary pg-1 is not running")

    def test_a_failover_to_it_during_the_run_stops_it(self):
        cnpg.lost_instance(self.api, self.ns)
        self.before_first_deletion(lambda: self.set_status(targetPrimary="pg-2"))
        self.assert_stopped_untouched(self.unbind("--no-probes"), "pg-2 is the primary")

    def test_two_stuck_instances_do_not_wait_for_each_other(self):
        cluster = cnpg.add_halted_cluster(self.api, self.ns, 3)
        for index in (1, 2):
            objects.set_kubelet(self.api, node_name(self.ns, index), up=False)
            cnpg.add_pod(self.api, cluster, f"pg-{index + 1}")
        waits.await_unschedulable(self.api, self.ns, 2)
        cnpg.resume(self.api, self.ns)
        self.assertEqual(self.unbind(status=3)["gate"], "multi-node")
        first = self.apply(self.unbind("--override", "multi-node", "--reason", "both are lost"))
        self.assertEqual(first["recovery"]["state"], "needs-action")
        self.assertIn("while pg-3 is Pending", first["recovery"]["text"])
        self.assertEqual(self.apply(self.plan("unbind", "pg-3", *self.flags))["recovery"]["state"], "caught-up")

    def test_an_instance_that_is_not_ready_holds_up_the_next(self):
        cluster = cnpg.add_halted_cluster(self.api, self.ns, 3)
        cnpg.add_pod(self.api, cluster, "pg-3")
        objects.await_running(self.api, self.ns, 2)
        objects.set_kubelet(self.api, node_name(self.ns, 1), up=False)
        cnpg.add_pod(self.api, cluster, "pg-2")
        waits.await_unschedulable(self.api, self.ns)
        cnpg.resume(self.api, self.ns)
        self.assertNotIn("replacement-waits", str(self.unbind()["warnings"]))
        self.api.patch("Pod", self.ns, "pg-3/status", status={"conditions": [objects.condition("Ready", "False")]})
        plan = self.unbind()
        self.assertIn("until pg-3 is Ready", str(plan["warnings"]))
        self.meddle_with_requests(lambda relay: JOBS_OF_THE_CLUSTER.search(relay.path) and relay.refuse(403))
        message = self.apply(self.unbind(), "--wait", "5s", outcome="timed-out")["message"]
        self.assertRegex(message, "until pg-3 is Ready.*Unknot cannot see whether a Job has failed")

    def test_a_replacement_whose_job_fails_needs_action(self):
        cnpg.lost_instance(self.api, self.ns, {"lab/release": "1.30"})
        self.api.patch("Cluster", self.ns, "pg", metadata={"labels": {"lab/joins": "fail"}})
        recovery = self.apply(self.unbind())["recovery"]
        self.assertEqual(recovery["state"], "needs-action", recovery)
        self.assertIn("Job pg-2-join has failed", recovery["text"])

    def test_jobs_that_cannot_be_read_are_named_while_it_waits(self):
        cnpg.lost_instance(self.api, self.ns, {"lab/release": "1.30"})
        self.api.patch("Cluster", self.ns, "pg", metadata={"labels": {"lab/joins": "fail"}})
        self.meddle_with_requests(lambda relay: JOBS_OF_THE_CLUSTER.search(relay.path) and relay.refuse(403))
        self.await_progress(self.start_applying(self.unbind()), "Unknot cannot see whether a Job has failed")

    def test_the_job_of_another_instance_is_named_once(self):
        cluster = cnpg.add_halted_cluster(self.api, self.ns, 3, {"lab/joins": "fail"})
        cnpg.add_join_job(self.api, cluster, "pg-3")
        until(lambda: self.api.get("Job", self.ns, "pg-3-join")["status"].get("failed") == 2, "both attempts to fail")
        objects.set_kubelet(self.api, node_name(self.ns, 1), up=False)
        cnpg.add_pod(self.api, cluster, "pg-2")
        waits.await_unschedulable(self.api, self.ns)
        cnpg.resume(self.api, self.ns)
        plan = self.unbind()
        self.assertEqual(str(plan["warnings"]).count("until the Job of pg-3 has succeeded"), 1)
        for pod in self.api.list("Pod", self.ns):  # As the collector of ended pods does, in time.
            if pod["status"]["phase"] == "Failed":
                self.api.delete("Pod", self.ns, pod["metadata"]["name"])
        self.assertIn("Job pg-3-join has failed", self.apply(self.unbind())["recovery"]["text"])

    def test_an_instance_that_is_stuck_before_it_has_joined(self):
        self.replace_one_stuck_in_its_job("join")

    def test_an_instance_that_is_stuck_before_its_snapshot_is_restored(self):
        self.replace_one_stuck_in_its_job("snapshot-recovery")

    def replace_one_stuck_in_its_job(self, role: str):
        """One claim is on a lost node, and the other has no volume yet."""
        cluster = cnpg.add_halted_cluster(self.api, self.ns, 2)
        self.api.delete("PersistentVolumeClaim", self.ns, "pg-2-wal")
        until(lambda: "pg-2-wal" not in self.volumes(), "the claim to go")
        objects.set_kubelet(self.api, node_name(self.ns, 1), up=False)
        cnpg.add_claims(self.api, cluster, "pg-2")
        cnpg.add_join_job(self.api, cluster, "pg-2", role)
        cnpg.resume(self.api, self.ns)
        old, (self.pod,) = self.volumes()["pg-2"], waits.await_unschedulable(self.api, self.ns)
        self.assert_replaced(self.apply(self.unbind()), [old])
