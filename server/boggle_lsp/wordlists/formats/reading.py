"""Reads the entries of a word list as people have them.

JOINED: Notices when a list loses so many entries that it was probably misread.
JOINED: Recognises the .dic file of a Hunspell dictionary that has no .aff file beside it.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from boggle_lsp.base.encoding import WINDOWS_1252, fits_windows_1252
from boggle_lsp.base.wording import clip
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS, is_word
from boggle_lsp.wordlists.formats.columns import NUMBER, Layout, Row
from boggle_lsp.wordlists.formats.entries import (
    PHRASES,
    Capitals,
    Entries,
    Remark,
    Written,
    add_block,
    drain,
    is_plain_block,
)
from boggle_lsp.wordlists.formats.json_lists import json_entries, json_start
from boggle_lsp.wordlists.formats.lines import blocks, content_lines, head_lines, sample_lines
from boggle_lsp.wordlists.formats.loose_lists import loose_layout
from boggle_lsp.wordlists.formats.tables import table_layout
from boggle_lsp.wordlists.progress import Report, unreported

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


def read_entries(
    text: str,
    language: Language,
    *,
    keep_names: bool = False,
    hunspell: bool = False,
    encoding: str = "utf-8",
    report: Report = unreported,
) -> Entries:
    """Reads a list in any known form.

    `hunspell` says that its file is named like a .dic file, and `encoding` how that was decoded.
    """
    entries = Entries()
    capitals = Capitals()
    losses = Losses()
    # Which entries are names is known only at the end, so they all wait here.
    waiting: list[str] = []
    for written in _written_blocks(text, language, entries, hunspell):
        report(0.0)
        capitals.note(written.block)
        losses.note(written)
        entries.define(written.definitions, language)
        waiting.append(written.block)
    for block in drain(waiting, report):
        add_block(entries, block, capitals, language, keep_names=keep_names)

    if warning := losses.warning(has_names=capitals.mark_names and not keep_names):
        entries.doubt(warning)
    elif entries.skipped.total() > max(entries.count, 2):
        entries.doubt("Most of its entries were skipped; write one word a line, all in one case.")
    entries.remarks += encoding_doubts(encoding, language)
    return entries


def encoding_doubts(encoding: str, language: Language) -> Iterator[Remark]:
    """Warns where a list was decoded in a way that cannot give its language's letters."""
    if encoding == WINDOWS_1252 and not fits_windows_1252("".join(language.alphabet)):
        yield Remark(
            True,
            "It is not UTF-8, and was read as Windows-1252, "
            f"which lacks {language.name} letters; save it as UTF-8.",
        )


def _written_blocks(
    text: str, language: Language, entries: Entries, hunspell: bool
) -> Iterator[Written]:
    """Decides on the form of a list, notes in `entries` what is doubtful about it, and reads it."""
    if (start := json_start(text)) is not None:
        return json_entries(text, start)
    layout = (
        hunspell_layout(text, named_so=hunspell)
        or table_layout(text)
        or loose_layout(text, language)
    )
    entries.remarks += layout.remarks
    if layout.titles:
        entries.skipped[PHRASES] += layout.titles
    parts = blocks(text, layout.start, layout.word_end)
    return filter(None, (_read_block(block, layout) for block in parts))


def _read_block(block: str, layout: Layout) -> Written | None:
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
    definitions = [(row[0], about) for row, _ in rows if len(row) > 1 and (about := _about(row))]
    return Written("\n".join(row[0] for row, _ in rows), [line for _, line in rows], definitions)


def _about(row: Row) -> str | None:
    """Returns an entry's definition, which is the first cell after it that is no number."""
    for cell in row[1:]:
        if cell and not NUMBER.fullmatch(cell):
            return cell
    return None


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
