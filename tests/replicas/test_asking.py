"""Who is asked and when, and answers that no application should give."""

import json
import re
import socketserver
import threading
import time
from contextlib import suppress

from cli import ROOT
from lab import pod_network, redpanda

from .case import ReplicaCase


def http(status: str, body: bytes, *headers: str) -> list[bytes]:
    return ["\r\n".join([f"HTTP/1.1 {status}", f"Content-Length: {len(body)}", *headers, "", ""]).encode() + body]


def endlessly(piece: bytes, pause: float):
    yield b"HTTP/1.1 200 OK\r\n\r\n"
    while not time.sleep(pause):
        yield piece


def silence():
    time.sleep(20)
    yield b""


BAD_ANSWERS = {
    "silent": (silence, "did not answer in full within 4 s"),
    "slow": (lambda: endlessly(b" ", 0.2), "did not answer in full within 4 s"),
    "huge": (lambda: endlessly(b" " * (1 << 20), 0), "larger than 16 MiB"),
    "cut off": (lambda: [http("200 OK", b'{"controller_id": 0}')[0][:-5]], "gave no usable answer"),
    "not HTTP": (lambda: [b"SSH-2.0\r\n"], "could not reach"),
    "empty": (lambda: http("200 OK", b""), "not one that Unknot understands"),
    "a page": (lambda: http("200 OK", b"<b>SECRET</b>"), "not one that Unknot understands"),
    "no fields": (lambda: http("200 OK", b"{}"), "not one that Unknot understands"),
    "wrong types": (lambda: http("200 OK", b'{"controller_id": "0", "all_nodes": 3}'), "understands"),
    "nested": (lambda: http("200 OK", b"[" * 100_000), "understands"),
    "an error": (lambda: http("500 Oops", b"SECRET"), "status 500"),
    "a redirect": (lambda: http("307 Moved", b"", "Location: /elsewhere"), "status 307"),
    "a login": (lambda: http("401 No", b"SECRET", 'WWW-Authenticate: Basic realm="x"'), "asks for a login"),
    "a refusal of its own": (lambda: http("403 No", b'{"kind": "Status", "message": "no"}'), "asks for a login"),
    "another clock": (lambda: http("200 OK", b"{}", "Date: Mon, 01 Jan 2001 00:00:00 GMT"), "understands"),
}


class Misbehaving(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError):
            self.server.requests.append(request := self.request.recv(1 << 16))
            for piece in self.server.pieces() if request.startswith(b"GET") else []:
                self.request.sendall(piece)


class Asking(ReplicaCase):
    pod = "redpanda-1"

    def setUp(self):
        super().setUp()
        redpanda.lost_broker(self.api, self.ns)

    def test_a_bad_answer_is_unknown(self):
        server = self.enterContext(socketserver.ThreadingTCPServer(("127.0.0.1", 0), Misbehaving, False))
        server.daemon_threads, server.block_on_close, server.request_queue_size, server.requests = True, False, 64, []
        server.server_bind()
        server.server_activate()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.shutdown)
        for pod in ("redpanda-0", "redpanda-2"):
            pod_network.route(self.lab, self.ns, pod, redpanda.PORT, server.server_address[1])
        for title, (server.pieces, words) in BAD_ANSWERS.items():
            with self.subTest(title):
                plan = self.assert_answer("unknown", words)
                self.assertIn("rpk cluster health", plan["replicas"]["check"])
                self.assertNotIn("SECRET", json.dumps(plan))
        self.assertEqual([each for each in server.requests if re.search(b"(?i)authorization|elsewhere", each)], [])

    def test_the_members_are_asked_at_the_same_time(self):
        """No request is let through until all have come."""
        everybody = threading.Barrier(2 * 4 * 2, timeout=3)  # Members, paths and schemes.
        self.meddle_with_requests(lambda relay: "/proxy/" in relay.path and everybody.wait() < 0)
        self.assert_answer("safe", "brokers are up")

    def test_looking_asks_nothing_and_neither_does_no_probes(self):
        self.ask("scan", "-n", self.ns)
        self.ask("why", "pod/redpanda-1", "-n", self.ns)
        self.explain(self.pod)
        self.save("dump.json", self.kubectl("get", "pods,pvc,pv,nodes,sts,sc", "-n", self.ns, "-o", "json").stdout)
        self.assert_answer("unknown", "only a live cluster", "--from", self.folder / "dump.json")
        result = self.apply(self.assert_answer("unknown", "--no-probes", "--no-probes"))
        self.assertEqual(result["recovery"]["state"], "unknown")
        self.assertIn("decommission", result["recovery"]["stepsLeft"][0]["text"])
        self.assertEqual(self.probes(), [])
        self.assert_verifies(result)

    def test_a_safe_plan_is_not_applied_unasked(self):
        plan = self.assert_answer("safe", "brokers are up")
        self.assertIn("was safe and is now unknown", self.apply(plan, "--no-probes", outcome="refused")["message"])

    def test_asking_takes_a_role_of_its_own(self):
        self.kubectl("apply", "-f", ROOT / "resources/rbac")
        self.kubectl("create", "clusterrolebinding", self.ns, "--clusterrole=unknot-remediator", "--user=guest")
        self.addCleanup(self.api.delete, "ClusterRoleBinding", None, self.ns)
        admin, self.env = self.env, self.env | {"KUBECONFIG": str(self.lab / "kubeconfig-guest")}
        unknown = self.assert_answer("unknown", "you lack the right to get pods/proxy")
        self.assertEqual(unknown["missingRights"], [])
        grant = ("--clusterrole=unknot-prober", "--user=guest")
        self.kubectl("create", "rolebinding", "p", "-n", self.ns, *grant, env=admin)
        self.await_answer("safe", "brokers are up")
        self.assertEqual([each for each in self.log.requests() if "secrets" in each["requestURI"]], [])
