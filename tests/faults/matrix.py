"""Learns each plan's requests from runs without a fault, and runs trials on labs of their own."""

import os
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from lab.control_plane import running_lab

from .scenarios import SCENARIOS
from .sibling_trial import SiblingTrial
from .tally import NOT_REACHED, VIOLATION
from .trial import Point, Trial
from .window_trial import WindowTrial

# A request that depends on timing, such as a poll's third, does not come in every run.
MOST_ATTEMPTS = 3


class Cell(NamedTuple):
    kind: type[Trial]
    scenario: str
    fault: str | None = None
    point: Point | None = None

    def trial(self) -> Trial:
        return self.kind(self.scenario, self.fault, self.point)

    def __str__(self):
        return str(self.trial())


@contextmanager
def threads_on_a_new_lab(count: int):
    os.environ["GOMAXPROCS"] = "1"  # The cores are full, and the servers would only spin for more.
    with running_lab(os.environ.get("UNKNOT_KUBERNETES")) as api, ThreadPoolExecutor(count) as threads:
        os.environ["UNKNOT_LAB"] = str(api.folder)
        yield api, threads


def problem_with(trial: Trial) -> str | None:
    result = unittest.TestResult()
    trial.run(result)
    return next((text for _, text in result.failures + result.errors), None)


def rehearse(cell: Cell) -> Trial:
    """The requests that follow a chance conflict do not come in other runs, so no trial would reach them."""
    for _ in range(MOST_ATTEMPTS):
        if problem := problem_with(trial := cell.trial()):
            raise SystemExit(f"A plan fails without any fault:\n{problem}")
        if not trial.repeated_a_step:
            break
    return trial


def learn_cells(plans: list[str]) -> list[Cell]:
    """Of these scenarios, or else of all."""
    with threads_on_a_new_lab(4) as (api, threads):
        minor = api.minor()
        names = [name for name in plans or SCENARIOS if SCENARIOS[name].first_minor <= minor]
        plain = [Cell(kind, name) for kind in (Trial, WindowTrial) for name in names]
        rehearsals = list(threads.map(rehearse, plain + [Cell(SiblingTrial, "unbind-rp-1")] * ("unbind" in names)))
    return sorted((Cell(type(each), each.name, *cell) for each in rehearsals for cell in each.cells()), key=str)


def verdict_on(cell: Cell) -> str:
    for _ in range(MOST_ATTEMPTS):
        trial = cell.trial()
        if problem := problem_with(trial):
            print(f"VIOLATION {trial}\n{problem}", flush=True)
            return VIOLATION
        if trial.struck_at or not trial.point:
            return trial.outcome
    print(f"NOT REACHED {cell}", flush=True)
    return NOT_REACHED


def run_batch(cells: list[Cell], parallel: int, journal: Path | None) -> list[str]:
    def run(cell: Cell) -> str:
        verdict = verdict_on(cell)
        if journal and verdict not in (VIOLATION, NOT_REACHED):
            with open(journal, "a") as file:
                file.write(f"{cell}\t{verdict}\n")
        return verdict

    with threads_on_a_new_lab(parallel) as (_, threads):
        verdicts = list(threads.map(run, cells))
        # Whatever was handed on last must be finished too.
        last = [Cell(Trial, name) for name, stages in Trial.untouched_stages.items() for _ in stages]
        return verdicts + [verdict for verdict in threads.map(verdict_on, last) if verdict == VIOLATION]
