"""The Python API. The engine is imported on first use, so importing the package costs little."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from boggle_lsp.api.results import Checked, Parsed, Solved, Witnessed
from boggle_lsp.base.names import camel_case

if TYPE_CHECKING:
    from boggle_lsp.analysis.services import Services
    from boggle_lsp.api.context import Context

P = TypeVar("P")
R = TypeVar("R")

TextOrModel = str | dict[str, Any] | list[Any]


class BoggleError(ValueError):
    """Refused input, or a search that ran out of budget. `code` and `data` are as on the wire."""

    def __init__(self, message: str, data: dict[str, Any]) -> None:
        super().__init__(message)
        self.code: str = data["code"]
        self.data = data


def parse(text: str) -> Parsed:
    """Returns the JSON model of each puzzle, with its defaults, and the problems of reading it.

    It never raises. A puzzle whose board is malformed has no `board`. Columns count code points.
    """
    from boggle_lsp.api.errors import to_problem
    from boggle_lsp.document.model import whole_model
    from boggle_lsp.document.parse import parse as parse_document
    from boggle_lsp.document.positions import Positions
    from boggle_lsp.document.puzzle import resolve_all

    puzzles = resolve_all(parse_document(text))
    positions = Positions(text, "utf-32")
    diagnostics = dict.fromkeys(found for puzzle in puzzles for found in puzzle.diagnostics)
    return {
        "puzzles": [whole_model(puzzle) for puzzle in puzzles],
        "problems": [to_problem(diagnostic, positions) for diagnostic in diagnostics],
    }


def solve(
    source: TextOrModel,
    *,
    index: int = 0,
    tile_use: bool = False,
    definitions: bool = False,
    **settings: object,
) -> Solved:
    """Returns every word on the board, with its points and its witness."""
    from boggle_lsp.api.methods.solve import solve_with_paths

    params: dict[str, object] = {"index": index, "tileUse": tile_use, "definitions": definitions}
    return _run("solve", solve_with_paths, source, settings, params)


def check(
    source: TextOrModel,
    words: Iterable[str] | None = None,
    *,
    index: int = 0,
    definitions: bool = False,
    **settings: object,
) -> Checked:
    """Returns the flags and points of `words`, or of the puzzle's own candidates."""
    from boggle_lsp.api.methods.check import check_source

    params: dict[str, object] = {"index": index, "definitions": definitions}
    if words is not None:
        params["words"] = [words] if isinstance(words, str) else list(words)
    return _run("check", check_source, source, settings, params)


def witness(
    source: TextOrModel, word: str, *, limit: int = 1, index: int = 0, **settings: object
) -> Witnessed:
    """Returns the first `limit` paths of one word, whatever its length and the dictionary."""
    from boggle_lsp.api.methods.witness import witness as find_paths

    return _run(
        "witness", find_paths, source, settings, {"index": index, "word": word, "limit": limit}
    )


@cache
def _services() -> Services:
    """Makes the solver and the word lists that all calls in this process share."""
    from boggle_lsp.analysis.services import Services

    return Services.create()


def _run(
    name: str,
    method: Callable[[P, Context], R],
    source: TextOrModel,
    settings: Mapping[str, object],
    params: dict[str, object],
) -> R:
    from boggle_lsp.api.context import Context
    from boggle_lsp.api.dispatch import invoke
    from boggle_lsp.api.errors import Refusal

    params["text" if isinstance(source, str) else "puzzle"] = source
    params["settings"] = {camel_case(key): value for key, value in settings.items()}
    try:
        return invoke(name, method, _as_json(params), Context(_services(), encoding="utf-32"))
    except Refusal as refusal:
        raise BoggleError(refusal.message, dict(refusal.data)) from None


def _as_json(value: object) -> Any:
    """Turns tuples, sets and paths into what JSON has for them. The schemas judge the rest."""
    if isinstance(value, dict):
        return {key: _as_json(part) for key, part in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [part if isinstance(part, str) else _as_json(part) for part in value]
    return os.fspath(value) if isinstance(value, os.PathLike) else value
