"""`pick`: each board of `boggle/generate` gets its own choice of the words.

The words are dealt like cards, so none comes again before the others have had a turn. Each hand is
then a request of its own, and all of them share one time limit.
"""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from boggle_lsp.base.wording import clip, counted, first_few
from boggle_lsp.document import kinds
from boggle_lsp.document.puzzle import Entry
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.game.rule import Impossible, Plan
from boggle_lsp.generating.auto_size import NoSize, tile_count
from boggle_lsp.generating.search import Attempt, Search
from boggle_lsp.requests.errors import bad_param
from boggle_lsp.requests.generate_plan import FIT, GenerateRequest
from boggle_lsp.requests.wire_types import GenerateParams

_PATIENCE = 12  # failed runs in a row, after which other words are tried
_MOST_REFUTED = 50  # hands in a row
_MOST_REDEALS = 20  # in the search for a hand that is new
_MOST_NAMED = 20


class NoHand(Exception):
    """Hand after hand was impossible. That proves nothing about the others."""


class _Demand(NamedTuple):
    """What a hand must be: some of the words, whose weights add up to `total`."""

    weights: Mapping[str, int]
    total: int


def picked_attempts(
    request: GenerateRequest, plan: Plan, search: Search
) -> Iterator[tuple[GenerateRequest, Attempt]]:
    """Yields the request and the board of each hand. If time runs out, the last has no board."""
    if "words" not in request.params:
        raise bad_param("/pick", "pick draws from the param words, so it needs that too.")
    pool = _usable_entries(request, plan, search.cancel)
    demand = _demand(request, plan, pool)
    is_only_hand = sum(demand.weights.values()) == demand.total
    random = SeededRandom.numbered(search.seed, 0)
    hands = _hands(demand, random)
    places = {word: place for place, word in enumerate(pool)}
    found: set[tuple[Tile, ...]] = set()
    refuted = failed = 0  # hands in a row
    while len(found) < search.wanted:
        hand = [pool[word] for word in sorted(next(hands), key=places.__getitem__)]
        own = GenerateRequest(_with_words(request.params, hand), request.context)
        attempt = Attempt(own.plan(), [])
        one_board = search.for_one_board(
            random.seed(), len(found), takes_all_time=bool(plan.maximize)
        )
        try:
            attempt = own.fill(attempt.plan, one_board, patience=_PATIENCE * (1 + failed))
            refuted = 0
        except (Impossible, NoSize) as proof:
            refuted += 1
            if is_only_hand:
                raise
            if refuted == _MOST_REFUTED:
                raise NoHand(
                    f"{refuted} picks in a row were impossible. For the last, {proof}."
                ) from None
        failed = 0 if attempt.boards else failed + (not refuted)
        if attempt.boards and (tiles := attempt.boards[0].canonical_tiles()) not in found:
            found.add(tiles)
            yield own, attempt
        if search.is_over and len(found) < search.wanted:
            yield own, attempt._replace(boards=[])
            return


def _usable_entries(request: GenerateRequest, plan: Plan, cancel: Cancel) -> dict[str, Entry]:
    """Returns the entries to pick from, each once. A remark names those that no board can have."""
    source = request.source
    pool = {
        word: each for word, each in source.puzzle.theme_entries.items() if word != plan.spangram
    }
    # An open tile spells one letter, whereas the tile that fills it may spell more.
    plain = [word for word in pool if tile_count(word, plan) == len(letters_of(word))]
    blank = plan.analysis.with_board(plan.board)
    paths = {} if request.finds_size else blank.witnesses(plain, cancel)
    shortest = plan.word_rules.min_letters
    unusable = [word for word in pool if paths.get(word) == () or len(letters_of(word)) < shortest]
    if unusable:
        names = first_few((clip(pool[word].name) for word in unusable), len(unusable), _MOST_NAMED)
        source.diagnostics.append(kinds.NEVER_PICKED.at(pool[unusable[0]].span, words=names))
    for word in unusable:
        del pool[word]
    return pool


def _demand(request: GenerateRequest, plan: Plan, pool: Mapping[str, Entry]) -> _Demand:
    """Weighs each word so that one sum stands for the number of words, their tiles, or both."""
    pick = request.params["pick"]
    if pick == FIT and not plan.tiling:
        raise bad_param("/pick", f"pick is {FIT} only under tiling. Give a number of words.")
    wanted = 0 if isinstance(pick, str) else int(pick)
    if wanted > len(pool):
        usable = f"there are only {len(pool):,} different words that the board can have"
        raise bad_param("/pick", f"pick is {wanted:,}, but {usable}.")
    if not plan.tiling or request.finds_size:
        return _Demand(dict.fromkeys(pool, 1), wanted)
    sizes = {word: tile_count(word, plan) for word in pool}
    tiles = plan.board.tile_count - tile_count(plan.spangram or "", plan)
    per_word = (wanted + 1) * max(*sizes.values(), tiles, 0) + 1 if wanted else 0
    demand = _Demand(
        {word: per_word + size for word, size in sizes.items()}, wanted * per_word + tiles
    )
    if tiles <= 0 or not _first_hand(list(pool), demand):
        beside = " beside the spangram" if plan.spangram else ""
        cause = (
            f"no choice of {counted(wanted, 'word') if wanted else 'the words'} takes just the "
            f"{counted(max(tiles, 0), 'tile')}{beside}. Add other words, or change the size"
        )
        if all(size == len(letters_of(word)) for word, size in sizes.items()):
            raise Impossible(cause)
        raise bad_param("/pick", f"Where QU or a conjunct is one tile, {cause}.")
    return demand


def _hands(demand: _Demand, random: SeededRandom) -> Iterator[list[str]]:
    """Deals hand after hand, and one that it has dealt before only if it finds no other."""
    deck: list[str] = []
    dealt: set[frozenset[str]] = set()
    while True:
        for tries in count(1):
            if not (hand := _first_hand(deck, demand)):
                deck += random.shuffled(sorted(demand.weights.keys() - deck))
                hand = _first_hand(deck, demand)
            if frozenset(hand) not in dealt or tries == _MOST_REDEALS:
                break
            deck = random.shuffled(deck) if tries < _MOST_REDEALS // 2 else []
        dealt.add(frozenset(hand))
        for word in hand:
            deck.remove(word)
        yield hand


def _first_hand(deck: list[str], demand: _Demand) -> list[str]:
    """Returns a hand out of as few cards from the top as have one. It is empty if none do."""
    sums = [1]  # for each number of cards from the top: a bit for each sum that they can make
    wanted = 1 << demand.total
    for word in deck:
        sums.append((sums[-1] | sums[-1] << demand.weights[word]) & 2 * wanted - 1)
        if sums[-1] & wanted:
            break
    else:
        return []
    hand = []
    for place in reversed(range(len(sums) - 1)):
        if not sums[place] & wanted:
            hand.append(deck[place])
            wanted >>= demand.weights[deck[place]]
    return hand


def _with_words(params: GenerateParams, hand: list[Entry]) -> GenerateParams:
    clues = {entry.spelling: entry.clue for entry in hand if entry.clue}
    return {**params, "words": [entry.spelling for entry in hand], "clues": clues}
