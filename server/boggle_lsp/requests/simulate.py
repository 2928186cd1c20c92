"""`boggle/simulate`: the odds of a set of dice."""

from collections import Counter

from boggle_lsp.base.wording import counted
from boggle_lsp.document.settings import SCORING_KEYS
from boggle_lsp.engine.budget import Cancelled
from boggle_lsp.engine.filling.dice import DICE_SETS, usual_dice
from boggle_lsp.engine.model.language import language_for
from boggle_lsp.engine.search.simulation import DiceGame, simulate_rolls
from boggle_lsp.game.dice import UnreadableDie, WrittenDice, read_dice
from boggle_lsp.generating.sizes import DEFAULT_SIDE, Size, usual_size
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import bad_param
from boggle_lsp.requests.rolling import foreign_dice, read_size, seed_of
from boggle_lsp.requests.source import Source, open_settings
from boggle_lsp.requests.wire_types import Distribution, Simulated, SimulateParams

DEFAULT_COUNT = 100_000
_TILES_A_THREAD = 20_000  # for fewer, joining its counts costs more than another thread saves


def simulate(params: SimulateParams, context: Context) -> Simulated:
    """Rolls and scores all the boards that are asked for."""
    result = simulate_until_cancelled(params, context)
    context.cancel.check()
    return result


def simulate_until_cancelled(params: SimulateParams, context: Context) -> Simulated:
    """Returns the odds of the rolls so far if it is cancelled, unless there are none yet."""
    source = open_settings(params.get("settings", {}), context, SCORING_KEYS | {"dice", "seed"})
    if source.analysis.vocabulary.wordlist is None:
        raise bad_param("/settings", "The rolls need a dictionary, and these settings have none.")
    size = read_size(params["size"]) if "size" in params else None  # None for `auto` too
    dice = params.get("dice") or source.puzzle.settings.dice or _default_dice(source, size)
    pointer = "/dice" if "dice" in params else "/settings/dice"
    seed = int(params["seed"]) if "seed" in params else seed_of(source.puzzle)
    game = _game(source, dice, size or usual_size(dice), pointer)
    count = int(params.get("count", DEFAULT_COUNT))
    simulation = simulate_rolls(
        context.services.solver.backend,
        game,
        context.cancel,
        seed=seed,
        count=count,
        top=int(params.get("top", 20)),
        threads=int(params.get("threads", 1 + count * len(game.blank.tiles) // _TILES_A_THREAD)),
        progress=context.progress,
    )
    if simulation.best is None:
        raise Cancelled
    board, totals = simulation.best
    remarks = [found for found in source.diagnostics if found.is_serious]
    remarks += foreign_dice(source, dice, is_param="dice" in params)
    result: Simulated = {
        "count": simulation.scores.total(),
        "seed": seed,
        "score": _distribution(simulation.scores),
        "wordCount": _distribution(simulation.word_counts),
        "likeliest": [{"word": word, "boards": boards} for word, boards in simulation.likeliest],
        "best": {"board": board.spellings(), "score": totals.score, "wordCount": totals.words},
        "problems": source.problems(remarks),
    }
    if isinstance(dice, str):
        result["dice"] = dice
    return result


def _default_dice(source: Source, size: Size | None) -> str:
    """Returns the language's set for the size, or for the game that the rules are named after."""
    tiles_of_rules = len(DICE_SETS.get(source.puzzle.settings.rules, ())) or DEFAULT_SIDE**2
    tiles = size.rows * size.columns if size else tiles_of_rules
    code = source.analysis.game.language_code
    if name := usual_dice(code, tiles):
        return name
    lacking = f"no built-in set is for {counted(tiles, 'tile')} in {language_for(code).name}"
    raise bad_param("/dice", f"Name the dice, or give their faces, since {lacking}.")


def _game(source: Source, written: WrittenDice, size: Size, pointer: str) -> DiceGame:
    try:
        dice = read_dice(written, source.puzzle)
    except UnreadableDie as error:
        raise bad_param(f"{pointer}/{error.number}", str(error)) from None
    blank = size.blank_like(source.board)
    if len(dice) < len(blank.tiles):
        lacking = f"A {size} board needs {len(blank.tiles):,} dice, not {len(dice)}"
        raise bad_param(pointer, f"{lacking}. Give more dice, or a smaller size.")
    return DiceGame(
        blank, dice, source.analysis.game.word_rules, source.analysis.required_lexicon()[0]
    )


def _distribution(histogram: Counter[int]) -> Distribution:
    return {
        "mean": sum(value * boards for value, boards in histogram.items()) / histogram.total(),
        "histogram": [[value, boards] for value, boards in sorted(histogram.items())],
    }
