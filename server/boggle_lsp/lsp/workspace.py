"""The client's folders, and the diagnostics of the puzzle files in them that are not open."""

import os
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from boggle_lsp.analysis.study import Analysis
from boggle_lsp.document.finding import puzzle_files
from boggle_lsp.document.parse import MAX_BYTES
from boggle_lsp.document.schemas import Json
from boggle_lsp.lsp.client import dig
from boggle_lsp.lsp.uris import path_of
from boggle_lsp.wordlists.files import TooLarge, Unreadable, decode, read_regular
from boggle_lsp.wordlists.shelf import Signature, signature

_REST_AFTER_WALK = 20  # times the walk's own duration, since clients ask every few seconds
_QUICK_WALK = 0.05  # seconds; a walk this short is simply repeated


class _Judged(NamedTuple):
    diagnostics: list[Json]
    inputs: Mapping[Path, Signature]  # the file and its word lists, as they were when read


class Workspace:
    """Remembers each file's diagnostics until the file or one of its word lists changes."""

    def __init__(self, hello: Json, encoding: str) -> None:
        listed = hello.get("workspaceFolders")
        uris = [dig(folder, "uri") for folder in listed] if isinstance(listed, list) else []
        self.folders = _folders(uris or [hello.get("rootUri")])
        self._encoding = encoding
        self._lock = threading.Lock()
        self._files: list[Path] = []
        self._next_walk = 0.0
        self._judged: dict[Path, _Judged] = {}

    def change_folders(self, added: Iterable[str], removed: Iterable[str]) -> None:
        gone = _folders(removed)
        kept = [folder for folder in self.folders if folder not in gone]
        self.folders = tuple(dict.fromkeys([*kept, *_folders(added)]))
        self.forget()

    def forget(self) -> None:
        """Drops what is remembered, for a change that bears on every file."""
        self._next_walk = 0.0
        self._judged = {}

    def list_folders(self, file: Path | None) -> tuple[Path, ...]:
        """Where a document's word lists are looked for: beside it, then in the workspace."""
        if file is None:
            return self.folders
        holding = [folder for folder in self.folders if folder in file.parents]
        return (file.parent, *(sorted(holding, reverse=True) or self.folders))

    def files(self) -> list[Path]:
        """The `.boggle` files below the folders."""
        with self._lock:
            if (began := time.monotonic()) >= self._next_walk:
                names = (name for folder in self.folders for name in puzzle_files(str(folder)))
                self._files = [Path(name) for name in dict.fromkeys(names) if os.path.isfile(name)]
                self._judged = {file: self._judged[file] for file in self._files if file in self._judged}
                took = time.monotonic() - began
                self._next_walk = began + _REST_AFTER_WALK * took if took > _QUICK_WALK else 0.0
            return self._files

    def diagnostics(self, file: Path, diagnose: Callable[[Analysis], list[Json]]) -> list[Json]:
        """The diagnostics of a file as it is on disk."""
        known = self._judged.get(file)
        if known and all(signature(path) == seen for path, seen in known.inputs.items()):
            return known.diagnostics
        inputs = {file: signature(file)}
        try:
            text = decode(read_regular(file, MAX_BYTES)).text
        except Unreadable as error:
            diagnostics = [_unreadable(error)] if file.exists() else []
        else:
            analysis = Analysis(text, self.list_folders(file), self._encoding)
            diagnostics = diagnose(analysis)
            inputs |= analysis.list_signatures
        self._judged[file] = _Judged(diagnostics, inputs)
        return diagnostics


def _folders(uris: Iterable[Json]) -> tuple[Path, ...]:
    paths = (path_of(uri) for uri in uris if isinstance(uri, str))
    return tuple(path for path in paths if path)


def _unreadable(error: Unreadable) -> Json:
    start = {"line": 0, "character": 0}
    return {
        "range": {"start": start, "end": start},
        "severity": 1,
        "code": "too-large" if isinstance(error, TooLarge) else "file-unreadable",
        "source": "boggle",
        "message": f"The file cannot be read: {error}.",
    }
