"""Usage, languages, the user's own data, and what the lab downloads."""

import functools
import hashlib
import http.server
import io
import platform
import tarfile
import threading

from cli import CliCase
from lab import binaries

from .table import NOW, add, as_list, example, owners, put


class CommandLine(CliCase):
    def test_wrong_usage_exits_with_2(self):
        for words, cause in {
            "": "Name a command",
            "frobnicate": "no command",
            "explain": "Usage: unknotctl explain POD",
            "scan --unbind-after soon": "--unbind-after: ",
            "scan --rules all": "--rules: ",
            "scan --give-up x": "needs --rules extended",
            "scan --from=": "--from: The value is empty",
            "scan --override pause --reason x": "Only one gate",
            "scan --override multi-node": "only with a reason",
            "scan --keep x": "belongs to .plan migrate",
            "impact pod --example deadlock": "KIND/NAME",
            "scan --example deadlock --context a": "Name one source",
            "scan --now 2026-01-01T00:00:00Z": "--now is for files",
            "report": "Name a record",
        }.items():
            with self.subTest(words):
                self.assert_error(cause, *words.split(), status=2)

    def test_a_saved_cluster_is_not_overwritten(self):
        self.ctl("context", "add", "prod", "--server", "https://a.test", feed="token")
        self.assert_error("already a context", "context", "add", "prod ", "--server", "https://b.test", feed="token")

    def test_a_disk_below_an_unread_kind_stops_a_retirement(self):
        objects = example("deadlock")
        add("v1", "ConfigMap", "top", "deadlock")(objects)
        put(
            "StatefulSet",
            "metadata ownerReferences",
            [{"apiVersion": "x/v1", "kind": "Hidden", "name": "h", "uid": "h"}],
        )(objects)
        put("PersistentVolumeClaim", "metadata ownerReferences", owners("StatefulSet"))(objects)
        snapshot = self.ask("snapshot", "--from", self.save("d.json", as_list(objects)))
        forbidden = {"": {"reason": "forbidden", "cause": "403"}}
        snapshot["kinds"].append(
            snapshot["kinds"][0] | {"group": "x", "kind": "Hidden", "readIn": [], "unreadIn": forbidden}
        )
        refusal = self.ask(
            "plan", "retire", "cm/top", "-n", "deadlock", "--from", self.save("s.json", snapshot), status=3
        )
        self.assertIn("might be deleted too", refusal["reason"])

    def test_a_plan_from_a_file_is_never_applied(self):
        plan = self.ask("plan", "unbind", "rp-1", "--example", "deadlock")
        self.assertEqual(
            self.ask("apply", self.save("p.json", plan), "--confirm", plan["digest"], status=3)["outcome"], "refused"
        )

    def test_german_for_people_and_english_for_programs(self):
        german = self.env | {"LC_ALL": "de_DE.UTF-8"}
        words = ("explain", "rp-1", "--example", "deadlock")
        self.assertIn("Beweis", self.ctl(*words, env=german).stdout)
        self.assertEqual(self.ask(*words, env=german), self.ask(*words))

    def test_cluster_text_cannot_steer_a_terminal(self):
        objects = example("deadlock")
        put("Node/deadlock-0.internal", "metadata name", "n\x1b[2J\n%2")(objects)
        text = self.ctl("explain", "rp-1", "--from", self.save("d.json", as_list(objects)), "--now", NOW).stdout
        self.assertIn("n\\u001b[2J\\u000a%2", text)
        self.assertNotIn("\x1b", text)

    def test_a_user_can_extend_the_knowledge(self):
        self.save(
            "data/unknot/knowledge.json",
            {
                "localDrivers": ["mine"],
                "applications": [
                    {
                        "name": "Mine",
                        "selectors": ["app.kubernetes.io/instance=rp"],
                        "advice": {"en": "Drain it first."},
                    }
                ],
            },
        )
        plan = self.ask("plan", "unbind", "rp-1", "--example", "deadlock")
        self.assertIn("Drain it first.", plan["warnings"][0]["text"])
        self.assertEqual(plan["request"]["options"]["localDrivers"], ["mine"])
        self.ctl("explain", "rp-1", "--example", "deadlock", "--save")
        report = self.save("r.json", self.ask("report", "--since", "2020-01-01T00:00:00Z"))
        elsewhere = self.env | {"XDG_DATA_HOME": str(self.folder / "other")}
        self.assertTrue(self.ask("verify", report, env=elsewhere)["intact"])
        self.save("data/unknot/knowledge.json", "{")
        self.assert_error("knowledge.json is not JSON", "scan", "--example", "deadlock")

    def test_the_lab_checks_the_sums_of_what_it_downloads(self):
        machine = {"x86_64": "amd64", "aarch64": "arm64"}[platform.machine()]
        stem = f"etcd-{binaries.ETCD_RELEASE}-linux-{machine}"
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w:gz") as archive:
            for name in ("etcd", "etcdctl"):
                archive.add(self.save(name, "program"), f"{stem}/{name}")
        self.save(f"site/{binaries.ETCD_RELEASE}/{stem}.tar.gz", packed.getvalue())
        self.save(
            f"site/{binaries.ETCD_RELEASE}/SHA256SUMS",
            f"{hashlib.sha256(packed.getvalue()).hexdigest()}  {stem}.tar.gz\n",
        )
        for name in binaries.KUBERNETES_PROGRAMS:
            program = self.save(f"site/v1.0.0/bin/linux/{machine}/{name}", name)
            self.save(f"{program}.sha256", hashlib.sha256(name.encode()).hexdigest())
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w:gz") as archive:
            archive.add(self.save("helm", "the helm program"), f"linux-{machine}/helm")
        helm = self.save(f"site/helm-v1.0.0-linux-{machine}.tar.gz", packed.getvalue())
        self.save(f"{helm}.sha256sum", f"{hashlib.sha256(packed.getvalue()).hexdigest()}  {helm.name}\n")
        quiet = type("Quiet", (http.server.SimpleHTTPRequestHandler,), {"log_message": lambda *_: None})
        with http.server.HTTPServer(
            ("127.0.0.1", 0), functools.partial(quiet, directory=self.folder / "site")
        ) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            site = f"http://127.0.0.1:{server.server_port}"
            binaries.download_releases(self.folder / "bin", "1.0.0", site, site)
            self.assertIsNotNone(binaries.locate(str(self.folder / "bin")))
            program.write_text("changed")
            self.assertRaisesRegex(
                RuntimeError, "SHA-256", binaries.download_releases, self.folder / "other", "1.0.0", site, site
            )
            binaries.download_helm(self.folder / "bin", "1.0.0", site)
            self.assertEqual((self.folder / "bin/helm").read_text(), "the helm program")
            helm.write_text("changed")
            self.assertRaisesRegex(RuntimeError, "SHA-256", binaries.download_helm, self.folder / "bin", "1.0.0", site)
            server.shutdown()
