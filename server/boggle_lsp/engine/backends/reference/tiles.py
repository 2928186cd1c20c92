"""Every path of every word, a whole tile at a time.

It serves special tiles, straight lines and points that follow the path.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from boggle_lsp.engine.backends.encoded import (
    WILD,
    Ceiling,
    EncodedBoard,
    EncodedScoring,
    WordQuery,
)
from boggle_lsp.engine.backends.reference.graph import (
    CodedWord,
    Gain,
    Meter,
    checked_sum,
    points_for,
)
from boggle_lsp.engine.backends.reference.trie import lay_out_trie
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.scoring import FoundWord, Solution
from boggle_lsp.engine.model.topology import MAX_NEIGHBORS, TilePath
from boggle_lsp.engine.trie import Trie


class Trail(NamedTuple):
    """Where a path has come to."""

    node: int = 0
    letters: CodedWord = ()
    path: TilePath = ()
    gain: Gain = Gain()


def needs_tile_search(board: EncodedBoard) -> bool:
    """Whether a board has special tiles or straight lines, which cells cannot express."""
    has_special_tiles = any(board.faces[face].is_special for face in set(board.shown))
    return has_special_tiles or board.squares.lines is not None


@dataclass(frozen=True)
class TileSearch:
    """Follows a trie over a board."""

    board: EncodedBoard
    trie: Trie
    meter: Meter
    min_letters: int = 1
    scoring: EncodedScoring | None = None
    is_worth_going_on: Callable[[Trail], bool] = lambda _: True

    def words_after(self, trail: Trail | None = None) -> Iterator[Trail]:
        """Yields each way to finish a word, with each word's paths in ascending order."""
        trail = trail or Trail()
        for tile in self._moves(trail.path):
            for longer in self._take(tile, trail):
                self.meter.spend(1)
                if self.trie.ends_word(longer.node) and len(longer.letters) >= self.min_letters:
                    yield longer
                is_last = self.board.faces[self.board.shown[tile]].only_ends
                has_children = bool(self.trie.children(longer.node))
                if has_children and not is_last and self.is_worth_going_on(longer):
                    yield from self.words_after(longer)

    def _moves(self, path: TilePath) -> Sequence[int]:
        """Returns the tiles that may follow a path, in ascending order."""
        lines = self.board.squares.lines
        if not path:
            return range(len(self.board.shown))
        if lines is None:
            return [
                tile for tile in self.board.adjacency.neighbors_of(path[-1]) if tile not in path
            ]
        slots: Sequence[int] = range(MAX_NEIGHBORS)
        if len(path) > 1:
            slots = [lines.index(path[1] - path[0], MAX_NEIGHBORS * path[0]) % MAX_NEIGHBORS]
        ahead = {path[-1] + lines[MAX_NEIGHBORS * path[-1] + slot] for slot in slots}
        return sorted(ahead.difference(path))

    def _take(self, tile: int, trail: Trail) -> Iterator[Trail]:
        """Yields a path with one more tile, for each of its spellings that may come next."""
        face = self.board.faces[self.board.shown[tile]]
        if face.only_starts and trail.path:
            return
        spellings: Sequence[CodedWord] = face.spellings
        if is_wild := spellings == ((WILD,),):
            spellings = [(self.trie.labels[child],) for child in self.trie.children(trail.node)]
        for letters in spellings:
            node = trail.node
            for letter in letters:
                if not (node := self.trie.child(node, letter)):
                    break
            if node:
                gain = trail.gain
                if self.scoring:
                    values = map(self.scoring.letter_values.__getitem__, letters)
                    gain = gain.with_tile(self.board, tile, 0 if is_wild else sum(values))
                yield Trail(node, trail.letters + letters, (*trail.path, tile), gain)


def scored_words(board: EncodedBoard, query: WordQuery, cancel: Cancel) -> Solution:
    """Returns each word on the board with its witness, its best path and the points of that."""
    trie, min_letters, scoring, budget = query
    scored: dict[str, FoundWord] = {}
    search = TileSearch(board, trie, Meter(budget, cancel), min_letters, scoring)
    for _, letters, path, gain in search.words_after():
        word = "".join(trie.alphabet[letter] for letter in letters)
        points = points_for(scoring, gain, len(letters))
        earlier = scored.get(word)
        if earlier is None or points > earlier.points:
            scored[word] = FoundWord(word, earlier.witness if earlier else path, points, path)
    checked_sum(found.points for found in scored.values())
    return Solution.of(scored.values())


def best_path(
    board: EncodedBoard,
    word: Sequence[int],
    scoring: EncodedScoring,
    ceilings: Sequence[Ceiling],
    meter: Meter,
) -> TilePath:
    """Returns the first of a word's highest-scoring paths, or `()` where it has none."""
    best: TilePath = ()
    best_points = -1

    def may_score_more(trail: Trail) -> bool:
        if not ceilings:
            return True
        whole = ceilings[0]
        rest = ceilings[len(trail.letters)]
        most = Gain(
            min(trail.gain.tile_sum + rest.tile_sum, whole.tile_sum),
            min(trail.gain.word_multiplier * rest.word_multiplier, whole.word_multiplier),
        )
        return points_for(scoring, most, len(word)) > best_points

    for trail in TileSearch(board, trie_of(word), meter, 1, scoring, may_score_more).words_after():
        if (points := points_for(scoring, trail.gain, len(word))) > best_points:
            best = trail.path
            best_points = checked_sum([points])
    return best


def trie_of(word: Sequence[int]) -> Trie:
    """Returns the trie of one word, with no alphabet to spell it in."""
    return Trie.from_layout((), lay_out_trie("".join(chr(letter + 1) for letter in word) + "\0"))
