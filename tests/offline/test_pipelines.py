"""scan --fail-on, and its file of accepted findings."""

import json

from cli import CliCase

from .table import FAILED_OUTPUTS, NOW, add, as_list, drop, example, put

ACCOUNT = "hazard shared-dependent ServiceAccount/shared-account/simplyblock-storage-node-sa"
STUCK = "outage stuck-claim Pod/deadlock/rp-1"


class FailOn(CliCase):
    def scan(self, name: str, severity: str, accepted: str | bytes | None, status: int) -> dict:
        flags = [] if accepted is None else ["--accepted-findings", self.save("accepted", accepted)]
        return self.ask("scan", "--example", name, "--fail-on", severity, *flags, status=status)["failOn"]

    def test_findings_alone_leave_the_status_at_0(self):
        self.assertNotIn("failOn", self.ask("scan", "--example", "deadlock"))

    def test_at_or_above_the_severity(self):
        for severity, status in {"outage": 0, "data-at-risk": 0, "hazard": 4, "hygiene": 4}.items():
            self.assertEqual(self.scan("shared-account", severity, "unread *", status)["passed"], status == 0)
        self.assertEqual(self.scan("deadlock", "outage", None, 4)["failing"], [STUCK])

    def test_what_was_not_read_does_not_pass(self):
        result = self.scan("shared-account", "outage", None, 1)
        self.assertIn("unread PersistentVolumeClaim", result["unread"])
        self.assertNotIn("unread Secret", result["unread"])
        self.scan("shared-account", "outage", "\n".join(result["unread"]), 0)
        self.assertIn("unread Secret", self.scan("deadlock", "hazard", STUCK, 1)["unread"])

    def test_a_dump_without_pods_does_not_pass(self):
        objects = example("deadlock")
        drop("Pod")(objects)
        run = self.ctl(
            "scan", "--from", self.save("d.json", as_list(objects)), "--now", NOW, "--fail-on", "outage", status=1
        )
        self.assertIn("unread Pod\n", run.stdout)

    def test_the_lines_that_it_prints_accept_them(self):
        failed = self.ctl("scan", "--example", "deadlock", "--fail-on", "hygiene", status=4).stdout
        lines = [line for line in failed.partition("Failed:")[2].splitlines() if line.startswith("  ")]
        self.assertEqual(self.scan("deadlock", "hygiene", "\n".join(lines), 0)["accepted"], [STUCK])

    def test_a_line_accepts_no_more_than_it_says(self):
        for line, status in {
            STUCK + "  # until the node is replaced": 0,
            "outage stuck-claim Pod/deadlock/rp-*": 0,
            "outage stuck-claim Pod/*": 4,
            "outage stuck-claim Pod/deadlock/rp": 4,
            "outage stuck-claim Pod/deadlock/rp.1": 4,
            "outage stuck Pod/deadlock/rp-1": 4,
            "hazard stuck-claim Pod/deadlock/rp-1": 4,
            "# " + STUCK: 4,
            "[staging]\n" + STUCK: 4,
        }.items():
            with self.subTest(line):
                self.scan("deadlock", "outage", "unread *\n" + line, status)

    def test_the_file_may_come_from_windows(self):
        for encoding in ("utf-8-sig", "utf-16"):
            self.scan("deadlock", "outage", f"{STUCK}\r\n\r\nunread\t*\r\n".encode(encoding), 0)

    def test_wrong_input_is_an_error(self):
        words = ("scan", "--example", "deadlock")
        bad = self.save("accepted", "unread *\nrp-1\n")
        self.assert_error("Line 2 of", *words, "--fail-on", "outage", "--accepted-findings", bad)
        self.assert_error("Could not open", *words, "--fail-on", "outage", "--accepted-findings", "missing")
        self.assert_error("needs --fail-on", *words, "--accepted-findings", bad, status=2)
        self.assert_error("Choose outage", *words, "--fail-on=", status=2)
        self.assert_error("once", *words, "--fail-on=hygiene", "--fail-on=outage", status=2)
        self.assert_error("once", *words, "--fail-on=outage", *["--accepted-findings", bad] * 2, status=2)
        for option in ("--context", "--kubeconfig"):
            self.assert_error(f"{option}: The value is empty", "scan", option, "", "--fail-on=outage", status=2)
        self.assert_error("takes no", *words, "--all-contexts", status=2)
        self.assert_error("no context|no kubeconfig|No kubeconfig", "scan", "--all-contexts")

    def test_all_contexts_are_not_those_that_are_left(self):
        present = self.save("config", {"contexts": [{"name": "one", "context": {"cluster": "c"}}]})
        self.env["KUBECONFIG"] += f":{present}"
        self.assert_error("KUBECONFIG names .*no-kubeconfig, which does not exist", "scan", "--all-contexts")
        self.assertIn("Not scanned: one", self.ctl("scan", "--all-contexts", "--kubeconfig", present, status=1).stderr)


class LessThanWasAskedFor(CliCase):
    """The deadlock is accepted, so only what the source lacks can keep it from passing."""

    def setUp(self):
        super().setUp()
        self.objects = example("deadlock")
        self.accepted = self.save("accepted", "unread *\n" + STUCK)

    def scan(self, *flags, status: int, source=None) -> str:
        source = source or self.save("d.json", as_list(self.objects))
        gate = ("--fail-on", "outage", "--accepted-findings", self.accepted)
        return self.ctl("scan", "--from", source, "--now", NOW, *gate, *flags, status=status).stdout

    def test_a_whole_dump_passes_and_names_its_namespaces(self):
        self.assertIn("covers the pods of 1 namespace: deadlock.", self.scan(status=0))
        self.assertEqual(self.ask("scan", "--example", "deadlock")["namespaces"], ["deadlock"])

    def test_a_misspelt_namespace(self):
        self.assertIn("this namespace exists: deadlok.", self.scan("-n", "deadlock", "-n", "deadlok", status=1))
        add("v1", "Namespace", "idle", None)(self.objects)
        self.scan("-n", "idle", status=0)

    def test_a_volume_of_a_namespace_that_is_left_out(self):
        spec = {"claimRef": {"namespace": "db", "name": "data"}}
        add("v1", "PersistentVolume", "of-db", None, spec=spec, status={"phase": "Bound"})(self.objects)
        self.assertIn("that are missing from what was read: db.", self.scan(status=1))
        self.scan("-n", "deadlock", status=0)

    def test_pods_that_were_filtered_out(self):
        drop("Pod/rp-1")(self.objects)
        self.assertIn("in their status than were read: StatefulSet/deadlock/rp.", self.scan(status=1))

    def test_a_namespace_whose_pods_were_all_filtered_out(self):
        drop("Pod")(self.objects)
        self.objects += example("shared-account")
        self.assertIn("in their status than were read: StatefulSet/deadlock/rp.", self.scan(status=1))

    def test_the_later_copy_of_an_object_counts(self):
        earlier = example("deadlock")
        put("Pod/rp-1", "status", {"phase": "Running"})(earlier)
        put("Pod/rp-1", "metadata resourceVersion", "99")(earlier)
        put("Pod/rp-1", "metadata resourceVersion", "100")(self.objects)
        files = [self.save(name, as_list(each)) for name, each in (("a.json", earlier), ("b.json", self.objects))]
        for first, second in (files, reversed(files)):
            self.ctl("scan", "--from", first, "--from", second, "--now", NOW, "--fail-on", "outage", status=4)

    def test_a_file_beside_the_others_that_was_not_read(self):
        whole = json.dumps(as_list(self.objects))
        for number, content in enumerate((*FAILED_OUTPUTS, whole[:30], whole[:700])):
            with self.subTest(content[:30]):
                folder = self.save(f"{number}/deadlock.json", whole).parent
                self.save(f"{number}/web.json", content)
                self.ctl("snapshot", "--from", folder, "--file", self.folder / "snapshot.json")
                for source in (folder, self.folder / "snapshot.json"):
                    self.assertRegex(self.scan(status=1, source=source), r"Not passed: [^/]*/\S*web\.json")

    def test_files_of_another_sort_do_no_harm(self):
        self.save("dump/deadlock.json", as_list(self.objects))
        for name, content in {"a.yaml": "name: x\n", "b.txt": "Notes\n", "c.json": "{}"}.items():
            self.save(f"dump/{name}", content)
        self.scan(status=0, source=self.folder / "dump")

    def test_a_refusal_for_the_whole_cluster(self):
        refusal = (
            'Error from server (Forbidden): pods is forbidden: User "ci" cannot list resource "pods" '
            'in API group "" at the cluster scope\n'
        )
        folder = self.save("dump/deadlock.json", as_list(self.objects)).parent
        self.save("dump/all.json", refusal)
        self.assertIn("Pod", self.ask("scan", "--from", folder)["unread"])

    def test_a_link_that_is_not_followed(self):
        folder = self.save("dump/own/deadlock.json", as_list(self.objects)).parent.parent
        (folder / "inside").symlink_to(folder / "own")
        self.scan(status=0, source=folder)
        for name, target in (("outside", self.save("other/x", "").parent), ("web.json", self.folder / "missing")):
            (folder / name).symlink_to(target)
            self.assertIn(f"dump/{name}", self.scan(status=1, source=folder))
            (folder / name).unlink()

    def test_an_empty_source(self):
        (self.folder / "nothing").mkdir()
        for source in (self.save("empty.json", ""), "-", self.folder / "nothing"):
            self.assertIn("were not read in full", self.scan("--from", source, status=1))

    def test_a_refusal_in_place_of_a_list(self):
        refusal = (
            'Error from server (Forbidden): pods is forbidden: User "ci" cannot list resource "pods" '
            'in API group "" in the namespace "db"\n'
        )
        whole = json.dumps(as_list(self.objects))
        (self.folder / "dump").mkdir()
        self.save("dump/deadlock.json", whole)
        self.save("dump/db.json", refusal)
        for source in (self.folder / "dump", self.save("both.json", whole + "\n" + refusal)):
            self.assertIn("Pod", self.ask("scan", "--from", source)["unread"])
