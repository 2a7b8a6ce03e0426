"""What must hold of a run, judged from the API server's own log. The checks take the trial for its assertions."""

import re
from datetime import datetime

from lab.api import plural

PROOF_READS = {"pods", "nodes", "persistentvolumeclaims", "persistentvolumes"}


def resource_of(request: dict) -> str | None:
    target = request.get("objectRef", {})
    return "pods/proxy" if target.get("subresource") == "proxy" else target.get("resource")


def time_of(request: dict) -> float:
    return datetime.fromisoformat(request["requestReceivedTimestamp"]).timestamp()


def succeeded(request: dict) -> bool:
    return request["responseStatus"]["code"] < 300


def is_claim_deletion(request: dict) -> bool:
    return (request["verb"], resource_of(request)) == ("delete", "persistentvolumeclaims")


def marks_a_claim(request: dict) -> bool:
    """As new. A whole new member's claims have names that no plan can know."""
    patch = request.get("requestObject", {})
    return set(patch) == {"metadata"} and set(patch["metadata"].get("annotations", {})) == {"unknot/replaces-volume"}


def is_account_switch(request: dict) -> bool:
    spec = request.get("requestObject", {}).get("spec", {})
    strategy = spec.get("updateStrategy", {}).get("type")
    starts_restarts = strategy == "RollingUpdate" and "template" not in spec
    return resource_of(request) == "daemonsets" and (strategy == "OnDelete" or starts_restarts)


class ServerAccount:
    """The requests of one run, in the order in which they arrived."""

    def __init__(self, log):
        self.writes = sorted(log.writes(), key=time_of)
        self.reads = sorted((each for each in log.requests() if each["verb"] in ("get", "list")), key=time_of)
        self.steps = [each for each in self.writes if resource_of(each) not in ("leases", "events")]

    def reads_for(self, step: dict) -> list[dict]:
        """Those since the step before it."""
        since = max((time_of(each) for each in self.steps if time_of(each) < time_of(step)), default=0)
        return [each for each in self.reads if since < time_of(each) < time_of(step)]


def fell_after_a_last_look(server: ServerAccount, resource: str, moment: float) -> bool:
    """Whether the very last read before such a deletion was of a volume, and came before the moment."""
    deletions = (each for each in server.steps if (each["verb"], resource_of(each)) == ("delete", resource))
    for deletion in deletions:
        last = server.reads_for(deletion)[-1]
        if resource_of(last) == "persistentvolumes" and time_of(last) < moment < time_of(deletion):
            return True
    return False


def check_claim_deletions(trial, plan: dict, server: ServerAccount):
    for deletion in filter(is_claim_deletion, server.steps):
        lock = deletion["requestObject"].get("preconditions", {})
        trial.assertEqual(set(lock), {"uid", "resourceVersion"}, "a claim was deleted without its preconditions")
        trial.assertIn(lock["uid"], [step.get("uid") for step in plan["steps"]], "not the claim that was confirmed")
        retained = [
            each
            for each in filter(succeeded, server.steps)
            if time_of(each) < time_of(deletion)
            and each["objectRef"]["name"] == "pvc-" + lock["uid"]
            and each["requestObject"].get("spec", {}).get("persistentVolumeReclaimPolicy") == "Retain"
        ]
        trial.assertTrue(retained, "a claim was deleted without Retain")
        read = set(map(resource_of, server.reads_for(deletion)))
        trial.assertLessEqual(PROOF_READS | {trial.scenario.maker}, read, "no fresh proof")


def check_the_change_was_obeyed(trial, server: ServerAccount):
    """A step may overtake a change only if its own proof had already read the thing that changed."""
    change = trial.scenario.changes.get(trial.fault)
    if not change or not change.shows_in or not trial.struck_at:
        return
    for step in server.steps:
        if is_claim_deletion(step) or is_account_switch(step) or resource_of(step) in ("nodes", "deployments"):
            looks = [time_of(each) for each in server.reads_for(step) if resource_of(each) == change.shows_in]
            trial.assertLess(min(looks, default=time_of(step)), trial.struck_at, f"{step['requestURI']} went ahead")


def check_only_the_plan_was_written(trial, plan: dict, server: ServerAccount):
    planned = {(plural(step["object"].split("/")[0]), step["object"].split("/")[-1]) for step in plan["steps"]}
    written = {(resource_of(each), each["objectRef"].get("name")) for each in server.steps if not marks_a_claim(each)}
    if trial.name.startswith("retire"):  # Its preview names the protections in a note.
        written = {(resource, name) for resource, name in written if not (name or "").startswith("unknot-protect-")}
    trial.assertLessEqual(written, planned)


def check_the_trail(trial, server: ServerAccount):
    intents = [entry["path"] for entry in trial.trail("intent")]
    for each in server.writes:
        trial.assertIn(each["requestURI"], intents, "the trail lacks a write")
        intents.remove(each["requestURI"])


def check_the_result(trial, result: dict, server: ServerAccount):
    steps = list(filter(succeeded, server.steps))
    if "No step was carried out." in result.get("notes", []):
        trial.assertEqual(steps, [], result)
    if result.get("outcome") == "refused":
        trial.assertEqual([each for each in steps if each["verb"] == "delete"], [], result)
    if claimed := re.match(r"Replaced (\d+) pod", result.get("message", "")):
        trial.assertEqual(int(claimed[1]), len(steps), result)
