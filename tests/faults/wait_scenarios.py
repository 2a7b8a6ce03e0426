"""The scenarios of the remedies for nodes, deleted claims, rollouts and finalizers. NS stands for the namespace."""

from functools import partial

from lab import objects, waits
from lab.api import Api
from lab.objects import node_name

from .scenario import Change, Scenario


def stage_silent_node(api: Api, ns: str) -> None:
    waits.databases_on_one_node(api, ns, ["db"])
    waits.set_silent(api, ns)


def is_fenced(api: Api, ns: str) -> bool:
    return waits.FENCE in api.get("Node", None, node_name(ns, 0))["spec"].get("taints", [])


def nodes_in_use(api: Api, ns: str) -> list[str | None]:
    return [pod["spec"].get("nodeName") for pod in api.list("Pod", ns)]


def is_bound(api: Api, ns: str, claim: str) -> bool:
    found = api.get("PersistentVolumeClaim", ns, claim)
    return bool(found) and found["status"]["phase"] == "Bound" and "deletionTimestamp" not in found["metadata"]


def forbid_evictions(api: Api, ns: str) -> None:
    api.add("PodDisruptionBudget", ns, "all", spec={"selector": {}, "maxUnavailable": 0})


def claim_deleted(claim: str) -> dict[str, Change]:
    """Its policy is Delete, so but for Retain, a step that removes its pod would erase the volume."""
    return {
        "claim-deleted": Change(
            lambda api, ns: api.delete("PersistentVolumeClaim", ns, claim), "persistentvolumeclaims"
        )
    }


WAIT_SCENARIOS = {
    "fence": Scenario(
        "fence NS-0.lab",
        stage_silent_node,
        lambda api, ns: is_fenced(api, ns) and node_name(ns, 0) not in nodes_in_use(api, ns),
        {"node-returns": Change(partial(waits.set_silent, silent=False), "nodes")} | claim_deleted("data-db-0"),
        first_minor=26,
    ),
    "unfence": Scenario(
        "unfence NS-0.lab",
        waits.fenced_node,
        lambda api, ns: not is_fenced(api, ns),
        {"node-leaves": Change(lambda api, ns: objects.set_kubelet(api, node_name(ns, 0), up=False), "nodes")},
    ),
    "queue": Scenario(
        "queue NS-0", waits.two_lost_disks, lambda api, ns: list(map(bool, nodes_in_use(api, ns))) == [True, True]
    ),
    "reattach": Scenario(
        "reattach data-db-0",
        waits.deleted_claim,
        partial(is_bound, claim="data-db-0"),
        {"budget-appears": Change(forbid_evictions)},
    ),
    "reattach-and-create": Scenario("reattach files", waits.deleted_shared_claim, partial(is_bound, claim="files")),
    "reattach-released": Scenario("reattach files", waits.released_volume, partial(is_bound, claim="files")),
    "release": Scenario(
        "release export", waits.finished_holder, lambda api, ns: not api.list("PersistentVolumeClaim", ns)
    ),
    "unblock-rollout": Scenario(
        "unblock-rollout web",
        waits.rollout_deadlock,
        lambda api, ns: nodes_in_use(api, ns) == [node_name(ns, 1)],
        claim_deleted("files"),
    ),
    "drop-finalizer": Scenario(
        f"drop-finalizer widget/cache --finalizer {waits.FINALIZER}",
        waits.orphaned_finalizer,
        lambda api, ns: not api.get("Widget", ns, "cache"),
    ),
}
