"""The word lists that a puzzle names, loaded."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from boggle_lsp.document.problems import Problem, clip, closest, replacing
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.engine.letters import MAX_WORD_LETTERS, is_word, letters_of
from boggle_lsp.engine.trie import Lexicon, Trie
from boggle_lsp.wordlists import shelf
from boggle_lsp.wordlists.files import TooLarge, Unreadable
from boggle_lsp.wordlists.wordlist import WordList

FILE_SETTINGS = ("dictionary", "avoidFile")
Folders = tuple[Path, ...]  # where a relative path is tried, before the working folder
BUILT_IN = (*shelf.BUILT_IN, "none")


@dataclass(frozen=True)
class Vocabulary:
    wordlist: WordList | None  # None with `dictionary: none`, and where the list is unusable
    lexicon: Lexicon  # what solving searches; empty where the list is unusable
    problems: tuple[Problem, ...] = ()

    def knows(self, word: str) -> bool | None:
        if self.wordlist is None:
            return None
        return word in self.lexicon[0] or (len(self.lexicon) > 1 and word in self.lexicon[1])


def searchable(word: str) -> bool:
    return is_word(word) and len(letters_of(word)) <= MAX_WORD_LETTERS


def trie_of(words: Iterable[str], puzzle: Puzzle) -> Trie:
    """The same words give the same object, so that results for it can be remembered."""
    return shelf.load_inline(tuple(word for word in words if searchable(word)), puzzle.language).trie


def places_for(puzzle: Puzzle, key: str, folders: Folders) -> list[Path]:
    """Where the file that a setting names may be, in the order in which they are tried."""
    name = puzzle.settings.get(key)
    if not isinstance(name, str) or (key == "dictionary" and name in BUILT_IN):
        return []
    return [Path(os.path.abspath(base / os.path.expanduser(name))) for base in (*folders, Path())]


def file_for(puzzle: Puzzle, key: str, folders: Folders) -> Path | None:
    """The file that a setting names, or where it should be. None where it names no file."""
    places = places_for(puzzle, key, folders)
    return next(filter(os.path.exists, places), places[0]) if places else None


def load_vocabulary(puzzle: Puzzle, folders: Folders) -> Vocabulary:
    name = puzzle.settings["dictionary"]
    if any(problem.topic in ("dictionary", "language") and problem.severity == "error" for problem in puzzle.problems):
        return Vocabulary(None, ())
    if name == "none":
        return Vocabulary(None, (trie_of((listed.word for listed in (*puzzle.candidates, *puzzle.allowed)), puzzle),))
    wordlist, problems = load_list(puzzle, "dictionary", folders)
    if wordlist is None:
        return Vocabulary(None, (), problems)
    added = [listed.word for listed in puzzle.allowed if listed.word not in wordlist.trie]
    lexicon = (wordlist.trie, trie_of(added, puzzle)) if added else (wordlist.trie,)
    return Vocabulary(wordlist, lexicon, (*problems, *_foreign_tiles(puzzle, lexicon)))


def common_words(puzzle: Puzzle) -> Trie | None:
    """The everyday words, where the puzzle's list tells them apart."""
    known = puzzle.settings["dictionary"] in tuple(shelf.BUILT_IN)
    return shelf.load_file(shelf.BUILT_IN["common"], puzzle.language).trie if known else None


def load_list(puzzle: Puzzle, key: str, folders: Folders) -> tuple[WordList | None, tuple[Problem, ...]]:
    """The list that the setting `key` gives, and the remarks on how it was read."""
    name, place = puzzle.settings[key], puzzle.place_of(key)
    path = file_for(puzzle, key, folders)
    try:
        if isinstance(name, list):
            wordlist = shelf.load_inline(tuple(name), puzzle.language)
        else:
            wordlist = shelf.load_file(path or shelf.BUILT_IN[name], puzzle.language, keep_names=key == "avoidFile")
        if path and key == "dictionary" and not wordlist.trie.count:
            raise Unreadable(f"it holds no words ({wordlist.summary()})")
    except Unreadable as error:
        guess = closest(name, BUILT_IN) if key == "dictionary" and path and "." not in name else None
        fixes = replacing(place, guess if puzzle.document.form == "text" else f'"{guess}"', sure=True) if guess else ()
        code = "too-large" if isinstance(error, TooLarge) else "dictionary-unreadable"
        return None, (
            Problem(code, f"The word list {clip(str(name), 200)} cannot be read: {error}.", place, key, fixes),
        )
    problems = [
        Problem("word-list-doubt" if doubt else "entries-skipped", f"About the word list: {message}", place, key)
        for doubt, message in wordlist.remarks
    ]
    if wordlist.skipped:
        problems.append(Problem("entries-skipped", f"About the word list: {wordlist.summary()}.", place, key))
    return wordlist, tuple(problems)


def _foreign_tiles(puzzle: Puzzle, lexicon: Lexicon) -> list[Problem]:
    """A Cyrillic or Greek letter can look just like a Latin one."""
    if puzzle.board is None or "".join(puzzle.board.tiles).isascii():
        return []
    if not all("".join(trie.alphabet).isascii() for trie in lexicon):
        return []
    known = set(puzzle.language.alphabet)
    foreign = {
        tile: span
        for tile, span in reversed(list(zip(puzzle.board.tiles, puzzle.tile_spans, strict=True)))
        if not tile.isascii() and not known.issuperset(tile)
    }
    message = "No word of the list has the letter {} (U+{:04X}). Check the tile, the language and the dictionary."
    return [Problem("foreign-tile", message.format(t, ord(max(t))), span, "dictionary") for t, span in foreign.items()]
