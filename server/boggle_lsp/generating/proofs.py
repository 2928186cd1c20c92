"""Works out what a search starts from, and tries the quick proofs that no board exists."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import chain

from boggle_lsp.base.wording import counted
from boggle_lsp.engine.budget import Cancel, until_stopped
from boggle_lsp.engine.filling.premises import Premises, TileSupply
from boggle_lsp.engine.filling.splits import WordSplits
from boggle_lsp.engine.model.letters import clusters, conjuncts_in, letters_of, stands_alone
from boggle_lsp.engine.model.tile import BLOCK, WILDCARD, Tile
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.engine.trie import Trie
from boggle_lsp.game.rule import TOO_FEW_FACES, Impossible, Plan

_SAMPLED_NODES = 20_000
_RAREST_LETTER = 2000  # a letter that is rarer than one in this many gets no side of its own
_LETTER_DIE_SIDES = 250


def premises_of(plan: Plan, solver: Solver, cancel: Cancel) -> Premises:
    """Works out what the proofs and the searches start from."""
    if len(plan.lexicon) == 1:
        dictionary = plan.lexicon[0]
    else:
        words = until_stopped(chain(*plan.lexicon), cancel)
        dictionary = plan.analysis.puzzle.defaults.shared(
            plan.lexicon, lambda: solver.build_trie(words)
        )
    tiles = {
        plan.q_tile,
        *plan.board.tiles,
        *chain(*plan.dice),
        *map(Tile, conjuncts_in(plan.spelled)),
    }
    rude = plan.no_rude_words.outside_listed_words(tiles) if plan.no_rude_words else []
    letters = _letters_in(plan.spelled) | _letters_in([*plan.avoided, *rude])
    letters.update(*(trie.alphabet for trie in plan.avoided_lists))
    alphabet = (*dictionary.alphabet, *sorted(letters.difference(dictionary.alphabet)))
    if plan.dice:
        supply = TileSupply(plan.board, plan.dice, cancel, has_real_dice=True)
    else:
        supply = _letter_supply(plan, dictionary, alphabet, cancel)
    available = frozenset(supply.faces)
    longest_first = sorted(plan.theme, key=len, reverse=True)
    theme = [
        WordSplits(word, available, plan.whole_conjuncts)
        for word in until_stopped(longest_first, cancel)
    ]
    needed: Counter[Tile] = Counter()
    for splits in until_stopped(theme, cancel):
        needed |= splits.tiles_needed()
    avoided = chain(plan.avoided, rude, until_stopped(chain(*plan.avoided_lists), cancel))
    return Premises(
        solver=solver,
        supply=supply,
        dictionary=dictionary,
        theme=theme,
        needed=needed,
        message=WordSplits(plan.message, available, plan.whole_conjuncts) if plan.message else None,
        avoided=solver.build_trie(avoided, alphabet),
    )


def _letter_supply(
    plan: Plan, dictionary: Trie, word_letters: Iterable[str], cancel: Cancel
) -> TileSupply:
    """Makes a die of a few hundred sides, with letters about as often as the word list has them.

    The theme words' tiles are always on it. So are the letters of the language's alphabet that are
    in a script of those words or of the list. Where the words are arranged, a short list has little
    say, since filler made of a few words' letters would spell those words again and again.
    """

    def tile_for(letter: str) -> Tile:
        return plan.q_tile if letter == "Q" else Tile(letter)

    sample = dictionary.labels[1 :: len(dictionary.labels) // _SAMPLED_NODES + 1]
    seen = Counter({dictionary.alphabet[label]: count for label, count in Counter(sample).items()})
    letters = {letter for letter, count in seen.items() if _RAREST_LETTER * count >= len(sample)}
    letters |= _letters_in(plan.spelled)
    scripts = set(map(_script_of, letters.intersection(plan.alphabet)))
    letters.update([each for each in plan.alphabet if not letters or _script_of(each) in scripts])
    if plan.whole_conjuncts and plan.analysis.game.goal.seeks_theme:
        # As filler, the त् of त्र would look broken off, so it gives way to त.
        parts = _letters_only_in(plan.whole_conjuncts, plan.spelled)
        letters = letters - parts | {part[0] for part in parts if stands_alone(part[0])}
    letters.update(conjuncts_in(plan.spelled))
    sample_size = max(len(sample), _LETTER_DIE_SIDES if plan.needs_arranging else 1)
    die: list[Tile] = []
    for letter in sorted(letters):
        die += [tile_for(letter)] * (1 + _LETTER_DIE_SIDES * seen[letter] // sample_size)
    rare = set(map(tile_for, word_letters)).difference(die)
    unused = set(map(tile_for, plan.alphabet)).difference(die, rare)
    return TileSupply(
        plan.board, [tuple(die)], cancel, has_real_dice=False, rare=rare, unused=unused
    )


def _letters_in(words: Iterable[str]) -> set[str]:
    return set(letters_of("".join(words)))


def _letters_only_in(conjuncts: Collection[str], words: Iterable[str]) -> set[str]:
    """Returns the letters that the words have only as a part of one of some conjuncts."""
    others = (each for word in words for each in clusters(word) if each not in conjuncts)
    return _letters_in(conjuncts) - _letters_in(others)


def _script_of(letter: str) -> str:
    return unicodedata.name(letter[0], "").partition(" ")[0]


def refute(plan: Plan, premises: Premises, cancel: Cancel) -> None:
    """Raises `Impossible`, or returns with nothing proved."""
    supply = premises.supply
    fixed = [tile for tile in plan.board.tiles if tile not in (BLOCK, WILDCARD)]
    if not supply.can_roll(fixed):
        on_no_die = [tile for tile in fixed if tile not in supply.fillers]
        tiles = f"tile {on_no_die[0]}" if on_no_die else "tiles"
        raise Impossible(
            f"the dice cannot show the fixed {tiles}. Put ? in the place of a tile, or use no dice"
        )
    for splits in filter(None, [*premises.theme, premises.message]):
        if not splits.is_possible:
            raise Impossible(_why_unspellable(splits.word, plan, supply))
    needed = premises.lacking.total()
    if needed > len(supply.open_tiles):
        raise Impossible(
            f"{plan.words_name} need at least {counted(needed, 'more tile')}, "
            f"and the board has {counted(len(supply.open_tiles), 'open tile')}. "
            "Give it more ? tiles, or remove a word"
        )
    if not supply.can_roll([*fixed, *premises.lacking.elements()]):
        raise Impossible(TOO_FEW_FACES)
    for rule in plan.analysis.game.rules:
        rule.refute(plan, premises, cancel)


def _why_unspellable(word: str, plan: Plan, supply: TileSupply) -> str:
    source = "faces of the dice" if plan.dice else "tiles"
    name = "the message" if word == plan.message else plan.name_of(word)
    reason = f"no {source} can spell {name}"
    if re.search("Q(?!U)", word) and plan.q_tile == Tile("QU"):
        return f"{reason}, since a Q tile is QU. Set q to q, or remove the word"
    shown = {letter for tile in supply.faces for letter in tile.letters}
    if lacking := [letter for letter in letters_of(word) if letter not in shown]:
        reason += f", since none has {lacking[0]}"
    return f"{reason}. Use other dice or none, or remove the word"
