"""`boggle/score`: the totals of many boards."""

from itertools import repeat

from boggle_lsp.document import kinds
from boggle_lsp.document.board.notations import WILDCARD_SIGNS
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.settings import SCORING_KEYS
from boggle_lsp.document.spans import at_pointer
from boggle_lsp.engine.backends.encoded import UNSCORED
from boggle_lsp.engine.budget import Cancel, SearchExhausted, until_stopped
from boggle_lsp.engine.search.solver import BoardScorer
from boggle_lsp.engine.search.threads import Chunks, core_count, in_parallel
from boggle_lsp.features.diagnostics import noting_fallback
from boggle_lsp.game.puzzle_lists import foreign_spellings, foreign_tiles
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import Refusal
from boggle_lsp.requests.plain_boards import plain_boards
from boggle_lsp.requests.source import Source, open_settings
from boggle_lsp.requests.wire_types import ErrorCode, Problem, Scored, ScoreParams

_LARGEST_CHUNK = 2048  # boards
_LEAST_TEXT = 1000  # characters in a chunk; for less, handing it out costs more than scoring it
_CHUNKS_PER_THREAD = 16  # at least, so that the threads finish together
_MOST_PROBLEMS = 100
_REFUSAL_CODES: dict[str, ErrorCode] = {
    "too-large": "too-large",
    "search-exhausted": "search-exhausted",
}


class EachScored:
    """The totals of each board of a request, which its threads fill in.

    A board that has an error gets the score `UNSCORED`.
    """

    def __init__(self, texts: list[str], source: Source) -> None:
        self.scores = [0] * len(texts)
        self.word_counts = [0] * len(texts)
        self.setting_problems = source.problems(
            found for found in source.diagnostics if found.is_serious
        )
        self.board_problems: list[tuple[int, Problem]] = []  # each with its board's index
        self.lone_rows: list[int] = []  # the indices of the boards that have only one row
        self._texts = texts
        self._source = source
        language = source.puzzle.language
        doubted = foreign_spellings(language.alphabet, language, source.analysis.vocabulary.lexicon)
        self._plain = plain_boards(source.puzzle.game_settings, language, frozenset(doubted))

    def score(self, indices: range, scorer: BoardScorer, stop: Cancel) -> None:
        """Scores the plain boards among some all at once, and then each of the others."""
        chunk = slice(indices.start, indices.stop)
        adjacencies, shown = self._plain.pack(self._texts[chunk])
        packed = scorer.score_packed(self._plain.tiles, adjacencies, shown, stop)
        self.scores[chunk], self.word_counts[chunk] = packed
        if UNSCORED in packed.scores:
            for index in until_stopped(indices, stop):
                if self.scores[index] == UNSCORED:
                    problems = self._source.problems(self._score_alone(index, scorer, stop))
                    self.board_problems += [(index, problem) for problem in problems]

    def _score_alone(self, index: int, scorer: BoardScorer, stop: Cancel) -> list[Diagnostic]:
        """Parses and scores one board, and returns the remarks on it."""
        place = at_pointer(f"/boards/{index}")
        board, remarks = self._plain.read(self._texts[index], place)
        if board is None:
            return remarks
        if board.topology.height == 1:
            self.lone_rows.append(index)
        vocabulary = self._source.analysis.vocabulary
        if vocabulary.wordlist:
            language = self._source.puzzle.language
            remarks += foreign_tiles(board, repeat(place), language, vocabulary.lexicon)
        try:
            self.scores[index], self.word_counts[index] = scorer.score(board, stop)
        except SearchExhausted:
            exhausted = kinds.SCORING_EXHAUSTED.at(place)
            remarks.append(noting_fallback(exhausted, self._source.analysis.solver.backend))
        return remarks


def score(params: ScoreParams, context: Context) -> Scored:
    """Scores every board, or refuses the request if any has an error."""
    scored = score_each(params, context)
    board_problems = [problem for _, problem in scored.board_problems]
    if errors := [problem for problem in board_problems if problem["severity"] == "error"]:
        first = errors[0]
        code = _REFUSAL_CODES.get(first["code"], "invalid-puzzle")
        message = f"boards[{scored.scores.index(UNSCORED)}]: {first['message']}"
        raise Refusal(code, message, errors[:_MOST_PROBLEMS])
    result: Scored = {"scores": scored.scores, "wordCounts": scored.word_counts}
    if problems := [*scored.setting_problems, *board_problems]:
        result["problems"] = problems
    return result


def score_each(params: ScoreParams, context: Context) -> EachScored:
    """Scores the boards, and goes on past a bad one, for callers that stream."""
    source = open_settings(params.get("settings", {}), context, SCORING_KEYS)
    batch = EachScored(params["boards"], source)
    count = len(params["boards"])
    fewest = _fewest_in_a_chunk(params["boards"][:_LEAST_TEXT])
    threads = max(1, min(int(params.get("threads", count)), core_count(), count // fewest))
    chunk_size = max(fewest, min(_LARGEST_CHUNK, count // (_CHUNKS_PER_THREAD * threads)))
    chunks = Chunks(count, "boards", context.progress)
    lexicon = source.analysis.required_lexicon()[:1]

    def work(stop: Cancel) -> None:
        scorer = context.services.solver.scorer(source.analysis.game.word_rules, lexicon)
        while indices := chunks.take(chunk_size):
            batch.score(indices, scorer, stop)

    in_parallel(work, threads, context.cancel)
    batch.board_problems.sort(key=lambda indexed: indexed[0])
    return batch


def _fewest_in_a_chunk(sample: list[str]) -> int:
    """Judges by some boards how many are worth handing out. One with wildcards takes far longer."""
    text = "".join(sample)
    if not text or any(sign in text for sign in WILDCARD_SIGNS):
        return 1
    return 1 + _LEAST_TEXT * len(sample) // len(text)
