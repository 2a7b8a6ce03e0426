"""`why` with only a name, as a page gives it."""

from cli import ROOT, CliCase


class BareNames(CliCase):
    def test_why_finds_the_kind_and_the_namespace(self):
        for name, target in (("rp-1", "pod/rp-1"), ("datadir-rp-1", "pvc/datadir-rp-1"), ("rp", "sts/rp")):
            self.assertEqual(*(self.ask("why", each, "--example", "deadlock") for each in (name, target)))

    def test_an_unknown_name_is_an_error(self):
        self.assert_error("has the name nothing", "why", "nothing", "--example", "deadlock")

    def test_a_name_in_two_namespaces_is_not_guessed(self):
        both = [f"--from={ROOT}/resources/examples/{name}.json" for name in ("deadlock", "two-victims")]
        self.assert_error("Choose one with -n: deadlock, two-victims", "why", "rp-1", *both, status=2)
        self.assertEqual(self.ask("why", "rp-1", *both, "-n", "two-victims")["object"], "Pod/two-victims/rp-1")
