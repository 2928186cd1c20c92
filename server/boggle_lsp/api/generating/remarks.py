"""What `boggle/generate` says about a request that it could still answer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from boggle_lsp.analysis.diagnostics.candidates import failing_candidates
from boggle_lsp.analysis.diagnostics.targets import missed_targets
from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.api.generating.request import GenerateRequest
from boggle_lsp.api.generating.sizes import Size, rectangles
from boggle_lsp.api.generating.template import TARGET_KEYS
from boggle_lsp.api.source import Source
from boggle_lsp.base.wording import clip, counted, either
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.search.rude_paths import RudeWordSearch

_MOST_CHECKED = 20  # boards
_NARROW = 2  # a board is narrow if it is more than so many times as high as it is wide


def rude_fills(
    source: Source, boards: Sequence[Board], search: RudeWordSearch, cancel: Cancel
) -> Iterator[Diagnostic]:
    """Names the rude words of each board that has any."""
    for number, board in enumerate(boards, 1):
        if found := search.on(board, cancel):
            yield kinds.RUDE_FILL.at(
                source.puzzle.anchor,
                board=f"board {number}" if len(boards) > 1 else "the board",
                words=clip(", ".join(found), 100),
            )


def check_warnings(
    request: GenerateRequest, boards: Sequence[Board], cancel: Cancel
) -> list[Diagnostic]:
    """Returns what `check` will still warn of, since no choice of tiles was meant to mend it.

    That is a listed word that fails, and a target of the file's that a param overrides.
    """
    source = request.source.analysis
    overrides_a_target = bool(TARGET_KEYS & request.params.keys() & source.puzzle.given.keys())
    found: list[Diagnostic] = []
    for number, board in enumerate(boards[: _MOST_CHECKED if overrides_a_target else 1]):
        filled = PuzzleAnalysis(
            replace(source.puzzle, board=board), source.folders, source.lists.services, source.memo
        )
        if number == 0:
            found += failing_candidates(filled, cancel)
        if overrides_a_target:
            found += missed_targets(filled, cancel)
    return [replace(each, related=()) for each in found if each.is_serious]


def narrow_board(source: Source, board: Board) -> Iterator[Diagnostic]:
    """Remarks on a strip that was chosen since the words fit nothing else, and says what would."""
    size = Size(board.topology.height, board.topology.width)
    tiles = len(board.tiles)
    if not _is_narrow(size) or size != rectangles(tiles)[0]:
        return
    ways = []
    for others, word in ((range(tiles + 1, 2 * tiles), "more"), (range(tiles - 1, 0, -1), "fewer")):
        squarest = (sizes[0] for other in others if (sizes := rectangles(other)))
        if better := next((each for each in squarest if not _is_narrow(each)), None):
            change = abs(better.rows * better.columns - tiles)
            ways.append(f"{counted(change, 'letter')} {word} would fill {better}")
    advice = f"{either(ways, 'and')}."
    yield kinds.NARROW_BOARD.at(source.puzzle.anchor, tiles=tiles, shape=size, advice=advice)


def _is_narrow(size: Size) -> bool:
    return size.rows > _NARROW * size.columns
