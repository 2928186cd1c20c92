"""A sheet to print: one HTML file with a page for each puzzle, and then the answer key."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from boggle_lsp.base.wording import display_width
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.exporting import geometry, sheet_layout
from boggle_lsp.exporting.board import DrawnPath, draw_board
from boggle_lsp.exporting.environment import render_template
from boggle_lsp.exporting.instructions import instructions, scoring_note, title_of
from boggle_lsp.game.answer_key import Answer, AnswerKey
from boggle_lsp.game.drawing import coordinates
from boggle_lsp.rules.straight import DIRECTION_NAMES

# Text of more columns than these is set in smaller type.
_LONG_TITLE = 36
_LONG_CLUE = 80


_MOST_DRAWINGS = 12  # of one board; the paths that then still overlap are given in words
# The drawings stand beside the words up to this width in millimetres, and this many theme words.
_WIDEST_BESIDE = 115
_MOST_BESIDE = 20


def render_sheet(puzzles: Sequence[AnswerKey], cancel: Cancel, *, with_key: bool = True) -> str:
    """Returns the whole file. Without the key, it holds no answer but the words of a bank."""
    pages = []
    keys = []
    for key in puzzles:
        cancel.check()
        number = key.puzzle.index + 1 if len(puzzles) > 1 else None
        pages.append(_puzzle_page(key, number))
        if with_key and key.answers:
            keys.append(
                render_template(
                    "sheet/key.html", printed=printed_key(key), title=title_of(key), number=number
                )
            )
    return render_template(
        "sheet/sheet.html",
        title=title_of(puzzles[0]) if len(puzzles) == 1 else f"{len(puzzles)} puzzles",
        layout=sheet_layout,
        pages=pages,
        keys=keys,
    )


def _puzzle_page(key: AnswerKey, number: int | None) -> str:
    topology = key.board.topology
    words = [answer.spelling for answer in key.theme]
    if key.game.goal.seeks_theme:
        lines = sheet_layout.lines_for_theme(words)
    else:
        lines = sheet_layout.lines_for_any(topology, len(key.answers))
    return render_template(
        "sheet/puzzle.html",
        key=key,
        title=title_of(key),
        number=number,
        has_long_title=display_width(title_of(key)) > _LONG_TITLE,
        has_long_clue=display_width(key.puzzle.settings.clue) > _LONG_CLUE,
        instructions=instructions(key),
        scoring=scoring_note(key),
        board=draw_board(key),
        size=sheet_layout.board_size(topology),
        bank=sheet_layout.bank_columns(words) if key.game.goal.bank(key.puzzle) else None,
        lines=lines,
    )


class Drawing(NamedTuple):
    """The board, with some of the theme words on it."""

    svg: str
    answers: Sequence[Answer]


class ThemeWord(NamedTuple):
    """A theme word, and where it is in words."""

    answer: Answer
    place: str


class LengthGroup(NamedTuple):
    """The words of one length."""

    length: int
    answers: list[Answer]


class PrintedKey(NamedTuple):
    """All that the key shows of one puzzle."""

    key: AnswerKey
    drawings: list[Drawing]
    drawing_width: float
    is_beside_words: bool  # or else above them
    theme: list[ThemeWord]
    others: list[LengthGroup]
    bonus: list[LengthGroup]
    scores_by_path: bool


def printed_key(key: AnswerKey) -> PrintedKey:
    board = key.board
    groups = _without_overlap(key.theme) if board.straight is None else [list(key.theme)]
    drawings = [Drawing(_draw(key, group), group) for group in groups or [[]]]
    drawn = {answer.word for group in groups for answer in group}
    width = sheet_layout.key_width(board.topology, has_paths=bool(key.theme))
    return PrintedKey(
        key,
        drawings,
        width,
        len(drawings) * width <= _WIDEST_BESIDE and len(key.theme) <= _MOST_BESIDE,
        [ThemeWord(each, _place(board, each, each.word in drawn)) for each in key.theme],
        _by_length(answer for answer in key.others if answer.role != "bonus"),
        _by_length(answer for answer in key.others if answer.role == "bonus"),
        not key.game.goal.seeks_theme and key.game.word_rules.scoring.follows_path(board),
    )


def _without_overlap(answers: Sequence[Answer]) -> list[list[Answer]]:
    """Groups words that share no tile, since nobody can follow bending paths that do."""
    groups: list[tuple[set[int], list[Answer]]] = [(set(), []) for _ in range(_MOST_DRAWINGS)]
    for answer in answers:
        for taken, group in groups:
            if taken.isdisjoint(answer.path):
                taken.update(answer.path)
                group.append(answer)
                break
    return [group for _, group in groups if group]


def _draw(key: AnswerKey, answers: Sequence[Answer]) -> str:
    paths = [DrawnPath(answer.word, answer.path, answer.is_spangram) for answer in answers]
    return draw_board(key, paths)


def _place(board: Board, answer: Answer, is_drawn: bool) -> str:
    """Gives the row and column where a word starts, and its direction if it has only one."""
    named = answer.path[:1] if is_drawn else answer.path
    place = " ".join(coordinates(board, index) for index in named)
    if board.straight is None or len(answer.path) < 2:
        return place
    return f"{place} {DIRECTION_NAMES[geometry.direction_of(board, *answer.path[:2])]}"


def _by_length(answers: Iterable[Answer]) -> list[LengthGroup]:
    groups = defaultdict(list)
    for answer in answers:
        groups[len(letters_of(answer.word))].append(answer)
    return [LengthGroup(length, groups[length]) for length in sorted(groups, reverse=True)]
