"""Completion in the text form, where the same letters may start a key, a row or a word."""

import re
from collections.abc import Iterator

from boggle_lsp.base.schemas import kebab_case
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import Puzzle, resolve
from boggle_lsp.document.setting_text import key_for
from boggle_lsp.document.spans import LINE_END, Span, line_around
from boggle_lsp.document.syntax import GRID_KINDS, PLAIN_SECTIONS, GridKind, PuzzleSyntax
from boggle_lsp.document.text.part import KEYED
from boggle_lsp.features.completion.offers import (
    Offer,
    blank_grid,
    cell_offers,
    puzzle_keys,
    setting_values,
    word_offers,
)
from boggle_lsp.features.completion.snippets import JSON_PUZZLE, board_snippets, snippets_below
from boggle_lsp.features.cursor import Cursor

_TOKEN = re.compile(r"[\w-]*")
_PLAYER = re.compile(r"\s*player\s", re.IGNORECASE)
_HEADERS = (*PLAIN_SECTIONS, "player")


def complete_text(cursor: Cursor) -> list[Offer]:
    """Offers a setting's values after its key and, only when asked, all that else fits."""
    puzzle = cursor.analysis.puzzle
    text, offset = puzzle.document.text, cursor.offset
    line = line_around(text, offset)
    keyed = KEYED.match(text, line.start, offset)
    if keyed and (key := key_for(keyed["key"] or "")):
        if not cursor.asked and keyed.end() != offset:
            return []
        return _value_offers(text, key, Span(keyed.end(), line.end), offset)
    in_comment = "#" in text[keyed.end() if keyed else line.start : offset]
    in_players_name = not keyed and _PLAYER.match(text, line.start, offset)
    section = puzzle.syntax.section_at(offset)
    in_clue = section and section.kind == "words" and "=" in text[line.start : offset]
    if not cursor.asked or in_comment or in_players_name or in_clue:
        return []
    token = _token_at(text, line, offset)
    header = KEYED.match(text, line.start, line.end)
    if not (header and offset < header.end()) and (kind := _grid_at(puzzle, line)):
        return _grid_offers(puzzle, kind, line, offset)
    in_header = header and token.start <= header.end()
    offers = [] if in_header else _words_for_list(cursor, line, token)
    if _may_start_a_key(text, line, token, offset):
        typed = text[token.start : offset].lower()
        offers += [each for each in _line_starts(text, line, token) if each.label.startswith(typed)]
    return offers


def _token_at(text: str, line: Span, offset: int) -> Span:
    """Returns the word around the cursor, without a bullet's hyphen before it."""
    before = _TOKEN.match(text[max(line.start, offset - 256) : offset][::-1])
    after = _TOKEN.match(text, offset)
    assert before and after, "the pattern matches the empty string"
    return Span(offset - len(before[0].rstrip("-")), after.end())


def _value_offers(text: str, key: str, after_colon: Span, offset: int) -> list[Offer]:
    typed = text[after_colon.start : offset].lstrip()
    end = after_colon.start + len(after_colon.of(text).rstrip())
    span = Span(offset - len(typed), max(offset, end))
    gap = " " if span.start == after_colon.start else ""
    choices = setting_values(key)
    return [Offer("value", value, gap + value, span, about) for value, about in choices.items()]


def _grid_at(puzzle: Puzzle, line: Span) -> GridKind | None:
    """Returns the grid that a line belongs to, or that it would give another row."""
    text = puzzle.document.text
    for kind, grid in puzzle.syntax.premium_grids.items():
        if grid.header is None or line.end < grid.header.end:
            continue
        end = (grid.span or grid.header).end
        is_next_line = len(LINE_END.findall(text, end, line.start)) == 1
        if line.start <= end or (is_next_line and not line.of(text).strip()):
            return kind
    return None


def _grid_offers(puzzle: Puzzle, kind: GridKind, line: Span, offset: int) -> list[Offer]:
    """Offers cells and, for a grid that has no rows yet, all its rows."""
    text = puzzle.document.text
    offers = cell_offers(kind, text, offset)
    if puzzle.board and not puzzle.syntax.premium_grids[kind].rows and offset == line.end:
        above = "\n" if line.of(text).strip() else ""
        rows = blank_grid("snippet", puzzle.board, Span(offset, offset), "\n".join)
        offers.append(rows._replace(text=above + rows.text))
    return offers


def _words_for_list(cursor: Cursor, line: Span, token: Span) -> list[Offer]:
    """Offers the board's words, where the cursor is among candidates or where they could start."""
    puzzle, offset = cursor.analysis.puzzle, cursor.offset
    text, syntax = puzzle.document.text, puzzle.syntax
    if not syntax.span.holds(offset) or any(row.touches(line) for row in syntax.grid.lines):
        return []
    if section := syntax.section_at(offset):
        among_candidates = section.kind in ("words", "player")
    else:
        board_end = syntax.grid.span.end if syntax.grid.span else len(text)
        among_candidates = len(LINE_END.findall(text, board_end, offset)) > 1
    if not among_candidates:
        return []
    player = section.player if section else None
    return word_offers(cursor, player, token, text[token.start : offset])


def _may_start_a_key(text: str, line: Span, token: Span, offset: int) -> bool:
    """Whether the token opens its line and does not look like tiles."""
    if text[line.start : token.start].strip():
        return False
    written = token.of(text)
    rest = text[token.end : line.end].strip()
    if rest:
        return rest.startswith(":")
    like_tiles = (len(written) == 1 and written.isalpha()) or written.isupper()
    before_a_word = written and offset == token.start
    return not like_tiles and not before_a_word


def _line_starts(text: str, line: Span, token: Span) -> Iterator[Offer]:
    """Offers the keys and snippets that may stand on this line, judged by the rest of the file."""
    others = text[: line.start] + text[line.end :]
    document = parse(others)
    part = document.part_at(line.start)
    grid = part.grid
    above = others[: line.start]
    last_written = len(above.rstrip())
    after_gap = len(LINE_END.findall(above, last_written)) > 1
    board_start = grid.header or grid.span
    below_board = board_start is not None and board_start.start < line.start
    within_board = below_board and (grid.span is None or line.start < grid.span.end)
    in_list = part.section_at(line.start) is not None
    has_colon = text[token.end : line.end].strip().startswith(":")
    among_lists = below_board or in_list
    continues_rows_or_words = within_board or (among_lists and not after_gap)
    if continues_rows_or_words and not has_colon:
        return
    yield from _key_offers(part, token, among_lists, has_colon)
    if has_colon or (board_start and not below_board):
        return
    if below_board:
        snippets = list(snippets_below(resolve(document, document.index_at(line.start))))
    else:
        snippets = list(board_snippets(part, document.defaults, line.start))
    if not others.strip():
        snippets.insert(1, JSON_PUZZLE)
    yield from (Offer("snippet", label, body, token, about) for label, about, body in snippets)


def _key_offers(
    part: PuzzleSyntax, token: Span, among_lists: bool, has_colon: bool
) -> Iterator[Offer]:
    """Offers keys. Among the lists, a setting is offered only once its name has been started."""
    has_board = bool(part.grid.header or part.grid.span)
    for key, about in puzzle_keys().items():
        name = "player" if key == "players" else kebab_case(key)
        if name in _HEADERS:
            fits = among_lists or not has_board
        elif name == "board":
            fits = not has_board
        elif name == "clues":  # in text, a clue stands beside its word
            fits = False
        elif name in GRID_KINDS:
            fits = has_board and among_lists and name not in part.premium_grids
        else:
            fits = key not in part.settings and (not among_lists or token.start < token.end)
        if fits:
            ending = ":" if name in (*PLAIN_SECTIONS, *GRID_KINDS, "board") else ": "
            if name == "player":
                ending = " "
            elif has_colon:
                ending = ""
            yield Offer("key", name, name + ending, token, about)
