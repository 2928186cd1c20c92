"""`boggle/solve`: every word on a board."""

from boggle_lsp.api.context import Context
from boggle_lsp.api.params import SolveParams
from boggle_lsp.api.results import PathlessWord, Solved, SolvedWithoutPaths, SolvedWord
from boggle_lsp.api.source import SCORING_KEYS, open_source


def solve(params: SolveParams, context: Context) -> Solved | SolvedWithoutPaths:
    """Lists the words, with their witnesses unless `paths` is false."""
    solved = solve_with_paths(params, context)
    if params.get("paths", True):
        return solved
    pathless: SolvedWithoutPaths = {
        "board": solved["board"],
        "wordCount": solved["wordCount"],
        "score": solved["score"],
        "words": [_without_path(entry) for entry in solved["words"]],
        "puzzleCount": solved["puzzleCount"],
        "problems": solved["problems"],
    }
    if "tileUse" in solved:
        pathless["tileUse"] = solved["tileUse"]
    return pathless


def solve_with_paths(params: SolveParams, context: Context) -> Solved:
    """Lists the words with their points and witnesses, and counts each tile's if asked to."""
    source = open_source(params, context, SCORING_KEYS)
    solver = context.services.solver
    rules = source.puzzle.rules
    lexicon = source.analysis.vocabulary.lexicon
    context.progress(0, "Searching")
    words: list[SolvedWord] = [
        {"word": word, "points": points, "witnessTileIndices": list(witness)}
        for word, witness, points in solver.solve(
            source.board, rules, lexicon, context.cancel
        ).values()
    ]
    if common := source.analysis.lists.common_words():
        everyday = solver.solve(source.board, rules, (common,), context.cancel)
        for entry in words:
            entry["common"] = entry["word"] in everyday
    report = source.report()
    solved: Solved = {
        "board": source.board.spellings(),
        "wordCount": len(words),
        "score": sum(entry["points"] for entry in words),
        "words": words,
        "puzzleCount": report["puzzleCount"],
        "problems": report["problems"],
    }
    if params.get("tileUse"):
        context.progress(0.5, "Counting the words through each tile")
        solved["tileUse"] = solver.tile_use(source.board, rules, lexicon, context.cancel)
    return solved


def _without_path(entry: SolvedWord) -> PathlessWord:
    pathless: PathlessWord = {"word": entry["word"], "points": entry["points"]}
    if "common" in entry:
        pathless["common"] = entry["common"]
    return pathless
