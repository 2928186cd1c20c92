"""The Python API. The layers are imported on first use, so that importing the package costs nothing."""

import os
import re
from collections.abc import Iterable
from typing import Any, NotRequired, TypedDict, cast

Source = str | dict[str, Any] | list[Any]


class BoggleError(ValueError):
    """Refused input, or a search that ran out of budget. `code` and `data` are as on the wire."""

    def __init__(self, message: str, data: dict[str, Any]) -> None:
        super().__init__(message)
        self.code: str = data["code"]
        self.data = data


class Problem(TypedDict):
    code: str
    severity: str
    message: str
    pointer: NotRequired[str]
    range: NotRequired[dict[str, dict[str, int]]]


class Parsed(TypedDict):
    puzzles: list[dict[str, Any]]
    problems: list[Problem]


class _Answer(TypedDict):
    board: list[list[str]]
    puzzleCount: int
    problems: list[Problem]


class SolvedWord(TypedDict):
    word: str
    points: int
    witnessTileIndices: list[int]
    common: NotRequired[bool]


class Solved(_Answer):
    wordCount: int
    score: int
    words: list[SolvedWord]
    tileUse: NotRequired[list[int]]


class Candidate(TypedDict):
    word: str
    lengthMeetsCallerPolicy: bool
    foundNonreusingTilePath: bool
    validUnderCallerLengthAndPathPolicy: bool
    witnessTileIndices: list[int]
    inDictionary: bool | None
    points: int
    reason: str | None
    player: str | None


class Player(TypedDict):
    name: str
    score: int


class Checked(_Answer):
    candidates: list[Candidate]
    players: list[Player]


class Witnessed(_Answer):
    found: bool
    witnessTileIndices: list[int]
    paths: list[list[int]]
    more: bool


def parse(text: str) -> Parsed:
    """The JSON model of each puzzle, with its defaults applied, and the problems of reading it. Never raises.

    A puzzle whose board is malformed has no `board`. Problems count columns in code points.
    """
    from boggle_lsp.analysis.study import Analysis
    from boggle_lsp.api.context import wire_problem
    from boggle_lsp.document.writing import whole_model

    analysis = Analysis(text, encoding="utf-32")
    puzzles = [study.puzzle for study in analysis.studies]
    problems = dict.fromkeys(problem for puzzle in puzzles for problem in puzzle.problems)
    return {
        "puzzles": [whole_model(puzzle) for puzzle in puzzles],
        "problems": [cast(Problem, wire_problem(problem, analysis.positions)) for problem in problems],
    }


def solve(source: Source, *, index: int = 0, tile_use: bool = False, **settings: object) -> Solved:
    """Every word on the board, with its points and its witness."""
    return cast(Solved, _call("solve", source, settings, index=index, tileUse=tile_use))


def check(source: Source, words: Iterable[str] | None = None, *, index: int = 0, **settings: object) -> Checked:
    """The flags and points of `words`, or of the puzzle's own candidates."""
    given = {} if words is None else {"words": [words] if isinstance(words, str) else list(words)}
    return cast(Checked, _call("check", source, settings, index=index, **given))


def witness(source: Source, word: str, *, limit: int = 1, index: int = 0, **settings: object) -> Witnessed:
    """The first `limit` paths of one word, whatever its length and the dictionary."""
    return cast(Witnessed, _call("witness", source, settings, index=index, word=word, limit=limit))


def _call(name: str, source: Source, settings: dict[str, object], **params: object) -> dict[str, Any]:
    from boggle_lsp.api.context import Context, Refusal
    from boggle_lsp.api.methods import call

    params["text" if isinstance(source, str) else "puzzle"] = _plain(source)
    params["settings"] = {re.sub("_(.)", lambda m: m[1].upper(), key): _plain(value) for key, value in settings.items()}
    try:
        return call(f"boggle/{name}", params, Context(encoding="utf-32"))
    except Refusal as refusal:
        raise BoggleError(refusal.message, refusal.data) from None


def _plain(value: object) -> object:
    """Tuples, sets and paths as JSON would have them."""
    if isinstance(value, dict):
        return {key: _plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [part if isinstance(part, str) else _plain(part) for part in value]
    return os.fspath(value) if isinstance(value, os.PathLike) else value
