"""Each cause, in the state that the real controllers leave."""

from lab import incidents, objects, pki, waits
from lab.api import RBAC, until
from lab.maintenance import apart
from lab.objects import CLAIM_SPEC, await_running, prod_scheduler, running_pods

from cli import ROOT

from .case import WaitCase


class Placement(WaitCase):
    def test_node_gone(self):
        incidents.dead_node(self.api, self.ns)
        answer = self.await_cause("sts/rp", "node-gone", f"Node/{self.ns}-1", ["unbind"])
        self.assertEqual(answer["chain"][:2], [f"StatefulSet/{self.ns}/rp", f"Pod/{self.ns}/rp-1"])

    def test_node_occupied(self):
        incidents.deadlock(self.api, self.ns, redpanda=False)
        answer = self.await_cause("pvc/datadir-rp-1", "node-occupied", "Pod/rp-0", ["move", "unbind"])
        self.assertIn(f"Unbind/{self.ns}/rp-1", answer["cycle"])
        self.assertFalse(self.why("pod/rp-0")["stuck"])

    def test_node_cordoned_closes_a_cycle_with_the_drain(self):
        waits.add_cluster(self.api, self.ns)
        for claim in ("data-db-0", "data-db-1"):
            waits.add_claim(self.api, self.ns, claim)
        waits.add_set(self.api, self.ns, replicas=2)
        self.add_budget("db", maxUnavailable=1)
        await_running(self.api, self.ns, 2)
        self.kubectl("cordon", self.node)
        self.assertFalse(self.why("node/" + self.node)["stuck"])
        self.api.delete("Pod", self.ns, "db-1")
        waits.await_unschedulable(self.api, self.ns)
        answer = self.await_cause("node/" + self.node, "node-cordoned", "Node/" + self.node)
        self.assertLessEqual({f"PodDisruptionBudget/{self.ns}/db", f"Pod/{self.ns}/db-1"}, set(answer["cycle"]))
        self.assertRegex(answer["advice"], "kubectl uncordon.*--disable-eviction")

    def add_budget(self, app: str, **limit):
        self.api.add("PodDisruptionBudget", self.ns, app, spec={"selector": {"matchLabels": {"app": app}}, **limit})

    def test_budget(self):
        waits.add_cluster(self.api, self.ns, 1)
        waits.add_deployment(self.api, self.ns)
        self.add_budget("web", minAvailable=1)
        await_running(self.api, self.ns, 1)
        self.assertEqual(self.findings("--unbind-after", "0s"), [])
        self.kubectl("cordon", self.node)
        self.await_cause("node/" + self.node, "budget", "PodDisruptionBudget/web", [])

    def test_node_full(self):
        waits.add_cluster(self.api, self.ns)
        waits.add_pod(self.api, self.ns, "hog", cpu="6", **waits.on_node(self.ns, 0))
        await_running(self.api, self.ns, 1)
        waits.add_claim(self.api, self.ns, "data-db-0")
        waits.add_set(self.api, self.ns, cpu="4")
        self.await_cause("sts/db", "node-full", "Node/" + self.node, [])
        self.assertNotIn("Gate", self.ctl("explain", "db-0", "-n", self.ns).stdout)

    def test_disks_apart(self):
        waits.add_cluster(self.api, self.ns)
        for index, claim in enumerate(("data-db-0", "wal-db-0")):
            waits.add_claim(self.api, self.ns, claim, None, **waits.within_zone(self.ns, index))
        waits.add_set(self.api, self.ns, claims=("data", "wal"))
        self.await_cause("sts/db", "disks-apart", remedies=[])

    def test_zone_empty(self):
        waits.add_cluster(self.api, self.ns)
        volume = waits.add_claim(self.api, self.ns, "data-db-0", None, **waits.within_zone(self.ns, 7))
        waits.add_set(self.api, self.ns)
        self.await_cause("sts/db", "zone-empty", "PersistentVolume/" + volume, [])

    def test_an_ordinary_rollout_and_a_stateless_drain_raise_no_finding(self):
        waits.add_cluster(self.api, self.ns, 3)
        waits.add_deployment(self.api, self.ns, replicas=2, **apart("web"))
        self.add_budget("web", maxUnavailable=1)
        await_running(self.api, self.ns, 2)
        self.kubectl("rollout", "restart", "deployment/web", "-n", self.ns)
        self.assertEqual(self.findings(), [])
        self.kubectl("rollout", "status", "deployment/web", "-n", self.ns)
        node = objects.running_pods(self.api, self.ns)[0]["spec"]["nodeName"]
        self.kubectl("cordon", node)
        self.assertEqual(self.findings("--unbind-after", "0s"), [])
        self.kubectl("drain", node)
        await_running(self.api, self.ns, 2)
        self.assertEqual(self.findings("--unbind-after", "0s"), [])


class Claims(WaitCase):
    def test_no_class(self):
        waits.add_cluster(self.api, self.ns, 1)
        waits.add_set(self.api, self.ns, claim=CLAIM_SPEC | {"storageClassName": "fast"})
        self.assertIn("local-disk", self.await_cause("sts/db", "no-class", "StorageClass/fast", [])["advice"])

    def test_no_default_class(self):
        waits.add_cluster(self.api, self.ns, 1)
        waits.add_set(self.api, self.ns, claim=CLAIM_SPEC | {"storageClassName": None})
        mark = "storageclass.kubernetes.io/is-default-class"
        self.assertIn(f"{mark}=true", self.await_cause("sts/db", "no-class")["advice"])
        if self.api.minor() >= 26:
            self.addCleanup(self.kubectl, "annotate", "storageclass/local-disk", f"{mark}-")
            self.kubectl("annotate", "storageclass/local-disk", f"{mark}=true")

            def runs() -> bool:
                prod_scheduler(self.api, self.api.list("PersistentVolumeClaim", self.ns))
                return bool(running_pods(self.api, self.ns))

            until(runs, "the pod to run")

    def test_no_capacity(self):
        waits.add_cluster(self.api, self.ns, 1)
        by_hand = {"provisioner": "kubernetes.io/no-provisioner", "volumeBindingMode": "WaitForFirstConsumer"}
        self.api.add("StorageClass", None, self.ns, **by_hand)
        waits.add_set(self.api, self.ns, claim=CLAIM_SPEC | {"storageClassName": self.ns})
        self.await_cause("sts/db", "no-capacity", "PersistentVolumeClaim/data-db-0", [])

    def test_selected_node_gone(self):
        incidents.selected_node(self.api, self.ns)
        answer = self.await_cause("pod/rp-1", "selected-node-gone", remedies=["reselect"])
        self.assertEqual([each["cause"] for each in answer["others"]], ["selected-node-gone"])

    def test_volume_lost(self):
        waits.add_cluster(self.api, self.ns, 1)
        volume = waits.add_claim(self.api, self.ns, "files")
        self.api.delete("PersistentVolume", None, volume)
        self.assertEqual(self.why("pv/" + volume)["severity"], "data-at-risk")
        self.api.patch("PersistentVolume", None, volume, metadata={"finalizers": None})
        self.await_cause("pvc/files", "volume-lost", "PersistentVolume/" + volume, [])

    def test_attached_elsewhere(self):
        waits.add_cluster(self.api, self.ns)
        waits.add_claim(self.api, self.ns, "files", None)
        for index, name in enumerate(("first", "second")):
            waits.add_pod(self.api, self.ns, name, **waits.mounting("files"), **waits.on_node(self.ns, index))
            await_running(self.api, self.ns, 1)
        answer = self.await_cause("pod/second", "attached-elsewhere", remedies=[])
        self.assertEqual(answer["cycle"], [])
        until(lambda: "Multi-Attach" in str(self.why("pod/second")["proof"]), "the controller's Event to be quoted")

        self.api.patch("Node", None, self.node, metadata={"labels": {"lab/attacher": "paused"}})
        self.api.delete("Pod", self.ns, "first")
        attachment = answer["root"]
        until(lambda: self.why(attachment)["stuck"], "the detach to begin")
        self.await_cause(attachment, "attached-elsewhere", attachment, [])
        finalizer = "external-attacher/disk-csi-lab-test"
        self.assertIn("storage driver", self.refusal("drop-finalizer", attachment, "--finalizer", finalizer))
        self.api.patch("Node", None, self.node, metadata={"labels": {"lab/attacher": None}})
        until(lambda: not self.why("pod/second")["stuck"], "the pod to start")

    def test_a_crash_is_quoted_and_counted_but_no_finding(self):
        waits.add_cluster(self.api, self.ns, 1)
        waits.add_pod(self.api, self.ns, "crasher", {"lab/fate": "crashes"})
        await_running(self.api, self.ns, 1)
        self.assertIn("CrashLoopBackOff", self.await_cause("pod/crasher", "other")["text"])
        self.assertEqual(self.findings("--unbind-after", "0s"), [])
        self.assertEqual(self.ask("scan", "-n", self.ns, "--unbind-after", "0s")["otherPodsDown"], 1)

    def test_without_a_right_the_chain_ends_at_unknown_and_the_viewer_role_has_it(self):
        waits.rollout_deadlock(self.api, self.ns)
        self.kubectl("apply", "-f", ROOT / "resources/rbac/viewer.yaml")
        rules = self.api.get("ClusterRole", None, "unknot-viewer")["rules"]
        fewer = [each | {"resources": sorted(set(each["resources"]) - {"volumeattachments"})} for each in rules]
        self.api.add("ClusterRole", None, self.ns, rules=fewer)
        role = {"apiGroup": RBAC.split("/")[0], "kind": "ClusterRole", "name": self.ns}
        account = {"kind": "ServiceAccount", "namespace": self.ns, "name": "default"}
        self.api.add("ClusterRoleBinding", None, self.ns, roleRef=role, subjects=[account])
        token = self.kubectl("create", "token", "default", "-n", self.ns).stdout.strip()
        server = {
            "server": f"https://127.0.0.1:{self.api.facts['port']}",
            "certificate-authority": str(self.lab / "ca.crt"),
        }
        self.env["KUBECONFIG"] = str(self.save("config", pki.kubeconfig(server, {"token": token})))
        self.assertIn("volumeattachments.storage.k8s.io", self.await_cause("deploy/web", "unknown")["advice"])
        self.api.patch("ClusterRole", None, self.ns, rules=rules)
        self.await_cause("deploy/web", "rollout-deadlock")


class Admission(WaitCase):
    def test_creation_refused_by_a_quota(self):
        waits.add_cluster(self.api, self.ns, 1)
        self.api.add("ResourceQuota", self.ns, "none", spec={"hard": {"pods": "0"}})
        until(lambda: self.api.get("ResourceQuota", self.ns, "none")["status"].get("hard"), "the quota's status")
        waits.add_deployment(self.api, self.ns)
        waits.add_set(self.api, self.ns)
        for target in ("deploy/web", "sts/db", "pod/db-0"):
            self.await_cause(target, "creation-refused", "ResourceQuota/none", [])
        self.assertEqual(
            [each["incident"] for each in self.findings("--unbind-after", "0s")],
            [f"incident ResourceQuota/{self.ns}/none"] * 2,
        )

    def test_webhook_deadlock(self):
        waits.add_cluster(self.api, self.ns, 1)
        waits.add_webhook(self.api, self.ns)
        probe = ("run", "probe", "--image=c", "--dry-run=server", "-n", self.ns)
        until(lambda: self.kubectl(*probe, check=False).returncode, "the webhook to be called")
        waits.add_deployment(self.api, self.ns)
        webhook = "ValidatingWebhookConfiguration/" + self.ns
        self.await_cause("deploy/web", "creation-refused", webhook)
        waits.add_deployment(self.api, self.ns, "guard")
        for target in ("deploy/guard", "deploy/web"):
            self.assertIn(
                f"Service/{self.ns}/guard", self.await_cause(target, "webhook-deadlock", webhook, [])["cycle"]
            )


class Deletions(WaitCase):
    def test_api_unavailable(self):
        objects.add_namespace(self.api, self.ns)
        spec = {"group": "gauges.lab.test", "version": "v1", "groupPriorityMinimum": 100, "versionPriority": 100}
        service = {"namespace": "default", "name": "no-such-service"}
        self.api.add(
            "APIService", None, "v1.gauges.lab.test", spec=spec | {"service": service, "insecureSkipTLSVerify": True}
        )
        self.addCleanup(self.api.delete, "APIService", None, "v1.gauges.lab.test")
        until(lambda: self.why("apiservice/v1.gauges.lab.test")["stuck"], "the API to be found dead")
        self.api.delete("Namespace", None, self.ns)
        until(
            lambda: self.api.get("Namespace", None, self.ns)["status"].get("conditions"), "the controller's complaint"
        )
        answer = self.await_cause("ns/" + self.ns, "api-unavailable", "APIService/v1.gauges.lab.test", [])
        self.assertIn("Do not empty", answer["advice"])

    def test_an_owner_in_the_foreground_waits_for_a_dependent(self):
        objects.add_namespace(self.api, self.ns)
        owner = objects.reference(self.api.add("ConfigMap", self.ns, "owner")) | {"blockOwnerDeletion": True}
        self.api.add("Widget", self.ns, "part", {"finalizers": [waits.FINALIZER], "ownerReferences": [owner]})
        until(lambda: self.api.get("Widget", self.ns, "part"))
        self.api.delete("ConfigMap", self.ns, "owner", propagationPolicy="Foreground")
        self.assertIn("was added by lab", self.await_cause("cm/owner", "finalizer", "Widget/part")["text"])

    def test_a_definition_waits_for_its_objects(self):
        objects.add_namespace(self.api, self.ns)
        objects.define_kind(self.api, "Sprocket")
        self.api.add("Sprocket", self.ns, "last", {"finalizers": [waits.FINALIZER]})
        self.api.delete("CustomResourceDefinition", None, "sprockets.lab.test")
        self.await_cause("crd/sprockets.lab.test", "finalizer", "Sprocket/last", ["drop-finalizer"])
        self.apply(self.plan("drop-finalizer", "sprocket/last", "--finalizer", waits.FINALIZER))
        until(lambda: not self.api.get("CustomResourceDefinition", None, "sprockets.lab.test"), "the definition to go")
