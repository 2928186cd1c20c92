"""Compiled word lists on disk. A stale, damaged or unwritable cache costs only time.

A file is an uncompressed zip archive, whose checksums show any damage. Its name is a hash of all
that went into it, so it is never out of date. Its parts have that name too, so a file under another
list's name counts as damaged.

A file is read into the process's own memory, and never mapped: a mapped file that is cut or
overwritten would change under a running search, after its checksum was found good.
"""

import hashlib
import json
import os
import sys
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self
from zipfile import ZipFile, ZipInfo

import platformdirs

from boggle_lsp.base.files import written_whole
from boggle_lsp.base.json import encode_json
from boggle_lsp.engine.trie import Trie, TrieLayout
from boggle_lsp.version import VERSION
from boggle_lsp.wordlists.wordlist import Definitions, Remark, WordList

_FORMAT = 7  # raise it when the layout, or the way that entries are read, changes
_KEPT_FILES = 24
_KEY_LENGTH = 32
_PARTS = ("facts.json", "nodes", "labels", "definitions")


def cache_key(data: bytes, *options: object) -> str:
    """Hashes a list's bytes with all else that affects how it is compiled."""
    context = (_FORMAT, VERSION, sys.byteorder, unicodedata.unidata_version, options)
    digest = hashlib.sha256(repr(context).encode())
    digest.update(data)
    return digest.hexdigest()[:_KEY_LENGTH]


@dataclass(frozen=True)
class WordListCache:
    """A folder that keeps the lists that were compiled last. Processes may share it."""

    folder: Path

    @classmethod
    def for_user(cls) -> Self:
        """Returns the cache in `BOGGLE_LSP_CACHE`, or else in the platform's usual place."""
        chosen = os.environ.get("BOGGLE_LSP_CACHE")
        return cls(Path(chosen or platformdirs.user_cache_dir("boggle-lsp")))

    def fetch(self, key: str) -> WordList | None:
        """Reads a stored list, or returns None if it is missing or damaged."""
        path = self.folder / f"{key}.trie"
        if not os.path.isfile(path):
            return None
        try:
            with ZipFile(path) as archive:
                facts, nodes, labels, definitions = (archive.read(f"{key}/{it}") for it in _PARTS)
            alphabet, count, longest, skipped, remarks = json.loads(facts)
            trie = Trie.from_layout(tuple(alphabet), TrieLayout(nodes, labels, count, longest))
            remarks = tuple(map(Remark._make, remarks))
        except Exception:  # zipfile raises errors of many types for a damaged archive
            return None
        return WordList(trie, skipped, remarks, Definitions(definitions))

    def store(self, key: str, wordlist: WordList) -> None:
        """Stores a freshly compiled list if it can, and removes the oldest files."""
        trie = wordlist.trie
        facts = [trie.alphabet, trie.count, trie.longest, wordlist.skipped, wordlist.remarks]
        contents = (encode_json(facts), trie.nodes, trie.labels, wordlist.definitions.data)
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            with written_whole(self.folder / f"{key}.trie") as file, ZipFile(file, "w") as archive:
                for part, content in zip(_PARTS, contents, strict=True):
                    archive.writestr(ZipInfo(f"{key}/{part}"), memoryview(content).cast("B"))
            self._remove_oldest()

    def _remove_oldest(self) -> None:
        """Goes on past a file that another process has removed or, on Windows, has open."""
        times: dict[Path, float] = {}
        for file in self.folder.glob("?" * _KEY_LENGTH + ".trie"):
            with suppress(OSError):
                times[file] = file.stat().st_mtime
        for old in sorted(times, key=times.__getitem__)[:-_KEPT_FILES]:
            with suppress(OSError):
                old.unlink()
