"""How full a disk is, from real kubelets and a real Prometheus, with and without the rights."""

import json
import time

from lab import databases, prometheus
from lab.api import eventually, until
from lab.side_by_side import load_tests  # noqa: F401
from live.case import AT_ONCE

from .driver_case import DriverCase


class Usage(DriverCase):
    def run_in_db(self, script: str):
        self.assertEqual(databases.run_in(self.api, self.ns, "db-0", script).returncode, 0)

    def nearly_fill(self):
        self.run_in_db("dd if=/dev/zero of=/disks/data/ballast bs=1024 count=15300")

    def scan(self, *flags, status: int | None = 0) -> dict:
        return self.ask("scan", "-n", self.ns, *AT_ONCE, *flags, status=status)

    def await_hazard(self, words: str = "is 93% full") -> dict:
        def found() -> dict | None:
            return next((each for each in self.findings() if words in each["text"]), None)

        finding = until(found, f"a finding with {words}", 60)
        self.assertEqual((finding["severity"], finding["cause"], finding["root"]), ("hazard", "disk-full", self.claim))
        return finding

    def findings_of_a_snapshot(self) -> list[dict]:
        self.ctl("snapshot", "-n", self.ns, "--file", self.folder / "snapshot.json")
        return self.findings("--from", self.folder / "snapshot.json", *AT_ONCE)

    def use_prometheus(self, **options):
        service = self.enterContext(prometheus.running(self.api, self.ns, [self.node], **options))
        self.ctl("context", "set", "lab", "--prometheus", service)

    def test_a_nearly_full_disk_is_a_hazard_that_a_snapshot_keeps(self):
        self.run_db()
        until(lambda: self.scan()["measuredClaims"] == 1, "a figure")
        self.assertEqual(self.findings(), [])
        self.nearly_fill()
        finding = self.await_hazard()
        self.await_cause("pvc/data-db-0", "disk-full", remedies=["grow"])
        eventually(
            lambda: self.assertEqual([each["text"] for each in self.findings_of_a_snapshot()], [finding["text"]])
        )

    def test_without_the_right_usage_is_unknown_and_no_pipeline_passes(self):
        self.run_db()
        self.nearly_fill()
        self.await_hazard()
        self.act_as("viewer")
        answer = self.scan()
        self.assertEqual((answer["measuredClaims"], answer["unmeasuredClaims"]), (0, 1))
        text = self.ctl("scan", "-n", self.ns, "--fail-on", "hazard", status=None)
        self.assertIn("nodes/proxy", text.stdout)
        self.assertNotEqual(text.returncode, 0)

    def test_the_kubelet_reader_is_enough(self):
        self.run_db()
        self.nearly_fill()
        self.act_as("viewer", "kubelet-reader")
        self.await_hazard()

    def test_a_crash_is_read_from_the_log_and_only_its_phrase_is_kept(self):
        self.run_db()
        self.change_container(
            command=["sh", "-c", 'echo "$DB_PASSWORD: write /disks/data/wal: No space left on device"; exit 1']
        )
        databases.await_crashes(self.api, self.ns, "db-0")
        self.act_as("viewer", "log-reader")
        self.expect("disk-full", root=self.claim)
        eventually(lambda: self.assertIn("disk-full", [each["cause"] for each in self.findings_of_a_snapshot()]))
        self.assertNotIn("hunter2", (self.folder / "snapshot.json").read_text() + json.dumps(self.why("pod/db-0")))

    def test_a_log_that_is_gone_for_a_moment_is_asked_for_again(self):
        self.run_db()
        self.change_container(command=["sh", "-c", "echo /disks/data/wal: No space left on device; exit 1"])
        self.await_cause("pod/db-0", "disk-full")
        asked, gone = [], b"unable to retrieve container logs for containerd://1"

        def lose_the_first(relay):
            if "/log?" in relay.path:
                asked.append(relay.path)
                return len(asked) == 1 and relay.answer(200, {}, gone)

        def ask() -> bool:
            asked.clear()
            return self.why("pod/db-0").get("cause") == "disk-full"

        self.meddle_with_requests(lose_the_first)
        until(ask, "the cause from a second request", 60)
        self.assertGreater(len(asked), 1)

    def test_without_the_right_to_logs_a_crash_names_it(self):
        self.run_db()
        databases.fill(self.api, self.ns, "db-0")
        databases.fail_to_write(self.api, self.ns, "db-0")
        self.act_as("viewer")
        eventually(lambda: self.assertIn("pods/log", self.ctl("why", "pod/db-0", "-n", self.ns).stdout))
        eventually(lambda: self.assertIn("outage", [each["severity"] for each in self.findings(*AT_ONCE)]))

    def test_prometheus_tells_when_it_will_be_full(self):
        self.run_db()
        self.use_prometheus()
        self.act_as("viewer", "prometheus-reader")
        until(lambda: self.scan()["measuredClaims"] == 1, "a figure", 60)
        time.sleep(5)
        self.nearly_fill()
        self.assertIn("93% full", self.await_hazard("At its present rate it will be full in")["text"])

    def test_prometheus_has_the_figure_of_a_pod_that_has_crashed(self):
        """A target's own namespace label turns the claim's into exported_namespace."""
        self.run_db()
        self.use_prometheus(labels={"namespace": "kube-system"})
        databases.fill(self.api, self.ns, "db-0")
        self.await_hazard("100% full")
        time.sleep(16)  # Of a series that has ended, Unknot asks for the age in steps of 15 s.
        databases.fail_to_write(self.api, self.ns, "db-0")
        time.sleep(4)
        self.expect("disk-full", root=self.claim, says="100% full")

    def test_series_that_prometheus_drops_are_neither_full_nor_fine(self):
        self.run_db()
        self.scale(2)
        self.await_data("db-1")
        self.use_prometheus(dropped={"__name__": ".*available_bytes", "persistentvolumeclaim": "data-db-1"})
        until(lambda: self.scan()["measuredClaims"] == 1, "a figure", 60)
        self.assertEqual(self.findings(), [])
        self.assertIn("unread VolumeUsage", self.scan("--fail-on", "hazard", status=None)["failOn"]["unread"])

    def test_a_prometheus_that_is_not_there_leaves_usage_unknown(self):
        self.run_db()
        self.ctl("context", "set", "lab", "--prometheus", f"{self.ns}/none:9090")
        self.assertEqual(self.scan()["unmeasuredClaims"], 1)
        self.assertIn(f"the Prometheus {self.ns}/none:9090 gave no figures", self.ctl("scan", "-n", self.ns).stdout)
