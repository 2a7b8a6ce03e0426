"""A data folder that is out of reach, no HOME, and no Graphviz."""

import os
import shutil
from pathlib import Path

from cli import UNKNOTCTL, CliCase

from .table import as_list, example

NOBODY = 65534


class Unprivileged(CliCase):
    """Root reads every folder, so root runs these as nobody."""

    def as_a_user(self, **options) -> dict:
        if os.geteuid() != 0:
            return options
        self.folder.chmod(0o777)
        return options | {"user": NOBODY, "group": NOBODY, "executable": shutil.copy(UNKNOTCTL, self.folder)}


class DataFolder(Unprivileged):
    def setUp(self):
        super().setUp()
        config = {
            "clusters": [{"name": "c", "cluster": {"server": "https://127.0.0.1:1"}}],
            "contexts": [{"name": "prod", "context": {"cluster": "c"}}],
            "current-context": "prod",
        }
        self.env["KUBECONFIG"] = str(self.save("config", config))
        self.data = self.folder / "data/unknot"
        self.ctl("context", "set", "prod", "--production", **self.as_a_user())
        self.ctl("explain", "rp-1", "--example", "deadlock", "--save", **self.as_a_user())

    def close(self, path: Path):
        path.chmod(0)
        self.addCleanup(path.chmod, 0o700)

    def assert_out_of_reach(self, cause: str):
        user = self.as_a_user()
        self.assert_error(cause, "audit", **user)
        self.assert_error(cause, "metrics", **user)
        listed = self.ctl("context", "list", status=1, **user)
        self.assertRegex(listed.stderr, cause + ".*nothing can be changed")
        self.assertIn("read-only", listed.stdout)
        self.assertRegex(self.ctl("context", "set", "prod", status=1, **user).stderr, cause)
        self.assertRegex(self.ctl("scan", "--example", "deadlock", **user).stdout, "^1 finding")

    def test_a_closed_folder(self):
        self.close(self.data)
        self.assert_out_of_reach("Permission denied")

    def test_a_closed_folder_above_it(self):
        self.close(self.data.parent)
        self.assert_out_of_reach("Permission denied")

    def test_closed_files(self):
        for name in ("settings.ini", "audit.sqlite"):
            self.close(self.data / name)
        self.assert_out_of_reach("Permission denied")

    def test_a_link_to_a_disk_that_is_not_there(self):
        self.data.rename(self.folder / "elsewhere")
        self.data.symlink_to(self.folder / "unmounted")
        self.assert_out_of_reach("No such file")

    def test_damaged_settings_are_not_taken_for_none(self):
        settings = self.data / "settings.ini"
        for text in ("", settings.read_text().replace("production=", "production ")):
            settings.write_text(text)
            listed = self.ctl("context", "list", status=1, **self.as_a_user())
            self.assertIn("Without your settings", listed.stderr)
            self.assertIn("read-only", listed.stdout)

    def test_a_comment_is_no_damage(self):
        settings = self.data / "settings.ini"
        settings.write_text(settings.read_text() + "# careful\n\n; very\n", newline="\r\n")
        self.assertIn("production", self.ctl("context", "list", **self.as_a_user()).stdout)

    def test_a_closed_folder_of_a_dump(self):
        self.save("dump/deadlock.json", as_list(example("deadlock")))
        self.close(self.save("dump/web/pods.json", "{}").parent)
        run = self.ctl("scan", "--from", self.folder / "dump", **self.as_a_user())
        self.assertIn("web: you have no permission to open the folder", run.stderr)

    def test_context_set_replaces_the_settings(self):
        [context] = self.ask("context", "set", "prod", "--read-only", **self.as_a_user())["contexts"]
        self.assertEqual((context["production"], context["readOnly"]), (False, True))


class Missing(Unprivileged):
    def test_without_a_home_the_cause_is_named(self):
        env = {key: value for key, value in self.env.items() if key not in ("HOME", "XDG_DATA_HOME")}
        words = ("explain", "rp-1", "--example", "deadlock", "--save")
        self.assert_error("Permission denied. Set HOME or XDG_DATA_HOME", *words, **self.as_a_user(env=env))

    def test_without_graphviz_the_report_says_so(self):
        record = self.ask("explain", "rp-1", "--example", "deadlock", "--save")["id"]
        run = self.ctl("report", record, "--format", "html", env=self.env | {"PATH": str(self.folder)})
        for text in (run.stdout, run.stderr):
            self.assertIn("Install graphviz", text)
        self.assertIn("→ waits for →", run.stdout)
        self.assertEqual(self.ctl("report", record, "--format", "html").stderr, "")
