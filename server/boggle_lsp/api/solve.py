"""boggle/solve"""

from boggle_lsp.analysis.vocabulary import common_words
from boggle_lsp.api.context import Context, Params, Result
from boggle_lsp.api.source import SCORING, open_source
from boggle_lsp.engine import search
from boggle_lsp.engine.letters import letters_of


def solve(params: Params, context: Context) -> Result:
    source = open_source(params, context, SCORING)
    board, rules, lexicon = source.board, source.puzzle.rules, source.study.vocabulary.lexicon
    context.progress(0, "Searching")
    found = search.solve(board, rules, lexicon, context.cancel)
    words: list[Result] = [{"word": word, "points": rules.points(len(letters_of(word)))} for word in found]
    if params.get("paths", True):
        for entry, path in zip(words, found.values(), strict=True):
            entry["witnessTileIndices"] = list(path)
    if common := common_words(source.puzzle):
        everyday = search.solve(board, rules, (common,), context.cancel)
        for entry in words:
            entry["common"] = entry["word"] in everyday
    result = {"board": board.rows(), "wordCount": len(words), "score": sum(w["points"] for w in words), "words": words}
    if params.get("tileUse"):
        context.progress(0.5, "Counting the words through each tile")
        result["tileUse"] = search.tile_use(board, rules, lexicon, context.cancel)
    return source.result(**result)
