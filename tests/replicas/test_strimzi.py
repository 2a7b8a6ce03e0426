"""Against the stand-in for Strimzi and Kafka."""

from cli import steps_of, warnings_of
from lab import members, objects, strimzi
from lab.objects import node_name

from .case import ReplicaCase

CLAIM = "data-0-bus-brokers-1"


class Strimzi(ReplicaCase):
    pod = "bus-brokers-1"
    flags = ("--rules", "extended")

    def test_a_broker_gets_a_new_disk_and_its_old_one_back(self):
        strimzi.lost_kafka_broker(self.api, self.ns)
        old = self.volumes()[CLAIM]
        plan = self.assert_answer("safe", "lead all 3 partitions")
        deleted = [f"delete PersistentVolumeClaim/{self.ns}/{CLAIM}", f"delete Pod/{self.ns}/{self.pod}"]
        self.assertEqual((steps_of(plan)[-2:], warnings_of(plan)), (deleted, {"may-return"}))
        self.assertCountEqual(
            steps_of(plan)[:-2], [f"patch PersistentVolume/{each}" for each in self.volumes().values()]
        )
        self.steer(behind=[1])
        run = self.start_applying(plan)
        self.await_progress(run, "3 under-replicated partitions")
        self.steer(hidden="underreplicated")
        self.await_progress(run, "metrics lack")
        self.steer(behind=[], hidden=" ")
        result = self.result_of(run)
        self.assertEqual((result["recovery"]["state"], result["retainedVolumes"]), ("caught-up", [old]))
        self.assert_verifies(result)

        objects.set_kubelet(self.api, node_name(self.ns, 1), up=True)
        restore = self.plan("restore", self.pod)
        self.assertEqual(warnings_of(restore), {"newer-writes"})
        self.assert_verifies(self.apply(restore))
        self.assertEqual(self.volumes()[CLAIM], old)

    def test_each_state_of_kafka(self):
        strimzi.lost_kafka_broker(self.api, self.ns)
        usual = members.read_state(self.lab, self.ns) | {"unfenced": [], "unclean": 0, "dead": [], "quorum": True}
        usual["hidden"] = " "
        only_copy = {"partitions": [*usual["partitions"], [1]], "min_isr": 1}
        for title, state, answer, words in [
            ("one replica", only_copy, "unsafe", "1 offline partition"),
            ("before the broker is fenced", only_copy | {"unfenced": [1]}, "unknown", "lead 2 of 4"),
            ("an unclean election", {"unclean": 1}, "unknown", "not in sync"),
            ("under the minimum", {"min_isr": 3}, "unknown", "fewer replicas in sync"),
            ("a broker does not answer", {"dead": ["bus-brokers-2"], "unfenced": [2]}, "unknown", "lead 1 of 3"),
            ("no controller answers", {"dead": ["bus-mixed-0"]}, "unknown", "bus-mixed-0 gave no usable answer"),
            ("one that leads nothing", {"unfenced": [9]}, "unknown", "3 brokers as active, and 2 answered"),
            ("no count under the minimum", {"hidden": "underminisr", "min_isr": 3}, "unknown", "metrics lack"),
            ("no count of brokers", {"hidden": "activebroker"}, "unknown", "metrics lack"),
            ("no count of unclean elections", {"hidden": "unclean", "unclean": 1}, "unknown", "do not say whether"),
            ("no quorum", {"quorum": False}, "unsafe", "no active controller"),
        ]:
            with self.subTest(title):
                self.steer(**usual | state)
                self.assert_answer(answer, words)
        self.api.patch("Kafka", self.ns, "bus", metadata={"annotations": {strimzi.PAUSE: "true"}})
        self.assertIn("is paused", self.unbind(status=3)["reason"])

    def test_a_kraft_controller_is_refused(self):
        strimzi.add_kafka(self.api, self.ns)
        self.pod = "bus-mixed-0"
        members.lose_node(self.api, self.ns, 0, self.pod)
        self.assertIn("is a KRaft controller", self.unbind(status=3)["reason"])
        for label in ("strimzi.io/controller-role", "strimzi.io/component-type"):
            labels = {"strimzi.io/controller-role": "false", label: "zookeeper" if "type" in label else None}
            self.api.patch("Pod", self.ns, self.pod, metadata={"labels": labels})
            self.assertIn("do not rule out that it is a KRaft controller", self.unbind(status=3)["reason"])
