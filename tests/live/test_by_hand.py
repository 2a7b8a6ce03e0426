"""A plan's kubectl commands end in the same state as applying it. Each test stages its incident twice."""

import json
import os
import re
import subprocess

from lab import incidents, objects
from lab.api import until

from .case import LabCase

NAMESPACED = ("Pod", "PersistentVolumeClaim", "DaemonSet", "ServiceAccount", "StorageNodeSet", "Service")
MOVING = r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d{4}-\d\d-\d\dT[\d:]+Z"


def essence(kind: str, found: dict) -> dict:
    metadata, spec = found["metadata"], found.get("spec", {})
    return {
        "kind": kind,
        "name": metadata.get("generateName", metadata["name"]),
        "going": "deletionTimestamp" in metadata,
        "owners": [owner["name"] for owner in metadata.get("ownerReferences", [])],
        "marks": {key: value for key, value in metadata.get("annotations", {}).items() if "unknot" in key},
        "phase": found.get("status", {}).get("phase"),
        "account": spec.get("template", {}).get("spec", spec).get("serviceAccountName"),
        "claim": spec.get("claimRef", {}).get("name"),
        "subjects": found.get("subjects"),
        **{key: spec.get(key) for key in ("updateStrategy", "persistentVolumeReclaimPolicy")},
    }


class ByHand(LabCase):
    def state(self, before: set[str]) -> list[str]:
        found = [(kind, each) for kind in NAMESPACED for each in self.api.list(kind, self.ns)]
        found += [("PV", each) for each in self.api.list("PersistentVolume", labelSelector=f"lab/pool={self.ns}")]
        found += [("CRB", each) for each in self.api.list("ClusterRoleBinding") if self.ns in each["metadata"]["name"]]
        lines = [json.dumps(essence(*each) | {"new": each[1]["metadata"]["uid"] not in before}) for each in found]
        return sorted(re.sub(MOVING, "…", line.replace(self.ns, "NS")) for line in lines)

    def begin(self, stage, *words) -> tuple[dict, set[str]]:
        stage(self.api, self.ns)
        plan = self.plan(*words)
        self.assertTrue(plan["steps"])
        return plan, {uid for kind in NAMESPACED for uid in self.uids(kind).values()}

    def compare(self, stage, *words) -> None:
        plan, before = self.begin(stage, *words)
        self.apply(plan)
        first, first_before = self.ns, before
        self.addCleanup(incidents.clear, self.api, first)
        second = self.ns = "h" + first[1:]
        plan, before = self.begin(stage, *words)
        script = plan["kubectl"].replace("sleep 30", "sleep 1")  # As with --settle above.
        environment = self.env | {"PATH": f"{self.lab}{os.pathsep}{os.environ['PATH']}"}
        subprocess.run(["sh", "-c", script], env=environment, check=True, timeout=90, stdout=subprocess.DEVNULL)

        def states():
            self.ns = first
            applied = self.state(first_before)
            self.ns = second
            return applied, self.state(before)

        try:
            until(lambda: len(set(map(tuple, states()))) == 1, "the controllers to catch up", 15)
        except AssertionError:
            self.assertEqual(*states())

    def test_unbind(self):
        self.compare(incidents.dead_node, "unbind", "rp-1")

    def test_restore(self):
        def unbound_and_returned(api, namespace):
            incidents.dead_node(api, namespace)
            self.apply(self.plan("unbind", "rp-1"))
            objects.add_node(api, namespace, 1)
            objects.await_running(api, namespace, 3)

        self.compare(unbound_and_returned, "restore", "rp-1")

    def test_reselect(self):
        self.compare(incidents.selected_node, "reselect", "cache-rp-1")

    def test_clear_marks(self):
        def marked(api, namespace):
            incidents.healthy_brokers(api, namespace)
            claim = api.get("PersistentVolumeClaim", namespace, "cache-rp-1")
            marks = {
                "unknot/pvc-unbinder-in-flight": f"/{namespace}/rp",
                "unknot/pvc-unbinder-claim": f"{namespace}/cache-rp-1/{claim['metadata']['uid']}",
            }
            api.patch("PersistentVolume", None, claim["spec"]["volumeName"], metadata={"annotations": marks})

        self.compare(marked, "clear-marks")

    def test_migrate(self):
        self.compare(incidents.shared_account, "migrate")

    def test_retire(self):
        self.compare(incidents.shared_account, "retire", "storagenodeset/expansion")

    def test_restart(self):
        self.compare(incidents.stale_tokens, "restart")
