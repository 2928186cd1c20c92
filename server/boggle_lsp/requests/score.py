"""`boggle/score`: the totals of many boards."""

from itertools import repeat
from typing import NamedTuple

from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.spans import at_pointer
from boggle_lsp.engine.backends.encoded import UNSCORED
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.search.batches import Batch, score_batch
from boggle_lsp.engine.search.threads import core_count
from boggle_lsp.features.diagnostics import noting_fallback
from boggle_lsp.game.puzzle_lists import foreign_spellings, foreign_tiles
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import Refusal
from boggle_lsp.requests.plain_boards import BoardSettings, plain_boards, read_board_text
from boggle_lsp.requests.source import SCORING_KEYS, open_settings
from boggle_lsp.requests.wire_types import ErrorCode, Problem, Scored, ScoreParams

_MOST_PROBLEMS = 100
_REFUSAL_CODES: dict[str, ErrorCode] = {
    "too-large": "too-large",
    "search-exhausted": "search-exhausted",
}


class EachScored(NamedTuple):
    """The totals of each board. One that has an error gets the score `UNSCORED`."""

    scores: list[int]
    word_counts: list[int]
    setting_problems: list[Problem]
    board_problems: list[tuple[int, Problem]]  # each with its board's index, in order
    lone_rows: list[int]  # the indices of the boards that have only one row, in order


def score(params: ScoreParams, context: Context) -> Scored:
    """Scores every board, or refuses the request if any has an error."""
    scored = score_each(params, context)
    board_problems = [problem for _, problem in scored.board_problems]
    if errors := [problem for problem in board_problems if problem["severity"] == "error"]:
        first = errors[0]
        code = _REFUSAL_CODES.get(first["code"], "invalid-puzzle")
        message = f"boards[{scored.scores.index(UNSCORED)}]: {first['message']}"
        raise Refusal(code, message, errors[:_MOST_PROBLEMS])
    result: Scored = {"scores": scored.scores, "wordCounts": scored.word_counts}
    if problems := [*scored.setting_problems, *board_problems]:
        result["problems"] = problems
    return result


def score_each(params: ScoreParams, context: Context) -> EachScored:
    """Scores the boards, and goes on past a bad one, for callers that stream."""
    texts = params["boards"]
    source = open_settings(params.get("settings", {}), context, SCORING_KEYS)
    vocabulary = source.analysis.vocabulary
    settings = source.puzzle.settings
    board_settings = BoardSettings(
        source.puzzle.language,
        settings.q,
        settings.neighbors,
        settings.wrap,
        settings.special_tiles,
        source.board.straight,
    )
    language = board_settings.language
    doubted = foreign_spellings(language.alphabet, language, vocabulary.lexicon)
    plain = plain_boards(board_settings, frozenset(doubted))
    remarks: dict[int, list[Diagnostic]] = {}
    lone_rows: list[int] = []

    def read(index: int) -> Board | None:
        place = at_pointer(f"/boards/{index}")
        board, remarks[index] = read_board_text(texts[index], place, board_settings)
        if board and vocabulary.wordlist:
            remarks[index] += foreign_tiles(board, repeat(place), language, vocabulary.lexicon)
        if board and board.topology.height == 1:
            lone_rows.append(index)
        return board

    scores, word_counts = score_batch(
        context.services.solver.backend,
        Batch(len(texts), plain.tiles, lambda chunk: plain.pack(texts[chunk]), read),
        source.analysis.game.word_rules,
        source.analysis.required_lexicon()[0],
        threads=int(params.get("threads", core_count())),
        cancel=context.cancel,
        progress=context.progress,
    )
    for index, diagnostics in remarks.items():
        if scores[index] == UNSCORED and not any(found.is_error for found in diagnostics):
            exhausted = kinds.SCORING_EXHAUSTED.at(at_pointer(f"/boards/{index}"))
            diagnostics.append(noting_fallback(exhausted, context.services.solver.backend))
    setting_problems = source.problems(found for found in source.diagnostics if found.is_serious)
    board_problems = [
        (index, problem) for index in sorted(remarks) for problem in source.problems(remarks[index])
    ]
    return EachScored(scores, word_counts, setting_problems, board_problems, sorted(lone_rows))
