"""Check, solve, make and export letter grids. Only these names are public, and no module below.

A `source` is the text of a `.boggle` file, or its JSON model. Settings are keywords in snake case,
such as `min_letters=4`, and override the source's own. Results are those of the `boggle/*` methods
of the same names. The engine is imported on first use, so importing the package costs little.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from enum import Enum
from functools import cache
from numbers import Integral, Number
from typing import TYPE_CHECKING, Any, Literal, SupportsFloat, TypedDict, cast

from boggle_lsp.base.forks import prepare_for_forks
from boggle_lsp.requests.wire_types import (
    Candidate,
    Checked,
    Exported,
    ExportFormat,
    GeneratedPuzzle,
    GeneratedPuzzles,
    Located,
    Moved,
    Problem,
    Scored,
    Simulated,
    Solved,
    SolvedWord,
    Traced,
    TraceStep,
    Witnessed,
)
from boggle_lsp.version import VERSION as __version__

if TYPE_CHECKING:
    from boggle_lsp.game.game import Services

__all__ = [
    "BoggleError",
    "Candidate",
    "Checked",
    "Exported",
    "GeneratedPuzzle",
    "GeneratedPuzzles",
    "Located",
    "Moved",
    "Parsed",
    "Problem",
    "Scored",
    "Simulated",
    "Solved",
    "SolvedWord",
    "TraceStep",
    "Traced",
    "Witnessed",
    "__version__",
    "check",
    "export",
    "generate",
    "locate",
    "move",
    "parse",
    "score",
    "simulate",
    "solve",
    "trace",
    "witness",
]

TextOrModel = str | dict[str, Any] | list[Any]

_SCALARS = frozenset({str, int, float, bool, type(None)})
_ITERABLE_PARAMS = ("words", "avoid", "boards", "tiles")


class BoggleError(ValueError):
    """Refused input, or a search that ran out of budget. `code` and `data` are as on the wire."""

    def __init__(self, message: str, data: dict[str, Any]) -> None:
        super().__init__(message)
        self.code: str = data["code"]
        self.data = data

    def __reduce__(self) -> tuple[object, ...]:
        """Lets it be pickled, as a pool of processes does with a worker's error."""
        return type(self), (str(self), self.data), self.__dict__


class Parsed(TypedDict):
    """The JSON model of each puzzle of a text, and the problems of reading it."""

    puzzles: list[dict[str, Any]]
    problems: list[Problem]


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
    return cast(Solved, _call("solve", locals()))


def check(
    source: TextOrModel,
    words: Iterable[str] | None = None,
    *,
    index: int = 0,
    definitions: bool = False,
    **settings: object,
) -> Checked:
    """Returns the flags and points of `words`, or of the puzzle's own candidates."""
    return cast(Checked, _call("check", locals()))


def witness(
    source: TextOrModel,
    word: str | None = None,
    *,
    limit: int = 1,
    index: int = 0,
    **settings: object,
) -> Witnessed:
    """Returns the first `limit` paths of one word, whatever its length and the dictionary.

    Only an audit record needs no `word`.
    """
    return cast(Witnessed, _call("witness", _with_audit_record(locals())))


def trace(
    source: TextOrModel,
    word: str | None = None,
    *,
    order: str | Sequence[str] = "row-major",
    max_steps: int | None = None,
    index: int = 0,
    **settings: object,
) -> Traced:
    """Returns each step of the textbook search for one word, or of the trie search for all.

    An audit record names its own word. `order` may list directions, as `["e", "s", "w", "n"]` does.
    """
    return cast(Traced, _call("trace", _with_audit_record(locals())))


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
    return cast(Moved, _call("move", locals()))


def score(boards: Iterable[str], *, threads: int | None = None, **settings: object) -> Scored:
    """Returns the score and the number of words of each board, such as `cats/done/qinl/ater`."""
    return cast(Scored, _call("score", locals()))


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
    return cast(Simulated, _call("simulate", locals()))


def generate(
    source: TextOrModel | None = None,
    *,
    words: Iterable[str] | None = None,
    clues: Mapping[str, str] | None = None,
    pick: int | Literal["fit"] | None = None,
    bonus: Iterable[str] | None = None,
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
    min_longest: int | None = None,
    max_plurals: int | None = None,
    no_repeats: int | None = None,
    maximize: Literal["score", "words"] | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    index: int | None = None,
    **settings: object,
) -> GeneratedPuzzles:
    """Fills the ? tiles of a source, or a new board. What is left as None is up to the source."""
    return cast(GeneratedPuzzles, _call("generate", locals()))


def export(
    source: TextOrModel,
    format: ExportFormat = "sheet",
    *,
    answers: bool | None = None,
    word: str | None = None,
    paper: Literal["a4", "letter"] | None = None,
    index: int | None = None,
    **settings: object,
) -> Exported:
    """Returns a sheet to print, a page to play or a picture: of a whole pack, or of `index`.

    `content` is the file's text. For the format `pdf`, `base64.b64decode` gives the file's bytes.
    """
    return cast(Exported, _call("export", locals()))


def locate(text: str, line: int, character: int) -> Located:
    """Returns the puzzle, the word and the tile at a place. Both count from 0, in code points."""
    position = {"line": line, "character": character}
    return cast(Located, _call("locate", {"source": text, "position": position}))


@cache
def _services() -> Services:
    """Makes the solver and the word lists that all calls in this process share."""
    from boggle_lsp.game.game import Services
    from boggle_lsp.rules.registry import RULES

    return Services.create(RULES)


# Another thread may hold a lock of the services as the process forks.
prepare_for_forks(_services.cache_clear)


def _call(name: str, arguments: Mapping[str, Any]) -> Mapping[str, object]:
    """Calls a method with the `arguments` of its function, by name."""
    from boggle_lsp.requests.dispatch import Context, call
    from boggle_lsp.requests.errors import Refusal

    try:
        return call(f"boggle/{name}", _params(arguments), Context(_services(), encoding="utf-32"))
    except Refusal as refusal:
        raise BoggleError(refusal.message, dict(refusal.data)) from None


def _with_audit_record(arguments: dict[str, Any]) -> dict[str, Any]:
    """Makes params of an audit record's fields, where it is the source and no word is given."""
    source = arguments["source"]
    if arguments["word"] is None and isinstance(source, dict) and "boardRows" in source:
        return arguments | source | {"source": None, "index": arguments["index"] or None}
    return arguments


def _params(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Turns arguments into params. Those that are None are left out."""
    from boggle_lsp.base.schemas import camel_case

    params = {camel_case(key): value for key, value in arguments.items() if value is not None}
    for key in params.keys() & _ITERABLE_PARAMS:
        # A lone string is one item, and not its letters.
        params[key] = [params[key]] if isinstance(params[key], str) else list(params[key])
    if (source := params.pop("source", None)) is not None:
        params["text" if isinstance(source, str) else "puzzle"] = source
    if settings := params.pop("settings", None):
        params["settings"] = {camel_case(key): value for key, value in settings.items()}
    return {key: _as_json(value) for key, value in params.items()}


def _as_json(value: object) -> Any:
    """Turns tuples, sets, paths, dates, enums and other numbers into JSON's very types.

    Caches keep the first of some equal values, so no caller's own type may reach them. The schemas
    judge whatever is left.
    """
    if type(value) in _SCALARS:
        return value
    if isinstance(value, dict):
        return {str(_as_json(key)): _as_json(part) for key, part in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [part if type(part) is str else _as_json(part) for part in value]
    if isinstance(value, Enum):
        return _as_json(value.value)
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, Number) and isinstance(value, SupportsFloat):
        return int(value) if isinstance(value, Integral) else float(value)
    if isinstance(value, date):
        return value.isoformat()
    return os.fspath(value) if isinstance(value, os.PathLike) else value
