"""Notices a board that would have special tiles if its settings allowed them."""

from boggle_lsp.document.board.special_tiles import has_sign_at_letter
from boggle_lsp.document.board.tiles import read_tiles
from boggle_lsp.document.settings import Settings
from boggle_lsp.document.spans import Token
from boggle_lsp.document.syntax import Document
from boggle_lsp.engine.model.language import Language


def unread_special_tiles(
    document: Document, index: int, settings: Settings, language: Language
) -> list[Token]:
    """Returns the puzzle's special tiles, if switching those on gives it a sound board."""
    text = document.text
    is_data = not text
    could_have_one = is_data or has_sign_at_letter(document.puzzles[index].span.of(text))
    if settings.special_tiles or document.is_audit or not could_have_one:
        return []
    syntax = document.puzzle_as(index, special_tiles=True)
    rows, remarks = read_tiles(syntax.grid.rows, text, language, settings.q, special_tiles=True)
    if any(found.is_error and found.affects == "board" for found in syntax.diagnostics + remarks):
        return []
    special = [
        token
        for written, row in zip(syntax.grid.rows, rows, strict=True)
        for token, tile in zip(written.tiles, row, strict=True)
        if tile.is_special
    ]
    # A lone line such as `A B C/D E F/G H` or `cat/d` is more likely half-typed rows.
    slashes = sum("/" in token.text for token in special)
    are_likely_rows = len(rows) == 1 and (slashes > 1 or slashes == len(rows[0]))
    return [] if are_likely_rows else special
