"""Everything worth saying about a document."""

from collections.abc import Iterator

from boggle_lsp.analysis.study import Analysis, Study
from boggle_lsp.analysis.verdicts import Verdict
from boggle_lsp.analysis.vocabulary import load_list, searchable
from boggle_lsp.analysis.why_not import why_not
from boggle_lsp.document.editing import set_setting
from boggle_lsp.document.problems import Fix, Note, Problem, clip, counted
from boggle_lsp.document.puzzle import Listed, Puzzle
from boggle_lsp.document.spans import Span
from boggle_lsp.engine import search
from boggle_lsp.engine.board import BLOCK, Board, Path
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.letters import MAX_WORD_LETTERS, is_word, letters_of
from boggle_lsp.engine.rules import Rules

_MOST_TILE_HINTS = 200


def diagnose(analysis: Analysis, cancel: Cancel) -> list[Problem]:
    """In file order. A problem of a pack's defaults is given once."""

    def collect() -> list[Problem]:
        found = {(p.span, p.code, p.message): p for study in analysis.studies for p in problems_of(study, cancel)}
        return sorted(found.values(), key=lambda problem: problem.span.start)

    return analysis.once("problems", collect)


def problems_of(study: Study, cancel: Cancel) -> Iterator[Problem]:
    cancel.check()
    puzzle = study.puzzle
    yield from puzzle.problems
    yield from study.vocabulary.problems
    yield from filter(None, map(unsearchable, (*puzzle.candidates, *puzzle.allowed, *puzzle.avoided)))
    first_seen: dict[tuple[str, str | None], Span] = {}
    for verdict in study.verdicts(cancel):
        first = first_seen.setdefault((verdict.listed.word, verdict.listed.player), verdict.listed.span)
        if (verdict.reason or verdict.path is None) and searchable(verdict.listed.word):
            yield from _verdict_problems(study, verdict, first, cancel)
    if puzzle.board:
        yield from _avoided_words(study, puzzle.board, cancel)
        yield from _unused_tiles(study, puzzle.board, cancel)


def unsearchable(listed: Listed) -> Problem | None:
    if not is_word(listed.word):
        return Problem(
            "invalid-word", f"“{clip(listed.word)}” is not a word: it must be letters only.", listed.span, "words"
        )
    if not searchable(listed.word):
        return Problem(
            "too-large", f"This word is longer than the limit of {MAX_WORD_LETTERS} letters.", listed.span, "words"
        )
    return None


def exhausted(listed: Listed) -> Problem:
    message = f"The search for {clip(listed.word)} ran out of budget, so it is unknown whether it has a path."
    return Problem("search-exhausted", message, listed.span, "words")


def _verdict_problems(study: Study, verdict: Verdict, first: Span, cancel: Cancel) -> Iterator[Problem]:
    puzzle, (word, span, _) = study.puzzle, verdict.listed
    name = clip(word)
    if verdict.path is None and puzzle.board:
        yield exhausted(verdict.listed)
    if verdict.reason == "too-short":
        message = (
            f"{name} has {counted(len(letters_of(word)), 'letter')}; words need {puzzle.rules.min_letters} or more."
        )
        yield Problem("too-short", message, span, "words")
    elif verdict.reason == "no-path":
        cause = why_not(study, word, cancel)
        notes = tuple(Note(puzzle.tile_spans[tile], remark) for tile, remark in cause.tiles)
        fixes = (
            (Fix("Set {}: {}".format(*cause.remedy), tuple(set_setting(puzzle, *cause.remedy))),)
            if cause.remedy
            else ()
        )
        notes = notes or (Note(puzzle.anchor, "The board"),)
        yield Problem("no-path", f"{name} has no path: {cause.message}.", span, "words", fixes, notes)
    elif verdict.reason == "not-in-dictionary":
        yield Problem("not-in-dictionary", f"{name} is not in the dictionary.", span, "words")
    elif verdict.reason == "duplicate":
        yield Problem(
            "duplicate", f"{name} is already in this list.", span, "words", related=(Note(first, "First listed here"),)
        )
    elif verdict.reason == "shared":
        yield Problem("shared", f"Another player also found {name}, so it scores for neither.", span, "words")


def _avoided_words(study: Study, whole: Board, cancel: Cancel) -> Iterator[Problem]:
    """Judged on the fixed tiles only, since a wildcard could spell anything."""
    puzzle = study.puzzle
    if not puzzle.avoided and "avoidFile" not in puzzle.settings:
        return
    board = whole.without_wildcards()
    paths = study.finder(board).witnesses((w.word for w in puzzle.avoided if searchable(w.word)), cancel)
    for listed in puzzle.avoided:
        if path := paths.get(listed.word):
            yield _avoided(study, board, listed.word, path, listed.span)
        elif path is None and searchable(listed.word):
            yield exhausted(listed)
    if "avoidFile" in puzzle.settings:
        wordlist, problems = load_list(puzzle, "avoidFile", study.folders)
        yield from problems
        lexicon = (wordlist.trie,) if wordlist else ()
        try:
            found = study.memo.recall((board, lexicon), lambda: search.solve(board, Rules(1), lexicon, cancel))
        except SearchExhausted:
            yield exhausted(Listed("the avoided words", puzzle.place_of("avoidFile")))
            return
        for word in found.keys() - paths.keys():
            yield _avoided(study, board, word, found[word], puzzle.tile_spans[found[word][0]])


def _avoided(study: Study, board: Board, word: str, path: Path, span: Span) -> Problem:
    puzzle = study.puzzle
    where = f"board {study.index + 1}" if len(puzzle.document.drafts) > 1 else "the board"
    message = f"The avoided word {clip(word)} is on {where}: {route(board, path)}."
    return Problem("avoided-word", message, span, "words", related=_steps(puzzle, word, path))


def _steps(puzzle: Puzzle, word: str, path: Path) -> tuple[Note, ...]:
    return tuple(Note(puzzle.tile_spans[tile], f"Tile {step} of {clip(word)}") for step, tile in enumerate(path, 1))


def route(board: Board, path: Path) -> str:
    """Such as `C (1,1) → A (1,2)`: rows and columns, counted from 1."""
    width = board.shape.width
    return " → ".join(f"{board.tiles[tile]} ({tile // width + 1},{tile % width + 1})" for tile in path)


def _unused_tiles(study: Study, board: Board, cancel: Cancel) -> list[Problem]:
    """Not without a dictionary, where filler is expected, nor while tiles are still open."""
    if study.vocabulary.wordlist is None or study.open_tiles or not (use := study.survey(search.tile_use, cancel)):
        return []
    unused = [tile for tile, users in enumerate(use) if not users and board.tiles[tile] != BLOCK]
    spans = study.puzzle.tile_spans
    return [Problem("unused-tile", f"No word uses this {board.tiles[t]}.", spans[t]) for t in unused[:_MOST_TILE_HINTS]]
