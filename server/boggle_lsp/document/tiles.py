"""From rows as they are written to a rectangle of tiles."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from boggle_lsp.document.draft import Row
from boggle_lsp.document.notations import BLOCKS, WILDCARDS
from boggle_lsp.document.problems import Fix, Problem, clip, counted, replacing
from boggle_lsp.document.rectangle import too_large
from boggle_lsp.document.spans import Edit, Span, Token, insertion
from boggle_lsp.engine.board import BLOCK, MAX_SIDE, WILDCARD
from boggle_lsp.engine.letters import MAX_TILE_LETTERS, is_word, letters_of
from boggle_lsp.wordlists.language import Language

_SIGNS = dict.fromkeys(BLOCKS, BLOCK) | dict.fromkeys(WILDCARDS, WILDCARD)
_LOOK_ALIKES = {"0": "O", "1": "I", "5": "S", "8": "B", "–": ".", "—": ".", "#": ".", "": "."}
_MOST_REPORTS = 200


def tile_for(written: str, language: Language, q: str) -> str | None:
    """None where it is no tile."""
    if written in _SIGNS:
        return _SIGNS[written]
    tile = language.spell(written)
    if not is_word(tile) or len(letters_of(tile)) > MAX_TILE_LETTERS:
        return None
    return "QU" if tile == "Q" and q == "qu" else tile


def write_tile(tile: str, language: Language) -> str:
    """`Qu` rather than `QU`, unless that would be read back as other letters."""
    written = tile[0] + language.lower(tile[1:])
    return written if language.spell(written) == tile else tile


def read_tiles(rows: Sequence[Row], text: str, language: Language, q: str) -> tuple[list[list[str]], list[Problem]]:
    """The tiles are usable only if no problem is an error."""
    if oversize := next((row for at, row in enumerate(rows) if at >= MAX_SIDE or len(row.tiles) > MAX_SIDE), None):
        return [], [too_large(oversize.span)]
    faces = {written: tile_for(written, language, q) for written in {tile.text for row in rows for tile in row.tiles}}
    odd = {written for written, tile in faces.items() if tile is None or _was_folded(written, language)}
    tokens = [tile for row in rows for tile in row.tiles if tile.text in odd] if odd else []
    tokens.sort(key=lambda token: faces[token.text] is not None)  # errors must survive the cut
    problems = [_tile_problem(token, faces[token.text], language) for token in tokens[:_MOST_REPORTS]]
    return [[faces[tile.text] or BLOCK for tile in row.tiles] for row in rows], [*problems, *_ragged(rows, text)]


def _was_folded(written: str, language: Language) -> bool:
    """A wide or ligatured form of the same letters is no change."""
    return language.spell(written) != language.upper(unicodedata.normalize("NFKC", written)) or "ß" in written


def _tile_problem(token: Token, tile: str | None, language: Language) -> Problem:
    if tile is not None:
        message = (
            f"The tile {clip(token.text)} is played as {tile}, since {language.name} words are spelled that way here."
        )
        fixes = replacing(token.span, write_tile(tile, language), sure=True)
        return Problem("folded-tile", f"{message} Write {tile}, or set another language.", token.span, fixes=fixes)
    message = f"“{clip(token.text)}” is not a tile. A tile is one to three letters, . for a block or ? for any letter."
    guess = _LOOK_ALIKES.get(token.text)
    return Problem("invalid-tile", message, token.span, fixes=replacing(token.span, guess, sure=True) if guess else ())


def _ragged(rows: Sequence[Row], text: str) -> Iterator[Problem]:
    widths = Counter(len(row.tiles) for row in rows)
    if len(widths) < 2:
        return
    width = max(widths, key=lambda count: widths[count] if count else 0)
    model = next(number for number, row in enumerate(rows, 1) if len(row.tiles) == width)
    for number, row in enumerate(rows, 1):
        if len(row.tiles) != width:
            others = "the others have" if widths[width] == len(rows) - 1 > 1 else f"row {model} has"
            message = f"Row {number} has {counted(len(row.tiles), 'tile')}; {others} {width}."
            yield Problem("ragged-row", message, row.span, fixes=_evening(row, rows[model - 1], text))


def _evening(row: Row, model: Row, text: str) -> tuple[Fix, ...]:
    """Pads or trims a row, in the notation that it has."""
    width, tiles = len(model.tiles), row.tiles
    if len(tiles) > width:
        extra = Span(tiles[width - 1].span.end, tiles[-1].span.end)
        return (Fix(f"Trim the row to {counted(width, 'tile')}", (Edit(extra, ""),)),)
    if not tiles:
        return ()
    left, right = list(pairwise(tiles if len(tiles) > 1 else model.tiles))[-1]
    padding = (text[left.span.end : right.span.start] + BLOCK) * (width - len(tiles))
    return (Fix(f"Pad the row to {width} tiles with blocks", (insertion(tiles[-1].span.end, padding),)),)
