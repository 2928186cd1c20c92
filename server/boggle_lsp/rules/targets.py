"""Warnings for the targets that a finished board misses, by the constraints that generate meets."""

from collections.abc import Iterator
from functools import partial

from boggle_lsp.base.schemas import snake_case
from boggle_lsp.base.wording import clip, counted
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, Note
from boggle_lsp.document.forms import editor_for
from boggle_lsp.document.settings import Settings, keys_with
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.game.drawing import tile_names
from boggle_lsp.game.places import board_name, tile_notes
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.generating.constraints import MEASURES, BoardFacts, Constraint, EveryTileUsed, Range

# An error in one of these may have changed the words or their points.
_KEYS_USED = keys_with("paths", "points") | {"allow", "bonus", "values", "multipliers"}
_EVERY_TILE = EveryTileUsed()  # one object, so that its verdicts can be remembered


def target_misses(analysis: PuzzleAnalysis, cancel: Cancel) -> Iterator[Diagnostic]:
    """Reports each on its own line, once no tile is open."""
    puzzle = analysis.puzzle
    targets = dict(_targets(puzzle.settings))
    if not targets or not puzzle.board or analysis.open_tiles or not analysis.vocabulary.lexicon:
        return
    if any(found.is_error and found.affects in _KEYS_USED for found in puzzle.diagnostics):
        return
    for key, target in targets.items():
        try:
            facts = _facts(analysis, puzzle.board, cancel)
            if _is_missed(analysis, target, facts):
                yield _miss(analysis, key, target, facts)
        except SearchExhausted:
            question = f"{_board(analysis)} meets {_name(analysis, key)}"
            yield kinds.CHECK_EXHAUSTED.at(puzzle.place_of(key), affects=key, question=question)


def _targets(settings: Settings) -> Iterator[tuple[str, Constraint]]:
    """Yields a constraint for each target that is set, with its key."""
    for measure in MEASURES.values():
        if (low := getattr(settings, snake_case(measure.min_name))) is not None:
            yield measure.min_name, Range(measure, low=low)
        if (high := getattr(settings, snake_case(measure.max_name))) is not None:
            yield measure.max_name, Range(measure, high=high)
    if settings.use_every_tile:
        yield "useEveryTile", _EVERY_TILE


def _facts(analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> BoardFacts:
    """Returns the facts about the required words. They get the whole budget of a request."""
    rules = analysis.puzzle.word_rules
    vocabulary = analysis.vocabulary
    lexicon = vocabulary.lexicon
    if vocabulary.bonus_rule.applies:
        solve = partial(analysis.solver.solve, board, rules, lexicon, cancel)
        lexicon = analysis.memo.recall(
            (BoardFacts, board, rules, lexicon, vocabulary.bonus_rule),
            lambda: analysis.required_among(solve()),
        )
    return BoardFacts(board, rules, lexicon, analysis.solver, cancel)


def _is_missed(analysis: PuzzleAnalysis, target: Constraint, facts: BoardFacts) -> bool:
    key = (target, facts.board, facts.rules, facts.lexicon)
    return analysis.memo.recall(key, lambda: target.unmet(facts)) is not None


def _miss(analysis: PuzzleAnalysis, key: str, target: Constraint, facts: BoardFacts) -> Diagnostic:
    puzzle = analysis.puzzle
    word = "required word" if analysis.vocabulary.bonus_rule.applies else "word"
    if isinstance(target, Range):
        value = facts.measured(target.measure)
        return kinds.TARGET_MISSED.at(
            puzzle.place_of(key),
            affects=key,
            related=[Note(puzzle.anchor, "The board")],
            name=_name(analysis, key),
            bound=target.low if value < target.low else target.high,
            board=_board(analysis),
            amount=counted(value, word if target.measure.name == "words" else "point"),
        )
    board = facts.board
    use = facts.solver.tile_use(board, facts.rules, facts.lexicon, facts.cancel)
    unused = [at for at, words in enumerate(use) if not words and not board.tiles[at].is_block]
    return kinds.TILES_NOT_USED.at(
        puzzle.place_of(key),
        affects=key,
        related=tile_notes(analysis, unused, f"No {word} uses this tile"),
        name=_name(analysis, key),
        noun=word,
        count=counted(len(unused), "tile"),
        board=_board(analysis),
        tiles=tile_names(board, unused),
    )


def _name(analysis: PuzzleAnalysis, key: str) -> str:
    return editor_for(analysis.puzzle.document).key_name(key)


def _board(analysis: PuzzleAnalysis) -> str:
    """Names the board, with its title in a pack, where the target may stand far from it."""
    title = analysis.puzzle.settings.title
    in_pack = len(analysis.puzzle.document.puzzles) > 1
    return board_name(analysis) + (f" (“{clip(title)}”)" if title and in_pack else "")
