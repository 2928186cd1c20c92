"""A brief, and the same brief in the numbers that the annealer works on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from boggle_lsp.engine.backend import kernel
from boggle_lsp.engine.board import BLOCK, WILDCARD, Board
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.chance import Chance
from boggle_lsp.engine.generate.dice import Die, match_dice
from boggle_lsp.engine.letters import letters_of
from boggle_lsp.engine.rules import Rules
from boggle_lsp.engine.search import encode_face, scorer_for, solve
from boggle_lsp.engine.trie import Lexicon, Trie

UNBOUNDED = 1 << 48
_PIECE_LETTERS = 4


@dataclass(frozen=True)
class Brief:
    board: Board
    rules: Rules
    lexicon: Lexicon
    alphabet: Sequence[str]  # the language's letters
    q_tile: str = "QU"
    required: tuple[str, ...] = ()
    avoided: tuple[str, ...] = ()
    dice: tuple[Die, ...] = ()
    words: tuple[int, int] = (0, UNBOUNDED)
    score: tuple[int, int] = (0, UNBOUNDED)
    use_every_tile: bool = False
    maximize: str | None = None


class Goal:
    def __init__(self, brief: Brief) -> None:
        self.brief = brief
        self.words, self.score, self.use_every_tile = brief.words, brief.score, brief.use_every_tile
        self.maximize = (None, "score", "words").index(brief.maximize)
        self.free = [tile for tile, face in enumerate(brief.board.tiles) if face == WILDCARD]
        self.piece_cost = 8000
        lexicon = brief.lexicon
        self.dictionary = lexicon[0] if len(lexicon) == 1 else Trie.build(word for trie in lexicon for word in trie)
        dice = brief.dice or (_letter_die(self.dictionary, brief),)
        self.fillers = sorted({face for die in dice for face in die})
        self.faces = sorted({*self.fillers, *brief.board.tiles} - {WILDCARD})
        self._face_number = {face: number for number, face in enumerate(self.faces)}
        self.dice = [[self._face_number[face] for face in die] for die in dice]
        # All four tries share one numbering of letters, so one graph serves them all.
        letters = {letter for word in (*brief.required, *brief.avoided) for letter in letters_of(word)}
        alphabet = (*self.dictionary.alphabet, *sorted(letters.difference(self.dictionary.alphabet)))
        self._lists = [Trie.build(words, alphabet) for words in (brief.required, self._pieces(), brief.avoided)]

    def _pieces(self) -> Iterator[str]:
        """Short runs of the required words. Counting those on the board tells the annealer when it is close."""
        for word in self.brief.required:
            letters = letters_of(word)
            for start in range(len(letters)):
                for end in range(start + 1, min(start + _PIECE_LETTERS, len(letters)) + 1):
                    yield "".join(letters[start:end])

    def scorers(self) -> list[kernel.Scorer]:
        """For the dictionary, the required words, their pieces and the avoided words."""
        return [scorer_for(self.dictionary, self.brief.rules), *(scorer_for(trie, Rules(1)) for trie in self._lists)]

    def annealer(self) -> kernel.Annealer:
        faces = [encode_face(face, self._lists[0].codes) for face in self.faces]
        board = self.brief.board
        return kernel.Annealer(kernel.Graph(board.shape, faces, [0] * len(board.tiles)), self)

    def avoided_on(self, tiles: Sequence[str], cancel: Cancel) -> list[str]:
        """The avoided words that `tiles` spell without their open ones."""
        board = self.brief.board.with_tiles(tiles).without_wildcards()
        return list(solve(board, Rules(1), (self._lists[2],), cancel)) if self.brief.avoided else []

    def dice_for(self, tiles: Sequence[str], chance: Chance | None = None) -> dict[int, int] | None:
        """The die of each tile that shows a face, or None if they cannot be rolled. A fixed block needs no die."""
        if not self.brief.dice:
            return {}
        fixed = self.brief.board.tiles
        shown = [tile for tile, face in enumerate(tiles) if face != WILDCARD and fixed[tile] != BLOCK]
        dice = match_dice([tiles[tile] for tile in shown], self.brief.dice, chance)
        return None if dice is None else dict(zip(shown, dice, strict=True))

    def roll(self, tiles: Sequence[str], chance: Chance) -> tuple[list[int], list[int]]:
        """Rolls the open tiles. Returns each tile's face, and the dice as `Annealer.run` takes them."""
        held = self.dice_for(tiles, chance) or {}
        if self.brief.dice:
            spare = chance.shuffled(sorted(set(range(len(self.dice))).difference(held.values())))
            dice = [held[tile] if tile in held else spare.pop() for tile in self.free] + spare
        else:
            dice = [0] * len(self.free)
        shown = [self._face_number.get(face, -1) for face in tiles]
        for tile, die in zip(self.free, dice, strict=False):
            if shown[tile] < 0:
                shown[tile] = chance.pick(self.dice[die])
        return shown, dice

    def board(self, shown: Sequence[int]) -> Board:
        return self.brief.board.with_tiles(self.faces[face] for face in shown)


def _letter_die(dictionary: Trie, brief: Brief) -> Die:
    """One die of a few hundred sides, with letters about as often as the word list has them."""
    sample = dictionary.labels[1 :: len(dictionary.labels) // 20_000 + 1]
    seen = Counter({dictionary.alphabet[label]: count for label, count in Counter(sample).items()})
    letters = {letter for letter, count in seen.items() if 2000 * count >= len(sample)}
    letters.update(letter for word in brief.required for letter in letters_of(word))
    if not letters or not letters.isdisjoint(brief.alphabet):
        letters.update(brief.alphabet)
    sides = [letter for letter in sorted(letters) for _ in range(1 + 250 * seen[letter] // max(len(sample), 1))]
    return tuple(brief.q_tile if letter == "Q" else letter for letter in sides)
