"""The params of each method, as they are once they have passed their schema.

JSON Schema counts 3.0 as an integer, so a method converts a number before it indexes with it.
"""

from typing import Literal, Required, TypedDict

from boggle_lsp.base.json_types import JsonObject, JsonValue
from boggle_lsp.document.positions import Position

SOURCE_KEYS = ("textDocument", "text", "puzzle")


class DocumentName(TypedDict):
    uri: str


class SourceParams(TypedDict, total=False):
    """Names a puzzle by exactly one of `SOURCE_KEYS`."""

    textDocument: DocumentName
    text: str
    puzzle: JsonValue
    index: int
    settings: JsonObject


class SolveParams(SourceParams, total=False):
    paths: bool
    tileUse: bool
    definitions: bool


class CheckParams(SourceParams, total=False):
    """A source with optional words, or the three fields of an audit record."""

    words: list[str]
    position: Position
    definitions: bool
    boardRows: list[str]
    candidateWord: str
    callerMinimumWordLetters: int


class WitnessParams(SourceParams, total=False):
    word: Required[str]
    limit: int


class TraceParams(SourceParams, total=False):
    word: Required[str]
    order: Literal["row-major", "down-up-right-left"]
    maxSteps: int


class MoveParams(SourceParams, total=False):
    tiles: Required[list[int]]
    word: str
    definitions: bool


class ExportParams(SourceParams, total=False):
    format: Literal["sheet", "page", "svg"]
    answers: bool
    word: str


class LocateParams(SourceParams):
    position: Position


class ScoreParams(TypedDict, total=False):
    boards: Required[list[str]]
    settings: JsonObject
    threads: int


class SimulateParams(TypedDict, total=False):
    dice: str | list[str | list[str]]
    count: int
    seed: int
    size: str
    settings: JsonObject
    top: int
    threads: int


class GenerateParams(SourceParams, total=False):
    """The source is optional. Each of the engine's measures adds a pair such as `minWords`."""

    words: list[str]
    avoid: list[str]
    dice: str | list[str | list[str]]
    seed: int
    count: int
    useEveryTile: bool
    maximize: str
    timeLimit: float
    size: str
    refill: bool
    threads: int
