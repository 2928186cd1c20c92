"""boggle/witness"""

from boggle_lsp.api.context import Context, Params, Result
from boggle_lsp.api.source import PATHS, open_source


def witness(params: Params, context: Context) -> Result:
    source, limit = open_source(params, context, PATHS), int(params.get("limit", 1))
    found = source.study.finder(source.board).paths(source.word(params), limit + 1, context.cancel)
    paths = [list(path) for path in found[:limit]]
    return source.result(
        board=source.board.rows(),
        found=bool(paths),
        witnessTileIndices=paths[0].copy() if paths else [],
        paths=paths,
        more=len(found) > limit,
    )
