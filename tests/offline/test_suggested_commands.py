"""A command that is copied from an answer asks the same source as that answer."""

import re
import shlex

from cli import ROOT, CliCase


class SuggestedCommands(CliCase):
    def test_each_runs_as_it_stands(self):
        dump = self.save("it's a dump.json", (ROOT / "resources/examples/deadlock.json").read_text())
        for source in (["--example", "silent-node"], ["--from", str(dump), "--now", "2030-01-01T00:00:00Z"]):
            commands = re.findall(r"(?:Fix|Why): unknotctl (.*)", self.ctl("scan", *source).stdout)
            self.assertGreaterEqual(len(commands), 2)
            for command in commands:
                words = shlex.split(command)
                self.assertEqual(words[-len(source):], source)
                self.ctl(*words)
