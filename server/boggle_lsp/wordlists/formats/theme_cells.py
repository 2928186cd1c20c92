"""What one cell or line of a list of theme words may hold: a number, an entry, a note, a clue."""

import re
from collections.abc import Iterable

from boggle_lsp.engine.model.language import visible
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, is_word

MOST_WORDS = 5  # any more make a sentence

LETTER = re.compile(r"[^\W\d_]")
NUMBER = r"(?:\(?[0-9]{1,4}[.):](?![0-9])|#[0-9]{1,4}+[.):]?|[0-9]{1,4} [-–] )"
_BULLET = r"[-–—*+•◦‣·▪□☐●○✓]|\[[ xX]?\]|[^\w\s\"“„«(\[]{1,3}+(?!\S)"
MARK = re.compile(rf"\A(?:(?:{NUMBER}|{_BULLET})\s*+)++")
DASH = re.compile(r"=|(?<=[^,] )[-–—]++|[-–—]{1,3} |—")  # with the sign that the editor writes
COLON = re.compile(r":(?=\s*+[^\s_])")
COMMA = re.compile(r"[,;，；、|\n]| [-–—] ")
# Brackets, a comment, or a plural's ending as in "der Hund, -e".
NOTE = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]|(?<=\s)#(?![0-9]).*|, ?[¨\"]?[-–][^\s,;]*+")
TITLE = re.compile(r"\b(?:words|spellings?|vocab(?:ulary)?|word ?(?:list|bank|search))\b", re.I)

_CLUE_SIGN = re.compile(f"{DASH.pattern}|{COLON.pattern}")
_AROUND = ' "“”„«»*_`!?¡¿'
_IN_APOSTROPHES = re.compile(r"\A['‘](.+)['’]\Z")
_JOINERS = re.compile(r"[\s'‘’`´.\-‐‑–]")


def spelling_in(cell: str) -> str:
    """Returns a cell as it was typed, but for its number or bullet, its notes and its quotes."""
    if cell.isalpha():
        return cell
    bare = " ".join(NOTE.sub("", MARK.sub("", cell)).split()).strip(_AROUND)
    return _IN_APOSTROPHES.sub(r"\1", bare)


def is_entry(cell: str, most_words: int = MOST_WORDS) -> bool:
    """Whether a cell could be an entry of so many words."""
    spelling = spelling_in(cell)
    is_short = spelling.count(" ") < most_words and len(spelling) <= MAX_WORD_LETTERS
    return is_short and is_word(_JOINERS.sub("", visible(spelling)))


def is_short(cell: str) -> bool:
    """Whether a cell looks more like an entry than like a definition."""
    return is_entry(cell, 2)


def partition_at_sign(cell: str) -> tuple[str, str, str]:
    """Splits `glacier - a river of ice` at its sign. In `cat - dog - hen`, there is no clue."""
    mark = MARK.match(cell)
    start = mark.end() if mark else 0
    sign = _CLUE_SIGN.search(NOTE.sub(lambda note: "x" * len(note[0]), cell), start)
    if not sign or (cell.count(" - ", start) > 1 and all(map(is_short, cell.split(" - ")))):
        return cell, "", ""
    return cell[: sign.start()].strip(), sign[0].strip(), cell[sign.end() :].strip()


def most(facts: Iterable[object]) -> bool:
    """Whether more than half of the facts are true."""
    return sum(1 if fact else -1 for fact in facts) > 0
