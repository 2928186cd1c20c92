"""Opens the puzzle that `boggle/generate` is to fill.

The params' words and size are put into the puzzle first. So the search counts the very words that
the generated file will have.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count
from typing import Final

from boggle_lsp.document import kinds
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.settings import SCORING_KEYS, keys_with
from boggle_lsp.document.spans import Span, Token, at_pointer
from boggle_lsp.document.syntax import Grid, PuzzleSyntax, Row, Section, SectionKind, Word
from boggle_lsp.engine.model.tile import WILDCARD
from boggle_lsp.features.explanations import unsearchable_words
from boggle_lsp.features.source_actions import has_rows_in_a_list
from boggle_lsp.game.dice import needs_plain_q
from boggle_lsp.generating.draft import allow_remarks, lapsed_words
from boggle_lsp.generating.shapes import shape_named
from boggle_lsp.generating.sizes import (
    TILED_SIZE,
    Size,
    size_of_grids,
    sizes_itself,
    usual_size,
)
from boggle_lsp.requests.dispatch import SOURCE_KEYS, Context
from boggle_lsp.requests.errors import bad_param
from boggle_lsp.requests.rolling import AUTO, read_size
from boggle_lsp.requests.source import Pack, Source
from boggle_lsp.requests.wire_types import GenerateParams
from boggle_lsp.rules.shape import needs_new_outline

FIT: Final = "fit"  # the value of `pick` that takes as many words as tile the board

_STAND_IN = at_pointer("/size")  # the place of a board that the source does not have
_LIST_PARAMS: Final = ("words", "bonus", "avoid")
_TARGET_KEYS = keys_with("targets")
_USED_KEYS = SCORING_KEYS | keys_with("avoiding", "layout") | {"words", "avoid"}


def open_template(params: GenerateParams, context: Context) -> Source:
    """Opens the source as the puzzle that it will be, but for its open tiles.

    Its `allow:` gains the theme words that the dictionary lacks, and loses those that were added
    for an earlier theme. Where a size is to be found, a blank board stands in until then.
    """
    source = _open(params, context)
    if size := _size_to_fit(source.puzzle, params):
        params = params | {"size": str(size)}
        source = _open(params, context)
    puzzle = source.puzzle
    of_pack = puzzle.defaults.shared(
        (unsearchable_words, puzzle.language),
        lambda: list(unsearchable_words(puzzle.inherited_words("avoid"))),
    )
    laid = (*puzzle.theme_words, *puzzle.secret_entries.values())
    source.refuse_for([*unsearchable_words((*laid, *puzzle.own_words("avoid"))), *of_pack])
    sets_q = needs_plain_q(params.get("dice", puzzle.settings.dice), puzzle)
    if sets_q:
        params = {**params, "settings": params.get("settings", {}) | {"q": "q"}}
    knows = source.analysis.vocabulary.knows
    unknown = [listed for listed in laid if knows(listed.word) is False]
    lapsed = lapsed_words(puzzle)
    if not (sets_q or unknown or lapsed):
        return source
    added = [Word(puzzle.in_users_case(entry.word), entry.span) for entry in unknown]
    changed = _open(params, context, added, {listed.span for listed in lapsed})
    changed.diagnostics.extend(allow_remarks(source.analysis, unknown, lapsed))
    return changed


def needs_size(source: Source, params: GenerateParams) -> bool:
    """Whether a template's board only stands in for one that suits the words."""
    puzzle = source.puzzle
    if params.get("pick") == FIT or size_of_grids(puzzle.syntax):
        return False
    if "size" in params:
        return read_size(params["size"]) is None
    if _stands_in(puzzle, params):
        return _sizes_itself(puzzle, params)
    return params.get("refill", False) and needs_new_outline(source.board, puzzle.settings)


def has_board(syntax: PuzzleSyntax) -> bool:
    """Whether any tile is written, be it right or wrong."""
    return any(row.tiles for row in syntax.grid.rows)


def _open(
    params: GenerateParams,
    context: Context,
    allowed: Sequence[Word] = (),
    lapsed: Collection[Span] = (),
) -> Source:
    """Opens the source with the params' lists and size in it, and with `allow:` changed."""
    size = read_size(params["size"]) if "size" in params else None
    usual = usual_size(params.get("dice", params.get("settings", {}).get("dice")))
    has_source = _has_source(params)
    if not has_source:
        params = {**params, "puzzle": (size or usual).blank_rows()}
    pack = Pack(params, context)
    index = int(params.get("index", 0))
    written = pack.document

    def read_puzzle(at: int, special_tiles: bool) -> PuzzleSyntax:
        syntax = written.puzzle_as(at, special_tiles=special_tiles)
        if at != index:
            return syntax
        lacks_board = not (has_board(syntax) or has_rows_in_a_list(syntax))
        if has_source and ("size" in params or lacks_board):
            syntax = _with_blank_board(syntax, size or size_of_grids(syntax) or usual)
        sections = [
            replace(section, words=[word for word in section.words if word.span not in lapsed])
            for section in syntax.sections
            if section.kind != "words" or "words" not in params
        ]
        sections += [_param_list(kind, params[kind]) for kind in _LIST_PARAMS if kind in params]
        if allowed:
            sections.append(Section("allow", None, at_pointer("/allow"), words=list(allowed)))
        return replace(syntax, sections=sections, clues=syntax.clues | _param_clues(params))

    pack.document = replace(written, read_puzzle=read_puzzle)
    used_keys = _USED_KEYS | _TARGET_KEYS.difference(params)
    source = pack.open(index, used_keys)
    is_guess = "size" not in params and source.puzzle.anchor == _STAND_IN
    if is_guess and not _sizes_itself(source.puzzle, params):
        return Pack(params, context).open(index, used_keys)  # which tells of the missing board
    return source


def _size_to_fit(puzzle: Puzzle, params: GenerateParams) -> Size | None:
    """Returns the board that `pick: fit` is to tile, where nothing else gives one."""
    if (
        params.get("pick") != FIT
        or read_size(params.get("size", AUTO))
        or not _stands_in(puzzle, params)
    ):
        return None
    if params.get("dice", puzzle.settings.dice) or size_of_grids(puzzle.syntax):
        return None
    shape = shape_named(puzzle.settings.shape)
    return next(shape.sizes()) if shape else TILED_SIZE


def _stands_in(puzzle: Puzzle, params: GenerateParams) -> bool:
    """Whether a puzzle's board is a blank that the request made, for want of one in the source."""
    return puzzle.anchor == _STAND_IN or not _has_source(params)


def _has_source(params: GenerateParams) -> bool:
    return any(key in params for key in SOURCE_KEYS)


def _sizes_itself(puzzle: Puzzle, params: GenerateParams) -> bool:
    """Whether a puzzle with no board needs no `size`. Dice have a square of their own."""
    settings = puzzle.settings
    if settings.shape != "none" or settings.message:
        return True
    return sizes_itself(settings) and bool(puzzle.theme) and not params.get("dice", settings.dice)


def _param_list(kind: SectionKind, words: Sequence[str]) -> Section:
    places = (at_pointer(f"/{kind}/{at}") for at in count())
    listed = [Word(" ".join(word.split()), next(places), kind != "avoid") for word in words]
    return Section(kind, None, at_pointer(f"/{kind}"), words=listed)


def _param_clues(params: GenerateParams) -> dict[str, Token]:
    place = at_pointer("/clues")
    return {entry: Token(clue, place) for entry, clue in params.get("clues", {}).items()}


def _with_blank_board(syntax: PuzzleSyntax, size: Size) -> PuzzleSyntax:
    if has_board(syntax):
        message = "size is for a puzzle with no board, and this one has its own. Remove either."
        raise bad_param("/size", message)
    row = Row.of([Token(str(WILDCARD), _STAND_IN)] * size.columns, _STAND_IN)
    others = [found for found in syntax.diagnostics if found.kind != kinds.MISSING_BOARD]
    return replace(syntax, grid=Grid([row] * size.rows), diagnostics=others)
