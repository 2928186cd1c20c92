"""Laying the required words on a board by backtracking. The search is complete, so its failure is a proof."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from boggle_lsp.engine.board import WILDCARD, Path
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.chance import Chance
from boggle_lsp.engine.generate.goal import Goal
from boggle_lsp.engine.letters import letters_of

Spelling = list[dict[str, int]]  # for each place in a word: the faces that can stand there, and the place after
_State = tuple[int, int, Path]  # the word, the place in it, and its path so far


def spell(word: str, faces: Sequence[str]) -> Spelling:
    """The first entry is empty where the faces cannot spell the word."""
    letters, known = letters_of(word), set(faces)
    options: Spelling = [{} for _ in letters]
    for place in reversed(range(len(letters))):
        for end in range(place + 1, min(place + 3, len(letters)) + 1):
            if (face := "".join(letters[place:end])) in known and (end == len(letters) or options[end]):
                options[place][face] = end
    return options


def faces_needed(spellings: Sequence[Spelling]) -> Counter[str]:
    """How many tiles of each face any board with all the words has at least."""
    needed: Counter[str] = Counter()
    for spelling in spellings:
        fewest: list[Counter[str]] = [Counter() for _ in range(len(spelling) + 1)]
        for place in reversed(range(len(spelling))):
            for number, (face, end) in enumerate(spelling[place].items()):
                this_way = fewest[end] + Counter([face])
                fewest[place] = fewest[place] & this_way if number else this_way
        needed |= fewest[0]
    return needed


class Placer:
    def __init__(self, goal: Goal) -> None:
        self.goal = goal
        self.words = sorted(goal.brief.required, key=len, reverse=True)
        self.spellings = [spell(word, goal.faces) for word in self.words]
        self.lacking = faces_needed(self.spellings) - Counter(goal.brief.board.tiles)
        self._near = cache(goal.brief.board.shape.near)

    def layouts(self, chance: Chance, cancel: Cancel) -> Iterator[list[str] | None]:
        """Yields tiles that hold all the words, and None at every other step, so that the caller can pause."""
        goal, tiles, lacking = self.goal, list(self.goal.brief.board.tiles), self.lacking.copy()
        fillers, spare = set(goal.fillers), len(goal.free) - self.lacking.total()

        def steps(word: int, place: int, path: Path) -> Iterator[_State]:
            nonlocal spare
            if place == len(self.spellings[word]):
                if goal.dice_for(tiles) is not None and not goal.avoided_on(tiles, cancel):
                    yield word + 1, 0, ()
                return
            options = self.spellings[word][place]
            moves = chance.shuffled(
                tile
                for tile in (self._near(path[-1]) if path else range(len(tiles)))
                if (tiles[tile] == WILDCARD or tiles[tile] in options) and tile not in path
            )
            for tile in moves:  # sharing a tile leaves more room, so it is tried first
                if tiles[tile] != WILDCARD:
                    yield word, options[tiles[tile]], (*path, tile)
            for face, end in options.items():
                extra = lacking[face] <= 0
                if face not in fillers or spare < extra:
                    continue
                lacking[face] -= 1
                spare -= extra
                for tile in moves:
                    if tiles[tile] == WILDCARD:
                        tiles[tile] = face
                        yield word, end, (*path, tile)
                        tiles[tile] = WILDCARD
                lacking[face] += 1
                spare += extra

        stack: list[Iterator[_State]] = [iter([(0, 0, ())])]
        while stack:
            cancel.check()
            state = next(stack[-1], None)
            if state is None:
                stack.pop()
            elif state[0] == len(self.spellings):
                yield tiles.copy()
            else:
                stack.append(steps(*state))
                yield None
