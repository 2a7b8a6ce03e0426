"""Fixes on real kubelets, judged by the files on the disks."""

import json

from cli import steps_of
from lab import objects, real, waits
from lab.api import until
from lab.rack import Rack
from waits.case import WaitCase

FIRST_MINOR_WITH_FENCES = 26


class RealNodes(WaitCase):
    def files(self) -> dict[str, dict[str, bytes]]:
        return real.files_by_volume(self.api, self.ns)

    def read_in(self, pod: str, volume: str, check: bool = True) -> bytes:
        words = ("exec", pod, "-n", self.ns, "--", "cat", f"/disks/{volume}/data")
        return self.kubectl(*words, text=False, check=check).stdout

    def await_reading(self, pod: str, volume: str, wanted: bytes) -> None:
        """Just after a node is back, an exec can fail."""
        until(lambda: self.read_in(pod, volume, check=False) == wanted, f"{pod} to have its data")

    def policy_of(self, volume: str) -> str:
        return self.volume(volume)["spec"]["persistentVolumeReclaimPolicy"]

    def test_the_founding_deadlock(self):
        real.real_deadlock(self.api, self.ns)
        stuck = self.volumes()["cache-rp-1"]
        disk = objects.disk_of(self.volume(stuck))
        (Rack(self.lab).home_of(self.node) / "mnt/disks" / disk / "segment").write_bytes(b"from an earlier life")
        before, pods = self.files(), self.uids("Pod")
        self.assertEqual(sum(map(len, before.values())), 5)

        result = self.apply(self.plan("unbind", "rp-1"))
        real.await_starts(self.api, self.ns, 6)
        self.assertEqual({name: self.files()[name] for name in before}, before)
        self.assertEqual((result["retainedVolumes"], self.policy_of(stuck)), ([stuck], "Retain"))
        self.assertEqual(self.read_in("rp-1", "cache"), self.files()[self.volumes()["cache-rp-1"]]["data"])
        self.assertEqual([self.uids("Pod")[name] for name in ("rp-0", "rp-2")], [pods["rp-0"], pods["rp-2"]])
        self.assert_verifies(result["id"])

    def test_a_power_cut_is_fenced_queued_unfenced_and_restored(self):
        real.real_databases(self.api, self.ns)
        old, before = self.volumes(), self.files()
        real.cut_power(self.api, self.node)
        if self.api.minor() >= FIRST_MINOR_WITH_FENCES:
            plan = self.plan("fence", self.node)
            self.assertEqual(sorted(steps_of(plan)[:2]), [f"patch PersistentVolume/{each}" for each in sorted(before)])
            fenced = self.apply(plan)
            self.assert_verifies(fenced["id"])
            for volume in before:
                self.assertEqual(self.policy_of(volume), "Delete")
                self.assertNotIn("unknot/retained", self.volume(volume)["metadata"]["annotations"])
        else:
            self.kubectl("taint", "node", self.node, "node.kubernetes.io/out-of-service=nodeshutdown:NoExecute")
            self.api.delete("Pod", self.ns, "?gracePeriodSeconds=0")
        waits.await_unschedulable(self.api, self.ns, 2)

        self.apply(self.plan("queue", self.node))
        real.await_starts(self.api, self.ns, 4)
        meanwhile = self.files()
        self.assertEqual((len(meanwhile), {name: meanwhile[name] for name in before}), (4, before))
        self.assertNotEqual(self.read_in("orders-0", "data"), before[old["data-orders-0"]]["data"])

        real.restore_power(self.api, self.node)
        self.apply(self.plan("unfence", self.node))
        for name in ("orders", "search"):
            self.assert_verifies(self.apply(self.plan("restore", f"{name}-0"))["id"])
            self.await_reading(f"{name}-0", "data", before[old[f"data-{name}-0"]]["data"])
        self.assertEqual((self.volumes(), self.files()), (old, meanwhile))

    def test_a_claim_that_is_deleted_while_an_evicted_pod_shuts_down(self):
        """An eviction is only the start of a pod's end, so it needs Retain as much as a fence does."""
        real.add_nodes(self.api, self.ns, 1)
        objects.add_namespace(self.api, self.ns)
        self.api.add("ServiceAccount", self.ns, "db")
        volume = waits.add_claim(self.api, self.ns, "data-db-0")
        slow = real.writer("data", then="trap 'sleep 4; exit' TERM; sleep 999999 & wait")
        waits.add_set(self.api, self.ns, **slow | {"serviceAccountName": "db", "automountServiceAccountToken": True})
        real.await_starts(self.api, self.ns, 1)
        objects.await_running(self.api, self.ns, 1)
        before = self.files()
        objects.replace_account(self.api, self.ns, "db")

        run = self.start(*self.confirmation(self.plan("restart")))
        until(lambda: "deletionTimestamp" in self.api.get("Pod", self.ns, "db-0")["metadata"], "the eviction")
        self.api.delete("PersistentVolumeClaim", self.ns, "data-db-0")
        result = json.loads(run.communicate(timeout=150)[0])
        self.assertEqual(self.files()[volume], before[volume])
        self.assertEqual((result["outcome"], result["keptVolumes"]), ("failed", [volume]), result)
        self.assertIn("data-db-0 was recreated on another volume", result["message"])
        kept = [each for each in self.ask("scan", "-n", self.ns)["findings"] if each["type"] == "kept-volume"]
        self.assertEqual(
            [(each["object"], each["severity"]) for each in kept], [(f"PersistentVolume/{volume}", "hazard")]
        )
        self.assertIn(f"make sure that {self.volumes()['data-db-0']} has Retain", kept[0]["advice"])
