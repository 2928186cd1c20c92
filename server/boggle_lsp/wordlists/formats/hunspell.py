"""Recognises the .dic file of a Hunspell dictionary that has no .aff file beside it."""

import re

from boggle_lsp.wordlists.formats.columns import Row
from boggle_lsp.wordlists.formats.entries import Remark
from boggle_lsp.wordlists.formats.layout import Layout
from boggle_lsp.wordlists.formats.lines import head_lines, sample_lines

_FLAGGED_ENTRY = re.compile(r"[^\s/]++/[^\s/]++(\s++\w\w:.*)?")
_STEM_END = re.compile(r"[/\t]| \w\w:")
_ONLY_STEMS = Remark(
    True,
    "It is a Hunspell .dic file, which holds only stems: plurals and other forms are missing. "
    "Put its .aff file beside it, under the same name.",
)


def hunspell_layout(text: str, *, named_so: bool) -> Layout | None:
    """Returns the layout of a list with two of the signs of a .dic file, or many affix flags."""
    head = head_lines(text)
    has_count = bool(head) and head[0].text.strip().isdigit()
    start = head[0].end if has_count else 0
    lines = sample_lines(text, start)
    flagged = sum(1 for line in lines if "/" in line and _FLAGGED_ENTRY.fullmatch(line.strip()))
    signs = [has_count, named_so, flagged > 0]
    if signs.count(True) >= 2 or 4 * flagged > len(lines) > 4:
        return Layout(_stem, start, remarks=(_ONLY_STEMS,))
    return None


def _stem(line: str) -> Row:
    return _STEM_END.split(line.strip(), maxsplit=1)[:1]
