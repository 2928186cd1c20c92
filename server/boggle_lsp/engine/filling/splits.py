"""The ways to split a theme word into tiles, and the theme words that lie inside others.

QUIT is QU-I-T or Q-U-I-T, depending on the tiles that are available.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from propcache.api import cached_property

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.letters import clusters, letters_of
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.model.topology import PathRule
from boggle_lsp.engine.trie import Trie


class Piece(NamedTuple):
    """A tile that spells a word's letters from `start` up to `end`."""

    start: int
    tile: Tile
    end: int


class WordSplits:
    """Every way to split one word into the tiles that are available.

    No way splits one of the conjuncts in `whole`.
    """

    def __init__(self, word: str, available: Collection[Tile], whole: Collection[str] = ()) -> None:
        letters = letters_of(word)
        self.word = word
        # For each place in the word: the tiles that can stand there, each with the place after it.
        self.options: list[dict[Tile, int]] = [{} for _ in letters]
        special_tiles, longest = _special_and_longest(frozenset(available))
        for place in reversed(_tile_starts(word, whole) if whole else range(len(letters))):
            for end in range(place + 1, min(place + longest, len(letters)) + 1):
                plain = Tile("".join(letters[place:end]))
                tiles = [plain] if plain in available else []
                tiles += [
                    tile for tile in special_tiles if tile.spells(letters, place) == end - place
                ]
                if end == len(letters) or self.options[end]:  # the rest can be spelled
                    self.options[place] |= dict.fromkeys(tiles, end)

    @property
    def is_possible(self) -> bool:
        return bool(self.options[0])

    @cached_property
    def pieces(self) -> list[Piece]:
        """The pieces of all the ways to spell the word, from its start to its end."""
        pieces = []
        reached = {0}
        for place, options in enumerate(self.options):
            if place in reached:
                pieces += [Piece(place, tile, end) for tile, end in options.items()]
                reached.update(options.values())
        return pieces

    @cached_property
    def pieces_before(self) -> list[list[Piece]]:
        """For each place in the word, the pieces that end there."""
        before: list[list[Piece]] = [[] for _ in range(len(self.options) + 1)]
        for piece in self.pieces:
            before[piece.end].append(piece)
        return before

    @cached_property
    def tile_counts(self) -> list[int]:
        """The numbers of tiles that the word can take, in ascending order."""
        if self.is_forced:
            return [len(self.forced_start)]
        counts: list[set[int]] = [{0}, *(set() for _ in self.options)]
        for start, _, end in self.pieces:
            counts[end].update(count + 1 for count in counts[start])
        return sorted(counts[-1])

    @cached_property
    def is_forced(self) -> bool:
        """Whether there is just one way to spell the word, and that with plain tiles."""
        return "".join(map(str, self.forced_start)) == self.word

    def ways(self, place: int = 0) -> Iterator[tuple[Tile, ...]]:
        """Yields each run of tiles that spells the word from a place on."""
        if place == len(self.options):
            yield ()
            return
        for tile, end in self.options[place].items():
            for rest in self.ways(end):
                yield (tile, *rest)

    def tiles_needed(self) -> Counter[Tile]:
        """Returns the tiles that every way of spelling the word uses."""
        if self.is_forced:
            return Counter(self.forced_start)
        from_place: list[Counter[Tile]] = [Counter() for _ in range(len(self.options) + 1)]
        for place in reversed(range(len(self.options))):
            for number, (tile, end) in enumerate(self.options[place].items()):
                this_way = from_place[end] + Counter([tile])
                from_place[place] = from_place[place] & this_way if number else this_way
        return from_place[0]

    @cached_property
    def forced_start(self) -> tuple[Tile, ...]:
        """The word's tiles up to the first place with a choice or a special tile."""
        tiles = []
        place = 0
        while place < len(self.options) and len(self.options[place]) == 1:
            ((tile, place),) = self.options[place].items()
            if tile.is_special:
                break
            tiles.append(tile)
        return tuple(tiles)


@lru_cache(maxsize=4)
def _special_and_longest(tiles: frozenset[Tile]) -> tuple[list[Tile], int]:
    """Returns the special ones of some tiles, and the most letters that any tile spells."""
    longest = max((tile.most_letters for tile in tiles), default=1)
    return sorted(tile for tile in tiles if tile.is_special), longest


def _tile_starts(word: str, whole: Collection[str]) -> list[int]:
    """Returns the places in a word that are not inside one of some conjuncts."""
    starts: list[int] = []
    place = 0
    for cluster in clusters(word):
        end = place + len(letters_of(cluster))
        starts += [place] if cluster in whole else range(place, end)
        place = end
    return starts


def usable_tiles(theme: Iterable[WordSplits]) -> Counter[Tile]:
    """Returns how many of each tile the words can take at most, if they share none."""
    return Counter(piece.tile for splits in theme for piece in splits.pieces)


def is_two_way(rule: PathRule) -> bool:
    """Whether every path is a path backwards too."""
    return set(rule.directions_of(())) == set(rule.reversed().directions_of(()))


def words_inside(
    pieces: Sequence[Sequence[str]], words: Trie, *, backwards_too: bool
) -> Iterator[str]:
    """Yields those of `words` that a run of some pieces spells. A piece is one tile's letters."""
    for row in (pieces, pieces[::-1]) if backwards_too else (pieces,):
        for start in range(len(row)):
            node = 0
            for piece in row[start:]:
                if not (node := words.follow(node, piece)):
                    break
                if words.ends_word(node):
                    yield words.word_at(node)


def nestings(
    theme: Sequence[WordSplits], cancel: Cancel, *, backwards_too: bool
) -> Iterator[tuple[WordSplits, WordSplits]]:
    """Yields a word and one that it lies in, once for each place. Those may be of one length.

    It knows only the words that split into tiles in one way, so every path of the outer word
    spells the inner one.
    """
    forced = {each.forced_start: each for each in theme if each.is_forced}
    lengths: dict[Tile, dict[int, None]] = defaultdict(dict)  # of the words that start with a tile
    for tiles in sorted(forced, key=len):
        lengths[tiles[0]][len(tiles)] = None
    for tiles, outer in forced.items():
        cancel.check()
        for step in (1, -1) if backwards_too else (1,):
            row = tiles[::step]
            for start, tile in enumerate(row):
                for length in lengths.get(tile, ()):
                    if start + length > len(row):
                        break
                    run = row[start : start + length]
                    inner = forced.get(run, outer)
                    if inner is not outer and (step > 0 or run != run[::-1]):
                        yield inner, outer


def may_lie_inside(inner: WordSplits, outer: WordSplits, cancel: Cancel) -> bool:
    """Whether a word could be on a part of another's tiles. If not, that is certain."""
    if inner.tile_counts[0] >= outer.tile_counts[-1]:
        return False
    if inner.is_forced and outer.is_forced:
        return any(nestings([inner, outer], cancel, backwards_too=True))
    return WordSplits(inner.word, usable_tiles([outer])).is_possible
