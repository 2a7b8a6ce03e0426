"""Redpanda's admin API, as its source has it (src/v/redpanda/admin, src/v/cluster/health_monitor_backend.cc).

A broker's id belongs to its data directory, so an emptied broker joins under a new one, at the address of the old.
The state: `topics` and `moves` (by topic: the ids that have it, and those that it is moving to), `draining`,
`maintenance` and `removed` (ids), `behind` (a count of partitions), `login`, `old_release`, and `unnoticed` (dead ids
that still count as alive).
"""

import collections

from .api import Api
from .members import Scene, add_members, lose_node, set_state
from .pod_network import StandIn

PORT = 9645
LABELS = {"cluster.redpanda.com/broker": "true", "app.kubernetes.io/name": "redpanda"}
TOPICS = {"kafka/orders": [0, 1, 2], "kafka/payments": [1, 2, 0], "kafka_internal/id_allocator": [2, 0, 1]}

# By namespace, each data directory that has joined since the first three, and its pod.
joined: dict[str, dict[str, str]] = collections.defaultdict(dict)


class Cluster:
    def __init__(self, scene: Scene):
        self.scene, self.state = scene, scene.state
        running = {scene.volumes[f"datadir-{pod}"]: pod for pod in scene.alive}
        joined[scene.ns].update({disk: pod for disk, pod in running.items() if disk not in self.state["founders"]})
        disks = self.state["founders"] | joined[scene.ns]
        removed = self.state.get("removed", [])
        self.pods = {id: pod for id, pod in enumerate(disks.values()) if id not in removed}
        self.alive = {id for id, disk in enumerate(disks) if disk in running and id not in removed}
        self.alive |= set(self.state.get("unnoticed", []))

    def leader_of(self, replicas) -> int | None:
        live = [each for each in replicas if each in self.alive]
        return live[0] if 2 * len(live) > len(replicas) else None

    def overview(self) -> dict:
        # Old releases only hear of a missing leader from a replica that is up.
        leaderless = [
            f"{topic}/0"
            for topic, replicas in self.state["topics"].items()
            if self.leader_of(replicas) is None and (self.alive & set(replicas) or not self.state.get("old_release"))
        ]
        controller, down = self.leader_of(list(self.pods)), sorted(set(self.pods) - self.alive)
        reasons = {"nodes_down": down, "leaderless_partitions": leaderless, "no_elected_controller": controller is None}
        return {
            "is_healthy": not any(reasons.values()),
            "unhealthy_reasons": [reason for reason, applies in reasons.items() if applies],
            "controller_id": -1 if controller is None else controller,
            "all_nodes": list(self.pods),
            "nodes_down": down,
            "leaderless_partitions": leaderless,
            "leaderless_count": len(leaderless),
            "under_replicated_partitions": [],
            "under_replicated_count": self.state.get("behind", 0),
        }

    def brokers(self) -> list[dict]:
        return [
            {
                "node_id": id,
                "num_cores": 1,
                "internal_rpc_address": f"{pod}.redpanda.{self.scene.ns}.svc.cluster.local.",
                "internal_rpc_port": 33145,
                "membership_status": "draining" if id in self.state.get("draining", []) else "active",
                "is_alive": id in self.alive,
                "maintenance_status": {"draining": id in self.state.get("maintenance", [])},
            }
            for id, pod in self.pods.items()
        ]

    def partitions(self, with_internal: bool) -> list[dict]:
        rows = []
        for name, replicas in self.state["topics"].items():
            (ns, topic), leader = name.split("/"), self.leader_of(replicas)
            target = self.state.get("moves", {}).get(name, replicas)
            row = {"ns": ns, "topic": topic, "partition_id": 0, "replicas": placed(target), "disabled": False}
            if with_internal or ns == "kafka":
                rows.append(row | ({} if leader is None or self.state.get("old_release") else {"leader_id": leader}))
        return rows

    def moves(self) -> list[dict]:
        return [
            dict(zip(("ns", "topic"), name.split("/")))
            | {"partition": 0, "previous_replicas": placed(self.state["topics"][name]), "current_replicas": placed(to)}
            for name, to in self.state.get("moves", {}).items()
        ]

    def answer(self, target: str) -> tuple[int, object]:
        path, _, query = target.partition("?")
        if path == "/v1/cluster/health_overview":  # The one that needs no login.
            return 200, self.overview()
        if self.state.get("login"):
            return 401, {"message": "Forbidden (authentication is required)", "code": 401}
        pages = {
            "/v1/brokers": self.brokers,
            "/v1/cluster/partitions": lambda: self.partitions(query == "with_internal=true"),
            "/v1/partitions/reconfigurations": self.moves,
        }
        return (200, pages[path]()) if path in pages else (404, {"message": "Not found", "code": 404})


def placed(ids: list[int]) -> list[dict]:
    return [{"node_id": id, "core": 0} for id in ids]


def stand_in(scene: Scene, _pod: dict) -> StandIn:
    return StandIn(Cluster(scene).answer, speaks_tls=True)


def lost_broker(api: Api, ns: str) -> None:
    """The node of redpanda-1 is down. The admin port is not the usual one."""
    add_members(api, ns, "redpanda", LABELS, {"kafka": 9093, "admin": PORT}, ["datadir"])
    volumes = {each["metadata"]["name"]: each["spec"]["volumeName"] for each in api.list("PersistentVolumeClaim", ns)}
    founders = {volumes[f"datadir-redpanda-{id}"]: f"redpanda-{id}" for id in range(3)}
    set_state(api.folder, ns, founders=founders, topics=TOPICS)
    lose_node(api, ns, 1, "redpanda-1")


def lost_only_copy(api: Api, ns: str) -> None:
    lost_broker(api, ns)
    set_state(api.folder, ns, topics=TOPICS | {"kafka/audit": [1]})


INCIDENTS = {"lost-broker": lost_broker, "lost-only-copy": lost_only_copy}
