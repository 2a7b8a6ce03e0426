"""A node that stops answering: fence, queue and unfence."""

from lab import incidents, objects, waits
from lab.api import until
from lab.kubelet import mounts_in
from lab.objects import await_running, node_name

from cli import steps_of, warnings_of

from .case import WaitCase

FIRST_MINOR_WITH_FENCES = 26


class SilentNode(WaitCase):
    def fence_or_delete_the_pods(self) -> dict | None:
        if self.api.minor() >= FIRST_MINOR_WITH_FENCES:
            return self.apply(self.plan("fence", self.node))
        self.assertIn("ignores the taint", self.refusal("fence", self.node))
        self.kubectl("delete", "deploy/web", "-n", self.ns)  # Its old pod would be a fourth that fits nowhere.
        self.api.delete("Pod", self.ns, "?gracePeriodSeconds=0")
        return None

    def test_from_start_to_end(self):
        waits.databases_on_one_node(self.api, self.ns)
        old = self.volumes()
        waits.add_claim(self.api, self.ns, "files", None)
        waits.add_deployment(self.api, self.ns, **waits.mounting("files"), **waits.on_node(self.ns, 0))
        waits.add_pod(self.api, self.ns, "agent", tolerations=[{"operator": "Exists"}], **waits.on_node(self.ns, 0))
        await_running(self.api, self.ns, 5)
        self.assertIn("has not stopped", self.refusal("fence", self.node))
        waits.set_silent(self.api, self.ns)
        self.assertEqual(self.findings(), [])
        self.assertIn("for only", self.ask("plan", "fence", self.node, status=3)["reason"])

        self.api.patch("Deployment", self.ns, "web", spec={"template": {"spec": waits.on_node(self.ns, 1)}})
        self.await_cause("pod/" + waits.await_creating(self.api, self.ns), "attached-elsewhere", remedies=["fence"])
        self.await_cause("sts/orders", "node-down", "Node/" + self.node, ["fence"])
        found = self.findings("--unbind-after", "0s")
        self.assertEqual([each["incident"] for each in found], ["incident Node/" + self.node] * 5)

        if fenced := self.fence_or_delete_the_pods():
            self.assertIn(f"have not moved: {self.ns}/agent", str(fenced["notes"]))
            self.assertTrue(self.api.get("Pod", self.ns, "agent"))
            self.assert_verifies(fenced["id"])
            until(lambda: not self.why("deploy/web")["stuck"], "the network disk to move")
        waits.await_unschedulable(self.api, self.ns, 3)
        self.assertIn("plan queue " + self.node, self.ctl("scan", "-n", self.ns, "--unbind-after", "0s").stdout)
        result = self.apply(self.plan("queue", self.node))
        self.assertEqual((len(result["ids"]), sorted(result["retainedVolumes"])), (3, sorted(old.values())))
        for record in result["ids"]:
            self.assert_verifies(record)
        for claim, volume in old.items():
            self.assertNotEqual(self.volumes()[claim], volume)
            self.assertEqual(self.volume(volume)["spec"]["persistentVolumeReclaimPolicy"], "Retain")

        if fenced:
            self.assertIn("not ready", self.refusal("unfence", self.node))
        else:
            self.kubectl("taint", "node", self.node, "node.kubernetes.io/out-of-service=nodeshutdown:NoExecute")
        self.kubectl("taint", "node", self.node, "dedicated=db:NoSchedule")
        waits.set_silent(self.api, self.ns, False)
        self.await_cause("node/" + self.node, "other", remedies=["unfence"])
        self.apply(self.plan("unfence", self.node))
        self.assertEqual(
            [each["key"] for each in self.api.get("Node", None, self.node)["spec"]["taints"]], ["dedicated"]
        )

    def test_what_keeps_a_node_from_being_fenced(self):
        waits.deleted_claim(self.api, self.ns)
        objects.set_kubelet(self.api, self.node, up=False)
        self.assertIn("still reports", self.refusal("fence", self.node))
        self.await_cause("pod/db-0", "node-down", remedies=["reattach"])

        self.api.patch("Node", None, node_name(self.ns, 1), metadata={"labels": {"lab/kubelet": "silent"}})
        self.api.patch("Node", None, self.node, metadata={"labels": {"lab/kubelet": "silent"}})
        for index in range(2):
            until(lambda: waits.ready_status(self.api, node_name(self.ns, index)) == "Unknown", "silence")
        self.assertIn("points to a network fault", self.refusal("fence", self.node))
        for index in (2, 3):
            objects.add_node(self.api, self.ns, index)
        if self.api.minor() < FIRST_MINOR_WITH_FENCES:
            return self.assertIn("ignores the taint", self.refusal("fence", self.node))

        self.assertIn("would erase volume", self.refusal("fence", self.node))
        self.apply(self.plan("reattach", "data-db-0", "--keep-only"))
        plan = self.plan("fence", self.node)
        self.assertEqual(warnings_of(plan), {"machine-off", "strands-pod"})
        self.assertEqual(plan["steps"][0]["text"], "Reserve the volume for the next claim named data-db-0")
        self.api.add("Lease", "kube-node-lease", self.node)
        self.api.patch("Lease", "kube-node-lease", self.node, spec={"renewTime": objects.timestamp()[:-1] + ".999999Z"})
        self.assertIn("renewed its Lease", self.apply(plan, outcome="refused")["message"])
        self.assertNotIn("out-of-service", str(self.api.get("Node", None, self.node)))

    def test_a_deleted_claim_is_reserved_before_the_fence_and_moves_with_its_pod(self):
        waits.add_cluster(self.api, self.ns, 3)
        volume = waits.add_claim(self.api, self.ns, "data-db-0", None)
        waits.add_set(self.api, self.ns, terminationGracePeriodSeconds=3600)
        await_running(self.api, self.ns, 1)
        node = self.api.get("Pod", self.ns, "db-0")["spec"]["nodeName"]
        self.api.delete("PersistentVolumeClaim", self.ns, "data-db-0")
        waits.set_silent(self.api, self.ns, index=int(node.removesuffix(".lab")[-1]))
        self.api.delete("Pod", self.ns, "db-0")
        self.await_cause("sts/db", "node-down", remedies=["reattach", "fence"])
        self.assertIn("Now fence", self.apply(self.plan("reattach", "data-db-0"))["message"])
        self.await_cause("sts/db", "node-down", remedies=["fence"])
        if self.api.minor() < FIRST_MINOR_WITH_FENCES:
            return self.assertIn("ignores the taint", self.refusal("fence", node))
        plan = self.plan("fence", node)
        self.assertEqual(warnings_of(plan), {"machine-off"})
        self.apply(plan)
        until(lambda: len(objects.running_pods(self.api, self.ns)) == 1, "the pod to move", 150)
        self.assertEqual(mounts_in(self.lab, self.ns), [volume, volume])


class Queue(WaitCase):
    def test_it_warns_that_the_first_takes_the_last_room(self):
        incidents.add_brokers(self.api, self.ns, dict.fromkeys(("cache-rp-0", "cache-rp-1", "cache-rp-2"), 0), nodes=2)
        waits.await_unschedulable(self.api, self.ns, 2)
        self.assertNotIn("no-destination", warnings_of(self.plan("unbind", "rp-2")))
        crowded = [
            each["object"] for each in self.plan("queue", self.node)["warnings"] if each["code"] == "no-destination"
        ]
        self.assertEqual(crowded, [f"Pod/{self.ns}/rp-2"])

    def test_two_of_one_group_run_one_after_the_other(self):
        incidents.two_victims(self.api, self.ns)
        self.apply(self.plan("queue", self.node))
        await_running(self.api, self.ns, 3)

    def test_it_stops_at_the_first_that_is_not_done(self):
        waits.databases_on_one_node(self.api, self.ns)
        self.api.delete("Node", None, self.node)
        self.api.delete("Pod", self.ns, "?gracePeriodSeconds=0")
        waits.await_unschedulable(self.api, self.ns, 3)
        plan, claims = self.plan("queue", f"{self.ns}-0"), self.uids("PersistentVolumeClaim")
        self.assertEqual(len(steps_of(plan)), 9)
        edited = plan | {"parts": plan["parts"][::-1]}
        self.assertIn("was edited", self.apply(edited, outcome="refused")["message"])

        pause = {"annotations": {"unknot/pause-pvc-unbinder": "true"}}
        self.before_request(
            "DELETE", "/data-orders-0", lambda api: api.patch("StatefulSet", self.ns, "search", metadata=pause)
        )
        result = self.apply(self.plan("queue", f"{self.ns}-0"), outcome="failed")
        self.assertRegex(result["message"], "stopped at .*search-0 .2 of 3.*Gate 1")
        self.assertEqual(
            [name for name, uid in self.uids("PersistentVolumeClaim").items() if uid != claims[name]], ["data-orders-0"]
        )
