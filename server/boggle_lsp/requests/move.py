"""`boggle/move`: the verdict on the very tiles that a player touched."""

from boggle_lsp.document.settings import SCORING_KEYS
from boggle_lsp.engine.budget import MOST_POINTS, TooManyPoints
from boggle_lsp.features.definitions import definitions_of
from boggle_lsp.features.explanations import points_sum
from boggle_lsp.features.moves import judge_move, next_tiles
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.source import open_source
from boggle_lsp.requests.wire_types import Moved, MoveParams


def move(params: MoveParams, context: Context) -> Moved:
    """Returns the word, the points of this one path, and the tiles that may follow it."""
    source = open_source(params, context, SCORING_KEYS)
    board = source.board
    tiles = list(map(int, params["tiles"]))
    asked = source.word_param(params["word"]) if "word" in params else None
    judged = judge_move(source.analysis, tiles, asked, context.cancel)
    if judged.points > MOST_POINTS:
        raise TooManyPoints
    word = judged.word
    scoring = source.analysis.game.word_rules.scoring
    marks = source.marks([word]).get(word, {})
    if params.get("definitions"):
        for definition in definitions_of(source.analysis, [params.get("word", word)]).values():
            marks["definition"] = definition
    has_sum = judged.reason is None and not judged.is_bonus and scoring.follows_path(board)
    return {
        "board": board.spellings(),
        "word": word,
        "points": judged.points,
        "reason": judged.reason,
        "explanation": judged.explanation,
        "listed": word in source.puzzle.theme,
        "next": next_tiles(board, tiles) if judged.is_path else [],
        "sum": points_sum(scoring.breakdown(word, board, tiles)) if has_sum else None,
        **marks,
        **source.report(),
    }
