"""Where the words of a word-find lie, other than inside each other.

A place is the set of tiles of a path. It is a word's own unless it is a part of a longer place of
another word. So the CAKE of CUPCAKE is not, and neither is the RAT of STAR. STOP and POTS on the
same four tiles both own them.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import islice

from boggle_lsp.engine import budget
from boggle_lsp.engine.budget import Cancel, until_stopped
from boggle_lsp.engine.model.topology import TilePath
from boggle_lsp.engine.search.one_word import settle

_MOST_PATHS = 2000  # of one word

PathsOf = Callable[[str, int, Cancel, int], list[TilePath]]  # such as `WordFinder.paths`


def own_places(
    words: Iterable[str], paths_of: PathsOf, cancel: Cancel
) -> dict[str, list[TilePath]]:
    """Returns a path for each of a word's first two own places. Unsettled words are left out."""

    def search(word: str, cancel: Cancel, work: int) -> list[TilePath]:
        return paths_of(word, _MOST_PATHS, cancel, work)

    paths = settle(words, search, cancel, budget.WORD_LIST)
    through: dict[int, list[tuple[str, TilePath]]] = defaultdict(list)  # by tile
    for word in until_stopped(paths, cancel):
        for path in paths[word]:
            for index in path:
                through[index].append((word, path))

    def is_own(word: str, place: frozenset[int]) -> bool:
        return not any(
            other != word and _is_part_of(place, path) for other, path in through[min(place)]
        )

    settled = {}
    for word in until_stopped(paths, cancel):
        places: dict[frozenset[int], TilePath] = {}
        for path in paths[word]:
            places.setdefault(frozenset(path), path)
        own = list(islice((path for place, path in places.items() if is_own(word, place)), 2))
        if len(own) == 2 or len(paths[word]) < _MOST_PATHS:
            settled[word] = own
    return settled


def _is_part_of(place: frozenset[int], path: TilePath) -> bool:
    """Whether tiles follow each other on a longer path. On a ring, its two ends do not."""
    if len(place) >= len(path) or not place.issubset(path):
        return False
    steps = [step for step, index in enumerate(path) if index in place]
    return steps[-1] - steps[0] < len(place)
