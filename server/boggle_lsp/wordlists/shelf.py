"""Loads word lists, and holds the few that were used last."""

import os
import threading
import time
import zlib
from collections import OrderedDict
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from boggle_lsp.wordlists import cache
from boggle_lsp.wordlists.entries import Entries, Remark, spell_entries
from boggle_lsp.wordlists.files import LEGACY, Unreadable, decode, read_regular, size_refusal
from boggle_lsp.wordlists.language import DATA, Language
from boggle_lsp.wordlists.reading import read_entries
from boggle_lsp.wordlists.wordlist import WordList

MAX_BYTES = 128 << 20
HELD = 8
BUILT_IN = {name: DATA / f"{name}.txt.gz" for name in ("english", "common")}

_CACHED_FROM = 20_000  # bytes; a smaller list compiles faster than it maps
_CLOCK_TICK = 2_500_000_000  # nanoseconds; a file this fresh may change again and keep its times

Signature = tuple[int, ...]


def signature(path: Path | None) -> Signature:
    """Changes when the file does."""
    try:
        status = os.stat(path) if path else None
    except (OSError, ValueError):
        return ()
    return (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino) if status else ()


@dataclass
class _Slot:
    lock: threading.Lock = field(default_factory=threading.Lock)
    wordlist: WordList | None = None
    key: str = ""
    source: Signature | None = None  # None until the file is old enough for its signature to be trusted
    mapped: Signature = ()


_slots: OrderedDict[tuple[Path, str, bool], _Slot] = OrderedDict()
_slots_lock = threading.Lock()


def load_file(path: Path, language: Language, *, keep_names: bool = False) -> WordList:
    """The list as it is on disk now. Raises `Unreadable`."""
    with _slots_lock:
        name = (path, language.code, keep_names)
        slot = _slots.setdefault(name, _Slot())
        _slots.move_to_end(name)
        if len(_slots) > HELD:
            _slots.popitem(last=False)
    with slot.lock:
        if slot.wordlist and signature(slot.wordlist.mapped_from) != slot.mapped:
            slot.wordlist = None  # the cache file was written to under the mapping
        source = signature(path)
        if slot.wordlist is None or source != slot.source:
            settled = source and time.time_ns() - source[1] > _CLOCK_TICK
            data = read_regular(path, MAX_BYTES)
            key = cache.cache_key(data, language, keep_names, path.suffix == ".dic")
            if slot.wordlist is None or key != slot.key:
                slot.wordlist = cache.fetch(key) or _compile(key, data, path, language, keep_names)
                slot.key, slot.mapped = key, signature(slot.wordlist.mapped_from)
            slot.source = source if settled else None
        return slot.wordlist


@lru_cache(maxsize=HELD)
def load_inline(words: tuple[str, ...], language: Language) -> WordList:
    """Words written in a puzzle. None of them is taken for a name."""
    entries = Entries()
    spell_entries([word.strip() for word in words], language, entries)
    return WordList.compile(entries)


def _compile(key: str, data: bytes, path: Path, language: Language, keep_names: bool) -> WordList:
    data = _unpack(data) if data.startswith(b"\x1f\x8b") else data
    decoded = decode(data)
    entries = read_entries(decoded.text, language, keep_names=keep_names, hunspell=path.suffix == ".dic")
    if decoded.encoding == LEGACY and b"?" in language.alphabet.encode(LEGACY, "replace"):
        doubt = f"It is not UTF-8, and was read as Windows-1252, which lacks {language.name} letters; save it as UTF-8."
        entries.remarks.append(Remark(True, doubt))
    wordlist = WordList.compile(entries)
    if len(data) >= _CACHED_FROM:
        cache.store(key, wordlist)
    return wordlist


def _unpack(packed: bytes) -> bytes:
    import gzip
    import io

    try:
        with gzip.open(io.BytesIO(packed)) as file:
            size = 0
            while piece := file.read(1 << 20):  # measured first, so that a bomb takes no memory
                if (size := size + len(piece)) > MAX_BYTES:
                    raise size_refusal(MAX_BYTES)
        return gzip.decompress(packed)
    except (OSError, EOFError, zlib.error):
        raise Unreadable("it is a damaged gzip file") from None
