"""The ways in which tiles can spell the required words, wherever they are put."""

from collections import Counter
from collections.abc import Collection, Iterable

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.letters import MAX_TILE_LETTERS, letters_of
from boggle_lsp.engine.model.tile import Tile


class Spelling:
    """Every way to split one word into the tiles that are available."""

    def __init__(self, word: str, available: Collection[Tile]) -> None:
        letters = letters_of(word)
        self.word = word
        # For each place in the word: the tiles that can stand there, each with the place after it.
        self.options: list[dict[Tile, int]] = [{} for _ in letters]
        for place in reversed(range(len(letters))):
            for end in range(place + 1, min(place + MAX_TILE_LETTERS, len(letters)) + 1):
                tile = Tile("".join(letters[place:end]))
                rest_can_be_spelled = end == len(letters) or bool(self.options[end])
                if tile in available and rest_can_be_spelled:
                    self.options[place][tile] = end

    @property
    def is_possible(self) -> bool:
        return bool(self.options[0])

    def tiles_needed(self) -> Counter[Tile]:
        """Returns the tiles that every way of spelling the word uses."""
        from_place: list[Counter[Tile]] = [Counter() for _ in range(len(self.options) + 1)]
        for place in reversed(range(len(self.options))):
            for number, (tile, end) in enumerate(self.options[place].items()):
                this_way = from_place[end] + Counter([tile])
                from_place[place] = from_place[place] & this_way if number else this_way
        return from_place[0]

    def forced_start(self) -> list[Tile]:
        """Returns the word's tiles up to the first place where there is a choice."""
        tiles = []
        place = 0
        while place < len(self.options) and len(self.options[place]) == 1:
            ((tile, place),) = self.options[place].items()
            tiles.append(tile)
        return tiles


def tiles_needed(spellings: Iterable[Spelling], cancel: Cancel) -> Counter[Tile]:
    """Returns how many of each tile a board with all the words has at least."""
    needed: Counter[Tile] = Counter()
    for spelling in spellings:
        cancel.check()
        needed |= spelling.tiles_needed()
    return needed
