"""Runs a request on each puzzle of a file."""

import argparse
import json
import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import replace

from boggle_lsp.analysis.study import Analysis, Study
from boggle_lsp.api.context import Context, Params, Refusal, Result
from boggle_lsp.api.methods import call
from boggle_lsp.cli.sources import read_file, settings_of
from boggle_lsp.cli.terminal import FINE, UNUSABLE, safe, styled

Show = Callable[[Result, Study], None]


def flags(arguments: argparse.Namespace, *names: str) -> Params:
    """Those of the flags that were given, under the names of their params."""
    values = {re.sub("_(.)", lambda m: m[1].upper(), name): getattr(arguments, name) for name in names}
    return {name: value for name, value in values.items() if value is not None and value is not False}


def report_line(name: str, problem: Result) -> str:
    start = problem.get("range", {}).get("start")
    place = f"{name}:{start['line'] + 1}:{start['character'] + 1}" if start else name
    return safe(f"{place}: {problem['severity']}: {problem['message']} [{problem['code']}]")


class Job:
    """One file, and the requests made of it."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        self.settings, self.name = settings_of(arguments), "boggle-lsp"
        self.analysis: Analysis | None = None
        self.indices: Iterable[int] = [0]
        self._told: set[str] = set()
        if arguments.file is not None:
            file = read_file(arguments.file)
            self.name, self.analysis = file.name, file.analysis("utf-16", self.settings)
            self.indices = range(len(self.analysis.document.drafts)) if arguments.index is None else [arguments.index]

    def call(self, method: str, index: int, params: Params, context: Context | None = None) -> Result:
        """Problems go to standard error, each once."""
        context, params = context or Context(), params | {"settings": self.settings}
        if self.analysis:
            params |= {"textDocument": {"uri": self.name}, "index": index}
            context = replace(context, documents={self.name: self.analysis})
        try:
            result = call(method, params, context)
        except Refusal as refusal:
            problems = refusal.data["problems"]
            if all(problem["message"] != refusal.message for problem in problems):
                problems = [*problems, {"severity": "error", "message": refusal.message, "code": refusal.code}]
            self.tell(problems)
            raise
        self.tell(result["problems"])
        return result

    def tell(self, problems: Iterable[Result]) -> None:
        sys.stdout.flush()
        for line in (report_line(self.name, problem) for problem in problems):
            if line not in self._told:
                self._told.add(line)
                print(line, file=sys.stderr)


def print_json(result: Result) -> None:
    print(json.dumps(result))


def run_on_each(
    arguments: argparse.Namespace,
    method: str,
    params: Params,
    show: Show,
    fails: Callable[[Result], bool] | None = None,
) -> int:
    """Goes on past a puzzle that is refused."""
    job, status, shown = Job(arguments), FINE, False
    assert job.analysis is not None
    for index in job.indices:
        try:
            result = job.call(method, index, params)
        except Refusal as refusal:
            status = UNUSABLE
            if refusal.data.get("candidates") and not arguments.json:
                show({"candidates": refusal.data["candidates"], "players": []}, job.analysis.studies[index])
            continue
        status = max(status, int(bool(fails and fails(result))))
        if arguments.json:
            print_json(result)
            continue
        study = job.analysis.studies[index]
        number = f"Puzzle {index + 1} of {result['puzzleCount']}" if result["puzzleCount"] > 1 else ""
        if heading := ": ".join(filter(None, [number, study.puzzle.title])):
            print("\n" * shown + styled(safe(heading), "bold"), end="\n\n")
        show(result, study)
        shown = True
    return status
