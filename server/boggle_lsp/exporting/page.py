"""The page to play: one HTML file that holds its puzzles, its styles and its scripts."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letters import LOOSE_SIGNS
from boggle_lsp.exporting.board import draw_board
from boggle_lsp.exporting.environment import render_template
from boggle_lsp.exporting.geometry import CELL
from boggle_lsp.exporting.instructions import title_of
from boggle_lsp.exporting.page_puzzle import puzzle_data
from boggle_lsp.game.answer_key import AnswerKey

# The alphabets and their marks, and the wide Latin capitals of East Asian keyboards.
_TYPED = "".join(map(chr, chain(range(0x21, 0x2000), range(0xFF21, 0xFF3B))))


def render_page(puzzles: Sequence[AnswerKey], cancel: Cancel) -> str:
    """Returns a page that plays one or more puzzles."""
    languages = list(dict.fromkeys(key.puzzle.language for key in puzzles))
    boards = []
    played = []
    for key in puzzles:
        cancel.check()
        boards.append(draw_board(key))
        played.append(puzzle_data(key) | {"typing": languages.index(key.puzzle.language)})
    data = {"cell": CELL, "typing": list(map(typing_tables, languages)), "puzzles": played}
    return str(
        render_template("page/page.html", title=title_of(puzzles[0]), boards=boards, data=data)
    )


@lru_cache(maxsize=16)
def typing_tables(language: Language) -> dict[str, list[tuple[str, str]]]:
    """Returns the tables by which the page spells a typed word in tiles, as `Language.spell` does.

    They say what to replace before the text is put in capitals, and what after, longest first.
    """
    long_letters = [letter for letter in language.alphabet if len(letter) > 1]
    look_alikes = [letter.translate(str.maketrans(LOOSE_SIGNS)) for letter in long_letters]
    own_folds = [written for written, _ in language.own_folds]
    capitals = [character for character in _TYPED if character.upper() == character]
    folds = {
        written: language.spell(written)
        for written in (*own_folds, *long_letters, *look_alikes, *capitals)
    }
    # A long letter is listed even where it stays as it is, so that no fold changes a part of it.
    needed = [(written, played) for written, played in folds.items() if played != written[0]]
    return {
        "capitals": list(language.uppers.items()),
        "folds": sorted(needed, key=lambda fold: -len(fold[0])),
    }
