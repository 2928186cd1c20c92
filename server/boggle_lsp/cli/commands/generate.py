import argparse
import json
import re
import shutil
import signal
import sys
from concurrent.futures import ThreadPoolExecutor, wait

from boggle_lsp.api.context import Context, Params, Refusal, Result
from boggle_lsp.api.generate import Interrupted
from boggle_lsp.cli.requests import Job, flags, print_json
from boggle_lsp.cli.terminal import FINDINGS, FINE, UNUSABLE, Unusable, complain
from boggle_lsp.document.formatting import convert
from boggle_lsp.document.parse import parse
from boggle_lsp.document.writing import pack_text, to_json
from boggle_lsp.engine.board import MAX_SIDE, WILDCARD
from boggle_lsp.engine.budget import Cancelled

_PASSED_ON = "seed count min_words max_words min_score max_score use_every_tile maximize time_limit threads"


def run(arguments: argparse.Namespace) -> int:
    job, params, status = Job(arguments), _params(arguments), FINE
    results: list[Result] = []
    for index in job.indices:
        try:
            results.append(_watched(job, index, params))
        except Interrupted as interrupted:
            results.append(interrupted.result)
            complain(
                "stopped; this is the best so far"
                if interrupted.result["puzzles"]
                else "stopped before any board was found"
            )
            status = max(status, FINE if interrupted.result["puzzles"] else FINDINGS)
            break
        except Cancelled:
            status = max(status, FINDINGS)
            break
        except Refusal as refusal:
            status = UNUSABLE
            if refusal.data.get("puzzles"):
                results.append({"seed": refusal.data["seed"], "puzzles": refusal.data["puzzles"]})
            elif best := refusal.data.get("best"):
                print(f"\nThe board that came closest:\n\n{best['text']}", end="", file=sys.stderr)
    if arguments.json:
        for result in results:
            print_json(result)
    elif puzzles := [(result["seed"], puzzle) for result in results for puzzle in result["puzzles"]]:
        print(_pack(puzzles), end="")
    return status


def _params(arguments: argparse.Namespace) -> Params:
    params = flags(arguments, *_PASSED_ON.split())
    for key, lists in flags(arguments, "words", "avoid").items():
        params[key] = re.findall(r"[^\s,]+", ",".join(lists))
    if arguments.dice:
        dice = re.findall(r"[^\s,]+", arguments.dice)
        params["dice"] = dice if len(dice) > 1 else arguments.dice.lower()
    if arguments.size:
        size = re.fullmatch(r"([1-9][0-9]{0,2})(?:[xX×]([1-9][0-9]{0,2}))?", arguments.size)
        if arguments.file or not size or max(int(side or 1) for side in size.groups()) > MAX_SIDE:
            raise Unusable(f"--size takes rows and columns up to {MAX_SIDE}, such as 5x5, and no file beside it.")
        params["puzzle"] = [[WILDCARD] * int(size[2] or size[1])] * int(size[1])
    return params


def _watched(job: Job, index: int, params: Params) -> Result:
    """The search runs on another thread, so that this one can take Ctrl-C and draw the bar."""
    latest: list[tuple[float, str]] = [(0, "")]
    context = Context(progress=lambda share, message: latest.__setitem__(0, (share, message)))
    before = signal.signal(signal.SIGINT, lambda *_: context.cancel.set())
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(job.call, "boggle/generate", index, params, context)
        while not wait([search], 0.2).done:
            if sys.stderr.isatty():
                share, message = latest[0]
                bar = f"[{'#' * round(20 * share):.<20}] {share:4.0%} {message}"
                print(f"\x1b[K{bar[: shutil.get_terminal_size().columns - 1]}", end="\r", file=sys.stderr, flush=True)
    print(end="\x1b[K" * sys.stderr.isatty(), file=sys.stderr, flush=True)
    signal.signal(signal.SIGINT, before)
    return search.result()


def _pack(puzzles: list[tuple[int, Result]]) -> str:
    """Text, unless some puzzle can be written only as JSON."""
    notes = [f"{puzzle['wordCount']} words, {puzzle['score']} points (seed {seed})" for seed, puzzle in puzzles]
    texts = [puzzle["text"] for _, puzzle in puzzles]
    if not any(text.startswith("{") for text in texts):
        return pack_text([f"# {note}\n{text}" for note, text in zip(notes, texts, strict=True)])
    models = [json.loads(text if text.startswith("{") else convert(parse(text)) or "") for text in texts]
    models = [{"$comment": note} | model for note, model in zip(notes, models, strict=True)]
    return to_json(models[0] if len(models) == 1 else {"puzzles": models}) + "\n"
