"""`pick`: each board of `boggle/generate` gets its own choice of the words.

The words are dealt like cards, so none comes again before the others have had a turn. Each hand is
then a request of its own, and all of them share one time limit.
"""

from collections.abc import Iterator, Mapping
from itertools import count, islice
from typing import NamedTuple

from boggle_lsp.base.wording import counted, first_few
from boggle_lsp.document import kinds
from boggle_lsp.document.puzzle import Entry
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.game.rule import Impossible, Plan, as_typed
from boggle_lsp.generating.auto_size import NoSize, tile_count
from boggle_lsp.generating.search import Attempt, Search
from boggle_lsp.generating.sizes import rectangles
from boggle_lsp.requests.errors import bad_param
from boggle_lsp.requests.generate_plan import GenerateRequest
from boggle_lsp.requests.generate_source import FIT
from boggle_lsp.requests.wire_types import GenerateParams

_PATIENCE = 12  # failed runs in a row, after which other words are tried
_MOST_REFUTED = 50  # hands in a row
_MOST_REDEALS = 20  # in the search for a hand that is new
_MOST_TILED = 50  # words; the work of finding a hand grows with the cube of this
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
        raise bad_param("/pick", "pick draws from words that are given with it. Give some.")
    pool = _usable_entries(request, plan, search.cancel)
    demand = _demand(request, plan, pool)
    is_only_hand = sum(demand.weights.values()) == demand.total
    random = SeededRandom.numbered(search.seed, 0)
    hands = _hands(demand, random)
    if plan.tiling and request.finds_size:
        hands = _squarish(hands, plan)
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
        names = first_few((as_typed(pool[word]) for word in unusable), len(unusable), _MOST_NAMED)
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
        raise bad_param("/pick", f"pick is {wanted:,}, but {usable}. Pick fewer.")
    if not plan.tiling or request.finds_size:
        return _Demand(dict.fromkeys(pool, 1), wanted)
    if wanted > _MOST_TILED:
        raise bad_param("/pick", f"Under tiling, pick may be {_MOST_TILED} at most, or {FIT}.")
    sizes = {word: tile_count(word, plan) for word in pool}
    squares = [tile for tile in plan.board.tiles if not tile.is_block]
    tiles = sum(tile_count(str(tile), plan) if tile.length > 1 else 1 for tile in squares)
    tiles -= tile_count(plan.spangram or "", plan)
    most = wanted * max(sizes.values(), default=0) if wanted else tiles
    per_word = most + 1 if wanted else 0
    weights = {word: per_word + size for word, size in sizes.items()}
    demand = _Demand(weights, wanted * per_word + tiles)
    if 0 < tiles <= most and _first_hand(list(pool), demand):
        return demand
    beside = " beside the spangram" if plan.spangram else ""
    cause = (
        f"no choice of {counted(wanted, 'word') if wanted else 'the words'} has just the "
        f"{counted(max(tiles, 0), 'letter')} that the board takes{beside}. "
        "Add other words, or change the size"
    )
    is_one_a_tile = all(size == len(letters_of(word)) for word, size in sizes.items())
    if is_one_a_tile and not plan.dice and all(tile.most_letters == 1 for tile in squares):
        raise Impossible(cause)
    raise bad_param("/pick", f"As far as letters can be counted on these tiles, {cause}.")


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


def _squarish(hands: Iterator[list[str]], plan: Plan) -> Iterator[list[str]]:
    """Passes over the hands that tile only a narrow board, unless there seem to be no others."""

    def is_squarish(hand: list[str]) -> bool:
        sizes = rectangles(sum(tile_count(word, plan) for word in (*hand, plan.spangram or "")))
        return bool(sizes) and not sizes[0].is_narrow

    while True:
        yield next(filter(is_squarish, islice(hands, _MOST_REDEALS)), []) or next(hands)


def _first_hand(deck: list[str], demand: _Demand) -> list[str]:
    """Returns a hand out of as few cards from the top as have one. It is empty if none do."""
    cards: list[str] = []  # those that make a new sum possible
    sums = [1]  # for each number of those: a bit for each sum that they can make
    wanted = 1 << demand.total
    useless = set()  # weights
    for word in deck:
        if (weight := demand.weights[word]) in useless:
            continue
        if (more := (sums[-1] | sums[-1] << weight) & 2 * wanted - 1) == sums[-1]:
            useless.add(weight)
            continue
        cards.append(word)
        sums.append(more)
        if more & wanted:
            break
    else:
        return []
    hand = []
    for word, without in reversed(list(zip(cards, sums, strict=False))):
        if not without & wanted:
            hand.append(word)
            wanted >>= demand.weights[word]
    return hand


def _with_words(params: GenerateParams, hand: list[Entry]) -> GenerateParams:
    clues = {entry.spelling: entry.clue for entry in hand if entry.clue}
    return {**params, "words": [entry.spelling for entry in hand], "clues": clues}
