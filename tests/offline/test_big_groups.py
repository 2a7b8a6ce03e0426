"""A proof folds what is alike, and decides as it would in full."""

from bench import fleet
from cli import CliCase

from .table import NOW, as_list, clone, example, pick


def lines_of(links: list[dict]) -> list[str]:
    return [line for link in links for line in (link["text"], *lines_of(link.get("links", [])))]


class BigGroups(CliCase):
    def explain(self, dump, pod: str = "db-17") -> dict:
        flags = ("--override", "multi-node", "--reason", "lost")
        return self.ask("explain", pod, "-n", "outage", "--from", dump, *flags)

    def test_a_proof_does_not_grow_with_its_group(self):
        small, large = (self.explain(fleet.outage_dump(self.folder / f"{count}.json", count)) for count in (20, 200))
        self.assertEqual((large["verdict"], len(large["exemptClaims"])), ("proven", 200))
        self.assertEqual(len(lines_of(small["proof"])), len(lines_of(large["proof"])))
        folded = "197 more unbound claims pass the same checks, and do not block the unbind"
        self.assertIn(folded, lines_of(large["proof"]))
        self.assertIn("PersistentVolumeClaim/outage/wal-db-17", large["cycle"])

    def test_a_claim_that_holds_the_gate_is_never_folded_away(self):
        dump = fleet.outage_dump(self.folder / "dump.json", 50)
        dump.write_text(dump.read_text().replace('"claimName": "wal-db-43"', '"claimName": "other"'))
        answer = self.explain(dump)
        self.assertEqual((answer["verdict"], answer["gatingClaim"]), ("deferred", "wal-db-43"))

    def test_a_scan_gives_each_pod_the_verdict_of_its_own_proof(self):
        dump = fleet.outage_dump(self.folder / "dump.json", 150)
        for flags, verdict in (((), "deferred"), (("--override", "multi-node", "--reason", "lost"), "proven")):
            findings = self.ask("scan", "--from", dump, *flags)["findings"]
            self.assertEqual([each["verdict"] for each in findings], [verdict] * 150)

    def test_a_rivals_term_is_found_among_many(self):
        objects = example("deadlock")
        spec = pick(objects, "Pod/rp-1")[0]["spec"]
        del spec["affinity"]
        for container in spec["containers"]:
            container.pop("ports", None)
        for number in range(200):
            clone("Pod/rp-2", f"bystander-{number}")(objects)
            objects[-1]["metadata"].update(labels={}, ownerReferences=[])
        flags = ("-n", "deadlock", "--rules", "extended", "--now", NOW)
        answer = self.ask("explain", "rp-1", "--from", self.save("dump.json", as_list(objects)), *flags)
        self.assertIn("rp-0's anti-affinity keeps it apart from rp-1", " ".join(lines_of(answer["proof"])))
