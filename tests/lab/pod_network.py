"""The way from the API server to a pod, as konnectivity gives it: HTTP CONNECT on a Unix socket.

The API server refuses to proxy to a loopback address, so a pod with the label `lab/application` gets a private one, to
which nothing is ever sent. It leads to the port on 127.0.0.1 that `route` names, or else to the application's stand-in.
The addresses of real nodes and their pods lead into the rack.
"""

import json
import select
import socket
import socketserver
import ssl
import subprocess
import threading
import zlib
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Callable

from .rack import NETWORKS, Rack

SOCKET = "pods.sock"
TLS_HANDSHAKE = b"\x16"


@dataclass
class StandIn:
    """An application's HTTP port. `answer` takes the path, and gives the status and JSON or text."""

    answer: Callable[[str], tuple[int, object]]
    speaks_tls: bool = False


def egress_configuration(folder: Path) -> dict:
    connection = {"proxyProtocol": "HTTPConnect", "transport": {"uds": {"udsName": str(folder / SOCKET)}}}
    return {
        "apiVersion": "apiserver.k8s.io/v1beta1",
        "kind": "EgressSelectorConfiguration",
        "egressSelections": [{"name": "cluster", "connection": connection}],
    }


def address_of(namespace: str, pod: str) -> str:
    return "10.{}.{}.{}".format(*zlib.crc32(f"{namespace}/{pod}".encode()).to_bytes(4)[1:])


def route(lab: Path, namespace: str, pod: str, port: int, local_port: int) -> None:
    (lab / f"route-{address_of(namespace, pod)}:{port}").write_text(str(local_port))


def pipe(one: socket.socket, other: socket.socket) -> None:
    while True:
        for source in select.select([one, other], [], [])[0]:
            if not (data := source.recv(1 << 16)):
                return
            (other if source is one else one).sendall(data)


class Answering(BaseHTTPRequestHandler):
    def do_GET(self):
        status, content = self.server.answer(self.path)
        body = (content if isinstance(content, str) else json.dumps(content)).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Tunnel(socketserver.StreamRequestHandler):
    def handle(self):
        target = self.rfile.readline().decode().split()[1]
        while self.rfile.readline().strip():
            pass
        address, port = target.rsplit(":", 1)
        routed = self.server.folder / f"route-{address}:{port}"
        with suppress(OSError):
            if routed.exists():
                with socket.create_connection(("127.0.0.1", int(routed.read_text()))) as server:
                    self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
                    return pipe(self.connection, server)
            if stand_in := self.server.stand_in_at(address, int(port)):
                self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
                return self.play(stand_in)
            if (rack := Rack(self.server.folder)).exists() and address.startswith(NETWORKS):
                self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
                relay = rack.inside("socat", "-", f"TCP:{address}:{int(port)},connect-timeout=3")
                return subprocess.run(relay, stdin=self.connection, stdout=self.connection, stderr=subprocess.DEVNULL)
        with suppress(OSError):
            self.wfile.write(b"HTTP/1.1 503 Connection refused\r\n\r\n")

    def play(self, stand_in: StandIn) -> None:
        if (self.connection.recv(1, socket.MSG_PEEK) == TLS_HANDSHAKE) != stand_in.speaks_tls:
            return
        wire = self.connection
        if stand_in.speaks_tls:
            wire = self.server.tls.wrap_socket(wire, server_side=True)
        with wire:
            Answering(wire, ("", 0), stand_in)


class Network(socketserver.ThreadingUnixStreamServer):
    daemon_threads = True
    request_queue_size = 256


@contextmanager
def serving(folder: Path, stand_in_at: Callable[[str, int], StandIn | None]):
    with Network(str(folder / SOCKET), Tunnel) as server:
        server.folder, server.stand_in_at = folder, stand_in_at
        server.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        server.tls.load_cert_chain(folder / "server.crt", folder / "server.key")
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()
