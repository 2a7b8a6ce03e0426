"""Moves on real nodes, judged by the bytes on their disks."""

import json
import mmap
import os
import signal
import threading
import time
from contextlib import closing

from cli import warnings_of
from lab import databases, ledgers, objects, real_databases, trees, waits, writers
from lab.api import Api, until
from lab.node_image import IMAGE
from lab.objects import CLAIM_SPEC, node_name
from lab.program_images import MOVER
from lab.rack import ROOT_OUTSIDE, Rack, is_root
from lab.side_by_side import load_tests  # noqa: F401

from .move_case import MoveCase


class Moves(MoveCase):
    def test_one_member_moves_with_both_claims_under_its_own_role(self):
        self.stage(3, (0, 1), volumes=("data", "log"))
        self.api.patch("PersistentVolumeClaim", self.ns, "data-db-0", metadata={"annotations": {"backup": "daily"}})
        old, sibling = self.volumes(), self.uids("Pod")["db-1"]
        self.act_as("remediator", "mover")
        result = self.move()

        self.assert_settled()
        self.assertEqual((self.node_of("db-0"), self.uids("Pod")["db-1"]), (2, sibling))
        self.assertEqual(result["copy"]["source"], result["copy"]["copy"])
        self.assertEqual(result["retainedVolumes"], [old["data-db-0"], old["log-db-0"]])
        policies = self.policies()
        self.assertEqual(policies[self.volumes()["data-db-0"]], ("Delete", []))
        self.assertEqual(policies[old["data-db-0"]], ("Retain", ["unknot/retained", "unknot/retained-from"]))
        self.assertTrue((ledgers.folder_of(self.api, old["data-db-0"]) / "ledger").read_text())
        claim = self.api.get("PersistentVolumeClaim", self.ns, "data-db-0")
        self.assertEqual(claim["metadata"]["annotations"]["backup"], "daily")
        commits = [
            each for each in self.log.writes() if each["verb"] == "deletecollection" and self.ns in each["requestURI"]
        ]
        self.assertEqual(len(commits), 1)
        self.assert_verifies(result["id"])
        self.assertNotRegex(self.ctl("report", result["id"], "-o", "json").stdout, "mover:[0-9a-f]{8}|stringData")
        self.assertEqual(self.findings(), [])
        self.assertIn("Move the claim back", self.refusal("restore", "db-0"))

    def test_postgresql_keeps_every_acknowledged_write(self):
        ledgers.add_nodes(self.api, self.ns, 2)
        real_databases.add_postgres(self.api, self.ns)
        with writers.writing_to_postgres(self.api, self.ns) as writes:
            writes.await_more()
            self.move("pg-0")
            writes.await_more()
        self.assertEqual(self.node_of("pg-0"), 1)
        self.assertEqual(writes.missing_from(writers.rows_in_postgres(self.api, self.ns)), [])

    def test_an_etcd_member_keeps_every_acknowledged_write(self):
        ledgers.add_nodes(self.api, self.ns, 4)
        real_databases.add_etcd(self.api, self.ns)

        def others():
            pods = [self.api.get("Pod", self.ns, name) for name in ("etcd-0", "etcd-2")]
            return [(pod["metadata"]["uid"], pod["status"]["containerStatuses"][0]["restartCount"]) for pod in pods]

        before = others()
        with writers.writing_to_etcd(self.api, self.ns) as writes:
            result = self.move("etcd-1")
            writes.await_more()
        self.assertEqual((self.node_of("etcd-1"), others()), (3, before))
        self.assertEqual(result["recovery"]["state"], "caught-up", result)
        until(lambda: not writes.missing_from(writers.keys_in_etcd(self.api, self.ns, "etcd-1")), "etcd-1's own store")

    def test_a_tree_arrives_the_same_and_so_does_a_mapped_file(self):
        self.stage()
        (tree := self.disk() / "tree").mkdir()
        Rack(self.lab).hand_over(tree)
        trees.plant(tree, [ROOT_OUTSIDE + each for each in (0, 7, 1234)] if is_root() else [os.geteuid()])
        for entry in trees.entries_of(tree):
            if is_root() and entry.lstat().st_uid == 0:
                mode = entry.lstat().st_mode
                os.lchown(entry, ROOT_OUTSIDE, ROOT_OUTSIDE)
                if not entry.is_symlink():
                    entry.chmod(mode)
        (file := tree / "mapped").write_bytes(bytes(1 << 20))
        Rack(self.lab).hand_over(file)
        with open(file, "r+b") as opened, mmap.mmap(opened.fileno(), 0) as mapped:
            mapped[:5] = b"first"
            time.sleep(6)  # Its times are then old enough to be trusted.
            self.before_request("POST", "/eviction", lambda _: mapped.__setitem__(slice(0, 5), b"later"))
            self.move()
        self.assertEqual(trees.facts_of(self.disk() / "tree"), trees.facts_of(tree))
        self.assertEqual((self.disk() / "tree/mapped").read_bytes()[:5], b"later")
        self.assertEqual(self.node_of("db-0"), 1)

    def test_a_deadlock_offers_the_move_first(self):
        self.stage(3, (0, 1))
        self.api.patch("Node", None, self.node, spec={"unschedulable": True})
        self.api.delete("Pod", self.ns, "db-0")
        objects.await_stuck(self.api, self.ns, "db-0")
        self.assertEqual(self.why("pod/db-0", "--rules", "extended")["remedies"][0], "move")
        self.move()
        self.assert_settled()
        self.assertEqual(self.node_of("db-0"), 2)

    def test_a_deployment_moves_and_then_its_claim_alone(self):
        self.add_nodes()
        waits.add_claim(self.api, self.ns, "data-web")
        volumes = [{"name": "data", "persistentVolumeClaim": {"claimName": "data-web"}}]
        waits.add_deployment(self.api, self.ns, **ledgers.keeper("data", name="web", further_volumes=volumes))
        ledgers.await_more(self.api, self.ns, "data-web")
        objects.await_running(self.api, self.ns, 1)
        self.move(*self.uids("Pod"))
        self.assert_settled("data-web")
        self.assertEqual(self.node_of(*self.uids("Pod")), 1)

        self.api.patch("Deployment", self.ns, "web", spec={"replicas": 0})
        until(lambda: not self.uids("Pod"), "the pod to go")
        self.assertIn("no pod uses", self.move("pvc/data-web")["message"])
        self.api.patch("Deployment", self.ns, "web", spec={"replicas": 1})
        self.assert_settled("data-web")
        self.assertEqual(self.node_of(*self.uids("Pod")), 0)

    def test_a_claim_for_one_pod_is_copied_cold(self):
        self.add_nodes()
        claim = CLAIM_SPEC | {"accessModes": ["ReadWriteOncePod"]}
        waits.add_claim(self.api, self.ns, "data-db-0", 0, claim)
        waits.add_set(self.api, self.ns, claim=claim, **ledgers.keeper("data"))
        databases.await_ready(self.api, self.ns, "db-0")
        self.assertIn("cold-copy", warnings_of(plan := self.plan_move()))
        self.apply(plan)
        self.assert_settled()
        self.assertEqual(self.node_of("db-0"), 1)

    def test_another_class_binds_under_the_old_template(self):
        self.stage()
        local = self.api.get("StorageClass", None, objects.STORAGE_CLASS)
        self.api.add("StorageClass", None, self.ns, **{key: local[key] for key in ("provisioner", "volumeBindingMode")})
        self.addCleanup(self.api.delete, "StorageClass", None, self.ns)
        old = self.volumes()
        self.move("db-0", "--class", self.ns)
        self.assert_settled()
        self.assertEqual(self.node_of("db-0"), 0)
        self.assertNotEqual(self.volumes(), old)
        self.assertEqual(self.volume(self.volumes()["data-db-0"])["spec"]["storageClassName"], objects.STORAGE_CLASS)
        self.assertEqual(self.plan_move()["steps"][1]["body"]["spec"]["storageClassName"], self.ns)


class TakingBack(MoveCase):
    def copy_of(self, api):
        scratch = next(
            each for each in api.list("PersistentVolumeClaim", self.ns) if "unknot" in each["metadata"]["name"]
        )
        return ledgers.folder_of(api, scratch["spec"]["volumeName"])

    def test_a_flipped_byte_stops_the_move(self):
        def flip(api):
            file = self.copy_of(api) / "data"
            times, content = file.stat(), file.read_bytes()
            with open(file, "r+b") as opened:
                opened.write(bytes([content[0] ^ 1]))
            os.utime(file, ns=(times.st_atime_ns, times.st_mtime_ns))

        self.stage()
        time.sleep(6)  # No pass would send the file again.
        self.before_request("POST", "/eviction", flip)
        self.assert_taken_back("changed the copy", stops=True)

    def test_a_missing_image_stops_nothing(self):
        self.stage()
        self.assert_taken_back("cannot start", "--mover-image", "UPPER/case")

    def test_an_image_without_the_tools_stops_nothing(self):
        self.stage()
        self.assert_taken_back("must exist and have bash", "--mover-image", IMAGE)

    def test_a_mover_that_is_not_admitted_stops_nothing(self):
        self.stage()
        self.api.add("ResourceQuota", self.ns, "pods", spec={"hard": {"pods": "1"}})
        until(lambda: self.api.get("ResourceQuota", self.ns, "pods")["status"].get("used"), "the quota to count")
        self.assert_taken_back("refuses to create the pod of the mover")

    def test_a_long_last_pass_is_not_begun_unasked(self):
        self.stage()
        self.assert_taken_back("The pod was not stopped", "--max-downtime", "0s")

    def test_a_second_writer_stops_the_move(self):
        def intrude(api):
            waits.add_pod(api, self.ns, "debug", nodeName=self.node, **waits.mounting("data-db-0"))

        self.stage()
        self.before_request("POST", "/eviction", intrude)
        self.assert_taken_back("debug was started with claim", stops=True)

    def test_a_pod_that_writes_on_after_a_forced_deletion_stops_the_move(self):
        def force():
            time.sleep(1.5)
            with closing((api := Api(self.lab)).wire):
                api.delete("Pod", self.ns, "db-0", gracePeriodSeconds=0)

        slow = ledgers.keeper("data")
        slow["containers"][0]["command"][-1] += "sleep 35; echo last > /disks/data/flushed"
        self.stage(containers=slow["containers"], terminationGracePeriodSeconds=45)
        self.before_request("POST", "/eviction", lambda _: threading.Thread(target=force).start())
        self.assert_taken_back("wrote to the old disk", stops=True)
        self.assertEqual((self.disk() / "flushed").read_text(), "last\n")

    def test_a_late_volume_with_data_is_handed_back(self):
        self.stage()
        name = self.offer_volume(objects.pin_to(f"{self.ns}-1"), "somebody's")
        self.assertIn("not empty", self.move(outcome="failed")["message"])
        self.assertEqual((ledgers.folder_of(self.api, name) / "file").read_text(), "somebody's")
        self.assertEqual(self.policies()[name], ("Retain", []))
        self.assertNotIn("claimRef", self.volume(name)["spec"])

    def test_a_target_that_any_node_reaches_stops_nothing(self):
        self.stage()
        pods = self.uids("Pod")
        self.offer_volume(objects.pin_to(f"{self.ns}-0", f"{self.ns}-1"))
        self.assertIn("is not tied to one node", self.move(outcome="failed")["message"])
        self.assertEqual(self.uids("Pod")["db-0"], pods["db-0"])

    def offer_volume(self, terms: list[dict], content: str = "") -> str:
        """Made by hand for the scratch claim, after that."""
        name, rack = f"{self.ns}-by-hand", Rack(self.lab)

        def add(api):
            time.sleep(1.2)
            scratch = next(
                each for each in api.list("PersistentVolumeClaim", self.ns) if "unknot" in each["metadata"]["name"]
            )
            rack.add_disk(node_name(self.ns, 1), name)
            if content:
                (rack.home_of(node_name(self.ns, 1)) / "mnt/disks" / name / "file").write_text(content)
            spec = objects.volume_spec(scratch, terms) | {
                "local": {"path": f"/mnt/disks/{name}"},
                "persistentVolumeReclaimPolicy": "Retain",
            }
            api.add("PersistentVolume", None, name, {"labels": {"lab/pool": self.ns}}, spec=spec)

        self.before_request("POST", "/jobs", add)
        return name

    def kill_when(self, words: str) -> dict:
        """At the first write with these words."""

        def kill(relay):
            if running and words.encode() in relay.body and "dryRun" not in relay.path:
                running.pop().kill()
                return relay.hang_up()

        running = []
        self.meddle_with_requests(kill)
        plan = self.plan_move()
        running.append(process := self.start(*self.confirmation(plan)))
        process.communicate(timeout=170)
        self.api.delete("Lease", self.ns, None)
        return plan

    def test_finish_names_a_copy_whose_new_claim_was_deleted(self):
        self.stage()
        plan = self.kill_when("retained-from")
        ledgers.await_more(self.api, self.ns, "data-db-0")
        copy = self.volumes()["data-db-0"]
        self.api.delete("PersistentVolumeClaim", self.ns, "data-db-0")
        self.api.delete("Pod", self.ns, "db-0")
        until(lambda: self.volumes().get("data-db-0") not in (None, copy), "an empty volume")
        result = self.move("db-0", "--finish", plan["move"]["id"], outcome="failed")
        self.assertIn(f"is on volume {copy}, which is kept", result["message"])
        self.assertIn("kept-volume", [each["type"] for each in self.ask("scan", "-n", self.ns)["findings"]])

    def test_a_cancel_leaves_everything_as_it_was(self):
        self.stage()
        before, running = (self.uids("Pod"), self.uids("PersistentVolumeClaim"), self.policies()), []
        self.before_request(
            "PATCH",
            "/persistentvolumeclaims/data-db-0",
            lambda _: running[0].send_signal(signal.SIGINT) or time.sleep(1),
        )
        running.append(self.start(*self.confirmation(self.plan_move())))
        result = json.loads(running[0].communicate(timeout=120)[0])
        self.assertIn("The move was rolled back", " ".join(result["notes"]), result)
        self.assert_settled()
        self.assertEqual((self.uids("Pod"), self.uids("PersistentVolumeClaim"), self.policies()), before)

    def test_a_pod_that_never_starts_on_the_copy_is_rolled_back(self):
        self.stage()
        old, target = self.volumes(), node_name(self.ns, 1)
        self.before_request(
            "DELETE", "labelSelector", lambda api: api.patch("Node", None, target, spec={"unschedulable": True})
        )
        result = self.apply(self.plan_move(), "--wait", "25s", outcome="reverted")
        self.assert_settled()
        self.assertEqual((self.volumes(), self.node_of("db-0")), (old, 0))
        self.assertEqual(self.policies()[old["data-db-0"]], ("Delete", []))
        self.assert_verifies(result["id"])


class Alone(MoveCase):
    """Another test's events would wake the scheduler."""

    def test_the_pod_is_back_by_itself_once_unknot_has_died(self):
        self.stage()
        self.apply_until_killed("DELETE", "-to", "move", "db-0", "--mover-image", MOVER)
        ledgers.await_more(self.api, self.ns, "data-db-0", 80)
        self.assertEqual((self.node_of("db-0"), ledgers.faults(self.api, self.ns)), (0, []))
