"""What earlier releases stored opens, whole, and still verifies."""

import collections
import json
import shutil

from cli import ROOT, CliCase, findings_of
from live.test_audit import recompute_hashes

RELEASED = ROOT / "tests/released/5521cfe"
LATEST = ROOT / "tests/released/8ecec72"
CONFIG = {
    "clusters": [{"name": "lab", "cluster": {"server": "https://127.0.0.1:1"}}],
    "contexts": [{"name": "lab", "context": {"cluster": "lab"}}],
}


def report_of_one(remedy: str) -> dict:
    report = json.loads((RELEASED / "report.json").read_text())
    report["records"] = [next(each for each in report["records"] if each["summary"]["remedy"] == remedy)]
    return report


def data_of(report: dict, part: str) -> dict:
    return next(each["data"] for each in report["records"][0]["entries"] if each["part"] == part)


class OfARelease(CliCase):
    def assert_intact(self, report, commit: str, replayed: int):
        answer = self.ask("verify", report)
        self.assertEqual((answer["intact"], answer["problems"], answer["replayed"]), (True, [], replayed))
        self.assertTrue(answer["notCompared"])
        for each in answer["notCompared"]:
            self.assertIn(f"release at commit {commit}.", each["text"])


class Latest(OfARelease):
    def setUp(self):
        super().setUp()
        shutil.copytree(LATEST / "unknot", self.folder / "data/unknot")
        self.stored = json.loads((LATEST / "report.json").read_text())

    def test_the_report_is_intact(self):
        self.assert_intact(LATEST / "report.json", "8ecec72", 11)

    def test_an_edit_of_any_entry_is_found(self):
        for record in self.stored["records"]:
            for entry in record["entries"]:
                entry["data"]["edited"] = True
        answer = self.ask("verify", self.save("edited.json", self.stored), status=1)
        changed = [each for each in answer["problems"] if "was changed" in each["text"]]
        self.assertEqual(len(changed), sum(len(each["entries"]) for each in self.stored["records"]))

    def test_the_trail_gives_the_same_report(self):
        self.assertEqual(self.ask("report", "--since", "2020-01-01T00:00:00Z"), self.stored)
        story = self.ctl("report", "--since", "2020-01-01T00:00:00Z", "--format", "md").stdout
        self.assertEqual(story.count("### Outcome"), 11)

    def test_the_snapshot_opens_whole(self):
        stored = json.loads((LATEST / "snapshot.json").read_text())
        again = self.ask("snapshot", "--from", LATEST / "snapshot.json")
        for each in again["items"]:
            each.pop("unknot/unknown", None)  # The fields that have been added since.
        self.assertEqual(again["items"], stored["items"])
        types = [each["type"] for each in self.ask("scan", "--from", LATEST / "snapshot.json")["findings"]]
        self.assertEqual(collections.Counter(types), {"shared-dependent": 2, "stale-token": 3, "stuck-claim": 2})

    def test_the_settings_keep_their_marks(self):
        [context] = self.ask("context", "list", "--kubeconfig", self.save("config", CONFIG))["contexts"]
        self.assertEqual((context["production"], context["readOnly"]), (True, False))


class Released(OfARelease):
    def setUp(self):
        super().setUp()
        shutil.copytree(RELEASED / "unknot", self.folder / "data/unknot")

    def verify_edited(self, remedy: str, edit, status: int) -> dict:
        report = report_of_one(remedy)
        edit(report)
        recompute_hashes(report)
        return self.ask("verify", self.save("edited.json", report), status=status)

    def test_the_report_is_intact(self):
        self.assert_intact(RELEASED / "report.json", "5521cfe", 7)  # One lacks what today's rules ask.

    def test_a_report_of_the_first_rule_set_is_intact(self):
        self.assert_intact(ROOT / "tests/released/e4e8ed0/report.json", "e4e8ed0", 3)

    def test_the_trail_gives_the_same_report(self):
        stored = json.loads((RELEASED / "report.json").read_text())
        self.assertEqual(self.ask("audit")["records"], [each["summary"] for each in stored["records"]])
        self.assertEqual(self.ask("report", "--since", "2020-01-01T00:00:00Z"), stored)
        story = self.ctl("report", "--since", "2020-01-01T00:00:00Z", "--format", "md").stdout
        self.assertEqual((story.count("### Outcome"), story.count("### Steps")), (8, 7))
        self.assertIn("unknotctl plan restore rp-1 -n dead-node --volume pvc-", story)

    def test_the_trail_can_be_extended(self):
        self.ctl("explain", "rp-1", "--example", "deadlock", "--save")
        report = self.save("all.json", self.ask("report", "--since", "2020-01-01T00:00:00Z"))
        self.assert_intact(report, "5521cfe", 8)

    def test_a_deletion_outside_its_own_plan_fails_although_the_hashes_fit(self):
        def redirect_a_deletion(report):
            intents = [each["data"] for each in report["records"][0]["entries"] if each["part"] == "intent"]
            next(each for each in intents if each["method"] == "DELETE")["path"] += "x"

        def pass_for_todays(report):
            data_of(report, "opened")["ruleSetVersion"] = 4

        for remedy in ("unbind", "retire", "restore"):
            self.assertTrue(self.verify_edited(remedy, lambda _: None, 0)["intact"])
            for edit in (redirect_a_deletion, pass_for_todays):
                with self.subTest(f"{remedy}: {edit.__name__}"):
                    self.assertFalse(self.verify_edited(remedy, edit, 1)["intact"])

    def test_an_edit_fails_by_its_hash(self):
        report = report_of_one("unbind")
        data_of(report, "verdict")["cause"] = "Something else"
        answer = self.ask("verify", self.save("edited.json", report), status=1)
        self.assertEqual([each["part"] for each in answer["problems"]], ["verdict"])

    def test_what_cannot_be_compared_is_said(self):
        answer = self.verify_edited("unbind", lambda report: data_of(report, "verdict").update(cause="Other"), 0)
        self.assertIn("verdict", [each["part"] for each in answer["notCompared"]])
        self.assertIn("verified only by their hashes", self.ctl("verify", self.folder / "edited.json").stdout)

    def test_a_record_of_a_newer_release_is_not_called_intact(self):
        answer = self.verify_edited("unbind", lambda report: data_of(report, "opened").update(ruleSetVersion=99), 1)
        self.assertIn("newer Unknot", answer["problems"][0]["text"])
        self.assertIn("Not verified", self.ctl("verify", self.folder / "edited.json", status=1).stdout)

    def test_the_snapshot_gives_the_same_findings(self):
        again = self.save("again.json", self.ask("snapshot", "--from", RELEASED / "snapshot.json"))
        for snapshot in (RELEASED / "snapshot.json", again):
            scan = self.ask("scan", "--from", snapshot)
            types = [each.split()[0] for each in findings_of(scan)]
            self.assertEqual(types, ["shared-dependent"] * 4 + ["stale-token"] * 3 + ["stuck-claim"])
            self.assertEqual((scan["findings"][0]["verdict"], scan["unread"]), ("waiting", []))
        self.assertEqual(*(len(json.loads(each.read_text())["items"]) for each in (RELEASED / "snapshot.json", again)))

    def test_why_says_that_the_snapshot_lacks_fields(self):
        snapshot = RELEASED / "snapshot.json"
        owner = next(each for each in json.loads(snapshot.read_text())["items"] if each["kind"] == "DaemonSet")
        name, namespace = owner["metadata"]["name"], owner["metadata"]["namespace"]
        answer = self.ask("why", f"daemonset/{name}", "-n", namespace, "--from", snapshot)
        self.assertIn("lacks some fields", answer["text"])

    def test_the_settings_keep_their_marks(self):
        [context] = self.ask("context", "list", "--kubeconfig", self.save("config", CONFIG))["contexts"]
        self.assertEqual((context["production"], context["namespaces"]), (True, ["dead-node"]))
