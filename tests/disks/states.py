"""Seeded random states of a workload: a trouble that Unknot has a fix for, and what waits behind it."""

import random
import threading
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from lab import objects, pin, rack, real, waits
from lab.api import TROUBLE, Api, until
from lab.maintenance import add_workload
from lab.objects import CLAIM_SPEC, node_name, pin_to, reference

POOL = "rack"
DOOMED, DRAINED, *HEALTHY = range(4)
GATE = "lab.test/healthy"
TROUBLES = ("power-cut", "drained", "deleted-claim", "finalizer", "stale-token")
STILL_RUNNING = ("deleted-claim", "stale-token")


@dataclass(frozen=True)
class State:
    ns: str
    kind: str
    trouble: str
    is_ordered: bool
    when_scaled: str
    when_deleted: str
    scales_to: int
    rolls_out: bool
    deleted_sibling: int | None
    has_operator: bool
    has_reconciler: bool
    is_hasty: bool  # Its user gets the pod running first, and only then looks at the other findings.

    @staticmethod
    def draw(seed: int, minor: int) -> "State":
        dice = random.Random(seed)
        kind = dice.choices(("StatefulSet", "Job", "Deployment"), (8, 1, 1))[0]
        return State(
            ns=f"state-{seed}",
            kind=kind,
            trouble=dice.choices(TROUBLES, (3, 3, 1, 1, 1))[0] if kind == "StatefulSet" else "power-cut",
            is_ordered=dice.random() < 0.85,
            when_scaled=dice.choice(("Delete", "Retain")),
            when_deleted=dice.choice(("Delete", "Retain")),
            scales_to=dice.choice((1, 2, 3, 3)),
            rolls_out=dice.random() < 0.4,
            deleted_sibling=dice.choice((None, None, 1, 2)),
            has_operator=dice.random() < 0.3,
            has_reconciler=dice.random() < 0.4 and minor >= pin.FIRST_MINOR,
            is_hasty=dice.random() < 0.6,
        )


def pod_template(state: State, *volumes: str, **options) -> dict:
    spec = real.writer(*volumes, **options) | {
        "nodeSelector": {"lab/pool": POOL},
        "readinessGates": [{"conditionType": GATE}],
        "serviceAccountName": "db",
        "automountServiceAccountToken": state.trouble == "stale-token",
    }
    return {"metadata": {"labels": {"app": "db"}}, "spec": spec}


def add_claim(api: Api, state: State, name: str, node: int, metadata: dict | None = None) -> None:
    claim = api.add("PersistentVolumeClaim", state.ns, name, metadata, spec=CLAIM_SPEC)
    objects.add_volume(api, claim, pin_to(f"{POOL}-{node}"))


def add_set(api: Api, state: State) -> None:
    first = {"power-cut": DOOMED, "drained": DRAINED}.get(state.trouble, HEALTHY[0])
    for ordinal, node in enumerate((first, *HEALTHY)):
        add_claim(api, state, f"data-db-{ordinal}", node, {"labels": {"app": "db"}})
    waits.await_bound(api, state.ns)
    owners = [reference(api.add("Widget", state.ns, "operator"))] if state.has_operator else []
    spec = {
        "replicas": 3,
        "serviceName": "db",
        "podManagementPolicy": "OrderedReady" if state.is_ordered else "Parallel",
        "persistentVolumeClaimRetentionPolicy": {"whenScaled": state.when_scaled, "whenDeleted": state.when_deleted},
        "selector": {"matchLabels": {"app": "db"}},
        "template": pod_template(state, "data"),
        "volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": CLAIM_SPEC}],
    }
    api.add("StatefulSet", state.ns, "db", {"ownerReferences": owners}, spec=spec)


def start(api: Api, state: State) -> None:
    """Returns once its pods are Ready, and have written their files."""
    objects.add_namespace(api, state.ns)
    api.add("ServiceAccount", state.ns, "db")
    template = pod_template(state, "data", further_volumes=waits.mounting("data")["volumes"])
    if state.kind == "StatefulSet":
        add_set(api, state)
    elif state.kind == "Job":
        template["spec"]["restartPolicy"] = "Never"
        job = api.add(
            "Job", state.ns, "db", spec={"backoffLimit": 0, "ttlSecondsAfterFinished": 0, "template": template}
        )
        add_claim(api, state, "data", DOOMED, {"ownerReferences": [reference(job)]})
    else:
        add_claim(api, state, "data", DOOMED)
        add_workload(api, "Deployment", state.ns, "db", template)
    count = 3 if state.kind == "StatefulSet" else 1

    def is_up() -> bool:
        pods = api.list("Pod", state.ns)
        if any(map(objects.scheduler_complaint, pods)):
            objects.prod_scheduler(api, api.list("PersistentVolumeClaim", state.ns))
        return sum(map(is_ready, pods)) == count

    until(is_up, f"the pods of {state}", 240)
    real.await_starts(api, state.ns, count)


def is_ready(pod: dict) -> bool:
    return rack.is_ready(pod) and "deletionTimestamp" not in pod["metadata"]


def set_gate(api: Api, pod: dict, status: str) -> None:
    others = [each for each in pod["status"].get("conditions", []) if each["type"] != GATE]
    api.patch(
        "Pod",
        pod["metadata"]["namespace"],
        pod["metadata"]["name"] + "/status",
        metadata={"resourceVersion": pod["metadata"]["resourceVersion"]},
        status={"conditions": [*others, objects.condition(GATE, status)]},
    )


def break_first_pod(api: Api, state: State) -> None:
    """The doomed node is off by now, and the drained one is cordoned."""
    ns = state.ns
    if state.kind != "StatefulSet":
        return
    if state.trouble == "finalizer":
        api.patch("Pod", ns, "db-0", metadata={"finalizers": [waits.FINALIZER]})
    if state.trouble in ("drained", "finalizer"):
        api.delete("Pod", ns, "db-0")
    if state.trouble == "drained":
        waits.await_unschedulable(api, ns)
    if state.trouble in STILL_RUNNING:
        until(lambda: set_gate(api, api.get("Pod", ns, "db-0"), "False") or True, "the gate")
    if state.trouble == "deleted-claim":
        api.delete("PersistentVolumeClaim", ns, "data-db-0")
    if state.trouble == "stale-token":
        objects.replace_account(api, ns, "db")
    until(lambda: not is_ready(api.get("Pod", ns, "db-0") or {"status": {}}), f"db-0 of {state} to be down")


def add_what_waits(api: Api, state: State) -> None:
    if state.kind != "StatefulSet":
        return
    # Under Parallel a rollout waits for nothing, and would itself replace a first pod that still runs.
    rolls_out = state.rolls_out and (state.is_ordered or state.trouble not in STILL_RUNNING)
    change = {"template": {"metadata": {"annotations": {"version": "2"}}}} if rolls_out else {}
    api.patch("StatefulSet", state.ns, "db", spec=change | {"replicas": state.scales_to})
    # Under Parallel nothing waits, so the claim would go before any fix.
    if state.deleted_sibling and state.is_ordered:
        api.delete("PersistentVolumeClaim", state.ns, f"data-db-{state.deleted_sibling}")


class World(threading.Thread):
    """The readiness of new pods and, once they are armed, each state's operator and reconciler."""

    def __init__(self, lab: Path):
        super().__init__(daemon=True)
        self.lab, self.stopping = lab, threading.Event()
        self.operators: set[str] = set()
        self.reconcilers: set[str] = set()

    def arm(self, state: State) -> None:
        if state.has_operator and state.kind == "StatefulSet":
            self.operators.add(state.ns)
        if state.has_reconciler:
            self.reconcilers.add(state.ns)

    def run(self) -> None:
        with closing((api := Api(self.lab)).wire):
            while not self.stopping.wait(0.5):
                with suppress(*TROUBLE):
                    pods = api.list("Pod", labelSelector="app=db")
                    self.open_gates(api, pods)
                    self.reconcile(api)
                    self.operate(api, pods)

    def open_gates(self, api: Api, pods: list[dict]) -> None:
        for pod in pods:
            if pod["status"]["phase"] == "Running" and GATE not in [
                each["type"] for each in pod["status"]["conditions"]
            ]:
                with suppress(*TROUBLE):
                    set_gate(api, pod, "True")

    def reconcile(self, api: Api) -> None:
        if self.reconcilers:
            for volume in api.list(
                "PersistentVolume", labelSelector=f"lab/pool in ({','.join(set(self.reconcilers))})"
            ):
                if volume["spec"]["persistentVolumeReclaimPolicy"] != "Delete":
                    pin.set_delete(api, volume["metadata"]["name"])

    def operate(self, api: Api, pods: list[dict]) -> None:
        """Once all are Ready, it takes the last member away with its claim."""
        for ns in set(self.operators):
            own = [pod for pod in pods if pod["metadata"]["namespace"] == ns]
            if len(own) > 1 and all(map(is_ready, own)):
                replicas = api.get("StatefulSet", ns, "db")["spec"]["replicas"]
                if replicas == len(own):
                    api.patch("StatefulSet", ns, "db", spec={"replicas": replicas - 1})
                    api.delete("PersistentVolumeClaim", ns, f"data-db-{replicas - 1}")
                    self.operators.discard(ns)


def node(index: int) -> str:
    return node_name(POOL, index)
