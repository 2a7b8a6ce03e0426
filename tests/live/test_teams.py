"""Several contexts in one scan, and a context that demands a second signer."""

import json
import os
import pty

from lab import incidents, objects, waits
from live.test_audit import entry_of, recompute_hashes
from signers import allowed_line, make_key

from .case import AT_ONCE, LabCase


class SeveralContexts(LabCase):
    def setUp(self):
        super().setUp()
        config = json.loads((self.lab / "kubeconfig").read_text())
        config["clusters"].append({"name": "down", "cluster": {"server": "https://127.0.0.1:1"}})
        lab = config["contexts"][0]["context"]
        config["contexts"] += [{"name": "twin", "context": lab}, {"name": "down", "context": lab | {"cluster": "down"}}]
        self.env["KUBECONFIG"] = str(self.save("config", config))

    def scan(self, flags: str, *more, status: int) -> dict:
        return self.ask("scan", "-n", self.ns, *AT_ONCE, *flags.split(), *more, status=status)

    def test_each_is_scanned(self):
        incidents.deadlock(self.api, self.ns)
        both = self.scan("--context lab --context twin", status=0)
        own = [(each["context"], each["object"]) for each in both["findings"] if self.ns in each["object"]]
        self.assertEqual(own, [(name, f"Pod/{self.ns}/rp-1") for name in ("lab", "twin")])

        accepted = self.save("accepted", f"unread *\n[lab]\noutage stuck-claim Pod/{self.ns}/rp-1")
        answer = self.scan("--all-contexts --fail-on outage --accepted-findings", accepted, status=4)
        results = {each["context"]: "error" in each or len(each["failOn"]["accepted"]) for each in answer["clusters"]}
        self.assertEqual(results, {"lab": 1, "twin": 0, "down": True})

    def test_one_that_cannot_be_read_never_passes(self):
        objects.add_namespace(self.api, self.ns)
        for flags in ("--context down --context lab", "--context lab --context down", "--all-contexts"):
            run = self.ctl("scan", "-n", self.ns, *flags.split(), status=1)
            self.assertRegex(run.stdout, "down could not be read")
            self.assertIn("Not scanned: down.", run.stderr)
        run = self.ctl("scan", "-n", self.ns, "--context", "down", "--context", "lab", "--fail-on", "outage", status=1)
        self.assertEqual(run.stdout.splitlines()[-1], "Not passed: down")

    def test_less_than_the_cluster_is_said(self):
        objects.add_namespace(self.api, self.ns)
        gate = ("--fail-on", "outage")
        self.assertIn("exists: nowhere.", self.ctl("scan", "-n", "nowhere", *gate, status=1).stdout)
        self.ctl("snapshot", "-n", self.ns, "--file", self.folder / "one.json")
        self.assertIn("taken of only", self.ctl("scan", "--from", self.folder / "one.json", *gate, status=1).stdout)
        self.assertIn(f"only {self.ns}", self.ctl("context", "set", "lab", "-n", self.ns).stdout)
        self.assertEqual(self.ask("scan")["namespaces"], [self.ns])

    def test_one_token_does_not_go_to_several_servers(self):
        server = self.api.facts["port"]
        authority = ("--certificate-authority", self.lab / "ca.crt")
        self.ctl("context", "add", "saved", "--server", f"https://127.0.0.1:{server}", *authority, feed="token")
        run = self.ctl(
            "scan", "--context", "saved", "--context", "down", status=1, env=self.env | {"UNKNOT_TOKEN": "t"}
        )
        self.assertIn("only in a scan of one context", run.stdout)
        self.assertEqual(self.log.requests(), [])

    def test_another_command_says_which_it_takes(self):
        run = self.ctl("retained", "--context", "down", "--context", "lab")
        self.assertIn("uses the last one, lab", run.stderr)


class SecondSigner(LabCase):
    def setUp(self):
        super().setUp()
        self.keys = {name: make_key(self.folder, name) for name in ("own", "spare", "colleague", "stranger")}
        names = {"own": "on-call", "spare": "on-call", "colleague": "lead"}
        self.allowed = self.save("allowed", "".join(allowed_line(names[each], self.keys[each]) for each in names))
        self.ctl("signing", "--key", self.keys["own"], "--allowed-signers", self.allowed)
        self.ctl("context", "set", "lab", "--production", "--second-signer")

    def signed(self, plan: dict, *names: str) -> dict:
        file = self.save("plan.json", plan)
        for name in names:
            self.ctl("sign", file, "--key", self.keys[name])
        return json.loads(file.read_text())

    def verify(self, report: dict, status: int) -> dict:
        return self.ask("verify", self.save("report.json", report), status=status)

    def test_it_takes_two_people_and_the_record_names_both(self):
        incidents.deadlock(self.api, self.ns)
        plan = self.plan("unbind", "rp-1")
        borrowed = self.signed(self.plan("clear-marks"), "colleague")["signatures"]
        for wrong, flags, cause in (
            (plan, (), "Have a colleague"),
            (self.signed(plan, "own"), (), "only you"),
            (self.signed(plan, "own", "spare"), (), "only you"),
            (self.signed(plan, "stranger"), (), "which is not among the allowed signers"),
            (self.signed(plan, "colleague"), ("--key", self.keys["stranger"]), "Your own key"),
            (self.signed(plan, "colleague"), ("--key", self.keys["colleague"]), "only you"),
            (plan | {"signatures": borrowed}, (), "does not fit"),
        ):
            self.assertIn(cause, self.apply(wrong, *flags, outcome="refused")["message"])
        self.assertEqual(self.log.writes(), [])

        record = self.apply(self.signed(plan, "colleague"))["id"]
        self.assertRegex(self.ctl("report", record).stdout, r"Plan signed by \| lead \(SHA256.*; on-call \(SHA256")
        report = self.ask("report", record)
        self.assertEqual(self.verify(report, 0), {"intact": True, "problems": [], "replayed": 1})
        other = self.signed(self.plan("clear-marks"), "colleague")
        opened = entry_of(report, "opened")["data"]
        opened["signers"] = [opened["signers"][0] | {"signature": other["signatures"][0]}]
        opened["signedDigest"] = other["digest"]
        recompute_hashes(report)
        self.assertIn("not the digest of this exact plan", self.verify(report, 0)["notCompared"][0]["text"])
        opened["signers"][0]["names"] = ["director"]
        recompute_hashes(report)
        self.assertIn("does not confirm that", self.verify(report, 1)["problems"][0]["text"])

    def test_another_spelling_is_no_other_person(self):
        incidents.deadlock(self.api, self.ns)
        plan = self.signed(self.plan("unbind", "rp-1"), "spare")
        for names in (["On-Call"], ["on-*"], ["lead", "on-call"]):
            lines = [allowed_line(each, self.keys["spare"]) for each in names]
            self.save("allowed", "".join([allowed_line("on-call", self.keys["own"]), *lines]))
            self.assertIn("only you", self.apply(plan, outcome="refused")["message"])

    def test_dropping_the_demand_is_said(self):
        said = self.ctl("context", "set", "lab", "--read-only").stderr
        self.assertIn("were removed: production, second signer.", said)

    def test_a_queue_is_signed_once_and_confirmed_by_typing(self):
        waits.two_lost_disks(self.api, self.ns)
        plan = self.signed(self.plan("queue", f"{self.ns}-0"), "colleague")
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        os.write(keyboard, f"{self.ns}-0\n".encode())
        accepted = [each for each in self.confirmation(plan) if str(each).startswith("--accept")]
        running = self.start("apply", self.folder / "plan.json", *accepted, "-o", "json", stdin=terminal)
        result = json.loads(running.communicate(timeout=180)[0])
        self.assertEqual((result["outcome"], len(result["ids"])), ("done", 2), result)
        for record in result["ids"]:
            report = self.ask("report", record)
            self.assertEqual(
                [each["names"] for each in entry_of(report, "opened")["data"]["signers"]], [["lead"], ["on-call"]]
            )
            self.verify(report, 0)

    def test_settings_that_are_out_of_reach_stop_a_write(self):
        incidents.shared_account(self.api, self.ns, base_pods=1)
        plan = self.plan("migrate")
        settings = self.folder / "data/unknot/settings.ini"
        settings.unlink()
        settings.symlink_to(self.folder / "unmounted")
        self.assertIn("Without your settings", self.apply(plan, outcome="refused")["message"])
        self.assertEqual(self.log.writes(), [])
        self.assertIn("Without your settings", self.ctl("scan", "-n", self.ns).stderr)
