"""Notices a Hebrew list that is played without its final letters folded."""

from collections.abc import Iterable

from boggle_lsp.engine.model.language import Language
from boggle_lsp.wordlists.formats.entries import Remark

_FINAL_LETTERS = frozenset("ךםןףץ")


def final_letter_doubts(letters: Iterable[str], language: Language) -> list[Remark]:
    """Warns if the letters of a compiled list hold a final one that no setting asked to keep."""
    unfolded = _FINAL_LETTERS.intersection(letters).difference(language.alphabet)
    if not unfolded:
        return []
    message = (
        f"It has Hebrew final letters such as {min(unfolded)}, which the usual tiles do not match. "
        "Set language to he, or list them in alphabet to keep them apart."
    )
    return [Remark(True, message)]
