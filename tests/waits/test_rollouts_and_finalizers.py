"""unblock-rollout and drop-finalizer, and each way in which they can go wrong."""

from lab import objects, waits
from lab.api import until
from lab.waits import FINALIZER

from cli import warnings_of

from .case import WaitCase


class Rollout(WaitCase):
    def test_the_new_pod_gets_the_disk(self):
        waits.rollout_deadlock(self.api, self.ns)
        answer = self.await_cause("deploy/web", "rollout-deadlock", remedies=["unblock-rollout"])
        self.assertLessEqual({f"Pod/{self.ns}/{name}" for name in self.uids("Pod")}, set(answer["cycle"]))
        self.assertEqual(self.findings(), [])
        self.assertIn(
            "waiting long enough", self.ask("plan", "unblock-rollout", "web", "-n", self.ns, status=3)["reason"]
        )
        plan = self.plan("unblock-rollout", "web")
        self.assertEqual(warnings_of(plan), {"downtime"})
        self.assert_verifies(self.apply(plan)["id"])
        self.assertEqual(
            [pod["spec"]["nodeName"] for pod in self.api.list("Pod", self.ns)], [objects.node_name(self.ns, 1)]
        )
        self.assertEqual(self.api.get("Deployment", self.ns, "web")["spec"]["strategy"], {"type": "Recreate"})

    def test_a_new_pod_with_another_wait_would_leave_none_that_serves(self):
        waits.add_cluster(self.api, self.ns)
        waits.add_claim(self.api, self.ns, "shared", None)
        waits.add_pod(self.api, self.ns, "other", **waits.mounting("shared"), **waits.on_node(self.ns, 0))
        objects.await_running(self.api, self.ns, 1)
        waits.rollout_deadlock(self.api, self.ns, ["shared"])
        answer = self.await_cause("deploy/web", "rollout-deadlock", remedies=[])
        self.assertEqual([each["cause"] for each in answer["others"]], ["attached-elsewhere"])
        self.assertIn("no pod would be serving", self.refusal("unblock-rollout", "web"))

    def test_an_old_pod_whose_claim_was_deleted(self):
        waits.rollout_deadlock(self.api, self.ns)
        plan = self.plan("unblock-rollout", "web")
        self.api.delete("PersistentVolumeClaim", self.ns, "files")
        self.apply(plan, outcome="refused")
        self.assertEqual(self.log.writes(), [])


class Finalizer(WaitCase):
    def test_the_namespace_goes_once_the_finalizer_is_dropped(self):
        waits.orphaned_finalizer(self.api, self.ns)
        self.api.delete("Namespace", None, self.ns)
        answer = self.await_cause("ns/" + self.ns, "finalizer", "Widget/cache", ["drop-finalizer"])
        self.assertIn("No pod has a name like", answer["advice"])
        refusal = self.refusal("drop-finalizer", "ns/" + self.ns, "--finalizer", "kubernetes")
        self.assertIn("belongs to Kubernetes itself", refusal)
        words = ("drop-finalizer", "widget/cache", "--finalizer", FINALIZER)
        self.assertIn("for only", self.ask("plan", *words, "-n", self.ns, status=3)["reason"])
        plan = self.plan(*words)
        self.assertEqual(warnings_of(plan), {"clean-up-skipped"})
        self.assert_verifies(self.apply(plan)["id"])
        until(lambda: not self.api.get("Namespace", None, self.ns), "the namespace to go")

    def test_only_that_one_goes(self):
        objects.add_namespace(self.api, self.ns)
        self.api.add("Widget", self.ns, "cache", {"finalizers": ["example.com/first", FINALIZER]})
        words = ("drop-finalizer", "widget/cache", "--finalizer", "example.com/first")
        self.assertIn("is not being deleted", self.refusal(*words))
        self.api.delete("Widget", self.ns, "cache")
        self.assertIn("still Terminating", self.apply(self.plan(*words))["message"])
        self.assertEqual(self.api.get("Widget", self.ns, "cache")["metadata"]["finalizers"], [FINALIZER])

    def test_the_last_one_would_take_a_disk_along(self):
        waits.orphaned_finalizer(self.api, self.ns)
        waits.add_claim(self.api, self.ns, "files")
        owner = objects.reference(self.api.get("Widget", self.ns, "cache"))
        self.api.patch("PersistentVolumeClaim", self.ns, "files", metadata={"ownerReferences": [owner]})
        self.assertIn("would erase volume", self.refusal("drop-finalizer", "widget/cache", "--finalizer", FINALIZER))

    def test_a_node_keeps_its_finalizer_until_it_is_drained(self):
        waits.add_cluster(self.api, self.ns)
        waits.add_pod(self.api, self.ns, "last", **waits.on_node(self.ns, 0))
        objects.await_running(self.api, self.ns, 1)
        node = objects.node_name(self.ns, 0)
        self.api.patch("Node", None, node, metadata={"finalizers": [FINALIZER]})
        self.api.delete("Node", None, node)
        words = ("drop-finalizer", f"node/{node}", "--finalizer", FINALIZER)
        self.assertIn("still has pods to evict", self.refusal(*words))
        self.api.delete("Pod", self.ns, "last")
        until(lambda: not self.api.get("Pod", self.ns, "last"), "the pod to go")
        plan = self.plan(*words)
        self.assertEqual([each["state"] for each in plan["proof"] if each["rule"] == "node-drained"], ["holds"])
        self.assert_verifies(self.apply(plan)["id"])
        self.assertFalse(self.api.get("Node", None, node))

    def test_a_dead_webhook_keeps_anybody_from_removing_it(self):
        waits.orphaned_finalizer(self.api, self.ns)
        waits.add_webhook(self.api, self.ns, "UPDATE", "lab.test", "widgets")
        self.await_cause("widget/cache", "api-unavailable", "ValidatingWebhookConfiguration/" + self.ns, [])

    def test_the_last_pod_of_a_deleted_namespace_holds_all_of_its_claims(self):
        waits.add_cluster(self.api, self.ns)
        volume = waits.add_claim(self.api, self.ns, "unmounted")
        waits.add_pod(self.api, self.ns, "last", **waits.on_node(self.ns, 0))
        objects.await_running(self.api, self.ns, 1)
        self.api.patch("Pod", self.ns, "last", metadata={"finalizers": [FINALIZER]})
        self.api.delete("Namespace", None, self.ns)
        until(lambda: self.api.get("Pod", self.ns, "last")["metadata"].get("deletionGracePeriodSeconds") == 0)
        if self.api.minor() >= 33:
            claim = self.api.get("PersistentVolumeClaim", self.ns, "unmounted")
            self.assertNotIn("deletionTimestamp", claim["metadata"])
            self.assertIn("would erase volume", self.refusal("drop-finalizer", "pod/last", "--finalizer", FINALIZER))
            self.api.patch("Pod", self.ns, "last", metadata={"finalizers": None})
        until(lambda: not self.volume(volume), "the volume to be erased")
