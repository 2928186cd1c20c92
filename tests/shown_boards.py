"""Finds the boards in text that people read, in any notation, and the rude words on them."""

import json
import re
from collections.abc import Iterator

import boggle_lsp
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.rules.unwanted import search_for
from boggle_lsp.wordlists.built_in import unfit_for_filler
from tests.marked import analyse

_FENCED_CODE = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
_INLINE_CODE = re.compile(r"`([^`\n]+)`")
_LINE_END = re.compile(r"\\n|⏎|' '")  # in a string, in a table, and between printf's arguments
_MARKS = re.compile(r"(?<=[A-Zu])[\d₀-₉]+(?:[DT][LW])?|\*\*| +│.*")  # steps, values and emphasis

_SETTING = re.compile(r"\b(?:rules|straight|wrap|neighbors|language): [\w -]+\n")
_LISTED_WORDS = re.compile(r"^words:\s((?:[\w, ]+\n)+)", re.MULTILINE)

_TILE = r"(?:Qu|Th|[A-ZÀ-Þ?.])"
_SPACED_ROW = rf"{_TILE}(?:[ ,-]+{_TILE})+"
_SPACED_GRID = re.compile(rf"(?<![\w?.]){_SPACED_ROW}(?: *\n\s*{_SPACED_ROW})*(?![\w?.])")
_BARE_GRID = re.compile(r"(?<!\w)[A-Z]{2,}(?:\n+[A-Z]{2,})+(?!\w)")
_LIST_OF_ROWS = re.compile(r"""\bboard["']?: (\[(?:[^][]|\[[^][]*\])*\])""")

# The boards that the command line takes as an argument, apart from those of nine letters in a run,
# which cannot be told from words.
_SLASHED_ROWS = r"[A-Za-z?.]+(?:/[A-Za-z?.]+){2,}|[A-Za-z?.]{2,4}/[A-Za-z?.]{2,4}"
_SQUARE_RUN = r"[a-z]{16}|[a-z]{25}|[a-z]{36}"
_QUOTED_ROWS = r'(?<=")[A-Za-z]{3,}(?: [A-Za-z]{3,}){2,}(?=")'
_TYPED_BOARD = re.compile(
    rf"(?<![\w/.$-])(?:{_SLASHED_ROWS}|{_SQUARE_RUN}|{_QUOTED_ROWS})(?![\w/-])"
)


def rude_words_in_file(text: str) -> list[str]:
    """Returns what `rude: avoid` says of each puzzle of a `.boggle` file."""
    puzzles = boggle_lsp.parse(text)["puzzles"]
    return [message for puzzle in puzzles if "board" in puzzle for message in _rude_words(puzzle)]


def rude_words_in_text(text: str) -> list[str]:
    """Returns what `rude: avoid` says of the boards in Markdown, code or a command's output."""
    files = dict.fromkeys(boards_in(text))
    return [message for file in files for message in rude_words_in_file(file)]


def boards_in(text: str) -> Iterator[str]:
    """Yields whatever looks like a board, as the text of a `.boggle` file."""
    for language, code in _FENCED_CODE.findall(text):
        yield from [code] if language == "boggle" else _boards_in_passage(code)
    prose = _FENCED_CODE.sub("", text)
    for passage in [*_INLINE_CODE.findall(prose), _INLINE_CODE.sub("", prose)]:
        yield from _boards_in_passage(passage)


def _boards_in_passage(passage: str) -> Iterator[str]:
    """A grid takes the passage's rules and words, since a word-find's paths do not bend."""
    passage = _MARKS.sub("", _LINE_END.sub("\n", passage))
    settings = "".join(_SETTING.findall(passage))
    words = "".join(_LISTED_WORDS.findall(passage))
    passage = _LISTED_WORDS.sub("", passage)
    bare_grids = [grid for grid in _BARE_GRID.findall(passage) if _are_equally_long(grid.split())]
    for grid in [*_SPACED_GRID.findall(passage), *bare_grids]:
        rows = re.sub(r"\s*\n\s*", "\n", grid)
        yield f"{settings}board:\n{rows}\n\nwords:\n{words}"
    yield from _LIST_OF_ROWS.findall(passage)
    for typed in _TYPED_BOARD.findall(passage):
        # A last dot may be a block, or the end of a sentence.
        for board in (typed, typed.removesuffix(".")):
            if _are_equally_long(re.split("[/ ]", board)):
                yield board


def _are_equally_long(rows: list[str]) -> bool:
    return len(set(map(len, rows))) == 1


def _rude_words(puzzle: dict) -> list[str]:
    # Rude words do not depend on the dictionary, which may be a file that is not there.
    settings = {"rude": "avoid", "dictionary": "none", "required": "all"}
    analysis = analyse(json.dumps(puzzle | settings))
    messages = [each.message for each in diagnose(analysis, Cancel()) if each.code == "rude-word"]
    messages += [f"The filler spells {word}." for word in _unfit_filler(*analysis.puzzles)]
    board = "/".join(map("".join, puzzle["board"]))
    return [f"{board}: {message}" for message in messages]


def _unfit_filler(analysis: PuzzleAnalysis) -> list[str]:
    """Returns the lookalikes that generate keeps off a straight board. `check` lets them pass."""
    puzzle, lists = analysis.puzzle, analysis.lists
    if not (puzzle.board and puzzle.settings.straight):
        return []
    unfit = unfit_for_filler(analysis.game.language_code, puzzle.language, lists.services.solver)
    return list(search_for(analysis, unfit).on(puzzle.board, Cancel()))
