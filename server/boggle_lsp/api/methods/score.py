"""`boggle/score`: the totals of many boards."""

from functools import lru_cache
from typing import NamedTuple

from boggle_lsp.api.context import Context
from boggle_lsp.api.errors import Refusal, RefusalCode
from boggle_lsp.api.params import ScoreParams
from boggle_lsp.api.results import Problem, Scored
from boggle_lsp.api.source import SCORING_KEYS, open_source
from boggle_lsp.document import kinds
from boggle_lsp.document.board.tiles import read_tiles, tile_for
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.json.boards import read_board_value
from boggle_lsp.document.json.parser import Node
from boggle_lsp.document.spans import at_pointer
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.tile import BLOCK, Tile
from boggle_lsp.engine.search.batches import UNSCORED, Batch
from boggle_lsp.engine.search.threads import core_count

_MOST_PROBLEMS = 100
_REFUSAL_CODES: dict[str, RefusalCode] = {
    "too-large": "too-large",
    "search-exhausted": "search-exhausted",
}


class EachScored(NamedTuple):
    """The totals of each board. One that has an error gets the score `UNSCORED`."""

    scores: list[int]
    word_counts: list[int]
    setting_problems: list[Problem]
    board_problems: list[tuple[int, Problem]]  # each with its board's index, in order


def score(params: ScoreParams, context: Context) -> Scored:
    """Scores every board, or refuses the request if any has an error."""
    scored = score_each(params, context)
    errors = [
        (index, problem)
        for index, problem in scored.board_problems
        if problem["severity"] == "error"
    ]
    if errors:
        index, first = errors[0]
        code = _REFUSAL_CODES.get(first["code"], "invalid-puzzle")
        raise Refusal(
            code,
            f"boards[{index}]: {first['message']}",
            [problem for _, problem in errors[:_MOST_PROBLEMS]],
        )
    result: Scored = {"scores": scored.scores, "wordCounts": scored.word_counts}
    if problems := [*scored.setting_problems, *(problem for _, problem in scored.board_problems)]:
        result["problems"] = problems
    return result


def score_each(params: ScoreParams, context: Context) -> EachScored:
    """Scores the boards, and goes on past a bad one, for callers that stream."""
    texts = params["boards"]
    # A board of one block stands in, so that the settings are resolved as for any puzzle.
    source = open_source(
        {"puzzle": [str(BLOCK)], "settings": params.get("settings", {})}, context, SCORING_KEYS
    )
    settings = source.puzzle.settings
    language = source.puzzle.language
    remarks: dict[int, list[Diagnostic]] = {}

    def read(index: int) -> Board | None:
        layout = read_board_value(Node(texts[index], at_pointer(f"/boards/{index}")))
        rows, about_tiles = read_tiles(layout.rows, "", language, settings.q)
        remarks[index] = [
            found
            for found in (*layout.diagnostics, *about_tiles)
            if found.kind != kinds.READ_AS_SQUARE
        ]
        if any(found.is_error for found in remarks[index]):
            return None
        return Board.from_rows(rows, settings.neighbors, settings.wrap)

    scores, word_counts = context.services.solver.score_batch(
        Batch(
            texts,
            _one_character_tiles(language, settings.q),
            read,
            settings.neighbors,
            settings.wrap,
        ),
        source.puzzle.rules,
        source.analysis.vocabulary.lexicon[0],
        threads=int(params.get("threads", core_count())),
        cancel=context.cancel,
        progress=context.progress,
    )
    for index, diagnostics in remarks.items():
        if scores[index] == UNSCORED and not any(found.is_error for found in diagnostics):
            diagnostics.append(kinds.SCORING_EXHAUSTED.at(at_pointer(f"/boards/{index}")))
    return EachScored(
        scores,
        word_counts,
        source.problems(found for found in source.diagnostics if found.is_serious),
        [
            (index, problem)
            for index in sorted(remarks)
            for problem in source.problems(remarks[index])
        ],
    )


@lru_cache(maxsize=8)
def _one_character_tiles(language: Language, q: str) -> dict[str, Tile]:
    """Returns the characters that are a tile by themselves, whatever stands around them."""
    characters = language.alphabet + language.lower(language.alphabet) + str(BLOCK)
    return {
        character: tile for character in characters if (tile := tile_for(character, language, q))
    }
