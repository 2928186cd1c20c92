"""boggle/generate"""

import secrets
from collections.abc import Iterator

from boggle_lsp.analysis.vocabulary import FILE_SETTINGS, file_for
from boggle_lsp.api.brief import avoided_words, brief_for, open_template, theme_words
from boggle_lsp.api.context import Context, Params, Refusal, Result
from boggle_lsp.api.source import Source
from boggle_lsp.document.problems import clip, either
from boggle_lsp.document.schemas import Json
from boggle_lsp.document.settings import value_from_text, value_to_text
from boggle_lsp.document.spans import LINE_END
from boggle_lsp.document.writing import board_lines, board_value, puzzle_text, to_json
from boggle_lsp.engine import search
from boggle_lsp.engine.batch import core_count
from boggle_lsp.engine.board import BLOCK, Board
from boggle_lsp.engine.budget import Cancel, Cancelled
from boggle_lsp.engine.generate.construct import construct
from boggle_lsp.engine.generate.goal import Brief
from boggle_lsp.engine.generate.proofs import Impossible
from boggle_lsp.engine.rules import Rules
from boggle_lsp.engine.trie import Trie


class Interrupted(Cancelled):
    """Cancelled, with the best boards so far for a caller that wants them."""

    def __init__(self, result: Result) -> None:
        super().__init__()
        self.result = result


def generate(params: Params, context: Context) -> Result:
    source = open_template(params, context)
    brief, model = brief_for(params, source), _model(params, source)
    seed = int(params["seed"]) if "seed" in params else secrets.randbelow(1 << 31)
    wanted, seconds = int(params.get("count", 1)), params.get("timeLimit", 10)
    threads = min(int(params.get("threads", core_count())), core_count())
    try:
        harvest = construct(
            brief,
            seed=seed,
            wanted=wanted,
            seconds=seconds,
            threads=threads,
            cancel=context.cancel,
            progress=context.progress,
        )
    except Impossible as proof:
        raise Refusal("impossible", f"No such board exists: {proof}.", source.wire(source.problems)) from None
    finishing = Cancel() if context.cancel.is_set() else context.cancel
    scorers = [(search.scorer_for(trie, brief.rules), trie) for trie in brief.lexicon]

    def described(board: Board) -> Result:
        parts = [scorer.score(search.graph_of(board, trie.codes), finishing) for scorer, trie in scorers]
        score, words = map(sum, zip(*parts, strict=True))
        return {"board": board.rows(), "wordCount": words, "score": score, "text": _text(model, board, source)}

    puzzles = [described(board) for board in harvest.boards]
    result = source.result(seed=seed, puzzles=puzzles)
    if context.cancel.is_set():
        raise Interrupted(result)
    if len(puzzles) == wanted:
        return result
    best = None if puzzles or harvest.nearest is None else described(harvest.nearest)
    unmet = dict(_unmet(brief, harvest.nearest, best, finishing)) if best and harvest.nearest else {}
    unmet = unmet or {"count": f"only {len(puzzles)} of {wanted} different boards were found"}
    message = f"The time limit of {seconds:g} s ran out: {either(unmet.values(), 'and')}."
    more = {"best": best or puzzles[0]} if best or puzzles else {}
    raise Refusal(
        "search-exhausted", message, result["problems"], seed=seed, puzzles=puzzles, unmet=list(unmet), **more
    )


def _unmet(brief: Brief, board: Board, described: Result, cancel: Cancel) -> Iterator[tuple[str, str]]:
    present = search.solve(board, Rules(1), (Trie.build((*brief.required, *brief.avoided)),), cancel)
    if missing := [word for word in brief.required if word not in present]:
        yield "words", f"of the words, the best board lacks {clip(', '.join(missing), 100)}"
    if spelled := [word for word in brief.avoided if word in present]:
        yield "avoid", f"of the words to avoid, the best board has {clip(', '.join(spelled), 100)}"
    for name, key, (low, high) in (("Words", "wordCount", brief.words), ("Score", "score", brief.score)):
        if not low <= described[key] <= high:
            bound, limit = (f"min{name}", low) if described[key] < low else (f"max{name}", high)
            yield bound, f"{bound} is {limit}, but the best board has {described[key]}"
    use = search.tile_use(board, brief.rules, brief.lexicon, cancel) if brief.use_every_tile else []
    if unused := sum(1 for face, users in zip(board.tiles, use, strict=False) if face != BLOCK and not users):
        yield "useEveryTile", f"useEveryTile is set, but no word uses {unused} of the best board's tiles"


def _model(params: Params, source: Source) -> dict[str, Json]:
    """The puzzle without its board. Paths are made to work from the working folder too."""
    puzzle = source.puzzle
    model: dict[str, Json] = {key: setting.value for key, setting in puzzle.given.items()}
    for key in FILE_SETTINGS:
        if (path := file_for(puzzle, key, source.study.folders)) != file_for(puzzle, key, ()):
            model[key] = str(path)
    lists = {"words": theme_words(params, source), "allow": puzzle.allowed, "avoid": avoided_words(params, source)}
    return model | {"board": []} | {key: [listed.word for listed in words] for key, words in lists.items() if words}


def _text(model: dict[str, Json], board: Board, source: Source) -> str:
    """The text form, unless a setting can be said only in JSON."""
    written = {key: value_to_text(model[key]) for key in source.puzzle.given}
    if all(
        value_from_text(key, text.strip()) == model[key] and not LINE_END.search(text) for key, text in written.items()
    ):
        return puzzle_text(model, board_lines(board, source.puzzle.language))
    return to_json(model | {"board": board_value(board, source.puzzle.language)}) + "\n"
