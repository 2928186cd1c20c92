"""`boggle/generate`: boards that meet a puzzle's words, dice and targets."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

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
from boggle_lsp.game.series import NO_REPEATS
from boggle_lsp.generating.auto_size import NoSize
from boggle_lsp.generating.search import Attempt, Search, unmet_rules
from boggle_lsp.generating.sizes import Size, rectangles
from boggle_lsp.generating.writing import PuzzleWriter
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import Refusal, bad_param
from boggle_lsp.requests.generate_names import respelling_refusals, typed_names
from boggle_lsp.requests.generate_picks import NoHand, picked_attempts
from boggle_lsp.requests.generate_plan import GenerateRequest
from boggle_lsp.requests.rolling import foreign_dice
from boggle_lsp.requests.source import Source
from boggle_lsp.requests.wire_types import (
    GeneratedPuzzle,
    GeneratedPuzzles,
    GenerateParams,
    PartialResult,
)
from boggle_lsp.rules.no_repeats import LOOSER_THAN_FILE
from boggle_lsp.rules.unwanted import RUDE_FILL

_MOST_CHECKED = 20  # boards

_Write = Callable[[Puzzle, Board], str]


class Interrupted(Cancelled):
    """The search was cancelled. `result` has the best boards so far, for callers that want them."""

    def __init__(self, result: GeneratedPuzzles) -> None:
        super().__init__()
        self.result = result


def generate(
    params: GenerateParams, context: Context, write: _Write | None = None
) -> GeneratedPuzzles:
    """Fills the open tiles. A refusal says whether that is impossible or only ran out of time.

    Each board's `text` is the filled source, or else what `write` makes of the puzzle and board.
    """
    request = GenerateRequest(params, context)
    with respelling_refusals(typed_names(request.source.puzzle, params)):
        return _generated(request, write)


def _generated(request: GenerateRequest, write: _Write | None) -> GeneratedPuzzles:
    params, context, source = request.params, request.context, request.source
    plan = request.plan()
    source.diagnostics.extend(foreign_dice(source, request.dice, is_param="dice" in params))
    search = Search(
        context.services.solver,
        seed=request.seed,
        wanted=int(params.get("count", 1)),
        seconds=params.get("timeLimit", 10),
        threads=min(int(params.get("threads", core_count())), core_count()),
        cancel=context.cancel,
        progress=context.progress,
    )
    found = _Found(request, write)
    cause = ""
    try:
        if "pick" in params:
            for own, attempt in picked_attempts(request, plan, search):
                found.add(own, attempt)
        else:
            found.add(request, request.fill(plan, search))
    except NoSize as error:
        raise bad_param("/size", str(error)) from None
    except Impossible as proof:
        if not (plan.taken and request.series.has_filled_others):
            message = f"No such board exists: {proof}."
            raise Refusal("impossible", message, source.problems(source.diagnostics)) from None
        cause = f"With the boards made so far, {proof}."  # others might have left more words
    except NoHand as error:
        cause = str(error)
    source.diagnostics[:] = dict.fromkeys(
        [*source.diagnostics, *folded_letter_remarks(source.puzzle)]
    )
    puzzles = found.puzzles
    result: GeneratedPuzzles = {"seed": request.seed, "puzzles": puzzles, **source.report()}
    if context.cancel.is_set():
        raise Interrupted(result)
    if len(puzzles) == search.wanted:
        return result
    if not cause and (search.is_over or not plan.no_repeats):
        cause = f"The time limit of {search.seconds:g} s ran out."
    different = "boards with no repeats" if plan.no_repeats else "different boards"
    too_few = f"Only {len(puzzles)} of {search.wanted} {different} were found."
    unmet = {"count": too_few} if puzzles else found.unmet or {"count": "No board was found."}
    so_far: PartialResult = {"seed": request.seed, "puzzles": puzzles, "unmet": list(unmet)}
    if best := puzzles or found.closest:
        so_far["best"] = best[0]
    can_wait = search.is_over and (write is None or "timeLimit" in params)  # a button cannot
    way_out = "Ask for less, or give a longer timeLimit." if can_wait else "Ask for less."
    message = " ".join([cause, *unmet.values(), way_out]).lstrip()
    raise Refusal("search-exhausted", message, result["problems"], so_far)


class _Found:
    """Scores and writes the boards of a request's attempts, and adds the remarks on them."""

    def __init__(self, request: GenerateRequest, write: _Write | None) -> None:
        self._remarks = request.source.diagnostics
        self._is_one_board = request.params.get("count", 1) == 1
        self._write = write
        self.puzzles: list[GeneratedPuzzle] = []
        self.closest: list[GeneratedPuzzle] = []  # of an attempt that has no board
        self.unmet: dict[str, str] = {}  # by the closest

    def add(self, request: GenerateRequest, attempt: Attempt) -> None:
        plan, boards, nearest = attempt
        source = request.source
        request.series.add(source.analysis, boards)
        # The boards of an interrupted search are still scored.
        cancel = Cancel() if request.context.cancel.is_set() else request.context.cancel
        for number, board in enumerate(boards, len(self.puzzles) + 1):
            if plan.preferably_without and (rude := plan.preferably_without.on(board, cancel)):
                name = "the board" if self._is_one_board else f"board {number}"
                words = clip(", ".join(rude), 100)
                self._remarks.append(RUDE_FILL.at(source.puzzle.anchor, board=name, words=words))
        self._remarks += _check_warnings(request, boards, cancel)
        if request.refills and any(board.tiles == source.board.tiles for board in boards):
            self._remarks.append(kinds.SAME_BOARD.at(source.puzzle.anchor))
        if request.finds_size and plan.tiling:
            self._remarks += _narrow_board(source, plan.board)
        if boards:
            self.puzzles += self._described(request, plan, boards, cancel)
        elif nearest:
            self.closest = self._described(request, plan, [nearest], cancel)
            self.unmet = unmet_rules(plan, nearest, cancel)

    def _described(
        self, request: GenerateRequest, plan: Plan, boards: Sequence[Board], cancel: Cancel
    ) -> list[GeneratedPuzzle]:
        analysis = request.source.analysis
        scorer = partial(analysis.solver.scorer, plan.word_rules)
        valid = required = scorer(request.required_words).score_each(boards, cancel)
        if analysis.vocabulary.bonus.applies:
            valid = scorer(analysis.vocabulary.lexicon).score_each(boards, cancel)
        context = request.context
        writer = PuzzleWriter(
            analysis, plan.board, context.saved_as, stays_in_pack=context.stays_in_pack
        )
        texts = (
            self._write(analysis.puzzle, board) if self._write else writer.text_with(board, number)
            for number, board in enumerate(boards, len(self.puzzles))
        )
        puzzles: list[GeneratedPuzzle] = [
            {
                "board": board.spellings(),
                "wordCount": totals.words,
                "bonusCount": with_bonus.words - totals.words,
                "score": totals.score,
                "text": text,
            }
            for board, totals, with_bonus, text in zip(boards, required, valid, texts, strict=True)
        ]
        if writer.has_rewritten:
            self._remarks.append(kinds.WRITTEN_ANEW.at(analysis.puzzle.anchor))
        return puzzles


def _check_warnings(
    request: GenerateRequest, boards: Sequence[Board], cancel: Cancel
) -> list[Diagnostic]:
    """Returns the warnings that `check` will give for the generated file.

    That is a listed word that fails, a target of the file's that a param overrides, and a rule that
    only the author can meet.
    """
    if not boards:
        return []
    source = request.source.analysis
    first = source.with_board(boards[0])
    found = list(failing_candidates(first, cancel))
    overridden = [rule for rule in source.game.rules if rule.key in request.targets]
    for board in boards[:_MOST_CHECKED] if overridden else ():
        filled = source.with_board(board)
        found += (each for rule in overridden for each in rule.diagnose(filled, cancel))
    found = [replace(each, related=()) for each in found if each.is_serious]
    puzzle = source.puzzle
    in_file, used = puzzle.settings.number(NO_REPEATS), request.params.get("noRepeats", 0)
    if in_file and in_file < used and (len(boards) > 1 or puzzle.document.puzzle_count > 1):
        name, place = puzzle.document.key_name(NO_REPEATS), puzzle.place_of(NO_REPEATS)
        found.append(LOOSER_THAN_FILE.at(place, name=name, fewest=in_file, used=used))
    for rule in source.game.rules:
        if rule.is_up_to_author:
            found += rule.diagnose(first, cancel)
    return found


def _narrow_board(source: Source, board: Board) -> Iterator[Diagnostic]:
    """Remarks that the words fit only a narrow board, and says how many letters would help."""
    size = Size.of(board)
    tiles = len(board.tiles)
    if board.block_count or not size.is_narrow or size != rectangles(tiles)[0]:
        return
    ways = []
    for others, word in ((range(tiles + 1, 2 * tiles), "more"), (range(tiles - 1, 0, -1), "fewer")):
        squarest = (sizes[0] for other in others if (sizes := rectangles(other)))
        if better := next((each for each in squarest if not each.is_narrow), None):
            change = abs(better.area - tiles)
            ways.append(f"{counted(change, 'letter')} {word} would fill {better}")
    advice = f"{either(ways, 'and')}."
    yield kinds.NARROW_BOARD.at(source.puzzle.anchor, tiles=tiles, shape=size, advice=advice)
