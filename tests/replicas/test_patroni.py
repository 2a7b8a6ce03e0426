"""Three real Patroni members, each with its PostgreSQL."""

import json
import os
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

from lab import members, pod_network
from lab.api import until
from lab.control_plane import unused_ports

from .case import ReplicaCase
from .servers import UNPRIVILEGED, Etcd, Servers, fetch


class Patroni(Servers):
    def __init__(self, case):
        store = Etcd(case, 1)
        super().__init__(case)
        self.bin = max(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda each: int(each.parent.name))
        self.store = store.clients[0]
        ports = unused_ports(6)
        self.rest, self.sql = ports[:3], ports[3:]
        self.data: dict[int, Path] = {}

    def configure(self, index: int, **postgresql) -> None:
        """No replica may take over, so that a lost primary stays lost."""
        rest, sql = (f"127.0.0.1:{ports[index]}" for ports in (self.rest, self.sql))
        trust = [f"host {what} all 127.0.0.1/32 trust" for what in ("all", "replication")]
        settings = {
            "scope": "db",
            "name": f"db-{index}",
            "restapi": {"listen": rest, "connect_address": rest},
            "etcd3": {"host": f"127.0.0.1:{self.store}"},
            "bootstrap": {"dcs": {"ttl": 30, "loop_wait": 1, "retry_timeout": 10}, "initdb": ["no-sync"]},
            "tags": {"nofailover": bool(self.processes) and index != next(iter(self.processes))},
            "postgresql": {
                "listen": sql,
                "connect_address": sql,
                "data_dir": str(self.data[index]),
                "bin_dir": str(self.bin),
                "pgpass": str(self.folder / f"pgpass-{index}"),
                "pg_hba": trust,
                "basebackup": {"checkpoint": "fast"},
                "authentication": {"superuser": {"username": "postgres"}, "replication": {"username": "replicator"}},
                "parameters": {"unix_socket_directories": "", "fsync": "off", "shared_buffers": "16MB"},
            }
            | postgresql,
        }
        (self.folder / f"{index}.yml").write_text(json.dumps(settings))

    def start(self, index: int, data: str = "first", **postgresql) -> None:
        self.data[index] = self.folder / f"{data}-{index}"
        self.configure(index, **postgresql)
        self.launch(index, ["patroni", f"{index}.yml"], env={"PATH": "/usr/bin:/bin"}, **UNPRIVILEGED)

    def start_all(self, primary: int) -> None:
        self.start(primary)
        until(lambda: fetch(self.rest[primary], "/primary"), "the primary")
        for index in {0, 1, 2} - {primary}:
            self.start(index)
        until(lambda: len(fetch(self.rest[primary], "/patroni").get("replication", [])) == 2, "the replicas")
        until(lambda: all(fetch(port, "/patroni")["state"] == "running" for port in self.rest), "the replicas")

    def kill(self, *indexes: int) -> None:
        super().kill(*indexes)
        for index in indexes:  # The postmaster has a session of its own.
            with suppress(OSError):
                os.kill(int((self.data[index] / "postmaster.pid").read_text().split()[0]), signal.SIGQUIT)

    def run(self, tool: str, index: int, *words) -> str:
        command = [self.bin / tool, "-h", "127.0.0.1", "-p", str(self.sql[index]), "-U", "postgres", *words]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True, **UNPRIVILEGED).stdout.strip()

    def query(self, index: int, sql: str) -> str:
        return self.run("psql", index, "-Atc", sql)


class RealPatroni(ReplicaCase):
    pod = "db-1"

    def stage(self, primary: int) -> None:
        self.patroni = Patroni(self)
        self.patroni.start_all(primary)
        for index, port in enumerate(self.patroni.rest):
            pod_network.route(self.lab, self.ns, f"db-{index}", 8008, port)
        members.add_members(self.api, self.ns, "db", {"application": "spilo", "cluster-name": "db"}, {})
        self.patroni.kill(1)
        members.lose_node(self.api, self.ns, 1, self.pod)

    def test_rows_are_on_the_new_member_when_it_is_called_caught_up(self):
        self.stage(primary=0)
        patroni = self.patroni
        patroni.query(0, "create table orders (id int)")
        patroni.run("pg_basebackup", 0, "-D", "second-1", "--checkpoint=fast", "--no-sync")
        patroni.query(0, "insert into orders select generate_series(1, 5000)")
        run = self.start_applying(self.await_answer("safe", "db-0 is the running primary"))
        self.await_progress(run, "db-1 does not stream from the primary yet")

        # It starts from the older backup, and streams, but holds back what it would replay.
        patroni.start(1, "second", recovery_conf={"recovery_min_apply_delay": "1h"})
        self.await_progress(run, "has not caught up yet")
        until(lambda: patroni.query(1, "select count(*) from orders") == "0", "the replica to take queries")
        self.assertRaises(subprocess.TimeoutExpired, run.wait, 4)
        patroni.configure(1)
        patroni.processes[1].send_signal(signal.SIGHUP)

        result = self.result_of(run)
        self.assertEqual(patroni.query(1, "select count(*) from orders"), "5000")
        self.assertEqual(result["recovery"]["state"], "caught-up")
        self.assert_verifies(result)

    def test_a_lost_primary_is_unsafe_though_the_others_are_ready(self):
        self.stage(primary=1)
        plan = self.await_answer("unsafe", "no member that is left is the primary")
        said = [(each["ready"], each["text"].split(",")[0]) for each in plan["replicas"]["members"]]
        self.assertEqual(said, [(True, "replica"), (False, "gives up its disk"), (True, "replica")])
        unaccepted = self.ask("apply", self.save("plan.json", plan), "--confirm", plan["digest"], status=3)
        self.assertIn("--accept data-loss", unaccepted["message"])

    def test_a_primary_that_dies_after_the_preview_stops_the_run(self):
        self.stage(primary=0)
        plan = self.await_answer("safe", "holds the leader lock")
        self.patroni.kill(0)
        self.assert_stopped_untouched(plan, "was safe and is now")
        self.await_answer("unsafe", "no member that is left is the primary")
