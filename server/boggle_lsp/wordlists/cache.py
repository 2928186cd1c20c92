"""Compiled word lists on disk. A stale, damaged or unwritable cache costs only time.

A file holds a CRC-32 of the rest, a line of JSON, the nodes, the labels and the definitions.
Its name is a hash of all that went into it, so it is never out of date.

A file is read into the process's own memory, and never mapped: a mapped file that is cut or
overwritten would change under a running search, after its checksum was found good.
"""

from __future__ import annotations

import hashlib
import json
import os
import sys
import unicodedata
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from boggle_lsp.base.files import write_file
from boggle_lsp.base.json_writing import encode_json
from boggle_lsp.engine.trie import Trie
from boggle_lsp.version import VERSION
from boggle_lsp.wordlists.wordlist import Definitions, Remark, WordList

_FORMAT = 6  # raise it when the layout, or the way that entries are read, changes
_KEPT_FILES = 24
_KEY_LENGTH = 32
_CHECKSUM_BYTES = 4
_NODE_ALIGNMENT = 64
_NODE_BYTES = 8
_LABEL_BYTES = 2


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
    def for_user(cls) -> WordListCache:
        """Returns the cache in `BOGGLE_LSP_CACHE`, or else in the platform's usual place."""
        chosen = os.environ.get("BOGGLE_LSP_CACHE")
        return cls(Path(chosen or platformdirs.user_cache_dir("boggle-lsp")))

    def fetch(self, key: str) -> WordList | None:
        """Reads a stored list, or returns None if it is missing or damaged."""
        path = self.folder / f"{key}.trie"
        try:
            return _parse(path.read_bytes(), key) if path.is_file() else None
        except (OSError, ValueError, TypeError):
            return None

    def store(self, key: str, wordlist: WordList) -> None:
        """Stores a freshly compiled list if it can, and removes the oldest files."""
        parts = _file_parts(wordlist)
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            write_file(self.folder / f"{key}.trie", _checksum(key, *parts), *parts)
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


def _file_parts(wordlist: WordList) -> list[bytes | memoryview]:
    """Returns all that follows the checksum in a cache file."""
    trie = wordlist.trie
    facts = (trie.alphabet, len(trie.labels), trie.count, trie.longest)
    header = encode_json([*facts, wordlist.skipped, wordlist.remarks])
    header += b" " * (-(_CHECKSUM_BYTES + len(header) + 1) % _NODE_ALIGNMENT) + b"\n"
    return [header, trie.nodes, trie.labels, memoryview(wordlist.definitions.data)]


def _checksum(key: str, *parts: bytes | memoryview) -> bytes:
    """Covers the key too, so that a file under another list's name is taken for a damaged one."""
    checksum = zlib.crc32(key.encode())
    for part in parts:
        checksum = zlib.crc32(part, checksum)
    return checksum.to_bytes(_CHECKSUM_BYTES)


def _parse(data: bytes, key: str) -> WordList | None:
    view = memoryview(data)
    if data[:_CHECKSUM_BYTES] != _checksum(key, view[_CHECKSUM_BYTES:]):
        return None
    nodes_start = data.index(b"\n", _CHECKSUM_BYTES) + 1
    header = json.loads(data[_CHECKSUM_BYTES:nodes_start])
    alphabet, node_count, count, longest, skipped, remarks = header
    labels_start = nodes_start + _NODE_BYTES * (node_count + 1)
    definitions_start = labels_start + _LABEL_BYTES * node_count
    trie = Trie(
        alphabet=tuple(alphabet),
        nodes=view[nodes_start:labels_start].cast("I"),
        labels=view[labels_start:definitions_start].cast("H"),
        count=count,
        longest=longest,
    )
    definitions = Definitions(data, definitions_start)
    return WordList(trie, skipped, tuple(Remark(*remark) for remark in remarks), definitions)
