"""`boggle/witness`: the paths of one word, whatever its length and the dictionary."""

from boggle_lsp.document.settings import SCORING_KEYS
from boggle_lsp.requests.audit import open_with_word
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.wire_types import WitnessAuditParams, Witnessed, WitnessPuzzleParams


def witness(params: WitnessPuzzleParams | WitnessAuditParams, context: Context) -> Witnessed:
    """Returns the word's first `limit` paths, and whether it has more."""
    source, word = open_with_word(params, context)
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
