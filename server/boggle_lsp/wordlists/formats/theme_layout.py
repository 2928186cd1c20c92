"""Finds where a list's theme words and clues are: below which titles, and in which columns."""

import re
from collections import defaultdict
from collections.abc import Collection
from itertools import zip_longest

from boggle_lsp.base.files import Unreadable
from boggle_lsp.base.wording import clip, first_few
from boggle_lsp.wordlists.formats.lines import Cells, most
from boggle_lsp.wordlists.formats.theme_rows import COMMA, LETTER, MARK, SAMPLE, TITLE, is_short
from boggle_lsp.wordlists.wordlist import Remark

ALL = "all"
_HEADINGS = {
    "words": "word|headword|keyword|spelling|vocab|vocabulary|wort|vokabel|mot|palabra",
    "terms": "term|entry|answer|front|lemma|phrase|begriff",
    "clues": "definition|meaning|clue|hint|description|translation|bedeutung|übersetzung|"
    "traducción|definición|significado|définition|traduction",
    "either": "back|question|english|englisch|inglés|anglais|german|deutsch|spanish|español|"
    "french|français|(?:week|list|group) [0-9]+",
    "neither": "#|no[.]?|nr[.]?|number|id|guid|notetype|deck|tag|rank|count|frequency|week|level|"
    "category|topic|type|pos|part.of.speech|word.class|article|artikel|gender|plural|example|"
    "beispiel|sentence|note",
}
_KINDS = "|".join(f"(?P<{kind}>{names})" for kind, names in _HEADINGS.items())
_HEADING = re.compile(rf"(?:(?!an? |the |to )\w+[ _])??(?:{_KINDS})s?(?:[ _]?\d+| \(.*\))?:?", re.I)
_NO_WORDS = ("clues", "neither")  # kinds of heading
_GRAMMAR = re.compile(r'[¨"]?-\S{0,3}|der|die|das|el|l[ae]s?|los')  # an ending or an article


def heading_kind(cell: str) -> str | None:
    """Says what a heading such as `Word`, `Spanish word` or `Clue 2` stands over, if it is one."""
    return match.lastgroup if (match := _HEADING.fullmatch(cell)) else None


def is_title(row: Cells, *, in_numbered_list: bool = False) -> bool:
    """Whether a line anywhere is a title, such as `Bonus words`, `Topic: Pets` or `Name: ____`."""
    line = "".join(row)
    says_so = in_numbered_list or ": " in line or (" " in line and TITLE.search(line))
    return line in row and bool(line.endswith((":", "__")) or (line[0].isupper() and says_so))


def is_surely_no_entry(title: Cells) -> bool:
    """Whether a title has a digit or a blank to fill in, or heads the words or their clues."""
    kinds = [heading_kind(cell) for cell in title if cell]
    is_named = ("words" in kinds or "clues" in kinds) and most(kinds)
    is_small_word = title[0].islower() and not title[1:]
    return (is_named and not is_small_word) or bool(re.search("[0-9_]", title[0]))


def top_of(rows: list[Cells], column: str | None) -> int:
    """Counts the rows above the entries. Headings are the last of them."""
    filled = [(at, row[:50]) for at, row in enumerate(rows[:SAMPLE]) if any(row[:50])]
    first_wide = next((at for at, row in filled if any(row[1:])), None)
    for at, row in filled[:10]:
        kinds = [heading_kind(name) for name in row if name]
        is_known = all(kinds) or (rows[at + 1 :] and len(kinds) - kinds.count(None) > 1)
        # Further down, `English, Englisch` is more likely a row than headings.
        is_placed = at == first_wide or (kinds[1:] and "clues" in kinds)
        is_asked_for = any(name.casefold() == column for name in row if LETTER.search(name))
        if (is_known and is_placed) or is_asked_for:
            return at + 1
    for count, (at, row) in enumerate(filled[:10]):
        # The rows that come straight after a title may be more titles.
        body = [other for _, other in filled[max(count + 1, min(len(filled) // 3, 4)) :]]
        is_set_apart = rows[at + 1 : at + 2] == [[]] and 2 * rows.count([]) <= len(filled)
        if not (is_title(row) or (body and _stands_out(row, body, is_set_apart=is_set_apart))):
            return at
    return 0


def _stands_out(row: Cells, body: list[Cells], *, is_set_apart: bool) -> bool:
    """Whether a row names the words, or has a cell of a shape that none below it has."""
    names = list(filter(None, row))
    kinds = list(map(heading_kind, names))
    if "words" in kinds or ("clues" in kinds and row[1:]):
        is_like_next = "".join(body[0]).startswith(names[0][:3])  # as in word, work, worm
        return not is_like_next and all(is_short(name, 3) for name in names)
    if names[0][0].isdigit() or MARK.match(names[0]):
        return False
    columns = [list(map(_shape, cells)) for cells in zip_longest(row, *body, fillvalue="")]
    odd = [(top, set(below)) for top, *below in columns if top not in below]
    if not all(name[0].isupper() or name == "#" for name in names):  # an entry, unless over counts
        return bool(body[1:]) and ("text", {"number"}) in odd
    if names[1:]:
        return any(top != "empty" or not row[0] for top, _ in odd)
    # A lone capital proves nothing, as in February, because, friend.
    return is_set_apart or any(top == "empty" for top, _ in odd)


def _shape(cell: str) -> str:
    if not LETTER.search(cell):
        return "number" if cell else "empty"
    return "capital" if cell[0].isupper() and is_short(cell, 3) else "text"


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
