"""Notices when a list loses so many entries that it was probably misread."""

import re
from collections import Counter
from dataclasses import dataclass, field

from boggle_lsp.base.wording import clip
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, is_word
from boggle_lsp.wordlists.formats.entries import Written, is_plain_block

_TOLERATED_PERCENT = 3
_JOINERS = re.compile("[-‐‑'’]")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")


@dataclass
class Losses:
    """Counts the entries that give no word, but for those that any dictionary has.

    Those are words with hyphens or apostrophes, and names. Whether "New York" is a name is known
    only once the whole list is read, so `counts` and `first_lines` are by whether it might be.
    """

    entries: int = 0
    counts: Counter[bool] = field(default_factory=Counter)
    first_lines: dict[bool, str] = field(default_factory=dict)

    def note(self, written: Written) -> None:
        """Counts the entries of one block."""
        self.entries += written.block.count("\n") + 1
        if is_plain_block(written.block):
            return
        entries = written.block.split("\n")
        for entry, line in zip(entries, written.sources or entries, strict=True):
            if _is_lost(entry, line):
                might_be_name = entry.istitle()
                self.counts[might_be_name] += 1
                self.first_lines.setdefault(might_be_name, line)

    def warning(self, *, has_names: bool) -> str | None:
        """Returns a sentence that quotes the first lost line, if more than a few are lost."""
        kinds = [is_name for is_name in self.first_lines if not (is_name and has_names)]
        lost = sum(self.counts[kind] for kind in kinds)
        if lost < 2 or 100 * lost <= _TOLERATED_PERCENT * self.entries:
            return None
        first = clip(self.first_lines[kinds[0]].strip())
        return (
            f"No word was read from {lost:,} of its {self.entries:,} entries. "
            f'The first is "{first}"; write words one a line, or head their column "word".'
        )


def _is_lost(entry: str, line: str) -> bool:
    if is_word(entry) or is_word(_JOINERS.sub("", entry)):
        return len(entry) > MAX_WORD_LETTERS
    return bool(_LETTER_OR_DIGIT.search(line))  # a line of dashes had no word to lose
