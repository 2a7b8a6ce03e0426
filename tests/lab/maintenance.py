"""Seeded random clusters with disks, budgets and nodes, each in a namespace and a node pool of its own."""

import random

from . import objects
from .api import Api, until
from .objects import CLAIM_SPEC, HOSTNAME, pin_to


def pod_template(pool: str, app: str, **spec) -> dict:
    container = {"name": "c", "image": "c", "resources": {"requests": {"cpu": spec.pop("cpu", "0")}}}
    return {
        "metadata": {"labels": {"app": app}},
        "spec": {"nodeSelector": {"lab/pool": pool}, "containers": [container], **spec},
    }


def apart(app: str, key: str = HOSTNAME) -> dict:
    term = {"topologyKey": key, "labelSelector": {"matchLabels": {"app": app}}}
    return {"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}}


def add_bound_claim(api: Api, pool: str, name: str, nodes: list[int], policy: str, spec: dict = CLAIM_SPEC) -> None:
    claim = api.add("PersistentVolumeClaim", pool, name, spec=spec)
    terms = pin_to(*(f"{pool}-{index}" for index in nodes))
    objects.add_volume(api, claim, terms, persistentVolumeReclaimPolicy=policy)
    # Until then, a pod could be scheduled as if it had no volume.
    until(lambda: api.get("PersistentVolumeClaim", pool, name)["status"]["phase"] == "Bound", f"{name} to be bound")


def add_workload(api: Api, kind: str, pool: str, app: str, template: dict, **spec) -> None:
    api.add(kind, pool, app, spec={"selector": {"matchLabels": {"app": app}}, "template": template, **spec})


def add_database(api: Api, pool: str, template: dict, claim: dict, **spec) -> None:
    claims = [{"metadata": {"name": "data"}, "spec": claim}]
    add_workload(api, "StatefulSet", pool, "db", template, serviceName="db", volumeClaimTemplates=claims, **spec)


def random_cluster(api: Api, dice: random.Random, pool: str) -> int:
    """Returns how many pods will run in it."""
    objects.add_namespace(api, pool)
    nodes, members, web = dice.choice([2, 2, 3]), dice.choice([1, 2, 2]), dice.choice([0, 1, 2])
    for index in range(nodes):
        objects.add_node(api, pool, index, {"zone": f"{pool}-{index // 2}"})
    for index in range(members):
        reach = [index] if dice.random() < 0.7 else list(range(nodes))
        add_bound_claim(api, pool, f"data-db-{index}", reach, dice.choice(["Delete", "Delete", "Retain"]))
    add_database(
        api,
        pool,
        pod_template(pool, "db"),
        CLAIM_SPEC,
        replicas=members,
        podManagementPolicy="Parallel",
        persistentVolumeClaimRetentionPolicy={"whenDeleted": dice.choice(["Delete", "Retain"])},
    )
    shape = dice.choice([{}, apart("web"), {"cpu": "5"}])
    if web == 1 and dice.random() < 0.5:
        add_bound_claim(api, pool, "cache", [0], dice.choice(["Delete", "Retain"]))
        shape = {"volumes": [{"name": "cache", "persistentVolumeClaim": {"claimName": "cache"}}]}
    if web:
        add_workload(api, "ReplicaSet", pool, "web", pod_template(pool, "web", **shape), replicas=web)
    for app in ("db", "web"):
        if dice.random() < 0.5:
            limit = dice.choice([{"maxUnavailable": 0}, {"maxUnavailable": 1}, {"minAvailable": 1}])
            api.add("PodDisruptionBudget", pool, app, spec={"selector": {"matchLabels": {"app": app}}, **limit})
    return members + web
