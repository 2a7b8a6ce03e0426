"""Pods that number their writes, and report each to their node once it is on the disk.

A pod that starts on an empty or a stale disk, or beside another writer, reports a number for the second time.
"""

import os
from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from . import objects, program_images, real, waits
from .api import Api, until
from .maintenance import apart
from .rack import Rack, is_ready

KEEPING = """trap 'stop=1' TERM
while [ -z "$stop" ]; do
    for disk in /disks/*; do
        touch "$disk/ledger"
        number=$(($(wc -l < "$disk/ledger") + 1))
        read -r now _ < /proc/uptime
        echo "$number" >> "$disk/ledger" &&
            echo "$NAMESPACE ${disk##*/}-${KEEPER:-$HOSTNAME} $number $now" >> /node/ledger.log
    done
    sleep 0.2
done
"""


@dataclass
class Entry:
    claim: str
    number: int
    time: float


def keeper(*volumes: str, name: str = "", further_volumes: list[dict] = []) -> dict:
    """A pod spec. Its claims are VOLUME-POD, or VOLUME-NAME."""
    spec = real.writer(*volumes, further_volumes=further_volumes, then=KEEPING)
    spec["containers"][0]["env"].append({"name": "KEEPER", "value": name})
    return spec


def add_nodes(api: Api, pool: str, count: int, first: int = 0) -> None:
    """They have the mover's image."""
    real.add_nodes(api, pool, count, first)
    nodes = [objects.node_name(pool, index) for index in range(first, first + count)]
    program_images.load(api, program_images.MOVER, *nodes)
    for node in nodes:
        (log := Rack(api.folder).home_of(node) / "mnt/ledger.log").touch()
        log.chmod(0o666)


def add_set(api: Api, ns: str, nodes: list[int], name: str = "db", volumes: tuple = ("data",), **pod: object) -> None:
    """One member on each of these nodes. Returns once all have written."""
    claims = {f"{each}-{name}-{index}": node for index, node in enumerate(nodes) for each in volumes}
    for claim, node in claims.items():
        waits.add_claim(api, ns, claim, node)
    waits.add_set(api, ns, name, volumes, replicas=len(nodes), **keeper(*volumes) | apart(name) | pod)
    until(lambda: set(claims) <= {each.claim for each in entries(api, ns)}, f"{name} to write")
    until(lambda: all(is_ready(api.get("Pod", ns, f"{name}-{index}")) for index in range(len(nodes))), name)


def entries(api: Api, ns: str) -> list[Entry]:
    logs = Rack(api.folder).folder.glob("nodes/*/mnt/ledger.log")
    lines = [line.split() for log in logs for line in log.read_text().split("\n")[:-1]]
    return sorted((Entry(each[1], int(each[2]), float(each[3])) for each in lines if each[0] == ns), key=time_of)


def time_of(entry: Entry) -> float:
    return entry.time


def await_more(api: Api, ns: str, claim: str, seconds: float = 90) -> None:
    def count() -> int:
        return sum(each.claim == claim for each in entries(api, ns))

    before = count()
    try:
        until(lambda: count() >= before + 2, f"a write to {claim}", seconds)
    except AssertionError as error:
        pods = {each["metadata"]["name"]: each["status"].get("conditions") for each in api.list("Pod", ns)}
        claims = {each["metadata"]["name"]: each["status"] for each in api.list("PersistentVolumeClaim", ns)}
        raise AssertionError(f"{error}: {pods} {claims}") from None


def folder_of(api: Api, volume: str) -> Path:
    disk = objects.disk_of(api.get("PersistentVolume", None, volume))
    return next(Rack(api.folder).folder.glob(f"nodes/*/mnt/disks/{disk}"))


def faults(api: Api, ns: str) -> list[str]:
    """Each write that was made twice, or is not on the disk that its claim has now."""
    reported = entries(api, ns)
    counts = Counter((each.claim, each.number) for each in reported)
    found = [f"{claim} has write {number} twice" for (claim, number), count in counts.items() if count > 1][:3]
    for claim in sorted({each.claim for each in reported}):
        volume = api.get("PersistentVolumeClaim", ns, claim)["spec"]["volumeName"]
        stored = set((folder_of(api, volume) / "ledger").read_text().split())
        if lost := [each.number for each in reported if each.claim == claim and str(each.number) not in stored]:
            found.append(f"{claim} lacks the writes {lost[:5]}")
    return found


def pauses(api: Api, ns: str, claim: str, longer_than: float = 1.5) -> list[tuple[float, float]]:
    times = [each.time for each in entries(api, ns) if each.claim == claim]
    return [(last, then) for last, then in zip(times, times[1:]) if then - last > longer_than]


def overlaps(api: Api, ns: str) -> list[str]:
    """Each two claims of one template whose pods were both down at some time."""
    down = [(claim, *pause) for claim in {each.claim for each in entries(api, ns)} for pause in pauses(api, ns, claim)]
    return [
        f"{one} and {other}"
        for (one, begin, end), (other, other_begin, other_end) in combinations(down, 2)
        if one != other and one.rsplit("-", 1)[0] == other.rsplit("-", 1)[0] and begin < other_end and other_begin < end
    ]


def leftovers(api: Api, ns: str) -> list[str]:
    """All that a move makes or marks, and that is still there."""
    found = [
        f"{kind}/{each['metadata']['name']}"
        for kind in ("Job", "Pod", "Secret", "PersistentVolumeClaim")
        for each in api.list(kind, ns)
        if each["metadata"]["name"].startswith("unknot-move-") or "unknot/move" in each["metadata"].get("labels", {})
    ]
    for volume in api.list("PersistentVolume", labelSelector=f"lab/pool={ns}"):
        claim = volume["spec"].get("claimRef", {})
        is_of_a_move = claim.get("name", "").startswith("unknot-move-") or (claim and "uid" not in claim)
        if is_of_a_move or "unknot/move" in volume["metadata"].get("annotations", {}):
            found.append(f"PersistentVolume/{volume['metadata']['name']}")
    return found


def old_and_new_pool(api: Api, ns: str) -> None:
    """Two StatefulSets, one with a budget, on nodes 0 to 2, which have the label lab/age=old. Nodes 3 to 5 are new."""
    add_nodes(api, ns, 6)
    objects.add_namespace(api, ns)
    for index in range(3):
        api.patch("Node", None, objects.node_name(ns, index), metadata={"labels": {"lab/age": f"{ns}-old"}})
    for name in ("db", "queue"):
        add_set(api, ns, [0, 1, 2], name)
    api.add("PodDisruptionBudget", ns, "db", spec={"maxUnavailable": 1, "selector": {"matchLabels": {"app": "db"}}})


def cordoned_disk(api: Api, ns: str) -> None:
    """db-0 has 1.5 GiB on a node that was drained."""
    add_nodes(api, ns, 2)
    objects.add_namespace(api, ns)
    add_set(api, ns, [0])
    disk = folder_of(api, api.get("PersistentVolumeClaim", ns, "data-db-0")["spec"]["volumeName"])
    (disk / "table").write_bytes(os.urandom(1 << 20) * 1536)
    Rack(api.folder).hand_over(disk)
    api.patch("Node", None, objects.node_name(ns, 0), spec={"unschedulable": True})
    api.delete("Pod", ns, "db-0")
    objects.await_stuck(api, ns, "db-0")


def three_keepers(api: Api, ns: str) -> None:
    """orders-0 and search-0 have their disks on node 0, and cache-0 on node 1."""
    add_nodes(api, ns, 2)
    objects.add_namespace(api, ns)
    for name, node in (("orders", 0), ("search", 0), ("cache", 1)):
        add_set(api, ns, [node], name)


INCIDENTS = {"real-keepers": three_keepers, "real-old-pool": old_and_new_pool, "real-cordoned-disk": cordoned_disk}
