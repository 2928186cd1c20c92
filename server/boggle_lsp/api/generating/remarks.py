"""What `boggle/generate` says about a request that it could still answer."""

from collections.abc import Iterator, Sequence

from boggle_lsp.api.source import Source
from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.settings import DEFAULT_DICTIONARIES
from boggle_lsp.document.spans import at_pointer
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.generate.dice import DICE_LANGUAGES
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import languages
from boggle_lsp.engine.search.rude_paths import RudeWordSearch


def foreign_dice(source: Source, dice: object) -> Iterator[Diagnostic]:
    """Remarks on a set of dice that was made for another language than the built-in list's."""
    dictionary = source.analysis.lists.built_in
    code = DICE_LANGUAGES.get(dice) if isinstance(dice, str) else None
    # English dice also serve the languages that have no set of their own.
    if dictionary is None or code is None or code in ("en", dictionary.language):
        return
    and_a_list = "" if code in DEFAULT_DICTIONARIES else ", and name a dictionary"
    yield kinds.FOREIGN_DICE.at(
        at_pointer("/dice"),
        language=languages()[code].name,
        name=dictionary.name,
        advice=f"Set language to {code}{and_a_list}.",
    )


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
