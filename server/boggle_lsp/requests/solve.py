"""`boggle/solve`: every word on a board."""

from bisect import bisect_left
from typing import cast

from boggle_lsp.base.json import JsonObject
from boggle_lsp.document.settings import SCORING_KEYS
from boggle_lsp.engine.model.letters import letters_of_each
from boggle_lsp.features.definitions import definitions_of
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.source import open_source
from boggle_lsp.requests.wire_types import Solved, SolvedWord, SolveParams, WordMarks


def solve(params: SolveParams, context: Context) -> Solved:
    """Lists the words with their points, and with their witnesses unless `paths` is false."""
    source = open_source(params, context, SCORING_KEYS)
    key = source.key
    context.progress(0, "Searching")
    solution = key.solution()
    words: list[SolvedWord] = [
        {"word": word, "points": points, "witnessTileIndices": witness}
        for word, points, witness in zip(
            solution.words, solution.points, solution.witnesses, strict=True
        )
    ]
    marks = source.marks(solution.words)
    if params.get("definitions"):
        for word, definition in definitions_of(source.analysis, solution).items():
            marks.setdefault(word, {})["definition"] = definition
    score, bonus_count = sum(solution.points), 0
    for word, own_marks in marks.items():
        entry = words[bisect_left(solution.words, word)]
        cast(WordMarks, entry).update(own_marks)
        if "bonus" in own_marks:
            score -= entry["points"]
            entry["points"] = 0
            bonus_count += 1
    if source.analysis.shows_other_paths:
        for entry, best in zip(words, solution.best_paths or solution.witnesses, strict=True):
            entry["bestPath"] = list(key.path(entry["word"], tuple(best)))
    if common := key.game.common_words:
        spellings = letters_of_each(solution.words)
        ends = source.analysis.solver.backend.word_ends(common, spellings)
        for entry, node in zip(words, ends, strict=True):
            entry["common"] = node != 0
    report = source.report()
    solved: Solved = {
        "title": source.puzzle.settings.title or None,
        "board": source.board.spellings(),
        "wordCount": len(words) - bonus_count,
        "bonusCount": bonus_count,
        "score": score,
        "words": words,
        "puzzleCount": report["puzzleCount"],
        "problems": report["problems"],
    }
    if params.get("tileUse"):
        context.progress(0.5, "Counting the words through each tile")
        solved["tileUse"] = key.tile_use()
        solved["tileStarts"] = key.tile_starts()
    if not params.get("paths", True):
        for fields in cast(list[JsonObject], words):
            del fields["witnessTileIndices"]
            fields.pop("bestPath", None)
    return solved
