"""Compiled word lists on disk. A stale, damaged or unwritable cache costs only time.

A file holds a CRC-32 of the rest, the header's length, a JSON header, the nodes, the labels and the
definitions. Its name is a hash of all that went into it, so it is never out of date.

A file is read into the process's own memory, and never mapped: a mapped file that is cut or
overwritten would change under a running search, after its checksum was found good.
"""

from __future__ import annotations

import hashlib
import json
import os
import struct
import sys
import unicodedata
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

import platformdirs

from boggle_lsp.base.files import write_file
from boggle_lsp.base.json_writing import encode_json
from boggle_lsp.engine.trie import Trie
from boggle_lsp.version import VERSION
from boggle_lsp.wordlists.definitions import Definitions
from boggle_lsp.wordlists.formats.entries import Remark
from boggle_lsp.wordlists.wordlist import WordList

_FORMAT = 5  # raise it when the layout, or the way that entries are read, changes
_KEPT_FILES = 24
_KEY_LENGTH = 32
_NUMBER = struct.Struct("<I")
_HEADER_START = 2 * _NUMBER.size
_NODE_ALIGNMENT = 64
_NODE_BYTES = 8
_LABEL_BYTES = 2


class _Header(TypedDict):
    key: str
    alphabet: list[str]
    nodes: int
    count: int
    longest: int
    skipped: dict[str, int]
    remarks: list[tuple[bool, str]]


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
        path = self._path(key)
        try:
            return _parse(path.read_bytes(), key) if path.is_file() else None
        except (OSError, ValueError, KeyError, TypeError, struct.error):
            return None

    def store(self, key: str, wordlist: WordList) -> None:
        """Stores a freshly compiled list if it can, and removes the oldest files."""
        parts = _file_parts(key, wordlist)
        checksum = 0
        for part in parts:
            checksum = zlib.crc32(part, checksum)
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            write_file(self._path(key), _NUMBER.pack(checksum), *parts)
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

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.trie"


def _file_parts(key: str, wordlist: WordList) -> list[bytes | memoryview]:
    """Returns all that follows the checksum in a cache file."""
    trie = wordlist.trie
    header = _Header(
        key=key,
        alphabet=list(trie.alphabet),
        nodes=len(trie.labels),
        count=trie.count,
        longest=trie.longest,
        skipped=dict(wordlist.skipped),
        remarks=list(wordlist.remarks),
    )
    written = encode_json(header)
    written += b" " * (-(_HEADER_START + len(written)) % _NODE_ALIGNMENT)
    definitions = memoryview(wordlist.definitions.data)
    return [_NUMBER.pack(len(written)), written, trie.nodes, trie.labels, definitions]


def _parse(data: bytes, key: str) -> WordList | None:
    view = memoryview(data)
    (checksum,) = _NUMBER.unpack_from(view)
    if checksum != zlib.crc32(view[_NUMBER.size :]):
        return None
    (header_length,) = _NUMBER.unpack_from(view, _NUMBER.size)
    nodes_start = _HEADER_START + header_length
    header: _Header = json.loads(data[_HEADER_START:nodes_start])
    if header["key"] != key:
        return None
    labels_start = nodes_start + _NODE_BYTES * (header["nodes"] + 1)
    definitions_start = labels_start + _LABEL_BYTES * header["nodes"]
    trie = Trie(
        alphabet=tuple(header["alphabet"]),
        nodes=view[nodes_start:labels_start].cast("I"),
        labels=view[labels_start:definitions_start].cast("H"),
        count=header["count"],
        longest=header["longest"],
    )
    remarks = tuple(Remark(*remark) for remark in header["remarks"])
    return WordList(trie, header["skipped"], remarks, Definitions(data, definitions_start))
