"""What keeps a puzzle from being handed out, and what its author should know if it is."""

from collections.abc import Iterator

from boggle_lsp.base.wording import counted
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import languages
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.path_rule import TilePath
from boggle_lsp.engine.model.tile import WILDCARD
from boggle_lsp.engine.search.rude_paths import RudeWordSearch
from boggle_lsp.exporting.puzzles import PuzzleFacts, allows_rude_words, words_left_out
from boggle_lsp.features.diagnostics import diagnose_puzzle
from boggle_lsp.game.drawing import coordinates
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.tiling import tiling_of
from boggle_lsp.requests.source import Source
from boggle_lsp.rules.rude import authors_words

_MOST_RUDE_WORDS = 5  # that one remark places


def open_tiles(source: Source) -> list[Diagnostic]:
    """Reports a board's wildcards, at the first of them."""
    if not (count := source.board.wildcard_count):
        return []
    place = source.puzzle.tile_spans[source.board.tiles.index(WILDCARD)]
    return [kinds.UNFILLED_BOARD.at(place, tiles=counted(count, "tile"))]


def is_unfilled(analysis: PuzzleAnalysis) -> bool:
    """Whether the wildcards wait for generate. A few may be meant where any word counts."""
    hides_words = analysis.puzzle.game != "all-words"
    return analysis.is_unfinished or (hides_words and analysis.open_tiles > 0)


def warnings_of(source: Source, cancel: Cancel) -> list[Diagnostic]:
    """Returns what `check` would fail the puzzle for, beyond how it was read.

    The players' words are no part of an export, and `rude_words` tells of those less bluntly.
    """
    known = set(source.diagnostics)
    players = {listed.span for listed in source.puzzle.candidates if listed.player is not None}
    return [
        found
        for found in diagnose_puzzle(source.analysis, cancel)
        if found.is_serious
        and found not in known
        and found.span not in players
        and found.kind != kinds.RUDE_WORD
    ]


def breaking(facts: PuzzleFacts, warnings: list[Diagnostic], cancel: Cancel) -> list[Diagnostic]:
    """Returns those of a puzzle's warnings that keep a player from ever finishing it."""
    if facts.game == "all-words":
        return []
    shown = {answer.word for answer in facts.theme}
    missing = {listed.span for listed in facts.puzzle.theme_words if listed.word not in shown}
    causes = [found for found in warnings if found.span in missing]
    tiling = tiling_of(facts.analysis, cancel)
    if not causes and tiling and not tiling.holds:
        return [found for found in warnings if found.kind == kinds.NO_TILING]
    return causes


def rude_words(source: Source, cancel: Cancel) -> Iterator[Diagnostic]:
    """Tells where the board spells a rude word, without spelling it out."""
    analysis = source.analysis
    puzzle = source.puzzle
    if allows_rude_words(puzzle):
        return
    rude = analysis.lists.rude()
    if rude is None:
        if all(found.kind != kinds.NO_RUDE_LIST for found in source.diagnostics):
            language = languages()[analysis.lists.language_code]
            yield kinds.UNCHECKED_EXPORT.at(puzzle.anchor, language=language.name)
        return
    left_out = words_left_out(analysis)
    harmless = (
        word for word in authors_words(analysis, source.board, cancel) if word not in left_out
    )
    paths = RudeWordSearch(analysis.solver, rude.trie, harmless).on(source.board, cancel)
    found = [(word, path) for word, path in paths.items() if word in left_out]
    if not found:
        return
    places = [_masked(word, path, source.board) for word, path in found[:_MOST_RUDE_WORDS]]
    if len(found) > len(places):
        places.append(f"and {len(found) - len(places)} more")
    _, first_path = found[0]
    kind = kinds.RUDE_EXPORT_AVOIDED if puzzle.settings.rude == "avoid" else kinds.RUDE_EXPORT
    yield kind.at(
        puzzle.tile_spans[first_path[0]],
        count=counted(len(found), "rude word"),
        words=", ".join(places),
    )


def _masked(word: str, path: TilePath, board: Board) -> str:
    """Writes a word such as `D*** from (2,1)`."""
    first, *others = letters_of(word)
    return f"{first}{'*' * len(others)} from {coordinates(board, path[0])}"
