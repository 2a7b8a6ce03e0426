"""States that real servers rarely reach, as fixed answers in the form that they have."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from lab import members, objects, pod_network

from .case import ReplicaCase

NO_MANAGER = (503, {"error": {"type": "cluster_manager_not_discovered_exception"}})


class Replying(BaseHTTPRequestHandler):
    def do_GET(self):
        status, body = self.server.pages.get(self.path.partition("?")[0], (404, {}))
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


def search_node(*names: str, shards: int = 3) -> dict:
    health = {"status": "green", "number_of_nodes": len(names), "active_primary_shards": shards}
    return {"/_cluster/health": (200, health), "/_cat/nodes": (200, [{"name": name} for name in names])}


def patroni(role: str, holds_lock: bool = False, state: str = "running", system: str = "1") -> dict:
    body = {"state": state, "role": role, "database_system_identifier": system, "patroni": {"scope": "db"}}
    return {"/leader": (200 if holds_lock else 503, body)}


class OddMembers(ReplicaCase):
    def answer(self, port: int, pages_by_pod: dict[str, dict]) -> None:
        for pod, pages in pages_by_pod.items():
            server = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), Replying))
            server.pages = pages
            threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
            self.addCleanup(server.shutdown)
            pod_network.route(self.lab, self.ns, pod, port, server.server_port)

    def lose(self, name: str, labels: dict, claims=("data",)) -> None:
        self.pod = name + "-1"
        members.add_members(self.api, self.ns, name, labels, {}, claims)
        members.lose_node(self.api, self.ns, 1, self.pod)

    def test_search_nodes_that_are_not_one_cluster(self):
        self.lose("s", {"app.kubernetes.io/name": "opensearch"})
        lonely, both = dict.fromkeys(search_node(), NO_MANAGER), search_node("s-0", "s-2")
        for first, second, answer, words in [
            (search_node("s-0"), lonely, "unknown", "s-0 and s-2 are not in the same cluster"),
            (search_node("s-0"), search_node("s-2"), "unknown", "not in the same cluster"),
            (search_node("s-0"), {}, "unknown", "not in the same cluster"),
            (search_node("s-0", "s-2", shards=0), both, "unknown", "no shard at all"),
            (both, both, "safe", "green without this node"),
        ]:
            self.answer(9200, {"s-0": first, "s-2": second})
            self.assert_answer(answer, words)

    def test_a_search_node_that_is_cut_off_is_not_its_successor(self):
        self.lose("s", {"app.kubernetes.io/name": "opensearch"})
        everybody = search_node("s-0", "s-1", "s-2")
        self.answer(9200, {"s-0": everybody, "s-1": search_node("s-1"), "s-2": everybody})
        run = self.start_applying(self.unbind())
        self.await_progress(run, "s-1 has not joined the cluster yet")
        self.answer(9200, {"s-1": everybody})
        self.assertEqual(self.result_of(run)["recovery"]["state"], "caught-up")

    def test_a_primary_must_hold_the_lock_of_this_database(self):
        self.lose("db", {"application": "spilo"})
        members.add_stateful_set(self.api, self.ns, "other", {"application": "spilo"}, {}, [], replicas=1)
        objects.await_running(self.api, self.ns, 3)
        leader, replica, stranger = patroni("primary", True), patroni("replica"), patroni("primary", True, system="2")
        for own, other, answer, words in [
            ((replica, replica), stranger, "unsafe", "no member that is left is the primary"),
            (({}, {}), stranger, "unknown", "gave no usable answer"),
            ((stranger, patroni("replica", state="stopped")), {}, "unknown", "the same database"),
            ((patroni("primary"), patroni("replica", True)), {}, "unknown", "does not hold the leader lock"),
            ((patroni("primary"), replica), {}, "unknown", "does not hold the leader lock"),
            ((replica, replica), leader, "safe", "other-0 is the running primary"),
            ((leader, replica), stranger, "safe", "db-0 is the running primary"),
        ]:
            self.answer(8008, {"db-0": own[0], "db-2": own[1], "other-0": other})
            self.assert_answer(answer, words)

    def test_a_disk_beside_the_database_is_not_safe(self):
        self.lose("db", {"application": "spilo"}, ("pgdata", "dumps"))
        self.answer(8008, {"db-0": patroni("primary", True), "db-2": patroni("replica")})
        self.assert_answer("unknown", "is not known to replicate dumps-db-1")
