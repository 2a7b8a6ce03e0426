"""Runs the tests of one folder, and ends with a line for each failure, so that the end of a long log names them all."""

import sys
import unittest

found = unittest.defaultTestLoader.discover(sys.argv[1], top_level_dir=".")
result = unittest.TextTestRunner(verbosity=2).run(found)
for test, trace in result.errors + result.failures:
    complaint = next((line for line in reversed(trace.splitlines()) if "Error: " in line), trace.splitlines()[-1])
    print(f"Failed: {test.id()}: {complaint[:200]}", file=sys.stderr)
sys.exit(0 if result.wasSuccessful() and result.testsRun else 1)
