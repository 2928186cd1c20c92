"""`boggle/generate`: boards that meet a puzzle's words, dice and ranges."""

import secrets

from boggle_lsp.api.context import Context
from boggle_lsp.api.errors import Refusal
from boggle_lsp.api.generating.remarks import foreign_dice, rude_fills
from boggle_lsp.api.generating.request import GenerateRequest
from boggle_lsp.api.generating.texts import PuzzleWriter
from boggle_lsp.api.params import GenerateParams
from boggle_lsp.api.results import GeneratedPuzzle, GeneratedPuzzles, PartialResult
from boggle_lsp.base.wording import either
from boggle_lsp.engine.budget import Cancel, Cancelled
from boggle_lsp.engine.generate.boards import generate_boards
from boggle_lsp.engine.generate.constraints import Impossible, Unmet
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.search.threads import core_count


class Interrupted(Cancelled):
    """The search was cancelled. `result` has the best boards so far, for callers that want them."""

    def __init__(self, result: GeneratedPuzzles) -> None:
        super().__init__()
        self.result = result


def generate(params: GenerateParams, context: Context) -> GeneratedPuzzles:
    """Fills the open tiles. A refusal says whether that is impossible or only ran out of time."""
    request = GenerateRequest(params, context)
    source = request.source
    constraints = request.constraints()
    source.diagnostics.extend(foreign_dice(source, params.get("dice")))
    solver = context.services.solver
    seed = int(params["seed"]) if "seed" in params else secrets.randbelow(1 << 31)
    wanted = int(params.get("count", 1))
    seconds = params.get("timeLimit", 10)
    try:
        generated = generate_boards(
            constraints,
            solver,
            seed=seed,
            wanted=wanted,
            seconds=seconds,
            threads=min(int(params.get("threads", core_count())), core_count()),
            cancel=context.cancel,
            progress=context.progress,
        )
    except Impossible as proof:
        raise Refusal(
            "impossible", f"No such board exists: {proof}.", source.problems(source.diagnostics)
        ) from None
    # The boards of an interrupted search are still scored.
    finishing = Cancel() if context.cancel.is_set() else context.cancel
    scorer = solver.scorer(constraints.rules, constraints.lexicon)
    has_bonus_words = source.analysis.vocabulary.bonus_rule.applies
    valid_scorer = (
        solver.scorer(constraints.rules, request.valid_words) if has_bonus_words else None
    )
    writer = PuzzleWriter(request)
    if rude := constraints.preferably_without:
        source.diagnostics.extend(rude_fills(source, generated.boards, rude, finishing))

    def describe(board: Board) -> GeneratedPuzzle:
        score, words = scorer.score(board, finishing)
        return {
            "board": board.spellings(),
            "wordCount": words,
            "bonusCount": valid_scorer.score(board, finishing).words - words if valid_scorer else 0,
            "score": score,
            "text": writer.text_with(board),
        }

    puzzles = [describe(board) for board in generated.boards]
    result: GeneratedPuzzles = {"seed": seed, "puzzles": puzzles, **source.report()}
    if context.cancel.is_set():
        raise Interrupted(result)
    if len(puzzles) == wanted:
        return result
    best = puzzles[0] if puzzles else None
    unmet: list[Unmet] = []
    if best is None and generated.nearest:
        best = describe(generated.nearest)
        unmet = constraints.unmet(generated.nearest, solver, finishing)
    shortfall = f"only {len(puzzles)} of {wanted} different boards were found"
    too_few = Unmet("count", shortfall if puzzles else "no board was found")
    raise _out_of_time(seconds, result, unmet or [too_few], best)


def _out_of_time(
    seconds: float, result: GeneratedPuzzles, unmet: list[Unmet], best: GeneratedPuzzle | None
) -> Refusal:
    partial: PartialResult = {
        "seed": result["seed"],
        "puzzles": result["puzzles"],
        "unmet": [each.name for each in unmet],
    }
    if best:
        partial["best"] = best
    causes = either([each.explanation for each in unmet], "and")
    return Refusal(
        "search-exhausted",
        f"The time limit of {seconds:g} s ran out: {causes}.",
        result["problems"],
        partial,
    )
