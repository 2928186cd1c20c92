"""Reads the entries of a word list as people have them: JSON, a table, or lines of text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from boggle_lsp.base.encoding import WINDOWS_1252, decode, fits_windows_1252
from boggle_lsp.base.wording import clip
from boggle_lsp.engine.budget import Progress
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, is_word
from boggle_lsp.wordlists.formats.entries import PHRASES, Entries, Written, is_plain_block
from boggle_lsp.wordlists.formats.json_lists import json_entries, json_start
from boggle_lsp.wordlists.formats.lines import (
    NUMBER,
    Cells,
    ListLayout,
    blocks,
    content_lines,
    head_lines,
    sample_lines,
)
from boggle_lsp.wordlists.formats.loose_lists import loose_layout
from boggle_lsp.wordlists.formats.tables import table_layout
from boggle_lsp.wordlists.wordlist import Remark

_TOLERATED_PERCENT = 3
_JOINERS = re.compile("[-‐‑'’]")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_FLAGGED_ENTRY = re.compile(r"[^\s/]++/[^\s/]++(\s++\w\w:.*)?")
_STEM_END = re.compile(r"[/\t]| \w\w:")
_ONLY_STEMS = Remark(
    True,
    "It is a Hunspell .dic file, which holds only stems: plurals and other forms are missing. "
    "Put its .aff file beside it, under the same name.",
)


def decoded(data: bytes, language: Language) -> tuple[str, list[Remark]]:
    """Returns a list's text, and a warning if its encoding cannot give its language's letters."""
    text, encoding, _ = decode(data)
    if encoding != WINDOWS_1252 or fits_windows_1252("".join(language.alphabet)):
        return text, []
    cause = f"It is not UTF-8, and was read as Windows-1252, which lacks {language.name} letters"
    return text, [Remark(True, f"{cause}; save it as UTF-8.")]


def read_list(text: str, entries: Entries, report: Progress, *, is_named_dic: bool = False) -> None:
    """Adds the entries of a list in any known form, and warns if it was probably misread."""
    losses = _Losses()
    # Which entries are names is known only at the end, so they all wait here.
    waiting: list[str] = []
    for written in _written_blocks(text, entries, is_named_dic):
        report(0.0)
        losses.note(written)
        entries.define(written.definitions)
        waiting.append(written.block)
    entries.add_list(waiting, report)

    if warning := losses.warning(has_names=entries.skips_names):
        entries.doubt(warning)
    elif entries.skipped.total() > max(entries.count, 2):
        entries.doubt("Most of its entries were skipped; write one word a line, all in one case.")


def _written_blocks(text: str, entries: Entries, is_named_dic: bool) -> Iterator[Written]:
    """Decides on the form of a list, notes in `entries` what is doubtful about it, and reads it."""
    if (start := json_start(text)) is not None:
        return json_entries(text, start)
    layout = _layout_of(text, entries.language, is_named_dic)
    entries.remarks += layout.remarks
    if layout.titles:
        entries.skipped[PHRASES] += layout.titles
    parts = blocks(text, layout.start, layout.word_end)
    return filter(None, (_read_block(block, layout) for block in parts))


def _layout_of(text: str, language: Language, is_named_dic: bool) -> ListLayout:
    """Returns the layout of a Hunspell .dic file, of a table, or else of a loose list."""
    head = head_lines(text)
    has_count = bool(head) and head[0].text.strip().isdigit()  # of the entries
    start = head.pop(0).end if has_count else 0
    lines = sample_lines(text, start)
    # A .dic file is known by two of its three signs, or by many affix flags.
    flagged = sum(1 for line in lines if "/" in line and _FLAGGED_ENTRY.fullmatch(line.strip()))
    if [has_count, is_named_dic, flagged > 0].count(True) >= 2 or 4 * flagged > len(lines) > 4:
        return ListLayout(_stem, start, remarks=(_ONLY_STEMS,))
    if table := table_layout(text):
        return table
    loose = loose_layout(head, lines, language)
    return loose if loose.titles else replace(loose, start=start)


def _stem(line: str) -> Cells:
    return _STEM_END.split(line.strip(), maxsplit=1)[:1]


def _read_block(block: str, layout: ListLayout) -> Written | None:
    bare = block.replace("\r\n", "\n").strip("\n")
    if layout.column == 0 and is_plain_block(bare):
        return Written(bare)
    lines = content_lines(block, layout.comments)
    rows = [(row, line) for line in lines if (row := layout.split(line))]
    if not rows:
        return None
    if layout.word_end:
        cells = [cell for row, _ in rows for cell in row]
        return Written("\n".join(cells), [line for row, line in rows for _ in row])
    definitions = [(row[0], notes[0]) for row, _ in rows if row[1:] and (notes := _notes_in(row))]
    return Written("\n".join(row[0] for row, _ in rows), [line for _, line in rows], definitions)


def _notes_in(row: Cells) -> Cells:
    """Returns the cells after an entry that are no numbers. The first is its definition."""
    return [cell for cell in row[1:] if cell and not NUMBER.fullmatch(cell)]


@dataclass
class _Losses:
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
