"""Chooses the columns of a table that hold its theme words and their clues."""

import re
from collections import defaultdict
from collections.abc import Collection

from boggle_lsp.base.files import Unreadable
from boggle_lsp.base.wording import clip, first_few
from boggle_lsp.wordlists.formats.lines import Cells
from boggle_lsp.wordlists.formats.theme_cells import COMMA, LETTER, MARK, SAMPLE, is_short, most
from boggle_lsp.wordlists.formats.theme_titles import heading_kind
from boggle_lsp.wordlists.wordlist import Remark

ALL = "all"
_NO_WORDS = ("clues", "neither")  # kinds of heading
_GRAMMAR = re.compile(r'[¨"]?-\S{0,3}|der|die|das|el|l[ae]s?|los')  # an ending or an article


class Column:
    """The cells of a column that are not empty, and what they could be."""

    def __init__(self, at: int, heading: str, cells: Cells) -> None:
        self.at = at  # from 0
        self.heading = heading
        self.kind = heading_kind(heading)
        self.height = len(cells)
        self.cells = cells = cells[:SAMPLE]
        is_grammar = len(cells) > 1 and all(map(_GRAMMAR.fullmatch, cells))
        self.is_text = most(map(LETTER.search, cells)) and not is_grammar
        repeats = len(cells) > 2 and 2 * len(set(cells)) <= len(cells)  # as topics do
        self.may_be_words = self.is_text and self.kind not in _NO_WORDS and not repeats

    def is_short(self, most_words: int) -> bool:
        parts = (filter(None, COMMA.split(cell)) for cell in self.cells)
        return most(all(is_short(part, most_words) for part in each) for each in parts)


def choose_columns(
    rows: list[Cells], headings: Cells, asked: str | None, *, is_prose: bool
) -> tuple[dict[int, int | None], list[Remark]]:
    """Returns each column of words with that of its clues, and a remark, or raises `Unreadable`."""
    filled: defaultdict[int, Cells] = defaultdict(list)
    for row in rows:
        for at, cell in enumerate(row):
            filled[at] += [cell] if cell else []
    names = dict(enumerate(headings))
    columns = [Column(at, names.get(at, ""), cells) for at, cells in filled.items() if cells]
    words = _guessed(columns, len(rows), is_prose) if asked is None else _asked_for(asked, columns)
    others = sorted({*columns} - {*words}, key=lambda col: col.at)
    others = [col for col in others if not all(map(MARK.fullmatch, col.cells))]
    clues = _clues(words, others)
    is_grid = len(words) > 1 and len(rows) > 1
    is_in_doubt = not asked and (is_grid or any(_is_rival(col, words[0]) for col in others))
    left_out = [col for col in others if col not in clues.values()]
    fates = {"Words": words, "Clues": list(clues.values()), "Left out": left_out}
    told = [f"{fate}: column {_names(each)}." for fate, each in fates.items() if each]
    told += ["--column takes one column for the words, or all."] if is_in_doubt else []
    places = {col.at: clues[col].at if col in clues else None for col in words}
    return places, [Remark(is_in_doubt, " ".join(told))] if is_in_doubt or left_out else []


def _guessed(columns: list[Column], height: int, is_prose: bool) -> list[Column]:
    """Takes the column headed as words, or all of a grid of words, or else the first that fits."""
    text = [col for col in columns if col.is_text]
    headed = [col for kind in ("words", "terms") for col in text if col.kind == kind]
    full = [col for col in text if col.may_be_words and 2 * col.height >= height]
    short = [col for col in full if col.is_short(3)]
    is_grid = len(full) > 2 and all(col.is_short(3 if is_prose else 1) for col in full)
    is_one_line = height == 1 and 2 * len(short) > len(full) and (is_prose or len(full) > 2)
    if (is_grid or is_one_line) and not any(col.heading for col in columns):
        return [col for col in text if col.may_be_words]
    return (headed or short or full or text or columns)[:1]


def _asked_for(asked: str, columns: list[Column]) -> list[Column]:
    if asked == ALL:
        return [col for col in columns if col.is_text and col.kind not in _NO_WORDS] or columns
    for col in columns:
        if asked and asked in (str(col.at + 1), col.heading.casefold()):
            return [col]
    choices = f"all, or one of {_names(columns)}"
    raise Unreadable(f"nothing is in a column “{clip(asked)}”; --column takes {choices}")


def _clues(words: list[Column], others: list[Column]) -> dict[Column, Column]:
    """Gives a column of words the column that is headed as clues, or else one beside it."""
    headed = {col.at: col for col in others if col.kind == "clues"}
    if len(words) > 1:
        return {col: headed[col.at + 1] for col in words if col.at + 1 in headed}
    beside = [col for col in others if col.may_be_words]
    if len(beside) > 1 and all(col.is_short(1) for col in beside):
        beside = []  # they are more words
    nearest = sorted(headed.values() or beside, key=lambda col: col.at < words[0].at)
    return dict(zip(words, nearest, strict=False))


def _is_rival(other: Column, chosen: Column) -> bool:
    """Whether a column could be the words as well, or was passed over on a guess."""
    is_earlier = other.at < chosen.at and any(map(LETTER.search, other.cells))
    is_passed_over = is_earlier and not (chosen.heading or other.heading)
    return is_passed_over or (other.may_be_words and other.is_short(2))


def _names(columns: Collection[Column]) -> str:
    names = (f"{col.at + 1} (“{clip(col.heading or col.cells[0])}”)" for col in columns)
    return first_few(names, len(columns), 50)
