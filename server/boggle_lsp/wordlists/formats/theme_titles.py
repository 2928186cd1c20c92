"""Tells the titles and headings of a list of theme words from its entries."""

import re
from itertools import zip_longest

from boggle_lsp.wordlists.formats.lines import Cells
from boggle_lsp.wordlists.formats.theme_cells import LETTER, MARK, SAMPLE, TITLE, is_short, most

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
