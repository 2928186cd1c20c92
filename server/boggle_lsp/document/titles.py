"""Whether the line above a board is its title, and the remark that says so."""

from boggle_lsp.document.notations import COMMAS, Line, mostly_single, one_case, same_case, spelled_from
from boggle_lsp.document.problems import Problem, clip, replacing
from boggle_lsp.document.rectangle import SQUARES, Layout, lay_out
from boggle_lsp.document.spans import Token
from boggle_lsp.engine.letters import MAX_TILE_LETTERS


def title_of(line: Line) -> Token:
    """Without the empty cells and quotes that a spreadsheet adds."""
    padding = f' \t"{COMMAS}'
    start = line.start + len(line.text) - len(line.text.lstrip(padding))
    return line.token(start, start + len(line.text.strip(padding)))


def is_title(line: Line, following: Line, below: Layout) -> bool:
    if len(below.rows) < 2 or mostly_single(line.hyphenated or line.tokens):
        return False
    uniform = one_case(line.text)
    if following.after_gap and (following.bare or not mostly_single(below.rows[0].tiles)):
        # A board of one line with its words below looks much the same.
        square = all(len(row.tiles) == len(below.rows) for row in below.rows)
        whole = len(line.rows) > 1 or (uniform and (len(line.runs) > 2 or len(line.readings[0]) in SQUARES))
        if (
            whole
            or 2 * sum(spelled_from(line, "".join(t.text for t in row.tiles)) for row in below.rows) > len(below.rows)
            or not following.bare
            or not (square or (not uniform and len({len(r.tiles) for r in below.rows}) == 1))
        ):
            return False
    if len(line.rows) > 1 and all(any(len(r) == below.width for r in row.readings) for row in line.rows):
        return False
    tile_sized = line.bare or all(len(token.text) <= MAX_TILE_LETTERS for token in line.tokens)
    fits = tile_sized and not {len(row.tiles) for row in below.rows}.isdisjoint(map(len, line.readings))
    return not fits or (following.after_gap and (not following.bare or not same_case(line.text, following.text)))


def title_remark(line: Line, following: Line, below: Layout) -> Problem:
    title, length = title_of(line), len(line.readings[0])
    fixes = (
        replacing(line.span, f"title: {title.text}", "Mark it as the title")
        if line.source[line.end :][:1] != "#"
        else ()
    )
    message = f"“{clip(title.text)}” was read as the title"
    if line.bare and following.bare and same_case(line.text, following.text):
        doubtful = abs(length - below.width) <= 1 or len(below.rows) != below.width
    else:
        doubtful = line.bare and length == below.width and len(below.rows) != below.width
    if like := "a board" if _like_board(line) else "a row" if doubtful or _like_row(line, below.width) else None:
        message += f", but it looks like {like}; start it with title: if it is one."
        return Problem("ambiguous-row", message, title.span, fixes=fixes)
    return Problem("read-as-title", f"{message}.", title.span, "title", tuple(fix._replace(sure=True) for fix in fixes))


def _like_board(line: Line) -> bool:
    rows = lay_out([line]).rows if one_case(line.text) else []
    even = len({len(row.tiles) for row in rows}) == 1 and sum(len(row.tiles) for row in rows) > 9
    return len(rows) > 1 and (even or "/" in line.text) and not any(map(str.isdigit, line.text))


def _like_row(line: Line, width: int) -> bool:
    """`ThABC` or `ABC D` above rows of four."""
    letters = "".join(token.text for token in line.tokens)
    if line.bare:
        return not letters.isupper() and sum(map(str.isupper, letters)) == width > 1
    return letters.isalpha() and one_case(letters) and len(letters) == width
