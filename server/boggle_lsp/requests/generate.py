"""`boggle/generate`: boards that meet a puzzle's words, dice and targets."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from boggle_lsp.base.wording import clip, counted, either
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.engine.budget import Cancel, Cancelled
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.search.threads import core_count
from boggle_lsp.features.explanations import failing_candidates
from boggle_lsp.features.folded_letters import folded_letter_remarks
from boggle_lsp.game.rule import Impossible, Plan
from boggle_lsp.generating.auto_size import NoSize, fill_any_size
from boggle_lsp.generating.search import Attempt, Search, unmet_rules
from boggle_lsp.generating.sizes import Size, rectangles
from boggle_lsp.generating.writing import PuzzleWriter
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import Refusal, bad_param
from boggle_lsp.requests.generate_plan import GenerateRequest
from boggle_lsp.requests.rolling import foreign_dice
from boggle_lsp.requests.source import Source
from boggle_lsp.requests.wire_types import (
    GeneratedPuzzle,
    GeneratedPuzzles,
    GenerateParams,
    PartialResult,
)
from boggle_lsp.rules.unwanted import RUDE_FILL

_MOST_CHECKED = 20  # boards
_NARROW = 2  # a board is narrow if it is more than so many times as high as it is wide


class Interrupted(Cancelled):
    """The search was cancelled. `result` has the best boards so far, for callers that want them."""

    def __init__(self, result: GeneratedPuzzles) -> None:
        super().__init__()
        self.result = result


def generate(
    params: GenerateParams, context: Context, write: Callable[[Puzzle, Board], str] | None = None
) -> GeneratedPuzzles:
    """Fills the open tiles. A refusal says whether that is impossible or only ran out of time.

    Each board's `text` is the filled source, or else what `write` makes of the puzzle and board.
    """
    request = GenerateRequest(params, context)
    source = request.source
    plan = request.plan()
    source.diagnostics.extend(foreign_dice(source, request.dice, is_param="dice" in params))
    solver = context.services.solver
    search = Search(
        solver,
        seed=request.seed,
        wanted=int(params.get("count", 1)),
        seconds=params.get("timeLimit", 10),
        threads=min(int(params.get("threads", core_count())), core_count()),
        cancel=context.cancel,
        progress=context.progress,
    )
    plan, boards, nearest = _attempt(request, plan, search)
    # The boards of an interrupted search are still scored.
    finishing = Cancel() if context.cancel.is_set() else context.cancel
    scorer = solver.scorer(plan.word_rules, request.required_words)
    vocabulary = source.analysis.vocabulary
    has_bonus_words = vocabulary.bonus.applies
    valid_scorer = solver.scorer(plan.word_rules, vocabulary.lexicon) if has_bonus_words else None
    writer = PuzzleWriter(source.analysis, plan.board, context.saved_as)

    def describe(boards: Sequence[Board]) -> list[GeneratedPuzzle]:
        required = scorer.score_each(boards, finishing)
        valid = valid_scorer.score_each(boards, finishing) if valid_scorer else required
        return [
            {
                "board": board.spellings(),
                "wordCount": totals.words,
                "bonusCount": with_bonus.words - totals.words,
                "score": totals.score,
                "text": write(source.puzzle, board) if write else writer.text_with(board),
            }
            for board, totals, with_bonus in zip(boards, required, valid, strict=True)
        ]

    puzzles = describe(boards)
    closest = describe([nearest]) if nearest and not boards else []
    source.diagnostics.extend(_remarks(request, plan, boards, finishing))
    if writer.has_rewritten:
        source.diagnostics.append(kinds.WRITTEN_ANEW.at(source.puzzle.anchor))
    result: GeneratedPuzzles = {"seed": request.seed, "puzzles": puzzles, **source.report()}
    if context.cancel.is_set():
        raise Interrupted(result)
    if len(puzzles) == search.wanted:
        return result
    unmet = unmet_rules(plan, nearest, finishing) if nearest and not boards else {}
    if not unmet:
        too_few = f"Only {len(puzzles)} of {search.wanted} different boards were found."
        unmet["count"] = too_few if puzzles else "No board was found."
    partial: PartialResult = {"seed": request.seed, "puzzles": puzzles, "unmet": list(unmet)}
    if best := puzzles or closest:
        partial["best"] = best[0]
    message = f"The time limit of {search.seconds:g} s ran out. {' '.join(unmet.values())}"
    raise Refusal("search-exhausted", message, result["problems"], partial)


def _attempt(request: GenerateRequest, plan: Plan, search: Search) -> Attempt:
    source = request.source
    if plan.whole_conjuncts:
        # `check` accepts a conjunct on several tiles too, so a failure here proves nothing.
        with suppress(NoSize, Impossible):
            return _fill(request, plan, search)
        plan = replace(plan, whole_conjuncts=frozenset())
    try:
        return _fill(request, plan, search)
    except NoSize as error:
        raise bad_param("/size", str(error)) from None
    except Impossible as proof:
        raise Refusal(
            "impossible", f"No such board exists: {proof}.", source.problems(source.diagnostics)
        ) from None


def _fill(request: GenerateRequest, plan: Plan, search: Search) -> Attempt:
    if request.finds_size:
        return fill_any_size(plan, search)
    if request.refills:
        return search.run_for_another(plan, request.source.board)
    return search.run(plan)


def _remarks(
    request: GenerateRequest, plan: Plan, boards: Sequence[Board], cancel: Cancel
) -> Iterator[Diagnostic]:
    source = request.source
    for number, board in enumerate(boards, 1):
        if plan.preferably_without and (rude := plan.preferably_without.on(board, cancel)):
            name = f"board {number}" if len(boards) > 1 else "the board"
            yield RUDE_FILL.at(source.puzzle.anchor, board=name, words=clip(", ".join(rude), 100))
    yield from _check_warnings(request, boards, cancel)
    yield from folded_letter_remarks(source.puzzle)
    if request.refills and source.board in boards:
        yield kinds.SAME_BOARD.at(source.puzzle.anchor)
    if request.finds_size and plan.tiling:
        yield from _narrow_board(source, plan.board)


def _check_warnings(
    request: GenerateRequest, boards: Sequence[Board], cancel: Cancel
) -> list[Diagnostic]:
    """Returns the warnings that `check` will give for the generated file.

    That is a listed word that fails, and a target of the file's that a param overrides.
    """
    source = request.source.analysis
    found = list(failing_candidates(source.with_board(boards[0]), cancel)) if boards else []
    overridden = [rule for rule in source.game.rules if rule.key in request.targets]
    for board in boards[:_MOST_CHECKED] if overridden else ():
        filled = source.with_board(board)
        found += (each for rule in overridden for each in rule.diagnose(filled, cancel))
    return [replace(each, related=()) for each in found if each.is_serious]


def _narrow_board(source: Source, board: Board) -> Iterator[Diagnostic]:
    """Remarks that the words fit only a narrow board, and says how many letters would help."""
    size = Size(board.topology.height, board.topology.width)
    tiles = len(board.tiles)
    if not _is_narrow(size) or size != rectangles(tiles)[0]:
        return
    ways = []
    for others, word in ((range(tiles + 1, 2 * tiles), "more"), (range(tiles - 1, 0, -1), "fewer")):
        squarest = (sizes[0] for other in others if (sizes := rectangles(other)))
        if better := next((each for each in squarest if not _is_narrow(each)), None):
            change = abs(better.rows * better.columns - tiles)
            ways.append(f"{counted(change, 'letter')} {word} would fill {better}")
    advice = f"{either(ways, 'and')}."
    yield kinds.NARROW_BOARD.at(source.puzzle.anchor, tiles=tiles, shape=size, advice=advice)


def _is_narrow(size: Size) -> bool:
    return size.rows > _NARROW * size.columns
