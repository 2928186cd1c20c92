"""`boggle/solve`: every word on a board."""

from collections.abc import Mapping

from boggle_lsp.engine.model.scoring import FoundWord
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.source import SCORING_KEYS, open_source
from boggle_lsp.requests.wire_types import Solved, SolvedWord, SolveParams, WordMarks
from boggle_lsp.requests.word_marks import word_marks

_PATH_FIELDS = ("witnessTileIndices", "bestPath")


def solve(params: SolveParams, context: Context) -> Mapping[str, object]:
    """Lists the words, with their witnesses unless `paths` is false."""
    solved = solve_with_paths(params, context)
    if params.get("paths", True):
        return solved
    return {**solved, "words": [_without_path(entry) for entry in solved["words"]]}


def solve_with_paths(params: SolveParams, context: Context) -> Solved:
    """Lists the words with their points and witnesses, and counts each tile's if asked to."""
    source = open_source(params, context, SCORING_KEYS)
    key = source.key
    context.progress(0, "Searching")
    solution = key.solution()
    marks = word_marks(source.analysis, solution, with_definitions=params.get("definitions", False))
    found = list(solution.values())
    words = [_entry(each, marks.get(each.word)) for each in found]
    if key.shows_other_paths:
        for entry, (word, witness, _, by_points) in zip(words, found, strict=True):
            entry["bestPath"] = source.shown_path(word, by_points or witness)
    bonus_count = sum("bonus" in each for each in marks.values())
    if common := key.game.common_words:
        unscored = key.game.word_rules.unscored()
        everyday = source.analysis.solver.solve(source.board, unscored, (common,), context.cancel)
        for entry in words:
            entry["common"] = entry["word"] in everyday
    report = source.report()
    solved: Solved = {
        "title": source.puzzle.settings.title or None,
        "board": source.board.spellings(),
        "wordCount": len(words) - bonus_count,
        "bonusCount": bonus_count,
        "score": sum(entry["points"] for entry in words),
        "words": words,
        "puzzleCount": report["puzzleCount"],
        "problems": report["problems"],
    }
    if params.get("tileUse"):
        context.progress(0.5, "Counting the words through each tile")
        solved["tileUse"] = key.tile_use()
    return solved


def _entry(found: FoundWord, marks: WordMarks | None) -> SolvedWord:
    word, witness, points, _ = found
    entry: SolvedWord = {"word": word, "points": points, "witnessTileIndices": list(witness)}
    if marks is None:
        return entry
    return {**entry, **marks, "points": 0 if "bonus" in marks else points}


def _without_path(entry: SolvedWord) -> dict[str, object]:
    return {key: each for key, each in entry.items() if key not in _PATH_FIELDS}
