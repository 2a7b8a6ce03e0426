"""Two troubles at once, which the fault matrix does not combine, and what a terminal does to a run."""

import json
import os
import pty
import signal
import sys
import threading
import time
from contextlib import closing

from lab import incidents, objects, pki
from lab.api import Api, until

from .case import LabCase, needs_admission_policies
from .proxy import proxy


class Interruptions(LabCase):
    def once_at(self, method: str, path: str, act):
        """`act(api, relay)` may answer the first such write itself."""
        pending = [act]

        def meddle(relay):
            if pending and relay.command == method and path in relay.path and "dryRun" not in relay.path:
                with closing((api := Api(self.lab)).wire):
                    return pending.pop()(api, relay) is True

        self.meddle_with_requests(meddle)

    def refused_after_throttling(self, change) -> str:
        incidents.deadlock(self.api, self.ns, redpanda=False)
        claims = self.uids("PersistentVolumeClaim")
        self.once_at(
            "DELETE",
            "/persistentvolumeclaims/",
            lambda api, relay: change(api) and relay.refuse(429, **{"Retry-After": "1"}),
        )
        result = self.apply(self.plan("unbind", "rp-1"), outcome="refused")
        self.assertEqual(self.uids("PersistentVolumeClaim"), claims)
        return result["message"]

    def test_retain_is_read_again_after_a_throttled_deletion(self):
        def reset(api):
            volume = self.volumes()["cache-rp-1"]
            api.patch("PersistentVolume", None, volume, metadata={"annotations": {"unknot/retained-from": None}})
            return api.patch("PersistentVolume", None, volume, spec={"persistentVolumeReclaimPolicy": "Delete"})

        self.assertIn("took Retain off", self.refused_after_throttling(reset))

    def test_the_proof_is_made_again_after_a_throttled_deletion(self):
        def pause(api):
            return api.patch(
                "StatefulSet", self.ns, "rp", metadata={"annotations": {"unknot/pause-pvc-unbinder": "true"}}
            )

        self.assertIn("pause", self.refused_after_throttling(pause))

    def test_a_connection_that_is_closed_on_a_write_is_named(self):
        incidents.deadlock(self.api, self.ns, redpanda=False)
        self.once_at("PATCH", "/persistentvolumes/", lambda _, relay: relay.hang_up())
        result = self.apply(self.plan("unbind", "rp-1"), outcome="failed")
        self.assertIn("closed the connection", result["message"].lower())

    def stage_a_set_that_owns_a_disk(self):
        incidents.shared_account(self.api, self.ns)
        owner = {"ownerReferences": [objects.reference(self.api.get("StorageNodeSet", self.ns, "base"))]}
        self.api.add("PersistentVolumeClaim", self.ns, "disk", owner, spec=objects.CLAIM_SPEC)

    @needs_admission_policies
    def test_the_protection_outlasts_somebody_elses_deletion(self):
        self.stage_a_set_that_owns_a_disk()

        def delete_it(api, _):
            api.delete("StorageNodeSet", self.ns, "base")
            until(lambda: not api.get("DaemonSet", self.ns, "simplyblock-storage-node-ds-base"), "the collector")

        self.once_at("DELETE", "/storagenodesets/", delete_it)
        self.apply(self.plan("retire", "storagenodeset/base"), outcome="failed")
        self.assertNotIn("deletionTimestamp", self.api.get("PersistentVolumeClaim", self.ns, "disk")["metadata"])

    def test_an_owner_that_somebody_else_deletes_first(self):
        self.stage_a_set_that_owns_a_disk()

        def delete_it(api, _):
            incidents.lift_protections(api, self.ns)
            api.delete("StorageNodeSet", self.ns, "base")
            until(lambda: not api.get("PersistentVolumeClaim", self.ns, "disk"), "the collector")

        self.once_at("DELETE", "/storagenodesets/", delete_it)
        result = self.apply(self.plan("retire", "storagenodeset/base"), outcome="failed")
        self.assertIn("Something else deleted", result["message"])
        self.assertIn("disk was to be spared", str(result["notes"]))

    def result_after_a_hang_up(self, disposition: signal.Handlers) -> dict:
        incidents.deadlock(self.api, self.ns, redpanda=False)
        self.once_at("PATCH", "/persistentvolumes/", lambda *_: running.send_signal(signal.SIGHUP))
        words = self.confirmation(self.plan("unbind", "rp-1"))
        running = self.start(*words, preexec_fn=lambda: signal.signal(signal.SIGHUP, disposition))
        return json.loads(running.communicate(timeout=180)[0])

    def test_a_dropped_session_cancels(self):
        self.assertIn("ancelled", self.result_after_a_hang_up(signal.SIG_DFL)["message"])
        self.assertEqual(self.api.list("Lease", self.ns), [])

    def test_a_dropped_session_cancels_nothing_under_nohup(self):
        self.assertEqual(self.result_after_a_hang_up(signal.SIG_IGN)["outcome"], "done")

    def test_a_cancel_while_the_lease_is_on_its_way_leaves_none(self):
        incidents.deadlock(self.api, self.ns, redpanda=False)
        arrived = threading.Event()

        def cancel_and_delay(_, relay):
            running.send_signal(signal.SIGINT)
            time.sleep(1)  # A clean-up that did not wait would find no Lease meanwhile.
            answer = relay.ask_server()
            arrived.set()
            return relay.answer(*answer)

        self.once_at("POST", "/leases", cancel_and_delay)
        with self.start(*self.confirmation(self.plan("unbind", "rp-1"))) as running:
            self.assertEqual(json.loads(running.communicate()[0])["message"], "Cancelled.")
        self.assertTrue(arrived.wait(30))
        self.assertEqual(self.api.list("Lease", self.ns), [])

    def test_a_cancel_during_a_login_still_cleans_up(self):
        incidents.shared_account(self.api, self.ns)
        credential = {
            "apiVersion": "client.authentication.k8s.io/v1beta1",
            "kind": "ExecCredential",
            "status": {"token": "t"},
        }
        slow = self.folder / "slow"
        plugin = f"""import os, time
if os.path.exists({str(slow)!r}):
    os.remove({str(slow)!r})
    time.sleep(60)
print({json.dumps(credential)!r})"""
        held_back, expired = [], []

        def meddle(relay):
            if relay.command == "PATCH" and "/daemonsets/" in relay.path and "dryRun" not in relay.path:
                held_back.append(relay.path)
            elif held_back and not expired and "/daemonsets/" in relay.path:
                slow.touch()
                expired.append(relay.path)
                return relay.refuse(401)

        with proxy(self.lab, self.api.facts["port"], meddle, self.lab / "server.crt") as url:
            cluster = {"server": url, "certificate-authority": str(self.lab / "ca.crt")}
            user = {"exec": {"apiVersion": credential["apiVersion"], "command": sys.executable, "args": ["-c", plugin]}}
            self.env["KUBECONFIG"] = str(self.save("config", pki.kubeconfig(cluster, user)))
            with self.start(*self.confirmation(self.plan("migrate"))) as running:
                until(lambda: expired and not slow.exists(), "the second login")
                running.send_signal(signal.SIGINT)
                self.assertEqual(json.loads(running.communicate()[0])["message"], "Cancelled.")
        self.assertNotIn("OnDelete", str([each["spec"] for each in self.api.list("DaemonSet", self.ns)]))
        self.assertEqual(self.api.list("Lease", self.ns), [])

    def test_the_typed_confirmation(self):
        incidents.sick_node(self.api, self.ns)
        plan = self.save("plan.json", self.plan("unbind", "rp-1"))

        def answer(*lines: str) -> dict:
            keyboard, terminal = pty.openpty()
            self.addCleanup(os.close, keyboard)
            self.addCleanup(os.close, terminal)
            os.write(keyboard, "".join(line + "\n" for line in lines).encode())
            return json.loads(self.start("apply", plan, "-o", "json", stdin=terminal).communicate(timeout=120)[0])

        self.assertIn("was not accepted", answer("yes")["message"])
        self.assertIn("was not typed", answer("may-return", "rp-2")["message"])
        self.assertEqual(self.log.writes(), [])
        self.assertEqual(answer("may-return", "rp-1")["outcome"], "done")
        self.assertIn("changed since this plan", answer("may-return", "rp-1")["message"])
