"""The Python API. The engine is imported on first use, so importing the package costs little."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from boggle_lsp.base.calls import interruptibly, prepare_for_forks
from boggle_lsp.base.schemas import camel_case
from boggle_lsp.requests.results import (
    Checked,
    Exported,
    GeneratedPuzzles,
    Located,
    Moved,
    Parsed,
    Scored,
    Simulated,
    Solved,
    Traced,
    Witnessed,
)

if TYPE_CHECKING:
    from boggle_lsp.game.services import Services
    from boggle_lsp.requests.context import Context

P = TypeVar("P")
R = TypeVar("R")

TextOrModel = str | dict[str, Any] | list[Any]


class BoggleError(ValueError):
    """Refused input, or a search that ran out of budget. `code` and `data` are as on the wire."""

    def __init__(self, message: str, data: dict[str, Any]) -> None:
        super().__init__(message)
        self.code: str = data["code"]
        self.data = data

    def __reduce__(self) -> tuple[object, ...]:
        """Lets it be pickled, as a pool of processes does with a worker's error."""
        return type(self), (str(self), self.data), self.__dict__


def parse(text: str) -> Parsed:
    """Returns the JSON model of each puzzle, with its defaults, and the problems of reading it.

    It never raises. A puzzle whose board is malformed has no `board`. Columns count code points.
    """
    from boggle_lsp.document.model import whole_model
    from boggle_lsp.document.parse import parse as parse_document
    from boggle_lsp.document.positions import Positions
    from boggle_lsp.document.puzzle import resolve_all
    from boggle_lsp.requests.errors import to_problem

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
    from boggle_lsp.requests.solve import solve_with_paths

    params = {"index": index, "tileUse": tile_use, "definitions": definitions}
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
    from boggle_lsp.requests.check import check_source

    params = {"index": index, "definitions": definitions, "words": _listed(words)}
    return _run("check", check_source, source, settings, params)


def witness(
    source: TextOrModel, word: str, *, limit: int = 1, index: int = 0, **settings: object
) -> Witnessed:
    """Returns the first `limit` paths of one word, whatever its length and the dictionary."""
    from boggle_lsp.requests.witness import witness as find_paths

    return _run(
        "witness", find_paths, source, settings, {"index": index, "word": word, "limit": limit}
    )


def trace(
    source: TextOrModel,
    word: str,
    *,
    order: Literal["row-major", "down-up-right-left"] = "row-major",
    max_steps: int | None = None,
    index: int = 0,
    **settings: object,
) -> Traced:
    """Returns each step of the textbook search for one word."""
    from boggle_lsp.requests.trace import trace as method

    params = {"index": index, "word": word, "order": order, "maxSteps": max_steps}
    return _run("trace", method, source, settings, params)


def move(
    source: TextOrModel,
    tiles: Iterable[int],
    word: str | None = None,
    *,
    index: int = 0,
    definitions: bool = False,
    **settings: object,
) -> Moved:
    """Judges the very tiles that a player touched. `word` picks among several that they spell."""
    from boggle_lsp.requests.move import move as method

    params = {"index": index, "tiles": list(tiles), "word": word, "definitions": definitions}
    return _run("move", method, source, settings, params)


def score(boards: Iterable[str], *, threads: int | None = None, **settings: object) -> Scored:
    """Returns the score and the number of words of each board, such as `cats/done/qinl/ater`."""
    from boggle_lsp.requests.score import score as method

    return _run("score", method, None, settings, {"boards": _listed(boards), "threads": threads})


def simulate(
    dice: str | Sequence[str | Sequence[str]] | None = None,
    count: int | None = None,
    *,
    seed: int | None = None,
    size: str | None = None,
    top: int | None = None,
    threads: int | None = None,
    **settings: object,
) -> Simulated:
    """Rolls many boards, and returns how their scores and words are spread."""
    from boggle_lsp.requests.simulate import simulate as method

    params = {
        "dice": dice,
        "count": count,
        "seed": seed,
        "size": size,
        "top": top,
        "threads": threads,
    }
    return _run("simulate", method, None, settings, params)


def generate(
    source: TextOrModel | None = None,
    *,
    words: Iterable[str] | None = None,
    avoid: Iterable[str] | None = None,
    size: str | None = None,
    refill: bool | None = None,
    dice: str | Sequence[str | Sequence[str]] | None = None,
    seed: int | None = None,
    count: int | None = None,
    min_words: int | None = None,
    max_words: int | None = None,
    min_score: int | None = None,
    max_score: int | None = None,
    use_every_tile: bool | None = None,
    maximize: Literal["score", "words"] | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    index: int | None = None,
    **settings: object,
) -> GeneratedPuzzles:
    """Fills the ? tiles of a source, or a new board. What is left as None is up to the source."""
    from boggle_lsp.requests.generate import generate as method

    params = {
        "words": _listed(words),
        "avoid": _listed(avoid),
        "size": size,
        "refill": refill,
        "dice": dice,
        "seed": seed,
        "count": count,
        "minWords": min_words,
        "maxWords": max_words,
        "minScore": min_score,
        "maxScore": max_score,
        "useEveryTile": use_every_tile,
        "maximize": maximize,
        "timeLimit": time_limit,
        "threads": threads,
        "index": index,
    }
    return _run("generate", method, source, settings, params)


def export(
    source: TextOrModel,
    format: Literal["sheet", "page", "svg"] = "sheet",
    *,
    answers: bool | None = None,
    word: str | None = None,
    index: int | None = None,
    **settings: object,
) -> Exported:
    """Returns a sheet to print, a page to play or a picture: of a whole pack, or of `index`."""
    from boggle_lsp.requests.export import export as method

    params = {"format": format, "answers": answers, "word": word, "index": index}
    return _run("export", method, source, settings, params)


def locate(text: str, line: int, character: int) -> Located:
    """Returns the puzzle, the word and the tile at a place. Both count from 0, in code points."""
    from boggle_lsp.requests.locate import locate as method

    return _run("locate", method, text, {}, {"position": {"line": line, "character": character}})


def _listed(texts: Iterable[str] | None) -> list[str] | None:
    """Makes a list of some texts. A lone string is one text, and not its letters."""
    if texts is None:
        return None
    return [texts] if isinstance(texts, str) else list(texts)


@cache
def _services() -> Services:
    """Makes the solver and the word lists that all calls in this process share."""
    from boggle_lsp.game.services import Services

    return Services.create()


# Another thread may hold a lock of the services as the process forks.
prepare_for_forks(_services.cache_clear)


def _run(
    name: str,
    method: Callable[[P, Context], R],
    source: TextOrModel | None,
    settings: Mapping[str, object],
    given: Mapping[str, object],
) -> R:
    """Calls a method with the params in `given` that are not None."""
    from boggle_lsp.requests.context import Context
    from boggle_lsp.requests.dispatch import invoke
    from boggle_lsp.requests.errors import Refusal

    params = {key: value for key, value in given.items() if value is not None}
    if source is not None:
        params["text" if isinstance(source, str) else "puzzle"] = source
    if settings:
        params["settings"] = {camel_case(key): value for key, value in settings.items()}
    context = Context(_services(), encoding="utf-32")
    request = partial(invoke, name, method, _as_json(params), context)
    try:
        return interruptibly(request, context.cancel.set)
    except Refusal as refusal:
        raise BoggleError(refusal.message, dict(refusal.data)) from None


def _as_json(value: object) -> Any:
    """Turns tuples, sets and paths into what JSON has for them. The schemas judge the rest."""
    if isinstance(value, dict):
        return {key: _as_json(part) for key, part in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [part if isinstance(part, str) else _as_json(part) for part in value]
    return os.fspath(value) if isinstance(value, os.PathLike) else value
