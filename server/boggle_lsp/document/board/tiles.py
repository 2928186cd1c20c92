"""Turns written rows into a rectangle of tiles, and a board into the canonical notation."""

import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, pairwise

from boggle_lsp.base.wording import aligned, clip, counted, first_few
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
from boggle_lsp.document.syntax import Grid, Row
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letters import is_signed_letter, letters_of
from boggle_lsp.engine.model.tile import BLOCK, WILDCARD, Tile
from boggle_lsp.engine.model.topology import MAX_SIDE

_SIGNS = dict.fromkeys(BLOCK_SIGNS, BLOCK) | dict.fromkeys(WILDCARD_SIGNS, WILDCARD)
_LOOK_ALIKES = {"0": "O", "1": "I", "5": "S", "8": "B"} | dict.fromkeys(
    ("–", "—", "#", "+", "·", "•", "", "⬛", "⬜"), str(BLOCK)
)
_MOST_REPORTS = 200
_MOST_NAMED = 10  # tiles in one message


def tile_for(written: str, language: Language, q: str) -> Tile | None:
    """Returns the tile that `written` stands for under the setting `q`, or None if it is none."""
    if written in _SIGNS:
        return _SIGNS[written]
    spelling = language.spell(written)
    if not fits_on_tile(spelling):
        return None
    return Tile(language.spell("QU") if spelling == "Q" and q == "qu" else spelling)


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
    grid: Grid, text: str, language: Language, q: str, special_tiles: bool = False
) -> tuple[tuple[Tile, ...], list[Diagnostic]]:
    """Reads the tiles row by row, and reports invalid tiles and uneven rows.

    `text` is the whole source. The tiles are usable only if no diagnostic is an error.
    """
    widths = set(map(len, grid.texts))
    if max([len(grid.texts), *widths]) > MAX_SIDE:
        too_wide = (row for row in grid.rows[:MAX_SIDE] if len(row.texts) > MAX_SIDE)
        return (), [kinds.TOO_LARGE.at((next(too_wide, None) or grid.rows[MAX_SIDE]).span)]
    ragged = list(_ragged_rows(grid.rows, text)) if len(widths) > 1 else []
    try:
        usual = _usual_tiles(language, q)
        return tuple(map(usual.__getitem__, chain.from_iterable(grid.texts))), ragged
    except KeyError:
        tiles, remarks = _read_unusual_tiles(grid.rows, language, q, special_tiles)
    return tiles, remarks + ragged


def _read_unusual_tiles(
    rows: Sequence[Row], language: Language, q: str, special_tiles: bool
) -> tuple[tuple[Tile, ...], list[Diagnostic]]:
    tokens = [token for row in rows for token in row.tiles]
    tiles: dict[str, Tile] = {}
    remarks: list[Diagnostic] = []
    for token in tokens:
        if token.text not in tiles and len(remarks) < _MOST_REPORTS:
            is_special = special_tiles and has_sign_at_letter(token.text)
            found = (_read_special_tile if is_special else _read_plain_tile)(token, language, q)
            if isinstance(found, Tile):
                tiles[token.text] = found
            else:
                remarks.append(found)
    remarks = _with_look_alike_fixes(remarks, tokens)
    if folded := {text: tile for text, tile in tiles.items() if _was_folded(text, language)}:
        remarks.append(_folded_tiles(folded, rows, language))
    return tuple(tiles.get(token.text, BLOCK) for token in tokens), remarks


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


def _read_plain_tile(token: Token, language: Language, q: str) -> Tile | Diagnostic:
    if tile := tile_for(token.text, language, q):
        return tile
    written = clip(token.text)
    if is_signed_letter(token.text):
        return kinds.LETTER_NOT_IN_ALPHABET.at(token.span, written=written, language=language.name)
    return kinds.INVALID_TILE.at(token.span, written=written)


def _with_look_alike_fixes(remarks: list[Diagnostic], tokens: Sequence[Token]) -> list[Diagnostic]:
    """Gives each sign that stands for a tile, such as 0 or +, one fix that changes all of them."""
    fixes: dict[Span, Fix] = {}
    for sign in _LOOK_ALIKES.keys() & {token.text for token in tokens}:
        tile = _LOOK_ALIKES[sign]
        edits = tuple(Edit(token.span, tile) for token in tokens if token.text == sign)
        each = f"each {sign or 'empty tile'} " if edits[1:] else ""
        fix = Fix(f"Change {each}to {tile}", edits, sure=True)
        fixes |= dict.fromkeys((edit.span for edit in edits), fix)
    return [
        replace(found, fixes=(fixes[found.span],)) if found.span in fixes else found
        for found in remarks
    ]


def _read_special_tile(token: Token, language: Language, q: str) -> Tile | Diagnostic:
    """Reads an either-or, prefix or suffix tile. Neither spelling may start with the other."""
    written = clip(token.text)
    template, spellings = special_parts(token.text)
    parts = [tile_for(spelling, language, q) for spelling in spellings]
    if not parts or not all(part and part.letters for part in parts):
        return kinds.INVALID_SPECIAL_TILE.at(token.span, written=written)
    tile = Tile(template.format(*parts))
    for shorter, longer in pairwise(sorted(tile.choices, key=len)):
        if longer[: len(shorter)] == shorter:
            return kinds.OVERLAPPING_SPELLINGS.at(
                token.span, written=written, shorter="".join(shorter), longer="".join(longer)
            )
    return tile


def _folded_tiles(folded: dict[str, Tile], rows: Sequence[Row], language: Language) -> Diagnostic:
    """Warns once of all the tiles that are played as other letters, at the first of them."""
    tokens = [token for row in rows for token in row.tiles]
    played = {text: write_tile(tile, language) for text, tile in folded.items()}
    typed = {text: language.lower(new) if text.islower() else new for text, new in played.items()}
    edits = tuple(Edit(span, typed[text]) for text, span in tokens if text in typed)
    # In a bare row, or alone in its row, the Ae that replaces Æ would be read as two tiles.
    bare = (pair for pair in pairwise(tokens) if pair[0].span.end == pair[1].span.start)
    unspaced = chain(*bare, *(row.tiles for row in rows if len(row.tiles) == 1))
    would_split = any(len(letters_of(played.get(text, ""))) > 1 for text, _ in unspaced)
    title = "Write each tile as it is played" if edits[1:] else f"Change to {edits[0].text}"
    without_setting = replace(language, own_folds=())
    is_by_setting = all(language.spell(text) != without_setting.spell(text) for text in folded)

    def listed(names: Collection[str]) -> str:
        return first_few(names, len(names), _MOST_NAMED)

    return (kinds.FOLDED_BY_SETTING if is_by_setting else kinds.FOLDED_TILE).at(
        edits[0].span,
        fixes=[] if would_split else [Fix(title, edits, sure=True)],
        changes=listed([f"{clip(text)} as {tile}" for text, tile in folded.items()]),
        written=listed(list(map(clip, folded))),
        tiles=listed(dict.fromkeys(played.values())),
        language=language.name,
    )


def _ragged_rows(rows: Sequence[Row], text: str) -> Iterator[Diagnostic]:
    widths = [len(row.texts) for row in rows]
    width = max(filter(None, widths), key=widths.count)
    model = widths.index(width)
    is_only_one = widths.count(width) == len(rows) - 1 > 1
    padding = _padding(rows, text)
    for number, row in enumerate(rows, 1):
        if len(row.texts) != width:
            fixes = [padding] if padding.edits else []
            if len(row.texts) > width:  # trimming loses tiles, so it is first only for a lone slip
                extra = Span(row.tiles[width - 1].span.end, row.tiles[-1].span.end)
                trim = replacing(extra, "", f"Trim the row to {counted(width, 'tile')}")
                fixes = [trim, *fixes] if is_only_one else [*fixes, trim]
            yield kinds.RAGGED_ROW.at(
                row.span,
                fixes=fixes,
                number=number,
                tiles=counted(len(row.texts), "tile"),
                others="the others have" if is_only_one else f"row {model + 1} has",
                width=width,
            )


def _padding(rows: Sequence[Row], text: str) -> Fix:
    """Makes the fix that gives all rows the width of the longest, each in its own notation."""
    longest = max((row.tiles for row in rows), key=len)
    width = len(longest)
    edits = []
    for tiles in (row.tiles for row in rows if 0 < len(row.tiles) < width):
        left, right = (tiles if len(tiles) > 1 else longest)[-2:]
        separator = text[left.span.end : right.span.start]
        edits.append(insertion(tiles[-1].span.end, f"{separator}{BLOCK}" * (width - len(tiles))))
    which = "the row" if len(edits) == 1 else "the rows"
    return Fix(f"Pad {which} to {width} tiles with blocks", tuple(edits))


def board_lines(board: Board, language: Language) -> list[str]:
    """Writes aligned rows for the text form, under a size line if they could be misread."""
    rows = written_tiles(board, language)
    lines = aligned(rows)
    if is_plain_once_aligned(rows):
        return lines
    read_back = read_board(_as_lines(lines, board))
    if read_back.grid.texts == rows and not read_back.diagnostics:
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
    written = {tile: write_tile(tile, language) for tile in set(board.tiles)}
    return board.in_rows(list(map(written.__getitem__, board.tiles)))
