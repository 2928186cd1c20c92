"""`boggle/trace`: each step of the textbook search, for one word or for all of a board's."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, islice

from boggle_lsp.base.wording import either
from boggle_lsp.document.settings import SCORING_KEYS
from boggle_lsp.engine.budget import Cancel, SearchExhausted, until_stopped
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.topology import COMPASS, Direction, TilePath
from boggle_lsp.engine.search.textbook import Step, textbook_search, trie_search
from boggle_lsp.features.narration import TrieNarrator, narrate_word_step
from boggle_lsp.requests.audit import open_with_word
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import bad_param
from boggle_lsp.requests.source import Source, open_source
from boggle_lsp.requests.wire_types import TraceAuditParams, Traced, TracePuzzleParams, TraceStep

# How far a search goes on past the cut: to find which path an order meets first, or any word.
_MOST_STEPS_TO_PATH = 3_000_000
_MOST_STEPS_TO_WORD = 5_000


def trace(params: TracePuzzleParams | TraceAuditParams, context: Context) -> Traced:
    """Returns the steps up to `maxSteps`. A trace that is cut still says if a word is found."""
    word: str | None
    if "boardRows" in params or "word" in params:
        source, word = open_with_word(params, context)
    else:
        source, word = open_source(params, context, SCORING_KEYS), None
    board, cancel = source.board, context.cancel
    order = _directions(params.get("order", "row-major"), source)
    most = int(params.get("maxSteps", 10_000))
    narrate: Callable[[Step], str]
    if word is None:
        vocabulary = source.analysis.vocabulary
        min_letters = source.analysis.game.word_rules.min_letters
        search = until_stopped(trie_search(board, vocabulary.lexicon, min_letters, order), cancel)
        narrate = TrieNarrator(board, vocabulary, min_letters).narrate
    else:
        search = until_stopped(textbook_search(board, word, order), cancel)
        narrate = partial(narrate_word_step, board, letters_of(word))
    steps = list(islice(search, most + 1))
    path = steps[-1].visited if word and steps[-1].operation == "found" else ()
    if word and len(steps) > most and not path:
        path = _first_path(source, word, order, search, cancel)
    shown = until_stopped(steps[:most], cancel)
    return {
        "board": board.spellings(),
        "found": bool(path) if word else _has_word(source, steps, search),
        "witnessTileIndices": list(path),
        "steps": [_wire_step(source, step, narrate(step)) for step in shown],
        "truncated": len(steps) > most,
        **source.report(),
    }


def _directions(order: str | list[str], source: Source) -> list[Direction]:
    """Returns the directions of `order`, or refuses one that would search another game."""
    if order == "row-major":
        return []
    names = ["s", "n", "e", "w"] if isinstance(order, str) else order
    board = source.board
    needed = board.path_rule.directions_of(())
    if repeated := [name for name in COMPASS if names.count(name) > 1]:
        raise bad_param("/order", f"The order has {either(repeated, 'and')} more than once.")
    if diagonal := [name for name in names if COMPASS[name] not in board.topology.directions]:
        message = f"The order has {either(diagonal, 'and')}, but this puzzle has four neighbours."
        raise bad_param("/order", message)
    if missing := [name for name in COMPASS if COMPASS[name] in needed and name not in names]:
        are_diagonal = all(all(COMPASS[name]) for name in missing)
        remedy = "; for four neighbours, set neighbors to 4" if are_diagonal else ""
        message = f"The order lacks {either(missing, 'and')}, where this puzzle's paths may go"
        raise bad_param("/order", f"{message}{remedy}.")
    return [COMPASS[name] for name in names]


def _first_path(
    source: Source, word: str, order: Sequence[Direction], rest: Iterator[Step], cancel: Cancel
) -> TilePath:
    """Returns the path that a search that was cut ends on. Row by row, that is the witness."""
    witness = source.analysis.finder(source.board).witness(word, cancel)
    if not witness or not order:
        return witness
    for step in islice(rest, _MOST_STEPS_TO_PATH):
        if step.operation == "found":
            return step.visited
    raise SearchExhausted


def _has_word(source: Source, steps: list[Step], rest: Iterator[Step]) -> bool:
    """Whether a trie search finds any word. The board is solved only if none comes soon."""
    if any(step.operation == "found" for step in chain(steps, islice(rest, _MOST_STEPS_TO_WORD))):
        return True
    if not next(rest, None):
        return False
    analysis = source.analysis
    rules = analysis.game.word_rules.unscored()
    return source.key.totals(analysis.vocabulary.lexicon, rules).words > 0


def _wire_step(source: Source, step: Step, message: str) -> TraceStep:
    row, column = source.board.topology.position(step.tile)
    wire_step: TraceStep = {
        "operation": step.operation,
        "tile": step.tile,
        "row": row,
        "column": column,
        "index": step.place,
        "visited": list(step.visited),
        "message": message,
    }
    if step.operation == "found" and step.prefix:
        wire_step["word"] = step.prefix
    return wire_step
