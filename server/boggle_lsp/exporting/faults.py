"""What keeps a puzzle from being handed out, and what its author should know if it is."""

from collections.abc import Iterable, Iterator

from boggle_lsp.base.wording import counted
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import languages
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.tile import WILDCARD
from boggle_lsp.features.diagnostics import diagnose_puzzle
from boggle_lsp.game.answer_key import AnswerKey
from boggle_lsp.game.drawing import coordinates
from boggle_lsp.rules import unwanted
from boggle_lsp.rules.tiling import NO_TILING

_MOST_RUDE_WORDS = 5  # that one remark places


def open_tiles(key: AnswerKey) -> list[Diagnostic]:
    """Reports a board's wildcards, at the first of them."""
    if not (count := key.board.wildcard_count):
        return []
    place = key.puzzle.tile_spans[key.board.tiles.index(WILDCARD)]
    return [kinds.UNFILLED_BOARD.at(place, tiles=counted(count, "tile"))]


def warnings_of(key: AnswerKey, known: Iterable[Diagnostic], cancel: Cancel) -> list[Diagnostic]:
    """Returns what `check` would fail the puzzle for, other than the `known` diagnostics.

    The players' words are no part of an export, and `rude_words` tells of those less bluntly.
    """
    said = set(known)
    players = {entry.span for entry in key.puzzle.candidates if entry.player is not None}
    return [
        found
        for found in diagnose_puzzle(key.analysis, cancel)
        if found.is_serious
        and found not in said
        and found.span not in players
        and found.kind != unwanted.RUDE_WORD
    ]


def unwinnable(key: AnswerKey, warnings: list[Diagnostic], cancel: Cancel) -> list[Diagnostic]:
    """Returns those of a puzzle's warnings that keep a player from finding all of the theme."""
    shown = {answer.word for answer in key.theme}
    missing = {entry.span for entry in key.puzzle.theme_words if entry.word not in shown}
    causes = [found for found in warnings if found.span in missing]
    tiling = key.analysis.tiling(cancel)
    if not causes and tiling and not tiling.holds:
        return [found for found in warnings if found.kind == NO_TILING]
    return causes


def rude_words(key: AnswerKey, known: Iterable[Diagnostic], cancel: Cancel) -> Iterator[Diagnostic]:
    """Tells where the board spells a rude word, without spelling it out."""
    puzzle = key.puzzle
    if puzzle.allows_rude_words:
        return
    if key.game.rude_words is None:
        if all(found.kind != kinds.NO_RUDE_LIST for found in known):
            language = languages()[key.game.language_code]
            yield kinds.UNCHECKED_EXPORT.at(puzzle.anchor, language=language.name)
        return
    paths = unwanted.rude_words_on(key.analysis, key.board, cancel, key.hidden_words)
    found = [(word, path) for word, path in paths.items() if word in key.hidden_words]
    if not found:
        return
    places = [_masked(word, path, key.board) for word, path in found[:_MOST_RUDE_WORDS]]
    if len(found) > len(places):
        places.append(f"and {len(found) - len(places)} more")
    _, first_path = found[0]
    kind = unwanted.RUDE_EXPORT_AVOIDED if puzzle.settings.rude == "avoid" else unwanted.RUDE_EXPORT
    yield kind.at(
        puzzle.tile_spans[first_path[0]],
        count=counted(len(found), "rude word"),
        words=", ".join(places),
    )


def _masked(word: str, path: TilePath, board: Board) -> str:
    """Writes a word such as `D*** from (2,1)`."""
    first, *others = letters_of(word)
    return f"{first}{'*' * len(others)} from {coordinates(board, path[0])}"
