"""Three real OpenSearch nodes. They take too long for every run, so tests/opensearch runs this file."""

import os
import shutil
import signal

from lab import members, pod_network
from lab.api import until
from lab.binaries import conda_install
from lab.control_plane import unused_ports

from .case import ReplicaCase
from .servers import UNPRIVILEGED, Servers, fetch

NAMES = [f"search-{index}" for index in range(3)]
ONLY_ON = "routing.allocation.require._name"


class OpenSearch(Servers):
    def __init__(self, case):
        super().__init__(case)
        self.prefix = self.folder / "conda"
        version = os.environ.get("UNKNOT_OPENSEARCH", "2.19.1")
        is_installed = conda_install(self.prefix, f"opensearch={version}", "openjdk=21")
        case.assertTrue(is_installed, "Install micromamba, mamba or conda.")
        self.home = self.prefix / "libexec/opensearch"
        (self.home / "plugins").mkdir(exist_ok=True)
        ports = unused_ports(6)
        self.http, self.transport = ports[:3], ports[3:]

    def start(self, index: int, data: str = "first") -> None:
        folder = self.folder / f"{data}-{index}"
        if not folder.exists():
            shutil.copytree(self.home / "config", folder / "config")
            (folder / "config/jvm.options").write_text("-Xmx512m\n-XX:+UseSerialGC\n-XX:TieredStopAtLevel=1\n")
            (folder / "config/opensearch.yml").write_text("")
            for each in (folder, folder / "config"):
                each.chmod(0o777)
        settings = {
            "node.name": NAMES[index],
            "path.data": folder / "data",
            "path.logs": folder / "logs",
            "network.host": "127.0.0.1",
            "http.port": self.http[index],
            "transport.port": self.transport[index],
            "discovery.seed_hosts": ",".join(f"127.0.0.1:{port}" for port in self.transport),
            "cluster.initial_cluster_manager_nodes": ",".join(NAMES),
            "cluster.routing.allocation.disk.threshold_enabled": "false",
        }
        env = {
            "PATH": "/usr/bin:/bin",
            "OPENSEARCH_JAVA_HOME": str(self.prefix / "lib/jvm"),
            "OPENSEARCH_PATH_CONF": str(folder / "config"),
            "OPENSEARCH_TMPDIR": str(folder),
            "OPENSEARCH_JAVA_OPTS": "-Djava.security.manager=allow",
        }
        flags = [f"-E{key}={value}" for key, value in settings.items()]
        self.launch(index, [self.home / "bin/opensearch", *flags], env=env, **UNPRIVILEGED)

    def ask(self, path: str, method: str = "GET", body=None, index: int = 0):
        return fetch(self.http[index], path, method, body)

    def await_green(self) -> None:
        def is_green() -> bool:
            health = self.ask("/_cluster/health")
            return (health["status"], health["number_of_nodes"]) == ("green", 3)

        until(is_green, "three nodes, and every shard", 300)

    def add_index(self, name: str, **settings) -> None:
        self.ask(f"/{name}", "PUT", {"settings": {"index": settings}})
        self.ask(f"/{name}/_doc?refresh=true", "POST", {"order": 1})
        self.await_green()


class RealOpenSearch(ReplicaCase):
    pod = "search-1"

    def test_each_state_of_one_cluster(self):
        search = OpenSearch(self)
        for index, port in enumerate(search.http):
            search.start(index)
            pod_network.route(self.lab, self.ns, NAMES[index], 9200, port)
        search.await_green()
        # The primaries stay on the node that survives. A promoted one can hang when a second node dies right after.
        search.add_index("orders", number_of_shards=3, number_of_replicas=0, **{ONLY_ON: NAMES[0]})
        search.ask("/orders/_settings", "PUT", {"index": {"number_of_replicas": 2, ONLY_ON: None}})
        search.add_index("lonely", number_of_replicas=0, **{ONLY_ON: self.pod})
        members.add_members(self.api, self.ns, "search", {"app.kubernetes.io/name": "opensearch"}, {"http": 9200})
        members.lose_node(self.api, self.ns, 1, self.pod)

        # Green, but only because the lost node is cut off from Kubernetes alone, and then because nobody has noticed.
        self.assert_answer("unknown", "still counts search-1")
        search.processes[1].send_signal(signal.SIGSTOP)
        self.assertNotEqual(self.unbind()["replicas"]["answer"], "safe")

        search.kill(1)
        self.await_answer("unsafe", "a shard that no other node has: lonely")
        search.ask("/lonely", "DELETE")
        plan = self.await_answer("safe", "yellow without this node")

        search.kill(2)
        self.await_answer("unsafe", "no manager")
        self.assert_stopped_untouched(plan, "was safe and is now unsafe")
        search.start(2)
        until(lambda: search.ask("/_cluster/health")["status"] == "yellow", "a quorum", 300)

        run = self.start_applying(self.await_answer("safe", "yellow"), "--wait", "5m")
        self.await_progress(run, "search-1 has not joined the cluster yet")
        search.start(1, "second")
        result = self.result_of(run)
        self.assertEqual(result["recovery"]["state"], "caught-up", result["recovery"])
        self.assertEqual(search.ask("/orders/_count?preference=_only_local", index=1)["count"], 1)
        self.assert_verifies(result)
