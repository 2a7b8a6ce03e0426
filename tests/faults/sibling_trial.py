"""At one request of an unbind, a second Unknot confirms the unbind of another pod of the same group."""

import threading
import time

from lab.api import Api

from .scenarios import SIBLINGS
from .trial import Trial


class SiblingTrial(Trial):
    scenarios = SIBLINGS

    def cells(self) -> list[tuple]:
        return [("sibling-confirms", point) for point in self.points]

    def runTest(self):
        self.scenario.stage(self.api, self.ns)
        self.other = SiblingTrial("unbind-rp-2", self.fault)
        self.other.setUp()
        self.addCleanup(self.other.doCleanups)
        self.other.ns, self.other.other = self.ns, self
        witnessing = threading.Lock()
        for each in (self, self.other):
            each.witnessing, each.given_up, each.overlaps, each.asks_for_lease = witnessing, {}, [], threading.Event()
            each.connect()

        self.start_applying()
        results = [(self, self.await_result())]
        if self.other.running:
            results.append((self.other, self.other.await_result()))
        for each, result in results:
            self.assertEqual(each.overlaps, [], "two unbinds of one group were under way at once")
            each.judge(result)
        self.assertIn("done", [each.outcome for each, _ in results], "neither went ahead")
        for each, _ in results:
            each.finish_the_job()
        self.check_nothing_is_lost_or_left()

    def meddle(self, relay):
        if self.running and "/leases" in relay.path:
            self.asks_for_lease.set()
        return super().meddle(relay)

    def strike(self, relay):
        """Holds the request until the other asks for the Lease, so that the two really meet."""
        self.other.start_applying()
        self.struck_at = self.other.asks_for_lease.wait(60) and time.time()
        return False

    def witness_deletion(self, api: Api, claim: str, options: dict):
        super().witness_deletion(api, claim, options)
        with self.witnessing:
            self.given_up[claim] = api.uid("PersistentVolumeClaim", self.ns, claim)
            for name, old_uid in self.other.given_up.items():
                now = api.get("PersistentVolumeClaim", self.ns, name)
                if not now or now["metadata"]["uid"] == old_uid or not now["spec"].get("volumeName"):
                    self.overlaps.append(name)
