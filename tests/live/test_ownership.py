"""The migration, the outage and its two cures, on the real garbage collector and authenticator."""

import json
import time

from cli import findings_of
from lab import incidents, objects
from lab.api import until
from lab.simplyblock import ACCOUNT, SET_LABEL, daemon_set_of

from .case import LabCase


class Ownership(LabCase):
    def token_of_base(self) -> str:
        return objects.pod_token(self.api, self.ns, next(name for name in self.uids("Pod") if "-base-" in name))

    def test_an_old_operators_revert_restarts_no_pod(self):
        incidents.shared_account(self.api, self.ns)
        pods = self.uids("Pod")
        with self.start(*self.confirmation(self.plan("migrate"), "--settle", "60s")) as running:
            # Its round also passes the account from owner to owner, which would end the run before the switch.
            until(lambda: "OnDelete" in str(self.api.get("DaemonSet", self.ns, daemon_set_of("base"))["spec"]))
            self.label_namespace("lab/operator", "old")
            result = json.loads(running.communicate()[0])
        self.assertEqual(result["outcome"], "reverted", result)
        self.assertRegex(result["message"], "^manager wrote the")
        time.sleep(2)  # Long enough for the DaemonSet controller to act on the strategy that was put back.
        self.assertEqual(self.uids("Pod"), pods)
        daemons = self.api.get("DaemonSet", self.ns, daemon_set_of("base"))
        self.assertEqual(daemons["spec"]["updateStrategy"]["type"], "RollingUpdate")
        self.assertNotIn("unknot/saved-update-strategy", daemons["metadata"]["annotations"])

    def test_keeping_the_larger_set_restarts_one_pod(self):
        incidents.shared_account(self.api, self.ns)
        pods = self.uids("Pod")
        self.apply(self.plan("migrate", "--keep", "base"))
        self.assertEqual(len(pods.keys() - self.uids("Pod").keys()), 1)
        self.assertEqual(self.plan("migrate")["steps"], [])

    def test_the_outage_and_the_restart(self):
        incidents.shared_account(self.api, self.ns)
        token = self.token_of_base()
        incidents.delete_account_owner(self.api, self.ns)
        self.assertEqual(self.status_with(token), 401)
        stale = self.uids("Pod")
        scan = self.ask("scan", "-n", self.ns)
        self.assertEqual(findings_of(scan), sorted(f"stale-token Pod/{self.ns}/{name}" for name in stale))
        self.assertIn(f"{ACCOUNT} was deleted and recreated", scan["findings"][0]["text"])

        budget = {"selector": {"matchLabels": {SET_LABEL: "base"}}}
        self.api.add("PodDisruptionBudget", self.ns, "hold", spec=budget | {"minAvailable": 3})
        with self.start(*self.confirmation(self.plan("restart"))) as running:
            until(
                lambda: any(each["responseStatus"]["code"] == 429 for each in self.log.writes()), "the budget to refuse"
            )
            self.assertEqual(self.uids("Pod"), stale)
            self.api.delete("PodDisruptionBudget", self.ns, "hold")
            self.assertEqual(json.loads(running.communicate()[0])["outcome"], "done")
        evictions = [
            each["stageTimestamp"][:19]
            for each in self.log.writes()
            if "eviction" in each["requestURI"] and each["responseStatus"]["code"] == 201
        ]
        starts = sorted(pod["status"]["startTime"][:19] for pod in self.api.list("Pod", self.ns))
        self.assertEqual(len(evictions), 3)
        self.assertTrue(all(start <= eviction for start, eviction in zip(starts, evictions[1:])), "one at a time")
        self.assertEqual(self.status_with(self.token_of_base()), 200)
        self.assertEqual(self.ask("scan", "-n", self.ns)["findings"], [])

    def test_retiring_keeps_the_account_and_its_tokens(self):
        incidents.shared_account(self.api, self.ns)
        token, account = self.token_of_base(), self.api.uid("ServiceAccount", self.ns, ACCOUNT)
        owner = {"ownerReferences": [objects.reference(self.api.get("StorageNodeSet", self.ns, "expansion"))]}
        self.api.add("PersistentVolumeClaim", self.ns, "disk", owner, spec=objects.CLAIM_SPEC)
        self.apply(self.plan("retire", "storagenodeset/expansion"))
        objects.await_running(self.api, self.ns, 3)
        self.assertEqual(list(self.uids("StorageNodeSet")), ["base"])
        self.assertEqual(list(self.uids("PersistentVolumeClaim")), ["disk"])
        self.assertEqual(self.api.uid("ServiceAccount", self.ns, ACCOUNT), account)
        self.assertEqual(self.status_with(token), 200)

    def test_healthy_workloads_give_no_findings(self):
        incidents.healthy_brokers(self.api, self.ns)
        pod = {"containers": [{"name": "c", "image": "c"}], "nodeSelector": {"lab/pool": self.ns}}
        for kind, name in (("Deployment", "web"), ("Deployment", "api"), ("DaemonSet", "agent")):
            self.api.add(
                kind,
                self.ns,
                name,
                spec={
                    "selector": {"matchLabels": {"app": name}},
                    "template": {"metadata": {"labels": {"app": name}}, "spec": pod},
                },
            )
        self.api.add("Service", self.ns, "web", spec={"selector": {"app": "web"}, "ports": [{"port": 80}]})
        self.api.add("Job", self.ns, "once", spec={"template": {"spec": pod | {"restartPolicy": "Never"}}})
        objects.await_running(self.api, self.ns, 10)
        scan = self.ask("scan", "-n", f"{self.ns},default,kube-system,kube-public")
        self.assertEqual((scan["findings"], scan["unread"]), ([], ["VolumeUsage"]))  # These nodes have no kubelet.

    def test_a_broken_aggregated_api_is_unread(self):
        self.api.add(
            "APIService",
            None,
            "v1.broken.test",
            spec={
                "group": "broken.test",
                "version": "v1",
                "groupPriorityMinimum": 1,
                "versionPriority": 1,
                "service": {"namespace": "default", "name": "no-such-service"},
            },
        )
        self.addCleanup(self.api.delete, "APIService", None, "v1.broken.test")
        self.assertEqual(until(lambda: self.ask("scan", "-n", "default")["unread"]), ["*.broken.test"])

    def test_a_snapshot_holds_a_budget_as_its_controller_counts_it(self):
        incidents.healthy_brokers(self.api, self.ns)
        spec = {"minAvailable": 2, "selector": {"matchLabels": incidents.GROUP_LABELS}}
        self.api.add("PodDisruptionBudget", self.ns, "rp", spec=spec)
        until(lambda: self.api.get("PodDisruptionBudget", self.ns, "rp")["status"]["currentHealthy"] == 3)
        items = self.ask("snapshot", "-n", self.ns)["items"]
        [status] = [each["status"] for each in items if each["kind"] == "PodDisruptionBudget"]
        self.assertEqual((status["disruptionsAllowed"], status["desiredHealthy"], status["expectedPods"]), (1, 2, 3))

    def test_a_list_of_several_pages_is_read_whole_and_each_page_once(self):
        self.api.add("Namespace", None, self.ns)
        names = [f"paged-{number:03}" for number in range(510)]
        for name in names:
            self.api.add("ConfigMap", self.ns, name)
        held = [each["metadata"]["name"] for each in self.ask("snapshot", "-n", self.ns)["items"]]
        self.assertEqual([name for name in held if name.startswith("paged-")], names)
        self.assertEqual(sum("/configmaps?" in each["requestURI"] for each in self.log.requests()), 3)

    def test_dumps_and_a_snapshot_of_a_real_cluster(self):
        incidents.deadlock(self.api, self.ns, redpanda=False)
        live = self.ask("scan", "-n", self.ns, "--unbind-after", "0s")["findings"]
        self.assertEqual([each["verdict"] for each in live], ["proven"])
        self.ctl("snapshot", "--file", self.folder / "snapshot.json")
        self.save("get.yaml", self.kubectl("get", "pods,pvc,pv,nodes,sc,sts", "-A", "-o", "yaml").stdout)
        # The lab has no kubelets to ask for logs, and kubectl asks only about the pods of the namespaces that it dumps.
        self.kubectl("cluster-info", "dump", "--namespaces", "default", "--output-directory", self.folder / "info")
        self.save("rest.json", self.kubectl("get", "pods,pvc,pv,sc,sts", "-A", "-o", "json").stdout)
        for paths in (["snapshot.json"], ["get.yaml"], ["info", "rest.json"]):
            sources = [f"--from={self.folder / path}" for path in paths]
            self.assertEqual(self.ask("scan", "-n", self.ns, "--unbind-after", "0s", *sources)["findings"], live, paths)
