"""`boggle/witness`: the paths of one word, whatever its length and the dictionary."""

from boggle_lsp.api.context import Context
from boggle_lsp.api.params import WitnessParams
from boggle_lsp.api.results import Witnessed
from boggle_lsp.api.source import PATH_KEYS, open_source


def witness(params: WitnessParams, context: Context) -> Witnessed:
    """Returns the word's first `limit` paths, and whether it has more."""
    source = open_source(params, context, PATH_KEYS)
    word = source.word_param(params["word"])
    limit = int(params.get("limit", 1))
    found = source.analysis.finder(source.board).paths(word, limit + 1, context.cancel)
    return {
        "board": source.board.spellings(),
        "found": bool(found),
        "witnessTileIndices": list(found[0]) if found else [],
        "paths": [list(path) for path in found[:limit]],
        "more": len(found) > limit,
        **source.report(),
    }
