"""boggle/score"""

from functools import lru_cache
from typing import NamedTuple

from boggle_lsp.api.context import Context, Params, Refusal, Result
from boggle_lsp.api.source import SCORING, open_source
from boggle_lsp.document.draft import Draft
from boggle_lsp.document.json_form import data_node, read_board_string
from boggle_lsp.document.problems import Problem
from boggle_lsp.document.spans import Span
from boggle_lsp.document.tiles import read_tiles, tile_for
from boggle_lsp.engine.batch import core_count, score_boards
from boggle_lsp.engine.board import Board
from boggle_lsp.wordlists.language import Language

_MOST_PROBLEMS = 100


class Scored(NamedTuple):
    scores: list[int]  # -1 for a board that has an error
    word_counts: list[int]
    problems: list[Result]  # those of a board have the pointer /boards/N


def score(params: Params, context: Context) -> Result:
    scores, word_counts, problems = score_each(params, context)
    if errors := [
        problem for problem in problems if problem["severity"] == "error" and "/boards/" in problem["pointer"]
    ]:
        code = errors[0]["code"] if errors[0]["code"] in ("too-large", "search-exhausted") else "invalid-puzzle"
        message = f"boards[{errors[0]['pointer'].split('/')[2]}]: {errors[0]['message']}"
        raise Refusal(code, message, errors[:_MOST_PROBLEMS])
    return {"scores": scores, "wordCounts": word_counts} | ({"problems": problems} if problems else {})


def score_each(params: Params, context: Context) -> Scored:
    """Goes on past a bad board, for callers that stream."""
    boards = params["boards"]
    source = open_source({"puzzle": ["."], "settings": params.get("settings")}, context, SCORING)
    puzzle, shape, q = source.puzzle, source.board.shape, source.puzzle.settings["q"]
    remarks: dict[int, list[Problem]] = {}

    def read(index: int) -> Board | None:
        draft = Draft(Span(0, 0))
        read_board_string(data_node(boards[index], f"/boards/{index}"), draft)
        rows, problems = read_tiles(draft.grid.rows, "", puzzle.language, q)
        remarks[index] = [problem for problem in (*draft.problems, *problems) if problem.code != "read-as-square"]
        if any(problem.severity == "error" for problem in remarks[index]):
            return None
        return Board.from_rows(rows, shape.neighbors, shape.wrap)

    scores, word_counts = score_boards(
        boards,
        tile_of=_plain_tiles(puzzle.language, q),
        read=read,
        neighbors=shape.neighbors,
        wrap=shape.wrap,
        rules=puzzle.rules,
        trie=source.study.vocabulary.lexicon[0],
        threads=int(params.get("threads", core_count())),
        cancel=context.cancel,
        progress=context.progress,
    )
    for index, problems in remarks.items():
        if scores[index] < 0 and not any(problem.severity == "error" for problem in problems):
            problems.append(
                Problem("search-exhausted", "The search ran out of budget.", Span(0, 0, f"/boards/{index}"))
            )
    doubts = [problem for problem in source.problems if problem.serious]
    return Scored(scores, word_counts, source.wire([*doubts, *(p for at in sorted(remarks) for p in remarks[at])]))


@lru_cache(maxsize=8)
def _plain_tiles(language: Language, q: str) -> dict[str, str]:
    """The characters that are a tile by themselves, whatever stands around them."""
    characters = language.alphabet + language.lower(language.alphabet) + "."
    return {character: tile for character in characters if (tile := tile_for(character, language, q))}
