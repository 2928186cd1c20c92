"""Definitions of English words from WordNet 3, where the user has installed it.

An `index.*` file lists each base word with the byte offsets of its senses in a `data.*` file, the
most frequent sense first. A `*.exc` file gives the base words of irregular forms.
"""

import os
import re
from collections.abc import Iterator
from itertools import filterfalse, islice
from pathlib import Path
from typing import NamedTuple, Self

from propcache.api import cached_property

_USUAL_FOLDERS = (
    "/usr/share/wordnet",
    "/usr/share/wordnet-3.0/dict",
    "/usr/local/WordNet-3.0/dict",
    "/opt/homebrew/opt/wordnet/dict",
)

# By each class's name in the files: its name for people, and the endings of its regular forms,
# each with what stands for it in the base word.
_WORD_CLASSES = {
    "noun": ("noun", "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y"),
    "verb": ("verb", "s: ies:y es: ed:e ed: ing:e ing:"),
    "adj": ("adjective", "er:e est:e er: est:"),
    "adv": ("adverb", ""),
}

# WordNet has no pronouns, so the endings would derive HIS from HI.
_NOT_REGULAR_FORMS = frozenset({"as", "his", "hers", "its", "ours", "theirs", "this", "us"})
_MOST_MEANINGS = 2
_MOST_UNRANKED_SENSES = 3

_INDEX_LINE = re.compile(r"^([a-z]+) [a-z] (.+)", re.MULTILINE)
# A gloss is a definition, and then examples in quotes. A quotation in brackets, or one that a
# sentence of the definition leads up to, is a part of the definition.
_DEFINITION = re.compile(r'(?:\([^()]*+\)|\b(?:as in|phrase|expression) "[^"]*+"|[^"])*+')
_LOOSE_END = re.compile(r"(?:[\s;:,.]|\b(?:as in )?e\.g\b)+\Z")
_OFFENSIVE = re.compile(
    r"ethnic slur|offensive (?:term|name|slang)|disparaging (?:term|name)|derogatory (?:term|name)"
    r"|obscene (?:term|word)|vulgar slang|street names?|sexual intercourse|penis|prostitut"
    r"|promiscuous|slang terms? for"
)


class _Meaning(NamedTuple):
    """The usual sense of a base word in one class."""

    attested_senses: int  # in WordNet's sample of texts, which tells the likelier class
    text: str


class _WordClass:
    """The files of the nouns, the verbs, the adjectives or the adverbs."""

    def __init__(self, folder: Path, key: str) -> None:
        self._name, endings = _WORD_CLASSES[key]
        self._endings = [pair.split(":") for pair in endings.split()]
        self._data = folder / f"data.{key}"
        self._index = dict(_INDEX_LINE.findall(_text_of(folder / f"index.{key}")))
        lines = map(str.split, _text_of(folder / f"{key}.exc").splitlines())
        self.irregular_bases = {fields[0]: fields[1:] for fields in lines if fields}  # by the form

    def regular_bases(self, word: str) -> list[str]:
        """Returns what the base word would be for each ending that fits."""
        if word in _NOT_REGULAR_FORMS or word.endswith("ss"):
            return []
        return [
            word.removesuffix(ending) + stem_end
            for ending, stem_end in self._endings
            if word.endswith(ending) and len(word) > len(ending) + 1
        ]

    def meaning(self, base: str, *, is_rude: bool) -> _Meaning | None:
        """Returns a base word's usual sense, or its first few where WordNet cannot rank them.

        Names are passed over, and so are offensive senses unless a rude word has no other.
        """
        if base not in self._index:
            return None
        count, *fields = self._index[base].split()
        attested, *offsets = fields[-int(count) - 1 :]
        senses = self._glosses(base, offsets)
        wanted = 1 if int(attested) else _MOST_UNRANKED_SENSES
        polite = list(islice(filterfalse(_OFFENSIVE.search, senses), wanted))
        glosses = polite if polite or not is_rude else list(islice(self._glosses(base, offsets), 1))
        text = f"{base} ({self._name}): {'; or '.join(glosses)}"
        full_stop = "" if text.endswith(("!", "?")) else "."
        return _Meaning(int(attested), text + full_stop) if glosses else None

    def _glosses(self, base: str, offsets: list[str]) -> Iterator[str]:
        """Yields, without their examples, the senses in which a word is written in lower case."""
        in_lower_case = re.compile(rf" {base}(?:\(\w+\))? [0-9a-f] ")
        with self._data.open("rb") as data:
            for offset in offsets:
                data.seek(int(offset))
                head, _, gloss = data.readline().decode(errors="replace").partition(" | ")
                if head.startswith(offset) and in_lower_case.search(head):
                    yield _LOOSE_END.sub("", _DEFINITION.findall(gloss)[0]).strip()


def _text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""


class WordNet:
    """Looks words up in one folder, which it reads when first asked. Threads may share it."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder

    @classmethod
    def for_user(cls) -> Self:
        """Uses the folder that `WNSEARCHDIR` or `WNHOME` gives, or else a usual one."""
        if chosen := os.environ.get("WNSEARCHDIR"):
            return cls(Path(chosen))
        if home := os.environ.get("WNHOME"):
            return cls(Path(home, "dict"))
        return cls(next(map(Path, filter(os.path.isdir, _USUAL_FOLDERS)), None))

    @cached_property
    def _classes(self) -> dict[str, _WordClass]:
        return {key: _WordClass(self._folder, key) for key in _WORD_CLASSES} if self._folder else {}

    def definition(self, word: str, *, is_rude: bool = False) -> str | None:
        """Returns a word's likeliest meanings. Each names its base word, as that is a guess."""
        try:
            meanings = list(self._meanings(word.lower(), is_rude))
        except (OSError, ValueError):  # a damaged installation costs only the definition
            return None
        meanings.sort(key=lambda each: -each.attested_senses)
        likely = [each for each in meanings if each.attested_senses] or meanings
        return " ".join(each.text for each in likely[:_MOST_MEANINGS]) or None

    def _meanings(self, word: str, is_rude: bool) -> Iterator[_Meaning]:
        """Yields the word's own meanings, and in each class that of the word it is a form of."""
        for word_class in self._classes.values():
            if own := word_class.meaning(word, is_rude=is_rude):
                yield own
            bases = word_class.irregular_bases.get(word, [])
            # An irregular verb form, such as HAS, is no plural.
            if not bases and not self._classes["verb"].irregular_bases.get(word):
                bases = word_class.regular_bases(word)
            derived = (word_class.meaning(base, is_rude=is_rude) for base in bases if base != word)
            yield from islice(filter(None, derived), 1)
