"""Runs the matrix of plans, requests and faults on the lab that UNKNOT_LAB names."""

import argparse
import collections
import random
import re
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .scenarios import SCENARIOS
from .trial import FAULTS, Trial


def attempt(trial: Trial) -> str | None:
    """What went wrong, if anything."""
    result = unittest.TestResult()
    trial.run(result)
    return next((text for _, text in result.failures + result.errors), None)


def main() -> int:
    parser = argparse.ArgumentParser(prog="faults", description=__doc__)
    parser.add_argument("--sample", type=int, help="run only so many trials")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="run only trials whose name matches this pattern")
    parser.add_argument("--parallel", type=int, default=12)
    parser.add_argument("--journal", type=Path, help="note the trials that pass here, and skip those noted")
    options = parser.parse_args()

    rehearsals = [Trial(name) for name in SCENARIOS]
    with ThreadPoolExecutor(options.parallel) as pool:
        if problems := list(filter(None, pool.map(attempt, rehearsals))):
            sys.exit("A plan fails without any fault:\n" + "\n".join(problems))
        matrix = [
            (each.name, fault, point)
            for each in rehearsals
            for point in sorted(each.points, key=str)
            for fault in (*FAULTS, *each.scenario.changes)
        ]
        matrix += [(name, fault, None) for name in SCENARIOS for fault in ("clock-ahead", "clock-behind")]
        random.Random(options.seed).shuffle(matrix)
        passed = (
            {line.split("\t")[0] for line in options.journal.read_text().splitlines()}
            if options.journal and options.journal.exists()
            else set()
        )
        chosen = [
            cell for cell in matrix if re.search(options.only, str(Trial(*cell))) and str(Trial(*cell)) not in passed
        ][: options.sample]
        print(f"The matrix has {len(matrix)} trials. Running {len(chosen)}.", flush=True)

        def run(cell) -> str:
            trial = Trial(*cell)
            if problem := attempt(trial):
                print(f"VIOLATION {trial}\n{problem}", flush=True)
                return "violation"
            # A request that depends on timing, such as a poll, does not come in every run.
            verdict = trial.outcome if trial.struck_at or not trial.point else "not-reached"
            if options.journal:
                with open(options.journal, "a") as journal:
                    journal.write(f"{trial}\t{verdict}\n")
            return verdict

        tally = collections.Counter(pool.map(run, chosen))
    print(f"{len(chosen) - tally['violation']} passed, {tally['violation']} failed: {dict(tally)}")
    return int(tally["violation"] > 0)


sys.exit(main())
