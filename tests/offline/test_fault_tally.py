"""The fault runner never reports more than it tried."""

import unittest
from collections import Counter

from faults.tally import NOT_REACHED, VIOLATION, choose, conclude


class Tally(unittest.TestCase):
    def test_a_pattern_that_matches_nothing_fails(self):
        self.assertRaisesRegex(SystemExit, "No trial matches", choose, ["unbind: killed"], "unbnid", set())
        self.assertEqual(choose(["unbind: 500", "unbind: 403", "retire"], "unb", {"unbind: 403"}), ["unbind: 500"])

    def test_an_unreached_trial_has_not_passed(self):
        summary, status = conclude(Counter({"done": 3, NOT_REACHED: 1}), 0)
        self.assertEqual((summary.splitlines()[-1], status), ("3 passed, 0 failed, 1 skipped", 1))
        self.assertEqual(conclude(Counter({"done": 3, NOT_REACHED: 1}), 1)[1], 0)
        self.assertEqual(conclude(Counter({NOT_REACHED: 1}), 1)[1], 1)

    def test_a_violation_fails(self):
        self.assertEqual(conclude(Counter({"done": 3, VIOLATION: 1}), 9)[1], 1)
