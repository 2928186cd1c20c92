"""The word lists that come with the package: dictionaries, and each language's rude words."""

import gzip
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.search.solver import Solver
from boggle_lsp.engine.trie import Trie

DATA = Path(__file__).parent / "data"

_HELD = 8  # results in each cache


@dataclass(frozen=True)
class BuiltInList:
    """One list, by the name that a puzzle gives it."""

    name: str
    language: str
    level: int  # it holds each list of its language with a lower level

    @property
    def path(self) -> Path:
        return DATA / f"{self.name}.txt.gz"

    def holds(self, other: "BuiltInList") -> bool:
        """Whether every word of another list is in this one."""
        return self.language == other.language and self.level >= other.level

    @property
    def has_changed(self) -> bool:
        """Whether release 0.2.0 had other words in it. Words have moved among the English lists."""
        return self.language == "en" and self.name != "english"

    def released_words(self) -> tuple[str, ...]:
        """Returns the words that an English list had in release 0.2.0."""
        moved = _entries(DATA / "english-0.2.0.txt.gz")  # each with the easiest list that held it
        words, names = moved[::2], moved[1::2]
        own = {name for name, other in BUILT_IN.items() if self.holds(other)}  # never "none"
        held = (word for word, name in zip(words, names, strict=True) if name in own)
        return (*set(_entries(self.path)).difference(words), *held)


BUILT_IN = {
    each.name: each
    for each in (
        BuiltInList("easy", "en", 1),
        BuiltInList("common", "en", 2),
        BuiltInList("familiar", "en", 3),
        BuiltInList("english", "en", 4),
        BuiltInList("french", "fr", 1),
        BuiltInList("german", "de", 1),
        BuiltInList("spanish", "es", 1),
    )
}


@dataclass(frozen=True, eq=False)
class RudeWords:
    """One language's rude words as tiles spell them: a set to look up, and a trie to search."""

    words: frozenset[str]
    trie: Trie


@lru_cache(_HELD)
def load_rude_words(code: str, spelling: Language, solver: Solver) -> RudeWords | None:
    """Returns the rude words of the language `code`, or None if there is no list for it."""
    words = _words_of(f"rude-{code}", spelling)
    return RudeWords(words, solver.build_trie(words)) if words else None


@lru_cache(_HELD)
def unfit_for_filler(code: str, spelling: Language, solver: Solver) -> Trie:
    """Returns all that the filler of a word-find should not spell, in any language.

    That is the rude words and their lookalikes: near-spellings, abbreviations and hate symbols.
    Pupils everywhere know the English ones, so those join the language's own.
    """
    names = {f"{kind}-{each}" for kind in ("rude", "lookalikes") for each in (code, "en")}
    return solver.build_trie({word for name in names for word in _words_of(name, spelling)})


def _words_of(name: str, spelling: Language) -> frozenset[str]:
    """Returns the words of a shipped list as tiles spell them, or none if there is no such list."""
    path = DATA / f"{name}.txt.gz"
    if not path.exists():
        return frozenset()
    # A line is a word and its label, which only the scripts that build the lists need.
    return frozenset(spelling.spell("\n".join(_entries(path)[::2])).split())


def _entries(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode().split()
