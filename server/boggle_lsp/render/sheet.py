"""A sheet to print: one HTML file with a page for each puzzle, and then the answer key."""

from collections.abc import Sequence

from boggle_lsp.base.columns import display_width
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.render import sheet_layout
from boggle_lsp.render.answer_key import answer_key
from boggle_lsp.render.board import draw_board
from boggle_lsp.render.environment import render_template
from boggle_lsp.render.instructions import instructions, scoring_note
from boggle_lsp.render.puzzles import PuzzleFacts

# Text of more columns than these is set in smaller type.
_LONG_TITLE = 36
_LONG_CLUE = 80


def render_sheet(puzzles: Sequence[PuzzleFacts], cancel: Cancel, *, with_key: bool = True) -> str:
    """Returns the whole file. Without the key, it holds no answer but the words of a bank."""
    pages = []
    keys = []
    for facts in puzzles:
        cancel.check()
        number = facts.puzzle.index + 1 if len(puzzles) > 1 else None
        pages.append(_puzzle_page(facts, number))
        if with_key and facts.answers:
            keys.append(render_template("sheet/key.html", key=answer_key(facts), number=number))
    return render_template(
        "sheet/sheet.html",
        title=puzzles[0].title if len(puzzles) == 1 else f"{len(puzzles)} puzzles",
        layout=sheet_layout,
        pages=pages,
        keys=keys,
    )


def _puzzle_page(facts: PuzzleFacts, number: int | None) -> str:
    topology = facts.board.topology
    words = [answer.written for answer in facts.theme]
    if facts.game == "all-words":
        lines = sheet_layout.lines_for_any(topology, len(facts.answers))
    else:
        lines = sheet_layout.lines_for_theme(words)
    return render_template(
        "sheet/puzzle.html",
        facts=facts,
        number=number,
        has_long_title=display_width(facts.title) > _LONG_TITLE,
        has_long_clue=display_width(facts.clue) > _LONG_CLUE,
        instructions=instructions(facts),
        scoring=scoring_note(facts),
        board=draw_board(facts.puzzle),
        size=sheet_layout.board_size(topology),
        bank=sheet_layout.bank_columns(words) if facts.game == "word-bank" else None,
        lines=lines,
    )
