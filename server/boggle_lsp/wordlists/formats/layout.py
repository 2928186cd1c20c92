"""The layout of a list that is lines of text: where its entries start, and where a line has one."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from boggle_lsp.wordlists.formats.columns import Row
from boggle_lsp.wordlists.formats.entries import Remark
from boggle_lsp.wordlists.formats.lines import COMMENTS


@dataclass(frozen=True)
class Layout:
    """How to read every line of one list. It is decided once, before any entry is read."""

    split: Callable[[str], Row]  # gives a line's entry, and then the cells that follow it
    start: int = 0  # where the entries start in the text
    titles: int = 0  # the number of titles above them
    column: int = 0  # the word's place in a line
    word_end: re.Pattern[str] | None = None  # if every cell is an entry, what separates them
    comments: tuple[str, ...] = COMMENTS
    remarks: tuple[Remark, ...] = ()
