"""Reads the files of a word list, which may be gzipped or a Hunspell pair, and picks a reader."""

import hashlib
import io
import os
import zlib
from pathlib import Path

from boggle_lsp.base.files import TooLarge, Unreadable, read_regular
from boggle_lsp.engine.budget import Progress
from boggle_lsp.wordlists.cache import cache_key
from boggle_lsp.wordlists.formats.entries import Entries
from boggle_lsp.wordlists.progress import stage

MAX_BYTES = 128 << 20
_MAX_AFF_BYTES = 16 << 20  # rules take far more memory than words do

_CACHED_FROM = 20_000  # characters; a smaller plain list compiles as fast as it is fetched
_EXPANDING = 0.7  # the share of reading a Hunspell dictionary that goes to making its forms
_GZIP_SIGNATURE = b"\x1f\x8b"


class ListSource:
    """The bytes of a list, and of its .aff file if it is a Hunspell dictionary."""

    def __init__(self, path: Path) -> None:
        """Reads the files, or raises `Unreadable`. Either file of a Hunspell pair names both."""
        files = files_behind(path)
        self._is_named_dic = len(files) == 2
        has_aff = self._is_named_dic and os.path.lexists(files[1])
        self._data = _read_file(files[0] if has_aff else path, path, MAX_BYTES)
        self._aff = _read_file(files[1], path, _MAX_AFF_BYTES) if has_aff else None
        self.is_worth_caching = True  # `read_into` finds out

    def key(self, *options: object) -> str:
        """Returns the name in the cache of the list as it is compiled with some options."""
        rules = None if self._aff is None else hashlib.sha256(self._aff).digest()
        return cache_key(self._data, self._is_named_dic, rules, *options)

    def read_into(self, entries: Entries, report: Progress) -> None:
        """Reads the entries, once. The bytes are dropped on the way, to spare memory."""
        if self._aff is None:
            from boggle_lsp.wordlists.formats.reading import decoded, read_list

            text, doubts = decoded(self._take_data(), entries.language)
            self.is_worth_caching = len(text) >= _CACHED_FROM
            read_list(text, entries, report, is_named_dic=self._is_named_dic)
            entries.remarks += doubts
        else:
            from boggle_lsp.wordlists.hunspell.expansion import expand

            is_playable = entries.language.may_be_in_word
            blocks, entries.remarks = expand(
                self._take_data(), self._aff, MAX_BYTES, is_playable, stage(report, 0, _EXPANDING)
            )
            entries.add_list(blocks, stage(report, _EXPANDING, 1))

    def _take_data(self) -> bytes:
        data = unpacked(self._data, MAX_BYTES)
        self._data = b""
        return data


def _read_file(file: Path, named: Path, limit: int) -> bytes:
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


def files_behind(path: Path) -> tuple[Path, ...]:
    """Returns the files that a list depends on, whether or not they exist.

    For either file of a Hunspell dictionary, those are the .dic and then the .aff file.
    """
    dic, aff = (".DIC", ".AFF") if path.suffix.isupper() else (".dic", ".aff")
    if path.suffix.lower() == ".dic":
        return path, path.with_suffix(aff)
    if path.suffix.lower() == ".aff":
        return path.with_suffix(dic), path
    return (path,)
