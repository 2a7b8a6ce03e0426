"""Against the stand-in for Redpanda's admin API."""

import json
import signal

from lab import objects, redpanda
from lab.objects import node_name
from lab.redpanda import TOPICS

from .case import ReplicaCase

ONLY_COPY = TOPICS | {"kafka/audit": [1]}


class Redpanda(ReplicaCase):
    pod = "redpanda-1"

    def setUp(self):
        super().setUp()
        redpanda.lost_broker(self.api, self.ns)

    def test_each_state_of_the_cluster(self):
        usual = {"topics": TOPICS, "moves": {}, "dead": [], "unnoticed": [], "old_release": False, "login": False}
        moving = {"topics": ONLY_COPY, "moves": {"kafka/audit": [0]}}
        for title, state, answer, words in [
            ("one broker is down", {}, "safe", "2 of Redpanda's 3 brokers are up, with a live majority and leader"),
            ("a release that names no leader", {"old_release": True}, "safe", "3 partitions"),
            ("one replica", {"topics": ONLY_COPY}, "unsafe", "1 partition on this disk"),
            ("one replica, not counted", {"topics": ONLY_COPY, "old_release": True}, "unsafe", "kafka/audit/0"),
            ("one replica, internal", {"topics": TOPICS | {"kafka_internal/tx": [1]}}, "unsafe", "kafka_internal/tx/0"),
            ("one replica, being moved", moving | {"old_release": True}, "unsafe", "kafka/audit/0"),
            ("two replicas", {"topics": TOPICS | {"kafka/pair": [0, 1]}}, "unsafe", "kafka/pair/0"),
            ("one replica elsewhere", {"topics": TOPICS | {"kafka/audit": [0]}}, "safe", "3 partitions"),
            ("a second broker is down", {"dead": ["redpanda-2"]}, "unsafe", "no controller"),
            ("and nobody noticed", {"dead": ["redpanda-2"], "unnoticed": [2]}, "unknown", "redpanda-2 gave no usable"),
            ("the lost one still runs", {"unnoticed": [1]}, "unknown", "still counts"),
            ("with the only copy", {"unnoticed": [1], "topics": ONLY_COPY}, "unsafe", "kafka/audit/0"),
            ("no partition is listed", {"topics": {}}, "unknown", "every partition"),
            ("a login", {"login": True}, "unknown", "asks for a login"),
        ]:
            with self.subTest(title):
                self.steer(**usual | state)
                self.assert_answer(answer, words)
        self.assertEqual({each["verb"] for each in self.probes()}, {"get"})

    def test_it_follows_the_broker_up_to_the_decommissioning(self):
        plan = self.assert_answer("safe", "brokers are up")
        decommission = f"kubectl --context=lab --namespace={self.ns} exec redpanda-0 -- rpk redpanda admin brokers "
        decommission += "decommission 1 --force"
        self.assertEqual(plan["replicas"]["stepsLeft"][0]["command"], decommission)
        result = self.apply(plan)
        self.assertEqual(result["recovery"]["state"], "needs-action")
        self.assertIn("has joined as broker 3", result["recovery"]["text"])
        self.assertEqual(result["recovery"]["stepsLeft"][0]["command"], decommission)
        self.assertNotIn("num_cores", json.dumps(self.assert_verifies(result)))
        told = self.ctl("report", result["id"], "--format", "md").stdout
        self.assertRegex(told, r"redpanda.?-2 \|.*\| yes \| sees the controller")
        self.assertIn("decommission 1", told)

    def test_it_has_caught_up_only_when_the_old_id_is_gone(self):
        self.steer(draining=[1])
        run = self.start_applying(self.unbind())
        self.await_progress(run, "its old id is being decommissioned")
        self.steer(removed=[1], topics={"kafka/orders": [0, 2, 3]}, behind=1)
        self.await_progress(run, "not every partition")
        self.steer(behind=0)
        self.assertEqual(self.result_of(run)["recovery"], self.caught_up())

    def test_an_old_id_in_maintenance_mode_is_not_waited_for(self):
        self.steer(maintenance=[1], dead=[self.pod])
        recovery = self.apply(self.unbind())["recovery"]
        self.assertEqual(recovery["state"], "needs-action", recovery)
        self.assertTrue(recovery["stepsLeft"][0]["command"].endswith("rpk cluster maintenance disable 1"), recovery)

    def test_survivors_that_hold_the_data_need_not_be_ready(self):
        for pod in ("redpanda-0", "redpanda-2"):
            self.api.patch(
                "Pod", self.ns, pod + "/status", status={"conditions": [objects.condition("Ready", "False")]}
            )
        self.assertNotIn("no-replica", [each["code"] for each in self.assert_answer("safe", "brokers")["warnings"]])
        self.assertIn("no-replica", [each["code"] for each in self.unbind("--no-probes")["warnings"]])

    def caught_up(self) -> dict:
        text = "redpanda-1 has joined as broker 3, its old id is gone, and no partition is under-replicated"
        return {"state": "caught-up", "text": text, "stepsLeft": []}

    def test_the_time_limit_does_not_fail_a_finished_unbind(self):
        self.steer(draining=[1])
        self.assertEqual(self.apply(self.unbind(), "--wait", "8s")["recovery"]["state"], "recovering")

    def test_a_cancel_only_ends_the_following(self):
        self.steer(draining=[1])
        run = self.start_applying(self.unbind())
        self.await_progress(run, "now watching the recovery")
        run.send_signal(signal.SIGINT)
        self.assertIn("stopped watching", self.result_of(run)["recovery"]["text"])
        self.assertEqual(self.api.list("Lease", self.ns), [])

    def test_more_at_stake_than_was_accepted_stops_the_run(self):
        self.steer(topics=ONLY_COPY)
        plan = self.assert_answer("unsafe", "kafka/audit/0")
        self.steer(topics=TOPICS | {"kafka/ledger": [1]})
        self.assert_stopped_untouched(plan, "more is at stake")
        for uncounted in ({"dead": ["redpanda-2"]}, {"dead": [], "login": True}):
            self.steer(topics=ONLY_COPY, **uncounted)
            self.assert_stopped_untouched(plan, "more is at stake")
        self.steer(login=False, draining=[1])
        run = self.start_applying(plan)
        self.await_progress(run, "its old id is being decommissioned")
        self.steer(removed=[1], topics={"kafka/orders": [0, 2, 3]})
        result = self.result_of(run)
        self.assertRegex(result["recovery"]["text"], "does not bring back .* kafka/audit/0")
        self.assert_verifies(result)

    def test_the_old_broker_is_not_taken_for_the_new_one(self):
        self.steer(unnoticed=[1], dead=["redpanda-1"])
        recovery = self.apply(self.unbind(), "--wait", "8s")["recovery"]
        self.assertEqual(
            (recovery["state"], recovery["text"]), ("recovering", "redpanda-1 has not joined Redpanda yet")
        )

    def test_an_answer_that_turns_unsafe_during_the_run_stops_it(self):
        self.before_first_deletion(lambda: self.steer(topics=ONLY_COPY))
        self.assert_stopped_untouched(self.assert_answer("safe", "brokers are up"), "kafka/audit/0")

    def test_an_edited_answer_breaks_the_plan(self):
        self.steer(topics=ONLY_COPY)
        plan = self.unbind()
        edited = plan | {"replicas": plan["replicas"] | {"answer": "safe"}}
        self.assertIn("edited", self.apply(edited, outcome="refused")["message"])

    def test_a_restore_needs_the_old_id(self):
        self.apply(self.unbind())
        objects.set_kubelet(self.api, node_name(self.ns, 1), up=True)
        for state in ({"draining": [1]}, {"draining": [], "removed": [1]}):
            self.steer(**state)
            self.assertIn("has been or is being decommissioned", self.plan("restore", self.pod, status=3)["reason"])
        unasked = self.plan("restore", self.pod, "--no-probes")
        self.assertIn("membership-unknown", [each["code"] for each in unasked["warnings"]])
        self.steer(removed=[])
        plan = self.plan("restore", self.pod)
        self.assertIn("The old id 1 of redpanda-1 is still a member", [each["text"] for each in plan["proof"]])
        self.assert_verifies(self.apply(plan))
