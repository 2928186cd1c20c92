"""Opens the source of `boggle/generate` as the puzzle that it will be, but for its open tiles.

The params' words and size are put into the puzzle first. So the search counts the very words
that the generated file will have.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

from boggle_lsp.document import kinds
from boggle_lsp.document.settings import keys_with
from boggle_lsp.document.spans import Span, Token, at_pointer
from boggle_lsp.document.syntax import (
    Document,
    Grid,
    LazyList,
    PuzzleSyntax,
    Row,
    Section,
    SectionKind,
)
from boggle_lsp.features.explanations import unsearchable_words
from boggle_lsp.game.dice import needs_plain_q
from boggle_lsp.generating.draft import allow_remarks, lapsed_words
from boggle_lsp.generating.sizes import Size, size_of_grids, usual_size
from boggle_lsp.requests.dispatch import SOURCE_KEYS, Context
from boggle_lsp.requests.errors import bad_param
from boggle_lsp.requests.rolling import read_size
from boggle_lsp.requests.source import SCORING_KEYS, Source, open_source
from boggle_lsp.requests.wire_types import GenerateParams

TARGET_KEYS = keys_with("targets")

_USED_KEYS = SCORING_KEYS | keys_with("avoiding", "layout") | {"words", "avoid"}


def open_template(params: GenerateParams, context: Context) -> Source:
    """Opens the source. Its `allow:` gains the theme words that the dictionary lacks.

    It loses those that were added so for an earlier theme. Under `size: auto` its board is a blank
    one that only stands in, unless its grids have a size.
    """
    source = _open(params, context)
    puzzle = source.puzzle
    of_pack = puzzle.defaults.shared(
        (unsearchable_words, puzzle.language),
        lambda: list(unsearchable_words(puzzle.inherited_words("avoid"))),
    )
    own = (*puzzle.theme_words, *puzzle.own_words("avoid"))
    source.refuse_for([*unsearchable_words(own), *of_pack])
    sets_q = needs_plain_q(params.get("dice", puzzle.settings.dice), puzzle)
    if sets_q:
        params = params.copy()
        params["settings"] = params.get("settings", {}) | {"q": "q"}
    knows = source.analysis.vocabulary.knows
    unknown = [listed for listed in puzzle.theme_words if knows(listed.word) is False]
    lapsed = lapsed_words(puzzle)
    if not (sets_q or unknown or lapsed):
        return source
    added = [Token(puzzle.in_users_case(word), span) for word, _, span, _ in unknown]
    changed = _open(params, context, added, {listed.span for listed in lapsed})
    changed.diagnostics.extend(allow_remarks(source.analysis, unknown, lapsed))
    return changed


def has_board(syntax: PuzzleSyntax) -> bool:
    """Whether any tile is written, be it right or wrong."""
    return any(row.tiles for row in syntax.grid.rows)


def _open(
    params: GenerateParams,
    context: Context,
    allowed: Sequence[Token] = (),
    lapsed: Collection[Span] = (),
) -> Source:
    dice = params.get("dice", params.get("settings", {}).get("dice"))
    size = (read_size(params["size"]) or usual_size(dice)) if "size" in params else None
    if not any(key in params for key in SOURCE_KEYS):
        params = params.copy()
        params["puzzle"] = (size or usual_size(dice)).blank_rows()
        size = None
    change = partial(_with_params, params=params, size=size, allowed=allowed, lapsed=lapsed)
    used_keys = _USED_KEYS | TARGET_KEYS.difference(params)
    return open_source(params, context, used_keys, prepare=partial(_with_puzzle_changed, change))


def _with_puzzle_changed(
    change: Callable[[PuzzleSyntax], PuzzleSyntax], document: Document, index: int
) -> Document:
    """Returns a copy of the document in which one puzzle is changed, however that is read."""

    def changed(puzzles: Sequence[PuzzleSyntax]) -> Sequence[PuzzleSyntax]:
        return LazyList(
            len(puzzles), lambda at: change(puzzles[at]) if at == index else puzzles[at]
        )

    read = document.readings
    return replace(
        document,
        puzzles=changed(document.puzzles),
        readings=(lambda special_tiles: changed(read(special_tiles))) if read else None,
    )


def _with_params(
    syntax: PuzzleSyntax,
    *,
    params: GenerateParams,
    size: Size | None,
    allowed: Sequence[Token],
    lapsed: Collection[Span],
) -> PuzzleSyntax:
    sections = [
        replace(section, words=[word for word in section.words if word.span not in lapsed])
        for section in syntax.sections
    ]
    if "words" in params:
        sections = [section for section in sections if section.kind != "words"]
        sections.append(_section("words", _tokens("words", params["words"])))
    if "avoid" in params:
        sections.append(_section("avoid", _tokens("avoid", params["avoid"])))
    if allowed:
        sections.append(_section("allow", allowed))
    if size and read_size(params["size"]) is None:
        size = size_of_grids(syntax) or size
    return replace(_with_blank_board(syntax, size) if size else syntax, sections=sections)


def _tokens(key: str, words: Sequence[str]) -> list[Token]:
    return [Token(word.strip(), at_pointer(f"/{key}/{at}")) for at, word in enumerate(words)]


def _section(kind: SectionKind, words: Sequence[Token]) -> Section:
    return Section(kind, None, at_pointer(f"/{kind}"), words=list(words))


def _with_blank_board(syntax: PuzzleSyntax, size: Size) -> PuzzleSyntax:
    if has_board(syntax):
        message = "size is for a puzzle with no board, and this one has its own."
        raise bad_param("/size", message)
    place = at_pointer("/size")
    rows = [Row([Token(tile, place) for tile in row], place) for row in size.blank_rows()]
    others = [found for found in syntax.diagnostics if found.kind != kinds.MISSING_BOARD]
    return replace(syntax, grid=Grid(rows), diagnostics=others)
