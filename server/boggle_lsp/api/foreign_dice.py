"""The remark on dice that do not suit the words."""

from collections.abc import Iterator

from boggle_lsp.api.source import Source
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.settings import DEFAULT_DICTIONARIES
from boggle_lsp.document.spans import at_pointer
from boggle_lsp.engine.generate.dice import DICE_LANGUAGES
from boggle_lsp.engine.model.language import languages


def foreign_dice(source: Source, dice: object, *, is_param: bool) -> Iterator[Diagnostic]:
    """Remarks on a set of dice that was made for another language than the built-in list's."""
    dictionary = source.analysis.lists.built_in
    code = DICE_LANGUAGES.get(dice) if isinstance(dice, str) else None
    # English dice also serve the languages that have no set of their own.
    if dictionary is None or code is None or code in ("en", dictionary.language):
        return
    and_a_list = "" if code in DEFAULT_DICTIONARIES else ", and name a dictionary"
    yield kinds.FOREIGN_DICE.at(
        at_pointer("/dice") if is_param else source.puzzle.place_of("dice"),
        language=languages()[code].name,
        name=dictionary.name,
        advice=f"Set language to {code}{and_a_list}.",
    )
