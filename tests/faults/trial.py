"""One fault at one request of one plan, and the judgement of it from the cluster and the API server's own log."""

import json
import re
import signal
import sqlite3
import subprocess
import threading
import time
from contextlib import closing
from dataclasses import dataclass

from lab import pki
from lab.api import plural, until
from live.case import LabCase, ServerLog
from live.proxy import proxy

from .scenarios import SCENARIOS, volumes_of

FAULTS = ("killed", "cancelled", "403", "409", "429", "500", "hangs", "answer-lost")


@dataclass(frozen=True)
class Point:
    """A request, told from its repetitions by how many steps had been sent. A poll counts once."""

    steps_sent: int
    request: str


class Trial(LabCase):
    def __init__(self, scenario: str, fault: str | None = None, point: Point | None = None):
        super().__init__("runTest")
        self.name, self.scenario, self.fault, self.point = scenario, SCENARIOS[scenario], fault, point
        self.points: list[Point] = []
        self.running = None
        self.steps_sent = 0
        self.struck_at = None
        self.outcome = None
        self.turn = threading.Lock()

    def __str__(self):
        return f"{self.name}: {self.fault} at {self.point}"

    def request_of(self, relay) -> str:
        path = re.sub(
            r"pvc-[0-9a-f-]{36}|unknot-[0-9a-f]{16}|(?<=-base-)\w{5}\b", "*", relay.path.replace(self.ns, "NS")
        )
        return f"{relay.command} {path}"

    def meddle(self, relay):
        relay.headers.replace_header("User-Agent", "unknot/" + self.ns)
        with self.turn:
            if not self.running:
                return False
            point = Point(self.steps_sent, self.request_of(relay))
            self.steps_sent += relay.command != "GET" and not re.search("reviews|leases|events", relay.path)
            strikes = point == self.point and point not in self.points
            self.points += [] if point in self.points else [point]
        return strikes and self.strike(relay)

    def strike(self, relay):
        if change := self.scenario.changes.get(self.fault):
            change(self.api, self.ns)
        self.struck_at = time.time()
        match self.fault:
            case "killed" | "cancelled":
                self.running.send_signal(signal.SIGKILL if self.fault == "killed" else signal.SIGINT)
            case "403" | "409" | "429" | "500":
                return relay.refuse(int(self.fault), **({"Retry-After": "1"} if self.fault == "429" else {}))
            case "hangs":
                relay.connection.recv(1)  # Until the client gives up.
                return relay.hang_up()
            case "answer-lost":
                relay.ask_server()
                return relay.hang_up()
        return False

    def runTest(self):
        self.scenario.stage(self.api, self.ns)
        self.log = ServerLog(self.lab, "unknot/" + self.ns)
        self.addCleanup(self.api.delete, "StorageClass", None, self.ns)
        disks = {each["metadata"]["name"] for each in volumes_of(self.api, self.ns)}
        pods = {name: uid for name, uid in self.uids("Pod").items() if self.scenario.untouched_pods in name}
        with proxy(self.lab, self.api.facts["port"], self.meddle) as url:
            self.env["KUBECONFIG"] = str(self.save("config", pki.kubeconfig({"server": url}, {})))
            plan = self.plan(*self.scenario.words.split())
            result = self.apply_under_fault(plan)
            self.outcome = result.get("outcome", "killed")
            writes = self.log.writes()
            self.check_claim_deletions(writes)
            self.check_only_the_plan_was_written(plan, writes)
            self.check_trail_and_outcome(result, writes)
            self.finish_the_job(result)
        self.check_nothing_is_lost_or_left(disks)
        if self.fault != "account-changes-owner":
            self.assertLessEqual(pods.items(), self.uids("Pod").items(), "a pod of the set that stays was restarted")

    def apply_under_fault(self, plan: dict) -> dict:
        skew = {"clock-ahead": "+1h", "clock-behind": "-1h"}.get(self.fault)
        library = (
            skew
            and subprocess.run(
                ["faketime", "-f", skew, "printenv", "LD_PRELOAD"], capture_output=True, text=True, check=True
            ).stdout.strip()
        )
        clock = {"LD_PRELOAD": library, "FAKETIME": skew, "DONT_FAKE_MONOTONIC": "1"} if skew else {}
        with self.turn:
            self.running = self.start(
                *self.confirmation(plan, "--wait", "20s" if self.fault in self.scenario.changes else "60s"),
                env=self.env | clock,
            )
        out, err = self.running.communicate(timeout=300)
        self.assertIn(
            self.running.returncode, (-signal.SIGKILL,) if self.fault == "killed" and self.struck_at else (0, 1, 3), err
        )
        self.running = None
        time.sleep(0.3)  # A request that was on its way when the process died may still arrive.
        return json.loads(out or "{}")

    def check_claim_deletions(self, writes: list[dict]):
        requests = self.log.requests()
        for deletion in writes:
            if (deletion["verb"], deletion["objectRef"]["resource"]) != ("delete", "persistentvolumeclaims"):
                continue
            self.assertEqual(set(deletion["requestObject"].get("preconditions", {})), {"uid", "resourceVersion"})
            earlier = [
                each for each in requests if each["requestReceivedTimestamp"] < deletion["requestReceivedTimestamp"]
            ]
            retaining = [
                at
                for at, each in enumerate(earlier)
                if each["verb"] == "patch"
                and each["responseStatus"]["code"] == 200
                and "dryRun" not in each["requestURI"]
                and each["objectRef"]["name"] == "pvc-" + deletion["requestObject"]["preconditions"]["uid"]
                and "'Retain'" in str(each["requestObject"])
            ]
            self.assertTrue(retaining, "a claim was deleted without Retain")
            reread = {
                each["objectRef"]["resource"]
                for each in earlier[retaining[-1] :]
                if each["verb"] in ("get", "list") and "objectRef" in each
            }
            self.assertLessEqual(
                {"pods", "nodes", "persistentvolumeclaims", "persistentvolumes", "statefulsets"},
                reread,
                "no fresh proof",
            )
        # A pause is never undone, so one that came before the first step must stop every deletion.
        if self.fault == "paused" and self.struck_at and self.point.steps_sent == 0:
            self.assertEqual([each for each in writes if each["objectRef"]["resource"] == "persistentvolumeclaims"], [])

    def check_only_the_plan_was_written(self, plan: dict, writes: list[dict]):
        planned = {(plural(step["object"].split("/")[0]), step["object"].split("/")[-1]) for step in plan["steps"]}
        written = {
            (each["objectRef"]["resource"], each["objectRef"].get("name"))
            for each in writes
            if each["objectRef"]["resource"] not in ("leases", "events")
        }
        self.assertLessEqual(written, planned)

    def check_trail_and_outcome(self, result: dict, writes: list[dict]):
        trail = self.folder / "data/unknot/audit.sqlite"
        intents = []
        if trail.exists():
            with closing(sqlite3.connect(trail)) as database:
                intents = [
                    json.loads(row[0])["data"]["path"]
                    for row in database.execute("SELECT json FROM entries WHERE part = 'intent'")
                ]
        for each in writes:
            self.assertIn(each["requestURI"], intents, "the trail lacks a write")
            intents.remove(each["requestURI"])
        steps = [
            each
            for each in writes
            if each["responseStatus"]["code"] < 300 and each["objectRef"]["resource"] not in ("leases", "events")
        ]
        if "No step was carried out." in result.get("notes", []):
            self.assertEqual(steps, [], result)
        if self.outcome == "refused":
            self.assertEqual([each for each in steps if each["verb"] == "delete"], [], result)
        if self.outcome == "done" and self.fault not in self.scenario.changes:
            self.assertTrue(self.scenario.is_finished(self.api, self.ns), result)
        if self.fault in (None, "429", "clock-ahead", "clock-behind"):
            self.assertEqual(self.outcome, "done", result)

    def finish_the_job(self, result: dict):
        """After a fault, planning again must finish it. After a change of the world it may say why not instead."""
        changed = self.fault in self.scenario.changes
        reasons = []

        def try_again():
            if self.scenario.is_finished(self.api, self.ns) and "OnDelete" not in str(
                self.api.list("DaemonSet", self.ns)
            ):
                return True
            run = self.ctl(
                "plan", *self.words_to_finish(), "-n", self.ns, "--unbind-after", "0s", "-o", "json", status=None
            )
            if run.returncode == 0:
                run = self.ctl(*self.confirmation(json.loads(run.stdout), "--wait", "20s"), status=None)
            reasons.append(run.stdout[-300:] + run.stderr[-300:])
            return changed and run.returncode != 0 or time.sleep(0.5)

        try:
            until(try_again, "the job to be finished", 120)
        except AssertionError:
            self.fail(f"planning again does not finish the job: {result} {reasons[-1:]}")
        if self.name.startswith("unbind") and not changed:
            until(
                lambda: all(each["spec"].get("volumeName") for each in self.api.list("PersistentVolumeClaim", self.ns)),
                "the claims to bind",
            )
        if "pvc-unbinder" in str([each["metadata"]["annotations"] for each in volumes_of(self.api, self.ns)]):
            self.apply(self.plan("clear-marks"))

    def words_to_finish(self) -> list[str]:
        if self.name == "retire" and not self.api.get("StorageNodeSet", self.ns, "expansion"):
            return [
                "retire",
                "daemonset/simplyblock-storage-node-ds-expansion",
            ]  # As the manual says for what is left over.
        return self.scenario.words.split()

    def check_nothing_is_lost_or_left(self, disks: set[str]):
        time.sleep(0.5)  # The provisioner's turn.
        volumes = volumes_of(self.api, self.ns)
        safe = {
            each["metadata"]["name"]
            for each in volumes
            if each["status"]["phase"] != "Released" or each["spec"]["persistentVolumeReclaimPolicy"] == "Retain"
        }
        if not disks <= safe and self.is_the_open_race():
            self.assertNotEqual(self.outcome, "done", "the loss was not reported")
            self.outcome = "open-race"
            return
        self.assertLessEqual(disks, safe, "a volume was destroyed")
        self.assertNotIn("OnDelete", str([each["spec"] for each in self.api.list("DaemonSet", self.ns)]))
        if self.fault not in self.scenario.changes:
            self.assertNotIn("pvc-unbinder", str([each["metadata"]["annotations"] for each in volumes]))

    def is_the_open_race(self) -> bool:
        """No request can both delete a claim and depend on its volume, so Retain can be reset between the two."""
        return self.fault == "retain-reset" and bool(re.match("DELETE .*/persistentvolumeclaims/", self.point.request))
