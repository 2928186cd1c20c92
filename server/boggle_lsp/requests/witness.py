"""`boggle/witness`: the paths of one word, whatever its length and the dictionary."""

from typing import cast

from boggle_lsp.requests.audit import open_record
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.source import PATH_KEYS, SCORING_KEYS, open_source
from boggle_lsp.requests.wire_types import WitnessAuditParams, Witnessed, WitnessPuzzleParams


def witness(params: WitnessPuzzleParams | WitnessAuditParams, context: Context) -> Witnessed:
    """Returns the word's first `limit` paths, and whether it has more."""
    if "boardRows" in params:
        record = cast(WitnessAuditParams, params)
        source, word = open_record(record, context), record["candidateWord"]
    else:
        source = open_source(params, context, PATH_KEYS)
        word = source.word_param(params["word"])
    limit = int(params.get("limit", 1))
    found = source.analysis.finder(source.board).paths(word, limit + 1, context.cancel)
    report = source.report()
    witnessed: Witnessed = {
        "board": source.board.spellings(),
        "found": bool(found),
        "witnessTileIndices": list(found[0]) if found else [],
        "paths": [list(path) for path in found[:limit]],
        "more": len(found) > limit,
        "puzzleCount": report["puzzleCount"],
        "problems": report["problems"],
    }
    if found and source.analysis.shows_other_paths and not source.errors_in(SCORING_KEYS):
        best = source.key.best_path(word)
        scoring = source.key.game.word_rules.scoring
        if scoring.follows_path(source.board):
            witnessed["points"] = scoring.points(word, source.board, best)
        witnessed["bestPath"] = list(source.key.path(word, best))
    return witnessed
