"""Whatever Unknot offers, in whatever state: no disk's files are lost, and no pod starts empty unannounced.

UNKNOT_STATES says how many states there are, and UNKNOT_SEED which is the first.
"""

import collections
import json
import os
import random
import re
import shlex
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from lab import incidents, pin, real, waits
from lab.api import Api, until
from lab.rack import Rack
from live.case import AT_ONCE, LabCase

from . import states
from .states import DOOMED, DRAINED, POOL, State, node

AT_A_TIME = 25  # They share four nodes, of which one loses its power.
MOST_ROUNDS = 5
OF_A_NODE = ("fence", "unfence")


class RandomStates(LabCase):
    def setUp(self):
        super().setUp()
        self.rack = Rack(self.lab)
        self.tally = collections.Counter()
        self.announced = collections.defaultdict(set)  # By namespace: the claims that a plan said would be empty.
        self.history = collections.defaultdict(list)
        pin.remove(self.api)  # Unknot has to install it.
        self.addCleanup(pin.install, self.api)
        real.add_nodes(self.api, POOL, 4)
        self.addCleanup(incidents.empty, self.api, POOL)
        self.world = states.World(self.lab)
        self.world.start()
        self.addCleanup(self.world.stopping.set)
        self.threads = self.enterContext(ThreadPoolExecutor(AT_A_TIME))

    def for_each(self, batch: list[State], act) -> list:
        def with_own_connection(state: State):
            with closing((api := Api(self.lab)).wire):
                return act(api, state)

        return list(self.threads.map(with_own_connection, batch))

    def settle(self) -> None:
        """Until no pod, claim or volume has changed for four seconds."""

        def picture() -> list:
            kinds = ("Pod", "PersistentVolumeClaim", "PersistentVolume", "Job")
            return [
                (each["metadata"]["uid"], each["metadata"]["resourceVersion"])
                for kind in kinds
                for each in self.api.list(kind)
            ]

        def is_quiet() -> bool:
            before = picture()
            time.sleep(4)
            return picture() == before

        until(is_quiet, "the controllers to settle", 180)

    def offers_in(self, ns: str) -> list[tuple[str, ...]]:
        lines = re.findall(r"unknotctl plan (.*)", self.ctl("scan", "-n", ns, *AT_ONCE).stdout)
        offers = sorted({tuple(shlex.split(line)) for line in lines})
        random.Random(ns).shuffle(offers)
        return offers

    def apply_offer(self, words: tuple[str, ...], *namespaces: str) -> bool:
        """False if it was refused."""
        preview = self.ctl("plan", *words, *AT_ONCE, "-o", "json", status=None)
        if preview.returncode != 0:
            self.tally[f"{words[0]} not planned"] += 1
            return False
        plan = json.loads(preview.stdout)
        emptied = [each["object"] for each in plan["warnings"] if each["code"] == "starts-empty"]
        if words[0] in ("unbind", "queue"):
            emptied += [step["object"] for step in plan["steps"] if step["verb"] == "delete"]
        for kind, ns, name in (each.split("/") for each in emptied if each.count("/") == 2):
            if kind == "PersistentVolumeClaim":
                self.announced[ns].add(name)
        wait = "60s" if words[0] == "fence" else "25s"
        result = json.loads(self.ctl(*self.confirmation(plan, "--wait", wait), status=None).stdout)
        self.tally[f"{words[0]} {result['outcome']}"] += 1
        if result["outcome"] != "done":
            print(*words, result["outcome"], result["message"], file=sys.stderr)
        for ns in namespaces:
            self.history[ns].append(f"{' '.join(words)}: {result['outcome']}. {result['message'][:300]}")
        return result["outcome"] != "refused"

    def apply_all_offers(self, batch: list[State]) -> None:
        taken = set()

        def take_own(api: Api, state: State) -> list[tuple[str, ...]]:
            """Returns those that are about a node, and so about all states."""
            offers = [each for each in self.offers_in(state.ns) if each not in taken]
            if state.is_hasty and not states.is_ready(api.get("Pod", state.ns, "db-0") or {"status": {}}):
                offers = [each for each in offers if each[0] != "reattach" or each[1] == "data-db-0"]
            for words in offers:
                if words[0] not in OF_A_NODE and self.apply_offer(words, state.ns):
                    taken.add(words)
            return [words for words in offers if words[0] in OF_A_NODE]

        for _ in range(MOST_ROUNDS):
            count = len(taken)
            for words in {words for offers in self.for_each(batch, take_own) for words in offers}:
                if self.apply_offer(words, *(state.ns for state in batch)):
                    taken.add(words)
            if len(taken) == count:
                return
            self.settle()

    def claim_uids(self) -> set[str]:
        return {each["metadata"]["uid"] for each in self.api.list("PersistentVolumeClaim")}

    def harm_in(self, state: State, files: dict, starts: list) -> list[str]:
        now = real.files_by_volume(self.api, state.ns)
        harms = [f"the files of {volume} are lost" for volume, before in files.items() if now.get(volume) != before]
        for pod, _, found in collections.Counter(real.starts_in(self.rack, state.ns)) - collections.Counter(starts):
            if found == "empty" and not self.announced[state.ns] & {f"data-{pod}", "data"}:
                harms.append(f"{pod} started empty")
        return [f"{state}: {harm}, after {self.history[state.ns]}" for harm in harms]

    def try_batch(self, batch: list[State]) -> list[str]:
        self.for_each(batch, states.start)
        self.kubectl("cordon", node(DRAINED))
        real.cut_power(self.api, node(DOOMED))
        self.for_each(batch, states.break_first_pod)
        self.for_each(batch, states.add_what_waits)
        self.settle()
        # What has gone by now went without Unknot.
        files = {state: real.files_by_volume(self.api, state.ns) for state in batch}
        starts = {state: real.starts_in(self.rack, state.ns) for state in batch}
        claims = self.claim_uids()
        for state in batch:
            self.assertTrue(files[state] and all(files[state].values()), f"{state} has an empty disk")
            self.assertFalse(
                states.is_ready(self.api.get("Pod", state.ns, "db-0") or {"status": {}}), f"{state} healed"
            )
            self.world.arm(state)
        self.tally["disks"] += sum(map(len, files.values()))

        self.apply_all_offers(batch)
        real.restore_power(self.api, node(DOOMED))
        self.apply_all_offers(batch)
        self.settle()
        self.tally["claims that went"] += len(claims - self.claim_uids())
        return [harm for state in batch for harm in self.harm_in(state, files[state], starts[state])]

    def clear_batch(self, batch: list[State]) -> None:
        self.world.operators.clear()
        self.world.reconcilers.clear()

        def clear(api: Api, state: State) -> None:
            for pod in api.list("Pod", state.ns):
                if waits.FINALIZER in pod["metadata"].get("finalizers", []):
                    api.patch("Pod", state.ns, pod["metadata"]["name"], metadata={"finalizers": None})
            incidents.empty(api, state.ns)

        self.for_each(batch, clear)
        for index in (DOOMED, DRAINED):
            self.api.patch("Node", None, node(index), spec={"unschedulable": None, "taints": None})

    def test_no_disk_is_lost(self):
        first, count = int(os.environ.get("UNKNOT_SEED", 1)), int(os.environ.get("UNKNOT_STATES", 12))
        minor = self.api.minor()
        drawn = [State.draw(seed, minor) for seed in range(first, first + count)]
        harms = []
        for at in range(0, count, AT_A_TIME):
            batch = drawn[at:][:AT_A_TIME]
            harms += self.try_batch(batch)
            self.clear_batch(batch)
            print(f"{at + len(batch)} states, {len(harms)} harms: {dict(sorted(self.tally.items()))}", file=sys.stderr)
        self.assertEqual(harms, [])
        self.assertGreater(self.tally["unbind done"], 0)
        self.assertGreater(self.tally["claims that went"], self.tally["unbind done"], "No state put a disk at risk")
