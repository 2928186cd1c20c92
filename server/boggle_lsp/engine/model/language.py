"""How a language's words are spelled in tiles: letter case and accent folding.

The facts are in `languages.toml`. A puzzle can adapt them with the settings `alphabet` and `fold`.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from propcache.api import cached_property

from boggle_lsp.base.wording import clip
from boggle_lsp.engine.model.letters import (
    LOOSE_SIGNS,
    MAX_TILE_LETTERS,
    is_mark,
    is_word,
    letters_of,
    with_inner_signs,
)

Folds = tuple[tuple[str, str], ...]  # spellings, each with the letters that it is played as

_FACTS = Path(__file__).with_name("languages.toml")

# These come along in pasted text.
INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufe0e\ufe0f\ufeff"
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_ASCII = frozenset(map(chr, range(128)))
# Composing sorts a letter's marks in quadratic time. No real letter has this many, and Unicode's
# stream-safe format ends such a run with a grapheme joiner.
_MANY_MARKS = re.compile(r"[^\0-\u02ff\w]{30}")
_ACCENT = "[\u0300-\u036f]"
_LOOSE_ACCENTS = re.compile(f"(?<=[A-Z\u00c0-\u024f\u1e00-\u1eff]){_ACCENT}+")

# What an entry keeps in its spelling, and no tile shows. `spell` has made each ’ a ' by then.
_JOINER = re.compile(r"[\s'‘`´.\N{HYPHENATION POINT}\-‐‑–]+")

_SEPARATORS = r"\s,;"
_LONGEST_FOLDED = 8  # characters
_FOLDED = re.compile(f"[^{_SEPARATORS}=]{{1,{_LONGEST_FOLDED}}}")


def visible(text: str) -> str:
    """Removes the characters that take no room, such as soft hyphens and direction marks."""
    return text if text.isascii() else _INVISIBLE.sub("", text)


@dataclass(frozen=True)
class Language:
    """A language says how its written words are spelled in tiles."""

    code: str
    name: str
    alphabet: tuple[str, ...]
    nouns: bool = False  # whether ordinary nouns start with a capital
    uppers: Mapping[str, str] = field(default_factory=dict)
    folds: Mapping[str, str] = field(default_factory=dict)  # unless in the alphabet
    dropped: str = ""  # a pattern for the signs and marks that no tile shows
    own_folds: Folds = ()  # those of the setting `fold`, which come first
    keeps_accents: bool = False  # even on letters outside the alphabet

    def __hash__(self) -> int:
        return hash((self.code, self.own_folds))  # the alphabet would take far longer

    def upper(self, text: str) -> str:
        """Returns text composed and in capitals, with every accent kept."""
        if not text.isascii():
            stream_safe = _MANY_MARKS.sub("\\g<0>\N{COMBINING GRAPHEME JOINER}", visible(text))
            text = unicodedata.normalize("NFC", stream_safe)
        for small, capital in self.uppers.items():
            text = text.replace(small, capital)
        text = unicodedata.normalize("NFC", text.upper())
        if "L·L" in self._long_letters:
            text = text.replace("ĿL", "L·L")
        text = _with_loose_signs(text)
        for loose, letter in self._signed_letters.items():
            text = text.replace(loose, letter)
        return text

    def lower(self, text: str) -> str:
        """Returns text in lower case, by the language's own pairs of letters."""
        for small, capital in self.uppers.items():
            text = text.replace(capital, small)
        # Unicode's own small İ is an i with a second dot above it.
        return text.replace("İ", "i").lower()

    def spell(self, text: str) -> str:
        """Returns text as the tiles spell it. It works on a whole word list at once, too."""
        if text.isascii() and self._keeps_ascii:
            return text.upper()
        written = self._with_own_folds(self.upper(text))
        if self._long_letters:
            parts = self._long_letter_pattern.split(written)
            parts[::2] = map(self._folded, parts[::2])
            folded = "".join(parts)
        else:
            folded = self._folded(written)
        # A letter that has lost its accent may be one that `fold` names.
        return written if folded == written else self._with_own_folds(folded)

    def spell_entry(self, spelling: str) -> str:
        """Returns the word that is played for a listed word or phrase, such as ICECREAM.

        An entry with a digit or another sign is spelled as it stands, and so is no word.
        """
        spelled = self.spell(spelling)
        if spelled.isalpha():
            return spelled
        joined = self.spell(_JOINER.sub("", spelled))
        return joined if is_word(joined) else spelled

    def folded_letters(self, text: str) -> list[str]:
        """Returns the letters of a text that are played as others, in capitals but for ß.

        The spellings that `fold` names count as letters. A wide or ligatured form is no change.
        """
        if text.isascii() and not self.own_folds:
            return []
        written = self.upper(text.replace("ß", "ẞ"))
        if self.dropped:
            written = re.sub(self.dropped, "", written)
        named = self._own_fold_pattern.findall(written) if self.own_folds else []
        others = self._own_fold_pattern.sub(" ", written) if named else written
        return [
            letter.replace("ẞ", "ß")
            for letter in dict.fromkeys([*named, *letters_of(others)])
            if is_word(letter)
            and self.spell(letter) not in ("", letter, unicodedata.normalize("NFKC", letter))
        ]

    def may_be_in_word(self, written: str) -> bool:
        """Whether a piece of a word, such as a suffix, has no sign that rules the word out."""
        named = "".join([*self._signed_letters, *(source for source, _ in self.own_folds)])
        others = set(self.spell(written)).difference(named, with_inner_signs(named))
        return all(character.isalpha() or is_mark(character) for character in others)

    @cached_property
    def _keeps_ascii(self) -> bool:
        return not (self.uppers or self.dropped or self.own_folds or self._long_letters)

    @cached_property
    def _long_letters(self) -> list[str]:
        """The alphabet's letters of several characters: those with a sign or a loose mark."""
        return [letter for letter in self.alphabet if len(letter) > 1]

    @cached_property
    def _long_letter_pattern(self) -> re.Pattern[str]:
        return re.compile(f"({_any_of(self._long_letters)}){_ACCENT}*+")

    @cached_property
    def _signed_letters(self) -> dict[str, str]:
        """The alphabet's letters that have an inner sign, by their form with its look-alike."""
        forms = {_with_loose_signs(letter): letter for letter in self._long_letters}
        return {loose: letter for loose, letter in forms.items() if loose != letter}

    @cached_property
    def _played_as(self) -> dict[str, str]:
        """The own folds. Long letters are among them, so that no fold changes a part of one."""
        return {letter: letter for letter in self._long_letters} | dict(self.own_folds)

    @cached_property
    def _own_fold_pattern(self) -> re.Pattern[str]:
        return re.compile(_any_of(self._played_as))

    def _with_own_folds(self, text: str) -> str:
        if not self.own_folds:
            return text
        return self._own_fold_pattern.sub(lambda found: self._played_as[found[0]], text)

    def _folded(self, text: str) -> str:
        if self.dropped:
            text = re.sub(self.dropped, "", text)
        for character in set(text).difference(_ASCII, self.alphabet):
            text = text.replace(character, self._fold(character))
        return text if self.keeps_accents else _LOOSE_ACCENTS.sub("", text)

    def _fold(self, character: str) -> str:
        if character in self.folds:
            return self.folds[character]
        bare = unicodedata.normalize("NFKC" if self.keeps_accents else "NFKD", character)
        # In other scripts than Latin, an accent makes a different letter.
        if character.isalpha() and bare[0].isascii():
            return "".join(filter(str.isalpha, bare)).upper()
        return character


def _with_loose_signs(text: str) -> str:
    for inner, loose in LOOSE_SIGNS.items():
        text = text.replace(inner, loose)
    return text


def _any_of(texts: Iterable[str]) -> str:
    """Returns a pattern that matches the longest of some texts."""
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True)))


@cache
def languages() -> dict[str, Language]:
    """Returns every known language by its code."""
    table = tomllib.loads(_FACTS.read_text(encoding="utf-8"))
    shared = table.pop("every")["fold"]
    return {
        code: Language(
            code,
            row["name"],
            tuple(letters_of(row["alphabet"])),
            row.get("nouns", False),
            row.get("upper", {}),
            shared | row.get("fold", {}),
            row.get("drop", ""),
        )
        for code, row in table.items()
    }


@lru_cache(maxsize=64)
def language_for(code: str) -> Language:
    """Returns the language of any code. One whose rules are unknown keeps every letter."""
    known = languages()
    return known.get(code) or Language(code, f"“{code}”", known["en"].alphabet, keeps_accents=True)


class SettingFault(NamedTuple):
    """Why a setting cannot be used."""

    key: str
    cause: str


@lru_cache(maxsize=64)
def adapted_language(code: str, alphabet: str, fold: Folds) -> Language | SettingFault:
    """Returns a language that keeps the letters of `alphabet`, and plays spellings by `fold`.

    Both settings outweigh the language's own ways, and `fold` outweighs `alphabet`.
    """
    language = language_for(code)
    if not alphabet and not fold:
        return language
    language = _with_case_pairs(language, alphabet, fold)

    def capitals(written: str) -> str:
        return with_inner_signs(language.upper(written))

    added: list[str] = []
    for written in re.findall(f"[^{_SEPARATORS}]+", alphabet):
        letters = capitals(written)
        if letters and not is_word(letters):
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
    for target in changes.values():
        if language.spell(target) != target:  # then no tile could show it
            cause = f"{target} is on a right side, but is folded itself. Write the final letters"
            return SettingFault("fold", cause)
    return language


def _with_case_pairs(language: Language, alphabet: str, fold: Folds) -> Language:
    """Adds the pairs of letters that the settings need, and Unicode's capitals would lose."""
    uppers = dict(language.uppers)
    if not {"İ", "ı"}.isdisjoint(alphabet):
        uppers |= languages()["tr"].uppers
    if not {"ß", "ẞ"}.isdisjoint(alphabet + "".join(map("".join, fold))):
        uppers["ß"] = "ẞ"
    return replace(language, uppers=uppers)


def _fault_of_pair(source: str, target: str, earlier: dict[str, str]) -> str:
    if not _FOLDED.fullmatch(source):
        return f"the left side must be 1 to {_LONGEST_FOLDED} characters, without spaces or , ; ="
    if (target and not is_word(target)) or len(letters_of(target)) > MAX_TILE_LETTERS:
        return f"the right side must be up to {MAX_TILE_LETTERS} letters"
    if earlier.get(source, target) != target:
        return f"{source} is already played as {earlier[source] or 'nothing'}"
    return ""
