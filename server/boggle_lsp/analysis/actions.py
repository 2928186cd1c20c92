"""Quick fixes, and actions on a whole puzzle."""

import difflib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boggle_lsp.analysis.completion.offers import as_written
from boggle_lsp.analysis.diagnostics import diagnose
from boggle_lsp.analysis.study import Analysis, Study
from boggle_lsp.document import editing
from boggle_lsp.document.formatting import convert
from boggle_lsp.document.problems import Fix, Problem, clip
from boggle_lsp.document.puzzle import Listed, Puzzle
from boggle_lsp.document.spans import Edit, Span, insertion, line_around
from boggle_lsp.engine import search
from boggle_lsp.engine.budget import Cancel

_MOST_FIXED = 50  # problems in one selection
_FAILURES = ("invalid-word", "too-short", "no-path", "not-in-dictionary", "duplicate")


class Action(NamedTuple):
    title: str
    kind: str
    edits: Sequence[Edit]
    problem: Problem | None = None
    sure: bool = False


def quick_fixes(analysis: Analysis, selection: Span, spoilers: bool, cancel: Cancel) -> Iterator[Action]:
    for problem in [problem for problem in diagnose(analysis, cancel) if problem.span.touches(selection)][:_MOST_FIXED]:
        fixes = list(problem.fixes)
        study = analysis.study_at(problem.span.start)
        listed = next((word for word in study.puzzle.candidates if word.span == problem.span), None)
        if listed and problem.code in _FAILURES and not study.puzzle.audit:
            fixes += _word_fixes(study, listed, problem.code, spoilers, cancel)
        yield from (Action(title, "quickfix", edits, problem, sure) for title, edits, sure in fixes if edits)


def _word_fixes(study: Study, listed: Listed, code: str, spoilers: bool, cancel: Cancel) -> Iterator[Fix]:
    puzzle, name = study.puzzle, clip(listed.word)
    if code == "invalid-word":
        yield from _as_player_header(puzzle, listed)
    if code != "duplicate" and spoilers:
        taken = {other.word for other in puzzle.candidates if other.player == listed.player}
        for word in _nearest(listed.word, [w for w in study.survey(search.solve, cancel) or () if w not in taken]):
            yield Fix(f"Change to {word}", (Edit(listed.span, as_written(puzzle, word)),))
    if code == "not-in-dictionary":
        allowing = editing.add_words(puzzle, "allow", [as_written(puzzle, listed.word)])
        yield Fix(f"Allow {name}: add it to allow", tuple(allowing))
    removal = tuple(editing.remove_words(puzzle, {listed.span}))
    yield (
        Fix(f"Remove the duplicate {name}", removal, sure=True)
        if code == "duplicate"
        else Fix(f"Remove {name}", removal)
    )


def _as_player_header(puzzle: Puzzle, listed: Listed) -> Iterator[Fix]:
    """A name with signs in it, such as `O'Neil:`, was read as a word, since it is no key."""
    text = puzzle.document.text
    if puzzle.document.form == "text" and listed.word.endswith(":"):
        line = line_around(text, listed.span.start)
        header = text[line.start : listed.span.end].lstrip()
        if header.count(":") == 1 and header[0].isalpha():
            yield Fix(f"Change to player {clip(header)}", (insertion(listed.span.end - len(header), "player "),))


def _nearest(word: str, words: Sequence[str]) -> list[str]:
    """Up to three, by the number of keystrokes that part them, then by likeness."""
    alike = difflib.get_close_matches(word, [other for other in words if abs(len(other) - len(word)) <= 2], 30, 0.5)
    distances = {other: _keystrokes(word, other) for other in alike}
    return [other for other in alike if distances[other] == min(distances.values())][:3]


def _keystrokes(one: str, other: str) -> int:
    """The edit distance, where swapping two neighbours counts as one."""
    rows = [list(range(len(other) + 1))]
    for i, a in enumerate(one, 1):
        rows.append([i])
        for j, b in enumerate(other, 1):
            swapped = rows[i - 2][j - 2] if i > 1 and j > 1 and one[i - 2 : i] == b + other[j - 2] else i + j
            rows[i].append(min(rows[i - 1][j] + 1, rows[i][j - 1] + 1, rows[i - 1][j - 1] + (a != b), swapped + 1))
    return rows[-1][-1]


def rewritable(puzzle: Puzzle) -> bool:
    """Rewriting a board that was read with doubt would make the guess permanent."""
    doubts = [
        p
        for p in puzzle.problems
        if p.serious and p.topic == "board" and p.code not in ("missing-board", "unknown-setting")
    ]
    return not doubts and not puzzle.audit


def _verdict_actions(study: Study, spoilers: bool, cancel: Cancel) -> Iterator[Action]:
    """These rest on the rules, so they wait until no setting has an error."""
    puzzle = study.puzzle
    listed = {word for word, _, player in puzzle.candidates if player is None}
    found = study.survey(search.solve, cancel) if spoilers else None
    if missing := [as_written(puzzle, word) for word in found or () if word not in listed]:
        yield Action("Add the missing words", "source.addMissingWords", editing.add_words(puzzle, "words", missing))
    if failing := {verdict.listed.span for verdict in study.verdicts(cancel) if verdict.reason in _FAILURES}:
        yield Action("Remove the failing words", "source.removeFailingWords", editing.remove_words(puzzle, failing))


def source_actions(analysis: Analysis, offset: int, spoilers: bool, cancel: Cancel) -> Iterator[Action]:
    study = analysis.study_at(offset)
    puzzle, board = study.puzzle, study.puzzle.board
    if board is None or not rewritable(puzzle):
        return
    if not any(p.severity == "error" and p.topic != "title" for p in (*puzzle.problems, *study.vocabulary.problems)):
        yield from _verdict_actions(study, spoilers, cancel)
    if moves := [edit for section in puzzle.draft.sections for edit in editing.sort_words(puzzle, section)]:
        yield Action("Sort the words", "source.sortWords", moves)
    yield Action("Rotate the board clockwise", "source.rotateBoard", editing.replace_board(puzzle, board.rotated()))
    yield Action(
        "Mirror the board left to right", "source.mirrorBoard", editing.replace_board(puzzle, board.mirrored())
    )
    if converted := convert(analysis.document):
        form = "JSON" if puzzle.document.form == "text" else "text"
        yield Action(f"Convert to {form}", "source.convert", [Edit(Span(0, len(analysis.text)), converted)])
