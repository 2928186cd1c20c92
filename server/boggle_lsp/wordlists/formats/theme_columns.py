"""Finds a table's headings, the columns of its theme words, and the columns of their clues."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from boggle_lsp.base.files import Unreadable
from boggle_lsp.base.wording import clip, first_few
from boggle_lsp.wordlists.formats.lines import Cells
from boggle_lsp.wordlists.formats.theme_cells import COMMA, LETTER, MARK, is_entry, is_short, most
from boggle_lsp.wordlists.wordlist import Remark

ALL = "all"


def _headings(names: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?:(?!an? |the |to )\w+[ _])?(?:{names})s?(?:[ _]?[0-9]+| \(.*\))?:?", re.IGNORECASE
    )


WORDS = _headings("word|headword|keyword|spelling|vocab|vocabulary|wort|vokabel|mot|palabra")
_TERMS = _headings("term|entry|answer|front|lemma|phrase|begriff")
_CLUES = _headings(
    "definition|meaning|clue|hint|description|translation|bedeutung|übersetzung|traducción|"
    "definición|significado|définition|traduction"
)
_SIDES = _headings(
    "back|question|english|englisch|inglés|anglais|german|deutsch|spanish|español|french|français"
)
_OTHERS = _headings(
    "#|no[.]?|nr[.]?|number|id|guid|notetype|deck|tag|rank|count|frequency|week|level|category|"
    "topic|type|pos|part.of.speech|word.class|article|artikel|gender|plural|example|beispiel|"
    "sentence|note"
)
_LONGEST_PREAMBLE = 10  # rows
_MOST_NAMED = 50  # columns
_SAMPLE = 500  # cells of a column


def find_headings(rows: list[Cells], column: str | None) -> tuple[int, bool] | None:
    """Returns the place of the row of headings, if there is one, and whether it is a guess."""
    top = list(islice(((at, row) for at, row in enumerate(rows) if row), _LONGEST_PREAMBLE))
    first = next((at for at, row in top if any(row[1:])), None)
    for at, row in top:
        names = [name.casefold() for name in row if name]
        if column in names and column != ALL and not column.isdecimal():
            return at, False
        known = _count_known(names)
        # Further down, `English, Englisch` is more likely a row than headings.
        is_placed = at == first or (any(row[1:]) and any(map(_CLUES.fullmatch, names)))
        if is_placed and (known == len(names) or (known > 1 and any(rows[at + 1 :]))):
            return at, not any(WORDS.fullmatch(name) or _CLUES.fullmatch(name) for name in names)
    if first is None:
        return None
    below = [row for row in rows[first + 1 : first + _SAMPLE] if any(row[1:])]
    return (first, True) if below and _stands_out(rows[first], below) else None


def _count_known(names: Cells) -> int:
    kinds = (WORDS, _TERMS, _CLUES, _SIDES, _OTHERS)
    return sum(any(kind.fullmatch(name) for kind in kinds) for name in names)


def _stands_out(row: Cells, below: list[Cells]) -> bool:
    """Whether a row names words or clues, or is unlike the rows below it as headings are."""
    names = {at: name for at, name in enumerate(row) if name}
    if any(name[0].isdigit() or name.count(" ") > 2 for name in names.values()):
        return False
    are_capitalised = not any(name[0].islower() for name in names.values())
    for at, name in names.items():
        cells = _cells(below, at)
        is_over_numbers = cells[1:] and LETTER.search(name) and not any(map(LETTER.search, cells))
        is_over_text = cells and all(cell[0].islower() or not is_entry(cell, 3) for cell in cells)
        is_named = WORDS.fullmatch(name) or _CLUES.fullmatch(name)
        if is_named or is_over_numbers or (is_over_text and are_capitalised):
            return True
    return not row[0] and all(other[0] for other in below)


def _cells(rows: list[Cells], at: int) -> Cells:
    return [row[at] for row in rows if at < len(row) and row[at]]


class Columns:
    """The columns of a table, counted from 0, and what each of them could hold."""

    def __init__(self, rows: list[Cells], headings: Cells) -> None:
        self._headings = dict(enumerate(headings))
        filled = defaultdict(list)
        for row in rows:
            for at, cell in enumerate(row):
                if cell:
                    filled[at].append(cell)
        self._cells = {at: filled[at][:_SAMPLE] for at in sorted(filled)}
        self._text = [at for at, cells in self._cells.items() if _is_text(cells, at)]
        self._distinct_rows = len({tuple(row) for row in rows[:_SAMPLE] if any(row[1:])})
        self._free = [
            at
            for at in self._text
            if not self._is_headed(at, _CLUES, _OTHERS) and not self._holds_labels(at)
        ]

    def choose(self, column: str | None) -> list[int]:
        """Returns the columns of words, or raises `Unreadable` if `column` names none."""
        if column == ALL:
            return [at for at in self._text if not self._is_headed(at, _CLUES, _OTHERS)]
        if column is not None:
            for at in self._cells:
                if column in (str(at + 1), self._headings.get(at, "").casefold()):
                    return [at]
            choices = f"all, or one of {self._names(list(self._cells))}"
            raise Unreadable(f"nothing is in a column “{clip(column)}”; --column takes {choices}")
        if len(numbered := list(filter(self._is_numbered, self._free))) > 1:
            return numbered
        headed = [at for kind in (WORDS, _TERMS) for at in self._text if self._is_headed(at, kind)]
        fullest = max((len(self._cells[at]) for at in self._free), default=0)
        full = [at for at in self._free if 2 * len(self._cells[at]) >= fullest]
        short = [at for at in full if most(is_entry(cell, 3) for cell in self._cells[at])]
        return (headed or short or full or self._text or list(self._cells))[:1]

    def clues_for(self, words: list[int]) -> dict[int, int]:
        """Gives a column of words the column that is headed as clues, or else one beside it."""
        headed = [at for at in self._text if self._is_headed(at, _CLUES) and at not in words]
        if len(words) != 1:
            return {at - 1: at for at in headed if at - 1 in words}
        beside = [at for at in self._free if at not in words and not self._is_headed(at, WORDS)]
        if beside[1:] and all(is_entry(cell, 1) for at in beside for cell in self._cells[at]):
            beside = []  # so many columns of single words are one list
        nearest = sorted(headed or beside, key=lambda at: at < words[0])
        return {words[0]: nearest[0]} if nearest else {}

    def remarks(self, words: list[int], clues: list[int], *, is_guess: bool) -> Iterator[Remark]:
        """Names each column that is left out, and warns of any that could be the words."""
        others = [
            at
            for at, cells in self._cells.items()
            if at not in words and not all(map(MARK.fullmatch, cells))
        ]
        is_in_doubt = is_guess and any(self._could_be_words(at, words[0]) for at in others)
        left_out = [at for at in others if at not in clues]
        if is_in_doubt or left_out:
            fates = {"Words": words, "Clues": clues, "Left out": left_out}
            told = [f"{fate}: column {self._names(each)}." for fate, each in fates.items() if each]
            advice = ["--column takes another column for the words, or all."] if is_in_doubt else []
            yield Remark(is_in_doubt, " ".join(told + advice))

    def _could_be_words(self, at: int, chosen: int) -> bool:
        if at < chosen and at in self._text and not self._headings:
            return True
        lists = (COMMA.split(cell) for cell in self._cells[at])
        return at in self._free and most(all(map(is_short, filter(None, it))) for it in lists)

    def _is_headed(self, at: int, *kinds: re.Pattern[str]) -> bool:
        heading = self._headings.get(at, "")
        # "Week" is over numbers, but "Week 2" is over words.
        return any(
            kind.fullmatch(heading) and not (kind is _OTHERS and heading[-1].isdigit())
            for kind in kinds
        )

    def _is_numbered(self, at: int) -> bool:
        before = self._cells.get(at - 1, [])
        return most(map(MARK.match, self._cells[at])) or most(map(MARK.fullmatch, before))

    def _holds_labels(self, at: int) -> bool:
        """Whether a column repeats a few values, as one of articles or of topics does."""
        cells = self._cells[at]
        return 2 * len(set(cells)) <= min(len(cells), self._distinct_rows) > 2

    def _names(self, columns: list[int]) -> str:
        return first_few(map(self._name, columns), len(columns), _MOST_NAMED)

    def _name(self, at: int) -> str:
        cells = self._cells[at]
        if heading := self._headings.get(at):
            return f"{at + 1} (“{clip(heading)}”)"
        shown = [f"“{clip(cell)}”" for cell in cells[:2]]
        return f"{at + 1} ({', '.join(shown)}{', …' if cells[2:] else ''})"


def _is_text(cells: Cells, at: int) -> bool:
    """Whether a column holds neither numbers nor endings such as `-en`."""
    return most(
        LETTER.search(cell) and not (at and re.match(r"[¨\"]?-\S*$", cell)) for cell in cells
    )
