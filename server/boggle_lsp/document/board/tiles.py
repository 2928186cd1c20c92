"""Turns rows as they are written into a rectangle of tiles."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from boggle_lsp.base.wording import clip, counted
from boggle_lsp.document import kinds
from boggle_lsp.document.board.notations import BLOCK_SIGNS, WILDCARD_SIGNS
from boggle_lsp.document.diagnostic import Diagnostic, Fix, replacing
from boggle_lsp.document.spans import Edit, Span, Token, insertion
from boggle_lsp.document.syntax import Row
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letters import (
    MAX_TILE_LETTERS,
    is_signed_letter,
    is_word,
    letters_of,
)
from boggle_lsp.engine.model.tile import BLOCK, WILDCARD, Tile
from boggle_lsp.engine.model.topology import MAX_SIDE

_SIGNS = dict.fromkeys(BLOCK_SIGNS, BLOCK) | dict.fromkeys(WILDCARD_SIGNS, WILDCARD)
_LOOK_ALIKES = {"0": "O", "1": "I", "5": "S", "8": "B"} | dict.fromkeys(
    ("–", "—", "#", "", "⬛", "⬜"), str(BLOCK)
)
_MOST_REPORTS = 200


class TileRows(NamedTuple):
    """Rows of tiles, which are usable only if no diagnostic is an error."""

    rows: list[list[Tile]]
    diagnostics: list[Diagnostic]


def tile_for(written: str, language: Language, q: str) -> Tile | None:
    """Returns the tile that `written` stands for under the setting `q`, or None if it is none."""
    if written in _SIGNS:
        return _SIGNS[written]
    spelling = language.spell(written)
    if not is_word(spelling) or len(letters_of(spelling)) > MAX_TILE_LETTERS:
        return None
    return Tile(language.spell("QU") if spelling == "Q" and q == "qu" else spelling)


def write_tile(tile: Tile, language: Language) -> str:
    """Writes `Qu` rather than `QU`, unless that would be read back as other letters."""
    spelling = str(tile)
    first = letters_of(spelling)[0]
    written = first + language.lower(spelling[len(first) :])
    return written if language.spell(written) == spelling else spelling


def display_tile(tile: Tile | str) -> str:
    """Shows a tile or its spelling to people, as `Qu` rather than `QU`, in any language.

    One with a later I or İ stays in capitals, since their small forms depend on the language.
    """
    spelling = str(tile)
    first = "".join(letters_of(spelling)[:1])
    later = spelling[len(first) :]
    return spelling if "I" in later or "İ" in later else first + later.lower()


def read_tiles(rows: Sequence[Row], text: str, language: Language, q: str) -> TileRows:
    """Reads each tile, and reports invalid tiles and uneven rows. `text` is the whole source."""
    for number, row in enumerate(rows):
        if number >= MAX_SIDE or len(row.tiles) > MAX_SIDE:
            return TileRows([], [kinds.TOO_LARGE.at(row.span)])
    spellings = {token.text for row in rows for token in row.tiles}
    tiles = {written: tile_for(written, language, q) for written in spellings}
    odd = {
        written for written, tile in tiles.items() if tile is None or _was_folded(written, language)
    }
    tokens = [token for row in rows for token in row.tiles if token.text in odd] if odd else []
    tokens.sort(key=lambda token: tiles[token.text] is not None)  # errors must survive the cut
    diagnostics = [
        _odd_tile(token, tiles[token.text], language) for token in tokens[:_MOST_REPORTS]
    ]
    return TileRows(
        [[tiles[token.text] or BLOCK for token in row.tiles] for row in rows],
        [*diagnostics, *_ragged_rows(rows, text)],
    )


def _was_folded(written: str, language: Language) -> bool:
    """Whether the language plays it as other letters. A wide or ligatured form is no change."""
    as_written = (language.upper(written), language.upper(unicodedata.normalize("NFKC", written)))
    loses_sharp_s = "ß" in written and "ß" not in language.uppers
    return language.spell(written) not in as_written or loses_sharp_s


def _odd_tile(token: Token, tile: Tile | None, language: Language) -> Diagnostic:
    written = clip(token.text)
    if tile is not None:
        fix = replacing(token.span, write_tile(tile, language), sure=True)
        is_own = language.spell(token.text) != replace(language, own_folds=()).spell(token.text)
        return (kinds.FOLDED_BY_SETTING if is_own else kinds.FOLDED_TILE).at(
            token.span, fixes=[fix], written=written, tile=tile, language=language.name
        )
    if is_signed_letter(token.text):
        return kinds.LETTER_NOT_IN_ALPHABET.at(token.span, written=written, language=language.name)
    guess = _LOOK_ALIKES.get(token.text)
    fixes = [replacing(token.span, guess, sure=True)] if guess else []
    return kinds.INVALID_TILE.at(token.span, fixes=fixes, written=written)


def _ragged_rows(rows: Sequence[Row], text: str) -> Iterator[Diagnostic]:
    widths = Counter(len(row.tiles) for row in rows)
    if len(widths) < 2:
        return
    width = max(widths, key=lambda count: widths[count] if count else 0)
    model = next(number for number, row in enumerate(rows, 1) if len(row.tiles) == width)
    others = "the others have" if widths[width] == len(rows) - 1 > 1 else f"row {model} has"
    for number, row in enumerate(rows, 1):
        if len(row.tiles) != width:
            yield kinds.RAGGED_ROW.at(
                row.span,
                fixes=_pad_or_trim(row, rows[model - 1], text),
                number=number,
                tiles=counted(len(row.tiles), "tile"),
                others=others,
                width=width,
            )


def _pad_or_trim(row: Row, model: Row, text: str) -> list[Fix]:
    """Gives a row the width of `model`, in the notation that it has."""
    width = len(model.tiles)
    tiles = row.tiles
    if len(tiles) > width:
        extra = Span(tiles[width - 1].span.end, tiles[-1].span.end)
        return [Fix(f"Trim the row to {counted(width, 'tile')}", (Edit(extra, ""),))]
    if not tiles:
        return []
    left, right = (tiles if len(tiles) > 1 else model.tiles)[-2:]
    separator = text[left.span.end : right.span.start]
    padding = insertion(tiles[-1].span.end, f"{separator}{BLOCK}" * (width - len(tiles)))
    return [Fix(f"Pad the row to {width} tiles with blocks", (padding,))]
