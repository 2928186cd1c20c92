"""Decides whether the line above a board is its title, and says so."""

from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.board.layout import SQUARES, RowLayout
from boggle_lsp.document.board.notations import COMMAS, Line, letter_case, mostly_single
from boggle_lsp.document.board.rectangle import lay_out
from boggle_lsp.document.diagnostic import Diagnostic, Fix, replacing
from boggle_lsp.document.spans import Span, Token
from boggle_lsp.engine.model.language import visible
from boggle_lsp.engine.model.letters import MAX_TILE_LETTERS


def title_of(line: Line) -> Token:
    """Returns a line as a title, without the empty cells and quotes that a spreadsheet adds."""
    title = Span(line.start, line.end).stripped(line.source, f' \t"{COMMAS}')
    return Token(visible(title.of(line.source)), line.place(title.start, title.end))


def mark_as_title(span: Span, title: str, *, sure: bool = False) -> Fix:
    """Makes the fix that puts `title:` before a line."""
    return replacing(span, f"title: {title}", "Mark it as the title", sure=sure)


def is_title(line: Line, following: Line, below: RowLayout) -> bool:
    """Whether `line`, which is not mostly single tiles, is a title.

    `below` is the board that starts at `following` if it is.
    """
    if below.height < 2 or _is_board_above_words(line, following, below):
        return False
    if len(line.rows) > 1 and all(row.may_have_width(below.width) for row in line.rows):
        return False
    is_unlike_the_rows = not following.is_bare or line.case != following.case
    is_set_apart = following.after_gap and is_unlike_the_rows
    return is_set_apart or not _fits_as_row(line, below)


def _is_board_above_words(line: Line, following: Line, below: RowLayout) -> bool:
    """Whether `line` is a whole board, and what follows the blank line is its words."""
    starts_with_tiles = not following.is_bare and mostly_single(below.rows[0].tiles)
    if not following.after_gap or starts_with_tiles:
        return False
    uniform = line.case is not None
    could_be_a_board = len(line.rows) > 1 or (
        uniform and (len(line.runs) > 2 or line.width in SQUARES)
    )
    words = ["".join(row.texts) for row in below.rows]
    spells_most_words = 2 * line.count_spelled(words) > len(words)
    is_square = below.is_even and below.width == below.height
    below_is_a_board = following.is_bare and (is_square or (below.is_even and not uniform))
    return could_be_a_board or spells_most_words or not below_is_a_board


def _fits_as_row(line: Line, below: RowLayout) -> bool:
    if not line.is_bare and any(len(token.text) > MAX_TILE_LETTERS for token in line.tokens):
        return False
    return any(line.may_have_width(len(row.texts)) for row in below.rows)


def title_remark(line: Line, following: Line, below: RowLayout) -> Diagnostic:
    """Says that `line` was read as the title. It is a warning where it could be tiles."""
    title = title_of(line)
    if _looks_like_board(line):
        likeness = "a board"
    elif _nearly_fits(line, following, below) or _looks_like_row(line, below.width):
        likeness = "a row"
    else:
        likeness = ""
    # After `title:` a comment would become part of the title.
    fixes = [] if line.has_comment else [mark_as_title(line.span, title.text, sure=not likeness)]
    kind = kinds.DOUBTFUL_TITLE if likeness else kinds.READ_AS_TITLE
    return kind.at(title.span, fixes=fixes, title=clip(title.text), likeness=likeness)


def _nearly_fits(line: Line, following: Line, below: RowLayout) -> bool:
    """Whether a bare line may be a first row, perhaps with a tile missing or extra."""
    lacks_a_row = below.height != below.width
    if line.is_bare and following.is_bare and line.case == following.case:
        return lacks_a_row or abs(line.width - below.width) <= 1
    return line.is_bare and lacks_a_row and line.width == below.width


def _looks_like_board(line: Line) -> bool:
    if not line.case or any(map(str.isdigit, line.text)):
        return False
    layout = lay_out([line])
    is_sizable = layout.is_even and layout.height * layout.width > 9
    return layout.height > 1 and (is_sizable or "/" in line.text)


def _looks_like_row(line: Line, width: int) -> bool:
    """Whether it is such as `ThABC` or `ABC D`, above rows of four."""
    letters = "".join(token.text for token in line.tokens)
    if line.is_bare:
        return not letters.isupper() and sum(map(str.isupper, letters)) == width > 1
    return letters.isalpha() and len(letters) == width and letter_case(letters) is not None
