"""Finds a grid among lines that have no header: a title, a heading, instructions and words.

Separated tiles show where the grid is. Bare rows look just like words, so there it is the run of
equal lines on which the other lines can be traced.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import compress, groupby, takewhile
from typing import NamedTuple

from boggle_lsp.document.board.layout import SQUARES
from boggle_lsp.document.board.notations import (
    COMMAS,
    DASH,
    Line,
    fits_on_tile,
    is_single,
    mostly_single,
)
from boggle_lsp.document.board.rectangle import lay_out
from boggle_lsp.document.diagnostic import Fix
from boggle_lsp.document.phrases import words_on
from boggle_lsp.document.spans import Edit, insertion, line_ending
from boggle_lsp.document.syntax import Row
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import MAX_TILE_LETTERS, graphemes, is_word
from boggle_lsp.engine.model.tile import BLOCK, WILDCARD, Tile
from boggle_lsp.engine.model.topology import COMPASS, MAX_SIDE

_WORDS = r"(?:(?:hidden|search|spelling|theme|vocabulary) )?words"
HEADING = re.compile(
    r"[\s*_]*+(?P<name>word ?(?:bank|box|list)|list of words|vocabulary(?: list)?"
    rf"|{_WORDS}(?: to (?:find|look for|search for))?"
    r"|(?:can you )?(?:circle|find|look for|search for) (?:\w++ ){1,4}words(?:,? \w++){0,16}+)"
    rf"(?: \([^()]*+\))?[ *_]*+(?:(?P<colon>:)[*_]*+|[.!?]?[\s{COMMAS}]*+$)",
    re.IGNORECASE,
)
_CLUE = re.compile(f"=|{DASH.pattern}")
_SAMPLE = 64  # characters of a line, or words of a list; so many show what it is
_MOST_RUNS = 3  # that are tried
_MOST_TRIMMED = 8  # lines at either end of a run, which are words as long as a row
_LONGEST_WORD = 32  # letters; a longer line is no evidence
_LARGEST_WINDING = 64  # tiles; on more, most short words have a winding path by chance


class Run(NamedTuple):
    """The lines from `start` up to `end`, which are a grid."""

    start: int
    end: int
    is_certain: bool = False  # whether its notation, its letter case or a size line sets it apart


def find_grid(lines: Sequence[Line], height: int | None = None) -> Run | None:
    """Finds the grid, if the lines that touch it could be words. A size line gives `height`."""
    samples = _samples(lines)
    are_tiles = list(map(_is_tiles, samples))
    is_separated = any(line.width > 1 for line in compress(samples, are_tiles))
    runs = _separated_run(samples, are_tiles) if is_separated else _bare_runs(lines, height)
    for run in runs:
        below = takewhile(lambda at: not lines[at].after_gap, range(run.end, len(lines)))
        if run.end - run.start <= MAX_SIDE and all(_is_words(samples[at]) for at in below):
            return run
    return None


def _samples(lines: Sequence[Line]) -> list[Line]:
    return [line.part(line.start, min(line.end, line.start + _SAMPLE)) for line in lines]


def _is_tiles(line: Line) -> bool:
    """Whether a line is such as `C A T` or `cat/dog`."""
    tiles = line.separated
    is_size = len(tiles) < 3 and all(tile.text.isdigit() for tile in tiles)
    return not is_size and (mostly_single(tiles) or len(line.rows) > 1)


def _is_words(line: Line) -> bool:
    """Whether a line is more like words than like a mistyped row, such as `SU N` or `do?`."""
    words = [token for token in line.tokens if any(map(str.isalpha, token.text))]
    has_lone_letter = len(words) > 1 and any(map(is_single, words))
    has_long_word = any(len(word.text) > MAX_TILE_LETTERS for word in words)
    has_wildcard = len(line.runs) == 1 and str(WILDCARD) in line.text
    return bool(words) and (has_long_word or not has_lone_letter) and not has_wildcard


def _separated_run(lines: Sequence[Line], are_tiles: list[bool]) -> Iterator[Run]:
    start = are_tiles.index(True)
    end = [*are_tiles, False].index(False, start)
    if end - start > 1 or len(lines[start].rows) > 1:
        yield Run(start, end, is_certain=True)


def _bare_runs(lines: Sequence[Line], height: int | None) -> Iterator[Run]:
    """Yields the largest runs of equal lines on which most of the other lines can be traced."""
    if height and len({_form(line) for line in lines[:height]}) == 1:
        if lines[0].is_bare and any(_form(line) != _form(lines[0]) for line in lines[height:]):
            yield Run(0, height, is_certain=True)
        return
    for start, end in _equal_runs(lines):
        for _ in range(_MOST_TRIMMED):
            touches_words = start + 2 < end < len(lines) and not lines[end].after_gap
            if not (touches_words and _are_on(lines[start : end - 1], lines[end - 1 : end])):
                break
            end -= 1
        for _ in range(_MOST_TRIMMED):
            touches_words = 0 < start < end - 2 and not lines[start].after_gap
            if not (touches_words and _are_on(lines[start + 1 : end], lines[start : start + 1])):
                break
            start += 1
        rows, below = lines[start:end], lines[end:]
        above = lines[1:start] if start > 1 or below else lines[:start]  # a title may be the first
        if _are_on(rows, below) or (above and _are_on(rows, [*above, *below])):
            is_set_apart = bool(below) and below[0].case != rows[0].case
            yield Run(start, end, is_set_apart)


def _form(line: Line) -> tuple[int, str | None]:
    """Returns what the bare rows of a grid have in common: their length and their letter case."""
    return len(graphemes(line.text.strip().replace("Qu", "Q"))), line.case


def _equal_runs(lines: Sequence[Line]) -> list[tuple[int, int]]:
    """Returns the start and the end of the runs of equal lines that have the most letters."""
    paragraph = 0
    forms = [(paragraph := paragraph + line.after_gap, _form(line)) for line in lines]
    sizes = {}
    start = 0
    for (_, (width, _)), group in groupby(forms):
        end = start + len(list(group))
        is_square_on_a_line = end - start == 1 and width in SQUARES[1:]
        if (1 < end - start <= MAX_SIDE and width <= MAX_SIDE) or is_square_on_a_line:
            sizes[start, end] = (end - start) * width
        start = end
    return sorted(sizes, key=lambda run: -sizes[run])[:_MOST_RUNS]


def _words_in(lines: Iterable[Line]) -> list[str]:
    """Returns the first words of some lines in capitals, without headings and clues."""
    words: list[str] = []
    for line in lines:
        if len(words) >= _SAMPLE:
            break
        if not HEADING.fullmatch(line.text):
            entries = Line.whole(_CLUE.split(line.text[: 4 * _SAMPLE])[0])
            words += [token.text.upper() for token in entries.tokens if is_word(token.text)]
    return words


def _found_on(rows: Sequence[Row], words: Sequence[str]) -> list[str]:
    """Returns those of the words that some rows spell, before any setting is applied."""
    words = [word for word in words if 2 < len(word) <= _LONGEST_WORD]
    if not words or len({len(row.texts) for row in rows}) != 1 or len(rows[0].texts) > MAX_SIDE:
        return []
    board = Board.from_rows([list(map(_tile, row.texts)) for row in rows])
    if len(board.tiles) > _LARGEST_WINDING:
        board = replace(board, straight=tuple(COMPASS.values()))
    found = words_on(board, words)
    return [word for word in words if found.get(word)]


def _tile(written: str) -> Tile:
    if written == str(WILDCARD):
        return WILDCARD
    # Its capitals may be more letters, as SS is for ß.
    is_letters = len(written) <= MAX_TILE_LETTERS and fits_on_tile(written.upper())
    return Tile(written.upper()) if is_letters else BLOCK


def _are_on(grid: Sequence[Line], lines: Sequence[Line]) -> bool:
    """Whether at least half of the words of some lines are on a grid."""
    words = _words_in(lines)
    return bool(words) and 2 * len(_found_on(lay_out(grid).rows, words)) >= len(words)


def is_bank(line: Line, rows: Sequence[Row]) -> bool:
    """Whether the one line above some rows lists words that are on them, and so is no title."""
    words = _words_in([line])
    is_list = any(mark in line.text.strip(f" \t{COMMAS}") for mark in f"\t{COMMAS}")
    is_like_a_title = not is_list and len(words) < 3 and not line.case
    if len(words) < 2 or is_like_a_title or any(str(WILDCARD) in row.texts for row in rows):
        return False
    found = _found_on(rows, words)
    return 2 * len(found) > len(words) if is_list else found == words


def is_only_a_list(lines: Sequence[Line]) -> bool:
    """Whether lines that make no grid are too unlike rows to be mistyped ones."""
    samples = _samples(lines)
    if any(_is_tiles(line) or not _is_words(line) for line in samples):
        return False
    if len(lines) > 2 and 2 * sum(len(line.runs) > 1 for line in samples) > len(lines):
        return any(len(word) > MAX_TILE_LETTERS for word in _words_in(lines[1:]))
    lengths = [len(graphemes(word)) for word in _words_in(lines)]
    if len(lengths) < 3 or len(set(lengths)) == 1:
        return False
    ((width, usual),) = Counter(lengths).most_common(1)
    unusual = len(lengths) - usual
    if unusual > 1 and (max(lengths) - min(lengths) > 1 or unusual >= usual):
        return True
    # A board with one slip is about square, or in capitals, or is still being typed.
    is_unfinished = set(lengths[:-1]) == {width} and lengths[-1] < width
    is_wide = width > len(lengths) + 1 and not lines[0].text.isupper()
    return not is_unfinished and (is_wide or len(lengths) > width + 2)


def may_be_words(lines: Sequence[Line]) -> bool:
    """Whether the lines of a board could as well be a title or words, above the real one."""
    return not any(map(_is_tiles, _samples(lines)))


def is_likelier_board(grid: Sequence[Line], words: Sequence[Line]) -> bool:
    """Whether a grid is the board, and the lines `words` above it make one only by chance."""
    is_larger = sum(len(line.text) for line in grid) > sum(len(line.text) for line in words)
    return _is_tiles(grid[0]) or (is_larger and len(grid) > 2 and not _are_on(words, grid))


def holds_a_grid(lines: Sequence[Line]) -> bool:
    """Whether some of the lines are rows, and not just a title or instructions."""
    samples = _samples(lines[-4:])
    bare = [line.width for line in samples if line.is_bare]
    return (
        any(map(_is_tiles, samples))
        or len(set(bare)) < len(bare)
        or any(width in SQUARES[1:] for width in bare)
    )


def marking_fix(lines: Sequence[Line], run: Run, top: Line | None = None) -> Fix:
    """Makes the fix that says what each line beside a grid is. No line moves.

    `top` is the grid's first line, which may be a box line or a size. A list has no grid.
    """
    above, below = lines[: run.start], lines[run.end :]
    first = lines[0]
    newline = line_ending(first.source[max(first.start - 2, 0) : first.end + 2])
    first_word = _first_word(above, lines[run.start : run.end])
    edits: list[Edit] = [
        insertion(line.span.start, "# " if number or line.has_comment else "title: ")
        for number, line in enumerate(above[:first_word])
    ]
    headed = [*above[first_word : first_word + 1], *below[:1]]
    edits += [insertion(line.span.start, f"words:{newline}") for line in headed]
    if top is None or first_word == len(above):
        title = "Put words: above the words" if headed else "Mark the lines above the board"
        return Fix(title, tuple(edits))
    edits.append(insertion(top.span.start, f"board:{newline}"))
    return Fix("Put words: above the words, and board: above the rows", tuple(edits))


def _first_word(above: Sequence[Line], grid: Sequence[Line]) -> int:
    """Returns where the words start among the lines above a grid, past a title and instructions."""
    if not grid:
        return 1 if above[1:] and above[1].after_gap else 0
    rows = lay_out(grid).rows
    for number, line in enumerate(above[:_SAMPLE]):
        words = _words_in([line])
        following = above[number + 1] if number + 1 < len(above) else None
        if following and HEADING.fullmatch(line.text):
            return number
        if len(words) > 1 and 2 * len(_found_on(rows, words)) > len(words):
            return number
        if len(words) == 1 and (number > 0 or (following and _starts_a_list(line, following))):
            return number
    return len(above)


def _starts_a_list(word: Line, following: Line) -> bool:
    """Whether a first line of one word is like the next line, as a title would not be."""
    is_entry = 0 < len(_words_in([following])) < 3
    return is_entry and not following.after_gap and word.case == following.case
