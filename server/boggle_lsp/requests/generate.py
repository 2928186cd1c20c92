"""`boggle/generate`: boards that meet a puzzle's words, dice and targets."""

from collections.abc import Callable, Iterator, Sequence

from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.engine.budget import Cancel, Cancelled
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.search.threads import core_count
from boggle_lsp.game.rule import Impossible, Plan
from boggle_lsp.generating.boards import unmet_rules
from boggle_lsp.generating.search import Attempt, NoSize, Search, fill_any_size
from boggle_lsp.generating.writing import PuzzleWriter
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import Refusal, bad_param
from boggle_lsp.requests.generating.request import (
    GenerateRequest,
    check_warnings,
    narrow_board,
    rude_fills,
)
from boggle_lsp.requests.rolling import foreign_dice
from boggle_lsp.requests.wire_types import (
    GeneratedPuzzle,
    GeneratedPuzzles,
    GenerateParams,
    PartialResult,
)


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
    best = puzzles[0] if puzzles else describe([nearest])[0] if nearest else None
    source.diagnostics.extend(_remarks(request, plan, boards, finishing))
    if writer.has_rewritten:
        source.diagnostics.append(kinds.WRITTEN_ANEW.at(source.puzzle.anchor))
    result: GeneratedPuzzles = {"seed": request.seed, "puzzles": puzzles, **source.report()}
    if context.cancel.is_set():
        raise Interrupted(result)
    if len(puzzles) == search.wanted:
        return result
    unmet = unmet_rules(plan, nearest, finishing) if nearest and not puzzles else {}
    shortfall = f"Only {len(puzzles)} of {search.wanted} different boards were found."
    too_few = {"count": shortfall if puzzles else "No board was found."}
    raise _out_of_time(search.seconds, result, unmet or too_few, best)


def _attempt(request: GenerateRequest, plan: Plan, search: Search) -> Attempt:
    source = request.source
    try:
        if request.finds_size:
            return fill_any_size(plan, search)
        if request.refills:
            return search.run_for_another(plan, source.board)
        return search.run(plan)
    except NoSize as error:
        raise bad_param("/size", str(error)) from None
    except Impossible as proof:
        raise Refusal(
            "impossible", f"No such board exists: {proof}.", source.problems(source.diagnostics)
        ) from None


def _remarks(
    request: GenerateRequest, plan: Plan, boards: Sequence[Board], cancel: Cancel
) -> Iterator[Diagnostic]:
    source = request.source
    if rude := plan.preferably_without:
        yield from rude_fills(source, boards, rude, cancel)
    yield from check_warnings(request, boards, cancel)
    if request.refills and source.board in boards:
        yield kinds.SAME_BOARD.at(source.puzzle.anchor)
    if request.finds_size and plan.tiling:
        yield from narrow_board(source, plan.board)


def _out_of_time(
    seconds: float, result: GeneratedPuzzles, unmet: dict[str, str], best: GeneratedPuzzle | None
) -> Refusal:
    partial: PartialResult = {
        "seed": result["seed"],
        "puzzles": result["puzzles"],
        "unmet": list(unmet),
    }
    if best:
        partial["best"] = best
    return Refusal(
        "search-exhausted",
        f"The time limit of {seconds:g} s ran out. {' '.join(unmet.values())}",
        result["problems"],
        partial,
    )
