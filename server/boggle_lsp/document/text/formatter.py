"""Tidies the text form in place: its settings, headers, boards, grids and blank lines."""

import re
from collections.abc import Iterator

from boggle_lsp.base.names import kebab_case
from boggle_lsp.document.puzzle import resolve_all
from boggle_lsp.document.setting_text import setting_to_text, value_from_text
from boggle_lsp.document.spans import (
    BYTE_ORDER_MARK,
    LINE_END,
    Edit,
    apply_edits,
    insertion,
    line_around,
)
from boggle_lsp.document.syntax import Document, PuzzleSyntax
from boggle_lsp.document.text.board_edits import replace_board, replace_premiums


def format_text(document: Document, *, add_words_header: bool) -> str:
    """Returns the tidied text with LF line ends.

    Words below a tidied board can look like more rows, and `add_words_header` prevents that.
    """
    text = document.text
    edits: list[Edit] = []
    for syntax in (document.defaults, *document.puzzles):
        edits += _tidy_settings(text, syntax)
        edits += _tidy_headers(text, syntax, add_words_header)
    for puzzle in resolve_all(document):
        if puzzle.board:
            edits += replace_board(puzzle, puzzle.board)
            edits += replace_premiums(puzzle, puzzle.board)
    edited = apply_edits(text, edits).removeprefix(BYTE_ORDER_MARK)
    trimmed = "\n".join(line.rstrip() for line in LINE_END.split(edited))
    return re.sub("\n{3,}", "\n\n", trimmed).strip("\n") + "\n"


def _tidy_settings(text: str, syntax: PuzzleSyntax) -> Iterator[Edit]:
    for key, setting in syntax.settings.items():
        if setting.has_no_key:  # `replace_board` marks a bare title
            continue
        value = setting_to_text(key, setting.value)
        needs_its_quotes = value_from_text(key, value) != setting.value or value != value.strip()
        if needs_its_quotes:
            value = setting.span.of(text)
        yield Edit(line_around(text, setting.span.start), f"{kebab_case(key)}: {value}")


def _tidy_headers(text: str, syntax: PuzzleSyntax, add_words_header: bool) -> Iterator[Edit]:
    for kind, grid in syntax.premium_grids.items():
        if grid.header:
            yield Edit(line_around(text, grid.header.start).to(grid.header), f"{kind}:")
    for section in syntax.sections:
        if section.header:
            yield Edit(
                line_around(text, section.header.start).to(section.header), f"{section.label}:"
            )
        elif add_words_header:
            yield insertion(section.span.start, "words:\n")
