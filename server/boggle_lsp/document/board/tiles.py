"""Turns written rows into a rectangle of tiles, and a board into the canonical notation."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice

from boggle_lsp.base.wording import aligned, clip, counted
from boggle_lsp.document import kinds
from boggle_lsp.document.board.notations import (
    BLOCK_SIGNS,
    WILDCARD_SIGNS,
    Line,
    fits_on_tile,
    has_sign_at_letter,
    special_parts,
)
from boggle_lsp.document.board.plain_grids import is_plain_once_aligned
from boggle_lsp.document.board.reader import read_board
from boggle_lsp.document.board.rectangle import rows_with_gaps
from boggle_lsp.document.diagnostic import Diagnostic, Fix, replacing
from boggle_lsp.document.spans import Edit, Span, Token, insertion
from boggle_lsp.document.syntax import Row, written_rows
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letters import (
    is_signed_letter,
    letters_of,
)
from boggle_lsp.engine.model.tile import BLOCK, WILDCARD, Tile
from boggle_lsp.engine.model.topology import MAX_SIDE

_SIGNS = dict.fromkeys(BLOCK_SIGNS, BLOCK) | dict.fromkeys(WILDCARD_SIGNS, WILDCARD)
_LOOK_ALIKES = {"0": "O", "1": "I", "5": "S", "8": "B"} | dict.fromkeys(
    ("–", "—", "#", "", "⬛", "⬜"), str(BLOCK)
)
_MOST_REPORTS = 200


def tile_for(written: str, language: Language, q: str) -> Tile | None:
    """Returns the tile that `written` stands for under the setting `q`, or None if it is none."""
    if written in _SIGNS:
        return _SIGNS[written]
    spelling = language.spell(written)
    if not fits_on_tile(spelling):
        return None
    return Tile(language.spell("QU") if spelling == "Q" and q == "qu" else spelling)


def _special_tile_for(written: str, language: Language, q: str) -> Tile | None:
    """Returns the either-or, prefix or suffix tile that `written` stands for, if it is one."""
    template, spellings = special_parts(written)
    tiles = [tile_for(spelling, language, q) for spelling in spellings]
    are_letters = tiles and all(tile and tile.letters for tile in tiles)
    return Tile(template.format(*tiles)) if are_letters else None


def _has_overlapping_spellings(tile: Tile) -> bool:
    """Whether one spelling starts with the other, so that both could fit at one place of a word."""
    if len(tile.choices) < 2:
        return False
    shorter, longer = sorted(tile.choices, key=len)
    return longer[: len(shorter)] == shorter


@lru_cache(maxsize=4096)
def write_tile(tile: Tile, language: Language) -> str:
    """Writes `Qu` rather than `QU`, unless that would be read back as other letters."""
    spelling = str(tile)
    if tile.is_special:
        return spelling
    first = letters_of(spelling)[0]
    written = first + language.lower(spelling[len(first) :])
    return written if language.spell(written) == spelling else spelling


def display_tile(tile: Tile | str) -> str:
    """Shows a tile or its spelling to people, as `Qu` rather than `QU`, in any language.

    One with a later I or İ stays in capitals, since their small forms depend on the language.
    """
    spelling = str(tile)
    # Ed would hide that -ED is the end of a word, and A/e that both letters are alike.
    if Tile(spelling).is_special:
        return spelling
    first = "".join(letters_of(spelling)[:1])
    later = spelling[len(first) :]
    return spelling if "I" in later or "İ" in later else first + later.lower()


def read_tiles(
    rows: Sequence[Row], text: str, language: Language, q: str, *, special_tiles: bool = False
) -> tuple[list[list[Tile]], list[Diagnostic]]:
    """Reads each tile, and reports invalid tiles and uneven rows. `text` is the whole source.

    The tiles are usable only if no diagnostic is an error.
    """
    for number, row in enumerate(rows):
        if number >= MAX_SIDE or len(row.texts) > MAX_SIDE:
            return [], [kinds.TOO_LARGE.at(row.span)]
    usual = _usual_tiles(language, q)
    ragged = list(_ragged_rows(rows, text))
    with suppress(KeyError):
        return [[usual[written] for written in row.texts] for row in rows], ragged
    tokens = [token for row in rows for token in row.tiles]
    spellings = {token.text for token in tokens}
    special = set(filter(has_sign_at_letter, spellings)) if special_tiles else set()
    tiles: dict[str, Tile] = {}
    for written in spellings:
        read = _special_tile_for if written in special else tile_for
        if (tile := read(written, language, q)) and not _has_overlapping_spellings(tile):
            tiles[written] = tile
    folded = {written for written in tiles if _was_folded(written, language)}
    errors = (
        _invalid_special_tile(token, language, q)
        if token.text in special
        else _invalid_tile(token, language)
        for token in tokens
        if token.text not in tiles
    )
    warnings = (
        _folded_tile(each, tiles[each.text], language) for each in tokens if each.text in folded
    )
    diagnostics = [*islice(chain(errors, warnings), _MOST_REPORTS), *ragged]
    return [[tiles.get(token.text, BLOCK) for token in row.tiles] for row in rows], diagnostics


@lru_cache(maxsize=16)
def _usual_tiles(language: Language, q: str) -> dict[str, Tile]:
    """Maps the usual spellings, which need no remark, to their tiles. Most boards have no other."""
    letters = (*language.alphabet, *map(language.lower, language.alphabet))
    return {
        written: tile
        for written in (*letters, "Qu", "QU", "qu", str(BLOCK), str(WILDCARD))
        if (tile := tile_for(written, language, q))
        and not (_was_folded(written, language) or has_sign_at_letter(written))
    }


def _was_folded(written: str, language: Language) -> bool:
    """Whether the language plays it as other letters. A wide or ligatured form is no change."""
    _, spellings = special_parts(written)
    if spellings:
        return any(_was_folded(spelling, language) for spelling in spellings)
    as_written = (language.upper(written), language.upper(unicodedata.normalize("NFKC", written)))
    loses_sharp_s = "ß" in written and "ß" not in language.uppers
    return language.spell(written) not in as_written or loses_sharp_s


def _invalid_special_tile(token: Token, language: Language, q: str) -> Diagnostic:
    tile = _special_tile_for(token.text, language, q)
    if tile is None:
        return kinds.INVALID_SPECIAL_TILE.at(token.span, written=clip(token.text))
    shorter, longer = map("".join, sorted(tile.choices, key=len))
    return kinds.OVERLAPPING_SPELLINGS.at(
        token.span, written=clip(token.text), shorter=shorter, longer=longer
    )


def _folded_tile(token: Token, tile: Tile, language: Language) -> Diagnostic:
    fix = replacing(token.span, write_tile(tile, language), sure=True)
    is_own = language.spell(token.text) != replace(language, own_folds=()).spell(token.text)
    return (kinds.FOLDED_BY_SETTING if is_own else kinds.FOLDED_TILE).at(
        token.span, fixes=[fix], written=clip(token.text), tile=tile, language=language.name
    )


def _invalid_tile(token: Token, language: Language) -> Diagnostic:
    written = clip(token.text)
    if is_signed_letter(token.text):
        return kinds.LETTER_NOT_IN_ALPHABET.at(token.span, written=written, language=language.name)
    guess = _LOOK_ALIKES.get(token.text)
    fixes = [replacing(token.span, guess, sure=True)] if guess else []
    return kinds.INVALID_TILE.at(token.span, fixes=fixes, written=written)


def _ragged_rows(rows: Sequence[Row], text: str) -> Iterator[Diagnostic]:
    if len({len(row.texts) for row in rows}) < 2:
        return
    widths = Counter(len(row.tiles) for row in rows)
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


def board_lines(board: Board, language: Language) -> list[str]:
    """Writes aligned rows for the text form, under a size line if they could be misread."""
    rows = written_tiles(board, language)
    lines = aligned(rows)
    if is_plain_once_aligned(rows):
        return lines
    read_back = read_board(_as_lines(lines, board))
    if written_rows(read_back.grid.rows) == rows and not read_back.diagnostics:
        return lines
    return [f"{board.topology.height}x{board.topology.width}", *lines]


def board_value(board: Board, language: Language) -> list[str] | list[list[str]]:
    """Writes rows for JSON: strings, or lists of tiles where strings could be misread."""
    rows = written_tiles(board, language)
    if board.topology.width == 1:  # a lone `Th` would be read as two tiles
        return rows
    lines = aligned(rows)
    has_only_plain_tiles = all(map(str.isascii, lines))
    is_clear = has_only_plain_tiles or not rows_with_gaps(_as_lines(lines, board)).diagnostics
    return lines if is_clear else rows


def _as_lines(lines: list[str], board: Board) -> list[Line]:
    return [Line.whole(line, special_tiles=board.has_special_tiles) for line in lines]


def written_tiles(board: Board, language: Language) -> list[list[str]]:
    """Writes each tile as the canonical notation has it, row by row."""
    return [[write_tile(tile, language) for tile in row] for row in board.rows()]
