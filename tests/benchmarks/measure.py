"""Timing side by side, and the rows of the report."""

import statistics
import time
from dataclasses import dataclass


@dataclass
class Figure:
    work: str
    beside: str
    ours: float
    theirs: float
    unit: str
    target: float | None = None  # the least that theirs / ours should be

    @property
    def ratio(self):
        return self.theirs / self.ours

    def row(self):
        def said(ratio):
            return (
                f"{ratio:.{2 if ratio < 10 else 1}f}× better"
                if ratio >= 1
                else f"{1 / ratio:.2f}× the cost"
            )

        goal = (
            ""
            if self.target is None
            else f"{said(self.target)}: {'met' if self.ratio >= self.target else 'MISSED'}"
        )
        ours, theirs = (
            f"{value:,.{2 if value < 10 else 1 if value < 100 else 0}f} {self.unit}"
            for value in (self.ours, self.theirs)
        )
        return f"| {self.work} | {ours} | {self.beside}: {theirs} | {said(self.ratio)} | {goal} |"


HEADING = "| work | ours | beside | ratio | target |\n|---|---|---|---|---|"


def seconds(task):
    start = time.perf_counter()
    task()
    return time.perf_counter() - start


def interleaved(*measurements, runs=7):
    """The median of each. They take turns, so that a noisy moment hits them alike."""
    rounds = [[measure() for measure in measurements] for _ in range(runs)]
    return [statistics.median(column) for column in zip(*rounds, strict=True)]
