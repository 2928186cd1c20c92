"""The content of a word list's files, before it is compiled.

JOINED: Word lists that are compressed with gzip.
JOINED: Finds the two files of a Hunspell dictionary.
"""

import hashlib
import io
import os
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from boggle_lsp.base.encoding import decode
from boggle_lsp.base.files import TooLarge, Unreadable, read_regular
from boggle_lsp.engine.model.language import Language
from boggle_lsp.wordlists.cache import cache_key
from boggle_lsp.wordlists.formats.entries import Entries
from boggle_lsp.wordlists.progress import Report

MAX_BYTES = 128 << 20
MAX_AFF_BYTES = 16 << 20  # rules take far more memory than words do

_CACHED_FROM = 20_000  # characters; a smaller plain list compiles as fast as it is fetched


_GZIP_SIGNATURE = b"\x1f\x8b"


@dataclass
class ListSource:
    """The bytes of a list, and of its .aff file if it is a Hunspell dictionary."""

    data: bytes
    is_named_dic: bool = False
    aff: bytes | None = None
    is_worth_caching: bool = True  # `take_entries` finds out

    def key(self, language: Language, keep_names: bool) -> str:
        """Returns the name of the compiled list in the cache."""
        rules = None if self.aff is None else hashlib.sha256(self.aff).digest()
        return cache_key(self.data, language, keep_names, self.is_named_dic, rules)

    def take_entries(self, language: Language, *, keep_names: bool, report: Report) -> Entries:
        """Reads the entries, once. The bytes are dropped on the way, to spare memory."""
        if self.aff is None:
            from boggle_lsp.wordlists.formats.reading import read_entries

            text, encoding, _ = decode(self._take_data())
            self.is_worth_caching = len(text) >= _CACHED_FROM
            return read_entries(
                text,
                language,
                keep_names=keep_names,
                hunspell=self.is_named_dic,
                encoding=encoding,
                report=report,
            )
        from boggle_lsp.wordlists.hunspell.expansion import read_hunspell

        dic = self._take_data()
        return read_hunspell(
            dic, self.aff, language, keep_names=keep_names, limit=MAX_BYTES, report=report
        )

    def _take_data(self) -> bytes:
        data = unpacked(self.data, MAX_BYTES)
        self.data = b""
        return data


def read_source(path: Path) -> ListSource:
    """Reads a list, or raises `Unreadable`. Either file of a Hunspell dictionary names both."""
    pair = hunspell_files(path)
    if pair is None or not os.path.lexists(pair.aff):
        return ListSource(read_regular(path, MAX_BYTES), is_named_dic=pair is not None)
    dic = _read_one_of_pair(pair.dic, path, MAX_BYTES)
    return ListSource(dic, True, _read_one_of_pair(pair.aff, path, MAX_AFF_BYTES))


def _read_one_of_pair(file: Path, named: Path, limit: int) -> bytes:
    try:
        return read_regular(file, limit)
    except Unreadable as error:
        if file == named:
            raise
        # The error keeps its type, which picks the diagnostic's code.
        error.args = (f"it needs {file.name} beside it, but {error}",)
        raise


def unpacked(data: bytes, limit: int) -> bytes:
    """Returns the content of a gzip file of up to `limit` bytes, and any other data as it is."""
    if not data.startswith(_GZIP_SIGNATURE):
        return data

    import gzip

    try:
        with gzip.open(io.BytesIO(data)) as file:
            size = 0
            while piece := file.read(1 << 20):  # measured first, so that a bomb takes no memory
                size += len(piece)
                if size > limit:
                    raise TooLarge(limit)
        return gzip.decompress(data)
    except (OSError, EOFError, zlib.error):
        raise Unreadable("it is a damaged gzip file") from None


class HunspellFiles(NamedTuple):
    """Where a dictionary's stems and its affix rules would be. Either may be missing."""

    dic: Path
    aff: Path


def hunspell_files(path: Path) -> HunspellFiles | None:
    """Returns the pair that a .dic or an .aff file belongs to, and None for any other name."""
    if path.suffix.lower() not in (".dic", ".aff"):
        return None
    dic, aff = (".DIC", ".AFF") if path.suffix.isupper() else (".dic", ".aff")
    if path.suffix.lower() == ".dic":
        return HunspellFiles(path, path.with_suffix(aff))
    return HunspellFiles(path.with_suffix(dic), path)


def files_behind(path: Path) -> tuple[Path, ...]:
    """Returns each file that the list at `path` depends on, whether or not it exists."""
    return hunspell_files(path) or (path,)
