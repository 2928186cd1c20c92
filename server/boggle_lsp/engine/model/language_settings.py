"""Adapts a language to the settings `alphabet` and `fold`."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from boggle_lsp.base.wording import clip
from boggle_lsp.engine.model.language import Folds, Language, languages
from boggle_lsp.engine.model.letters import (
    MAX_TILE_LETTERS,
    is_word,
    letters_of,
    with_inner_signs,
)

_SEPARATORS = r"\s,;"
_LONGEST_FOLDED = 8  # characters
_FOLDED = re.compile(f"[^{_SEPARATORS}=]{{1,{_LONGEST_FOLDED}}}")


class SettingFault(NamedTuple):
    """Why a setting cannot be used."""

    key: str
    cause: str


@lru_cache(maxsize=64)
def adapted_language(code: str, alphabet: str, fold: Folds) -> Language | SettingFault:
    """Returns a language that keeps the letters of `alphabet`, and plays spellings by `fold`.

    Both settings outweigh the language's own ways, and `fold` outweighs `alphabet`.
    """
    language = languages()[code]
    if not alphabet and not fold:
        return language
    language = _with_case_pairs(language, alphabet, fold)

    def capitals(written: str) -> str:
        return with_inner_signs(language.upper(written))

    added: list[str] = []
    for written in re.findall(f"[^{_SEPARATORS}]+", alphabet):
        if not _is_letters(letters := capitals(written)):
            cause = "is not a letter. Write letters such as Á É Ő; only · or ' may stand inside one"
            return SettingFault("alphabet", f"“{clip(written)}” {cause}")
        added += letters_of(letters)

    played_as: dict[str, str] = {}
    for written, replacement in fold:
        source = capitals(written)
        target = capitals(replacement)
        if cause := _fault_of_pair(source, target, played_as):
            return SettingFault("fold", f"in “{clip(written)}={clip(replacement)}”, {cause}")
        played_as[source] = target
        added += letters_of(target)

    changes = {source: target for source, target in played_as.items() if source != target}
    kept = (letter for letter in (*language.alphabet, *added) if letter not in changes)
    language = replace(language, alphabet=tuple(dict.fromkeys(kept)))
    language = replace(
        language, own_folds=tuple((language.upper(old), new) for old, new in changes.items())
    )
    return _chained_fold(language, changes.values()) or language


def _with_case_pairs(language: Language, alphabet: str, fold: Folds) -> Language:
    """Adds the pairs of letters that the settings need, and Unicode's capitals would lose."""
    uppers = dict(language.uppers)
    if not {"İ", "ı"}.isdisjoint(alphabet):
        uppers |= languages()["tr"].uppers
    if not {"ß", "ẞ"}.isdisjoint(alphabet + "".join(map("".join, fold))):
        uppers["ß"] = "ẞ"
    return replace(language, uppers=uppers)


def _is_letters(text: str) -> bool:
    return not text or is_word(text)


def _fault_of_pair(source: str, target: str, earlier: dict[str, str]) -> str:
    if not _FOLDED.fullmatch(source):
        return f"the left side must be 1 to {_LONGEST_FOLDED} characters, without spaces or , ; ="
    if not _is_letters(target) or len(letters_of(target)) > MAX_TILE_LETTERS:
        return f"the right side must be up to {MAX_TILE_LETTERS} letters"
    if earlier.get(source, target) != target:
        return f"{source} is already played as {earlier[source] or 'nothing'}"
    return ""


def _chained_fold(language: Language, targets: Iterable[str]) -> SettingFault | None:
    """Finds a replacement that would be replaced in its turn, so that no tile could show it."""
    for target in targets:
        if language.spell(target) != target:
            cause = f"{target} is on a right side, but is folded itself. Write the final letters"
            return SettingFault("fold", cause)
    return None
