"""A sheet to print: one HTML file with a page for each puzzle, and then the answer key."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from boggle_lsp.base.wording import display_width
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.topology import WordPaths
from boggle_lsp.exporting import sheet_layout
from boggle_lsp.exporting.board import direction_of, draw_board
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
            keys.append(_printed_key(key, number))
    return render_template(
        "sheet/sheet.html",
        title=title_of(puzzles[0]) if len(puzzles) == 1 else f"{len(puzzles)} puzzles",
        layout=sheet_layout,
        pages=pages,
        keys=keys,
    )


def _puzzle_page(key: AnswerKey, number: int | None) -> str:
    return render_template(
        "sheet/puzzle.html",
        key=key,
        title=title_of(key),
        number=number,
        has_long_title=display_width(title_of(key)) > _LONG_TITLE,
        has_long_clue=display_width(key.puzzle.settings.clue) > _LONG_CLUE,
        instructions=instructions(key),
        scoring=scoring_note(key),
        board=draw_board(key, {}),
        theme_words=[answer.spelling for answer in key.theme],
        layout=sheet_layout,
    )


def _printed_key(key: AnswerKey, number: int | None) -> str:
    """Draws the theme words on one or more boards, and lists the other words by length."""
    board = key.board
    groups = _drawn_together(board, key.theme)
    drawn = {word for paths in groups for word in paths}
    width = sheet_layout.key_width(board.topology, has_paths=bool(key.theme))
    return render_template(
        "sheet/key.html",
        key=key,
        title=title_of(key),
        number=number,
        drawings=[(paths, draw_board(key, paths)) for paths in groups],
        drawing_width=width,
        is_beside_words=len(groups) * width <= _WIDEST_BESIDE and len(key.theme) <= _MOST_BESIDE,
        theme=[(answer, _place(board, answer, answer.word in drawn)) for answer in key.theme],
        others=_by_length(answer for answer in key.others if answer.role != "bonus"),
        bonus=_by_length(answer for answer in key.others if answer.role == "bonus"),
    )


def _drawn_together(board: Board, answers: Sequence[Answer]) -> list[WordPaths]:
    """Returns the words of each drawing. Nobody can follow bending paths that share a tile."""
    if board.straight is not None or not answers:
        return [{answer.word: answer.path for answer in answers}]
    groups: list[tuple[set[int], WordPaths]] = [(set(), {}) for _ in range(_MOST_DRAWINGS)]
    for answer in answers:
        for taken, paths in groups:
            if taken.isdisjoint(answer.path):
                taken.update(answer.path)
                paths[answer.word] = answer.path
                break
    return [paths for _, paths in groups if paths]


def _place(board: Board, answer: Answer, is_drawn: bool) -> str:
    """Gives the row and column where a word starts, and its direction if it has only one."""
    named = answer.path[:1] if is_drawn else answer.path
    place = " ".join(coordinates(board, index) for index in named)
    if board.straight is None or len(answer.path) < 2:
        return place
    return f"{place} {DIRECTION_NAMES[direction_of(board, *answer.path[:2])]}"


def _by_length(answers: Iterable[Answer]) -> list[tuple[int, list[Answer]]]:
    """Returns each length with its words, from the longest."""
    groups = defaultdict(list)
    for answer in answers:
        groups[len(letters_of(answer.word))].append(answer)
    return sorted(groups.items(), reverse=True)
