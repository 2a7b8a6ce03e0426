"""CloudNativePG's reconciler and /pg/status, as its source has them (internal/controller, pkg/management/postgres).

With the label `lab/release=1.30` on a Cluster, a replacement takes the lowest free name, and with `lab/joins=fail` its
Job fails. The state: `fenced` (pods), `behind` (pods that replay nothing), `senders` (names that stream in place of the
replicas) and `replica_cluster`.
"""

from . import objects, waits
from .api import Api, until
from .members import Scene, pod_spec
from .mirror import as_seen
from .objects import CLAIM_SPEC, node_name, reference
from .pod_network import StandIn

PORT = 8000
NAME = "pg"
INSTANCE = "cnpg.io/instanceName"
STATUS = "cnpg.io/pvcStatus"
HALT = "cnpg.io/reconciliationLoop"
PARTS = ("Pod", "Job", "PersistentVolumeClaim")


def metadata_of(cluster: dict, instance: str, **labels: str) -> dict:
    shared = {"cnpg.io/cluster": NAME, INSTANCE: instance}
    return {"labels": shared | {"cnpg.io/" + key: value for key, value in labels.items()}, **owned_by(cluster)}


def owned_by(cluster: dict) -> dict:
    return {"ownerReferences": [reference(cluster)]}


def claims_of(instance: str) -> dict[str, str]:
    return {instance: "PG_DATA", instance + "-wal": "PG_WAL"}


def spec_of(ns: str, instance: str) -> dict:
    return pod_spec(ns, "postgres", {"postgresql": 5432, "status": PORT}) | waits.mounting(*claims_of(instance))


def add_claims(api: Api, cluster: dict, instance: str) -> list[dict]:
    ns, state = cluster["metadata"]["namespace"], {"annotations": {STATUS: "initializing"}}
    return [
        api.add(
            "PersistentVolumeClaim", ns, name, metadata_of(cluster, instance, pvcRole=role) | state, spec=CLAIM_SPEC
        )
        for name, role in claims_of(instance).items()
    ]


def add_join_job(api: Api, cluster: dict, instance: str, role: str = "join") -> None:
    ns, metadata = cluster["metadata"]["namespace"], metadata_of(cluster, instance, jobRole=role)
    fate = "fails" if cluster["metadata"].get("labels", {}).get("lab/joins") == "fail" else "finishes"
    pod = {"metadata": {"labels": metadata["labels"] | {"lab/fate": fate}}, "spec": spec_of(ns, instance)}
    pod["spec"]["restartPolicy"] = "Never"
    api.add("Job", ns, f"{instance}-{role}", metadata, spec={"template": pod, "backoffLimit": 1})


def add_pod(api: Api, cluster: dict, instance: str) -> None:
    ns, metadata = cluster["metadata"]["namespace"], metadata_of(cluster, instance, podRole="instance")
    metadata["labels"]["lab/application"] = "cnpg"
    api.add("Pod", ns, instance, metadata, spec=spec_of(ns, instance))


def set_status(api: Api, cluster: dict, status: dict) -> None:
    api.patch("Cluster", cluster["metadata"]["namespace"], NAME, metadata=as_seen(cluster), status=status)


def add_instance(api: Api, cluster: dict, serial: int) -> None:
    set_status(api, cluster, {"latestGeneratedNode": serial})
    add_join_job(api, cluster, f"{NAME}-{serial}")
    add_claims(api, cluster, f"{NAME}-{serial}")


def mark_ready(api: Api, claim: dict) -> None:
    ns, name = claim["metadata"]["namespace"], claim["metadata"]["name"]
    api.patch("PersistentVolumeClaim", ns, name, metadata={"annotations": {STATUS: "ready"}})


def delete_job(api: Api, job: dict) -> None:
    api.delete("Job", job["metadata"]["namespace"], job["metadata"]["name"], propagationPolicy="Background")


def instance_of(part: dict) -> str:
    return part["metadata"]["labels"][INSTANCE]


def is_leaving(part: dict) -> bool:
    return "deletionTimestamp" in part["metadata"]


def is_ready(pod: dict) -> bool:
    return any((each["type"], each["status"]) == ("Ready", "True") for each in pod["status"].get("conditions", []))


def next_action(cluster: dict, parts: dict[str, list[dict]]) -> tuple | None:
    """The reconciler's gates, in its order."""
    ns = cluster["metadata"]["namespace"]
    pods, jobs, all_claims = (
        [
            each
            for each in parts[kind]
            if each["metadata"]["namespace"] == ns
            and reference(cluster)["uid"] in [owner["uid"] for owner in each["metadata"].get("ownerReferences", [])]
        ]
        for kind in PARTS
    )
    claims = [each for each in all_claims if not is_leaving(each)]
    instances = sorted(set(map(instance_of, claims)))
    ready = [pod for pod in pods if is_ready(pod) and not is_leaving(pod)]
    counts = {"instances": len(instances), "readyInstances": len(ready)}
    if cluster["metadata"].get("annotations", {}).get(HALT) == "disabled":
        return None
    if not counts.items() <= cluster["status"].items():
        return set_status, cluster, counts
    if any(not job["status"].get("succeeded") for job in jobs):
        return None
    for claim in claims:
        if claim["metadata"]["annotations"][STATUS] != "ready" and instance_of(claim) in map(instance_of, jobs):
            return mark_ready, claim
    if len(ready) < len(pods):
        return None
    for claim in claims:
        if claim["metadata"]["annotations"][STATUS] == "ready" and instance_of(claim) not in map(instance_of, pods):
            return add_pod, cluster, instance_of(claim)
    if len(instances) >= cluster["spec"]["instances"]:
        return (delete_job, jobs[0]) if jobs else None
    if cluster["metadata"].get("labels", {}).get("lab/release") != "1.30":
        return add_instance, cluster, cluster["status"]["latestGeneratedNode"] + 1
    serial = next(each for each in range(1, 99) if f"{NAME}-{each}" not in instances)
    is_free = f"{NAME}-{serial}" not in map(instance_of, all_claims + jobs)
    return (add_instance, cluster, serial) if is_free else None


def reconcile(api: Api, ns: str) -> None:
    """On fresh reads, since the mirrors of its parts lag each other."""
    cluster = api.get("Cluster", ns, NAME)
    if action := cluster and next_action(cluster, {kind: api.list(kind, ns) for kind in PARTS}):
        action[0](api, *action[1:])


def chores(seen: dict[str, list[dict]]):
    for cluster in seen["Cluster"]:
        if next_action(cluster, seen):
            yield reconcile, cluster["metadata"]["namespace"]


def stand_in(scene: Scene, pod: dict) -> StandIn:
    name = pod["metadata"]["name"]
    is_primary = scene.clusters[0]["status"]["currentPrimary"] == name and not scene.state.get("replica_cluster")
    status = {"isPrimary": is_primary, "pod": {"metadata": {"name": name}}, "mightBeUnavailable": False}
    if name in scene.state.get("fenced", []):
        status |= {"systemID": "", "mightBeUnavailable": True, "mightBeUnavailableMaskedError": "failed to connect"}
    else:
        position = "0/FF000000" if name in scene.state.get("behind", []) else "1/5000060"
        status |= {"systemID": "7300000000000000001", "currentLsn" if is_primary else "replayLsn": position}
        names = scene.state.get("senders") or [each for each in scene.alive if each != name]
        if is_primary and names:
            status["replicationInfo"] = [{"applicationName": each, "state": "streaming"} for each in names]
    return StandIn(lambda path: (200, status) if path == "/pg/status" else (404, "404 page not found"), speaks_tls=True)


def add_halted_cluster(api: Api, ns: str, instances: int, labels: dict | None = None) -> dict:
    """The primary pg-1 runs on node 0. Each other instance has its volumes on its own node, and one node is spare."""
    waits.add_cluster(api, ns, instances + 1)
    status = {"currentPrimary": "pg-1", "targetPrimary": "pg-1", "latestGeneratedNode": instances}
    metadata = {"annotations": {HALT: "disabled"}, "labels": labels or {}}
    cluster = api.add("Cluster", ns, NAME, metadata, spec={"instances": instances}, status=status)
    for index in range(instances):
        for claim in add_claims(api, cluster, f"pg-{index + 1}"):
            objects.add_volume(api, claim, objects.pin_to(f"{ns}-{index}"))
            if index == 0:
                mark_ready(api, claim)
    waits.await_bound(api, ns)
    add_pod(api, cluster, "pg-1")
    objects.await_running(api, ns, 1)
    return cluster


def resume(api: Api, ns: str) -> None:
    api.patch("Cluster", ns, NAME, metadata={"annotations": {HALT: None}})


def lost_instance(api: Api, ns: str, labels: dict | None = None) -> None:
    """The node of pg-2 went down just after it had joined, so the finished pod of that Job still holds its claims."""
    add_join_job(api, add_halted_cluster(api, ns, 2, labels), "pg-2")
    until(lambda: api.get("Job", ns, "pg-2-join")["status"].get("succeeded"), "pg-2 to join")
    objects.set_kubelet(api, node_name(ns, 1), up=False)
    resume(api, ns)
    until(lambda: objects.scheduler_complaint(api.get("Pod", ns, "pg-2")), "pg-2 to be unschedulable")


INCIDENTS = {"lost-instance": lost_instance}
