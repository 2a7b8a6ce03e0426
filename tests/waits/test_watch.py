"""`scan --watch`, the history that it keeps, and the report of an incident."""

import json
import signal
import threading

from lab import waits
from lab.api import until
from lab.objects import await_running
from live.case import AT_ONCE

from .case import WaitCase


class Watch(WaitCase):
    def watch(self, *flags) -> list[dict]:
        """Returns the list that gets each of its lines."""
        self.watcher = self.start("scan", "--watch", "-n", self.ns, "-o", "json", *flags)
        lines = []
        self.reader = threading.Thread(target=lambda: [lines.append(json.loads(each)) for each in self.watcher.stdout])
        self.reader.start()
        self.addCleanup(self.watcher.kill)
        self.await_change(lines, "watch-started")
        return lines

    def stop_watching(self) -> str:
        self.watcher.send_signal(signal.SIGINT)
        self.reader.join(30)
        with self.watcher:
            remarks = self.watcher.stderr.read()
        self.assertEqual(self.watcher.returncode, 0, remarks)
        return remarks

    def await_change(self, lines: list[dict], change: str, about: str = "") -> dict:
        def found() -> dict | None:
            return next((each for each in lines if each["change"] == change and about in each["object"]), None)

        return until(found, f"{change} of {about}", 90)

    def add_database(self) -> str:
        waits.add_cluster(self.api, self.ns)
        volume = waits.add_claim(self.api, self.ns, "data-db-0")
        waits.add_set(self.api, self.ns)
        await_running(self.api, self.ns, 1)
        return volume

    def lose_the_disk(self, volume: str) -> None:
        self.api.delete("PersistentVolumeClaim", self.ns, "data-db-0")
        self.api.delete("Pod", self.ns, "db-0")
        until(lambda: not self.api.get("PersistentVolume", None, volume), "the volume to go")
        await_running(self.api, self.ns, 1)

    def test_a_lost_disk_is_no_recovery(self):
        volume = self.add_database()
        lines = self.watch()
        self.api.delete("PersistentVolumeClaim", self.ns, "data-db-0")
        opened = self.await_change(lines, "incident-opened")
        self.assertEqual(opened["severity"], "data-at-risk")
        counted = 'unknot_findings{context="lab",severity="data-at-risk",cause="held-by-pod"} 1'
        self.assertIn(counted, self.ctl("metrics", "--context", "lab", "-n", self.ns).stdout)
        until(lambda: counted in self.ctl("metrics").stdout, "the history to have the count")
        self.lose_the_disk(volume)
        erased = self.await_change(lines, "volume-erased", volume)
        self.assertIn("StatefulSet db still exists", erased["text"])
        self.assertLessEqual({"time", "change", "object", "text"}, set(erased))
        self.assertIn(f"Its old volume {volume} ", self.await_change(lines, "started-empty", "db-0")["text"])
        self.await_change(lines, "incident-resolved")
        self.stop_watching()
        report = self.ctl("report", opened["incident"]).stdout
        self.assertIn("db-0 loses its data at its next restart", report)
        self.assertIn("Not all data came through", report)
        again = self.watch()
        self.assertEqual([each["change"] for each in again].count("volume-erased"), 1, "It is not acknowledged")
        self.stop_watching()

    def test_what_happened_meanwhile_is_found_at_the_next_start(self):
        volume = self.add_database()
        self.watch()
        self.stop_watching()
        self.lose_the_disk(volume)
        lines = self.watch()
        self.await_change(lines, "volume-erased", volume)
        self.await_change(lines, "started-empty", "db-0")
        self.assertIn("Unknot was not looking from", lines[0]["text"])
        self.stop_watching()

    def test_a_retained_volume_that_is_set_to_delete_counts_as_erased(self):
        waits.add_cluster(self.api, self.ns, 1)
        volume = waits.add_claim(self.api, self.ns, "old", persistentVolumeReclaimPolicy="Retain")
        self.api.delete("PersistentVolumeClaim", self.ns, "old")
        until(lambda: self.volume(volume)["status"]["phase"] == "Released", "the volume to be released")
        lines = self.watch()
        self.api.patch("PersistentVolume", None, volume, spec={"persistentVolumeReclaimPolicy": "Delete"})
        self.await_change(lines, "volume-erased", volume)
        self.stop_watching()

    def test_a_damaged_history_stops_nothing(self):
        volume = self.add_database()
        self.watch()
        self.stop_watching()
        (history,) = (self.folder / "data/unknot").glob("history-*.sqlite")
        history.write_bytes(b"no database" * 1000)
        self.assert_error("history in .* cannot be used", "history")
        self.ctl("metrics")
        lines = self.watch()
        self.lose_the_disk(volume)
        self.await_change(lines, "volume-erased", volume)
        self.assertIn("has begun a new one", self.stop_watching())
        self.assertIn("volume-erased", self.ctl("history").stdout)

    def test_a_dead_node_is_one_incident_with_one_report(self):
        waits.databases_on_one_node(self.api, self.ns)
        lines = self.watch(*AT_ONCE)
        waits.set_silent(self.api, self.ns)
        incident = self.await_change(lines, "incident-opened", self.node)["incident"]
        if self.api.minor() >= 26:
            self.assertIn("3 pods were removed", self.apply(self.plan("fence", self.node))["message"])
        else:
            self.api.delete("Pod", self.ns, "?gracePeriodSeconds=0")
        waits.await_unschedulable(self.api, self.ns, 3)
        self.assertIn("This is about Pod/" + self.ns, self.ctl("why", "orders-0", "-n", self.ns).stderr)
        self.assertNotIn("incident-resolved", [each["change"] for each in lines])
        records = self.apply(self.plan("queue", self.node))["ids"]
        self.assertIn("The pods are Ready again", self.await_change(lines, "incident-resolved", self.node)["text"])
        self.await_change(lines, "fix", "tickets-0")
        self.stop_watching()

        ours = [each for each in self.ask("history")["incidents"] if self.ns in each["object"]]
        self.assertEqual([each["id"] for each in ours], [incident])
        down = sorted(each["pods"][0] for each in ours[0]["downtimes"])
        self.assertEqual(down, ["orders-0", "search-0", "tickets-0"])
        self.assertLessEqual(set(records), set(ours[0]["records"]))
        report = self.ctl("report", incident).stdout
        for part in ("Downtime", "Timeline", "What was given up", "What is left to do", "Appendix: unbind"):
            self.assertIn("# " + part, report)
        self.assert_verifies(incident)
