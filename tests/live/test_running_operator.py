"""Retiring and migrating while simplyblock's operator runs."""

import json
import os
import signal
import time

from cli import steps_of, warnings_of
from lab import incidents, objects, simplyblock
from lab.api import until
from lab.simplyblock import ACCOUNT, NODE_API, PROXY, PROXY_SLICE, daemon_set_of

from .case import LabCase, needs_admission_policies

SHARED = (("ServiceAccount", ACCOUNT), ("Service", PROXY), ("Service", NODE_API), ("EndpointSlice", PROXY_SLICE))


class RunningOperator(LabCase):
    def shared_uids(self) -> list[str | None]:
        return [self.api.uid(kind, self.ns, name) for kind, name in SHARED]

    @needs_admission_policies
    def test_retiring_loses_nothing_that_is_shared(self):
        """UNKNOT_RETIRES sets the number of rounds."""
        incidents.shared_account(self.api, self.ns, base_pods=1)
        simplyblock.start(self.api, self.ns)
        shared = until(lambda: all(self.shared_uids()) and self.shared_uids())
        for _ in range(int(os.environ.get("UNKNOT_RETIRES", "2"))):
            self.api.add("StorageNodeSet", self.ns, "expansion")
            incidents.add_workers(self.api, self.ns, "expansion")
            plan = self.plan("retire", "storagenodeset/expansion")
            self.assertEqual(warnings_of(plan), {"finalizers", "storage-node-in-service"})
            record = self.apply(plan)["id"]
            time.sleep(1)  # The collector's turn.
            self.assertEqual(self.shared_uids(), shared)
            self.assertEqual(self.api.list("StorageNode", self.ns), [])
            self.assertEqual(list(self.uids("DaemonSet")), [daemon_set_of("base")])
            self.assertEqual(incidents.protections_in(self.api, self.ns), [])
        self.ctl("verify", self.save("report.json", self.ask("report", record)))

    @needs_admission_policies
    def test_the_account_is_protected_from_a_set_that_has_no_pod(self):
        incidents.shared_account(self.api, self.ns, base_pods=1)
        self.api.add("StorageNodeSet", self.ns, "broken")
        self.assertRegex(str(self.plan("retire", "storagenodeset/broken")["notes"]), f"policies protect.*{ACCOUNT}")

    def test_without_a_protection_it_takes_a_warning(self):
        incidents.shared_account(self.api, self.ns, base_pods=1)
        simplyblock.start(self.api, self.ns)
        self.assertIn("operator-running", warnings_of(self.plan("retire", "storagenodeset/expansion", "--unprotected")))

    def test_a_storage_node_that_cannot_go_keeps_its_set(self):
        incidents.shared_account(self.api, self.ns, base_pods=1)
        simplyblock.start(self.api, self.ns)
        incidents.add_workers(self.api, self.ns, "expansion")
        simplyblock.stop(self.api, self.ns)
        time.sleep(1)
        result = self.apply(self.plan("retire", "storagenodeset/expansion"), "--wait", "2s", outcome="timed-out")
        self.assertIn("the operator to finish deleting StorageNode", result["message"])
        self.assertNotIn("deletionTimestamp", self.api.get("StorageNodeSet", self.ns, "expansion")["metadata"])

    def test_a_killed_retire_is_finished_from_its_record(self):
        incidents.shared_account(self.api, self.ns, base_pods=1)
        account = self.api.uid("ServiceAccount", self.ns, ACCOUNT)
        self.api.patch("StorageNodeSet", self.ns, "expansion", metadata={"finalizers": ["lab.test/slow"]})
        with self.start(*self.confirmation(self.plan("retire", "storagenodeset/expansion"))) as running:
            until(lambda: self.api.get("StorageNodeSet", self.ns, "expansion")["metadata"].get("deletionTimestamp"))
            running.send_signal(signal.SIGKILL)
        until(
            lambda: self.api.get("StorageNodeSet", self.ns, "expansion")["metadata"]["finalizers"] == ["lab.test/slow"]
        )
        self.api.patch("StorageNodeSet", self.ns, "expansion", metadata={"finalizers": None})
        self.api.delete("Lease", self.ns, None)

        rest = self.plan("finish", self.ask("audit")["records"][0]["id"])
        self.assertEqual(steps_of(rest), [f"delete DaemonSet/{self.ns}/{daemon_set_of('expansion')}"])
        result = self.apply(rest)
        self.assertIn("did not check all the objects that the first run spared", result["message"])
        record = result["id"]
        self.assertEqual(self.api.uid("ServiceAccount", self.ns, ACCOUNT), account)
        self.assertEqual(incidents.protections_in(self.api, self.ns), [])
        self.assertEqual(self.plan("finish", record)["steps"], [])
        self.ctl("verify", self.save("report.json", self.ask("report", record)))

    def test_a_reverted_migration_removes_what_it_made(self):
        incidents.shared_account(self.api, self.ns)
        self.label_namespace("lab/operator", "ownerless")
        record = self.apply(self.plan("migrate"), "--settle", "20s", outcome="reverted")["id"]
        self.assertEqual(set(self.uids("ServiceAccount")), {"default", ACCOUNT})
        self.assertIsNone(self.api.get("ClusterRoleBinding", None, f"simplyblock-storage-node-binding-{self.ns}-base"))
        self.ctl("verify", self.save("report.json", self.ask("report", record)))

    def test_an_ownerless_account_is_no_hazard(self):
        objects.add_namespace(self.api, self.ns)
        for name in ("base", "expansion"):
            self.api.add("StorageNodeSet", self.ns, name)
            objects.add_node(self.api, self.ns, f"{name}-0", {simplyblock.SET_LABEL: name})
        simplyblock.start(self.api, self.ns, "ownerless")
        objects.await_running(self.api, self.ns, 3)
        self.assertNotIn(ACCOUNT, json.dumps(self.ask("scan", "-n", self.ns)["findings"]))
        plan = self.plan("migrate")
        self.assertEqual((warnings_of(plan), plan["suggestedKeeper"]), ({"no-hazard"}, None))

    def test_a_pod_that_would_be_refused_stops_the_migration(self):
        incidents.shared_account(self.api, self.ns)
        pods = self.uids("Pod")
        self.label_namespace("pod-security.kubernetes.io/enforce", "restricted")
        self.assertIn("would refuse a pod", self.apply(self.plan("migrate"), outcome="failed")["message"])
        self.assertEqual(self.uids("Pod"), pods)

    def test_an_overdrawn_quota_stops_the_migration_and_a_full_one_does_not(self):
        incidents.shared_account(self.api, self.ns, base_pods=1)
        pods = self.uids("Pod")

        def allow(count: str) -> None:
            self.api.patch("ResourceQuota", self.ns, "q", spec={"hard": {"pods": count}})
            counted = {"hard": {"pods": count}, "used": {"pods": "2"}}
            until(lambda: self.api.get("ResourceQuota", self.ns, "q")["status"] == counted, "the quota")

        self.api.add("ResourceQuota", self.ns, "q")
        allow("1")
        self.assertIn("ResourceQuota q would refuse", self.apply(self.plan("migrate"), outcome="failed")["message"])
        self.assertEqual(self.uids("Pod"), pods)
        allow("2")
        self.apply(self.plan("migrate"))

    def test_the_new_account_needs_the_constraints_of_the_old(self):
        incidents.shared_account(self.api, self.ns)
        for pod in self.uids("Pod"):
            self.api.patch("Pod", self.ns, pod, metadata={"annotations": {"openshift.io/scc": "privileged"}})
        self.assertIn("SecurityContextConstraints", self.apply(self.plan("migrate"), outcome="failed")["message"])
        rule = {"apiGroups": ["security.openshift.io"], "resources": ["securitycontextconstraints"], "verbs": ["use"]}
        self.api.add("Role", self.ns, "scc", rules=[rule])
        self.kubectl(
            "create", "rolebinding", "scc", "--role=scc", f"--serviceaccount={self.ns}:{ACCOUNT}-base", "-n", self.ns
        )
        self.apply(self.plan("migrate"))
