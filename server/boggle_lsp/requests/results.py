"""The result of each method. Some of these types are public, so this module imports no engine."""

from typing import Any, NotRequired, TypedDict

from boggle_lsp.document.positions import Range


class Problem(TypedDict):
    """A diagnostic on the wire. It has a range in a text, or a pointer into data."""

    code: str
    severity: str
    message: str
    pointer: NotRequired[str]
    range: NotRequired[Range]


class Parsed(TypedDict):
    """The JSON model of each puzzle of a text, and the problems of reading it."""

    puzzles: list[dict[str, Any]]
    problems: list[Problem]


class SourceReport(TypedDict):
    """What every result for a source says about it."""

    puzzleCount: int
    problems: list[Problem]


class WordMarks(TypedDict, total=False):
    """What a result says of a word only where it is so, or where it was asked for and is known."""

    bonus: bool
    rude: bool
    definition: str


class PathlessWord(WordMarks):
    """A word on the board, where the request said `paths: false`."""

    word: str
    points: int
    common: NotRequired[bool]


class SolvedWord(PathlessWord):
    """A word on the board, with its witness."""

    witnessTileIndices: list[int]
    bestPath: NotRequired[list[int]]


class _Totals(SourceReport):
    title: str | None
    board: list[list[str]]
    wordCount: int
    bonusCount: int
    score: int
    tileUse: NotRequired[list[int]]


class Solved(_Totals):
    """The result of `boggle/solve`."""

    words: list[SolvedWord]


class SolvedWithoutPaths(_Totals):
    """The result of `boggle/solve` with `paths: false`."""

    words: list[PathlessWord]


class Flags(TypedDict):
    """The four flags of a word, which are the whole result for an audit record."""

    lengthMeetsCallerPolicy: bool
    foundNonreusingTilePath: bool
    validUnderCallerLengthAndPathPolicy: bool
    witnessTileIndices: list[int]


class Candidate(Flags, WordMarks):
    """The verdict on one word. Its `reason` is None where it scores or is a bonus word."""

    word: str
    inDictionary: bool | None
    points: int
    reason: str | None
    player: str | None
    bestPath: NotRequired[list[int]]
    explanation: NotRequired[str]
    spangram: NotRequired[bool]


class Player(TypedDict):
    name: str
    score: int


class Checked(SourceReport):
    """The result of `boggle/check` for a source."""

    board: list[list[str]]
    candidates: list[Candidate]
    players: list[Player]
    tiling: NotRequired[bool]


class Witnessed(SourceReport):
    """The result of `boggle/witness`."""

    board: list[list[str]]
    found: bool
    witnessTileIndices: list[int]
    paths: list[list[int]]
    more: bool
    bestPath: NotRequired[list[int]]
    points: NotRequired[int]


class Moved(SourceReport, WordMarks):
    """The result of `boggle/move`. Its `reason` is None where the tiles spell a valid word."""

    board: list[list[str]]
    word: str
    points: int
    reason: str | None
    explanation: str | None
    listed: bool
    next: list[int]
    sum: str | None


class TraceStep(TypedDict):
    operation: str
    tile: int
    row: int
    column: int
    index: int
    visited: list[int]
    message: str


class Traced(SourceReport):
    """The result of `boggle/trace`."""

    board: list[list[str]]
    found: bool
    witnessTileIndices: list[int]
    steps: list[TraceStep]
    truncated: bool


class Scored(TypedDict):
    """The result of `boggle/score`."""

    scores: list[int]
    wordCounts: list[int]
    problems: NotRequired[list[Problem]]


class GeneratedPuzzle(TypedDict):
    board: list[list[str]]
    wordCount: int
    bonusCount: int
    score: int
    text: str


class GeneratedPuzzles(SourceReport):
    """The result of `boggle/generate`."""

    seed: int
    puzzles: list[GeneratedPuzzle]


class Distribution(TypedDict):
    mean: float
    histogram: list[list[int]]  # pairs of a value and the number of boards that had it


class LikelyWord(TypedDict):
    word: str
    boards: int


class BestBoard(TypedDict):
    board: list[list[str]]
    score: int
    wordCount: int


class Simulated(TypedDict):
    """The result of `boggle/simulate`."""

    count: int
    seed: int
    dice: NotRequired[str]
    score: Distribution
    wordCount: Distribution
    likeliest: list[LikelyWord]
    best: BestBoard
    problems: list[Problem]


class Exported(TypedDict):
    """The result of `boggle/export`."""

    mediaType: str
    content: str
    problems: list[Problem]


class ListName(TypedDict):
    """One of a puzzle's lists of words."""

    kind: str
    player: str | None
    label: str


class LaidWord(TypedDict):
    word: str
    path: list[int]
    spangram: bool


class LaidTiling(TypedDict):
    """A tiling, or the best attempt at one. `holds` is None where the search ran out of budget."""

    holds: bool | None
    words: list[LaidWord]
    leftOver: list[int]


class Located(SourceReport):
    """The result of `boggle/locate`."""

    index: int
    title: str | None
    word: str | None
    tile: int | None
    board: list[list[str]]
    tileRanges: list[Range]
    adjacent: list[list[int]]
    values: list[str]
    multipliers: list[str]
    straight: bool
    tiling: LaidTiling | None
    played: bool
    list: ListName


class PartialResult(TypedDict, total=False):
    """What a request had found when its budget or its time ran out."""

    candidates: list[Candidate]
    unsettled: list[str]
    seed: int
    puzzles: list[GeneratedPuzzle]
    unmet: list[str]
    best: GeneratedPuzzle


class ErrorData(PartialResult):
    """The data of a refusal."""

    code: str
    problems: list[Problem]
