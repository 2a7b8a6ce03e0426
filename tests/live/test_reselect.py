"""A claim whose selected node is gone, on the real scheduler and binder."""

from lab import incidents, objects

from .case import LabCase


class Reselect(LabCase):
    def test_the_pod_starts_once_both_of_its_claims_are_reselected(self):
        incidents.selected_node(self.api, self.ns)
        self.assertIn("plan reselect cache-rp-1", self.ctl("scan", "-n", self.ns).stdout)
        claims = self.uids("PersistentVolumeClaim")

        first = self.plan("reselect", "cache-rp-1")
        self.assertIn("claim datadir-rp-1 is already assigned to node", first["warnings"][0]["text"])
        self.assertIn("only once a pod", self.apply(first)["message"])
        self.assertEqual(incidents.claims_on_selected_nodes(self.api, self.ns), ["datadir-rp-1"])

        second = self.plan("reselect", "datadir-rp-1")
        self.assertEqual((second["warnings"], second["checks"][0]["dryRun"]), ([], "holds"))
        result = self.apply(second)
        self.assertIn("is bound", result["message"])
        self.assertTrue(self.volumes()["datadir-rp-1"])
        objects.await_running(self.api, self.ns, 2)
        self.assertEqual(self.uids("PersistentVolumeClaim"), claims)
        self.assertEqual({each["verb"] for each in self.log.writes()}, {"patch"})
        self.assertTrue(self.ask("verify", self.save("report.json", self.ask("report", result["id"])))["intact"])

    def test_nodes_that_cannot_be_listed_are_not_called_missing(self):
        incidents.selected_node(self.api, self.ns)
        self.meddle_with_requests(lambda relay: relay.path.startswith("/api/v1/nodes?") and relay.refuse(403))
        (warning,) = self.plan("reselect", "cache-rp-1")["warnings"]
        self.assertIn("may not start rp-1", warning["text"])
        self.assertNotIn("no node", warning["text"])

    def test_a_node_that_returns_after_the_preview_stops_it(self):
        incidents.selected_node(self.api, self.ns)
        plan = self.plan("reselect", "cache-rp-1")
        self.label_namespace("lab/provisioner", "paused")
        objects.add_node(self.api, self.ns, 1)
        self.assertIn("still exists", self.apply(plan, outcome="refused")["message"])
        self.assertEqual(self.log.writes(), [])
