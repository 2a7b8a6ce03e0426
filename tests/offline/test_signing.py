"""A signed report verifies, and an edited or wrongly signed one does not."""

import json
import subprocess
import time

from cli import CliCase
from lab.api import until
from live.test_audit import entry_of, recompute_hashes
from signers import allowed_line, make_key

EVER = ("--since", "2020-01-01T00:00:00Z")


class SignedReports(CliCase):
    def setUp(self):
        super().setUp()
        self.env.pop("SSH_AUTH_SOCK", None)
        self.own, self.other = make_key(self.folder, "own"), make_key(self.folder, "other")
        self.allowed = self.save("allowed", allowed_line("on-call", self.own))
        self.ctl("explain", "rp-1", "--example", "deadlock", "--save")

    def signed(self, key=None) -> dict:
        return self.ask("report", *EVER, "--sign", "--key", key or self.own)

    def verify(self, report, status: int, allowed=None) -> dict:
        return self.ask(
            "verify", self.save("r.json", report), "--allowed-signers", allowed or self.allowed, status=status
        )

    def assert_rejected(self, report, cause: str, allowed=None):
        answer = self.verify(report, 1, allowed)
        self.assertFalse(answer["intact"])
        self.assertIn(cause, " ".join(each["text"] for each in answer["problems"]))

    def test_a_signed_report_names_its_signer(self):
        self.assertEqual([each["names"] for each in self.verify(self.signed(), 0)["signers"]], [["on-call"]])

    def test_a_key_has_the_names_of_all_its_lines(self):
        lines = [("on-call", self.other), ("on-call,ops", self.own), ("lead", self.other), ("admin", self.own)]
        allowed = self.save("many", "".join(allowed_line(*each) for each in lines))
        report = self.signed()
        report["signatures"] *= 2
        signers = self.verify(report, 0, allowed)["signers"]
        self.assertEqual([each["names"] for each in signers], [["on-call", "ops", "admin"]])

    def test_both_files_may_be_saved_in_another_way(self):
        text = json.dumps(self.signed(), indent=1).replace("\n", "\r\n")
        allowed = self.save("windows", ("\ufeff" + self.allowed.read_text().replace("\n", "\r\n")).encode())
        for encoding in ("utf-8-sig", "utf-16"):
            self.verify(text.encode(encoding), 0, allowed)

    def test_an_edit_fails_although_the_hashes_fit(self):
        report = self.signed()
        entry_of(report, "opened")["data"]["program"] = "unknot/0.0.1"
        recompute_hashes(report)
        self.assert_rejected(report, "changed after it was signed")
        self.assertFalse(self.ask("verify", self.folder / "r.json", status=1)["intact"])
        del report["signatures"]
        self.assertTrue(self.ask("verify", self.save("r.json", report))["intact"])
        self.assert_rejected(report, "not signed")

    def test_no_field_can_be_added(self):
        report = self.signed()
        record = report["records"][0]
        for holder in (report, record, record["entries"][0]):
            holder["approved"] = True
            self.assert_rejected(report, "no hash or signature covers: approved")
            del holder["approved"]
        record["entries"][0]["follows"] = {"approved": True}
        self.assert_rejected(report, "no hash or signature covers: follows")

    def test_no_field_can_hide_behind_its_twin(self):
        report = json.dumps(self.signed())
        plan = json.dumps(self.ask("plan", "unbind", "rp-1", "--example", "deadlock"))
        for text, field in ((report, "records"), (report, "verdict"), (plan, "steps")):
            for twin in (field, f"\\u{ord(field[0]):04x}{field[1:]}"):
                edited = text.replace(f'"{field}":', f'"{twin}": "a \\": b", "{field}":', 1)
                self.assertEqual(json.loads(edited), json.loads(text))
                self.assert_error("same field twice", "verify", self.save("edited.json", edited))

    def test_a_key_expires_at_the_same_instant_in_summer(self):
        self.env["TZ"] = "STD-10DST,J1/0,J365/25"
        soon = time.strftime("%Y%m%d%H%M%SZ", time.gmtime(time.time() + 1800))
        for option, status in (("valid-before", 0), ("valid-after", 1)):
            allowed = self.save("dated", allowed_line("on-call", self.own, f'{option}="{soon}"'))
            self.verify(self.signed(), status, allowed)

    def test_no_record_can_be_left_out(self):
        self.ctl("explain", "rp-1", "--example", "dead-node", "--save")
        report = self.signed()
        report["records"].pop()
        self.assert_rejected(report, "changed after it was signed")

    def test_only_an_allowed_key_counts(self):
        self.assert_rejected(self.signed(self.other), "which is not among the allowed signers")
        for options in ('namespaces="git"', 'valid-before="20200101"'):
            narrow = self.save("narrow", allowed_line("on-call", self.own, options))
            self.assert_rejected(self.signed(), "which is not among the allowed signers", narrow)

    def test_what_is_no_signature_is_not_taken_for_none(self):
        for junk in ("text", ["text"], [7], {"a": 1}):
            self.assertFalse(
                self.ask("verify", self.save("r.json", self.signed() | {"signatures": junk}), status=1)["intact"]
            )

    def test_without_allowed_signers_nobody_is_named(self):
        said = self.ctl("verify", self.save("r.json", self.signed())).stdout
        self.assertIn("No allowed-signers file says whose", said)
        self.assert_error("Could not open", "verify", self.folder / "r.json", "--allowed-signers", "missing")
        self.assert_error("is empty", "verify", self.folder / "r.json", "--allowed-signers=", status=2)

    def test_the_settings_name_both_files(self):
        self.assert_error("Name your SSH key", "report", *EVER, "--sign", status=2)
        self.ctl("signing", "--key", "own", cwd=self.folder)
        self.assertEqual(self.ask("signing", "--allowed-signers", self.allowed)["key"], str(self.own))
        self.assertIn(
            "Signed by on-call", self.ctl("verify", self.save("r.json", self.ask("report", *EVER, "--sign"))).stdout
        )
        self.ctl("verify", self.save("r.json", self.signed(self.other)), status=1)
        self.assertIn("It is not signed", self.ctl("verify", self.save("r.json", self.ask("report", *EVER))).stdout)

    def test_a_pasted_key_reaches_neither_a_file_nor_a_message(self):
        secret = self.own.read_text().splitlines()[1]
        for words in (["signing"], ["report", *EVER, "--sign"]):
            run = self.ctl(*words, f"--key={self.own.read_text()}", status=1)
            self.assertNotIn(secret, run.stdout + run.stderr)
        self.assertFalse((self.folder / "data/unknot/settings.ini").exists())

    def test_a_second_signature_joins_the_first(self):
        file = self.save("r.json", self.signed())
        for key in (self.other, self.own):
            self.ctl("sign", file, "--key", key)
        both = self.save("both", self.allowed.read_text() + allowed_line("lead", self.other))
        signers = self.verify(file.read_text(), 0, both)["signers"]
        self.assertEqual(sorted(each["names"] for each in signers), [["lead"], ["on-call"]])

    def test_a_broken_report_is_not_signed(self):
        report = self.ask("report", *EVER)
        entry_of(report, "verdict")["data"]["cause"] = "Another"
        self.assert_error("will not sign", "sign", self.save("r.json", report), "--key", self.own)
        self.assertEqual(json.loads((self.folder / "r.json").read_text()), report)

    def test_the_agent_signs_for_a_public_key(self):
        socket = self.folder / "agent"
        agent = self.enterContext(subprocess.Popen(["ssh-agent", "-D", "-a", socket], stdout=subprocess.DEVNULL))
        self.addCleanup(agent.terminate)
        self.env["SSH_AUTH_SOCK"] = str(socket)
        until(lambda: subprocess.run(["ssh-add", "-q", self.own], env=self.env, capture_output=True).returncode == 0)
        self.own.unlink()
        self.verify(self.signed(self.own.with_suffix(".pub")), 0)

    def test_without_ssh_keygen(self):
        report = self.save("r.json", self.signed())
        self.assert_error("ssh-keygen", "verify", report, env=self.env | {"PATH": str(self.folder)})
