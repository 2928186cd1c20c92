"""The parts of a line of theme words, as in `1. glacier (noun) - a river of ice`."""

import re
from collections.abc import Iterable

SAMPLE = 500  # the rows that decide how a list is read

LETTER = re.compile(r"[^\W\d_]")
NUMBER = r"(?:\(?[0-9]{1,4}[.):](?![0-9])|#[0-9]{1,4}+[.):]?|[0-9]{1,4} [-–] )"
_BULLET = r"[-–—*+•◦‣·▪□☐●○✓]|\[[ xX]?\]|o(?=\t)|[^\w\s\"“„«(\[]{1,3}+(?!\S)"
MARK = re.compile(rf"\A(?:(?:{NUMBER}|{_BULLET})\s*+)++")
# Brackets, a comment, or a plural's ending as in "der Hund, -e".
NOTE = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]|(?<=\s)#(?![0-9]).*|, ?[¨\"]?[-–][^\s,;]*+")
CLUE_SIGN = re.compile(r"=|(?<=[^,] )[-–—]++|[-–—]{1,3} |—|:(?=\s*+[^\s_])")
COMMA = re.compile(r"[,;，；、|\n]| [-–—] ")
TITLE = re.compile(r"\b(?:words|spellings?|vocab(?:ulary)?|word ?(?:list|bank|search))\b", re.I)


def bare(cell: str) -> str:
    """Returns a cell without its number or bullet and its notes."""
    return cell if cell.isalpha() else NOTE.sub("", MARK.sub("", cell)).strip(" ")


def is_short(cell: str, most_words: int = 2) -> bool:
    """Whether a cell looks more like an entry than like a definition or a number."""
    return len(bare(cell).split()) <= most_words and bool(LETTER.search(cell))


def entry_and_clue(cell: str) -> tuple[str, str]:
    """Splits `glacier - a river of ice` at its sign. In `cat - dog - hen`, there is no clue."""
    start = mark.end() if (mark := MARK.match(cell)) else 0
    sign = CLUE_SIGN.search(NOTE.sub(lambda note: "x" * len(note[0]), cell), start)
    if not sign or (cell.count(" - ", start) > 1 and all(map(is_short, cell.split(" - ")))):
        return cell, ""
    return cell[: sign.start()].strip(), cell[sign.end() :].strip()


def most(facts: Iterable[object]) -> bool:
    """Whether more than half of the facts are true."""
    return sum(1 if fact else -1 for fact in facts) > 0
