"""Compiled word lists on disk. A stale, damaged or unwritable cache costs only time.

A file is a CRC-32 of the rest, the header's length, a JSON header, the nodes, the labels and the glossary.
Its name is a hash of all that went into it, so it is never out of date.
"""

import hashlib
import json
import mmap
import os
import struct
import sys
import unicodedata
import zlib
from contextlib import suppress
from pathlib import Path

import platformdirs

from boggle_lsp.engine.trie import Trie
from boggle_lsp.version import VERSION
from boggle_lsp.wordlists.entries import Remark
from boggle_lsp.wordlists.files import write_atomically
from boggle_lsp.wordlists.wordlist import WordList

_FORMAT = 1  # raise it when the layout, or the way entries are read, changes
_KEPT_FILES = 24
_PREFIX = struct.Struct("<II")


def cache_key(data: bytes, *options: object) -> str:
    digest = hashlib.sha256(repr((_FORMAT, VERSION, sys.byteorder, unicodedata.unidata_version, options)).encode())
    digest.update(data)
    return digest.hexdigest()[:32]


def _path(key: str) -> Path:
    return Path(os.environ.get("BOGGLE_LSP_CACHE") or platformdirs.user_cache_dir("boggle-lsp")) / f"{key}.trie"


def fetch(key: str) -> WordList | None:
    path = _path(key)
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        view = memoryview(mapped)
        checksum, length = _PREFIX.unpack_from(view)
        if checksum != zlib.crc32(view[4:]):
            return None
        nodes = _PREFIX.size + length
        header = json.loads(mapped[_PREFIX.size : nodes])
        labels = nodes + 8 * (header["nodes"] + 1)
        end = labels + 2 * header["nodes"]
        parts = view[nodes:labels].cast("I"), view[labels:end].cast("H")
        trie = Trie(tuple(header["alphabet"]), *parts, header["count"], header["longest"])
        remarks = tuple(Remark(*remark) for remark in header["remarks"])
        return WordList(trie, header["skipped"], remarks, mapped, end, path) if header["key"] == key else None
    except (OSError, ValueError, KeyError, TypeError, struct.error):
        return None


def store(key: str, wordlist: WordList) -> None:
    trie, path = wordlist.trie, _path(key)
    facts = {"key": key, "alphabet": trie.alphabet, "nodes": len(trie.labels), "count": trie.count}
    header = json.dumps({**facts, "longest": trie.longest, "skipped": wordlist.skipped, "remarks": wordlist.remarks})
    header += " " * (-(len(header) + _PREFIX.size) % 64)  # aligns the nodes
    parts = (struct.pack("<I", len(header)), header.encode(), trie.nodes, trie.labels, memoryview(wordlist.glossary))
    checksum = 0
    for part in parts:
        checksum = zlib.crc32(part, checksum)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, struct.pack("<I", checksum), *parts)
        for old in sorted(path.parent.glob("?" * len(key) + ".trie"), key=os.path.getmtime)[:-_KEPT_FILES]:
            old.unlink()
