"""Works out what a search starts from, and tries the quick proofs that no board exists."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from boggle_lsp.base.wording import counted
from boggle_lsp.engine.budget import Cancel, until_stopped
from boggle_lsp.engine.filling.premises import (
    Premises,
    TileSupply,
    UnrolledTiles,
    left_off,
    letter_die,
)
from boggle_lsp.engine.filling.splits import WordSplits, tiles_needed
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.game.rule import Impossible, Plan


def premises_of(plan: Plan, solver: Solver, cancel: Cancel) -> Premises:
    """Works out what the proofs and the searches start from."""
    if len(plan.lexicon) == 1:
        dictionary = plan.lexicon[0]
    else:
        dictionary = solver.build_trie(until_stopped(chain(*plan.lexicon), cancel))
    theme_letters = _letters_in(plan.theme, cancel)
    tiles = {plan.q_tile, *plan.board.tiles, *chain(*plan.dice)}
    rude = list(plan.no_rude_words.outside_listed_words(tiles)) if plan.no_rude_words else []
    letters = theme_letters | _letters_in(chain(plan.avoided, rude), cancel)
    letters.update(*(trie.alphabet for trie in plan.avoided_lists))
    alphabet = (*dictionary.alphabet, *sorted(letters.difference(dictionary.alphabet)))
    if plan.dice:
        supply = TileSupply(plan.board, plan.dice, UnrolledTiles(), cancel, has_real_dice=True)
    else:
        die = letter_die(
            dictionary,
            plan.alphabet,
            theme_letters,
            plan.q_tile,
            is_tempered=plan.needs_arranging,
        )
        unrolled = left_off(die, alphabet, plan.alphabet, plan.q_tile)
        supply = TileSupply(plan.board, [die], unrolled, cancel, has_real_dice=False)
    available = set(supply.faces)
    longest_first = sorted(plan.theme, key=len, reverse=True)
    theme = [WordSplits(word, available) for word in until_stopped(longest_first, cancel)]
    avoided = chain(plan.avoided, rude, until_stopped(chain(*plan.avoided_lists), cancel))
    return Premises(
        solver=solver,
        supply=supply,
        dictionary=dictionary,
        theme=theme,
        lacking=tiles_needed(theme, cancel) - Counter(plan.board.tiles),
        avoided=solver.build_trie(avoided, alphabet),
    )


def refute(plan: Plan, premises: Premises, cancel: Cancel) -> None:
    """Raises `Impossible`, or returns with nothing proved. Faults in the fixed tiles come first."""
    rules = plan.analysis.game.rules
    for rule in rules:
        rule.refute_fixed_tiles(plan, premises, cancel)
    if not premises.supply.can_show(plan.board.tiles):
        raise Impossible("the dice cannot show the fixed tiles")
    _refute_theme(plan, premises)
    for rule in rules:
        rule.refute(plan, premises, cancel)


def _refute_theme(plan: Plan, premises: Premises) -> None:
    """Raises `Impossible` if the tiles that the theme words need cannot be had."""
    supply = premises.supply
    for splits in premises.theme:
        if not splits.is_possible:
            raise Impossible(_why_unspellable(splits.word, plan))
    needed = premises.lacking.total()
    if needed > len(supply.open_tiles):
        raise Impossible(
            f"the words need at least {counted(needed, 'more tile')}, "
            f"and the board has {counted(len(supply.open_tiles), 'open tile')}"
        )
    fixed = [tile for tile in supply.template.tiles if tile.letters]
    if not supply.can_roll([*fixed, *premises.lacking.elements()]):
        raise Impossible("the dice cannot show all the letters that the words need")


def _why_unspellable(word: str, plan: Plan) -> str:
    source = "faces of the dice" if plan.dice else "tiles"
    reason = f"no {source} can spell {word}"
    if "Q" in word and plan.q_tile == Tile("QU"):
        return f"{reason} (a Q tile is QU, unless the puzzle says q: q)"
    return reason


def _letters_in(words: Iterable[str], cancel: Cancel) -> set[str]:
    letters = set(letters_of("".join(words)))
    cancel.check()
    return letters
