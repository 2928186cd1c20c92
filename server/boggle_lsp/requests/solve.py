"""`boggle/solve`: every word on a board."""

from typing import cast

from boggle_lsp.base.json import JsonObject
from boggle_lsp.features.definitions import definitions_of
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.source import SCORING_KEYS, open_source
from boggle_lsp.requests.wire_types import Solved, SolvedWord, SolveParams


def solve(params: SolveParams, context: Context) -> Solved:
    """Lists the words with their points, and with their witnesses unless `paths` is false."""
    source = open_source(params, context, SCORING_KEYS)
    key = source.key
    context.progress(0, "Searching")
    solution = key.solution()
    marks = source.marks(solution)
    if params.get("definitions"):
        for word, definition in definitions_of(source.analysis, solution).items():
            marks.setdefault(word, {})["definition"] = definition
    shows_other_paths = key.shows_other_paths
    words = []
    for word, witness, points, by_points in solution.values():
        entry: SolvedWord = {"word": word, "points": points, "witnessTileIndices": list(witness)}
        if word in marks:
            entry = {**entry, **marks[word], "points": 0 if "bonus" in marks[word] else points}
        if shows_other_paths:
            entry["bestPath"] = list(key.path(word, by_points or witness))
        words.append(entry)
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
    if not params.get("paths", True):
        for fields in cast(list[JsonObject], words):
            del fields["witnessTileIndices"]
            fields.pop("bestPath", None)
    return solved
