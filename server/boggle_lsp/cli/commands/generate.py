"""`boggle-lsp generate` rolls or fills boards, and prints them as a `.boggle` file."""

import argparse
import json
import re
import sys
from collections.abc import Sequence
from functools import partial

from boggle_lsp.analysis.services import Services
from boggle_lsp.api.dispatch import invoke
from boggle_lsp.api.errors import Refusal
from boggle_lsp.api.generating.request import blank_rows
from boggle_lsp.api.methods.generate import Interrupted, generate
from boggle_lsp.api.results import GeneratedPuzzle, GeneratedPuzzles, PartialResult
from boggle_lsp.cli.flags import params_from
from boggle_lsp.cli.progress import run_with_progress
from boggle_lsp.cli.requests import RequestedFile
from boggle_lsp.cli.terminal import FINDINGS, FINE, UNUSABLE, Unusable, complain, printable_lines
from boggle_lsp.document.formatting import convert
from boggle_lsp.document.json.writer import write_json
from boggle_lsp.document.parse import parse
from boggle_lsp.document.text.writer import pack_text
from boggle_lsp.engine.budget import Cancelled
from boggle_lsp.engine.model.topology import MAX_SIDE

_SIZE = re.compile(r"(?P<rows>[1-9][0-9]{0,2})(?:[xX×](?P<columns>[1-9][0-9]{0,2}))?")


def run(arguments: argparse.Namespace, services: Services) -> int:
    file = RequestedFile(arguments, services)
    params = params_from(arguments, "generate")
    if arguments.size:
        params["puzzle"] = _blank_board(arguments)
    status = FINE
    results: list[GeneratedPuzzles | PartialResult] = []
    for index in file.indices:
        search = partial(invoke, "generate", generate, params | file.params_for(index))
        try:
            with file.printing_refusals(index):
                result = run_with_progress(search, file.context)
        except Interrupted as interrupted:
            results.append(interrupted.result)
            if interrupted.result["puzzles"]:
                complain("stopped; this is the best so far")
            else:
                complain("stopped before any board was found")
                status = max(status, FINDINGS)
            break
        except Cancelled:
            status = max(status, FINDINGS)
            break
        except Refusal as refusal:
            status = UNUSABLE
            if refusal.data.get("puzzles"):
                results.append({"seed": refusal.data["seed"], "puzzles": refusal.data["puzzles"]})
            elif best := refusal.data.get("best"):
                closest = printable_lines(best["text"])
                print(f"\nThe board that came closest:\n\n{closest}", end="", file=sys.stderr)
        else:
            file.print_problems(result["problems"], index)
            results.append(result)
    if arguments.json:
        sys.stdout.writelines(json.dumps(each) + "\n" for each in results)
    else:
        text = _as_one_file(results)
        print(printable_lines(text) if sys.stdout.isatty() else text, end="")
    return status


def _blank_board(arguments: argparse.Namespace) -> list[list[str]]:
    size = _SIZE.fullmatch(arguments.size)
    if size and not arguments.file:
        rows, columns = int(size["rows"]), int(size["columns"] or size["rows"])
        if max(rows, columns) <= MAX_SIDE:
            return blank_rows(rows, columns)
    raise Unusable(
        f"--size takes rows and columns up to {MAX_SIDE}, such as 5x5, and no file beside it."
    )


def _as_one_file(results: Sequence[GeneratedPuzzles | PartialResult]) -> str:
    """Joins the puzzles as text, each under a note, unless one can be written only as JSON."""
    noted = [
        (_note(puzzle, result["seed"]), puzzle["text"])
        for result in results
        for puzzle in result["puzzles"]
    ]
    if not any(text.startswith("{") for _, text in noted):
        return pack_text([f"# {note}\n{text}" for note, text in noted])
    models = [{"$comment": note} | json.loads(_as_json(text)) for note, text in noted]
    return write_json(models[0] if len(models) == 1 else {"puzzles": models}) + "\n"


def _note(puzzle: GeneratedPuzzle, seed: int) -> str:
    bonus = f" + {puzzle['bonusCount']} bonus" if puzzle["bonusCount"] else ""
    return f"{puzzle['wordCount']} words{bonus}, {puzzle['score']} points (seed {seed})"


def _as_json(text: str) -> str:
    converted = text if text.startswith("{") else convert(parse(text))
    assert converted, "generated text is always read with certainty"
    return converted
