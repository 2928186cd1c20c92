"""Reads the entries of a word list as people have them."""

from collections.abc import Iterator

from boggle_lsp.base.encoding import WINDOWS_1252, fits_windows_1252
from boggle_lsp.engine.model.language import Language
from boggle_lsp.wordlists.formats.columns import NUMBER, Row
from boggle_lsp.wordlists.formats.entries import (
    PHRASES,
    Entries,
    Remark,
    Written,
    drain,
    is_plain_block,
)
from boggle_lsp.wordlists.formats.hunspell import hunspell_layout
from boggle_lsp.wordlists.formats.json_lists import json_entries, json_start
from boggle_lsp.wordlists.formats.layout import Layout
from boggle_lsp.wordlists.formats.lines import blocks, content_lines
from boggle_lsp.wordlists.formats.loose_lists import loose_layout
from boggle_lsp.wordlists.formats.losses import Losses
from boggle_lsp.wordlists.formats.names import Capitals, add_block
from boggle_lsp.wordlists.formats.tables import table_layout
from boggle_lsp.wordlists.progress import Report, unreported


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
