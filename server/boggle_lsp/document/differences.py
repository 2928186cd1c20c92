"""The smallest edits that turn one text into another, so that cursors and marks stay put."""

import re
from itertools import accumulate

from boggle_lsp.document.spans import Edit, Span

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_MOST_LINES = 30_000  # aligning is quadratic, so a longer text gets one edit


def minimal_edits(old: str, new: str) -> list[Edit]:
    """Returns one edit for each line that differs, cut down to the characters that do."""
    from rapidfuzz.distance import Levenshtein

    before, after = _LINE.findall(old), _LINE.findall(new)
    if max(len(before), len(after)) > _MOST_LINES:
        return _trimmed(0, old, new)
    starts = [0, *accumulate(map(len, before))]
    edits = []
    for step in Levenshtein.opcodes(before, after):
        old_lines = before[step.src_start : step.src_end]
        new_lines = after[step.dest_start : step.dest_end]
        if len(old_lines) != len(new_lines):
            old_lines, new_lines = ["".join(old_lines)], ["".join(new_lines)]
        for number, (was, now) in enumerate(zip(old_lines, new_lines, strict=True), step.src_start):
            edits += _trimmed(starts[number], was, now)
    return edits


def _trimmed(offset: int, old: str, new: str) -> list[Edit]:
    """Returns the edit without the start and end that both share. A CRLF is never cut."""
    from rapidfuzz.distance import Postfix, Prefix

    if old == new:
        return []
    head = Prefix.similarity(old, new)
    if old[:head].endswith("\r"):
        head -= 1
    tail = Postfix.similarity(old[head:], new[head:])
    old_end, new_end = len(old) - tail, len(new) - tail
    follows_return = old[:old_end].endswith("\r") or new[:new_end].endswith("\r")
    if follows_return and old.startswith("\n", old_end):
        old_end, new_end = old_end + 1, new_end + 1
    return [Edit(Span(offset + head, offset + old_end), new[head:new_end])]
