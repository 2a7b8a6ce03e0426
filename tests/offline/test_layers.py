"""What the build keeps out of the rules, and out of the library for other programs."""

import subprocess

from cli import ROOT, UNKNOTCTL, CliCase


class Layers(CliCase):
    def check_purity(self, source: str) -> subprocess.CompletedProcess:
        command = ["cmake", f"-DFILES={self.save('plan.cpp', source)}", "-P", ROOT / "core/check_pure.cmake"]
        return subprocess.run(command, capture_output=True, text=True)

    def test_a_pure_planner_passes(self):
        self.assertEqual(
            self.check_purity('#include "core/fixes/plans/plan.h"\nauto now = evidence.now();').returncode, 0
        )

    def test_an_impure_planner_fails_the_build(self):
        for source in (
            '#include "core/sources/kube/client.h"',
            '#include "core/reports/audit/trail.h"',
            '#include "core/model/files.h"',
            "#include <QProcessEnvironment>",
            "auto now = QDateTime::currentDateTimeUtc();",
            "auto now = std::chrono::system_clock::now();",
            'auto home = qEnvironmentVariable("HOME");',
        ):
            with self.subTest(source):
                run = self.check_purity(source)
                self.assertNotEqual(run.returncode, 0)
                self.assertIn("pure function", " ".join(run.stderr.split()))

    def test_the_library_needs_neither_network_nor_database(self):
        library = UNKNOTCTL.parent.parent / "core/libunknot-core.so"
        needed = subprocess.check_output(["ldd", library], text=True)
        self.assertIn("libQt6Core", needed)
        self.assertNotRegex(needed, "libQt6(Network|Sql)")
