"""Reads the boards of a batch, such as `pers/latg/sine/ters`, in bulk where it can.

Parsing a board costs more than scoring it. So the real parser reads each pattern of letters and
separators once. A text's pattern is the text with each small letter as `a` and each capital as `A`,
such as `aaaa/aaaa`; a Q and a U after it stay. A board is plain if the parser reads its pattern as
one tile for each letter or block, with no remark. Plain boards go to the backend as packed tiles,
and the others are parsed one by one.

This rests on an invariant: within one line, the parser tells letters apart only by their case and
by a Q before a U.
"""

import codecs
from functools import lru_cache
from itertools import product

from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.json.boards import read_board_value
from boggle_lsp.document.json.parser import Node
from boggle_lsp.document.puzzle import board_of
from boggle_lsp.document.settings import Settings
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import Grid, PuzzleSyntax
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.tile import BLOCK, Tile
from boggle_lsp.engine.model.topology import MAX_SIDE, Adjacency, Topology

_NOWHERE = Span(0, 0)
_END = "\0"  # stands between the texts of a chunk; the codec needs it to have the number 0
_OTHER = "?"  # what the codec puts for any character that a plain board cannot have
_SEPARATORS = "/ "
_LONGEST_PATTERN = 2 * MAX_SIDE * MAX_SIDE
_REMEMBERED_PATTERNS = 4096
_MOST_LETTERS = 120  # each takes two of the 256 bytes; boards with later ones go to the parser

# While a pattern is made, digits hold the place of each Q and U that stand together.
_QU = b"QqUu"
_HELD_QU = b"1234"
_HOLD = bytes.maketrans(_QU, _HELD_QU)
_QU_PAIRS = [bytes(pair) for pair in product(b"Qq", b"Uu")]
_FORGET_AND_RELEASE = bytes.maketrans(_QU + _HELD_QU, b"AaAa" + _QU)


class PlainBoards:
    """Reads boards by one set of settings, and packs the plain ones. Threads may share it.

    A board with one of the `doubted` letters is not plain, since it gets a warning.
    """

    def __init__(self, settings: Settings, language: Language, doubted: frozenset[str]) -> None:
        self._settings = settings
        self._language = language
        tile_of = self._one_character_tiles(doubted)
        # No tile may have the number of `_END`, so the first of these is never used.
        self.tiles = (BLOCK, *dict.fromkeys(tile_of.values()))
        # Texts become bytes first, as those are many times quicker to translate.
        characters = "".join([_END, _OTHER, _SEPARATORS, *tile_of])
        self._codec = codecs.charmap_build(characters.ljust(256, "\ufffe"))
        self._separators = self._encode(_SEPARATORS)
        self._to_pattern = bytes.maketrans(
            self._encode(characters), "".join(map(_in_pattern, characters)).encode()
        )
        self._to_tile = bytes.maketrans(
            self._encode("".join(tile_of)),
            bytes(self.tiles.index(tile, 1) for tile in tile_of.values()),
        )
        self._pattern_tiles = {each: self._lone_tile(each) for each in f"AaQqUu{BLOCK}"}
        self._adjacencies: dict[Topology, Adjacency] = {}
        self._adjacency_for = lru_cache(_REMEMBERED_PATTERNS)(self._ask_parser)

    def read(self, text: str, place: Span = _NOWHERE) -> tuple[Board | None, list[Diagnostic]]:
        """Returns a board in any notation, or None if it has an error, and the remarks on it."""
        layout = read_board_value(Node(text, place), special_tiles=self._settings.special_tiles)
        syntax = PuzzleSyntax(place, grid=Grid(layout.rows))
        board, about_tiles = board_of(syntax, "", self._settings, self._language)
        # One run of letters that fills a square is usual in a batch.
        remarks = [found for found in layout.diagnostics if found.kind != kinds.READ_AS_SQUARE]
        return None if any(found.is_error for found in remarks) else board, remarks + about_tiles

    def pack(self, texts: list[str]) -> tuple[list[Adjacency | None], list[bytes]]:
        """Returns each text's shape, or None if it is not plain, and its indices into `tiles`."""
        coded = self._encode(_END.join(texts))
        shown = coded.translate(self._to_tile, self._separators).split(_END.encode())
        if len(shown) > len(texts):
            return self.pack([text.replace(_END, _OTHER) for text in texts])
        patterns = self._patterns(coded)
        adjacency_of = {
            pattern: self._adjacency_for(pattern) if _may_be_plain(pattern) else None
            for pattern in set(patterns)
        }
        return list(map(adjacency_of.__getitem__, patterns)), shown

    def _encode(self, text: str) -> bytes:
        return codecs.charmap_encode(text, "replace", self._codec)[0]

    def _patterns(self, coded: bytes) -> list[bytes]:
        patterns = coded.translate(self._to_pattern)
        for pair in _QU_PAIRS:
            if pair[0] in patterns and pair[1] in patterns:  # far quicker than seeking the pair
                patterns = patterns.replace(pair, pair.translate(_HOLD))
        return patterns.translate(_FORGET_AND_RELEASE).split(_END.encode())

    def _ask_parser(self, pattern: bytes) -> Adjacency | None:
        """Returns the shape of the texts that have a pattern, or None if they are not plain."""
        board, remarks = self.read(pattern.decode())
        if board is None or remarks or board.topology.height == 1:  # callers note a lone row
            return None
        if board.straight is not None:  # packed boards have no lines
            return None
        characters = pattern.translate(None, _SEPARATORS.encode()).decode()
        if board.tiles != tuple(map(self._pattern_tiles.get, characters)):
            return None
        return self._adjacencies.setdefault(board.topology, board.topology.adjacency)

    def _one_character_tiles(self, doubted: frozenset[str]) -> dict[str, Tile]:
        """Returns the block and the language's letters, in either case, each with its tile."""
        single = [each for each in self._language.alphabet if len(each) == 1]
        alphabet = "".join([each for each in single if each not in doubted][:_MOST_LETTERS])
        capitals = filter(str.isupper, alphabet)
        small_letters = filter(str.islower, self._language.lower(alphabet))
        characters = [*capitals, *small_letters, str(BLOCK)]
        return {each: tile for each in characters if (tile := self._lone_tile(each))}

    def _lone_tile(self, character: str) -> Tile | None:
        """Returns the tile that the parser reads a character as, unless it has a remark on it."""
        board, remarks = self.read(character)
        return board.tiles[0] if board and not remarks else None


plain_boards = lru_cache(maxsize=8)(PlainBoards)  # each keeps the patterns that it has met


def _may_be_plain(pattern: bytes) -> bool:
    return len(pattern) <= _LONGEST_PATTERN and _OTHER.encode() not in pattern


def _in_pattern(character: str) -> str:
    if character in _QU.decode() or not character.isalpha():
        return character
    return "A" if character.isupper() else "a"
